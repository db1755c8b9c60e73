//! Rounds of growing length, and sharing one among threads.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Halt, Limit, Stats};

use super::stack::Step;
use super::tree::{Subtree, Tree};
use super::walker::Walker;

/// About how many times more nodes a round takes than the one before. This sizes the batches and
/// the subtrees, so a wrong guess only costs time.
const GROWTH: u64 = 6;
/// A wide batch is faster, but does more needless work before it meets a solution.
const FEWEST_BATCHES: u64 = 256;
const MOST_SUBTREES: u64 = 8192;
/// A listing hands over its solutions once each thread has searched about so many subtrees.
const SUBTREES_AHEAD: usize = 64;
/// A subtree whose solutions have more steps in all is listed without keeping them.
const MOST_KEPT_STEPS: usize = 4096;

/// Takes some solutions of one subtree, and says whether to go on.
pub type Each<'a> = dyn FnMut(&[Vec<Step>]) -> ControlFlow<()> + 'a;

/// What a round looks for. None of these depends on the threads.
pub enum Want<'a> {
    /// The first solution of the first subtree that has one.
    First,
    Count,
    /// Every solution, in order.
    All(&'a mut Each<'a>),
}

/// What a round found.
pub struct Round<T> {
    /// They are met one by one, so the number cannot wrap.
    pub solutions: u64,
    /// For [`Want::First`].
    pub first: Option<Vec<Step>>,
    /// The nodes that were expanded in each subtree.
    pub sizes: Vec<u64>,
    /// Those of all threads.
    pub trees: Vec<T>,
}

/// A search for the shortest solutions. All that it holds stays true when a limit stops it.
pub struct Deepening<'a> {
    pub control: &'a Control,
    pub max_length: u64,
    /// The length of the next round. Until there is a `shortest`, no solution is shorter.
    pub lower_bound: u64,
    /// How much longer than the shortest a solution may be, for [`Self::goes_on`].
    pub slack: u64,
    pub shortest: Option<u64>,
    /// Whether it is proved that there is no solution.
    pub is_exhausted: bool,
    /// The length and the nodes of each round.
    pub rounds: Vec<(u64, u64)>,
    /// The nodes of the next round, if the last is no guide to that.
    pub expected: Option<u64>,
    pub stats: Stats,
}

/// What one subtree gave.
#[derive(Clone, Default)]
struct Harvest {
    solutions: u64,
    kept: Vec<Vec<Step>>,
    size: u64,
}

impl<'a> Deepening<'a> {
    pub fn new(max_length: Option<u64>, control: &'a Control) -> Self {
        let (max_length, rounds) = (max_length.unwrap_or(u64::MAX), Vec::new());
        let stats = Stats::default();
        Self {
            control,
            max_length,
            lower_bound: 0,
            slack: 0,
            shortest: None,
            is_exhausted: false,
            rounds,
            expected: None,
            stats,
        }
    }

    /// The length of the next round, given a lower bound at the start.
    pub fn length(&mut self, bound: u64) -> Result<u64, Limit> {
        self.lower_bound = self.lower_bound.max(bound);
        Some(self.lower_bound).filter(|&it| it <= self.max_length).ok_or(Limit::Length)
    }

    /// After a round with so many solutions, whether another is wanted. The lengths of solutions
    /// differ by multiples of `stride`.
    pub fn goes_on(&mut self, solutions: u64, stride: u64) -> bool {
        let length = self.lower_bound;
        if solutions > 0 {
            self.shortest.get_or_insert(length);
        }
        let next = if solutions > 0 { length + stride } else { length };
        // Any other solution than an empty one would pass through a goal.
        let is_near =
            |least: u64| least > 0 && next - least <= self.slack && next <= self.max_length;
        let goes_on = !self.is_exhausted && self.shortest.is_none_or(is_near);
        self.lower_bound = if goes_on { next } else { length };
        goes_on
    }

    /// No solution is shorter.
    pub fn least(&self) -> u64 {
        self.shortest.unwrap_or(self.lower_bound)
    }

    pub fn last_nodes(&self) -> u64 {
        self.rounds.last().map_or(0, |&(_, nodes)| nodes)
    }

    /// Searches the subtrees, which it splits if there is just one. If they hold no solution, the
    /// lower bound rises.
    pub fn round<T: Tree<Node: Send + Sync> + Send>(
        &mut self,
        mut subtrees: Vec<Subtree<T::Node>>,
        tree: impl Fn() -> T + Sync,
        want: &mut Want<'_>,
    ) -> Result<Round<T>, Halt> {
        let (began, control) = (Instant::now(), self.control);
        let expected = self.expected.unwrap_or(self.last_nodes().saturating_mul(GROWTH));
        let width = (expected / FEWEST_BATCHES).clamp(2, 1 << 16) as usize;
        let mut walker = Walker::new(tree(), width, control);
        let (mut round, mut ended) = (Round::new(), Ok(()));
        if subtrees.len() == 1 {
            let wanted = (expected / T::SUBTREE_NODES).min(MOST_SUBTREES);
            ended = walker.split(&mut subtrees, wanted as usize);
            if matches!(want, Want::First) {
                subtrees.sort_by_key(|subtree| T::rank(&subtree.root));
            }
        }
        let mut walkers = vec![walker];
        let new_walker = || Walker::new(tree(), width, control);
        let ended =
            ended.and_then(|()| self.share(&subtrees, &mut walkers, new_walker, want, &mut round));
        self.close(began, walkers, round, ended)
    }

    /// A round for the first solution, of a tree that cannot leave this thread.
    pub fn round_alone<T: Tree>(
        &mut self,
        subtree: &Subtree<T::Node>,
        tree: T,
    ) -> Result<Round<T>, Halt> {
        let (began, mut round) = (Instant::now(), Round::new());
        let mut walker = Walker::new(tree, T::WIDTH, self.control);
        let ended = walker.walk(subtree, || true, &mut |path| {
            (round.solutions, round.first) = (1, Some(path.to_vec()));
            ControlFlow::Break(())
        });
        self.close(began, vec![walker], round, ended.map(drop))
    }

    /// Threads search ahead and keep what they find, which this thread then takes in order.
    fn share<T: Tree<Node: Send + Sync> + Send>(
        &self,
        subtrees: &[Subtree<T::Node>],
        walkers: &mut Vec<Walker<'a, T>>,
        new_walker: impl Fn() -> Walker<'a, T> + Sync,
        want: &mut Want<'_>,
        round: &mut Round<T>,
    ) -> Result<(), Halt> {
        let (most_steps, ahead) = match want {
            Want::First => (Some(0), usize::MAX),
            Want::Count => (None, usize::MAX),
            Want::All(_) => (Some(MOST_KEPT_STEPS), SUBTREES_AHEAD * self.control.thread_count()),
        };
        while round.sizes.len() < subtrees.len() {
            let done = round.sizes.len();
            let mut harvests = vec![Harvest::default(); ahead.min(subtrees.len() - done)];
            // The first subtree that has kept all that it may. Later ones are not needed yet.
            let full = AtomicUsize::new(usize::MAX);
            let units = (done..).zip(&mut harvests).take_while(|&(at, _)| at < full.load(Relaxed));
            let idle = Mutex::new(&mut *walkers);
            let walker = || idle.lock().unwrap_or_else(PoisonError::into_inner).pop();
            let walker = || walker().unwrap_or_else(&new_walker);
            let (used, ended) =
                self.control.for_each_unit(units, walker, |walker, (at, harvest)| {
                    let stage = format_args!("searching to length {}", self.lower_bound);
                    self.control.progress(stage, at as u64, Some(subtrees.len() as u64));
                    harvest.size =
                        walker.walk(&subtrees[at], || at < full.load(Relaxed), &mut |path| {
                            harvest.solutions += 1;
                            harvest.kept.extend(most_steps.map(|_| path.to_vec()));
                            if most_steps
                                .is_some_and(|most| harvest.kept.len() * path.len() >= most)
                            {
                                full.fetch_min(at, Relaxed);
                            }
                            ControlFlow::Continue(())
                        })?;
                    Ok::<_, Halt>(())
                });
            walkers.extend(used);
            let full = full.into_inner();
            for (at, mut harvest) in (done..=full).zip(harvests) {
                round.sizes.push(harvest.size);
                round.solutions += harvest.solutions;
                let Want::All(each) = want else {
                    round.first = harvest.kept.pop();
                    continue;
                };
                let mut flow = each(&harvest.kept);
                if at == full && flow.is_continue() {
                    let mut seen = harvest.kept.iter();
                    walkers[0].walk(&subtrees[at], || true, &mut |path| {
                        if seen.next().is_none() {
                            round.solutions += 1;
                            flow = each(&[path.to_vec()]);
                        }
                        flow
                    })?;
                }
                if flow.is_break() {
                    return Ok(());
                }
            }
            if round.first.is_some() {
                return Ok(());
            }
            ended?;
        }
        Ok(())
    }

    fn close<T: Tree>(
        &mut self,
        began: Instant,
        walkers: Vec<Walker<'_, T>>,
        mut round: Round<T>,
        ended: Result<(), Halt>,
    ) -> Result<Round<T>, Halt> {
        let nodes = walkers.iter().map(|walker| walker.nodes).sum();
        let bytes = walkers.iter().map(|walker| walker.bytes).sum();
        self.rounds.push((self.lower_bound, nodes));
        self.stats.nodes += nodes;
        self.stats.seconds += began.elapsed().as_secs_f64();
        self.stats.memory_bytes = self.stats.memory_bytes.max(bytes);
        ended?;
        round.trees = walkers.into_iter().map(|walker| walker.tree).collect();
        if round.solutions == 0 {
            match round.trees.iter().filter_map(T::next_length).min() {
                Some(next) => self.lower_bound = next,
                None => self.is_exhausted = true,
            }
        }
        Ok(round)
    }
}

impl<T> Round<T> {
    fn new() -> Self {
        Self { solutions: 0, first: None, sizes: Vec::new(), trees: Vec::new() }
    }
}
