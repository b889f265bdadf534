//! A battle fought many times on a scratch game with its own dice.

use std::sync::Arc;

use bevy::prelude::World;
use hexx::Hex;

use crate::{
    content::{Content, Formula, GroupId, HeroId, Terrain, Training},
    rules::{
        battle::battle_mut,
        engine::{Alter, EventLog, Lookup, drive, run_now},
        figure::{fighter, heroes, maybe_battle, number_namesakes, side_of},
        game::{Action, Game, Snapshot, set_the_stage},
        model::{
            battle::{Auto, BeginBattle, Cause, FighterState, Outcome, Round, Side, Tactics},
            common::{Event, Refusal, Runaway, Stream, Wounds},
            figure::Template,
            magic::{Caster, Manner},
        },
        narration::narrate,
        party::{Founder, gather_party},
        view::Prospect,
    },
};

#[derive(Debug, Clone)]
pub struct BattleForecast {
    content: Arc<Content>,
    party: Snapshot,
    muster: BeginBattle,
    /// Whether each fight is on a terrain of its own.
    varied: bool,
}

/// How one fight went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FightResult {
    pub outcome: Outcome,
    pub rounds: Round,
    /// Boxes that the party's side had marked, and figures that it had out, at the end.
    pub wounds: u32,
    pub out: u32,
}

/// Why a fight has no result.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Unfinished {
    #[error("A fight did not finish. {0}")]
    Refused(#[from] Refusal),
    #[error("A fight did not finish.")]
    Stopped,
}

impl BattleForecast {
    /// Between fresh sides, over all terrains.
    pub fn fresh(content: Arc<Content>, party: &[Template], muster: BeginBattle) -> Self {
        Self::fresh_on(&mut Game::stage(content, 0), party, muster)
    }

    /// The same, using a stage that has already been made.
    pub fn fresh_on(stage: &mut Game, party: &[Template], muster: BeginBattle) -> Self {
        Self::fitted_on(stage, party, muster, true, |_| {})
    }

    /// `fit_out` may change the heroes once they are gathered.
    pub(super) fn fitted_on(
        stage: &mut Game,
        party: &[Template],
        muster: BeginBattle,
        varied: bool,
        fit_out: impl FnOnce(&mut World),
    ) -> Self {
        let (content, world) = (stage.content().clone(), &mut stage.world);

        Snapshot::of_party(world).emptied().restore(world);
        let hero = |template: &Template| if let Template::Hero(id) = template { Some(*id) } else { None };
        gather_heroes(world, party.iter().filter_map(hero));
        fit_out(world);
        let allies = party.iter().filter(|template| hero(template).is_none()).copied().collect();
        Self { content, party: Snapshot::of_party(world), muster: BeginBattle { allies, ..muster }, varied }
    }

    /// The party's casters know only `spells`, as well as they know their best. `stage` is the one that made it.
    pub fn knowing(self, stage: &mut Game, spells: &[Formula]) -> Self {
        let (content, world) = (&self.content, &mut stage.world);
        for hero in heroes(world).to_vec() {
            let caster = world.component_mut::<Caster>(hero).into_inner();
            let training = &mut caster.training;
            let best = training.styles.values().max().copied().zip(training.runes.values().max().copied());
            if let Some((skill, level)) = best {
                let Training { styles, runes, .. } = Training::even(content, skill, level);
                training.styles = styles;
                training.runes = runes;
                training.spells = spells.to_vec();
                caster.manner = Manner::Innate;
            }
        }
        Self { party: Snapshot::of_party(world), ..self }
    }

    /// With the party as it stands in `world`.
    pub(in crate::rules) fn of(world: &World, muster: BeginBattle) -> Self {
        let (content, muster) = (world.tables().0, BeginBattle { cause: Cause::Rehearsal, ..muster });
        Self { content, party: Snapshot::of_party(world), muster, varied: false }
    }

    /// The party's own members fight by these tactics when they have no orders.
    pub fn by(self, tactics: Tactics) -> Self {
        Self { muster: BeginBattle { tactics, ..self.muster }, ..self }
    }

    /// A scratch game to fight on. One serves for any number of fights.
    pub fn stage(&self) -> Game {
        Game::stage(self.content.clone(), 0)
    }

    /// Begins a fight on `stage`, and runs it as far as `auto` says.
    pub fn begin(&self, stage: &mut Game, seed: u64, auto: Auto) -> Result<Vec<Event>, Runaway> {
        stage.checkpoint = None;
        set_the_stage(&mut stage.world, &self.party, seed);
        // Nobody reads a fight that plays itself to the end.
        stage.world.resource_mut::<EventLog>().narrator = if auto == Auto::ToTheEnd { None } else { Some(narrate) };
        let mut muster = BeginBattle { auto, ..self.muster.clone() };
        if self.varied {
            let terrains = if muster.guarded {
                &[Terrain::Mountain, Terrain::Cavern][..]
            } else {
                <Terrain as strum::VariantArray>::VARIANTS
            };
            muster.terrain = *stage.world.dice().pick(Stream::Realm, terrains).unwrap_or(&muster.terrain);
        }
        stage.world.then(muster);
        stage.chronicle.actions.clear();
        stage.chronicle.journal.clear();
        drive(&mut stage.world)
    }

    /// Begins a fight on `stage` for a person to play, with a journal.
    pub(super) fn open(&self, stage: &mut Game, seed: u64) -> Result<(), Runaway> {
        let events = self.begin(stage, seed, Auto::Off)?;
        stage.chronicle.record(&events);
        Ok(())
    }

    /// The plain attack of the party's side on the first foe, before anyone has an order.
    pub fn opening_attack(&self) -> Result<Option<Prospect>, Runaway> {
        let mut stage = self.stage();
        self.begin(&mut stage, 0, Auto::Off)?;
        battle_mut(&mut stage.world).plans.clear();
        Ok(stage.opening_attack())
    }

    /// Fights once, with no order given.
    pub fn fight(&self, stage: &mut Game, seed: u64) -> Result<FightResult, Unfinished> {
        self.begin(stage, seed, Auto::ToTheEnd).map_err(Refusal::from)?;
        stage.fight_result().ok_or(Unfinished::Stopped)
    }
}

impl Game {
    /// Of the battle that is on offer.
    pub(crate) fn forecast(&self) -> Option<BattleForecast> {
        self.looming_battle().map(|muster| BattleForecast::of(&self.world, muster))
    }

    pub(crate) fn forecast_of(&self, action: &Action) -> Option<BattleForecast> {
        self.battle_of(action).map(|muster| BattleForecast::of(&self.world, muster))
    }

    pub(crate) fn feud_forecast(&self, friend: GroupId) -> Option<BattleForecast> {
        self.feud_battle(friend).map(|muster| BattleForecast::of(&self.world, muster))
    }

    /// The result of the fight on this stage, once it is over.
    pub(crate) fn fight_result(&self) -> Option<FightResult> {
        let (world, battle) = (&self.world, maybe_battle(&self.world)?);
        let wounds = side_of(world, Side::Party).map(|who| world.component::<Wounds>(who).count()).sum();
        let out = side_of(world, Side::Party)
            .filter(|who| matches!(fighter(world, *who).state, FighterState::Out(_)))
            .count() as u32;
        Some(FightResult { outcome: battle.outcome?, rounds: battle.round, wounds, out })
    }
}

/// As their templates have them.
pub fn gather_heroes(world: &mut World, kinds: impl IntoIterator<Item = HeroId>) {
    let heroes = run_now(world, gather_party, (kinds.into_iter().map(Founder::from).collect(), Hex::ZERO));
    run_now(world, number_namesakes, heroes);
}
