//! Choosing the heroes, and their names, attributes and abilities.

use bevy_egui::egui::{self, Align, Layout, Ui, vec2};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use crate::{
    content::{Attribute, Attributes, Content, HeroId, MAX_HEROES, Num},
    rules::{
        game::Setup,
        model::party::{Build, MOST_NAME_CHARS},
    },
    ui::{
        shared::{
            hero_tile::{describe_hero, hero_tile},
            stat_block::{ability_lines, uses_of},
        },
        state::UiContext,
        widgets::{Choice, Face, Hue, LARGE, SMALL, Writing, barred, is_cramped, refused_if, say_why_barred},
    },
};

pub(super) fn draw(ui: &mut Ui, context: &mut UiContext, setup: &mut Setup) {
    let content = context.content;
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(400.0, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.note(format!("Take a ready party, or up to {MAX_HEROES} heroes. In a full party, a newcomer takes the lit one's place."));
            ui.horizontal_wrapped(|ui| {
                for (_, party) in content.parties.iter() {
                    if Choice::new("", &party.name)
                        .wide(120.0)
                        .lit(party.heroes == setup.party)
                        .tip(&party.text)
                        .show(ui)
                    {
                        setup.party.clone_from(&party.heroes);
                        setup.builds = party.heroes.iter().map(|id| Build::usual(&content.heroes[*id])).collect();
                        context.state.draft.shown = None;
                    }
                }
            });
            ui.add_space(6.0);
            let shown = context.state.draft.shown.or(setup.party.first().copied());
            ui.horizontal_wrapped(|ui| {
                for (id, hero) in content.heroes.iter() {
                    if hero_tile(ui, context, id, shown == Some(id), setup.party.contains(&id)) {
                        context.state.draft.shown = Some(id);
                        if setup.party.contains(&id) { continue; }
 if setup.party.len() < MAX_HEROES {
 setup.party.push(id);
 setup.builds.push(Build::usual(hero));
 } else if let Some(place) = setup.party.iter().position(|other| Some(*other) == shown) {
 setup.party[place] = id;
 setup.builds[place] = Build::usual(hero);
 }
                    }
                }
            });
        });
        ui.vertical(|ui| {
            let shown = context.state.draft.shown.or(setup.party.first().copied());
            if let Some(id) = shown {
                detail(ui, content, setup, id);
            }
        });
    });
}

fn detail(ui: &mut Ui, content: &Content, setup: &mut Setup, id: HeroId) {
    let (hero, place) = (&content.heroes[id], setup.party.iter().position(|other| *other == id));
    let mut onlooker = Build::usual(hero);
    let (mut leaves, build) = (false, place.and_then(|place| setup.builds.get_mut(place)).unwrap_or(&mut onlooker));
    let in_the_party = refused_if(place.is_none(), "Only a hero who is in the party can be changed.");
    ui.horizontal(|ui| {
        let name = egui::TextEdit::singleline(&mut build.name).font(Face::Strong.at(LARGE)).char_limit(MOST_NAME_CHARS);
        barred(ui, in_the_party, |ui| {
            let name = ui.add(name.desired_width(170.0));
            say_why_barred(ui, &name);
            name.labelled_by(ui.write(format!("the {}", hero.title), Face::Strong, LARGE, Hue::Text).id);
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| match place {
            Some(_) => leaves = Choice::new(icon::X, "Leave behind").show(ui),
            None if setup.party.len() == MAX_HEROES => _ = ui.say("The party is full.", Hue::Bad),
            None => _ = ui.note("Click the portrait to add."),
        });
    });
    ui.scope(|ui| describe_hero(ui, content, hero));
    ui.separator();
    barred(ui, in_the_party, |ui| {
        attributes(ui, content, &mut build.attributes);
        ui.caption("One more ability; levels bring the others");
        ui.horizontal_wrapped(|ui| {
            for &talent in &hero.talents {
                let own = &content.abilities[talent];
                if Choice::new("", &own.name).lit(build.talent == Some(talent)).tip(&own.text).show(ui) {
                    build.talent = Some(talent);
                }
            }
        });
        ability_lines(ui, content, build.talent.as_slice());
    });
    if let Some(place) = place.filter(|_| leaves) {
        setup.party.remove(place);
        setup.builds.remove(place);
    }
}

fn attributes(ui: &mut Ui, content: &Content, attributes: &mut Attributes) {
    let spare = content.num(Num::HeroPoints) - attributes.total();
    ui.caption(if spare > 0 { format!("Attributes: {spare} to place") } else { "Attributes".to_owned() });
    egui::Grid::new("attributes").min_col_width(0.0).spacing(vec2(4.0, 4.0)).show(ui, |ui| {
        for row in Attribute::VARIANTS.chunks(if is_cramped(ui) { 2 } else { 3 }) {
            for &which in row {
                let value = attributes[which];
                let lower = refused_if(value <= *Attributes::RANGE.start(), "It goes no lower.");
                let raise = if value >= *Attributes::RANGE.end() {
                    Err("It goes no higher.")
                } else if spare < 1 {
                    Err("Lower another attribute first.")
                } else {
                    Ok(())
                };
                attributes[which] -=
                    i8::from(Choice::new(icon::MINUS, "").spoken(format!("Less {which}")).allowed(lower).show(ui));
                ui.write(format!("{which} {value:+}"), Face::Regular, SMALL + 1.0, Hue::Text)
                    .on_hover_text(uses_of(which));
                attributes[which] +=
                    i8::from(Choice::new(icon::PLUS, "").spoken(format!("More {which}")).allowed(raise).show(ui));
                ui.label("     ");
            }
            ui.end_row();
        }
    });
}
