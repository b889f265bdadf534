//! Battles: any sides on any ground, played, stepped through, or run thousands of times.

use std::sync::Arc;

use bevy_egui::egui::{Ui, vec2};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use super::{count, creatures, plots::SmallPlot, run::Run};
use crate::{
    bot::{Habit, Series, Summary},
    content::{ArenaKind, Awesome, Content, Dice, GroupId, ItemKind, MAX_FIGURES_A_SIDE, Num, Role, Terrain},
    rules::{
        analysis::{Contingent, FightResult, Matchup, check_side, default_contingents},
        model::{common::Refusal, figure::Template},
    },
    ui::{
        input::Hotkey,
        state::{Flow, Page, UiContext},
        widgets::{BODY, BRASS, Choice, Face, Hue, Writing, meter, pick_from, refused_if, with_icon},
    },
};

pub const FIGHTS: u32 = 10_000;
const MOST_ARENAS: usize = 7;

pub struct BattleExperiment {
    pub matchup: Matchup,
    pub run: Option<Run>,
}

impl BattleExperiment {
    pub fn new(content: &Content) -> Self {
        let guardians = content.places.iter().filter_map(|(_, place)| match place.role {
            Role::Site { guardian, .. } => Some((Template::Creature(guardian), Dice::flat(1))),
            _ => None,
        });
        Self {
            matchup: Matchup {
                party: default_contingents(content),
                foes: guardians.take(1).collect(),
                ..Matchup::default()
            },
            run: None,
        }
    }

    pub fn start(&mut self, content: &Arc<Content>, seed: u64, fights: u32) {
        self.run =
            Some(Run::start(content, Series { matchup: self.matchup.clone(), habit: Habit::Careful, seed, fights }));
    }

    pub fn is_running(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.bouts().is_none())
    }
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, experiment: &mut BattleExperiment, seed: &mut u64) {
    let (content, before) = (context.content, experiment.matchup.clone());
    ui.columns(3, |columns| {
        columns[0].vertical(|ui| side(ui, context, "The party", &mut experiment.matchup.party));
        columns[1].vertical(|ui| side(ui, context, "The foes", &mut experiment.matchup.foes));
        columns[2].vertical(|ui| ground(ui, content, &mut experiment.matchup));
    });
    experiment.run.take_if(|_| experiment.matchup != before);
    ui.separator();
    let ready = check_side(&experiment.matchup.party).and(check_side(&experiment.matchup.foes));
    ui.horizontal(|ui| {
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
            if Choice::new(glyph, label).key(key).allowed(ready.clone()).tip(tip).show(ui) {
                match experiment.matchup.begun(content, *seed) {
                    Ok(game) => context.state.lab_fight = Some((game, flow)),
                    Err(runaway) => context.state.report_fault(runaway),
                }
                *seed = seed.wrapping_add(1);
            }
        }
        if experiment.is_running() {
            experiment.run.take_if(|_| Choice::new(icon::STOP, "Stop").key(Hotkey::Reroll).show(ui));
        } else if Choice::new(icon::CHART_BAR, "Run 10,000 fights")
            .key(Hotkey::Reroll)
            .primary(true)
            .allowed(ready)
            .tip("Both sides on default tactics.")
            .show(ui)
        {
            experiment.start(content, *seed, FIGHTS);
        }
        ui.note(format!("Seed {seed}"));
    });
    if let Some(run) = &experiment.run {
        results(ui, run);
    }
}

fn side(ui: &mut Ui, context: &mut UiContext, title: &str, side: &mut Vec<Contingent>) {
    let content = context.content;
    ui.caption(title);
    side.retain_mut(|(who, dice)| {
        let mut heads = dice.most() as u8;
        ui.horizontal(|ui| {
            context.portrait(ui, *who, 28.0);
            let name = Page::from(*who).title(content);
            heads -= u8::from(Choice::new(icon::MINUS, "").spoken(format!("Less {name}")).show(ui));
            let tab = refused_if(usize::from(heads) >= MAX_FIGURES_A_SIDE, Refusal::SideSize(MAX_FIGURES_A_SIDE + 1));
            heads += u8::from(Choice::new(icon::PLUS, "").spoken(format!("More {name}")).allowed(tab).show(ui));
            ui.line(format!("{dice} × {name}"), Face::Regular, BODY, Hue::Text);
        });
        if i32::from(heads) != dice.most() {
            *dice = Dice::flat(heads);
        }
        heads > 0
    });
    #[derive(Clone, Copy, PartialEq)]
    enum SideAddition {
        Nobody,
        One(Template),
        Group(GroupId),
    }
    let heroes = content.heroes.iter().map(|(id, hero)| (SideAddition::One(Template::Hero(id)), hero.title.clone()));
    let groups = content
        .groups
        .iter()
        .filter(|(_, own)| !own.traveller)
        .map(|(id, own)| (SideAddition::Group(id), format!("All the {}", own.name)));
    let beasts = creatures(content).into_iter().map(|(id, name)| (SideAddition::One(Template::Creature(id)), name));
    let (mut added, prompt) = (SideAddition::Nobody, [(SideAddition::Nobody, "Add…".to_owned())]);
    pick_from(ui, title, 200.0, &mut added, prompt.into_iter().chain(heroes).chain(groups).chain(beasts));
    match added {
        SideAddition::Nobody => {}
        SideAddition::One(who) => side.push((who, Dice::flat(1))),
        SideAddition::Group(id) => {
            side.extend(content.groups[id].roster.iter().map(|who| (Template::Creature(*who), Dice::flat(1))))
        }
    }
}

fn ground(ui: &mut Ui, content: &Content, matchup: &mut Matchup) {
    fn or<T>(none: &str, some: impl Iterator<Item = (T, String)>) -> impl Iterator<Item = (Option<T>, String)> {
        [(None, none.to_owned())].into_iter().chain(some.map(|(value, name)| (Some(value), name)))
    }
    let half = (ui.available_width() - 8.0) / 2.0;
    ui.caption("The field");
    ui.horizontal(|ui| {
        pick_from(
            ui,
            "Terrain",
            half,
            &mut matchup.terrain,
            or("Any terrain", Terrain::VARIANTS.iter().map(|own| (*own, own.to_string()))),
        );
        pick_from(
            ui,
            "Weather",
            half,
            &mut matchup.weather,
            or("No weather", content.weathers.iter().map(|(id, own)| (id, own.name.clone()))),
        );
    });
    if !matchup.arenas.is_empty() {
        ui.horizontal_wrapped(|ui| {
            matchup
                .arenas
                .retain(|kind| !Choice::new(icon::X, kind.to_string()).tip("Takes this arena away.").show(ui));
        });
    }
    let (mut added, prompt) = (None, if matchup.arenas.is_empty() { "Arenas by the dice" } else { "Add an arena…" });
    let kinds =
        ArenaKind::VARIANTS.iter().filter(|_| matchup.arenas.len() < MOST_ARENAS).map(|kind| (*kind, kind.to_string()));
    pick_from(ui, "Arenas", 2.0 * half + 6.0, &mut added, or(prompt, kinds));
    matchup.arenas.extend(added);
    let weapons = content.items.iter().filter(|(_, item)| matches!(item.kind, ItemKind::Weapon(..)));
    let weapons = weapons.map(|(id, item)| (id, format!("First hero: {}", item.name)));
    pick_from(ui, "Weapon", 2.0 * half + 6.0, &mut matchup.weapon, or("Heroes' own weapons", weapons));
    let usual = content.num(Num::StartingAwesome);
    let mut points = matchup.awesome.map_or(usual, |points| points.0) as u8;
    ui.horizontal(|ui| count(ui, "Awesome", "Each hero's Awesome points.", &mut points, 0, 50));
    matchup.awesome = Some(Awesome(points.into())).filter(|points| points.0 != usual);
}

fn results(ui: &mut Ui, run: &Run) {
    let bar = |ui: &mut Ui, share: f64, words: String| {
        meter(ui, vec2(ui.available_width(), 26.0), share as f32, BRASS, with_icon("", &words, BODY, Hue::Text.on(ui)));
    };
    let bouts = match run.bouts() {
        None => {
            ui.ctx().request_repaint();
            return bar(
                ui,
                f64::from(run.begun()) / f64::from(run.fights),
                format!("{} of {} fights", run.begun(), run.fights),
            );
        }
        Some(Err(why)) => return drop(ui.say(why.to_string(), Hue::Bad)),
        Some(Ok(bouts)) => bouts,
    };
    let Summary { win_rate, broken_off_rate, median_rounds, mean_wounds, mean_out } = Summary::of(bouts);
    let [won, parted, lost] =
        [win_rate, broken_off_rate, 1.0 - win_rate - broken_off_rate].map(|rate| 100.0 * rate.max(0.0));
    bar(
        ui,
        win_rate,
        format!("Of {} fights: {won:.1}% won, {lost:.1}% lost or fled, {parted:.1}% broken off", bouts.len()),
    );
    ui.columns(3, |columns| {
        let plots: [(_, fn(&FightResult) -> u32); 3] = [
            (format!("Rounds: a median of {median_rounds}"), |fight| fight.rounds.0.into()),
            (format!("Boxes marked: {mean_wounds:.2} on average"), |fight| fight.wounds),
            (format!("Left out: {mean_out:.2} on average"), |fight| fight.out),
        ];
        for (ui, (title, measure)) in columns.iter_mut().zip(plots) {
            SmallPlot { title: &title, height: 230.0, percent: true }.histogram(ui, bouts.iter().map(measure));
        }
    });
}
