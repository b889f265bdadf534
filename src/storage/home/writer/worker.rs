//! The writing thread. Whatever it cannot write stays owed, and is tried again.

use std::{
    collections::VecDeque,
    path::Path,
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use strum::VariantArray;

use super::{CrashWatch, GameState, Haste, Job, Status, Trouble, lock};
use crate::{
    content::{Content, FileError},
    storage::{
        Replay,
        home::{Edit, GameFiles, Home, Occasion, ProfileFile, REPLAY_SUFFIX, unused},
        write_atomically,
    },
};

/// The shortest time between two writes that are in no haste.
const PAUSE: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_secs(2);

pub struct Worker {
    home: Home,
    crashes: CrashWatch,
    status: Arc<Mutex<Status>>,
    sitting: Option<OpenGame>,
    edits: Vec<Edit>,
    /// Jobs that have been taken, and not yet reported as tried.
    taken: usize,
    last_write: Instant,
    due: Option<Instant>,
}

/// The game that is being kept, and what is owed to it.
struct OpenGame {
    files: GameFiles,
    moment: Box<GameState>,
    content: Arc<Content>,
    owes_latest: bool,
    owes_copy: Option<Occasion>,
    owes_replay: bool,
}

impl Worker {
    pub fn new(home: Home, crashes: CrashWatch, status: Arc<Mutex<Status>>) -> Self {
        let (edits, last_write) = (Vec::new(), Instant::now());
        Self { home, crashes, status, sitting: None, edits, taken: 0, last_write, due: None }
    }

    pub fn run(mut self, inbox: &Receiver<Job>) {
        loop {
            let job = match self.due {
                Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            if matches!(job, Err(RecvTimeoutError::Disconnected)) {
                return;
            }
            let mut jobs = VecDeque::from_iter(job.into_iter().chain(inbox.try_iter()));
            while let Some(job) = jobs.pop_front() {
                self.taken += 1;
                if !is_overtaken(&job, &jobs) {
                    self.take(job);
                }
            }
            match self.due {
                Some(due) if due <= Instant::now() => self.write_what_is_owed(),
                Some(_) => {}
                None => self.report(None),
            }
        }
    }

    fn take(&mut self, job: Job) {
        match (job, &mut self.sitting) {
            (Job::Begin(files, moment, content), sitting) => {
                *sitting =
                    Some(OpenGame { files, moment, content, owes_latest: true, owes_copy: None, owes_replay: false });
                self.write_what_is_owed();
            }
            (Job::Follow(mut moment, from, haste), Some(sitting)) => {
                std::mem::swap(&mut moment, &mut sitting.moment);
                let news = sitting.moment.chronicle.clone();
                sitting.moment.chronicle = moment.chronicle.continued(from, news);
                sitting.owes_latest = true;
                // A copy of a dawn that has passed can no longer be made.
                sitting.owes_copy = sitting.owes_copy.filter(|occasion| *occasion == Occasion::ByHand);
                self.schedule(haste);
            }
            (Job::Attempt(action), Some(sitting)) => sitting.moment.attempt = Some(action),
            (Job::Copy(occasion), Some(sitting)) => {
                // The latest is written after it, so that it is the one that Continue opens.
                sitting.owes_copy = Some(occasion);
                sitting.owes_latest = true;
                self.write_what_is_owed();
            }
            (Job::KeepReplay, Some(sitting)) => {
                sitting.owes_replay = true;
                self.write_what_is_owed();
            }
            (Job::Edit(edit), _) => {
                self.edits.push(edit);
                self.schedule(Haste::Soon);
            }
            (Job::Close, Some(_)) => {
                self.write_what_is_owed();
                self.sitting = None;
                self.crashes.stand_down();
                lock(&self.status).trouble.game = None;
            }
            (Job::Leave, _) => self.crashes.unlock(),
            (Job::Flush(done), _) => {
                self.write_what_is_owed();
                _ = done.send(());
            }
            (Job::Crash(written), Some(sitting)) => {
                let replay = sitting.moment.replay();
                self.write_what_is_owed();
                if let Some(path) = self.crashes.file_panic(&replay) {
                    _ = written.send(path);
                }
            }
            (Job::Follow(..) | Job::Attempt(_) | Job::Copy(_) | Job::KeepReplay | Job::Close | Job::Crash(_), None) => {
            }
        }
    }

    fn schedule(&mut self, haste: Haste) {
        let due = if haste == Haste::AtOnce { Instant::now() } else { self.last_write + PAUSE };
        self.due = Some(self.due.map_or(due, |earlier| earlier.min(due)));
    }

    fn write_what_is_owed(&mut self) {
        // The hall comes first, so that no finished save is ever without its line.
        let profile = self.write_edits().err();
        let mut trouble = Trouble { game: self.write_saves().err(), profile };
        self.report(Some(&trouble));
        // A replay is played again for its hashes, which takes too long to hold up a result for.
        if let Err(fault) = self.write_replay() {
            trouble.game.get_or_insert(fault);
            self.report(Some(&trouble));
        }
        self.last_write = Instant::now();
        self.due = (trouble != Trouble::default()).then(|| self.last_write + RETRY);
    }

    fn report(&mut self, trouble: Option<&Trouble>) {
        let mut status = lock(&self.status);
        status.waiting -= std::mem::take(&mut self.taken);
        if let Some(trouble) = trouble {
            status.trouble.clone_from(trouble);
        }
    }

    fn write_edits(&mut self) -> Result<(), FileError> {
        let mut outcome = Ok(());
        for &file in ProfileFile::VARIANTS {
            let mut edits = self.edits.iter().filter(|edit| edit.file == file).peekable();
            if edits.peek().is_some() {
                match self.home.edit(file, edits) {
                    Ok(()) => self.edits.retain(|edit| edit.file != file),
                    Err(fault) => outcome = outcome.and(Err(fault)),
                }
            }
        }
        outcome
    }

    fn write_saves(&mut self) -> Result<(), FileError> {
        let Some(OpenGame { files, moment, owes_latest, owes_copy, .. }) = &mut self.sitting else { return Ok(()) };
        let mut write = |occasion| files.write(occasion, &moment.header, &moment.state, &moment.chronicle);
        let copied = owes_copy.map(&mut write);
        owes_copy.take_if(|_| copied == Some(Ok(())));
        if *owes_latest {
            write(Occasion::Latest)?;
            *owes_latest = false;
            if copied.is_some() || !self.crashes.is_on_guard() {
                self.crashes.guard(&moment.replay());
            }
        }
        copied.unwrap_or(Ok(()))
    }

    fn write_replay(&mut self) -> Result<(), FileError> {
        let Some(sitting) = self.sitting.as_mut().filter(|sitting| sitting.owes_replay) else { return Ok(()) };
        let GameState { header, state, chronicle, .. } = &*sitting.moment;
        let replay = Replay::brief(sitting.files.stamped(header), chronicle.clone(), Some(state.hash()));
        let text = replay.with_dawns(&sitting.content).text();
        let (_lock, stem) = (self.home.lock_shared_files(), format!("seed-{}", chronicle.setup.seed));
        write_atomically(&unused(&self.home.replay_folder(), &stem, REPLAY_SUFFIX)?, &text)?;
        sitting.owes_replay = false;
        Ok(())
    }
}

/// When play outruns the disk, an autosave gives way to a later one of the same game.
fn is_overtaken(job: &Job, later: &VecDeque<Job>) -> bool {
    let is_autosave = |job: &Job| matches!(job, Job::Copy(Occasion::Dawn | Occasion::Battle));
    is_autosave(job) && later.iter().take_while(|job| !matches!(job, Job::Close)).any(is_autosave)
}

/// Nothing waits for a thread that has stopped.
impl Drop for Worker {
    fn drop(&mut self) {
        let fault = FileError::new(Path::new("saves"), "the writer has stopped; restart the game");
        *lock(&self.status) = Status { waiting: 0, trouble: Trouble { game: Some(fault), profile: None } };
    }
}

impl GameState {
    fn replay(&self) -> Replay {
        let mut chronicle = self.chronicle.clone();
        chronicle.actions.extend(self.attempt.clone());
        Replay::brief(self.header.clone(), chronicle, self.attempt.is_none().then(|| self.state.hash()))
    }
}
