//! The top of a long search, where a node can afford every view of the catalogue.
//!
//! Which split gives the highest bound differs from board to board, and holds for many moves. So
//! each small subtree goes to the kernel with the views that are best at its root.

use unriddle_engines::deepen::{Deepening, Stack, Step, Subtree, Tree};
use unriddle_runtime::{Control, Halt};

use super::automaton::{Moves, unpack};
use super::kernel::{self, Horizon, Kernel, Part, Place};
use super::layout::slide;
use super::table::{Position, is_farther};
use super::views::{Patterns, View};

const CELLS: usize = 32;
const GROUPS: usize = 4;
const VIEWS: usize = 4;
/// A subtree goes to the kernel once its root has no more moves to spare. It then has some
/// hundreds of nodes.
const KERNEL_SLACK: u16 = 4;
/// What counts for a view: each move of its bound, against each group that it shares with a view
/// already chosen, and against its spread.
const MERIT_PER_MOVE: i32 = 8;
const DEMERIT_PER_SHARED_GROUP: i32 = 12;

#[derive(Clone)]
pub enum Node {
    Open(Survey),
    /// The kernel has found a solution, and these are the steps that are left, backwards.
    Solved(Vec<Step>),
}

/// A board as every look sees it.
#[derive(Clone)]
pub struct Survey {
    place: Place<CELLS>,
    path: Vec<Step>,
    parts: Vec<Part<u32>>,
    /// That of each view in the catalogue.
    bounds: Vec<u16>,
}

impl Survey {
    pub fn of(patterns: &Patterns, tiles: &[u8]) -> Self {
        let parts = patterns.looks.iter().map(|look| Part::of(look, patterns, tiles)).collect();
        Self::new(patterns, Place::start(patterns, tiles), Vec::new(), parts)
    }

    fn new(
        patterns: &Patterns,
        place: Place<CELLS>,
        path: Vec<Step>,
        parts: Vec<Part<u32>>,
    ) -> Self {
        let bound =
            |view: &[u16; GROUPS]| view.iter().map(|&it| parts[usize::from(it)].distance).sum();
        Self {
            bounds: patterns.catalogue.iter().map(|it| bound(&it.looks)).collect(),
            place,
            path,
            parts,
        }
    }

    pub fn bound(&self) -> u16 {
        self.bounds.iter().copied().fold(0, u16::max)
    }

    /// After the move of an entry of the automaton.
    fn child(&self, patterns: &Patterns, entry: u32) -> Self {
        let (Place { mut tiles, depth, blank: to, .. }, (state, _, from)) =
            (self.place, unpack(entry));
        let (tile, mut parts) = (tiles[usize::from(from)], self.parts.clone());
        tiles[usize::from(to)] = tile;
        for (look, part) in
            patterns.looks.iter().zip(&mut parts).filter(|it| it.0.tiles >> tile & 1 == 1)
        {
            let [from, to] = [from, to].map(|cell| look.cells[usize::from(cell)].into());
            let (set, passing) = slide(part.set.into(), from, to);
            let order = look.table.layout.orders.moves().after(part.order, passing);
            let farther = is_farther(part.distance, look.table.bit(Position { set, order }, from));
            *part = Part {
                set: set as u32,
                order,
                distance: part.distance + 2 * u16::from(farther) - 1,
            };
        }
        let place = Place { tiles, state, depth: depth + 1, blank: from };
        Self::new(patterns, place, [&self.path[..], &[from.into()]].concat(), parts)
    }

    /// High bounds come first, but views that share groups rise and fall together.
    fn best_views<'a>(&self, patterns: &'a Patterns) -> [&'a View; VIEWS] {
        let all = &patterns.catalogue;
        let merits = all
            .iter()
            .zip(&self.bounds)
            .map(|(it, &bound)| MERIT_PER_MOVE * i32::from(bound) - it.spread);
        let mut merits = Vec::from_iter(merits);
        std::array::from_fn(|_| {
            let highest = merits.iter().copied().max().unwrap_or(0);
            let best = &all[merits.iter().take_while(|&&it| it < highest).count()].looks;
            for (other, merit) in all.iter().zip(&mut merits) {
                let shared: i32 =
                    other.looks.iter().flat_map(|a| best.map(|b| i32::from(*a == b))).sum();
                *merit -= DEMERIT_PER_SHARED_GROUP * shared;
            }
            &best[..]
        })
    }
}

pub struct Surveyor<'a> {
    patterns: &'a Patterns,
    horizon: Horizon<'a>,
    control: &'a Control,
    /// It is lent to the engine for each subtree.
    kernel: Option<Kernel<'a, u32, CELLS, GROUPS, VIEWS>>,
}

impl<'a> Surveyor<'a> {
    pub fn new(patterns: &'a Patterns, horizon: Horizon<'a>, control: &'a Control) -> Self {
        let kernel = Some(Kernel::new(patterns, patterns.automaton.as_slice(), horizon));
        Self { patterns, horizon, control, kernel }
    }

    pub fn by_depth(&self) -> &[u64] {
        self.kernel.as_ref().map_or(&[], |kernel| &kernel.by_depth)
    }

    /// A whole solution through this board, if there is one, and the nodes that were tried.
    fn finish(&mut self, survey: Survey) -> Result<(Option<Vec<Step>>, u64), Halt> {
        let views = survey.best_views(self.patterns);
        let root = kernel::Node::new(survey.place, views, |look| survey.parts[usize::from(look)]);
        let mut kernel = self.kernel.take().expect("each search gives it back");
        kernel.look_through(self.patterns, views);
        let mut deepening = Deepening::new(None, self.control);
        let mut round = deepening.round_alone(&Subtree { path: survey.path, root }, kernel)?;
        self.kernel = round.trees.pop();
        Ok((round.first, deepening.stats.nodes))
    }
}

impl Tree for Surveyor<'_> {
    type Node = Node;

    const WIDTH: usize = 1;
    const SUBTREE_NODES: u64 = 500_000;

    fn expand(&mut self, parents: &mut Vec<Node>, children: &mut Stack<Node>) -> Result<u64, Halt> {
        let (mut rest, tried) = match parents.pop() {
            Some(Node::Open(survey))
                if survey.place.depth + survey.bound() + KERNEL_SLACK < self.horizon.length =>
            {
                let moves =
                    self.patterns.automaton.as_slice::<Moves>()[survey.place.state as usize];
                let moves = moves.into_iter().filter(|&entry| entry != 0);
                for entry in moves.clone() {
                    children.push(
                        0,
                        unpack(entry).2.into(),
                        Node::Open(survey.child(self.patterns, entry)),
                    );
                }
                return Ok(moves.count() as u64);
            }
            Some(Node::Open(survey)) => {
                let made = survey.path.len();
                let (solution, tried) = self.finish(survey)?;
                (
                    solution.map_or(Vec::new(), |it| it[made..].iter().rev().copied().collect()),
                    tried,
                )
            }
            Some(Node::Solved(rest)) => (rest, 0),
            None => return Ok(0),
        };
        if let Some(step) = rest.pop() {
            children.push(0, step, Node::Solved(rest));
        }
        Ok(tried)
    }

    fn is_leaf(&self, node: &Node) -> bool {
        match node {
            Node::Open(survey) => survey.bounds[0] == 0,
            Node::Solved(rest) => rest.is_empty(),
        }
    }

    fn next_length(&self) -> Option<u64> {
        Some(u64::from(self.horizon.length) + 2)
    }

    fn rank(root: &Node) -> u64 {
        match root {
            Node::Open(survey) => survey.bound().into(),
            Node::Solved(_) => 0,
        }
    }
}
