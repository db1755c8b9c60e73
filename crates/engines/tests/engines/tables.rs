//! The builder against a plain search, and the library's choices among made-up tiers.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_engines::tables::{Builder, Code, Library, Need, Tier, distance_beside};
use unriddle_runtime::{Control, Limit, Table, TableCache};

fn plain_distances(predecessors: &[Vec<u64>], goals: &[u64]) -> Vec<Option<usize>> {
    let mut distances = vec![None; predecessors.len()];
    let mut queue: VecDeque<_> = goals.iter().map(|&goal| (goal as usize, 0)).collect();
    while let Some((entry, distance)) = queue.pop_front() {
        if distances[entry].is_none() {
            distances[entry] = Some(distance);
            queue.extend(predecessors[entry].iter().map(|&from| (from as usize, distance + 1)));
        }
    }
    distances
}

#[test]
fn the_builder_agrees_with_a_plain_search_on_directed_graphs() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    // One move each makes long chains and dead ends, and five make a short last layer.
    for (entries, moves, goals) in [(1, 1, 1), (999, 1, 30), (70_001, 2, 3), (40_000, 5, 1)] {
        let mut some = |count| Vec::from_iter((0..count).map(|_| random.random_range(0..entries)));
        let (goals, after) = (some(goals), Vec::from_iter((0..entries).map(|_| some(moves))));
        let mut before = vec![Vec::new(); entries as usize];
        for (from, list) in (0..).zip(&after) {
            list.iter().for_each(|&to| before[to as usize].push(from));
        }
        let predecessors = &|entry: u64, out: &mut Vec<u64>| out.extend(&before[entry as usize]);
        let forwards = |entry: u64, out: &mut Vec<u64>| out.extend(&after[entry as usize]);
        let expected = plain_distances(&before, &goals);
        for (code, radius, threads, goes_back) in [
            (Code::Byte, usize::MAX, 1, false),
            (Code::Byte, 4, 2, true),
            (Code::Nibble, usize::MAX, 3, true),
            (Code::Modulo3, usize::MAX, 1, true),
        ] {
            let successors = goes_back.then_some(&forwards as _);
            let builder = Builder { entries, goals: &goals, predecessors, successors, radius };
            let table = builder.build(code, &Control::new().threads(threads)).unwrap();
            for (entry, distance) in (0..).zip(&expected) {
                let wanted = distance.filter(|&it| it <= radius).map_or(0, |it| code.of(it));
                assert_eq!(code.read(table.as_slice(), entry), wanted, "{code:?} {entry}");
            }
        }
    }
}

#[test]
fn codes_hold_what_fits() {
    assert_eq!([0, 253, 254, 999].map(|it| Code::Byte.of(it)), [1, 254, 255, 255]);
    assert_eq!([0, 14, 15].map(|it| Code::Nibble.of(it)), [1, 15, 15]);
    for (old, new) in (1..9).flat_map(|old| [old - 1, old, old + 1].map(|new| (old, new))) {
        assert_eq!(distance_beside(old, Code::Modulo3.of(new as usize).into()), new);
    }
}

#[test]
fn a_build_keeps_to_the_limits() {
    let moves = |entry: u64, out: &mut Vec<u64>| out.extend((0..20).map(|bit| entry ^ 1 << bit));
    let builder = Builder::reversible(1 << 20, &[0], &moves);
    let small = Control::new().memory_limit(1 << 20);
    assert_eq!(builder.build(Code::Byte, &small).unwrap_err(), Limit::Memory);
    assert_eq!(small.memory_available(), 1 << 20);
    small.interrupter().interrupt();
    assert_eq!(builder.build(Code::Modulo3, &small).unwrap_err(), Limit::Interrupt);
}

/// Each level has ten times the bytes, the gain and the price of the one before.
#[derive(Clone)]
struct Step {
    puzzle: u8,
    level: u32,
    loads: Arc<AtomicUsize>,
}

impl Tier for Step {
    type Tables = Option<Table>;

    fn bytes(&self) -> u64 {
        [0, 10_000, 100_000, 1_000_000, 2 << 30][self.level as usize]
    }

    /// The third puzzle takes more than it says.
    fn memory(&self) -> (u64, u64) {
        if self.puzzle == 2 { (0, 0) } else { (self.bytes(), self.bytes()) }
    }

    fn seconds_per_node(&self) -> f64 {
        1e-3
    }

    fn gain(&self) -> f64 {
        10f64.powi(self.level as i32)
    }

    fn files(&self) -> Vec<(String, f64)> {
        let file = (format!("{}-{}", self.puzzle, self.level), self.gain() / 10.0);
        Vec::from_iter((self.level > 0).then_some(file))
    }

    fn load(&self, cache: &TableCache, control: &Control) -> Result<(Option<Table>, u64), Limit> {
        self.loads.fetch_add(1, Relaxed);
        let build = || Table::zeroed(self.bytes(), control);
        let table = self.files().pop().map(|(name, _)| cache.load_or_build(&name, control, build));
        Ok((table.transpose()?, self.bytes()))
    }
}

fn library(folder: Option<&std::path::Path>) -> (Library<u8, Step>, impl Fn() -> usize + use<>) {
    let loads = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&loads);
    let tiers =
        move |puzzle| (0..5).map(|level| Step { puzzle, level, loads: loads.clone() }).collect();
    let cache = Arc::new(TableCache::new(folder.map(Into::into)));
    (Library::new(cache, tiers), move || counter.load(Relaxed))
}

fn work(next: f64) -> Need {
    Need { next, ..Need::default() }
}

fn budget(bytes: u64) -> Need {
    Need::new(Some(bytes), 0)
}

#[test]
fn tables_grow_with_the_work_and_never_shrink_by_themselves() {
    let ((library, loads), control) =
        (library(None), Control::new().memory_limit(1 << 30).keeping_notes());
    let level = |next| library.tables(0, work(next), &control).unwrap().level;
    assert_eq!([0.0, 1.0, 2.0, 0.0, 1e12, 0.0].map(level), [0, 0, 1, 1, 3, 3]);
    assert_eq!(loads(), 3);
    let notes = control.take_notes();
    assert!(
        matches!(&notes[..], [note] if note.starts_with("building up to 976.6 KiB")),
        "{notes:?}"
    );
}

#[test]
fn work_done_and_jobs_to_come_count() {
    let ((library, _), control) = (library(None), Control::new());
    let tables = |need| library.tables(0, need, &control).unwrap();
    let batch = Need::new(None, 5);
    assert_eq!(tables(batch).record(600), 0.6);
    assert_eq!([Need::default(), batch].map(|need| tables(need).level), [0, 1]);
    assert_eq!(tables(Need { each: Some(30.0), ..batch }).level, 2);
}

#[test]
fn no_build_begins_that_the_time_limit_would_stop() {
    let control = Control::new().time_limit(Duration::from_secs(150)).started();
    assert_eq!(library(None).0.tables(0, work(1e12), &control).unwrap().level, 2);
}

#[test]
fn cached_tables_are_taken_sooner_and_prepared_ones_are_cached() {
    let (folder, control) = (tempfile::tempdir().unwrap(), Control::new());
    let (first, _) = library(Some(folder.path()));
    for _ in 0..2 {
        TableCache::new(Some(folder.path().into())).clear().unwrap();
        assert_eq!(first.prepare(0, 200_000, &control).unwrap(), ["0-2"]);
        assert_eq!(library(Some(folder.path())).0.tables(0, work(0.0), &control).unwrap().level, 2);
    }
}

#[test]
fn a_budget_and_the_memory_limit_hold_for_all_puzzles_together() {
    let ((library, loads), control) = (library(None), Control::new().memory_limit(250_000));
    let ask = |puzzle, need| {
        let level = library.tables(puzzle, need, &control).unwrap().level;
        (level, 250_000 - control.memory_available())
    };
    assert_eq!(ask(0, budget(5_000_000)), (2, 100_000));
    assert_eq!([0, 150_000].map(|bytes| ask(0, budget(bytes))), [(0, 100_000), (2, 100_000)]);
    assert_eq!(loads(), 2);
    assert_eq!(ask(1, work(2.0)), (1, 110_000));
    assert_eq!(ask(1, work(1e6)), (2, 100_000));
    assert_eq!(ask(0, budget(15_000)), (1, 10_000));
}

#[test]
fn a_load_that_runs_out_of_memory_is_not_tried_again() {
    let ((library, loads), control) = (library(None), Control::new().memory_limit(250_000));
    for _ in 0..3 {
        assert_eq!(library.tables(2, budget(1_000_000), &control).unwrap().level, 2);
    }
    assert_eq!(loads(), 2);
}

#[test]
fn jobs_that_want_one_tier_load_it_once() {
    let ((library, loads), control) = (library(None), Control::new().threads(4));
    let ask = |(): &mut (), _| library.tables(0, budget(1_000_000), &control).map(drop);
    control.for_each_unit(0..100, || (), ask).1.unwrap();
    assert_eq!(loads(), 1);
}
