//! What the engine asks of a problem.

/// A partial solution that grows one component at a time. Each solution must be reached by just
/// one sequence of choices, and the same calls must give the same results on every run.
pub trait Model {
    /// A value for the next component.
    type Choice: Clone;

    /// Appends the choices for the next component; none at a dead end. They are tried in order.
    fn choices(&mut self, out: &mut Vec<Self::Choice>);

    /// Takes one of the choices.
    fn make(&mut self, choice: &Self::Choice);

    /// Takes back the last choice that was made.
    fn undo(&mut self, choice: &Self::Choice);

    /// A solution is a leaf: its choices are not asked for.
    fn is_solved(&self) -> bool;
}
