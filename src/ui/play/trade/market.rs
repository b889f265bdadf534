//! The market: both sides' goods at the day's prices, and a basket that is settled in one step.

use bevy_egui::egui::{Align, Layout, ScrollArea, Ui};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use super::{
    table,
    wares::{self, WareCategory},
};
use crate::{
    content::{Content, Gold, GroupId, Reaction},
    rules::{
        game::Action,
        model::{
            common::{Refusal, take_from},
            figure::Template,
            social::{Basket, Boon, Deal, Terms, Ware},
        },
        social::{Lot, Market},
        view::{FigureView, View},
    },
    ui::{
        input::{Hotkey, NUMBER_KEYS},
        shared::{item::compared, signs::Sign},
        state::{PictureSubject, Play, UiContext},
        widgets::{Choice, Face, Hue, SMALL, Writing, dialog_height, is_refereeing, sum},
    },
};

/// What the rest of the panel needs.
const RESERVED_HEIGHT: f32 = 340.0;
const PICTURE: f32 = 34.0;

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, group: GroupId, market: &Market) {
    let (content, view, terms) = (context.content, play.view, market.terms);
    let mut basket = std::mem::take(&mut context.state.play.basket);
    let hero = view.heroes.iter().find(|hero| Some(hero.uid) == basket.hero);
    if is_refereeing(ui) {
        table::draw(ui, content, terms.column, terms.landing, f32::INFINITY);
        ui.separator();
    }
    ui.columns(2, |columns| {
        columns[0].vertical(|ui| {
            ui.horizontal(|ui| {
                purse(
                    ui,
                    &format!(
                        "They sell: {}",
                        super::table::plainly(Reaction::Offer(terms.asks, terms.pays)).to_lowercase()
                    ),
                    market.purse,
                )
            });
            lots(ui, context, play, "theirs", &market.theirs, &mut basket.buy, hero);
        });
        columns[1].vertical(|ui| {
            ui.horizontal(|ui| {
                purse(ui, &format!("You sell, for {:.0}% of its worth", 100.0 * terms.pays.multiple()), view.party.gold)
            });
            if market.ours.is_empty() {
                ui.flavour("The pack holds nothing that they want. To sell a hero's gear, stow it there first.");
            }
            let junk = junk(content, view, &market.ours);
            if !junk.is_empty()
                && Choice::new(icon::BROOM, "All the junk")
                    .tip("Plain arms and armour that are no better than what any hero has.")
                    .show(ui)
            {
                basket.sell.retain(|ware| !junk.contains(ware));
                basket.sell.extend(junk);
            }
            lots(ui, context, play, "ours", &market.ours, &mut basket.sell, None);
        });
    });
    ui.separator();
    ui.horizontal_wrapped(|ui| options(ui, view, terms, &mut basket));
    ui.horizontal_wrapped(|ui| settle(ui, context, play, Deal(group, basket.clone())));
    context.state.play.basket = basket;
}

fn junk(content: &Content, view: &View, ours: &[Lot]) -> Vec<Ware> {
    let is_junk = |lot: &&Lot| {
        let Ware::Item(thing) = lot.ware else { return false };
        let item = &content.items[thing.id];
        let betters = |hero| compared(content, item, hero).is_none_or(|(_, hue)| hue == Hue::Good);
        item.treasure.is_none() && item.abilities.is_empty() && !view.heroes.iter().any(betters)
    };
    ours.iter().filter(is_junk).flat_map(|lot| vec![lot.ware; lot.count]).collect()
}

fn picture(ui: &mut Ui, context: &mut UiContext, ware: Ware) {
    match ware {
        Ware::Item(thing) => context.picture(ui, PictureSubject::Item(thing.id), PICTURE),
        Ware::Hire(who) => context.portrait(ui, Template::Creature(who), PICTURE),
        Ware::Spell(_) => Sign::plain(icon::SPARKLE).show(ui, PICTURE),
        Ware::Service(_) => Sign::plain(icon::FIRST_AID).show(ui, PICTURE),
        Ware::Rumour(_) => Sign::plain(icon::EAR).show(ui, PICTURE),
    };
}

fn purse(ui: &mut Ui, title: &str, gold: Gold) {
    ui.caption(title);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.add_space(12.0);
        ui.stat(icon::COINS, format!("{} in the purse", gold.0), Hue::Faint);
    });
}

fn lots(
    ui: &mut Ui,
    context: &mut UiContext,
    play: &Play,
    name: &str,
    lots: &[Lot],
    chosen: &mut Vec<Ware>,
    hero: Option<&FigureView>,
) {
    let content = play.game.content();
    let height = (dialog_height(ui) - RESERVED_HEIGHT).clamp(110.0, 480.0);
    let aisles: Vec<_> = WareCategory::VARIANTS
        .iter()
        .filter(|category| lots.iter().any(|lot| WareCategory::of(lot.ware) == **category))
        .collect();
    let remembered = ui.id().with(name);
    let mut open = ui.data(|data| data.get_temp(remembered)).filter(|open| aisles.contains(&open));
    if aisles.len() > 1 {
        ui.horizontal(|ui| {
            for &&category in &aisles {
                let taken = chosen.iter().filter(|ware| WareCategory::of(**ware) == category).count();
                let label = if taken > 0 { format!("{category} ({taken})") } else { category.to_string() };
                if ui.selectable_label(*open.get_or_insert(category) == category, label).clicked() {
                    open = Some(category);
                    ui.data_mut(|data| data.insert_temp(remembered, category));
                }
            }
        });
    }
    let shown = lots.iter().filter(|lot| open.is_none_or(|open| WareCategory::of(lot.ware) == open));
    let list = ScrollArea::vertical().id_salt(name).max_height(height).min_scrolled_height(height);
    list.auto_shrink([false, lots.is_empty()]).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for &Lot { ware, count, fair, price } in shown {
            let taken = chosen.iter().filter(|other| **other == ware).count();
            ui.horizontal(|ui| {
                picture(ui, context, ware);
                let more = Choice::new("", ware.name(content)).lit(taken > 0).wide(140.0);
                let more = more.explained(|ui| wares::explain(ui, play, ware, hero));
                if more.show(ui) && taken < count {
                    chosen.push(ware);
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.add_space(12.0);
                    ui.stat(icon::COINS, price.0.to_string(), Hue::Accent)
                        .on_hover_text(format!("A fair price is {fair}."));
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        if taken == 0 {
                            let (words, hue) = wares::gist(content, ware, hero);
                            ui.line(words, Face::Regular, SMALL, hue);
                        } else if Choice::new(icon::MINUS, format!("{taken} of {count}")).show(ui) {
                            take_from(chosen, ware);
                        }
                    });
                });
            });
        }
    });
}

fn options(ui: &mut Ui, view: &View, terms: Terms, basket: &mut Basket) {
    ui.caption("For").on_hover_text("A hero puts new gear to use at once, and learns any spell that is bought.");
    if Choice::new(icon::BACKPACK, "The pack").lit(basket.hero.is_none()).show(ui) {
        basket.hero = None;
    }
    for (hero, key) in view.heroes.iter().zip(NUMBER_KEYS) {
        if Choice::new("", &hero.name).key(key).lit(basket.hero == Some(hero.uid)).show(ui) {
            basket.hero = Some(hero.uid);
        }
    }
    if !terms.boon {
        return;
    }
    ui.caption("   Boon");
    let uses = [
        (Boon::Take, "Take on trust", "The dearest thing bought costs nothing now. They will call in its price."),
        (
            Boon::Give,
            "Make a gift",
            "The dearest item sold is given. They will repay more than its price, and think better of the party.",
        ),
    ];
    for (boon, label, what) in uses {
        if Choice::new(icon::GIFT, label).lit(basket.boon == Some(boon)).tip(what).show(ui) {
            basket.boon = Some(boon).filter(|_| basket.boon != Some(boon));
        }
    }
}

fn settle(ui: &mut Ui, context: &mut UiContext, play: &Play, deal: Deal) {
    let bill = play.game.bill(&deal).unwrap_or_default();
    let (action, parts) = (Action::Deal(deal), bill.balance());
    let check = play.game.check(&action);
    let label = match Gold(parts.total()) {
        owed if owed < Gold(0) => format!("Take {}", owed * -1),
        owed => format!("Pay {owed}"),
    };
    let close = Choice::new(icon::HANDSHAKE, label).key(Hotkey::Confirm).primary(true).allowed(check.clone());
    if close.explained(|ui| sum(ui, "To pay", &parts)).show(ui) {
        context.act(action);
    }
    crate::ui::play::moments::take_back_button(ui, context, play);
    super::parley::table_button(ui, context);
    let hue = if bill.load > bill.capacity { Hue::Bad } else { Hue::Faint };
    ui.stat(icon::BARBELL, format!("{} of {}", bill.load.0, bill.capacity), hue)
        .on_hover_text("What the party would carry.");
    match check {
        Err(Refusal::EmptyBasket) => ui.note("Click goods on either side."),
        Err(refusal) => ui.say(refusal.to_string(), Hue::Bad),
        Ok(()) if bill.on_trust > Gold(0) => ui.say(format!("The party will owe {}.", bill.on_trust), Hue::Accent),
        Ok(()) if bill.on_trust < Gold(0) => ui.say(format!("They will owe {}.", bill.on_trust * -1), Hue::Good),
        Ok(()) if bill.withheld > Gold(0) => {
            ui.say(format!("They keep back {} toward a debt.", bill.withheld), Hue::Bad)
        }
        Ok(()) => return,
    };
}
