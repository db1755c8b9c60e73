use std::ops::ControlFlow;

use num_bigint::BigUint;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_graphs::graph::Graph;
use unriddle_paths::paths::methods::{Method, count, lightest, list, totals};
use unriddle_paths::paths::question::{Counts, Ends, Question, Route};
use unriddle_runtime::{Control, Halt, Limit, Stats};

use crate::plain::plain_routes;

const TUNED: [Method; 5] =
    [Method::Auto, Method::Frontier, Method::Search, Method::Middle, Method::Cliques];

fn backtrack(prune: bool, table: bool) -> Method {
    Method::Backtrack { prune, table }
}

fn ask(ends: Ends, max_length: Option<u64>) -> Question {
    Question { ends, hamiltonian: false, max_length }
}

fn counted(graph: &Graph, question: &Question, method: Method, by_length: bool) -> Counts {
    let control = Control::new().threads(if graph.vertices > 8 { 2 } else { 1 });
    count(graph, question, method, by_length, None, &control, &mut Stats::default()).unwrap().0
}

fn first_routes(graph: &Graph, question: &Question, most: usize, patience: u64) -> Vec<Route> {
    let mut routes = Vec::new();
    let mut each = |route| {
        routes.push(route);
        if routes.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    list(graph, question, patience, &Control::new(), &mut each).unwrap();
    routes
}

/// Vertices of one kind are twins, until a few stray edges, loops and parallels spoil that.
fn random_graph(random: &mut ChaCha8Rng, vertices: u32, density: f64) -> Graph {
    let (directed, kinds) =
        (random.random_bool(0.4), random.random_range(1..=3 * vertices as usize));
    let kind: Vec<_> = (0..vertices).map(|_| random.random_range(0..kinds)).collect();
    let joined: Vec<_> = (0..kinds * kinds).map(|_| random.random_bool(density)).collect();
    let pairs = (0..vertices).flat_map(|a| (0..vertices).map(move |b| (a, b)));
    let mut edges: Vec<_> = pairs
        .filter(|&(a, b)| {
            let (x, y) = (kind[a as usize], kind[b as usize]);
            if directed {
                a != b && joined[x * kinds + y]
            } else {
                a < b && joined[x.min(y) * kinds + x.max(y)]
            }
        })
        .collect();
    for _ in 0..random.random_range(0..5) {
        edges.push((random.random_range(0..vertices), random.random_range(0..vertices)));
    }
    Graph::unweighted(vertices as usize, directed, edges)
}

fn small_cases(seeds: u64, mut check: impl FnMut(&Graph, &Question, Vec<Route>)) {
    for seed in 0..seeds {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let (vertices, density) = (random.random_range(1..=8), random.random_range(0.15..0.7));
        let graph = random_graph(&mut random, vertices, density);
        let between =
            Ends::Between(random.random_range(0..vertices), random.random_range(0..vertices));
        for ends in [between, Ends::AllPairs, Ends::Cycles] {
            for hamiltonian in [false, true] {
                for max_length in [None, Some(random.random_range(0..=u64::from(vertices)))] {
                    let question = Question { ends, hamiltonian, max_length };
                    check(&graph, &question, plain_routes(&graph, &question));
                }
            }
        }
    }
}

#[test]
fn every_method_agrees_with_brute_force() {
    let plain = [(false, false), (true, false), (false, true), (true, true)];
    small_cases(200, |graph, question, routes| {
        let mut lengths = Vec::new();
        routes
            .iter()
            .for_each(|route| totals::add_at(&mut lengths, route.edges.len(), &1u8.into()));
        for method in TUNED.into_iter().chain(plain.map(|(prune, table)| backtrack(prune, table))) {
            for by_length in [false, true] {
                let expected = totals::from_lengths(lengths.clone(), by_length);
                let found = counted(graph, question, method, by_length);
                assert_eq!(found, expected, "{method:?} {question:?} {graph:?}");
            }
        }
    });
}

#[test]
fn listing_gives_each_route_once_even_when_it_changes_method() {
    let edge_sets = |routes: Vec<Route>| {
        let mut sets: Vec<_> = routes.into_iter().map(|route| route.edges).collect();
        sets.iter_mut().for_each(|set| set.sort_unstable());
        sets.sort();
        sets
    };
    small_cases(200, |graph, question, routes| {
        let expected = edge_sets(routes);
        for patience in [u64::MAX, 40] {
            let routes = first_routes(graph, question, usize::MAX, patience);
            for route in &routes {
                assert_eq!(route.vertices.len(), route.edges.len() + 1);
                for (step, &edge) in route.vertices.windows(2).zip(&route.edges) {
                    let edge = graph.edges[edge as usize];
                    assert!(
                        step == [edge.from, edge.to]
                            || (!graph.directed && step == [edge.to, edge.from])
                    );
                }
            }
            assert_eq!(edge_sets(routes), expected, "{question:?} {graph:?}");
        }
    });
}

#[test]
fn wide_sets_and_large_families_agree_with_backtracking() {
    for (seed, (vertices, density, bound)) in (0..).zip(
        [(14, 0.5, 9), (24, 0.25, 8), (70, 0.07, 7), (150, 0.03, 6), (300, 0.012, 6)].repeat(2),
    ) {
        let graph = random_graph(&mut ChaCha8Rng::seed_from_u64(seed), vertices, density);
        for ends in [Ends::Between(0, 1), Ends::AllPairs, Ends::Cycles] {
            let question =
                ask(ends, Some(if ends == Ends::Between(0, 1) { bound } else { bound - 2 }));
            let expected = counted(&graph, &question, backtrack(false, false), true);
            for method in [Method::Search, Method::Middle] {
                assert_eq!(counted(&graph, &question, method, true), expected, "{seed} {method:?}");
                assert_eq!(counted(&graph, &question, method, false).total, expected.total);
            }
        }
    }
}

#[test]
fn cliques_with_edges_changed_agree_with_the_sweep() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    for round in 0..24 {
        let (size, vertices) = [(4, 16), (5, 15), (6, 12)][round % 3];
        let pairs = (0..vertices).flat_map(|a| (0..a).map(move |b| (a, b)));
        let edges =
            pairs.filter(|(a, b)| random.random_bool(if a / size == b / size { 0.9 } else { 0.1 }));
        let graph = Graph::unweighted(vertices as usize, false, edges.collect::<Vec<_>>());
        for ends in [Ends::Between(0, 11), Ends::AllPairs, Ends::Cycles] {
            let (question, by_length) = (ask(ends, (round % 4 == 0).then_some(8)), round % 2 == 1);
            let [found, expected] = [Method::Cliques, Method::Frontier]
                .map(|it| counted(&graph, &question, it, by_length));
            assert_eq!(found, expected, "{question:?} {graph:?}");
        }
    }
}

#[test]
fn a_complete_graph_counts_beyond_128_bits() {
    let graph = Graph::unweighted(70, false, (0..70).flat_map(|a| (0..a).map(move |b| (a, b))));
    let expected = (1..=68u32).fold(BigUint::from(1u8), |paths, inner| paths * inner + 1u8);
    for method in [Method::Auto, Method::Search, Method::Cliques] {
        assert_eq!(counted(&graph, &ask(Ends::Between(3, 9), None), method, false).total, expected);
    }
}

#[test]
fn little_memory_costs_the_search_only_time() {
    let (graph, question) = (Graph::grid(5, 6), ask(Ends::Between(0, 29), None));
    let run = |method, bytes| {
        let control = Control::new().threads(2).memory_limit(bytes);
        let answer = count(&graph, &question, method, false, None, &control, &mut Stats::default());
        answer.map(|answer| answer.0.total)
    };
    for method in [Method::Auto, Method::Search, backtrack(true, true)] {
        assert_eq!(run(method, 60_000), Ok(79_384u32.into()), "{method:?}");
        assert_eq!(run(method, 100), Err(Halt::Limit(Limit::Memory)));
    }
}

#[test]
fn pruning_and_the_table_each_save_nodes() {
    let nodes = [(false, false), (true, false), (true, true)].map(|(prune, table)| {
        let (question, mut stats) = (ask(Ends::Between(0, 24), None), Stats::default());
        let method = backtrack(prune, table);
        count(&Graph::grid(5, 5), &question, method, false, None, &Control::new(), &mut stats)
            .unwrap();
        stats.nodes
    });
    assert!(nodes[0] > nodes[1] && nodes[1] > nodes[2], "{nodes:?}");
}

#[test]
fn long_corridors_and_rings_are_quick() {
    let mut graph = Graph::grid(1, 300_000);
    let ends = ask(Ends::Between(0, 299_999), None);
    assert_eq!(counted(&graph, &ends, backtrack(true, true), false).total, 1u8.into());
    assert_eq!(counted(&graph, &ends, Method::Auto, true).by_length.unwrap().len(), 300_000);
    assert_eq!(first_routes(&graph, &ends, 3, u64::MAX).len(), 1);
    graph.edges.push(unriddle_graphs::graph::Edge { from: 0, to: 299_999, weight: 1 });
    assert_eq!(counted(&graph, &ends, Method::Search, false).total, 2u8.into());
    assert_eq!(counted(&graph, &ask(Ends::Cycles, None), Method::Auto, true).total, 1u8.into());
    assert_eq!(first_routes(&graph, &ask(Ends::Cycles, None), 3, u64::MAX).len(), 1);
}

#[test]
fn listing_starts_at_once() {
    for ends in [Ends::Between(0, 89_999), Ends::AllPairs, Ends::Cycles] {
        assert_eq!(first_routes(&Graph::grid(300, 300), &ask(ends, None), 3, u64::MAX).len(), 3);
    }
    // Opposite corners have one colour, so a search would wander for ever.
    let question = Question { hamiltonian: true, ..ask(Ends::Between(0, 63), None) };
    assert_eq!(first_routes(&Graph::grid(8, 8), &question, 3, 1 << 16), []);
}

#[test]
fn the_lightest_paths_come_in_order() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    small_cases(300, |graph, question, mut expected| {
        let Some(ends) = lightest::ends(graph, question) else { return };
        let (mut graph, mut found) = (graph.clone(), Vec::new());
        graph.edges.iter_mut().for_each(|edge| edge.weight = random.random_range(0..5));
        let mut each = |route| {
            found.push(route);
            ControlFlow::Continue(())
        };
        lightest::list(&graph, ends, &Control::new(), &mut each).unwrap();
        let weight = |edge: &u32| graph.edges[*edge as usize].weight;
        assert!(found.is_sorted_by_key(|route| route.edges.iter().map(weight).sum::<i64>()));
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{question:?} {graph:?}");
    });
}
