//! How a map is written in a save: one string for each row of hexes, and one word for each hex.
//!
//! `v3:12:..rr.=` is a valley hex of region 3 at height 12, with its six borders. A part that is absent, zero or all
//! open is left out, so open sea is `~`. A hex that has not been seen is `?`.

use std::fmt::Write;

use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::map::{Border, Ground, Height, Map, RegionId, Tile};
use crate::content::Terrain;

const UNSEEN: &str = "?";

const GROUNDS: [(char, Ground); 7] = [
    ('v', Ground::Land(Terrain::Valley)),
    ('w', Ground::Land(Terrain::Woods)),
    ('m', Ground::Land(Terrain::Mountain)),
    ('c', Ground::Land(Terrain::Cavern)),
    ('^', Ground::Crag),
    ('o', Ground::Lake),
    ('~', Ground::Sea),
];

const BORDERS: [(char, Border); 9] = [
    ('.', Border::Open),
    ('=', Border::Road),
    ('r', Border::River),
    ('f', Border::Ford),
    ('b', Border::Bridge),
    ('#', Border::Rock),
    ('m', Border::Mouth),
    ('h', Border::Hidden),
    ('p', Border::Passage),
];

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Rows(Vec<String>);

#[derive(Debug, thiserror::Error)]
pub(super) enum MapError {
    #[error("a map has an odd number of rows, at most 511, but this one has {0}")]
    Rows(usize),
    #[error("row {row} of the map should have {wanted} hexes, but has {found}")]
    Length { row: usize, wanted: usize, found: usize },
    #[error("hex {column} in row {row} of the map {fault}")]
    Word { row: usize, column: usize, fault: Fault },
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("does not begin with the symbol of a kind of ground")]
    Ground,
    #[error("has a region that is not a number from 0 to 65535")]
    Region,
    #[error("is land, but has no region")]
    Stateless,
    #[error("has a height that is not a number from 0 to 255")]
    Height,
    #[error("does not end in six border symbols")]
    Borders,
}

impl From<Map> for Rows {
    fn from(map: Map) -> Self {
        let line = |hexes: &mut dyn Iterator<Item = Hex>| {
            let mut line = String::new();
            for hex in hexes {
                if !line.is_empty() {
                    line.push(' ');
                }
                match map.tile(hex) {
                    Some(tile) => write_tile(&mut line, tile),
                    None => line.push_str(UNSEEN),
                }
            }
            line
        };
        Self(rows(map.radius()).map(|mut hexes| line(&mut hexes)).collect())
    }
}

impl TryFrom<Rows> for Map {
    type Error = MapError;

    fn try_from(Rows(lines): Rows) -> Result<Self, MapError> {
        let radius = u8::try_from(lines.len() / 2).ok().filter(|_| lines.len() % 2 == 1);
        let mut map = Map::blank(radius.ok_or(MapError::Rows(lines.len()))?);
        for (row, (line, hexes)) in (1..).zip(lines.iter().zip(rows(map.radius()))) {
            let (wanted, found) = (hexes.len(), line.split_whitespace().count());
            if wanted != found {
                return Err(MapError::Length { row, wanted, found });
            }
            for (column, (word, hex)) in (1..).zip(line.split_whitespace().zip(hexes)) {
                if word != UNSEEN {
                    map.set(hex, read_tile(word).map_err(|fault| MapError::Word { row, column, fault })?);
                }
            }
        }
        Ok(map)
    }
}

fn rows(radius: u8) -> impl Iterator<Item = impl ExactSizeIterator<Item = Hex>> {
    let radius = i32::from(radius);
    (-radius..=radius).map(move |y| (-radius - y.min(0)..radius - y.max(0) + 1).map(move |x| Hex::new(x, y)))
}

fn write_tile(word: &mut String, tile: &Tile) {
    word.extend(symbol(&GROUNDS, tile.ground));
    if let Some(region) = tile.region {
        _ = write!(word, "{}", region.0);
    }
    let has_borders = tile.borders != [Border::Open; 6];
    if has_borders || tile.height != Height(0) {
        _ = write!(word, ":{}", tile.height.0);
    }
    if has_borders {
        word.push(':');
        word.extend(tile.borders.iter().filter_map(|&border| symbol(&BORDERS, border)));
    }
}

fn read_tile(word: &str) -> Result<Tile, Fault> {
    let mut symbols = word.chars();
    let ground = symbols.next().and_then(|symbol| meaning(&GROUNDS, symbol)).ok_or(Fault::Ground)?;
    let mut parts = symbols.as_str().splitn(3, ':');
    let region = parts.next().filter(|digits| !digits.is_empty()).map(str::parse).transpose();
    let region = region.map_err(|_| Fault::Region)?.map(RegionId);
    if matches!(ground, Ground::Land(_)) && region.is_none() {
        return Err(Fault::Stateless);
    }
    let height = Height(parts.next().map_or(Ok(0), str::parse).map_err(|_| Fault::Height)?);
    let borders = parts.next().map_or(Some([Border::Open; 6]), read_borders).ok_or(Fault::Borders)?;
    Ok(Tile { ground, region, height, borders })
}

fn read_borders(symbols: &str) -> Option<[Border; 6]> {
    symbols.chars().map(|symbol| meaning(&BORDERS, symbol)).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn symbol<T: PartialEq>(legend: &[(char, T)], value: T) -> Option<char> {
    legend.iter().find(|entry| entry.1 == value).map(|entry| entry.0)
}

fn meaning<T: Copy>(legend: &[(char, T)], symbol: char) -> Option<T> {
    legend.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
}

#[cfg(test)]
mod tests {
    use hexx::Hex;

    use crate::rules::model::realm::map::{Border, Map};

    #[test]
    fn a_map_is_written_as_it_was_read() {
        let text = r#"["~ ?","o v3:12:.=rfb# ^:200","c0:0:mhp... w65535:255"]"#;
        let map: Map = ron::from_str(text).unwrap();
        assert_eq!(map.tiles().count(), 6);
        assert_eq!(map.tile(Hex::ZERO).unwrap().borders[2], Border::River);
        assert_eq!(ron::to_string(&map).unwrap(), text);
    }

    #[test]
    fn a_malformed_map_is_refused_with_the_reason() {
        let faults = [
            ("[]", "odd number of rows"),
            (r#"["~ ~"]"#, "should have 1 hexes, but has 2"),
            (r#"["é1"]"#, "kind of ground"),
            (r#"["v"]"#, "has no region"),
            (r#"["v70000"]"#, "has a region that"),
            (r#"["v1:256"]"#, "has a height that"),
            (r#"["v1:2:....."]"#, "six border symbols"),
            (r#"["v1:2:.....x"]"#, "six border symbols"),
        ];
        for (text, reason) in faults {
            assert!(ron::from_str::<Map>(text).unwrap_err().to_string().contains(reason), "{text}");
        }
    }
}
