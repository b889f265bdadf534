//! Pages on the land, its weather, and the tables of who is met there.

use super::{Page, entry::*};
use crate::ui::prelude::*;

pub fn place(pen: &mut Pen, id: PlaceId) {
    let (content, own) = (pen.content, &pen.content.places[id]);
    pen.flavour(&own.text);
    match own.role {
        Role::Dwelling { terrain, warning, garrison, agent, .. } => {
            pen.rule(Mark::House, format!("A dwelling, in the {terrain} whose warning is {warning}."));
            pen.links("Home of", [garrison].into_iter().chain(agent).map(Page::Group));
        }
        Role::Site { guardian, large, small, key } => {
            pen.rule(Mark::House, format!("A hidden site. Its pile has {large} large prizes and {small} small."));
            pen.links("Guardian", [Page::Creature(guardian)]);
            pen.links("Key", key.map(Page::Item));
        }
        Role::Landmark(_) => pen.rule(Mark::House, "A landmark."),
        Role::Scar { .. } => pen.rule(Mark::House, "Left by a mishap."),
        Role::Razed => pen.rule(Mark::House, "What a siege leaves of a dwelling."),
    }
    own.wonder.iter().for_each(|wonder| {
        pen.fact("Wonder", format!("{}: {}.", wonder.task, effects_words(content, &wonder.effects)))
    });
    pen.fact("First looting", effects_words(content, &own.on_looting));
    pen.links("Haunted by", own.haunt.iter().copied().map(Page::Meeting));
    pen.links("Sends out", own.hosts.iter().copied().map(Page::Meeting));
}

pub fn season(pen: &mut Pen, id: SeasonId) {
    let own = &pen.content.seasons[id];
    pen.rule(
        Mark::House,
        format!("A mountain hex takes {}. A quest asks for {}% of its goals.", own.mountain_hex, own.asks),
    );
    let row = |face| {
        let Outlook(weather, days, leagues) = own.outlook(face);
        vec![
            plain(face),
            pen.link(Page::Weather(weather)),
            plain(i32::from(PERIOD_DAYS) - days.0),
            plain(days.0),
            plain(leagues.0),
        ]
    };
    pen.table(
        &["d6", "Weather", "Severe days", "Travel days", "Leagues a day"],
        (1..=Season::DIE).rev().map(row).collect(),
    );
}

pub fn weather(pen: &mut Pen, id: WeatherId) {
    let own = &pen.content.weathers[id];
    pen.flavour(&own.text);
    let harms = if own.harms.is_empty() {
        "It wounds nobody.".into()
    } else {
        format!("Its severe days wound in the open: {}.", listed(&own.harms))
    };
    pen.rule(Mark::House, harms);
    own.quirks.iter().for_each(|quirk| pen.rule(Mark::House, quirk.to_string()));
    pen.links("Clears to", own.clears_to.map(Page::Weather));
    let row = |&terrain: &Terrain| {
        let likelihood = own.likelihood.get(&terrain).copied().unwrap_or_default();
        let odds = [road_watch(terrain), Watch::Sunrise(terrain)].map(|watch| plain(meeting_chance(watch, likelihood)));
        [pen.link(Page::Terrain(terrain)), plain(likelihood)].into_iter().chain(odds).collect()
    };
    pen.table(&["Meetings in", "Are", "Each league", "Each night"], Terrain::VARIANTS.iter().map(row).collect());
}

pub fn terrain(pen: &mut Pen, terrain: Terrain) {
    let cost = pen.figured(match terrain {
        Terrain::Valley | Terrain::Cavern => "Leagues to enter a hex: {OpenHexLeagues}.",
        Terrain::Woods => "Leagues to enter a hex: {WoodsHexLeagues}, or {OpenHexLeagues} by road.",
        Terrain::Mountain => "The season gives the leagues to enter a hex.",
    });
    pen.lines.push(Line::Rule(Mark::House, cost));
    pen.links("By day", [Page::Table(road_watch(terrain))]);
    pen.links("By night", [Page::Table(Watch::Sunrise(terrain))]);
    let arenas = pen.content.arenas.iter().filter(|(_, arena)| arena.terrains.contains(&terrain));
    pen.links("Arenas", arenas.map(|(id, _)| Page::Arena(id)));
}

pub fn encounters(pen: &mut Pen, watch: Watch) {
    let (faces, chance) = (watch.faces(), meeting_chance(watch, Likelihood::Ordinary));
    pen.rule(
        Mark::Source,
        format!("A d9 of {} to {} is a meeting: {chance} in ordinary weather.", faces.start(), faces.end()),
    );
    pen.rule(
        Mark::House,
        "Of several in a row, each is as likely. A region's warning or sound may bring another instead.",
    );
    let row = |(face, row): (u8, &Row)| {
        let signs = listed(row.warnings.iter().map(Warning::to_string).chain(row.sounds.iter().map(Sound::to_string)));
        let instead = row.instead.map(|id| [plain(format!("{signs}: ")), pen.link(Page::Meeting(id))].concat());
        vec![
            plain(format!("{face} ({})", d9_chance(face))),
            pen.list(row.usual.iter().copied().map(Page::Meeting)),
            instead.unwrap_or_default(),
        ]
    };
    pen.table(&["d9", "Usually", "Instead, with"], faces.zip(&pen.content.encounters[watch]).map(row).collect());
}

pub fn meeting(pen: &mut Pen, id: MeetingId) {
    let own = &pen.content.meetings[id];
    match &own.who {
        Who::Creatures(kinds) => {
            for (kind, dice) in kinds {
                let phrase = [
                    plain(format!("{dice} × ")),
                    pen.link(Page::Creature(*kind)),
                    plain(format!(", {}.", own.disposition)),
                ];
                pen.lines.push(Line::Rule(pen.content.creatures[*kind].mark, phrase.concat()));
            }
        }
        Who::Natives(groups) => {
            pen.rule(Mark::House, "A roaming squad of natives, or a traveller.");
            pen.links("One of", groups.iter().copied().map(Page::Group));
        }
        Who::Locals => pen.rule(Mark::House, "A squad from the nearest dwelling."),
        Who::Tellers(_) => pen.rule(Mark::House, "Someone with a true rumour to tell."),
        Who::Signs => pen.rule(Mark::House, "Signs of what dwells in the region."),
    }
    pen.links("Has cornered", own.ward.map(Page::Creature));
}

pub fn arena(pen: &mut Pen, id: ArenaId) {
    let own = &pen.content.arenas[id];
    pen.rule(Mark::House, format!("An arena of the {} kind.", own.kind));
    pen.fact("Also", listed(&own.features));
    pen.links("Found in", own.terrains.iter().copied().map(Page::Terrain).chain(own.place.map(Page::Place)));
}
