//! The words of each fact, a file to a topic.

mod battle;
mod campaign;
mod encounter;
mod figure;
mod magic;
mod party;
mod realm;
mod social;
mod travel;

use bevy::prelude::World;

use crate::{
    content::{AbilityId, ConditionId, Content, CreatureId, Formula, GroupId, ItemId, Lore, PlaceId, WeatherId},
    rules::{
        engine::Lookup,
        figure::{fighter, mob_name},
        model::{
            battle::{ArenaIx, Auto, BattleFact, Side},
            common::{Tone, Uid, Words},
            fact::Fact,
            figure::FigureFact,
            magic::{MagicFact, lore_name},
            realm::{Region, Signs},
        },
    },
};

/// Words with a tone, formatted.
macro_rules! say {
    ($tone:ident, $($words:tt)*) => { Words::new($crate::rules::model::common::Tone::$tone, format!($($words)*)) };
}
use say;

/// `None` for a fact that the journal does not tell.
pub fn narrate(world: &World, fact: &Fact) -> Option<Words> {
    let is_settling = world.battle().is_some_and(|battle| battle.auto == Auto::OnTheMap && battle.outcome.is_none());
    let lasts = matches!(
        fact,
        Fact::Battle(BattleFact::AutoStopped { .. })
            | Fact::Figure(FigureFact::LevelReached { .. })
            | Fact::Magic(MagicFact::LoreLearned { .. })
    );
    if is_settling && !lasts {
        return None;
    }
    let names = &Narrator { world, content: world.content() };
    match fact {
        Fact::Realm(fact) => realm::words(names, fact),
        Fact::Figure(fact) => figure::words(names, fact),
        Fact::Party(fact) => party::words(names, fact),
        Fact::Magic(fact) => magic::words(names, fact),
        Fact::Battle(fact) => battle::words(names, fact),
        Fact::Social(fact) => social::words(names, fact),
        Fact::Encounter(fact) => encounter::words(names, fact),
        Fact::Travel(fact) => travel::words(names, fact),
        Fact::Campaign(fact) => campaign::words(names, fact),
    }
}

/// The name of whatever a fact refers to.
struct Narrator<'a> {
    world: &'a World,
    content: &'a Content,
}

impl Narrator<'_> {
    fn name(&self, who: &Uid) -> &str {
        self.world.name(*who)
    }

    fn mob(&self, actors: &[Uid]) -> String {
        mob_name(self.world, actors)
    }

    fn arena(&self, at: &ArenaIx) -> &str {
        &self.world.arena(*at).name
    }

    fn region(&self, region: &Uid) -> &str {
        &self.world.component::<Region>(*region).name
    }

    fn signs(&self, region: &Uid) -> &Signs {
        &self.world.component::<Region>(*region).signs
    }

    fn ability(&self, id: &AbilityId) -> &str {
        &self.content.abilities[*id].name
    }

    fn condition(&self, id: &ConditionId) -> &str {
        &self.content.conditions[*id].name
    }

    fn creature(&self, id: &CreatureId) -> &str {
        &self.content.creatures[*id].name
    }

    fn group(&self, id: &GroupId) -> &str {
        &self.content.groups[*id].name
    }

    fn item(&self, id: &ItemId) -> &str {
        &self.content.items[*id].name
    }

    fn place(&self, id: &PlaceId) -> &str {
        &self.content.places[*id].name
    }

    fn weather(&self, id: &WeatherId) -> &str {
        &self.content.weathers[*id].name
    }

    fn spell(&self, spell: &Formula) -> String {
        spell.name(self.content)
    }

    fn lore(&self, lore: &Lore) -> String {
        lore_name(self.content, *lore)
    }

    fn tone_of_harm(&self, to: &Uid) -> Tone {
        if fighter(self.world, *to).side == Side::Party { Tone::Bad } else { Tone::Good }
    }
}
