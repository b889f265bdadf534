//! What the game is played for, kept in view: the quest's goals, or the saga's trail and siege.

use bevy_egui::egui::{self, Sense, Ui, vec2};
use egui_phosphor::regular as icon;
use hexx::Hex;

use crate::{
    content::{Content, CreatureId, Days, Measure, PlaceId, Terrain, counted, listed, mid_sentence, the},
    rules::{
        game::Action,
        model::{
            campaign::{Mission, Mode, Progress, Siege},
            party::Repose,
            realm::{Day, FULL_MOON, Ground, LAST_WEEK},
        },
        view::{LeadView, PlaceView, View},
    },
    ui::{
        shared::{
            chart::movers::{contract_hex, duty_words},
            mission::glyph_of_mission,
        },
        state::{CameraMove, Dialog, Play, Request, UiContext},
        widgets::{BRASS, Hue, SMALL, Writing, compact, meter, with_icon},
    },
};

/// A hex more to walk weighs as much as this in a guardian's peril.
const PERIL_A_HEX: i32 = 15;
/// In marked boxes.
const BADLY_HURT: u32 = 3;
/// With no longer than this to run, a siege comes before the trail.
const URGENT: Days = Days(14);

pub fn glyph_of(measure: Measure) -> &'static str {
    match measure {
        Measure::GreatTreasures => icon::SKETCH_LOGO,
        Measure::Spells => icon::SPARKLE,
        Measure::Fame => icon::CROWN,
        Measure::Notoriety => icon::SKULL,
        Measure::Gold => icon::COINS,
        Measure::Sites => icon::TREASURE_CHEST,
        Measure::Chapters => icon::SCROLL,
        Measure::Dwellings => icon::HOUSE,
        Measure::Advice => icon::LIGHTBULB,
        Measure::Climax => icon::SWORD,
        Measure::Allies => icon::HANDSHAKE,
        Measure::Days => icon::HOURGLASS,
        Measure::Moons => icon::MOON,
    }
}

pub fn how_to_gain(measure: Measure) -> &'static str {
    match measure {
        Measure::GreatTreasures => {
            "A realm has only a few, in the piles of guarded sites, and rivals are after them too. They count while they are held."
        }
        Measure::Spells => {
            "Learn a new spell, in the forge, from a traveller or by watching, and then cast it. Each root counts once."
        }
        Measure::Fame => {
            "From slaying monsters, halved for each repeat of a kind; from escorts; and from holding some treasures."
        }
        Measure::Notoriety => "From killing natives, who will remember it, and from holding ill-famed treasures.",
        Measure::Gold => "Loot sites, and sell what you find. Nothing that the party set out with counts, sold or not.",
        Measure::Sites => "Search mountains and caverns for a site, beat its guardian, and loot it.",
        Measure::Advice => "Each round of advice in battle takes from the score.",
        Measure::Climax => {
            "Put down the season's terror, which is pinned on the map. Each goal that is met helps against it."
        }
        Measure::Allies => {
            "Natives who have been saved from a siege or a threat. Each sends a champion to the last battle."
        }
        Measure::Days => "Each day that is left when victory is claimed adds to the score.",
        Measure::Moons => "Each moon of the ladder adds to the score of a win.",
        Measure::Chapters => "Follow the trail, which is pinned on the map.",
        Measure::Dwellings => {
            "Chaos besieges one at every other full moon, and razes it at the next. The saga is lost with the last."
        }
    }
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, view: &View) {
    // The terror has a line of its own while it stands, and nobody finds great treasures without looting a site.
    let wants_greats =
        view.goals.iter().any(|goal| goal.measure == Measure::GreatTreasures && goal.gained < goal.needed);
    let needs_a_bar = |goal: &&Progress| match goal.measure {
        Measure::Climax => goal.gained >= goal.needed,
        Measure::Sites => goal.gained < goal.needed && !wants_greats,
        _ => goal.needed > 0,
    };
    ui.scope(|ui| {
        compact(ui);
        ui.caption(match view.days_left() {
            Some(left) if view.moon.is_none() => format!("{}: {left} left", view.mode),
            Some(left) => format!("Moon {}: {left} left", view.moon.0),
            None => format!("Wandering: day {}", view.day.0),
        });
        view.goals.iter().filter(needs_a_bar).for_each(|goal| bar(ui, goal));
        missions(ui, context, view);
        errands(ui, context, view);
        what_is_coming(ui, context.content, view);
        ui.horizontal_wrapped(|ui| {
            for goal in view.goals.iter().filter(|goal| goal.needed == 0 && goal.gained > 0) {
                let tip = format!("{}: {:+} to the score. {}", goal.measure, goal.score, how_to_gain(goal.measure));
                let words = match goal.measure {
                    Measure::Advice => format!("Advice: {} score", goal.score),
                    _ => goal.gained.to_string(),
                };
                ui.stat(glyph_of(goal.measure), words, Hue::Faint).on_hover_text(tip);
            }
        });
    });
}

fn bar(ui: &mut Ui, &Progress { measure, gained, needed, .. }: &Progress) {
    if measure == Measure::Dwellings {
        ui.label(with_icon(glyph_of(measure), &format!("{measure}: {gained}"), SMALL + 1.0, Hue::Text.on(ui)))
    } else {
        let (glyph, color) =
            if gained >= needed { (icon::CHECK, Hue::Good.on(ui)) } else { (glyph_of(measure), BRASS) };
        let words = with_icon(glyph, &progress_words(measure, gained, needed), SMALL + 1.0, Hue::Text.on(ui));
        meter(ui, vec2(ui.available_width(), 18.0), gained as f32 / needed as f32, color, words)
    }
    .on_hover_text(how_to_gain(measure));
}

fn missions(ui: &mut Ui, context: &mut UiContext, view: &View) {
    let content = context.content;
    for mission in &view.missions.open {
        let left = |last: Day| Days(i32::from(last.0) + 1 - i32::from(view.day.0));
        let when = match (mission.due, mission.bound_for) {
            (Some(due), _) => format!(": {}", left(due)),
            (_, Some(_)) => format!(": moves in {}", left(Day(FULL_MOON - 1))),
            _ => String::new(),
        };
        let hue = if content.missions[mission.id].is_a_menace() { Hue::Bad } else { Hue::Accent };
        let words =
            with_icon(glyph_of_mission(content, mission), &(mission.title(content) + &when), SMALL + 1.0, hue.on(ui));
        let line = ui.add(egui::Label::new(words).sense(Sense::click()));
        if line.on_hover_text(format!("{}\nClick for the foes and the stakes.", mission.lead(content))).clicked()
            && context.state.check_uncovered().is_ok()
        {
            context.state.dialogs.switch_to(Dialog::Mission(mission.id));
        }
    }
}

/// The saga's next lead, and Chaos's next move.
fn what_is_coming(ui: &mut Ui, content: &Content, view: &View) {
    let until = |day: Day| Days(i32::from(day.0) - i32::from(view.day.0));
    if let Some(day) = view.next_lead {
        ui.label(with_icon(icon::SCROLL, &format!("The next lead: in {}", until(day)), SMALL + 1.0, Hue::Faint.on(ui)));
    }
    if let Some(plan) = &view.chaos_plan {
        let name = |place: PlaceId| mid_sentence(&content.places[place].name);
        let deed = plan.siege.map_or("hatch a plot".to_owned(), |place| format!("besiege {}", name(place)));
        let land = if plan.regions.is_empty() {
            "no land".to_owned()
        } else {
            listed(plan.regions.iter().map(|own| mid_sentence(own)))
        };
        let words = format!("In {} Chaos will {deed}", until(view.day.next_full_moon()));
        ui.label(with_icon(icon::MOON, &words, SMALL + 1.0, Hue::Faint.on(ui)))
            .on_hover_text(format!("It will also take {land}."));
    }
}

fn errands(ui: &mut Ui, context: &mut UiContext, view: &View) {
    let content = context.content;
    let until = |day: Day| Days(i32::from(day.0) - i32::from(view.day.0));
    let trail = view.stop.iter().map(|stop| {
        let words = format!("{}: {}", content.saga[stop.chapter].task, content.places[stop.place].name);
        (icon::SCROLL, words, stop.lead(content), Hue::Magic, stop.hex)
    });
    let siege = view.chaos.siege.iter().map(|siege| {
        let words = format!("{} falls in {}", content.places[siege.place].name, until(siege.falls));
        (icon::SWORD, words, "Go there, and break the siege.".to_owned(), Hue::Bad, siege.hex)
    });
    let unburied = view.party.fallen.iter().filter(|dead| dead.repose == Repose::Unburied).map(|dead| {
        let words = format!("{} rises in {}", dead.name, until(view.day.next_full_moon()));
        (icon::GHOST, words, "The unburied rise as ghosts at the full moon.".to_owned(), Hue::Bad, dead.hex)
    });
    let contracts = view.contracts.iter().filter(|own| own.is_held).map(|own| {
        let left = super::living::contracts::days_left_for(view, own);
        (
            icon::SCROLL,
            format!("{}: {left}", content.contracts[own.terms.kind].name),
            duty_words(content, own),
            if left.0 <= 2 { Hue::Bad } else { Hue::Text },
            contract_hex(view, own),
        )
    });
    let threats =
        view.rivals.iter().filter(|rival| rival.dealings.threat.is_some() && !rival.seen.perished).map(|rival| {
            let tip = "They will demand a treasure when next they find the party outside a dwelling.".to_owned();
            (
                icon::WARNING,
                format!("{} are after you", content.rivals[rival.kind].name),
                tip,
                Hue::Bad,
                rival.seen.last.map_or(view.party.hex, |last| last.hex),
            )
        });
    for (glyph, words, tip, hue, hex) in trail.chain(siege).chain(threats).chain(unburied).chain(contracts) {
        let line = egui::Label::new(with_icon(glyph, &words, SMALL + 1.0, hue.on(ui))).sense(Sense::click());
        if ui.add(line).on_hover_text(format!("{tip}\nClick to see it on the map.")).clicked() {
            context.ask(Request::Camera(CameraMove::LookAt(hex)));
        }
    }
}

/// Gold counts from the starting purse, so it is told as what is still to get.
fn progress_words(measure: Measure, gained: i32, needed: i32) -> String {
    match measure {
        Measure::Gold if gained < needed => format!("{} more gold", needed - gained),
        Measure::Gold => format!("{gained} gold gained"),
        Measure::Climax => "The terror is put down".to_owned(),
        _ => format!("{measure} {} of {needed}", gained.max(0)),
    }
}

/// What the party is out for, in a list.
pub fn wants(goals: impl IntoIterator<Item = (Measure, i32)>) -> String {
    listed(goals.into_iter().filter(|(_, needed)| *needed > 0).map(|(measure, needed)| match measure {
        Measure::GreatTreasures => counted(needed, "great treasure"),
        Measure::Spells => counted(needed, "new spell"),
        Measure::Sites => counted(needed, "looted site"),
        Measure::Climax => "the head of the season's terror".to_owned(),
        other => format!("{needed} {}", other.to_string().to_lowercase()),
    }))
}

/// What can be done next toward the goal, and where.
pub fn next_step(content: &Content, play: &Play) -> (String, Option<Hex>) {
    let (view, here) = (play.view, play.view.party.hex);
    if play.game.check(&Action::ClaimVictory).is_ok() {
        return ("Every goal is met. Claim victory, or play on for a higher score.".into(), None);
    }
    if let Some(last) = view.party.laid_up {
        return (
            format!("The party lies abed from tonight through {}. See to food first.", view.date(last, content)),
            None,
        );
    }
    let site = view.places.iter().filter(|place| place.site.is_some_and(|site| !site.emptied));
    let effort = |place: PlaceId, hex: Hex, guardian: Option<CreatureId>| {
        hex.distance_to(here) * PERIL_A_HEX + guardian.map_or(0, |own| play.game.peril_of_guardian(place, own))
    };
    let site_effort = |place: &PlaceView| effort(place.id, place.hex, place.site.and_then(|site| site.guardian));
    let lead_effort = |lead: &LeadView| effort(lead.place, lead.hex, lead.guardian);
    let site = site.min_by_key(|place| site_effort(place));
    let is_pressing =
        |siege: &&Siege| view.stop.is_none() || siege.hex == here || view.day.after(URGENT) >= siege.falls;
    if let Some(siege) = view.chaos.siege.as_ref().filter(is_pressing) {
        let place = &content.places[siege.place].name;
        return (format!("Break the siege: {place}."), Some(siege.hex).filter(|hex| *hex != here));
    }
    if let Some(stop) = view.stop.as_ref().filter(|_| site.is_none_or(|site| site.hex != here)) {
        return (format!("{}: {}.", content.saga[stop.chapter].task, content.places[stop.place].name), Some(stop.hex));
    }
    let short = Vec::from_iter(view.goals.iter().filter(|goal| goal.gained < goal.needed).map(|goal| goal.measure));
    let is_next = |own: &&Mission| match content.missions[own.id].is_a_climax() {
        true => short == [Measure::Climax] || view.day.0 >= LAST_WEEK.0,
        false => view.mode == Mode::Saga,
    };
    if let Some(mission) = view.missions.open.iter().filter(is_next).min_by_key(|own| own.due.unwrap_or(Day(u16::MAX)))
    {
        let (task, place) = (&content.missions[mission.id].task, &content.places[mission.place].name);
        return (format!("{task}: {place}."), Some(mission.hex).filter(|hex| *hex != here));
    }
    if view.next_lead.is_some() && site.is_none_or(|site| site.hex != here) {
        return ("The trail is cold for now. Seek treasure or work, or pass the time at a dwelling.".into(), None);
    }
    let short = Vec::from_iter(short.into_iter().filter(|measure| *measure != Measure::Climax));
    if !short.is_empty() && short.iter().all(|measure| matches!(measure, Measure::Spells | Measure::Notoriety)) {
        return (how_to_gain(short[0]).into(), None);
    }
    let lead =
        view.leads.iter().filter(|_| short.contains(&Measure::GreatTreasures)).min_by_key(|lead| lead_effort(lead));
    let is_easier = |lead: &&LeadView| !lead.is_found && site.is_none_or(|site| site_effort(site) > lead_effort(lead));
    if let Some((lead, region)) = lead.filter(is_easier).and_then(|lead| Some((lead, view.region_at(lead.hex)?))) {
        let (place, item) = (mid_sentence(&content.places[lead.place].name), the(&content.items[lead.item].name));
        return if view.region_at(here).is_some_and(|own| own.id == region.id) {
            (format!("Search here for {place} and {item}."), None)
        } else {
            (
                format!("The likeliest lead: search {} for {place} and {item}.", mid_sentence(&region.name)),
                Some(lead.hex),
            )
        };
    }
    let holder = view.rivals.iter().find(|rival| {
        rival.seen.exploits.as_ref().is_some_and(|(_, own)| !own.greats.is_empty()) && !rival.seen.perished
    });
    if let Some(rival) = holder.filter(|_| lead.is_none() && site.is_none() && short.contains(&Measure::GreatTreasures))
    {
        return (
            format!("{} have a great treasure. Buy it, or take it.", content.rivals[rival.kind].name),
            rival.seen.last.map(|last| last.hex),
        );
    }
    let is_unsearched = |hex: &Hex| {
        view.region_at(*hex)
            .is_some_and(|own| !own.combed && matches!(own.terrain, Terrain::Mountain | Terrain::Cavern))
    };
    if let Some(place) = site {
        let (name, guardian) =
            (mid_sentence(&content.places[place.id].name), place.site.and_then(|site| site.guardian));
        let words = match (guardian.map(|id| content.the_creature(id)), place.hex == here) {
            (Some(guardian), _) if view.heroes.iter().any(|hero| hero.wounds.count() >= BADLY_HURT) => {
                format!("Heal at a dwelling before facing {guardian} at {name}.")
            }
            (Some(guardian), true) => format!("Face {guardian}, and the pile is yours."),
            (Some(guardian), false) => format!("Go to {name}, and beat {guardian}."),
            (None, true) => "Loot the pile.".into(),
            (None, false) => format!("Go back to {name}, where there is still treasure."),
        };
        return (words, Some(place.hex).filter(|hex| *hex != here));
    }
    if is_unsearched(&here) {
        return ("Search here for a treasure site.".into(), None);
    }
    let walkable = view.chart.tiles().filter(|(_, tile)| matches!(tile.ground, Ground::Land(_))).map(|(hex, _)| hex);
    let nearest = walkable.filter(is_unsearched).min_by_key(|hex| hex.distance_to(here));
    match nearest.and_then(|hex| Some((hex, view.region_at(hex)?))) {
        Some((hex, region)) => {
            (format!("Go to {}, and search it for a treasure site.", mid_sentence(&region.name)), Some(hex))
        }
        None => ("Explore: treasure sites are hidden in mountains and caverns.".into(), None),
    }
}
