//! One step of the search: from a state to the states and finished paths that follow it.

use hashbrown::HashMap;
use multiversion::multiversion;
use unriddle_math::bits::Bits;

use super::weight::{Stop, Weight};
use crate::paths::methods::reduce::Piece;
use crate::paths::question::Ends;

/// Stands for any head whose edges are all single, so that such heads can share a state.
const PLAIN_HEAD: u32 = u32::MAX;

/// All that the future of a path depends on, besides its length.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State<const W: usize> {
    /// The vertices that may still be used, without the target.
    pub rest: Bits<W>,
    /// Those of them that may come next.
    next: Bits<W>,
    head: u32,
}

impl<const W: usize> State<W> {
    #[inline(always)]
    pub fn hash(&self) -> u64 {
        let mix = |hash: u64, word: u64| {
            let product = u128::from(hash ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        self.next.0.into_iter().fold(self.rest.0.into_iter().fold(self.head.into(), mix), mix)
    }
}

/// A graph as bit rows.
pub struct Rules<const W: usize> {
    pub start: State<W>,
    pub bound: usize,
    out: Vec<Bits<W>>,
    into: Vec<Bits<W>>,
    directed: bool,
    hamiltonian: bool,
    target: Option<usize>,
    /// The number of edges for each ordered pair that has several.
    bundles: HashMap<(u32, u32), u64>,
    /// What `State::head` holds for each vertex.
    heads: Vec<u32>,
    /// The vertices that are like enough to each vertex to be tested for being its twin.
    kin: Vec<Bits<W>>,
}

/// One thread's results and scratch space.
pub struct Output<const W: usize, N> {
    pub children: Vec<(State<W>, N)>,
    pub by_length: Vec<N>,
    /// Entry `i` holds the vertices within `i` edges of the target.
    balls: Vec<Bits<W>>,
}

impl<const W: usize, N: Weight> Output<W, N> {
    pub fn new(bound: usize) -> Self {
        Self { children: Vec::new(), by_length: vec![N::default(); bound + 1], balls: Vec::new() }
    }
}

impl<const W: usize> Rules<W> {
    pub fn new(piece: &Piece) -> Self {
        let Piece { graph, question, .. } = piece;
        let mut out = vec![Bits::EMPTY; graph.vertices];
        let mut into = out.clone();
        let (mut bundles, mut heads) = (HashMap::new(), vec![PLAIN_HEAD; graph.vertices]);
        let mut bundled = Bits::EMPTY;
        for edge in &graph.edges {
            let ways = [(edge.from, edge.to), (edge.to, edge.from)];
            for &(from, to) in &ways[..if graph.directed { 1 } else { 2 }] {
                let (tail, head) = (Bits::only(from as usize), Bits::only(to as usize));
                if !(out[from as usize] & head).is_empty() {
                    *bundles.entry((from, to)).or_insert(1) += 1;
                    heads[from as usize] = from;
                    bundled |= tail | head;
                }
                out[from as usize] |= head;
                into[to as usize] |= tail;
            }
        }
        let alike = |u: usize, v: usize| {
            let (shared, apart) = ((out[u] & out[v]).len(), (out[u] ^ out[v]).len());
            u != v && 2 * shared >= apart && (bundled & (Bits::only(u) | Bits::only(v))).is_empty()
        };
        let vertices = 0..graph.vertices;
        let kin = vertices.clone().map(|v| vertices.clone().filter(|&u| alike(u, v)).collect());
        let kin = kin.collect();
        let all: Bits<W> = vertices.collect();
        // The first step, of no edges, picks the first vertex.
        let (next, target, rest) = match question.ends {
            Ends::Between(from, to) => {
                (Bits::only(from as usize), Some(to as usize), all - Bits::only(to as usize))
            }
            _ => (all, None, all),
        };
        let start = State { rest, next, head: PLAIN_HEAD };
        let (bound, directed, hamiltonian) = (piece.bound(), graph.directed, question.hamiltonian);
        Self { start, bound, out, into, directed, hamiltonian, target, bundles, heads, kin }
    }

    #[inline(always)]
    fn edges_between(&self, head: u32, vertex: usize) -> u64 {
        if head == PLAIN_HEAD { 1 } else { *self.bundles.get(&(head, vertex as u32)).unwrap_or(&1) }
    }

    /// The vertices that could swap places with `vertex` in what remains of the graph.
    #[inline(always)]
    fn twins(&self, vertex: usize, rest: Bits<W>) -> Bits<W> {
        let own = Bits::only(vertex);
        let others = self.target.map_or(rest, |target| rest | Bits::only(target)) - own;
        let mut twins = own;
        (self.kin[vertex] & rest).for_each(|other| {
            let (mut differ, it) = (self.out[vertex] ^ self.out[other], Bits::only(other));
            if self.directed {
                differ |= self.into[vertex] ^ self.into[other];
                if !((self.out[vertex] ^ self.into[vertex]) & it).is_empty() {
                    return;
                }
            }
            if ((differ & others) - it).is_empty() {
                twins |= it;
            }
        });
        twins
    }

    /// The ways to go on through one, two and three more vertices, the last of them in `ends`.
    #[inline(always)]
    fn last_steps(&self, next: Bits<W>, rest: Bits<W>, ends: Bits<W>, steps: usize) -> [u64; 3] {
        let mut ways = [(next & ends).len(), 0, 0];
        if steps >= 2 {
            next.for_each(|first| ways[1] += (self.out[first] & ends).len());
        }
        if steps >= 3 {
            (next.spread(&self.out) & rest).for_each(|second| {
                let (firsts, thirds) = (self.into[second] & next, self.out[second] & ends);
                ways[2] += firsts.len() * thirds.len() - (firsts & thirds).len();
            });
        }
        ways
    }
}

/// Takes each state one vertex further, which makes its paths `length` edges long.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+popcnt"))]
pub fn advance<const W: usize, N: Weight>(
    rules: &Rules<W>,
    state: &State<W>,
    weight: &N,
    length: usize,
    output: &mut Output<W, N>,
) -> Result<(), Stop> {
    let Output { children, by_length, balls } = output;
    // The edge into the target is not a step: it is added to every path that stands next to it.
    let last_edge = usize::from(rules.target.is_some());
    let steps = rules.bound - length - last_edge;
    let ends = rules.target.map_or(state.rest, |target| rules.into[target] & state.rest);
    balls.clear();
    let (mut ball, mut shell) = (ends, ends);
    balls.push(ball);
    while rules.target.is_some() && balls.len() <= steps && !shell.is_empty() {
        shell = (shell.spread(&rules.into) & state.rest) - ball;
        ball |= shell;
        balls.push(ball);
    }
    let within = |steps: usize| balls[steps.min(balls.len() - 1)];

    let mut choices = state.next & within(steps);
    while let Some(choice) = choices.first() {
        // Twins have the same futures, and always taking the least makes those meet in the table.
        let twins = rules.twins(choice, state.rest);
        let vertex = twins.first().unwrap_or(choice);
        let ways = (twins & choices).len() * rules.edges_between(state.head, choice);
        let (weight, head) = (weight.times(ways)?, rules.heads[vertex]);
        choices -= twins;
        let rest = state.rest - Bits::only(vertex);
        if !(ends & Bits::only(vertex)).is_empty() && (!rules.hamiltonian || rest.is_empty()) {
            let ways = rules.target.map_or(1, |target| rules.edges_between(head, target));
            by_length[length + last_edge].add(&weight.times(ways)?)?;
        }
        if steps == 0 {
            continue;
        }
        let next = rules.out[vertex] & rest & within(steps - 1);
        if steps <= 3 && rules.bundles.is_empty() && !rules.hamiltonian {
            let ways = rules.last_steps(next, rest, ends & rest, steps);
            for (sum, ways) in by_length[length + last_edge + 1..].iter_mut().zip(ways) {
                sum.add(&weight.times(ways)?)?;
            }
            continue;
        }
        let (mut kept, mut shell) = (next, next);
        for steps in (0..steps - 1).rev() {
            let wanted = (rest & within(steps)) - kept;
            if shell.is_empty() || wanted.is_empty() {
                break;
            }
            shell = shell.spread(&rules.out) & wanted;
            kept |= shell;
        }
        if !(kept & ends).is_empty() && (!rules.hamiltonian || kept == rest) {
            children.push((State { rest: kept, next, head }, weight));
        }
    }
    Ok(())
}
