//! The calls that a library user makes.

use std::convert::Infallible;

use num_traits::ToPrimitive;
use unriddle_engines::game::Outcome;
use unriddle_runtime::{Control, Error, Limit, Verdict};

use super::{Piles, Solution, Variant};
use crate::amounts::checked_upto;

/// Grundy values have no closed form, and are searched for piles up to this.
pub const GRUNDY_UPTO: usize = 100;

/// Who wins from these piles, and every winning move. Piles up to 100 also get their Grundy value.
pub fn solve(piles: &Piles, variant: Variant) -> Solution<Piles> {
    let Ok(winning_moves) = variant.winning_moves(piles, || Ok::<_, Infallible>(()));
    solution(piles, variant, winning_moves)
}

pub fn solution(piles: &Piles, variant: Variant, winning_moves: Vec<Piles>) -> Solution<Piles> {
    let outcome = if winning_moves.is_empty() { Outcome::Loss } else { Outcome::Win };
    let small = [&piles.0, &piles.1].map(|pile| pile.to_usize().filter(|&it| it <= GRUNDY_UPTO));
    let grundy = small[0].zip(small[1]).map(|(x, y)| variant.grundy_values(x, y)[x][y].into());
    Solution { outcome, winning_moves, truncated: false, grundy }
}

/// The losing positions in which neither pile exceeds `upto`, ascending, the smaller pile first.
pub fn table(
    variant: Variant,
    upto: u64,
    control: &Control,
) -> Result<Verdict<Vec<(u32, u32)>>, Error> {
    Ok(losing_pairs(checked_upto(upto)?, variant, &control.started()).into())
}

/// Each pair starts with the least pile that no earlier pair of its game holds.
pub fn losing_pairs(
    upto: u32,
    variant: Variant,
    control: &Control,
) -> Result<Vec<(u32, u32)>, Limit> {
    let (games, step) = if variant == Variant::Even { (2, 2) } else { (1, variant.spread()) };
    let most = games * (u64::from(upto) / step.max(2) + 1);
    let _reservation = control.reserve(8 * most)?;
    let (mut pairs, mut meter) = (Vec::<(u32, u32)>::with_capacity(most as usize), control.meter());
    for mut difference in 0..games {
        let (mut small, mut unpassed) = (0u64, pairs.len());
        while small.saturating_add(difference) <= upto.into() {
            meter.tick(1)?;
            pairs.push((small as u32, (small + difference) as u32));
            (small, difference) = (small + 1, difference.saturating_add(step));
            while let Some(pair) = pairs.get(unpassed).filter(|pair| u64::from(pair.1) <= small) {
                small += u64::from(u64::from(pair.1) == small);
                unpassed += 1;
            }
        }
    }
    pairs.sort_unstable();
    Ok(pairs)
}
