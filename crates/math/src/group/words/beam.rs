//! Choosing among a table's words, level by level, those that also happen to put later points home.

use std::collections::HashSet;

use itertools::Itertools;
use unriddle_runtime::{Control, Limit};

use super::alphabet::Alphabet;
use super::table::{Level, Table};
use crate::permutation::Permutation;

/// The beam's width is this over the square of the number of levels, which evens out the time.
const EFFORT: usize = 4_000_000;
/// A later point that is not home counts for its level's price over this, since the words in
/// between will often move it anyway.
const DISCOUNT: u64 = 8;

pub fn spell(
    table: &Table,
    alphabet: &Alphabet,
    element: &Permutation,
    control: &Control,
) -> Result<Option<Vec<u32>>, Limit> {
    let levels = table.levels.iter().filter(|level| !level.ways.is_empty()).collect_vec();
    let prices = levels.iter().map(|level| (level.base, price(level))).collect_vec();
    let width = (EFFORT / (levels.len().pow(2) + 1)).clamp(16, 1024);
    // Each holds what is left to undo after its word.
    let mut beam = vec![alphabet.unspelt(element.inverse())];
    let stay = [alphabet.unspelt(Permutation::identity(0))];
    for (depth, level) in levels.iter().enumerate() {
        let (mut options, mut memory) = (Vec::new(), control.reserve(0)?);
        // A last exchange of two points is dear, and only the short words before it can avoid one.
        let exchanges = levels[depth + 1..].iter().filter(|level| level.ways.len() == 1);
        let exchange = exchanges.map(|level| price(level)).max().unwrap_or(0);
        let oddness = exchange * depth as u64 / levels.len() as u64 / 2;
        for partial in &beam {
            control.check()?;
            let point = partial.element.image(level.base);
            let ways = if point == level.base { &stay } else { level.ways_from(point) };
            memory.grow(partial.bytes() + 24 * ways.len() as u64)?;
            let placed = |&(base, price): &(u32, u64)| (base, partial.element.image(base), price);
            let later = prices[depth + 1..].iter().map(placed).collect_vec();
            for way in ways {
                let owed = |&(base, at, price): &(u32, u32, u64)| {
                    price * u64::from(way.element.image(at) != base)
                };
                let paid = DISCOUNT * (partial.length + way.length);
                let odd = oddness * u64::from((partial.signs ^ way.signs).count_ones());
                options.push((paid + odd + later.iter().map(owed).sum::<u64>(), partial, way));
            }
        }
        options.sort_by_key(|option| option.0);
        let (mut next, mut seen) = (Vec::new(), HashSet::new());
        for (_, partial, way) in options {
            let product = alphabet.product(partial, way);
            if seen.insert(product.element.clone()) {
                memory.grow(2 * product.bytes())?;
                next.push(product);
            }
            if next.len() == width {
                break;
            }
        }
        beam = next;
    }
    let best = beam.iter().filter(|it| it.element.is_identity()).min_by_key(|it| it.length);
    best.map(|best| alphabet.tidied(&best.word, control)).transpose()
}

/// The mean length of a level's shortest ways.
fn price(level: &Level) -> u64 {
    level.ways.iter().map(|way| way.1[0].length).sum::<u64>() / level.ways.len() as u64
}
