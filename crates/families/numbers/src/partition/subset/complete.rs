//! Trying every subset: by a Gray code, or by Korf's complete form of differencing, where the two
//! largest numbers go on opposite sides, or else on the same side.
//!
//! In the latter, a subset gives each item a sign. `offset` plus the signed sum is twice its sum
//! less `aim`, and the offset takes part like a number whose sign is fixed.

use unriddle_math::gray::{self, Change};
use unriddle_runtime::Limit;

use super::Best;
use crate::partition::word::{Keys, Window, Word};
use crate::partition::work::Work;

/// A number, and the item that gives it its sign.
type Number<W> = (W, usize);

struct Step<W> {
    largest: Number<W>,
    /// Its partner, and where their result went. With none, it was joined to the offset.
    partner: Option<(Number<W>, usize)>,
    /// The second choice: the two have the same sign.
    added: bool,
    /// As they were before.
    offset: W,
    total: W,
}

struct Search<W> {
    /// Rising.
    numbers: Vec<Number<W>>,
    total: W,
    offset: W,
    aim: W,
    steps: Vec<Step<W>>,
}

pub fn differencing<W: Word>(
    best: &mut Best<'_>,
    keys: &Keys<W>,
    work: &mut Work<'_>,
) -> Result<(), Limit> {
    let _memory = work.reserve(keys.of.len() as u64 * (5 * keys.bytes + 48))?;
    let aim =
        if best.goal.halves { keys.total.clone() } else { keys.key(&best.goal.ceiling).times(2) };
    let numbers = keys.of.iter().cloned().enumerate().rev().map(|(item, key)| (key, item));
    let (total, offset) = (keys.total.clone(), keys.total.minus(&aim));
    let mut search = Search { numbers: numbers.collect(), total, offset, aim, steps: Vec::new() };
    let mut window = search.signed(&best.window(keys));
    while !best.proved {
        work.tick(1)?;
        if search.can_reach(&window) {
            if search.step(false) {
                continue;
            }
            window = search.signed(&best.take(search.members(keys.of.len()), keys)?);
        }
        if std::iter::from_fn(|| search.undo()).all(|was_second| was_second) {
            return Ok(());
        }
        search.step(true);
    }
    Ok(())
}

fn size<W: Word>(word: &W) -> W {
    W::default().minus(word).max(word.clone())
}

impl<W: Word> Search<W> {
    fn signed(&self, window: &Window<W>) -> Window<W> {
        let [low, high] = [&window.low, &window.high].map(|end| end.times(2).minus(&self.aim));
        Window { low, high }
    }

    fn can_reach(&self, window: &Window<W>) -> bool {
        let meets = |middle: W, radius: &W| {
            middle.minus(radius) <= window.high && middle.plus(radius) >= window.low
        };
        let Some((largest, _)) = self.numbers.last() else { return window.holds(&self.offset) };
        let rest = self.total.minus(largest);
        meets(self.offset.plus(largest), &rest) || meets(self.offset.minus(largest), &rest)
    }

    /// False if no number is left.
    fn step(&mut self, added: bool) -> bool {
        let Some(largest) = self.numbers.pop() else { return false };
        let (offset, total) = (self.offset.clone(), self.total.clone());
        let partner = self.numbers.pop_if(|next| next.0 > size(&offset)).map(|next| {
            let result = if added { largest.0.plus(&next.0) } else { largest.0.minus(&next.0) };
            if !added {
                self.total = total.minus(&next.0.times(2));
            }
            let place = self.numbers.partition_point(|number| number.0 <= result);
            self.numbers.insert(place, (result, largest.1));
            (next, place)
        });
        if partner.is_none() {
            let inside = added != (offset < W::default());
            self.offset = if inside { offset.plus(&largest.0) } else { offset.minus(&largest.0) };
            self.total = total.minus(&largest.0);
        }
        self.steps.push(Step { largest, partner, added, offset, total });
        true
    }

    /// Takes back the last step, and tells whether it was a second choice.
    fn undo(&mut self) -> Option<bool> {
        let step = self.steps.pop()?;
        if let Some((next, place)) = step.partner {
            self.numbers.remove(place);
            self.numbers.push(next);
        }
        self.numbers.push(step.largest);
        (self.offset, self.total) = (step.offset, step.total);
        Some(step.added)
    }

    fn members(&self, count: usize) -> Vec<usize> {
        let mut inside = vec![false; count];
        for Step { largest: (_, leader), partner, added, offset, .. } in self.steps.iter().rev() {
            match partner {
                Some(((_, follower), _)) => inside[*follower] = inside[*leader] == *added,
                None => inside[*leader] = *added != (*offset < W::default()),
            }
        }
        (0..count).filter(|&item| inside[item]).collect()
    }
}

/// Every subset, each one item away from the last. For at most
/// [`MOST_FOR_GRAY`](super::MOST_FOR_GRAY) items.
pub fn gray<W: Word>(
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
