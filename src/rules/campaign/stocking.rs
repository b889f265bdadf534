//! Stocking the treasure sites of a new realm.

use bevy::prelude::{In, Res};
use hexx::Hex;
use rand::seq::SliceRandom;

use crate::{
    content::{Content, Gold, Grade, ItemId, Num, Pool, Role},
    rules::{
        engine::{ByUid, PartyDice, Spawn, Spawner, Tables},
        model::{
            campaign::{Hoard, Prize},
            common::{Stream, Uid, take_from},
            realm::{Location, Realm},
            social::{Stall, Ware},
        },
        realm::walks_from,
        social::ByGroup,
    },
};

/// Deals each treasure, and some of the great ones, to one place in one pile; the other places hold coin.
pub fn stock_sites(
    In(start): In<Hex>,
    realm: Res<Realm>,
    spots: ByUid<&Location>,
    mut stalls: ByGroup<&mut Stall>,
    content: Res<Tables>,
    mut dice: PartyDice,
) -> Vec<(Uid, Hoard)> {
    let site = |&(uid, _): &(Uid, Hex)| match content.places[spots.get(uid).place].role {
        Role::Site { guardian, large, small, key } => Some((
            uid,
            Hoard {
                guardian: Some(guardian),
                lock: key,
                pile: Vec::new(),
                awesome_left: None,
                snatched: false,
                looted: false,
            },
            [large, small],
        )),
        _ => None,
    };
    let mut sites = Vec::from_iter(realm.places.iter().filter_map(site));
    // A vast realm has more sites of each kind, and as many more great treasures.
    let copies = sites.iter().filter(|(uid, ..)| spots.get(*uid).place == spots.get(sites[0].0).place).count();
    let grades = [(&[Grade::Large, Grade::Great][..], Num::LargeCoins), (&[Grade::Small], Num::SmallCoins)];
    for (size, (grades, coins)) in grades.into_iter().enumerate() {
        let mut shelves =
            Vec::from_iter(sites.iter().enumerate().flat_map(|(at, (.., sizes))| vec![at; sizes[size].into()]));
        shelves.shuffle(dice.stream(Stream::Realm));
        let graded = content
            .items
            .iter()
            .filter(|(_, item)| !item.hidden && item.treasure.is_some_and(|grade| grades.contains(&grade)));
        let mut treasures = Vec::from_iter(graded.map(|(id, _)| id));
        treasures.shuffle(dice.stream(Stream::Realm));
        let mut greats =
            Vec::from_iter(treasures.extract_if(.., |id| content.items[*id].treasure == Some(Grade::Great)));
        greats.truncate(content.num(Num::GreatsDealt) as usize * copies);
        if !greats.is_empty() {
            // The nearest sites have one each, and no site a second while another has none, so that no quest is lost to the deal.
            let walks = walks_from(&realm.map, start);
            let mut order = Vec::from_iter((0..sites.len()).filter(|at| shelves.contains(at)));
            order.sort_by_key(|at| walks.get(&spots.get(sites[*at].0).hex.to_array()).copied().unwrap_or(i32::MAX));
            let near = order.len().min(content.num(Num::NearGreats) as usize);
            order[near..].shuffle(dice.stream(Stream::Realm));
            let turns =
                order.iter().cycle().take(order.len() * greats.len()).filter(|at| take_from(&mut shelves, **at));
            for (great, &at) in greats.into_iter().zip(turns) {
                sites[at].1.pile.push(Prize::Treasure(great));
            }
        }
        if grades.contains(&Grade::Small) {
            deal_to_the_natives(&content, &mut stalls, &mut treasures);
        }
        let mut treasures = treasures.into_iter().map(Prize::Treasure);
        for site in shelves {
            let purse = Pool { count: 2, sides: content.num(coins) as u8, keep: 2 };
            sites[site]
                .1
                .pile
                .push(treasures.next().unwrap_or_else(|| Prize::Coins(Gold(dice.pool(Stream::Realm, purse).total()))));
        }
    }
    for (_, hoard, _) in &mut sites {
        hoard.pile.shuffle(dice.stream(Stream::Realm));
    }
    sites.into_iter().map(|(site, hoard, _)| (site, hoard)).collect()
}

fn deal_to_the_natives(content: &Content, stalls: &mut ByGroup<&mut Stall>, treasures: &mut Vec<ItemId>) {
    for (id, group) in content.groups.iter() {
        let dealt = treasures.split_off(treasures.len().saturating_sub(group.treasures.into()));
        if let Some(mut stall) = stalls.get_mut(id) {
            stall.stock.extend(dealt.into_iter().map(|item| Ware::Item(item.into())));
        }
    }
}

pub fn bury_the_hoards(In(hoards): In<Vec<(Uid, Hoard)>>, mut spawner: Spawner) {
    for (site, hoard) in hoards {
        spawner.attach(site, hoard);
    }
}
