//! The pace of games: their quiet days, their levels, and when their chapters ended.

use crate::rules::model::{
    battle::BattleFact, campaign::CampaignFact, common::Event, contracts::ContractFact, fact::Fact, figure::FigureFact,
    party::PartyFact, realm::RealmFact, social::SocialFact, story::StoryFact, travel::TravelFact,
};

#[derive(Debug, Clone, Default)]
pub struct PaceTally {
    /// Those that pass in one choice count as one.
    pub days: u64,
    pub quiet_days: u64,
    pub levels: u64,
    /// For each chapter by its place in the trail, the days on which it ended.
    pub chapter_days: Vec<Vec<u16>>,
    /// Whether anything has happened on the day that is being counted.
    is_eventful: bool,
    /// A day has dawned, and may yet turn out to be passed over.
    has_dawned: bool,
}

/// A battle, a find, a story, a parley, a contract or a level.
fn is_an_event(fact: &Fact) -> bool {
    matches!(
        fact,
        Fact::Battle(BattleFact::BattleBegan { .. })
            | Fact::Realm(RealmFact::SiteFound { .. })
            | Fact::Party(PartyFact::PrizeWon { .. })
            | Fact::Campaign(CampaignFact::CoinsGathered { .. } | CampaignFact::ChapterClosed { .. })
            | Fact::Story(StoryFact::StoryBegan { .. })
            | Fact::Social(SocialFact::ParleyOpened { .. })
            | Fact::Contract(ContractFact::ContractTaken { .. } | ContractFact::ContractDone { .. })
            | Fact::Figure(FigureFact::LevelReached { .. })
    )
}

impl PaceTally {
    /// The events of one action. A day is settled by the next dawn that is not passed over.
    pub fn note(&mut self, events: &[Event]) {
        let mut happened_since_dawn = false;
        for (day, fact) in events.iter().filter_map(|event| Some((event.day, event.fact.as_ref()?))) {
            match fact {
                Fact::Realm(RealmFact::DayBegan { .. }) => {
                    self.turn_the_day(std::mem::take(&mut happened_since_dawn));
                    self.has_dawned = true;
                }
                Fact::Travel(TravelFact::DayPassedOver) => self.has_dawned = false,
                Fact::Figure(FigureFact::LevelReached { .. }) => self.levels += 1,
                Fact::Campaign(CampaignFact::ChapterClosed { .. }) => self.chapter_days.push(vec![day.0]),
                _ => {}
            }
            happened_since_dawn |= self.has_dawned && is_an_event(fact);
            self.is_eventful |= !self.has_dawned && is_an_event(fact);
        }
        self.turn_the_day(happened_since_dawn);
    }

    fn turn_the_day(&mut self, has_begun_well: bool) {
        if std::mem::take(&mut self.has_dawned) {
            self.end_the_day();
        }
        self.is_eventful |= has_begun_well;
    }

    /// Call it for the last day of a game.
    pub fn end_the_day(&mut self) {
        self.days += 1;
        self.quiet_days += u64::from(!std::mem::take(&mut self.is_eventful));
    }

    pub fn add(&mut self, other: Self) {
        self.days += other.days;
        self.quiet_days += other.quiet_days;
        self.levels += other.levels;
        self.chapter_days.resize(self.chapter_days.len().max(other.chapter_days.len()), Vec::new());
        for (own, more) in self.chapter_days.iter_mut().zip(other.chapter_days) {
            own.extend(more);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        content::{Content, Gold},
        rules::game::{Game, Setup},
    };

    #[test]
    fn days_that_pass_in_one_choice_count_as_one() {
        let any = Game::new(Content::built_in(), Setup::new(1)).unwrap().journal()[0].clone();
        let [dawn, passed, find] = [
            Fact::Realm(RealmFact::DayBegan { weather: "warm".parse().unwrap() }),
            Fact::Travel(TravelFact::DayPassedOver),
            Fact::Campaign(CampaignFact::CoinsGathered { gold: Gold(1), loose: true }),
        ]
        .map(|fact| Event { fact: Some(fact), ..any.clone() });
        let mut tally = PaceTally::default();
        tally.note(&[find.clone(), dawn.clone()]);
        tally.note(&[dawn.clone(), passed.clone(), dawn.clone(), passed, dawn, find]);
        tally.end_the_day();

        assert_eq!((tally.days, tally.quiet_days), (3, 1));
    }
}
