//! Pointing at the map, with the mouse or the arrow keys: the route to a hex, its days and its risk.

use crate::ui::prelude::*;

pub fn point(ui: &mut Ui, desk: &mut Desk, play: &Play, scene: &Response) {
    if play.busy {
        return;
    }
    move_cursor(ui, desk, play.view, scene.rect);
    let by_mouse = || desk.lens.hex_at(scene.hover_pos().filter(|_| !scene.dragged())?);
    let Some(hex) = desk.memo.table.cursor.or_else(by_mouse).filter(|hex| play.view.chart.contains(*hex)) else {
        return;
    };
    let cached = desk.memo.table.route.take().filter(|(to, _)| *to == hex);
    let (_, route) =
        desk.memo.table.route.insert(cached.unwrap_or_else(|| (hex, play.game.route(|other| other == hex)))).clone();
    let by_key = desk.memo.table.cursor.is_some();
    if route.as_ref().is_ok_and(|route| !route.steps.is_empty())
        && (scene.clicked() || (by_key && key_pressed(ui, Key::Enter)))
    {
        desk.memo.table.cursor = None;
        desk.ask(Request::Travel(hex));
    }
    pointer_card(ui, scene.rect, desk.lens.screen_of(hex).unwrap_or(scene.rect.center()), 250.0, |ui| {
        describe_hex(ui, desk, play.view, hex);
        for rumour in play.view.rumours.iter().filter(|rumour| rumour.hex == Some(hex)) {
            ui.label(with_icon(icon::MAP_PIN, &rumour.text, SMALL + 1.0, SKY));
        }
        describe_route(ui, &route, by_key);
    });
    (desk.memo.pointing.hex, desk.memo.pointing.route) = (Some(hex), route.ok());
}

fn move_cursor(ui: &Ui, desk: &mut Desk, view: &View, scene: Rect) {
    if ui.input(|input| input.pointer.delta() != Vec2::ZERO || input.pointer.any_pressed()) {
        desk.memo.table.cursor = None;
    }
    if ui.ctx().memory(|memory| memory.focused().is_some()) {
        return;
    }
    let arrows = [
        (Key::ArrowLeft, Vec2::LEFT),
        (Key::ArrowRight, Vec2::RIGHT),
        (Key::ArrowUp, Vec2::UP),
        (Key::ArrowDown, Vec2::DOWN),
    ];
    for way in arrows.into_iter().flat_map(|(key, way)| vec![way; ui.input(|input| input.num_presses(key))]) {
        let from = desk.memo.table.cursor.unwrap_or(view.party.hex);
        // Up and down fall between two neighbours, so they lean left and right by turns.
        let way = way + vec2(if from.y % 2 == 0 { 0.2 } else { -0.2 }, 0.0);
        let heading = |hex: &Hex| Some((desk.lens.screen_of(*hex)? - desk.lens.screen_of(from)?).normalized().dot(way));
        let neighbours = from.all_neighbors().into_iter().filter(|hex| view.chart.contains(*hex));
        let Some(next) = neighbours.max_by(|a, b| heading(a).unwrap_or(-1.0).total_cmp(&heading(b).unwrap_or(-1.0)))
        else {
            continue;
        };
        desk.memo.table.cursor = Some(next);
        if desk.lens.screen_of(next).is_none_or(|spot| !scene.shrink(90.0).contains(spot)) {
            desk.ask(Request::Camera(Steer::LookAt(next)));
        }
    }
}

fn describe_hex(ui: &mut Ui, desk: &mut Desk, view: &View, hex: Hex) {
    let content = desk.content;
    let ground = match view.chart.tile(hex).map(|tile| tile.ground) {
        None => "Unseen land".to_owned(),
        Some(Ground::Land(terrain)) => terrain.to_string(),
        Some(Ground::Crag) => "A sheer crag".to_owned(),
        Some(Ground::Lake) => "A lake".to_owned(),
        Some(Ground::Sea) => "The sea".to_owned(),
    };
    let (region, place) = (view.region_at(hex), view.place_at(hex));
    ui.write(
        place.map(|place| &content.places[place.id].name).or(region.map(|region| &region.name)).unwrap_or(&ground),
        Face::Strong,
        LARGE,
        Hue::Accent,
    );
    if let Some(region) = region {
        let signs = region.signs.as_ref().map_or("its warning is not yet known".to_owned(), Signs::to_string);
        ui.note(format!("{ground}; {signs}.{}", if region.combed { " Nothing more is hidden here." } else { "" }));
    }
    if region.is_some_and(|region| view.chaos.regions.contains(&region.id)) {
        ui.stat(icon::WARNING, "Held by Chaos", Hue::Magic);
    }
    let Some(place) = place else { return };
    ui.horizontal(|ui| {
        desk.picture_of(ui, place.id, 64.0);
        ui.vertical(|ui| ui.write(&content.places[place.id].text, Face::Italic, SMALL + 1.0, Hue::Faint));
    });
    match (&content.places[place.id].role, place.site) {
        (Role::Dwelling { garrison, .. }, _) => {
            ui.stat(icon::HOUSE, format!("Shelter, healing, and the {}", content.groups[*garrison].name), Hue::Good)
        }
        (_, Some(SiteView { guardian: Some(guardian), .. })) => {
            ui.stat(icon::SKULL, format!("Guardian: {}", content.creatures[guardian].name), Hue::Bad)
        }
        (_, Some(SiteView { emptied: false, .. })) => ui.stat(icon::TREASURE_CHEST, "Unguarded treasure", Hue::Good),
        _ => return,
    };
}

fn describe_route(ui: &mut Ui, route: &Result<Route, Refusal>, by_key: bool) {
    let route = match route {
        Ok(route) if route.steps.is_empty() => return drop(ui.note("The party is here.")),
        Ok(route) => route,
        Err(refusal) => return drop(ui.stat(icon::X, refusal.to_string(), Hue::Bad)),
    };
    ui.separator();
    let arrival = match route.camps.len() {
        0 => "today".to_owned(),
        1 => "tomorrow".to_owned(),
        nights => format!("in {nights} days"),
    };
    ui.stat(icon::BOOT, format!("{}, arriving {arrival}", route.leagues), Hue::Text);
    let hue = if route.danger > Chance::of(1, 2) { Hue::Bad } else { Hue::Text };
    ui.stat(
        icon::DICE_FIVE,
        format!(
            "{} risk of danger, in {} {}",
            route.danger,
            route.rolls,
            if route.rolls == 1 { "roll" } else { "rolls" }
        ),
        hue,
    );
    if route.exposed_nights > 0 {
        ui.stat(icon::WARNING, format!("{} in wounding weather", Days(route.exposed_nights as i32)), Hue::Bad);
    }
    let guesses = [
        (route.crosses_unseen_land, "unseen land is taken as woods"),
        (route.outlasts_the_forecast, "next week's weather is not yet rolled"),
    ];
    let guesses = listed(guesses.into_iter().filter(|guess| guess.0).map(|guess| guess.1));
    ui.note(format!(
        "{}{}",
        if by_key { "Enter to go." } else { "Click to go." },
        if guesses.is_empty() { guesses } else { format!(" An estimate: {guesses}.") }
    ));
}
