//! Steps, partial goals, move sets, costs, AUF and NISS, against trying every short sequence.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Arc;

use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_request::changed;
use unriddle_runtime::{Control, Error, TableCache, Verdict};
use unriddle_twisty::cube::*;

const SCRAMBLE: &str = "R2 U' F' R B L' B L F R B U L U L' F' R D2 U B'";
const SOLVED: &str = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
const CROSS: &str = "????U????????R??R?????F??F??D?DDD?D?????L??L?????B??B?";
const TURNED_CROSS: &str = "????U????????R??F?????F??L??D?DDD?D?????L??B?????B??R?";
const SUNE: &str = "R U R' U R U2 R'";

fn state(text: &str) -> State {
    text.parse().unwrap()
}

fn solver() -> Cube {
    Cube::new(Arc::new(TableCache::new(None)))
}

fn stepping(step: Step) -> Settings {
    changed!(Settings::default(), step: Some(step))
}

fn moving(moves: &str) -> Settings {
    changed!(Settings::default(), moves: Some(moves.into()))
}

fn verdict(start: &str, settings: &Settings) -> Result<Verdict<Solution>, Error> {
    Ok(solver().solve(&state(start), settings, &Control::new())?.verdict)
}

fn solved(start: &str, settings: &Settings) -> Solution {
    verdict(start, settings).unwrap().solved().unwrap()
}

fn listed(start: &str, settings: &Settings) -> Vec<Solution> {
    let mut all = Vec::new();
    let keep = |solution| {
        all.push(solution);
        ControlFlow::Continue(())
    };
    let count = solver().list(&state(start), settings, &Control::new(), keep).unwrap();
    assert_eq!(count.verdict, Verdict::Solved(all.len() as u64));
    all
}

fn powers(names: &str) -> Vec<String> {
    let suffixes = |name: &str| if name.ends_with('2') { &[""][..] } else { &["", "2", "'"] };
    names
        .split(',')
        .flat_map(|it| suffixes(it).iter().map(move |end| format!("{it}{end}")))
        .collect()
}

fn sequences(turns: &[String], most: usize) -> impl Iterator<Item = Vec<&str>> {
    (0..=most).flat_map(|length| {
        (0..length).map(|_| turns.iter().map(String::as_str)).multi_cartesian_product()
    })
}

fn inverse(moves: &str) -> String {
    format!("({moves})'")
}

fn meets(facelets: &str, goal: &str) -> bool {
    facelets.chars().zip(goal.chars()).all(|(found, wanted)| wanted == '?' || wanted == found)
}

#[test]
fn steps_have_their_known_lengths() {
    use Step::*;
    for (step, length) in [(Cross, 6), (Eo, 5), (Block222, 6), (Eoline, 7), (Xcross, 8), (Dr, 10)] {
        let found = solved(SCRAMBLE, &stepping(step));
        assert!(found.optimal && found.length == length, "{step:?}: {found:?}");
    }
    let crosses = listed(SCRAMBLE, &stepping(Cross));
    let drawn = listed(SCRAMBLE, &changed!(Settings::default(), partial_goal: Some(CROSS.into())));
    assert_eq!(crosses.len(), 5);
    assert!(crosses.iter().map(|it| &it.moves).eq(drawn.iter().map(|it| &it.moves)));
    for (start, step, length) in [
        (SUNE, F2l, 0),
        ("F R U R' U' F'", Oll, 6),
        ("R2 U2 F2 L2 U R2 F2", Htr, 3),
        ("M2 E2 S2", Corners, 0),
        ("[R U R', D]", Edges, 0),
        ("U R L", Block223, 1),
    ] {
        assert_eq!(solved(start, &stepping(step)).length, length, "{step:?}");
    }
}

#[test]
fn a_side_is_the_default_one_of_the_turned_cube() {
    for (step, side, rotation) in [
        (Step::Cross, "U", "x2"),
        (Step::Cross, "r", "z"),
        (Step::Eo, "R/L", "y"),
        (Step::Xcross, "DBR", "y"),
        (Step::Eoline, "DRL", "y"),
        (Step::Block222, "UFL", "x2"),
    ] {
        let there = solved(SCRAMBLE, &changed!(stepping(step), side: Some(side.into())));
        let turned = solved(&format!("{SCRAMBLE} {rotation}"), &stepping(step));
        assert_eq!(there.length, turned.length, "{step:?} on {side}");
    }
    let all = changed!(stepping(Step::Cross), side: Some("all".into()));
    let best = solved(SCRAMBLE, &all);
    assert_eq!((best.length, best.side.as_deref()), (4, Some("R")));
    // These moves solve every side at once.
    assert_eq!(listed("R L F B U D R L", &all).iter().map(|it| &it.moves).duplicates().count(), 0);
}

#[test]
fn random_questions_agree_with_every_short_sequence() {
    let (mut random, mut ends) = (ChaCha8Rng::seed_from_u64(1), [0, 0]);
    let sets = ["R,U", "R,U,F2", "R,L,U", "U,D,F", "R2,U2,F2,L2"];
    for round in 0..60 {
        let names = sets[round % sets.len()];
        let turns = powers(names);
        let pool = if round % 4 == 0 { powers("R,U,F,D") } else { turns.clone() };
        let mut draw = |count| (0..count).map(|_| pool.choose(&mut random).unwrap()).join(" ");
        let (start, pattern) = (draw(3), state(&draw(round % 3)).to_string());
        let hidden = |(at, it)| if at % 9 != 4 && random.random_bool(0.7) { '?' } else { it };
        let goal: String = pattern.chars().enumerate().map(hidden).collect();
        let costs = turns
            .iter()
            .map(|_| if round % 2 == 0 { 1 } else { random.random_range(1..4) })
            .collect_vec();
        let cost = |moves: &[&str]| {
            moves
                .iter()
                .map(|it| costs[turns.iter().position(|own| own == it).unwrap()])
                .sum::<u64>()
        };
        let text = turns.iter().zip(&costs).map(|(turn, cost)| format!("{turn}={cost}")).join(",");
        let settings = changed!(moving(names), partial_goal: Some(goal.clone()), costs: Some(text));
        let solves = |moves: &Vec<&str>| {
            meets(&state(&format!("{start} {}", moves.join(" "))).to_string(), &goal)
        };
        let least = sequences(&turns, 3).filter(solves).map(|it| cost(&it)).min();
        match verdict(&start, &changed!(settings, max_length: Some(9))).unwrap() {
            Verdict::Solved(found) => {
                let moves = found.moves.iter().map(String::as_str).collect_vec();
                assert!(solves(&moves) && found.cost == Some(cost(&moves)), "round {round}");
                assert!(
                    found.optimal
                        && (found.cost == least
                            || moves.len() > 3 && least.is_none_or(|it| cost(&moves) <= it)),
                    "round {round}"
                );
                ends[0] += 1;
            }
            other => {
                assert_eq!(least, None, "round {round}");
                ends[1] += usize::from(matches!(other, Verdict::Impossible { .. }));
            }
        }
    }
    assert!(ends[0] > 25 && ends[1] > 3, "{ends:?}");
}

#[test]
fn slices_wide_turns_and_rotations_agree_with_every_short_sequence() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for (names, metric) in [
        ("M,U", Metric::Stm),
        ("M,U,R", Metric::Htm),
        ("Rw,U,R", Metric::Qtm),
        ("R,U,y", Metric::Htm),
        ("Fw,E2,x", Metric::Stm),
        ("U,R,F,D,L,B,M,E,S", Metric::Stm),
    ] {
        let (turns, settings) = (powers(names), changed!(moving(names), metric, optimal: true));
        for _ in 0..3 {
            let start = inverse(&(0..3).map(|_| turns.choose(&mut random).unwrap()).join(" "));
            let read = |moves: &[&str]| moves.join(" ").parse::<Moves>().unwrap();
            let solves = |moves: &Moves| {
                moves.verify(&state(&start), &State::default()) == Verdict::Solved(())
            };
            let all = sequences(&turns, if turns.len() > 9 { 2 } else { 3 }).map(|it| read(&it));
            let least = all.filter(solves).filter_map(|it| it.length(metric)).min();
            let found = solved(&start, &settings);
            let moves = read(&found.moves.iter().map(String::as_str).collect_vec());
            assert!(solves(&moves) && moves.length(metric) == Some(found.length), "{start}");
            assert!(found.moves.iter().all(|it| turns.contains(it)), "{found:?}");
            assert!(found.optimal && least.is_none_or(|it| found.length <= it), "{start}");
        }
    }
    let slices = solved("M2 E2 S2", &changed!(Settings::default(), metric: Metric::Stm));
    assert!(slices.optimal && slices.length == 3);
}

#[test]
fn algorithms_are_listed_with_slack_auf_and_symmetry() {
    let lengths = |all: Vec<Solution>| all.iter().map(|it| it.length).collect_vec();
    assert_eq!(
        lengths(listed(SUNE, &changed!(moving("<R,U>"), slack: 8))),
        [7, 13, 14, 14, 15, 15]
    );
    let within = changed!(moving("R,U"), slack: u64::MAX, max_length: Some(13));
    assert_eq!(lengths(listed(SUNE, &within)), [7, 13]);
    for settings in [moving("R,U"), Settings::default()] {
        let found = solved(&format!("U2 {SUNE} U"), &changed!(settings, auf: true));
        let [before, after] = found.auf.unwrap();
        let all = format!("U2 {SUNE} U {before} {} {after}", found.moves.join(" "));
        assert!(found.optimal && found.length == 7 && state(&all).to_string() == SOLVED);
    }
    let swaps = changed!(moving("M,U"), metric: Metric::Stm, auf: true);
    assert_eq!(listed("M2 U M2 U2 M2 U M2", &swaps).len(), 4);
    assert_eq!(listed("M2 U M2 U2 M2 U M2", &changed!(swaps, distinct: true)).len(), 2);
    // The three axes come in any order, and a symmetry takes each order to any other.
    assert_eq!(listed("M2 E2 S2", &changed!(Settings::default(), distinct: true)).len(), 1);
    assert_eq!(listed("F", &changed!(stepping(Step::Eo), distinct: true)).len(), 1);
    assert_eq!(listed("F", &stepping(Step::Eo)).len(), 2);
}

#[test]
fn moves_on_the_inverse_agree_with_every_short_pair_of_sequences() {
    let turns = powers("U,R,F,D,L,B");
    let in_order = |moves: &Vec<&str>| {
        let face = |turn: &str| "URFDLB".find(&turn[..1]).unwrap();
        moves.iter().tuple_windows().all(|(a, b)| face(a) % 3 != face(b) % 3 || face(a) < face(b))
    };
    // The second goal is no group, since the solved cube does not meet it.
    for (start, goal) in [("F R U R' U' R2 U R2 D", CROSS), ("L R2", TURNED_CROSS)] {
        let all = listed(
            start,
            &changed!(Settings::default(), partial_goal: Some(goal.into()), niss: true),
        );
        let (length, mut expected) = (all[0].length as usize, BTreeSet::new());
        for moves in sequences(&turns, length.min(3)) {
            for (own, other) in (0..=moves.len()).map(|at| moves.split_at(at)) {
                let (own, other, is_in_order) = (
                    own.join(" "),
                    other.join(" "),
                    in_order(&own.to_vec()) && in_order(&other.to_vec()),
                );
                if is_in_order
                    && meets(
                        &state(&format!("{} {start} {own}", inverse(&other))).to_string(),
                        goal,
                    )
                {
                    expected.insert(if other.is_empty() {
                        own
                    } else {
                        format!("{own} ({other})").trim().into()
                    });
                }
            }
        }
        assert_eq!(all.len(), expected.len(), "{start}: {all:?}");
        assert_eq!(BTreeSet::from_iter(all.iter().map(|it| it.moves.join(" "))), expected);
    }
}

#[test]
fn a_robot_gets_a_cheap_solution_at_once_and_the_cheapest_when_asked() {
    let cube = solver();
    for (missing, start) in "URFDLB".chars().zip(State::random(3)) {
        let settings = changed!(moving(&"URFDLB".chars().filter(|&it| it != missing).join(",")), tables: Some(0));
        let found = cube.solve(&start, &settings, &Control::new()).unwrap().solved().unwrap();
        let moves = found.moves.join(" ");
        assert!(!moves.contains(missing) && found.length < 30, "{moves}");
        assert_eq!(start.after(&moves.parse().unwrap()), State::default());
    }
    for (moves, costs) in [("U,R,F,L,B", None), ("U,R,F,D,L,B", Some("F2=3,R=2,D*=2"))] {
        let settings = changed!(moving(moves), costs: costs.map(Into::into), optimal: true, tables: Some(1 << 22));
        let start = if costs.is_some() { "F2 R' D L B U2" } else { "R U F' L B2 U R' F L2" };
        let (proved, searched) = (solved(start, &settings), listed(start, &settings));
        assert!(proved.optimal && proved.lower_bound == searched[0].lower_bound, "{proved:?}");
    }
    let doubled = solved("F2", &changed!(Settings::default(), costs: Some("R=1, F2=3".into())));
    assert_eq!(
        (doubled.moves.join(" "), doubled.cost, doubled.optimal),
        ("F F".into(), Some(2), true)
    );
}

/// `list` has the general search, and `solve` the cube's own, within a budget.
#[test]
fn the_two_searches_agree_on_the_least_cost() {
    let (cube, mut random) = (solver(), ChaCha8Rng::seed_from_u64(5));
    for round in 0..24u32 {
        let faces = if round % 4 == 0 { "U,R,F,L,B" } else { "U,R,F,D,L,B" };
        let (turns, least) = (powers(faces), 1 + round % 3);
        let mut cost = || least + random.random_range(0..=2 * least).saturating_sub(least);
        let costs = turns.iter().map(|turn| format!("{turn}={}", cost())).join(",");
        let start = (0..6).map(|_| turns.choose(&mut random).unwrap()).join(" ");
        // As stickers, the cube does not bring its scramble as a first solution.
        let start = state(&state(&start).to_string());
        let settings = changed!(moving(faces), costs: Some(costs), optimal: true, auf: round % 5 == 0, tables: Some(1 << 21));
        let proved = cube.solve(&start, &settings, &Control::new()).unwrap().solved().unwrap();
        let mut searched = None;
        let first = |solution: Solution| {
            searched = solution.cost;
            ControlFlow::Break(())
        };
        cube.list(&start, &settings, &Control::new(), first).unwrap();
        assert!(proved.optimal && proved.cost == searched, "{settings:?} {proved:?} {searched:?}");
    }
}

#[test]
fn what_cannot_be_is_invalid_and_what_cannot_be_reached_is_impossible() {
    let partial = |goal: String| changed!(Settings::default(), partial_goal: Some(goal));
    for (settings, cause) in [
        (partial(CROSS.replace("R??R?", "R??U?")), "no piece has the colours"),
        (partial(CROSS.replace("R??R?", "R??F?")), "more edges"),
        (partial(CROSS[1..].into()), "this has 53"),
        (changed!(stepping(Step::Cross), side: Some("UD".into())), "no side `UD`"),
        (changed!(Settings::default(), costs: Some("R=0".into())), "whole cost"),
        (changed!(Settings::default(), costs: Some("M=2".into())), "not among the allowed"),
    ] {
        let error = verdict("R", &settings).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    for (settings, cause) in [
        (moving("R,U"), "cannot bring the right piece"),
        (moving("R,U,D,L"), "turned the wrong way"),
        (changed!(moving("R,U,D,L"), step: Some(Step::Eo)), "the allowed moves"),
    ] {
        let Ok(Verdict::Impossible { reason }) = verdict("F", &settings) else { panic!("{cause}") };
        assert!(reason.contains(cause), "{reason}");
    }
}

#[test]
fn verify_takes_what_solve_prints() {
    let solver = solver();
    let ask = |verb, arguments: &[&str], options: &[(&str, serde_json::Value)]| {
        let options = options.iter().cloned().collect();
        let request = unriddle_request::testing::request("cube", verb, arguments, options);
        unriddle_request::testing::answers(&[&solver], &request, &Control::new()).remove(0)
    };
    for (start, options) in [
        ("U R U", vec![("moves", "R,F".into()), ("auf", true.into())]),
        (SCRAMBLE, vec![("step", "eo".into()), ("side", "all".into()), ("niss", true.into())]),
        ("F2 R", vec![("costs", "F2=3,R'=4".into())]),
        ("R U", vec![("goal", CROSS.replace('?', ".").into())]),
    ] {
        let solved = ask("solve", &[start], &options);
        let words = solved.to_string();
        let verified = ask("verify", &[start, words.lines().last().unwrap()], &options);
        for field in ["length", "cost", "side"] {
            assert_eq!(verified.field(field), solved.field(field), "{verified}");
        }
    }
}
