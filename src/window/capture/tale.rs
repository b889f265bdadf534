//! The tale of an ended game, as one web page that holds its own pictures.

use bevy::math::UVec2;
use html_escape::encode_safe;
use image::ImageResult;

use crate::{
    rules::{game::Game, story::Retelling},
    scene::{MiniatureId, VIGNETTE, data_url, picture_of_story, portrait},
};

const STYLE: &str = include_str!("../../../assets/looks/tale.css");
const PORTRAIT: u32 = 160;

fn picture(pixels: &[u8], size: UVec2) -> ImageResult<String> {
    Ok(format!("<img alt=\"\" src=\"{}\">", data_url(pixels, size)?))
}

/// Every word of the game's goes through this, so that what a player typed stays text.
fn tagged(tag: &str, text: &str) -> String {
    text.lines().map(|line| format!("<{tag}>{}</{tag}>\n", encode_safe(line))).collect()
}

pub fn page(game: &Game) -> ImageResult<String> {
    let Retelling { title, opening, points, closing, epilogues } = game.retelling();
    let mut body = tagged("h1", &title) + &tagged("blockquote", &opening);
    for (date, point) in points {
        let picture = picture(&picture_of_story(game.content(), &point.staging), VIGNETTE)?;
        let words = [tagged("h2", &point.heading), tagged("small", &date), tagged("p", &point.text)].concat();
        body += &format!("<section>{picture}<div>{words}</div></section>\n");
    }
    body += &(tagged("blockquote", &closing) + &tagged("h2", "Afterwards"));
    for epilogue in epilogues {
        let face =
            picture(&portrait(MiniatureId::of_hero(game.content(), epilogue.hero), PORTRAIT), UVec2::splat(PORTRAIT))?;
        body += &format!(
            "<aside>{face}<div>{}{}</div></aside>\n",
            tagged("h3", &epilogue.name),
            tagged("p", &epilogue.text)
        );
    }
    body += &tagged("footer", &format!("A game of Thirteen Moons, seed {}.", game.chronicle().setup.seed));
    Ok(format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n{}<style>\n{STYLE}</style>\n\
         <main>\n{body}</main>\n</html>\n",
        tagged("title", &title)
    ))
}

#[cfg(test)]
mod tests {
    use super::page;
    use crate::{
        bot::{Bot, BotKind},
        content::Content,
        rules::{
            game::{Game, Setup},
            model::party::Build,
        },
    };

    #[test]
    fn what_a_player_typed_stays_text_and_every_picture_is_in_the_page() {
        let content = Content::built_in();
        let hero = content.heroes.find("dwarf").unwrap();
        let build = Build { name: "<b>{other}&\"Zoë".into(), ..Build::usual(&content.heroes[hero]) };
        let mut game =
            Game::new(content, Setup { party: vec![hero], builds: vec![build], rivals: 0, ..Setup::new(3) }).unwrap();
        let mut bot = Bot::new(BotKind::Careful, 3);
        while let Some(action) = bot.choose(&game) {
            game.apply(action).unwrap();
        }
        let (page, tale) = (page(&game).unwrap(), game.retelling());
        assert!(page.contains("<h1>The Tale of &lt;b&gt;{other}&amp;&quot;Zoë</h1>") && !page.contains("<b>"));
        assert!(tale.points.len() >= 3);
        assert_eq!(page.matches("src=\"data:image/png;base64,iVBOR").count(), tale.points.len() + tale.epilogues.len());
        assert!(!page.contains("://"));
    }
}
