//! What lasts between calls: the solver with its tables, and threads that wait for a job.
//!
//! Python handles signals only on its main thread, so that thread must be free while a job runs.
//! Starting a thread would cost more than a small job, so threads are kept.

use std::cell::Cell;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{io, mem};

use pyo3::prelude::*;
use unriddle::{Control, Solver};

const MOST_IDLE_WORKERS: usize = 16;
/// As much as the program's main thread has.
const STACK_BYTES: usize = 8 << 20;
/// Waking a thread that sleeps takes longer than a small job, so it stays awake this long.
const AWAKE: Duration = Duration::from_micros(200);
/// A thread that yields on a crowded core loses a whole turn, where a sleeping one would be woken
/// at once. After that it does not wait awake for a while.
const LOST_TURN: Duration = Duration::from_millis(1);
const CROWDED_FOR: Duration = Duration::from_millis(500);

pub struct Process {
    id: u32,
    pub solver: Arc<Solver>,
    /// The default limits, which take some reading of files to find.
    pub control: Control,
    idle: Vec<Worker>,
}

impl Process {
    /// Call it only while attached to the interpreter, where no other thread can fork.
    pub fn with<T>(_attached: Python<'_>, work: impl FnOnce(&mut Self) -> T) -> T {
        static PROCESS: Mutex<Option<Process>> = Mutex::new(None);
        let mut process = PROCESS.lock().unwrap_or_else(PoisonError::into_inner);
        let id = std::process::id();
        let inherited = process.take_if(|process| process.id != id).and_then(Self::after_fork);
        work(process.get_or_insert_with(|| Self {
            id,
            solver: inherited.unwrap_or_default(),
            control: Control::new(),
            idle: Vec::new(),
        }))
    }

    /// The parent's threads are gone, and a job that ran on one may have left a table locked.
    fn after_fork(self) -> Option<Arc<Solver>> {
        mem::forget(self.idle);
        (Arc::strong_count(&self.solver) == 1).then_some(self.solver)
    }

    pub fn hire(&mut self) -> io::Result<Worker> {
        self.idle.pop().map_or_else(Worker::start, Ok)
    }

    pub fn release(&mut self, worker: Worker) {
        if self.idle.len() < MOST_IDLE_WORKERS {
            self.idle.push(worker);
        }
    }
}

/// Ends the idle threads, so that a fork finds none.
#[pyfunction]
pub fn retire_threads(py: Python<'_>) {
    for Worker { tasks, thread } in Process::with(py, |process| mem::take(&mut process.idle)) {
        drop(tasks);
        let _ = thread.join();
    }
}

type Task = Box<dyn FnOnce() + Send>;

/// A thread that never touches Python, and ends once this is dropped and its task is done.
pub struct Worker {
    tasks: Sender<Task>,
    thread: JoinHandle<()>,
}

impl Worker {
    fn start() -> io::Result<Self> {
        let (tasks, queue) = mpsc::channel::<Task>();
        let builder = thread::Builder::new().name("unriddle".into()).stack_size(STACK_BYTES);
        let thread = builder.spawn(move || {
            while let Ok(task) = receive(&queue, Duration::MAX) {
                task();
            }
        })?;
        Ok(Self { tasks, thread })
    }

    /// If the thread has died, the task is dropped.
    pub fn run(&self, task: impl FnOnce() + Send + 'static) {
        let _ = self.tasks.send(Box::new(task));
    }
}

/// Waits awake for a moment, and then asleep.
pub fn receive<T>(queue: &Receiver<T>, patience: Duration) -> Result<T, RecvTimeoutError> {
    thread_local! {
        static CROWDED_AT: Cell<Option<Instant>> = const { Cell::new(None) };
    }
    let began = Instant::now();
    let mut awake = CROWDED_AT.get().is_none_or(|then| began - then > CROWDED_FOR);
    while awake {
        if let Ok(message) = queue.try_recv() {
            return Ok(message);
        }
        thread::yield_now();
        let waited = began.elapsed();
        if waited > LOST_TURN {
            CROWDED_AT.set(Some(began));
        }
        awake = waited < AWAKE;
    }
    queue.recv_timeout(patience)
}
