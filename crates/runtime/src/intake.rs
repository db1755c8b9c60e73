//! Reading an input within the limits of time and memory.

use crate::{Control, Error, Halt, Limit, Reservation};

/// A small input is read whatever the limits, so that a stopped run has something to show.
const FREE_BYTES: u64 = 1 << 20;
const BYTES_PER_CHECK: u64 = 1 << 16;
const STEPS_PER_CHECK: u64 = 1 << 12;
/// What the allocator adds to a small block.
const BLOCK_BYTES: usize = 24;

/// Counts what a reader does and keeps. Keep it for as long as what was read.
#[derive(Debug)]
pub struct Intake {
    control: Box<Control>,
    memory: Reservation,
    kept: u64,
    steps: u64,
}

impl Intake {
    pub fn new(control: &Control) -> Self {
        Self { control: Box::new(control.clone()), memory: control.no_memory(), kept: 0, steps: 0 }
    }

    /// Another under the same limits.
    pub fn fresh(&self) -> Self {
        Self::new(&self.control)
    }

    /// Reads under the default limits, for a `FromStr` that has no control.
    pub fn by_default<T>(read: impl FnOnce(&mut Self) -> Result<T, Halt>) -> Result<T, Error> {
        read(&mut Self::new(&Control::new())).map_err(|halt| match halt.into_limit() {
            Ok(limit) => Error::Invalid(format!("reading this would pass {limit}")),
            Err(error) => error,
        })
    }

    /// Checks the time after a large step of work, unless the input is small.
    pub fn check(&self) -> Result<(), Limit> {
        if self.kept > FREE_BYTES { self.control.check() } else { Ok(()) }
    }

    /// Counts a small step of work, such as a row or a cell.
    #[inline]
    pub fn tick(&mut self) -> Result<(), Limit> {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_PER_CHECK) { self.control.check() } else { Ok(()) }
    }

    /// Counts a step, and memory that is about to be taken.
    #[inline]
    pub fn keep(&mut self, bytes: usize) -> Result<(), Limit> {
        self.kept = self.kept.saturating_add(bytes as u64);
        if self.kept > FREE_BYTES + self.memory.bytes() {
            self.control.check()?;
            self.memory.resize((self.kept - FREE_BYTES).saturating_add(BYTES_PER_CHECK))?;
        }
        self.tick()
    }

    /// The same for a block of its own, such as a string.
    pub fn keep_block(&mut self, bytes: usize) -> Result<(), Limit> {
        self.keep(bytes.saturating_add(BLOCK_BYTES))
    }

    /// Gives back memory that was kept, and is now freed.
    pub fn release(&mut self, bytes: usize) {
        self.kept = self.kept.saturating_sub(bytes as u64);
        let _ = self.memory.resize(self.kept.saturating_sub(FREE_BYTES).min(self.memory.bytes()));
    }

    /// Adds an item, after counting any room that the list must gain.
    #[inline]
    pub fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<(), Limit> {
        if list.len() == list.capacity() {
            let more = (list.len() / 4).max(16);
            self.keep(more * size_of::<T>())?;
            list.try_reserve_exact(more).map_err(|_| Limit::Memory)?;
        }
        list.push(item);
        self.tick()
    }
}
