//! Why the careful bot does what it does, in words for those who watch it.

use crate::{content::Chance, rules::game::Action};

#[derive(Debug, Clone, PartialEq)]
pub struct Decision {
    pub action: Action,
    pub reason: Reason,
}

/// A number is the foes' might as a percentage of the party's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Reason {
    #[strum(to_string = "It costs nothing, and may not come again.")]
    Opportunity,
    #[strum(to_string = "Every goal is met, and playing on could only risk them.")]
    GoalsMet,
    #[strum(to_string = "It looks after its heroes, living and dead, and after the name that the quest asks for.")]
    Career,
    #[strum(to_string = "Gear and potions do nothing in the pack, and too much weight slows the party.")]
    Outfit,
    #[strum(to_string = "These people have something that the party needs, or want something that it can spare.")]
    Business,
    #[strum(to_string = "The spell helps now, and enough SP are left for a fight.")]
    Magic,
    #[strum(to_string = "The day can be spared, and what is learned lasts the whole game.")]
    Study,
    #[strum(to_string = "Of all that the Sage has seen, this is the nearest to being learned.")]
    Watching,
    #[strum(to_string = "The quest counts new spells only once they have been cast.")]
    SpellGoal,
    #[strum(to_string = "Tomorrow's weather wounds in the open, so it makes for shelter.")]
    Shelter,
    #[strum(to_string = "The pile is unguarded.")]
    Plunder,
    #[strum(to_string = "Wounds make the next wound climb, so it mends them first.")]
    Mend,
    #[strum(to_string = "Food is running low.")]
    Hunger,
    #[strum(to_string = "A curse or an empty place in the party can be put right only at one dwelling.")]
    Remedy,
    #[strum(to_string = "A dwelling heals every wound, sells food and buys what was found.")]
    Dwelling,
    #[strum(to_string = "The traveller pays on arrival.")]
    Escort,
    #[strum(to_string = "What has been won today would be lost by morning.")]
    LastBattle,
    #[strum(to_string = "Nothing calls before the moon turns, and a dwelling makes the wait pay.")]
    Pastime,
    #[strum(to_string = "The trail, a siege or a mission calls, and the foes there have {0}% of the party's might.")]
    SiteAction(i32),
    #[strum(to_string = "Only notoriety is lacking, and natives ride the valleys by night.")]
    Notoriety,
    #[strum(to_string = "It knows of a site whose guardian the party can hope to beat.")]
    Site,
    #[strum(to_string = "Sites hide in mountains and caverns, and this region may still have one.")]
    Search,
    #[strum(to_string = "It knows of no site worth the risk, so it goes where one may be hidden.")]
    Explore,
    #[strum(to_string = "What it would rather do is not allowed.")]
    NoChoice,
    #[strum(to_string = "Nothing more can be done today.")]
    DayIsDone,
    #[strum(to_string = "They have only {0}% of the party's might, and beating them brings the goal nearer.")]
    EasyFight(i32),
    #[strum(to_string = "A fight is not worth it, and sneaking works {0} of the time.")]
    SlipBy(Chance),
    #[strum(to_string = "Talk costs nothing, and a grudge costs more than a coin.")]
    Talk,
    #[strum(to_string = "There is no easy way past, and they have only {0}% of the party's might.")]
    StandGround(i32),
    #[strum(to_string = "They have {0}% of the party's might, which is too much.")]
    Outmatched(i32),
    #[strum(to_string = "It joins only an easy fight, for gold, against people who dislike it already.")]
    Feud,
    #[strum(to_string = "It spends Awesome points to save a hero or fell a foe, and keeps some in hand.")]
    Awesome,
    #[strum(to_string = "Each hero has the order that is worth most against the foes' shown intents.")]
    Orders,
    #[strum(to_string = "The party has lost most of its boxes, and the foes have not.")]
    Losing,
    #[strum(to_string = "The foes are surprised, so each hero can stand where its weapon does best.")]
    Ground,
    #[strum(to_string = "A guardian's weakness is of use only to those who know it.")]
    Scout,
    #[strum(to_string = "This design answers a guardian's weakness.")]
    Bane,
    #[strum(to_string = "The work pays, and is not far out of its way.")]
    Contract,
    #[strum(to_string = "Rivals know things and carry things, and there are only so many great treasures.")]
    Rival,
    #[strum(to_string = "Of these choices, this one is worth most to the party as it stands, odds and all.")]
    Story,
    #[strum(to_string = "The party is in good shape, and what lies deeper is worth the risk.")]
    Delve,
    #[strum(to_string = "There is nothing more to gain here that is worth a wound.")]
    TurnBack,
}

pub(super) trait Because {
    fn because(self, reason: Reason) -> Option<Decision>;
}

impl<T: Into<Option<Action>>> Because for T {
    fn because(self, reason: Reason) -> Option<Decision> {
        self.into().map(|action| Decision { action, reason })
    }
}
