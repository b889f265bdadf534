//! Serving what the panels ask of scenarios.

use std::sync::Arc;

use super::{GameControl, session::Session};
use crate::{
    content::FileError,
    rules::game::Game,
    scenario::{Course, GoalState, Scenario, ScenarioFault, ScenarioFile, ScenarioRun},
    ui::{Dialog, Flow, ScenarioRequest, Screen, Studied, random_seed},
};

impl GameControl<'_> {
    pub fn serve_scenario(&mut self, request: ScenarioRequest) {
        match request {
            ScenarioRequest::Open(scenario, flow) => self.stage(ScenarioRun::open(&self.content, scenario), flow),
            ScenarioRequest::OffTheShelf(shelved) => self.stage(ScenarioRun::off_the_shelf(shelved), Flow::Running),
            ScenarioRequest::Next => self.go_to_the_next_line(),
            ScenarioRequest::Back => self.step_back(),
            ScenarioRequest::TurnTo(line) => self.turn_to_line(line),
            ScenarioRequest::Again => self.stage_again(None),
            ScenarioRequest::NewDice => self.stage_again(Some(random_seed())),
            ScenarioRequest::FixDice(faces) => {
                if let Some(session) = &mut self.session.0 {
                    session.fix_dice(&faces);
                }
            }
            ScenarioRequest::List => self.list_scenarios(),
            ScenarioRequest::Save(scenario, over) => self.save_scenario(&scenario, over),
            ScenarioRequest::Delete(path) => {
                self.report(Some(std::fs::remove_file(&path).map_err(|cause| FileError::new(&path, cause))));
                self.list_scenarios();
            }
        }
    }

    pub fn stage(&mut self, opened: Result<(ScenarioRun, Game), ScenarioFault>, flow: Flow) {
        let (run, game) = match opened {
            Ok(both) => both,
            Err(fault) => return self.ui_state.report_fault(format!("This scenario cannot be played. {fault}")),
        };
        let interrupts_a_game = self.session.0.as_ref().is_some_and(|before| match &before.scenario {
            Some(own) => own.interrupts_a_game,
            None => self.ui_state.game_in_play.is_some() && !before.game.is_over(),
        });
        let before = self.session.0.as_ref().and_then(|before| before.scenario.as_ref());
        let interrupts_reading = self.ui_state.dialogs.has_codex() || before.is_some_and(|own| own.interrupts_reading);
        let mut session = Session::of_scenario(run, game, flow);
        if let Some(own) = &mut session.scenario {
            own.interrupts_a_game = interrupts_a_game;
            own.interrupts_reading = interrupts_reading;
        }
        self.ui_state.dialogs.close_codex();
        if self.replace_session(session) {
            self.show_the_line();
        }
    }

    fn run(&self) -> Option<&ScenarioRun> {
        Some(&self.session.0.as_ref()?.scenario.as_ref()?.run)
    }

    fn stage_again(&mut self, seed: Option<u64>) {
        let Some(run) = self.run() else { return };
        let opened = match (seed, run.shelved) {
            (Some(seed), _) => ScenarioRun::open(&run.content, Arc::new(run.scenario.with_seed(seed))),
            (None, Some(shelved)) => ScenarioRun::off_the_shelf(shelved),
            (None, None) => ScenarioRun::open(&run.content, run.scenario.clone()),
        };
        let flow = self.session.0.as_ref().and_then(|session| Some(session.spectator.as_ref()?.flow));
        self.stage(opened, if flow == Some(Flow::Running) { Flow::Running } else { Flow::Held });
    }

    /// Makes the caption's moves, from where the script has the game. Asked again meanwhile, it skips to their end.
    fn go_to_the_next_line(&mut self) {
        let Some((session, own)) = self.session.0.as_ref().and_then(|it| Some((it, it.scenario.as_ref()?))) else {
            return;
        };
        let Some(line) = own.run.progress.line else { return };
        let actions = own.run.actions().to_vec();
        if actions.is_empty() || session.stale || !own.pending.is_empty() {
            return self.turn_to_line(line + 1);
        }
        self.turn_to_line(line);
        if let Some(session) = &mut self.session.0 {
            session.set_flow(Flow::Running);
            if let Some(own) = &mut session.scenario {
                own.pending = actions.into();
            }
        }
    }

    fn step_back(&mut self) {
        if self.session.0.as_mut().is_some_and(Session::step_back) {
            return self.ui_state.forget_game();
        }
        let Some(run) = self.run() else { return };
        let earlier = run.progress.line.unwrap_or(run.scenario.script.len()).checked_sub(1);
        match (earlier, run.shelved.filter(|own| own.course == Course::Tour).and_then(|own| own.along(-1))) {
            (Some(line), _) => self.turn_to_line(line),
            (None, Some(before)) => {
                self.stage(ScenarioRun::off_the_shelf(before), Flow::Running);
                self.turn_to_line(before.scenario.script.len().saturating_sub(1));
            }
            (None, None) => {}
        }
    }

    fn turn_to_line(&mut self, line: usize) {
        let Some(session) = &mut self.session.0 else { return };
        session.turn_to_line(line);
        if let Some(own) = &mut session.scenario {
            own.answer_given = true;
        }
        self.ui_state.forget_game();
        self.show_the_line();
    }

    fn show_the_line(&mut self) {
        let Some(session) = &self.session.0 else { return };
        let panel = session.scenario.as_ref().and_then(|own| own.run.line()?.shows);
        self.ui_state.show_script_panel(session.game.content(), &session.shown, panel);
        self.note_what_is_learned();
    }

    fn note_what_is_learned(&mut self) {
        let Some(own) = self.session.0.as_ref().and_then(|session| session.scenario.as_ref()) else { return };
        let is_done = match own.run.scenario.is_a_puzzle() {
            true => own.run.progress.goal == GoalState::Met && !own.answer_given,
            false => own.run.is_at_its_end(),
        };
        if let Some(shelved) = own.run.shelved.filter(|_| is_done) {
            self.ui_state.schooling.note(Studied::Finished(shelved.id));
        }
    }

    /// Call it once all events have been shown. Says whether it has anything to do.
    pub fn follow_the_script(&mut self) -> bool {
        let Some(session) = &mut self.session.0 else { return false };
        let Some(own) = session.scenario.as_mut().filter(|own| own.is_working()) else { return false };
        let is_done = std::mem::take(&mut own.has_news) && own.run.follow(&session.game);
        match (own.pending.pop_front(), own.run.progress.line) {
            (Some(action), _) => self.act(action),
            (None, Some(line)) if is_done => {
                session.turn_to_line(line + 1);
                self.show_the_line();
            }
            _ => self.note_what_is_learned(),
        }
        true
    }

    /// Back to wherever it was opened from.
    pub fn leave_the_game(&mut self) {
        let own = self.session.0.as_ref().and_then(|session| session.scenario.as_ref());
        let goes_on = own.is_some_and(|own| own.interrupts_a_game);
        let reads_on = own.is_some_and(|own| own.interrupts_reading);
        let course = own.and_then(|own| own.run.shelved).map(|own| own.course).filter(|it| *it != Course::Examples);
        self.go_to_title();
        if goes_on {
            self.resume_latest();
        } else if reads_on {
            self.ui_state.open_codex();
        } else if let Some(course) = course.filter(|_| self.ui_state.screen() == Screen::Title) {
            self.ui_state.schooling.course = course;
            self.ui_state.dialogs.switch_to(Dialog::Lessons);
        }
    }

    fn list_scenarios(&mut self) {
        let all = self.settled_home().map(|home| (home.scenario_folder(), ScenarioFile::all_in(home, &self.content)));
        self.ui_state.scenarios = Some(all.unwrap_or_default());
    }

    fn save_scenario(&mut self, scenario: &Scenario, over: Option<std::path::PathBuf>) {
        let path = self.settled_home().map(|home| over.map_or_else(|| home.new_scenario(scenario.seed), Ok));
        let written = path.map(|path| path.and_then(|path| scenario.write(&path).map(|()| path)));
        if let Some(path) = self.report(written) {
            self.ui_state.notify(format!("Saved as {}", path.file_name().unwrap_or_default().display()));
        }
        self.list_scenarios();
    }
}
