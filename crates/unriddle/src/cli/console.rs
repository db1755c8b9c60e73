//! Everything that a run prints, behind one lock so that nothing interleaves.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use unriddle_runtime::text::grouped;

use crate::{Answer, Event, Interrupter, Status};

const LONGEST_WAIT: Duration = Duration::from_millis(40);
const BUFFER_BYTES: usize = 64 << 10;
const WITH_TOTAL: &str = "{msg} [{wide_bar}] {percent:>3}%";
const WITH_COUNT: &str = "{spinner} {wide_msg}";

type Out = BufWriter<Box<dyn Write + Send>>;

pub struct Console {
    json: bool,
    shows_colours: bool,
    shows_progress: bool,
    state: Mutex<State>,
}

/// While the bar shows, the buffer is empty, so a flush never lands on the bar.
struct State {
    out: Out,
    /// Once a write fails, there are no more.
    fault: Option<io::Error>,
    progress: Progress,
    highest: Status,
}

impl Console {
    pub fn new(json: bool, shows_progress: bool) -> Self {
        let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let shows_colours = io::stdout().is_terminal() && !refused;
        Self { shows_colours, ..Self::writing_to(Box::new(io::stdout()), json, shows_progress) }
    }

    pub fn writing_to(out: Box<dyn Write + Send>, json: bool, shows_progress: bool) -> Self {
        let out = BufWriter::with_capacity(BUFFER_BYTES, out);
        let state =
            State { out, fault: None, progress: Progress::default(), highest: Status::Solved };
        Self { json, shows_colours: false, shows_progress, state: Mutex::new(state) }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Breaks once stdout takes no more.
    pub fn answer(&self, answer: &Answer) -> ControlFlow<()> {
        let mut state = self.lock();
        state.flow()?;
        state.progress.clear();
        state.highest = state.highest.max(answer.status());
        if self.json {
            state.write(|out| {
                out.write_all(&answer.json())?;
                out.write_all(b"\n")
            });
        } else if matches!(answer.status(), Status::Invalid | Status::Failed) {
            state.write(Write::flush);
            tell("error", answer);
        } else if let Some(text) = self.shows_colours.then(|| answer.coloured_text()).flatten() {
            state.write(|out| writeln!(out, "{text}"));
        } else {
            state.write(|out| writeln!(out, "{answer}"));
        }
        state.flow()
    }

    /// Prints a note of the program's own, after the answer that is to hold it.
    pub fn noted(&self, answer: Option<Answer>, note: &str) -> ControlFlow<()> {
        if let Some(answer) = answer {
            self.answer(&answer.with_notes(vec![note.into()]))?;
        }
        self.notice(note);
        ControlFlow::Continue(())
    }

    pub fn event(&self, event: Event<'_>) {
        match event {
            Event::Notice(text) => self.notice(text),
            Event::Progress { stage, done, total, .. } if self.shows_progress => {
                let mut state = self.lock();
                state.write(Write::flush);
                state.progress.show(stage, done, total);
            }
            _ => {}
        }
    }

    pub fn notice(&self, text: &str) {
        let mut state = self.lock();
        state.progress.clear();
        state.write(Write::flush);
        tell("note", text);
    }

    /// Runs `work` while another thread flushes, so that no answer waits for a slow next one. If
    /// stdout turns out to take no more, the work is interrupted.
    pub fn flushing(&self, interrupter: &Interrupter, work: impl FnOnce()) {
        let (working, ended) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                while ended.recv_timeout(LONGEST_WAIT) == Err(RecvTimeoutError::Timeout) {
                    let mut state = self.lock();
                    state.write(Write::flush);
                    if state.fault.is_some() {
                        interrupter.interrupt();
                    }
                }
            });
            let _working = working;
            work();
        });
    }

    /// Breaks once stdout takes no more.
    pub fn flush(&self) -> ControlFlow<()> {
        let mut state = self.lock();
        state.write(Write::flush);
        state.flow()
    }

    /// The highest status of the answers, and of printing them.
    pub fn finish(&self) -> Status {
        let mut state = self.lock();
        state.progress.clear();
        state.write(Write::flush);
        after_output(state.fault.take().map_or(Ok(()), Err)).max(state.highest)
    }
}

impl State {
    fn write(&mut self, write: impl FnOnce(&mut Out) -> io::Result<()>) {
        if self.fault.is_none() {
            self.fault = write(&mut self.out).err();
        }
    }

    fn flow(&self) -> ControlFlow<()> {
        if self.fault.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// A closed pipe is no fault: the reader has had what it wanted.
pub fn after_output(result: io::Result<()>) -> Status {
    match result {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            tell("error", format_args!("cannot write to stdout: {cause}"));
            Status::Failed
        }
        _ => Status::Solved,
    }
}

/// Unlike `eprintln!`, this makes one write and does not panic if it fails.
fn tell(kind: &str, text: impl std::fmt::Display) {
    let _ = io::stderr().write_all(format!("{kind}: {text}\n").as_bytes());
}

pub fn refuse(cause: impl Into<Answer>, json: bool) -> Status {
    let console = Console::new(json, false);
    let _ = console.answer(&cause.into());
    console.finish()
}

/// The bar on stderr. It draws when told to, never on a timer, so it cannot cut into an answer.
#[derive(Default)]
struct Progress(Option<ProgressBar>);

impl Progress {
    fn show(&mut self, stage: &str, done: u64, total: Option<u64>) {
        if self.0.as_ref().is_some_and(|bar| bar.length() != total) {
            self.clear();
        }
        let bar = self.0.get_or_insert_with(|| {
            let template = if total.is_some() { WITH_TOTAL } else { WITH_COUNT };
            let style = ProgressStyle::with_template(template)
                .unwrap_or_else(|_| ProgressStyle::default_spinner());
            ProgressBar::with_draw_target(total, ProgressDrawTarget::stderr())
                .with_style(style.progress_chars("=> "))
                .with_position(done)
        });
        bar.set_message(match total {
            None if done > 0 => format!("{stage}: {}", grouped(done)),
            _ => stage.to_owned(),
        });
        bar.set_position(done);
    }

    fn clear(&mut self) {
        if let Some(bar) = self.0.take() {
            bar.finish_and_clear();
        }
    }
}
