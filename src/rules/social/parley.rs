//! A parley: Ingratiation, Persuasion or Intimidation, and then the d5 on the trade table.

use bevy::prelude::{App, In, Res, World};

use super::{
    impression::impression_of,
    regard::relations,
    whereabouts::{members_at_hand, natives_at_hand},
};
use crate::{
    content::{Attitude, Attribute, Attributes, Column, GroupId, Num, Rate, Reaction, Stat},
    rules::{
        engine::{Acting, AddRule, Agenda, Journal, Lookup, PartyDice, Tables},
        figure::{able_heroes, bonuses},
        model::{
            battle::{BeginBattle, Cause},
            common::{AttributeTest, Judged, Refusal, Stream, Uid, Verdict},
            encounter::PassersLeft,
            realm::Calendar,
            social::{
                Approach, BackedDown, Ingratiated, Landing, MoodShifted, OpenParley, ParleyOpened, PartedInPeace,
                Persuaded, Plead, Pleaded, React, Stand, Standing, TableRolled, Talk, Terms, TermsSet,
            },
            step::Prompt,
        },
        realm::today,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(open_parley).on(warm_or_cool).on(shift_the_column).on(roll_the_table).on(note_the_terms).on(plead);
    app.on(hear_the_plea).on(stand_or_back_down).on(bear_the_shame);
}

fn social_test(world: &impl Lookup, face: Uid, attributes: &[Attribute], aim: &str) -> AttributeTest {
    let best = attributes.iter().copied().max_by_key(|each| world.component::<Attributes>(face)[*each]);
    let test = AttributeTest::new(world, face, best.unwrap_or(Attribute::Charm), aim, Stream::Social);
    test.plus(bonuses(world, face, Stat::Social)).plus(bonuses(world, face, Stat::Trade))
}

pub fn approach_test(world: &impl Lookup, face: Uid, approach: Approach, hiring: bool) -> AttributeTest {
    match approach {
        Approach::Ingratiate => social_test(world, face, &[Attribute::Charm], "win them over"),
        Approach::Persuade => social_test(world, face, &[Attribute::Charm, Attribute::Cunning], "persuade them"),
        Approach::Intimidate => social_test(world, face, &[Attribute::Brawn, Attribute::Daring], "intimidate them")
            .at("hiring by threats", if hiring { -world.num(Num::PressPenalty) } else { 0 }),
    }
}

/// The test of Ingratiation, if the parley has one, and that of its approach.
pub fn opening_tests(world: &impl Lookup, parley: OpenParley) -> (Option<AttributeTest>, AttributeTest) {
    let test = |approach| approach_test(world, parley.face, approach, parley.hiring).routine();
    match parley.ingratiate {
        true => (Some(first_attempt(world, test(Approach::Ingratiate))), test(parley.approach)),
        false => (None, first_attempt(world, test(parley.approach))),
    }
}

/// `test` as the first of a parley. After the party has backed down, even the best die fails it outright.
pub fn first_attempt(world: &impl Lookup, test: AttributeTest) -> AttributeTest {
    let shamed = world.own::<Standing>().shamed_until.is_some_and(|day| today(world.world()) < day);
    let hopeless = test.best_margin() - (Verdict::MARGINAL.start() - 1);
    test.against("the party backed down", if shamed { hopeless.max(0) } else { 0 }).routine()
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

/// The battle against those of a group who are at hand.
pub fn standoff_battle(world: &World, group: GroupId) -> BeginBattle {
    BeginBattle { cause: Cause::Quarrel(group), ..BeginBattle::here(world, &members_at_hand(world, group)) }
}

/// The result of today's parley, if there has been one.
pub fn todays_terms(world: &World, group: GroupId) -> Option<Option<Terms>> {
    relations(world, group)?.terms.filter(|(day, _)| *day == today(world)).map(|(_, terms)| terms)
}

pub fn check_parley(world: &World, parley: OpenParley) -> Result<(), Refusal> {
    natives_at_hand(world, parley.group)?;
    if todays_terms(world, parley.group).is_some() {
        return Err(Refusal::AlreadySpoken);
    }
    if !Approach::OPENINGS.contains(&parley.approach) {
        return Err(Refusal::OnlyIngratiation);
    }
    able_heroes(world).contains(&parley.face).then_some(()).ok_or(Refusal::NoSuchHero)
}

fn open_parley(
    In(parley @ OpenParley { group, face, hiring, .. }): In<OpenParley>,
    world: &World,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let talk = Talk {
        group,
        face,
        column: impression_of(world, group, Some(face)).attitude,
        hiring,
        landing: None,
        pleaded: false,
    };
    journal.record(TermsSet { group, terms: None });
    journal.record(ParleyOpened { talk });
    match opening_tests(world, parley) {
        (Some(charm), _) => agenda.test(charm, Ingratiated(talk, parley.approach)),
        (None, test) => agenda.test(test, Persuaded(talk)),
    }
}

fn shifted(journal: &mut Journal, talk: Talk, steps: i32) -> Talk {
    let moved = Talk { column: talk.column.shifted_within_table(steps), landing: None, ..talk };
    if moved.column != talk.column {
        journal.record(MoodShifted { talk: moved, warmer: steps > 0 });
    }
    moved
}

fn warm_or_cool(
    In(Judged(verdict, Ingratiated(talk, approach))): In<Judged<Ingratiated>>,
    world: &World,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let talk = shifted(&mut journal, talk, warming(verdict));
    agenda.test(approach_test(world, talk.face, approach, talk.hiring).routine(), Persuaded(talk));
}

fn shift_the_column(
    In(Judged(verdict, Persuaded(talk))): In<Judged<Persuaded>>,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let (steps, nudge) = swing(talk.column, verdict);
    agenda.then(React { talk: shifted(&mut journal, talk, steps), nudge });
}

fn roll_the_table(
    In(React { talk, nudge }): In<React>,
    content: Res<Tables>,
    mut dice: PartyDice,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let (column, roll) = (content.trade[talk.column], dice.die(Stream::Social, Column::DIE));
    let rolled = column.cell(roll.dice[0].face);
    let reaction = nudged(&column, rolled, nudge);
    let talk = Talk { landing: Some(Landing { face: roll.dice[0].face, reaction }), ..talk };
    journal.record_roll(TableRolled { talk, rolled, result: reaction }, roll);
    let agreed = |asks, pays, boon| TermsSet {
        group: talk.group,
        terms: Some(Terms { asks, pays, boon, hiring: talk.hiring, column: talk.column, landing: talk.landing }),
    };
    match reaction {
        Reaction::Trouble | Reaction::Opportunity if talk.pleaded => agenda.then(React { talk, nudge: 0 }),
        Reaction::Trouble | Reaction::Opportunity | Reaction::Insult => agenda.then(Prompt::Plea(talk, reaction)),
        Reaction::Battle => agenda.then(Prompt::Standoff(talk)),
        Reaction::Offer(asks, pays) => journal.record(agreed(asks, pays, false)),
        Reaction::Boon => journal.record(agreed(Rate::FAIR, Rate::FAIR, true)),
    }
}

fn note_the_terms(
    In(TermsSet { group, terms }): In<TermsSet>,
    mut standing: Acting<&mut Standing>,
    calendar: Res<Calendar>,
) {
    standing.get_mut().with(group).terms = Some((calendar.today, terms));
}

fn plead(In(Plead(talk, reaction, approach)): In<Plead>, world: &World, mut agenda: Agenda) {
    agenda.test(approach_test(world, talk.face, approach, talk.hiring), Pleaded(talk, reaction));
}

fn hear_the_plea(
    In(Judged(verdict, Pleaded(talk, reaction))): In<Judged<Pleaded>>,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let steps = match (reaction, verdict.passed()) {
        (Reaction::Insult, true) => return journal.record(PartedInPeace { group: talk.group }),
        (Reaction::Insult, false) => return agenda.then(Prompt::Standoff(talk)),
        (Reaction::Trouble, false) => -1,
        (Reaction::Opportunity, true) => 1,
        _ => 0,
    };
    agenda.then(React { talk: shifted(&mut journal, Talk { pleaded: true, ..talk }, steps), nudge: 0 });
}

fn stand_or_back_down(In(Stand { talk, fight }): In<Stand>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    if !fight {
        return journal.record(BackedDown);
    }
    journal.record(PassersLeft);
    agenda.then_all(standoff_battle(world, talk.group).with_aftermath());
}

fn bear_the_shame(_: In<BackedDown>, mut standing: Acting<&mut Standing>, calendar: Res<Calendar>) {
    standing.get_mut().shamed_until = Some(calendar.today.next_full_moon());
}
