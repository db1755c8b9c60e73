//! The depth-first search on sparse sets, which asks the memo and hands small subtrees to bitsets.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_runtime::{Control, Limit, Meter};

use super::advisor::Advisor;
use super::dense::{Dense, Effort, Trail};
use super::matrix::Matrix;
use super::memo::{Memo, Subtree};
use super::sorting::{self, Visit};
use super::sparse::{Board, Outlook};

/// Longer keys take more time and room than they save.
const MOST_KEY_WORDS: usize = 2048;

/// For each option of a cover that is listed, so that a turn finds a bounded number.
const STEPS_PER_LISTED: u64 = 16;

/// What a walk is for.
pub enum Goal<'a> {
    Count {
        modulus: Option<&'a BigUint>,
    },
    /// A count that is given up after about so many nodes.
    Attempt {
        nodes: u64,
    },
    /// A count that ends after this much work, and goes alike on every machine.
    Trial {
        work: u64,
    },
    /// The memo then only shows which subtrees hold no cover. It breaks off when the
    /// meter has come to `until`.
    List {
        visit: &'a mut Visit<'a>,
        until: u64,
    },
}

/// A position whose options are being tried.
struct Level {
    item: u32,
    /// Its options are those in `Walker::options` from `start`.
    start: u32,
    next: u32,
    is_memoised: bool,
    so_far: Subtree,
}

/// The subtrees that a walk has left, as units that branch off one path.
#[derive(Debug, Default)]
pub struct Untried {
    path: Vec<u32>,
    /// The forks of the path that each shares, and its last choice. The earliest is on top.
    branches: Vec<(usize, Option<u32>)>,
}

impl Untried {
    pub fn is_empty(&self) -> bool {
        self.branches.is_empty()
    }

    pub fn pop(&mut self) -> Option<Vec<u32>> {
        let (forks, choice) = self.branches.pop()?;
        Some(self.path[..forks].iter().copied().chain(choice).collect())
    }
}

pub struct Walker<'a> {
    pub board: Board<'a>,
    pub dense: Option<Dense>,
    pub meter: Meter<'a>,
    pub nodes: u64,
    pub memo: &'a Memo,
    advisor: Advisor,
    levels: Vec<Level>,
    options: Vec<u32>,
    key: Vec<u64>,
}

impl<'a> Walker<'a> {
    pub fn new(matrix: &'a Matrix, memo: &'a Memo, control: &'a Control) -> Result<Self, Limit> {
        Ok(Self {
            board: Board::new(matrix, control)?,
            dense: None,
            meter: control.meter(),
            nodes: 0,
            memo,
            advisor: Advisor::new(matrix.cells.len() as f32 / matrix.options().max(1) as f32),
            levels: Vec::new(),
            options: Vec::new(),
            key: Vec::new(),
        })
    }

    /// With no room for bitsets, the sparse sets do it all.
    pub fn with_bitsets(self, control: &Control) -> Self {
        Self { dense: Dense::new(self.board.matrix, control).ok(), ..self }
    }

    /// Walks the tree below the board's position. If the goal breaks it off, it gives what it
    /// found so far, and the walker must hand back the rest before it walks again.
    pub fn walk(&mut self, goal: &mut Goal<'_>) -> Result<ControlFlow<Subtree, Subtree>, Limit> {
        loop {
            let outlook = self.board.outlook();
            let is_over = match goal {
                Goal::Count { .. } => false,
                Goal::Attempt { nodes } => self.nodes > *nodes,
                Goal::Trial { work } => self.board.work > *work,
                Goal::List { until, .. }
                    if self.meter.steps() > *until && !self.levels.is_empty() =>
                {
                    true
                }
                Goal::List { visit, .. } => {
                    self.meter.tick(if outlook == Outlook::Solved {
                        STEPS_PER_LISTED * self.board.depth() as u64
                    } else {
                        0
                    })?;
                    outlook == Outlook::Solved && visit(self.board.chosen().collect()).is_break()
                }
            };
            if is_over {
                let mut found = Subtree::default();
                self.levels
                    .iter_mut()
                    .for_each(|level| add(&mut found, std::mem::take(&mut level.so_far)));
                return Ok(ControlFlow::Break(found));
            }
            let mut finished = match outlook {
                Outlook::Solved => Some(Subtree { covers: 1u8.into(), nodes: 1.0 }),
                Outlook::Dead => Some(Subtree { covers: BigUint::ZERO, nodes: 1.0 }),
                Outlook::Open { item, forks } => self.enter(item, forks, goal)?,
            };
            loop {
                let Some(level) = self.levels.last_mut() else {
                    return Ok(ControlFlow::Continue(finished.unwrap_or_default()));
                };
                if let Some(subtree) = finished {
                    add(&mut level.so_far, subtree);
                    self.board.undo();
                }
                if let Some(&option) = self.options.get(level.next as usize) {
                    level.next += 1;
                    self.nodes += 1;
                    let before = self.board.work;
                    self.board.make(level.item, option);
                    self.meter.tick(self.board.work - before)?;
                    break;
                }
                finished = self.leave(goal)?;
            }
        }
    }

    /// Goes back to where the last walk began, which was at `unit`, and gives what it left.
    pub fn hand_back(&mut self, unit: Vec<u32>) -> Untried {
        let mut untried = Untried { path: unit, branches: Vec::new() };
        let ends = self
            .levels
            .iter()
            .skip(1)
            .map(|level| level.start as usize)
            .chain([self.options.len()]);
        for (level, end) in
            self.levels.iter().zip(ends).filter(|(level, end)| end - level.start as usize > 1)
        {
            let later = self.options[level.next as usize..end].iter().rev();
            untried.branches.extend(later.map(|&choice| (untried.path.len(), Some(choice))));
            untried.path.push(self.options[level.next as usize - 1]);
        }
        untried.branches.extend(self.levels.last().map(|_| (untried.path.len(), None)));
        self.board.undo_to(self.board.depth() - self.levels.len());
        self.levels.clear();
        self.options.clear();
        untried
    }

    /// Settles the position at once, or else opens a level for it.
    fn enter(
        &mut self,
        item: u32,
        forks: bool,
        goal: &mut Goal<'_>,
    ) -> Result<Option<Subtree>, Limit> {
        let (live, key_words) = (self.board.live_count(), self.board.key_words());
        let wants_memo = matches!(goal, Goal::Trial { .. }) || self.advisor.wants_memo(live);
        let is_memoised = forks && key_words <= MOST_KEY_WORDS && wants_memo;
        if is_memoised {
            let known = self.memo.get(self.board.key(&mut self.key));
            self.board.work += key_words as u64;
            self.advisor.saw_lookup(live, known.is_some());
            if known.is_some() {
                return Ok(known);
            }
        }
        if forks && let Some(subtree) = self.finish_densely(goal)? {
            self.learn(&subtree, is_memoised, goal)?;
            return Ok(Some(subtree));
        }
        let start = self.options.len() as u32;
        self.board.choices(item, &mut self.options);
        let so_far = Subtree { covers: BigUint::ZERO, nodes: 1.0 };
        self.levels.push(Level { item, start, next: start, is_memoised, so_far });
        Ok(None)
    }

    fn finish_densely(&mut self, goal: &mut Goal<'_>) -> Result<Option<Subtree>, Limit> {
        let Some(dense) = &mut self.dense else { return Ok(None) };
        let live = self.board.live_count();
        let Some(most_nodes) = self.advisor.wants_dense(live, self.board.uncovered) else {
            return Ok(None);
        };
        let trail = matches!(goal, Goal::List { .. }).then(Trail::default);
        let mut effort = Effort { most_nodes, trail, ..Effort::default() };
        let is_done = dense.count(&self.board, &mut effort, &mut self.meter)?;
        self.nodes += effort.nodes;
        if effort.nodes > effort.most_nodes {
            // If it ran out of room, the subtree is larger than its nodes so far suggest.
            self.advisor.saw_subtree(live, effort.nodes.max(most_nodes) as f32);
        }
        if let (true, Some(trail), Goal::List { visit, until }) = (is_done, &effort.trail, goal) {
            let covers = &mut dense.covers(trail);
            let options: usize = covers.iter().map(|cover| self.board.depth() + cover.len()).sum();
            if sorting::send(&mut self.board, covers, visit).is_break() {
                *until = 0;
            }
            self.meter.tick(STEPS_PER_LISTED * options as u64)?;
        }
        Ok(is_done
            .then(|| Subtree { covers: effort.covers.into(), nodes: 1.0 + effort.nodes as f32 }))
    }

    fn leave(&mut self, goal: &Goal<'_>) -> Result<Option<Subtree>, Limit> {
        let Some(Level { start, next, is_memoised, mut so_far, .. }) = self.levels.pop() else {
            return Ok(None);
        };
        self.options.truncate(start as usize);
        if let Goal::Count { modulus: Some(modulus) } = goal
            && so_far.covers.bits() > modulus.bits() + 32
        {
            so_far.covers %= *modulus;
        }
        if next - start > 1 {
            self.meter.tick(so_far.covers.bits() / 64)?;
            self.learn(&so_far, is_memoised, goal)?;
        }
        Ok(Some(so_far))
    }

    fn learn(
        &mut self,
        subtree: &Subtree,
        is_memoised: bool,
        goal: &Goal<'_>,
    ) -> Result<(), Limit> {
        self.advisor.saw_subtree(self.board.live_count(), subtree.nodes);
        if !is_memoised || matches!(goal, Goal::List { .. }) && subtree.covers != BigUint::ZERO {
            return Ok(());
        }
        let kept = self.memo.insert(self.board.key(&mut self.key), subtree);
        if !matches!(goal, Goal::Trial { .. }) {
            return Ok(());
        }
        // A trial must not take another course for lack of memory, and its work bounds its memo.
        self.board.work += subtree.covers.bits() / 64;
        kept
    }
}

fn add(sum: &mut Subtree, more: Subtree) {
    sum.covers = std::mem::take(&mut sum.covers) + more.covers;
    sum.nodes = (sum.nodes + more.nodes).min(1e30);
}
