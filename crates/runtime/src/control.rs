//! Limits, cancellation and progress: everything about a run that is not the question itself.

use crate::platform::Instant;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use crate::crew::Crew;
use crate::memory::{Budget, Reservation};
use crate::platform::machine;
use crate::{Error, Limit};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// Something that a front end may want to show while a job runs.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// How far the current stage has come. Sent about ten times a second at most.
    #[non_exhaustive]
    Progress {
        /// What is being done, in words.
        stage: &'a str,
        /// The steps that are done.
        done: u64,
        /// The steps in the stage, where that is known.
        total: Option<u64>,
    },
    /// Something that the user should know, such as that a damaged table was rebuilt.
    Notice(&'a str),
}

type Observer = dyn Fn(Event<'_>) + Send + Sync;

/// Gives the text of the file that a word names, or nothing if it is no path.
pub type FileReader = fn(word: &str, is_lossy: bool) -> Option<Result<String, Error>>;

struct Pace {
    next_progress: Instant,
    /// A stage that has begun and has not been reported, with its number of steps.
    unreported: Option<(String, u64)>,
}

impl Pace {
    fn starting_in(delay: Duration) -> Arc<Mutex<Self>> {
        Arc::new(Mutex::new(Self { next_progress: Instant::now() + delay, unreported: None }))
    }
}

/// Stops jobs from another thread.
#[derive(Clone, Debug, Default)]
pub struct Interrupter(Arc<OnceLock<Limit>>);

impl Interrupter {
    /// Stops every job that runs under the control, now or later.
    pub fn interrupt(&self) {
        self.stop_for(Limit::Interrupt);
    }

    /// The same, for a limit that the caller watches itself.
    #[doc(hidden)]
    pub fn stop_for(&self, limit: Limit) {
        let _ = self.0.set(limit);
    }
}

/// The limits of a run, and the way to watch and interrupt it.
///
/// By default there is no time limit, all cores are used, and the memory limit is three quarters
/// of what the process may use.
#[derive(Clone)]
pub struct Control {
    time_limit: Option<Duration>,
    deadline: Option<Instant>,
    memory: Arc<Budget>,
    pub(crate) crew: Arc<Crew>,
    /// The user's interrupter comes first, then one for each enclosing scope.
    interrupters: Vec<Interrupter>,
    asks_to_stop: Option<fn() -> bool>,
    observer: Option<Arc<Observer>>,
    pace: Arc<Mutex<Pace>>,
    /// A notice, and when it falls due.
    advice: Option<(Instant, &'static str)>,
    /// Shared by all the lines of a batch, which need telling only once.
    advised: Arc<AtomicBool>,
    checkpoint: Option<Arc<Path>>,
    file_reader: Option<FileReader>,
    /// The notices that no answer holds yet.
    notes: Option<Arc<Mutex<Vec<String>>>>,
}

impl Default for Control {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Control {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Control").field("time_limit", &self.time_limit).finish_non_exhaustive()
    }
}

impl Control {
    /// A control with the default limits.
    pub fn new() -> Self {
        Self {
            time_limit: None,
            deadline: None,
            memory: Budget::new(machine::default_memory_limit()),
            crew: Crew::new(machine::cores()),
            interrupters: vec![Interrupter::default()],
            asks_to_stop: None,
            observer: None,
            pace: Pace::starting_in(PROGRESS_INTERVAL),
            advice: None,
            advised: Arc::default(),
            checkpoint: None,
            file_reader: None,
            notes: None,
        }
    }

    /// Gives each job this long, from its own start. In a batch, each line is a job.
    #[must_use]
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.time_limit = Some(limit);
        self
    }

    /// Bounds the memory that the jobs under this control take together.
    #[must_use]
    pub fn memory_limit(mut self, bytes: u64) -> Self {
        self.memory = Budget::new(machine::attainable_memory(bytes));
        self
    }

    /// Uses this many threads at most, and one at least.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.crew = Crew::new(threads.max(1));
        self
    }

    /// Makes a long count resume from this file, and save to it. The file serves one problem.
    #[must_use]
    pub fn checkpoint(mut self, path: impl Into<PathBuf>) -> Self {
        self.checkpoint = Some(path.into().into());
        self
    }

    /// Sends progress and notices to `observer`, from any of the job's threads.
    #[must_use]
    pub fn observe(mut self, observer: impl Fn(Event<'_>) + Send + Sync + 'static) -> Self {
        self.observer = Some(Arc::new(observer));
        self
    }

    /// A handle that stops the jobs under this control.
    pub fn interrupter(&self) -> Interrupter {
        self.interrupters[0].clone()
    }
}

/// The side that jobs use. It is not part of the public API of `unriddle`.
#[doc(hidden)]
impl Control {
    /// The control for one job, with its clock started. A clock that runs already keeps running.
    #[must_use]
    pub fn started(&self) -> Self {
        let fresh = || Instant::now().checked_add(self.time_limit?);
        Self { deadline: self.deadline.or_else(fresh), ..self.clone() }
    }

    /// The control for one of several rival methods, with a whole time limit of its own.
    #[must_use]
    pub fn restarted(&self, default_limit: Duration) -> Self {
        let time_limit = self.time_limit.or(Some(default_limit));
        Self { time_limit, deadline: None, ..self.clone() }.started()
    }

    /// A control that ends after `time` from now, whatever its own limit.
    #[must_use]
    pub fn lasting(&self, time: Duration) -> Self {
        self.clone().time_limit(time).restarted(time)
    }

    /// A control that ends after `time`, or when this one does if that is sooner.
    #[must_use]
    pub fn shortened(&self, time: Duration) -> Self {
        self.lasting(self.time_left().map_or(time, |left| left.min(time)))
    }

    /// The control for tidying up after a stop, which must be brief: it ignores time and interrupts.
    #[must_use]
    pub fn overtime(&self) -> Self {
        let interrupters = vec![Interrupter::default()];
        Self { time_limit: None, deadline: None, interrupters, asks_to_stop: None, ..self.clone() }
    }

    /// A control that can also be stopped alone, through the handle.
    pub fn scoped(&self) -> (Self, Interrupter) {
        let (mut control, handle) = (self.clone(), Interrupter::default());
        control.interrupters.push(handle.clone());
        (control, handle)
    }

    /// A control that gives this notice once, if the job still runs after `delay`.
    #[must_use]
    pub fn advising(&self, delay: Duration, text: &'static str) -> Self {
        Self { advice: Some((Instant::now() + delay, text)), ..self.clone() }
    }

    /// A control that reports no progress, for the steps of a job that reports its own.
    #[must_use]
    pub fn without_progress(&self) -> Self {
        let observer = self.observer.clone().map(|observer| -> Arc<Observer> {
            Arc::new(move |event| {
                if !matches!(event, Event::Progress { .. }) {
                    observer(event);
                }
            })
        });
        Self { observer, pace: Pace::starting_in(Duration::ZERO), ..self.clone() }
    }

    /// A control that asks often whether to stop, where no other thread could interrupt it.
    #[must_use]
    pub fn polling(self, asks_to_stop: fn() -> bool) -> Self {
        Self { asks_to_stop: Some(asks_to_stop), ..self }
    }

    /// Lets the lines of a batch name files.
    #[must_use]
    pub fn reading_files(self, reader: FileReader) -> Self {
        Self { file_reader: Some(reader), ..self }
    }

    pub fn file(&self, word: &str, is_lossy: bool) -> Option<Result<String, Error>> {
        self.file_reader?(word, is_lossy)
    }

    /// A control that also keeps its notices, for one job's answers.
    pub fn keeping_notes(self) -> Self {
        Self { notes: Some(Arc::default()), ..self }
    }

    pub fn take_notes(&self) -> Vec<String> {
        let Some(notes) = &self.notes else { return Vec::new() };
        std::mem::take(&mut notes.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn checkpoint_path(&self) -> Option<&Path> {
        self.checkpoint.as_deref()
    }

    pub fn interrupted(&self) -> bool {
        self.interruption().is_some()
    }

    pub fn interruption(&self) -> Option<&Limit> {
        if self.asks_to_stop.is_some_and(|asks| asks()) {
            self.interrupters[0].interrupt();
        }
        self.interrupters.iter().find_map(|handle| handle.0.get())
    }

    /// Fails once the job must stop. It reads the clock, so hot loops go through a
    /// [`Meter`](crate::Meter).
    pub fn check(&self) -> Result<(), Limit> {
        if let Some(&limit) = self.interruption() {
            return Err(limit);
        }
        let now = Instant::now();
        if self.deadline.is_some_and(|deadline| now >= deadline) {
            return Err(Limit::Time);
        }
        if let Some((due, text)) = self.advice
            && now >= due
            && !self.advised.swap(true, Relaxed)
        {
            self.notice(text);
        }
        if self.observer.is_some()
            && let Some((stage, total)) = self.overdue_stage(now)
        {
            self.progress(stage, 0, Some(total));
        }
        Ok(())
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub fn reserve(&self, bytes: u64) -> Result<Reservation, Limit> {
        let mut reservation = self.no_memory();
        reservation.resize(bytes)?;
        Ok(reservation)
    }

    pub(crate) fn no_memory(&self) -> Reservation {
        Reservation::empty(&self.memory)
    }

    pub fn memory_available(&self) -> u64 {
        self.memory.available()
    }

    pub fn notice(&self, text: &str) {
        if let Some(notes) = &self.notes {
            notes.lock().unwrap_or_else(PoisonError::into_inner).push(text.into());
        }
        if let Some(observer) = &self.observer {
            observer(Event::Notice(text));
        }
    }

    /// Reports progress, unless some was reported a moment ago. `stage` is then not formatted.
    pub fn progress(&self, stage: impl std::fmt::Display, done: u64, total: Option<u64>) {
        let Some(observer) = &self.observer else { return };
        let Ok(mut pace) = self.pace.try_lock() else { return };
        let now = Instant::now();
        if now >= pace.next_progress {
            *pace = Pace { next_progress: now + PROGRESS_INTERVAL, unreported: None };
            observer(Event::Progress { stage: &stage.to_string(), done, total });
        }
    }

    /// Runs a stage whose first step may be long. Until it reports, [`check`](Self::check) may
    /// tell that it has begun.
    pub fn in_stage<T>(&self, stage: &str, total: u64, work: impl FnOnce() -> T) -> T {
        let pace = || self.pace.lock().unwrap_or_else(PoisonError::into_inner);
        pace().unreported = Some((stage.into(), total));
        let result = work();
        pace().unreported = None;
        result
    }

    fn overdue_stage(&self, now: Instant) -> Option<(String, u64)> {
        let pace = self.pace.try_lock().ok()?;
        (now >= pace.next_progress).then(|| pace.unreported.clone())?
    }
}
