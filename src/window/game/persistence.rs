//! Keeping the game in play: beginning and opening it, following it to the disk, and putting it away.

use std::{path::Path, sync::Arc};

use bevy::prelude::{App, Res, ResMut, Resource, World, *};

use super::{GameControl, profile::Profile, session::Session};
use crate::{
    content::{Content, FileError, listed},
    rules::{
        game::{Action, Game, Life, Setup},
        model::{battle::BattleFact, fact::Fact, realm::RealmFact},
    },
    storage::home::{Claim, GameFiles, GameId, Haste, Home, Occasion, Opened, SaveWriter},
    ui::{Dialog, Moment, Settings, UiState, random_seed},
};

#[derive(Resource)]
pub struct Persistence {
    pub home: Home,
    /// Before the claim, so that it has finished by the time that is dropped.
    pub writer: SaveWriter,
    /// On the game in play, unless that is only on show.
    claim: Option<Claim>,
    profile: Profile,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, sync_profile);
}

/// Reads the player's files, and keeps all play there from now on.
pub fn open_home(world: &mut World, home: Home) {
    let writer = SaveWriter::new(home.clone());
    let mut ui_state = world.resource_mut::<UiState>();
    if let Some(replay) = &writer.last_crash {
        ui_state.report_fault(format!(
            "The last game did not close properly, but it was saved. Close this notice, and choose Continue.\n\
                 A replay for a bug report is at {}",
            replay.display()
        ));
    }
    let profile = Profile::read(&home, &mut ui_state);
    ui_state.library = home.library();
    let has_played = !ui_state.library.is_empty() || !ui_state.hall.games.is_empty();
    ui_state.schooling.offers_a_lesson = !has_played && ui_state.schooling.studied.is_empty();
    world.insert_resource(profile.settings);
    world.insert_resource(Persistence { home, writer, claim: None, profile });
}

/// Sends off what has changed in the profile, and hears how the writing has gone.
pub fn sync_profile(persistence: ResMut<Persistence>, settings: Res<Settings>, mut ui_state: ResMut<UiState>) {
    let Persistence { writer, profile, .. } = persistence.into_inner();
    for edit in profile.catch_up(*settings, &ui_state) {
        writer.edit(edit);
    }
    ui_state.trouble = writer.trouble();
}

impl Persistence {
    pub fn is_writing(&self) -> bool {
        !self.writer.is_settled()
    }

    /// The home, once all that is owed to it has been written or has failed.
    pub fn settled_home(&self) -> &Home {
        self.writer.flush();
        &self.home
    }
}

impl GameControl<'_> {
    pub fn settled_home(&self) -> Option<&Home> {
        self.persistence.as_deref().map(Persistence::settled_home)
    }

    /// The value, or else the fault is shown.
    pub fn report<T>(&mut self, outcome: Option<Result<T, FileError>>) -> Option<T> {
        outcome?.map_err(|fault| self.ui_state.report_fault(fault)).ok()
    }

    fn claim(&self) -> Option<&Claim> {
        self.persistence.as_ref()?.claim.as_ref()
    }

    /// `None` unless a game is being played that is to be kept.
    fn kept_game(&mut self) -> Option<(&mut SaveWriter, &mut Session)> {
        let persistence = self.persistence.as_deref_mut().filter(|persistence| persistence.claim.is_some())?;
        Some((&mut persistence.writer, self.session.0.as_mut()?))
    }

    pub fn note_attempt(&mut self, action: &Action) {
        if let Some((writer, _)) = self.kept_game() {
            writer.attempt(action.clone());
        }
    }

    /// Call it after each action that was accepted, before any of its events is played.
    pub fn note_outcome(&mut self) {
        let Some((writer, session)) = self.kept_game() else { return };
        if session.has_one_life() {
            session.awaits_the_disk = !session.queue.is_empty();
            return writer.follow(&session.game, Haste::AtOnce);
        }
        writer.follow(&session.game, Haste::Soon);
        let milestone = session.queue.iter().rev().find_map(|event| match event.fact {
            Some(Fact::Realm(RealmFact::DayBegan { .. })) => Some(Occasion::Dawn),
            Some(Fact::Battle(BattleFact::BattleBegan { .. })) => Some(Occasion::Battle),
            _ => None,
        });
        if let Some(occasion) = milestone.filter(|_| !session.game.is_over()) {
            writer.copy(occasion);
        }
    }

    /// Whether the result of an action in a game of one life must not be shown yet.
    pub fn holds_back_result(&mut self) -> bool {
        let Some((writer, session)) = self.kept_game() else { return false };
        session.awaits_the_disk &= !writer.is_settled();
        session.awaits_the_disk
    }

    pub fn skip_to_the_result(&mut self) {
        if self.holds_back_result() {
            self.settled_home();
        }
        if let Some(session) = &mut self.session.0 {
            session.catch_up();
        }
    }

    /// Says whether the game may be left. It may not if it has failed to save, and the player has yet to be told.
    pub fn close_game(&mut self) -> bool {
        let Some(Persistence { writer, claim, .. }) = self.persistence.as_deref_mut() else { return true };
        let trouble = writer.flush();
        if trouble.game.is_some() && self.ui_state.trouble.game.is_none() {
            self.ui_state.trouble = trouble;
            self.ui_state.dialogs.switch_to(Dialog::Menu);
            return false;
        }
        writer.close();
        self.ui_state.trouble = writer.flush();
        self.ui_state.game_in_play = None;
        *claim = None;
        true
    }

    fn keep(&mut self, files: GameFiles) {
        let Some((persistence, session)) = self.persistence.as_deref_mut().zip(self.session.0.as_ref()) else { return };
        self.ui_state.game_in_play = Some(files.claim.game);
        persistence.claim = Some(files.claim.clone());
        persistence.writer.begin(files, &session.game);
    }

    /// The game in play gets saves of its own.
    pub fn start_saving_as_new(&mut self) {
        let both = self.persistence.as_ref().zip(self.session.0.as_ref());
        let files = both.map(|(persistence, session)| persistence.home.begin(&session.game.chronicle().setup));
        if let Some(files) = self.report(files) {
            self.keep(files);
        }
    }

    /// Says whether it has taken the place of the game before.
    pub fn replace_session(&mut self, session: Session) -> bool {
        let left = self.close_game();
        if left {
            self.session.0 = Some(session);
            self.ui_state.begin_play();
        }
        left
    }

    /// One that follows on from a game has that game's mods.
    pub fn begin_game(&mut self, setup: Setup) {
        let ended = self.session.0.as_ref().filter(|own| own.game.is_over() && own.scenario.is_none());
        let others = ended.map(|own| own.game.content()).filter(|own| own.mod_names() != self.content.mod_names());
        let own = others.and_then(|own| Content::with_mods(own.mods.clone(), &mut default()).ok());
        self.begin_game_under(own.unwrap_or_else(|| self.content.clone()), setup);
    }

    pub fn begin_game_under(&mut self, content: Arc<Content>, setup: Setup) {
        let one_life = setup.one_life.map(|_| Life(rand::random::<u32>().into()));
        self.recall_the_hall();
        let mut setup = Setup { one_life, ..setup };
        if !setup.shared {
            setup.stories_seen = self.ui_state.stories_seen.iter().copied().collect();
            setup.veterans = self.ui_state.hall.veterans_for(&setup);
        }
        match Game::new(content, setup).map(|game| self.replace_session(Session::new(game))) {
            Ok(true) => {
                self.start_saving_as_new();
                self.ui_state
                    .add_moments(self.session.0.iter().flat_map(|session| Moment::on_setting_out(&session.game)));
            }
            Ok(false) => {}
            Err(refusal) => self.ui_state.report_fault(refusal),
        }
    }

    /// A hall that cannot be read says so when it is opened.
    fn recall_the_hall(&mut self) {
        if let Some(Ok(hall)) = self.settled_home().map(Home::hall) {
            self.ui_state.hall = hall;
        }
    }

    pub fn save_the_tale(&mut self) {
        let (Some(session), Some(home)) = (&self.session.0, self.settled_home()) else { return };
        let page = crate::window::capture::tale::page(&session.game).map_err(|cause| cause.to_string());
        match page.and_then(|page| {
            home.write_tale(session.game.chronicle().setup.seed, &page).map_err(|fault| fault.to_string())
        }) {
            Ok(path) => self.ui_state.notify(format!("Saved as {}", path.display())),
            Err(fault) => self.ui_state.report_fault(fault),
        }
    }

    pub fn save_the_sheets(&mut self, setup: Setup) {
        let folder = self.settled_home().map(|home| home.new_sheets(setup.seed));
        let Some(folder) = self.report(folder) else { return };
        match crate::sheets::write_all(&self.content, setup, &folder) {
            Ok(_) => self.ui_state.notify(format!("The sheets are in {}", folder.display())),
            Err(fault) => self.ui_state.report_fault(fault),
        }
    }

    pub fn resume(&mut self, Opened { game, files, under_other_data, lost_mods, moved_on }: Opened) {
        if !self.replace_session(Session::new(game)) {
            return;
        }
        self.keep(files);
        if !lost_mods.is_empty() {
            let names = listed(lost_mods);
            self.ui_state.report_fault(format!(
                "This game was saved with {names}, and goes on without. To have that back, put it in the mods folder, \
                 mend any fault in it, and load an earlier save."
            ));
        } else if moved_on {
            self.ui_state.notify("A game of one life goes on from its latest moment.");
        } else if under_other_data {
            self.ui_state.notify("This game was saved under other house rules. It goes on under the present ones.");
        }
    }

    pub fn load(&mut self, path: &Path) {
        let opened = self.settled_home().map(|home| home.open(path, &self.content, self.claim()));
        if let Some(opened) = self.report(opened) {
            self.resume(opened);
        }
    }

    pub fn resume_latest(&mut self) {
        let found = self.settled_home().map(|home| home.open_last_played(&self.content));
        let Some((opened, faults)) = self.report(found) else { return };
        if !faults.is_empty() {
            let faults = Vec::from_iter(faults.iter().map(FileError::to_string)).join("\n");
            let outcome =
                if opened.is_some() { "The latest that opens is in play." } else { "No save could be opened." };
            self.ui_state.report_fault(format!("{faults}\n{outcome}"));
        }
        if let Some(opened) = opened {
            self.resume(opened);
        }
    }

    pub fn save(&mut self) {
        let Some((writer, session)) = self.kept_game() else {
            return self.ui_state.notify("A game on show is not saved.");
        };
        if !session.has_one_life() {
            writer.copy(Occasion::ByHand);
        }
        let news = match writer.flush().game {
            Some(_) => "The game could not be saved.",
            None if session.has_one_life() => "A game of one life is saved at every step.",
            None => "Saved. Load brings you back to this moment.",
        };
        self.ui_state.notify(news);
    }

    pub fn list_games(&mut self) {
        self.ui_state.library = self.settled_home().map(Home::library).unwrap_or_default();
    }

    pub fn delete(&mut self, game: GameId) {
        self.report(self.settled_home().map(|home| home.delete(game)));
        self.list_games();
    }

    pub fn go_to_title(&mut self) {
        let was_played = self.session.0.as_ref().is_some_and(|session| session.spectator.is_none());
        if self.close_game() {
            self.session.0 = None;
            self.ui_state.end_play();
            if was_played {
                self.ui_state.draft.start_afresh(random_seed());
            }
            self.list_games();
            self.recall_the_hall();
        }
    }
}
