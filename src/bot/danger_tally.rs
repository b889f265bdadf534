//! How dangerous games were: their interruptions, their fights, and where the wounds were taken.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    content::{SpellId, Terrain},
    rules::{
        game::Game,
        model::{
            battle::BattleFact,
            common::{Event, Uid},
            fact::Fact,
            figure::FigureFact,
            party::PartyFact,
            step::Prompt,
            story::Script,
            travel::TravelFact,
        },
    },
};

/// The middle three count among the played.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Fights {
    pub played: u64,
    pub bloodless: u64,
    pub hero_down: u64,
    pub unseen: u64,
    pub settled: u64,
}

#[derive(Debug, Clone, Copy, Default)]
struct Fight {
    has_a_free_round: bool,
    wounded: bool,
    hero_down: bool,
}

#[derive(Debug, Clone, Default)]
pub struct DangerTally {
    pub prompts: u64,
    pub fights: Fights,
    /// Of each battle that was played.
    pub rounds: Vec<u16>,
    pub casts: BTreeMap<SpellId, u64>,
    wounds: BTreeMap<Terrain, u64>,
    leagues: BTreeMap<Terrain, u64>,
    heroes: Vec<Uid>,
    hirelings: Vec<Uid>,
    terrain: Option<Terrain>,
    fight: Fight,
}

impl DangerTally {
    pub fn at_the_start(game: &Game) -> Self {
        let view = game.view();
        let hirelings = view.hirelings.iter().map(|who| who.uid).collect();
        Self { terrain: view.chart.terrain(view.party.hex), heroes: view.party.heroes, hirelings, ..Self::default() }
    }

    /// `game` is as the action that gave `events` has left it.
    pub fn note(&mut self, game: &Game, events: &[Event]) {
        events.iter().flat_map(|event| &event.fact).for_each(|fact| self.note_fact(game, fact));
        let is_new = events.iter().flat_map(|event| &event.fact).any(Fact::stops_the_party);
        self.prompts += u64::from(match game.prompt() {
            Some(Prompt::Encounter(_) | Prompt::Feud(_)) => is_new,
            Some(Prompt::Demand(_) | Prompt::Proposal(_)) => true,
            Some(Prompt::Story(telling)) => !matches!(telling.script, Script::Room(_)),
            // Coming on a rival stops the journey, and leaves a choice.
            None => events.iter().any(|event| {
                matches!(event.fact, Some(Fact::Rival(crate::rules::model::rivals::RivalFact::RivalMet { .. })))
            }),
            Some(Prompt::Offer(_)) => !game.is_in_battle(),
            _ => false,
        });
    }

    fn note_fact(&mut self, game: &Game, fact: &Fact) {
        let is_ours = |who| self.heroes.contains(who) || self.hirelings.contains(who);
        match fact {
            Fact::Party(PartyFact::HeroJoined { who, .. }) => self.heroes.push(*who),
            Fact::Party(PartyFact::HirelingJoined { who, .. }) => self.hirelings.push(*who),
            Fact::Travel(TravelFact::Walked { to, .. }) => self.terrain = game.terrain_at(*to),
            Fact::Travel(TravelFact::LeaguesSpent { leagues, .. }) => {
                if let Some(terrain) = self.terrain {
                    *self.leagues.entry(terrain).or_default() += leagues.0 as u64;
                }
            }
            Fact::Figure(FigureFact::Wounded { who, .. }) if is_ours(who) => {
                self.fight.wounded = true;
                if let Some(terrain) = self.terrain {
                    *self.wounds.entry(terrain).or_default() += 1;
                }
            }
            Fact::Battle(BattleFact::CastingBegan { who, spell, .. }) if is_ours(who) => {
                *self.casts.entry(spell.root).or_default() += 1
            }
            Fact::Battle(BattleFact::Fell { who }) => self.fight.hero_down |= self.heroes.contains(who),
            Fact::Battle(BattleFact::BattleBegan { surprised, .. }) => {
                self.fight = Fight { has_a_free_round: surprised.is_some(), ..Fight::default() }
            }
            Fact::Battle(BattleFact::BattleEnded { on_the_map: true, .. }) => self.fights.settled += 1,
            Fact::Battle(BattleFact::BattleEnded { rounds, .. }) => {
                let Fight { has_a_free_round, wounded, hero_down } = self.fight;
                self.fights.add(Fights {
                    played: 1,
                    bloodless: (!wounded).into(),
                    hero_down: hero_down.into(),
                    unseen: has_a_free_round.into(),
                    settled: 0,
                });
                self.rounds.push(rounds.0);
            }
            _ => {}
        }
    }

    pub fn add(&mut self, other: Self) {
        fn sum<K: Ord>(own: &mut BTreeMap<K, u64>, more: BTreeMap<K, u64>) {
            for (key, count) in more {
                *own.entry(key).or_default() += count;
            }
        }
        self.prompts += other.prompts;
        self.fights.add(other.fights);
        self.rounds.extend(other.rounds);
        sum(&mut self.casts, other.casts);
        sum(&mut self.wounds, other.wounds);
        sum(&mut self.leagues, other.leagues);
    }

    pub fn wounds_per_league(&self, terrain: Terrain) -> f64 {
        let of = |counts: &BTreeMap<Terrain, u64>| counts.get(&terrain).copied().unwrap_or_default() as f64;
        of(&self.wounds) / of(&self.leagues).max(1.0)
    }
}

impl Fights {
    fn add(&mut self, other: Self) {
        self.played += other.played;
        self.bloodless += other.bloodless;
        self.hero_down += other.hero_down;
        self.unseen += other.unseen;
        self.settled += other.settled;
    }
}
