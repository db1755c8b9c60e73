//! Depth-first search, a node at a time.

use unriddle_runtime::{Control, Limit, Meter, Reservation};

use super::Model;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Branch,
    DeadEnd,
    Solution,
}

/// The stacks of a search.
pub struct Walk<'a, C> {
    pub path: Vec<C>,
    /// The untried choices of every node on the path, the next one last.
    waiting: Vec<C>,
    /// Where in `waiting` each node's choices begin. Empty before the root is visited.
    marks: Vec<usize>,
    fresh: Vec<C>,
    /// Its steps are the nodes.
    pub meter: Meter<'a>,
    pub memory: Reservation,
}

impl<'a, C> Walk<'a, C> {
    pub fn new(control: &'a Control) -> Result<Self, Limit> {
        let (meter, memory) = (control.meter(), control.reserve(0)?);
        Ok(Self { path: vec![], waiting: vec![], marks: vec![], fresh: vec![], meter, memory })
    }

    /// Moves the model to the next node. After the last it is back at the root.
    #[inline]
    pub fn step(&mut self, model: &mut impl Model<Choice = C>) -> Result<Option<Kind>, Limit> {
        while let Some(&mark) = self.marks.last() {
            if self.waiting.len() > mark
                && let Some(choice) = self.waiting.pop()
            {
                model.make(&choice);
                self.path.push(choice);
                break;
            }
            self.marks.pop();
            let Some(choice) = self.path.pop() else { return Ok(None) };
            model.undo(&choice);
        }
        self.marks.push(self.waiting.len());
        self.meter.tick(1)?;
        if model.is_solved() {
            return Ok(Some(Kind::Solution));
        }
        model.choices(&mut self.fresh);
        if self.fresh.is_empty() {
            return Ok(Some(Kind::DeadEnd));
        }
        let bytes = (self.path.len() + self.waiting.len() + 2 * self.fresh.len()) * size_of::<C>()
            + self.marks.len() * size_of::<usize>();
        if bytes as u64 > self.memory.bytes() {
            self.memory.resize(2 * bytes as u64)?;
        }
        self.waiting.extend(self.fresh.drain(..).rev());
        Ok(Some(Kind::Branch))
    }
}
