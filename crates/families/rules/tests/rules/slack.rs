//! Solutions within a slack, and up to the order of moves, against trying every way.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use unriddle_request::changed;
use unriddle_rules::rules::Rules;
use unriddle_rules::rules::puzzle::Puzzle;
use unriddle_rules::rules::puzzle::layout::State;
use unriddle_rules::rules::puzzle::plain::Move;
use unriddle_rules::rules::search::{Searchable, Settings};
use unriddle_runtime::Control;

use crate::Legal;
use crate::random_files::random_file;
use crate::requests::{field, one, request};

const MOST_TRIED: usize = 4000;

/// Of parallel moves, only the cheapest.
fn cheapest(puzzle: &Puzzle, state: &State) -> Vec<Move> {
    let all = puzzle.moves(state).unwrap();
    let is_cheapest =
        |it: &&Move| all.iter().all(|other| other.state != it.state || other.cost >= it.cost);
    all.iter().filter(is_cheapest).cloned().collect()
}

/// Each solution with its cost, unless there are too many ways to try.
fn every_solution(puzzle: &Puzzle, most: u64) -> Option<BTreeMap<Vec<State>, u64>> {
    let (mut open, mut found) = (vec![(vec![puzzle.start.clone()], 0)], BTreeMap::new());
    for _ in 0..MOST_TRIED {
        let Some((path, cost)) = open.pop() else { return Some(found) };
        if puzzle.is_goal(&path[path.len() - 1]).unwrap() {
            found.insert(path, cost);
            continue;
        }
        let nexts = BTreeMap::from_iter(
            cheapest(puzzle, &path[path.len() - 1])
                .into_iter()
                .map(|it| (it.state, cost + it.cost)),
        );
        let nexts = nexts.into_iter().filter(|(next, cost)| *cost <= most && !path.contains(next));
        open.extend(nexts.map(|(next, cost)| ([&path[..], &[next]].concat(), cost)));
    }
    None
}

/// The least solution that swaps of two moves in a row lead to.
fn least_of_class(puzzle: &Puzzle, all: &BTreeMap<Vec<State>, u64>, first: &[State]) -> Vec<State> {
    let (mut open, mut seen) = (vec![first.to_vec()], BTreeSet::from([first.to_vec()]));
    let after = |state: &State, like: &Move| {
        cheapest(puzzle, state)
            .into_iter()
            .find(|it| (it.rule, &it.arguments) == (like.rule, &like.arguments))
            .map(|it| it.state)
    };
    while let Some(path) = open.pop() {
        for at in 1..path.len() - 1 {
            let making = |at: usize| {
                cheapest(puzzle, &path[at - 1])
                    .into_iter()
                    .filter(|it| it.state == path[at])
                    .collect::<Vec<_>>()
            };
            for (a, b) in itertools::iproduct!(making(at), making(at + 1)) {
                let Some(middle) = after(&path[at - 1], &b)
                    .filter(|it| after(it, &a).as_ref() == Some(&path[at + 1]))
                else {
                    continue;
                };
                let swapped = [&path[..at], &[middle], &path[at + 1..]].concat();
                if all.get(&swapped) == all.get(&path) && seen.insert(swapped.clone()) {
                    open.push(swapped);
                }
            }
        }
    }
    seen.pop_first().unwrap()
}

#[test]
fn random_files_have_the_solutions_of_a_plain_enumeration() {
    let (mut compared, mut merged, control) = (0, 0, &Control::new());
    for seed in 0..160 {
        let (text, slack) = (random_file(seed), seed / 8 % 3);
        let rules = Rules::new(&text, "", "").unwrap();
        let mut task = Searchable::new(&rules, control).unwrap();
        let solved =
            task.census(None, control).and_then(|_| task.solve(&Settings::default(), 0, control));
        let Some(least) = solved.ok().and_then(|it| it.report.solved()).map(|it| it.cost) else {
            continue;
        };
        let Some(all) = every_solution(&rules.puzzle, least + slack).filter(|all| all.len() <= 40)
        else {
            continue;
        };
        let class = |path: &Vec<State>| least_of_class(&rules.puzzle, &all, path);
        let classes = BTreeSet::from_iter(all.keys().map(class));
        for (effort, distinct) in itertools::iproduct!([u64::MAX, 0], [false, true]) {
            task.first_blind_effort = effort;
            let (settings, mut listed) =
                (changed!(Settings::default(), slack: slack, distinct: distinct), Vec::new());
            task.solutions(&settings, false, control, &mut |path, cost| {
                listed.push((path.to_vec(), cost));
                Ok(ControlFlow::Continue(()))
            })
            .unwrap();
            let shown = format!("seed {seed}, {effort}, {settings:?}:\n{text}");
            assert!(
                listed.is_sorted_by_key(|it| it.1)
                    && listed.iter().all(|it| all.get(&it.0) == Some(&it.1)),
                "{shown}"
            );
            let kinds = BTreeSet::from_iter(
                listed.iter().map(|it| if distinct { class(&it.0) } else { it.0.clone() }),
            );
            let expected = if distinct { classes.len() } else { all.len() };
            assert_eq!([kinds.len(), listed.len()], [expected; 2], "{shown}");
            assert_eq!(
                task.count(&settings, control).unwrap().solved(),
                Some((expected.into(), least)),
                "{shown}"
            );
        }
        (compared, merged) = (compared + 1, merged + usize::from(classes.len() < all.len()));
    }
    assert!(compared > 40 && merged > 10, "{compared} {merged}");
}

#[test]
fn lights_out_has_its_known_distinct_solutions() {
    for (size, count) in [(3, "1"), (4, "2"), (5, "4"), (7, "1")] {
        let picture = format!("picture=[\"o\" * {size}] * {size}");
        assert_eq!(
            field(&one(request("count", "lights", &picture).option("distinct", true)), "count"),
            count
        );
    }
}
