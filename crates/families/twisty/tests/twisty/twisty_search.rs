//! Any orientation, bandages, symmetries and `fast`.

use std::ops::ControlFlow;
use std::sync::Arc;

use itertools::Itertools;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_engines::search::{Algorithm, Search};
use unriddle_request::changed;
use unriddle_runtime::{Control, TableCache, Verdict};
use unriddle_twisty::twisty::input::state;
use unriddle_twisty::twisty::model::Model;
use unriddle_twisty::twisty::{Metric, Puzzle, Settings, Solution, Twisty};

fn twisty() -> Twisty {
    Twisty::new(Arc::new(TableCache::new(None)))
}

fn moving(moves: &str) -> Settings {
    changed!(Settings::default(), moves: Some(moves.into()))
}

fn verdict(puzzle: &str, start: &str, settings: &Settings) -> Verdict<Solution> {
    twisty().solve(&puzzle.parse().unwrap(), start, settings, &Control::new()).unwrap().verdict
}

#[test]
fn a_puzzle_may_be_solved_however_it_is_held() {
    let (start, fixed) = ("R U B D2 L' F", moving("U,R,F"));
    let Verdict::Impossible { reason } = verdict("2x2x2", start, &fixed) else { panic!() };
    assert!(reason.contains("any-orientation"), "{reason}");
    // On a 2x2x2, turning one face is turning the opposite one and the whole puzzle.
    for settings in [fixed, Settings::default()] {
        let found = verdict("2x2x2", start, &changed!(settings, any_orientation: true));
        assert_eq!(found.solved().unwrap().length, 6);
    }
    let turned = changed!(moving("U,R"), any_orientation: true);
    assert_eq!(verdict("2x2x2", "x y", &turned).solved().unwrap().length, 0);
    assert!(matches!(verdict("2x2x2", "F U", &turned), Verdict::Impossible { .. }));
}

#[test]
fn powers_that_commute_are_listed_in_one_order() {
    let (cube, mut all) = ("3x3x3".parse().unwrap(), Vec::new());
    let keep = |solution: Solution| {
        all.push(solution.moves.join(" "));
        ControlFlow::Continue(())
    };
    twisty().list(&cube, "M2 E2 S2", &moving("M,E,S"), &Control::new(), keep).unwrap();
    assert_eq!(all, ["M2 E2 S2"]);
}

fn bandaged(random: &mut ChaCha8Rng) -> Puzzle {
    let mut text = "Set A 6 2\nSolved\nA\n1 2 3 4 5 5\nEnd\n".to_owned();
    for name in ["P", "Q", "R"] {
        let (mut sources, first) = ([1, 2, 3, 4, 5, 6], random.random_range(0..4));
        sources[first..(first + 4).min(6)].shuffle(random);
        let twists = (0..6).map(|at| u8::from(at == first && random.random_bool(0.3))).join(" ");
        text += &format!("Move {name}\nA\n{}\n{twists}\nEnd\n", sources.iter().join(" "));
    }
    for _ in 0..3 {
        let (slot, piece) = (random.random_range(1..=6), random.random_range(1..=4));
        text += &if slot == piece { String::new() } else { format!("Illegal A {slot} {piece}\n") };
    }
    text.parse().unwrap()
}

#[test]
fn random_bandaged_puzzles_agree_with_the_plain_model() {
    let (mut random, control, mut longest) = (ChaCha8Rng::seed_from_u64(1), Control::new(), 0);
    for round in 0..60 {
        let (puzzle, twisty) = (&bandaged(&mut random), twisty());
        let (metric, tables) =
            ([Metric::Htm, Metric::Qtm][round % 2], [None, Some(30_000), None][round % 3]);
        let settings = changed!(Settings::default(), metric, tables);
        let session = twisty.session(puzzle, &settings).unwrap();
        let model =
            Model { puzzle, steps: &session.steps(&control).unwrap().list, start: &puzzle.solved };
        let plain = Search::new(&model, &control).census().unwrap().verdict.solved().unwrap();
        assert_eq!(session.order(&control), Ok(plain.depths.iter().sum::<u64>().into()), "{round}");
        let start = session.random(&mut random, &control).unwrap();
        let model = Model { start: &start, ..model };
        let way =
            Search::new(&model, &control).solve(Algorithm::Bfs).unwrap().verdict.solved().unwrap();
        let found = twisty.solve(puzzle, &state::write(puzzle, &start), &settings, &control);
        assert_eq!(found.unwrap().solved().unwrap().length, way.cost, "round {round}");
        longest = longest.max(way.cost);
    }
    assert!(longest > 8);
}

#[test]
fn the_square_1_has_its_known_states_and_solves_in_its_notation() {
    let order = twisty().order(&"square-1".parse().unwrap(), &Settings::default(), &Control::new());
    assert_eq!(order.unwrap().solved(), Some(11_958_666_854_400u64.into()));
    let found = verdict("square-1", "(1,0) / (-3,3) /", &Settings::default()).solved().unwrap();
    assert_eq!((found.moves.join(" ").as_str(), found.length), ("/ (3,-3) / (-1,0)", 5));
}

#[test]
fn symmetries_change_no_answer() {
    let (cube, control): (Puzzle, _) = ("3x3x3".parse().unwrap(), Control::new());
    for (metric, depths) in
        [(Metric::Htm, [1, 18, 243, 3240, 43239]), (Metric::Qtm, [1, 12, 114, 1068, 10011])]
    {
        let settings = changed!(Settings::default(), metric, max_length: Some(4));
        let census = twisty().census(&cube, &settings, &control).unwrap().verdict;
        assert_eq!(census.found().unwrap().depths, depths);
    }
    for start in ["R U2 F' R2 U F2 R' U F", "F R U R' U' F' U R2"] {
        let [plain, mirrored] = [1 << 18, 1 << 21].map(|tables| {
            verdict("3x3x3", start, &changed!(moving("R,U,F"), tables: Some(tables)))
        });
        assert_eq!(plain, mirrored);
    }
}

#[test]
fn fast_solves_any_state() {
    let (twisty, control) = (twisty(), Control::new());
    let settings = changed!(Settings::default(), fast: true, tables: Some(1 << 18));
    for (name, most) in [("skewb", 11), ("3x3x3", 50), ("square-1", 150)] {
        let puzzle = name.parse().unwrap();
        let start = twisty.random(&puzzle, 1, &settings, &control).unwrap().solved().unwrap();
        let found = twisty.solve(&puzzle, &start, &settings, &control).unwrap().solved().unwrap();
        assert!(found.length <= most && found.optimal == (name == "skewb"), "{found:?}");
    }
}
