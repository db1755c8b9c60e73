//! Weighing a split in exact arithmetic, with none of the solvers' code.

use unriddle_runtime::text::counted;

use super::amount::Amount;
use super::instance::Instance;

/// Weights in heaps. Its numbers are decimals: exact, or cut short after 16 significant digits
/// where they hold a root.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Split {
    /// The items of each heap, counted from 1. With a target: the subset, and then the rest.
    pub heaps: Vec<Vec<usize>>,
    /// What each heap weighs.
    pub sums: Vec<String>,
    /// The heaviest heap less the lightest, or the target less the subset.
    pub difference: String,
    /// Whether it is proved that no split has a smaller difference.
    pub optimal: bool,
    /// No split has a smaller difference than this.
    pub lower_bound: String,
}

/// The sums and the difference, or the first fault. Of two heaps, the second may be left out.
pub fn check(instance: &Instance, mut heaps: Vec<Vec<usize>>) -> Result<Split, String> {
    let mut used = vec![false; instance.terms.len()];
    for (heap, name) in heaps.iter().zip(1..) {
        for &item in heap {
            let Some(used) = used.get_mut(item.wrapping_sub(1)) else {
                let count = instance.terms.len();
                return Err(format!("heap {name} has item {item}, but the items are 1 to {count}"));
            };
            if std::mem::replace(used, true) {
                return Err(format!("heap {name} uses item {item} a second time"));
            }
        }
    }
    let mut unused = (1..).zip(used).filter(|item| !item.1).map(|item| item.0);
    if (heaps.len(), instance.heaps) == (1, 2) {
        heaps.push(unused.collect());
    } else if heaps.len() != instance.heaps {
        return Err(format!("it has {}, not {}", counted(heaps.len(), "heap"), instance.heaps));
    } else if let Some(item) = unused.next() {
        return Err(format!("item {item} is in no heap"));
    }

    let sizes = heaps.iter().map(Vec::len);
    if let (Some(least), Some(most)) = (sizes.clone().min(), sizes.max())
        && instance.equal_sizes
        && most > least + 1
    {
        return Err(format!("one heap has {}, and another {least}", counted(most, "item")));
    }

    let weigh = |heap: &Vec<usize>| heap.iter().map(|item| &instance.terms[item - 1]).collect();
    let sums: Vec<Amount> = heaps.iter().map(weigh).collect();
    let decimal = |amount: &Amount| amount.decimal(instance.places);
    let difference = match instance.target.as_ref().map(Amount::of) {
        None => Amount::range(&sums),
        Some(target) if sums[0] <= target => target.minus(&sums[0]),
        Some(target) => {
            let excess = decimal(&sums[0].clone().minus(&target));
            return Err(format!("the subset passes the target by {excess}"));
        }
    };
    Ok(Split {
        heaps,
        sums: sums.iter().map(decimal).collect(),
        difference: decimal(&difference),
        optimal: difference == Amount::default(),
        lower_bound: "0".into(),
    })
}
