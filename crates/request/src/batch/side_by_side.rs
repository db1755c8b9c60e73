//! Answering several lines at once, and passing their answers on in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, PoisonError, mpsc};
use std::time::Duration;

use super::Batch;
use crate::Answer;
use crate::Sink;
use unriddle_runtime::Control;

/// How far the work may run ahead of a slow line or a slow reader.
const MOST_WAITING_BYTES: usize = 16 << 20;

/// Answers gather for this long when none is ready, since waking a thread costs more than a quick line.
const NAP: Duration = Duration::from_micros(500);

/// The answers that are found, and not yet passed on.
#[derive(Default)]
struct Backlog {
    /// The index of the line that is due, and the bytes that wait.
    state: Mutex<(usize, usize)>,
    changed: Condvar,
}

impl Backlog {
    /// The line that is due never waits, so the backlog always clears.
    fn wait_for_room(&self, index: usize, control: &Control) {
        let is_full = |&mut (due, bytes): &mut _| index > due && bytes > MOST_WAITING_BYTES;
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if is_full(&mut state) {
            drop(control.while_waiting(|| self.changed.wait_while(state, is_full)));
        }
    }

    fn add(&self, bytes: usize) {
        self.state.lock().unwrap_or_else(PoisonError::into_inner).1 += bytes;
    }

    fn pass(&self, due: usize, bytes: usize) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let was_full = state.1 > MOST_WAITING_BYTES;
        *state = (due.max(state.0), state.1 - bytes);
        if was_full {
            self.changed.notify_all();
        }
    }
}

/// However a line or the sink ends, even in a panic, no thread is left waiting.
struct Release<'a>(&'a Backlog);

impl Drop for Release<'_> {
    fn drop(&mut self) {
        self.0.pass(usize::MAX, 0);
    }
}

impl Batch<'_> {
    /// Fails, with nothing done, if the system refuses a thread.
    pub(super) fn run_side_by_side(
        &self,
        control: &Control,
        sink: &mut Sink<'_>,
    ) -> std::io::Result<()> {
        let (control, abandon) = control.scoped();
        let (sender, receiver) = mpsc::channel();
        let backlog = &Backlog::default();
        let work = move || {
            let answer_line = |_: &mut Release<'_>, (index, line)| {
                backlog.wait_for_room(index, &control);
                let (mut answers, mut bytes) = (Vec::new(), 0);
                let flow = self.answer(index, line, &control, &mut |answer| {
                    bytes += rough_bytes(&answer) + line.text.len();
                    answers.push(answer);
                    ControlFlow::Continue(())
                });
                backlog.add(bytes);
                sender.send((index, (answers, bytes, flow))).map_err(drop)
            };
            let _ = control.for_each_unit(self.lines(), || Release(backlog), answer_line);
        };
        std::thread::scope(|scope| {
            // The work leaves this thread, which stays free to pass on answers as they come.
            std::thread::Builder::new().spawn_scoped(scope, work)?;
            let _release = Release(backlog);
            let (mut early, mut next) = (BTreeMap::new(), 0);
            let after_nap = || {
                std::thread::sleep(NAP);
                receiver.recv().ok()
            };
            let mut results = std::iter::from_fn(|| receiver.try_recv().ok().or_else(after_nap));
            let _ = results.try_for_each(|(index, result)| {
                early.insert(index, result);
                while let Some((answers, bytes, flow)) = early.remove(&next) {
                    answers.into_iter().try_for_each(&mut *sink)?;
                    flow?;
                    next += 1;
                    backlog.pass(next, bytes);
                }
                ControlFlow::Continue(())
            });
            abandon.interrupt();
            Ok(())
        })
    }
}

/// On the high side: a part may hold the instance too, for its picture.
fn rough_bytes(answer: &Answer) -> usize {
    4096 + 8 * answer.json().len() + answer.svg().map_or(0, str::len)
}
