use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use num_bigint::BigUint;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_engines::search::{Algorithm, Search};
use unriddle_request::changed;
use unriddle_runtime::{Control, Limit, TableCache, Verdict};
use unriddle_twisty::twisty::input::state;
use unriddle_twisty::twisty::model::Model;
use unriddle_twisty::twisty::reach::Reach;
use unriddle_twisty::twisty::{Metric, Puzzle, Settings, Solution, Twisty};

fn twisty() -> Twisty {
    Twisty::new(Arc::new(TableCache::new(None)))
}

fn with(moves: &str, metric: Metric) -> Settings {
    changed!(Settings::default(), moves: Some(moves.into()), metric)
}

fn cube() -> Puzzle {
    "2x2x2".parse().unwrap()
}

fn listed(puzzle: &Puzzle, start: &str, settings: &Settings) -> Vec<String> {
    let mut all = Vec::new();
    let keep = |solution: Solution| {
        all.push(solution.moves.join(" "));
        ControlFlow::Continue(())
    };
    let count = twisty().list(puzzle, start, settings, &Control::new(), keep).unwrap();
    assert_eq!(count.verdict, Verdict::Solved(all.len() as u64));
    all
}

#[test]
fn the_bundled_puzzles_have_their_published_censuses() {
    let half_turns = [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644];
    let quarter_turns = [
        1, 6, 27, 120, 534, 2256, 8969, 33058, 114149, 360508, 930588, 1350852, 782536, 90280, 276,
    ];
    let pyraminx = [1, 8, 48, 288, 1728, 9896, 51808, 220111, 480467, 166276, 2457, 32];
    // The tips turn with their corners, so these four moves never part them.
    for (name, settings, depths) in [
        ("2x2x2", with("U,R,F", Metric::Htm), &half_turns[..]),
        ("2x2x2", with("U,R,F", Metric::Qtm), &quarter_turns),
        ("pyraminx", with("U,L,R,B", Metric::Htm), &pyraminx),
    ] {
        let (puzzle, twisty, control) =
            (name.parse().unwrap(), twisty(), Control::new().threads(3));
        let census = twisty.census(&puzzle, &settings, &control).unwrap().solved().unwrap();
        assert_eq!(census.depths, depths);
        let solution = twisty.solve(&puzzle, &census.farthest, &settings, &control).unwrap();
        assert_eq!(solution.solved().unwrap().moves.len(), depths.len() - 1);
    }
    for (name, order) in [("2x2x2", 88_179_840u32), ("pyraminx", 75_582_720)] {
        let found = twisty().order(&name.parse().unwrap(), &Settings::default(), &Control::new());
        assert_eq!(found.unwrap().solved(), Some(order.into()));
    }
}

/// Two small sets, with identical pieces, hidden twists, and moves that often commute.
fn random_puzzle(random: &mut ChaCha8Rng) -> Puzzle {
    let sets = [("A", random.random_range(2..6), random.random_range(1..3)), ("B", 2, 4)];
    let mut read = serde_json::json!({ "orbits": [], "defaultPattern": {}, "moves": {} });
    let is_distinct = random.random_bool(0.3);
    for (name, size, twists) in sets {
        let orbit =
            serde_json::json!({ "orbitName": name, "numPieces": size, "numOrientations": twists });
        read["orbits"].as_array_mut().unwrap().push(orbit);
        let mut row =
            |below: usize| Vec::from_iter((0..size).map(|_| random.random_range(0..below)));
        let pieces = if is_distinct { (0..size).rev().collect() } else { row(size) };
        let shown = row(if is_distinct { 1 } else { twists / 2 + 1 });
        let shown: Vec<_> = pieces.iter().map(|&piece| shown[piece]).collect();
        read["defaultPattern"][name] = serde_json::json!({ "pieces": pieces, "orientation": row(twists), "orientationMod": shown });
        for turn in ["P", "Q", "R"] {
            let mut sources: Vec<usize> = (0..size).collect();
            let (moved, twisted) = (random.random_range(0..=size), random.random_bool(0.5));
            sources[..moved].shuffle(random);
            let added = (0..size).map(|_| random.random_range(0..twists) * usize::from(twisted));
            read["moves"][turn][name] = serde_json::json!({ "permutation": sources, "orientationDelta": Vec::from_iter(added) });
        }
    }
    read.to_string().parse().unwrap()
}

#[test]
fn random_puzzles_agree_with_the_plain_model() {
    let (mut random, control) = (ChaCha8Rng::seed_from_u64(1), Control::new().threads(2));
    let (mut solved, mut refused) = (0, 0);
    for round in 0..120 {
        let (puzzle, twisty) = (&random_puzzle(&mut random), twisty());
        let mut settings = with("P Q R", [Metric::Htm, Metric::Qtm][round % 2]);
        settings.tables = [None, Some(8000), Some(1 << 20)][round % 3];
        let session = twisty.session(puzzle, &settings).unwrap();
        let steps = &session.steps(&control).unwrap().list;
        let model = Model { puzzle, steps, start: &puzzle.solved };
        let plain = Search::new(&model, &control).census().unwrap().verdict.solved().unwrap();
        let census = twisty.census(puzzle, &settings, &control).unwrap().solved().unwrap();
        assert_eq!(census.depths, plain.depths, "round {round}");
        let (states, group) = (plain.depths.iter().sum::<u64>(), session.group(&control).unwrap());
        assert_eq!(session.order(&control), Ok(states.into()));
        let listed = Reach::new(puzzle, &session.orbits, group, false, &control).unwrap();
        assert_eq!(listed.states(), Some(states.into()));

        for shuffled in [false, true, true] {
            let mut start = session.random(&mut random, &control).unwrap();
            for set in puzzle.sets.iter().filter(|_| shuffled) {
                start[set.slots.clone()].shuffle(&mut random);
            }
            let model = Model { start: &start, ..model };
            let plain = Search::new(&model, &control).solve(Algorithm::Bidirectional).unwrap();
            let found = twisty.solve(puzzle, &state::write(puzzle, &start), &settings, &control);
            match (found.unwrap().verdict, plain.verdict) {
                (Verdict::Solved(Solution { moves, .. }), Verdict::Solved(path))
                    if moves.len() as u64 == path.cost =>
                {
                    solved += 1;
                }
                (Verdict::Impossible { .. }, Verdict::Impossible { .. }) if shuffled => {
                    refused += 1
                }
                other => panic!("round {round}: {other:?}"),
            }
        }
    }
    assert!(solved > 150 && refused > 20, "{solved} {refused}");
}

#[test]
fn a_solution_is_the_same_with_any_tables_and_threads() {
    let (cube, settings) = (cube(), with("U,R,F", Metric::Htm));
    let scramble = "R U2 F' R2 U F2 R' U";
    let all = listed(&cube, scramble, &settings);
    for (tables, threads) in [(0, 1), (0, 3), (1 << 14, 2), (1 << 18, 1), (1 << 23, 2)] {
        let (twisty, control) = (twisty(), Control::new().threads(threads));
        let settings = changed!(settings.clone(), tables: Some(tables));
        let report = twisty.solve(&cube, scramble, &settings, &control).unwrap();
        assert!(report.stats.table_bytes <= tables);
        assert_eq!(report.solved().unwrap().moves.join(" "), all[0]);
    }
}

#[test]
fn every_shortest_solution_is_listed_once() {
    // No two of these moves commute, so each path of the plain model is a solution of its own.
    let (cube, settings, control) = (cube(), with("U,R,F", Metric::Htm), Control::new());
    let session = twisty().session(&cube, &settings).unwrap();
    for scramble in ["R2 U2 R2", "R2 U2 F2 R2", "R U R' U' F2 U"] {
        let start = &unriddle_runtime::Intake::by_default(|it| state::read(&cube, scramble, it))
            .unwrap()
            .state;
        let model = Model { puzzle: &cube, steps: &session.steps(&control).unwrap().list, start };
        let plain = Search::new(&model, &control).all_shortest().unwrap().verdict.solved().unwrap();
        let all = listed(&cube, scramble, &settings);
        assert_eq!(BigUint::from(HashSet::<&String>::from_iter(&all).len()), plain.count());
        assert_eq!(BigUint::from(all.len()), plain.count());
    }
    let pyraminx = "pyraminx".parse().unwrap();
    assert_eq!(listed(&pyraminx, "b U l' R", &Settings::default()), ["R' U' l b'"]);
    assert_eq!(listed(&cube, "R2 U'", &with("U,R", Metric::Qtm)), ["U R R"]);
    assert_eq!(listed(&cube, "R2 U' x", &with("U,R2,x", Metric::Qtm)), ["x' U R2"]);
    assert_eq!(listed(&cube, "R", &with("R2,R,R',R4", Metric::Htm)), ["R'"]);
    assert_eq!(listed(&cube, "R R'", &with("R4", Metric::Htm)), [""]);
}

#[test]
fn unreachable_states_and_limits_are_told_apart() {
    let (cube, twisty, mut settings) = (cube(), twisty(), with("U,R", Metric::Htm));
    let solve = |start, settings: &_, control| {
        twisty.solve(&cube, start, settings, &control).unwrap().verdict
    };
    for start in ["F", "CORNERS: 1+1 2 3 4 5 6 7 8", "CORNERS: 2 1 3 4 5 6 7 8"] {
        assert!(matches!(solve(start, &settings, Control::new()), Verdict::Impossible { .. }));
    }
    let stopped = |limit, lower_bound| Verdict::Stopped { limit, lower_bound, best: None };
    let hurried = Control::new().time_limit(Duration::ZERO);
    assert_eq!(solve("R U R U", &settings, hurried), stopped(Limit::Time, 0));
    (settings.max_length, settings.tables) = (Some(3), Some(0));
    assert_eq!(solve("R U R U", &settings, Control::new()), stopped(Limit::Length, 4));
    let Ok(Verdict::Stopped { limit: Limit::Length, best: Some(census), .. }) =
        twisty.census(&cube, &settings, &Control::new()).map(|report| report.verdict)
    else {
        panic!("there are deeper states");
    };
    assert_eq!(census.depths, [1, 6, 18, 53]);
}

#[test]
fn identical_pieces_are_counted_without_listing_the_states() {
    let row = |numbers: &mut dyn Iterator<Item = usize>| {
        numbers.map(|it| format!("{it} ")).collect::<String>()
    };
    let (colours, cycle) = (row(&mut (0..24).map(|it| it / 4 + 1)), row(&mut (2..=24).chain([1])));
    let swap = row(&mut [2, 1].into_iter().chain(3..=24));
    let text = format!(
        "Set A 24 1\nSolved\nA\n{colours}\nEnd\nMove C\nA\n{cycle}\nEnd\nMove S\nA\n{swap}\nEnd"
    );
    let order = twisty().order(&text.parse().unwrap(), &Settings::default(), &Control::new());
    // 24! / (4!)^6
    assert_eq!(order.unwrap().solved(), Some(3_246_670_537_110_000u64.into()));
}

#[test]
fn random_states_are_uniform() {
    let (cube, twisty, settings) = (cube(), twisty(), with("R2,U2,F2", Metric::Htm));
    let mut seen = std::collections::HashMap::<String, u32>::new();
    for seed in 0..4800 {
        let drawn = twisty.random(&cube, seed, &settings, &Control::new()).unwrap();
        *seen.entry(drawn.solved().unwrap()).or_default() += 1;
    }
    assert!(seen.len() == 24 && seen.values().all(|times| (140..260).contains(times)), "{seen:?}");
}

#[test]
fn two_colours_on_many_pieces_are_counted_at_once() {
    let row = |item: &dyn Fn(u32) -> u32| {
        Vec::from_iter((0..60).map(|at| item(at).to_string())).join(" ")
    };
    let (colours, ring) = (row(&|at| 1 + at / 30), row(&|at| 1 + (at + 1) % 60));
    let swap = row(&|at| 1 + if at < 2 { 1 - at } else { at });
    let text = format!(
        "Set P 60 1\nSolved\nP\n{colours}\nEnd\nMove A\nP\n{ring}\nEnd\nMove B\nP\n{swap}\nEnd"
    );
    let order = twisty().order(&text.parse().unwrap(), &Settings::default(), &Control::new());
    assert_eq!(order.unwrap().solved(), Some(118_264_581_564_861_424u64.into()));
}
