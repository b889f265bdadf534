//! Names on the land. Whatever is named first keeps its place, and a name with no room is left out.

use std::collections::BTreeMap;

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Stroke, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use hexx::Hex;

use super::{focus, movers::living_pins, width_of};
use crate::{
    content::Role,
    rules::{
        model::{
            party::Repose,
            realm::{RegionId, SiteView},
        },
        view::{PlaceView, View},
    },
    ui::{
        shared::mission::glyph_of_mission,
        state::UiContext,
        widgets::{Face, GOLD, Hue, INK, PARCHMENT, SKY, SMALL, plate, with_icon},
    },
};

/// A region is named once this much of it has been seen.
const FEWEST_HEXES: usize = 4;
/// With hexes narrower than this, in points, lesser places go unnamed.
const CLOSE: f32 = 42.0;
/// With hexes narrower than this, only dwellings are named, and only by their sign.
const FAR: f32 = 12.0;
/// Hexes are about this wide just before a walker.
const WALKING: f32 = 420.0;

pub struct Labels<'a> {
    painter: Painter,
    context: &'a UiContext<'a>,
    view: &'a View,
    hex_width: f32,
    taken: Vec<Rect>,
    plates: Vec<(Rect, Hex)>,
}

impl<'a> Labels<'a> {
    pub fn new(ui: &Ui, context: &'a UiContext<'a>, view: &'a View, scene: Rect) -> Self {
        let hex_width = focus(context, scene).map_or(CLOSE, |(_, width)| width);
        let cards = ui.memory(|memory| {
            let floating =
                memory.areas().visible_layer_ids().into_iter().filter(|layer| layer.order == egui::Order::Middle);
            floating.filter_map(|layer| memory.area_rect(layer.id)).collect()
        });
        Self { painter: ui.painter_at(scene), context, view, hex_width, taken: cards, plates: Vec::new() }
    }

    fn spot(&self, hex: Hex) -> Option<Pos2> {
        let spot = self.context.projection.screen_of(hex).filter(|spot| self.painter.clip_rect().contains(*spot))?;
        // Near the ground, the names of far places would crowd the horizon and show through the hills.
        (width_of(self.context, hex)? > 0.45 * self.hex_width.min(WALKING)).then_some(spot)
    }

    fn claim(&mut self, rect: Rect) -> bool {
        let free = !self.taken.iter().any(|other| other.intersects(rect));
        self.taken.extend(free.then_some(rect));
        free
    }

    fn plate(&mut self, hex: Hex, at: Pos2, pivot: Align2, words: egui::text::LayoutJob) -> bool {
        let size = self.painter.layout_job(words.clone()).size() + vec2(8.0, 2.0);
        let free = self.claim(pivot.anchor_size(at, size));
        self.plates.extend(free.then(|| (plate(&self.painter, at, pivot, words), hex)));
        free
    }

    pub fn hex_named_at(&self, spot: Pos2) -> Option<Hex> {
        self.plates.iter().find(|(rect, _)| rect.contains(spot)).map(|(_, hex)| *hex)
    }

    /// Where the party has been told to go or has left its dead. Nothing is written over the party itself.
    pub fn pins(mut self) -> Self {
        let view = self.view;
        let escort = view.party.escort.iter().map(|escort| (escort.hex, icon::SIGNPOST, "Escort here", GOLD));
        // A rumour is spent once the place that it tells of has a name on the map, or its region has been combed.
        let is_news =
            |hex: &Hex| view.place_at(*hex).is_none() && !view.region_at(*hex).is_some_and(|region| region.combed);
        let rumours =
            view.rumours.iter().filter_map(|rumour| Some((rumour.hex.filter(is_news)?, icon::MAP_PIN, "Rumour", SKY)));
        let trail = view.stop.iter().map(|stop| (stop.hex, icon::SCROLL, "The trail", GOLD));
        let siege = view.chaos.siege.iter().map(|siege| (siege.hex, icon::SWORD, "Besieged", Hue::Bad.on_ink()));
        let content = self.context.content;
        let titles = Vec::from_iter(view.missions.open.iter().map(|own| own.title(content)));
        let missions = view.missions.open.iter().zip(&titles).map(|(own, title)| {
            let color = if content.missions[own.id].is_a_menace() { Hue::Bad.on_ink() } else { GOLD };
            (own.hex, glyph_of_mission(content, own), &**title, color)
        });
        let dead = view.party.fallen.iter().filter_map(|dead| match dead.repose {
            Repose::Unburied => Some((dead.hex, icon::SKULL, "Unburied", PARCHMENT)),
            Repose::Risen => Some((dead.hex, icon::GHOST, "Haunted", Hue::Magic.on_ink())),
            Repose::AtRest => None,
        });

        let living = living_pins(self.context.content, view);
        let living =
            living.iter().filter(|pin| !pin.label.is_empty()).map(|pin| (pin.hex, pin.glyph, &*pin.label, pin.color));
        let party = self.spot(view.party.hex).map(|spot| spot - vec2(0.0, 0.2 * self.hex_width));
        self.taken.extend(party.map(|spot| Rect::from_center_size(spot, vec2(0.8, 0.8) * self.hex_width)));
        for (hex, glyph, words, color) in
            siege.chain(trail).chain(missions).chain(escort).chain(dead).chain(living).chain(rumours)
        {
            let Some(foot) = self.spot(hex).map(|spot| spot - vec2(0.0, 0.25 * self.hex_width)) else { continue };
            // Pins on one hex stand one above another.
            let heads = (0..4u8).map(|nth| foot - vec2(0.0, 26.0 + 21.0 * f32::from(nth)));
            if let Some(head) = heads
                .into_iter()
                .find(|head| self.plate(hex, *head, Align2::CENTER_BOTTOM, with_icon(glyph, words, SMALL, color)))
            {
                self.painter.line_segment(
                    [head + vec2(0.0, if foot.y - head.y > 30.0 { 4.0 } else { 26.0 }), head],
                    Stroke::new(2.0, color),
                );
            }
        }
        self.taken.extend(party.map(|spot| Rect::from_center_size(spot, vec2(1.1, 1.3) * self.hex_width)));
        self
    }

    pub fn places(mut self) -> Self {
        let sign = |place: &PlaceView| match (&self.context.content.places[place.id].role, place.site) {
            (Role::Dwelling { .. }, _) => (0, icon::HOUSE, PARCHMENT),
            (_, Some(SiteView { guardian: Some(_), .. })) => (1, icon::SKULL, Hue::Bad.on_ink()),
            (_, Some(SiteView { emptied: false, .. })) => (1, icon::TREASURE_CHEST, GOLD),
            (Role::Scar { .. } | Role::Razed, _) => (1, icon::WARNING, Hue::Magic.on_ink()),
            _ => (2, "", Color32::from_rgb(214, 204, 184)),
        };
        let mut places = Vec::from_iter(self.view.places.iter().map(|place| (sign(place), place)));
        places.sort_by_key(|((rank, ..), _)| *rank);
        let least = [FAR, CLOSE].into_iter().filter(|width| self.hex_width >= *width).count();
        for ((_, glyph, color), place) in places.into_iter().filter(|((rank, ..), _)| *rank <= least) {
            let Some(spot) = self.spot(place.hex) else { continue };
            let name = if least == 0 { "" } else { &self.context.content.places[place.id].name };
            self.plate(
                place.hex,
                spot + vec2(0.0, 0.2 * self.hex_width),
                Align2::CENTER_TOP,
                with_icon(glyph, name, SMALL, color),
            );
            self.taken
                .push(Rect::from_center_size(spot - vec2(0.0, 0.25 * self.hex_width), vec2(0.8, 0.7) * self.hex_width));
        }
        self
    }

    /// In spaced capitals that arch over the land, and grow and shrink with it.
    pub fn regions(mut self) {
        if self.hex_width < FAR {
            return;
        }
        let mut charted: BTreeMap<RegionId, Vec<Hex>> = BTreeMap::new();
        for (hex, region) in self.view.chart.tiles().filter_map(|(hex, tile)| Some((hex, tile.region?))) {
            charted.entry(region).or_default().push(hex);
        }
        let size = (9.0 + self.hex_width * 0.1).round().min(24.0);
        for region in &self.view.regions {
            let Some(hexes) = charted.get_mut(&region.id).filter(|hexes| hexes.len() >= FEWEST_HEXES) else { continue };
            let middle = hexes.iter().copied().sum::<Hex>() / hexes.len() as i32;
            let near = self.painter.clip_rect().expand(2.0 * self.hex_width);
            if self.context.projection.screen_of(middle).is_some_and(|spot| near.contains(spot)) {
                hexes.sort_by_key(|hex| hex.distance_to(middle));
                self.letter(&region.name, size, &hexes[..hexes.len().min(12)]);
            }
        }
    }

    fn letter(&mut self, name: &str, size: f32, hexes: &[Hex]) {
        let layout =
            |letter: char| self.painter.layout_no_wrap(letter.into(), Face::Strong.at(size), Color32::PLACEHOLDER);
        let (letters, gap) = (Vec::from_iter(name.to_uppercase().chars().map(layout)), (size - 9.0) * 0.5);
        let width = letters.iter().map(|letter| letter.size().x + gap).sum::<f32>() - gap;
        let (clip, rise) = (self.painter.clip_rect(), width * 0.05);
        let Some(rect) = hexes.iter().find_map(|hex| {
            let rect = Rect::from_center_size(self.spot(*hex)?, vec2(width + 8.0, 1.35 * size + rise));
            (clip.contains_rect(rect) && self.claim(rect)).then_some(rect)
        }) else {
            return;
        };
        let mut along = 0.0;
        // An outline all round keeps it legible on snow.
        let rim = [(1.2, 1.4), (-1.2, 1.2), (1.2, -1.1), (-1.2, -1.1)].map(|(x, y)| (vec2(x, y), INK));
        for letter in letters {
            let aside = 2.0 * (along + letter.size().x / 2.0) / width - 1.0;
            let at = rect.min + vec2(4.0 + along, rise * aside * aside);
            for (offset, color) in rim.into_iter().chain([(Vec2::ZERO, Color32::from_rgb(255, 246, 220))]) {
                self.painter
                    .add(egui::epaint::TextShape::new(at + offset, letter.clone(), color).with_angle(0.2 * aside));
            }
            along += letter.size().x + gap;
        }
    }
}
