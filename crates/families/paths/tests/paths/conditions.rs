//! Side conditions and Numberlink.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use unriddle_math::group::orbits::classes;
use unriddle_request::{Answer, Status};

use crate::graph::{Edges, agree, ask, degree, field, outcome, random_graph, subsets};

#[test]
fn side_conditions_agree_with_every_set_of_edges() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for round in 0..1800 {
        let is_directed = round % 3 == 0;
        let (vertices, edges, text) = random_graph(&mut random, is_directed);
        let [a, b, c, d, through, avoid] = [0; 6].map(|_| random.random_range(0..vertices));
        let (least, is_full, avoids) = (random.random_range(0..3), round % 7 == 0, round % 2 == 0);
        let name = |vertex: u32| (vertex + 1).to_string();
        let mut options = json!({ "through": name(through), "min_length": least, "hamiltonian": is_full, "repeats": "keep" });
        options["avoid"] = json!(Vec::from_iter(avoids.then(|| name(avoid))));
        let barred = edges.first().copied().filter(|_| round % 11 == 0);
        options["avoid_edge"] =
            json!(Vec::from_iter(barred.map(|it| format!("{}:{}", name(it.0), name(it.1)))));
        let most = [0, 1, 2, 3, 4, 5, 9, 9, 9, 9][random.random_range(0..10)];
        options["max_length"] = json!((most < 6).then_some(most));
        let way = round % 5;
        match way {
            0 => options["cycles"] = true.into(),
            1 => options["all_pairs"] = true.into(),
            2 if vertices > 1 => options["from"] = name(a).into(),
            3 => (options["from"], options["to"]) = (name(a).into(), name(b).into()),
            4 if [a, b].iter().all(|it| ![c, d].contains(it)) => {
                options["pair"] =
                    json!([format!("{}:{}", name(a), name(b)), format!("{}-{}", name(c), name(d))]);
            }
            _ => continue,
        }
        let is_route = |set: &Edges| {
            let parts = classes(vertices as usize, set.iter().copied());
            let part = |vertex| parts.iter().find(|it| it.contains(&vertex)).unwrap();
            let leaving = |vertex| set.iter().filter(|it| it.0 == vertex).count();
            let is_path = |from, to| {
                let is_right = |&it: &u32| {
                    degree(set, it) == usize::from(it != from) + usize::from(it != to)
                        && (!is_directed || leaving(it) == usize::from(it != to))
                };
                part(from).contains(&to) && part(from).iter().all(is_right)
            };
            let is_cycle = |first| {
                part(first)
                    .iter()
                    .all(|&it| degree(set, it) == 2 && (!is_directed || leaving(it) == 1))
            };
            let mut ends = (0..vertices).cartesian_product(0..vertices).filter(|it| it.0 != it.1);
            let starts = match way {
                0 => Vec::from_iter(set.first().map(|it| it.0).filter(|&it| is_cycle(it))),
                1 | 2 => Vec::from_iter(
                    ends.find(|it| (way == 1 || it.0 == a) && is_path(it.0, it.1)).map(|it| it.0),
                ),
                3 if is_path(a, b) => vec![a],
                4 if is_path(a, b) && is_path(c, d) => vec![a, c],
                _ => Vec::new(),
            };
            let visited = starts.iter().flat_map(|&it| part(it)).copied().collect_vec();
            let is_barred = |it: &(u32, u32)| {
                Some(*it) == barred || !is_directed && Some((it.1, it.0)) == barred
            };
            set.iter().all(|it| visited.contains(&it.0) && !is_barred(it))
                && visited.contains(&through)
                && !(avoids && visited.contains(&avoid))
                && (!is_full || visited.len() + usize::from(avoids) == vertices as usize)
        };
        let expected =
            subsets(&edges).filter(|(_, set)| (least..=most).contains(&set.len()) && is_route(set));
        if !(is_directed && edges.is_empty()) {
            agree("paths", &text, &options, expected.map(|it| it.0).collect());
        }
    }
}

#[test]
fn a_picture_with_pairs_of_letters_is_a_numberlink() {
    for picture in ["A..B/A..B", "Easy one\r\nA . . B\r\nA . . B\r\n\r\n"] {
        assert_eq!(field("paths", "count", picture, &json!({ "hamiltonian": true }), "count"), "3");
    }
    assert_eq!(field("paths", "list", "A..A/B..B", &json!({}), "board"), "AAAA\nBBBB");
}

#[test]
fn a_filled_picture_is_valid_just_if_a_linkage_has_it() {
    let (puzzle, random) = ("A..B/.C../..../ACB.", &mut ChaCha8Rng::seed_from_u64(4));
    let verify =
        |claim: &str, options: &Value| ask("paths", "verify", &[puzzle, claim], options).remove(0);
    for options in [json!({}), json!({"hamiltonian": true}), json!({"avoid_edge": "2,2:1,2"})] {
        let listed = ask("paths", "list", &[puzzle], &options);
        let board = |it: &Answer| it.field("board").unwrap().as_str().unwrap().to_owned();
        let boards = listed.iter().map(board).collect_vec();
        assert!(
            listed.iter().all(|it| verify(&it.to_string(), &options).status() == Status::Solved)
        );
        for changes in (0..3).cycle().take(150) {
            let mut signs = boards[random.random_range(0..boards.len())].chars().collect_vec();
            for _ in 0..changes {
                let cell = random.random_range(0..16);
                signs[cell + cell / 4] = ['A', 'B', 'C', '.'][random.random_range(0..4)];
            }
            let claim = String::from_iter(signs);
            let answer = verify(&claim, &options);
            assert_eq!(
                answer.status() == Status::Solved,
                boards.contains(&claim),
                "{claim}: {answer}"
            );
        }
    }
    for (claim, fault) in [
        ("AAA/BB.", "it has 6 cells, and the puzzle has 8"),
        ("AAAA/BBBB", "2,4 has `B`, but is a hole"),
        ("AAAB/BBB#", "1,4 has `B`, but is an end of A"),
        ("AZAA/BBB#", "no such letter"),
        ("A,A,A,A/B,.,B,#", "no path joins the ends of B"),
        ("1,1 1,2 1,3 1,4 / 2,1 2,2 2,3\nAAAA\nBAB#", "does not show these paths"),
    ] {
        let answer = ask("paths", "verify", &["A..A/B.B#", claim], &json!({})).remove(0);
        assert!(answer.to_string().contains(fault), "{claim}: {answer}");
    }
}

#[test]
fn a_numberlink_is_read_as_people_write_it() {
    for (picture, expected) in [
        ("4 4\nA..B\n.C..\n....\nACB.\n", "10"),
        ("Level 1\r\n4x4\r\nA . . B\r\n. C . .\r\n. . . .\r\nA C B .\r\n", "10"),
        ("A--B/-C--/----/ACB-", "10"),
        ("A-B/B-C/C-A", "6"),
        ("A00B/0C00/0000/ACB0", "10"),
        ("A.../.##./..../...A", "12"),
        ("A.../.xx./..../...A", "could be a pair or two holes"),
        ("A..B/.C../..../AC..", "`B` stands 1 time, first at 1,4"),
        ("A..B/.C./..../ACB.", "row 2 is 3 wide"),
    ] {
        let found = outcome("paths", "count", picture, json!({}), "count");
        assert!(
            found == expected || expected.len() > 9 && found.contains(expected),
            "{picture}: {found}"
        );
    }
}

#[test]
fn a_bound_on_length_drops_only_the_longer_routes() {
    let random = &mut ChaCha8Rng::seed_from_u64(6);
    for round in 0..120 {
        let letter = if round % 3 == 0 { 'a' } else { 'e' };
        let edges = (1..=14).flat_map(|from| [from; 2]).chain((1..=14).filter(|_| letter == 'a'));
        let edges = edges
            .map(|from| format!("{letter} {from} {}\n", random.random_range(1..=14)))
            .collect_vec();
        let graph = &format!("p edge 14 {}\n{}", edges.len(), edges.concat());
        let mut options = [
            json!({"cycles": true}),
            json!({"all_pairs": true}),
            json!({"from": "1", "to": "2"}),
            json!({"pair": ["1:2", "3:4"]}),
            json!({"pair": ["1:2", "3:4", "5:6", "7:7"]}),
        ][round % 5]
            .clone();
        (options["through"], options["by_length"], options["repeats"]) =
            (json!("8"), json!(true), json!("keep"));
        let lengths = |options: &_| {
            serde_json::from_value::<Vec<String>>(field(
                "paths", "count", graph, options, "lengths",
            ))
            .unwrap()
        };
        let mut expected = lengths(&options);
        for most in (1..expected.len()).rev() {
            expected.truncate(most + 1);
            expected.truncate(expected.iter().rposition(|it| it != "0").map_or(0, |last| last + 1));
            options["max_length"] = json!(most);
            assert_eq!(lengths(&options), expected, "{graph} {options}");
        }
    }
}

#[test]
fn a_tight_bound_keeps_a_large_grid_easy() {
    // The shortest ways to the centre, times as many from it.
    let options = json!({"through": "16,16", "max_length": 60});
    assert_eq!(
        field("paths", "count", "31x31", &options, "count"),
        155_117_520u64.pow(2).to_string()
    );
}
