//! The scribe: a thread that writes autosaves and replays from its own copy of the game, so that play never waits.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use super::*;
use crate::rules::{Action, Bookmark, Chronicle, Game, Snapshot};

/// Dropping it waits for what is still to be written.
pub struct Scribe {
    jobs: Sender<Job>,
    faults: Arc<Mutex<Vec<FileError>>>,
    /// The replay of a game that crashed or was killed before this launch.
    pub last_crash: Option<PathBuf>,
    claim: Option<fs::File>,
}

/// What is to be written of a moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Duty {
    Autosave,
    /// The replay of a finished game.
    Replay,
}

enum Job {
    /// Its chronicle holds only what follows the bookmark.
    Follow(Box<Moment>, Bookmark),
    Attempt(Action),
    Write(Duty),
    /// The game has been left in good order.
    Close,
    Crash(Sender<PathBuf>),
    Report(Sender<()>),
}

struct Moment {
    header: Header,
    state: Snapshot,
    chronicle: Chronicle,
    /// An action that has been begun and not finished.
    attempt: Option<Action>,
}

impl Scribe {
    pub fn new(folder: Folder, content: Arc<Content>) -> Self {
        let ((jobs, inbox), faults, claim) = (mpsc::channel(), Arc::default(), folder.claim());
        let last_crash = claim.as_ref().and_then(|_| folder.shelve_crash());
        let running = claim.as_ref().map(|_| folder.running_replay());
        let copyist = Copyist { folder, content, running, moment: None, crashed: false, faults: Arc::clone(&faults) };
        thread::spawn(move || copyist.work(&inbox));
        Self { jobs, faults, last_crash, claim }
    }

    fn send(&self, job: Job) {
        if self.jobs.send(job).is_err() {
            let fault = FileError::new(Path::new("autosave"), "the writer has stopped; save by hand, and restart");
            self.faults.lock().into_iter().for_each(|mut faults| faults.push(fault.clone()));
        }
    }

    /// Brings the scribe's copy up to date. `copied` is how much of this game it has been given.
    pub fn follow(&self, game: &Game, copied: &mut Bookmark) {
        let from = std::mem::replace(copied, game.chronicle().bookmark());
        let (header, chronicle) = (Header::of(game, FileKind::Save), game.chronicle().since(from));
        self.send(Job::Follow(Box::new(Moment { header, state: game.snapshot(), chronicle, attempt: None }), from));
    }

    /// If the game crashes before it is next followed, its replay ends with this action.
    pub fn attempt(&self, action: Action) {
        self.send(Job::Attempt(action));
    }

    pub fn write(&self, duty: Duty) {
        self.send(Job::Write(duty));
    }

    pub fn close(&self) {
        self.send(Job::Close);
    }

    /// Waits until all that was asked for is written, or has failed.
    pub fn wait(&self) {
        let (done, report) = mpsc::channel();
        self.send(Job::Report(done));
        _ = report.recv();
    }

    /// The writes that have failed since this was last asked.
    pub fn take_faults(&self) -> Vec<FileError> {
        self.faults.lock().map(|mut faults| std::mem::take(&mut *faults)).unwrap_or_default()
    }

    /// For a panic hook: writes the replay of the game being followed, and says where it is.
    pub fn last_words(&self) -> impl Fn() -> Option<PathBuf> + Send + Sync + use<> {
        // The panic may be the scribe's own, and then no answer comes.
        const PATIENCE: std::time::Duration = std::time::Duration::from_secs(10);
        let jobs = self.jobs.clone();
        move || {
            let (written, answer) = mpsc::channel();
            jobs.send(Job::Crash(written)).ok()?;
            answer.recv_timeout(PATIENCE).ok()
        }
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.wait();
        self.claim.iter().for_each(|lock| _ = lock.unlock());
    }
}

struct Copyist {
    folder: Folder,
    content: Arc<Content>,
    /// Where the running replay goes. `None` if that file belongs to another copy of the game.
    running: Option<PathBuf>,
    moment: Option<Moment>,
    /// One panic may bring on others.
    crashed: bool,
    faults: Arc<Mutex<Vec<FileError>>>,
}

impl Copyist {
    fn work(mut self, inbox: &Receiver<Job>) {
        let mut queue = std::collections::VecDeque::new();
        while let Some(job) = queue.pop_front().or_else(|| inbox.recv().ok()) {
            queue.extend(inbox.try_iter());
            // When play outruns the disk, an autosave gives way to a later one.
            let is_autosave = |job: &Job| matches!(job, Job::Write(Duty::Autosave));
            let mut same_game =
                queue.iter().take_while(|job| !matches!(job, Job::Close | Job::Report(_) | Job::Crash(_)));
            if is_autosave(&job) && same_game.any(is_autosave) {
                continue;
            }
            if let Err(fault) = self.carry_out(job)
                && let Ok(mut faults) = self.faults.lock()
            {
                faults.push(fault);
            }
        }
    }

    fn carry_out(&mut self, job: Job) -> Result<(), FileError> {
        match (job, &mut self.moment) {
            (Job::Follow(mut moment, from), old) => {
                if let Some(old) = old.take() {
                    moment.chronicle = old.chronicle.continued(from, moment.chronicle);
                }
                *old = Some(*moment);
            }
            (Job::Attempt(action), Some(moment)) => moment.attempt = Some(action),
            (Job::Write(Duty::Autosave), Some(moment)) => {
                let text = compose_save(&moment.header, &moment.state, &moment.chronicle);
                self.folder.autosave(&moment.chronicle.setup, &text)?;
                // The game is safe without it.
                self.running.iter().for_each(|path| _ = write_atomically(path, &moment.replay().text()));
            }
            (Job::Write(Duty::Replay), Some(moment)) => {
                self.folder.keep_replay(&moment.replay().with_dawns(&self.content))?;
            }
            (Job::Close, moment @ Some(_)) => {
                *moment = None;
                self.running.iter().for_each(|path| _ = fs::remove_file(path));
            }
            (Job::Crash(written), Some(moment)) if !self.crashed => {
                self.crashed = true;
                let path = self.folder.new_crash_replay()?;
                write_atomically(&path, &moment.replay().text())?;
                self.running.take().into_iter().for_each(|running| _ = fs::remove_file(running));
                _ = written.send(path);
            }
            (Job::Report(done), _) => _ = done.send(()),
            (Job::Attempt(_) | Job::Write(_) | Job::Close, None) | (Job::Crash(_), _) => {}
        }
        Ok(())
    }
}

impl Moment {
    fn replay(&self) -> Replay {
        let mut chronicle = self.chronicle.clone();
        chronicle.actions.extend(self.attempt.clone());
        Replay::brief(self.header.clone(), chronicle, self.attempt.is_none().then(|| self.state.hash()))
    }
}
