use super::*;

fn with_gains(mut scene: Scene, fame: i32, gold: i32) -> Scene {
    scene.party().fame += Fame(fame);
    scene.party().gold += Gold(gold);
    scene
}

fn gains(fame: i32, gold: i32) -> Scene {
    with_gains(Scene::new(Terrain::Valley), fame, gold)
}

fn ending(scene: &Scene) -> Option<Ending> {
    scene.game.world.resource::<Quest>().ending
}

#[test]
fn victory_needs_twenty_fame_and_sixty_gold_gained() {
    assert_eq!(gains(19, 60).refusal(Action::ClaimVictory), Some(Refusal::GoalsUnmet));
    assert_eq!(gains(20, 59).refusal(Action::ClaimVictory), Some(Refusal::GoalsUnmet));
    let mut scene = gains(20, 60);
    assert_eq!(ending(scene.act(Action::ClaimVictory, &[])), Some(Ending::Won));
    assert_eq!((scene.refusal(Action::Camp), scene.game.legal_actions()), (Some(Refusal::GameOver), vec![]));
}

#[test]
fn surplus_scores_and_shortfall_counts_triple() {
    let scores = [(20, 60), (30, 90), (10, 60), (0, 0)].map(|(fame, gold)| gains(fame, gold).game.view().score());
    assert_eq!(scores, [0, 20, -30, -120]);
}

#[test]
fn a_treasure_lends_its_fame_while_it_is_held() {
    let mut scene = gains(15, 60).carrying(&["book-of-lore"]);
    assert_eq!(scene.refusal(Action::ClaimVictory), None);
    scene.act(Action::Handle(Handle::Drop(thing("book-of-lore"))), &[]);
    assert_eq!(scene.refusal(Action::ClaimVictory), Some(Refusal::GoalsUnmet));
}

#[test]
fn a_hard_season_asks_for_less() {
    assert_eq!(with_gains(Scene::new(Terrain::Valley).season("snow"), 10, 30).refusal(Action::ClaimVictory), None);
}

#[test]
fn the_quest_is_judged_after_the_twenty_eighth_night() {
    assert_eq!(ending(gains(0, 0).day(27).act(Action::Camp, &[CALM])), None);
    assert_eq!(ending(gains(0, 0).day(28).act(Action::Camp, &[CALM])), Some(Ending::Lost));
    assert_eq!(ending(gains(20, 60).day(28).act(Action::Camp, &[CALM])), Some(Ending::Won));
}
