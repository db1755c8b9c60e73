//! The plain model: whole states, on the search engine.

use unriddle_engines::search::Problem;

use super::Puzzle;
use super::generators::Step;
use super::puzzle::State;

pub struct Model<'a> {
    pub puzzle: &'a Puzzle,
    pub steps: &'a [Step],
    pub start: &'a State,
}

impl Problem for Model<'_> {
    type State = State;

    fn start(&self) -> State {
        self.start.clone()
    }

    fn successors(&self, state: &State, mut visit: impl FnMut(State, u64)) {
        let moved = self.steps.iter().map(|step| self.puzzle.moved(state, &step.stickers));
        moved.filter(|next| self.puzzle.is_legal(next)).for_each(|next| visit(next, 1));
    }

    fn is_goal(&self, state: &State) -> bool {
        *state == self.puzzle.solved
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn goals(&self) -> Option<Vec<State>> {
        Some(vec![self.puzzle.solved.clone()])
    }

    fn heap_bytes(&self, state: &State) -> usize {
        allocated(size_of_val(&**state))
    }
}

/// The allocator adds a header, and rounds up.
pub(super) fn allocated(bytes: usize) -> usize {
    (bytes + 8).next_multiple_of(16).max(32)
}
