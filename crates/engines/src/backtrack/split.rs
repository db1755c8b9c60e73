//! Cutting a tree into subtrees, by a rule that depends only on the model.
//!
//! Checkpoints and part files rely on this rule: any change to it is a new version of the plan.

use std::collections::VecDeque;

use unriddle_runtime::{Control, Limit, Meter, Reservation};

use super::Model;

pub const PLAN: &str = "backtrack";
pub const VERSION: u32 = 1;
const UNITS: usize = 8192;
/// Ends the splitting of a tree that is deep and thin.
const MOST_STEPS: u64 = 1 << 22;

pub struct Split<C> {
    pub links: Vec<Link<C>>,
    /// The roots of the subtrees, which hold every solution once between them.
    pub units: Vec<Option<usize>>,
    /// A digest of the number of choices at each node, which tells most changed models apart.
    pub shape: u32,
    pub memory: Reservation,
}

/// Opens nodes breadth first, until there are enough leaves.
pub fn split<M: Model>(model: M, control: &Control) -> Result<Split<M::Choice>, Limit> {
    let (mut cursor, mut meter) = (Cursor::new(model), control.meter());
    let (mut links, mut memory) = (Vec::new(), control.reserve(0)?);
    let (mut open, mut solved) = (VecDeque::from([None]), Vec::new());
    let (mut choices, mut shape) = (Vec::new(), 0u32);
    while open.len() + solved.len() < UNITS
        && meter.steps() < MOST_STEPS
        && let Some(place) = open.pop_front()
    {
        cursor.go(place, &links, &mut meter)?;
        if cursor.model.is_solved() {
            solved.push(place);
            continue;
        }
        cursor.model.choices(&mut choices);
        shape = (shape ^ choices.len() as u32).wrapping_mul(0x0100_0193).wrapping_add(1);
        memory.grow((choices.len() * 2 * (size_of::<Link<M::Choice>>() + 64)) as u64)?;
        match choices.len() {
            // A forced choice is followed at once, while the model stands here.
            1 => open.push_front(Some(links.len())),
            count => open.extend((links.len()..links.len() + count).map(Some)),
        }
        links.extend(choices.drain(..).map(|choice| Link { parent: place, choice }));
    }
    // Neighbours are alike in size, so they are dealt apart to make the parts of a count even.
    let mut dealt: Vec<_> = open.into_iter().chain(solved).zip(0u64..).collect();
    dealt.sort_unstable_by_key(|(_, index)| index.reverse_bits());
    Ok(Split { links, units: dealt.into_iter().map(|(place, _)| place).collect(), shape, memory })
}

/// A stored node other than the root. A place in the tree is the index of one, or `None` for the
/// root, and a parent comes before its children.
pub struct Link<C> {
    pub parent: Option<usize>,
    pub choice: C,
}

/// A model, and the place where it stands.
pub struct Cursor<M: Model> {
    pub model: M,
    place: Option<usize>,
    descent: Vec<usize>,
    unused: Vec<M::Choice>,
}

impl<M: Model> Cursor<M> {
    pub fn new(model: M) -> Self {
        Self { model, place: None, descent: Vec::new(), unused: Vec::new() }
    }

    /// Goes by way of the nearest common ancestor, so a long shared prefix is made only once.
    pub fn go(
        &mut self,
        mut target: Option<usize>,
        links: &[Link<M::Choice>],
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        self.descent.clear();
        while let Some(later) = self.place.max(target).filter(|_| self.place != target) {
            if self.place > target {
                self.model.undo(&links[later].choice);
                self.place = links[later].parent;
            } else {
                self.descent.push(later);
                target = links[later].parent;
            }
        }
        while let Some(next) = self.descent.pop() {
            meter.tick(1)?;
            // A model may prepare in `choices` for what `make` does.
            self.unused.clear();
            self.model.choices(&mut self.unused);
            self.model.make(&links[next].choice);
            self.place = Some(next);
        }
        Ok(())
    }
}
