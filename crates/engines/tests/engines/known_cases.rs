//! Cases that trip search programs, and the ways that a search can stop.

use std::time::Duration;

use num_bigint::BigUint;
use unriddle_engines::search::{
    Algorithm, FnProblem, Problem, Ranked, Search, problem, ranked_census,
};
use unriddle_runtime::{Control, Error, Limit, Verdict};

type Edge = (char, char, u64);

/// From S to G.
struct Edges(&'static [Edge]);

impl Problem for Edges {
    type State = char;

    fn start(&self) -> char {
        'S'
    }
    fn successors(&self, &at: &char, mut visit: impl FnMut(char, u64)) {
        self.0.iter().filter(|edge| edge.0 == at).for_each(|edge| visit(edge.1, edge.2));
    }
    fn is_goal(&self, &at: &char) -> bool {
        at == 'G'
    }
    fn goals(&self) -> Option<Vec<char>> {
        Some(vec!['G'])
    }
    fn predecessors(&self, &at: &char, mut visit: impl FnMut(char, u64)) -> bool {
        self.0.iter().filter(|edge| edge.1 == at).for_each(|edge| visit(edge.0, edge.2));
        true
    }
}

type OnIntegers<T> = fn(&i64) -> T;
pub type Walk = FnProblem<i64, OnIntegers<Vec<(i64, u64)>>, OnIntegers<bool>>;

/// From 0. These share one type, since every search is compiled anew for each type of problem.
pub fn walk(moves: OnIntegers<Vec<(i64, u64)>>, is_goal: OnIntegers<bool>) -> Walk {
    problem(0, moves, is_goal)
}

fn stop<T>(verdict: Verdict<T>) -> Option<Limit> {
    if let Verdict::Stopped { limit, .. } = verdict { Some(limit) } else { None }
}

#[test]
fn the_direct_edge_is_not_the_cheapest() {
    let (graph, control) = (Edges(&[('S', 'G', 9), ('S', 'A', 2), ('A', 'G', 3)]), Control::new());
    for algorithm in Algorithm::ALL {
        let path =
            Search::new(&graph, &control).solve(algorithm).unwrap().verdict.solved().unwrap();
        let weighs = matches!(algorithm.name(), "dijkstra" | "astar" | "idastar");
        assert_eq!((path.cost, path.optimal), if weighs { (5, true) } else { (9, false) });
    }
}

#[test]
fn visits_come_in_textbook_order() {
    let tree = Edges(&[('S', 'A', 1), ('S', 'B', 1), ('A', 'C', 1), ('B', 'G', 1), ('C', 'D', 1)]);
    let control = Control::new();
    let orders = ["SABCG", "SACDBG", "SACBG", "SGB", "SABCG", "SABCG", "SACBG"];
    for (algorithm, order) in Algorithm::ALL.into_iter().zip(orders) {
        for n in [0, 2, 99] {
            let outcome = Search::new(&tree, &control).record_visits(n).solve(algorithm).unwrap();
            let visited: String = outcome.visits.iter().map(|visit| visit.state).collect();
            assert_eq!(visited, order[..n.min(order.len())], "{algorithm:?}");
        }
    }
}

#[test]
fn jugs_of_six_and_four_never_hold_three() {
    let name = |(a, b): (u8, u8)| match (a, b) {
        (0, 0) => 'S',
        (3, _) | (_, 3) => 'G',
        _ => char::from(b'a' + 5 * a + b),
    };
    let moves = (0..=6).flat_map(|a| (0..=4).map(move |b| (a, b))).flat_map(|(a, b): (u8, u8)| {
        let (right, left) = (a.min(4 - b), b.min(6 - a));
        [(6, b), (a, 4), (0, b), (a, 0), (a - right, b + right), (a + left, b - left)]
            .map(|to| (name((a, b)), name(to), 1))
    });
    let jugs = Edges(Vec::from_iter(moves).leak());
    for algorithm in Algorithm::ALL {
        let verdict = Search::new(&jugs, &Control::new()).solve(algorithm).unwrap().verdict;
        assert!(matches!(verdict, Verdict::Impossible { .. }), "{algorithm:?}");
    }
}

#[test]
fn iterative_methods_end_on_a_small_space_full_of_cycles() {
    let ring = walk(|&n| [1, 2, 3, 5].map(|step| ((n + step) % 500, 1)).into(), |_| false);
    for algorithm in [Algorithm::Iddfs, Algorithm::Idastar] {
        let verdict = Search::new(&ring, &Control::new()).solve(algorithm).unwrap().verdict;
        assert!(matches!(verdict, Verdict::Impossible { .. }));
    }
}

#[test]
fn a_long_corridor_needs_no_stack() {
    const END: i64 = 299_999;
    let corridor = walk(|&n| vec![(0.max(n - 1), 1), (END.min(n + 1), 1)], |&n| n == END);
    let corridor = corridor.with_lower_bound::<OnIntegers<u64>>(|n| END.abs_diff(*n));
    let (corridor, control) = (corridor.reversible().with_goals(vec![END]), Control::new());
    let search = Search::new(&corridor, &control);
    // Iterative deepening is quadratic here by its nature.
    for algorithm in Algorithm::ALL.into_iter().filter(|&a| a != Algorithm::Iddfs) {
        let path = search.solve(algorithm).unwrap().verdict.solved().unwrap();
        assert_eq!(path.length(), END as u64);
    }
    let paths = search.all_shortest().unwrap().verdict.solved().unwrap();
    assert_eq!(paths.iter().map(|path| path.len()).collect::<Vec<_>>(), [300_000]);
    let census = search.census().unwrap().verdict.solved().unwrap();
    assert_eq!((census.depths, census.farthest), (vec![1; 300_000], END));
}

#[test]
fn counts_pass_64_bits_and_listing_is_lazy() {
    let grid = walk(|&at| vec![(at + 1, 1), (at + 1000, 1)], |&at| at == 50_050);
    let grid = grid.with_lower_bound::<OnIntegers<u64>>(|at| if at % 1000 > 50 { 999 } else { 0 });
    let paths =
        Search::new(&grid, &Control::new()).all_shortest().unwrap().verdict.solved().unwrap();
    assert_eq!(paths.count(), BigUint::from(100_891_344_545_564_193_334_812_497_256u128));
    assert_eq!(paths.iter().take(3).count(), 3);
}

#[test]
fn broken_problems_are_refused() {
    let control = Control::new();
    for algorithm in Algorithm::ALL {
        for edges in [Edges(&[('S', 'G', 0)]), Edges(&[('S', 'A', u64::MAX), ('A', 'G', 1)])] {
            let result = Search::new(&edges, &control).solve(algorithm);
            assert!(matches!(result, Err(Error::Invalid(_))), "{algorithm:?}");
        }
    }
    let line = walk(|&n| vec![(n + 1, 1)], |&n| n == 3).with_goals(vec![3]);
    let line = line.with_lower_bound::<OnIntegers<u64>>(|_| 9);
    for algorithm in [Algorithm::Bidirectional, Algorithm::Astar, Algorithm::Idastar] {
        assert!(matches!(Search::new(&line, &control).solve(algorithm), Err(Error::Invalid(_))));
    }
    let one_way = walk(|&n| vec![(n + 1, 1), (n + 2, 1)], |&n| n == -9).reversible();
    let one_way = one_way.with_goals(vec![-9]);
    let result = Search::new(&one_way, &control).solve(Algorithm::Bidirectional);
    assert!(matches!(result, Err(Error::Failed(_))));
}

/// Flipping any of this many bits. The goal is out of reach.
struct Switches(u32);

impl Problem for Switches {
    type State = u64;

    fn start(&self) -> u64 {
        0
    }
    fn successors(&self, &state: &u64, mut visit: impl FnMut(u64, u64)) {
        (0..self.0).for_each(|bit| visit(state ^ (1 << bit), 1));
    }
    fn is_goal(&self, &state: &u64) -> bool {
        state == u64::MAX
    }
    fn is_reversible(&self) -> bool {
        true
    }
    fn goals(&self) -> Option<Vec<u64>> {
        Some(vec![u64::MAX])
    }
}

impl Ranked for Switches {
    fn ranks(&self) -> u64 {
        1 << self.0
    }
    fn start_rank(&self) -> u64 {
        0
    }
    fn neighbours(&self, rank: u64, out: &mut Vec<u64>) {
        self.successors(&rank, |next, _| out.push(next));
    }
}

#[test]
fn threads_do_not_change_a_ranked_census() {
    let hashed = Search::new(&Switches(19), &Control::new()).census().unwrap();
    for threads in [1, 4] {
        let ranked = ranked_census(&Switches(19), None, &Control::new().threads(threads)).unwrap();
        assert_eq!((&ranked.verdict, ranked.stats.nodes), (&hashed.verdict, 19 << 19));
    }
}

#[test]
fn time_and_interrupts_stop_everything() {
    let interrupted = Control::new();
    interrupted.interrupter().interrupt();
    let timed = Control::new().time_limit(Duration::from_millis(10));
    for (control, limit) in [(timed, Some(Limit::Time)), (interrupted, Some(Limit::Interrupt))] {
        let search = Search::new(&Switches(50), &control);
        for algorithm in Algorithm::ALL {
            assert_eq!(stop(search.solve(algorithm).unwrap().verdict), limit);
        }
        assert_eq!(stop(search.all_shortest().unwrap().verdict), limit);
        assert_eq!(stop(search.census().unwrap().verdict), limit);
        assert_eq!(stop(ranked_census(&Switches(28), None, &control).unwrap().verdict), limit);
    }
}

#[test]
fn the_memory_limit_holds_and_is_given_back() {
    use Algorithm::{Astar, Bfs, Bidirectional, Dfs, Dijkstra};
    const MOST: u64 = 1 << 20;
    let control = Control::new().memory_limit(MOST);
    let search = Search::new(&Switches(50), &control);
    for algorithm in [Bfs, Dfs, Bidirectional, Dijkstra, Astar] {
        let outcome = search.solve(algorithm).unwrap();
        assert!((MOST / 2..=MOST).contains(&outcome.stats.memory_bytes), "{algorithm:?}");
        assert_eq!(stop(outcome.verdict), Some(Limit::Memory));
    }
    let Verdict::Stopped { best, .. } = search.census().unwrap().verdict else { panic!() };
    assert_eq!(best.unwrap().depths, [1, 50, 1225, 19600]);
    let ranked = ranked_census(&Switches(50), None, &control).unwrap();
    assert_eq!((stop(ranked.verdict), control.memory_available()), (Some(Limit::Memory), MOST));
}

#[test]
fn heap_bytes_count_against_the_limit() {
    struct Heavy;
    impl Problem for Heavy {
        type State = u32;

        fn start(&self) -> u32 {
            0
        }
        fn successors(&self, &n: &u32, mut visit: impl FnMut(u32, u64)) {
            (0..=n + 1).for_each(|next| visit(next, 100 * u64::from(next <= n) + 1));
        }
        fn is_goal(&self, &n: &u32) -> bool {
            n == 8
        }
        fn heap_bytes(&self, _: &u32) -> usize {
            1 << 20
        }
    }
    for algorithm in Algorithm::ALL.into_iter().filter(|&a| a != Algorithm::Bidirectional) {
        for (bytes, limit) in [(8 << 20, Some(Limit::Memory)), (30 << 20, None)] {
            let control = Control::new().memory_limit(bytes);
            assert_eq!(
                stop(Search::new(&Heavy, &control).solve(algorithm).unwrap().verdict),
                limit
            );
        }
    }
}
