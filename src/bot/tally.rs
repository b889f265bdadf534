//! Statistics of games, gathered from their events.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{DangerTally, pace_tally::PaceTally};
use crate::{
    content::{
        AbilityId, Content, ContractId, CreatureId, ItemId, Likelihood, MissionId, Moon, SpellId, StoryId, Trait,
        Watch, WeatherId, Who,
    },
    rules::{
        model::{
            battle::BattleFact,
            campaign::{CampaignFact, Mode},
            common::Event,
            contracts::ContractFact,
            encounter::EncounterFact,
            fact::Fact,
            figure::Thing,
            magic::MagicFact,
            party::PartyFact,
            realm::RealmFact,
            rivals::RivalFact,
            social::SocialFact,
            story::{Script, StoryFact},
        },
        view::View,
    },
};

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Rolls {
    pub rolls: u64,
    pub met: u64,
}

#[derive(Debug, Clone, Default)]
pub struct Tally {
    pub actions: u64,
    pub stops: u64,
    /// Spells and powers, by study or by watching.
    pub learned: u64,
    pub hired: u64,
    pub escorts: u64,
    pub meetings: u64,
    pub contracts: ContractCounts,
    /// Those that were done, by kind.
    pub contracts_done: BTreeMap<ContractId, u64>,
    pub stories: BTreeMap<StoryId, u64>,
    pub delves: DelveCounts,
    pub danger: DangerTally,
    pub pace: PaceTally,
    /// Those that were done, by kind.
    pub missions: BTreeMap<MissionId, u64>,
    pub road: Rolls,
    pub night: Rolls,
    used: BTreeSet<Used>,
    most_moon: Moon,
    has_a_saga: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Used {
    Creature(CreatureId),
    Ability(AbilityId),
    Weather(WeatherId),
    Treasure(ItemId),
    Spell(SpellId),
}

pub fn median(values: &mut [u16]) -> u16 {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or_default()
}

impl Tally {
    pub fn note(&mut self, content: &Content, event: &Event) {
        match &event.fact {
            Some(Fact::Encounter(EncounterFact::Stopped)) => self.stops += 1,

            Some(Fact::Encounter(EncounterFact::EncounterRolled {
                watch,
                likelihood: Likelihood::Ordinary,
                met,
                ..
            })) => {
                let rolls = if matches!(watch, Watch::Traveling(_)) { &mut self.road } else { &mut self.night };
                *rolls = Rolls { rolls: rolls.rolls + 1, met: rolls.met + u64::from(*met) };
            }
            Some(Fact::Battle(BattleFact::BattleBegan { foes: creatures, .. })) => {
                self.used.extend(creatures.iter().copied().map(Used::Creature));
                self.note_constant(content, creatures.iter().flat_map(|id| &content.creatures[*id].abilities));
            }
            Some(Fact::Party(PartyFact::ItemGained { thing: Thing { id: item, .. } })) => {
                self.used.insert(Used::Treasure(*item));
                self.note_constant(content, &content.items[*item].abilities);
            }
            Some(Fact::Party(PartyFact::TalentGained { ability })) => self.note_constant(content, [ability]),
            Some(
                Fact::Battle(BattleFact::SpellLanded { spell, .. })
                | Fact::Magic(MagicFact::CastOnTheRoad { spell, .. }),
            ) => _ = self.used.insert(Used::Spell(spell.root)),
            Some(Fact::Magic(MagicFact::SpellLearned { .. } | MagicFact::LoreLearned { .. })) => self.learned += 1,
            Some(Fact::Encounter(EncounterFact::Met { creatures })) => {
                self.used.extend(creatures.iter().copied().map(Used::Creature));
                // The one trait that takes effect with no battle.
                let is_harmless = |id: &&AbilityId| content.abilities[**id].traits.contains(&Trait::Harmless);
                let abilities = creatures.iter().flat_map(|id| &content.creatures[*id].abilities);
                self.note_constant(content, abilities.filter(is_harmless));
            }
            Some(Fact::Party(PartyFact::HirelingJoined { .. })) => self.hired += 1,
            Some(Fact::Social(SocialFact::EscortFinished { .. })) => self.escorts += 1,
            Some(Fact::Rival(RivalFact::RivalMet { .. })) => self.meetings += 1,
            Some(Fact::Story(StoryFact::StoryBegan { telling, .. })) => match telling.script {
                Script::Story(id) => *self.stories.entry(id).or_default() += 1,
                Script::Room(_) => self.delves.rooms += 1,
                Script::Episode(_) => {}
            },
            Some(Fact::Campaign(CampaignFact::MissionDone { mission })) => {
                *self.missions.entry(mission.id).or_default() += 1
            }
            Some(Fact::Story(StoryFact::DelveEntered { .. })) => self.delves.entered += 1,
            Some(Fact::Contract(ContractFact::ContractTaken { .. })) => self.contracts.taken += 1,
            Some(Fact::Contract(ContractFact::ContractFailed { .. })) => self.contracts.failed += 1,
            Some(Fact::Contract(ContractFact::ContractDone { contract, .. })) if contract.is_held_by(event.actor) => {
                self.contracts.done += 1;
                *self.contracts_done.entry(contract.kind).or_default() += 1;
            }
            Some(Fact::Realm(RealmFact::DayBegan { weather })) => _ = self.used.insert(Used::Weather(*weather)),
            Some(fact) => {
                self.used.extend(fact.creatures_met().iter().copied().map(Used::Creature));
                self.used.extend(fact.ability_used().map(Used::Ability));
            }
            None => {}
        }
    }

    /// The first morning's events come before any action, so what it used is read from the view.
    pub fn note_start(&mut self, content: &Content, view: &View) {
        self.most_moon = self.most_moon.max(view.moon);
        self.has_a_saga |= view.mode == Mode::Saga;
        self.used.extend(view.weather_on(view.day).map(|day| Used::Weather(day.weather)));
        self.note_constant(content, view.heroes.iter().flat_map(|hero| &hero.abilities));
    }

    /// An ability that is only traits takes effect by being in play.
    fn note_constant<'a>(&mut self, content: &Content, abilities: impl IntoIterator<Item = &'a AbilityId>) {
        let constant =
            |id: &&AbilityId| content.abilities[**id].power.is_none() && content.abilities[**id].triggers.is_empty();
        self.used.extend(abilities.into_iter().filter(constant).copied().map(Used::Ability));
    }

    pub fn add(&mut self, other: Self) {
        let sum = |a: Rolls, b: Rolls| Rolls { rolls: a.rolls + b.rolls, met: a.met + b.met };
        self.road = sum(self.road, other.road);
        self.night = sum(self.night, other.night);
        self.actions += other.actions;
        self.stops += other.stops;
        self.learned += other.learned;
        self.hired += other.hired;
        self.escorts += other.escorts;
        self.meetings += other.meetings;
        self.contracts.taken += other.contracts.taken;
        self.contracts.done += other.contracts.done;
        self.contracts.failed += other.contracts.failed;
        for (kind, count) in other.contracts_done {
            *self.contracts_done.entry(kind).or_default() += count;
        }
        for (id, count) in other.stories {
            *self.stories.entry(id).or_default() += count;
        }
        self.delves.entered += other.delves.entered;
        self.delves.rooms += other.delves.rooms;
        self.danger.add(other.danger);
        self.pace.add(other.pace);
        for (id, count) in other.missions {
            *self.missions.entry(id).or_default() += count;
        }
        self.used.extend(other.used);
        self.most_moon = self.most_moon.max(other.most_moon);
        self.has_a_saga |= other.has_a_saga;
    }

    /// What belongs only to a moon or a mode that was not played.
    fn out_of_play(&self, content: &Content) -> BTreeSet<Used> {
        let higher = content.rungs(content.top_moon()).skip(self.most_moon.0.into()).flat_map(|rung| &rung.grants);
        let is_inborn = |id: &AbilityId| content.creatures.iter().any(|(_, own)| own.abilities.contains(id));
        let mut all = BTreeSet::from_iter(higher.map(|(_, id)| *id).filter(|id| !is_inborn(id)).map(Used::Ability));
        let last_guard = content.saga.iter().last().and_then(|(_, chapter)| chapter.guard).filter(|_| !self.has_a_saga);
        if let Some(Who::Creatures(kinds)) = last_guard.map(|id| &content.meetings[id].who) {
            for &(id, _) in kinds.iter().filter(|(id, _)| content.has_personal_name(*id)) {
                all.extend(
                    content.creatures[id].abilities.iter().copied().map(Used::Ability).chain([Used::Creature(id)]),
                );
            }
        }

        all
    }

    /// The ids that never took effect.
    pub fn unused(&self, content: &Content) -> Vec<String> {
        let treasures = content.items.iter().filter(|(_, item)| item.treasure.is_some());
        let all = (content.creatures.ids().map(|id| (Used::Creature(id), id.to_string())))
            .chain(content.abilities.ids().map(|id| (Used::Ability(id), id.to_string())))
            .chain(content.weathers.ids().map(|id| (Used::Weather(id), id.to_string())))
            .chain(treasures.map(|(id, _)| (Used::Treasure(id), id.to_string())))
            .chain(content.spells.ids().map(|id| (Used::Spell(id), id.to_string())));
        let out_of_play = self.out_of_play(content);
        all.filter(|(used, _)| !self.used.contains(used) && !out_of_play.contains(used)).map(|(_, id)| id).collect()
    }
}

/// Only those that the party took on. The rest were called off, or were still open at the end.
#[derive(Debug, Clone, Copy, Default, serde::Serialize)]
pub struct ContractCounts {
    pub taken: u64,
    pub done: u64,
    pub failed: u64,
}

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct DelveCounts {
    pub entered: u64,
    pub rooms: u64,
}
