//! The market: both sides' goods at the day's prices, and a basket that is settled in one step.

use super::table;
use crate::ui::prelude::*;

pub fn draw(ui: &mut Ui, desk: &mut Desk, play: &Play, group: GroupId, Market { terms, stall }: &Market) {
    let (content, view) = (desk.content, play.view);
    let mut basket = std::mem::take(&mut desk.memo.table.basket);
    table::draw(ui, content, terms.column, Some(terms.reaction));
    table::latest_roll(ui, play);
    ui.separator();
    ui.columns(2, |columns| {
        columns[0].caption(format!("They sell, at {} (their purse: {})", terms.asks, stall.purse));
        goods(&mut columns[0], content, "theirs", &stall.stock, &mut basket.buy, |thing| terms.asking(content, thing));
        columns[1].caption(format!("They buy, at {} (your purse: {})", terms.pays, view.party.gold));
        goods(&mut columns[1], content, "ours", &view.party.pack, &mut basket.sell, |thing| {
            terms.paying(content, stall, thing)
        });
        if view.party.pack.is_empty() {
            columns[1]
                .vertical(|ui| ui.flavour("The pack holds nothing to sell. A hero's gear can be stowed there first."));
        }
    });
    ui.separator();
    let deal = Deal(group, basket.clone());
    let bill = play.game.bill(&deal).unwrap_or_default();
    let action = Action::Deal(deal);
    let check = play.game.check(&action);
    ui.horizontal_wrapped(|ui| {
        let label = match bill.balance() {
            owed if owed < Gold(0) => format!("Take {}", owed * -1),
            owed => format!("Pay {owed}"),
        };
        let parts = Modifiers::default()
            .with("bought", bill.cost.0)
            .with("sold", -bill.proceeds.0)
            .with("a boon", -bill.boon.0)
            .with("an old debt", bill.debt.0);
        if Choice::new(icon::HANDSHAKE, label)
            .key(Key::Enter)
            .primary(true)
            .allowed(check.clone())
            .explained(|ui| sum(ui, "To pay", &parts))
            .show(ui)
        {
            desk.act(action);
        }
        ui.stat(icon::BARBELL, format!("{} of {} after", bill.load.0, bill.capacity), Hue::Faint);
        match check {
            Err(refusal) if refusal != Refusal::EmptyBasket => ui.say(refusal.to_string(), Hue::Bad),
            _ if terms.boon => ui.say("The dearest item is a boon: free now, and owed for later.", Hue::Good),
            _ if bill.debt > Gold(0) => ui.say(format!("They call in a debt of {}.", bill.debt), Hue::Bad),
            _ => ui.note("What is bought goes into the pack, from which a hero can take it."),
        };
    });
    desk.memo.table.basket = basket;
}

fn goods(
    ui: &mut Ui,
    content: &Content,
    name: &str,
    things: &[Thing],
    chosen: &mut Vec<Thing>,
    price: impl Fn(Thing) -> Gold,
) {
    ScrollArea::vertical().id_salt(name).max_height(260.0).min_scrolled_height(260.0).show(ui, |ui| {
        for (thing, count) in stacked(things) {
            let (item, taken) = (&content.items[thing.id], chosen.iter().filter(|other| **other == thing).count());
            ui.horizontal(|ui| {
                let more = Choice::new(icon::PLUS, item_name(content, thing))
                    .lit(taken > 0)
                    .wide(170.0)
                    .explained(|ui| explain_item(ui, content, thing));
                if more.allowed(if taken < count { Ok(()) } else { Err("There are no more.") }).show(ui) {
                    chosen.push(thing);
                }
                if taken > 0 && Choice::new(icon::MINUS, format!("{taken} of {count}")).show(ui) {
                    take_from(chosen, thing);
                } else if taken == 0 {
                    ui.note(item_words(content, item));
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.add_space(12.0);
                    ui.note(format!("fair {}", fair_price(content, thing).0));
                    ui.stat(icon::COINS, price(thing).0.to_string(), Hue::Accent);
                });
            });
        }
    });
}
