use super::{map::Numbering, pages};
use crate::{
    content::Content,
    rules::{
        analysis::OpenRealm,
        game::{Action, Game, Setup},
        model::{campaign::Mode, party::Build, realm::Day, step::Prompt},
    },
};

fn page(all: &[(&str, String)], name: &str) -> String {
    all.iter().find(|(own, _)| own.starts_with(name)).unwrap().1.clone()
}

#[test]
fn the_pages_stand_alone_follow_the_mods_keep_secrets_and_leave_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let creature = r#"{"imp": (name: "<script>Imp", kind: Monster, wounds: "3", looks_like: "ogre")}"#;
    std::fs::write(folder.path().join("creatures.ron"), creature).unwrap();
    let content = Content::with_folder(folder.path()).unwrap();
    let dwarf = content.heroes.find("dwarf").unwrap();
    let builds = vec![Build { name: "<u>Zoë&".into(), ..Build::usual(&content.heroes[dwarf]) }];
    let setup = Setup { party: vec![dwarf], builds, ..Setup::new(3) };
    let all = pages(&content, setup.clone()).unwrap();
    assert!(all.iter().all(|(_, page)| ["://", "<script", "<u>", "href"].iter().all(|bad| !page.contains(bad))));
    assert!(page(&all, "monsters").contains("&lt;script&gt;Imp"));
    assert!(page(&all, "heroes").contains("&lt;u&gt;Zoë&amp;, the Dwarf"));

    let whole = OpenRealm::of(Game::new(content.clone(), setup).unwrap()).view();
    let numbering = Numbering::of(&whole.chart);
    for place in whole.places.iter().filter(|place| place.site.is_some()) {
        let (name, number) = (&content.places[place.id].name, numbering.number(place.hex));
        let label = format!(">{}</text>", name.trim_start_matches("The "));
        assert!(page(&all, "treasure").contains(&format!("{name}, hex {number}")));
        assert!(page(&all, "referee").contains(&label) && !page(&all, "players").contains(&label));
        assert!(page(&all, "players").contains(&format!(">{number}</text>")));
    }
}

#[test]
fn the_year_s_weather_is_what_the_game_of_that_seed_has() {
    let new = || Game::new(Content::built_in(), Setup { mode: Mode::Wander, rivals: 0, ..Setup::new(6) }).unwrap();
    let (year, mut game) = (OpenRealm::of(new()).year(), new());
    while game.today() < Day(40) {
        let asked = game.prompt().map(|_: &Prompt| game.suggested_action().unwrap());
        game.apply(asked.unwrap_or(Action::Camp)).unwrap();
    }
    assert_eq!((year.len(), &year[..40]), (364, &game.view().weather[..40]));
}
