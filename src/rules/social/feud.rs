//! Feuds: enemies who meet may come to blows, and the party is free to take a side.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(take_a_side);
}

const D6: u8 = 6;

/// The two groups, each with its members.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Feud(pub [(GroupId, Vec<CreatureId>); 2]);

/// With `None`, the party stays out of it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TakeSide(pub Feud, pub Option<GroupId>);

impl Feud {
    pub fn involves(&self, group: GroupId) -> bool {
        self.0.iter().any(|(other, _)| *other == group)
    }

    /// The battle that siding with `friend` would begin.
    pub fn battle(&self, world: &World, friend: GroupId) -> BeginBattle {
        let [one, other] = &self.0;
        let ((_, allies), (foe, foes)) = if one.0 == friend { (one, other) } else { (other, one) };
        let allies = allies.iter().copied().map(Template::Creature).collect();
        BeginBattle { cause: Cause::Feud { friend, foe: *foe }, allies, ..BeginBattle::here(world, foes) }
    }
}

/// Newcomers clash with an enemy who is at hand, or with the squads of the garrison whose region this is.
/// Says whether they did.
pub fn try_feud(world: &mut World, newcomers: GroupId) -> bool {
    let content = world.tables();
    let in_this_region = |spot: &Spot| region_at(world, spot.hex) == region_at(world, here(world));
    let holders = dwellings(world).filter(|(_, spot, _)| in_this_region(spot)).map(|(.., garrison)| garrison);
    let stands_up =
        |other: &GroupId| content.are_enemies(newcomers, *other) && !members_at_hand(world, *other).is_empty();
    let Some(enemy) = groups_at_hand(world).into_iter().chain(holders).find(stands_up) else { return false };
    let roll = world.fate().die(Stream::Social, D6);
    let names = format!("The {} and the {}", content.groups[newcomers].name, content.groups[enemy].name);
    if roll.total() > content.num(Num::FeudFaces) {
        world.tell(say!(Detail, "{names} only trade insults.").rolled(roll));
        return false;
    }
    let feud = Feud([(newcomers, present(world, newcomers, true)), (enemy, members_at_hand(world, enemy))]);
    world.tell(
        say!(Bad, "{names} draw steel on each other.")
            .rolled(roll)
            .about(Fact::Met([&feud.0[0].1[..], &feud.0[1].1].concat())),
    );
    world.insert_resource(Passing(None));
    if world.resource::<Party>().standing_order == StandingOrder::Ask {
        world.tell(Fact::Stopped);
        world.then(Prompt::Feud(feud));
    } else {
        world.then(TakeSide(feud, None));
    }
    true
}

fn take_a_side(In(TakeSide(feud, friend)): In<TakeSide>, world: &mut World) {
    if let Some(friend) = friend {
        return join_battle(world, feud.battle(world, friend));
    }
    // Left to themselves, each side rolls a die and adds its wound boxes.
    let content = world.tables();
    let totals = feud.0.each_ref().map(|(group, members)| {
        let boxes = members.iter().map(|id| content.creatures[*id].wounds.most()).sum();
        let roll = world.fate().die(Stream::Social, D6).plus(Modifiers::default().with("wound boxes", boxes));
        let total = roll.total();
        world.tell(say!(Detail, "The {} fight.", content.groups[*group].name).rolled(roll));
        total
    });
    let (loser, members) = &feud.0[usize::from(totals[0] > totals[1])];
    world.tell(say!(
        Plain,
        "The {} have the worst of it, and carry one of their own away.",
        content.groups[*loser].name
    ));
    members
        .last()
        .into_iter()
        .for_each(|who| mark_absent(world, *loser, *who, Days(content.num(Num::ReplacementDays))));
    drive_out(world, *loser);
}
