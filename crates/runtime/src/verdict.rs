//! How a job can end.

use num_bigint::BigUint;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_input::Fault;

/// The end of a job that was given good input: solved, proved impossible, or stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Verdict<T> {
    /// The answer.
    Solved(T),
    /// It is proved that there is no solution.
    Impossible {
        /// Why, in words.
        reason: String,
    },
    /// A limit ended the job, which proves nothing beyond these bounds.
    Stopped {
        /// The limit that was reached.
        limit: Limit,
        /// No solution costs less than this; 0 where nothing is proved.
        lower_bound: u64,
        /// The best that was found so far. It is never a partial count.
        best: Option<T>,
    },
}

impl<T> Verdict<T> {
    /// The answer, if the job was solved.
    pub fn solved(self) -> Option<T> {
        match self {
            Self::Solved(answer) => Some(answer),
            _ => None,
        }
    }

    /// The answer, or the best found so far.
    #[doc(hidden)]
    pub fn found(&self) -> Option<&T> {
        match self {
            Self::Solved(found) | Self::Stopped { best: Some(found), .. } => Some(found),
            _ => None,
        }
    }

    /// Converts the answer, or the best found so far.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Verdict<U> {
        match self {
            Self::Solved(answer) => Verdict::Solved(convert(answer)),
            Self::Impossible { reason } => Verdict::Impossible { reason },
            Self::Stopped { limit, lower_bound, best } => {
                Verdict::Stopped { limit, lower_bound, best: best.map(convert) }
            }
        }
    }
}

#[doc(hidden)]
impl<T> From<Result<T, Limit>> for Verdict<T> {
    fn from(ended: Result<T, Limit>) -> Self {
        ended.map_or_else(|limit| Self::Stopped { limit, lower_bound: 0, best: None }, Self::Solved)
    }
}

/// The end of work that can only be solved or halted.
pub fn verdict<T>(ended: Result<T, Halt>) -> Result<Verdict<T>, Error> {
    ended.map(Verdict::Solved).or_else(Halt::verdict)
}

/// With no solution, the count is 0.
pub fn zero_if_impossible(verdict: Verdict<BigUint>) -> Verdict<BigUint> {
    match verdict {
        Verdict::Impossible { .. } => Verdict::Solved(BigUint::ZERO),
        other => other,
    }
}

/// What can stop a job before it has an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, thiserror::Error)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Limit {
    /// The time limit passed.
    #[error("the time limit")]
    Time,
    /// Going on would pass the memory limit.
    #[error("the memory limit")]
    Memory,
    /// No solution is as short as was asked.
    #[error("the length limit")]
    Length,
    /// The user interrupted the job.
    #[error("an interrupt")]
    Interrupt,
    /// The chosen method is a heuristic, and it gave up.
    #[error("a dead end of the heuristic")]
    Heuristic,
}

/// Why a job could not be attempted or carried on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input or the options are bad. The message names the place and the cause.
    #[error("{0}")]
    Invalid(String),
    /// The environment failed, such as a disk or a device.
    #[error("{0}")]
    Failed(String),
}

pub fn invalid(message: impl Into<String>) -> Error {
    Error::Invalid(message.into())
}

#[doc(hidden)]
impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Invalid(fault.to_string())
    }
}

/// Any way of ending early, so that inner code can use `?` on all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub enum Halt {
    Limit(#[from] Limit),
    Error(#[from] Error),
    /// A reader's refusal, which reaches the answer as data.
    Fault(#[from] Fault),
}

impl Halt {
    /// Gives a fault its place.
    #[must_use]
    pub fn placed(self, place: impl FnOnce(Fault) -> Fault) -> Self {
        match self {
            Self::Fault(fault) => Self::Fault(place(fault)),
            other => other,
        }
    }

    /// The limit, or else the error.
    pub fn into_limit(self) -> Result<Limit, Error> {
        match self {
            Self::Limit(limit) => Ok(limit),
            Self::Error(error) => Err(error),
            Self::Fault(fault) => Err(fault.into()),
        }
    }

    /// A limit becomes a verdict that proves no bound, and an error stays one.
    pub fn verdict<T>(self) -> Result<Verdict<T>, Error> {
        self.into_limit().map(|limit| Err(limit).into())
    }

    /// The same, as the report of a job that did no work.
    pub fn report<T>(self) -> Result<Report<T>, Error> {
        Ok(Report::new(self.verdict()?, Stats::default()))
    }
}

/// A verdict, and what it took to reach it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report<T> {
    /// How the job ended.
    pub verdict: Verdict<T>,
    /// The nodes, time and memory that it took.
    pub stats: Stats,
}

impl<T> Report<T> {
    /// The answer, if the job was solved.
    pub fn solved(self) -> Option<T> {
        self.verdict.solved()
    }

    #[doc(hidden)]
    pub fn new(verdict: Verdict<T>, stats: Stats) -> Self {
        Self { verdict, stats }
    }

    #[doc(hidden)]
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Report<U> {
        Report::new(self.verdict.map(convert), self.stats)
    }
}

/// What a job took.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Stats {
    /// Nodes generated.
    pub nodes: u64,
    /// Seconds of search, without the time taken to load or build tables.
    pub seconds: f64,
    /// The size of the lookup tables that were used.
    pub table_bytes: u64,
    /// The most memory that the search held at once, without its lookup tables.
    pub memory_bytes: u64,
    /// Where the job ran.
    pub device: &'static str,
}

#[doc(hidden)]
impl Stats {
    pub fn of(nodes: u64, seconds: f64) -> Self {
        Self { nodes, seconds, ..Self::default() }
    }

    /// Adds a search that ran afterwards. If it had tables, they replaced the earlier ones.
    pub fn add(&mut self, later: &Self) {
        self.nodes += later.nodes;
        self.seconds += later.seconds;
        self.memory_bytes = self.memory_bytes.max(later.memory_bytes);
        if later.table_bytes > 0 {
            self.table_bytes = later.table_bytes;
        }
    }
}

impl Default for Stats {
    fn default() -> Self {
        Self { nodes: 0, seconds: 0.0, table_bytes: 0, memory_bytes: 0, device: "cpu" }
    }
}

/// How many states lie at each distance from one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census<S> {
    /// The number of states at distance 0, 1, 2, ….
    pub depths: Vec<u64>,
    /// A state at the last of those distances.
    pub farthest: S,
}

#[doc(hidden)]
impl<S> Census<S> {
    pub fn new(depths: Vec<u64>, farthest: S) -> Self {
        Self { depths, farthest }
    }

    pub fn map<T>(self, convert: impl FnOnce(S) -> T) -> Census<T> {
        Census::new(self.depths, convert(self.farthest))
    }
}
