use std::collections::{BTreeSet, HashMap};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use unriddle_engines::search::{Problem, Search, problem};
use unriddle_request::changed;
use unriddle_runtime::{Control, Limit, TableCache, Verdict};
use unriddle_twisty::cube::cubies::Cubies;
use unriddle_twisty::cube::turn::Turn;
use unriddle_twisty::cube::*;

const SOLVED: &str = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

fn state(text: &str) -> State {
    text.parse().unwrap()
}

fn solver() -> Cube {
    Cube::new(Arc::new(TableCache::new(None)))
}

/// The plain model on the search engine.
fn plain(start: Cubies, metric: Metric) -> impl Problem<State = Cubies> {
    let turns = Turn::all().filter(move |turn| turn.cost(metric) == 1);
    let next = move |&cube: &Cubies| turns.clone().map(move |turn| (cube.after(&[turn]), 1));
    problem(start, next, |cube| *cube == Cubies::SOLVED)
}

/// The solved facelets, with those at each pair of places swapped.
fn swapped(pairs: &[(usize, usize)]) -> String {
    let mut letters: Vec<char> = SOLVED.chars().collect();
    pairs.iter().for_each(|&(first, second)| letters.swap(first, second));
    letters.into_iter().collect()
}

#[test]
fn stickers_and_pieces_turn_alike() {
    assert_eq!(state("R").to_string(), "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
    for start in State::random(1).take(20) {
        assert_eq!(state(&start.to_string()), start);
        for turn in Turn::all() {
            let turned = start.after(&turn.to_string().parse().unwrap());
            assert_eq!(turned, State::from_pieces(start.pieces.after(&[turn])));
        }
    }
}

#[test]
fn every_kind_of_move_is_face_turns_on_the_cube_as_held() {
    for (written, face_turns) in [
        ("R’", "R'"),
        ("R2' U3", "R2 U'"),
        ("Rw", "L"),
        ("r U", "L U"),
        ("U r", "B L"),
        ("M2", "R2 L2"),
        ("M", "R L'"),
        ("E", "U D'"),
        ("S", "F' B"),
        ("F x", "U"),
        ("R y", "F"),
        ("U z", "R"),
        ("R U // then F", "R U"),
        ("(R U)105000000000000001", "R U"),
        ("RUR'U'", "[R, U]"),
    ] {
        assert_eq!(state(written), state(face_turns), "{written}");
    }
    let length = |metric| "Rw2 M x U4 F3".parse::<Moves>().unwrap().length(metric);
    assert_eq!([length(Metric::Htm), length(Metric::Qtm)], [Some(4), Some(5)]);
}

#[test]
fn facelets_are_read_in_any_letters_and_layout() {
    let cube = State::random(2).next().unwrap();
    let written = |names: &str| -> String {
        cube.colours.iter().map(|&face| names.chars().nth(face.into()).unwrap()).collect()
    };
    let rows: Vec<_> = written("WRGYOB").as_bytes().chunks(9).map(<[_]>::to_vec).collect();
    let rows = String::from_utf8(rows.join(&b"\r\n\r\n"[..])).unwrap();
    for text in [
        written("wrgyob"),
        written("012345"),
        written("bRGYOB"),
        written("DLBURF"),
        written("URFDLB").replacen('U', "u", 3),
        format!("\u{feff}# my cube\r\n{rows}"),
        unriddle_twisty::cube::picture::net(&cube.colours, false),
    ] {
        assert_eq!(state(&text), cube, "{text}");
    }
}

#[test]
fn bad_facelets_are_invalid_and_never_a_scramble() {
    for (text, fault) in [
        (SOLVED.replacen('R', "U", 1), "10 of `U` and 8 of `R`"),
        (swapped(&[(0, 13)]), "the centres of U and R are both `U`"),
        (SOLVED.replacen('F', "Q", 1), "the facelet F1 is `Q`"),
        (SOLVED[1..].into(), "this has 53"),
        (swapped(&[(8, 9)]), "the corner at URF"),
        (swapped(&[(10, 25)]), "the edges at UR and UF have the same"),
    ] {
        let message = text.parse::<State>().unwrap_err().to_string();
        assert!(message.contains(fault), "{message}");
    }
}

#[test]
fn stray_signs_leave_facelets_what_they_are() {
    let cube = State::random(4).next().unwrap();
    let text = cube.to_string();
    let listed = format!("{:?}", Vec::from_iter(text.chars()));
    for wrapping in ["@.", "'@'", "(@)", "[@]", "@ // mine", "/* mine */ @", "@'", "cube = \"@\""] {
        assert_eq!(state(&wrapping.replace('@', &text)), cube, "{wrapping}");
    }
    assert_eq!([state(&listed), state(&text.replacen('F', "F.", 3))], [cube.clone(), cube]);
    assert!(format!("{}. // mine", &text[1..]).parse::<State>().is_err());
}

#[test]
fn the_stickers_of_other_cubes_are_never_turns() {
    for face in [4, 16, 25, 36] {
        let faces = ["U", "R", "F", "D", "L", "B"].map(|letter| letter.repeat(face));
        let text = faces.concat();
        let spaced = Vec::from_iter(text.chars().map(String::from)).join(" ");
        let slips = [text[1..].into(), text.replacen('U', "R", 2), format!("{text}'")];
        let forms = [faces.join(".\n"), text.to_lowercase(), format!("({text})"), spaced];
        for text in slips.into_iter().chain(forms) {
            let message = text.parse::<State>().unwrap_err().to_string();
            assert!(message.contains("could be stickers or turns"), "{text}: {message}");
        }
    }
    let cut_short = state("R U F' D2 L B").to_string()[..40].parse::<State>().unwrap_err();
    assert!(cut_short.to_string().contains("could be stickers or turns"));
    assert_eq!([state("Scramble: R U'"), state("scramble = \"R U'\"\n")], ["R U'"; 2].map(state));
    assert_eq!(state(&"RU".repeat(12)), state("(R U)12"));
    assert_eq!(state(&"RUR'FD'LB2".repeat(3)), state("(R U R' F D' L B2)3"));
    assert_eq!(state(&format!("({})1", "URFDLB".repeat(4))), state("(U R F D L B)4"));
}

#[test]
fn faces_come_in_the_order_that_their_centres_or_names_tell() {
    let written = |cube: &State, order: &str, names: &str, label: bool| -> String {
        let face = |letter| {
            let colours = &cube.colours[9 * "URFDLB".find(letter).unwrap()..][..9];
            let stickers = colours.iter().map(|&it| char::from(names.as_bytes()[usize::from(it)]));
            let label = if label { format!("{letter}: ") } else { String::new() };
            format!("{label}{}\n", String::from_iter(stickers))
        };
        order.chars().map(face).collect()
    };
    for cube in [state("R U F' D2"), State::random(5).next().unwrap()] {
        for (order, names, label) in [
            ("ULFRBD", "URFDLB", false),
            ("FBUDLR", "urfdlb", false),
            ("ULFRBD", "WRGYOB", false),
            ("UFRBLD", "YGRWBO", false),
            ("DBLURF", "123456", true),
        ] {
            assert_eq!(state(&written(&cube, order, names, label)), cube, "{order} {names}");
        }
    }
    let message = written(&state("U"), "ULFDRB", "URFDLB", false).parse::<State>().unwrap_err();
    assert!(message.to_string().contains("could be URFDLB or ULFDRB"), "{message}");
}

#[test]
fn a_recipe_makes_its_cube_in_simplified_face_turns() {
    for (scramble, length) in [
        ("R L R' U2 U2 L2", 1),
        ("x M2 y' r U [E, Fw']2 z S' d2 (R y)3", 21),
        ("(R U)400 F F' (R U)^-399", 2),
    ] {
        let cube = state(scramble);
        let turns = cube.recipe.turns().unwrap();
        assert_eq!(Cubies::SOLVED.after(turns), cube.pieces, "{scramble}");
        assert!(turns.len() <= length, "{scramble}");
    }
}

#[test]
fn even_a_stopped_search_does_as_well_as_the_scramble_reversed() {
    let start = state("R U2 F' L D B2 R' U F2 D' L2 B U' R2 x");
    let control = Control::new().time_limit(Duration::ZERO);
    for (metric, goal, length) in [(Metric::Htm, "", 14), (Metric::Qtm, "R", 18)] {
        let settings = changed!(Settings::default(), metric, goal: state(goal));
        let verdict = solver().solve(&start, &settings, &control).unwrap().verdict;
        assert!(matches!(verdict, Verdict::Stopped { best: Some(it), .. } if it.length == length));
    }
}

#[test]
fn an_impossible_cube_is_told_why() {
    for (pairs, reason) in [
        (&[(5, 10)][..], "an edge is flipped"),
        (&[(8, 9), (8, 20)], "a corner is twisted clockwise"),
        (&[(8, 20), (8, 9)], "a corner is twisted anticlockwise"),
        (&[(10, 19)], "two pieces are swapped, which is the wrong parity"),
    ] {
        let cube = state(&swapped(pairs));
        assert_eq!(cube.towards(&State::default()), Err(reason.into()));
        assert!(cube.after(&"R U".parse().unwrap()).towards(&cube).is_ok());
    }
}

#[test]
fn random_cubes_are_solvable_and_even_handed() {
    let mut counts = HashMap::new();
    for cube in State::random(3).take(9600) {
        let Cubies { corners, twists, edges, flips } = cube.towards(&State::default()).unwrap();
        for key in [(0, corners[0], twists[0]), (1, edges[0], flips[0]), (2, edges[1], flips[1])] {
            *counts.entry(key).or_insert(0) += 1;
        }
    }
    assert!(counts.len() == 72 && counts.values().all(|count| (320..480).contains(count)));
}

#[test]
fn orders_are_the_known_ones() {
    for (text, order) in [("", 1), ("R U", 105), ("R U2 D' B D'", 1260), ("R y", 1260), ("M", 4)] {
        assert_eq!(text.parse::<Moves>().unwrap().order(), order, "{text}");
    }
    assert_eq!(state("R U").order(), 105);
}

#[test]
fn the_census_agrees_with_the_plain_model_and_the_published_counts() {
    let control = Control::new().threads(3);
    for (metric, published) in [
        (Metric::Htm, [1, 18, 243, 3240, 43_239, 574_908, 7_618_438]),
        (Metric::Qtm, [1, 12, 114, 1068, 10_011, 93_840, 878_880]),
    ] {
        let settings = changed!(Settings::default(), metric);
        let census = solver().census(6, &settings, &control).unwrap().solved().unwrap();
        assert_eq!(census.depths, published);
        let model = plain(Cubies::SOLVED, metric);
        let outcome = Search::new(&model, &control).max_length(Some(3)).census().unwrap();
        assert!(
            matches!(outcome.verdict, Verdict::Stopped { best: Some(it), .. } if it.depths == published[..4])
        );
    }
    let stopped =
        solver().census(99, &Settings::default(), &control.memory_limit(1 << 20)).unwrap().verdict;
    assert!(
        matches!(stopped, Verdict::Stopped { limit: Limit::Memory, best: Some(it), .. } if it.depths.len() == 6)
    );
}

#[test]
fn lists_hold_every_shortest_solution_once() {
    let (solver, control) = (solver(), Control::new());
    for (scramble, metric) in [
        ("R2 L2 U2 D2", Metric::Htm),
        ("U D F", Metric::Htm),
        ("R2 U D'", Metric::Qtm),
        ("", Metric::Htm),
    ] {
        let (start, settings) = (state(scramble), changed!(Settings::default(), metric));
        let (mut layer, mut expected) = (vec![Vec::<Turn>::new()], Vec::new());
        for _ in 0..=4 {
            expected.extend(
                layer.iter().filter(|it| start.pieces.after(it) == Cubies::SOLVED).cloned(),
            );
            let longer =
                layer.iter().flat_map(|it| Turn::all().map(|turn| [&it[..], &[turn]].concat()));
            layer = longer
                .filter(|it| it.len() < 5 && it.windows(2).all(|two| two[1].may_follow(two[0])))
                .collect();
        }
        let cost = |turns: &Vec<Turn>| turns.iter().map(|turn| turn.cost(metric)).sum::<u8>();
        let shortest =
            expected.iter().filter(|it| Some(cost(it)) == expected.iter().map(cost).min());
        let expected: BTreeSet<Vec<_>> =
            shortest.map(|it| it.iter().map(Turn::to_string).collect()).collect();
        let mut listed = BTreeSet::new();
        let each = |solution: Solution| {
            assert!(listed.insert(solution.moves));
            ControlFlow::Continue(())
        };
        assert_eq!(
            solver.list(&start, &settings, &control, each).unwrap().verdict,
            Verdict::Solved(expected.len() as u64)
        );
        assert_eq!(listed, expected);
        let count = solver.count(&start, &settings, &control).unwrap();
        assert_eq!(count.solved(), Some(expected.len().into()));
    }
}

#[test]
fn a_cube_within_nine_quarter_turns_gets_the_fewest() {
    for max_length in [None, Some(25)] {
        let settings = changed!(Settings::default(), metric: Metric::Qtm, max_length);
        let report = solver().solve(&state("F2 B2 M E' M2"), &settings, &Control::new()).unwrap();
        let solution = report.verdict.solved().unwrap();
        assert_eq!((solution.length, solution.lower_bound), (8, 8));
    }
}

#[test]
fn a_stopped_proof_leaves_a_solution_of_the_usual_length() {
    let settings = changed!(Settings::default(), optimal: true, tables: Some(0));
    let (solver, start) = (solver(), State::random(3).next().unwrap());
    // The limit doubles until the machine has had time for the two-phase solver.
    assert!((8..15).any(|power| {
        let control = Control::new().threads(1).time_limit(Duration::from_millis(1 << power));
        let verdict = solver.solve(&start, &settings, &control).unwrap().verdict;
        matches!(verdict, Verdict::Stopped { best: Some(it), .. } if it.length <= 20)
    }));
}
