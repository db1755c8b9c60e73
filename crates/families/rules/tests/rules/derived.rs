//! What is derived from a rule file, against blind search.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use unriddle_engines::search::Algorithm;
use unriddle_request::changed;
use unriddle_rules::rules::Rules;
use unriddle_rules::rules::puzzle::layout::State;
use unriddle_rules::rules::search::{Searchable, Settings};
use unriddle_runtime::{Control, Limit, Verdict};
use unriddle_task::{Method, Uses};

use crate::random_files::random_file;

const NONE: Uses =
    Uses { invariants: false, tables: false, symmetries: false, commuting: false, backward: false };
const ALL: Uses =
    Uses { invariants: true, tables: true, symmetries: true, commuting: true, backward: true };
/// IDA* meets every path, so it is tried only on the short ones.
const MOST_DEEPENED: u64 = 9;
const MOST_LISTED: usize = 200;

/// Each derivation alone, with the methods that it serves, and then all of them.
const TRIALS: [(Uses, Option<Method>); 12] = [
    (NONE, Some(Method::Astar)),
    (Uses { invariants: true, ..NONE }, Some(Method::Layers)),
    (Uses { tables: true, ..NONE }, Some(Method::Astar)),
    (Uses { symmetries: true, ..NONE }, Some(Method::Astar)),
    (Uses { commuting: true, ..NONE }, Some(Method::Idastar)),
    (Uses { commuting: true, ..NONE }, None),
    (Uses { backward: true, ..NONE }, Some(Method::Layers)),
    (Uses { invariants: true, tables: true, ..NONE }, Some(Method::Astar)),
    (ALL, Some(Method::Astar)),
    (ALL, Some(Method::Idastar)),
    (ALL, Some(Method::Layers)),
    (ALL, None),
];

/// The least cost, the number of solutions, and those if they are few.
type Solutions = Option<(u64, String, Option<BTreeSet<Vec<State>>>)>;

fn solutions(task: &Searchable<'_>, control: &Control) -> Solutions {
    let mut listed = Vec::new();
    let report = task.all_shortest(None, control, &mut |states, _| {
        listed.push(states.to_vec());
        Ok(if listed.len() < MOST_LISTED {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        })
    });
    let verdict = report.unwrap().verdict;
    assert!(!matches!(verdict, Verdict::Stopped { .. }));
    let distinct = BTreeSet::from_iter(listed.clone());
    assert_eq!(distinct.len(), listed.len());
    verdict.solved().map(|(count, cost)| {
        (cost, count.to_string(), (listed.len() < MOST_LISTED).then_some(distinct))
    })
}

/// Gives which kinds of things were derived, unless the file has a fault or no task.
fn compare(seed: u64) -> Option<[bool; 5]> {
    let (text, control) = (random_file(seed), &Control::new().threads(1 + seed as usize % 3 / 2));
    let rules = Rules::new(&text, "", "").unwrap_or_else(|error| panic!("{text}\n{error}"));
    let mut task = Searchable::new(&rules, control).unwrap();
    task.first_blind_effort = u64::MAX;
    let Ok(census) = task.census(None, control) else {
        assert!(
            task.analysed(None, control).is_ok_and(|it| it.is_err()),
            "a fault can be reached:\n{text}"
        );
        return None;
    };
    let hardest = |task: &mut Searchable<'_>| {
        let found = task.hardest(control).unwrap().solved();
        found.map(|it| (it.solution.cost, it.ties, it.reachable, it.unsolvable))
    };
    let (depths, farthest, expected) =
        (census.solved().unwrap().depths, hardest(&mut task), solutions(&task, control));
    let cost = expected.as_ref().map(|it| it.0);
    let solve = |task: &Searchable<'_>, settings: Settings| {
        task.solve(&settings, 0, control).unwrap().report.verdict
    };
    task.first_blind_effort = 0;
    task.settings.first_effort = 1 << (10 + seed % 7);
    for (uses, method) in TRIALS {
        (task.settings.uses, task.settings.method) = (uses, method);
        let shown = format!("seed {seed}, {uses:?}, {method:?}:\n{text}");
        if method != Some(Method::Idastar) || cost.is_some_and(|cost| cost <= MOST_DEEPENED) {
            let found = solve(&task, Settings::default()).solved();
            assert_eq!(
                found.map(|it| (it.cost, it.optimal)),
                cost.map(|cost| (cost, true)),
                "{shown}"
            );
            assert_eq!(solutions(&task, control), expected, "{shown}");
        }
        if let Some(cost @ 1..=MOST_DEEPENED) = cost {
            let stopped = solve(&task, changed!(Settings::default(), max_length: Some(cost - 1)));
            assert_eq!(
                stopped,
                Verdict::Stopped { limit: Limit::Length, lower_bound: cost, best: None },
                "{shown}"
            );
        }
        if method == Some(Method::Layers) {
            assert_eq!(
                task.census(None, control).unwrap().solved().unwrap().depths,
                depths,
                "{shown}"
            );
            assert_eq!(hardest(&mut task), farthest, "{shown}");
            let both = solve(
                &task,
                changed!(Settings::default(), algorithm: Some(Algorithm::Bidirectional)),
            );
            let fewest =
                solve(&task, changed!(Settings::default(), algorithm: Some(Algorithm::Bfs)));
            assert_eq!(
                both.solved().map(|it| it.moves.len()),
                fewest.solved().map(|it| it.moves.len()),
                "{shown}"
            );
        }
    }
    let mut solver = task.analysed(None, control).unwrap().ok()?.solver;
    let is_quick = solver.solve(control).unwrap().stats.nodes == 0 && cost.is_none();
    let account = solver.account(control);
    let lists =
        [account.invariants, account.symmetries, account.tables].map(|list| !list.is_empty());
    Some([lists[0], lists[1], lists[2], account.method == Some(Method::Commuting), is_quick])
}

#[test]
fn random_files_have_the_answers_of_blind_search() {
    let seeds = std::env::var("UNRIDDLE_SEEDS").map_or(72, |it| it.parse().unwrap());
    let found = Vec::from_iter((0..seeds).filter_map(compare));
    let counts = [0, 1, 2, 3, 4].map(|kind| found.iter().filter(|it| it[kind]).count());
    assert!(
        found.len() as u64 > seeds * 4 / 5 && counts.iter().all(|&it| it > 3),
        "{} {counts:?}",
        found.len()
    );
}

#[test]
fn both_ends_save_nodes_and_change_no_length_or_count() {
    let control = &Control::new();
    // Twelve lights are on, and may be put out in any order.
    let switches =
        "var lit: set of 1..18 = 1..12\nmove press(k in 1..18)\n  lit := lit ^ {k}\ngoal lit == {}";
    let rules = Rules::new(switches, "", "").unwrap();
    let task = Searchable::new(&rules, control).unwrap();
    let [one_end, auto, both_ends] = [Some(Algorithm::Bfs), None, Some(Algorithm::Bidirectional)]
        .map(|algorithm| {
            let report =
                task.solve(&changed!(Settings::default(), algorithm), 0, control).unwrap().report;
            assert_eq!(report.verdict.solved().map(|it| (it.cost, it.optimal)), Some((12, true)));
            report.stats.nodes
        });
    assert!(4 * auto.max(both_ends) < one_end, "{auto} {both_ends} {one_end}");
    let orders: u64 = (1..=12).product();
    assert_eq!(
        task.count(&Settings::default(), control).unwrap().solved(),
        Some((orders.into(), 12))
    );
}
