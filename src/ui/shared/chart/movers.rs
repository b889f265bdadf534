//! What the map says of those who move, of trouble, of leads and of contracts.

use bevy_egui::egui::Color32;
use egui_phosphor::regular as icon;
use hexx::Hex;

use crate::{
    content::{Content, Leagues, Num, agreeing, capitalised, counted, mid_sentence, the},
    rules::{
        model::{contracts::Duty, news::LastSeen, realm::Day, roaming::TroubleKind},
        view::{ContractView, RivalView, View},
    },
    ui::widgets::{GOLD, Hue, PARCHMENT, SKY},
};

/// A mark on the map, with its label and what pointing at it says.
pub struct Pin {
    pub hex: Hex,
    pub glyph: &'static str,
    pub label: String,
    pub color: Color32,
    pub words: String,
}

pub fn banner_of(content: &Content, rival: &RivalView) -> Color32 {
    let (red, green, blue) = content.rivals[rival.kind].banner;
    Color32::from_rgb(red, green, blue)
}

/// "today", "yesterday", "3 days ago".
pub fn how_long_ago(view: &View, day: Day) -> String {
    match view.day.0.saturating_sub(day.0) {
        0 => "today".to_owned(),
        1 => "yesterday".to_owned(),
        days => format!("{days} days ago"),
    }
}

/// The most pressing first. One with no label is only described.
pub fn living_pins(content: &Content, view: &View) -> Vec<Pin> {
    let pin = |hex, glyph, label: &str, color, words| Pin { hex, glyph, label: label.to_owned(), color, words };
    let dated = |name: &str, last: LastSeen| {
        if last.in_sight { name.to_owned() } else { format!("{name}, {}", how_long_ago(view, last.day)) }
    };
    let mut pins = Vec::new();
    for rival in &view.rivals {
        let (name, color) =
            (&content.rivals[rival.kind].name, banner_of(content, rival).lerp_to_gamma(Color32::WHITE, 0.25));
        pins.extend(rival.pact.map(|(_, hex, _)| {
            pin(hex, icon::HANDSHAKE, "Pact", color, format!("{name} are to meet the party here."))
        }));
        pins.extend(rival.claim.map(|(_, hex, until)| {
            pin(
                hex,
                icon::PROHIBIT,
                "Promised",
                color,
                format!("Promised to {} until {}.", mid_sentence(name), view.date(until, content)),
            )
        }));
        match rival.seen.last {
            Some(last) if rival.seen.perished && last.hex != view.party.hex => {
                pins.push(pin(last.hex, icon::SKULL, name, color, format!("{name} died here.")))
            }
            Some(last) if !rival.seen.perished && view.day.0 <= last.day.0 + content.num(Num::SpoorDays) as u16 => {
                pins.push(pin(
                    last.hex,
                    icon::FLAG,
                    &dated(name, last),
                    color,
                    format!("{}: rivals.", dated(name, last)),
                ));
            }
            _ => {}
        }
    }
    for own in view.contracts.iter().filter(|own| own.is_held) {
        pins.push(pin(
            contract_hex(view, own),
            icon::SCROLL,
            &content.contracts[own.terms.kind].name,
            GOLD,
            duty_words(content, own),
        ));
    }
    for band in &view.bands {
        let (kind, name) = (&content.bands[band.id], dated(&capitalised(&content.bands[band.id].name), band.last));
        let (glyph, color, what) = if kind.group.is_some() {
            (icon::USERS_THREE, SKY, "Walk up to meet")
        } else {
            (icon::PAW_PRINT, Hue::Bad.on_ink(), "Routes go round; walk in to meet")
        };
        let is_labelled = band.last.in_sight || kind.group.is_none_or(|group| content.groups[group].traveller);
        pins.push(pin(
            band.last.hex,
            glyph,
            if is_labelled { &name } else { "" },
            color,
            format!("{name}. {what} them."),
        ));
    }
    for lead in &view.leads {
        let (item, place) = (&content.items[lead.item].name, &content.places[lead.place].name);
        let guardian = lead.guardian.map(|id| format!(", kept by {}", content.the_creature(id))).unwrap_or_default();
        let search = if lead.is_found { "" } else { " Search this region to find it." };
        let label = if lead.is_found { item.clone() } else { format!("{place}?") };
        pins.push(pin(
            lead.hex,
            icon::SKETCH_LOGO,
            &label,
            GOLD,
            format!("{place} {} {}{guardian}.{search}", agreeing(place, "holds", "hold"), the(item)),
        ));
    }
    for trouble in &view.troubles {
        let (by, dearer) = (&content.bands[trouble.by].name, content.num(Num::TroublePricePercent) - 100);
        let (glyph, label, words) = match trouble.kind {
            TroubleKind::Raided => (icon::FIRE, "Raided", format!("Raided by {by}: goods cost {dearer}% more.")),
            TroubleKind::Beset => {
                (icon::WARNING, "Beset", format!("Its road is kept by {by}: goods cost {dearer}% more."))
            }
            TroubleKind::Barricade => (
                icon::BARRICADE,
                "Barricade",
                format!("Left by {by}. It takes {} to pull down.", Leagues(content.num(Num::BarricadeLeagues))),
            ),
        };
        pins.push(pin(trouble.hex, glyph, label, Hue::Bad.on_ink(), words));
    }
    for spoor in &view.spoor {
        let Some(rival) = view.rivals.iter().find(|rival| rival.party == spoor.of) else { continue };
        let what = if spoor.toward.is_some() { "Tracks" } else { "A cold camp" };
        pins.push(pin(
            spoor.hex,
            icon::FOOTPRINTS,
            "",
            PARCHMENT,
            format!(
                "{what} of {}, from {}.",
                mid_sentence(&content.rivals[rival.kind].name),
                how_long_ago(view, spoor.day)
            ),
        ));
    }
    pins
}

/// A quarry that moves is where it was last seen.
pub fn contract_hex(view: &View, contract: &ContractView) -> Hex {
    let band = view.bands.iter().find(|band| contract.terms.duty == Duty::Beat(band.id));
    band.map_or(contract.terms.hex, |band| band.last.hex)
}

/// What is left to do, as an order.
pub fn duty_words(content: &Content, ContractView { terms, .. }: &ContractView) -> String {
    let ((what, place), giver) = (&terms.about, content.the_creature(terms.giver));
    match terms.duty {
        Duty::Deliver if terms.hex == terms.home => format!("Bring the captive back to {giver}."),
        Duty::Reach | Duty::Deliver => format!("Go to {place}."),
        Duty::Feed(food) => format!("Bring {food} of the party's own to {place}."),
        Duty::Clear => format!("Walk to the barricade in {place}."),
        Duty::Beat(_) => format!("Beat {what}, near {place}."),
        Duty::Free(_) => format!("Beat {what} in {place}, and come back."),
        Duty::Slay(_) => format!("Slay {what} at {place}."),
        Duty::Find(_) => format!("Search {place} until {what} {} found.", agreeing(what, "is", "are")),
        Duty::Fetch(..) if terms.hex == terms.home => format!("Bring {what} back to {giver}."),
        Duty::Fetch(..) => format!("Get {what} from {place}, and come back."),
        Duty::Show(_) => format!("Learn {what} in the forge, and be at {place}."),
        Duty::Defeat(left) => format!("Win {} against any of {what}.", counted(left, "fight")),
    }
}
