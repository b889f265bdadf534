//! Trial fights on a scratch world, and settling on the map a fight that they show to be no contest.

use std::sync::Mutex;

use bevy::prelude::{App, In, Resource, World};

use super::{rules_world, snapshot::Snapshot};
use crate::{
    content::Num,
    rules::{
        battle::peril,
        engine::{AddRule, Agenda, Alter, EventLog, Lookup, drive, is_a_rival},
        figure::{fighter, side_of},
        model::{
            battle::{Auto, BeginBattle, Cause, FighterState, SettleOr, Side},
            common::RandomStreams,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TrialStage>().on(settle_if_no_contest);
}

const TRIALS: i32 = 50;
/// Foes with more of the party's might than this, in percent, are not worth the trials.
const MOST_PERIL: i32 = 30;

/// Made when it is first needed, and kept because that is slow. Nothing on it outlasts a trial.
#[derive(Resource, Default)]
pub struct TrialStage(Mutex<Option<World>>);

/// Puts `party` on `stage` with dice of its own. The fight begins with the next step.
pub fn set_the_stage(stage: &mut World, party: &Snapshot, seed: u64) {
    party.clone().restore(stage);
    *stage.dice() = RandomStreams::new(seed);
}

fn settle_if_no_contest(In(SettleOr(battle, otherwise)): In<SettleOr>, world: &World, mut agenda: Agenda) {
    // Nobody watches a rival's fights, so there is nothing to be spared.
    if !is_a_rival(world) && is_no_contest(world, &battle) {
        agenda.then_all(BeginBattle { auto: Auto::OnTheMap, ..battle }.with_aftermath());
    } else {
        agenda.then_all(otherwise);
    }
}

/// On default orders, as it would be settled.
fn is_no_contest(world: &World, muster: &BeginBattle) -> bool {
    let Ok(mut stage) = world.resource::<TrialStage>().0.lock() else { return false };
    if peril(world, muster) > MOST_PERIL && !muster.evasive {
        return false;
    }
    let (stage, party) = (stage.get_or_insert_with(|| rules_world(world.tables().0, 0)), Snapshot::of_party(world));
    stage.resource_mut::<EventLog>().narrator = None;
    let mut bloody = 0;
    (0..TRIALS).all(|seed| {
        set_the_stage(stage, &party, seed as u64);
        stage.then(BeginBattle { auto: Auto::ToTheEnd, cause: Cause::Rehearsal, ..muster.clone() });
        let Some(fought) = drive(stage).ok().and_then(|_| stage.battle()) else { return false };
        let is_out = |who| matches!(fighter(stage, who).state, FighterState::Out(_));
        let went_well = fought.is_won() && !side_of(stage, Side::Party).any(is_out);
        bloody += i32::from(fought.party_wounds > 0);
        went_well && bloody * 100 < TRIALS * world.num(Num::SettlePercent)
    })
}
