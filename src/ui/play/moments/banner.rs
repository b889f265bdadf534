//! Banners: moments that ask nothing. They stay over the map until the next order.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, Vec2};
use egui_phosphor::regular as icon;

use super::{announce, showcase};
use crate::{
    content::{Content, Lore, listed, mid_sentence},
    rules::{
        model::{battle::Outcome, campaign::Mode, common::Uid, figure::Template},
        view::View,
    },
    scene::Vantage,
    scene::figure_of,
    ui::{
        input::{Hotkey, key_pressed},
        play::goals::{glyph_of, wants},
        shared::{moon::paint_moon, signs::Sign},
        state::{CameraMove, Dialog, Moment, PictureSubject, Play, Request, RivalTurn, UiContext},
        widgets::{BODY, Choice, Face, GOLD, HUGE, Hue, INK, LARGE, Writing, float, is_cramped, parchment_card},
    },
};

/// How far a banner may hang over the part of the scene that the camera centres on.
pub const BANNER_OVERLAP: f32 = 60.0;
const CLOSE_LOOK: f32 = 13.0;

enum Picture {
    Of(PictureSubject),
    Sign(Sign),
    Moon,
}

pub fn draw_banners(ui: &mut Ui, context: &mut UiContext, play: &Play, scene: Rect) {
    let moments = context.state.play.moments.banners();
    if play.busy || moments.is_empty() {
        return;
    }
    if moments.contains(&Moment::GuardianWakes) {
        context.state.play.moments.dismiss(&Moment::GuardianWakes);
        return context.state.dialogs.switch_to(Dialog::Guardian);
    }
    let skipped = key_pressed(ui, Hotkey::Skip);
    let size = if moments.len() > 1 || is_cramped(ui) { 56.0 } else { 104.0 };
    let card = float(ui, "banners", scene, Align2::CENTER_TOP, parchment_card().inner_margin(8), |ui| {
        ui.set_width((scene.width() - 250.0).clamp(300.0, 600.0));
        for moment in &moments {
            let closed = banner(ui, context, play, moment, size);
            if closed || skipped {
                context.state.play.moments.dismiss(moment);
            }
        }
    });
    context.state.pointing.free = Some(scene.with_min_y(card.bottom().min(scene.center().y) - BANNER_OVERLAP));
}

/// Says whether it was closed.
fn banner(ui: &mut Ui, context: &mut UiContext, play: &Play, moment: &Moment, size: f32) -> bool {
    let Some((picture, title, words)) = telling(context, play, moment) else { return true };
    let site = match moment {
        Moment::SiteFound(place, _) => play.view.places.iter().find(|own| own.id == *place).map(|own| own.hex),
        _ => None,
    };
    if let (true, Some(hex)) = (announce(context, moment), site) {
        context.ask(Request::Camera(CameraMove::Visit(Vantage::of(hex, CLOSE_LOOK))));
    }
    let row = ui.horizontal_top(|ui| {
        match picture {
            Picture::Of(subject) => showcase(ui, context, subject, size, GOLD),
            Picture::Sign(sign) => _ = sign.show(ui, size),
            Picture::Moon => {
                let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
                ui.painter().rect_filled(rect, 6, INK);
                paint_moon(ui.painter(), rect.center(), size * 0.38, 0.5);
            }
        }
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - 42.0);
            ui.write(title, Face::Strong, if size > 60.0 { HUGE - 2.0 } else { LARGE }, Hue::Accent);
            ui.write(words, Face::Regular, BODY - 1.0, Hue::Text);
            if let Some(hex) = site.filter(|hex| *hex != play.view.party.hex)
                && Choice::new(icon::FOOTPRINTS, "Go there").primary(true).show(ui)
            {
                context.ask(Request::Travel(hex));
            }
            if let Moment::Summons(call) = moment
                && let Some(hex) = call.hex.filter(|_| size > 60.0)
                && Choice::new(icon::MAP_PIN, "Show on the map").show(ui)
            {
                context.ask(Request::Camera(CameraMove::LookAt(hex)));
            }
            if let Moment::OfARival(party, RivalTurn::Met | RivalTurn::Threat, _) = *moment
                && play.view.rivals.iter().any(|own| own.party == party && own.wares.is_some())
                && Choice::new(icon::CHAT_CIRCLE, "Talk to them").primary(true).show(ui)
            {
                context.state.dialogs.switch_to(Dialog::Rival(party));
                context.state.play.moments.dismiss(moment);
            }
        });
        Choice::new(icon::X, "").spoken("Dismiss the news".into()).tip("Any order clears it too.").show(ui)
    });
    row.inner
}

fn telling(context: &UiContext, play: &Play, moment: &Moment) -> Option<(Picture, String, String)> {
    let (content, view) = (&**context.content, play.view);
    let hero = |who: &Uid| view.heroes.iter().find(|hero| hero.uid == *who);
    let whole = |who| Picture::Of(PictureSubject::Whole(figure_of(content, who)));
    Some(match moment {
        Moment::SettingOut => {
            let picture = view.place_at(view.party.hex).map(|place| Picture::Of(PictureSubject::Place(place.id)));
            (picture.unwrap_or(Picture::Moon), "The party sets out".into(), reason_to_go(content, view))
        }
        Moment::SiteFound(place, guardian) => {
            let (own, guardian) = (&content.places[*place], content.the_creature(*guardian));
            let words = format!("{} It is guarded by {guardian}.", own.text);
            (Picture::Of(PictureSubject::Place(*place)), format!("Found: {}", own.name), words)
        }
        Moment::Fought(outcome, foe, words) => {
            let title = match outcome {
                Outcome::Victory => "Victory",
                Outcome::Fled => "Away",
                Outcome::Parted => "A stand-off",
                Outcome::Beaten => "Beaten",
                Outcome::Routed => "Routed",
            };
            (foe.map_or(Picture::Sign(Sign::plain(icon::SWORD)), whole), title.into(), words.clone())
        }
        Moment::Spoils(_, gold) => {
            (Picture::Sign(Sign::plain(icon::COINS)), "Spoils".into(), format!("The party gathers {gold}."))
        }
        Moment::Level(who) => {
            let hero = hero(who).filter(|hero| hero.awesome_points.is_some_and(|own| own.levels_due(content) > 0))?;
            let title = format!("{} reaches level {}", hero.name, hero.awesome_points?.level(content));
            (whole(hero.template), title, "Choose what it brings, on the left, whenever you like.".into())
        }
        Moment::Learned(who, lore) => {
            let (name, words) = match *lore {
                Lore::Spell(spell) => {
                    let works = spell.works(content, &[]).ok()?;
                    let words =
                        works.battle_words(content, content.spells[spell.root].toward).or(works.road_words(content));
                    (context.state.spellbook.name_of(content, spell), words.unwrap_or_default())
                }
                Lore::Power(id) => (content.abilities[id].name.clone(), content.abilities[id].text.clone()),
            };
            (whole(hero(who)?.template), format!("{} learns {name}", hero(who)?.name), words)
        }
        Moment::OfARival(party, turn, words) => {
            let rival = view.rivals.iter().find(|own| own.party == *party)?;
            let title = match turn {
                RivalTurn::Met => &content.rivals[rival.kind].name,
                RivalTurn::Threat => "Fair warning",
                RivalTurn::Forestalled => "A rival got there first",
                RivalTurn::Perished => "One rival fewer",
                RivalTurn::Shared => "The pile is shared",
                RivalTurn::Took => "Robbed",
            };
            (
                rival.heroes.first().map_or(Picture::Sign(Sign::plain(icon::SKULL)), |(who, _)| whole(*who)),
                title.into(),
                words.trim_start_matches("News: ").into(),
            )
        }
        Moment::ContractEnded(giver, is_done, words) => (
            whole(Template::Creature(*giver)),
            if *is_done { "Paid" } else { "A contract is off" }.into(),
            words.clone(),
        ),
        Moment::Twist(words) => (Picture::Sign(Sign::plain(icon::SHUFFLE)), "But then".into(), words.clone()),
        Moment::Cursed(curse, words) => {
            (Picture::Sign(Sign::of_condition(content, *curse)), "A curse".into(), words.clone())
        }
        Moment::Summons(call) => (Picture::Of(call.picture(content)), call.title.clone(), call.words.clone()),
        Moment::AllyWon(group, words) => {
            (whole(Template::Creature(*content.groups[*group].roster.first()?)), "An ally".into(), words.clone())
        }
        Moment::LastWeek(words) => (Picture::Sign(Sign::plain(icon::HOURGLASS)), "The last week".into(), words.clone()),
        Moment::FullMoon => {
            let left = view.days_left().map(|left| format!(" There are {left} left.")).unwrap_or_default();
            (
                Picture::Moon,
                "The moon is full".into(),
                format!("Old shames are forgotten, and the unburied walk.{left}"),
            )
        }
        Moment::GoalsMet(met) => {
            let short = view.goals.iter().map(|goal| (goal.measure, goal.needed - goal.gained));
            let words = Some(wants(short)).filter(|wants| !wants.is_empty());
            let words = words.map_or("Nothing more is wanted. Victory can be claimed.".into(), |wants| {
                format!("Still wanted: {wants}.")
            });
            (
                Picture::Sign(Sign::plain(glyph_of(*met.first()?))),
                format!(
                    "{} met: {}",
                    if met.len() > 1 { "Goals are" } else { "A goal is" },
                    listed(met).to_lowercase()
                ),
                words,
            )
        }
        Moment::Story(_) | Moment::GuardianWakes | Moment::GreatTreasure(_) | Moment::Death(..) | Moment::Ended(_) => {
            return None;
        }
    })
}

fn reason_to_go(content: &Content, view: &View) -> String {
    let wants = wants(view.goals.iter().map(|goal| (goal.measure, goal.needed)));
    let rivals = listed(view.rivals.iter().map(|rival| mid_sentence(&content.rivals[rival.kind].name)));
    match view.mode { Mode::Saga => "Chaos is leaking out of Thore, and takes more of the realm at each full moon. Somebody has to seal it, and nobody else has offered.".into(),
        Mode::Quest => format!(
            "Last night somebody swore, before witnesses, to have {wants} by the end of {}. {}What was said over the ale is pinned on the map.", content.seasons[view.season].name, if rivals.is_empty() { rivals } else { format!("So did {rivals}. ") }
        ),
        _ => "There is a road outside, and nobody has said where it goes.".into(),
    }
}
