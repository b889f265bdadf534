//! The parley: who speaks and how, the dice as they fall, and any last word that the table calls for.

use bevy_egui::egui::{Ui, vec2};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use super::{WIDTH, heading, speaker::SpeakerMood, table, wares};
use crate::{
    content::{Attitude, Chance, GroupId, Reaction, reaction_words},
    rules::{
        game::Action,
        model::{
            common::{AttributeTest, Modifiers, Refusal, Tone, Verdict},
            fact::Fact,
            social::{Approach, OpenParley, SocialFact, Talk},
        },
        social::Impression,
        view::FigureView,
    },
    ui::{
        input::{Hotkey, NUMBER_KEYS},
        play::forge::quick_casts,
        shared::{
            action_choice::action_choice,
            dice::{hue_of, show_roll},
        },
        state::{Errand, Play, Request, Settings, UiContext},
        widgets::{
            BODY, BRASS, Choice, Face, Hue, REFEREES_VIEW, SMALL, Writing, dialog, explain_test, is_refereeing, meter,
            with_icon,
        },
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, group: GroupId) {
    let (content, view) = (context.content, play.view);
    let still_open = |parley: &OpenParley| parley.group == group && play.game.check(&Action::Parley(*parley)).is_ok();
    let chosen = context.state.play.parley.filter(still_open).or_else(|| play.game.best_opening(group));
    let Some(mut parley) = chosen else { return drop(ui.say(Refusal::NobodyAble.to_string(), Hue::Bad)) };
    let Some((impression, charm)) = play.game.opening(group, parley.face) else { return };
    let own = |hero: &FigureView| Some(play.game.opening(group, hero.uid)?.0.face);
    let heroes: Vec<_> = view.heroes.iter().filter_map(|hero| Some((hero, own(hero)?))).collect();

    ui.note(wares::dealings(content, &content.groups[group]));
    if is_refereeing(ui) {
        table::relationships(ui, context, &heroes, parley.face);
        table::draw(ui, content, impression.attitude, None, f32::INFINITY);
        ui.label(why(impression, &play.game.standing(group).regard));
    } else {
        ui.label(format!("With this speaker they are {}.", impression.attitude.to_string().to_lowercase()));
    }
    if view.party.shamed_until.is_some_and(|day| view.day < day) {
        let words = "The party backed down from a fight: until the full moon, its first attempt fails.";
        ui.stat(icon::WARNING, words, Hue::Bad);
    }
    ui.separator();
    captioned(ui, "Who speaks", |ui| choose_face(ui, play, &heroes, &mut parley));
    captioned(ui, "How", |ui| choose_approach(ui, play, &charm, &mut parley));
    odds(ui, &play.game.parley_odds(parley));
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        if Choice::new(icon::DICE_FIVE, "Talk terms").key(Hotkey::Confirm).primary(true).show(ui) {
            context.ask(if is_refereeing(ui) {
                Request::Act(Action::Parley(parley))
            } else {
                Request::Errand(Errand::Parley(parley))
            });
        }
        quick_casts(ui, context, play);
        table_button(ui, context);
        ui.note("One parley a day with each group. It takes no leagues.");
    });
    context.state.play.parley = Some(parley);
}

pub fn table_button(ui: &mut Ui, context: &mut UiContext) {
    let referee = context.settings.referee;
    if Choice::new(icon::TABLE, "The table").lit(referee).tip(REFEREES_VIEW).show(ui) {
        context.change_settings(Settings { referee: !referee, ..context.settings });
    }
}

fn captioned(ui: &mut Ui, caption: &str, buttons: impl FnOnce(&mut Ui)) {
    const CAPTION: f32 = 86.0;
    ui.horizontal_wrapped(|ui| {
        let width = ui.caption(caption).rect.width();
        ui.add_space((CAPTION - width).max(0.0));
        buttons(ui);
    });
    ui.add_space(2.0);
}

pub fn why(Impression { centre, face, deeds, swayed, attitude }: Impression, regard: &Modifiers) -> String {
    let toward = if face == centre { String::new() } else { format!(", one step toward its speaker's {face}") };
    let deeds = if regard.0.is_empty() { String::new() } else { format!("; {deeds:+} for its deeds ({regard})") };
    let magic = if swayed == 0 { String::new() } else { format!("; +{swayed} by magic") };
    format!("First impression: {attitude}. The party's centre is {centre}{toward}{deeds}{magic}.")
}

fn choose_face(ui: &mut Ui, play: &Play, heroes: &[(&FigureView, Attitude)], parley: &mut OpenParley) {
    for ((hero, own), key) in heroes.iter().zip(NUMBER_KEYS) {
        let check = play.game.check(&Action::Parley(OpenParley { face: hero.uid, ..*parley }));
        if Choice::new("", format!("{} ({own})", hero.name))
            .key(key)
            .lit(hero.uid == parley.face)
            .allowed(check)
            .show(ui)
        {
            parley.face = hero.uid;
        }
    }
}

fn choose_approach(ui: &mut Ui, play: &Play, charm: &AttributeTest, parley: &mut OpenParley) {
    const SHIFT: &str = "A success moves one column right and a failure one left. A marginal result keeps the \
        column, and moves the rolled cell to the next better or worse.";
    let tick = if parley.ingratiate { icon::CHECK_SQUARE } else { icon::SQUARE };
    let flatter = Choice::new(tick, format!("Flatter first {}", charm.chance())).explained(|ui| {
        let backfires = !charm.chance_of_margin(*Verdict::MARGINAL.start());
        ui.label(format!("A success moves one column right. A failure by 3 or more ({backfires}) moves one left."));
        explain_test(ui, play.view, charm);
    });
    parley.ingratiate ^= flatter.lit(parley.ingratiate).show(ui);
    ui.label("then");
    let ways = [
        (Approach::Persuade, true, "Persuade", "The terms cover talk, trade and hiring."),
        (Approach::Intimidate, false, "Intimidate", "The terms cover talk and trade, but not hiring."),
        (Approach::Intimidate, true, "Intimidate to hire", "The terms cover hiring too, which is harder."),
    ];
    let hires = !play.game.content().groups[parley.group].for_hire.is_empty();
    for (approach, hiring, label, covers) in ways.into_iter().take(if hires { 3 } else { 2 }) {
        let way = OpenParley { approach, hiring, ..*parley };
        if action_choice(play, &Action::Parley(way), "", label, format!("{covers} {SHIFT}"))
            .lit(way == *parley)
            .show(ui)
        {
            *parley = way;
        }
    }
}

/// What the die may come to, best first.
pub fn odds(ui: &mut Ui, odds: &[(Reaction, Chance)]) {
    ui.horizontal_wrapped(|ui| {
        ui.caption("The odds").on_hover_text("Exact, over both tests and the first d5, from best to worst.");
        ui.add_space(20.0);
        let name = |reaction: Reaction| {
            if is_refereeing(ui) { reaction.to_string() } else { table::plainly(reaction).to_owned() }
        };
        let mut outcomes: Vec<(String, Reaction, Chance)> = Vec::new();
        for &(reaction, chance) in odds {
            match outcomes.iter_mut().find(|(other, ..)| *other == name(reaction)) {
                Some((.., sum)) => *sum = *sum + chance,
                None => outcomes.push((name(reaction), reaction, chance)),
            }
        }
        for (name, reaction, chance) in outcomes {
            let words =
                with_icon("", &format!("{chance}  {name}"), SMALL + 0.5, table::hue_of_reaction(reaction).on(ui));
            meter(ui, vec2(146.0, 22.0), chance.weigh(1000) as f32 / 1000.0, BRASS, words)
                .on_hover_text(reaction_words(reaction));
        }
    });
}

/// The lines of the journal since the parley began, or the last few of them.
fn minutes(ui: &mut Ui, play: &Play) {
    const SHOWN: usize = 4;
    let recent = &play.journal[play.journal.len().saturating_sub(SHOWN)..];
    let opened = recent.iter().rposition(|event| event.tone == Tone::Heading);
    for event in recent.iter().skip(opened.unwrap_or_default()) {
        if event.tone == Tone::Detail && !is_refereeing(ui) {
            continue;
        }
        ui.horizontal_wrapped(|ui| {
            if let Some(roll) = &event.roll {
                show_roll(ui, roll, 20.0, f32::INFINITY);
            }
            ui.say(&event.text, hue_of(event.tone));
        });
    }
}

/// The panel stays up while the tests and the die are played.
pub fn draw_rolling(ui: &mut Ui, context: &mut UiContext, play: &Play, talk: Talk) {
    let thrown =
        play.playing.filter(|(event, _)| matches!(event.fact, Some(Fact::Social(SocialFact::TableRolled { .. }))));
    dialog(ui, "trade", WIDTH, |ui| {
        heading(ui, context, play, talk.group, SpeakerMood::Greeting(talk.column), false);
        if is_refereeing(ui) {
            table::draw(ui, context.content, talk.column, talk.landing, thrown.map_or(f32::INFINITY, |(_, age)| age));
        }
        ui.vertical(|ui| {
            ui.set_min_height(128.0);
            minutes(ui, play);
        });
        if Choice::new(icon::FAST_FORWARD, "Skip").key(Hotkey::Skip).show(ui) {
            context.ask(Request::Skip);
        }
    });
}

pub fn draw_plea(ui: &mut Ui, context: &mut UiContext, play: &Play, talk: Talk, reaction: Reaction) {
    dialog(ui, "trade", WIDTH, |ui| {
        heading(
            ui,
            context,
            play,
            talk.group,
            if reaction == Reaction::Insult { SpeakerMood::Angry } else { SpeakerMood::Greeting(talk.column) },
            false,
        );
        let words = match reaction {
            _ if is_refereeing(ui) => {
                table::draw(ui, context.content, talk.column, talk.landing, f32::INFINITY);
                minutes(ui, play);
                format!("{reaction}! {}", reaction_words(reaction))
            }
            Reaction::Insult => {
                "They are insulted. One last word may keep the peace; otherwise it is a fight.".to_owned()
            }
            Reaction::Trouble => "It is going badly. One more word may mend it, or make it worse.".to_owned(),
            _ => "They are warming to you. One more word may get better terms.".to_owned(),
        };
        ui.write(words, Face::Strong, BODY, Hue::Accent);
        ui.horizontal_wrapped(|ui| {
            for (&approach, key) in Approach::VARIANTS.iter().zip(NUMBER_KEYS) {
                let action = Action::Plead(approach);
                if action_choice(play, &action, "", &approach.to_string(), reaction_words(reaction)).key(key).show(ui) {
                    context.act(action);
                }
            }
            quick_casts(ui, context, play);
        });
    });
}
