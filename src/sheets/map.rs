//! The hex maps, numbered alike for the referee and the players.

use std::ops::RangeInclusive;

use hexx::{EdgeDirection, Hex};

use super::html::{Html, table, tag, text, with, words};
use crate::{
    content::{Content, Role, Terrain, capitalised},
    rules::{
        model::realm::{Border, Ground, Map, Tile},
        view::{PlaceView, View},
    },
};

/// A hex's side, in the drawing's units.
const SIDE: f32 = 10.0;
const WIDTH: f32 = SIDE * 1.732;
/// The most that fit a page and can still be read.
const COLUMNS_A_PAGE: i32 = 40;
const ROWS_A_PAGE: i32 = 50;

/// Numbers each hex by its column and then its row, from the north-west.
pub struct Numbering {
    west: i32,
    north: i32,
    columns: i32,
    rows: i32,
}

fn column_of(hex: Hex) -> i32 {
    hex.x + hex.y.div_euclid(2)
}

impl Numbering {
    pub fn of(whole: &Map) -> Self {
        let land = || whole.tiles().filter(|(_, tile)| tile.ground != Ground::Sea).map(|(hex, _)| hex);
        let span = |of: fn(Hex) -> i32| (land().map(of).min().unwrap_or(0), land().map(of).max().unwrap_or(0));
        let ((west, east), (north, south)) = (span(column_of), span(|hex| hex.y));
        Self { west, north, columns: east - west + 1, rows: south - north + 1 }
    }

    fn place(&self, hex: Hex) -> (i32, i32) {
        (column_of(hex) - self.west + 1, hex.y - self.north + 1)
    }

    pub fn number(&self, hex: Hex) -> String {
        let ((column, row), digits) = (self.place(hex), if self.columns.max(self.rows) < 100 { 2 } else { 3 });
        format!("{column:0digits$}{row:0digits$}")
    }

    /// The columns and rows of each page.
    fn pages(&self) -> Vec<[RangeInclusive<i32>; 2]> {
        let parts = |all: i32, most: i32| {
            let count = (all + most - 1) / most;
            Vec::from_iter((0..count).map(|nth| nth * all / count + 1..=(nth + 1) * all / count))
        };
        let columns = parts(self.columns, COLUMNS_A_PAGE);
        let across = |rows: RangeInclusive<i32>| columns.iter().map(move |columns| [columns.clone(), rows.clone()]);
        parts(self.rows, ROWS_A_PAGE).into_iter().flat_map(across).collect()
    }
}

fn centre(hex: Hex) -> (f32, f32) {
    (WIDTH * (hex.x as f32 + hex.y as f32 / 2.0), 1.5 * SIDE * hex.y as f32)
}

fn at(hex: Hex, inside: impl IntoIterator<Item = Html>) -> Html {
    let (x, y) = centre(hex);
    with("g", &[("transform", &format!("translate({x:.1} {y:.1})"))], inside)
}

fn path(class: &str, shape: &str) -> Html {
    with("path", &[("class", &class), ("d", &shape)], [])
}

/// Each kind has a sign besides its tint, for a printer with no colour.
fn ground(ground: Option<Ground>) -> [Html; 2] {
    let (class, sign) = match ground {
        None => ("unknown", ""),
        Some(Ground::Land(Terrain::Valley)) => ("valley", ""),
        Some(Ground::Land(Terrain::Woods)) => ("woods", "M-4.5 5.5l1.7-4 1.7 4zM1.1 5.5l1.7-4 1.7 4z"),
        Some(Ground::Land(Terrain::Mountain)) => ("mountain", "M-4.5 5.5l3-4.5 2 3 1.5-1.8 2.5 3.3"),
        Some(Ground::Land(Terrain::Cavern)) => ("cavern", "M-3 5.5a3 4 0 0 1 6 0"),
        Some(Ground::Crag) => ("crag", "M-5 5l5-9 5 9z"),
        Some(Ground::Lake | Ground::Sea) => ("water", "M-4 3q1-1.5 2 0t2 0 2 0 2 0"),
    };
    [path(class, "M0-10l8.66 5v10L0 10l-8.66-5v-10z"), path(if class == "crag" { "sign solid" } else { "sign" }, sign)]
}

/// As seen from the middle of a hex. Each side draws its own half of a way.
fn border(border: Border, toward: EdgeDirection) -> Html {
    let (x, y) = centre(Hex::ZERO + toward);
    let (x, y, along_x, along_y) = (x / 2.0, y / 2.0, -y / WIDTH * SIDE / 2.0, x / WIDTH * SIDE / 2.0);
    let edge = format!("M{:.1} {:.1}L{:.1} {:.1}", x - along_x, y - along_y, x + along_x, y + along_y);
    let (way, crossing) = (format!("M0 0L{x:.1} {y:.1}"), format!("M{:.1} {:.1}L{x:.1} {y:.1}", 0.68 * x, 0.68 * y));
    let parts = match border {
        Border::Open => vec![],
        Border::Road => vec![path("road", &way)],
        Border::River => vec![path("river", &edge)],
        Border::Ford => vec![path("river", &edge), path("ford", &crossing)],
        Border::Bridge => vec![path("river", &edge), path("road", &way), path("ford", &crossing)],
        Border::Rock => vec![path("rock", &edge)],
        Border::Mouth | Border::Passage => vec![path("mouth", &crossing)],
        Border::Hidden => vec![path("hidden", &edge)],
    };
    parts.into_iter().collect()
}

fn marker(content: &Content, place: &PlaceView) -> Html {
    let own = &content.places[place.id];
    at(place.hex, [marker_of(&own.role), words("text class=\"place\" y=\"12.5\"", own.name.trim_start_matches("The "))])
}

fn marker_of(role: &Role) -> Html {
    match role {
        Role::Dwelling { .. } => path("marker", "M-4 6v-5l4-3.5 4 3.5v5z"),
        Role::Site { .. } => path("marker site", "M0-3l4.5 4.8L0 6.6l-4.5-4.8z"),
        _ => path("marker landmark", "M0-2a3.8 3.8 0 1 0 .01 0z"),
    }
}

fn drawing(content: &Content, whole: &View, known: &View) -> Html {
    let numbering = Numbering::of(&whole.chart);
    let page = |[columns, rows]: [RangeInclusive<i32>; 2]| {
        let is_here = |hex: Hex| columns.contains(&numbering.place(hex).0) && rows.contains(&numbering.place(hex).1);
        // The coast is common knowledge.
        let seen = |hex: Hex, tile: &Tile| {
            known.chart.tile(hex).copied().or(Some(*tile).filter(|own| own.ground == Ground::Sea))
        };
        let tiles = Vec::from_iter(
            whole.chart.tiles().filter(|(hex, _)| is_here(*hex)).map(|(hex, tile)| (hex, seen(hex, tile))),
        );
        let land = || tiles.iter().filter(|(_, tile)| tile.is_none_or(|own| own.ground != Ground::Sea));
        let grounds = land().map(|(hex, tile)| at(*hex, ground(tile.map(|own| own.ground))));
        let borders = land().filter_map(|(hex, tile)| {
            tile.map(|tile| at(*hex, EdgeDirection::ALL_DIRECTIONS.map(|side| border(tile.border(side), side))))
        });
        let numbers = land().map(|(hex, _)| at(*hex, [words("text y=\"-2.2\"", numbering.number(*hex))]));
        let places = known.places.iter().filter(|place| is_here(place.hex)).map(|place| marker(content, place));
        let (left, top) = (
            WIDTH * (numbering.west + columns.start() - 2) as f32,
            1.5 * SIDE * (numbering.north + rows.start() - 2) as f32,
        );
        let size = (WIDTH * (columns.clone().count() as f32 + 1.5), 1.5 * SIDE * (rows.clone().count() as f32 + 1.2));
        let view_box = format!("{left:.0} {top:.0} {:.0} {:.0}", size.0, size.1);
        let svg =
            with("svg class=\"map\"", &[("viewBox", &view_box)], grounds.chain(borders).chain(numbers).chain(places));
        land().next().map(|_| tag("figure", [svg, legend(content)]))
    };
    numbering.pages().into_iter().filter_map(page).collect()
}

fn legend(content: &Content) -> Html {
    let item = |name: &str, inside: Html| tag("span", [tag("svg viewBox=\"-10 -10 20 20\"", [inside]), text(name)]);
    let terrains = [Terrain::Valley, Terrain::Woods, Terrain::Mountain, Terrain::Cavern]
        .map(|own| (own.to_string(), Ground::Land(own)));
    let grounds = terrains.into_iter().chain([("Crag".into(), Ground::Crag), ("Lake".into(), Ground::Lake)]);
    let borders = [
        ("Road", Border::Road),
        ("River", Border::River),
        ("Ford or bridge", Border::Ford),
        ("Rock", Border::Rock),
        ("Cave mouth", Border::Mouth),
        ("Hidden passage", Border::Hidden),
    ];
    let across = |own| tag("g transform=\"translate(-6 0)\"", [border(own, EdgeDirection::X)]);
    let kinds: [(_, fn(&Role) -> bool); 3] = [
        ("Dwelling", |role| matches!(role, Role::Dwelling { .. })),
        ("Treasure site", |role| matches!(role, Role::Site { .. })),
        ("Landmark", |role| matches!(role, Role::Landmark(_))),
    ];
    let places = kinds.into_iter().filter_map(|(name, is_one)| {
        content
            .places
            .iter()
            .find(|(_, place)| is_one(&place.role))
            .map(|(_, place)| item(name, marker_of(&place.role)))
    });
    let grounds = grounds.map(|(name, own)| item(&name, ground(Some(own)).into_iter().collect()));
    tag("figcaption", grounds.chain(borders.map(|(name, own)| item(name, across(own)))).chain(places))
}

pub fn for_the_players(content: &Content, whole: &View, known: &View) -> Html {
    let start = Numbering::of(&whole.chart).number(known.party.hex);
    let note = words("p", format!("You set out from hex {start}. Draw in the blank hexes as you come to see them."));
    [note, drawing(content, whole, known)].into_iter().collect()
}

pub fn for_the_referee(content: &Content, whole: &View) -> Html {
    let numbering = Numbering::of(&whole.chart);
    let places = whole.places.iter().map(|place| {
        let own = &content.places[place.id];
        let who = match own.role {
            Role::Dwelling { garrison, .. } => format!("Home of the {}", content.groups[garrison].name),
            Role::Site { guardian, .. } => content.creatures[guardian].name.clone(),
            _ => own.wonder.as_ref().map(|wonder| wonder.task.clone()).unwrap_or_default(),
        };
        let region = whole.region_at(place.hex).map(|region| region.name.clone()).unwrap_or_default();
        vec![numbering.number(place.hex), own.name.clone(), region, who]
    });
    let regions = whole.regions.iter().map(|region| {
        let hexes = whole.chart.tiles().filter(|(_, tile)| tile.region == Some(region.id));
        let mut numbers = Vec::from_iter(hexes.map(|(hex, _)| numbering.number(hex)));
        numbers.sort();
        let signs = region.signs.as_ref().map(|signs| capitalised(&signs.to_string())).unwrap_or_default();
        vec![region.name.clone(), region.terrain.to_string(), signs, numbers.join(" ")]
    });
    let key = [
        words("h2", "Places"),
        table(&["Hex", "Place", "Region", "Who or what"], places),
        words("h2", "Regions"),
        table(&["Region", "Terrain", "Signs", "Hexes"], regions),
    ];
    [drawing(content, whole, whole), tag("section class=\"key\"", key)].into_iter().collect()
}
