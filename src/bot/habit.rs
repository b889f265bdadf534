//! Ways of fighting a battle, to measure the careful one against single tricks.

use crate::rules::{
    analysis::{BattleForecast, FightResult, Unfinished},
    game::{Action, Game},
    model::{
        battle::{ArenaIx, Auto, Command, Order, Side, Tactics},
        common::Refusal,
        step::Prompt,
    },
    view::{BattleView, FigureView},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Habit {
    /// The advice: the ground, Defend, abilities and spells
    #[default]
    Careful,
    /// The default orders
    Plain,
    /// Attack the nearest foe
    Nearest,
    /// Always defend
    Defend,
    /// Step away from any foe who is close, and otherwise follow the default orders
    StepAway,
}

impl Habit {
    /// Plays the fight on `stage` to its end.
    pub fn fight(self, forecast: BattleForecast, stage: &mut Game, seed: u64) -> Result<FightResult, Unfinished> {
        match self {
            Self::Careful => return forecast.by(Tactics::Careful).fight(stage, seed),
            Self::Plain => return forecast.fight(stage, seed),
            _ => {}
        }
        forecast.begin(stage, seed, Auto::Off).map_err(Refusal::from)?;
        while stage.fight_result().is_none() {
            let view = stage.view();
            if let Some(Prompt::Offer(offer)) = view.prompt() {
                stage.apply(Action::Answer(offer.advised()))?;
                continue;
            }
            for hero in &view.heroes {
                if let Some(order) = self.order(stage, view.battle.as_ref().ok_or(Unfinished::Stopped)?, hero) {
                    stage.apply(Action::Command(Command::Order(hero.uid, order)))?;
                }
            }
            stage.apply(Action::PlayRound)?;
        }
        stage.fight_result().ok_or(Unfinished::Stopped)
    }

    fn order(self, stage: &Game, battle: &BattleView, hero: &FigureView) -> Option<Order> {
        let mut allowed =
            stage.orders_for(hero.uid).into_iter().filter(|(_, check)| check.is_ok()).map(|(order, _)| order);
        let foes = || {
            battle
                .figures
                .iter()
                .filter(|foe| foe.is_on(Side::Foes) && foe.is_fighting())
                .filter_map(|foe| foe.fighter.as_ref())
        };
        let nearest = |at: ArenaIx| {
            foes().map(|foe| battle.arenas[foe.arena.index()].cell.distance_to(battle.arenas[at.index()].cell)).min()
        };
        let away = |at: ArenaIx| {
            Some(battle.arenas[hero.fighter.as_ref()?.arena.index()].cell.distance_to(battle.arenas[at.index()].cell))
        };
        let moves = |order: &Order| if let Order::Move(to) = order { nearest(*to) } else { None };
        match self {
            Self::Careful | Self::Plain => None,
            Self::Defend => allowed.find(|order| *order == Order::Defend),
            Self::StepAway if nearest(hero.fighter.as_ref()?.arena) != Some(0) => None,
            Self::StepAway => allowed.filter(|order| moves(order).is_some()).max_by_key(moves),
            Self::Nearest => allowed.min_by_key(|order| match order {
                Order::Attack(foe, 0) | Order::Shoot(foe, 0) => {
                    (0, battle.figure(*foe).and_then(|foe| away(foe.fighter.as_ref()?.arena)))
                }
                Order::Move(_) => (1, moves(order)),
                Order::Stand => (2, None),
                _ => (3, None),
            }),
        }
    }
}
