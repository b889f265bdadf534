//! The field from above: a click adds or selects an arena, and a figure is dragged to where it is to stand.

use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use hexx::Hex;

use super::{BattleExperiment, Selection};
use crate::{
    content::{ArenaKind, listed},
    rules::{
        analysis::{Contingent, Matchup, StagedArena},
        model::battle::{ArenaIx, Side},
    },
    scenario::MOST_ARENAS,
    ui::{
        shared::portrait::paint_portrait,
        state::{Page, UiContext},
        widgets::{BLOOD, BRASS, Face, GOLD, Hue, INK, LARGE, PARCHMENT, SKY, SMALL},
    },
};

/// Half a cell's width, over the length of its side.
const APOTHEM: f32 = 0.866;
const HELP_HEIGHT: f32 = 18.0;

/// Where cells lie on the screen.
struct BoardGrid {
    origin: Pos2,
    side: f32,
}

fn offset(cell: Hex) -> Vec2 {
    vec2(APOTHEM * (2 * cell.x + cell.y) as f32, 1.5 * cell.y as f32)
}

impl BoardGrid {
    fn fitting(cells: &[Hex], room: Rect) -> Self {
        let bounds = Rect::from_points(&Vec::from_iter(cells.iter().map(|cell| offset(*cell).to_pos2())));
        let bounds = bounds.expand2(vec2(APOTHEM, 1.0));
        let side = (room.size() / bounds.size()).min_elem();
        Self { origin: room.center() - bounds.center().to_vec2() * side, side }
    }

    fn centre(&self, cell: Hex) -> Pos2 {
        self.origin + offset(cell) * self.side
    }

    fn outline(&self, cell: Hex) -> Vec<Pos2> {
        let corner = |nth: u8| Vec2::angled((60.0 * f32::from(nth) + 30.0).to_radians()) * (self.side - 2.0);
        (0..6).map(|nth| self.centre(cell) + corner(nth)).collect()
    }

    fn face(&self, cell: Hex) -> Rect {
        Rect::from_center_size(self.centre(cell), vec2(1.7, 1.5) * self.side)
    }
}

fn tint(kind: ArenaKind) -> Color32 {
    match kind {
        ArenaKind::Tight => Color32::from_rgb(196, 186, 200),
        ArenaKind::Hazardous => Color32::from_rgb(226, 178, 140),
        ArenaKind::Open => Color32::from_rgb(226, 214, 140),
        ArenaKind::Dense => Color32::from_rgb(160, 192, 140),
        ArenaKind::Neutral => Color32::from_rgb(208, 198, 170),
    }
}

/// Until an arena is touched, the dice lay out the field.
fn lay_out_by_hand(matchup: &mut Matchup) {
    if matchup.arenas.is_empty() {
        matchup.arenas = StagedArena::row(&[ArenaKind::Neutral; 2]);
        matchup.site = None;
    }
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, experiment: &mut BattleExperiment, size: Vec2) {
    let (room, _) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().rect_filled(room, 4, Hue::Well.on(ui));
    let help = "Click an arena or a figure to change it. Drag a figure to move it.";
    ui.painter_at(room).text(
        room.center_bottom() - vec2(0.0, 3.0),
        Align2::CENTER_BOTTOM,
        help,
        Face::Italic.at(SMALL),
        Hue::Faint.on(ui),
    );
    let by_the_dice = experiment.matchup.arenas.is_empty();
    let arenas =
        if by_the_dice { StagedArena::row(&[ArenaKind::Neutral; 2]) } else { experiment.matchup.arenas.clone() };
    let cells = Vec::from_iter(arenas.iter().map(StagedArena::hex));
    let mut free =
        Vec::from_iter(cells.iter().flat_map(|cell| cell.all_neighbors()).filter(|cell| !cells.contains(cell)));
    free.retain(|cell| cells.len() < MOST_ARENAS && cell.y.abs() <= 1 && (-2..=6).contains(&(2 * cell.x + cell.y)));
    free.sort_by_key(|cell| (cell.y, cell.x));
    free.dedup();
    let grid =
        BoardGrid::fitting(&[&cells[..], &free].concat(), room.with_max_y(room.bottom() - HELP_HEIGHT).shrink(3.0));
    for cell in free {
        if is_added(ui, &grid, cell) {
            lay_out_by_hand(&mut experiment.matchup);
            experiment.selected = Some(Selection::Arena(ArenaIx(cells.len() as u8)));
            pin_everyone(&mut experiment.matchup);
            experiment.matchup.arenas.push(StagedArena::new((cell.x as i8, cell.y as i8), ArenaKind::Neutral));
        }
    }
    for (at, own) in (0..).map(ArenaIx).zip(&arenas) {
        let lit = experiment.selected == Some(Selection::Arena(at));
        if arena(ui, context, &grid, own, by_the_dice.then_some(at), lit) {
            lay_out_by_hand(&mut experiment.matchup);
            experiment.selected = (!lit).then_some(Selection::Arena(at));
        }
    }
    for (at, cell) in (0..).map(ArenaIx).zip(&cells) {
        let here = standing_in(&experiment.matchup, at);
        for (nth, (side, place, own)) in here.iter().enumerate() {
            let (rect, selection) = (token_rect(&grid, *cell, nth, here.len()), Selection::Figure(*side, *place));
            let response = token(ui, context, own, rect, selection, experiment.selected == Some(selection));
            if response.clicked() || response.drag_started() {
                experiment.selected = Some(selection);
            }
            let dropped = response.interact_pointer_pos().filter(|_| response.drag_stopped());
            let onto =
                dropped.and_then(|point| cells.iter().position(|cell| grid.centre(*cell).distance(point) < grid.side));
            if let Some(onto) = onto.filter(|onto| *onto != at.index()) {
                lay_out_by_hand(&mut experiment.matchup);
                experiment.matchup.side_mut(*side)[*place].at = Some(ArenaIx(onto as u8));
            }
        }
    }
}

/// So that nobody moves when the arenas change.
pub fn pin_everyone(matchup: &mut Matchup) {
    for side in [Side::Party, Side::Foes] {
        let home = matchup.home_of(side);
        for own in matchup.side_mut(side) {
            own.at.get_or_insert(home);
        }
    }
}

fn standing_in(matchup: &Matchup, at: ArenaIx) -> Vec<(Side, usize, Contingent)> {
    let sides = [(Side::Party, &matchup.party), (Side::Foes, &matchup.foes)].into_iter();
    let all = sides.flat_map(|(side, all)| all.iter().enumerate().map(move |(nth, own)| (side, nth, own.clone())));
    all.filter(|(side, _, own)| own.at.unwrap_or(matchup.home_of(*side)) == at).collect()
}

fn button(ui: &Ui, rect: Rect, id: impl std::hash::Hash + std::fmt::Debug, sense: Sense, name: &str) -> egui::Response {
    let response = ui.interact(rect, ui.id().with(id), sense);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, name));
    response
}

fn is_added(ui: &Ui, grid: &BoardGrid, cell: Hex) -> bool {
    let name = format!("Add an arena at {}, {}", cell.x, cell.y);
    let response =
        button(ui, grid.face(cell), (cell.x, cell.y), Sense::click(), &name).on_hover_text("Adds an arena here.");
    let color = BRASS.gamma_multiply(if response.hovered() || response.has_focus() { 1.0 } else { 0.4 });
    ui.painter().add(Shape::closed_line(grid.outline(cell), Stroke::new(1.0, color)));
    ui.painter().text(grid.centre(cell), Align2::CENTER_CENTER, icon::PLUS, Face::Icons.at(LARGE), color);
    response.clicked()
}

/// `unlaid` is given for one that only stands in for what the dice will lay out.
fn arena(
    ui: &Ui,
    context: &UiContext,
    grid: &BoardGrid,
    own: &StagedArena,
    unlaid: Option<ArenaIx>,
    lit: bool,
) -> bool {
    let (cell, painter) = (own.hex(), ui.painter());
    let features = listed(own.features.iter().map(|feature| &context.content.features[*feature].name));
    let response =
        button(ui, grid.face(cell), (cell.x, cell.y), Sense::click(), &format!("Arena at {}, {}", cell.x, cell.y));
    let rim = if lit || response.has_focus() { Stroke::new(3.0, INK) } else { Stroke::new(1.5, BRASS) };
    painter.add(Shape::convex_polygon(grid.outline(cell), tint(own.kind), rim));
    let write = |down: f32, words: &str, face: Face| {
        let words = painter.layout_no_wrap(words.to_owned(), face.at(SMALL.min(grid.side * 0.3)), INK);
        let at = grid.centre(cell) + vec2(0.0, down * grid.side) - words.size() / 2.0;
        painter.with_clip_rect(grid.face(cell).expand2(vec2(0.0, grid.side))).galley(at, words, INK);
    };
    write(
        -0.52,
        &unlaid.map_or(if own.name.trim().is_empty() { own.kind.to_string() } else { own.title() }, |_| {
            "By the dice".to_owned()
        }),
        Face::Strong,
    );
    write(0.56, &features, Face::Italic);
    write(-0.79, if own.exit && unlaid.is_none() { icon::DOOR_OPEN } else { "" }, Face::Icons);
    response.clicked()
}

fn token_rect(grid: &BoardGrid, cell: Hex, nth: usize, count: usize) -> Rect {
    let across = if count <= 3 { count } else { (2.0 * count as f32).sqrt().ceil() as usize };
    let rows = count.div_ceil(across);
    let side = (1.6 / across as f32).min(0.8 / rows as f32).min(0.62) * grid.side;
    let place = vec2((nth % across) as f32, (nth / across) as f32) - vec2((across - 1) as f32, (rows - 1) as f32) / 2.0;
    Rect::from_center_size(grid.centre(cell) + place * side, Vec2::splat(side - 1.0))
}

fn token(
    ui: &Ui,
    context: &mut UiContext,
    own: &Contingent,
    rect: Rect,
    which: Selection,
    lit: bool,
) -> egui::Response {
    let name = Page::from(own.who).title(context.content);
    let response = button(ui, rect, which, Sense::click_and_drag(), &format!("Select {name}")).on_hover_text(name);
    let carried = response.interact_pointer_pos().filter(|_| response.dragged());
    let rect = carried.map_or(rect, |point| Rect::from_center_size(point, rect.size()));
    let painter = match carried {
        Some(_) => ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, response.id)),
        None => ui.painter().clone(),
    };
    let rim = if matches!(which, Selection::Figure(Side::Party, _)) { SKY } else { BLOOD };
    if lit || response.has_focus() {
        painter.rect_filled(rect.expand(3.0), 5, GOLD);
    }
    paint_portrait(&painter, context.portrait_texture(ui, own.who), rect, rim);
    let badge = |corner: Pos2, words: String, face: Face, fill| {
        painter.circle_filled(corner, 7.0, fill);
        painter.text(corner, Align2::CENTER_CENTER, words, face.at(SMALL - 2.0), PARCHMENT);
    };
    if own.count.most() > 1 {
        badge(rect.right_bottom() - Vec2::splat(4.0), own.count.most().to_string(), Face::Strong, INK);
    }
    if !own.wounds.is_empty() || !own.conditions.is_empty() {
        badge(rect.left_top() + Vec2::splat(4.0), icon::DROP.to_owned(), Face::Icons, BLOOD);
    }
    response
}
