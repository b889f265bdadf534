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
    /// Only as a last word; at the opening it comes before one of the others.
    Ingratiate,
}

impl Approach {
    pub const OPENINGS: [Self; 2] = [Self::Persuade, Self::Intimidate];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenParley {
    pub group: GroupId,
    pub face: Uid,
    pub ingratiate: bool,
    pub approach: Approach,
    /// Whether the terms are to cover hiring, for which threats are a poor way to ask.
    pub hiring: bool,
}

/// A parley under way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Talk {
    pub group: GroupId,
    pub face: Uid,
    pub column: Attitude,
    pub hiring: bool,
    /// Where the latest die landed.
    pub landing: Option<Landing>,
    /// Trouble and Opportunity come only once; after that they are rolled again.
    pleaded: bool,
}

/// A die on the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Landing {
    pub face: u8,
    /// After any marginal result has moved it.
    pub reaction: Reaction,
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

pub fn approach_test(world: &World, face: Uid, approach: Approach, hiring: bool) -> Test {
    match approach {
        Approach::Ingratiate => social_test(world, face, &[Attribute::Charm], "win them over"),
        Approach::Persuade => social_test(world, face, &[Attribute::Charm, Attribute::Cunning], "persuade them"),
        Approach::Intimidate => social_test(world, face, &[Attribute::Brawn, Attribute::Daring], "intimidate them")
            .at("hiring by threats", if hiring { -world.num(Num::PressPenalty) } else { 0 }),
    }
}

/// The test of Ingratiation, if the parley has one, and that of its approach.
pub fn opening_tests(world: &World, parley: OpenParley) -> (Option<Test>, Test) {
    let test = |approach| approach_test(world, parley.face, approach, parley.hiring).routine();
    match parley.ingratiate {
        true => (Some(first_attempt(world, test(Approach::Ingratiate))), test(parley.approach)),
        false => (None, first_attempt(world, test(parley.approach))),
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
    if !Approach::OPENINGS.contains(&parley.approach) {
        return Err(Refusal::OnlyIngratiation);
    }
    able_heroes(world).contains(&parley.face).then_some(()).ok_or(Refusal::NoSuchHero)
}

fn open_parley(In(parley @ OpenParley { group, face, hiring, .. }): In<OpenParley>, world: &mut World) {
    let column = impression_of(world, group, Some(face)).attitude;
    let talk = Talk { group, face, column, hiring, landing: None, pleaded: false };
    set_terms(world, group, None);
    let event = say!(Heading, "{} speaks to the {}. First impression: {column}.", world.name(face), name(world, talk));
    world.tell(event.about(Fact::Parleyed(talk)));
    match opening_tests(world, parley) {
        (Some(charm), _) => {
            world.then(charm);
            world.then(Ingratiated(talk, parley.approach));
        }
        (None, test) => {
            world.then(test);
            world.then(Persuaded(talk));
        }
    }
}

fn name(world: &World, talk: Talk) -> &str {
    &world.content().groups[talk.group].name
}

fn shifted(world: &mut World, talk: Talk, steps: i32) -> Talk {
    let moved = Talk { column: talk.column.shifted_within_table(steps), landing: None, ..talk };
    if moved.column != talk.column {
        let tone = if steps > 0 { Tone::Good } else { Tone::Bad };
        world.tell(Event::new(tone, format!("The mood is now {}.", moved.column)).about(Fact::Parleyed(moved)));
    }
    moved
}

/// How far a test of Ingratiation moves the impression.
pub fn warming(verdict: Verdict) -> i32 {
    i32::from(verdict.passed()) - i32::from(verdict.failed_badly())
}

/// The columns that the test of an approach shifts by, and the nudge that it gives the rolled result instead.
pub fn swing(column: Attitude, verdict: Verdict) -> (i32, i8) {
    let way: i8 = if verdict.passed() { 1 } else { -1 };
    if verdict.is_marginal() || column.shifted(way.into()).is_none() { (0, way) } else { (way.into(), 0) }
}

fn warm_or_cool(In(Ingratiated(talk, approach)): In<Ingratiated>, world: &mut World) {
    let talk = shifted(world, talk, warming(verdict(world)));
    world.then(approach_test(world, talk.face, approach, talk.hiring).routine());
    world.then(Persuaded(talk));
}

fn shift_the_column(In(Persuaded(talk)): In<Persuaded>, world: &mut World) {
    let (steps, nudge) = swing(talk.column, verdict(world));
    let talk = shifted(world, talk, steps);
    world.then(React { talk, nudge });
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
    let talk = Talk { landing: Some(Landing { face: roll.dice[0].face, reaction }), ..talk };
    world.tell(
        say!(Plain, "The {} column gives {rolled}{moved}.", talk.column).rolled(roll).about(Fact::Parleyed(talk)),
    );
    let terms = |asks, pays, boon| {
        Some(Terms { asks, pays, boon, hiring: talk.hiring, column: talk.column, landing: talk.landing })
    };
    match reaction {
        Reaction::Trouble | Reaction::Opportunity if talk.pleaded => world.then(React { talk, nudge: 0 }),
        Reaction::Trouble | Reaction::Opportunity | Reaction::Insult => world.then(Prompt::Plea(talk, reaction)),
        Reaction::Battle => world.then(Prompt::Standoff(talk)),
        Reaction::Offer(asks, pays) => set_terms(world, talk.group, terms(asks, pays, false)),
        Reaction::Boon => set_terms(world, talk.group, terms(Rate::FAIR, Rate::FAIR, true)),
    }
}

/// With `None`, the group has said all that it will today.
pub fn set_terms(world: &mut World, group: GroupId, terms: Option<Terms>) {
    let today = today(world);
    natives_mut(world, group).into_iter().for_each(|natives| natives.terms = Some((today, terms)));
}

fn plead(In(Plead(talk, reaction, approach)): In<Plead>, world: &mut World) {
    world.then(approach_test(world, talk.face, approach, talk.hiring));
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

/// The battle against those of a group who are at hand.
pub fn standoff_battle(world: &World, group: GroupId) -> BeginBattle {
    BeginBattle { cause: Cause::Quarrel(group), ..BeginBattle::here(world, &members_at_hand(world, group)) }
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
