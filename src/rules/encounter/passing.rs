//! Passing notes: meetings that need no decision, but leave one open for a while.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Passing>().on(engage).on(bring_down_the_game).on(borrow_a_power);
}

/// The latest harmless band and where it was met. It is gone by dusk, or once the party is out of reach.
#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Passing(pub Option<(Band, Hex)>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[non_exhaustive]
pub enum Engage {
    Hunt,
    Befriend,
    Attack,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Stalked(Rations);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Befriended(Uid, AbilityId);

pub fn let_pass(world: &mut World, band: Band, line: String) {
    world.tell(Event::new(Tone::Plain, line.clone()));
    world.insert_resource(Passing(Some((Band { line, ..band }, here(world)))));
}

pub fn passing(world: &World) -> Option<&Band> {
    world.resource::<Passing>().0.as_ref().map(|(band, _)| band)
}

pub fn lose_sight_of_passers(mut passing: ResMut<Passing>, party: Res<Party>, realm: Res<Realm>, content: Res<Tables>) {
    let underground = |hex| realm.map.terrain(hex) == Some(Terrain::Cavern);
    passing.0.take_if(|(_, hex)| underground(*hex) != underground(party.hex));
    passing.0.take_if(|(_, hex)| hex.distance_to(party.hex) > content.num(Num::PassingReach));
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
pub fn engage_test(world: &World, how: Engage) -> Result<Option<Test>, Refusal> {
    let (content, band) = (world.content(), passing(world).ok_or(Refusal::NobodyPassing)?);
    let stream = Stream::Encounters;
    let test = match how {
        Engage::Attack => return able_heroes(world).first().map(|_| None).ok_or(Refusal::NobodyAble),
        Engage::Hunt => {
            meat(content, band).ok_or(Refusal::NoGame)?;
            let test = Test::by_best(world, Attribute::Awareness, Stat::Hunt, "bring one down", stream);
            test.map(|test| test.against("their Awareness", band.attribute(content, Attribute::Awareness)))
        }
        Engage::Befriend => {
            favour(content, band).ok_or(Refusal::NothingToLend)?;
            Test::by_best(world, Attribute::Charm, Stat::Social, "make a friend of it", stream)
        }
    };
    Ok(Some(test.ok_or(Refusal::NobodyAble)?.routine()))
}

fn engage(In(how): In<Engage>, world: &mut World) {
    let content = world.tables();
    let (Ok(test), Some((band, _))) = (engage_test(world, how), world.resource_mut::<Passing>().0.take()) else {
        return;
    };
    let Some(test) = test else {
        let band = band.group.map_or(band.clone(), |group| Band { members: members_at_hand(world, group), ..band });
        let evasive = band.disposition == Disposition::Evasive && band.group.is_none();
        let battle = encounter_battle(world, &Encounter { band, notice: Notice::Seen });
        return join_battle(world, BeginBattle { evasive, ..battle });
    };
    let friend = test.who;
    world.then(test);
    match (how, meat(&content, &band), favour(&content, &band)) {
        (Engage::Hunt, Some(meat), _) => world.then(Stalked(meat)),
        (_, _, Some(favour)) => world.then(Befriended(friend, favour)),
        _ => {}
    }
}

fn bring_down_the_game(In(Stalked(meat)): In<Stalked>, world: &mut World) {
    if verdict(world).passed() {
        gain_food(world, meat);
    }
}

fn borrow_a_power(In(Befriended(friend, ability)): In<Befriended>, world: &mut World) {
    let content = world.tables();
    let lent = &content.abilities[ability];
    let Some(power) = lent.power.as_ref().filter(|_| verdict(world).passed()) else { return };
    let at = Target::Figure(friend);
    world.tell(say!(Good, "It lends {} its {}.", world.name(friend), lent.name).about(Fact::Used {
        by: friend,
        ability,
        at,
    }));
    apply_all(world, &Origin::of(friend), at, &power.effects);
}
