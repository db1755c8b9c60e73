//! Sharing a fixed number of threads between the lines of a batch and the work inside a line.
//!
//! A job takes on helpers as they fall idle, so the last hard line of a batch gets every thread.
//! A work-stealing pool does not fit: a thread that builds a table under a lock could steal
//! another line, which then waits for that same lock.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use crate::Control;
use crate::platform::machine::HAS_THREADS;

#[doc(hidden)]
impl Control {
    #[inline(always)]
    pub fn thread_count(&self) -> usize {
        if HAS_THREADS { self.crew.size } else { 1 }
    }

    /// Lends this thread's place to others while it blocks in `wait`.
    pub fn while_waiting<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.crew.idle.fetch_add(1, Relaxed);
        let result = wait();
        self.crew.idle.fetch_sub(1, Relaxed);
        result
    }

    /// Runs `work` on each unit, on this thread and any that are or become idle. Units start in
    /// order. Each thread makes its own state, and all the states are returned. After an error,
    /// no further unit starts.
    pub fn for_each_unit<U, S: Send, E: Send>(
        &self,
        units: impl Iterator<Item = U> + Send,
        new_state: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, U) -> Result<(), E> + Sync,
    ) -> (Vec<S>, Result<(), E>) {
        let units = Mutex::new(units);
        let (failed, first_error) = (AtomicBool::new(false), Mutex::new(None));
        let run = |before_unit: &mut dyn FnMut(usize)| {
            let mut state = new_state();
            while !failed.load(Relaxed) {
                let mut queue = units.lock().unwrap_or_else(PoisonError::into_inner);
                let Some(unit) = queue.next() else { break };
                let waiting = queue.size_hint().1.unwrap_or(usize::MAX);
                drop(queue);
                before_unit(waiting);
                if let Err(error) = work(&mut state, unit) {
                    first_error.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error);
                    failed.store(true, Relaxed);
                }
            }
            state
        };
        let (own, mut states) = self.with_helpers(|| run(&mut |_| ()), |hire| run(hire));
        states.insert(0, own);
        let error = first_error.into_inner().unwrap_or_else(PoisonError::into_inner);
        (states, error.map_or(Ok(()), Err))
    }

    /// Runs `own` on this thread, and gives its result and the helpers'. It gets a function that starts
    /// `help` on up to so many more threads, if they are idle.
    pub fn with_helpers<T, H: Send>(
        &self,
        help: impl Fn() -> H + Sync,
        own: impl FnOnce(&mut dyn FnMut(usize)) -> T,
    ) -> (T, Vec<H>) {
        if !HAS_THREADS {
            return (own(&mut |_| ()), Vec::new());
        }
        std::thread::scope(|scope| {
            let (mut helpers, help) = (Vec::new(), &help);
            let own = own(&mut |most| {
                // A helper that finds no more work frees its place, which must not be filled again.
                let wanted = most.min(self.crew.size - 1 - helpers.len());
                for place in std::iter::from_fn(|| self.crew.hire()).take(wanted) {
                    let helper = std::thread::Builder::new().spawn_scoped(scope, move || {
                        let _place = place;
                        help()
                    });
                    // If the system refuses a thread, the work goes on without it.
                    let Ok(helper) = helper else { break };
                    helpers.push(helper);
                }
            });
            let joined = self.while_waiting(|| {
                helpers.into_iter().map(|helper| helper.join()).collect::<Result<Vec<_>, _>>()
            });
            (own, joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }
}
