//! A script's moves, and the actions that they come to.

use hexx::Hex;
use serde::{Deserialize, Serialize};

use crate::{
    bot::Highlight,
    content::{AbilityId, Formula, GroupId, ItemId, Lore, PlaceId},
    rules::{
        analysis::is_default,
        game::{Action, Game},
        model::{
            battle::{ArenaIx, Command, Order, Side},
            common::{Refusal, Uid},
            figure::{Target, Thing},
            magic::{Casting, Declare, RoadCast, Study},
            party::Handle,
            social::{Approach, Basket, Deal, OpenParley, Ware},
            step::Prompt,
        },
        view::View,
    },
};

/// In a whole scenario, so that opening one is always quick.
const MOST_ACTIONS: usize = 3000;

/// A place on the party's side, from 0. Heroes come before allies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct HeroNo(pub u8);

/// A place among the foes, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FoeNo(pub u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aimed {
    Hero(HeroNo),
    Foe(FoeNo),
    Arena(ArenaIx),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum ScriptMove {
    Attack(HeroNo, FoeNo),
    /// Through so many further minions.
    Plough(HeroNo, FoeNo, u8),
    Shoot(HeroNo, FoeNo),
    Defend(HeroNo),
    Protect(HeroNo, HeroNo),
    Impede(HeroNo, FoeNo),
    Move(HeroNo, ArenaIx),
    Stand(HeroNo),
    Flee(HeroNo),
    Push(HeroNo, FoeNo, ArenaIx),
    Throw(HeroNo, FoeNo, ArenaIx),
    Use(HeroNo, AbilityId, Aimed),
    Deploy(HeroNo, ArenaIx),
    Cast {
        by: HeroNo,
        spell: Formula,
        at: Aimed,
        #[serde(default, skip_serializing_if = "is_default")]
        growths: Vec<u8>,
        #[serde(default, skip_serializing_if = "is_default")]
        spellcraft: u8,
        #[serde(default, skip_serializing_if = "is_default")]
        reckless: bool,
    },
    PlayRound,
    /// Takes one bid of an offer, from 0. Any other move lets the roll stand first.
    Spend(usize),
    LetItStand,
    /// On default orders, until the battle is over.
    FightOn,
    /// To the hex so far from the party's.
    Walk(i8, i8),
    WalkToward(PlaceId),
    /// With the best speaker and approach.
    Parley(GroupId),
    /// With whether to flatter first.
    ParleyBy(GroupId, HeroNo, Approach, bool),
    Buy(GroupId, Vec<ItemId>),
    Sell(GroupId, Vec<ItemId>),
    Equip(HeroNo, ItemId),
    Study(HeroNo, Lore),
    Declare(HeroNo, Lore),
    Do(Action),
    /// The careful bot makes one choice. A player may make any other of its kind.
    AsAdvised,
    /// The careful bot plays until one is at hand.
    PlayUntil(Highlight),
}

/// Why a move cannot be made.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Misstep {
    #[error("{0}")]
    Refused(#[from] Refusal),
    #[error("There is no such figure.")]
    Nobody,
    #[error("Nothing is on offer.")]
    NoOffer,
    #[error("The party knows no way there.")]
    NoWay,
    #[error("The game, or its one fight, is over by then.")]
    Over,
    #[error("A scenario takes at most {MOST_ACTIONS} actions.")]
    TooLong,
}

impl HeroNo {
    pub fn uid(self, view: &View) -> Option<Uid> {
        match &view.battle {
            Some(_) => nth_of(view, Side::Party, self.0),
            None => view.members().nth(self.0.into()).map(|who| who.uid),
        }
    }
}

fn nth_of(view: &View, side: Side, nth: u8) -> Option<Uid> {
    view.battle.as_ref()?.figures.iter().filter(|who| who.is_on(side)).nth(nth.into()).map(|who| who.uid)
}

/// A staged fight has nothing beyond its end.
pub fn is_played_out(game: &Game) -> bool {
    game.is_over() || (game.fight_result().is_some() && game.prompt().is_none())
}

fn act(game: &mut Game, action: Option<Action>) -> Result<(), Misstep> {
    if game.chronicle().actions.len() >= MOST_ACTIONS {
        return Err(Misstep::TooLong);
    }
    game.apply(action.filter(|_| !is_played_out(game)).ok_or(Misstep::Over)?)?;
    Ok(())
}

fn advised(game: &Game) -> Option<Action> {
    if is_played_out(game) { None } else { game.suggested_action() }
}

fn is_on_offer(game: &Game) -> bool {
    matches!(game.prompt(), Some(Prompt::Offer(_)))
}

impl ScriptMove {
    pub(super) fn make(&self, game: &mut Game) -> Result<(), Misstep> {
        while is_on_offer(game) && !matches!(self, Self::Spend(_) | Self::LetItStand | Self::AsAdvised) {
            act(game, Some(Action::Answer(None)))?;
        }
        match self {
            Self::FightOn => {
                while game.is_in_battle() && !is_played_out(game) {
                    let next = if is_on_offer(game) { Action::Answer(None) } else { Action::PlayRound };
                    act(game, Some(next))?;
                }
                Ok(())
            }
            Self::PlayUntil(highlight) => loop {
                match advised(game) {
                    Some(next) if highlight.is_at(game, &next) => break Ok(()),
                    next => act(game, next)?,
                }
            },
            Self::Spend(_) | Self::LetItStand if !is_on_offer(game) => Err(Misstep::NoOffer),
            _ if is_played_out(game) => Err(Misstep::Over),
            _ => {
                let action = self.action(game, &game.view())?;
                act(game, Some(action))
            }
        }
    }

    fn action(&self, game: &Game, view: &View) -> Result<Action, Misstep> {
        let hero = |who: &HeroNo| who.uid(view).ok_or(Misstep::Nobody);
        let foe = |who: &FoeNo| nth_of(view, Side::Foes, who.0).ok_or(Misstep::Nobody);
        let target = |aimed: &Aimed| match aimed {
            Aimed::Hero(who) => hero(who).map(Target::Figure),
            Aimed::Foe(who) => foe(who).map(Target::Figure),
            Aimed::Arena(at) => Ok(Target::Arena(*at)),
        };
        let order = |who, order| hero(who).map(|who| Action::Command(Command::Order(who, order)));
        let wares = |ids: &[ItemId]| ids.iter().map(|id| Ware::Item(Thing::from(*id))).collect();
        Ok(match self {
            Self::Attack(who, at) => order(who, Order::Attack(foe(at)?, 0))?,
            Self::Plough(who, at, more) => order(who, Order::Attack(foe(at)?, *more))?,
            Self::Shoot(who, at) => order(who, Order::Shoot(foe(at)?, 0))?,
            Self::Defend(who) => order(who, Order::Defend)?,
            Self::Protect(who, ward) => order(who, Order::Protect(hero(ward)?))?,
            Self::Impede(who, at) => order(who, Order::Impede(foe(at)?))?,
            Self::Move(who, to) => order(who, Order::Move(*to))?,
            Self::Stand(who) => order(who, Order::Stand)?,
            Self::Flee(who) => order(who, Order::Flee)?,
            Self::Push(who, at, to) => order(who, Order::Push(foe(at)?, *to))?,
            Self::Throw(who, at, to) => order(who, Order::Throw(foe(at)?, *to))?,
            Self::Use(who, ability, at) => order(who, Order::Use(*ability, target(at)?))?,
            Self::Deploy(who, at) => Action::Command(Command::Deploy(hero(who)?, *at)),
            Self::Cast { by, spell, at, growths, spellcraft, reckless } => {
                let Target::Figure(target) = target(at)? else { return Err(Misstep::Nobody) };
                let (growths, spellcraft, reckless) = (growths.clone(), *spellcraft, *reckless);
                let casting = Casting { spell: *spell, growths, spellcraft, target, reckless };
                match view.battle {
                    Some(_) => order(by, Order::Cast(casting))?,
                    None => Action::Cast(RoadCast(hero(by)?, casting)),
                }
            }
            Self::PlayRound => Action::PlayRound,
            Self::Spend(bid) => Action::Answer(Some(*bid)),
            Self::LetItStand => Action::Answer(None),
            Self::Walk(x, y) => Action::Step(view.party.hex + Hex::new((*x).into(), (*y).into())),
            Self::WalkToward(id) => {
                let place = view.places.iter().find(|place| place.id == *id).ok_or(Misstep::NoWay)?;
                Action::Step(game.first_step(|hex| hex == place.hex)?.ok_or(Misstep::NoWay)?)
            }
            Self::Parley(group) => Action::Parley(game.best_opening(*group).ok_or(Misstep::Nobody)?),
            &Self::ParleyBy(group, face, approach, ingratiate) => {
                Action::Parley(OpenParley { group, face: hero(&face)?, ingratiate, approach, hiring: false })
            }
            Self::Buy(group, ids) => Action::Deal(Deal(*group, Basket { buy: wares(ids), ..Basket::default() })),
            Self::Sell(group, ids) => Action::Deal(Deal(*group, Basket { sell: wares(ids), ..Basket::default() })),
            Self::Equip(who, id) => Action::Handle(Handle::Equip(hero(who)?, (*id).into())),
            Self::Study(who, lore) => Action::Study(Study(hero(who)?, *lore)),
            Self::Declare(who, lore) => Action::Declare(Declare(hero(who)?, *lore)),
            Self::Do(action) => action.clone(),
            Self::AsAdvised | Self::FightOn | Self::PlayUntil(_) => advised(game).ok_or(Misstep::Over)?,
        })
    }
}
