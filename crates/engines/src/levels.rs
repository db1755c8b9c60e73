//! Making *levels*: starts whose shortest solution has a length that a designer wants.

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_math::arrange::below;
use unriddle_runtime::text::{counted, grouped};
use unriddle_runtime::{Control, Halt, Limit};

/// A search gives up after judging so many states in a row with no new level.
const MOST_TRIES: usize = 20_000;
/// A climb ends after so many tries that come no higher.
const PATIENCE: usize = 200;

/// Which starts are wanted.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Wish {
    /// Of the shortest solution. By default, any but 0.
    pub lengths: RangeInclusive<u64>,
    /// Just one shortest solution, up to the order of moves that commute.
    pub unique: bool,
    /// No solution at all. The other fields are then ignored.
    pub unsolvable: bool,
}

impl Default for Wish {
    fn default() -> Self {
        Self { lengths: 1..=u64::MAX, unique: false, unsolvable: false }
    }
}

#[doc(hidden)]
impl Wish {
    pub fn new((lengths, unique, unsolvable): (RangeInclusive<u64>, bool, bool)) -> Self {
        Self { lengths, unique, unsolvable }
    }

    /// No longer solution need be looked for.
    pub fn longest(&self) -> Option<u64> {
        Some(*self.lengths.end()).filter(|&most| !self.unsolvable && most < u64::MAX)
    }

    /// `None` is no solution within [`Self::longest`].
    pub fn suits(&self, length: Option<u64>) -> bool {
        length.map_or(self.unsolvable, |it| !self.unsolvable && self.lengths.contains(&it))
    }
}

/// The same seed gives the same numbers on every machine.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.number_below(bound as u64) as usize
    }

    pub fn number_below(&mut self, bound: u64) -> u64 {
        below(bound, &mut self.0)
    }

    pub fn pick<T>(&mut self, mut items: Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}

pub trait Judge<S> {
    /// That of a shortest solution, unless there is none within `most`.
    fn length(&mut self, start: &S, most: Option<u64>) -> Result<Option<u64>, Halt>;

    fn is_unique(&mut self, start: &S) -> Result<bool, Halt>;
}

/// A start, with its length if it has a solution.
pub type Level<S> = (S, Option<u64>);

/// Deals levels uniformly from a list. None comes twice until all have come.
pub struct Deck<S> {
    untried: Vec<S>,
    dealt: Vec<Level<S>>,
    /// How many of those have come in this round.
    again: usize,
}

impl<S: Clone> Deck<S> {
    pub fn new(starts: Vec<S>) -> Self {
        Self { untried: starts, dealt: Vec::new(), again: 0 }
    }

    /// `None` if no start suits.
    pub fn deal(
        &mut self,
        wish: &Wish,
        judge: &mut dyn Judge<S>,
        dice: &mut Dice,
    ) -> Result<Option<Level<S>>, Halt> {
        while !self.untried.is_empty() {
            let start = self.untried.swap_remove(dice.below(self.untried.len()));
            let length = judge.length(&start, wish.longest())?;
            if wish.suits(length)
                && (!wish.unique || length.is_none() || judge.is_unique(&start)?)
            {
                self.dealt.push((start, length));
                return Ok(self.dealt.last().cloned());
            }
        }
        if self.dealt.is_empty() {
            return Ok(None);
        }
        let at = self.again % self.dealt.len();
        let other = at + dice.below(self.dealt.len() - at);
        self.dealt.swap(at, other);
        self.again += 1;
        Ok(Some(self.dealt[at].clone()))
    }

    /// How many levels there are, just after the first has come again.
    pub fn has_run_out(&self) -> Option<usize> {
        (self.again == 1).then_some(self.dealt.len())
    }
}

/// Where starts are too many to list. Each method gives `None` where a try comes to nothing.
pub trait Source<S>: Judge<S> {
    /// Any start, or now and then one that is likely to have a short solution.
    fn draw(&mut self, dice: &mut Dice) -> Result<Option<S>, Halt>;

    /// A start that differs a little.
    fn near(&mut self, start: &S, dice: &mut Dice) -> Result<Option<S>, Halt>;
}

/// Finds levels by small changes to a start that is too easy, and keeps each that makes it no easier.
pub struct Climber<S>(HashSet<S>);

impl<S> Default for Climber<S> {
    fn default() -> Self {
        Self(HashSet::new())
    }
}

impl<S: Clone + Eq + Hash> Climber<S> {
    /// A level that it has not given before.
    pub fn find(
        &mut self,
        wish: &Wish,
        source: &mut dyn Source<S>,
        dice: &mut Dice,
        control: &Control,
    ) -> Result<Level<S>, Halt> {
        let (mut reached, mut idle) = (None::<(S, u64)>, 0);
        for _ in 0..MOST_TRIES {
            idle += 1;
            let start = match reached.as_ref().filter(|_| idle <= PATIENCE) {
                Some((start, _)) => source.near(start, dice)?,
                None => {
                    reached = None;
                    source.draw(dice)?
                }
            };
            let Some(start) = start else { continue };
            let length = source.length(&start, wish.longest())?;
            if wish.suits(length)
                && !self.0.contains(&start)
                && (!wish.unique || length.is_none() || source.is_unique(&start)?)
            {
                self.0.insert(start.clone());
                return Ok((start, length));
            }
            // Within the range, all lengths are as good.
            let height =
                length.map(|it| it.min(*wish.lengths.start())).filter(|_| !wish.unsolvable);
            let before = reached.as_ref().map(|it| it.1);
            if let Some(height) = height.filter(|_| height >= before) {
                idle = if Some(height) > before { 0 } else { idle };
                reached = Some((start, height));
            }
        }
        let (found, tries) = (counted(self.0.len(), "level"), grouped(MOST_TRIES));
        control.notice(&format!("found {found}, and then none in {tries} tries; more may exist"));
        Err(Limit::Heuristic.into())
    }
}
