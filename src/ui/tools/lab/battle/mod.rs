//! Battles: any sides on any ground, staged by pointing, and then played, saved or run thousands of times.

mod board;
mod captions;
mod inspector;
mod odds;
mod roster;
mod run;
mod saved;

use std::{path::PathBuf, sync::Arc};

use bevy_egui::egui::{ScrollArea, Ui};
use egui_phosphor::regular as icon;

use self::run::Run;
use crate::{
    bot::{Habit, Series},
    content::{Content, Role},
    rules::{
        analysis::{Contingent, Matchup, default_contingents},
        model::{
            battle::{ArenaIx, Side},
            figure::Template,
        },
    },
    scenario::{Scenario, ScenarioStage},
    ui::{
        input::Hotkey,
        state::{Flow, ScenarioRequest, UiContext},
        widgets::{BODY, Choice, Face, Hue, Writing, pick, seed_field},
    },
};

const FIGHTS: u32 = 10_000;
const ROW: f32 = 36.0;

pub struct BattleExperiment {
    matchup: Matchup,
    /// All of the scenario but its stage and seed.
    rest: Scenario,
    typed_seed: String,
    typed_dice: String,
    page: BattlePage,
    selected: Option<Selection>,
    /// The side that the list adds to.
    adding_to: Side,
    query: String,
    /// A file whose deletion is being asked about.
    doomed: Option<PathBuf>,
    run: Option<Run>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum BattlePage {
    Field,
    Captions,
    Saved,
    Odds,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Selection {
    Arena(ArenaIx),
    Figure(Side, usize),
}

impl BattleExperiment {
    pub fn new(content: &Content, seed: u64) -> Self {
        let guardians = content.places.iter().filter_map(|(_, place)| match place.role {
            Role::Site { guardian, .. } => Some(Contingent::one(Template::Creature(guardian))),
            _ => None,
        });
        let foes = guardians.take(1).collect();
        let matchup = Matchup { party: default_contingents(content), foes, ..Matchup::default() };
        Self::of(&Scenario::new("A fight in the lab", seed, ScenarioStage::Fight(matchup.clone())), matchup)
    }

    pub fn of(scenario: &Scenario, matchup: Matchup) -> Self {
        Self {
            matchup,
            rest: scenario.clone(),
            typed_seed: scenario.seed.to_string(),
            typed_dice: Vec::from_iter(scenario.dice.iter().map(u8::to_string)).join(" "),
            page: BattlePage::Field,
            selected: None,
            adding_to: Side::Foes,
            query: String::new(),
            doomed: None,
            run: None,
        }
    }

    pub fn start(&mut self, content: &Arc<Content>, seed: u64, fights: u32) {
        self.page = BattlePage::Odds;
        self.run =
            Some(Run::start(content, Series { matchup: self.matchup.clone(), habit: Habit::Careful, seed, fights }));
    }

    pub fn stop(&mut self) {
        self.run.take_if(|run| run.bouts().is_none());
    }

    pub fn is_running(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.bouts().is_none())
    }

    /// Or why it cannot be played.
    fn scenario(&self, content: &Content, seed: Result<u64, &str>) -> Result<Arc<Scenario>, String> {
        let faces = self.typed_dice.split([' ', ',']).filter(|face| !face.is_empty()).map(str::parse::<u8>);
        let dice = faces.collect::<Result<_, _>>().map_err(|_| "Write the fixed dice as numbers, such as 10 9 3.")?;
        let hint = self.rest.goal.map(|_| self.rest.hint.clone()).unwrap_or_default();
        let scenario = Scenario {
            seed: seed?,
            dice,
            hint,
            stage: ScenarioStage::Fight(self.matchup.clone()),
            ..self.rest.clone()
        };
        scenario.check(content).map_err(|fault| fault.to_string())?;
        Ok(Arc::new(scenario))
    }
}

/// Gives a saved fight that is to be opened in place of this one.
pub fn draw(
    ui: &mut Ui,
    context: &mut UiContext,
    experiment: &mut BattleExperiment,
    height: f32,
) -> Option<BattleExperiment> {
    let (before, mut opened) = (experiment.matchup.clone(), None);
    let row = ui.horizontal(|ui| {
        pick(ui, &mut experiment.page, BattlePage::Field, "The field");
        pick(ui, &mut experiment.page, BattlePage::Captions, "Words, goal and dice");
        pick(ui, &mut experiment.page, BattlePage::Saved, "Save and open");
        if experiment.run.is_some() {
            pick(ui, &mut experiment.page, BattlePage::Odds, "The odds");
        }
        ui.add_space(12.0);
        seed_field(ui, &mut experiment.typed_seed)
    });
    let (scenario, height) = (experiment.scenario(context.content, row.inner), height - 2.0 * ROW);
    let scrolled =
        |name| ScrollArea::vertical().id_salt(name).auto_shrink(false).max_height(height).min_scrolled_height(height);
    match (experiment.page, &experiment.run) {
        (BattlePage::Odds, Some(run)) => _ = scrolled("odds").show(ui, |ui| odds::draw(ui, run)),
        (BattlePage::Captions, _) => _ = scrolled("captions").show(ui, |ui| captions::draw(ui, experiment)),
        (BattlePage::Saved, _) => {
            opened = scrolled("saved").show(ui, |ui| saved::draw(ui, context, experiment, &scenario)).inner
        }
        (BattlePage::Field | BattlePage::Odds, _) => {
            experiment.page = BattlePage::Field;
            let side = (ui.available_width() * 0.26).min(240.0);
            let middle = ui.available_width() - 2.0 * (side + 8.0);
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(side - 20.0);
                    roster::draw(ui, context.content, experiment, height);
                });
                board::draw(ui, context, experiment, [middle + 20.0, height].into());
                ui.vertical(|ui| scrolled("inspector").show(ui, |ui| inspector::draw(ui, context, experiment)));
            });
        }
    }
    experiment.run.take_if(|_| experiment.matchup != before);
    ui.horizontal(|ui| ways_to_play(ui, context, experiment, scenario));
    opened
}

fn ways_to_play(
    ui: &mut Ui,
    context: &mut UiContext,
    experiment: &mut BattleExperiment,
    scenario: Result<Arc<Scenario>, String>,
) {
    let ready = scenario.as_ref().map(drop);
    let ways = [
        (Flow::Running, icon::PLAY, "Play it", Hotkey::PlayFight, "You give the orders."),
        (
            Flow::Held,
            icon::SKIP_FORWARD,
            "Step through it",
            Hotkey::StepFight,
            "One count at a time, with each roll explained.",
        ),
    ];
    for (flow, glyph, label, key, tip) in ways {
        let way = Choice::new(glyph, label).key(key).primary(flow == Flow::Running).allowed(ready).tip(tip);
        if let (true, Ok(scenario)) = (way.show(ui), &scenario) {
            context.direct(ScenarioRequest::Open(scenario.clone(), flow));
        }
    }
    let many = Choice::new(icon::CHART_BAR, "Run 10,000 fights").key(Hotkey::Reroll).allowed(ready);
    if experiment.is_running() {
        experiment.run.take_if(|_| Choice::new(icon::STOP, "Stop").key(Hotkey::Reroll).show(ui));
    } else if let (true, Ok(scenario)) =
        (many.tip("Both sides fight carefully, and no die is fixed.").show(ui), &scenario)
    {
        experiment.start(context.content, scenario.seed, FIGHTS);
    }
    if let Err(why) = ready {
        ui.line(why, Face::Regular, BODY, Hue::Bad);
    }
}
