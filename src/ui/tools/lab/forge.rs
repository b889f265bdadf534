//! Spells: every rune and any skill, with what a level buys and costs, and a trial on any foe.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use super::{count, creatures, plots::SmallPlot};
use crate::{
    content::{Content, CreatureId, Training},
    rules::{
        analysis::{USUAL_INITIATIVE, lands_at},
        magic::{Card, chance_to_resist, check_style},
        model::{
            battle::Count,
            common::{Refusal, Uid},
            magic::Casting,
        },
    },
    scenario::Scenario,
    ui::{
        play::forge::{RESISTANCES, RuneHolder, describe, draw_circle, growth_steppers},
        state::{Flow, ForgeState, ScenarioRequest, UiContext},
        widgets::{Choice, Face, Hue, LARGE, Writing, compact, pick_from, refused_if, sum},
    },
};

const PLOTTED_LEVELS: i32 = 30;

pub struct SpellExperiment {
    pub forge_state: ForgeState,
    pub skill: u8,
    pub rune_level: u8,
    foe: Option<CreatureId>,
}

impl SpellExperiment {
    pub fn new(content: &Content) -> Self {
        let forge_state =
            content.spells.ids().next().map(|root| ForgeState::showing(content, root.into())).unwrap_or_default();
        Self { forge_state, skill: 1, rune_level: 1, foe: content.creatures.find("ogre").ok() }
    }
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, experiment: &mut SpellExperiment, seed: u64) {
    let content = context.content;
    let (training, runes) =
        (Training::even(content, experiment.skill, experiment.rune_level), Vec::from_iter(content.runes.ids()));
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            draw_circle(
                ui,
                content,
                &mut experiment.forge_state,
                &RuneHolder { name: "The caster", runes: &runes, training: Some(&training) },
            );
            let (mut chosen, prompt) = (None, [(None, "Or pick any root or rare spell…".to_owned())]);
            pick_from(
                ui,
                "Spell",
                280.0,
                &mut chosen,
                prompt.into_iter().chain(content.spells.iter().map(|(id, own)| (Some(id), own.name.clone()))),
            );
            if let Some(root) = chosen {
                experiment.forge_state = ForgeState::showing(content, root.into());
            }
        });
        ui.add_space(10.0);
        ui.vertical(|ui| {
            let made = experiment.forge_state.spell(content).map_err(Refusal::from).and_then(|spell| {
                let (growths, spellcraft) = (experiment.forge_state.growths.clone(), experiment.forge_state.spellcraft);
                let card = Card::new(content, spell, &training, &growths, spellcraft)?;
                Ok((Casting { growths, spellcraft, ..Casting::plain(spell, Uid(0)) }, card))
            });
            match made {
                Ok((casting, card)) => {
                    figures(ui, content, experiment, &training, &casting, &card);
                    ui.horizontal_wrapped(|ui| trials(ui, context, experiment, &training, &casting, seed));
                    plots(ui, content, &card);
                }
                Err(refusal) => _ = ui.say(refusal.to_string(), Hue::Accent),
            }
        });
    });
}

fn figures(
    ui: &mut Ui,
    content: &Content,
    experiment: &mut SpellExperiment,
    training: &Training,
    casting: &Casting,
    card: &Card,
) {
    let level = card.level.total();
    ui.write(casting.spell.name(content), Face::Strong, LARGE + 2.0, Hue::Text);
    ui.scope(|ui| {
        compact(ui);
        describe(ui, content, card);
        let (Count(lands), resisted) =
            (lands_at(content, USUAL_INITIATIVE, level), chance_to_resist(level, -i32::from(card.works.pierce)));
        ui.caption(format!(
            "{}, level {level}, {} feet; lands at count {lands}; resisted {resisted}",
            card.sp, card.feet
        ))
        .on_hover_ui(|ui| {
            sum(ui, "SP", &card.costs);
            sum(ui, "Level", &card.level);
            ui.note(format!("With initiative {USUAL_INITIATIVE}, against resistance 0."));
        });
    });
    ui.horizontal_wrapped(|ui| {
        let grown = experiment.forge_state.growths.iter().copied().max().unwrap_or_default();
        count(ui, "Skill", "In every style.", &mut experiment.skill, 0, 20);
        count(ui, "Rune level", "In every rune. It limits the growths.", &mut experiment.rune_level, grown, 20);
        ui.end_row();
        let check =
            |grown: &Casting| Card::new(content, grown.spell, training, &grown.growths, grown.spellcraft).map(drop);
        if let Some(grown) = growth_steppers(ui, content, casting, check) {
            experiment.forge_state.growths = grown.growths;
            experiment.forge_state.spellcraft = grown.spellcraft;
        }
    });
}

fn trials(
    ui: &mut Ui,
    context: &mut UiContext,
    experiment: &mut SpellExperiment,
    training: &Training,
    casting: &Casting,
    seed: u64,
) {
    let content = context.content;
    pick_from(ui, "Foe", 150.0, &mut experiment.foe, creatures(content).into_iter().map(|(id, name)| (Some(id), name)));
    let in_battle = refused_if(content.spells[casting.spell.root].battle.is_empty(), Refusal::NotInBattle);
    let ways = [
        (false, icon::SPARKLE, "Try it", in_battle.and(check_style(content, casting.spell, training))),
        (true, icon::WARNING, "Try its mishap", Ok(())),
    ];
    for (reckless, glyph, label, allowed) in ways {
        if let (true, Some(foe)) =
            (Choice::new(glyph, label).primary(!reckless).allowed(allowed).show(ui), experiment.foe)
        {
            match Scenario::trial_of(content, training, &Casting { reckless, ..casting.clone() }, foe, seed) {
                Ok(trial) => context.direct(ScenarioRequest::Open(trial.into(), Flow::Held)),
                Err(refusal) => context.state.notify(refusal),
            }
        }
    }
}

fn plots(ui: &mut Ui, content: &Content, card: &Card) {
    let (level, pierce) = (card.level.total(), i32::from(card.works.pierce));
    let curve = |figure: &dyn Fn(i32) -> f64| {
        (1..=PLOTTED_LEVELS.max(level)).map(|level| [level.into(), figure(level)]).collect()
    };
    let resisted = RESISTANCES.map(|(kind, adds)| {
        (kind, curve(&|level| 100.0 * chance_to_resist(level, content.num(adds) - pierce).fraction()))
    });
    let lands = vec![("count", curve(&|level| lands_at(content, USUAL_INITIATIVE, level).0.into()))];
    ui.columns(2, |columns| {
        SmallPlot { title: "Resisted, by level", height: 230.0, percent: true }.lines(
            &mut columns[0],
            resisted.into(),
            Some(level.into()),
        );
        SmallPlot { title: "Lands at count, by level", height: 230.0, percent: false }.lines(
            &mut columns[1],
            lands,
            Some(level.into()),
        );
    });
}
