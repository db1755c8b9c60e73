//! Counting what an algorithm does, at no cost to those who do not ask.

use std::cmp::Ordering;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_runtime::text::{Display, counted, grouped};
use unriddle_runtime::{Control, Limit, Meter};

/// Work on a shorter list ends too soon to repay reading the clock.
const METERED_LENGTH: usize = 256;

/// What an algorithm reports its steps to: [`Counts`], or `()`, which compiles to nothing.
pub trait Tally<T>: Sealed {
    #[doc(hidden)]
    fn compared(&mut self, _places: [usize; 2], _items: [&T; 2]) {}
    #[doc(hidden)]
    fn swapped(&mut self, _places: [usize; 2]) {}
    /// These items now stand in the list, from this place on.
    #[doc(hidden)]
    fn wrote(&mut self, _start: usize, _items: &[T]) {}
    /// So many items were copied to or from spare storage.
    #[doc(hidden)]
    fn copied(&mut self, _items: usize) {}
}

pub trait Sealed {}
impl Sealed for () {}
impl Sealed for Counts {}

impl<T> Tally<T> for () {}

/// The work that an algorithm did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema, Display)]
#[non_exhaustive]
#[words("{}, {}", counted(grouped(comparisons), "comparison"), counted(grouped(moves), "move"))]
pub struct Counts {
    /// Comparisons of two items. One comparison tells less, equal or greater.
    pub comparisons: u64,
    /// Items that were written, to the list or to spare storage. A swap writes two.
    pub moves: u64,
}

impl<T> Tally<T> for Counts {
    fn compared(&mut self, _: [usize; 2], _: [&T; 2]) {
        self.comparisons += 1;
    }

    fn swapped(&mut self, _: [usize; 2]) {
        self.moves += 2;
    }

    fn wrote(&mut self, _: usize, items: &[T]) {
        self.moves += items.len() as u64;
    }

    fn copied(&mut self, items: usize) {
        self.moves += items as u64;
    }
}

/// A list under work. The algorithms stop only where it holds each of its items once.
pub struct Desk<'a, T, C, P> {
    pub list: &'a mut [T],
    pub order: C,
    pub tally: &'a mut P,
    pub control: &'a Control,
    meter: Option<Meter<'a>>,
}

impl<'a, T, C: FnMut(&T, &T) -> Ordering, P: Tally<T>> Desk<'a, T, C, P> {
    pub fn new(list: &'a mut [T], order: C, tally: &'a mut P, control: &'a Control) -> Self {
        let meter = (list.len() >= METERED_LENGTH).then(|| control.meter());
        Self { list, order, tally, control, meter }
    }

    #[inline]
    pub fn tick(&mut self, steps: u64) -> Result<(), Limit> {
        self.meter.as_mut().map_or(Ok(()), |meter| meter.tick(steps))
    }

    #[inline]
    pub fn compare(&mut self, first: usize, second: usize) -> Ordering {
        let items = [&self.list[first], &self.list[second]];
        self.tally.compared([first, second], items);
        (self.order)(items[0], items[1])
    }

    /// Compares an item that was lifted out of the list, and is shown at `from`, with one in it.
    #[inline]
    pub fn compare_lifted(&mut self, lifted: &T, from: usize, place: usize) -> Ordering {
        self.tally.compared([from, place], [lifted, &self.list[place]]);
        (self.order)(lifted, &self.list[place])
    }

    #[inline]
    pub fn swap(&mut self, first: usize, second: usize) {
        if first != second {
            self.tally.swapped([first, second]);
            self.list.swap(first, second);
        }
    }

    #[inline]
    pub fn write(&mut self, place: usize, item: T) {
        self.tally.wrote(place, std::slice::from_ref(&item));
        self.list[place] = item;
    }
}
