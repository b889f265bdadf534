//! The tag over each unit: its name, wounds and conditions, and what it means to do. Tags keep clear of figures and of each other.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Align2, Color32, Galley, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, text::LayoutJob, vec2,
};
use egui_phosphor::regular as icon;

use super::{BattleContext, badge::Badge};
use crate::{
    content::{Content, Kind},
    rules::{
        model::{
            battle::{BattleRole, Side},
            common::stacked,
        },
        view::FigureView,
    },
    ui::{
        shared::{
            figure::{paint_wounds, wound_strip_size},
            portrait::paint_portrait,
            signs::Sign,
            units::Unit,
        },
        state::UiContext,
        widgets::{Face, GOLD, Hue, INK, PARCHMENT, SKY, SMALL, with_icon},
    },
};

const PAD: f32 = 3.0;
const FACE: f32 = 24.0;
const BOX: f32 = 11.0;
const SIGN: f32 = 15.0;
const FOE: Color32 = Color32::from_rgb(104, 26, 24);
const FRIEND: Color32 = Color32::from_rgb(26, 52, 86);

struct TagRow {
    badge: Badge,
    title: Arc<Galley>,
    odds: Arc<Galley>,
}

impl TagRow {
    fn new(painter: &Painter, badge: Badge, times: usize) -> Self {
        let mut title = with_icon(badge.glyph, &badge.title, SMALL + 1.0, Color32::WHITE);
        if times > 1 {
            title.append(&format!("{times} times"), 4.0, egui::TextFormat::simple(Face::Strong.at(SMALL + 1.0), GOLD));
        }
        let mut odds = LayoutJob::simple_singleline(badge.odds.clone(), Face::Regular.at(SMALL - 0.5), PARCHMENT);
        if let Some(chance) = badge.fells {
            odds.append(
                &format!("\n{chance} to knock out{}", if times > 1 { ", each" } else { "" }),
                0.0,
                egui::TextFormat::simple(Face::Strong.at(SMALL - 0.5), GOLD),
            );
        }
        odds.break_on_newline = true;
        odds.wrap.max_width = 190.0;
        Self { badge, title: painter.layout_job(title), odds: painter.layout_job(odds) }
    }

    fn indent(&self) -> f32 {
        if self.badge.target.is_some() { FACE + PAD } else { 0.0 }
    }

    fn size(&self) -> Vec2 {
        let odds = if self.odds.is_empty() { 0.0 } else { self.odds.size().y };
        let height = (self.title.size().y + odds).max(self.indent() - PAD);
        vec2(self.indent() + self.title.size().x.max(self.odds.size().x), height + PAD)
    }
}

pub struct Tag<'a> {
    pub figure: &'a FigureView,
    pub rect: Rect,
    /// About what the miniature covers.
    pub body: Rect,
    name: Arc<Galley>,
    rows: Vec<TagRow>,
    /// Its place in the order of turns, from 1.
    turn: Option<i32>,
}

/// Where everyone who still fights has a tag. `taken` is already covered.
pub fn lay_out<'a>(painter: &Painter, context: &UiContext, battle: &BattleContext<'a>, taken: &[Rect]) -> Vec<Tag<'a>> {
    let mut tags = Vec::from_iter(battle.units.iter().filter_map(|unit| Tag::new(painter, context, battle, unit)));
    tags.sort_by(|a, b| a.body.top().total_cmp(&b.body.top()));
    let bodies = Vec::from_iter(tags.iter().map(|tag| tag.body));
    let mut taken = taken.to_vec();
    for tag in &mut tags {
        tag.rect = clearest(tag, painter.clip_rect().shrink(10.0), &bodies, &taken);
        taken.push(tag.rect.expand(6.0));
    }
    tags
}

/// Over the head if that is free, and otherwise as near as can be, toward its own side of the field.
fn clearest(tag: &Tag, bounds: Rect, bodies: &[Rect], taken: &[Rect]) -> Rect {
    const STEP: f32 = 22.0;
    let home = Align2::CENTER_BOTTOM.anchor_size(tag.body.center_top() - vec2(0.0, 4.0), tag.rect.size());
    let inside = |rect: Rect| {
        let push = (bounds.min - rect.min).max(Vec2::ZERO) + (bounds.max - rect.max).min(Vec2::ZERO);
        rect.translate(push)
    };
    let covered = |rect: Rect, others: &[Rect]| -> f32 {
        others.iter().map(|other| other.intersect(rect)).filter(Rect::is_positive).map(|both| both.area()).sum()
    };
    let outward = if tag.figure.is_on(Side::Foes) { 1.0 } else { -1.0 };
    let cost = |rect: &Rect| {
        let (shift, gap) = (rect.center() - home.center(), rect.distance_to_pos(tag.body.center()));
        let astray = gap + 0.35 * shift.length() + 0.5 * (-shift.x * outward).max(0.0);
        covered(*rect, taken) * 2.0 + covered(*rect, bodies) * 0.4 + astray
    };
    let shifts = (-12..=12i8).flat_map(|x| (-6..=12i8).map(move |y| vec2(x.into(), y.into()) * STEP));
    let spots = shifts.map(|shift| inside(home.translate(shift))).map(|rect| (cost(&rect), rect));
    spots.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(home, |(_, rect)| rect)
}

impl<'a> Tag<'a> {
    fn new(painter: &Painter, context: &UiContext, battle: &BattleContext<'a>, unit: &Unit) -> Option<Self> {
        let figure = unit.face(battle.field).filter(|figure| figure.is_fighting())?;
        let (head, feet) = context.projection.figure(unit.id())?;
        let width = feet.distance(head) * if unit.members.len() > 1 { 0.85 } else { 0.55 };
        let count = if unit.standing > 1 { format!(" ×{}", unit.standing) } else { String::new() };
        // A limb is known by sight, and there may be eight.
        let is_a_limb = figure.fighter.as_ref().is_some_and(|own| matches!(own.role, BattleRole::Limb(_)));
        let name = if is_a_limb { String::new() } else { format!("{}{count}", unit.name) };
        let name = painter.layout_no_wrap(name, Face::Strong.at(SMALL + 0.5), PARCHMENT);
        // The other heroes' orders are on their cards.
        let shows_plan = figure.is_on(Side::Foes) || battle.hero.is_some_and(|hero| unit.has(hero.uid));
        let plans = battle
            .field
            .prospects
            .iter()
            .filter(|plan| battle.is_ordering() && shows_plan && unit.has(plan.plan.lead()));
        let badges = Vec::from_iter(plans.map(|plan| Badge::of(context, battle, plan)));
        let rows = stacked(&Vec::from_iter(&badges))
            .into_iter()
            .map(|(badge, times)| TagRow::new(painter, badge.clone(), times));
        let turn = super::timeline::in_turn(battle.field).iter().position(|plan| unit.has(plan.plan.lead()));
        let turn = turn.filter(|_| battle.is_ordering()).map(|nth| nth as i32 + 1);
        let body = Rect::from_x_y_ranges(head.x - width / 2.0..=head.x + width / 2.0, head.y..=feet.y);
        let mut tag = Self { figure, rect: Rect::ZERO, body, name, rows: rows.collect(), turn };
        let sizes = tag.rows.iter().map(TagRow::size);
        let size = sizes.fold(tag.heading_size(), |all, row| vec2(all.x.max(row.x), all.y + row.y));
        tag.rect = Rect::from_min_size(Pos2::ZERO, size + vec2(2.0 * PAD, PAD));
        Some(tag)
    }

    fn boxes_width(&self) -> f32 {
        if self.figure.kind == Kind::Minion { 0.0 } else { wound_strip_size(self.figure.wounds, BOX).x + PAD }
    }

    fn signs(&self, content: &Content) -> impl Iterator<Item = Sign> {
        let shield = self.is_shielded().then(|| Sign::plain(icon::SHIELD_CHEVRON));
        shield.into_iter().chain(self.figure.conditions.iter().map(|id| Sign::of_condition(content, *id)))
    }

    fn is_shielded(&self) -> bool {
        self.figure.fighter.as_ref().is_some_and(|fighter| fighter.shield > 0)
    }

    fn heading_size(&self) -> Vec2 {
        let signs = (self.figure.conditions.len() + usize::from(self.is_shielded())) as f32 * (SIGN + 1.0);
        vec2(self.name.size().x + PAD + self.boxes_width() + signs, SIGN + PAD)
    }

    pub fn paint_leader(&self, painter: &Painter) {
        let to = self.body.shrink(self.body.width() * 0.2).clamp(self.rect.center());
        let from = self.rect.clamp(to);
        let color = if self.figure.is_on(Side::Foes) { Hue::Bad.on_ink() } else { SKY };
        painter.line_segment([from, to], Stroke::new(5.0, INK));
        painter.line_segment([from, to], Stroke::new(2.5, color));
        painter.circle(to, 4.0, color, Stroke::new(1.5, INK));
    }

    pub fn paint(&self, ui: &Ui, painter: &Painter, context: &mut UiContext, is_chosen: bool) {
        let is_foe = self.figure.is_on(Side::Foes);
        let (fill, rim, rounding) = if is_foe { (FOE, Hue::Bad.on_ink(), 0) } else { (FRIEND, SKY, 7) };
        let rim = if is_chosen { Stroke::new(2.5, GOLD) } else { Stroke::new(1.0, rim) };
        painter.rect(self.rect, rounding, fill, rim, StrokeKind::Outside);
        if let Some(turn) = self.turn {
            super::timeline::paint_count(
                painter,
                self.rect.min - Vec2::splat(4.0),
                if is_foe { Side::Foes } else { Side::Party },
                turn,
            );
        }
        let mut at = self.rect.min + Vec2::splat(PAD);
        painter.galley(at, self.name.clone(), PARCHMENT);
        let mut x = at.x + self.name.size().x + PAD;
        if self.figure.kind != Kind::Minion {
            paint_wounds(painter, pos2(x, at.y + 2.0), self.figure.wounds, BOX);
        }
        x += self.boxes_width();
        for (nth, sign) in (0u8..).zip(self.signs(context.content)) {
            sign.paint(painter, Rect::from_min_size(pos2(x + f32::from(nth) * (SIGN + 1.0), at.y), Vec2::splat(SIGN)));
        }
        at.y += self.heading_size().y;
        for row in &self.rows {
            painter.hline(self.rect.x_range(), at.y - 1.0, Stroke::new(1.0, rim.color.gamma_multiply(0.4)));
            if let Some(target) = row.badge.target {
                let face = Rect::from_min_size(at + vec2(0.0, 2.0), Vec2::splat(FACE));
                paint_portrait(painter, context.portrait_texture(ui, target), face, PARCHMENT);
            }
            painter.galley(at + vec2(row.indent(), 1.0), row.title.clone(), PARCHMENT);
            painter.galley(at + vec2(row.indent(), row.title.size().y), row.odds.clone(), PARCHMENT);
            at.y += row.size().y;
        }
    }
}
