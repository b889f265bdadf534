//! The worked examples of the source games, each set up by one click.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use super::{Lab, LabTab};
use crate::{
    content::{ArenaKind, Awesome, Content, Dice, Terrain},
    rules::{
        analysis::{Matchup, rolled_year},
        game::Action,
        model::{
            common::{Event, WoundBox},
            fact::Fact,
            figure::{FigureFact, Template},
            step::Prompt,
        },
        view::BattleView,
    },
    ui::{
        state::{Flow, ForgeState, UiContext},
        widgets::{Choice, Writing},
    },
};

/// Seeds that are tried for dice that fall as an example's do.
const TRIES: u64 = 500;
const SWARM_EXAMPLE_COST: Awesome = Awesome(6);

type Preset = fn(&mut UiContext, &mut Lab) -> Option<&'static str>;

pub fn draw(ui: &mut Ui, context: &mut UiContext, lab: &mut Lab) {
    let presets: [(_, Preset); 4] = [
        ("Emiel's Dust Devil", dust_devil),
        ("The Lancers' impression", lancers),
        ("The swarm and the heavy sword", swarm),
        ("The Blizzard", blizzard),
    ];
    ui.caption("Examples");
    for (label, preset) in presets {
        if Choice::new("", label).show(ui) {
            lab.lesson = preset(context, lab).or(Some("These house rules leave no way to show that example."));
        }
    }
}

fn dust_devil(context: &mut UiContext, lab: &mut Lab) -> Option<&'static str> {
    let mut forge_state = ForgeState::showing(context.content, context.content.spells.find("dust-devil").ok()?.into());
    forge_state.growths = vec![1, 1];
    forge_state.spellcraft = 2;
    lab.tab = LabTab::Forge;
    lab.forge.forge_state = forge_state;
    lab.forge.skill = 3;
    lab.forge.rune_level = 1;
    Some("Emiel has Conjuration 3, grows each rune once, and spends two points of Spellcraft.")
}

fn lancers(context: &mut UiContext, lab: &mut Lab) -> Option<&'static str> {
    let (content, terms) = (context.content, &mut lab.parley.terms);
    terms.party =
        ["druid", "pilgrim", "captain"].iter().map(|name| content.heroes.find(name).ok()).collect::<Option<_>>()?;
    terms.face = 0;
    terms.group = content.groups.find("lancers").ok();
    lab.tab = LabTab::Parley;
    Some("The Lancers like the Druid, and care nothing for the other two. Let another speak, and the column moves.")
}

fn swarm(context: &mut UiContext, lab: &mut Lab) -> Option<&'static str> {
    let (content, one) = (context.content, Dice::flat(1));
    let matchup = Matchup {
        site: None,
        weakness_known: false,
        party: vec![(Template::Hero(content.heroes.find("captain").ok()?), one)],
        foes: vec![(Template::Creature(content.creatures.find("bats").ok()?), one)],
        terrain: Some(Terrain::Valley),
        arenas: vec![ArenaKind::Neutral],
        awesome: Some(SWARM_EXAMPLE_COST),
        weapon: content.items.find("heavy-sword").ok(),
        weather: None,
    };
    let game = (0..TRIES)
        .find(|seed| goes_as_the_swarm_example(content, &matchup, *seed))
        .and_then(|seed| matchup.begun(content, seed).ok())?;
    context.state.lab_fight = Some((game, Flow::Held));
    lab.tab = LabTab::Battle;
    lab.battle.matchup = matchup;
    lab.battle.run = None;
    let lesson = "A swarm takes only a d2, but Awesome points can lift the wound as high as the sword's own die.";
    context.state.notify(lesson);
    Some(lesson)
}

/// Whether the first thing asked is to spend six points on a blow.
fn goes_as_the_swarm_example(content: &Arc<Content>, matchup: &Matchup, seed: u64) -> bool {
    let Ok(mut game) = matchup.begun(content, seed) else { return false };
    let has_five_boxes = |field: BattleView| field.figures.iter().all(|figure| figure.wounds.top == WoundBox(5));
    let unhurt = |events: Vec<Event>| {
        events.iter().all(|event| !matches!(event.fact, Some(Fact::Figure(FigureFact::Wounded { .. }))))
    };
    game.view().battle.is_some_and(has_five_boxes)
        && game.apply(Action::PlayRound).is_ok_and(unhurt)
        && matches!(game.view().prompt(), Some(Prompt::Offer(offer)) if offer.bids.iter().any(|bid| bid.cost == SWARM_EXAMPLE_COST))
}

fn blizzard(context: &mut UiContext, lab: &mut Lab) -> Option<&'static str> {
    let (content, blizzard) = (context.content, context.content.weathers.find("blizzard").ok()?);
    lab.seed = (1..TRIES).find(|seed| rolled_year(content, *seed).iter().any(|day| day.weather == blizzard))?;
    lab.tab = LabTab::Weather;
    lab.weather.weather = Some(blizzard);
    Some("One roll decides a week. A Blizzard's severe days, which are outlined, come first; the rest are travel days.")
}
