//! What the party can do where it stands, and whoever is passing.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use egui_phosphor::regular as icon;

use crate::{
    content::{Content, Days, Leagues, Num, PlaceId, Rations, Role, Sp, effects_words},
    rules::{
        game::Action,
        model::{
            common::Refusal,
            encounter::{Band, Engage},
            realm::{Day, SiteView},
            social::Basket,
        },
        view::{RegionView, View},
    },
    ui::{
        input::{Hotkey, key_name},
        play::{site_action, trade::escort_button},
        shared::{action_choice::action_choice, figure::line_up, omens::omens},
        state::{Dialog, Play, Request, UiContext},
        widgets::{Choice, Hue, PARCHMENT, SMALL, Writing, compact, float, ink_card, plate, refused_if, with_icon},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, scene: Rect) {
    if play.busy {
        let painter = ui.painter_at(scene);
        plate(
            &painter,
            scene.center_bottom() - vec2(0.0, 12.0),
            Align2::CENTER_BOTTOM,
            with_icon(
                icon::FAST_FORWARD,
                &format!("Click or press {} to skip ahead", key_name(ui, Hotkey::Skip)),
                SMALL,
                PARCHMENT,
            ),
        );
        return;
    }
    let bar = float(ui, "deeds", scene, Align2::CENTER_BOTTOM, ink_card().inner_margin(7), |ui| {
        ui.set_max_width((scene.width() - 36.0).min(760.0));
        whereabouts(ui, context.content, play.view);
        prospects(ui, context, play);
        ui.horizontal_wrapped(|ui| {
            special(ui, context, play);
            site_action::buttons(ui, context, play);
            everyday(ui, context, play);
        });
    });
    if let Some(band) = &play.view.passing {
        float(ui, "passing", scene.with_max_y(bar.top()), Align2::CENTER_BOTTOM, ink_card().inner_margin(6), |ui| {
            ui.set_max_width((scene.width() - 36.0).min(760.0));
            ui.horizontal_wrapped(|ui| passing(ui, context, play, band));
        });
    }
}

fn whereabouts(ui: &mut Ui, content: &Content, view: &View) {
    let (region, place) = (view.region_at(view.party.hex), view.place_at(view.party.hex));
    ui.horizontal_wrapped(|ui| {
        compact(ui);
        ui.caption(listed_by_comma(
            place.map(|place| &content.places[place.id].name).into_iter().chain(region.map(|region| &region.name)),
        ));
        let hint = match region {
            _ if view.party.came_from.is_none() && view.day == Day::FIRST && view.stop.is_some() => {
                "Click a hex to travel. The trail is pinned on the map; treasure and levels will be needed on the way."
                    .to_owned()
            }
            _ if view.day == Day::FIRST && view.party.came_from.is_none() => {
                "Click a hex to travel. Treasure lies hidden in mountains and caverns: go there and search.".to_owned()
            }
            Some(RegionView { signs: Some(signs), terrain, .. }) => format!("{terrain}; {signs}."),
            _ => String::new(),
        };
        ui.note(hint);
    });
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
    ui.horizontal_wrapped(|ui| { compact(ui);
omens(ui, content, play, view.party.hex);
if let Some((place, nights)) = way_home {
let when = if nights == 0 { "tonight".to_owned() } else { format!("in {}", Days(nights as i32)) };
ui.stat(icon::HOUSE, format!("A bed {when}, at {}.", content.places[place.id].name), Hue::Text).on_hover_text("Only a dwelling heals every wound and returns all SP. The wilds give back little, and a cavern heals nobody."); } });
}

fn listed_by_comma<'a>(names: impl Iterator<Item = &'a String>) -> String {
    names.map(String::as_str).collect::<Vec<_>>().join(", ")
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
            let what = format!(
                "Takes {} and an encounter roll, and yields {}% of the pile.{}",
                Leagues(content.num(Num::LootLeagues)),
                content.num(Num::LootPercent),
                view.place_at(view.party.hex).map(|place| hazard_of(content, place.id)).unwrap_or_default()
            );
            if action_choice(play, &Action::Loot, icon::TREASURE_CHEST, "Loot", what)
                .key(Hotkey::Loot)
                .primary(true)
                .show(ui)
            {
                context.act(Action::Loot);
            }
        }
        _ => {}
    }
    for (nth, group) in view.groups.iter().enumerate() {
        let open = refused_if(group.spoken && group.market.is_none(), Refusal::AlreadySpoken);
        let trade = Choice::new(icon::HANDSHAKE, format!("Trade: {}", content.groups[group.id].name));
        if trade.key([Hotkey::Trade, Hotkey::TradeSecond].get(nth).copied()).allowed(open).show(ui) {
            // Another group's wares could not be taken out of the basket here.
            context.state.dialogs.switch_to(Dialog::Trade(group.id));
            context.state.play.basket = Basket::default();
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
        "Takes {}, and covers the whole region. It finds one site and every hidden passage.",
        leagues(Num::SearchLeagues)
    );
    let hunt = format!("Takes {}, for {}.", leagues(Num::HuntLeagues), Rations(content.num(Num::HuntRations)));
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
    let deeds = [
        (Action::Search, icon::MAGNIFYING_GLASS, "Search", Hotkey::Search, search),
        (Action::Hunt, icon::RABBIT, "Hunt", Hotkey::Hunt, hunt),
        (Action::Rest, icon::HOURGLASS, "Rest", Hotkey::Rest, rest),
        (Action::Camp, icon::CAMPFIRE, "Camp", Hotkey::Camp, camp),
    ];
    for (action, glyph, label, key, what) in deeds {
        if action_choice(play, &action, glyph, label, what).key(key).show(ui) {
            context.act(action);
        }
    }
    if view.leagues.is_none()
        && Choice::new(icon::TENT, "Wait it out")
            .key(Hotkey::WaitOut)
            .primary(true)
            .tip("Camps night by night until the weather clears.")
            .show(ui)
    {
        context.ask(Request::WaitOut);
    }
}

fn passing(ui: &mut Ui, context: &mut UiContext, play: &Play, band: &Band) {
    line_up(ui, context, &band.members[..band.members.len().min(1)], 34.0);
    ui.say(&band.line, Hue::Text);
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
