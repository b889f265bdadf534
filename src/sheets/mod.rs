//! Sheets for the table: a realm and the rules as self-contained pages that print on A4 and Letter.

mod figures;
mod html;
mod map;
mod realm;
mod tables;
#[cfg(test)]
mod tests;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    content::{Content, FileError},
    rules::{
        analysis::OpenRealm,
        game::{Game, Setup},
        model::common::Refusal,
    },
    storage::write_atomically,
};

#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    #[error(transparent)]
    Setup(#[from] Refusal),
    #[error(transparent)]
    File(#[from] FileError),
}

/// Each with the name of its file.
fn pages(content: &Arc<Content>, setup: Setup) -> Result<[(&'static str, String); 7], Refusal> {
    let (seed, game) = (setup.seed, Game::new(content.clone(), setup)?);
    let (content, known) = (game.content().clone(), game.view());
    let mut realm = OpenRealm::of(game);
    let (whole, year) = (realm.view(), realm.year());
    let page = |title: &str, body: html::Html| html::page(title, seed, body);
    Ok([
        ("referee-map.html", page("The referee's map", map::for_the_referee(&content, &whole))),
        ("players-map.html", page("The players' map", map::for_the_players(&content, &whole, &known))),
        ("treasure.html", page("Sites and their treasure", realm::treasure(&content, &realm, &whole))),
        ("weather.html", page("A year's weather", realm::weather(&content, known.season, &year))),
        ("heroes.html", page("The heroes", figures::heroes(&content, &known))),
        ("monsters.html", page("Monster cards", figures::monsters(&content))),
        ("tables.html", page("The tables", tables::all(&content))),
    ])
}

pub fn write_all(content: &Arc<Content>, setup: Setup, folder: &Path) -> Result<Vec<PathBuf>, SheetError> {
    let write = |(name, page): (&str, String)| {
        write_atomically(&folder.join(name), &page)?;
        Ok(folder.join(name))
    };
    pages(content, setup)?.into_iter().map(write).collect()
}
