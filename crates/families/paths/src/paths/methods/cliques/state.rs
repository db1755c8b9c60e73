//! The fragments of a path, with no names for ends that only their clique tells apart.

use smallvec::SmallVec;

/// Where a fragment ends: at a vertex with corrections to come, in a clique, or where the path does.
pub type End = u16;

pub const START: End = End::MAX - 1;
pub const GOAL: End = End::MAX;
const FIRST_CLIQUE: End = 1 << 15;

pub fn in_clique(clique: usize) -> End {
    FIRST_CLIQUE + clique as End
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct State {
    /// Two ends, the lesser first, and how many fragments have them; in order. A vertex twice is the inner
    /// vertex of a fragment. A clique twice is a *bead*: a fragment or a vertex that the path must take on one
    /// of its passes through that clique.
    kinds: SmallVec<[(End, End, u16); 14]>,
    /// Those that the fragments hold.
    pub vertices: u16,
}

impl State {
    pub fn add(&mut self, one: End, other: End) {
        let ends = (one.min(other), one.max(other));
        match self.kinds.binary_search_by_key(&ends, |&(a, b, _)| (a, b)) {
            Ok(at) => self.kinds[at].2 += 1,
            Err(at) => self.kinds.insert(at, (ends.0, ends.1, 1)),
        }
    }

    /// Adds a fragment of an edge or more. It gives 2 for a bead, which the path may take either way.
    pub fn join(&mut self, one: End, other: End) -> u64 {
        self.add(one, other);
        1 + u64::from(one == other)
    }

    /// Takes away so many of the fragments with these ends.
    pub fn remove(&mut self, one: End, other: End, many: u16) {
        let ends = (one.min(other), one.max(other));
        self.kinds.retain(|(a, b, count)| {
            *count -= if (*a, *b) == ends { many } else { 0 };
            *count > 0
        });
    }

    /// The other end of each kind of fragment that has this one, and how many there are.
    pub fn at(&self, end: End) -> impl Iterator<Item = (End, u16)> {
        let touching = self.kinds.iter().filter(move |it| it.0 == end || it.1 == end);
        touching.map(move |&(a, b, count)| (a ^ b ^ end, count))
    }

    pub fn mate(&self, end: End) -> Option<End> {
        self.at(end).next().map(|it| it.0)
    }

    /// If the path is whole, whether it is all that there is.
    pub fn is_one_path(&self) -> Option<bool> {
        let ((start, ..), others) = self.kinds.split_last()?;
        (*start == START).then(|| others.iter().all(|&(a, b, _)| a == b && a < FIRST_CLIQUE))
    }
}
