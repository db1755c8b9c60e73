//! Giving a count to the method that suits it.

use num_bigint::BigUint;
use unriddle_request::{Device, Named};
use unriddle_runtime::platform::Instant;
use unriddle_runtime::text::size as size_text;
use unriddle_runtime::{Control, Error, Fault, Halt, Intake, Journal, Limit, Plan, Stats, Tally};

use super::query::Query;
use super::settings::{Settings, Subject};
use crate::paths::grid::{self, Traffic};
use crate::paths::input::{Input, Size, Sizes};
use crate::paths::methods::{self, Method};
use crate::paths::strip;
use crate::paths::sweep::{self, Division, Parting, Swept};

/// The grid kernel announces a need above this.
const NOTABLE_BYTES: u64 = 256 << 20;

/// What to count, how, and what to give.
#[derive(Clone, Debug, Default)]
pub struct Counting {
    pub settings: Settings,
    pub method: Method,
    pub by_length: bool,
    pub modulus: Option<BigUint>,
    pub parting: Parting,
    /// [`Device::Gpu`] only with [`Method::Grid`].
    pub device: Device,
}

pub struct Outcome {
    pub tally: Result<Tally, Limit>,
    pub lengths: Option<Vec<BigUint>>,
    pub subject: Subject,
    pub algorithm: &'static str,
    pub stats: Stats,
    /// Known only to the grid kernel.
    pub memory_needed: Option<u64>,
    /// Known only on a GPU.
    pub traffic: Option<Traffic>,
}

impl Outcome {
    /// With no tally yet.
    pub fn new(subject: Subject, method: Method) -> Self {
        let (tally, algorithm, stats) = (Err(Limit::Interrupt), method.name(), Stats::default());
        Self { tally, lengths: None, subject, algorithm, stats, memory_needed: None, traffic: None }
    }

    fn filled(mut self, work: impl FnOnce(&mut Self) -> Result<Tally, Halt>) -> Result<Self, Halt> {
        let start = Instant::now();
        self.tally = work(&mut self).map(Ok).or_else(|halt| halt.into_limit().map(Err))?;
        self.stats.seconds = start.elapsed().as_secs_f64();
        Ok(self)
    }
}

/// The size of a grid without holes, and the opposite corners that are the ends.
fn plain_grid(input: &Input, settings: &Settings) -> Option<(Size, [(u64, u64); 2])> {
    match input {
        Input::Sizes(Sizes::One(size)) => Some((*size, settings.corners(*size)?)),
        Input::Sizes(_) => None,
        Input::Network(network) => {
            let (size, cells) = network.names.grid()?;
            let name = |end: Option<u32>| end.map(|end| network.names.name(end));
            let from = settings.from.clone().or(name(network.from));
            let to = settings.to.clone().or(name(network.to));
            let corners = Settings { from, to, ..settings.clone() }.corners(size)?;
            (cells.len() as u64 == size.rows * size.cols).then_some((size, corners))
        }
    }
}

pub fn no_gpu_path() -> Error {
    let scope = "the grid kernel's total of all paths between opposite corners of a full grid";
    Error::Failed(format!("this count has no GPU path, which only {scope} has"))
}

/// A side too long for `u32` is too long for any method, and they all say so.
pub fn clamped(side: u64) -> u32 {
    side.try_into().unwrap_or(u32::MAX)
}

impl Counting {
    /// Whether to count a plain strip by its recurrence, when sweeps would cover `cols` in all.
    pub fn uses_recurrence(&self, rows: u64, cols: u64, control: &Control) -> bool {
        match self.method {
            Method::Recurrence => true,
            Method::Auto => {
                let whole = self.parting.part.is_none() && control.checkpoint_path().is_none();
                whole && strip::repays(clamped(rows), cols, self.modulus.is_some())
            }
            _ => false,
        }
    }

    pub fn run(&self, input: &Input, control: &Control) -> Result<Outcome, Halt> {
        let (settings, intake) = (&self.settings, &mut Intake::new(control));
        let wants_kernel = self.parting.division != Some(Division::Split);
        let plain = plain_grid(input, settings).filter(|_| !self.by_length && wants_kernel);
        match (self.method, plain) {
            (Method::Grid | Method::Recurrence | Method::Auto, Some((size, corners))) => {
                let subject = Subject::between_corners(corners);
                let (rows, cols) = (size.rows.min(size.cols), size.rows.max(size.cols));
                if self.uses_recurrence(rows, cols, control) {
                    return Outcome::new(subject, Method::Recurrence).filled(|_| {
                        let strip = strip::recurrence(clamped(rows), control)?;
                        Ok(Tally::Count(strip.term(cols, self.modulus.as_ref(), control)?))
                    });
                }
                Outcome::new(subject, Method::Grid)
                    .filled(|outcome| self.on_grid(size, outcome, control))
            }
            (Method::Grid | Method::Recurrence, None) => {
                settings.question(&*input.network(intake)?)?;
                if self.device == Device::Gpu {
                    return Err(no_gpu_path().into());
                }
                let scope = "only the total of all paths between opposite corners of a full grid";
                let cause = format!("grid and recurrence give {scope}");
                Err(Fault::malformed(cause).in_option("algorithm").into())
            }
            (method, _) => {
                let network = &*input.network(intake)?;
                let query = &Query::new(network, settings, intake)?;
                if query.conditions.is_some() && !matches!(method, Method::Auto | Method::Frontier)
                {
                    let cause = "only the frontier method takes side conditions";
                    return Err(Fault::malformed(cause).in_option("algorithm").into());
                }
                Outcome::new(query.subject.clone(), method)
                    .filled(|outcome| self.on_graph(query, outcome, control))
            }
        }
    }

    fn on_grid(&self, size: Size, outcome: &mut Outcome, control: &Control) -> Result<Tally, Halt> {
        let (rows, cols) = (clamped(size.rows), clamped(size.cols));
        #[cfg(feature = "gpu")]
        if let Some(tally) = self.on_gpu(size, outcome, control)? {
            return Ok(tally);
        }
        let needed = *outcome.memory_needed.insert(grid::memory_needed(rows, cols));
        if needed > control.memory_available() {
            return Err(Limit::Memory.into());
        }
        if needed > NOTABLE_BYTES {
            control.notice(&format!("{size} needs at least {} of memory", size_text(needed)));
        }
        let plan = grid::plan(rows, cols, self.modulus.as_ref())?;
        let mut journal = Journal::open(plan, self.parting.part, control)?;
        let ended = grid::run(rows, cols, &mut journal, control, &mut outcome.stats);
        journal.save()?;
        ended.and_then(|()| Ok(journal.finish()?))
    }

    /// Gives `None` where the processor is to count.
    #[cfg(feature = "gpu")]
    fn on_gpu(
        &self,
        size: Size,
        Outcome { stats, traffic, .. }: &mut Outcome,
        control: &Control,
    ) -> Result<Option<Tally>, Halt> {
        let (rows, cols) = (clamped(size.rows), clamped(size.cols));
        let plan = || grid::plan(rows, cols, self.modulus.as_ref());
        let mut count = |plan, devices: &[_], stats: &mut Stats| {
            let mut journal = Journal::open(plan, self.parting.part, control)?;
            stats.device = "gpu";
            let traffic = traffic.insert(Traffic::default());
            grid::gpu::Run { journal: &mut journal, control, stats, traffic }
                .count(rows, cols, devices)?;
            Ok(journal.finish()?)
        };
        match self.device {
            Device::Gpu => match (unriddle_gpu::devices()?, plan()) {
                // No `--memory-limit` would help, so this is not a stop.
                (_, Err(Halt::Limit(Limit::Memory))) => {
                    Err(Error::Failed(format!("any GPU has too little memory for {size}")).into())
                }
                (devices, plan) => count(plan?, &devices, stats).map(Some),
            },
            Device::Auto if grid::gpu::WIDTHS.contains(&rows.min(cols)) => {
                let forecast =
                    grid::gpu::forecast(rows, cols, self.modulus.as_ref(), self.parting.part);
                let tally = forecast.count_if_quicker(control, stats, |devices, stats| {
                    count(plan()?, devices, stats)
                })?;
                traffic.take_if(|_| tally.is_none());
                Ok(tally)
            }
            Device::Auto | Device::Cpu => Ok(None),
        }
    }

    fn on_graph(
        &self,
        query: &Query<'_>,
        outcome: &mut Outcome,
        control: &Control,
    ) -> Result<Tally, Halt> {
        let Subject { noun, qualifiers } = &outcome.subject;
        let by_length = if self.by_length { ", by length," } else { "" };
        let problem = format!("{noun}s{qualifiers}{by_length} in {}", query.network.name());
        let plan = Plan::sum("paths-graph", problem, 1, self.modulus.clone());
        let (tally, lengths) = match &query.conditions {
            Some(conditions) => {
                let rule = conditions.rule(&query.graph, &query.question, query.added_edges);
                outcome.algorithm = Method::Frontier.name();
                let stats = &mut outcome.stats;
                rule.tally(&query.graph, plan, self.parting, self.by_length, control, stats)?
            }
            None => self.unconditioned(query, plan, outcome, control)?,
        };
        outcome.lengths = lengths.map(|all| all.into_iter().skip(query.added_edges).collect());
        Ok(tally)
    }

    fn unconditioned(
        &self,
        Query { graph, question, .. }: &Query<'_>,
        plan: Plan,
        Outcome { algorithm, stats, .. }: &mut Outcome,
        control: &Control,
    ) -> Result<(Tally, Option<Vec<BigUint>>), Halt> {
        let Self { method, by_length, parting, .. } = *self;
        let must_sweep = method == Method::Frontier || parting.division == Some(Division::Split);
        let may_split = matches!(method, Method::Auto | Method::Frontier) && parting.may_split();
        let piece =
            may_split.then(|| methods::piece_to_sweep(graph, question, must_sweep)).flatten();
        let swept = piece.as_ref().map(|piece| Swept::routes(&piece.graph, &piece.question));
        parting.count(plan, swept, by_length, control, |order, journal| {
            // A count in one piece may do better than a sweep, by its blocks or by a search.
            let (counts, name) = match swept.zip(order.filter(|order| order.share.is_some())) {
                Some((Swept { graph, question, .. }, order)) => (
                    sweep::count(graph, question, &order, false, journal, control, stats)?,
                    Method::Frontier.name(),
                ),
                None => {
                    methods::count(graph, question, method, by_length, journal, control, stats)?
                }
            };
            *algorithm = name;
            Ok(counts)
        })
    }
}
