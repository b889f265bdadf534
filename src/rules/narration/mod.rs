//! The words of each fact, a file to a topic.

mod battle;
mod campaign;
mod encounter;
mod fight;
mod figure;
mod living;
mod magic;
mod party;
mod realm;
mod social;
mod story;
mod travel;

pub use self::living::tiding_words;
use bevy::prelude::World;

use crate::{
    content::{
        AbilityId, ConditionId, Content, CreatureId, Formula, GroupId, ItemId, Lore, PlaceId, WeatherId, agreeing,
        capitalised, mid_sentence, the,
    },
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
    let raging = world.battle().filter(|battle| battle.outcome.is_none());
    let lasts =
        matches!(fact, Fact::Figure(FigureFact::LevelReached { .. }) | Fact::Magic(MagicFact::LoreLearned { .. }));
    let is_settling = raging.is_some_and(|battle| battle.auto == Auto::OnTheMap);
    if is_settling && !lasts && !matches!(fact, Fact::Battle(BattleFact::AutoStopped { .. })) {
        return None;
    }
    let names = &Narrator { world, content: world.content() };
    let words = match fact {
        Fact::Realm(fact) => realm::words(names, fact),
        Fact::Figure(fact) => figure::words(names, fact),
        Fact::Party(fact) => party::words(names, fact),
        Fact::Magic(fact) => magic::words(names, fact),
        Fact::Battle(fact) => battle::words(names, fact),
        Fact::Social(fact) => social::words(names, fact),
        Fact::Encounter(fact) => encounter::words(names, fact),
        Fact::Travel(fact) => travel::words(names, fact),
        Fact::Campaign(fact) => campaign::words(names, fact),
        Fact::Roaming(fact) => living::of_roaming(names, fact),
        Fact::News(fact) => living::of_news(names, fact),
        Fact::Contract(fact) => living::of_contracts(names, fact),
        Fact::Rival(fact) => living::of_rivals(names, fact),
        Fact::Story(fact) => story::words(names, fact),
    }?;
    Some(Words { blow_by_blow: raging.is_some() && !lasts && !words.memorable, ..words })
}

/// "The Hoard is", or "The Cairns are", to begin a sentence.
fn does(name: &str, one: &str, several: &str) -> String {
    format!("{} {}", capitalised(name), agreeing(name, one, several))
}

/// The name of whatever a fact refers to, with its article, as it stands within a sentence.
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

    /// "Wolf 1 flees", or "Two wolves flee".
    fn mob_does(&self, actors: &[Uid], one: &str, several: &str) -> String {
        format!("{} {}", self.mob(actors), if actors.len() == 1 { one } else { several })
    }

    fn arena(&self, at: &ArenaIx) -> String {
        mid_sentence(&self.world.arena(*at).name)
    }

    fn region(&self, region: &Uid) -> String {
        mid_sentence(&self.world.component::<Region>(*region).name)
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

    fn creature(&self, id: &CreatureId) -> String {
        self.content.the_creature(*id)
    }

    fn group(&self, id: &GroupId) -> String {
        the(&self.content.groups[*id].name)
    }

    /// "The Crone wants", or "The Rogues want".
    fn group_does(&self, id: &GroupId, one: &str, several: &str) -> String {
        format!("{} {}", capitalised(&self.group(id)), self.content.groups[*id].agreeing(one, several))
    }

    fn item(&self, id: &ItemId) -> String {
        the(&self.content.items[*id].name)
    }

    fn place(&self, id: &PlaceId) -> String {
        mid_sentence(&self.content.places[*id].name)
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
