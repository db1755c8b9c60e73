//! Phase 2: solving within the subgroup the cubes that phase 1 brings there.

use std::array::from_fn;
use std::sync::LazyLock;

use multiversion::multiversion;
use unriddle_runtime::Meter;

use super::ball::{Ball, Probe, Space};
use super::domino::{DOMINO_TURNS, DOMINOES, Domino};
use super::goal::{Goal, Stop};
use super::node::Node;
use super::roots::Root;
use crate::cube::cubies::Cubies;
use crate::cube::turn::{Prices, Turn, Turns, each_turn, followers};
use crate::metric::Metric;

/// This far beyond the ball's radius, a search for the shortest ending costs too much.
const DEEPENING: u8 = 7;
/// Too few cubes in the subgroup end within this many quarter turns to be worth a lookup.
const RARE_ENDING: u8 = 5;
/// With prices, endings go this far beyond the radius. Longer ones are commoner, but as much dearer to find.
const PRICED_DEEPENING: u8 = 3;
const NODES_BETWEEN_TICKS: u64 = 1024;

/// The piece in each place, with edges after corners. The padding spares checks of bounds.
#[derive(Clone, Copy, PartialEq)]
struct Pieces([u8; 32]);

/// For each turn, the eight places that it changes, and where their new pieces come from.
type Changes = [[(u8, u8); 8]; Turn::COUNT];

static CHANGES: LazyLock<Changes> = LazyLock::new(|| {
    Turn::table(|turn| {
        let sources = Pieces::of(Cubies::of(turn)).0;
        let mut moved = (0..20).zip(sources).filter(|(place, source)| place != source);
        from_fn(|_| moved.next().expect("a turn moves eight pieces"))
    })
});

impl Pieces {
    fn of(cube: &Cubies) -> Self {
        let mut pieces = [0; 32];
        pieces[..8].copy_from_slice(&cube.corners);
        pieces[8..20].copy_from_slice(&cube.edges.map(|edge| edge + 8));
        Self(pieces)
    }

    #[inline(always)]
    fn turn(&mut self, changes: &Changes, turn: Turn) {
        let changes = &changes[turn.index()];
        let moved: [u8; 8] = from_fn(|index| self.0[usize::from(changes[index].1 % 32)]);
        for (&(place, _), piece) in changes.iter().zip(moved) {
            self.0[usize::from(place % 32)] = piece;
        }
    }

    /// As if the turn had been made before all the others.
    fn with_premove(&self, turn: Turn) -> Self {
        let names = Self::of(Cubies::of(turn)).0;
        let mut renamed = *self;
        renamed.0[..20].iter_mut().for_each(|piece| *piece = names[usize::from(*piece % 32)]);
        renamed
    }

    #[inline(always)]
    fn domino(&self) -> Domino {
        Domino {
            corners: from_fn(|place| self.0[place]),
            edges: from_fn(|place| self.0[8 + place] % 8),
        }
    }
}

/// A cube in the subgroup.
struct Start {
    pieces: Pieces,
    domino: Domino,
    probe: Probe,
    node: Node,
    /// The turn after the node's, unless phase 1 is empty.
    last: Option<Turn>,
    twin: bool,
}

pub struct Finisher<'a> {
    ball: Ball<'a>,
    roots: &'a [Root],
    /// The turns of phase 1, with the premoves.
    length: u8,
    goal: &'a Goal,
    meter: Meter<'a>,
    starts: Vec<Start>,
    ending: Vec<Turn>,
    /// The turns that it may have.
    open: Turns,
    /// Any prices, for each [`Root::view`].
    prices: [Option<Prices>; 6],
    unticked: u64,
}

impl<'a> Finisher<'a> {
    pub fn new(
        ball: Ball<'a>,
        roots: &'a [Root],
        length: u8,
        goal: &'a Goal,
        meter: Meter<'a>,
    ) -> Self {
        let (starts, ending) = Default::default();
        let seen = |view| roots.iter().find(|root| root.view() == view);
        let prices =
            from_fn(|view| goal.prices.and_then(|prices| Some(seen(view)?.prices(&prices))));
        Self {
            ball,
            roots,
            length,
            goal,
            meter,
            starts,
            ending,
            open: DOMINO_TURNS,
            prices,
            unticked: 0,
        }
    }

    pub fn tick(&mut self, nodes: u64) -> Result<(), Stop> {
        self.goal.tick(nodes + std::mem::take(&mut self.unticked), &mut self.meter)
    }

    fn turns_to(&self, node: &Node) -> u8 {
        (self.length - self.roots[usize::from(node.root)].premove_count).saturating_sub(1)
    }

    /// Takes a node that is in the subgroup, or gets there by each of `last_turns`.
    pub fn add(&mut self, node: &Node, last_turns: Option<Turns>) {
        let (root, changes, dominoes) =
            (&self.roots[usize::from(node.root)], &*CHANGES, &*DOMINOES);
        let count = self.turns_to(node);
        if self.goal.metric == Metric::Qtm {
            let half_turns = node.turns(count).filter(|turn| turn.quarters() == 2).count() as u8;
            if self.length + half_turns + RARE_ENDING >= self.goal.ceiling() {
                return;
            }
        }
        // Of R2 L, phase 2 has tried the half turn already, after a shorter phase 1.
        let half_turn = node.turns(count).next_back().filter(|turn| turn.quarters() == 2);
        let opposite = half_turn.map_or(0, |turn| 0b111 << (3 * (turn.face() + 3)));
        let last_turns = last_turns.map(|turns| turns & !opposite);
        if last_turns == Some(0) {
            return;
        }
        let mut pieces = Pieces::of(&root.cube);
        node.turns(count).for_each(|turn| pieces.turn(changes, turn));
        let twin = root.twin_turn().map(|turn| (pieces.with_premove(turn), true));
        for (pieces, twin) in [(pieces, false)].into_iter().chain(twin) {
            let mut push = |last: Option<Turn>| {
                let mut pieces = pieces;
                last.inspect(|&turn| pieces.turn(changes, turn));
                let domino = pieces.domino();
                let probe = self.ball.probe(dominoes, domino);
                self.starts.push(Start { pieces, domino, probe, node: *node, last, twin });
            };
            match last_turns {
                Some(turns) => each_turn(turns).for_each(|turn| push(Some(turn))),
                None => push(None),
            }
        }
    }

    /// The longest ending to look for: what the goal needs, or more where that costs little.
    fn limit(&self) -> Option<u8> {
        let needed = self.goal.ceiling().saturating_sub(self.length + 1);
        if self.goal.metric == Metric::Qtm {
            return Some(needed.min(self.ball.radius));
        }
        let better = self.goal.best_length().checked_sub(self.length + 1)?;
        Some(better.min(needed.max(self.ball.radius)))
    }

    /// The longest ending whose turns, at their mean price, would make a cheaper solution.
    fn priced_limit(&mut self, start: &Start) -> Option<u8> {
        let root = &self.roots[usize::from(start.node.root)];
        let prices = self.prices[root.view()].as_ref()?;
        let turns = start.node.turns(self.turns_to(&start.node)).chain(start.last);
        let spent =
            prices.total(root.premoves()).saturating_add(prices.total(&Vec::from_iter(turns)));
        let left = self.goal.best_price().checked_sub(spent.saturating_add(1))?;
        self.open = DOMINO_TURNS & prices.turns();
        let all = prices.total(&Vec::from_iter(each_turn(self.open)));
        let longest = u64::from(left) * u64::from(self.open.count_ones()) / u64::from(all);
        let beyond = if self.goal.is_roundabout() { DEEPENING - 1 } else { PRICED_DEEPENING };
        Some(longest.min((self.ball.radius + beyond).into()) as u8)
    }

    /// Tries to solve each cube that was added.
    pub fn finish(&mut self) -> Result<(), Stop> {
        let mut starts = std::mem::take(&mut self.starts);
        self.unticked += starts.len() as u64;
        self.ball.load_buckets(starts.iter().map(|start| start.probe));
        for mut start in starts.drain(..) {
            let limit =
                if self.goal.prices.is_some() { self.priced_limit(&start) } else { self.limit() };
            let Some(limit) = limit else { continue };
            let least = self.ball.distance(&mut start.probe).unwrap_or(self.ball.radius + 1);
            let allowed = self.open & !start.last.map_or(0, |turn| 0b111 << (3 * turn.face()));
            let deepest = self.ball.radius + DEEPENING;
            for depth in (least..=limit).filter(|&depth| depth <= deepest || depth == limit) {
                if descend(self, &start.pieces, start.domino, allowed, depth)? {
                    let first = start.node.turns(self.turns_to(&start.node)).chain(start.last);
                    let turns = first.chain(self.ending.drain(..)).collect();
                    let root = &self.roots[usize::from(start.node.root)];
                    self.goal.offer(root.solution(turns, start.twin));
                    self.tick(0)?;
                    break;
                }
            }
        }
        self.starts = starts;
        Ok(())
    }

    fn ending_solves(&self, mut pieces: Pieces) -> bool {
        self.ending.iter().for_each(|&turn| pieces.turn(&CHANGES, turn));
        pieces == Pieces::of(&Cubies::SOLVED)
    }
}

/// Extends the finisher's ending by at most `remaining` turns so that it solves `start`, if it can.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn descend(
    finisher: &mut Finisher<'_>,
    start: &Pieces,
    domino: Domino,
    allowed: Turns,
    remaining: u8,
) -> Result<bool, Stop> {
    let (dominoes, ball) = (&*DOMINOES, finisher.ball);
    if domino == dominoes.goal() && finisher.ending_solves(*start) {
        return Ok(true);
    }
    let Some(remaining) = remaining.checked_sub(1) else { return Ok(false) };
    let far = remaining > ball.radius;
    let mut children = [(Turn(0), domino, Probe::default()); DOMINO_TURNS.count_ones() as usize];
    let mut count = 0;
    for turn in each_turn(allowed) {
        let child = dominoes.step(domino, turn);
        let probe = if far { Probe::default() } else { ball.probe(dominoes, child) };
        children[count] = (turn, child, probe);
        count += 1;
    }
    finisher.unticked += count as u64;
    if finisher.unticked >= NODES_BETWEEN_TICKS {
        finisher.tick(0)?;
    }
    ball.load_buckets(children[..count].iter().map(|child| child.2));
    for &(turn, child, mut probe) in &children[..count] {
        if far || ball.distance(&mut probe).is_some_and(|distance| distance <= remaining) {
            finisher.ending.push(turn);
            if descend(finisher, start, child, finisher.open & followers(turn), remaining)? {
                return Ok(true);
            }
            finisher.ending.pop();
        }
    }
    Ok(false)
}
