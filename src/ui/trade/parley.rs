//! The parley: who speaks and how, and any last word that the table calls for.

use super::{WIDTH, heading, table};
use crate::ui::{encounter::fight_odds, forge::quick_casts, prelude::*};

pub fn draw(ui: &mut Ui, desk: &mut Desk, play: &Play, group: GroupId) {
    let (content, view) = (desk.content, play.view);
    let remembered = desk
        .memo
        .table
        .parley
        .filter(|parley| parley.group == group && play.game.check(&Action::Parley(*parley)).is_ok());
    let Some(mut parley) = remembered.or_else(|| likeliest(play, group)) else { return };
    let Some((impression, charm)) = play.game.opening(group, parley.face) else { return };
    let stock = listed(content.groups[group].stock.iter().map(|(id, _)| content.items[*id].name.to_lowercase()));
    ui.flavour(format!("They usually sell: {stock}."));
    ui.horizontal_wrapped(|ui| {
        ui.caption("Who speaks");
        for (hero, key) in view.heroes.iter().zip(NUMBER_KEYS) {
            let own = play
                .game
                .opening(group, hero.uid)
                .map(|(impression, _)| impression.face.to_string())
                .unwrap_or_default();
            let check = play.game.check(&Action::Parley(OpenParley { face: hero.uid, ..parley }));
            if Choice::new("", format!("{} ({own})", hero.name))
                .key(key)
                .lit(hero.uid == parley.face)
                .allowed(check)
                .show(ui)
            {
                parley.face = hero.uid;
            }
        }
    });
    let grudge = if impression.grudge > 0 {
        format!(", and {} down for the party's deeds", impression.grudge)
    } else {
        String::new()
    };
    let grudge =
        if impression.swayed > 0 { format!("{grudge}, and {} up by magic", impression.swayed) } else { grudge };
    ui.note(format!(
        "First impression: {}. That is the party's centre, {}, moved one step toward its speaker, {}{grudge}.",
        impression.attitude, impression.centre, impression.face
    ));
    ui.horizontal_wrapped(|ui| {
        ui.caption("How");
        let flatter = Choice::new(if parley.ingratiate { icon::CHECK_SQUARE } else { icon::SQUARE }, format!("Ingratiate first {}", charm.chance()));
        let flatter = flatter.lit(parley.ingratiate).explained(|ui| {
            ui.label(format!("A success moves one column right. A failure by 3 or more ({}) moves one left.", !charm.chance_of_margin(*Verdict::MARGINAL.start())));
            explain_test(ui, view, &charm);
        });
        parley.ingratiate ^= flatter.show(ui);
        ui.label("then");
        for &approach in Approach::VARIANTS {
            let what = "A success moves one column right and a failure one left. A marginal result keeps the column, and moves the rolled cell to the next better or worse.";
            if action_choice(play, &Action::Parley(OpenParley { approach, ..parley }), "", &approach.to_string(), what).lit(approach == parley.approach).show(ui) {
                parley.approach = approach;
            }
        }
    });
    if view.party.shamed_until.is_some_and(|day| view.day < day) {
        ui.stat(
            icon::WARNING,
            "The party backed down from a fight: until the full moon, its first attempt fails.",
            Hue::Bad,
        );
    }
    ui.add_space(4.0);
    table::draw(ui, content, impression.attitude, None);
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        let action = Action::Parley(parley);
        if Choice::new(icon::DICE_FIVE, "Roll for today's terms")
            .key(Key::Enter)
            .primary(true)
            .allowed(play.game.check(&action))
            .show(ui)
        {
            desk.act(action);
        }
        quick_casts(ui, desk, play);
        ui.note("One parley a day with each group. It takes no leagues.");
    });
    desk.memo.table.parley = Some(parley);
}

/// The face and approach with the best prospects.
fn likeliest(play: &Play, group: GroupId) -> Option<OpenParley> {
    let ways = play.view.heroes.iter().flat_map(|hero| Approach::VARIANTS.iter().map(|approach| (hero.uid, *approach)));
    let judged = ways.filter_map(|(face, approach)| {
        let (impression, charm) = play.game.opening(group, face)?;
        let parley = OpenParley { group, face, approach, ingratiate: charm.chance() >= Chance::of(1, 2) };
        let chance = play.game.test_for(&Action::Parley(parley))?.chance();
        Some((impression.attitude.warmth() * 100 + chance.weigh(200) + charm.chance().weigh(150), parley))
    });
    judged.max_by_key(|(worth, _)| *worth).map(|(_, parley)| parley)
}

pub fn draw_plea(ui: &mut Ui, desk: &mut Desk, play: &Play, talk: Talk, reaction: Reaction) {
    dialog(ui, "trade", WIDTH, |ui| {
        heading(ui, desk, play, talk.group, false);
        table::draw(ui, desk.content, talk.column, Some(reaction));
        table::latest_roll(ui, play);
        ui.write(format!("{reaction}! {}", table::meaning(reaction)), Face::Strong, BODY, Hue::Accent);
        ui.horizontal(|ui| {
            for (&approach, key) in Approach::VARIANTS.iter().zip(NUMBER_KEYS) {
                if action_choice(play, &Action::Plead(approach), "", &approach.to_string(), table::meaning(reaction))
                    .key(key)
                    .show(ui)
                {
                    desk.act(Action::Plead(approach));
                }
            }
        });
    });
}

pub fn draw_standoff(ui: &mut Ui, desk: &mut Desk, play: &Play, talk: Talk) {
    dialog(ui, "trade", WIDTH, |ui| {
        heading(ui, desk, play, talk.group, false);
        ui.write(format!("They want a fight. {}", table::meaning(Reaction::Battle)), Face::Strong, BODY, Hue::Bad);
        fight_odds(ui, desk, play);
        ui.horizontal(|ui| {
            for ((fight, glyph, label), key) in
                [(true, icon::SWORD, "Fight"), (false, icon::ARROW_U_UP_LEFT, "Back down")].into_iter().zip(NUMBER_KEYS)
            {
                if Choice::new(glyph, label).key(key).show(ui) {
                    desk.act(Action::Stand { fight });
                }
            }
        });
    });
}
