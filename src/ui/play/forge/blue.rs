//! A Sage's sheet: what is being tracked, with the percentages adding up, and what has been learned.

use bevy_egui::egui::{self, Ui, vec2};
use egui_phosphor::regular as icon;

use crate::{
    content::{Blue, Lore},
    rules::{
        game::Action,
        model::magic::{Casting, Declare, Study, lore_name, percent_of_halves},
    },
    ui::{
        shared::action_choice::action_choice,
        state::{Play, UiContext},
        widgets::{BODY, Face, Hue, LARGE, Writing},
    },
};

const PARTS: [&str; 7] =
    ["seen", "seen while declared", "used on the Sage", "rune level", "style skill", "days of study", BONUS];
const BONUS: &str = "gifts";

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let content = context.content;
    ui.flavour("For each point that a sighting adds, a Sage rolls a d100. At or below the total, it is learned.");
    for (sage, watcher, caster) in
        play.view.heroes.iter().filter_map(|hero| Some((hero, hero.blue_magic.as_ref()?, hero.caster.as_ref()?)))
    {
        ui.write(format!("{} is tracking", sage.name), Face::Strong, LARGE, Hue::Text);
        if watcher.tracked.is_empty() {
            ui.flavour("Nothing yet. A friend's casting counts once a day.");
        }
        egui::Grid::new(("tracked", sage.uid)).striped(true).spacing(vec2(12.0, 4.0)).show(ui, |ui| {
            for heading in [""].into_iter().chain(PARTS).chain(["total"]).filter(|_| !watcher.tracked.is_empty()) {
                ui.note(heading);
            }
            ui.end_row();
            for tracked in &watcher.tracked {
                let halves = tracked.halves(content, &caster.training).with(BONUS, play.game.lore_bonus(sage.uid));
                ui.caption(lore_name(content, tracked.lore));
                for part in PARTS {
                    ui.label(
                        halves
                            .0
                            .iter()
                            .find(|(label, _)| label == part)
                            .map_or("–".into(), |(_, halves)| percent_of_halves(*halves)),
                    );
                }
                ui.write(percent_of_halves(halves.total()), Face::Strong, BODY, Hue::Text);
                let (declare, study) =
                    (Action::Declare(Declare(sage.uid, tracked.lore)), Action::Study(Study(sage.uid, tracked.lore)));
                if watcher.declared == Some(tracked.lore) {
                    ui.stat(icon::EYE, "Declared", Hue::Good);
                } else if action_choice(
                    play,
                    &declare,
                    icon::EYE,
                    "Declare",
                    "Each sighting of the one declared subject adds a further 1%.",
                )
                .show(ui)
                {
                    context.act(declare);
                }
                if action_choice(play, &study, icon::HOURGLASS, "Study", "Takes all of today's leagues, and adds 1%.")
                    .show(ui)
                {
                    context.act(study);
                }
                ui.end_row();
            }
        });
        ui.write("Learned by watching", Face::Strong, LARGE, Hue::Text);
        ui.note("A spell joins the spell list, and needs its runes. A power is listed here, and needs only SP.");
        for &lore in &caster.blue {
            let cost = match lore {
                Lore::Spell(spell) => {
                    play.game.card(sage.uid, &Casting::plain(spell, sage.uid)).ok().map(|card| card.sp)
                }
                Lore::Power(id) => content.abilities[id].blue.map(|Blue(sp, ..)| sp),
            };
            ui.stat(icon::CHECK, format!("{}, for {}", lore_name(content, lore), cost.unwrap_or_default()), Hue::Good);
        }
    }
}
