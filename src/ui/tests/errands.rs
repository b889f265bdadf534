//! Looting, searching, hunting and healing each take one order.

use crate::{
    bot::{Bot, BotKind},
    content::{Content, Days},
    rules::{
        game::{Action, Game, Setup},
        model::{
            campaign::CampaignFact, fact::Fact, figure::FigureFact, party::PartyFact, realm::Day, travel::TravelFact,
        },
    },
    ui::{harness::new_game, state::Errand},
};

/// The first game in which the careful bot is about to do this.
fn about_to(wanted: &Action) -> Game {
    let reach = |seed| {
        let (mut game, mut bot) =
            (Game::new(Content::built_in(), Setup::new(seed)).unwrap(), Bot::new(BotKind::Careful, seed));
        while let Some(action) = bot.choose(&game).filter(|action| action != wanted) {
            game.apply(action).unwrap();
        }
        game.check(wanted).is_ok().then_some(game)
    };
    (1..10).find_map(reach).unwrap()
}

/// As the window runs it, but going on through whatever stops it, which the bot deals with.
fn run(game: &mut Game, errand: Errand) -> Vec<Fact> {
    let mut facts = Vec::new();
    loop {
        let view = game.view();
        let next = if errand.is_due(&view) { errand.next(game, &view).unwrap() } else { game.suggested_action() };
        let Some(action) = next else { return facts };
        facts.extend(game.apply(action).unwrap().into_iter().filter_map(|event| event.fact));
        if facts.iter().any(|fact| errand.is_ended_by(fact) && matches!(fact, Fact::Travel(_) | Fact::Party(_))) {
            return facts;
        }
    }
}

#[test]
fn one_order_empties_a_pile() {
    let facts = run(&mut about_to(&Action::Loot), Errand::Loot);
    assert!(facts.iter().any(|fact| matches!(fact, Fact::Campaign(CampaignFact::SiteEmptied { .. }))));
}

#[test]
fn one_order_searches_until_it_knows() {
    let facts = run(&mut about_to(&Action::Search), Errand::Search);
    assert_eq!(facts.iter().filter(|fact| matches!(fact, Fact::Travel(TravelFact::RegionSearched { .. }))).count(), 1);
}

#[test]
fn a_hunt_stops_at_a_catch_and_never_camps() {
    let mut game = new_game();
    let facts = run(&mut game, Errand::Hunt);
    assert!(facts.iter().filter(|fact| matches!(fact, Fact::Party(PartyFact::FoodKept { .. }))).count() <= 1);
    assert!(game.chronicle().actions.contains(&Action::Hunt) && game.today() == Day::FIRST);
}

#[test]
fn healing_ends_by_the_day_that_was_stated() {
    let mut game = about_to(&Action::Rest);
    let nights = Errand::nights_to_recover(&game, &game.view()).unwrap_or(1);
    let last = game.today().after(Days(nights.into()));
    let facts = run(&mut game, Errand::Recover(last));
    assert!(game.today() <= last && facts.iter().any(|fact| matches!(fact, Fact::Figure(FigureFact::Healed { .. }))));
}
