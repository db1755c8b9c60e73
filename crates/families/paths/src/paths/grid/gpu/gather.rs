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
    /// Eight halves for each row, which one load fetches: its target, and its sources.
    pub records: Vec<u32>,
    /// The long word in which the two plugs are a new piece.
    pub targets: Vec<u32>,
    /// Where each row starts in `sources`, and where the last one ends.
    pub starts: Vec<u32>,
    pub sources: Vec<u32>,
}

/// The row of the first short word, for two plugs that have `before` of `others` on their left.
pub fn first_row(others: usize, before: usize) -> u32 {
    let fewer: u64 = (1..others).step_by(2).map(|it| word_count(it) * (it as u64 + 1)).sum();
    (fewer + before as u64 * word_count(others)) as u32
}

impl Gather {
    pub fn bytes(width: usize) -> u64 {
        let for_each_place = |others| 20 * word_count(others) + 4 * word_count(others + 2);
        let others = (1..width.saturating_sub(1)).step_by(2);
        4 + others.map(|others| (others as u64 + 1) * for_each_place(others)).sum::<u64>()
    }

    pub fn new(
        width: usize,
        brackets: &Brackets,
        record_sources: usize,
        control: &Control,
    ) -> Result<Self, Limit> {
        let mut gather = Self { starts: vec![0], ..Self::default() };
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
                    gather.records.extend(record(target, &gather.sources[start..], record_sources));
                    gather.targets.push(target);
                    gather.starts.push(gather.sources.len() as u32);
                }
            }
        }
        Ok(gather)
    }
}

/// The target is cut short where it is too large for a tile: only tiles read it from here.
fn record(target: u32, sources: &[u32], room: usize) -> [u32; 4] {
    let mut halves = [NO_SOURCE; 8];
    halves[0] = target as u16;
    if sources.len() > room || sources.iter().any(|&source| source >= SEE_LIST.into()) {
        halves[7] = SEE_LIST;
    } else {
        halves[1..].iter_mut().zip(sources).for_each(|(half, &source)| *half = source as u16);
    }
    std::array::from_fn(|pair| u32::from(halves[2 * pair]) | u32::from(halves[2 * pair + 1]) << 16)
}
