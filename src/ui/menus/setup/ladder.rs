//! Choosing a moon of the ladder and a start, and sharing a set-up by its code.

use bevy_egui::egui::{self, Ui};
use egui_phosphor::regular as icon;

use super::summary;
use crate::{
    content::{Content, Moon},
    rules::game::Setup,
    storage::{code_of, home::Hall, setup_of},
    ui::{
        state::{Request, UiContext},
        widgets::{Choice, Hue, SMALL, Writing, compact, refused_if, with_icon},
    },
};

pub(super) fn draw(ui: &mut Ui, context: &mut UiContext, setup: &mut Setup) {
    ui.columns(2, |columns| {
        columns[0].vertical(|ui| {
            moons(ui, context.content, &context.state.hall, setup);
            ui.add_space(10.0);
            codes(ui, context, setup);
        });
        columns[1].vertical(|ui| deeds(ui, context.content, &context.state.hall, setup));
    });
}

fn moons(ui: &mut Ui, content: &Content, hall: &Hall, setup: &mut Setup) {
    let open = hall.open_moon(content);
    ui.caption("The ladder of moons");
    ui.horizontal_wrapped(|ui| {
        for moon in (0..=content.top_moon().0).map(Moon) {
            let rule = content.rungs(moon).last().map(|rung| format!("{}. {}", rung.name, rung.text));
            let rule = rule.unwrap_or("The game with no further rules.".to_owned());
            let is_open =
                refused_if(moon > open, format!("Win at moon {} to open it. {rule}", moon.0.saturating_sub(1)));
            let choice = Choice::new("", moon.0.to_string()).spoken(format!("Moon {}", moon.0)).wide(52.0);
            if choice.lit(setup.moon == moon).allowed(is_open).tip(rule).show(ui) {
                setup.moon = moon;
            }
        }
    });
    if setup.moon.is_none() {
        ui.flavour("A win opens the next moon. Each adds a rule, and keeps those below it.");
    }
    ui.scope(|ui| {
        compact(ui);
        for rung in content.rungs(setup.moon) {
            ui.label(with_icon(icon::MOON, &format!("{}. {}", rung.name, rung.text), SMALL + 1.0, Hue::Text.on(ui)));
        }
    });
}

fn codes(ui: &mut Ui, context: &mut UiContext, draft: &Setup) {
    let content = context.content;
    let own = context
        .state
        .draft
        .seed
        .trim()
        .parse()
        .ok()
        .and_then(|seed| Setup { seed, ..draft.clone() }.completed(content).ok());
    ui.caption("This game's code");
    if let Some(code) = own.map(|setup| code_of(content, &setup)) {
        ui.horizontal_wrapped(|ui| {
            if Choice::new(icon::COPY, "Copy").show(ui) {
                ui.ctx().copy_text(code.clone());
                context.state.notify("The code is copied.");
            }
            ui.label(code);
        });
    }
    ui.caption("A friend's code");
    let typed = &mut context.state.draft.code;
    let theirs = if typed.trim().is_empty() {
        Err("Type or paste a code first.".to_owned())
    } else {
        setup_of(content, typed).map_err(|why| why.to_string())
    };
    let has_letters = !typed.trim().is_empty();
    let play = ui.horizontal(|ui| {
        ui.add(egui::TextEdit::singleline(typed).desired_width(260.0).char_limit(2000));
        Choice::new(icon::FOOTPRINTS, "Play it").allowed(theirs.as_ref().map(drop)).show(ui)
    });
    match theirs {
        Ok(setup) if play.inner => context.ask(Request::Begin(setup)),
        Ok(setup) => _ = ui.note(summary(content, &setup)),
        Err(why) if has_letters => _ = ui.say(why, Hue::Bad),
        Err(_) => {
            _ = ui.note("A game from a code is the same for everyone, and takes nothing from your earlier games.")
        }
    }
}

fn deeds(ui: &mut Ui, content: &Content, hall: &Hall, setup: &mut Setup) {
    ui.caption("Start");
    ui.horizontal_wrapped(|ui| {
        if Choice::new("", "The Inn").lit(setup.start.is_none()).tip("The usual gear and purse.").show(ui) {
            setup.start = None;
        }
        for (id, deed, start) in content.deeds.iter().filter_map(|(id, deed)| Some((id, deed, deed.start.as_ref()?))) {
            let is_open = refused_if(!hall.has_deed(id), format!("To open it: {} {}", deed.text, start.text));
            if Choice::new("", &start.name).lit(setup.start == Some(id)).allowed(is_open).tip(&start.text).show(ui) {
                setup.start = Some(id);
            }
        }
    });
    ui.add_space(10.0);
    let done = content.deeds.ids().filter(|id| hall.has_deed(*id)).count();
    ui.caption(format!("Deeds: {done} of {}", content.deeds.ids().count()));
    compact(ui);
    for (id, deed) in content.deeds.iter() {
        let (glyph, hue) = if hall.has_deed(id) { (icon::MEDAL, Hue::Good) } else { (icon::CIRCLE_DASHED, Hue::Faint) };
        ui.label(with_icon(glyph, &format!("{}. {}", deed.name, deed.text), SMALL + 1.0, hue.on(ui)));
    }
}
