//! Every search against a naive twin, on seeded random graphs.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_engines::search::{Algorithm, Problem, Ranked, Search, ranked_census};
use unriddle_runtime::{Control, Limit, Verdict};

#[derive(Debug)]
struct Graph {
    moves: Vec<Vec<(usize, u64)>>,
    goals: Vec<usize>,
    bounds: Vec<u64>,
    reversible: bool,
}

impl Graph {
    fn random(seed: u64, size: usize, most_cost: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let reversible = seed.is_multiple_of(3);
        let mut moves = vec![Vec::new(); size];
        let edges = if size > 100 { 3 * size } else { rng.random_range(0..=3 * size) };
        for _ in 0..if reversible { edges / 2 } else { edges } {
            let from = rng.random_range(0..size);
            let (to, cost) = (rng.random_range(0..size), rng.random_range(1..=most_cost));
            moves[from].push((to, cost));
            if reversible {
                moves[to].push((from, cost));
            }
        }
        let goals = (0..rng.random_range(0..4)).map(|_| rng.random_range(0..size)).collect();
        let mut graph = Self { moves, goals, bounds: Vec::new(), reversible };
        let left = relax(size, &graph.goals, graph.edges().map(|(a, b, cost)| (b, a, cost)));
        graph.bounds = left.iter().map(|left| rng.random_range(0..=left.unwrap_or(30))).collect();
        graph
    }

    fn edges(&self) -> impl Iterator<Item = (usize, usize, u64)> + Clone + '_ {
        let all = self.moves.iter().enumerate();
        all.flat_map(|(from, moves)| moves.iter().map(move |&(to, cost)| (from, to, cost)))
    }

    fn distances(&self, weighted: bool) -> Vec<Option<u64>> {
        let edges = self.edges().map(|(a, b, cost)| (a, b, if weighted { cost } else { 1 }));
        relax(self.moves.len(), &[0], edges)
    }

    fn best(&self, weighted: bool) -> Option<u64> {
        let distances = self.distances(weighted);
        self.goals.iter().filter_map(|&goal| distances[goal]).min()
    }

    fn paths(&self, path: &mut Vec<usize>, left: u64, out: &mut Vec<Vec<usize>>) {
        let last = path[path.len() - 1];
        if self.is_goal(&last) {
            out.push(path.clone());
        }
        for &(to, cost) in &self.moves[last] {
            if cost <= left && !path.contains(&to) {
                path.push(to);
                self.paths(path, left - cost, out);
                path.pop();
            }
        }
    }
}

/// Bellman and Ford's method.
fn relax(
    size: usize,
    sources: &[usize],
    edges: impl Iterator<Item = (usize, usize, u64)> + Clone,
) -> Vec<Option<u64>> {
    let mut distances = vec![None; size];
    sources.iter().for_each(|&source| distances[source] = Some(0));
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (from, to, cost) in edges.clone() {
            if let Some(near) = distances[from]
                && distances[to].is_none_or(|far| near + cost < far)
            {
                distances[to] = Some(near + cost);
                changed = true;
            }
        }
    }
    distances
}

impl Problem for Graph {
    type State = usize;

    fn start(&self) -> usize {
        0
    }
    fn successors(&self, &state: &usize, mut visit: impl FnMut(usize, u64)) {
        self.moves[state].iter().for_each(|&(to, cost)| visit(to, cost));
    }
    fn is_goal(&self, state: &usize) -> bool {
        self.goals.contains(state)
    }
    fn lower_bound(&self, &state: &usize) -> u64 {
        self.bounds[state]
    }
    fn is_reversible(&self) -> bool {
        self.reversible
    }
    fn goals(&self) -> Option<Vec<usize>> {
        Some(self.goals.clone())
    }
    fn predecessors(&self, &state: &usize, mut visit: impl FnMut(usize, u64)) -> bool {
        self.edges().filter(|edge| edge.1 == state).for_each(|(from, _, cost)| visit(from, cost));
        true
    }
}

impl Ranked for Graph {
    fn ranks(&self) -> u64 {
        self.moves.len() as u64
    }
    fn start_rank(&self) -> u64 {
        0
    }
    fn neighbours(&self, rank: u64, out: &mut Vec<u64>) {
        out.extend(self.moves[rank as usize].iter().map(|&(to, _)| to as u64));
    }
}

fn small_graphs() -> impl Iterator<Item = Graph> {
    (0..1500)
        .map(|seed| Graph::random(seed, 1 + seed as usize % 11, [1, 2, 5, 2][seed as usize % 4]))
}

/// Big enough for batches, rebuilt indexes, wide costs and a full pool of buckets.
fn large_graphs() -> impl Iterator<Item = Graph> {
    (0..12).map(|seed| Graph::random(seed, 40_000, [1, 300, 1 << 20, 1 << 40][seed as usize % 4]))
}

fn check_solve(graph: &Graph, algorithm: Algorithm, limit: Option<u64>, control: &Control) {
    use Algorithm::{Astar, Bfs, Dfs, Dijkstra, Idastar};
    let weighted = matches!(algorithm, Dijkstra | Astar | Idastar);
    let best = graph.best(weighted);
    let search = Search::new(graph, control).max_length(limit).record_visits(1000);
    let outcome = search.solve(algorithm).unwrap();
    let within = |length: u64| limit.is_none_or(|most| length <= most);
    match &outcome.verdict {
        Verdict::Solved(path) => {
            let length = if weighted { path.cost } else { path.length() };
            assert!(within(length) && (algorithm == Dfs || Some(length) == best), "{algorithm:?}");
            let unit = path.cost == path.length() && (algorithm != Dfs || path.cost <= 1);
            assert_eq!(path.optimal, weighted || unit, "{algorithm:?}");
            assert!(!path.optimal || Some(path.cost) == graph.best(true));
            if outcome.visits.len() < 1000 && algorithm != Algorithm::Bidirectional {
                let last = outcome.visits.last().unwrap();
                assert_eq!((Some(&last.state), last.cost), (path.states.last(), path.cost));
            }
        }
        Verdict::Impossible { .. } => assert_eq!(best, None, "{algorithm:?}"),
        &Verdict::Stopped { limit, lower_bound, .. } => {
            assert!(limit == Limit::Length && !within(lower_bound), "{algorithm:?}");
            assert!(best.is_none_or(|best| lower_bound <= best), "{algorithm:?}");
            if matches!(algorithm, Bfs | Dfs | Dijkstra) {
                assert!(!graph.distances(weighted).into_iter().flatten().all(within));
            }
        }
    }
    for (at, visit) in outcome.visits.iter().enumerate() {
        let is_root = visit.cost == 0 && (visit.state == 0 || graph.is_goal(&visit.state));
        assert!(visit.parent.map_or(is_root, |parent| parent < at), "{algorithm:?}");
    }
}

#[test]
fn every_method_agrees_under_every_length_limit() {
    let control = Control::new();
    for graph in small_graphs() {
        for algorithm in Algorithm::ALL {
            for limit in (0..14).map(Some).chain([None, Some(u64::MAX)]) {
                check_solve(&graph, algorithm, limit, &control);
            }
        }
    }
}

#[test]
fn stored_methods_agree_on_large_graphs() {
    use Algorithm::{Astar, Bfs, Bidirectional, Dfs, Dijkstra};
    let control = Control::new();
    for graph in large_graphs() {
        for algorithm in [Bfs, Dfs, Bidirectional, Dijkstra, Astar] {
            check_solve(&graph, algorithm, None, &control);
        }
        check_solve(&graph, Dfs, graph.best(false), &control);
        let paths = Search::new(&graph, &control).all_shortest().unwrap().verdict.solved();
        assert_eq!(paths.map(|paths| paths.cost()), graph.best(true));
    }
}

#[test]
fn a_bound_is_proved_wherever_a_search_stops() {
    let control = Control::new();
    for graph in small_graphs() {
        for (algorithm, nodes) in Algorithm::ALL.into_iter().flat_map(|a| [(a, 0), (a, 3), (a, 9)])
        {
            let outcome = Search::new(&graph, &control).max_nodes(nodes).solve(algorithm).unwrap();
            if let Verdict::Stopped { limit, lower_bound, .. } = outcome.verdict {
                assert_eq!(limit, Limit::Time);
                assert!(graph.best(true).is_none_or(|best| lower_bound <= best));
            }
        }
    }
}

#[test]
fn shortest_paths_are_counted_and_listed() {
    let control = Control::new();
    for graph in small_graphs() {
        let (best, mut expected) = (graph.best(true), Vec::new());
        graph.paths(&mut vec![0], best.unwrap_or(0), &mut expected);
        expected.sort();
        expected.dedup();
        for limit in (0..14).map(Some).chain([None]) {
            match Search::new(&graph, &control).max_length(limit).all_shortest().unwrap().verdict {
                Verdict::Solved(paths) => {
                    let mut listed: Vec<_> = paths.iter().collect();
                    listed.sort();
                    assert_eq!((Some(paths.cost()), paths.count()), (best, expected.len().into()));
                    assert!(listed == expected && limit.is_none_or(|most| paths.cost() <= most));
                }
                Verdict::Impossible { .. } => assert_eq!(best, None),
                Verdict::Stopped { lower_bound, .. } => {
                    assert!(lower_bound > limit.unwrap() && best.is_none_or(|b| lower_bound <= b));
                }
            }
        }
    }
}

#[test]
fn both_censuses_agree() {
    let control = Control::new().threads(3);
    for graph in small_graphs().chain(large_graphs()) {
        let distances = graph.distances(false);
        let deepest = distances.iter().flatten().copied().max().unwrap();
        for limit in (0..=deepest).map(Some).chain([None]) {
            let last = limit.unwrap_or(deepest);
            let at_depth = |depth| distances.iter().filter(|&&d| d == Some(depth)).count() as u64;
            let depths: Vec<_> = (0..=last).map(at_depth).collect();
            let expected = if last == deepest {
                Verdict::Solved(depths)
            } else {
                Verdict::Stopped { limit: Limit::Length, lower_bound: last + 1, best: Some(depths) }
            };
            let hashed = Search::new(&graph, &control).max_length(limit).census().unwrap();
            let hashed = hashed.verdict.map(|census| {
                assert_eq!(distances[census.farthest], Some(last));
                census.depths
            });
            let ranked = ranked_census(&graph, limit, &control).unwrap().verdict.map(|census| {
                let least = distances.iter().position(|&d| d == Some(last));
                assert_eq!(Some(census.farthest as usize), least);
                census.depths
            });
            assert_eq!((&hashed, &ranked), (&expected, &expected));
        }
    }
}
