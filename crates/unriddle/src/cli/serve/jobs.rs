//! Running the page's jobs, each on its own thread and within the server's limits.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde_json::json;
use tokio::sync::{Semaphore, mpsc};
use tokio::time::timeout;

use super::connections::Connection;
use super::lines::Lines;
use crate::messages::Reply;
use crate::{Control, Error, Interrupter, Limit, Request, Solver};

/// A browser opens six connections to a server at most, and one must be free to stop a job.
pub const MOST_JOBS: usize = 5;
/// Long enough for a job that was just cancelled to leave its place.
const WAIT_FOR_A_PLACE: Duration = Duration::from_secs(1);
/// Each keeps its tables loaded: one for a long job, and one for the small ones beside it.
const MOST_IDLE_SOLVERS: usize = 2;
const CHUNKS_IN_FLIGHT: usize = 16;
/// As much as the program's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// What each job may use.
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub threads: usize,
    pub tables: Option<u64>,
}

pub struct Jobs {
    limits: Limits,
    places: Arc<Semaphore>,
    book: Mutex<Book>,
}

#[derive(Default)]
struct Book {
    last_number: u64,
    running: HashMap<u64, Interrupter>,
    /// No two jobs share a solver, or a small one could wait while a long one builds a table.
    idle: Vec<Solver>,
}

impl Jobs {
    pub fn new(limits: Limits) -> Self {
        // The first cube builds tables that all solvers share. Beside a long job, that would be felt.
        let first_cube = Request::new("cube", "solve").argument("R U F");
        Solver::with_cache(None).answers(&first_cube, &Control::new().threads(1));
        Self { limits, places: Arc::new(Semaphore::new(MOST_JOBS)), book: Mutex::default() }
    }

    fn book(&self) -> MutexGuard<'_, Book> {
        self.book.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives the bytes of the job's lines. Dropping the receiver ends the job.
    pub async fn start(
        self: Arc<Self>,
        mut request: Request,
        time_limit: Option<Duration>,
        connection: &Connection,
    ) -> Result<mpsc::Receiver<Vec<u8>>, Error> {
        let Ok(Ok(place)) = timeout(WAIT_FOR_A_PLACE, self.places.clone().acquire_owned()).await
        else {
            let message = format!("{MOST_JOBS} jobs are running already; stop one, or wait");
            return Err(Error::Failed(message));
        };
        let (sender, receiver) = mpsc::channel(CHUNKS_IN_FLIGHT);
        let Limits { time, memory, threads, tables } = self.limits;
        let control = Control::new().memory_limit(memory).threads(threads);
        let control = time_limit.into_iter().fold(control, Control::time_limit);
        if let Some(bytes) = tables {
            request = request.option("tables", bytes);
        }

        // The server's limit is not the control's, which a game would take as its time to think,
        // and which each line of a batch would have anew.
        let (watched, interrupter) = (sender.clone(), control.interrupter());
        let watch = tokio::spawn(async move {
            let _ = timeout(time, watched.closed()).await;
            interrupter.stop_for(Limit::Time);
        })
        .abort_handle();

        let (lines, busy) = (Arc::new(Lines::new(sender)), connection.busy());
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            self.run(&request, control, &lines);
            drop((place, busy));
            watch.abort();
        });
        thread.map_err(|cause| Error::Failed(format!("cannot start a job: {cause}")))?;
        Ok(receiver)
    }

    pub fn stop(&self, number: u64) {
        if let Some(interrupter) = self.book().running.get(&number) {
            interrupter.interrupt();
        }
    }

    fn run(&self, request: &Request, control: Control, lines: &Arc<Lines>) {
        let mut book = self.book();
        book.last_number += 1;
        let (number, solver) = (book.last_number, book.idle.pop());
        book.running.insert(number, control.interrupter());
        drop(book);

        let (solver, observer) = (solver.unwrap_or_default(), Arc::clone(lines));
        let control = control.observe(move |event| observer.event(event));
        let _ = lines.send(&json!({ "job": number }));
        let ran = catch_unwind(AssertUnwindSafe(|| {
            solver.run(request, &control, |answer| lines.send(&Reply::of(&answer)));
        }));
        if ran.is_err() {
            let fault =
                Error::Failed("a fault in unriddle ended this job; please report it".into());
            let _ = lines.send(&Reply::of(&fault.into()));
        }

        let mut book = self.book();
        book.running.remove(&number);
        if ran.is_ok() && book.idle.len() < MOST_IDLE_SOLVERS {
            book.idle.push(solver);
        }
    }
}
