//! Setting up a game: who sets out, and on what.

mod heroes;
mod journey;

pub use heroes::{describe, tile};
pub use journey::vast_box;

use super::prelude::*;

/// The game that is being put together.
#[derive(Default)]
pub struct Draft {
    pub seed: String,
    pub(super) shown: Option<HeroId>,
    setup: Option<Setup>,
    page: Leaf,
}

impl Draft {
    /// The party stays, but one life must be chosen anew for each game.
    pub fn start_afresh(&mut self, seed: u64) {
        self.seed = seed.to_string();
        self.page = Leaf::Heroes;
        if let Some(setup) = &mut self.setup {
            setup.one_life = None;
        }
    }

    pub(super) fn set_realm(&mut self, content: &Content, seed: u64, realm: RealmSize, season: SeasonId) {
        let setup = self.setup.take().or_else(|| Setup::new(0).completed(content).ok());
        (self.seed, self.setup) = (seed.to_string(), setup.map(|setup| Setup { realm, season: Some(season), ..setup }));
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Leaf {
    #[default]
    Heroes,
    Journey,
}

/// The pages are of one height, so that the buttons below stay put.
const PAGE_HEIGHT: f32 = 470.0;
const AROUND_THE_PAGE: f32 = 150.0;

pub fn draw(ui: &mut Ui, desk: &mut Desk) {
    let content = desk.content;
    let mut setup = match desk.memo.draft.setup.take().map_or_else(|| Setup::new(0).completed(content), Ok) {
        Ok(setup) => setup,
        Err(refusal) => {
            desk.memo.overlay = None;
            return desk.memo.complain(refusal);
        }
    };
    dialog(ui, "party choice", 940.0, |ui| {
        ui.horizontal(|ui| {
            ui.title(if desk.memo.draft.page == Leaf::Heroes { "Who sets out?" } else { "And on what?" });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let pages = [
                    (Leaf::Journey, icon::MAP_TRIFOLD, "The journey", Hotkey::Pick2),
                    (Leaf::Heroes, icon::USERS_THREE, "The heroes", Hotkey::Pick1),
                ];
                for (page, glyph, label, key) in pages {
                    if Choice::new(glyph, label).key(key).lit(desk.memo.draft.page == page).show(ui) {
                        desk.memo.draft.page = page;
                    }
                }
            });
        });
        ui.separator();
        ui.scope(|ui| {
            let height = PAGE_HEIGHT.min(ui.ctx().viewport_rect().height() - AROUND_THE_PAGE);
            let page = ScrollArea::vertical().id_salt(desk.memo.draft.page as u8).auto_shrink(false);
            page.max_height(height).min_scrolled_height(height).show(ui, |ui| match desk.memo.draft.page {
                Leaf::Heroes => heroes::draw(ui, desk, &mut setup),
                Leaf::Journey => journey::draw(ui, content, &mut setup, &mut desk.memo.draft.seed),
            });
        });
        ui.separator();
        ui.horizontal(|ui| footer(ui, desk, &setup));
    });
    desk.memo.draft.setup = Some(setup);
}

fn footer(ui: &mut Ui, desk: &mut Desk, draft: &Setup) {
    let content = desk.content;
    let setup = match desk.memo.draft.seed.trim().parse() {
        _ if draft.party.is_empty() => Err("Pick at least one hero.".to_owned()),
        Ok(seed) => Setup { seed, ..draft.clone() }.completed(content).map_err(|why| why.to_string()),
        Err(_) => Err("The seed must be a whole number.".to_owned()),
    };
    let (words, size, hue) = match &setup {
        Ok(setup) => (summary(content, setup), SMALL, Hue::Faint),
        Err(why) => (why.clone(), BODY, Hue::Bad),
    };
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let begin = Choice::new(icon::FOOTPRINTS, "Set out").key(Hotkey::Confirm).primary(true);
        if let (true, Ok(setup)) = (begin.allowed(setup.as_ref().map(drop)).show(ui), setup) {
            desk.ask(Request::Begin(setup));
        }
        if Choice::new("", "Back").key(Hotkey::Back).show(ui) {
            desk.memo.overlay = None;
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.line(words, Face::Regular, size, hue));
    });
}

fn summary(content: &Content, setup: &Setup) -> String {
    let parts = [
        Some(setup.mode.to_string()),
        setup.season.map(|id| content.seasons[id].name.clone()),
        setup.difficulty.map(|id| content.difficulties[id].name.clone()),
        (setup.realm == RealmSize::Vast).then(|| "a vast realm".to_owned()),
        setup.one_life.map(|_| "one life".to_owned()),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    format!("{}: {}", parts.join(", "), listed(setup.builds.iter().map(|build| build.name.trim())))
}
