//! Passers-by: meetings that need no decision, but leave one open for a while.

use bevy::prelude::{App, In, Res, World};

use super::response::encounter_battle;
use crate::{
    content::{AbilityId, Aim, Attribute, Content, Disposition, Effect, Num, Power, Rations, Stat, Terrain},
    rules::{
        engine::{Acting, AddRule, Agenda, Journal, Lookup, PartyDice, Tables},
        figure::able_heroes,
        model::{
            battle::{BeginBattle, SettleOr},
            common::{AttributeTest, Judged, Refusal, Stream},
            encounter::{
                Band, BandPassed, Befriended, Encounter, Engage, Notice, PassersLeft, Passing, PowerLent, PreyEscaped,
                Stalked,
            },
            figure::{Origin, Target},
            party::{FoodFound, Position},
            realm::{Realm, Survey},
        },
        social::{members_at_hand, passing},
    },
};

const COIN: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    app.on(let_pass).on(see_them_off).on(lose_sight_of_passers).on(engage).on(bring_down_the_game);
    app.on(borrow_a_power);
}

fn let_pass(In(BandPassed { band }): In<BandPassed>, mut party: Acting<(&mut Passing, &Position)>) {
    let (mut passing, position) = party.get_mut();
    passing.0 = Some((band, position.hex));
}

fn see_them_off(_: In<PassersLeft>, mut passing: Acting<&mut Passing>) {
    passing.get_mut().0 = None;
}

pub fn lose_sight_of_passers(
    _: In<Survey>,
    mut party: Acting<(&mut Passing, &Position)>,
    realm: Res<Realm>,
    content: Res<Tables>,
) {
    let ((mut passing, position), underground) =
        (party.get_mut(), |hex| realm.map.terrain(hex) == Some(Terrain::Cavern));
    passing.0.take_if(|(_, hex)| {
        underground(*hex) != underground(position.hex) || hex.distance_to(position.hex) > content.num(Num::PassingReach)
    });
}

fn meat(content: &Content, band: &Band) -> Option<Rations> {
    let prey = band.creatures(content).map(|creature| creature.food).max();
    prey.filter(|food| *food > Rations(0) && band.disposition == Disposition::Evasive)
}

/// A power that works outside battle, which a friend would lend.
fn favour(content: &Content, band: &Band) -> Option<AbilityId> {
    let reveals = |power: &Power| power.effects.iter().all(|effect| matches!(effect, Effect::Reveal(_)));
    let mut abilities = band.creatures(content).flat_map(|creature| &creature.abilities).copied();
    abilities.find(|id| content.abilities[*id].power.as_ref().is_some_and(reveals))
}

/// The test that engaging the passing band needs, if it needs one.
pub fn engage_test(world: &World, how: Engage) -> Result<Option<AttributeTest>, Refusal> {
    let (content, band) = (world.content(), passing(world).ok_or(Refusal::NobodyPassing)?);
    let stream = Stream::Encounters;
    let test = match how {
        Engage::Attack => return able_heroes(world).first().map(|_| None).ok_or(Refusal::NobodyAble),
        Engage::Hunt => {
            meat(content, band).ok_or(Refusal::NoGame)?;
            let test = AttributeTest::by_best(world, Attribute::Awareness, Stat::Hunt, "bring one down", stream);
            test.map(|test| test.against("their Awareness", band.attribute(content, Attribute::Awareness)))
        }
        Engage::Befriend => {
            favour(content, band).ok_or(Refusal::NothingToLend)?;
            AttributeTest::by_best(world, Attribute::Charm, Stat::Social, "make a friend of it", stream)
        }
    };
    Ok(Some(test.ok_or(Refusal::NobodyAble)?.routine()))
}

fn engage(In(how): In<Engage>, world: &World, mut dice: PartyDice, mut journal: Journal, mut agenda: Agenda) {
    let (Ok(test), Some(band)) = (engage_test(world, how), passing(world).cloned()) else { return };
    // Game stays in sight until the hunt is judged.
    if how != Engage::Hunt {
        journal.record(PassersLeft);
    }
    let Some(test) = test else {
        if let Some(ability) = way_to_vanish(world.content(), &band)
            && dice.face(Stream::Encounters, COIN) == 1
        {
            return journal.record(PreyEscaped { ability });
        }
        let band = Band { members: band.group.map_or(band.members, |group| members_at_hand(world, group)), ..band };
        let evasive = band.disposition == Disposition::Evasive && band.group.is_none();
        let battle = encounter_battle(world, &Encounter { band, notice: Notice::Seen });
        let battle = BeginBattle { evasive, ..battle };
        return agenda.then(SettleOr(battle.clone(), battle.with_aftermath().into()));
    };
    match (how, meat(world.content(), &band), favour(world.content(), &band), test.who) {
        (Engage::Hunt, Some(meat), ..) => agenda.test(test, Stalked(meat)),
        (_, _, Some(favour), friend) => agenda.test(test, Befriended(friend, favour)),
        _ => {}
    }
}

/// It is too slow for a battle, so the only time for it is before one.
fn way_to_vanish(content: &Content, band: &Band) -> Option<AbilityId> {
    let vanishes = |power: &Power| power.aim == Aim::User && power.effects.contains(&Effect::Vanish);
    let abilities = band.creatures(content).flat_map(|own| &own.abilities).copied();
    abilities.filter(|_| band.members.len() == 1).find(|id| content.abilities[*id].power.as_ref().is_some_and(vanishes))
}

fn bring_down_the_game(In(Judged(verdict, Stalked(food))): In<Judged<Stalked>>, world: &World, mut journal: Journal) {
    let (content, band) = (world.content(), passing(world));
    let escapes = |power: &Power| matches!(power.aim, Aim::Arena(_));
    let mut abilities = band.iter().flat_map(|band| band.creatures(content)).flat_map(|own| &own.abilities);
    let escape = abilities.find(|id| content.abilities[**id].power.as_ref().is_some_and(escapes));
    journal.record(PassersLeft);
    if verdict.passed() {
        journal.record(FoodFound { food });
    } else if let Some(&ability) = escape {
        journal.record(PreyEscaped { ability });
    }
}

fn borrow_a_power(
    In(Judged(verdict, Befriended(to, ability))): In<Judged<Befriended>>,
    content: Res<Tables>,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    if let Some(power) = content.abilities[ability].power.as_ref().filter(|_| verdict.passed()) {
        journal.record(PowerLent { to, ability });
        agenda.then_all(Origin::of(to).applying(Target::Figure(to), &power.effects));
    }
}
