//! Every subset, each one item away from the last.

use unriddle_math::gray::{self, Change};
use unriddle_runtime::Limit;

use super::Best;
use crate::partition::word::{Keys, Word};
use crate::partition::work::Work;

/// For at most [`MOST_FOR_GRAY`](super::MOST_FOR_GRAY) items.
pub fn search<W: Word>(
    best: &mut Best<'_>,
    keys: &Keys<W>,
    work: &mut Work<'_>,
) -> Result<(), Limit> {
    // Of two heaps, one lacks the last item.
    let free = keys.of.len() - usize::from(best.goal.halves);
    let (mut window, mut sum) = (best.window(keys), W::default());
    for Change { item, joins, subset } in gray::changes(free as u32) {
        work.tick(1)?;
        let key = &keys.of[item as usize];
        sum = if joins { sum.plus(key) } else { sum.minus(key) };
        if window.holds(&sum) {
            window = best.take((0..free).filter(|item| subset >> item & 1 == 1).collect(), keys)?;
            if best.proved {
                break;
            }
        }
    }
    Ok(())
}
