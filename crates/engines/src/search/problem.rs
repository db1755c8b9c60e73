//! What a model supplies.

use std::hash::Hash;

use unriddle_runtime::Halt;

/// A start, moves and a goal. Every method must give the same result each time it is called.
///
/// ```
/// # use unriddle_engines as unriddle;
/// use unriddle::search::Problem;
///
/// /// Climbing a staircase, one or two steps at a time.
/// struct Stairs(u64);
///
/// impl Problem for Stairs {
///     type State = u64;
///
///     fn start(&self) -> u64 {
///         0
///     }
///     fn successors(&self, &step: &u64, mut visit: impl FnMut(u64, u64)) {
///         (step + 1..=self.0.min(step + 2)).for_each(|next| visit(next, 1));
///     }
///     fn is_goal(&self, &step: &u64) -> bool {
///         step == self.0
///     }
/// }
/// ```
pub trait Problem {
    /// A position. Searches keep many, so a packed integer is best.
    type State: Clone + Eq + Hash;

    /// Where the search begins.
    fn start(&self) -> Self::State;

    /// Calls `visit` with the result and the cost of each move. A cost of 0, or a total that does
    /// not fit in a `u64`, is an error.
    fn successors(&self, state: &Self::State, visit: impl FnMut(Self::State, u64));

    /// Whether a solution may end here.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// At most the least cost from here to a goal. It need not be consistent.
    fn lower_bound(&self, _state: &Self::State) -> u64 {
        0
    }

    /// Whether every move can be undone by one move of the same cost. A census then keeps only
    /// its last layers, and miscounts if the claim is false.
    fn is_reversible(&self) -> bool {
        false
    }

    /// All of the goals, for bidirectional search.
    fn goals(&self) -> Option<Vec<Self::State>> {
        None
    }

    /// Calls `visit` with the source and the cost of each move that leads here, for bidirectional
    /// search. Returns false if they are unknown, as they are by default unless the problem is
    /// reversible.
    fn predecessors(&self, state: &Self::State, visit: impl FnMut(Self::State, u64)) -> bool {
        let known = self.is_reversible();
        if known {
            self.successors(state, visit);
        }
        known
    }

    /// The memory that a state owns beyond its own size, so that the memory limit can count it.
    fn heap_bytes(&self, _state: &Self::State) -> usize {
        0
    }

    /// How many states the problem would rather expand in one call.
    #[doc(hidden)]
    const LANES: usize = 1;

    /// The moves of several states in any order, each after the place of its source in `states`.
    /// With more than one lane, all forward expansion goes through this, and an error ends it.
    #[doc(hidden)]
    fn successors_of_all(
        &self,
        states: &[Self::State],
        mut visit: impl FnMut(usize, Self::State, u64),
    ) -> Result<(), Halt> {
        for (place, state) in states.iter().enumerate() {
            self.successors(state, |next, cost| visit(place, next, cost));
        }
        Ok(())
    }

    /// The same for the moves that lead to them. Gives false if those are unknown.
    #[doc(hidden)]
    fn predecessors_of_all(
        &self,
        states: &[Self::State],
        mut visit: impl FnMut(usize, Self::State, u64),
    ) -> Result<bool, Halt> {
        let mut states = states.iter().enumerate();
        Ok(states
            .all(|(place, state)| self.predecessors(state, |from, cost| visit(place, from, cost))))
    }

    /// The places of the goals among `states`, in rising order.
    #[doc(hidden)]
    #[inline]
    fn goals_among(&self, states: &[Self::State]) -> Result<Vec<usize>, Halt> {
        Ok((0..states.len()).filter(|&place| self.is_goal(&states[place])).collect())
    }

    /// The lower bounds of several states, appended to `out`. `u64::MAX` says that no goal can be
    /// reached. With more than one lane, A* asks through this.
    #[doc(hidden)]
    fn lower_bounds(&self, states: &[Self::State], out: &mut Vec<u64>) -> Result<(), Halt> {
        out.extend(states.iter().map(|state| self.lower_bound(state)));
        Ok(())
    }

    /// Whether a move may cost 0. Only one solution by A* or Dijkstra's method may then be sought.
    #[doc(hidden)]
    fn has_free_moves(&self) -> bool {
        false
    }

    /// Numbers for the states, which let breadth-first search use its dense store.
    #[doc(hidden)]
    fn ranking(&self) -> Option<&dyn Ranking<Self::State>> {
        None
    }
}

#[doc(hidden)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

/// A number below `ranks` for each state, and the moves in those terms.
#[doc(hidden)]
pub trait Ranking<S>: Sync {
    fn ranks(&self) -> u64;

    fn rank(&self, state: &S) -> u64;

    fn state(&self, rank: u64) -> S;

    /// Appends the ranks one move after or before these, in any order.
    fn neighbours(
        &self,
        ranks: &[u64],
        direction: Direction,
        out: &mut Vec<u64>,
    ) -> Result<(), Halt>;
}

/// Makes a [`Problem`] from closures. `successors` gives the result and the cost of each move.
///
/// ```
/// # use unriddle_engines as unriddle;
/// use unriddle::Control;
/// use unriddle::search::{Algorithm, Search, problem};
///
/// let walk = problem(0i32, |&x| [(x - 1, 1), (x + 1, 1)], |&x| x == 7)
///     .with_lower_bound(|&x| x.abs_diff(7).into())
///     .reversible()
///     .with_goals(vec![7]);
/// let outcome = Search::new(&walk, &Control::new()).solve(Algorithm::Astar)?;
/// assert_eq!(outcome.solved().unwrap().cost, 7);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub fn problem<S, M, I, G>(start: S, successors: M, is_goal: G) -> FnProblem<S, M, G>
where
    S: Clone + Eq + Hash,
    M: Fn(&S) -> I,
    I: IntoIterator<Item = (S, u64)>,
    G: Fn(&S) -> bool,
{
    FnProblem { start, successors, is_goal, lower_bound: |_| 0, reversible: false, goals: None }
}

/// The [`Problem`] that [`problem`] makes.
#[derive(Clone)]
#[must_use]
pub struct FnProblem<S, M, G, H = fn(&S) -> u64> {
    start: S,
    successors: M,
    is_goal: G,
    lower_bound: H,
    reversible: bool,
    goals: Option<Vec<S>>,
}

impl<S, M, G, H> FnProblem<S, M, G, H> {
    /// Supplies [`Problem::lower_bound`].
    pub fn with_lower_bound<B: Fn(&S) -> u64>(self, lower_bound: B) -> FnProblem<S, M, G, B> {
        let Self { start, successors, is_goal, reversible, goals, .. } = self;
        FnProblem { start, successors, is_goal, lower_bound, reversible, goals }
    }

    /// Promises [`Problem::is_reversible`].
    pub fn reversible(self) -> Self {
        Self { reversible: true, ..self }
    }

    /// Supplies [`Problem::goals`].
    pub fn with_goals(self, goals: Vec<S>) -> Self {
        Self { goals: Some(goals), ..self }
    }
}

impl<S, M, I, G, H> Problem for FnProblem<S, M, G, H>
where
    S: Clone + Eq + Hash,
    M: Fn(&S) -> I,
    I: IntoIterator<Item = (S, u64)>,
    G: Fn(&S) -> bool,
    H: Fn(&S) -> u64,
{
    type State = S;

    fn start(&self) -> S {
        self.start.clone()
    }

    #[inline]
    fn successors(&self, state: &S, mut visit: impl FnMut(S, u64)) {
        (self.successors)(state).into_iter().for_each(|(next, cost)| visit(next, cost));
    }

    fn is_goal(&self, state: &S) -> bool {
        (self.is_goal)(state)
    }

    fn lower_bound(&self, state: &S) -> u64 {
        (self.lower_bound)(state)
    }

    fn is_reversible(&self) -> bool {
        self.reversible
    }

    fn goals(&self) -> Option<Vec<S>> {
        self.goals.clone()
    }
}
