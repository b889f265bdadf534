//! The careful bot weighs a story's choices by what each would bring, and decides how deep to delve.

use super::{chance, days_of_food, shortfall};
use crate::{
    bot::reason::{Because, Decision, Reason},
    content::{
        Chance, ChapterWay, Days, Effect, Fate, Grade, Measure, Role, RoomKind, StoryChoice, StoryCost, StoryOutcome,
    },
    rules::{
        game::{Action, Game},
        model::{
            campaign::{Mode, Stop},
            common::Uid,
            story::{DelveAction, Doing, Telling},
        },
        story::ChoiceTerms,
        view::{ChamberView, DelveView, FigureView, View},
    },
};

/// With more of its boxes marked than this, in percent, it goes no deeper.
const TOO_WORN: u32 = 20;
/// It steals only from a guardian with more of the party's might than this, in percent.
const WORTH_ROBBING: i32 = 250;

/// What things are worth to the party as it now stands, in tenths of a gold piece.
struct Prices<'a> {
    game: &'a Game,
    view: &'a View,
}

impl Prices<'_> {
    fn if_short(&self, measure: Measure, short: i32, otherwise: i32) -> i32 {
        if shortfall(self.view, measure) > 0 { short } else { otherwise }
    }

    fn gold(&self) -> i32 {
        self.if_short(Measure::Gold, 10, 6)
    }

    fn ration(&self) -> i32 {
        if days_of_food(self.view) < 4 { 12 } else { 4 }
    }

    fn league(&self) -> i32 {
        if self.view.days_left().is_some() && self.view.mode == Mode::Quest { 22 } else { 8 }
    }

    fn of_all(&self, effects: &[Effect], who: &FigureView) -> i32 {
        effects.iter().map(|effect| self.of(effect, who)).sum()
    }

    fn of(&self, effect: &Effect, who: &FigureView) -> i32 {
        let (content, marked) = (self.game.content(), who.wounds.count() as i32);
        let times = |count: &u8, each: i32| i32::from(*count) * each;
        let is_home = self
            .view
            .place_at(self.view.party.hex)
            .is_some_and(|own| matches!(content.places[own.id].role, Role::Dwelling { .. }));
        match effect {
            Effect::Gold(gold) => i32::from(*gold) * self.gold(),
            Effect::Fame(fame) => i32::from(*fame) * self.if_short(Measure::Fame, 30, 10),
            Effect::Notoriety(more) => i32::from(*more) * self.if_short(Measure::Notoriety, 20, -10),
            Effect::Food(food) => times(food, self.ration()),
            Effect::Spoil(food) => times(food, -self.ration()),
            Effect::Hasten(leagues) => times(leagues, self.league()),
            Effect::Delay(leagues) | Effect::Scatter(leagues) => times(leagues, -self.league()),
            Effect::Wound(named) => -(15 + times(named, 15) + 10 * marked) / if is_home { 3 } else { 1 },
            Effect::Points(..) => -50,
            Effect::Heal(boxes) => 25 * marked.min((*boxes).into()),
            Effect::Sleepless => {
                -20 - 8 * self.view.heroes.iter().map(|hero| hero.wounds.count().min(2) as i32).sum::<i32>()
            }
            Effect::Curse => -150,
            Effect::Tire(sp) => times(sp, -3),
            Effect::Inspire(points) => times(points, 30),
            Effect::Experience(amount) => times(amount, 10),
            Effect::Earn(id) => 40 * content.histories[*id].worth(),
            Effect::Shed(id) => -40 * content.histories[*id].worth(),
            Effect::Inflict(id, _) => 45 * i32::from(content.conditions[*id].worth.signum()),
            Effect::Gift(id) => 5 * content.items[*id].price.0 + 30 * content.items[*id].fame.0,
            Effect::Treasure => 150,
            Effect::Regard(_, steps) => 30 * i32::from(*steps),
            Effect::Weakness => 70,
            Effect::Dowse(_) => 90,
            Effect::Fight(meeting) => -20 - 2 * self.game.peril_of_meeting(*meeting),
            Effect::OneOf(outcomes) => {
                outcomes.iter().map(|(_, own)| self.of_all(own, who)).sum::<i32>() / outcomes.len() as i32
            }
            Effect::Unless(_, _, inner) => self.of_all(inner, who) / 2,
            _ => 25,
        }
    }

    fn of_outcome(&self, doing: Doing, outcome: &StoryOutcome) -> i32 {
        let (heroes, cast) = (&self.view.heroes, doing.telling.cast);
        let on = |who: Option<Uid>, effects: &[Effect]| {
            heroes.iter().filter(|hero| Some(hero.uid) == who).map(|hero| self.of_all(effects, hero)).sum::<i32>()
        };
        let fate = match outcome.fate {
            None => 0,
            Some(_) if heroes.len() == 1 => -10_000,
            Some(Fate::Dies) => -600,
            Some(Fate::HoldsTheRear) => -300,
        };
        on(Some(cast.hero), &outcome.effects)
            + on(Some(cast.hero), &outcome.hero)
            + on(cast.other, &outcome.other)
            + on(Some(doing.doer), &outcome.doer)
            + heroes.iter().map(|hero| self.of_all(&outcome.everyone, hero)).sum::<i32>()
            + 30 * i32::from(outcome.natives + outcome.rivals)
            + 15 * i32::from(!outcome.tags.is_empty())
            + fate
    }

    fn of_choice(&self, terms: &ChoiceTerms, choice: &StoryChoice) -> i32 {
        let cost = |cost: &StoryCost| match *cost {
            StoryCost::Gold(gold) => i32::from(gold) * self.gold(),
            StoryCost::Rations(food) => i32::from(food) * self.ration(),
            StoryCost::Leagues(lost) => i32::from(lost) * self.league(),
            StoryCost::Treasure => terms.doing.telling.cast.treasure.map_or(0, |id| {
                let item = &self.game.content().items[id];
                6 * item.price.0 + if item.treasure == Some(Grade::Great) { 600 } else { 0 }
            }),
        };
        let odds = terms.test.as_ref().map_or(Chance::ALWAYS, |test| test.chance());
        let [won, lost] = [true, false].map(|passed| self.of_outcome(terms.doing, choice.outcome(passed)));
        lost + odds.weigh(won - lost) - choice.costs.iter().map(cost).sum::<i32>() - 3 * terms.sp.0
    }
}

pub fn choose(game: &Game, view: &View, telling: Telling) -> Option<Decision> {
    let choices = telling.script.story(game.content()).choices.iter().enumerate();
    let worth = |(nth, choice)| Some((Prices { game, view }.of_choice(&game.choice_terms(telling, nth)?, choice), nth));
    choices.filter_map(worth).max().map(|(_, nth)| Action::Choose(nth)).because(Reason::Story)
}

fn is_fresh(view: &View) -> bool {
    let marked: u32 = view.heroes.iter().map(|hero| hero.wounds.count()).sum();
    100 * marked <= TOO_WORN * view.heroes.iter().map(|hero| hero.wounds.boxes().count() as u32).sum::<u32>()
}

/// It goes into each place once, if it is in good shape and has no guardian's weakness to hand already.
pub fn enter(game: &Game, view: &View) -> Option<Decision> {
    let enter = Action::Delve(DelveAction::Enter);
    let has_time = view.days_left().is_none_or(|left| left > Days(4));
    let is_guarded = view.place_at(view.party.hex).and_then(|place| place.site).map(|site| site.guardian.is_some());
    let has_cause = is_guarded.is_none_or(|guarded| guarded && game.check(&Action::Scout).is_ok());
    (game.delve_here() == Some(false) && has_time && has_cause && is_fresh(view) && game.check(&enter).is_ok())
        .then_some(enter)
        .because(Reason::Delve)
}

pub fn go_on(game: &Game, view: &View, delve: &DelveView) -> Option<Decision> {
    let [spy, steal, leave] = [DelveAction::Spy, DelveAction::Steal, DelveAction::Leave].map(Action::Delve);
    if game.check(&spy).is_ok() {
        return spy.because(Reason::Scout);
    }
    if chance(game, &steal) >= Chance::of(1, 2) && game.peril().is_some_and(|peril| peril > WORTH_ROBBING) {
        return steal.because(Reason::Delve);
    }
    let kind = |chamber: &ChamberView| chamber.room.and_then(|id| Some(game.content().rooms[id].room.as_ref()?.kind));
    let appeal = |chamber: &ChamberView| match kind(chamber) {
        Some(RoomKind::Foes) => 0,
        Some(RoomKind::Hazard) => 1,
        Some(RoomKind::Cache) => 2,
        Some(RoomKind::Lore) | None => 3,
    };
    let is_for_the_trail =
        |stop: &Stop| stop.hex == view.party.hex && game.content().saga[stop.chapter].way == Some(ChapterWay::Delve);
    let must_go_on = view.stop.as_ref().is_some_and(is_for_the_trail);
    let next = delve
        .onward()
        .filter(|(_, own)| own.room.is_none() || is_fresh(view) || must_go_on)
        .max_by_key(|(_, own)| appeal(own));
    let onward = next.map(|(to, _)| Action::Delve(DelveAction::Go(to))).filter(|go| game.check(go).is_ok());
    onward.because(Reason::Delve).or_else(|| leave.because(Reason::TurnBack))
}
