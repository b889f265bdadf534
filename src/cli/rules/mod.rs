//! `rules`: stat blocks, tables and odds, from the same data and systems as the game.

mod combat;
mod list;
mod magic;
mod roots;
mod tables;
#[cfg(all(test, feature = "window"))]
mod tests;

use std::sync::Arc;

use super::CliResult;
use crate::content::Content;

#[derive(clap::Subcommand)]
pub enum Query {
    /// List the ids of one kind
    List(list::List),
    /// Show a stat block
    Creature(tables::StatBlock),
    /// Give the exact odds of one attack
    Attack(combat::OneAttack),
    /// Simulate a battle many times, over varied battlefields
    Battle(combat::Battles),
    /// Give a group's first impression of a party
    Impression(tables::FirstImpression),
    /// Show a cell of the trade table
    Trade(tables::TradeCell),
    /// Show a spell's card
    Spell(magic::SpellCard),
    /// Simulate each root spell against the bestiary, and give the best for each foe
    Spells(roots::RootTrials),
    /// Give a Sage's chance to learn on the last roll of the latest sighting
    Blue(magic::BlueChance),
}

impl Query {
    pub fn run(self, content: &Arc<Content>, seed: u64) -> CliResult {
        match self {
            Self::List(list) => Ok(list.run(content)),
            Self::Creature(block) => block.run(content),
            Self::Attack(attack) => attack.run(content),
            Self::Battle(battles) => battles.run(content, seed),
            Self::Impression(impression) => impression.run(content),
            Self::Trade(cell) => cell.run(content),
            Self::Spell(card) => card.run(content),
            Self::Spells(trials) => trials.run(content, seed),
            Self::Blue(chance) => chance.run(content),
        }
    }
}
