//! The ending, with the score.

use super::prelude::*;

pub fn draw(ui: &mut Ui, desk: &mut Desk, play: &Play, ending: Ending) {
    let (content, view) = (desk.content, play.view);
    let (title, line) = match ending {
        Ending::Won => {
            ("The quest is won", "They will be telling this one at the Inn for years, and getting it wrong.")
        }
        Ending::Lost => ("The season is over", "The moon has gone round, and the realm keeps what it had."),
        Ending::Died => ("The party has fallen", "The realm goes on much as before."),
    };
    dialog(ui, "ending", 520.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.write(title, Face::Strong, 38.0, if ending == Ending::Won { Hue::Accent } else { Hue::Text });
            ui.flavour(line);
        });
        ui.add_space(8.0);
        let living = view.heroes.iter().map(|hero| (hero.template, hero.name.clone(), None));
        let fallen = view
            .party
            .fallen
            .iter()
            .map(|(id, day)| (Template::Hero(*id), content.heroes[*id].name.clone(), Some(*day)));
        let party: Vec<_> = living.chain(fallen).collect();
        ui.columns(party.len().max(1), |columns| {
            for (ui, (template, name, died)) in columns.iter_mut().zip(party) {
                ui.vertical_centered(|ui| {
                    desk.portrait(ui, template, 84.0);
                    ui.caption(name);
                    died.into_iter().for_each(|day| _ = ui.stat(icon::SKULL, format!("day {}", day.0), Hue::Bad));
                });
            }
        });
        ui.separator();
        score(ui, content, view);
        ui.separator();
        let slain: Vec<_> =
            view.party.slain.iter().map(|(id, count)| format!("{} ×{count}", content.creatures[*id].name)).collect();
        if !slain.is_empty() {
            ui.note(format!("Slain: {}.", listed(slain)));
        }
        ui.note(format!(
            "Day {} of {}; seed {}.",
            view.day.0,
            content.seasons[view.season].name,
            play.game.chronicle().setup.seed
        ));
        ui.vertical_centered(|ui| {
            if Choice::new(icon::MOON, "To the title").key(Key::T).primary(true).wide(200.0).show(ui) {
                desk.ask(Request::ToTitle);
            }
        });
    });
}

fn score(ui: &mut Ui, content: &Content, view: &View) {
    egui::Grid::new("score").min_col_width(ui.available_width() / 4.0 - 6.0).striped(true).show(ui, |ui| {
        for heading in ["Goal", "Gained", "Needed", "Score"] {
            ui.caption(heading);
        }
        ui.end_row();
        for goal in &view.goals {
            let met = goal.gained >= goal.needed;
            ui.stat(
                if met { icon::CHECK } else { icon::X },
                goal.measure.to_string(),
                if met { Hue::Good } else { Hue::Bad },
            );
            for figure in [goal.gained.to_string(), goal.needed.to_string(), format!("{:+}", goal.score)] {
                ui.label(figure);
            }
            ui.end_row();
        }
        for words in ["Total".to_owned(), String::new(), String::new(), format!("{:+}", view.score())] {
            ui.write(words, Face::Strong, LARGE, Hue::Text);
        }
    });
    ui.note(format!(
        "Each {} fame or {} gold beyond a goal scores {}; a shortfall counts {} times over.",
        content.num(Num::FamePerPoint),
        content.num(Num::GoldPerPoint),
        content.num(Num::ScorePerPoint),
        content.num(Num::ShortfallWeight),
    ));
}
