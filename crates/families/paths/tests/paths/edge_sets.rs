//! Families as values, against plain sets of sets.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use unriddle_graphs::input::{Reading, Repeats};
use unriddle_paths::graph::{self, EdgeSets, Kind, ReliabilitySettings, Settings, Universe};
use unriddle_paths::paths::Graph;
use unriddle_request::Status;
use unriddle_runtime::{Control, Error, Limit, Verdict};

use crate::graph::{ask, random_graph};

type Plain = BTreeSet<Vec<usize>>;

fn solved<T>(ended: Result<Verdict<T>, Error>) -> T {
    ended.unwrap().solved().unwrap()
}

fn universe(text: &str) -> Universe {
    let (mut reading, control) = (Reading::default(), &Control::new());
    reading.repeats = Some(Repeats::Keep);
    solved(Universe::new(&solved(Graph::read(text, &reading, control)), control))
}

fn same(sets: &EdgeSets, plain: &Plain, context: &str) {
    assert_eq!(sets.iter().sorted().collect_vec(), Vec::from_iter(plain.clone()), "{context}");
    assert_eq!(solved(sets.count(&Control::new())), plain.len().into(), "{context}");
    assert_eq!(sets.is_empty(), plain.is_empty(), "{context}");
    // A reduced diagram is the only one of its family.
    assert_eq!(sets.nodes(), solved(sets.universe().sets(plain, &Control::new())).nodes());
}

#[test]
fn a_family_has_the_sets_that_are_listed() {
    let (random, control) = (&mut ChaCha8Rng::seed_from_u64(1), &Control::new());
    for round in 0..300 {
        let is_directed = round % 3 == 0;
        let (vertices, _, text) = random_graph(random, is_directed);
        let [a, b, c] = [(); 3].map(|()| random.random_range(1..=vertices).to_string());
        let routes = [
            json!({}),
            json!({ "hamiltonian": true }),
            json!({ "cycles": true }),
            json!({ "cycles": true, "hamiltonian": true }),
            json!({ "cycles": true, "through": a, "max_length": 3 }),
            json!({ "from": a }),
            json!({ "from": a, "to": b }),
            json!({ "from": a, "to": [b, c], "hamiltonian": round % 2 == 0 }),
            json!({ "from": a, "to": "any", "min_length": 2, "max_length": 3, "avoid": c }),
            json!({ "pair": format!("{a}:{b}") }),
        ];
        let kinds = ["spanning-trees", "forests", "matchings", "perfect-matchings", "connected"];
        let subgraphs = kinds.map(|kind| json!({ "kind": kind, "min_length": round % 2 * 2 }));
        let partitions =
            (1..=4).map(|parts| json!({ "kind": "partitions", "parts": parts, "max_weight": 4 }));
        let subgraphs = subgraphs.into_iter().chain(partitions).filter(|_| !is_directed);
        let universe = universe(&text);
        for (family, options) in
            routes.map(|it| ("paths", it)).into_iter().chain(subgraphs.map(|it| ("graph", it)))
        {
            let mut asked = options.clone();
            asked["repeats"] = "keep".into();
            let answers = ask(family, "list", &[&text], &asked);
            let sets = universe.listed_by(family, options.as_object().unwrap(), control);
            if answers[0].status() == Status::Invalid {
                assert!(sets.is_err(), "{text} {options}");
                continue;
            }
            let listed = answers.iter().filter(|it| it.status() != Status::Impossible);
            let edges = |edges: Value| {
                edges
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|it| it.as_u64().unwrap() as usize - 1)
                    .sorted()
                    .collect()
            };
            let plain = listed.map(|it| edges(it.field("edges").unwrap())).collect();
            same(&sets.unwrap(), &plain, &format!("{text} {options}"));
        }
    }
}

#[test]
fn operations_agree_with_plain_sets() {
    let (random, control) = (&mut ChaCha8Rng::seed_from_u64(2), &Control::new());
    for _ in 0..500 {
        let (_, edges, text) = random_graph(random, false);
        let (universe, all) = (universe(&text), (0..edges.len()).powerset().collect_vec());
        let [first, second] = [(); 2].map(|()| {
            let share = [0.0, 0.02, 0.3, 0.9, 1.0][random.random_range(0..5)];
            Plain::from_iter(all.iter().filter(|_| random.random_bool(share)).cloned())
        });
        let [a, b] =
            [&first, &second].map(|it| solved(universe.sets(it.iter().chain(it), control)));
        same(&a, &first, &text);
        same(&solved(a.union(&b, control)), &(&first | &second), &text);
        same(&solved(a.intersection(&b, control)), &(&first & &second), &text);
        same(&solved(a.difference(&b, control)), &(&first - &second), &text);
        same(&solved(a.symmetric_difference(&b, control)), &(&first ^ &second), &text);
        assert_eq!(solved(a.is_subset(&b, control)), first.is_subset(&second));
        assert_eq!(solved(a.equals(&b, control)), first == second);
        assert!(all.iter().all(|set| a.contains(set) == first.contains(set)));

        let those = |keeps: &dyn Fn(&Vec<usize>) -> bool| {
            first.iter().filter(|it| keeps(it)).cloned().collect()
        };
        let (some, at_vertex) =
            (&all[random.random_range(0..all.len())], universe.edges_at("1").unwrap());
        let shared = |set: &Vec<usize>| set.iter().filter(|it| some.contains(it)).count();
        let touches = |set: &Vec<usize>| set.iter().any(|&it| edges[it].0 == 0 || edges[it].1 == 0);
        let range = random.random_range(0..4)..random.random_range(0..8);
        same(&solved(a.including(&at_vertex, control)), &those(&touches), &text);
        same(&solved(a.excluding(some, control)), &those(&|it| shared(it) == 0), &text);
        same(
            &solved(a.of_length(range.clone(), control)),
            &those(&|it| range.contains(&it.len())),
            &text,
        );
        same(
            &solved(a.having(range.clone(), some, control)),
            &those(&|it| range.contains(&shared(it))),
            &text,
        );

        let (weights, mut ranked) =
            (edges.iter().map(|_| random.random_range(-5..9)).collect_vec(), vec![]);
        let sent = a.lightest(&weights, control, |set, weight| {
            ranked.push((weight, set));
            ControlFlow::Continue(())
        });
        assert_eq!(sent.unwrap().solved().unwrap_or(0), first.len() as u64);
        assert!(ranked.is_sorted_by_key(|it| it.0));
        let weighed = first
            .iter()
            .map(|set| (set.iter().map(|&it| i128::from(weights[it])).sum(), set.clone()));
        assert!(ranked.into_iter().sorted().eq(weighed.sorted()));
    }
}

/// Its levels are wider than a batch of states.
#[test]
fn wide_families_agree_with_plain_sets() {
    let (random, control) = (&mut ChaCha8Rng::seed_from_u64(3), &Control::new());
    let universe = universe("4x4");
    let [first, second] = [(); 2].map(|()| {
        let set = |_| (0..14).filter(|_| random.random_bool(0.5)).collect();
        Plain::from_iter((0..6000).map(set))
    });
    let [a, b] = [&first, &second].map(|it| solved(universe.sets(it, control)));
    assert!(a.nodes() > 2000);
    same(&solved(a.union(&b, control)), &(&first | &second), "union");
    same(&solved(a.intersection(&b, control)), &(&first & &second), "intersection");
    same(&solved(a.difference(&b, control)), &(&first - &second), "difference");
    let short = first.iter().filter(|it| (5..8).contains(&it.len())).cloned().collect();
    same(&solved(a.of_length(5..8, control)), &short, "of_length");
}

#[test]
fn picks_are_uniform() {
    let (control, mut picks) = (&Control::new(), vec![]);
    let trees = solved(universe("2x3").subgraphs(&Settings::default(), control));
    let sent = trees.sample(1, control, |set| {
        picks.push(set);
        if picks.len() < 15_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let counts = picks.iter().counts();
    assert_eq!((solved(sent), counts.len()), (15_000, 15));
    assert!(counts.iter().all(|(set, count)| trees.contains(set) && (880..1120).contains(count)));
}

#[test]
fn a_deep_family_needs_no_stack() {
    let (universe, control) = (universe("1x60000"), &Control::new());
    let whole = solved(universe.subgraphs(&Settings::default(), control));
    let more = solved(whole.union(&solved(universe.sets([[59_998]], control)), control));
    assert_eq!(solved(more.count(control)), 2u8.into());
}

#[test]
fn misuse_is_an_error_and_a_limit_is_a_verdict() {
    let (grid, control, settings) = (universe("7x7"), &Control::new(), &Settings::default());
    let [trees, others] =
        [&grid, &universe("7x7")].map(|it| solved(it.subgraphs(settings, control)));
    assert!(trees.union(&others, control).unwrap_err().to_string().contains("different universes"));
    assert!(grid.sets([[84]], control).is_err() && trees.including(&[84], control).is_err());
    assert!(!trees.contains(&[84]) && grid.edges_at("9,9").is_err());
    assert!(trees.lightest(&[1], control, |_, _| ControlFlow::Break(())).is_err());
    assert!(universe("a->b").subgraphs(settings, control).is_err());

    let small = &Control::new().memory_limit(10_000);
    assert!(matches!(
        trees.union(&trees, small),
        Ok(Verdict::Stopped { limit: Limit::Memory, .. })
    ));
    assert_eq!(small.memory_available(), 10_000);
    control.interrupter().interrupt();
    assert!(matches!(trees.count(control), Ok(Verdict::Stopped { limit: Limit::Interrupt, .. })));
}

#[test]
fn typed_calls_take_every_setting() {
    let (ring, control) = ("a-b/b-c/c-d/d-a".parse().unwrap(), &Control::new());
    let mut settings = Settings::default();
    (settings.kind, settings.min_length, settings.max_length) = (Kind::Forests, 2, Some(2));
    (settings.through_edges, settings.avoid_edges) = (vec!["a:b".into()], vec!["b:c".into()]);
    assert_eq!(solved(graph::count(&ring, &settings, control)), 2u8.into());

    let mut settings = Settings::default();
    (settings.kind, settings.min_weight, settings.max_weight) =
        (Kind::Partitions, Some(3), Some(3));
    assert!(matches!(graph::count(&ring, &settings, control), Err(Error::Invalid(_))));
    settings.parts = Some(2);
    settings.vertex_weights =
        [("a", 3), ("b", 1), ("c", 1), ("d", 1)].map(|(name, it)| (name.into(), it)).into();
    assert_eq!(solved(graph::count(&ring, &settings, control)), 1u8.into());

    let mut settings = ReliabilitySettings::default();
    (settings.probability, settings.terminals) = (Some(0.5), vec!["a".into(), "c".into()]);
    assert_eq!(solved(graph::reliability(&ring, &settings, control)).failure, 9.0 / 16.0);
    settings.terminals.clear();
    control.interrupter().interrupt();
    let stopped = graph::reliability(&"9x9".parse().unwrap(), &settings, control);
    assert!(matches!(stopped, Ok(Verdict::Stopped { limit: Limit::Interrupt, .. })));
}
