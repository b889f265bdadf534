//! A guardian wakes: its name, its bulk, what is known of it, and whether to go in.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use super::{announce, large_picture, showcase};
use crate::{
    content::{
        Content, Creature, Kind, Leagues, Num, Size, capitalised, counted, effects_words, mid_sentence, toughness,
    },
    rules::{
        battle::actions_against,
        game::Action,
        model::{common::Refusal, figure::Template},
    },
    scene::figure_of,
    ui::{
        input::Hotkey,
        play::{fight_odds::fight_odds, story::delve::enter_button},
        shared::{
            action_choice::action_choice,
            figure::line_up,
            signs::Sign,
            stat_block::{ability_lines, signed_line},
        },
        state::{Moment, PictureSubject, Play, UiContext},
        widgets::{BLOOD, Choice, Face, Hue, Writing, dialog},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let content = context.content;
    let site = play.view.place_at(play.view.party.hex);
    let Some((place, id)) = site.and_then(|place| Some((&content.places[place.id], place.site?.guardian?))) else {
        return context.state.dialogs.close();
    };
    announce(context, &Moment::GuardianWakes);
    let guardian = &content.creatures[id];
    dialog(ui, "guardian", 800.0, |ui| {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                let size = large_picture(ui);
                ui.set_width(size);
                showcase(ui, context, PictureSubject::Whole(figure_of(content, Template::Creature(id))), size, BLOOD);
                retinue(ui, context, play);
            });
            ui.vertical(|ui| {
                ui.stat(icon::SKULL, format!("In {}, something wakes", mid_sentence(&place.name)), Hue::Bad);
                ui.write(capitalised(&content.the_creature(id)), Face::Strong, 34.0, Hue::Text);
                let actions = counted(actions_against(content, guardian, true, play.view.heroes.len()), "action");
                ui.label(format!("{} {}, and {actions} a round.", bulk(guardian.size), toughness(guardian)));
                let (wariness, partners) = play.game.wariness_and_partners();
                if wariness > 0 && guardian.kind != Kind::Minion {
                    ui.stat(
                        icon::WARNING,
                        format!(
                            "Other guardians have been slain, and it is ready: {} more.",
                            counted(wariness, "wound box")
                        ),
                        Hue::Bad,
                    );
                }
                if let Some(rival) =
                    play.view.rivals.iter().find(|own| own.pact.is_some_and(|(_, hex, _)| hex == play.view.party.hex))
                {
                    let words = if partners == Some(rival.party) {
                        "will fight beside the party."
                    } else {
                        "have not come yet. They travel while the party sleeps."
                    };
                    ui.stat(icon::HANDSHAKE, format!("{} {words}", content.rivals[rival.kind].name), Hue::Accent);
                }
                ui.scope(|ui| lore(ui, content, play, guardian));
                ui.separator();
                fight_odds(ui, context, play);
                ui.horizontal_wrapped(|ui| choices(ui, context, play));
            });
        });
    });
}

fn bulk(size: Size) -> &'static str {
    match size {
        Size::Small => "It is small, which is no comfort.",
        Size::Person => "It is the size of a person.",
        Size::Large => "It is twice the height of anyone here.",
        Size::Huge => "It is the size of a barn.",
    }
}

fn retinue(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    if let Some((retinue, _)) = play.game.lair_here().filter(|(retinue, _)| !retinue.is_empty()) {
        ui.horizontal_wrapped(|ui| {
            ui.label("With it:");
            line_up(ui, context, &retinue, 48.0);
        });
    }
}

fn lore(ui: &mut Ui, content: &Content, play: &Play, guardian: &Creature) {
    ability_lines(ui, content, &guardian.abilities);
    if guardian.kind != Kind::Minion {
        signed_line(ui, Sign::plain(icon::STAR), "Guardian", "Spends Awesome points to turn a killing blow aside.");
    }
    let Some((_, hazard)) = play.game.lair_here() else { return };
    let falls = format!("{} {}.", hazard.text, capitalised(&effects_words(content, &hazard.effects)));
    signed_line(ui, Sign::plain(icon::WARNING), &hazard.name, &falls);
    let known = play.game.weaknesses().find(|(site, _)| site.hex == play.view.party.hex);
    let words = known
        .map_or("Not known. Watching may show it, and natives sell word of such things.".into(), |(_, own)| {
            own.words(content)
        });
    signed_line(ui, Sign::plain(icon::EYE), "Weakness", &words);
}

fn choices(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let fight = action_choice(play, &Action::Challenge, icon::SWORD, "Fight", "You can still flee by an exit.");
    let fights = fight.key(Hotkey::Confirm).primary(true).show(ui);
    let label = format!("Watch it ({})", Leagues(context.content.num(Num::SearchLeagues)));
    let what = "Something may come while you watch. A weakness is of use only once it is known.";
    if !matches!(play.game.check(&Action::Scout), Err(Refusal::NothingToScout | Refusal::InADelve))
        && action_choice(play, &Action::Scout, icon::EYE, &label, what).key(Hotkey::Search).show(ui)
    {
        context.act(Action::Scout);
    }
    let delves = enter_button(ui, context, play);
    if fights {
        context.act(Action::Challenge);
    }
    if Choice::new("", "Not yet").key(Hotkey::Back).show(ui) || fights || delves {
        context.state.play.moments.dismiss(&Moment::GuardianWakes);
        context.state.dialogs.close();
    }
}
