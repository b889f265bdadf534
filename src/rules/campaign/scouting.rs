//! Learning a guardian's weakness: by watching it, or by living through a fight with it.

use bevy::prelude::{App, In, World};

use crate::{
    content::{Attribute, Leagues, Num, Stat},
    rules::{
        engine::{AddRule, Agenda, Journal, Lookup},
        figure::battle,
        model::{
            battle::{BattleSettled, Cause},
            campaign::{Scout, Scouted},
            common::{AttributeTest, Judged, Refusal, Stream},
            realm::WeaknessLearned,
            travel::{Effort, LeaguesSpent},
        },
        realm::{here, keeps_a_secret, site_at},
        travel::check_leagues,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(scout).on(see_the_weakness).on(learn_from_defeat);
}

pub fn scout_test(world: &World) -> Result<AttributeTest, Refusal> {
    let site = site_at(world, here(world)).ok_or(Refusal::NoSiteHere)?;
    keeps_a_secret(world, site).then_some(()).ok_or(Refusal::NothingToScout)?;
    check_leagues(world, Leagues(world.num(Num::SearchLeagues)))?;
    let test = AttributeTest::by_best(
        world,
        Attribute::Awareness,
        Stat::Search,
        "find the guardian's weakness",
        Stream::Search,
    );
    Ok(test.ok_or(Refusal::NobodyAble)?.against("from hiding", world.num(Num::ScoutDifficulty)).routine())
}

fn scout(_: In<Scout>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let (Ok(test), Some(site)) = (scout_test(world), site_at(world, here(world))) else { return };
    agenda.test(test, Scouted(site));
    journal.record(LeaguesSpent { leagues: Leagues(world.num(Num::SearchLeagues)), effort: Effort::Still });
}

fn see_the_weakness(In(Judged(verdict, Scouted(site))): In<Judged<Scouted>>, mut journal: Journal) {
    journal.record_all(verdict.passed().then_some(WeaknessLearned { site }));
}

/// Only from a fight that lasted until the lair changed, or walking in and out would be the best way to scout.
fn learn_from_defeat(In(BattleSettled { cause, won }): In<BattleSettled>, world: &World, mut journal: Journal) {
    if let Cause::Guardian(site) = cause
        && !won
        && battle(world).lair.is_some_and(|lair| lair.twisted)
        && keeps_a_secret(world, site)
    {
        journal.record(WeaknessLearned { site });
    }
}
