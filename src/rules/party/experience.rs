//! Experience: what every hero earns by the party's feats.

use bevy::prelude::{App, In, IntoSystem, Res};

use crate::{
    content::Num,
    rules::{
        engine::{Acting, AddRule, Journal, Tables},
        model::{
            battle::{Battle, BattleSettled, Odds},
            campaign::{ChapterClosed, GuardianBeaten, MissionDone, SiegeLifted},
            contracts::ContractDone,
            encounter::{SlippedPast, TalkedPast},
            figure::ExperienceGained,
            party::Members,
            realm::SiteFound,
            social::EscortFinished,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(worth_of_a_victory.pipe(share_out)).on(worth::<GuardianBeaten>(Num::GuardianExperience).pipe(share_out));
    app.on(worth::<SiteFound>(Num::FeatExperience).pipe(share_out));
    app.on(worth::<SlippedPast>(Num::FeatExperience).pipe(share_out));
    app.on(worth::<TalkedPast>(Num::FeatExperience).pipe(share_out));
    app.on(worth::<EscortFinished>(Num::ErrandExperience).pipe(share_out));
    app.on(worth::<ContractDone>(Num::ErrandExperience).pipe(share_out));
    app.on(worth::<ChapterClosed>(Num::ErrandExperience).pipe(share_out));
    app.on(worth::<MissionDone>(Num::ErrandExperience).pipe(share_out));
    app.on(worth::<SiegeLifted>(Num::ErrandExperience).pipe(share_out));
}

/// A system that gives what any fact of this kind is worth.
fn worth<F>(number: Num) -> impl Fn(In<F>, Res<Tables>) -> i32 {
    move |_, content| content.num(number)
}

/// Outmatched foes teach nothing.
fn worth_of_a_victory(
    In(BattleSettled { won, .. }): In<BattleSettled>,
    battle: Res<Battle>,
    content: Res<Tables>,
) -> i32 {
    if won && battle.odds <= Odds::Even { content.num(Num::FeatExperience) } else { 0 }
}

fn share_out(In(amount): In<i32>, members: Acting<&Members>, mut journal: Journal) {
    journal.record_all(members.get().heroes.iter().filter(|_| amount > 0).map(|&who| ExperienceGained { who, amount }));
}
