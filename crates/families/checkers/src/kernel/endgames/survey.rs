//! Going through a whole slice: its statistics, and the check of its entries.

use multiversion::multiversion;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_engines::game::{Outcome, Value};
use unriddle_runtime::{Control, Limit};

use super::super::board::Board;
use super::layout::Layout;
use super::material::Material;
use super::oracle::{Entry, Oracle};

/// Lengths are in plies.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Summary {
    pub positions: u64,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    pub longest_win: Option<u64>,
    pub longest_win_count: u64,
    pub longest_loss: Option<u64>,
    /// One of the longest wins.
    #[serde(skip)]
    pub example: Option<Board>,
}

pub fn summary(material: Material, oracle: &Oracle, control: &Control) -> Result<Summary, Limit> {
    let (layout, entries, mut meter) =
        (Layout::new(material), oracle.entries(material), control.meter());
    let block = |men| &entries[layout.block_start(men)..][..layout.block];
    let mut counts = [0u64; 256];
    for men in layout.blocks() {
        block(men).iter().for_each(|&entry| counts[usize::from(entry)] += 1);
        meter.tick(layout.block as u64)?;
    }
    let count = |entry: Entry| counts[usize::from(entry.0)];
    let with =
        |outcome| (0..=255).map(Entry).filter(move |&it| it.outcome() == outcome && count(it) > 0);
    let longest = with(Outcome::Win).next_back();
    let example = longest.and_then(|longest| {
        let found = |men| Some((men, block(men).iter().position(|&entry| entry == longest.0)?));
        let (men, place) = layout.blocks().find_map(found)?;
        layout.own_kings(men).flat_map(|rest| layout.other_kings(rest)).nth(place)
    });
    Ok(Summary {
        positions: counts.iter().sum(),
        wins: with(Outcome::Win).map(count).sum(),
        draws: count(Entry::DRAW),
        losses: with(Outcome::Loss).map(count).sum(),
        longest_win: longest.and_then(|entry| entry.value().plies),
        longest_win_count: longest.map_or(0, count),
        longest_loss: with(Outcome::Loss).next_back().and_then(|entry| entry.value().plies),
        example,
    })
}

/// The first position whose entry does not follow from its successors' entries. If there is none
/// here or in the slices ahead, all are right: by induction on the plies, for wins and losses.
pub fn first_fault(
    material: Material,
    oracle: &Oracle,
    control: &Control,
) -> Result<Option<Board>, Limit> {
    let layout = Layout::new(material);
    let mut rows = layout.blocks().flat_map(|men| layout.own_kings(men)).peekable();
    let share = 20_000usize.div_ceil(layout.other_kings_ways);
    let shares =
        std::iter::from_fn(|| rows.peek().is_some().then(|| rows.by_ref().take(share).collect()));
    let (faults, ended) = control.for_each_unit(shares, Vec::new, |faults, share: Vec<_>| {
        faults.extend(fault_among(&share, &layout, oracle));
        control.check()
    });
    let first = faults.into_iter().flatten().min_by_key(|&board| layout.place(board));
    ended.map(|()| first)
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn fault_among(rows: &[Board], layout: &Layout, oracle: &Oracle) -> Option<Board> {
    let mut successors = Vec::new();
    for &row in rows {
        for board in layout.other_kings(row) {
            let mut best: Value = Entry::NO_MOVE.value();
            board.successors(&mut successors);
            for next in successors.drain(..) {
                let Some(entry) = oracle.probe(next) else { return Some(board) };
                best = best.max(entry.value().before_move());
            }
            if oracle.probe(board).map(Entry::value) != Some(best) {
                return Some(board);
            }
        }
    }
    None
}
