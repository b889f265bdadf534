//! The worked examples of the source games, each set up by one click.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use super::{Lab, LabTab, battle::BattleExperiment};
use crate::{
    rules::analysis::rolled_year,
    scenario::{ScenarioStage, Shelved},
    ui::{
        state::{ForgeState, ScenarioRequest, UiContext},
        widgets::{Choice, Writing},
    },
};

/// Seeds that are tried for dice that fall as an example's do.
const TRIES: u64 = 500;

type Preset = fn(&mut UiContext, &mut Lab) -> Option<&'static str>;

pub fn draw(ui: &mut Ui, context: &mut UiContext, lab: &mut Lab) {
    let presets: [(_, Preset); 4] = [
        ("Emiel's Dust Devil", dust_devil),
        ("The Lancers' impression", lancers),
        ("The swarm and the heavy sword", swarm),
        ("The Blizzard", blizzard),
    ];
    if lab.set_aside.is_none() {
        ui.caption("Examples");
    } else if Choice::new(icon::ARROW_U_UP_LEFT, "My set-up").tip("Brings back what you had set up.").show(ui)
        && let Some(own) = lab.set_aside.take()
    {
        lab.rooms = own;
        lab.lesson = None;
    }
    for (label, preset) in presets {
        if Choice::new("", label).show(ui) {
            lab.make_room(context.content);
            lab.lesson = preset(context, lab).or(Some("These house rules leave no way to show that example."));
        }
    }
}

fn dust_devil(context: &mut UiContext, lab: &mut Lab) -> Option<&'static str> {
    let mut forge_state = ForgeState::showing(context.content, context.content.spells.find("dust-devil").ok()?.into());
    forge_state.growths = vec![1, 1];
    forge_state.spellcraft = 2;
    lab.tab = LabTab::Forge;
    lab.rooms.forge.forge_state = forge_state;
    lab.rooms.forge.skill = 3;
    lab.rooms.forge.rune_level = 1;
    Some("Emiel has Conjuration 3, grows each rune once, and spends two points of Spellcraft.")
}

fn lancers(context: &mut UiContext, lab: &mut Lab) -> Option<&'static str> {
    let (content, terms) = (context.content, &mut lab.rooms.parley.terms);
    terms.party =
        ["druid", "pilgrim", "captain"].iter().map(|name| content.heroes.find(name).ok()).collect::<Option<_>>()?;
    terms.face = 0;
    terms.group = content.groups.find("lancers").ok();
    lab.tab = LabTab::Parley;
    Some("The Lancers like the Druid, and care nothing for the other two. Let another speak, and the column moves.")
}

fn swarm(context: &mut UiContext, lab: &mut Lab) -> Option<&'static str> {
    let shelved = Shelved::find("swarm-and-sword".parse().ok()?)?;
    let ScenarioStage::Fight(matchup) = &shelved.scenario.stage else { return None };
    lab.tab = LabTab::Battle;
    lab.rooms.battle = BattleExperiment::of(&shelved.scenario, matchup.clone());
    context.direct(ScenarioRequest::OffTheShelf(shelved));
    Some("A swarm takes only a d2, but Awesome points can lift the wound as high as the sword's own die.")
}

fn blizzard(context: &mut UiContext, lab: &mut Lab) -> Option<&'static str> {
    let (content, blizzard) = (context.content, context.content.weathers.find("blizzard").ok()?);
    lab.rooms.seed = (1..TRIES).find(|seed| rolled_year(content, *seed).iter().any(|day| day.weather == blizzard))?;
    lab.tab = LabTab::Weather;
    lab.rooms.weather.weather = Some(blizzard);
    Some("One roll decides a week. A Blizzard's severe days, which are outlined, come first; the rest are travel days.")
}
