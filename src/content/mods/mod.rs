//! Mods: folders of data files, laid over the built-in tables in order.

mod changes;
mod folder;
mod node;
mod patch;
mod reader;
mod report;
mod syntax;
mod table_text;
#[cfg(test)]
mod tests;

pub use self::{
    folder::{LOOKS_FILES, MOST_MODS, Mod},
    node::{DataFile, Layer, Node},
    report::{ChangeKind, ModReport},
    table_text::TableText,
};
