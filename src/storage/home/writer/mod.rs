//! A thread that keeps the game on disk as it is played, from a copy of its own, so that play never waits and does
//! not depend on how the program ends.

mod crash;
mod worker;

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Sender},
    },
    thread,
    time::Duration,
};

use self::{crash::CrashWatch, worker::Worker};
use super::{Edit, GameFiles, HallEntry, Home, Occasion};
use crate::{
    content::{Content, FileError},
    rules::game::{Action, Bookmark, Chronicle, Game, Snapshot},
    storage::{FileKind, Header},
};

/// For a panic or a signal, when the disk or the writer itself may be what has failed.
const PATIENCE: Duration = Duration::from_secs(10);

/// Dropping it writes all that is left, and closes the game in good order.
pub struct SaveWriter {
    jobs: Sender<Job>,
    status: Arc<Mutex<Status>>,
    /// How much of the chronicle the thread has.
    copied: Bookmark,
    /// The replay of a game that crashed or was killed before this launch.
    pub last_crash: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Haste {
    /// Within half a second, together with whatever follows.
    Soon,
    AtOnce,
}

/// What could not be written. It is tried again until it can be.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Trouble {
    pub game: Option<FileError>,
    pub profile: Option<FileError>,
}

#[derive(Default)]
struct Status {
    /// Jobs that have been sent, and not yet tried.
    waiting: usize,
    trouble: Trouble,
}

fn lock(status: &Mutex<Status>) -> MutexGuard<'_, Status> {
    status.lock().unwrap_or_else(PoisonError::into_inner)
}

enum Job {
    Begin(GameFiles, Box<GameState>, Arc<Content>),
    /// Its chronicle holds only what follows the bookmark.
    Follow(Box<GameState>, Bookmark, Haste),
    Attempt(Action),
    /// A further save of the present moment.
    Copy(Occasion),
    KeepReplay,
    Edit(Edit),
    /// The game is left, whether or not it could be saved.
    Close,
    /// The home is free for another copy of the game.
    Leave,
    Flush(Sender<()>),
    Crash(Sender<PathBuf>),
}

struct GameState {
    header: Header,
    state: Snapshot,
    chronicle: Chronicle,
    /// An action that has been begun and not finished.
    attempt: Option<Action>,
}

impl SaveWriter {
    pub fn new(home: Home) -> Self {
        let ((jobs, inbox), status) = (mpsc::channel(), Arc::default());
        let crashes = CrashWatch::new(&home);
        let last_crash = crashes.file_last_crash();
        let worker = Worker::new(home, crashes, Arc::clone(&status));
        thread::spawn(move || worker.run(&inbox));
        Self { jobs, status, copied: Bookmark::default(), last_crash }
    }

    fn send(&self, job: Job) {
        send(&self.jobs, &self.status, job);
    }

    fn moment(&mut self, game: &Game) -> Box<GameState> {
        let chronicle = game.chronicle().since(std::mem::replace(&mut self.copied, game.chronicle().bookmark()));
        Box::new(GameState {
            header: Header::of(game, FileKind::Save),
            state: game.snapshot(),
            chronicle,
            attempt: None,
        })
    }

    /// Keeps this game from now on, in place of any other.
    pub fn begin(&mut self, files: GameFiles, game: &Game) {
        self.close();
        self.copied = Bookmark::default();
        let moment = self.moment(game);
        self.add_to_hall(game);
        self.send(Job::Begin(files, moment, game.content().clone()));
    }

    /// If the game crashes before it is next followed, its replay ends with this action.
    pub fn attempt(&self, action: Action) {
        self.send(Job::Attempt(action));
    }

    /// Call it after each action. A game that is now over also leaves a replay, and a line in the hall.
    pub fn follow(&mut self, game: &Game, haste: Haste) {
        // An action may have been taken back.
        self.copied = self.copied.min(game.chronicle().bookmark());
        let from = self.copied;
        let moment = self.moment(game);
        self.add_to_hall(game);
        self.send(Job::Follow(moment, from, haste));
        if game.is_over() {
            self.send(Job::KeepReplay);
        }
    }

    fn add_to_hall(&self, game: &Game) {
        if let Some(entry) = HallEntry::of(game) {
            self.edit(entry.addition());
        }
    }

    /// Adds a save of the game as it was last followed.
    pub fn copy(&self, occasion: Occasion) {
        self.send(Job::Copy(occasion));
    }

    pub fn edit(&self, edit: Edit) {
        self.send(Job::Edit(edit));
    }

    pub fn close(&self) {
        self.send(Job::Close);
    }

    /// Waits until all that was asked for is written, or has failed.
    pub fn flush(&self) -> Trouble {
        let (done, report) = mpsc::channel();
        self.send(Job::Flush(done));
        _ = report.recv();
        self.trouble()
    }

    /// Whether all that was asked for is written, or has failed.
    pub fn is_settled(&self) -> bool {
        lock(&self.status).waiting == 0
    }

    pub fn trouble(&self) -> Trouble {
        lock(&self.status).trouble.clone()
    }

    /// For a signal handler: writes all that is left, and closes the game.
    pub fn closer(&self) -> impl Fn() + Send + use<> {
        let (jobs, status) = (self.jobs.clone(), self.status.clone());
        move || {
            let (done, report) = mpsc::channel();
            send(&jobs, &status, Job::Close);
            send(&jobs, &status, Job::Flush(done));
            _ = report.recv_timeout(PATIENCE);
        }
    }

    /// For a panic hook: saves the game, writes its replay, and says where that is.
    pub fn crash_reporter(&self) -> impl Fn() -> Option<PathBuf> + Send + Sync + use<> {
        let (jobs, status) = (self.jobs.clone(), self.status.clone());
        move || {
            let (written, answer) = mpsc::channel();
            send(&jobs, &status, Job::Crash(written));
            answer.recv_timeout(PATIENCE).ok()
        }
    }
}

fn send(jobs: &Sender<Job>, status: &Mutex<Status>, job: Job) {
    let mut status = lock(status);
    if jobs.send(job).is_ok() {
        status.waiting += 1;
    }
}

impl Drop for SaveWriter {
    fn drop(&mut self) {
        self.close();
        self.send(Job::Leave);
        self.flush();
    }
}
