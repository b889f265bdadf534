//! Where the reader is in the codex.

pub(super) mod page;
pub(super) mod topic;

use super::Page;

#[derive(Default)]
pub struct CodexState {
    /// The pages read since it was opened. The last is showing.
    pub trail: Vec<Page>,
    /// The one that was showing when it was closed.
    pub left_at: Option<Page>,
    pub shelf: &'static str,
    pub query: String,
    pub found: Vec<Page>,
    pub focus_search: bool,
    pub scroll_index: bool,
}

impl CodexState {
    pub fn turn_to(&mut self, page: Page) {
        self.left_at = Some(page);
        self.trail.push(page);
        self.trail.dedup();
        self.shelf = page.shelf();
        self.scroll_index = true;
    }
}
