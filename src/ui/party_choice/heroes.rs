//! Choosing the heroes, and their names, attributes and abilities.

use crate::ui::{gallery::paint_portrait, prelude::*};

const TILE: Vec2 = vec2(88.0, 104.0);

pub(super) fn draw(ui: &mut Ui, desk: &mut Desk, setup: &mut Setup) {
    let content = desk.content;
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(380.0, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.note(format!("Take a ready party, or click one to {MAX_HEROES} heroes."));
            ui.horizontal_wrapped(|ui| {
                for (_, party) in content.parties.iter() {
                    if Choice::new("", &party.name)
                        .wide(182.0)
                        .lit(party.heroes == setup.party)
                        .tip(&party.text)
                        .show(ui)
                    {
                        setup.party.clone_from(&party.heroes);
                        setup.builds = party.heroes.iter().map(|id| Build::usual(&content.heroes[*id])).collect();
                        desk.memo.draft.shown = None;
                    }
                }
            });
            ui.add_space(6.0);
            let shown = desk.memo.draft.shown.or(setup.party.first().copied());
            ui.horizontal_wrapped(|ui| {
                for (id, hero) in content.heroes.iter() {
                    if tile(ui, desk, id, shown == Some(id), setup.party.contains(&id)) {
                        desk.memo.draft.shown = Some(id);
                        if !setup.party.contains(&id) && setup.party.len() < MAX_HEROES {
                            setup.party.push(id);
                            setup.builds.push(Build::usual(hero));
                        }
                    }
                }
            });
        });
        ui.vertical(|ui| {
            let shown = desk.memo.draft.shown.or(setup.party.first().copied());
            shown.into_iter().for_each(|id| detail(ui, content, setup, id));
        });
    });
}

/// Gives whether it was clicked.
pub fn tile(ui: &mut Ui, desk: &mut Desk, id: HeroId, lit: bool, ticked: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(TILE, Sense::click());
    let HeroTemplate { title, text, .. } = &desk.content.heroes[id];
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, title));
    let visuals = ui.style().interact_selectable(&response, lit);
    ui.painter().rect(rect, 5, visuals.bg_fill, visuals.bg_stroke, StrokeKind::Inside);
    let frame = Rect::from_min_size(rect.min + vec2(5.0, 5.0), Vec2::splat(TILE.x - 10.0));
    paint_portrait(ui.painter(), desk.likeness(ui, Template::Hero(id)), frame, BRASS);
    ui.painter().text(
        rect.center_bottom() - vec2(0.0, 3.0),
        Align2::CENTER_BOTTOM,
        title,
        Face::Strong.at(SMALL),
        Hue::Text.on(ui),
    );
    if ticked {
        let badge = rect.right_top() + vec2(-13.0, 13.0);
        ui.painter().circle(badge, 10.0, GOLD, Stroke::new(1.0, INK));
        ui.painter().text(badge, Align2::CENTER_CENTER, icon::CHECK, Face::Icons.at(SMALL), INK);
    }
    response.on_hover_text(text).clicked()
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
    ui.scope(|ui| describe(ui, content, hero));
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
                let raise = match () {
                    () if value >= *Attributes::RANGE.end() => Err("It goes no higher."),
                    () if spare < 1 => Err("Lower another attribute first."),
                    () => Ok(()),
                };
                attributes[which] -=
                    i8::from(Choice::new(icon::MINUS, "").spoken(format!("Less {which}")).allowed(lower).show(ui));
                ui.write(format!("{which} {value:+}"), Face::Regular, SMALL + 1.0, Hue::Text)
                    .on_hover_text(uses_of(which));
                attributes[which] +=
                    i8::from(Choice::new(icon::PLUS, "").spoken(format!("More {which}")).allowed(raise).show(ui));
            }
            ui.end_row();
        }
    });
}

/// All that no choice changes.
pub fn describe(ui: &mut Ui, content: &Content, hero: &HeroTemplate) {
    compact(ui);
    let line =
        |ui: &mut Ui, glyph, words: String, hue: Hue| _ = ui.label(with_icon(glyph, &words, SMALL + 1.0, hue.on(ui)));
    ui.flavour(&hero.text);
    line(ui, icon::BACKPACK, listed(hero.gear.iter().map(|item| &content.items[*item].name)), Hue::Text);
    if let Some(magic) = hero.magic.as_ref().filter(|magic| !magic.spells.is_empty()) {
        let spells = listed(magic.spells.iter().map(|spell| spell.name(content)));
        line(ui, icon::SPARKLE, format!("{}; knows {spells}", magic.sp), Hue::Magic);
    }
    for (glyph, hue, warm) in [(icon::HANDSHAKE, Hue::Good, true), (icon::HAND_FIST, Hue::Bad, false)] {
        let with = |attitude: &Attitude| {
            let groups =
                hero.relationships.iter().filter(|(_, own)| *own == attitude && (attitude.warmth() > 0) == warm);
            Some(listed(groups.map(|(group, _)| &content.groups[*group].name)))
                .filter(|names| !names.is_empty())
                .map(|names| format!("{attitude}: {names}"))
        };
        let attitudes: Vec<_> = Attitude::VARIANTS.iter().rev().filter_map(with).collect();
        if !attitudes.is_empty() {
            line(ui, glyph, attitudes.join(". "), hue);
        }
    }
    ability_lines(ui, content, &hero.abilities);
}
