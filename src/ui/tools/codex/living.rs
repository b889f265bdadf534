//! Pages on rivals, bands and contracts.

use super::entry::EntryWriter;
use crate::{
    content::{BandId, BandWays, ContractId, Mark, RivalId, Temper, counted},
    ui::state::Page,
};

pub fn rival(writer: &mut EntryWriter, id: RivalId) {
    let own = &writer.content.rivals[id];
    writer.flavour(&own.text);
    writer.rule(
        Mark::House,
        match own.temper {
            Temper::Genial => "A rival that offers news and help.",
            Temper::Grasping => "A rival that buys great treasures, and stakes claims.",
            Temper::Ruthless => "A rival that stakes claims, and robs.",
        },
    );
    writer.links("Heroes", own.heroes.iter().map(|(hero, _)| Page::Hero(*hero)));
    writer.fact("Asks", format!("{}% of a treasure's price", own.asks));
}

pub fn band(writer: &mut EntryWriter, id: BandId) {
    let own = &writer.content.bands[id];
    writer.rule(
        Mark::House,
        match own.ways {
            BandWays::Travels => "A band that goes from dwelling to dwelling.",
            BandWays::Raids => "A band that goes from dwelling to dwelling, and now and then raids an enemy's.",
            BandWays::Prowls => "A band that comes down from the wilds, and sits on a road near a dwelling.",
            BandWays::HoldsCaptives => "A band that keeps a captive, whom a contract asks to be freed.",
        },
    );
    writer.links("Who", [own.group.map_or(Page::Meeting(own.meeting), Page::Group)]);
    writer.fact("Pace", format!("{} a day", counted(own.pace, "hex")));
}

pub fn contract(writer: &mut EntryWriter, id: ContractId) {
    let own = &writer.content.contracts[id];
    let pay = format!("{} and more for the distance, with {}", own.pay, own.fame);
    writer.rule(Mark::House, format!("A contract of {}, at a stake of {}. It pays {pay}.", own.term, own.stake));
    writer.links("Posted by", own.givers.iter().copied().map(Page::Group));
}
