//! The guided tour: a flight to one of each kind of place, by the shortest hops, while the day goes by.

use bevy_egui::egui::{Align, Align2, Layout, Rect, Ui};
use egui_phosphor::regular as icon;

use super::{Atlas, overlay::Theme};
use crate::{
    content::{Content, Place, Role, Terrain, counted},
    rules::view::{PlaceView, View},
    scene::{Vantage, size_of_place},
    ui::{
        input::Hotkey,
        state::{CameraMove, Request, UiContext},
        widgets::{Choice, Face, Hue, LARGE, Writing, float, parchment_card},
    },
};

const SECONDS_A_STOP: f64 = 12.0;
const DISTANCE: f32 = 5.0;
/// For each stop in turn, the yaw at which the flight arrives.
const APPROACHES: [f32; 4] = [-0.6, -0.2, -0.9, 0.0];
const HOURS: [f32; 6] = [0.1, 0.3, 0.5, 0.75, 0.95, 1.2];

pub struct Tour {
    stops: Vec<PlaceView>,
    at: usize,
    /// When this stop was reached; `None` until the camera has been sent there.
    since: Option<f64>,
}

impl Tour {
    pub fn of(content: &Content, view: &View) -> Self {
        let (mut left, mut stops, mut here) = (view.places.clone(), Vec::new(), view.party.hex);
        left.retain(|place| !content.places[place.id].text.is_empty());
        while let Some(next) = left.iter().min_by_key(|place| place.hex.distance_to(here)).cloned() {
            left.retain(|place| place.id != next.id);
            here = next.hex;
            stops.push(next);
        }
        Self { stops, at: 0, since: None }
    }
}

fn fact(content: &Content, place: &Place) -> Option<String> {
    match place.role {
        Role::Dwelling { garrison, .. } => {
            Some(format!("Shelter and trade, kept by the {}.", content.groups[garrison].name))
        }
        Role::Site { guardian, large, small, .. } => {
            let guardian = &content.creatures[guardian].name;
            Some(format!(
                "Its guardian is the {guardian}, over a pile of {}.",
                counted(u16::from(large) + u16::from(small), "prize")
            ))
        }
        _ => place.wonder.as_ref().map(|wonder| format!("A party that comes here may {}.", wonder.task.to_lowercase())),
    }
}

pub fn draw(ui: &Ui, context: &mut UiContext, atlas: &mut Atlas, scene: Rect) {
    let (content, now) = (context.content, ui.input(|input| input.time));
    let Some((stop, tour)) = atlas.tour.as_mut().and_then(|tour| Some((tour.stops.get(tour.at)?.clone(), tour))) else {
        atlas.tour = None;
        return context.ask(Request::Camera(CameraMove::Hover));
    };
    if tour.since.is_none() {
        // A cavern's walls would hide its floor from a low flight.
        let tilt = if atlas.view.chart.terrain(stop.hex) == Some(Terrain::Cavern) { 0.1 } else { 0.6 };
        let distance = DISTANCE * size_of_place(stop.id);
        let vantage = Vantage { yaw: APPROACHES[tour.at % APPROACHES.len()], tilt, ..Vantage::of(stop.hex, distance) };
        context.ask(Request::Camera(CameraMove::Fly(vantage)));
        atlas.pinned = stop.hex;
        atlas.theme = Theme::Plain;
        atlas.sky.hour = HOURS[tour.at % HOURS.len()];
    }
    let (place, mut next) =
        (&content.places[stop.id], tour.at + usize::from(now - *tour.since.get_or_insert(now) > SECONDS_A_STOP));
    let card = float(ui, "tour", scene, Align2::CENTER_BOTTOM, parchment_card().inner_margin(10), |ui| {
        ui.set_width(560.0);
        ui.horizontal(|ui| {
            ui.write(&place.name, Face::Strong, LARGE + 2.0, Hue::Text);
            ui.note(format!("{} of {}", tour.at + 1, tour.stops.len()));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if Choice::new("", "End").key(Hotkey::Back).show(ui) {
                    next = tour.stops.len();
                }
                if Choice::new(icon::CARET_RIGHT, "Next").key(Hotkey::Skip).primary(true).show(ui) {
                    next = tour.at + 1;
                }
                let earlier = tour.at.checked_sub(1).ok_or("This is the first stop.");
                if Choice::new(icon::CARET_LEFT, "Back").key(Hotkey::TourBack).allowed(earlier.map(drop)).show(ui) {
                    next = earlier.unwrap_or_default();
                }
            });
        });
        ui.flavour(&place.text);
        if let Some(fact) = fact(content, place) {
            ui.label(fact);
        }
    });
    if next != tour.at {
        tour.at = next;
        tour.since = None;
    }
    context.state.pointing.free = Some(scene.with_max_y(card.top()));
    ui.ctx().request_repaint();
}
