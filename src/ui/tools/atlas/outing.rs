//! Outings: the camera comes down, and follows a road, a river or a band.

use bevy::math::{FloatExt, Vec2};
use bevy_egui::egui::{Align2, Rect, Ui};
use egui_phosphor::regular as icon;
use hexx::Hex;
use pathfinding::prelude::bfs;
use strum::VariantArray;

use super::Atlas;
use crate::{
    content::{Content, Role},
    rules::{model::figure::Template, view::PlaceView},
    scene::{Courses, MiniatureId, PartyToken, Vantage, figure_of},
    ui::{
        input::Hotkey,
        state::{CameraMove, PictureSize, Request, UiContext},
        widgets::{Choice, Face, Hue, LARGE, Writing, float, ink_card, parchment_card, pick_from},
    },
};

/// Along the ground; a hex is 1.7 across.
const PACE: f32 = 0.8;
/// The eye looks the way that the course runs over this much of it.
const LOOK_AHEAD: f32 = 2.2;
const WALKER: f32 = 1.5;
/// A vast realm has too many dwellings to find the road to each.
const ROADS_TRIED: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq)]
enum OutingGuide {
    Road,
    River,
    Band,
}

pub struct Outing {
    lead: OutingGuide,
    title: String,
    /// Evenly spaced, in X and Z.
    course: Vec<Vec2>,
    /// How many of its points have been passed.
    passed: f32,
    /// Who walks it, and by which hexes.
    band: Option<(Vec<MiniatureId>, Vec<Hex>)>,
}

fn course_through(hexes: &[Hex]) -> Vec<Vec2> {
    hexes.iter().map(|hex| Vantage::of(*hex, 0.0).spot).collect()
}

/// The `nth` of these, going round again after the last.
fn in_turn<T>(mut all: Vec<T>, nth: usize) -> Option<T> {
    (!all.is_empty()).then(|| all.swap_remove(nth % all.len()))
}

impl Outing {
    fn of(lead: OutingGuide, content: &Content, atlas: &Atlas) -> Option<Self> {
        let (view, nth) = (&atlas.view, atlas.outings);
        let (title, course, band) = match lead {
            OutingGuide::Road => {
                let is_a_dwelling = |place: &&PlaceView| matches!(content.places[place.id].role, Role::Dwelling { .. });
                let dwellings = || view.places.iter().filter(is_a_dwelling);
                let from = dwellings().min_by_key(|place| place.hex.distance_to(atlas.pinned))?;
                let by_road =
                    |hex: &Hex| view.chart.exits(*hex).filter(|(_, border)| border.is_road()).map(|(to, _)| to);
                let road = |to: &PlaceView| Some((to.id, bfs(&from.hex, by_road, |hex| *hex == to.hex)?));
                let mut roads =
                    Vec::from_iter(dwellings().filter(|to| to.hex != from.hex).take(ROADS_TRIED).filter_map(road));
                roads.sort_by_key(|(_, hexes)| std::cmp::Reverse(hexes.len()));
                let ((to, hexes), name) = (in_turn(roads, nth)?, |id| content.places[id].name.as_str());
                (format!("{} to {}, by road", name(from.id), name(to)), course_through(&hexes), None)
            }
            OutingGuide::River => {
                ("From the spring to open water".into(), in_turn(Courses::of(&view.chart).rivers(), nth)?, None)
            }
            OutingGuide::Band => {
                let (band, members, hexes) = in_turn(atlas.realm.rounds(), nth)?;
                let figures = members.into_iter().map(|id| figure_of(content, Template::Creature(id))).collect();
                (format!("With {}", content.bands[band].name), course_through(&hexes), Some((figures, hexes)))
            }
        };
        (course.len() > 1).then_some(Self { lead, title, course, passed: 0.0, band })
    }

    fn spacing(&self) -> f32 {
        self.course[0].distance(self.course[1])
    }

    /// It cuts each corner, as roads and rivers do.
    fn point(&self, passed: f32) -> Vec2 {
        let at = |nth: f32| self.course[(nth as usize).min(self.course.len() - 1)];
        let (nearest, share) = (passed.round(), passed - passed.round() + 0.5);
        let [from, to] = [-1.0, 1.0].map(|step| at(nearest).midpoint(at(nearest + step)));
        from.lerp(at(nearest), share).lerp(at(nearest).lerp(to, share), share)
    }

    fn vantage(&self) -> Vantage {
        let reach = LOOK_AHEAD / self.spacing() / 2.0;
        let way = self.point(self.passed + reach) - self.point(self.passed - reach);
        // A band is seen from further off, and from one side.
        let (distance, aside) = if self.band.is_some() { (5.0, 0.9) } else { (2.6, 0.0) };
        let arrival = (self.passed + 2.0 - self.course.len() as f32).max(0.0);
        let yaw = (-way.x).atan2(-way.y) + aside;
        Vantage { spot: self.point(self.passed), distance: distance.lerp(6.0, arrival), yaw, tilt: 0.7 }
    }

    pub fn band(&self) -> PartyToken {
        let Some((members, hexes)) = &self.band else { return PartyToken::default() };
        let hex = hexes.get(self.passed.ceil() as usize).or(hexes.last()).copied();
        PartyToken { hex, members: members.clone(), pace: PACE / self.spacing(), ..PartyToken::default() }
    }
}

fn set_out(context: &mut UiContext, atlas: &mut Atlas, lead: OutingGuide) {
    atlas.outing = Outing::of(lead, context.content, atlas);
    atlas.outings += 1;
    if atlas.outing.is_none() {
        context.state.notify("There is none to follow here.");
    }
}

pub fn choose(ui: &Ui, context: &mut UiContext, atlas: &mut Atlas, scene: Rect) {
    const WIDTH: f32 = 150.0;
    float(ui, "outings", scene, Align2::LEFT_BOTTOM, ink_card().inner_margin(6), |ui| {
        ui.set_width(WIDTH);
        let stand = Choice::new(icon::PERSON_SIMPLE_WALK, "Stand here").key(Hotkey::StandHere).wide(WIDTH);
        if stand.tip("Comes down to a walker's height, before the hex that was last clicked.").show(ui) {
            let spot = Vantage::of(atlas.pinned, 0.0).spot + Vec2::new(0.15, 0.7);
            context.ask(Request::Camera(CameraMove::Visit(Vantage { spot, distance: WALKER, yaw: 0.1, tilt: 0.0 })));
        }
        for (lead, glyph, label, key) in [
            (OutingGuide::Road, icon::PATH, "Follow a road", Hotkey::FollowRoad),
            (OutingGuide::River, icon::WAVES, "Follow a river", Hotkey::FollowRiver),
            (OutingGuide::Band, icon::FLAG_BANNER, "Follow a band", Hotkey::FollowBand),
        ] {
            if Choice::new(glyph, label).key(key).wide(WIDTH).show(ui) {
                set_out(context, atlas, lead);
            }
        }
        let sizes = PictureSize::VARIANTS.iter().map(|size| (*size, size.to_string()));
        pick_from(ui, "Size", WIDTH, &mut atlas.picture, sizes);
    });
}

/// It goes on with the panels hidden too, and ends where its course does.
pub fn go_on(ui: &Ui, context: &mut UiContext, atlas: &mut Atlas, scene: Rect) {
    let Some(outing) = &mut atlas.outing else { return };
    outing.passed += ui.input(|input| input.stable_dt.min(0.25)) * PACE / outing.spacing();
    let (lead, mut is_over, mut again) = (outing.lead, outing.passed >= outing.course.len() as f32 - 1.0, false);
    context.ask(Request::Camera(CameraMove::Visit(outing.vantage())));
    if !atlas.bare {
        float(ui, "outing", scene, Align2::CENTER_BOTTOM, parchment_card().inner_margin(8), |ui| {
            ui.horizontal(|ui| {
                ui.write(&outing.title, Face::Strong, LARGE, Hue::Text);
                again = Choice::new(icon::CARET_RIGHT, "Another").key(Hotkey::Skip).show(ui);
                is_over |= Choice::new("", "Stop here").key(Hotkey::Back).show(ui);
            });
        });
    }
    if again {
        set_out(context, atlas, lead);
    } else if is_over {
        atlas.outing = None;
    }
    ui.ctx().request_repaint();
}
