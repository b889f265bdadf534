//! Names on the map.

use std::collections::BTreeMap;

use crate::ui::prelude::*;

/// A region is named once this much of it has been seen.
const FEWEST_HEXES: usize = 4;

pub fn paint(painter: &Painter, desk: &Desk, view: &View) {
    let mut taken = Vec::from_iter(
        desk.lens
            .screen_of(view.party.hex)
            .map(|party| Rect::from_center_size(party - vec2(0.0, 20.0), vec2(110.0, 130.0))),
    );
    // The bar below the map names the place where the party stands.
    for place in view.places.iter().filter(|place| place.hex != view.party.hex) {
        let Some(spot) = desk.lens.screen_of(place.hex).filter(|spot| painter.clip_rect().contains(*spot)) else {
            continue;
        };
        let own = &desk.content.places[place.id];
        let (glyph, color) = match (&own.role, place.site) {
            (Role::Dwelling { .. }, _) => (icon::HOUSE, PARCHMENT),
            (_, Some(SiteView { guardian: Some(_), .. })) => (icon::SKULL, Hue::Bad.on_ink()),
            (_, Some(SiteView { emptied: false, .. })) => (icon::TREASURE_CHEST, GOLD),
            (Role::Scar { .. } | Role::Razed, _) => (icon::WARNING, Hue::Magic.on_ink()),
            _ => ("", Hue::Faint.on_ink()),
        };
        taken.push(Rect::from_center_size(spot - vec2(0.0, 25.0), vec2(80.0, 70.0)));
        taken.push(plate(
            painter,
            spot + vec2(0.0, 14.0),
            Align2::CENTER_TOP,
            with_icon(glyph, &own.name, SMALL, color),
        ));
    }
    taken.extend(pins(painter, desk, view));

    let mut charted: BTreeMap<RegionId, Vec<Hex>> = BTreeMap::new();
    view.chart.tiles().for_each(|(hex, tile)| {
        tile.region.into_iter().for_each(|region| charted.entry(region).or_default().push(hex))
    });
    for region in &view.regions {
        let Some(hexes) = charted.get_mut(&region.id).filter(|hexes| hexes.len() >= FEWEST_HEXES) else { continue };
        let middle = hexes.iter().copied().sum::<Hex>() / hexes.len() as i32;
        hexes.sort_by_key(|hex| hex.distance_to(middle));
        let galley = painter.layout_no_wrap(region.name.clone(), Face::Italic.at(LARGE), Color32::PLACEHOLDER);
        let spots = hexes
            .iter()
            .take(19)
            .filter_map(|hex| desk.lens.screen_of(*hex))
            .map(|spot| Rect::from_center_size(spot, galley.size()));
        let Some(rect) = spots.into_iter().find(|rect| !taken.iter().any(|other| other.intersects(*rect))) else {
            continue;
        };
        for offset in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
            painter.galley(rect.min + offset, galley.clone(), INK.gamma_multiply(0.7));
        }
        painter.galley(rect.min, galley, Color32::from_rgb(255, 246, 220));
        taken.push(rect);
    }
}

/// Where the party has been told to go, or has left its dead.
fn pins(painter: &Painter, desk: &Desk, view: &View) -> Vec<Rect> {
    let escort = view.party.escort.iter().map(|escort| (escort.hex, icon::SIGNPOST, "Escort here", GOLD));
    let rumours = view.rumours.iter().filter_map(|rumour| Some((rumour.hex?, icon::MAP_PIN, "Rumour", SKY)));
    let trail = view.stop.iter().map(|stop| (stop.hex, icon::SCROLL, "The trail", GOLD));
    let siege = view.chaos.siege.iter().map(|siege| (siege.hex, icon::SWORD, "Besieged", Hue::Bad.on_ink()));
    let dead = view.party.fallen.iter().filter_map(|dead| match dead.repose {
        Repose::Unburied => Some((dead.hex, icon::SKULL, "Unburied", PARCHMENT)),
        Repose::Risen => Some((dead.hex, icon::GHOST, "Haunted", Hue::Magic.on_ink())),
        Repose::AtRest => None,
    });
    let pin = |(hex, glyph, words, color)| {
        let foot = desk.lens.screen_of(hex).filter(|spot| painter.clip_rect().contains(*spot))? - vec2(0.0, 24.0);
        let head = foot - vec2(0.0, 26.0);
        painter.line_segment([foot, head], Stroke::new(2.0, color));
        Some(plate(painter, head, Align2::CENTER_BOTTOM, with_icon(glyph, words, SMALL, color)))
    };
    rumours.chain(escort).chain(dead).chain(trail).chain(siege).filter_map(pin).collect()
}
