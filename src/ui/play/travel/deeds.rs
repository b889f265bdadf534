//! What the party can do where it stands, and whoever is passing.

use bevy_egui::egui::{self, Align2, Rect, Sense, Ui};
use egui_phosphor::regular as icon;

use crate::{
    content::{Content, Days, Leagues, Num, PlaceId, Rations, Role, Sp, counted, effects_words},
    rules::{
        encounter::Menace,
        game::Action,
        model::{
            common::Refusal,
            encounter::{Band, Engage},
            realm::SiteView,
            travel::Pastime,
        },
    },
    ui::{
        input::{Hotkey, key_name},
        play::{
            site_action,
            trade::{escort_button, open_trade},
        },
        shared::{action_choice::action_choice, dice::dice_tray, figure::line_up, omens::omens},
        state::{CameraMove, Dialog, Errand, Play, Request, UiContext},
        widgets::{BODY, Choice, GOLD, Hue, Writing, compact, float, ink_card, refused_if, with_icon},
    },
};

/// While events are being played.
pub fn draw_passing_events(ui: &mut Ui, context: &UiContext, play: &Play, scene: Rect) {
    if play.playing.is_some() && play.view.talk.is_none() {
        float(ui, "dice tray", scene, Align2::CENTER_BOTTOM, ink_card().inner_margin(7), |ui| {
            ui.set_width((scene.width() - 60.0).min(520.0));
            dice_tray(ui, context, play);
            ui.note(format!("Click or press {} to skip ahead.", key_name(ui, Hotkey::Skip)));
        });
    }
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, scene: Rect) {
    if play.busy {
        return draw_passing_events(ui, context, play, scene);
    }
    let bar = float(ui, "deeds", scene, Align2::CENTER_BOTTOM, ink_card().inner_margin(6), |ui| {
        ui.set_max_width((scene.width() - 36.0).min(980.0));
        ui.scope(|ui| {
            compact(ui);
            next_step(ui, context, play);
            prospects(ui, context, play);
        });
        ui.horizontal_wrapped(|ui| {
            special(ui, context, play);
            site_action::buttons(ui, context, play);
            everyday(ui, context, play);
        });
    });
    if let Some(band) = &play.view.passing {
        float(ui, "passing", scene.with_max_y(bar.top()), Align2::CENTER_BOTTOM, ink_card().inner_margin(4), |ui| {
            ui.set_max_width((scene.width() - 36.0).min(760.0));
            ui.horizontal_wrapped(|ui| passing(ui, context, play, band));
        });
    }
}

fn next_step(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let known = &mut context.state.play.next_step;
    let (words, hex) = known.get_or_insert_with(|| crate::ui::play::goals::next_step(context.content, play)).clone();
    let line = ui.add(egui::Label::new(with_icon(icon::COMPASS, &words, BODY, GOLD)).sense(Sense::CLICK));
    if let Some(hex) = hex.filter(|_| line.on_hover_text("Click to see it on the map.").clicked()) {
        context.ask(Request::Camera(CameraMove::LookAt(hex)));
    }
}

/// What pushing on would meet, and how far it is to go home.
fn prospects(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let (content, view) = (context.content, play.view);
    let is_dwelling =
        |hex| view.place_at(hex).is_some_and(|place| matches!(content.places[place.id].role, Role::Dwelling { .. }));
    let is_worn = view
        .heroes
        .iter()
        .any(|hero| hero.wounds.count() > 0 || hero.caster.as_ref().is_some_and(|own| own.sp * 2 < own.training.sp));
    let way_home = context.state.play.way_home.get_or_insert_with(|| play.game.route(is_dwelling).ok());
    let way_home = way_home
        .as_ref()
        .filter(|_| is_worn)
        .and_then(|way| Some((view.place_at(*way.steps.last()?)?, way.camps.len())));
    let has_omens = play.game.omens(view.party.hex).is_some_and(|omens| omens.menace > Menace::Quiet);
    if !has_omens && way_home.is_none() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        omens(ui, content, play, view.party.hex);
        if let Some((place, nights)) = way_home {
            let when = if nights == 0 { "tonight".to_owned() } else { format!("in {}", Days(nights as i32)) };
            ui.stat(icon::HOUSE, format!("{} can be reached {when}.", content.places[place.id].name), Hue::Text)
                .on_hover_text(
                    "Only a dwelling heals every wound and returns all SP. The wilds give back little, and a cavern \
                     heals nobody.",
                );
        }
    });
}

fn errand_button(ui: &mut Ui, context: &mut UiContext, errand: Errand, choice: Choice) {
    if choice.show(ui) {
        context.ask(Request::Errand(errand));
    }
}

/// Shown only where they apply.
fn special(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let (content, view) = (context.content, play.view);
    if play.game.check(&Action::ClaimVictory).is_ok()
        && Choice::new(icon::CROWN, "Claim victory")
            .key(Hotkey::ClaimVictory)
            .primary(true)
            .tip("Ends the quest now. You may instead play on for a higher score.")
            .show(ui)
    {
        context.state.dialogs.switch_to(Dialog::ClaimVictory);
    }
    match view.place_at(view.party.hex).and_then(|place| place.site) {
        Some(SiteView { guardian: Some(_), .. }) => {
            let face = Choice::new(icon::SWORD, "Face the guardian").key(Hotkey::Face).primary(true);
            if face.tip("Shows the guardian and the odds first.").show(ui) {
                context.state.dialogs.switch_to(Dialog::Guardian);
            }
        }
        Some(SiteView { emptied: false, .. }) => {
            let trips = (100 + content.num(Num::LootPercent) - 1) / content.num(Num::LootPercent).max(1);
            let what = format!(
                "Takes the whole pile, and stops if anything comes.{}",
                view.place_at(view.party.hex).map(|place| hazard_of(content, place.id)).unwrap_or_default()
            );
            let label = format!("Loot: up to {}", Leagues(content.num(Num::LootLeagues) * trips));
            errand_button(
                ui,
                context,
                Errand::Loot,
                action_choice(play, &Action::Loot, icon::TREASURE_CHEST, &label, what).key(Hotkey::Loot).primary(true),
            );
        }
        _ => {}
    }
    crate::ui::play::story::delve::enter_button(ui, context, play);
    for (nth, rival) in view.rivals.iter().filter(|rival| rival.wares.is_some()).enumerate() {
        let hail = Choice::new(icon::FLAG, &content.rivals[rival.kind].name).key((nth == 0).then_some(Hotkey::Hail));
        if hail.tip("Swap news, trade, join against a guardian, warn off, or rob.").show(ui) {
            context.state.dialogs.switch_to(Dialog::Rival(rival.party));
        }
    }
    let offers = view.contracts.iter().filter(|own| !own.is_held).count();
    if offers > 0 && Choice::new(icon::SCROLL, counted(offers, "contract")).tip("Work that is on offer here.").show(ui)
    {
        context.state.dialogs.switch_to(Dialog::Contracts);
    }
    for (nth, group) in view.groups.iter().enumerate() {
        let open = refused_if(group.spoken && group.market.is_none(), Refusal::AlreadySpoken);
        let trade = Choice::new(icon::HANDSHAKE, format!("Trade: {}", content.groups[group.id].name));
        if trade.key([Hotkey::Trade, Hotkey::TradeSecond].get(nth).copied()).allowed(open).show(ui) {
            open_trade(ui, context, play, group);
        }
        escort_button(ui, context, play, group);
    }
    if let Some(destination) = play.destination.filter(|hex| *hex != view.party.hex)
        && Choice::new(icon::FOOTPRINTS, "Go on").key(Hotkey::GoOn).tip("Resumes the interrupted journey.").show(ui)
    {
        context.ask(Request::Travel(destination));
    }
}

fn hazard_of(content: &Content, site: PlaceId) -> String {
    match &content.places[site].on_looting[..] {
        [] => String::new(),
        effects => format!("\nThe first looting has a risk: {}.", effects_words(content, effects)),
    }
}

fn everyday(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let (content, view) = (context.content, play.view);
    let leagues = |number| Leagues(content.num(number));
    let search = format!(
        "Searches the whole region, at {} a try, until it finds a site or knows that there is none. It stops for danger.",
        leagues(Num::SearchLeagues)
    );
    let hunt = format!(
        "Hunts, at {} a try, until it has {} or the day is spent.",
        leagues(Num::HuntLeagues),
        Rations(content.num(Num::HuntRations))
    );
    let rest = format!(
        "Takes {}. Clears each hero's lowest marked box, but never the top one, and restores {}.",
        leagues(Num::RestLeagues),
        Sp(content.num(Num::RestSp))
    );
    let (danger, harmful) =
        (play.game.night_on(view.party.hex, view.day), play.game.is_exposed(view.party.hex, view.day));
    let camp = format!(
        "Ends the day. Boxes cleared: {} in the open, {} underground, and all in a dwelling. The wilds return only {}.\nChance of danger tonight: {danger}.{}",
        content.num(Num::NightBoxes),
        content.num(Num::CavernNightBoxes),
        Sp(content.num(Num::NightSp)),
        if harmful { "\nThe weather will wound everyone here." } else { "" },
    );
    let errands = [
        (Errand::Search, Action::Search, icon::MAGNIFYING_GLASS, "Search", Hotkey::Search, search),
        (Errand::Hunt, Action::Hunt, icon::RABBIT, "Hunt", Hotkey::Hunt, hunt),
    ];
    for (errand, action, glyph, label, key, what) in errands {
        errand_button(
            ui,
            context,
            errand,
            action_choice(play, &action, glyph, label, what).key(key).costing(
                icon::BOOT,
                content.num(if errand == Errand::Search { Num::SearchLeagues } else { Num::HuntLeagues }),
            ),
        );
    }
    let rest = action_choice(play, &Action::Rest, icon::HOURGLASS, "Rest", rest).key(Hotkey::Rest);
    if rest.costing(icon::BOOT, content.num(Num::RestLeagues)).show(ui) {
        context.act(Action::Rest);
    }
    if action_choice(play, &Action::Camp, icon::CAMPFIRE, "Camp", camp).key(Hotkey::Camp).show(ui) {
        context.act(Action::Camp);
    }
    if let Some(nights) = Errand::nights_to_recover(play.game, view).filter(|nights| *nights > 1 && !harmful) {
        let heal = Choice::new(icon::FIRST_AID, format!("Heal: {}", counted(nights, "night"))).key(Hotkey::Recover);
        let what = format!(
            "Rests and camps here until every wound but a top box is healed. It stops for danger ({danger} a night) or hunger."
        );
        errand_button(ui, context, Errand::Recover(view.day.after(Days(nights.into()))), heal.tip(what));
    }
    if view.leagues.is_none()
        && Choice::new(icon::TENT, "Wait it out")
            .key(Hotkey::WaitOut)
            .primary(true)
            .tip("Camps night by night until the weather clears.")
            .show(ui)
    {
        context.act(Action::Pass(Pastime::WaitOut));
    }
}

fn passing(ui: &mut Ui, context: &mut UiContext, play: &Play, band: &Band) {
    line_up(ui, context, &band.members[..band.members.len().min(1)], 34.0);
    ui.say(&band.line, Hue::Text);
    let at_hand = play.view.groups.iter().find(|group| Some(group.id) == band.group);
    if let Some(group) = at_hand.filter(|group| !group.spoken || group.market.is_some())
        && Choice::new(icon::CHAT_CIRCLE, "Talk").show(ui)
    {
        open_trade(ui, context, play, group);
    }
    ui.note("No threat: walk on, or");
    let ways = [
        (Engage::Hunt, icon::CROSSHAIR, "Bring one down", "Takes no time, and feeds the party."),
        (Engage::Befriend, icon::PAW_PRINT, "Befriend", "A friend lends its power."),
        (
            Engage::Attack,
            icon::SWORD,
            "Attack",
            if band.group.is_some() { "Starts a battle, which they will not forget." } else { "Starts a battle." },
        ),
    ];
    for (how, glyph, label, what) in ways {
        let action = Action::Engage(how);
        if play.game.check(&action).is_ok() && action_choice(play, &action, glyph, label, what).show(ui) {
            context.act(action);
        }
    }
}
