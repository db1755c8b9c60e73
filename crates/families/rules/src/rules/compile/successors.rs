//! The states that a batch of states leads to.

/// Those of one parent are in the order of the file, but parents are interleaved.
#[derive(Clone, Debug, Default)]
pub struct Successors {
    /// As many words each as the layout has.
    pub states: Vec<u64>,
    pub parents: Vec<u32>,
    pub costs: Vec<u64>,
}

impl Successors {
    /// Keeps, from `start` on, those that pass a test of their number and parent.
    pub(super) fn retain(&mut self, start: usize, words: usize, keep: impl Fn(usize, u32) -> bool) {
        let mut len = start;
        for index in start..self.parents.len() {
            let kept = keep(index, self.parents[index]);
            (self.parents[len], self.costs[len]) = (self.parents[index], self.costs[index]);
            (0..words).for_each(|word| {
                self.states[len * words + word] = self.states[index * words + word]
            });
            len += usize::from(kept);
        }
        self.truncate(len, words);
    }

    pub(super) fn truncate(&mut self, len: usize, words: usize) {
        self.states.truncate(len * words);
        self.parents.truncate(len);
        self.costs.truncate(len);
    }
}
