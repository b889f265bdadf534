//! Choosing the mode, a quest's points, the difficulty, the season and the seed.

use bevy_egui::egui::{self, Ui, vec2};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use crate::{
    content::{Content, Measure, Num, counted, listed},
    rules::{
        game::{Life, Setup, default_season},
        model::{campaign::Mode, common::MOST_RIVALS, realm::RealmSize},
    },
    ui::{
        play::goals::{glyph_of, how_to_gain},
        widgets::{BODY, Choice, Face, Hue, Writing, refused_if, vast_box},
    },
};

pub(super) fn draw(ui: &mut Ui, content: &std::sync::Arc<Content>, setup: &mut Setup, seed: &mut String) {
    ui.columns(2, |columns| {
        columns[0].vertical(|ui| {
            modes(ui, content, setup);
            rivals(ui, setup);
            if setup.mode == Mode::Quest {
                points(ui, &content.at(setup.difficulty, setup.moon), setup);
            }
        });
        columns[1].vertical(|ui| {
            difficulty(ui, content, setup);
            realm(ui, content, setup, seed);
        });
    });
}

fn rivals(ui: &mut Ui, setup: &mut Setup) {
    ui.horizontal(|ui| {
        ui.caption("Rivals").on_hover_text("Other parties, who are after the same treasures.");
        for count in 0..=MOST_RIVALS {
            if Choice::new("", count.to_string())
                .spoken(counted(count, "rival"))
                .wide(36.0)
                .lit(setup.rivals == count)
                .show(ui)
            {
                setup.rivals = count;
            }
        }
    });
}

fn modes(ui: &mut Ui, content: &Content, setup: &mut Setup) {
    ui.caption("Mode");
    ui.horizontal(|ui| {
        for &mode in Mode::VARIANTS {
            if Choice::new("", mode.to_string()).wide(110.0).lit(setup.mode == mode).show(ui) {
                setup.mode = mode;
            }
        }
    });
    ui.flavour(match setup.mode {
        Mode::Quest => "One season, to reach goals of your own choosing. An evening's play.".to_owned(),
        Mode::Saga => format!(
            "Up to {} seasons. At each full moon Chaos spreads from Thore, with a siege or a plot. \
             Follow the trail to the rune of Order, and seal Thore before the last dwelling falls.",
            content.num(Num::SagaSeasons)
        ),
        Mode::Wander => "No clock and no goal. Retire at any dwelling to hear your story.".to_owned(),
    });
}

fn points(ui: &mut Ui, content: &Content, setup: &mut Setup) {
    let heroes = setup.party.len();
    let (season, points) = (setup.season.unwrap_or(default_season(content)), setup.points.get_or_insert_default());
    let spare = content.num(Num::QuestPoints) - points.total();
    ui.add_space(10.0);
    ui.caption(if spare > 0 { format!("Victory points: {spare} to place") } else { "Victory points".to_owned() });
    ui.horizontal_wrapped(|ui| {
        for (_, quest) in content.quests.iter() {
            let same = Measure::CHOSEN.iter().all(|measure| points.on(*measure) == quest.points.on(*measure));
            if Choice::new("", &quest.name).lit(same).tip(&quest.text).show(ui) {
                points.clone_from(&quest.points);
            }
        }
    });
    ui.add_space(4.0);
    egui::Grid::new("points").min_col_width(0.0).spacing(vec2(10.0, 4.0)).show(ui, |ui| {
        for measure in Measure::CHOSEN {
            let on = points.on(measure);
            let raise = if i32::from(on) >= content.num(Num::MostPoints) {
                Err("That is the most on one goal.")
            } else if spare < 1 {
                Err("Take a point off another goal first.")
            } else {
                Ok(())
            };
            ui.stat(glyph_of(measure), measure.to_string(), if on > 0 { Hue::Text } else { Hue::Faint })
                .on_hover_text(how_to_gain(measure));
            let less = Choice::new(icon::MINUS, "").spoken(format!("Less {measure}"));
            let less = less.allowed(refused_if(on == 0, "No point is on it.")).show(ui);
            ui.write(on.to_string(), Face::Strong, BODY, Hue::Text);
            let more = Choice::new(icon::PLUS, "").spoken(format!("More {measure}")).allowed(raise).show(ui);
            ui.note(if on > 0 {
                format!("gain {}", points.needed(content, season, heroes, measure))
            } else {
                String::new()
            });
            points.0.insert(measure, on + u8::from(more) - u8::from(less));
            ui.end_row();
        }
    });
    points.0.retain(|_, on| *on > 0);
    ui.note(format!(
        "Every quest must also loot {} of the guarded sites, and put down the season's terror.",
        content.num(Num::SitesToLoot)
    ));
}

fn difficulty(ui: &mut Ui, content: &Content, setup: &mut Setup) {
    ui.caption("Difficulty");
    ui.horizontal_wrapped(|ui| {
        for (id, own) in content.difficulties.iter() {
            let changes = |ui: &mut Ui| {
                ui.label(&own.text);
                for (number, value) in &own.numbers {
                    ui.note(format!(
                        "{} {value}, in place of {}.",
                        content.numbers[*number].text.replace('.', ":"),
                        content.num(*number)
                    ));
                }
            };
            if Choice::new("", &own.name).wide(110.0).lit(setup.difficulty == Some(id)).explained(changes).show(ui) {
                setup.difficulty = Some(id);
            }
        }
    });
    if let Some(id) = setup.difficulty {
        ui.flavour(&content.difficulties[id].text);
    }
    let mut one_life = setup.one_life.is_some();
    ui.checkbox(&mut one_life, "One life");
    ui.note("One save, which the game keeps up to date. There is no going back.");
    setup.one_life = one_life.then_some(Life(0));
}

fn realm(ui: &mut Ui, content: &Content, setup: &mut Setup, seed: &mut String) {
    ui.add_space(10.0);
    ui.caption("First season");
    ui.horizontal_wrapped(|ui| {
        for (id, own) in content.seasons.iter() {
            let weathers = listed(own.weather.iter().map(|outlook| &content.weathers[outlook.0].name));
            let tip = format!("{weathers}. A quest asks for {}% of its goals.", own.asks);
            if Choice::new("", &own.name).wide(108.0).lit(setup.season == Some(id)).tip(tip).show(ui) {
                setup.season = Some(id);
            }
        }
    });
    ui.add_space(10.0);
    ui.horizontal(|ui| {
        ui.caption("Seed");
        ui.add(egui::TextEdit::singleline(seed).desired_width(120.0).char_limit(24));
        let mut vast = setup.realm == RealmSize::Vast;
        vast_box(ui, &mut vast);
        setup.realm = if vast { RealmSize::Vast } else { RealmSize::Standard };
    });
    ui.note("The same seed always makes the same realm.");
}
