//! Filling the tables, one distance at a time.
//!
//! A table has a row for each class of corners. A row draws on the rows that its turns lead to,
//! so the work stays in the cache, and a class that has symmetries of its own needs no care.

use bytemuck::Pod;
use unriddle_engines::tables::Filling;
use unriddle_runtime::{Control, Limit, Table};

use super::corners::{CLASSES, CORNERS, Classed};
use super::edges::{Detail, EdgeEntry, Edges, FLIPS, SLICES};
use super::packed::{Instructions, Packed};
use crate::cube::coordinates::SYMMETRIES;
use crate::cube::cubies::Cubies;
use crate::cube::turn::Turn;
use crate::metric::Metric;

/// The rows that are marked side by side before any of them changes.
const WAVE: usize = 128;
/// Each turn, followed by each symmetry.
const STEPS: usize = Turn::COUNT * SYMMETRIES;
/// The far table tells no distances apart among the nearest entries, which are this share at most.
const NEAREST_SHARE: f64 = 0.05;
/// The last few entries of the near table are not worth their passes.
const MEASURED_SHARE: f64 = 0.8;
/// A word of the far table holds the low bits of 16 entries, and then their high bits.
pub const HIGH: u32 = 16;
pub const NEAR_BYTES: u64 = (CLASSES * SLICES) as u64;

/// The entries, and then a word for the base.
pub fn far_bytes(detail: Detail) -> u64 {
    4 * (CLASSES * SLICES * detail.arrangements() + 1) as u64
}

/// What a build takes beside the far table.
pub fn scratch_bytes(detail: Detail) -> u64 {
    (SLICES * ((STEPS + WAVE) * 2 * detail.arrangements() + STEPS * (2 + FLIPS))) as u64
}

/// For each step and slice, `read` of what the step makes of each of `count` entries.
fn tabulate<T: Copy + Default>(
    cpu: impl Instructions,
    edges: &Edges,
    count: usize,
    entry: impl Fn(usize) -> (usize, usize),
    read: impl Fn(EdgeEntry) -> T,
) -> Vec<T> {
    let turns = Turn::table(|turn| Packed::from(Cubies::of(turn)));
    let mut table = vec![T::default(); STEPS * SLICES * count];
    for slice in 0..SLICES {
        let example = |(arrangement, flips)| EdgeEntry { slice, arrangement, flips };
        let cubes: Vec<Packed> =
            (0..count).map(|index| (&edges.example(example(entry(index)))).into()).collect();
        cpu.run(
            #[inline(always)]
            || {
                for step in 0..STEPS {
                    for (slot, cube) in
                        table[(step * SLICES + slice) * count..].iter_mut().zip(&cubes)
                    {
                        let turned = cpu.then(cube, &turns[step / SYMMETRIES]);
                        *slot = read(edges.entry(cpu, turned.0[0], step % SYMMETRIES));
                    }
                }
            },
        );
    }
    table
}

fn slices_after(cpu: impl Instructions, edges: &Edges) -> Vec<u16> {
    tabulate(cpu, edges, 1, |_| (0, 0), |entry| entry.slice as u16)
}

fn solved_entry(cpu: impl Instructions, edges: &Edges) -> (usize, EdgeEntry) {
    let solved = Packed::from(&Cubies::SOLVED);
    let Classed { class, symmetry } = CORNERS.classify(&solved);
    (class, edges.entry(cpu, solved.0[0], symmetry))
}

struct Passes<'a> {
    metric: Metric,
    corner_distances: Vec<u8>,
    filling: Filling,
    control: &'a Control,
}

impl<'a> Passes<'a> {
    fn new(metric: Metric, entries: usize, control: &'a Control) -> Result<Self, Limit> {
        let corner_distances = CORNERS.distances(metric, control)?;
        Ok(Self { metric, corner_distances, filling: Filling::new(entries as u64), control })
    }

    fn distance(&self) -> u8 {
        self.filling.distance() as u8
    }

    /// Finds the entries at the next distance. `mark` notes, for a step and the row that it leads
    /// to, the cells that are next to a nearer one. `merge` takes a mark, and counts what is new.
    fn run<T: Pod + Sync>(
        &mut self,
        cells: &mut [T],
        mark: impl Fn(usize, &[T], &mut [u16]) + Sync,
        merge: impl Fn(&mut T, u16) -> u32,
    ) -> Result<(), Limit> {
        let (row, distance) = (cells.len() / CLASSES, self.distance());
        let reached = |class: &usize| self.corner_distances[*class] <= distance;
        let classes: Vec<_> = (0..CLASSES).filter(reached).collect();
        let mut marks = vec![0; WAVE * row];
        for wave in classes.chunks(WAVE) {
            let mark_row = |(): &mut (), (&class, marks): (&usize, &mut [u16])| {
                marks.fill(0);
                for turn in Turn::steps(self.metric).map(Turn::index) {
                    let Classed { class, symmetry } = CORNERS.turned[class][turn];
                    if self.corner_distances[class] < distance {
                        mark(turn * SYMMETRIES + symmetry, &cells[class * row..][..row], marks);
                    }
                }
                Ok(0)
            };
            let rows = wave.iter().zip(marks.chunks_mut(row));
            self.filling.run(rows, || (), self.control, mark_row)?;
            for (class, marks) in wave.iter().zip(marks.chunks(row)) {
                let cells = cells[class * row..][..row].iter_mut().zip(marks);
                self.filling.count(cells.map(|(it, &mark)| merge(it, mark)).sum::<u32>().into());
            }
        }
        self.filling.end_layer();
        Ok(())
    }
}

/// A byte for each class and slice: its distance, or for the farthest few a bound on that.
pub fn near(cpu: impl Instructions, metric: Metric, control: &Control) -> Result<Table, Limit> {
    let mut table = Table::zeroed(NEAR_BYTES, control)?;
    let (cells, edges) = (table.as_mut_slice::<u8>(), &Edges::new(Detail::NONE));
    let (mut passes, slices) =
        (Passes::new(metric, cells.len(), control)?, slices_after(cpu, edges));
    let (class, solved) = solved_entry(cpu, edges);
    cells.fill(u8::MAX);
    cells[class * SLICES + solved.slice] = 0;
    while passes.filling.share_known() < MEASURED_SHARE {
        let distance = passes.distance();
        let mark = |step: usize, source: &[u8], marks: &mut [u16]| {
            for (mark, &slice) in marks.iter_mut().zip(&slices[step * SLICES..]) {
                *mark |= u16::from(source[usize::from(slice)] < distance);
            }
        };
        passes.run(cells, mark, |cell, mark| {
            let new = *cell == u8::MAX && mark != 0;
            *cell = if new { distance } else { *cell };
            new.into()
        })?;
    }
    cells.iter_mut().for_each(|cell| *cell = passes.distance().min(*cell));
    Ok(table)
}

/// Two bits for each entry: 3 if its distance is the base or less, 2 and 1 for the next two
/// distances, and 0 beyond. The 16 flips of an arrangement share a word, and move together.
pub fn far(
    cpu: impl Instructions,
    metric: Metric,
    detail: Detail,
    control: &Control,
) -> Result<Table, Limit> {
    let _scratch = control.reserve(scratch_bytes(detail))?;
    let mut table = Table::zeroed(far_bytes(detail), control)?;
    let (words, base) =
        table.as_mut_slice::<u32>().split_at_mut(far_bytes(detail) as usize / 4 - 1);
    let (edges, width) = (&Edges::new(detail), detail.arrangements());
    let mut passes = Passes::new(metric, words.len() * FLIPS, control)?;
    let slices = slices_after(cpu, edges);
    let flips = tabulate(cpu, edges, FLIPS, |flips| (0, flips), |entry| entry.flips as u8);
    let arrangements =
        tabulate(cpu, edges, width, |index| (index, 0), |entry| entry.arrangement as u16);
    let mark = |step: usize, source: &[u32], marks: &mut [u16]| {
        let first = step * SLICES;
        let maps = slices[first..].iter().zip(&flips.as_chunks::<FLIPS>().0[first..]);
        let arrangements = arrangements[first * width..].chunks_exact(width);
        let cells = marks.chunks_exact_mut(width).zip(arrangements);
        cpu.run(
            #[inline(always)]
            move || {
                for ((marks, arrangements), (&slice, &flips)) in cells.zip(maps) {
                    let source = &source[usize::from(slice) * width..][..width];
                    for (mark, &arrangement) in marks.iter_mut().zip(arrangements) {
                        *mark |=
                            cpu.gather((source[usize::from(arrangement)] >> HIGH) as u16, flips);
                    }
                }
            },
        );
    };
    let merge = |word: &mut u32, mark: u16| {
        let new = u32::from(mark) & !(*word >> HIGH);
        *word |= new;
        new.count_ones()
    };
    let (class, solved) = solved_entry(cpu, edges);
    words[(class * SLICES + solved.slice) * width + solved.arrangement] =
        (1 << HIGH | 1) << solved.flips;
    passes.run(words, mark, merge)?;
    while passes.filling.share_known() <= NEAREST_SHARE {
        words.iter_mut().for_each(|word| *word |= *word << HIGH);
        passes.run(words, mark, merge)?;
    }
    base[0] = u32::from(passes.distance() - 2);
    // The entries just found go from 1 to 2.
    words.iter_mut().for_each(|word| *word = *word << HIGH | *word >> HIGH);
    passes.run(words, mark, merge)?;
    Ok(table)
}
