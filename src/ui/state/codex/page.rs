//! The codex's pages: one for each topic, and one for each entry of each table.

use strum::VariantArray;

use crate::{
    content::{
        AbilityId, ArenaId, Attitude, BandId, ChapterId, ConditionId, Content, ContractId, CreatureId, DeedId,
        DifficultyId, Feature, GroupId, HeroId, HistoryId, ItemId, Measure, MeetingId, Num, PlaceId, QuestId, RankId,
        ReadyPartyId, RivalId, RuneId, RungId, SchoolId, SeasonId, SpellId, Terrain, Watch, WeatherId, capitalised,
    },
    rules::model::figure::Template,
    ui::state::CodexTopic,
};

macro_rules! pages {
    ($($name:ident($key:ty): $table:ident, $shelf:literal;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Page {
            Topic(CodexTopic),
            $($name($key)),*
        }

        impl Page {
            pub const SHELVES: &[&str] = &["Rules", $($shelf),*];

            /// Of several with one name, the earliest is the likeliest to be meant.
            pub fn all(content: &Content) -> Vec<Self> {
                let topics = CodexTopic::VARIANTS.iter().copied().map(Self::Topic);
                topics$(.chain(content.$table.ids().map(Self::$name)))*.collect()
            }

            pub fn shelf(self) -> &'static str {
                match self {
                    Self::Topic(_) => Self::SHELVES[0],
                    $(Self::$name(_) => $shelf),*
                }
            }

            /// The kind and the id, as the data has them.
            #[cfg(test)]
            pub fn key(self) -> Option<(&'static str, String)> {
                match self {
                    Self::Topic(_) => None,
                    $(Self::$name(id) => Some((<$key as crate::content::TableKey>::KIND, id.to_string()))),*
                }
            }
        }
    };
}

pages! {
    Creature(CreatureId): creatures, "Creatures";
    Hero(HeroId): heroes, "Heroes";
    Group(GroupId): groups, "Natives and travellers";
    Place(PlaceId): places, "Places";
    Item(ItemId): items, "Treasures and gear";
    Rune(RuneId): runes, "Runes";
    Spell(SpellId): spells, "Spells";
    Ability(AbilityId): abilities, "Abilities";
    Condition(ConditionId): conditions, "Conditions";
    Season(SeasonId): seasons, "Seasons";
    Weather(WeatherId): weathers, "Weathers";
    Terrain(Terrain): region_names, "Terrains";
    Table(Watch): encounters, "Encounter tables";
    Meeting(MeetingId): meetings, "Meetings";
    Rival(RivalId): rivals, "Rival parties";
    Band(BandId): bands, "Bands";
    Contract(ContractId): contracts, "Kinds of contract";
    History(HistoryId): histories, "Quirks, scars and bynames";
    Attitude(Attitude): trade, "The trade table";
    Arena(ArenaId): arenas, "Arenas";
    Feature(Feature): features, "Kinds of ground";
    School(SchoolId): schools, "Schools of spells";
    Party(ReadyPartyId): parties, "Ready parties";
    Quest(QuestId): quests, "Ready quests";
    Chapter(ChapterId): saga, "The saga's chapters";
    Difficulty(DifficultyId): difficulties, "Difficulties";
    Aid(Measure): goals, "Aid against the terror";
    Rung(RungId): ladder, "The ladder of moons";
    Deed(DeedId): deeds, "Deeds";
    Rank(RankId): ranks, "Ranks";
    Number(Num): numbers, "Rule numbers";
}

impl From<Template> for Page {
    fn from(template: Template) -> Self {
        match template {
            Template::Hero(id) => Self::Hero(id),
            Template::Creature(id) => Self::Creature(id),
        }
    }
}

impl Page {
    pub fn title(self, content: &Content) -> String {
        match self {
            Self::Topic(topic) => topic.article().title.clone(),
            Self::Creature(id) => content.creatures[id].name.clone(),
            Self::Hero(id) => content.heroes[id].title.clone(),
            Self::Group(id) => content.groups[id].name.clone(),
            Self::Place(id) => content.places[id].name.clone(),
            Self::Item(id) => content.items[id].name.clone(),
            Self::Rune(id) => content.runes[id].name.clone(),
            Self::Spell(id) => content.spells[id].name.clone(),
            Self::Ability(id) => content.abilities[id].name.clone(),
            Self::Condition(id) => content.conditions[id].name.clone(),
            Self::Season(id) => content.seasons[id].name.clone(),
            Self::Weather(id) => content.weathers[id].name.clone(),
            Self::Arena(id) => content.arenas[id].name.clone(),
            Self::Feature(id) => content.features[id].name.clone(),
            Self::School(id) => content.schools[id].name.clone(),
            Self::Party(id) => content.parties[id].name.clone(),
            Self::Quest(id) => content.quests[id].name.clone(),
            Self::Chapter(id) => content.saga[id].title.clone(),
            Self::Difficulty(id) => content.difficulties[id].name.clone(),
            Self::Aid(goal) => format!("Aid: {goal}"),
            Self::Rung(id) => content.ladder[id].name.clone(),
            Self::Deed(id) => content.deeds[id].name.clone(),
            Self::Rank(id) => content.ranks[id].name.clone(),
            Self::Meeting(id) => capitalised(&content.meetings[id].name),
            Self::Rival(id) => content.rivals[id].name.clone(),
            Self::Band(id) => capitalised(&content.bands[id].name),
            Self::Contract(id) => content.contracts[id].name.clone(),
            Self::History(id) => capitalised(&content.histories[id].name),
            Self::Terrain(terrain) => terrain.to_string(),
            Self::Attitude(attitude) => attitude.to_string(),
            Self::Table(Watch::Sunset) => "Sunset, in a dwelling".into(),
            Self::Table(Watch::Sunrise(terrain)) => format!("Sunrise: {terrain}"),
            Self::Table(Watch::Traveling(terrain)) => format!("Traveling: {terrain}"),
            Self::Number(number) => capitalised(spaced(&number.to_string()).trim()),
        }
    }
}

fn spaced(camel_case: &str) -> String {
    camel_case
        .chars()
        .flat_map(|letter| letter.is_uppercase().then_some(' ').into_iter().chain(letter.to_lowercase()))
        .collect()
}
