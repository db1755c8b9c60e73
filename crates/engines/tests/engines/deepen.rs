//! IDA* against a recursive twin, on any number of threads.

use std::ops::ControlFlow;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_engines::deepen::{Deepening, Model, Round, Staged, Step, Subtree, Want};
use unriddle_engines::search::{Algorithm, Search};
use unriddle_runtime::{Control, Halt, Limit};

/// Adding one of these amounts, at its cost, until the total is `goal`.
#[derive(Clone)]
struct Sums {
    moves: Vec<(u64, u64)>,
    goal: u64,
}

impl Model for Sums {
    type State = u64;

    fn moves(&self, sum: &u64, mut visit: impl FnMut(Step, u64, u64)) {
        let fitting = (0..).zip(&self.moves).filter(|(_, (amount, _))| sum + amount <= self.goal);
        fitting.for_each(|(step, &(amount, cost))| visit(step, sum + amount, cost));
    }
    fn bounds(&self) -> usize {
        2
    }
    fn prefetch(&self, _: usize, _: &mut u64) {}
    fn bound(&self, which: usize, sum: &mut u64) -> u64 {
        (self.goal - *sum) / [40, 20][which]
    }
    fn is_goal(&mut self, sum: &u64, path: &[Step]) -> bool {
        assert_eq!(path.iter().map(|&step| self.moves[step as usize].0).sum::<u64>(), *sum);
        *sum == self.goal
    }
}

impl Sums {
    fn plain(&self, sum: u64, left: u64, path: &mut Vec<Step>, all: &mut Vec<Vec<Step>>) {
        if (sum, left) == (self.goal, 0) {
            all.push(path.clone());
        }
        self.moves(&sum, |step, sum, cost| {
            if cost <= left {
                path.push(step);
                self.plain(sum, left - cost, path, all);
                path.pop();
            }
        });
    }

    fn search(
        &self,
        deepening: &mut Deepening<'_>,
        want: &mut Want<'_>,
    ) -> Result<Option<Round<Staged<Self>>>, Halt> {
        while !deepening.is_exhausted {
            let length = deepening.length(0)?;
            let tree = || Staged::new(self.clone(), length);
            let round = deepening.round(vec![Subtree::whole((0, length))], tree, want)?;
            if round.solutions > 0 {
                return Ok(Some(round));
            }
        }
        Ok(None)
    }

    /// Returns the number of solutions, and of the subtrees that held them.
    fn check(&self) -> (usize, usize) {
        let (mut expected, mut subtrees) = (Vec::new(), 0);
        let length = (0..=3 * self.goal).find(|&length| {
            self.plain(0, length, &mut Vec::new(), &mut expected);
            !expected.is_empty()
        });
        for control in [1, 3].map(|threads| Control::new().threads(threads)) {
            let search = |want: &mut Want<'_>| {
                let mut deepening = Deepening::new(None, &control);
                let round = self.search(&mut deepening, want).unwrap();
                assert_eq!(round.as_ref().map(|_| deepening.lower_bound), length);
                round
            };
            let first = search(&mut Want::First).and_then(|round| round.first);
            assert_eq!(first.as_ref(), expected.first());
            let counted = search(&mut Want::Count).map(|round| (round.solutions, round.sizes));
            let (count, sizes) = counted.unwrap_or_default();
            assert_eq!(count, expected.len() as u64);
            subtrees = sizes.len();
            for most in [2, usize::MAX] {
                let mut listed = Vec::new();
                search(&mut Want::All(&mut |paths| {
                    assert!(listed.len() < most);
                    listed.extend_from_slice(paths);
                    if listed.len() < most {
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    }
                }));
                assert!(expected.starts_with(&listed) && listed.len() >= most.min(expected.len()));
            }
        }
        (expected.len(), subtrees)
    }
}

#[test]
fn solutions_come_in_the_order_of_the_moves_with_any_costs() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let solved = (0..60).filter(|_| {
        let moves = (0..3).map(|_| (random.random_range(2..10), random.random_range(1..4)));
        Sums { moves: moves.collect(), goal: random.random_range(0..20) }.check().0 > 0
    });
    assert!((20..60).contains(&solved.count()));
}

#[test]
fn a_shared_round_lists_more_than_threads_keep() {
    let (solutions, subtrees) = Sums { moves: vec![(3, 1), (4, 1), (4, 1)], goal: 37 }.check();
    assert!(solutions > 10_000 && subtrees > 8, "{solutions} {subtrees}");
}

#[test]
fn limits_leave_a_true_lower_bound() {
    let sums = Sums { moves: vec![(1, 2), (2, 4)], goal: 999 };
    let (control, timed) = (Control::new(), Control::new().time_limit(Duration::ZERO).started());
    for (max_length, control, limit) in
        [(Some(50), &control, Limit::Length), (None, &timed, Limit::Time)]
    {
        let mut deepening = Deepening::new(max_length, control);
        assert_eq!(sums.search(&mut deepening, &mut Want::Count).err(), Some(limit.into()));
        assert!(deepening.lower_bound <= 1998 && max_length < Some(deepening.lower_bound));
    }
}

#[test]
fn a_deep_stack_counts_against_the_memory_limit() {
    let sums = Sums { moves: vec![(1, 1), (1, 1)], goal: 200_000 };
    let control = Control::new().memory_limit(1 << 20);
    let mut deepening = Deepening::new(None, &control);
    deepening.lower_bound = sums.goal;
    assert_eq!(sums.search(&mut deepening, &mut Want::First).err(), Some(Limit::Memory.into()));
    assert_eq!(control.memory_available(), 1 << 20);
}

#[test]
fn threads_find_the_path_of_a_problem_that_one_would() {
    // Every move can be undone, and the cheapest way has more moves than the shortest.
    let moves =
        |&at: &i64| vec![(at + 1, 2), (at - 1, 2), (at + 1000, 3), (at - 1000, 3), (at + 2, 5)];
    let walk = crate::known_cases::walk(moves, |&at| at == 5006).with_goals(vec![5006]);
    let [alone, shared] = [1, 3].map(|threads| {
        let control = Control::new().threads(threads);
        Search::new(&walk, &control).parallel().solve(Algorithm::Idastar).unwrap()
    });
    assert!(alone.stats.nodes > 200_000, "{}", alone.stats.nodes);
    assert_eq!(alone.verdict, shared.verdict);
    assert_eq!(shared.solved().map(|path| (path.cost, path.optimal)), Some((27, true)));
}
