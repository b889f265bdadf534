//! Everyone who can be put on the field, in a list that can be searched.

use bevy_egui::egui::{self, ScrollArea, Ui};
use egui_phosphor::regular as icon;

use super::{BattleExperiment, Selection};
use crate::{
    content::{Content, CreatureId, Dice, PlaceId, Role, Who, capitalised},
    rules::{
        analysis::Contingent,
        model::{battle::Side, common::stacked, figure::Template},
    },
    ui::widgets::{Hue, Writing, compact, pick},
};

const LINE: f32 = 21.0;

struct Addition {
    name: String,
    figures: Vec<(Template, Dice)>,
    lair: Option<PlaceId>,
}

fn additions(content: &Content, side: Side) -> Vec<Addition> {
    let plain = |name, figures| Addition { name, figures, lair: None };
    let one = |who| vec![(who, Dice::flat(1))];
    let heroes = content.heroes.iter().map(|(id, own)| plain(own.title.clone(), one(Template::Hero(id))));
    let creatures = content.creatures.iter().map(|(id, own)| plain(own.name.clone(), one(Template::Creature(id))));
    let counted = |(id, count): (CreatureId, usize)| (Template::Creature(id), Dice::flat(count as u8));
    let groups = content.groups.iter().filter(|(_, own)| !own.traveller);
    let groups = groups.map(|(_, own)| {
        plain(format!("All the {}", own.name), stacked(&own.roster).into_iter().map(counted).collect())
    });
    let bands = content.meetings.iter().filter_map(|(_, own)| match &own.who {
        Who::Creatures(kinds) if kinds.iter().map(|(_, count)| count.most()).sum::<i32>() > 1 => {
            let figures = kinds.iter().map(|(id, count)| (Template::Creature(*id), count.certain())).collect();
            Some(plain(format!("{} (a band)", capitalised(&own.name)), figures))
        }
        _ => None,
    });
    let lairs = content.places.iter().filter_map(|(id, own)| match own.role {
        Role::Site { guardian, .. } if side == Side::Foes => Some(Addition {
            lair: Some(id),
            ..plain(format!("{} (a lair)", own.name), one(Template::Creature(guardian)))
        }),
        _ => None,
    });
    let mut all = Vec::from_iter(heroes.chain(creatures).chain(groups).chain(bands).chain(lairs));
    let is_a_hero = |own: &Addition| matches!(own.figures[..], [(Template::Hero(_), _)]);
    let is_many =
        |own: &Addition| own.lair.is_some() || own.figures.iter().map(|(_, count)| count.most()).sum::<i32>() > 1;
    all.sort_by_cached_key(|own| (is_a_hero(own) != (side == Side::Party), is_many(own), own.name.clone()));
    all.dedup_by(|one, other| one.name == other.name && one.figures == other.figures);
    all
}

pub fn draw(ui: &mut Ui, content: &Content, experiment: &mut BattleExperiment, height: f32) {
    ui.horizontal(|ui| {
        ui.caption("Add to");
        pick(ui, &mut experiment.adding_to, Side::Party, "Party");
        pick(ui, &mut experiment.adding_to, Side::Foes, "Foes");
    });
    ui.horizontal(|ui| {
        let label = ui.stat(icon::MAGNIFYING_GLASS, "Find", Hue::Accent);
        ui.add(egui::TextEdit::singleline(&mut experiment.query).char_limit(40)).labelled_by(label.id);
    });
    let (wanted, mut all) = (experiment.query.trim().to_lowercase(), additions(content, experiment.adding_to));
    all.retain(|own| own.name.to_lowercase().contains(&wanted));
    if all.is_empty() {
        ui.flavour("Nobody has that name.");
    }
    compact(ui);
    let list =
        ScrollArea::vertical().id_salt("roster").auto_shrink(false).max_height(height - 64.0).min_scrolled_height(0.0);
    list.show_rows(ui, LINE, all.len(), |ui, rows| {
        ui.spacing_mut().button_padding.y = 1.0;
        for own in &all[rows] {
            if ui.add(egui::Button::selectable(false, &own.name).truncate().min_size([0.0, LINE].into())).clicked() {
                add(experiment, own);
            }
        }
    });
}

/// They stand in the arena that is selected, if one is.
fn add(experiment: &mut BattleExperiment, addition: &Addition) {
    let (matchup, side) = (&mut experiment.matchup, experiment.adding_to);
    if addition.lair.is_some() {
        matchup.site = addition.lair;
        matchup.arenas.clear();
        matchup.foes.clear();
        matchup.party.iter_mut().for_each(|own| own.at = None);
        experiment.selected = None;
    }
    let at = if let Some(Selection::Arena(at)) = experiment.selected { Some(at) } else { None };
    let figures = matchup.side_mut(side);
    figures.extend(addition.figures.iter().map(|(who, count)| Contingent { at, ..Contingent::new(*who, *count) }));
    if at.is_none() {
        experiment.selected = figures.len().checked_sub(1).map(|nth| Selection::Figure(side, nth));
    }
}
