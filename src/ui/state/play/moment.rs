//! Moments: the great things of a game, which wait in a queue of their own to be shown with a picture and a sound.

use super::{story_told::StoryTold, summons::Summons};
use crate::{
    content::{ConditionId, CreatureId, Gold, Grade, GroupId, Lore, Measure, PlaceId},
    rules::{
        game::Game,
        model::{
            battle::{BattleFact, Outcome, Side},
            campaign::{CampaignFact, Ending},
            common::{Event, PartyId, Uid},
            contracts::ContractFact,
            fact::Fact,
            figure::{FigureFact, Template, Thing},
            magic::MagicFact,
            news::{Happening, NewsFact, Tiding},
            party::PartyFact,
            realm::{FULL_MOON, RealmFact},
            rivals::RivalFact,
            roaming::RoamingFact,
            step::Prompt,
        },
        view::View,
    },
    scene::{Cry, Noise},
};

/// More would hide the scene.
const MOST_BANNERS: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub enum Moment {
    SettingOut,
    SiteFound(PlaceId, CreatureId),
    /// The party has come to the door of a guarded site.
    GuardianWakes,
    /// With the greatest of the foes, and the fight in a sentence.
    Fought(Outcome, Option<Template>, String),
    Spoils(Vec<Thing>, Gold),
    GreatTreasure(Thing),
    Level(Uid),
    Learned(Uid, Lore),
    Death(Template, String),
    Cursed(ConditionId, String),

    OfARival(PartyId, RivalTurn, String),
    /// With its giver, and whether it was done.
    ContractEnded(CreatureId, bool, String),
    Twist(String),
    Story(Box<StoryTold>),
    Summons(Box<Summons>),
    AllyWon(GroupId, String),
    LastWeek(String),
    FullMoon,
    GoalsMet(Vec<Measure>),
    Ended(Ending),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RivalTurn {
    Met,
    Threat,
    Forestalled,
    Perished,
    Shared,
    Took,
}

impl Moment {
    /// Those of one action, which has taken the game from `before` to `game`.
    pub fn all_in(events: &[Event], before: &View, game: &Game) -> Vec<Self> {
        let content = game.content();
        let one = |event: &Event| {
            Some(match *event.fact.as_ref()? {
                Fact::Realm(RealmFact::SiteFound { place, guardian, .. }) => Self::SiteFound(place, guardian),
                Fact::Realm(RealmFact::DayBegan { .. }) if event.day.of_season() == FULL_MOON => Self::FullMoon,
                Fact::Battle(BattleFact::BattleEnded { outcome, .. }) => {
                    let foes =
                        before.battle.iter().flat_map(|battle| &battle.figures).filter(|who| who.is_on(Side::Foes));
                    let greatest = foes.rev().max_by_key(|foe| foe.wounds.top).map(|foe| foe.template);
                    Self::Fought(outcome, greatest, event.text.clone())
                }
                Fact::Battle(BattleFact::Routed { .. } | BattleFact::Robbed { .. }) => {
                    Self::Fought(Outcome::Routed, None, event.text.clone())
                }
                Fact::Rival(RivalFact::RivalMet { rival }) if !matches!(game.prompt(), Some(Prompt::Proposal(_))) => {
                    Self::OfARival(rival, RivalTurn::Met, event.text.clone())
                }
                Fact::Rival(RivalFact::ShareTaken { rival, .. }) => {
                    Self::OfARival(rival, RivalTurn::Shared, event.text.clone())
                }
                Fact::Rival(RivalFact::Threatened { rival }) => {
                    Self::OfARival(rival, RivalTurn::Threat, event.text.clone())
                }
                Fact::Rival(RivalFact::ChangedHands { to: PartyId::PLAYER, ref things, gold, .. })
                    if gold >= Gold(0) =>
                {
                    Self::Spoils(things.clone(), gold)
                }
                Fact::Rival(RivalFact::ChangedHands { to, gold, .. }) if gold >= Gold(0) => {
                    Self::OfARival(to, RivalTurn::Took, event.text.clone())
                }
                Fact::Roaming(RoamingFact::RemainsFound { ref remains }) => {
                    Self::Spoils(remains.things.clone(), remains.gold)
                }
                Fact::News(NewsFact::TidingHeard {
                    tiding: Tiding { what, by: Some((rival @ PartyId(1..), _)), .. },
                }) => match what {
                    Happening::Plundered { .. } => Self::OfARival(rival, RivalTurn::Forestalled, event.text.clone()),
                    Happening::Perished => Self::OfARival(rival, RivalTurn::Perished, event.text.clone()),
                    _ => return None,
                },
                Fact::Contract(ContractFact::ContractDone { ref contract, .. }) => {
                    Self::ContractEnded(contract.giver, true, event.text.clone())
                }
                Fact::Contract(
                    ContractFact::ContractFailed { ref contract }
                    | ContractFact::ContractCalledOff { ref contract, .. },
                ) => Self::ContractEnded(contract.giver, false, event.text.clone()),
                Fact::Contract(ContractFact::TwistSprung { .. }) => Self::Twist(event.text.clone()),
                Fact::Battle(BattleFact::SpoilsTaken { ref things }) => Self::Spoils(things.clone(), Gold(0)),
                Fact::Party(PartyFact::PrizeWon { item }) => match content.items[item].treasure {
                    Some(Grade::Great) => Self::GreatTreasure(item.into()),
                    _ => Self::Spoils(vec![item.into()], Gold(0)),
                },
                Fact::Campaign(CampaignFact::CoinsGathered { gold, .. }) => Self::Spoils(Vec::new(), gold),
                Fact::Campaign(CampaignFact::GameEnded { ending, .. }) => Self::Ended(ending),
                Fact::Figure(FigureFact::Cursed { condition, .. }) => Self::Cursed(condition, event.text.clone()),
                Fact::Figure(FigureFact::LevelReached { who, .. }) => Self::Level(who),
                Fact::Magic(MagicFact::SpellLearned { who, spell }) => Self::Learned(who, Lore::Spell(spell)),
                Fact::Magic(MagicFact::LoreLearned { who, lore, .. }) => Self::Learned(who, lore),
                Fact::Party(PartyFact::Died { who, .. }) => {
                    Self::Death(before.heroes.iter().find(|hero| hero.uid == who)?.template, event.text.clone())
                }
                Fact::Campaign(CampaignFact::LastWeekBegan) => Self::LastWeek(event.text.clone()),
                Fact::Campaign(CampaignFact::AllyWon { group }) if !event.text.is_empty() => {
                    Self::AllyWon(group, event.text.clone())
                }
                _ => Self::Summons(Box::new(Summons::of_event(content, event, before)?)),
            })
        };
        let was_short = |measure| before.goals.iter().any(|goal| goal.measure == measure && goal.gained < goal.needed);
        let met = game.goals().into_iter().filter(|goal| goal.gained >= goal.needed && was_short(goal.measure));
        let met = Some(Vec::from_iter(met.map(|goal| goal.measure))).filter(|met| !met.is_empty());
        StoryTold::in_events(events, content)
            .map(|told| Self::Story(Box::new(told)))
            .into_iter()
            .chain(events.iter().filter_map(one))
            .chain(met.map(Self::GoalsMet))
            .collect()
    }

    pub fn on_setting_out(game: &Game) -> Vec<Self> {
        let (content, view) = (game.content(), game.view());
        let lead = view.stop.iter().map(|stop| Summons::of_lead(content, stop));
        let calls = lead.chain(view.missions.open.iter().map(|own| Summons::of_mission(content, own)));

        [Self::SettingOut].into_iter().chain(calls.map(|call| Self::Summons(Box::new(call)))).collect()
    }

    /// Whether it waits for the player. The rest are banners, which the next order clears away.
    pub fn holds_the_screen(&self) -> bool {
        match self {
            Self::Spoils(things, _) => !things.is_empty(),
            Self::Summons(call) => call.is_great,
            other => matches!(other, Self::GreatTreasure(_) | Self::Death(..) | Self::Story(_)),
        }
    }

    fn is_a_call(&self) -> bool {
        matches!(self, Self::Summons(call) if call.hex.is_some())
            || matches!(self, Self::SettingOut | Self::SiteFound(..))
    }

    pub fn noise(&self) -> Noise {
        match self {
            Self::SettingOut | Self::OfARival(_, RivalTurn::Met, _) => Noise::Horn,
            Self::ContractEnded(_, true, _) => Noise::Coins,
            Self::OfARival(..) | Self::ContractEnded(..) | Self::Twist(_) => Noise::Alarm,
            Self::SiteFound(..) => Noise::Discovery,
            Self::GuardianWakes => Noise::Cry(Cry::Roar),
            Self::Fought(Outcome::Victory, ..) | Self::Ended(Ending::Won) => Noise::Victory,
            Self::Fought(Outcome::Beaten | Outcome::Routed, ..) | Self::Ended(_) => Noise::Defeat,
            Self::Fought(..) => Noise::Alarm,
            Self::GoalsMet(_) => Noise::Flourish,
            Self::Cursed(..) => Noise::Curse,
            Self::Spoils(..) => Noise::Coins,
            Self::GreatTreasure(_) => Noise::Fanfare,
            Self::Level(_) => Noise::Rise,
            Self::Learned(..) => Noise::Insight,
            Self::Death(..) => Noise::Knell,
            Self::Summons(call) if call.is_grave && call.is_great => Noise::Cry(Cry::Roar),
            Self::Summons(call) if call.is_grave => Noise::Alarm,
            Self::Summons(_) => Noise::Discovery,
            Self::AllyWon(..) | Self::LastWeek(_) => Noise::Horn,
            Self::FullMoon => Noise::Moonrise,
            Self::Story(told) if told.passed == Some(false) => Noise::Alarm,
            Self::Story(_) => Noise::Tale,
        }
    }
}

#[derive(Default)]
pub struct Moments {
    waiting: Vec<Moment>,
    /// Those that have been on the screen, and so have had their sound.
    shown: Vec<Moment>,
}

impl Moments {
    /// Spoils that follow one another make one heap, and a fight is told once.
    pub fn add(&mut self, moment: Moment) {
        let is_alike = |other: &&mut Moment| std::mem::discriminant(&**other) == std::mem::discriminant(&moment);
        match (self.waiting.iter_mut().rfind(is_alike), moment) {
            (Some(Moment::Spoils(heap, purse)), Moment::Spoils(things, gold)) => {
                heap.extend(things);
                *purse += gold;
            }
            (Some(Moment::Fought(outcome, _, told)), Moment::Fought(Outcome::Routed, None, price)) => {
                *outcome = Outcome::Routed;
                *told = format!("{told} {price}");
            }
            (Some(Moment::GoalsMet(earlier)), Moment::GoalsMet(met)) => earlier.extend(met),
            (
                Some(met @ Moment::OfARival(_, RivalTurn::Met, _)),
                threat @ Moment::OfARival(_, RivalTurn::Threat, _),
            ) => *met = threat,
            (_, moment) => self.waiting.push(moment),
        }
    }

    /// A story's outcome comes first, then a death, and a great treasure before the rest of its pile.
    pub fn holding_the_screen(&self) -> Option<Moment> {
        let rank = |moment: &&Moment| match moment {
            Moment::Story(_) => 0,
            Moment::Death(..) => 1,
            Moment::Spoils(..) => 3,
            _ => 2,
        };
        self.waiting.iter().filter(|moment| moment.holds_the_screen()).min_by_key(rank).cloned()
    }

    /// Those that call the party somewhere come first.
    pub fn banners(&self) -> Vec<Moment> {
        let mut all = Vec::from_iter(self.waiting.iter().filter(|moment| !moment.holds_the_screen()));
        all.sort_by_key(|moment| !moment.is_a_call());
        all.into_iter().take(MOST_BANNERS).cloned().collect()
    }

    /// Notes that it is on the screen, and says whether that is new.
    pub fn is_new(&mut self, moment: &Moment) -> bool {
        let is_new = !self.shown.contains(moment);
        self.shown.extend(is_new.then(|| moment.clone()));
        is_new
    }

    pub fn dismiss(&mut self, moment: &Moment) {
        self.waiting.retain(|other| other != moment);
        self.shown.retain(|other| other != moment);
    }

    /// The player has moved on from the banners that were up. Of those that found no room, only a call is still news.
    pub fn clear_banners(&mut self) {
        let (held, seen): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.shown).into_iter().partition(Moment::holds_the_screen);
        self.shown = held;
        if !seen.is_empty() {
            self.waiting.retain(|moment| moment.holds_the_screen() || (moment.is_a_call() && !seen.contains(moment)));
        }
    }
}
