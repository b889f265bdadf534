//! Pages on the land, its weather, and the tables of who is met there.

use strum::VariantArray;

use super::entry::{EntryWriter, Line, plain};
use crate::{
    content::{
        ArenaId, Likelihood, Mark, MeetingId, Outlook, PlaceId, Role, Row, Season, SeasonId, Sound, Terrain, Warning,
        Watch, WeatherId, Who, effects_words, listed,
    },
    rules::{
        encounter::meeting_chance,
        model::{
            common::{d9_chance, stacked},
            realm::PERIOD_DAYS,
        },
        realm::road_watch,
    },
    ui::state::Page,
};

pub fn place(writer: &mut EntryWriter, id: PlaceId) {
    let (content, own) = (writer.content, &writer.content.places[id]);
    writer.flavour(&own.text);
    match own.role {
        Role::Dwelling { terrain, warning, garrison, agent, .. } => {
            writer.rule(Mark::House, format!("A dwelling, in the {terrain} whose warning is {warning}."));
            writer.links("Home of", [garrison].into_iter().chain(agent).map(Page::Group));
        }
        Role::Site { guardian, large, small, key } => {
            writer.rule(Mark::House, format!("A hidden site. Its pile has {large} large prizes and {small} small."));
            writer.links("Guardian", [Page::Creature(guardian)]);
            writer.links("Key", key.map(Page::Item));
            if let Some(lair) = content.lairs.get(id) {
                let kinds = Vec::from_iter(lair.retinues.iter().flat_map(|retinue| &retinue.0).map(|(kind, _)| *kind));
                writer
                    .links("Its retinue may be of", stacked(&kinds).into_iter().map(|(kind, _)| Page::Creature(kind)));
                writer.fact("Its hazard is one of", listed(lair.hazards.iter().map(|hazard| &hazard.name)));
                for weakness in &lair.weaknesses {
                    writer.fact("Its weakness may be", weakness.words(content));
                }
            }
        }
        Role::Landmark(_) => writer.rule(Mark::House, "A landmark."),
        Role::Scar { .. } => writer.rule(Mark::House, "Left by a mishap."),
        Role::Razed => writer.rule(Mark::House, "What a siege leaves of a dwelling."),
    }
    if let Some(wonder) = &own.wonder {
        writer.fact("Wonder", format!("{}: {}.", wonder.task, effects_words(content, &wonder.effects)))
    }
    writer.fact("First looting", effects_words(content, &own.on_looting));
    writer.links("Haunted by", own.haunt.iter().copied().map(Page::Meeting));
    writer.links("Sends out", own.hosts.iter().copied().map(Page::Meeting));
}

pub fn season(writer: &mut EntryWriter, id: SeasonId) {
    let own = &writer.content.seasons[id];
    writer.rule(
        Mark::House,
        format!("A mountain hex takes {}. A quest asks for {}% of its goals.", own.mountain_hex, own.asks),
    );
    let row = |face| {
        let Outlook(weather, days, leagues) = own.outlook(face);
        vec![
            plain(face),
            writer.link(Page::Weather(weather)),
            plain(i32::from(PERIOD_DAYS) - days.0),
            plain(days.0),
            plain(leagues.0),
        ]
    };
    writer.table(
        &["d6", "Weather", "Severe days", "Travel days", "Leagues a day"],
        (1..=Season::DIE).rev().map(row).collect(),
    );
}

pub fn weather(writer: &mut EntryWriter, id: WeatherId) {
    let own = &writer.content.weathers[id];
    writer.flavour(&own.text);
    let harms = if own.harms.is_empty() {
        "It wounds nobody.".into()
    } else {
        format!("Its severe days wound in the open: {}.", listed(&own.harms))
    };
    writer.rule(Mark::House, harms);
    own.quirks.iter().for_each(|quirk| writer.rule(Mark::House, quirk.to_string()));
    writer.links("Clears to", own.clears_to.map(Page::Weather));
    let row = |&terrain: &Terrain| {
        let likelihood = own.likelihood.get(&terrain).copied().unwrap_or_default();
        let odds = [road_watch(terrain), Watch::Sunrise(terrain)].map(|watch| plain(meeting_chance(watch, likelihood)));
        [writer.link(Page::Terrain(terrain)), plain(likelihood)].into_iter().chain(odds).collect()
    };
    writer.table(&["Meetings in", "Are", "Each league", "Each night"], Terrain::VARIANTS.iter().map(row).collect());
}

pub fn terrain(writer: &mut EntryWriter, terrain: Terrain) {
    let cost = writer.figured(match terrain {
        Terrain::Valley | Terrain::Cavern => "Leagues to enter a hex: {OpenHexLeagues}.",
        Terrain::Woods => "Leagues to enter a hex: {WoodsHexLeagues}, or {OpenHexLeagues} by road.",
        Terrain::Mountain => "The season gives the leagues to enter a hex.",
    });
    writer.lines.push(Line::Rule(Mark::House, cost));
    writer.links("By day", [Page::Table(road_watch(terrain))]);
    writer.links("By night", [Page::Table(Watch::Sunrise(terrain))]);
    let arenas = writer.content.arenas.iter().filter(|(_, arena)| arena.terrains.contains(&terrain));
    writer.links("Arenas", arenas.map(|(id, _)| Page::Arena(id)));
}

pub fn encounters(writer: &mut EntryWriter, watch: Watch) {
    let (faces, chance) = (watch.faces(), meeting_chance(watch, Likelihood::Ordinary));
    writer.rule(
        Mark::Source,
        format!("A d9 of {} to {} is a meeting: {chance} in ordinary weather.", faces.start(), faces.end()),
    );
    writer.rule(
        Mark::House,
        "Of several in a row, each is as likely. A region's warning or sound may bring another instead.",
    );
    let row = |(face, row): (u8, &Row)| {
        let signs = listed(row.warnings.iter().map(Warning::to_string).chain(row.sounds.iter().map(Sound::to_string)));
        let instead = row.instead.map(|id| [plain(format!("{signs}: ")), writer.link(Page::Meeting(id))].concat());
        vec![
            plain(format!("{face} ({})", d9_chance(face))),
            writer.list(row.usual.iter().copied().map(Page::Meeting)),
            instead.unwrap_or_default(),
        ]
    };
    writer.table(&["d9", "Usually", "Instead, with"], faces.zip(&writer.content.encounters[watch]).map(row).collect());
}

pub fn meeting(writer: &mut EntryWriter, id: MeetingId) {
    let own = &writer.content.meetings[id];
    match &own.who {
        Who::Creatures(kinds) => {
            for (kind, dice) in kinds {
                let phrase = [
                    plain(format!("{dice} × ")),
                    writer.link(Page::Creature(*kind)),
                    plain(format!(", {}.", own.disposition)),
                ];
                writer.lines.push(Line::Rule(writer.content.creatures[*kind].mark, phrase.concat()));
            }
        }
        Who::Natives(groups) => {
            writer.rule(Mark::House, "A roaming squad of natives, or a traveller.");
            writer.links("One of", groups.iter().copied().map(Page::Group));
        }
        Who::Locals => writer.rule(Mark::House, "A squad from the nearest dwelling."),
        Who::Tellers(_) => writer.rule(Mark::House, "Someone with a true rumour to tell."),
        Who::Signs => writer.rule(Mark::House, "Signs of what dwells in the region."),
    }
    writer.fact(
        "Can be bought off with",
        own.bargain.as_ref().map(|bargain| bargain.food.to_string()).unwrap_or_default(),
    );
    writer.links("Has cornered", own.ward.map(Page::Creature));
}

pub fn arena(writer: &mut EntryWriter, id: ArenaId) {
    let own = &writer.content.arenas[id];
    writer.rule(Mark::House, format!("An arena of the {} kind.", own.kind));
    for rule in own.features.iter().map(|feature| &writer.content.features[*feature]) {
        writer.rule(Mark::House, format!("{}. {}", rule.name, rule.text));
    }
    writer.links("Found in", own.terrains.iter().copied().map(Page::Terrain).chain(own.place.map(Page::Place)));
}
