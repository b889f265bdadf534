//! A series of fights, run on threads of its own so that the window never waits.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicU32, Ordering},
};

use crate::{
    bot::Series,
    content::Content,
    rules::analysis::{FightResult, Unfinished},
};

/// Dropping it stops the fights.
pub struct Run {
    pub fights: u32,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    begun: AtomicU32,
    bouts: OnceLock<Result<Vec<FightResult>, Unfinished>>,
}

impl Run {
    pub fn start(content: &Arc<Content>, series: Series) -> Self {
        let (content, run) = (content.clone(), Self { fights: series.fights, shared: Arc::default() });
        let shared = Arc::downgrade(&run.shared);
        std::thread::spawn(move || {
            let go_on =
                || shared.upgrade().inspect(|shared| _ = shared.begun.fetch_add(1, Ordering::Relaxed)).is_some();
            // The land is built on the common pool, and the window needs a core.
            let spare = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
            let pool = rayon::ThreadPoolBuilder::new().num_threads(spare).build();
            let bouts =
                pool.map_err(|_| Unfinished::Stopped).and_then(|pool| pool.install(|| series.run(&content, go_on)));
            if let Some(shared) = shared.upgrade() {
                _ = shared.bouts.set(bouts.clone());
            }
        });
        run
    }

    pub fn begun(&self) -> u32 {
        self.shared.begun.load(Ordering::Relaxed)
    }

    /// `None` while it runs.
    pub fn bouts(&self) -> Option<&Result<Vec<FightResult>, Unfinished>> {
        self.shared.bouts.get()
    }
}
