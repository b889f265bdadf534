//! The spellbook: the spells that a hero knows, and the designs that the player has named and kept.

use bevy_egui::egui::{Sense, Ui, vec2};
use egui_phosphor::regular as icon;

use super::glyph::paint_stone;
use crate::{
    content::{Content, Effect, Formula, Stat, Trait, listed},
    rules::{
        game::Action,
        model::{
            common::{Uid, stacked},
            magic::{Casting, RoadCast},
        },
        view::{FigureView, View},
    },
    ui::{
        shared::action_choice::action_choice,
        state::{ForgeState, Play, UiContext},
        widgets::{Choice, Face, Hue, SMALL, Writing},
    },
};

/// A spell for one hero goes to whoever has the worst wound, or failing that a harmful condition.
pub fn road_cast(view: &View, hero: Uid, casting: Casting) -> Action {
    let neediest = view.heroes.iter().max_by_key(|other| (other.wounds.marked().last(), other.conditions.len()));
    Action::Cast(RoadCast(hero, Casting { target: neediest.map_or(hero, |other| other.uid), ..casting }))
}

/// A button for each spell that can be cast now, outside battle.
pub fn quick_casts(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let content = context.content;
    for (hero, spell) in
        play.view.heroes.iter().flat_map(|hero| {
            hero.caster.iter().flat_map(|caster| &caster.training.spells).map(move |spell| (hero, *spell))
        })
    {
        let casting = Casting::plain(spell, hero.uid);
        let Some(card) = play
            .game
            .card(hero.uid, &casting)
            .ok()
            .filter(|card| card.works.road.iter().any(|effect| bears_on_a_meeting(content, effect)))
        else {
            continue;
        };
        let (action, name) = (road_cast(play.view, hero.uid, casting), context.state.spellbook.name_of(content, spell));
        let what =
            format!("{} casts it for {}. {}", hero.name, card.sp, card.works.road_words(content).unwrap_or_default());
        if action_choice(play, &action, icon::SPARKLE, &name, what).show(ui) {
            context.act(action);
        }
    }
}

fn bears_on_a_meeting(content: &Content, effect: &Effect) -> bool {
    match effect {
        Effect::Sway(_) | Effect::Heal(_) | Effect::Cure | Effect::LendSp(_) => true,
        Effect::Inflict(id, _) => content.conditions[*id]
            .traits
            .iter()
            .any(|own| matches!(own, Trait::Bonus(Stat::Sneak | Stat::Social | Stat::Lore, _))),
        _ => false,
    }
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, forge_state: &mut ForgeState, hero: &FigureView) {
    let (content, Some(caster)) = (context.content, &hero.caster) else { return };
    let skills = listed(caster.training.styles.iter().map(|(style, skill)| format!("{style} {skill}")));
    ui.note(format!(
        "{} has {} of {}, and {} Spellcraft. {skills}",
        hero.name, caster.sp.0, caster.training.sp, caster.spellcraft
    ));
    let in_books = play.view.party.pack.iter().filter_map(|thing| content.items[thing.id].teaches).map(Formula::from);
    // A design from a game with other data may be no spell in this one.
    let kept = context
        .state
        .spellbook
        .spells
        .iter()
        .map(|entry| entry.spell)
        .filter(|spell| play.game.card(hero.uid, &Casting::plain(*spell, hero.uid)).is_ok());
    let others: Vec<_> = caster
        .studies
        .iter()
        .map(|(spell, _)| *spell)
        .chain(in_books)
        .chain(kept)
        .filter(|spell| !caster.knows(*spell))
        .collect();
    let others = stacked(&others).into_iter().map(|(spell, _)| spell).collect();
    for (title, spells) in [("Known", caster.training.spells.clone()), ("Designs, studies and books", others)] {
        ui.caption(title);
        if spells.is_empty() {
            ui.flavour("None yet.");
        }
        spells.into_iter().for_each(|spell| _ = ui.horizontal(|ui| row(ui, context, play, forge_state, hero, spell)));
    }
}

fn row(
    ui: &mut Ui,
    context: &mut UiContext,
    play: &Play,
    forge_state: &mut ForgeState,
    hero: &FigureView,
    spell: Formula,
) {
    let (content, casting) = (context.content, Casting::plain(spell, hero.uid));
    let Ok(card) = play.game.card(hero.uid, &casting) else { return };
    let (stones, _) = ui.allocate_exact_size(vec2(120.0, 30.0), Sense::hover());
    for (nth, part) in spell.parts(content).iter().enumerate() {
        paint_stone(
            ui.painter(),
            stones.left_center() + vec2(15.0 + 30.0 * nth as f32, 0.0),
            13.5,
            part.rune,
            hero.runes.contains(&part.rune),
        );
    }
    if Choice::new("", context.state.spellbook.name_of(content, spell))
        .wide(210.0)
        .tip("Lays it out on the forge.")
        .show(ui)
    {
        *forge_state = ForgeState { hero: Some(hero.uid), ..ForgeState::showing(content, spell) };
    }
    let cast = road_cast(play.view, hero.uid, casting);
    if play.game.check(&cast).is_ok() && Choice::new(icon::SPARKLE, "Cast").show(ui) {
        context.act(cast);
        context.state.dialogs.close();
    }
    if context.state.spellbook.spells.iter().any(|entry| entry.spell == spell)
        && Choice::new(icon::X, "Unkeep").tip("Takes it and its name out of the spellbook.").show(ui)
    {
        context.state.spellbook.spells.retain(|entry| entry.spell != spell);
    }
    let does = card.works.battle_words(content, card.toward).or(card.works.road_words(content)).unwrap_or_default();
    ui.line(format!("{}. {does}", card.sp), Face::Regular, SMALL, Hue::Faint);
}
