//! Choosing a party, a season and a seed.

use super::{gallery::paint_portrait, prelude::*};

const TILE: Vec2 = vec2(88.0, 104.0);

/// The quest that is being put together.
#[derive(Default)]
pub struct Draft {
    pub seed: String,
    heroes: Option<Vec<HeroId>>,
    season: Option<SeasonId>,
    shown: Option<HeroId>,
}

pub fn draw(ui: &mut Ui, desk: &mut Desk) {
    let content = desk.content;
    let mut heroes = desk.memo.draft.heroes.take().unwrap_or_else(|| default_party(content));
    dialog(ui, "party choice", 900.0, |ui| {
        ui.horizontal(|ui| {
            ui.title("Who sets out?");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for (_, party) in content.parties.iter().collect::<Vec<_>>().into_iter().rev() {
                    if Choice::new("", &party.name).lit(party.heroes == heroes).show(ui) {
                        heroes.clone_from(&party.heroes);
                    }
                }
            });
        });
        ui.note(format!("Take a ready party, or pick one to {MAX_HEROES} heroes."));
        ui.separator();
        ui.horizontal_top(|ui| {
            ui.allocate_ui(vec2(ui.available_width() * 0.44, 0.0), |ui| {
                ui.horizontal_wrapped(|ui| content.heroes.ids().for_each(|id| tile(ui, desk, id, &mut heroes)));
            });
            ui.vertical(|ui| {
                desk.memo.draft.shown.or(heroes.first().copied()).into_iter().for_each(|id| describe(ui, desk, id))
            });
        });
        ui.separator();
        ui.horizontal(|ui| footer(ui, desk, &heroes));
    });
    desk.memo.draft.heroes = Some(heroes);
}

fn tile(ui: &mut Ui, desk: &mut Desk, id: HeroId, party: &mut Vec<HeroId>) {
    let (rect, mut response) = ui.allocate_exact_size(TILE, Sense::click());
    let (place, title) = (party.iter().position(|hero| *hero == id), &desk.content.heroes[id].title);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, title));
    if response.hovered() || response.has_focus() {
        desk.memo.draft.shown = Some(id);
    }
    let visuals = ui.style().interact_selectable(&response, place.is_some());
    ui.painter().rect(rect, 5, visuals.bg_fill, visuals.bg_stroke, StrokeKind::Inside);
    paint_portrait(
        ui.painter(),
        desk.likeness(ui, Template::Hero(id)),
        Rect::from_min_size(rect.min + vec2(5.0, 5.0), Vec2::splat(TILE.x - 10.0)),
        BRASS,
    );
    ui.painter().text(
        rect.center_bottom() - vec2(0.0, 3.0),
        Align2::CENTER_BOTTOM,
        title,
        Face::Strong.at(SMALL),
        Hue::Text.on(ui),
    );
    if place.is_some() {
        let badge = rect.right_top() + vec2(-13.0, 13.0);
        ui.painter().circle(badge, 10.0, GOLD, Stroke::new(1.0, INK));
        ui.painter().text(badge, Align2::CENTER_CENTER, icon::CHECK, Face::Icons.at(SMALL), INK);
    } else if party.len() == MAX_HEROES {
        response = response.on_hover_text("The party is full. Click one of its heroes to make room.");
    }
    match place {
        Some(place) if response.clicked() => _ = party.remove(place),
        None if response.clicked() && party.len() < MAX_HEROES => party.push(id),
        _ => {}
    }
}

fn describe(ui: &mut Ui, desk: &Desk, id: HeroId) {
    let content = desk.content;
    let hero = &content.heroes[id];
    ui.write(format!("{}, the {}", hero.name, hero.title), Face::Strong, LARGE, Hue::Text);
    ui.flavour(&hero.text);
    ui.label(attribute_words(&hero.attributes));
    ui.add_space(4.0);
    ui.stat(icon::BACKPACK, listed(hero.gear.iter().map(|item| &content.items[*item].name)), Hue::Text);
    if let Some(magic) = hero.magic.as_ref().filter(|magic| !magic.spells.is_empty()) {
        ui.stat(
            icon::SPARKLE,
            format!("{}; knows {}", magic.sp, listed(magic.spells.iter().map(|spell| spell.name(content)))),
            Hue::Magic,
        );
    }
    ability_lines(ui, content, &hero.abilities);
    ui.add_space(4.0);
    for attitude in Attitude::VARIANTS.iter().rev() {
        let groups = listed(
            hero.relationships
                .iter()
                .filter(|(_, own)| *own == attitude)
                .map(|(group, _)| &content.groups[*group].name),
        );
        if !groups.is_empty() {
            ui.say(format!("{attitude}: {groups}"), if attitude.warmth() > 0 { Hue::Good } else { Hue::Bad });
        }
    }
}

fn footer(ui: &mut Ui, desk: &mut Desk, heroes: &[HeroId]) {
    let (content, draft) = (desk.content, &mut desk.memo.draft);
    let season = draft.season.get_or_insert(default_season(content));
    ui.label("Season");
    egui::ComboBox::from_id_salt("season").selected_text(&content.seasons[*season].name).height(400.0).show_ui(
        ui,
        |ui| {
            for (id, own) in content.seasons.iter() {
                ui.selectable_value(
                    season,
                    id,
                    if own.asks < 100 { format!("{} (hard; asks {}%)", own.name, own.asks) } else { own.name.clone() },
                );
            }
        },
    );
    ui.label("Seed").on_hover_text("The same seed always makes the same realm.");
    ui.add(egui::TextEdit::singleline(&mut draft.seed).desired_width(100.0).char_limit(24));
    let setup = match draft.seed.trim().parse() {
        _ if heroes.is_empty() => Err("Pick at least one hero."),
        Ok(seed) => Ok(Setup { party: heroes.to_vec(), season: draft.season, ..Setup::new(seed) }),
        Err(_) => Err("The seed must be a whole number."),
    };
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let begin = Choice::new(icon::FOOTPRINTS, "Set out")
            .key(Key::Enter)
            .primary(true)
            .allowed(setup.as_ref().map(drop))
            .show(ui);
        if Choice::new("", "Back").key(Key::Escape).show(ui) {
            desk.memo.overlay = None;
        }
        match setup {
            Ok(setup) if begin => desk.ask(Request::Begin(setup)),
            Ok(_) => {}
            Err(why) => _ = ui.say(why, Hue::Bad),
        }
    });
}
