//! Counting, with snapshots between levels.

use itertools::Itertools;
use num_bigint::BigUint;
use serde_json::{Value, json};
use unriddle_engines::frontier::{Counter, Forecast, Lengths};
use unriddle_runtime::{Control, Error, Halt, Journal, Snapshot, Stats};

use super::distances::Distances;
use super::layout::{Layout, Order};
use super::mates::with_spec;
use super::share::{Marks, Share, Sieve};
use crate::paths::graph::Graph;
use crate::paths::question::{Counts, Ends, Question};

/// Raise this when the layout, the codes or the engine's blobs change. Older snapshots are ignored.
const SNAPSHOT_VERSION: u32 = 2;

/// Stops at the memory limit if the frontier has more than 254 vertices, or 127 in a directed
/// graph. A snapshot of the same count in the journal is resumed, in the order that it began with.
pub fn count(
    graph: &Graph,
    question: &Question,
    order: &Order,
    by_length: bool,
    journal: Option<&mut Journal>,
    control: &Control,
    stats: &mut Stats,
) -> Result<Counts, Halt> {
    let (keeper, snapshot) = Keeper::open(journal, order, || identity(graph, question, by_length));
    let edges = keeper.as_ref().map_or(&order.edges, |keeper| &keeper.order);
    let layout = Layout::new(graph, question, edges, control)?;
    let distances = Distances::of(&layout, control)?;
    let lengths = match layout.bound {
        Some(bound) => Lengths::UpTo(bound),
        None if by_length && !question.hamiltonian => Lengths::All,
        None => Lengths::Ignored,
    };
    let mut totals = with_spec!(&layout, distances.as_ref(), |spec| {
        sweep(spec, (lengths, order.share.as_ref()), keeper, snapshot, control, stats)
    })?;
    let total: BigUint = totals.iter().sum();
    if by_length && question.hamiltonian && !totals.is_empty() {
        totals = vec![BigUint::ZERO; question.longest(graph.vertices)];
        totals.push(total.clone());
    }
    Ok(Counts { total, by_length: by_length.then_some(totals) })
}

pub fn sweep<S: Marks<W>, const W: usize>(
    spec: &S,
    (lengths, share): (Lengths, Option<&Share>),
    mut keeper: Option<Keeper>,
    snapshot: Option<Snapshot>,
    control: &Control,
    stats: &mut Stats,
) -> Result<Vec<BigUint>, Halt> {
    let mut counter = Counter::new(spec, lengths, control)?;
    if let Some(mut snapshot) = snapshot {
        let sizes = snapshot.blob_lengths().to_vec();
        counter = counter.restore(&sizes, &mut |into| snapshot.read_blob(into))?;
    }
    let sieve = share.map(|share| Sieve::new(share, spec));
    let disown = |counter: &mut Counter<S, W>| {
        if sieve.as_ref().is_some_and(|sieve| sieve.disowns(counter.level())) {
            counter.forget_totals();
        }
    };
    disown(&mut counter);
    // A resumed sweep has no past to judge by.
    let is_bounded = matches!(lengths, Lengths::UpTo(_));
    let mut forecast = Forecast::new(spec, 0, is_bounded).filter(|_| counter.level() == 0);
    let (mut outcome, mut saved) = (Ok(()), counter.level());
    while outcome.is_ok() && !counter.finished() {
        control.progress("sweeping the edges", counter.level() as u64, Some(spec.levels() as u64));
        let test = sieve.as_ref().and_then(|sieve| sieve.after(counter.level(), spec));
        outcome = counter.advance_where(keeper.is_some(), test.as_deref());
        disown(&mut counter);
        if let (Ok(()), Some(forecast)) = (outcome, &mut forecast) {
            outcome =
                forecast.check(counter.level() - 1, counter.states(), counter.bytes(), control);
        }
        if let Some(keeper) = &mut keeper
            && counter.level() > saved
            && (outcome.is_err() || keeper.journal.snapshot_due(counter.bytes()))
        {
            counter.save(|blobs| keeper.save(blobs))?;
            saved = counter.level();
        }
    }
    stats.nodes += counter.steps;
    stats.memory_bytes = stats.memory_bytes.max(counter.peak_bytes);
    outcome?;
    Ok(counter.totals())
}

pub struct Keeper<'a> {
    pub journal: &'a mut Journal,
    identity: Value,
    pub order: Vec<u32>,
}

impl<'a> Keeper<'a> {
    /// One for a journal that keeps a checkpoint. It comes with the journal's snapshot if that has
    /// the same identity, and then takes the snapshot's order.
    pub fn open(
        journal: Option<&'a mut Journal>,
        order: &Order,
        identity: impl FnOnce() -> Value,
    ) -> (Option<Self>, Option<Snapshot>) {
        let Some(journal) = journal.filter(|it| it.keeps_checkpoint()) else { return (None, None) };
        let identity = identity();
        let with_order = |snapshot: Snapshot| {
            let saved: Vec<u32> = serde_json::from_value(snapshot.meta["order"].clone()).ok()?;
            let is_whole = saved.iter().copied().sorted_unstable().eq(0..order.edges.len() as u32);
            is_whole.then_some((saved, snapshot))
        };
        let (saved, snapshot) = journal
            .snapshot()
            .filter(|it| it.meta["sweep"] == identity)
            .and_then(with_order)
            .unzip();
        let order = saved.unwrap_or_else(|| order.edges.clone());
        (Some(Self { journal, identity, order }), snapshot)
    }

    pub fn save(&mut self, blobs: &[&[u8]]) -> Result<(), Error> {
        self.journal.save_snapshot(json!({ "sweep": self.identity, "order": self.order }), blobs)
    }
}

/// The journal knows the whole problem, but a sweep may be over any piece of it.
fn identity(graph: &Graph, question: &Question, by_length: bool) -> Value {
    let mut edges = graph.edges.iter().map(|edge| format!("{}-{}", edge.from, edge.to));
    let ends = match question.ends {
        Ends::Between(start, goal) => json!([start, goal]),
        Ends::AllPairs => json!("all pairs"),
        Ends::Cycles => json!("cycles"),
    };
    json!({
        "version": SNAPSHOT_VERSION,
        "little_endian": cfg!(target_endian = "little"),
        "vertices": graph.vertices,
        "directed": graph.directed,
        "edges": edges.join(" "),
        "ends": ends,
        "hamiltonian": question.hamiltonian,
        "max_length": question.max_length,
        "by_length": by_length,
    })
}
