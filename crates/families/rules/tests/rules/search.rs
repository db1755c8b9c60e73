//! The searches, which expand by lanes, against the engine on the plain model.

use unriddle_engines::search::{Algorithm, Search, problem};
use unriddle_request::changed;
use unriddle_rules::rules::Rules;
use unriddle_rules::rules::puzzle::layout::State;
use unriddle_rules::rules::search::graph::Graph;
use unriddle_rules::rules::search::{Searchable, Settings};
use unriddle_runtime::Control;

use crate::Legal;

/// One-way moves of several costs. `spare` words of padding come before the bits that change.
const WIDE: &str = "let spare = 0
var pad[0..spare]: 0..(1 if spare == 0 else 1000000000000000000) = 1
var a: 0..40 = 0
var b: 0..36 = 0
move step(k in 1..4)
  if a + b < 70
  cost 1 + (a * k + b) % 3
  a := (a + k) % 41
  b := (b * 2 + k * a) % 37
goal a == 40 and b < 3";

#[test]
fn every_width_agrees_with_the_plain_model() {
    let control = &Control::new();
    for spare in [0, 1, 2, 3, 6] {
        let rules = Rules::new(WIDE, &format!("spare={spare}"), "").unwrap();
        let (puzzle, task) = (&rules.puzzle, Searchable::new(&rules, control).unwrap());
        let moves =
            |state: &State| puzzle.moves(state).unwrap().into_iter().map(|it| (it.state, it.cost));
        let plain = problem(puzzle.start.clone(), moves, |state| puzzle.is_goal(state).unwrap());
        let plain = Search::new(&plain, control);

        let paths = plain.all_shortest().unwrap().verdict.solved().unwrap();
        let counted = task.count(&Settings::default(), control).unwrap().verdict.solved().unwrap();
        assert_eq!(counted, (paths.count(), paths.cost()));
        let depths = task.census(None, control).unwrap().verdict.solved().unwrap().depths;
        assert_eq!(depths, plain.census().unwrap().verdict.solved().unwrap().depths);
        let fewest = plain.solve(Algorithm::Bfs).unwrap().verdict.solved().unwrap().length();
        for algorithm in [Algorithm::Bfs, Algorithm::Bidirectional].map(Some) {
            let attempt =
                task.solve(&changed!(Settings::default(), algorithm), 0, control).unwrap();
            assert_eq!(attempt.path.len() as u64, fewest + 1);
        }
    }
}

#[test]
fn the_hardest_state_is_the_worst_of_all_starts() {
    let control = &Control::new();
    for (file, settings) in
        [("bridge", ""), ("missionaries", "n=5, k=3"), ("pegs", "picture=\"./oo/ooo/oooo\"")]
    {
        let rules = Rules::new(file, settings, "").unwrap();
        let mut task = Searchable::new(&rules, control).unwrap();
        let graph = Graph::explore(&task, usize::MAX, control).unwrap();
        let cost_from = |id| {
            let rules =
                Rules::new(file, settings, &rules.puzzle.state_text(graph.states.get(id))).unwrap();
            let attempt =
                Searchable::new(&rules, control).unwrap().solve(&Settings::default(), 0, control);
            attempt.unwrap().report.verdict.solved().map(|solution| solution.cost)
        };
        let costs: Vec<_> = (0..graph.states.count()).map(cost_from).collect();
        let (worst, at) = (*costs.iter().max().unwrap(), |cost| {
            costs.iter().filter(|it| **it == cost).count() as u64
        });
        let found = task.hardest(control).unwrap().verdict.solved();
        let expected = worst.map(|cost| (cost, at(worst), at(None)));
        assert_eq!(found.map(|it| (it.solution.cost, it.ties, it.unsolvable)), expected);
    }
}

#[test]
fn ranked_and_hashed_censuses_agree_on_any_number_of_threads() {
    for (file, settings) in [("hanoi", "pegs=4, discs=9"), ("pegs", ""), (WIDE, "")] {
        let (rules, control) = (Rules::new(file, settings, "").unwrap(), &Control::new());
        let task = Searchable::new(&rules, control).unwrap();
        let graph = Graph::explore(&task, usize::MAX, control).unwrap();
        let listed = problem(0, |&id| graph.forward.of(id), |_| false);
        let hashed = Search::new(&listed, control).census().unwrap().solved().unwrap();
        let [one, three] = [1, 3].map(|threads| {
            task.census(None, &Control::new().threads(threads)).unwrap().solved().unwrap()
        });
        assert_eq!((&one.depths, &one), (&hashed.depths, &three));
    }
}
