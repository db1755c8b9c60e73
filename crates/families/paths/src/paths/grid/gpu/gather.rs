//! The tables of [`Brackets`], turned round so that each short word lists the long words that join
//! to it. One thread then owns one sum, and no two write to the same place.

use unriddle_runtime::{Control, Limit};

use crate::paths::grid::brackets::{Brackets, word_count};

/// Fills the rest of a record.
pub const NO_SOURCE: u16 = u16::MAX;
/// Ends a record whose sources are too many or too large for it.
pub const SEE_LIST: u16 = NO_SOURCE - 1;
/// Records name words in 16 bits, so no tile may be larger.
pub const MOST_TILE_WORDS: u64 = SEE_LIST as u64;
/// The sources that a record has room for.
pub const RECORD_SOURCES: usize = 7;

/// There is a *row* for each number of other plugs, each number of them on the left, and each
/// short word, in that order.
#[derive(Debug, Default)]
pub struct Gather {
    /// Eight halves for each row, which one load fetches: its target, and its sources or else
    /// their number and where their list starts.
    pub records: Vec<u32>,
    /// The long word in which the two plugs are a new piece.
    pub targets: Vec<u32>,
    /// The lists of the rows whose records say [`SEE_LIST`].
    pub sources: Vec<u32>,
}

/// The row of the first short word, for two plugs that have `before` of `others` on their left.
pub fn first_row(others: usize, before: usize) -> u32 {
    let fewer: u64 = (1..others).step_by(2).map(|it| word_count(it) * (it as u64 + 1)).sum();
    (fewer + before as u64 * word_count(others)) as u32
}

impl Gather {
    pub fn bytes(width: usize) -> u64 {
        let for_each_place = |others| 16 * word_count(others) + 4 * word_count(others + 2);
        let others = (1..width.saturating_sub(1)).step_by(2);
        others.map(|others| (others as u64 + 1) * for_each_place(others)).sum::<u64>()
    }

    pub fn new(
        width: usize,
        brackets: &Brackets,
        record_sources: usize,
        control: &Control,
    ) -> Result<Self, Limit> {
        let mut gather = Self::default();
        for others in (1..width.saturating_sub(1)).step_by(2) {
            for before in 0..=others {
                control.check()?;
                let pairing = brackets.pairing(others, before);
                let mut links = pairing.joined.clone();
                links.sort_by_key(|link| link.target);
                let mut links = links.iter().peekable();
                for (&target, word) in pairing.opened.iter().zip(0..) {
                    let start = gather.sources.len();
                    while let Some(link) = links.next_if(|link| link.target == word) {
                        gather.sources.push(link.source);
                    }
                    gather.add_row(target, start, record_sources);
                }
            }
        }
        Ok(gather)
    }

    /// For the sources from `start` on, which are kept only if the record cannot hold them.
    fn add_row(&mut self, target: u32, start: usize, room: usize) {
        let sources = &self.sources[start..];
        // It is cut short where it is too large for a tile: only tiles read it from the record.
        let mut halves = [NO_SOURCE; 8];
        halves[0] = target as u16;
        if sources.len() > room || sources.iter().any(|&source| source >= SEE_LIST.into()) {
            halves[1..4].copy_from_slice(&[sources.len(), start, start >> 16].map(|it| it as u16));
            halves[7] = SEE_LIST;
        } else {
            halves[1..].iter_mut().zip(sources).for_each(|(half, &source)| *half = source as u16);
            self.sources.truncate(start);
        }
        self.records.extend(bytemuck::cast::<_, [u32; 4]>(halves));
        self.targets.push(target);
    }
}
