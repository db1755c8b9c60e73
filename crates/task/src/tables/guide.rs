//! The greatest of some sums of lookups, for many packed states at a time.
//!
//! An index is a sum over the state's facts, so eight of them are one vector, which is the sum of a
//! *row* for each chunk of the state. The sums are read in stages, each only for the states that the
//! earlier ones left in the running, and all of a stage's entries are fetched before any is read.

use std::ops::Range;

use itertools::Itertools;
use unriddle_runtime::platform::prefetch;

use super::lookup::{DEAD, Lookup, Sum, read};
use super::pieces::Pieces;
use crate::layout::{Field, Probe};
use crate::moves::Compiled;

pub const LANES: usize = 8;
/// A smaller table stays in the processor's cache.
const FEWEST_BYTES_TO_PREFETCH: u64 = 1 << 17;

type Vector = [u32; LANES];

/// A piece with several tokens, which has a row for each token and place.
struct Crowd {
    places: Vec<(Field, u64)>,
    count: usize,
    first: usize,
}

struct Stage {
    sums: Range<usize>,
    /// For each eight lookups, a vector for each row.
    blocks: Vec<Vec<Vector>>,
}

#[derive(Default)]
pub struct Guide {
    pub sums: Vec<Sum>,
    /// What a bound of 1 costs.
    pub unit: u64,
    probes: Vec<Probe>,
    crowds: Vec<Crowd>,
    stages: Vec<Stage>,
}

#[derive(Default)]
pub struct Readings {
    /// For each state, in the guide's unit. It is [`DEAD`] or more if no goal can be reached.
    pub bounds: Vec<u32>,
    /// The places of the states whose bounds are within their limits, in rising order.
    pub alive: Vec<u32>,
    rows: Vec<u32>,
    indices: Vec<Vector>,
    totals: Vec<u32>,
}

impl Guide {
    pub fn none() -> Self {
        Self { unit: 1, ..Self::default() }
    }

    pub fn new(sums: Vec<Sum>, pieces: &Pieces, compiled: &Compiled) -> Self {
        let (layout, variables) = (&compiled.layout, &compiled.task.variables);
        let used = sums
            .iter()
            .flat_map(|it| &it.lookups)
            .flat_map(|it| &it.terms)
            .map(|it| it.token.piece);
        let (lone, many): (Vec<_>, Vec<_>) =
            used.unique().partition(|&it| pieces.all[it].count == 1);
        let read =
            lone.iter().flat_map(|&it| &pieces.all[it].facts).map(|&fact| variables.parts(fact).0);
        let (chunks, mut rows) = (layout.chunks(read, 8), 0);
        let mut take = |count: usize| {
            rows += count;
            rows - count
        };
        let probes =
            chunks.iter().map(|it| Probe::new(it.field, take(1 << it.field.width))).collect();
        let crowd = |&piece: &usize| {
            let (facts, count) = (&pieces.all[piece].facts, pieces.all[piece].count);
            let parts = facts.iter().map(|&fact| variables.parts(fact));
            let places = parts.map(|(variable, value)| (layout.fields[variable], value as u64));
            Crowd { places: places.collect(), count, first: take(count * facts.len()) }
        };
        let crowds = many.iter().map(crowd).collect_vec();
        let block = |lookups: &[&Lookup]| {
            let (mut of_facts, mut of_rows) =
                (vec![[0; LANES]; variables.fact_count()], vec![[0; LANES]; rows]);
            for (lane, term) in lookups
                .iter()
                .zip(0..)
                .flat_map(|(it, lane)| it.terms.iter().map(move |it| (lane, it)))
            {
                let facts = &pieces.all[term.token.piece].facts;
                let crowd =
                    many.iter().position(|&it| it == term.token.piece).map(|at| &crowds[at]);
                for (place, &weight) in term.weights.iter().enumerate() {
                    match crowd {
                        Some(it) => {
                            of_rows[it.first + term.token.ordinal * facts.len() + place][lane] +=
                                weight
                        }
                        None => of_facts[facts[place]][lane] += weight,
                    }
                }
            }
            let entries = |variable| of_facts[variables.facts(variable)].to_vec();
            let tables =
                chunks.iter().flat_map(|chunk| layout.table(chunk, [0; LANES], entries, added));
            of_rows.iter_mut().zip(tables).for_each(|(row, vector)| *row = vector);
            of_rows
        };
        let (mut stages, mut done) = (Vec::new(), 0);
        while done < sums.len() {
            // Most states drop out early, so the early stages are small.
            let room = LANES.min(1 << stages.len().min(3));
            let totals = sums[done..].iter().scan(0, |total, sum| {
                *total += sum.lookups.len();
                Some(*total)
            });
            let own = done..done + totals.take_while(|&total| total <= room).count().max(1);
            let lookups = sums[own.clone()].iter().flat_map(|sum| &sum.lookups).collect_vec();
            done = own.end;
            stages.push(Stage { sums: own, blocks: lookups.chunks(LANES).map(block).collect() });
        }
        Self { sums, unit: pieces.unit, probes, crowds, stages }
    }

    pub fn lookups(&self) -> impl Iterator<Item = &Lookup> {
        self.sums.iter().flat_map(|sum| &sum.lookups)
    }

    pub fn bytes(&self) -> u64 {
        let tables = self.lookups().unique_by(|it| std::sync::Arc::as_ptr(&it.table));
        tables.map(|lookup| lookup.table.bytes()).sum()
    }

    /// The effort of reading the first stage for one state, and of reading all, in eighths.
    pub fn efforts(&self) -> (u64, u64) {
        let rows = self.rows_per_state();
        let of_stage = |stage: &Stage| {
            let lookups =
                self.sums[stage.sums.clone()].iter().map(|it| it.lookups.len()).sum::<usize>();
            (stage.blocks.len() * rows / 4 + lookups) as u64
        };
        let base = self.crowds.iter().map(|it| it.places.len() as u64 / 3).sum::<u64>();
        (
            base + self.stages.first().map_or(0, of_stage),
            base + self.stages.iter().map(of_stage).sum::<u64>(),
        )
    }

    fn rows_per_state(&self) -> usize {
        self.probes.len() + self.crowds.iter().map(|crowd| crowd.count).sum::<usize>()
    }

    /// The bound as a cost, which is `u64::MAX` if no goal can be reached.
    #[inline(always)]
    pub fn cost(&self, bound: u32) -> u64 {
        if bound >= DEAD { u64::MAX } else { u64::from(bound) * self.unit }
    }

    /// Finds a bound for each state, but stops for one whose bound is over its limit. The states keep
    /// the invariants. `W` is as for [`Probe::code`].
    #[inline(always)]
    pub fn read<const W: usize>(
        &self,
        (states, words): (&[u64], usize),
        limit: impl Fn(usize) -> u64,
        readings: &mut Readings,
    ) {
        let Readings { bounds, alive, rows, indices, totals } = readings;
        let (count, width) = (states.len() / words, self.rows_per_state());
        bounds.clear();
        bounds.resize(count, 0);
        alive.clear();
        alive.extend(0..count as u32);
        if self.stages.is_empty() {
            return;
        }
        // One more, for a crowd to write to after its last token.
        rows.resize(rows.len().max(count * width + 1), 0);
        indices.resize(indices.len().max(count), [0; LANES]);
        for (state, mut at) in states.chunks_exact(words).zip((0..).step_by(width)) {
            for (row, probe) in rows[at..].iter_mut().zip(&self.probes) {
                *row = probe.entry::<W>(state) as u32;
            }
            at += self.probes.len();
            for Crowd { places, first, .. } in &self.crowds {
                let mut row = *first;
                for &(field, value) in places {
                    let is_there = usize::from(field.read(state) == value);
                    rows[at] = row as u32;
                    (at, row) = (at + is_there, row + 1 + is_there * places.len());
                }
            }
        }
        for Stage { sums, blocks } in &self.stages {
            let mut lane = 0;
            let all = || self.sums[sums.clone()].iter().flat_map(|sum| &sum.lookups);
            for sum in &self.sums[sums.clone()] {
                totals.clear();
                totals.resize(alive.len(), 0);
                for lookup in &sum.lookups {
                    if lane % LANES == 0 {
                        let block = &blocks[lane / LANES];
                        for (vector, &state) in indices.iter_mut().zip(&*alive) {
                            let rows = rows[state as usize * width..][..width].iter();
                            *vector =
                                rows.fold([0; LANES], |sum, &row| added(sum, block[row as usize]));
                        }
                        for (lookup, lane) in all().skip(lane).zip(0..LANES) {
                            if lookup.table.bytes() >= FEWEST_BYTES_TO_PREFETCH {
                                let table = lookup.table.as_slice::<u8>();
                                indices[..alive.len()]
                                    .iter()
                                    .for_each(|it| prefetch(table, it[lane] as usize));
                            }
                        }
                    }
                    let table = lookup.table.as_slice::<u8>();
                    for (total, vector) in totals.iter_mut().zip(&*indices) {
                        *total += read(table[vector[lane % LANES] as usize]);
                    }
                    lane += 1;
                }
                for (&state, &total) in alive.iter().zip(&*totals) {
                    bounds[state as usize] = bounds[state as usize].max(total);
                }
            }
            // Arithmetic keeps or drops a state, since no branch could be foreseen.
            let mut kept = 0;
            for at in 0..alive.len() {
                let state = alive[at] as usize;
                alive[kept] = state as u32;
                kept += usize::from(self.cost(bounds[state]) <= limit(state));
            }
            alive.truncate(kept);
            if kept == 0 {
                return;
            }
        }
    }
}

#[inline(always)]
pub fn added(a: Vector, b: Vector) -> Vector {
    std::array::from_fn(|lane| a[lane].wrapping_add(b[lane]))
}
