//! The battle screen: the countdown above, the party beside, orders below, and the field between.

mod aim;
mod field;
mod intent;
mod orders;
mod pointing;
mod prospect;
#[cfg(test)]
mod tests;
mod timeline;
mod verb;

pub use aim::likeliest;

use super::prelude::*;

/// A battle, and whose orders are being given in it.
struct Fray<'a> {
    play: &'a Play<'a>,
    field: &'a BattleView,
    /// `None` while the round is being played.
    hero: Option<&'a FigureView>,
}

impl Fray<'_> {
    fn name(&self, who: Uid) -> &str {
        self.field.figure(who).map_or("", |figure| &figure.name)
    }

    fn is_ordering(&self) -> bool {
        !self.play.busy && matches!(self.play.view.prompt(), Some(Prompt::Orders))
    }

    /// The selected hero's order.
    fn order(&self) -> Option<&Order> {
        Some(&self.field.prospect_of(self.hero?.uid)?.plan.order)
    }
}

pub fn draw(ui: &mut Ui, desk: &mut Desk, play: &Play, field: &BattleView) {
    let mut fray = Fray { play, field, hero: None };
    if fray.is_ordering() && desk.memo.overlay.is_none() {
        let able = || play.view.members().filter(|hero| hero.is_fighting() && field.prospect_of(hero.uid).is_some());
        if let Some((hero, _)) = play.view.members().zip(NUMBER_KEYS).find(|(_, key)| key_pressed(ui, *key)) {
            desk.memo.table.hero = Some(hero.uid);
        }
        fray.hero = able().find(|hero| Some(hero.uid) == desk.memo.table.hero).or_else(|| able().next());
    }
    Panel::top("countdown")
        .exact_size(64.0)
        .resizable(false)
        .frame(ink_panel().inner_margin(Margin::symmetric(10, 4)))
        .show(ui, |ui| {
            timeline::draw(ui, desk, &fray);
        });
    party_panel(ui, |ui| party(ui, desk, &fray));
    Panel::bottom("orders")
        .exact_size(148.0)
        .resizable(false)
        .frame(ink_panel())
        .show(ui, |ui| orders::draw(ui, desk, &fray));
    super::journal::draw(ui, desk, play);
    let scene = super::viewport::claim_in_play(ui, desk, play);
    field::draw(ui, desk, &fray, &scene);
    super::show::draw_rolls(ui, play, scene.rect);
}

fn party(ui: &mut Ui, desk: &mut Desk, fray: &Fray) {
    let content = desk.content;
    for hero in fray.play.view.members() {
        let lit = fray.hero.is_some_and(|selected| selected.uid == hero.uid);
        if hero_card(ui, desk, hero, lit, |ui| outlook(ui, content, fray, hero)) {
            desk.memo.table.hero = Some(hero.uid);
        }
    }
    let caster = fray.hero.is_some() && !fray.play.view.heroes.is_empty();
    let can_cast = refused_if(!caster, "Spells are chosen while a hero is being given orders.");
    barred(ui, fray.play.check_idle().and(can_cast), |ui| super::forge::open_button(ui, desk));
    let aim = match fray.field.objective {
        _ if fray.field.surprised == Some(Side::Foes) => {
            "The foes are surprised, and take no action this round.".to_owned()
        }
        Objective::Rout => return,
        Objective::BreakThrough => {
            "Cut off: the only exit is beyond the foes. Leave by it, and the journey goes on.".to_owned()
        }
        Objective::Guard(ward) => match fray.play.view.party.escort {
            Some(_) => format!("Guard the {}: a rout would end the escort.", fray.name(ward)),
            None => format!("Keep the {} alive, for {}.", fray.name(ward), Fame(content.num(Num::RescueFame))),
        },
        Objective::Snatch(at) => {
            format!("The pile lies in {}: one prize can be snatched and run with.", fray.field.arenas[at.index()].name)
        }
    };
    ui.write(aim, Face::Italic, SMALL + 1.0, Hue::Accent);
}

/// A hero's order, and what threatens them.
fn outlook(ui: &mut Ui, content: &Content, fray: &Fray, hero: &FigureView) {
    let line = |ui: &mut Ui, glyph, words: &str, hue: Hue| ui.label(with_icon(glyph, words, SMALL, hue.on(ui)));
    match hero.fighter.as_ref().map(|fighter| fighter.state) {
        Some(State::Out(_)) => return drop(line(ui, icon::SKULL, "Out of the fight", Hue::Bad)),
        Some(State::Fled) => return drop(line(ui, icon::PERSON_SIMPLE_RUN, "Away", Hue::Faint)),
        _ => {}
    }
    if let Some(plan) = fray.field.prospect_of(hero.uid) {
        let words = format!("{} {}", plan.label, prospect::headline(plan));
        line(ui, verb::Verb::of(&plan.plan.order).glyph(), &words, Hue::Text)
            .on_hover_ui(|ui| prospect::explain(ui, content, fray, plan));
    }
    let threats: Vec<_> = fray.field.threats_to(hero.uid).collect();
    if fray.is_ordering() && !threats.is_empty() {
        let any = |chance: fn(&BlowView) -> Chance| {
            !threats.iter().fold(Chance::ALWAYS, |none, (_, blow)| none * !chance(blow))
        };
        let blows = if threats.len() > 1 { format!("{} blows: ", threats.len()) } else { String::new() };
        line(ui, icon::WARNING, &format!("{blows}hit {}, out {}", any(|blow| blow.hit), any(|blow| blow.harm.out)), Hue::Bad).on_hover_ui(|ui| {
            for (plan, blow) in &threats {
                ui.write(format!("From {}, at count {}", prospect::actors(fray, plan), plan.counts.1.0), Face::Strong, BODY, Hue::Bad);
                prospect::explain_blow(ui, blow);
            }
            if threats.len() > 1 {
                ui.note("Each blow is reckoned against the boxes as they are now; an earlier wound makes a later one climb.");
            }
        });
    }
}
