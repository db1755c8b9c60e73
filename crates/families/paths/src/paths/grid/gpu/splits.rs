//! How to cut a window's group into tiles, so that the fewest counts pass through memory.
//!
//! A group that fits shared memory is one tile. Any other is cut at a column into two narrower
//! windows, each with many groups of its own, which are cut in turn. So chunks with few plugs take
//! up to six cells at a time, and only the largest go cell by cell.

use unriddle_math::ranking::binomial;

use super::tile::{MOST_TILE_COLUMNS, Shape};

/// The best way with a group.
#[derive(Clone, Copy, Debug, Default)]
pub struct Split {
    /// The columns of the left window, unless the group is one tile.
    pub left_columns: Option<usize>,
    pub tiles: u64,
    words: u64,
}

/// By a group's columns, and then by the plugs outside them.
pub struct Splits(Vec<Vec<Split>>);

impl Splits {
    pub fn new(width: usize, tile_words: u64) -> Self {
        let mut splits = Self(vec![Vec::new(); 2]);
        for columns in 2..=width {
            let best = |outside| {
                let words = Shape::inner(columns, outside).words();
                let whole = Split { left_columns: None, tiles: 1, words };
                if columns <= MOST_TILE_COLUMNS && words <= tile_words {
                    return whole;
                }
                let cut = |left: usize| {
                    let [a, b] = [left, columns + 1 - left]
                        .map(|narrow| splits.total(narrow, outside, columns - narrow));
                    let (tiles, words) = (a.tiles + b.tiles, a.words + b.words);
                    Split { left_columns: Some(left), tiles, words }
                };
                (2..columns).map(cut).min_by_key(|split| split.words).unwrap_or(whole)
            };
            let row = (0..=width - columns).map(best).collect();
            splits.0.push(row);
        }
        splits
    }

    pub fn get(&self, columns: usize, outside: usize) -> Split {
        self.0[columns][outside]
    }

    /// The sum over the groups that have `outside` plugs, and any in `free` other columns.
    pub fn total(&self, columns: usize, outside: usize, free: usize) -> Split {
        let mut total = Split::default();
        for plugs in 0..=free {
            let (groups, each) = (binomial(free, plugs), self.get(columns, outside + plugs));
            total.tiles += groups * each.tiles;
            total.words += groups * each.words;
        }
        total
    }
}
