//! On a device, each chunk is padded to whole *quads* of four counts, which a thread moves or adds
//! in one instruction. Padding only ever mixes with padding, so it may hold anything.

use std::ops::Range;

use unriddle_math::ranking::binomial;

use crate::paths::grid::brackets::word_count;
use crate::paths::grid::chunks::Offsets;

pub const QUAD: u64 = 4;
/// The chunks that are copied to or from a device at once.
const CHUNKS_PER_COPY: usize = 1 << 10;

pub fn padded_words(plugs: usize) -> u64 {
    word_count(plugs).next_multiple_of(QUAD)
}

/// The counts in one array whose sets have `outside` plugs and any in `columns` more columns.
pub fn array_words(columns: usize, outside: usize) -> u64 {
    let insides = (0..=columns).filter(|inside| (outside + inside) % 2 == 1);
    insides.map(|inside| binomial(columns, inside) * padded_words(outside + inside)).sum()
}

/// Cuts an array over `columns` columns into runs. Each comes with the places in it that are no
/// padding.
pub fn runs(
    offsets: &Offsets,
    columns: usize,
) -> impl Iterator<Item = (Range<usize>, impl Iterator<Item = usize>)> {
    let (starts, chunks) = (offsets.starts(), (1 << columns) / 2);
    (0..chunks).step_by(CHUNKS_PER_COPY).map(move |first| {
        let end = chunks.min(first + CHUNKS_PER_COPY);
        let places = (first..end).flat_map(move |chunk| {
            let start = starts[chunk] - starts[first];
            start..start + word_count(chunk.count_ones() as usize | 1) as usize
        });
        (starts[first]..starts[end], places)
    })
}
