use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};

use num_bigint::BigUint;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_graphs::graph::{Edge, Graph};
use unriddle_paths::paths::question::{Counts, Ends, Question, Route};
use unriddle_paths::paths::sweep::{Diagram, Order, choose_order, count};
use unriddle_runtime::{Control, Halt, Journal, Limit, Plan, Rule, Stats};

use crate::plain::plain_routes;

fn any(ends: Ends) -> Question {
    Question { ends, hamiltonian: false, max_length: None }
}

fn given(edges: Vec<u32>) -> Order {
    Order { edges, estimated_work: 0.0, share: None }
}

fn counts(graph: &Graph, question: &Question, by_length: bool, threads: usize) -> Counts {
    let control = Control::new().threads(threads);
    let order = choose_order(graph, question, &control).unwrap();
    count(graph, question, &order, by_length, None, &control, &mut Stats::default()).unwrap()
}

fn diagram(graph: &Graph, question: &Question) -> Diagram {
    let order = choose_order(graph, question, &Control::new()).unwrap();
    Diagram::build(graph, question, &order, &Control::new(), &mut Stats::default()).unwrap()
}

/// With the question from corner to corner.
fn shuffled_grid(rows: u32, cols: u32, seed: u64) -> (Graph, Question) {
    let (mut graph, mut rng) = (Graph::grid(rows, cols), ChaCha8Rng::seed_from_u64(seed));
    let mut names: Vec<u32> = (0..rows * cols).collect();
    names.shuffle(&mut rng);
    graph.edges.shuffle(&mut rng);
    for edge in &mut graph.edges {
        (edge.from, edge.to) = (names[edge.from as usize], names[edge.to as usize]);
    }
    (graph, any(Ends::Between(names[0], names[names.len() - 1])))
}

fn random_case(rng: &mut ChaCha8Rng, vertices: u32, edges: u32) -> (Graph, Question) {
    let bipartite = vertices.is_multiple_of(2) && rng.random_bool(0.4);
    let edges = (0..edges).map(|_| {
        let (from, to) = (rng.random_range(0..vertices), rng.random_range(0..vertices));
        let to = if bipartite { to & !1 | !from & 1 } else { to };
        Edge { from, to, weight: rng.random_range(-5..6) }
    });
    let edges = edges.collect();
    let graph =
        Graph { vertices: vertices as usize, edges, directed: rng.random(), weight_decimals: 0 };
    let between = Ends::Between(rng.random_range(0..vertices), rng.random_range(0..vertices));
    let question = Question {
        ends: [between, Ends::AllPairs, Ends::Cycles][rng.random_range(0..3)],
        hamiltonian: vertices < 10 && rng.random_bool(0.3),
        max_length: rng.random_bool(0.5).then(|| rng.random_range(0..=vertices.min(9)).into()),
    };
    (graph, question)
}

fn agrees_with_brute_force(graph: &Graph, question: &Question, order: &Order, control: &Control) {
    let case = format!("{graph:?} {question:?} {order:?}");
    let (mut routes, stats) = (plain_routes(graph, question), &mut Stats::default());
    for Route { vertices, edges } in &mut routes {
        if question.ends == Ends::Cycles && !graph.directed && edges.first() > edges.last() {
            vertices.reverse();
            edges.reverse();
        }
    }
    routes.sort();
    let mut lengths = vec![];
    for route in &routes {
        lengths.resize(lengths.len().max(route.edges.len() + 1), BigUint::ZERO);
        lengths[route.edges.len()] += 1u32;
    }
    for by_length in [None, Some(lengths)] {
        let found = count(graph, question, order, by_length.is_some(), None, control, stats);
        assert_eq!(found, Ok(Counts { total: routes.len().into(), by_length }), "{case}");
    }
    let diagram = Diagram::build(graph, question, order, control, stats).unwrap();
    assert_eq!(diagram.count(), routes.len().into(), "{case}");
    let mut listed = vec![];
    let mut keep = |route| {
        listed.push(route);
        Continue(())
    };
    diagram.list(control, &mut keep).unwrap();
    listed.sort();
    assert_eq!(listed, routes, "{case}");
    let sample = diagram.sample(&mut ChaCha8Rng::seed_from_u64(0));
    assert!(sample.map_or(routes.is_empty(), |route| routes.contains(&route)), "{case}");
    for heaviest in [false, true] {
        let mut ranked = vec![];
        let mut keep = |route: Route, weight: i128| {
            let weights = route.edges.iter().map(|&edge| graph.edges[edge as usize].weight);
            assert_eq!(weight, i128::from(weights.sum::<i64>()), "{case}");
            ranked.push((route, if heaviest { -weight } else { weight }));
            Continue(())
        };
        diagram.best(heaviest, control, &mut keep).unwrap();
        assert!(ranked.is_sorted_by_key(|(_, weight)| weight), "{case}");
        ranked.sort();
        assert!(ranked.iter().map(|(route, _)| route).eq(&routes), "{case}");
    }
}

#[test]
fn every_query_agrees_with_brute_force_on_multigraphs() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let controls = [1, 3].map(|threads| Control::new().threads(threads));
    for round in 0..4000 {
        let vertices = rng.random_range(1..10);
        let edges = rng.random_range(0..=2 * vertices + 3);
        let (graph, question) = random_case(&mut rng, vertices, edges);
        let control = &controls[round / 2 % 2];
        let mut order = choose_order(&graph, &question, control).unwrap();
        if round % 2 == 0 {
            order.edges.shuffle(&mut rng);
        }
        agrees_with_brute_force(&graph, &question, &order, control);
    }
}

#[test]
fn keys_of_every_width_agree_with_brute_force() {
    let (mut rng, control) = (ChaCha8Rng::seed_from_u64(2), Control::new());
    for round in 0..150 {
        let vertices = [16, 30, 50, 90, 150][round % 5];
        let (graph, mut question) = random_case(&mut rng, vertices, vertices * 3 / 2);
        question.max_length = Some(if vertices > 50 { 3 } else { 5 });
        let order = given((0..graph.edges.len() as u32).collect());
        agrees_with_brute_force(&graph, &question, &order, &control);
    }
}

#[test]
fn a_frontier_that_is_too_wide_stops() {
    let spokes = [0, 1].into_iter().flat_map(|hub| (2..300).map(move |rim| (hub, rim)));
    let (graph, order) = (Graph::unweighted(300, false, spokes), given((0..596).collect()));
    let (control, stats) = (Control::new(), &mut Stats::default());
    let found = count(&graph, &any(Ends::Cycles), &order, false, None, &control, stats);
    assert_eq!(found, Err(Halt::Limit(Limit::Memory)));
}

#[test]
fn large_levels_give_known_counts_on_any_threads() {
    let (graph, corners) = shuffled_grid(12, 12, 3);
    let tours = Question { hamiltonian: true, ..any(Ends::Cycles) };
    for threads in [1, 3] {
        let total = |question| counts(&graph, question, false, threads).total.to_string();
        assert_eq!(total(&corners), "182413291514248049241470885236");
        assert_eq!(total(&tours), "1076226888605605706");
    }
}

#[test]
fn a_bound_keeps_the_shorter_lengths() {
    let (graph, corners) = shuffled_grid(9, 8, 4);
    for ends in [corners.ends, Ends::Cycles, Ends::AllPairs] {
        let all = counts(&graph, &any(ends), true, 3);
        assert_eq!(all.total, counts(&graph, &any(ends), false, 1).total);
        for bound in [15, 25] {
            let question = Question { max_length: Some(bound as u64), ..any(ends) };
            let found = counts(&graph, &question, true, 3);
            let mut expected = all.by_length.as_ref().unwrap()[..=bound].to_vec();
            expected.pop_if(|count| *count == BigUint::ZERO);
            assert_eq!(found.by_length, Some(expected));
            assert_eq!(diagram(&graph, &question).count(), found.total);
        }
    }
}

#[test]
fn a_tight_bound_is_cheap_on_long_and_on_wide_grids() {
    let (ladder, corners) = shuffled_grid(2, 9000, 9);
    let question = Question { max_length: Some(9000), ..corners };
    assert_eq!(counts(&ladder, &question, false, 1).total, 9000u32.into());
    let (square, corners) = shuffled_grid(30, 30, 9);
    let question = Question { max_length: Some(59), ..corners };
    assert_eq!(counts(&square, &question, false, 1).total, 30_067_266_499_541_040u64.into());
}

#[test]
fn shuffled_ladders_count_past_any_word() {
    for cols in [70, 5000] {
        let (graph, corners) = shuffled_grid(2, cols, 5);
        let expected = BigUint::from(1u32) << (cols - 1);
        assert_eq!(counts(&graph, &corners, false, 3).total, expected);
        assert_eq!(counts(&graph, &corners, cols < 100, 1).total, expected);
        assert_eq!(diagram(&graph, &corners).count(), expected);
    }
}

#[test]
fn shuffled_grids_are_swept_as_well_as_by_rows() {
    let (control, (rows, cols)) = (Control::new().threads(1), (14, 9));
    let steps = |graph: &Graph, question: &Question, order: &Order| {
        let mut stats = Stats::default();
        count(graph, question, order, false, None, &control, &mut stats).unwrap();
        stats.nodes
    };
    let plain = Graph::grid(rows, cols);
    let by_rows = given((0..plain.edges.len() as u32).collect());
    let by_rows = steps(&plain, &any(Ends::Between(0, rows * cols - 1)), &by_rows);
    for seed in 0..5 {
        let (graph, corners) = shuffled_grid(rows, cols, seed);
        let order = choose_order(&graph, &corners, &control).unwrap();
        assert!(steps(&graph, &corners, &order) <= by_rows * 21 / 20);
    }
}

#[test]
fn samples_are_uniform_and_queries_are_lazy() {
    let (graph, corners) = shuffled_grid(3, 3, 6);
    let (diagram, mut rng) = (diagram(&graph, &corners), ChaCha8Rng::seed_from_u64(7));
    let mut seen = BTreeMap::new();
    for _ in 0..12_000 {
        *seen.entry(diagram.sample(&mut rng)).or_insert(0) += 1;
    }
    assert!(seen.len() == 12 && seen.values().all(|times| (880..1120).contains(times)));

    let (graph, corners) = shuffled_grid(4, 60, 8);
    let (diagram, control) = (self::diagram(&graph, &corners), Control::new());
    diagram.list(&control, &mut |_| Break(())).unwrap();
    let mut shortest = |route: Route, weight| {
        assert_eq!((route.edges.len(), weight), (62, 62));
        Break(())
    };
    diagram.best(false, &control, &mut shortest).unwrap();
}

#[test]
fn a_stopped_count_resumes_in_its_own_order() {
    let graph = Graph::grid(10, 10);
    let forwards = given((0..graph.edges.len() as u32).collect());
    let backwards = given(forwards.edges.iter().rev().copied().collect());
    for (by_length, memory) in [(false, 300_000), (true, 1_000_000)] {
        let folder = tempfile::tempdir().unwrap();
        let run = |question: &Question, order: &Order, memory| {
            let control = Control::new().memory_limit(memory).checkpoint(folder.path().join("c"));
            let rule = Rule::Sum { modulus: None };
            let plan = Plan { name: "test", version: 1, problem: "grid".into(), units: 1, rule };
            let mut journal = Journal::open(plan, None, &control).unwrap();
            let (journal, mut stats) = (Some(&mut journal), Stats::default());
            (count(&graph, question, order, by_length, journal, &control, &mut stats), stats.nodes)
        };
        let cycles = any(Ends::Cycles);
        let (whole, all_steps) = run(&cycles, &forwards, 1 << 30);
        assert_eq!(whole.as_ref().unwrap().total.to_string(), "27359264067916806101");
        // On a slow machine that run leaves a snapshot.
        let _ = std::fs::remove_file(folder.path().join("c"));
        let (stopped, early) = run(&cycles, &forwards, memory);
        assert!(stopped == Err(Halt::Limit(Limit::Memory)) && early > 0);
        assert_eq!(run(&cycles, &backwards, 1 << 30), (whole, all_steps - early));
        let (other, _) = run(&any(Ends::Between(0, 99)), &forwards, 1 << 30);
        assert_eq!(other.unwrap().total.to_string(), "41044208702632496804");
    }
}
