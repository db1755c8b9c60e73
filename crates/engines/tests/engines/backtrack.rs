//! The backtrack engine, against recursion and on extreme shapes.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use unriddle_engines::backtrack::{Backtrack, Model, Unit, nodes_visited_and_left};
use unriddle_runtime::{Control, Error, Event, Limit, Verdict};

/// A tree whose shape is given by a rule: the number of choices after a path, or none if solved.
#[derive(Clone)]
struct Shaped<F>(Vec<u8>, F);

fn shaped<F: Fn(&[u8]) -> Option<u8>>(rule: F) -> Shaped<F> {
    Shaped(Vec::new(), rule)
}

impl<F: Fn(&[u8]) -> Option<u8>> Model for Shaped<F> {
    type Choice = u8;

    fn choices(&mut self, out: &mut Vec<u8>) {
        out.extend(0..self.1(&self.0).expect("a solution is a leaf"));
    }

    fn make(&mut self, &choice: &u8) {
        self.0.push(choice);
    }

    fn undo(&mut self, &choice: &u8) {
        assert_eq!(self.0.pop(), Some(choice));
    }

    fn is_solved(&self) -> bool {
        self.1(&self.0).is_none()
    }
}

fn scrambled(seed: u64) -> impl Fn(&[u8]) -> Option<u8> + Clone {
    move |path| {
        let mix = |hash: u64, &choice: &u8| {
            (hash.rotate_left(23) ^ u64::from(choice + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let roll = (path.iter().fold(mix(seed, &9), mix) >> 40) % 8;
        (roll < 7 && path.len() < 11).then_some(roll as u8)
    }
}

fn recurse(rule: &impl Fn(&[u8]) -> Option<u8>, path: &[u8], found: &mut Vec<Vec<u8>>) -> u64 {
    let Some(choices) = rule(path) else {
        found.push(path.to_vec());
        return 1;
    };
    1 + (0..choices).map(|choice| recurse(rule, &[path, &[choice]].concat(), found)).sum::<u64>()
}

#[test]
fn random_trees_agree_with_recursion() {
    for seed in 0..30 {
        let (rule, mut expected, mut listed) = (scrambled(seed), Vec::new(), Vec::new());
        let nodes = recurse(&rule, &[], &mut expected);
        let control = Control::new().threads(1 + seed as usize % 3);
        let mut search = Backtrack::new(shaped(rule), &control);
        assert_eq!(search.first().verdict.solved().as_ref(), expected.first());
        let listing = search.list(|model, choices| {
            assert_eq!(model.0, choices);
            listed.push(choices.to_vec());
            ControlFlow::Continue(())
        });
        let count = search.count().unwrap();
        assert_eq!(count.verdict, Verdict::Solved(expected.len().into()));
        assert_eq!((listed, listing.stats.nodes, count.stats.nodes), (expected, nodes, nodes));
    }
}

#[test]
fn a_million_choices_deep() {
    let rule = |path: &[u8]| match path.len() {
        0..1_000_000 => Some(1),
        1_000_000..1_000_015 => Some(2),
        _ => None,
    };
    let control = Control::new();
    let mut search = Backtrack::new(shaped(rule), &control);
    assert_eq!(search.first().verdict.solved().unwrap().len(), 1_000_015);
    assert_eq!(search.count().unwrap().verdict, Verdict::Solved(32_768u32.into()));
    assert_eq!(search.estimate(1, 0).verdict.solved().unwrap().solutions, 32_768.0);
}

#[test]
fn an_endless_descent_meets_the_memory_limit() {
    let control = Control::new().memory_limit(1 << 20);
    let verdict = Backtrack::new(shaped(|_| Some(2)), &control).first().verdict;
    assert!(matches!(verdict, Verdict::Stopped { limit: Limit::Memory, .. }));
}

#[test]
fn the_tree_marks_its_leaves() {
    let rule = |path: &[u8]| match path {
        [] => Some(2),
        [0] => Some(1),
        [0, 0] => Some(0),
        _ => None,
    };
    let control = Control::new();
    let tree = Backtrack::new(shaped(rule), &control).tree(9, |_, path| path.len());
    let nodes = tree.verdict.solved().unwrap().into_iter();
    assert!(nodes.map(|node| (node.parent, node.label, node.is_solution, node.is_dead_end)).eq([
        (None, 0, false, false),
        (Some(0), 1, false, false),
        (Some(1), 2, false, true),
        (Some(0), 1, true, false),
    ]));
}

#[test]
fn a_named_count_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let control = || Control::new().threads(1).checkpoint(folder.path().join("count"));
    let (first, calls) = (control(), AtomicU64::new(0));
    let rule = |path: &[u8]| {
        if calls.fetch_add(1, Relaxed) == 1_500_000 {
            first.interrupter().interrupt();
        }
        (path.len() < 13).then_some(3)
    };
    let count = |name, control| Backtrack::new(shaped(rule), control).named(name).count();
    let stopped = count("ternary", &first).unwrap().verdict;
    assert!(matches!(stopped, Verdict::Stopped { limit: Limit::Interrupt, .. }));
    let second = control();
    let resumed = count("ternary", &second).unwrap();
    assert_eq!(resumed.verdict, Verdict::Solved(3u32.pow(13).into()));
    assert!(resumed.stats.nodes < 2_000_000, "the whole tree has 2,391,484");
    assert!(matches!(count("other", &second), Err(Error::Invalid(_))));
    assert!(matches!(Backtrack::new(shaped(rule), &second).count(), Err(Error::Invalid(_))));
}

#[test]
fn progress_is_not_fooled_by_small_units() {
    // All the units but one are single solutions, and that one is endless.
    let rule = |path: &[u8]| match path {
        [] | [_] => Some(100),
        [0, 0, ..] if path.len() < 90 => Some(2),
        _ => None,
    };
    let (control, seen) = (Control::new(), Arc::new(Mutex::new(None)));
    let (interrupter, report) = (control.interrupter(), Arc::clone(&seen));
    let control = control.observe(move |event| {
        if let Event::Progress { stage, done, .. } = event {
            *report.lock().unwrap() = Some((stage.to_owned(), done));
            interrupter.interrupt();
        }
    });
    assert!(Backtrack::new(shaped(rule), &control).count().unwrap().verdict.solved().is_none());
    assert_eq!(*seen.lock().unwrap(), Some(("counting, over 1000 years left".into(), 0)));
}

#[test]
fn one_large_unit_outweighs_many_that_are_done() {
    let mut units = vec![Unit { visited: 10.0, ..Unit::default() }; 99];
    units.push(Unit { is_pending: true, visited: 10.0, probes: 2.0, probed_nodes: 18_020.0 });
    assert_eq!(nodes_visited_and_left(&units), (1000.0, 9000.0));
    units.push(Unit { is_pending: true, ..Unit::default() });
    assert_eq!(nodes_visited_and_left(&units), (1000.0, 18_010.0));
}
