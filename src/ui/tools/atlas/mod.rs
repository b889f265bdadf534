//! The Atlas: any realm with no fog and no party, in any season, hour and weather.

mod controls;
mod inspect;
mod outing;
mod overlay;
#[cfg(test)]
mod tests;
mod tour;

use std::sync::Arc;

use bevy_egui::egui::{Margin, Panel, Rect, Ui};
use hexx::Hex;

use self::{
    outing::Outing,
    overlay::{Shading, Theme},
    tour::Tour,
};
use crate::{
    content::{Content, Outlook, SeasonId, Terrain, WeatherId},
    rules::{
        analysis::OpenRealm,
        game::default_season,
        model::{
            common::Refusal,
            encounter::Hour,
            realm::{Day, FULL_MOON, RealmSize, SEASON_DAYS},
        },
        travel::Route,
        view::View,
    },
    scene::{Ambience, PartyToken, Tints, Vantage},
    ui::{
        input::{Hotkey, key_pressed},
        shared::{
            chart::{Labels, pointed_hex},
            viewport,
        },
        state::{PictureSize, Request, Screen, UiContext},
        widgets::{barred, ink_panel},
    },
};

pub use self::controls::random_seed;

const AFTERNOON: f32 = 0.7;

pub struct Atlas {
    pub seed: u64,
    pub view: View,
    /// The camera has not yet been sent to this realm.
    pub fresh: bool,
    /// Where it is then to be, if not over the whole realm.
    pub opening: Option<Vantage>,
    /// The panels are hidden, and the labels and the grid with them.
    pub bare: bool,
    realm: OpenRealm,
    size: RealmSize,
    typed_seed: String,
    sky: Sky,
    theme: Theme,
    /// Shown when nothing is pointed at; travel time is measured from it.
    pinned: Hex,
    shading: Shading,
    tour: Option<Tour>,
    outing: Option<Outing>,
    /// How many outings have been begun, so that each takes another way.
    outings: usize,
    /// While the year plays, how much of the day has gone.
    lapse: Option<f32>,
    picture: PictureSize,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Sky {
    /// Counted from the first season's first day.
    date: Day,
    hour: f32,
    /// `None` is the season's fairest.
    weather: Option<WeatherId>,
}

impl Sky {
    fn season(self, content: &Content) -> SeasonId {
        let nth = usize::from((self.date.0 - 1) / SEASON_DAYS);
        content.seasons.ids().nth(nth).unwrap_or_else(|| default_season(content))
    }

    fn weather(self, content: &Content) -> WeatherId {
        let season = &content.seasons[self.season(content)];
        let clear = |outlook: &&Outlook| (content.weathers[outlook.0].quirks.is_empty(), outlook.1, outlook.2);
        self.weather.unwrap_or_else(|| season.weather.iter().max_by_key(clear).unwrap_or(&season.weather[0]).0)
    }

    fn watch(self) -> Hour {
        if self.hour > 1.05 { Hour::Night } else { Hour::Day }
    }
}

impl Atlas {
    /// Changes whenever its buttons move.
    pub fn layout(&self) -> impl std::hash::Hash + use<> {
        (self.bare, self.tour.is_some(), self.outing.is_some())
    }

    pub fn new(content: &Arc<Content>, seed: u64, size: RealmSize, season: Option<SeasonId>) -> Result<Self, Refusal> {
        let realm = OpenRealm::new(content.clone(), seed, size)?;
        let nth = content.seasons.position(season.unwrap_or_else(|| default_season(content))).unwrap_or_default();
        let (view, date) = (realm.view(), Day((nth as u16).saturating_mul(SEASON_DAYS).saturating_add(FULL_MOON)));
        Ok(Self {
            seed,
            pinned: view.party.hex,
            view,
            fresh: true,
            realm,
            size,
            typed_seed: seed.to_string(),
            sky: Sky { date, hour: AFTERNOON, weather: None },
            theme: Theme::Plain,
            shading: Shading::default(),
            tour: None,
            bare: false,
            opening: None,
            outing: None,
            outings: 0,
            lapse: None,
            picture: PictureSize::default(),
        })
    }

    pub fn set_sky(&mut self, hour: Option<f32>, weather: Option<WeatherId>) {
        self.sky = Sky { hour: hour.unwrap_or(self.sky.hour), weather, ..self.sky };
    }

    pub fn open_at(&mut self, hex: Hex, vantage: Vantage) {
        self.pinned = hex;
        self.opening = Some(vantage);
    }

    /// Whether it is being read, with its grid and labels, rather than only looked at.
    pub fn is_a_map(&self) -> bool {
        !self.bare && self.tour.is_none() && self.outing.is_none()
    }

    /// The band that the camera follows, if any.
    pub fn followed(&self) -> PartyToken {
        self.outing.as_ref().map(Outing::band).unwrap_or_default()
    }

    pub fn ambience(&self, content: &Content) -> Ambience {
        let sky = self.sky;
        Ambience {
            season: sky.season(content),
            weather: sky.weather(content),
            hour: sky.hour,
            moon: Ambience::moon_on(sky.date),
        }
    }

    pub fn tints(&self) -> &Tints {
        &self.shading.tints
    }

    /// Where the listener stands.
    pub fn terrain(&self) -> Terrain {
        self.view.chart.terrain(self.pinned).unwrap_or(Terrain::Valley)
    }

    /// Shows another realm under the same sky.
    fn turn_to(&mut self, context: &mut UiContext, seed: u64, size: RealmSize) {
        match Self::new(context.content, seed, size, None) {
            Ok(other) => *self = Self { sky: self.sky, theme: self.theme, picture: self.picture, ..other },
            Err(refusal) => context.state.report_fault(refusal),
        }
    }
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, atlas: &mut Atlas) {
    let (content, free) = (context.content, context.state.check_uncovered());
    let mut leaves = false;
    atlas.realm.set_sky(atlas.sky.season(content), atlas.sky.weather(content));
    if !atlas.bare {
        let bar = ink_panel().inner_margin(Margin::symmetric(10, 7));
        Panel::top("atlas").exact_size(44.0).resizable(false).frame(bar).show(ui, |ui| {
            barred(ui, free, |ui| leaves = controls::realm_bar(ui, context, atlas));
        });
        Panel::bottom("sky").exact_size(62.0).resizable(false).frame(bar).show(ui, |ui| {
            controls::sky_bar(ui, content, &mut atlas.sky, &mut atlas.lapse);
        });
        if atlas.is_a_map() {
            inspect::draw(ui, context, atlas);
        }
    }
    let scene = viewport::claim(ui, context);
    overlay::shade(content, atlas);
    context.state.play.pointed = None;
    controls::play_the_year(ui, content, atlas);
    if free.is_ok() {
        outing::go_on(ui, context, atlas, scene.rect);
    }
    if atlas.bare {
        atlas.bare = !(scene.clicked() || key_pressed(ui, Hotkey::HidePanels) || key_pressed(ui, Hotkey::Back));
        if key_pressed(ui, Hotkey::Picture) {
            context.ask(Request::Picture(atlas.picture));
        }
    } else if free.is_ok() && atlas.tour.is_some() {
        tour::draw(ui, context, atlas, scene.rect);
    } else if free.is_ok() && atlas.outing.is_none() {
        overlay::choose(ui, content, atlas, scene.rect);
        outing::choose(ui, context, atlas, scene.rect);
        let pointed = pointed_hex(ui, context, &atlas.view, &scene);
        if let Some(hex) = pointed.filter(|_| scene.clicked() || key_pressed(ui, Hotkey::Confirm)) {
            atlas.pinned = hex;
        }
        context.state.play.pointed = pointed;
        context.state.pointing.hex = pointed.or(Some(atlas.pinned));
        context.state.pointing.route = Some(Route::default());
    }
    if leaves {
        context.state.go_to(Screen::Title);
    } else if !atlas.bare {
        draw_names(ui, context, atlas, scene.rect);
    }
}

fn draw_names(ui: &Ui, context: &UiContext, atlas: &Atlas, scene: Rect) {
    overlay::write_figures(ui, context, atlas, scene);
    let labels = Labels::new(ui, context, &atlas.view, scene).places();
    if atlas.theme == Theme::Plain && atlas.is_a_map() {
        labels.regions();
    }
}
