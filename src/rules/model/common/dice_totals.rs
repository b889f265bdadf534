//! The chance of each total that some dice can show.

use crate::content::{Chance, Dice, Pool};

/// By total, from 0.
type Spread = Vec<Chance>;

pub fn totals_of(dice: Dice) -> impl Iterator<Item = (i32, Chance)> {
    let spread = dice.pools().map(spread_of).fold(vec![Chance::ALWAYS], |sum, pool| added(&sum, &pool));
    (dice.bonus()..).zip(spread).filter(|(_, chance)| *chance > Chance::NEVER)
}

fn added(one: &[Chance], other: &[Chance]) -> Spread {
    let mut sum = vec![Chance::NEVER; one.len() + other.len() - 1];
    for (first, chance) in one.iter().enumerate().filter(|(_, chance)| **chance > Chance::NEVER) {
        sum[first..].iter_mut().zip(other).for_each(|(slot, second)| *slot = *slot + *chance * *second);
    }
    sum
}

/// Deals out the faces from the highest down: of the dice that are left, each shows `face` one time in `face`.
fn spread_of(Pool { count, sides, keep }: Pool) -> Spread {
    if count == 1 {
        return (0..=sides).map(|face| Chance::of((face > 0).into(), sides.into())).collect();
    }
    let (count, keep) = (usize::from(count), usize::from(keep));
    let blank = vec![vec![Chance::NEVER; keep * usize::from(sides) + 1]; keep + 1];
    // By how many dice are kept so far, and then by their total.
    let mut dealt = blank.clone();
    dealt[0][0] = Chance::ALWAYS;
    for face in (1..=usize::from(sides)).rev() {
        let (mut next, shows) = (blank.clone(), Chance::of(1, face as u64));
        for (kept, totals) in dealt.iter().enumerate() {
            let showing = (kept..count).fold(vec![Chance::ALWAYS], |sum, _| added(&sum, &[!shows, shows]));
            for (total, before) in totals.iter().enumerate().filter(|(_, chance)| **chance > Chance::NEVER) {
                for (more, chance) in showing.iter().enumerate().map(|(dice, chance)| (dice.min(keep - kept), chance)) {
                    let slot = &mut next[kept + more][total + more * face];
                    *slot = *slot + *before * *chance;
                }
            }
        }
        dealt = next;
    }
    dealt.swap_remove(keep)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_total_has_the_share_of_the_rolls_that_give_it() {
        let cases: [(&str, i32, &[u32]); 5] = [
            ("4", 4, &[1]),
            ("1d3+2", 3, &[1, 1, 1]),
            ("2d4", 2, &[1, 2, 3, 4, 3, 2, 1]),
            ("2d5k1", 1, &[1, 3, 5, 7, 9]),
            ("3d2k2+1d2", 3, &[1, 4, 7, 4]),
        ];
        for (dice, least, ways) in cases {
            let (totals, all) = (Vec::from_iter(totals_of(dice.parse().unwrap())), ways.iter().sum::<u32>());
            assert_eq!((totals[0].0, totals.len()), (least, ways.len()), "{dice}");
            for ((_, chance), ways) in totals.iter().zip(ways) {
                assert!((chance.fraction() - f64::from(*ways) / f64::from(all)).abs() < 1e-6, "{dice}");
            }
        }
    }
}
