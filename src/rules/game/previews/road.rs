//! Previews of the road, of tests, and of fights that are on offer.

use bevy::prelude::default;
use hexx::Hex;

use crate::{
    content::{Chance, CreatureId, Formula, LairHazard, Num, PlaceId, Reprisal, Stat, Terrain, Weakness},
    rules::{
        battle::{peril, peril_of_guardian},
        campaign::{check_loot, guardian_battle, progress, scout_test},
        encounter::{Omens, danger_of, encounter_battle, engage_test, omens, response_test},
        engine::Lookup,
        figure::{heroes, members_of, party_bonuses},
        game::{Game, action::Action},
        magic::{Card, card_of, check_learnable, days_to_learn},
        model::{
            battle::BeginBattle,
            campaign::Progress,
            common::{AttributeTest, Modifiers, Refusal, Uid},
            encounter::Hour,
            figure::Template,
            magic::Casting,
            party::PartyDay,
            realm::{Day, Knowledge, Location},
            social::Demand,
            step::Prompt,
        },
        realm::{chart, here, is_underground, lair_at, night_watch, site_at, today, weather_on},
        rivals::{check_overture, reply_test},
        social::{approach_test, check_parley, opening_tests, retort_test, standoff_battle},
        story::{check_delve, choice_terms},
        travel::{Route, first_step, hunt_test, is_harmful, leagues_today, plan_route, search_test},
    },
};

impl Game {
    /// The choice that the game waits on.
    pub(crate) fn prompt(&self) -> Option<&Prompt> {
        self.world.prompt().filter(|_| !self.is_over())
    }

    pub(crate) fn is_in_battle(&self) -> bool {
        self.world.battle().is_some()
    }

    /// By the chart.
    pub(crate) fn terrain_at(&self, hex: Hex) -> Option<Terrain> {
        chart(&self.world).terrain(hex)
    }

    pub(crate) fn goals(&self) -> Vec<Progress> {
        progress(&self.world)
    }

    /// The quickest known way to any hex that `wanted` accepts.
    pub(crate) fn route(&self, wanted: impl Fn(Hex) -> bool) -> Result<Route, Refusal> {
        plan_route(&self.world, wanted)
    }

    /// The first hex of that way, without the work of reckoning its risks.
    pub(crate) fn first_step(&self, wanted: impl Fn(Hex) -> bool) -> Result<Option<Hex>, Refusal> {
        first_step(&self.world, wanted)
    }

    pub(crate) fn is_exposed(&self, hex: Hex, day: Day) -> bool {
        is_harmful(&self.world, day, hex)
    }

    /// The parts of today's leagues; empty on a day with no travel.
    pub(crate) fn leagues_today(&self) -> Modifiers {
        let world = &self.world;
        let (Some(whole), Some(weather)) = (leagues_today(world), weather_on(world, today(world))) else {
            return default();
        };
        let (label, base) = if is_underground(world) {
            ("underground", world.num(Num::CavernDayLeagues))
        } else {
            ("weather", weather.leagues.0)
        };
        let parts = Modifiers::default().with(label, base).and(party_bonuses(world, Stat::Leagues));
        let parts = parts.with("magic", world.own::<PartyDay>().granted.0);
        let riding = whole.0 - parts.total();
        parts.with("riding", riding)
    }

    /// The test that an action would call for.
    pub(crate) fn test_for(&self, action: &Action) -> Option<AttributeTest> {
        let world = &self.world;
        match (action, world.prompt()) {
            (Action::Treat(treat), _) => check_overture(world, *treat).ok()?,
            (Action::Reply(reply), Some(Prompt::Proposal(proposal))) => reply_test(world, *proposal, *reply).ok()?,
            (Action::Delve(action), _) => check_delve(world, *action).ok()?,
            (Action::Choose(nth), Some(Prompt::Story(telling))) => choice_terms(world, *telling, *nth).ok()?.test,
            (Action::Search, _) => search_test(world).ok(),
            (Action::Scout, _) => scout_test(world).ok(),
            (Action::Hunt, _) => hunt_test(world).ok(),
            (Action::Loot, _) => check_loot(world).ok()?,
            (Action::Engage(how), _) => engage_test(world, *how).ok()?,
            (Action::Respond(response), Some(Prompt::Encounter(met))) => response_test(world, met, *response).ok()?,
            (Action::Plead(approach), Some(Prompt::Plea(talk, _))) => {
                Some(approach_test(world, talk.face, *approach, talk.hiring))
            }
            (Action::Retort(retort), Some(Prompt::Demand(demand))) => retort_test(world, demand, *retort).ok()?,
            (Action::Parley(parley), _) => {
                check_parley(world, *parley).ok()?;
                Some(opening_tests(world, *parley).1)
            }
            _ => None,
        }
    }

    /// A hero's card for any spell, known or not.
    pub(crate) fn card(&self, hero: Uid, casting: &Casting) -> Result<Card, Refusal> {
        card_of(&self.world, hero, casting)
    }

    /// The days that a hero would need in all to learn a legal spell, and why it cannot be begun, if it cannot.
    pub(crate) fn course(&self, hero: Uid, spell: Formula) -> (Modifiers, Result<(), Refusal>) {
        (days_to_learn(&self.world, hero, spell), check_learnable(&self.world, hero, spell))
    }

    /// The chance that a night on `hex` is disturbed.
    pub(crate) fn night_on(&self, hex: Hex, day: Day) -> Chance {
        danger_of(&self.world, night_watch(&self.world, hex), hex, day, Hour::Night)
    }

    /// The battle that is on offer: of the pending encounter or standoff, or against the guardian here.
    pub(in crate::rules) fn looming_battle(&self) -> Option<BeginBattle> {
        match self.world.prompt() {
            Some(Prompt::Encounter(encounter)) => Some(encounter_battle(&self.world, encounter)),
            Some(Prompt::Standoff(talk)) => Some(standoff_battle(&self.world, talk.group)),
            Some(Prompt::Demand(Demand { group, reprisal: Some(Reprisal::Fight), .. })) => {
                Some(standoff_battle(&self.world, *group))
            }
            Some(_) => None,
            // A scratch game has no other party, so its like stand in.
            None => guardian_battle(&self.world).ok().map(|battle| {
                let guests = members_of(&self.world, battle.guests)
                    .into_iter()
                    .map(|who| *self.world.component::<Template>(who));
                BeginBattle { allies: guests.collect(), guests: None, ..battle }
            }),
        }
    }

    /// The might of those on offer to fight, as a percentage of the party's.
    /// What a Sage adds to each roll for now, in halves of a percent.
    pub(crate) fn lore_bonus(&self, sage: Uid) -> i32 {
        2 * crate::rules::figure::bonus_of(&self.world, sage, crate::content::Stat::Lore)
    }

    pub(crate) fn peril(&self) -> Option<i32> {
        self.looming_battle().map(|muster| peril(&self.world, &muster))
    }

    pub(crate) fn peril_of(&self, foes: &[CreatureId]) -> i32 {
        peril(&self.world, &BeginBattle::here(&self.world, foes))
    }

    pub(crate) fn peril_of_guardian(&self, place: PlaceId, guardian: CreatureId) -> i32 {
        peril_of_guardian(&self.world, place, guardian)
    }

    /// What can be seen of the lair where the party stands. Its twist and its weakness cannot.
    pub(crate) fn lair_here(&self) -> Option<(Vec<CreatureId>, &LairHazard)> {
        let lair = lair_at(&self.world, site_at(&self.world, here(&self.world))?)?;
        Some((lair.retinue.against(heroes(&self.world).len()), lair.hazard))
    }

    /// Those that the party has learned, each with its site.
    pub(crate) fn weaknesses(&self) -> impl Iterator<Item = (Location, &Weakness)> {
        let known = self.world.own::<Knowledge>().weaknesses.iter();
        known.filter_map(|site| Some((*self.world.component(*site), lair_at(&self.world, *site)?.weakness)))
    }

    pub(crate) fn omens(&self, hex: Hex) -> Option<Omens> {
        omens(&self.world, hex)
    }
}
