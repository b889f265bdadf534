//! The spell card, and what can be done with the spell: study it, cast it, keep it, or risk it.

use bevy_egui::egui::{self, Ui, vec2};
use egui_phosphor::regular as icon;

use crate::{
    content::{Armor, Content, Days, Lore, Num, Pace, Toward, counted, effects_formula_words, listed},
    rules::{
        analysis::{USUAL_INITIATIVE, lands_at},
        game::Action,
        magic::{Card, chance_to_resist, check_style},
        model::{
            battle::{Command, Count, Order, Side},
            common::Refusal,
            magic::{Casting, Study},
        },
        view::FigureView,
    },
    ui::{
        play::battle::likeliest,
        shared::action_choice::action_choice,
        state::{Errand, ForgeState, MOST_NAME_LETTERS, Play, Request, UiContext},
        widgets::{Choice, Hue, Writing, compact, is_refereeing, stepper},
    },
};

/// Each kind of foe, and what it adds to resist a spell.
pub const RESISTANCES: [(&str, Num); 4] = [
    ("minion", Num::MinionResistance),
    ("tough", Num::ToughResistance),
    ("monster", Num::MonsterResistance),
    ("guardian", Num::GuardianResistance),
];

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, forge_state: &mut ForgeState, hero: &FigureView) {
    let content = context.content;
    let casting = |spell| Casting {
        growths: forge_state.growths.clone(),
        spellcraft: forge_state.spellcraft,
        ..Casting::plain(spell, hero.uid)
    };
    let casting = forge_state.spell(content).map(casting).map_err(Refusal::from);
    let (casting, card) =
        match casting.and_then(|casting| play.game.card(hero.uid, &casting).map(|card| (casting, card))) {
            Ok(made) => made,
            Err(refusal) => {
                ui.title(if forge_state.sockets.iter().all(Option::is_none) {
                    "An empty circle"
                } else {
                    "Not yet a spell"
                });
                ui.say(refusal.to_string(), Hue::Accent);
                ui.flavour("An essence and a concept make a root. Up to two more runes each add a rider.");
                return;
            }
        };
    ui.title(context.state.spellbook.name_of(content, casting.spell));
    ui.scope(|ui| {
        compact(ui);
        describe(ui, content, &card);
        ui.separator();
        figures(ui, content, play, hero, &casting, &card);
    });
    ui.horizontal_wrapped(|ui| {
        let spare = hero.caster.as_ref().map_or(0, |caster| caster.spellcraft);
        let check = |grown: &Casting| {
            if grown.spellcraft > spare {
                Err(Refusal::NeedsSpellcraft(spare))
            } else {
                play.game.card(hero.uid, grown).map(drop)
            }
        };
        if let Some(grown) = growth_steppers(ui, content, &casting, check) {
            forge_state.growths = grown.growths;
            forge_state.spellcraft = grown.spellcraft;
        }
    });
    ui.separator();
    ui.horizontal_wrapped(|ui| uses(ui, context, play, forge_state, hero, &casting));
    if forge_state.warned {
        warning(ui, context, play, forge_state, hero, &casting);
    }
    ui.horizontal(|ui| {
        let name = egui::TextEdit::singleline(&mut forge_state.name)
            .hint_text("A name of your own")
            .char_limit(MOST_NAME_LETTERS);
        ui.add(name.desired_width(200.0));
        if Choice::new(icon::BOOK_OPEN, "Keep in the spellbook")
            .tip("The spellbook is kept from one game to the next.")
            .show(ui)
        {
            let name = Some(forge_state.name.trim().to_owned()).filter(|name| !name.is_empty());
            context.state.spellbook.keep(casting.spell, name.unwrap_or_else(|| casting.spell.name(content)));
            context.state.notify("It is in the spellbook.");
        }
    });
}

pub fn describe(ui: &mut Ui, content: &Content, card: &Card) {
    for words in [card.works.battle_words(content, card.toward), card.works.road_words(content)].into_iter().flatten() {
        ui.label(words);
    }
    for condition in card.works.conditions().into_iter().map(|id| &content.conditions[id]) {
        ui.note(format!("{}: {}", condition.name, condition.text));
    }
}

fn figures(ui: &mut Ui, content: &Content, play: &Play, hero: &FigureView, casting: &Casting, card: &Card) {
    let (spell, level, Some(caster)) = (casting.spell, card.level.total(), &hero.caster) else { return };
    let costs = listed(card.costs.0.iter().map(|(rune, sp)| format!("{rune} {sp}")));
    let styles = listed(
        content.spells[spell.root]
            .styles
            .iter()
            .map(|style| format!("{style} {} (has {})", spell.skill_needed(content), caster.training.skill(*style))),
    );
    let bad_if = |bad| if bad { Hue::Bad } else { Hue::Text };
    let mut rows = vec![
        ("Cost", format!("{} of {}: {costs}", card.sp.0, caster.sp), bad_if(card.sp > caster.sp)),
        (
            "Needs",
            styles,
            bad_if(check_style(content, spell, &caster.training).is_err() && caster.needs_runes_for(spell)),
        ),
        ("Level", format!("{level}: {}", card.level), Hue::Text),
    ];
    if !card.works.battle.is_empty() {
        rows.extend(
            is_refereeing(ui).then(|| ("Formula", effects_formula_words(content, &card.works.battle), Hue::Text)),
        );
        let initiative = hero.fighter.as_ref().map_or(USUAL_INITIATIVE, |fighter| fighter.initiative.into());
        let hampered = if hero.armor >= Armor::Heavy { content.num(Num::ArmoredCastDelay) } else { 0 };
        let Count(lands) = lands_at(content, initiative, level + hampered);
        let blows = content.num(Pace::Attack.base()) + USUAL_INITIATIVE;
        let when = match lands {
            ..0 => "too late, and is lost",
            _ if lands >= blows => "before most blows",
            _ => "after most blows, which may spoil it",
        };
        let (feet, count) = if is_refereeing(ui) {
            (format!(" ({} feet)", card.feet), format!(": count {lands}, with initiative {initiative}"))
        } else {
            Default::default()
        };
        let range = if card.arenas == 0 { "the caster's own arena".to_owned() } else { counted(card.arenas, "arena") };
        rows.push(("Range", range + &feet, Hue::Text));
        rows.push(("Lands", format!("{when}{count}"), bad_if(lands < 0)));
        let chances = RESISTANCES.map(|(kind, adds)| {
            format!("{kind} {}", chance_to_resist(level, content.num(adds) - i32::from(card.works.pierce)))
        });
        rows.extend((card.toward == Toward::Foe).then(|| ("Resisted", chances.join(", "), Hue::Text)));
    }
    let (days, learnable) = play.game.course(hero.uid, spell);
    let done = caster
        .studies
        .iter()
        .find(|(studied, _)| *studied == spell)
        .map(|(_, days)| format!(", {} done", days.0))
        .unwrap_or_default();
    rows.push(match learnable {
        Err(Refusal::AlreadyKnown) => ("To learn", format!("{} knows it", hero.name), Hue::Good),
        Err(refusal) => ("To learn", format!("{}. {refusal}", Days(days.total())), Hue::Bad),
        Ok(()) => ("To learn", format!("{}{done} ({days})", Days(days.total())), Hue::Text),
    });
    egui::Grid::new("spell figures").spacing(vec2(12.0, 1.0)).max_col_width(ui.available_width() - 90.0).show(
        ui,
        |ui| {
            for (label, words, hue) in rows {
                ui.caption(label);
                ui.say(words, hue);
                ui.end_row();
            }
        },
    );
}

/// A stepper for each rune's growth, and one for Spellcraft. Gives the casting if it was changed.
pub fn growth_steppers(
    ui: &mut Ui,
    content: &Content,
    casting: &Casting,
    check: impl Fn(&Casting) -> Result<(), Refusal>,
) -> Option<Casting> {
    let parts = casting.spell.parts(content);
    let bought = |nth| casting.growths.get(nth).copied().unwrap_or_default();
    let step = |ui: &mut Ui, label: &str, tip: String, value, with: &dyn Fn(u8) -> Casting| {
        stepper(ui, label, &tip, value, |value| check(&with(value))).map(with)
    };
    let mut changed = None;
    for (nth, part) in parts.iter().enumerate() {
        let grown = |times| Casting {
            growths: (0..parts.len()).map(|each| if each == nth { times } else { bought(each) }).collect(),
            ..casting.clone()
        };
        let tip = format!("Each growth costs {}, and gives {} and +1 level.", part.growth_sp, part.growth);
        changed = step(ui, &content.runes[part.rune].name, tip, bought(nth), &grown).or(changed);
    }
    let tip = "Each point is +1 level: further, harder to resist, and slower.".to_owned();
    step(ui, "Spellcraft", tip, casting.spellcraft, &|spellcraft| Casting { spellcraft, ..casting.clone() }).or(changed)
}

/// In battle it becomes the hero's order, at the likeliest foe; outside it is cast at once.
fn cast_action(content: &Content, play: &Play, hero: &FigureView, casting: &Casting) -> Action {
    let Some(battle) = &play.view.battle else { return super::book::road_cast(play.view, hero.uid, casting.clone()) };
    let hostile = content.spells[casting.spell.root].toward == Toward::Foe;
    let foes = battle.figures.iter().filter(|figure| hostile && figure.is_on(Side::Foes) && figure.is_fighting());
    let at = |target| Order::Cast(Casting { target, ..casting.clone() });
    let command = |order| Action::Command(Command::Order(hero.uid, order));
    let mut orders = foes.map(|foe| at(foe.uid));
    let allowed = orders.clone().filter(|order| play.game.check(&command(order.clone())).is_ok());
    // One that is refused still gives the reason.
    command(likeliest(play.game, battle, hero.uid, allowed).or_else(|| orders.next()).unwrap_or_else(|| at(hero.uid)))
}

fn uses(
    ui: &mut Ui,
    context: &mut UiContext,
    play: &Play,
    forge_state: &mut ForgeState,
    hero: &FigureView,
    casting: &Casting,
) {
    let cast = cast_action(context.content, play, hero, casting);
    if !matches!(play.game.check(&cast), Err(Refusal::UnknownSpell | Refusal::NeedsStyle(..))) {
        if action_choice(play, &cast, icon::SPARKLE, "Cast", "With the growths that are set here.")
            .primary(true)
            .show(ui)
        {
            context.act(cast);
            context.state.dialogs.close();
        }
        return;
    }
    let course = Study(hero.uid, Lore::Spell(casting.spell));
    let done = hero
        .caster
        .iter()
        .flat_map(|own| &own.studies)
        .find(|(spell, _)| *spell == casting.spell)
        .map_or(Days(0), |(_, days)| *days);
    let (study, label) =
        (Action::Study(course), format!("Study: {}", Days(play.game.course(hero.uid, casting.spell).0.total()) - done));
    if action_choice(
        play,
        &study,
        icon::HOURGLASS,
        &label, "Studies, and camps between, until it is learned. Each day takes all its leagues; severe weather is no hindrance.", ).primary(true).show(ui) { context.ask(Request::Errand(Errand::Study(course))); context.state.dialogs.close(); }
    let reckless = cast_action(context.content, play, hero, &Casting { reckless: true, ..casting.clone() });
    forge_state.warned ^= action_choice(play, &reckless, icon::WARNING, "Try it untrained", "Shows a warning first.")
        .lit(forge_state.warned)
        .show(ui);
}

fn warning(
    ui: &mut Ui,
    context: &mut UiContext,
    play: &Play,
    forge_state: &mut ForgeState,
    hero: &FigureView,
    casting: &Casting,
) {
    let scar = context.content.num(Num::ScarLevel);
    ui.say(format!("It will not work. Something terrible will happen, and it can kill. From level {scar} it scars the land and angers the locals."), Hue::Bad);
    if Choice::new(icon::SKULL, "Do it anyway").show(ui) {
        context.act(cast_action(context.content, play, hero, &Casting { reckless: true, ..casting.clone() }));
        forge_state.warned = false;
        context.state.dialogs.close();
    }
}
