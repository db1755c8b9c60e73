//! Solutions up to rotation and reflection.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_engines::backtrack::Model;
use unriddle_request::Part;

#[derive(Serialize, JsonSchema, Part)]
pub struct Distinct {
    /// Whether solutions that differ by a rotation or a reflection count as one.
    pub distinct: bool,
}

/// Some symmetries of a model's solutions.
pub trait Images<M> {
    /// Whether the solved model is the one that stands for its class.
    fn has_least(&self, model: &M) -> bool;
}

/// A model in which every solution but the least of its class is a dead end.
#[derive(Clone)]
pub struct Least<'a, M, S>(pub M, pub &'a S);

impl<M: Model, S: Images<M>> Model for Least<'_, M, S> {
    type Choice = M::Choice;

    fn choices(&mut self, out: &mut Vec<M::Choice>) {
        if !self.0.is_solved() {
            self.0.choices(out);
        }
    }

    fn make(&mut self, choice: &M::Choice) {
        self.0.make(choice);
    }

    fn undo(&mut self, choice: &M::Choice) {
        self.0.undo(choice);
    }

    fn is_solved(&self) -> bool {
        self.0.is_solved() && self.1.has_least(&self.0)
    }
}
