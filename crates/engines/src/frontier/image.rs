//! Saving a count between two levels, and taking it up again.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use unriddle_runtime::{Error, Fault, Halt, Reservation};

use super::index::make_room;
use super::shard::{Shard, Window};
use super::{Counter, Lengths, Spec};

pub(super) type Read<'a> = dyn FnMut(&mut [u8]) -> Result<(), Error> + 'a;

impl<S: Spec<W>, const W: usize> Counter<'_, S, W> {
    /// Gives the counter to `save` as blobs, in this machine's byte order.
    pub fn save<T>(&self, save: impl FnOnce(&[&[u8]]) -> T) -> T {
        let mut header = vec![self.level as u64, self.limbs as u64];
        for sum in &self.totals.sums {
            header.push(sum.len() as u64);
            header.extend(sum);
        }
        let mut blobs: Vec<&[u8]> = vec![cast_slice(&header)];
        for shard in &self.shards {
            blobs.push(cast_slice(shard.keys.as_flattened()));
            blobs.push(cast_slice(&shard.windows));
            blobs.push(cast_slice(&shard.counts));
        }
        save(&blobs)
    }

    /// Turns a new counter into one that was saved with the same specification and lengths.
    /// `sizes` are those of the blobs, and `read` fills each in turn.
    pub fn restore(mut self, sizes: &[u64], read: &mut Read<'_>) -> Result<Self, Halt> {
        let (&header, sizes) = sizes.split_first().ok_or_else(damaged)?;
        let mut memory = self.control.reserve(0)?;
        let header: Vec<u64> = fill(header, 0, &mut memory, |it| read(cast_slice_mut(it)))?;
        let (&[level, limbs], mut sums) = header.split_first_chunk().ok_or_else(damaged)?;
        if level > self.spec.levels() as u64 || !(1..=level + 1).contains(&limbs) {
            return Err(damaged());
        }
        (self.level, self.limbs) = (level as usize, limbs as usize);
        self.totals.sums.clear();
        while let Some((&size, rest)) = sums.split_first() {
            let (sum, rest) = rest.split_at_checked(size as usize).ok_or_else(damaged)?;
            self.totals.add(self.totals.sums.len(), sum)?;
            sums = rest;
        }
        self.shards.clear();
        for sizes in sizes.chunks(3) {
            let &[keys, windows, counts] = sizes else { return Err(damaged()) };
            self.control.check()?;
            let mut shard = Shard::new(self.control)?;
            let memory = &mut shard.memory;
            shard.keys =
                fill(keys, [0; W], memory, |keys| read(cast_slice_mut(keys.as_flattened_mut())))?;
            shard.windows = fill(windows, Window::zeroed(), memory, |it| read(cast_slice_mut(it)))?;
            shard.counts = fill(counts, 0, memory, |it| read(cast_slice_mut(it)))?;
            if !self.fits(&shard) {
                return Err(damaged());
            }
            let counts = shard.counts.chunks_exact(self.limbs);
            shard.top = counts.fold(0, |top, count| top | count[self.limbs - 1]);
            self.shards.push(shard);
        }
        Ok(self)
    }

    fn fits(&self, shard: &Shard<W>) -> bool {
        if self.lengths == Lengths::Ignored {
            return shard.windows.is_empty() && shard.counts.len() == shard.keys.len() * self.limbs;
        }
        let inside = |window: &Window| {
            window.start as usize + window.size as usize <= shard.counts.len() / self.limbs
                && window.shortest as usize <= self.level
        };
        shard.windows.len() == shard.keys.len() && shard.windows.iter().all(inside)
    }
}

pub(super) fn fill<T: Copy>(
    bytes: u64,
    zero: T,
    memory: &mut Reservation,
    read: impl FnOnce(&mut [T]) -> Result<(), Error>,
) -> Result<Vec<T>, Halt> {
    if !bytes.is_multiple_of(size_of::<T>() as u64) {
        return Err(damaged());
    }
    let (mut items, size) = (vec![], bytes as usize / size_of::<T>());
    make_room(&mut items, size, memory)?;
    items.resize(size, zero);
    read(&mut items)?;
    Ok(items)
}

pub(super) fn damaged() -> Halt {
    Fault::malformed("the checkpoint holds a level that does not fit this count").into()
}
