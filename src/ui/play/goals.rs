//! What the game is played for, kept in view: the quest's goals, or the saga's trail and siege.

use bevy_egui::egui::{self, Sense, Ui, vec2};
use egui_phosphor::regular as icon;

use crate::{
    content::{Days, Measure},
    rules::{
        model::{campaign::Progress, party::Repose, realm::Day},
        view::View,
    },
    ui::{
        state::{CameraMove, Request, UiContext},
        widgets::{BRASS, Hue, SMALL, Writing, compact, meter, with_icon},
    },
};

pub fn glyph_of(measure: Measure) -> &'static str {
    match measure {
        Measure::GreatTreasures => icon::SKETCH_LOGO,
        Measure::Spells => icon::SPARKLE,
        Measure::Fame => icon::CROWN,
        Measure::Notoriety => icon::SKULL,
        Measure::Gold => icon::COINS,
        Measure::Sites => icon::TREASURE_CHEST,
        Measure::Chapters => icon::SCROLL,
        Measure::Dwellings => icon::HOUSE,
        Measure::Advice => icon::LIGHTBULB,
    }
}

pub fn how_to_gain(measure: Measure) -> &'static str {
    match measure {
        Measure::GreatTreasures => {
            "A realm has only a few, in the piles of guarded sites; the Scholar knows which. They count while they are held."
        }
        Measure::Spells => {
            "Learn a new spell, in the forge, from a traveller or by watching, and then cast it. Each root counts once."
        }
        Measure::Fame => {
            "From slaying monsters, halved for each repeat of a kind; from escorts; and from holding some treasures."
        }
        Measure::Notoriety => "From killing natives, who will remember it, and from holding ill-famed treasures.",
        Measure::Gold => "Beyond what the party set out with. Loot sites, and sell what you find.",
        Measure::Sites => "Search mountains and caverns for a site, beat its guardian, and loot it.",
        Measure::Advice => "Each round of advice in battle takes from the score.",
        Measure::Chapters => "Follow the trail, which is pinned on the map.",
        Measure::Dwellings => {
            "Chaos besieges one at each full moon, and razes it at the next. The saga is lost with the last."
        }
    }
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, view: &View) {
    ui.scope(|ui| {
        compact(ui);
        ui.caption(match view.days_left() {
            Some(left) => format!("{}: {left} left", view.mode),
            None => format!("Wandering: day {}", view.day.0),
        });
        view.goals.iter().filter(|goal| goal.needed > 0).for_each(|goal| bar(ui, goal));
        ui.horizontal_wrapped(|ui| {
            for goal in view.goals.iter().filter(|goal| goal.needed == 0 && goal.gained > 0) {
                let tip = format!("{}: {:+} to the score. {}", goal.measure, goal.score, how_to_gain(goal.measure));
                ui.stat(glyph_of(goal.measure), goal.gained.to_string(), Hue::Faint).on_hover_text(tip);
            }
        });
        errands(ui, context, view);
    });
}

fn bar(ui: &mut Ui, &Progress { measure, gained, needed, .. }: &Progress) {
    if measure == Measure::Dwellings {
        ui.label(with_icon(glyph_of(measure), &format!("{measure}: {gained}"), SMALL + 1.0, Hue::Text.on(ui)))
    } else {
        let (glyph, color) =
            if gained >= needed { (icon::CHECK, Hue::Good.on(ui)) } else { (glyph_of(measure), BRASS) };
        let words = with_icon(glyph, &format!("{measure} {gained} of {needed}"), SMALL + 1.0, Hue::Text.on(ui));
        meter(ui, vec2(ui.available_width(), 20.0), gained as f32 / needed as f32, color, words)
    }
    .on_hover_text(how_to_gain(measure));
}

fn errands(ui: &mut Ui, context: &mut UiContext, view: &View) {
    let content = context.content;
    let until = |day: Day| Days(i32::from(day.0) - i32::from(view.day.0));
    let trail = view.stop.iter().map(|stop| {
        let words = format!("{}: {}", content.saga[stop.chapter].task, content.places[stop.place].name);
        (icon::SCROLL, words, stop.lead(content), Hue::Magic, stop.hex)
    });
    let siege = view.chaos.siege.iter().map(|siege| {
        let words = format!("{} falls in {}", content.places[siege.place].name, until(siege.falls));
        (icon::SWORD, words, "Go there, and break the siege.".to_owned(), Hue::Bad, siege.hex)
    });
    let unburied = view.party.fallen.iter().filter(|dead| dead.repose == Repose::Unburied).map(|dead| {
        let words = format!("{} rises in {}", dead.name, until(view.day.next_full_moon()));
        (icon::GHOST, words, "The unburied rise as ghosts at the full moon.".to_owned(), Hue::Bad, dead.hex)
    });
    for (glyph, words, tip, hue, hex) in trail.chain(siege).chain(unburied) {
        let line = egui::Label::new(with_icon(glyph, &words, SMALL + 1.0, hue.on(ui))).sense(Sense::click());
        if ui.add(line).on_hover_text(format!("{tip}\nClick to see it on the map.")).clicked() {
            context.ask(Request::Camera(CameraMove::LookAt(hex)));
        }
    }
}
