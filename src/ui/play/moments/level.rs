//! A level, as three cards to choose from.

use bevy_egui::egui::{self, Align, Align2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, text::LayoutJob, vec2};
use egui_phosphor::regular as icon;

use super::{showcase, take_back_button};
use crate::{
    content::{Content, Num, Sp},
    rules::{
        game::Action,
        model::{
            common::Uid,
            figure::Template,
            party::{Advance, Gain},
        },
        view::FigureView,
    },
    scene::{Noise, figure_of},
    ui::{
        input::{Hotkey, NUMBER_KEYS, key_name, key_pressed},
        shared::{signs::Sign, stat_block::uses_of},
        state::{PictureSubject, Play, Request, UiContext},
        widgets::{Choice, Face, GOLD, Hue, INK, LARGE, SMALL, Writing, dialog},
    },
};

const CARDS: usize = 3;
const CARD: Vec2 = vec2(196.0, 190.0);

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, uid: Uid) {
    let content = context.content;
    let is_due = |hero: &&FigureView| hero.awesome_points.is_some_and(|points| points.levels_due(content) > 0);
    let mut due = play.view.heroes.iter().filter(is_due);
    let Some(hero) = due.clone().find(|hero| hero.uid == uid).or_else(|| due.next()) else {
        return context.state.dialogs.close();
    };
    let (Template::Hero(id), Some(points)) = (hero.template, hero.awesome_points) else { return };
    let advance = |gain| Action::Advance(Advance(hero.uid, gain));
    let open = Vec::from_iter(
        Gain::all_for(content, &content.heroes[id]).filter(|gain| play.game.check(&advance(*gain)).is_ok()),
    );
    let (level, mut chosen) = (i32::from(points.advances) + 2, None);
    dialog(ui, "level", 640.0, |ui| {
        ui.horizontal(|ui| {
            showcase(ui, context, PictureSubject::Figure(figure_of(content, hero.template)), 84.0, GOLD);
            ui.vertical(|ui| {
                ui.title(format!("{} reaches level {level}", hero.name));
                let is_tougher = level % content.num(Num::LevelsPerBox) == 0;
                ui.flavour(if is_tougher { "Choose one. This level also brings a wound box." } else { "Choose one." });
            });
        });
        ui.horizontal_top(|ui| {
            for (gain, key) in three_of(content, &open, hero, level).into_iter().zip(NUMBER_KEYS) {
                chosen = card(ui, content, hero, gain, key).then_some(gain).or(chosen);
            }
        });
        if context.state.play.every_gain {
            ui.horizontal_wrapped(|ui| {
                for &gain in &open {
                    let (_, name, words) = telling(content, hero, gain);
                    chosen = Choice::new("", name).tip(words).show(ui).then_some(gain).or(chosen);
                }
            });
        }
        ui.horizontal(|ui| {
            let every_gain = &mut context.state.play.every_gain;
            *every_gain ^= Choice::new("", "Something else").lit(*every_gain).show(ui);
            take_back_button(ui, context, play);
            if Choice::new("", "Later").key(Hotkey::Back).show(ui) {
                context.state.dialogs.close();
            }
        });
    });
    if let Some(gain) = chosen {
        context.act(advance(gain));
        context.ask(Request::Sound(Noise::Rise));
        context.state.play.every_gain = false;
    }
}

/// Up to two of the calling's abilities, and then knacks: other ones for each hero and at each level.
fn three_of(content: &Content, open: &[Gain], hero: &FigureView, level: i32) -> Vec<Gain> {
    let (abilities, numbers): (Vec<_>, Vec<_>) = open.iter().partition(|gain| matches!(gain, Gain::Talent(_)));
    let is_a_knack = |gain: &Gain| matches!(gain, Gain::Talent(id) if content.abilities[*id].knack);
    let (mut knacks, mut talents): (Vec<_>, Vec<_>) = abilities.into_iter().partition(is_a_knack);
    for (gains, by) in [(&mut talents, level as usize), (&mut knacks, CARDS * level as usize + 5 * hero.uid.0 as usize)]
    {
        let turn = by % gains.len().max(1);
        gains.rotate_left(turn);
    }

    talents.into_iter().take(CARDS - 1).chain(knacks).chain(numbers).take(CARDS).collect()
}

fn telling(content: &Content, hero: &FigureView, gain: Gain) -> (Sign, String, String) {
    match gain {
        Gain::Talent(id) => {
            (Sign::of_ability(id), content.abilities[id].name.clone(), content.abilities[id].text.clone())
        }
        Gain::Attribute(which) => {
            let (now, uses) = (hero.attributes[which], uses_of(which));
            (Sign::plain(icon::ARROW_FAT_UP), format!("+1 {which}"), format!("From {now:+} to {:+}. {uses}", now + 1))
        }
        Gain::Style(style) => {
            let words =
                format!("Its spells are harder to resist, and there are {} more.", Sp(content.num(Num::SchoolingSp)));
            (Sign::plain(icon::SPARKLE), format!("+1 {style}"), words)
        }
    }
}

/// Says whether it was chosen.
fn card(ui: &mut Ui, content: &Content, hero: &FigureView, gain: Gain, key: Hotkey) -> bool {
    let (sign, name, words) = telling(content, hero, gain);
    let (rect, response) = ui.allocate_exact_size(CARD + vec2(12.0, 0.0), Sense::click());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &name));
    let (visuals, painter) = (ui.style().interact(&response), ui.painter_at(rect));
    painter.rect(rect, 6, visuals.bg_fill, Stroke::new(2.0, visuals.bg_stroke.color), StrokeKind::Inside);
    sign.paint(&painter, Rect::from_center_size(rect.center_top() + vec2(0.0, 40.0), Vec2::splat(60.0)));
    painter.text(
        rect.center_top() + vec2(0.0, 74.0),
        Align2::CENTER_TOP,
        name,
        Face::Strong.at(LARGE),
        Hue::Accent.on(ui),
    );
    painter.text(
        rect.min + vec2(8.0, 5.0),
        Align2::LEFT_TOP,
        key_name(ui, key),
        Face::Italic.at(SMALL),
        Hue::Faint.on(ui),
    );
    let mut words = LayoutJob::simple(words, Face::Regular.at(SMALL + 1.0), Hue::Text.on(ui), CARD.x - 6.0);
    words.halign = Align::Center;
    painter.galley(rect.center_top() + vec2(0.0, 100.0), painter.layout_job(words), INK);
    response.clicked() || key_pressed(ui, key)
}
