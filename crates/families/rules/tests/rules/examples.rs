//! The published figures of each puzzle, by a search over the plain model.

use std::collections::{BTreeSet, HashMap, HashSet};

use unriddle_rules::rules::examples::ALL;
use unriddle_rules::rules::puzzle::Puzzle;
use unriddle_rules::rules::puzzle::plain::label;

use crate::Legal;

fn example(name: &str, settings: &str) -> Puzzle {
    let example = ALL.iter().find(|example| example.name == name).unwrap();
    Puzzle::new(example.text, settings, "").unwrap_or_else(|fault| panic!("{name}: {fault:?}"))
}

/// The cheapest ways to a state.
#[derive(Clone)]
struct Ways {
    cost: u64,
    count: u64,
    one: Vec<String>,
}

/// The cheapest ways to any goal, and the number of reachable states.
fn search(puzzle: &Puzzle) -> (Option<Ways>, usize) {
    let start = Ways { cost: 0, count: 1, one: Vec::new() };
    let mut seen = HashMap::from([(puzzle.start.clone(), start)]);
    let (mut open, mut best) = (BTreeSet::from([(0, puzzle.start.clone())]), None::<Ways>);
    while let Some((cost, state)) = open.pop_first() {
        let here = seen[&state].clone();
        if here.cost < cost {
            continue;
        }
        if puzzle.is_goal(&state).unwrap() {
            let best = best.get_or_insert(Ways { count: 0, ..here.clone() });
            best.count += if best.cost == cost { here.count } else { 0 };
        }
        let mut steps = HashSet::new();
        for step in puzzle.moves(&state).unwrap() {
            let cost = cost + step.cost;
            match seen.get_mut(&step.state) {
                _ if !steps.insert((cost, step.state.clone())) => {}
                Some(known) if known.cost < cost => {}
                Some(known) if known.cost == cost => known.count += here.count,
                _ => {
                    let mut one = here.one.clone();
                    one.push(label(&puzzle.file.moves[step.rule], &step.arguments));
                    seen.insert(step.state.clone(), Ways { cost, count: here.count, one });
                    open.insert((cost, step.state));
                }
            }
        }
    }
    (best, seen.len())
}

#[test]
fn each_has_its_published_cost_solutions_and_states() {
    let shared = "cap=[8,5,3], start=[8,0,0], tap=false, target=[4,4,0]";
    for (name, settings, solved, states) in [
        ("jugs", "", Some((7, 1)), 16),
        ("jugs", "target=4", Some((6, 1)), 16),
        ("jugs", shared, Some((7, 1)), 16),
        ("missionaries", "", Some((11, 4)), 16),
        ("missionaries", "n=4", None, 11),
        ("missionaries", "n=4, k=3", Some((9, 32)), 22),
        ("missionaries", "n=5, k=3", Some((11, 25)), 28),
        ("missionaries", "n=6, k=3", None, 17),
        ("missionaries", "n=6, k=4", Some((9, 155)), 34),
        ("jealous", "", Some((11, 486)), 40),
        ("wolf", "", Some((7, 2)), 10),
        ("bridge", "", Some((17, 2)), 30),
        ("hanoi", "", Some((255, 1)), 6561),
        ("lights", "", Some((5, 120)), 512),
        ("pegs", "", Some((13, 29_760)), 3016),
        ("shunting", "", Some((9, 4)), 2640),
    ] {
        let (best, reached) = search(&example(name, settings));
        let found = (best.map(|ways| (ways.cost, ways.count)), reached);
        assert_eq!(found, (solved, states), "{name} {settings}");
    }
}

#[test]
fn opposite_banks_take_five_and_seven_crossings_and_then_are_impossible() {
    let cost = |settings| search(&example("opposite-banks", settings)).0.map(|ways| ways.cost);
    assert_eq!(["", "n=5", "n=6"].map(cost), [Some(5), Some(7), None]);
}

#[test]
fn the_settings_in_the_comments_work() {
    let square = example("pegs", r#"picture="oooo/o.oo/oooo/oooo", Dirs=Square"#);
    assert_eq!(square.moves(&square.start).unwrap().len(), 2);
}

/// Drives the triangle as a railway: each track lists its vehicles from west to east, and a move
/// lays two tracks end to end and slides the vehicles along them.
#[test]
fn the_triangle_replays_on_a_separate_model() {
    let routes = [["west", "main", "east"], ["west", "left", "spur"], ["spur", "right", "east"]];
    let yard = |left: &str, right: &str| {
        let tracks = ["west", "main", "east", "left", "spur", "right"].map(String::from);
        tracks.into_iter().zip(["", "E", "", left, "", right].map(String::from)).collect()
    };
    let mut tracks: HashMap<String, String> = yard("A", "B");
    let moves = search(&example("triangle", "")).0.unwrap().one;
    for step in &moves {
        let parts: Vec<_> = step.split(['(', ',', ')']).collect();
        let count: isize = parts[3].parse().unwrap();
        let (west, east, shift) = match parts[0] {
            "eastward" => (parts[1], parts[2], -count),
            _ => (parts[2], parts[1], count),
        };
        assert!(routes.iter().any(|route| route.windows(2).any(|pair| pair == [west, east])));
        let mut line = format!("{}{}", tracks[west], tracks[east]);
        assert!(line.contains('E'), "{step} has no engine");
        let beyond = line.split_off(tracks[west].len().checked_add_signed(shift).unwrap());
        tracks.extend([(west.into(), line), (east.into(), beyond)]);
        assert!(["", "A", "B"].contains(&tracks["spur"].as_str()), "{step} overfills the spur");
    }
    assert_eq!(tracks, yard("B", "A"));
    assert_eq!(moves.len(), 21, "{moves:?}");
}
