//! Breadth-first search in each store, from each end and on several threads, against a plain twin.

use std::collections::VecDeque;

use unriddle_engines::search::{Algorithm, Direction, Problem, Ranking, Search};
use unriddle_runtime::{Control, Halt, Limit, Verdict};

use crate::known_cases::{Walk, walk};

/// Enough states for the dense store, the second end and the threads to take part.
const SIZE: u64 = 90_000;

/// Steps round a ring, which some states forbid unless all are reversible.
#[derive(Clone, Debug)]
struct Ring {
    goals: Vec<u64>,
    is_reversible: bool,
    is_ranked: bool,
    has_predecessors: bool,
}

impl Ring {
    fn moves(&self, state: u64, direction: Direction) -> impl Iterator<Item = u64> {
        let steps = [1, 37, 1009, SIZE - 1, SIZE - 37, SIZE - 1009].into_iter();
        steps.filter_map(move |step| {
            let (from, other) = match direction {
                Direction::Forward => (state, (state + step) % SIZE),
                Direction::Backward => ((state + SIZE - step) % SIZE, (state + SIZE - step) % SIZE),
            };
            let is_allowed = self.is_reversible || from % 101 != 7 && (from * from + step) % 7 != 0;
            is_allowed.then_some(other)
        })
    }

    fn distances(&self, roots: &[u64], direction: Direction) -> Vec<Option<usize>> {
        let mut distances = vec![None; SIZE as usize];
        let mut queue: VecDeque<_> = roots.iter().map(|&root| (root, 0)).collect();
        while let Some((state, distance)) = queue.pop_front() {
            if distances[state as usize].is_none() {
                distances[state as usize] = Some(distance);
                queue.extend(self.moves(state, direction).map(|next| (next, distance + 1)));
            }
        }
        distances
    }

    /// The goals are the farthest states, and one that cannot be reached if there is such.
    fn plain(is_reversible: bool) -> Self {
        let ring = Self { goals: vec![], is_reversible, is_ranked: false, has_predecessors: false };
        let distances = ring.distances(&[0], Direction::Forward);
        let at = |distance| {
            (0..SIZE).filter(|&it| distances[it as usize] == distance).collect::<Vec<_>>()
        };
        let (mut goals, lost) = (at(*distances.iter().max().unwrap()), at(None));
        goals.truncate(3);
        goals.extend(lost.first());
        Self { goals, ..ring }
    }

    fn variants(&self) -> impl Iterator<Item = Self> {
        let choices = [(false, true), (true, false), (true, true)].into_iter();
        choices.map(|(is_ranked, has_predecessors)| Self {
            is_ranked,
            has_predecessors,
            ..self.clone()
        })
    }
}

impl Problem for Ring {
    type State = u64;

    fn start(&self) -> u64 {
        0
    }
    fn successors(&self, &state: &u64, mut visit: impl FnMut(u64, u64)) {
        self.moves(state, Direction::Forward).for_each(|next| visit(next, 1));
    }
    fn is_goal(&self, state: &u64) -> bool {
        self.goals.contains(state)
    }
    fn is_reversible(&self) -> bool {
        self.is_reversible
    }
    fn goals(&self) -> Option<Vec<u64>> {
        Some(self.goals.clone())
    }
    fn predecessors(&self, &state: &u64, mut visit: impl FnMut(u64, u64)) -> bool {
        self.moves(state, Direction::Backward).for_each(|source| visit(source, 1));
        self.has_predecessors
    }
    fn ranking(&self) -> Option<&dyn Ranking<u64>> {
        self.is_ranked.then_some(self)
    }
}

/// Spread out, so that layers have several chunks.
impl Ranking<u64> for Ring {
    fn ranks(&self) -> u64 {
        3 * SIZE
    }
    fn rank(&self, state: &u64) -> u64 {
        3 * state
    }
    fn state(&self, rank: u64) -> u64 {
        rank / 3
    }
    fn neighbours(&self, ranks: &[u64], way: Direction, out: &mut Vec<u64>) -> Result<(), Halt> {
        out.extend(ranks.iter().flat_map(|rank| self.moves(rank / 3, way)).map(|next| 3 * next));
        Ok(())
    }
}

fn histogram(distances: impl Iterator<Item = usize>) -> Vec<u64> {
    distances.fold(Vec::new(), |mut counts, distance| {
        counts.resize(counts.len().max(distance + 1), 0);
        counts[distance] += 1;
        counts
    })
}

#[test]
fn solutions_and_their_number_are_those_of_astar() {
    let control = Control::new().threads(3);
    for plain in [false, true].map(Ring::plain) {
        let expected = Search::new(&plain, &control).all_shortest().unwrap().solved().unwrap();
        for ring in plain.variants() {
            let search = Search::new(&ring, &control).parallel();
            for report in [search.solve(Algorithm::Bfs), search.solve_by_layers()] {
                let path = report.unwrap().solved().unwrap();
                assert_eq!((path.cost, path.optimal), (expected.cost(), true), "{ring:?}");
            }
            let all = search.all_by_layers().unwrap().solved().unwrap();
            assert_eq!(all.count(), expected.count(), "{ring:?}");
            assert!(all.iter().take(50).eq(expected.iter().take(50)), "{ring:?}");
            let short = search.max_length(Some(expected.cost() - 1)).solve_by_layers().unwrap();
            let stopped =
                Verdict::Stopped { limit: Limit::Length, lower_bound: expected.cost(), best: None };
            assert_eq!(short.verdict, stopped, "{ring:?}");
        }
    }
}

#[test]
fn a_census_and_the_hardest_state_are_those_of_a_plain_search() {
    let control = Control::new().threads(3);
    for plain in [false, true].map(Ring::plain) {
        let from_start = plain.distances(&[0], Direction::Forward);
        let to_goal = plain.distances(&plain.goals, Direction::Backward);
        let solvable = from_start.iter().zip(&to_goal).filter_map(|(near, far)| near.and(*far));
        let (depths, to_go) =
            (histogram(from_start.iter().flatten().copied()), histogram(solvable));
        for ring in plain.variants().filter(|ring| ring.has_predecessors) {
            let search = Search::new(&ring, &control).parallel();
            let census = search.census().unwrap().solved().unwrap();
            assert_eq!(from_start[census.farthest as usize], Some(depths.len() - 1));
            let hardest = search.hardest(true).unwrap().solved().unwrap();
            assert_eq!((&census.depths, &hardest.depths), (&depths, &to_go), "{ring:?}");
            assert_eq!(hardest.reachable, depths.iter().sum::<u64>());
            let left = hardest.path.iter().map(|&state| to_goal[state as usize].unwrap());
            assert!(left.eq((0..to_go.len()).rev()), "{ring:?}");
        }
    }
}

/// Its layers are wide enough to be shared out.
fn switches<const GOAL: i64>() -> Walk {
    let moves = |&state: &i64| (0..17).map(|bit| (state ^ 1 << (bit * 7 % 17), 1)).collect();
    walk(moves, |&state| state == GOAL).reversible().with_goals(vec![GOAL])
}

#[test]
fn threads_change_no_result_of_the_hashed_store() {
    let [one, three] = [1, 3].map(|threads| {
        let (control, near, far) =
            (Control::new().threads(threads), switches::<0x1a5b6>(), switches::<0x1fffe>());
        let [near, far] = [&near, &far].map(|it| Search::new(it, &control).parallel());
        let solved = [near.solve(Algorithm::Bfs), far.solve(Algorithm::Bidirectional)];
        let census = near.census().unwrap();
        (solved.map(|it| it.unwrap().verdict), census.verdict, census.stats.nodes)
    });
    assert_eq!(one, three);
}

#[test]
fn a_guided_search_turns_to_both_ends_and_keeps_its_limit() {
    let (control, problem) = (Control::new(), switches::<0xff>());
    let search = Search::new(&problem, &control);
    let (guided, blind) = (search.solve_guided().unwrap(), search.solve(Algorithm::Astar).unwrap());
    assert!(10 * guided.stats.nodes < blind.stats.nodes);
    assert_eq!(guided.solved().map(|path| (path.cost, path.optimal)), Some((8, true)));
    let short = search.max_length(Some(7)).solve_guided().unwrap().verdict;
    assert_eq!(short, Verdict::Stopped { limit: Limit::Length, lower_bound: 8, best: None });
}

/// Costs vary and the bound is not consistent, so states are met again more cheaply, in one batch too.
struct Thicket;

impl Problem for Thicket {
    type State = Box<u64>;

    const LANES: usize = 16;

    fn start(&self) -> Box<u64> {
        Box::new(0)
    }
    fn successors(&self, state: &Box<u64>, mut visit: impl FnMut(Box<u64>, u64)) {
        (0..15).for_each(|bit| visit(Box::new(**state ^ 1 << bit), 1 + (**state + bit) % 7 % 3));
    }
    fn is_goal(&self, state: &Box<u64>) -> bool {
        state.count_ones() == 15
    }
    fn lower_bound(&self, state: &Box<u64>) -> u64 {
        u64::from(15 - state.count_ones()) * (**state % 3) / 4
    }
    fn heap_bytes(&self, _: &Box<u64>) -> usize {
        24
    }
}

#[test]
fn astar_on_threads_finds_what_it_finds_on_one_and_repeats_itself() {
    let [one, three, again] = [1, 3, 3].map(|threads| {
        let control = Control::new().threads(threads);
        let search = Search::new(&Thicket, &control).parallel();
        let (all, first) =
            (search.all_shortest().unwrap(), search.solve(Algorithm::Astar).unwrap());
        let (nodes, all, first) =
            (first.stats.nodes, all.solved().unwrap(), first.solved().unwrap());
        assert!(nodes > 1 << 18 && first.cost == all.cost());
        (all.cost(), all.count(), first.states, nodes)
    });
    assert_eq!((one.0, &one.1), (three.0, &three.1));
    assert_eq!(three, again);
}
