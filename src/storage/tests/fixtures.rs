use super::*;

#[test]
#[ignore]
fn make() {
    let folder = Path::new("tests/fixtures/format-1");
    let mut seen = BTreeSet::new();
    for seed in 1..200 {
        let (mut game, mut bot) = (Game::new(content(), Setup::new(seed)).unwrap(), Bot::new(BotKind::Random, seed));
        while let Some(action) = bot.choose(&game).filter(|_| game.today().0 < 6) {
            game.apply(action).unwrap();
            let name = match moment(&game) {
                "travel" if game.today().0 > 1 && game.view().party.day.spent.0 > 0 && !game.is_over() => "travel",
                "mid-round offer" if game.view().battle.unwrap().round.0 > 1 => "battle",
                "plea" => "parley",
                _ => continue,
            };
            if seen.insert(name) {
                write_atomically(&folder.join(format!("{name}.save.ron")), &save_text(&game)).unwrap();
                if name == "travel" {
                    write_atomically(&folder.join("travel.replay.ron"), &Replay::of(&game).text()).unwrap();
                }
            }
        }
        if seen.len() == 3 {
            break;
        }
    }
    let mut hall = Hall::default();
    hall.add(&played(10000));
    write_atomically(&folder.join("hall.ron"), &to_ron(&hall, 2)).unwrap();
}
