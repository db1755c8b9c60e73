//! Backward moves and lists of goals, against the forward moves of the plain model.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_engines::search::{Algorithm, Direction};
use unriddle_rules::rules::Rules;
use unriddle_rules::rules::compile::Successors;
use unriddle_rules::rules::search::{Settings, Task};
use unriddle_runtime::Control;

use crate::Legal;

/// Eight bits, with codes that no state has.
const VARIABLES: &str =
    "var row[0..1]: 1..3 = 1\nvar odd: {-3, 1, 4} = 1\nvar some: set of 0..1 = {}";

#[rustfmt::skip]
const CONDITIONS: [&str; 12] = [
    "true", "row[p] < 3", "row[0] == row[1]", "row[0] != 2", "p in some", "p not in some", "len(some) == 1", "odd > 0",
    "odd + row[p] == 2", "some == {}", "row[1 - p] > 1 or odd == 4", "row[0] * odd != 3",
];

#[rustfmt::skip]
const EFFECTS: [&[&str]; 3] = [
    &["row[p] := 1", "row := [row[1], row[0]]", "row[p] := row[1 - p]", "row[p] := row[p] % 3 + 1", "row[p] := row[p] + 1",
        "row[p] := 4 - row[p]", "row[len(some) % 2] := 2", "row[0] := 3 if p in some else 1", "row[p] := 6 // (odd - 1)"],
    &["odd := 4", "odd := [4, -3, 1][row[p]]", "odd := 1 if odd < 0 else -3"],
    &["some := some ^ {p}", "some := some | {p}", "some := {1 - x for x in some}", "some := {row[p] % 2}", "some := {}"],
];

fn random_file(random: &mut ChaCha8Rng) -> String {
    let mut text = format!("let p = 0\n{VARIABLES}\n");
    for number in 0..random.random_range(1..=3) {
        text +=
            &format!("move go{number}(p in 0..1)\n  if {}\n", CONDITIONS.choose(random).unwrap());
        let count = random.random_range(1..=3);
        for forms in Vec::from_iter(EFFECTS.sample(random, count)) {
            text += &format!("  {}\n", forms.choose(random).unwrap());
        }
    }
    let [first, second] = [0; 2].map(|_| CONDITIONS[1..].choose(random).unwrap());
    let always = ["", "always row[0] != 2 or odd != 4\n"].choose(random).unwrap();
    text + &format!("{always}goal ({first}) and ({second})")
}

#[test]
fn random_files_have_just_the_plain_predecessors_and_goals() {
    let (control, mut derived) = (&Control::new(), 0);
    for seed in 0..300 {
        let text = random_file(&mut ChaCha8Rng::seed_from_u64(seed));
        let rules = Rules::new(&text, "", "").unwrap_or_else(|error| panic!("{error}"));
        let (puzzle, task) = (&rules.puzzle, Task::new(&rules, control).unwrap());
        let Some(backward) = task.program.backward(control) else { continue };
        let has_codes = |state: &u64| (0..3).all(|field| state >> (2 * field) & 3 < 3);
        let is_legal = |state: &u64| puzzle.broken_rule(&[*state]).unwrap().is_none();
        let states: Vec<u64> = (0..256).filter(has_codes).filter(is_legal).collect();
        let moves = |&from: &u64| {
            puzzle.moves(&[from]).unwrap().into_iter().map(move |it| (from, it.state[0]))
        };
        let expected: BTreeSet<_> = states.iter().flat_map(moves).collect();
        let (mut machine, mut out) = (task.program.machine(), Successors::default());
        machine.step(&states, Direction::Backward, &mut out, &mut control.meter()).unwrap();
        let found =
            out.states.iter().zip(&out.parents).map(|(&from, &to)| (from, states[to as usize]));
        assert_eq!(found.collect::<BTreeSet<_>>(), expected, "{text}");
        let goals = BTreeSet::from_iter(backward.goals.as_ref().unwrap().concat());
        assert!(
            goals.iter().eq(states.iter().filter(|&&it| puzzle.is_goal(&[it]).unwrap())),
            "{text}"
        );

        let listed = task.hardest(control).unwrap().solved();
        let [listed, layered] = [listed, task.hardest_by_layers(control).unwrap().solved()]
            .map(|found| found.map(|it| (it.solution.cost, it.ties, it.reachable, it.unsolvable)));
        assert_eq!(listed, layered, "{text}");
        derived += 1;
    }
    assert!((150..300).contains(&derived), "{derived}");
}

#[test]
fn both_ends_save_nodes_and_change_no_length_or_count() {
    let control = &Control::new();
    // Twelve lights are on, and may be put out in any order.
    let switches =
        "var lit: set of 1..18 = 1..12\nmove press(k in 1..18)\n  lit := lit ^ {k}\ngoal lit == {}";
    let rules = Rules::new(switches, "", "").unwrap();
    let task = Task::new(&rules, control).unwrap();
    let [one_end, auto, both_ends] = [Some(Algorithm::Bfs), None, Some(Algorithm::Bidirectional)]
        .map(|algorithm| {
            let mut settings = Settings::default();
            settings.algorithm = algorithm;
            let report = task.solve(&settings, 0, control).unwrap().report;
            assert_eq!(report.verdict.solved().map(|it| (it.cost, it.optimal)), Some((12, true)));
            report.stats.nodes
        });
    assert!(4 * auto.max(both_ends) < one_end, "{auto} {both_ends} {one_end}");
    let orders: u64 = (1..=12).product();
    assert_eq!(task.count(None, control).unwrap().solved(), Some((orders.into(), 12)));
}
