//! Changing whatever is selected on the board: a figure, an arena, or else the whole field.

use bevy_egui::egui::{self, Ui};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use super::{BattleExperiment, Selection, board::pin_everyone};
use crate::{
    content::{ArenaKind, Awesome, Content, Dice, Feature, Kind, MAX_FIGURES_A_SIDE, Num, Terrain},
    rules::{
        analysis::{Contingent, Matchup, StagedArena},
        figure::numbered,
        model::{
            battle::{ArenaIx, INITIATIVE_DIE, Side},
            common::WoundBox,
        },
    },
    scenario::MOST_NAME_LETTERS,
    ui::{
        state::{Page, UiContext},
        tools::lab::count,
        widgets::{BODY, Choice, Face, Hue, Writing, pick, pick_or},
    },
};

const MOST_BOXES_OFFERED: u8 = 12;

pub fn draw(ui: &mut Ui, context: &mut UiContext, experiment: &mut BattleExperiment) {
    let matchup = &mut experiment.matchup;
    ui.spacing_mut().item_spacing.x = 3.0;
    let Some(selected) = experiment.selected else { return field(ui, context.content, matchup) };
    let (mut done, mut removed) = (false, false);
    ui.horizontal(|ui| {
        done = Choice::new(icon::CARET_LEFT, "Weather and land").show(ui);
        removed = Choice::new(icon::TRASH, "").spoken("Remove".into()).tip("Takes it off the field.").show(ui);
    });
    match selected {
        Selection::Arena(at) if removed => remove_arena(matchup, at),
        Selection::Arena(at) => {
            if let Some(own) = matchup.arenas.get_mut(at.index()) {
                arena(ui, context.content, own);
            }
        }
        Selection::Figure(side, nth) if removed => {
            matchup.side_mut(side).remove(nth);
            matchup.site.take_if(|_| (side, nth) == (Side::Foes, 0));
        }
        Selection::Figure(side, nth) => {
            let titles = Vec::from_iter(matchup.arenas.iter().map(StagedArena::title));
            if let Some(own) = matchup.side_mut(side).get_mut(nth) {
                figure(ui, context, own, &titles);
                if side == Side::Party && own.is_a_hero() {
                    hero(ui, context.content, own);
                }
            }
        }
    }
    experiment.selected.take_if(|_| done || removed);
}

fn remove_arena(matchup: &mut Matchup, gone: ArenaIx) {
    pin_everyone(matchup);
    matchup.arenas.remove(gone.index());
    for own in matchup.party.iter_mut().chain(&mut matchup.foes) {
        own.at = own.at.filter(|at| *at != gone).map(|at| ArenaIx(at.0 - u8::from(at > gone)));
    }
}

fn field(ui: &mut Ui, content: &Content, matchup: &mut Matchup) {
    let width = ui.available_width() - 8.0;
    ui.caption("Weather and land");
    pick_or(
        ui,
        "Any terrain",
        width,
        &mut matchup.terrain,
        Terrain::VARIANTS.iter().map(|own| (*own, own.to_string())),
    );
    pick_or(
        ui,
        "No weather",
        width,
        &mut matchup.weather,
        content.weathers.iter().map(|(id, own)| (id, own.name.clone())),
    );
    let surprises = [(Side::Foes, "The foes are surprised".into()), (Side::Party, "The party is surprised".into())];
    pick_or(ui, "Nobody is surprised", width, &mut matchup.surprised, surprises);
    if let Some(site) = matchup.site {
        ui.label(format!("{}, with its retinue and hazard.", content.places[site].name));
        ui.checkbox(&mut matchup.weakness_known, "Its weakness is known");
    }
    if matchup.arenas.is_empty() {
        ui.note("The dice lay out the arenas. Click one, or a plus, to lay them out by hand.");
    } else if Choice::new(icon::DICE_FIVE, "Arenas by the dice").show(ui) {
        matchup.arenas.clear();
        matchup.party.iter_mut().chain(&mut matchup.foes).for_each(|own| own.at = None);
    }
}

fn toggle<T: PartialEq>(all: &mut Vec<T>, one: T) {
    match all.iter().position(|other| *other == one) {
        Some(at) => _ = all.remove(at),
        None => all.push(one),
    }
}

fn arena(ui: &mut Ui, content: &Content, own: &mut StagedArena) {
    ui.horizontal(|ui| {
        let (label, usual) = (ui.caption("Name"), format!("{} ground", own.kind));
        ui.add(egui::TextEdit::singleline(&mut own.name).hint_text(usual).char_limit(MOST_NAME_LETTERS))
            .labelled_by(label.id);
    });
    ui.horizontal_wrapped(|ui| ArenaKind::VARIANTS.iter().for_each(|kind| pick(ui, &mut own.kind, *kind, kind)));
    ui.checkbox(&mut own.exit, "An exit");
    ui.caption("Features");
    ui.horizontal_wrapped(|ui| {
        for &feature in Feature::VARIANTS {
            let rule = &content.features[feature];
            if Choice::new("", &rule.name).lit(own.features.contains(&feature)).tip(&rule.text).show(ui) {
                toggle(&mut own.features, feature);
            }
        }
    });
}

/// Those that it has, each as a button that takes it away, and a list to add from.
fn some_of<T: PartialEq + Copy>(ui: &mut Ui, prompt: &str, own: &mut Vec<T>, mut all: Vec<(T, String)>) {
    all.sort_by(|one, other| one.1.cmp(&other.1));
    for (id, name) in &all {
        if own.contains(id) && Choice::new(icon::X, name).tip("Takes it away.").show(ui) {
            toggle(own, *id);
        }
    }
    let mut added = None;
    pick_or(ui, prompt, ui.available_width() - 8.0, &mut added, all);
    own.extend(added.filter(|id| !own.contains(id)));
}

fn figure(ui: &mut Ui, context: &mut UiContext, own: &mut Contingent, arenas: &[String]) {
    let (content, width) = (context.content, ui.available_width() - 8.0);
    ui.horizontal(|ui| {
        context.portrait(ui, own.who, 28.0);
        ui.line(Page::from(own.who).title(content), Face::Strong, BODY, Hue::Text);
    });
    let mut heads = own.count.most().min(u8::MAX.into()) as u8;
    ui.horizontal(|ui| count(ui, "How many", "All alike.", &mut heads, 1, MAX_FIGURES_A_SIDE as u8));
    if i32::from(heads) != own.count.most() {
        own.count = Dice::flat(heads);
    }
    let block = own.who.stat_block(content);
    if block.is_none_or(|block| block.kind != Kind::Minion) {
        let usual = block.map_or(content.num(Num::HeroBoxes), |block| block.wounds.most());
        let top = own.boxes.unwrap_or(WoundBox::numbered(usual));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            ui.caption("Wounds");
            for at in (1..=top.0).map(WoundBox) {
                let mark = Choice::new("", at.0.to_string()).spoken(format!("Mark {at}")).lit(own.wounds.contains(&at));
                if mark.tip("Marks this box, or clears it.").show(ui) {
                    toggle(&mut own.wounds, at);
                    // A top box that is rolled might not reach the wound.
                    own.boxes = own.boxes.or(block.map(|_| top));
                }
            }
        });
        let tops = (1..=MOST_BOXES_OFFERED).map(|top| (WoundBox(top), format!("Top box {top}")));
        pick_or(ui, "The usual top box", width, &mut own.boxes, tops);
    }
    let conditions = content.conditions.iter().map(|(id, own)| (id, own.name.clone())).collect();
    some_of(ui, "Add a condition…", &mut own.conditions, conditions);
    let faces = (1..=INITIATIVE_DIE).map(|face| (face, format!("Initiative {face}")));
    pick_or(ui, "Initiative by the die", width, &mut own.initiative, faces);
    if !arenas.is_empty() {
        let places = (0..).map(ArenaIx).zip(numbered(arenas).map(|name| format!("In {name}")));
        pick_or(ui, "With its own side", width, &mut own.at, places);
    }
}

fn hero(ui: &mut Ui, content: &Content, own: &mut Contingent) {
    let usual = content.num(Num::StartingAwesome);
    let mut points = own.awesome.map_or(usual, |points| points.0) as u8;
    ui.horizontal(|ui| count(ui, "Awesome", "This hero's Awesome points.", &mut points, 0, 50));
    own.awesome = Some(Awesome(points.into())).filter(|points| points.0 != usual);
    let gear = content.items.iter().filter(|(_, item)| item.kind.slot().is_some());
    some_of(ui, "Give gear…", &mut own.gear, gear.map(|(id, item)| (id, item.name.clone())).collect());
    let spells = content.spells.iter().map(|(id, spell)| (id.into(), spell.name.clone())).collect();
    some_of(ui, "Teach a spell…", &mut own.spells, spells);
}
