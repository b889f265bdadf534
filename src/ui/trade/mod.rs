//! Dealing with natives: the parley that sets the day's terms, and then their market.

mod market;
mod parley;
mod table;

pub use parley::{draw_plea, draw_standoff};

use super::{encounter::line_up, prelude::*};

const WIDTH: f32 = 860.0;

pub fn draw(ui: &mut Ui, desk: &mut Desk, play: &Play, id: GroupId) {
    let Some(group) = play.view.groups.iter().find(|group| group.id == id && (group.market.is_some() || !group.spoken))
    else {
        return desk.memo.overlay = None;
    };
    dialog(ui, "trade", WIDTH, |ui| {
        heading(ui, desk, play, id, true);
        match &group.market {
            Some(market) => market::draw(ui, desk, play, id, market),
            None => parley::draw(ui, desk, play, id),
        }
    });
}

fn heading(ui: &mut Ui, desk: &mut Desk, play: &Play, id: GroupId, closable: bool) {
    let group = &desk.content.groups[id];
    let squad = play.view.passing.as_ref().filter(|band| band.group == Some(id)).map(|band| &band.members);
    ui.horizontal(|ui| {
        ui.title(format!("The {}", group.name));
        ui.add_space(8.0);
        line_up(ui, desk, squad.unwrap_or(&group.roster), 44.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if closable && Choice::new("", "Leave").key(Key::Escape).show(ui) {
                desk.memo.overlay = None;
            }
        });
    });
    ui.separator();
}
