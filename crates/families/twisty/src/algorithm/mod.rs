//! Move sequences as cubers write them, over any set of move names.
//!
//! An algorithm is kept as a postfix program, so `(R U)1000000000` is small, and nothing recurses.

mod lengths;
mod parser;
mod scanner;
mod written_out;

use itertools::Itertools;
pub use parser::PAIR_STEPS;
use parser::{Layers, NameAt, Step};
pub use scanner::{PRIMES, unlabelled};
use unriddle_runtime::{Halt, Intake, Limit};

/// Moving this many stickers is one small step of work.
const STICKERS_PER_TICK: u64 = 256;

/// What an algorithm can be worked out in, such as a puzzle's states.
pub trait Element: Clone {
    fn then(&self, next: &Self) -> Self;

    fn inverse(&self) -> Self;
}

/// `M` tells which move a name means.
#[derive(Clone, Debug)]
pub struct Algorithm<M>(Vec<Step<M>>);

impl<M> Algorithm<M> {
    pub fn parse(text: &str, name_at: &NameAt<'_, M>, intake: &mut Intake) -> Result<Self, Halt> {
        parser::parse(text, name_at, None, intake).map(Self)
    }

    /// Each move that is written, with its own amount: `R2'` has -2.
    pub fn moves(&self) -> impl Iterator<Item = (&M, i64)> {
        self.0.iter().filter_map(|step| match step {
            Step::Move(name, amount) => Some((name, *amount)),
            _ => None,
        })
    }

    /// `element` gives a move that is done some number of times; see [`power`].
    /// An element is as much work as so many `stickers`.
    pub fn evaluate<E: Element>(
        &self,
        identity: &E,
        element: impl FnMut(&M, i64) -> E,
        stickers: usize,
        intake: &mut Intake,
    ) -> Result<E, Limit> {
        self.fold(identity, element, |step| {
            let ticks = step.products() * stickers as u64 / STICKERS_PER_TICK;
            (0..=ticks).try_for_each(|_| intake.tick())
        })
    }

    fn fold<E: Element, Stop>(
        &self,
        identity: &E,
        mut element: impl FnMut(&M, i64) -> E,
        mut pace: impl FnMut(&Step<M>) -> Result<(), Stop>,
    ) -> Result<E, Stop> {
        let (mut top, mut below) = (identity.clone(), Vec::new());
        for step in &self.0 {
            pace(step)?;
            let mut pop = || -> E { below.pop().expect("the parser pairs the brackets") };
            top = match step {
                Step::Begin => {
                    below.push(top);
                    identity.clone()
                }
                Step::Move(name, amount) => top.then(&element(name, *amount)),
                Step::Repeat(times) => pop().then(&power(identity, &top, *times)),
                Step::Conjugate => {
                    let setup = pop();
                    setup.then(&top).then(&setup.inverse())
                }
                Step::Commutator => {
                    let first = pop();
                    first.then(&top).then(&first.inverse()).then(&top.inverse())
                }
            };
        }
        Ok(top)
    }

    /// About how many products [`evaluate`](Self::evaluate) takes, if each move is a power.
    pub fn products(&self) -> u64 {
        self.0.iter().map(Step::products).sum()
    }

    /// The sum of `cost` over the moves once all is written out, if that fits.
    pub fn length(&self, cost: impl Fn(&M, i64) -> u64) -> Option<u64> {
        let element =
            |name: &M, amount: i64| Length([amount, -amount].map(|it| Some(cost(name, it))));
        self.fold(&Length([Some(0); 2]), element, |_| Ok::<_, ()>(())).ok()?.0[0]
    }
}

impl Algorithm<usize> {
    /// A move is its place in `names`. Where no space parts two moves, the longest name wins.
    pub fn parse_named(text: &str, names: &[&str], intake: &mut Intake) -> Result<Self, Halt> {
        Self::parse_with_pairs(text, names, None, intake)
    }

    /// The same, and a pair such as `(3,-1)` turns the two `layers`, if there are any.
    pub fn parse_with_pairs(
        text: &str,
        names: &[&str],
        layers: Option<[usize; 2]>,
        intake: &mut Intake,
    ) -> Result<Self, Halt> {
        let name_at = |rest: &str| {
            let fitting = names.iter().positions(|name| !name.is_empty() && rest.starts_with(name));
            fitting.map(|place| (place, names[place].len())).max_by_key(|&(_, bytes)| bytes)
        };
        let layers = layers.map(|layers| move || layers);
        let layers = layers.as_ref().map(|it| it as &Layers<'_, usize>);
        parser::parse(text, &name_at, layers, intake).map(Self)
    }
}

/// By repeated squaring.
pub fn power<E: Element>(identity: &E, element: &E, exponent: i64) -> E {
    let times = exponent.unsigned_abs();
    let Some(high_bit) = times.checked_ilog2() else { return identity.clone() };
    let base = if exponent < 0 { element.inverse() } else { element.clone() };
    (0..high_bit).rev().fold(base.clone(), |power, bit| {
        let square = power.then(&power);
        if times >> bit & 1 == 1 { square.then(&base) } else { square }
    })
}

/// Forwards and backwards, since a move and its inverse may differ in cost.
#[derive(Clone)]
struct Length([Option<u64>; 2]);

impl Element for Length {
    fn then(&self, next: &Self) -> Self {
        Self([0, 1].map(|way| self.0[way]?.checked_add(next.0[way]?)))
    }

    fn inverse(&self) -> Self {
        Self([self.0[1], self.0[0]])
    }
}

impl Element for unriddle_math::permutation::Permutation {
    fn then(&self, next: &Self) -> Self {
        self.then(next)
    }

    fn inverse(&self) -> Self {
        self.inverse()
    }
}
