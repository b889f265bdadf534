//! Long lists, which show a page at first and more on request.

use crate::ui::prelude::*;

const PAGE: usize = 30;

pub fn pages_of<'a, T>(all: &'a [T], memo: &Memo) -> &'a [T] {
    &all[..all.len().min(PAGE * (1 + memo.more_pages))]
}

pub fn offer_more(ui: &mut Ui, count: usize, memo: &mut Memo) {
    let hidden = count.saturating_sub(PAGE * (1 + memo.more_pages));
    if hidden > 0 && Choice::new(icon::CARET_DOWN, format!("Show more: {hidden} to go")).show(ui) {
        memo.more_pages += 1;
    }
}
