//! Parleys: any party, speaker and group, with the exact odds of each result.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use crate::{
    content::{Attitude, Content, GroupId, HeroId, MAX_HEROES},
    rules::{
        analysis::{ParleyPreview, parley_preview},
        game::default_party,
        model::{
            common::{Modifiers, Refusal},
            figure::Template,
            social::Approach,
        },
        social::relationship,
    },
    scenario::{HeroNo, Scenario, ScriptMove},
    ui::{
        input::Hotkey,
        play::trade::{draw_odds, draw_table, impression_words},
        state::{Flow, ScenarioRequest, UiContext},
        widgets::{Choice, Writing, pick, pick_from, refused_if, sum},
    },
};

#[derive(Clone, PartialEq)]
pub struct ParleyInputs {
    pub party: Vec<HeroId>,
    pub face: usize,
    pub group: Option<GroupId>,
    pub ingratiate: bool,
    pub approach: Approach,
}

pub struct ParleyExperiment {
    pub terms: ParleyInputs,
    worked_out: Option<(ParleyInputs, Option<ParleyPreview>)>,
}

impl ParleyExperiment {
    pub fn new(content: &Content) -> Self {
        let group = content.groups.ids().next();
        Self {
            terms: ParleyInputs {
                party: default_party(content),
                face: 0,
                group,
                ingratiate: false,
                approach: Approach::Persuade,
            },
            worked_out: None,
        }
    }
}

pub fn draw(
    ui: &mut Ui,
    context: &mut UiContext,
    ParleyExperiment { terms, worked_out }: &mut ParleyExperiment,
    seed: u64,
) {
    let content = context.content;
    choose(ui, context, terms);
    let roll = Choice::new(icon::DICE_FIVE, "Roll it").key(Hotkey::PlayFight).primary(true);
    if let (true, Some(group)) =
        (roll.tip("Holds this parley, and opens their market at the prices that it gives.").show(ui), terms.group)
    {
        let opening = ScriptMove::ParleyBy(group, HeroNo(terms.face as u8), terms.approach, terms.ingratiate);
        let scenario = Scenario::parley_with(content, &terms.party, group, opening, seed);
        context.direct(ScenarioRequest::Open(scenario.into(), Flow::Running));
    }
    worked_out.take_if(|(from, _)| from != terms);
    let work_out = || parley_preview(content, &terms.party, terms.face, terms.group?, terms.ingratiate, terms.approach);
    let Some(trial) = &worked_out.get_or_insert_with(|| (terms.clone(), work_out())).1 else { return };
    ui.separator();
    draw_table(ui, content, trial.impression.attitude, None, f32::INFINITY);
    ui.label(impression_words(trial.impression, &Modifiers::default()));
    for test in trial.charm.iter().chain([&trial.test]) {
        ui.label(format!(
            "{} to {}: a d12{:+} against {}.",
            test.chance(),
            test.aim,
            test.bonuses.total(),
            test.needs.total()
        ))
        .on_hover_ui(|ui| sum(ui, "Adds", &test.bonuses));
    }
    ui.note("A marginal result keeps the column, and moves the rolled cell to the next better or worse.");
    ui.separator();
    draw_odds(ui, &trial.odds);
}

fn choose(ui: &mut Ui, context: &mut UiContext, terms: &mut ParleyInputs) {
    let content = context.content;
    ui.horizontal_wrapped(|ui| {
        ui.caption("The party");
        for (id, hero) in content.heroes.iter() {
            let at = terms.party.iter().position(|other| *other == id);
            let size = if at.is_some() { terms.party.len() - 1 } else { terms.party.len() + 1 };
            let allowed = refused_if(!(1..=MAX_HEROES).contains(&size), Refusal::PartySize);
            if Choice::new("", &hero.title).lit(at.is_some()).allowed(allowed).show(ui) {
                terms.party.retain(|other| *other != id);
                terms.party.extend(at.is_none().then_some(id));
                terms.face = 0;
            }
        }
    });
    ui.horizontal(|ui| {
        ui.caption("Meets the");
        pick_from(
            ui,
            "Group",
            150.0,
            &mut terms.group,
            content.groups.iter().map(|(id, own)| (Some(id), own.name.clone())),
        );
        for approach in Approach::OPENINGS {
            pick(ui, &mut terms.approach, approach, approach);
        }
        ui.checkbox(&mut terms.ingratiate, "Ingratiate first");
    });
    ui.horizontal_wrapped(|ui| {
        ui.caption("Who speaks");
        for (nth, &id) in terms.party.iter().enumerate() {
            context.portrait(ui, Template::Hero(id), 28.0);
            let own = terms.group.map_or(Attitude::Neutral, |group| relationship(content, id, group));
            pick(ui, &mut terms.face, nth, format!("{} ({own})", content.heroes[id].title));
        }
    });
}
