//! A scene in which a test gives both sides' orders and names every die.

use std::{fmt::Debug, str::FromStr};

use bevy::prelude::World;

use crate::{
    content::{ArenaKind, Awesome, Content, Feature, Kind, Terrain},
    rules::{
        analysis::BattleForecast,
        battle::{
            blow::{armor_class, stance_of},
            interpreter::battle_mut,
            legality::{Tense, check_order},
            tactics::plan_side,
        },
        engine::{Alter, Lookup},
        figure::{TraitCache, awesome_of, battle, fighter, kind_of, plans_of},
        game::{Action, Game},
        model::{
            battle::{
                Aftermath, ArenaIx, Auto, BattleFact, BeginBattle, FieldLayout, Fighter, FighterState, Order, Outcome,
                Plan, Round, Side, Tactics,
            },
            common::{Event, Refusal, Uid, WoundBox, Wounds},
            fact::Fact,
            figure::{Affliction, AwesomePoints, Conditions, FigureFact, Target, Template, Until},
            magic::Casting,
            step::Prompt,
        },
        view::BlowView,
    },
};

/// Loaded after a test's own faces. No die has it, so a roll that the test did not expect fails.
const NO_MORE_DICE: u8 = u8::MAX;
const INITIATIVE: u8 = 3;

pub const NEAR: ArenaIx = ArenaIx(0);
pub const MIDDLE: ArenaIx = ArenaIx(1);
pub const FAR: ArenaIx = ArenaIx(2);

pub fn id<T: FromStr<Err: Debug>>(name: &str) -> T {
    name.parse().unwrap()
}

pub fn attack(target: Uid) -> Order {
    Order::Attack(target, 0)
}

pub fn shoot(target: Uid) -> Order {
    Order::Shoot(target, 0)
}

pub fn power(ability: &str, target: Uid) -> Order {
    Order::Use(id(ability), Target::Figure(target))
}

pub fn dust_devil(target: Uid) -> Order {
    Order::Cast(Casting::plain(id("dust-devil"), target))
}

/// Reads such as `"mage goblin:3"`.
pub fn templates(names: &str) -> Vec<Template> {
    let some = |text: &str| {
        let (name, count) = text.split_once(':').unwrap_or((text, "1"));
        let hero = Content::built_in().heroes.find(name).map(Template::Hero);
        vec![hero.unwrap_or(Template::Creature(id(name))); id(count)]
    };
    names.split_whitespace().flat_map(some).collect()
}

/// Everyone starts in the first of three neutral arenas, with the same initiative and no Awesome points.
pub struct Skirmish {
    party: Vec<Template>,
    muster: BeginBattle,
    layout: FieldLayout,
}

impl Skirmish {
    pub fn new(party: &str, foes: &str) -> Self {
        let layout = FieldLayout::row(&[(ArenaKind::Neutral, &[][..]); 3], 0);
        Self { party: templates(party), muster: BeginBattle::new(templates(foes), Terrain::Valley), layout }
    }

    pub fn foes_in(mut self, at: ArenaIx) -> Self {
        self.layout.foes_at = at;
        self
    }

    pub fn ground(mut self, at: ArenaIx, kind: ArenaKind) -> Self {
        self.layout.arenas[at.index()].kind = kind;
        self
    }

    pub fn feature(mut self, at: ArenaIx, feature: Feature) -> Self {
        self.layout.arenas[at.index()].features.push(feature);
        self
    }

    pub fn mustered(mut self, change: impl FnOnce(&mut BeginBattle)) -> Self {
        change(&mut self.muster);
        self
    }

    /// Leaves initiative, Awesome points and intents as the rules made them.
    pub fn dealt(self) -> Fight {
        let muster = BeginBattle { layout: Some(self.layout), ..self.muster };
        let forecast = BattleForecast::fresh(Content::built_in(), &self.party, muster);
        let mut game = forecast.stage();
        let events = forecast.begin(&mut game, 1, Auto::Off).unwrap();
        Fight { game, events }
    }

    /// Also gives the first figures: heroes, then allies, then foes.
    pub fn begin<const N: usize>(self) -> (Fight, [Uid; N]) {
        let mut fight = self.dealt();
        let figures = battle(&fight).figures.clone();
        for &who in &figures {
            fight.component_mut::<Fighter>(who).initiative = INITIATIVE;
            fight.give_awesome(who, 0);
        }
        let battle = battle_mut(&mut fight);
        battle.foes_awesome = Awesome(0);
        battle.reserved = Awesome(0);
        battle.terrain = Terrain::Valley;
        battle.plans.clear();
        (fight, std::array::from_fn(|at| figures[at]))
    }
}

pub struct Fight {
    pub game: Game,
    /// Of the latest action.
    pub events: Vec<Event>,
}

impl Lookup for Fight {
    fn world(&self) -> &World {
        self
    }
}

impl std::ops::Deref for Fight {
    type Target = World;
    fn deref(&self) -> &World {
        &self.game.world
    }
}

impl std::ops::DerefMut for Fight {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.game.world
    }
}

impl Fight {
    /// Plays a round in which only these orders are given, and exactly these dice are rolled.
    /// Minions with the same order act as a mob.
    #[track_caller]
    pub fn round(&mut self, orders: &[(Uid, Order)], dice: &[u8]) {
        self.plan(orders);
        self.act(Action::PlayRound, dice);
    }

    #[track_caller]
    pub fn plan(&mut self, orders: &[(Uid, Order)]) {
        let mobs = orders.chunk_by(|one, next| one.1 == next.1 && kind_of(self, next.0) == Kind::Minion);
        let plan =
            |mob: &[(Uid, Order)]| Plan::new(&mob.iter().map(|each| each.0).collect::<Vec<_>>(), mob[0].1.clone());
        battle_mut(self).plans = mobs.map(plan).collect();
        for plan in &battle(self).plans {
            assert_eq!(check_order(self, &plan.actors, &plan.order, Tense::Ahead), Ok(()), "{plan:?}");
        }
    }

    #[track_caller]
    pub fn act(&mut self, action: Action, dice: &[u8]) {
        self.with_dice(dice, |game| game.apply(action).unwrap());
    }

    #[track_caller]
    pub fn aftermath(&mut self, dice: &[u8]) {
        self.then(Aftermath);
        self.with_dice(dice, |game| game.run().unwrap());
    }

    #[track_caller]
    fn with_dice(&mut self, dice: &[u8], run: impl FnOnce(&mut Game) -> Vec<Event>) {
        self.dice().loaded = dice.iter().copied().chain([NO_MORE_DICE]).collect();
        self.events = run(&mut self.game);
        let unrolled = std::mem::take(&mut self.dice().loaded);
        assert_eq!(
            unrolled,
            [NO_MORE_DICE],
            "dice were left: {:#?}",
            self.events.iter().map(Event::text).collect::<Vec<_>>()
        );
    }

    /// What careful tactics would have `who` do now.
    pub fn intent(&mut self, who: Uid) -> Order {
        battle_mut(self).plans.clear();
        self.plan_side(Side::Foes);
        self.plan_side(Side::Party);
        plans_of(self, who).next().unwrap().order.clone()
    }

    pub fn plan_side(&mut self, side: Side) {
        let mut cache = TraitCache::of(self);
        plan_side(&mut cache, side, Tactics::Careful);
        battle_mut(self).plans = cache.plans.into_owned();
    }

    pub fn allows(&self, who: Uid, order: Order) -> Result<(), Refusal> {
        check_order(self, &[who], &order, Tense::Ahead)
    }

    pub fn preview(&self, who: Uid, order: Order) -> BlowView {
        self.game.prospect(who, order).unwrap().blows.remove(0)
    }

    pub fn give_awesome(&mut self, who: Uid, points: i32) {
        self.by_uid(who).get_mut::<AwesomePoints>().into_iter().for_each(|mut spirit| spirit.points = Awesome(points));
    }

    pub fn awesome(&self, who: Uid) -> i32 {
        awesome_of(self, who).0
    }

    pub fn wound(&mut self, who: Uid, boxes: &[u8]) {
        boxes.iter().for_each(|at| self.component_mut::<Wounds>(who).mark(WoundBox(*at)));
    }

    pub fn put(&mut self, who: Uid, at: ArenaIx) {
        self.component_mut::<Fighter>(who).arena = at;
    }

    pub fn afflict(&mut self, who: Uid, condition: &str) {
        let affliction =
            Affliction { condition: id(condition), source: who, since: Round(0), until: Until::BattleEnds };
        self.component_mut::<Conditions>(who).0.push(affliction);
    }

    pub fn marked(&self, who: Uid) -> Vec<u8> {
        self.component::<Wounds>(who).marked().map(|at| at.0).collect()
    }

    pub fn at(&self, who: Uid) -> ArenaIx {
        fighter(self, who).arena
    }

    pub fn state(&self, who: Uid) -> FighterState {
        fighter(self, who).state
    }

    pub fn is_out(&self, who: Uid) -> bool {
        matches!(self.state(who), FighterState::Out(_))
    }

    pub fn is(&self, who: Uid, condition: &str) -> bool {
        self.component::<Conditions>(who).0.iter().any(|each| each.condition == id(condition))
    }

    pub fn armor_class(&self, who: Uid) -> i32 {
        armor_class(self, who, stance_of(self, who)).total()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        battle(self).outcome
    }

    /// The cost of each bid on offer.
    pub fn bids(&self) -> Vec<i32> {
        let Some(Prompt::Offer(offer)) = self.prompt() else { return Vec::new() };
        offer.bids.iter().map(|bid| bid.cost.0).collect()
    }

    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.events.iter().filter_map(|event| event.fact.as_ref())
    }

    /// Who struck, in order.
    pub fn strikers(&self) -> Vec<Uid> {
        self.facts()
            .filter_map(|fact| if let Fact::Battle(BattleFact::Struck { by, .. }) = fact { Some(*by) } else { None })
            .collect()
    }

    /// The sides of each damage die that was rolled.
    pub fn damage_dice(&self) -> Vec<u8> {
        let wounds =
            self.events.iter().filter(|event| matches!(event.fact, Some(Fact::Figure(FigureFact::Wounded { .. }))));
        wounds.filter_map(|event| Some(event.roll.as_ref()?.dice[0].sides)).collect()
    }
}
