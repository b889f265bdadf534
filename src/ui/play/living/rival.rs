//! Face to face with a rival: what the party can put to them, and what they put to it.

use bevy_egui::egui::{self, RichText, ScrollArea, Ui};
use egui_phosphor::regular as icon;
use hexx::Hex;

use super::{contracts::might_words, race::banner};
use crate::{
    content::{Content, Days, Gold, Grade, Notoriety, Num, PlaceId, Temper, mid_sentence, the},
    rules::{
        game::Action,
        model::{
            common::PartyId,
            figure::Thing,
            realm::Day,
            rivals::{Overture, Proposal, Proposed, Reply, Treat},
        },
        view::{RivalView, View},
    },
    ui::{
        input::{Hotkey, NUMBER_KEYS},
        shared::{action_choice::action_choice, chart::movers::banner_of, item::explain_item},
        state::{PictureSubject, Play, UiContext},
        widgets::{BODY, Choice, Face, Hue, LARGE, SMALL, Writing, compact, dialog, is_cramped, with_icon},
    },
};

const WIDTH: f32 = 800.0;

fn speaker(ui: &mut Ui, context: &mut UiContext, play: &Play, rival: &RivalView, line: &str) {
    let (content, kind) = (context.content, &context.content.rivals[rival.kind]);
    ui.horizontal_top(|ui| {
        let size = if is_cramped(ui) { 56.0 } else { 100.0 };
        banner(ui, banner_of(content, rival), size * 0.7);
        if let Some((who, _)) = rival.heroes.first() {
            context.portrait(ui, *who, size);
        }
        ui.vertical(|ui| {
            ui.horizontal_wrapped(|ui| {
                ui.title(rival.heroes.first().map_or("", |(_, name)| name));
                ui.flavour(format!("of {}", mid_sentence(&kind.name))).on_hover_text(&kind.text);
                for (who, name) in rival.heroes.iter().skip(1) {
                    context.portrait(ui, *who, 30.0).on_hover_text(name);
                }
            });
            ui.write(format!("“{line}”"), Face::Italic, LARGE, Hue::Text);
            ui.scope(|ui| {
                compact(ui);
                dealings(ui, content, play.view, rival);
            });
        });
    });
    ui.separator();
}

/// Their temper, what they think of the party, and anything that stands between the two.
pub fn dealings(ui: &mut Ui, content: &Content, view: &View, rival: &RivalView) {
    let opinion = match rival.dealings.goodwill {
        ..=-2 => "They bear the party a grudge.",
        -1 => "They dislike the party.",
        0 => "They have no opinion of the party.",
        1.. => "They think well of the party.",
    };
    let temper = content.rivals[rival.kind].temper;
    ui.write(format!("{temper}. {opinion}"), Face::Regular, SMALL + 1.0, Hue::Faint).on_hover_text(match temper {
        Temper::Genial => "They offer news, and help against a guardian.",
        Temper::Grasping => "They stake claims to sites, and bid for great treasures.",
        Temper::Ruthless => "They stake claims, and rob those who are worth it, after one warning.",
    });
    let pledged = |(place, _, until): (PlaceId, Hex, Day)| {
        format!("{}, until {}", mid_sentence(&content.places[place].name), view.date(until, content))
    };
    let lines = [
        rival
            .dealings
            .threat
            .map(|_| (icon::WARNING, "They mean to rob the party, outside a dwelling.".to_owned(), Hue::Bad)),
        rival.pact.map(|pact| (icon::HANDSHAKE, format!("A pact: {}.", pledged(pact)), Hue::Good)),
        rival.claim.map(|claim| (icon::PROHIBIT, format!("Promised to them: {}.", pledged(claim)), Hue::Text)),
    ];
    for (glyph, words, hue) in lines.into_iter().flatten() {
        ui.label(with_icon(glyph, &words, SMALL + 1.0, hue.on(ui)));
    }
}

/// A button, with what it means beside it.
fn option(
    ui: &mut Ui,
    context: &mut UiContext,
    play: &Play,
    (action, key): (Action, Option<Hotkey>),
    glyph: &str,
    label: &str,
    what: &str,
) {
    ui.horizontal(|ui| {
        if action_choice(play, &action, glyph, label, what).key(key).wide(190.0).show(ui) {
            context.act(action.clone());
        }
        let (words, hue) = play
            .game
            .check(&action)
            .map_or_else(|why| (why.to_string(), Hue::Faint), |()| (what.to_owned(), Hue::Text));
        ui.add(egui::Label::new(RichText::new(words).size(SMALL + 1.0).color(hue.on(ui))).wrap());
    });
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, party: PartyId) {
    let (content, view) = (context.content, play.view);
    let Some((rival, wares)) =
        view.rivals.iter().find(|own| own.party == party).and_then(|own| Some((own, own.wares.as_ref()?)))
    else {
        return context.state.dialogs.close();
    };
    let treat = |overture| Action::Treat(Treat(party, overture));
    dialog(ui, "rival", WIDTH, |ui| {
        speaker(ui, context, play, rival, content.rivals[rival.kind].says.greeting(rival.dealings.goodwill));
        let mut keys = NUMBER_KEYS.into_iter();
        option(
            ui,
            context,
            play,
            (treat(Overture::SwapNews), keys.next()),
            icon::EAR,
            "Swap news",
            "Each tells the other of a site, a lead and a weakness. They will use what they learn.",
        );
        let goal =
            rival.bound_for.map_or("a site of their own".to_owned(), |at| mid_sentence(&content.places[at].name));
        let days = Days(content.num(Num::PledgeDays));
        option(
            ui,
            context,
            play,
            (treat(Overture::WarnOff), keys.next()),
            icon::HAND_PALM,
            "Warn them off",
            &format!(
                "They are bound for {goal}. Succeed, and they keep away for {days}. They will resent it either way."
            ),
        );
        let stakes = format!(
            "They are {}. The winner takes every treasure and half of the purse. Nobody dies, but it brings {}.",
            might_words(play.game.peril_of_rival(party)).0,
            Notoriety(content.num(Num::RobberyNotoriety))
        );
        option(ui, context, play, (treat(Overture::Rob), keys.next()), icon::SWORD, "Rob them", &stakes);
        let mut guarded = Vec::from_iter(view.places.iter().filter_map(|place| Some((place, place.site?.guardian?))));
        guarded.sort_by_key(|(place, _)| place.hex.distance_to(view.party.hex));
        for &(place, guardian) in guarded.iter().take(2) {
            let what = format!(
                "They come and fight {} beside the party. The pile is halved, and its best prize goes to the party.",
                content.the_creature(guardian)
            );
            option(
                ui,
                context,
                play,
                (treat(Overture::Join(place.hex)), keys.next()),
                icon::HANDSHAKE,
                &format!("Join: {}", content.places[place.id].name),
                &what,
            );
        }
        if guarded.is_empty() {
            ui.note("Once the party has found a guarded site, it can ask them to join against it.");
        }
        ui.separator();
        ui.columns(2, |columns| {
            for ((ui, lots), buying) in columns.iter_mut().zip(wares).zip([true, false]) {
                ui.vertical(|ui| market(ui, context, play, party, lots, buying));
            }
        });
        ui.horizontal(|ui| {
            if Choice::new("", "Leave").key(Hotkey::Back).show(ui) {
                context.state.dialogs.close();
            }
            crate::ui::play::moments::take_back_button(ui, context, play);
        });
    });
}

fn market(ui: &mut Ui, context: &mut UiContext, play: &Play, party: PartyId, lots: &[(Thing, Gold)], buying: bool) {
    let content = context.content;
    ui.caption(if buying {
        "They would sell".to_owned()
    } else {
        format!("They would buy; the party has {}", play.view.party.gold)
    });
    if lots.is_empty() {
        ui.note(if buying { "They have no treasure yet." } else { "There is no treasure in the pack." });
    }
    let mut lots = lots.to_vec();
    lots.sort_by_key(|(thing, price)| (content.items[thing.id].treasure != Some(Grade::Great), -price.0));
    ScrollArea::vertical().id_salt(buying).max_height(130.0).show(ui, |ui| {
        for (thing, price) in lots {
            ui.horizontal(|ui| {
                let (item, action) = (
                    &content.items[thing.id],
                    Action::Treat(Treat(party, if buying { Overture::Buy(thing) } else { Overture::Sell(thing) })),
                );
                let verb = if buying { "Buy" } else { "Sell" };
                context
                    .picture(ui, PictureSubject::Item(thing.id), 30.0)
                    .on_hover_ui(|ui| explain_item(ui, content, thing));
                if action_choice(play, &action, "", &format!("{verb}: {price}"), &item.text)
                    .spoken(format!("{verb} {}", item.name))
                    .wide(110.0)
                    .show(ui)
                {
                    context.act(action);
                }
                let is_great = item.treasure == Some(Grade::Great);
                ui.line(
                    format!("{}{}", item.name, if is_great { " (great)" } else { "" }),
                    Face::Regular,
                    BODY,
                    if is_great { Hue::Accent } else { Hue::Text },
                );
            });
        }
    });
}

pub fn draw_proposal(ui: &mut Ui, context: &mut UiContext, play: &Play, Proposal { from, terms }: Proposal) {
    let content = context.content;
    let Some(rival) = play.view.rivals.iter().find(|own| own.party == from) else { return };
    let (says, days, item) = (&content.rivals[rival.kind].says, Days(content.num(Num::PledgeDays)), |thing: Thing| {
        the(&content.items[thing.id].name)
    });
    let (asked, yes, no) = match terms {
        Proposed::News => (
            "They offer to swap news.".to_owned(),
            "Each tells the other of a site, a lead and a weakness. They will use what they learn.".to_owned(),
            "They will not mind.".to_owned(),
        ),
        Proposed::Purchase(thing, gold) => (
            format!("They bid {gold} for {}.", item(thing)),
            "It will count for them, and no longer for the party.".to_owned(),
            "They will not mind.".to_owned(),
        ),
        Proposed::Alliance(site) => (
            format!(
                "They have found {}, and ask the party to fight its guardian with them.",
                play.game.name_of_site(site)
            ),
            format!(
                "They show the way, and wait there for {days}. The pile is halved, and its best prize goes to the party."
            ),
            "They will try it alone.".to_owned(),
        ),
        Proposed::KeepOff(site) => (
            format!("They claim {}, and tell the party to keep away.", play.game.name_of_site(site)),
            format!(
                "A promise for {days}, which they will think well of. Break it, and they will come to rob the party."
            ),
            "The race is on, and they will bear a grudge.".to_owned(),
        ),
        Proposed::Tribute(thing, gold) => (
            format!("They have come for {}, as they said that they would.", thing.map_or(gold.to_string(), item)),
            "It stays with them, and can be bought or won back.".to_owned(),
            format!(
                "A fight. They are {}. The winner takes every treasure and half of the purse.",
                might_words(play.game.peril_of_rival(from)).0
            ),
        ),
    };
    let is_a_holdup = matches!(terms, Proposed::Tribute(..));
    dialog(ui, "proposal", WIDTH, |ui| {
        speaker(
            ui,
            context,
            play,
            rival,
            if is_a_holdup { &says.cold } else { says.greeting(rival.dealings.goodwill) },
        );
        ui.write(asked, Face::Strong, LARGE, if is_a_holdup { Hue::Bad } else { Hue::Text });
        option(
            ui,
            context,
            play,
            (Action::Reply(Reply::Agree), Some(Hotkey::Pick1)),
            icon::CHECK,
            if is_a_holdup { "Hand it over" } else { "Agree" },
            &yes,
        );
        option(ui, context, play, (Action::Reply(Reply::Refuse), Some(Hotkey::Pick2)), icon::X, "Refuse", &no);
        if play.game.check(&Action::Reply(Reply::Outface)).is_ok() {
            let what = if is_a_holdup {
                "They back down. Fail, and they attack with a free round."
            } else {
                "They leave it to the party. Fail, and they will mean to rob it."
            };
            option(
                ui,
                context,
                play,
                (Action::Reply(Reply::Outface), Some(Hotkey::Pick3)),
                icon::HAND_PALM,
                "Outface them",
                what,
            );
        }
    });
}
