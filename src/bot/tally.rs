//! Statistics of games, gathered from their events.

use std::collections::BTreeSet;

use serde::Serialize;

use super::DangerTally;
use crate::{
    content::{AbilityId, Content, CreatureId, ItemId, Likelihood, SpellId, Watch, WeatherId},
    rules::{
        model::{
            battle::BattleFact, common::Event, encounter::EncounterFact, fact::Fact, figure::Thing, magic::MagicFact,
            party::PartyFact, realm::RealmFact, social::SocialFact,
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
    pub danger: DangerTally,
    pub road: Rolls,
    pub night: Rolls,
    used: BTreeSet<Used>,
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
            Some(Fact::Party(PartyFact::HirelingJoined { .. })) => self.hired += 1,
            Some(Fact::Social(SocialFact::EscortFinished { .. })) => self.escorts += 1,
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
        self.danger.add(other.danger);
        self.used.extend(other.used);
    }

    /// The ids that never took effect.
    pub fn unused(&self, content: &Content) -> Vec<String> {
        let treasures = content.items.iter().filter(|(_, item)| item.treasure.is_some());
        let all = (content.creatures.ids().map(|id| (Used::Creature(id), id.to_string())))
            .chain(content.abilities.ids().map(|id| (Used::Ability(id), id.to_string())))
            .chain(content.weathers.ids().map(|id| (Used::Weather(id), id.to_string())))
            .chain(treasures.map(|(id, _)| (Used::Treasure(id), id.to_string())))
            .chain(content.spells.ids().map(|id| (Used::Spell(id), id.to_string())));
        all.filter(|(used, _)| !self.used.contains(used)).map(|(_, id)| id).collect()
    }
}
