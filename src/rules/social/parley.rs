//! A parley: Ingratiation, Persuasion or Intimidation, and then the d5 on the trade table.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(open_parley).on(warm_or_cool).on(shift_the_column).on(roll_the_table);
    app.on(plead).on(hear_the_plea).on(stand_or_back_down);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[non_exhaustive]
pub enum Approach {
    Persuade,
    Intimidate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenParley {
    pub group: GroupId,
    pub face: Uid,
    pub ingratiate: bool,
    pub approach: Approach,
}

/// A parley under way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Talk {
    pub group: GroupId,
    pub face: Uid,
    pub column: Attitude,
    /// Trouble and Opportunity come only once; after that they are rolled again.
    pleaded: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Ingratiated(Talk, Approach);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Persuaded(Talk);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct React {
    talk: Talk,
    /// Moves the rolled result to the next better (1) or worse (-1) one in its column.
    nudge: i8,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Plead(pub Talk, pub Reaction, pub Approach);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Pleaded(Talk, Reaction);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Stand {
    pub talk: Talk,
    pub fight: bool,
}

fn social_test(world: &World, face: Uid, attributes: &[Attribute], aim: &str) -> Test {
    let best = attributes.iter().copied().max_by_key(|each| world.part::<Attributes>(face)[*each]);
    let test = Test::new(world, face, best.unwrap_or(Attribute::Charm), aim, Stream::Social);
    test.plus(bonuses(world, face, Stat::Social)).plus(bonuses(world, face, Stat::Trade))
}

pub fn ingratiation_test(world: &World, face: Uid) -> Test {
    social_test(world, face, &[Attribute::Charm], "win them over").routine()
}

pub fn approach_test(world: &World, face: Uid, approach: Approach) -> Test {
    match approach {
        Approach::Persuade => social_test(world, face, &[Attribute::Charm, Attribute::Cunning], "persuade them"),
        Approach::Intimidate => social_test(world, face, &[Attribute::Brawn, Attribute::Daring], "intimidate them"),
    }
}

/// `test` as the first of a parley. After the party has backed down, even the best die fails it outright.
pub fn first_attempt(world: &World, test: Test) -> Test {
    let shamed = world.resource::<Party>().shamed_until.is_some_and(|day| today(world) < day);
    let hopeless = test.best_margin() - (Verdict::MARGINAL.start() - 1);
    test.against("the party backed down", if shamed { hopeless.max(0) } else { 0 }).routine()
}

pub fn check_parley(world: &World, parley: OpenParley) -> Result<(), Refusal> {
    let natives = natives_at_hand(world, parley.group)?;
    if world.part::<Natives>(natives).terms.is_some_and(|(day, _)| day == today(world)) {
        return Err(Refusal::AlreadySpoken);
    }
    able_heroes(world).contains(&parley.face).then_some(()).ok_or(Refusal::NoSuchHero)
}

pub fn natives_at_hand(world: &World, group: GroupId) -> Result<Uid, Refusal> {
    group_entity(world, group).filter(|_| groups_at_hand(world).contains(&group)).ok_or(Refusal::NobodyToTradeWith)
}

fn open_parley(In(OpenParley { group, face, ingratiate, approach }): In<OpenParley>, world: &mut World) {
    let talk = Talk { group, face, column: impression_of(world, group, face).attitude, pleaded: false };
    set_terms(world, group, None);
    world.tell(say!(
        Plain,
        "{} speaks for the party. The {} are {}.",
        world.name(face),
        name(world, talk),
        talk.column
    ));
    let test = if ingratiate { ingratiation_test(world, face) } else { approach_test(world, face, approach) };
    world.then(first_attempt(world, test));
    if ingratiate { world.then(Ingratiated(talk, approach)) } else { world.then(Persuaded(talk)) }
}

fn name(world: &World, talk: Talk) -> &str {
    &world.content().groups[talk.group].name
}

fn shifted(world: &mut World, talk: Talk, steps: i32) -> Talk {
    let column = talk.column.shifted_within_table(steps);
    if column != talk.column {
        let tone = if steps > 0 { Tone::Good } else { Tone::Bad };
        world.tell(Event::new(tone, format!("The {} are now {column}.", name(world, talk))));
    }
    Talk { column, ..talk }
}

fn warm_or_cool(In(Ingratiated(talk, approach)): In<Ingratiated>, world: &mut World) {
    let verdict = verdict(world);
    let talk = shifted(world, talk, i32::from(verdict.passed()) - i32::from(verdict.failed_badly()));
    world.then(approach_test(world, talk.face, approach).routine());
    world.then(Persuaded(talk));
}

fn shift_the_column(In(Persuaded(talk)): In<Persuaded>, world: &mut World) {
    let verdict = verdict(world);
    let way: i8 = if verdict.passed() { 1 } else { -1 };
    let react = match verdict.is_marginal() || talk.column.shifted(way.into()).is_none() {
        true => React { talk, nudge: way },
        false => React { talk: shifted(world, talk, way.into()), nudge: 0 },
    };
    world.then(react);
}

/// The next better or worse cell of a column, or `rolled` itself if there is none.
pub fn nudged(column: &Column, rolled: Reaction, nudge: i8) -> Reaction {
    let cells = column.0.into_iter();
    let next = match nudge.signum() {
        1 => cells.filter(|cell| cell.rank() > rolled.rank()).min_by_key(|cell| cell.rank()),
        -1 => cells.filter(|cell| cell.rank() < rolled.rank()).max_by_key(|cell| cell.rank()),
        _ => None,
    };
    next.unwrap_or(rolled)
}

fn roll_the_table(In(React { talk, nudge }): In<React>, world: &mut World) {
    let column = world.content().trade[talk.column];
    let roll = world.fate().die(Stream::Social, Column::DIE);
    let rolled = column.cell(roll.dice[0].face);
    let reaction = nudged(&column, rolled, nudge);
    let moved =
        if reaction == rolled { String::new() } else { format!(", which the marginal result moves to {reaction}") };
    world.tell(say!(Plain, "The {} column gives {rolled}{moved}.", talk.column).rolled(roll));
    let terms = |asks, pays, boon| Some(Terms { asks, pays, boon, column: talk.column, reaction });
    match reaction {
        Reaction::Trouble | Reaction::Opportunity if talk.pleaded => world.then(React { talk, nudge: 0 }),
        Reaction::Trouble | Reaction::Opportunity | Reaction::Insult => world.then(Prompt::Plea(talk, reaction)),
        Reaction::Battle => world.then(Prompt::Standoff(talk)),
        Reaction::Offer(asks, pays) => set_terms(world, talk.group, terms(asks, pays, false)),
        Reaction::Boon => set_terms(world, talk.group, terms(Rate::FAIR, Rate::FAIR, true)),
    }
}

fn set_terms(world: &mut World, group: GroupId, terms: Option<Terms>) {
    if let (Some(natives), today) = (group_entity(world, group), today(world)) {
        world.part_mut::<Natives>(natives).terms = Some((today, terms));
    }
}

fn plead(In(Plead(talk, reaction, approach)): In<Plead>, world: &mut World) {
    world.then(approach_test(world, talk.face, approach));
    world.then(Pleaded(talk, reaction));
}

fn hear_the_plea(In(Pleaded(talk, reaction)): In<Pleaded>, world: &mut World) {
    let steps = match (reaction, verdict(world).passed()) {
        (Reaction::Insult, true) => {
            return world.tell(say!(Plain, "The party and the {} part in peace.", name(world, talk)));
        }
        (Reaction::Insult, false) => return world.then(Prompt::Standoff(talk)),
        (Reaction::Trouble, false) => -1,
        (Reaction::Opportunity, true) => 1,
        _ => 0,
    };
    let talk = shifted(world, Talk { pleaded: true, ..talk }, steps);
    world.then(React { talk, nudge: 0 });
}

/// The battle that standing up to a group would begin: against its garrison, or else the squad that is passing.
pub fn standoff_battle(world: &World, group: GroupId) -> BeginBattle {
    let squad = passing(world).filter(|_| dwelling_at(world, here(world)) != Some(group)).map(|band| &band.members);
    let members = squad.unwrap_or(&world.content().groups[group].roster);
    BeginBattle { cause: Cause::Quarrel(group), ..BeginBattle::here(world, members) }
}

fn stand_or_back_down(In(Stand { talk, fight }): In<Stand>, world: &mut World) {
    if fight {
        let battle = standoff_battle(world, talk.group);
        world.insert_resource(Passing(None));
        return join_battle(world, battle);
    }
    let moon = today(world).next_full_moon();
    world.resource_mut::<Party>().shamed_until = Some(moon);
    world.tell(say!(Bad, "The party backs down. Until the full moon, its first attempt in each parley will fail."));
}
