//! What one block does with a *tile*: the chunks that agree outside a few columns. It loads them
//! into shared memory, advances over those columns' cells, and stores them.
//!
//! The work is cut beforehand into *pieces* for one warp each, so that the kernel has no sizes to
//! work out and chunks of any size fill the block evenly.

use super::gather::first_row;
use super::padding::{array_words, padded_words};
use crate::paths::grid::brackets::word_count;

pub const MOST_TILE_COLUMNS: usize = 7;
/// Shared memory starts with the address of each of the tile's chunks.
pub const ADDRESS_BYTES: u64 = 8 * (3 << (MOST_TILE_COLUMNS - 2));
/// The most words in a piece that is moved or passed on, in whole quads, and in one that is paired.
pub const PIECE_WORDS: [u32; 2] = [512, 128];

/// All that tiles with the same program have in common. A row's first cell makes the opened array
/// anew, so that is not loaded at the start of a row, nor stored at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub columns: usize,
    /// The plugs outside those columns.
    pub outside: usize,
    pub starts_row: bool,
    pub ends_row: bool,
}

impl Shape {
    pub fn inner(columns: usize, outside: usize) -> Self {
        Self { columns, outside, starts_row: false, ends_row: false }
    }

    pub fn words(self) -> u64 {
        array_words(self.columns, self.outside) + array_words(self.columns - 1, self.outside)
    }

    /// The counts that are read from the device's memory, and those that are written to it.
    pub fn words_moved(self) -> u64 {
        let opened = array_words(self.columns - 1, self.outside);
        let unwritten = match (self.columns, self.outside % 2) {
            (2, 0) => 0,
            // A single cell is done where it lies, and leaves most of its long words as they are.
            (2, _) => padded_words(self.outside + 2) - padded_words(self.outside),
            _ => opened * u64::from(self.ends_row),
        };
        2 * self.words() - opened * u64::from(self.starts_row) - unwritten
    }
}

/// A chunk's place in shared memory, and its length.
#[derive(Clone, Copy)]
struct Span {
    start: u32,
    words: u32,
}

#[derive(Debug, Default)]
pub struct Programs {
    /// For each program, where its loads, each cell and its stores start in `pieces`, and its end.
    pub phases: Vec<u32>,
    /// Four numbers each, as `sweep.cu` describes.
    pub pieces: Vec<u32>,
}

impl Programs {
    /// At least the size of the program for a shape.
    pub fn bytes(shape: Shape, [moved, paired]: [u32; 2]) -> u64 {
        let (chunks, cells) = (3 << (shape.columns - 2), shape.columns as u64 - 1);
        let moves = chunks + shape.words() / u64::from(moved);
        // Each piece that is advanced has its words in three chunks.
        let cell = (chunks + shape.words() / u64::from(paired)).div_ceil(3);
        16 * (2 * moves + cells * cell) + 4 * (cells + 3)
    }

    /// Adds the program for a shape, and gives its place in `phases`.
    pub fn add(&mut self, shape: Shape, piece_words @ [moved, _]: [u32; 2]) -> u32 {
        let plain_chunks = 1usize << (shape.columns - 1);
        let mut end = 0;
        // As in the arrays, a chunk's number is its set without the lowest bit.
        let span = |upper: usize| {
            let words = padded_words((shape.outside + upper.count_ones() as usize) | 1) as u32;
            end += words;
            Span { start: end - words, words }
        };
        let spans: Vec<Span> = (0..plain_chunks).chain(0..plain_chunks / 2).map(span).collect();
        let (plain, opened) = spans.split_at(plain_chunks);

        let program = self.phases.len() as u32;
        self.end_phase();
        self.moves(if shape.starts_row { plain } else { &spans }, moved);
        for column in 0..shape.columns - 1 {
            self.cell(shape, column, [plain, opened], piece_words);
        }
        self.moves(if shape.ends_row { plain } else { &spans }, moved);
        program
    }

    fn end_phase(&mut self) {
        self.phases.push((self.pieces.len() / 4) as u32);
    }

    fn moves(&mut self, spans: &[Span], most: u32) {
        for (span, chunk) in spans.iter().zip(0..) {
            for (at, words) in cuts(span.words, most) {
                self.pieces.extend([chunk, at, span.start + at, words]);
            }
        }
        self.end_phase();
    }

    /// The cell that mixes `column` and the next. Its slow pieces come first, so that the quick
    /// ones even out the warps.
    fn cell(&mut self, shape: Shape, column: usize, [plain, opened]: [&[Span]; 2], most: [u32; 2]) {
        let mut quick = Vec::new();
        for inside in 0..1usize << (shape.columns - 2) {
            let (before, after) = (inside & ((1 << column) - 1), inside >> column);
            let plain = |pair: usize| plain[(before | (pair | after << 2) << column) >> 1].start;
            let opened = |one: usize| opened[(before | (one | after << 1) << column) >> 1].start;
            let others = shape.outside + inside.count_ones() as usize;
            let all = word_count(others | 1) as u32;
            for (at, words) in cuts(all, most[others % 2]) {
                if others % 2 == 1 {
                    let row = first_row(others, before.count_ones() as usize) + at;
                    let places = [(plain(0) + at) | plain(3) << 16, (opened(0) + at) | words << 16];
                    self.pieces.extend([places[0], places[1], row, all]);
                } else {
                    let behind_and_here = (plain(1) + at) | (plain(2) + at) << 16;
                    quick.extend([behind_and_here, (opened(1) + at) | words << 16, 0, 0]);
                }
            }
        }
        self.pieces.append(&mut quick);
        self.end_phase();
    }
}

/// The start and length of each piece of a chunk.
fn cuts(words: u32, most: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..words).step_by(most as usize).map(move |at| (at, most.min(words - at)))
}
