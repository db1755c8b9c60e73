//! Listing on all threads, in the order of one.
//!
//! A thread walks a subtree for a short turn, and then hands back what is left of it. Threads always
//! take the earliest subtree, so they stay close together, and few covers wait to be sent.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use unriddle_runtime::{Control, Limit, Reservation};

use super::units::Cursor;
use super::walker::{Goal, Untried, Walker};

/// The steps of a turn, which take a millisecond or two.
pub const TURN: u64 = 1 << 19;
/// While this many options wait in covers, only the thread that sends them goes on.
const MOST_WAITING_OPTIONS: usize = 1 << 19;
/// A generous size for what a caller makes of one option of a cover.
const BYTES_PER_OPTION: usize = 32;

/// A stretch of the listing.
enum Stretch<T> {
    Untried(Untried),
    /// With a ticket that its thread knows it by.
    Walked(u64),
    /// With the number of their options.
    Covers(Vec<T>, usize),
}

struct Queue<T> {
    stretches: VecDeque<Stretch<T>>,
    tickets: u64,
    waiting_options: usize,
    memory: Reservation,
    /// Once present, nothing more is begun.
    end: Option<Result<(), Limit>>,
    nodes: u64,
}

impl<T> Queue<T> {
    /// The earliest subtree, unless it would only add to the covers that wait.
    fn take(&mut self) -> Option<(u64, Vec<u32>)> {
        let is_full = self.waiting_options > MOST_WAITING_OPTIONS;
        let open = self.stretches.iter_mut().take(if is_full { 1 } else { usize::MAX });
        let (place, unit, is_last) =
            open.enumerate().find_map(|(place, stretch)| match stretch {
                Stretch::Untried(untried) => Some((place, untried.pop()?, untried.is_empty())),
                _ => None,
            })?;
        if is_last {
            self.stretches.remove(place);
        }
        self.tickets += 1;
        self.stretches.insert(place, Stretch::Walked(self.tickets));
        Some((self.tickets, unit))
    }

    fn give(
        &mut self,
        ticket: u64,
        covers: Vec<T>,
        options: usize,
        untried: Untried,
    ) -> Result<(), Limit> {
        let is_own = |stretch: &Stretch<T>| matches!(stretch, Stretch::Walked(it) if *it == ticket);
        let Some(place) = self.stretches.iter().position(is_own) else { return Ok(()) };
        self.stretches.remove(place);
        if !untried.is_empty() {
            self.stretches.insert(place, Stretch::Untried(untried));
        }
        if !covers.is_empty() {
            self.stretches.insert(place, Stretch::Covers(covers, options));
            self.waiting_options += options;
        }
        self.memory.resize((BYTES_PER_OPTION * self.waiting_options) as u64)
    }
}

pub struct Listing<'a, T> {
    queue: Mutex<Queue<T>>,
    has_changed: Condvar,
    prepare: &'a (dyn Fn(Vec<usize>) -> T + Sync),
    turn: u64,
}

/// Ends the listing when a thread leaves, even by a panic, so that no other waits for it.
struct Leaving<'a, 'l, T>(&'a Listing<'l, T>);

impl<T> Drop for Leaving<'_, '_, T> {
    fn drop(&mut self) {
        self.0.lock().end.get_or_insert(Err(Limit::Interrupt));
        self.0.has_changed.notify_all();
    }
}

impl<T> Listing<'_, T> {
    fn lock(&self) -> MutexGuard<'_, Queue<T>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<'a, T: Send> Listing<'a, T> {
    /// Sends the covers of the walker's problem to `visit`, on this thread, until it breaks. Any thread
    /// may `prepare` them. The nodes of the others are added to the walker's.
    pub fn run(
        (walker, turn): (&mut Walker<'_>, u64),
        control: &Control,
        prepare: &'a (dyn Fn(Vec<usize>) -> T + Sync),
        visit: &mut dyn FnMut(T) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        // A small problem is over before a thread could start.
        let until = if control.thread_count() > 1 { turn } else { u64::MAX };
        let mut is_wanted = true;
        let send = &mut |cover| {
            is_wanted = visit(prepare(cover)).is_continue();
            if is_wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        if walker.walk(&mut Goal::List { visit: send, until })?.is_continue() || !is_wanted {
            return Ok(());
        }
        let stretches = [Stretch::Untried(walker.hand_back(Vec::new()))].into();
        let memory = control.reserve(0)?;
        let queue =
            Queue { stretches, tickets: 0, waiting_options: 0, memory, end: None, nodes: 0 };
        let listing = Self { queue: Mutex::new(queue), has_changed: Condvar::new(), prepare, turn };
        let (matrix, memo) = (walker.board.matrix, walker.memo);
        let help = || {
            // With no room for its board, a helper leaves the work to the others.
            let Ok(walker) = Walker::new(matrix, memo, control) else { return };
            let walker = &mut walker.with_bitsets(control);
            listing.work(walker, None, &mut |_| ());
            listing.lock().nodes += walker.nodes;
        };
        control.with_helpers(help, |hire| listing.work(walker, Some(visit), hire));
        let queue = listing.lock();
        walker.nodes += queue.nodes;
        queue.end.unwrap_or(Ok(()))
    }

    /// Takes turns until the listing ends. The thread that has `visit` sends covers between them.
    fn work(
        &self,
        walker: &mut Walker<'_>,
        mut visit: Option<&mut dyn FnMut(T) -> ControlFlow<()>>,
        hire: &mut dyn FnMut(usize),
    ) {
        let (_leaving, mut cursor) = (Leaving(self), Cursor::default());
        let mut queue = self.lock();
        while queue.end.is_none() {
            if let (Some(visit), Some(Stretch::Covers(covers, options))) =
                (&mut visit, queue.stretches.front_mut())
            {
                let (covers, options) = (std::mem::take(covers), *options);
                queue.stretches.pop_front();
                queue.waiting_options -= options;
                drop(queue);
                self.has_changed.notify_all();
                let flow = covers.into_iter().try_for_each(visit);
                queue = self.lock();
                if flow.is_break() {
                    queue.end = Some(Ok(()));
                }
            } else if let Some((ticket, unit)) = queue.take() {
                drop(queue);
                hire(usize::MAX);
                let walked = self.walk(walker, &mut cursor, unit);
                queue = self.lock();
                let given = walked.and_then(|(covers, options, untried)| {
                    queue.give(ticket, covers, options, untried)
                });
                if given.is_err() {
                    queue.end.get_or_insert(given);
                }
                self.has_changed.notify_all();
            } else if queue.stretches.is_empty() && visit.is_some() {
                queue.end = Some(Ok(()));
            } else {
                queue = self.has_changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
            }
        }
    }

    /// One turn in a subtree: its first covers, the number of their options, and what is left.
    fn walk(
        &self,
        walker: &mut Walker<'_>,
        cursor: &mut Cursor,
        unit: Vec<u32>,
    ) -> Result<(Vec<T>, usize, Untried), Limit> {
        cursor.go(&unit, &mut walker.board, &mut walker.meter)?;
        let (mut covers, mut options) = (Vec::new(), 0);
        let visit = &mut |cover: Vec<usize>| {
            options += 1 + cover.len();
            covers.push((self.prepare)(cover));
            ControlFlow::Continue(())
        };
        let until = walker.meter.steps() + self.turn;
        let _ = walker.walk(&mut Goal::List { visit, until })?;
        Ok((covers, options, walker.hand_back(unit)))
    }
}
