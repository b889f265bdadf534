//! Plays a whole quest and prints its journal: `cargo run --example quest`.

use thirteen_moons::{Action, Content, Game, Setup, action::EncounterResponse, view::Prompt};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut setup = Setup::new(1);
    setup.party = vec!["berserker".parse()?, "white-knight".parse()?, "mage".parse()?];
    setup.difficulty = Some("gentle".parse()?);
    let mut game = Game::new(Content::built_in(), setup)?;

    while let Some(suggested) = game.suggested_action() {
        // This party never turns down a fight, and leaves the rest to the careful bot.
        let is_confronted = matches!(game.view().prompt(), Some(Prompt::Encounter(_)));
        game.apply(if is_confronted { Action::Respond(EncounterResponse::Fight) } else { suggested })?;
    }

    for event in game.journal() {
        println!("{}", event.text());
    }
    let view = game.view();
    println!(
        "{:?} on day {}, with a score of {}.",
        view.ending().ok_or("it is unfinished")?,
        view.day().0,
        view.score()
    );
    Ok(())
}
