//! Building a pair of slices, from the most advanced men back to the least.

use unriddle_runtime::{Control, Limit, Meter, Table};

use super::super::board::{Board, each, turn, unpad};
use super::block::{self, Known, Workspace};
use super::layout::{Layout, OWN_MEN, subsets};
use super::material::Material;
use super::oracle::Oracle;

/// The sets of men, by the rows that they have advanced together.
fn by_advance(men: u32) -> Vec<Vec<u64>> {
    let mut sets = vec![Vec::new(); 6 * men as usize + 1];
    for set in subsets(OWN_MEN, men) {
        let rows: u32 = each(set).map(|man| unpad(man).trailing_zeros() / 4).sum();
        sets[rows as usize].push(set);
    }
    sets
}

pub fn table_bytes(material: Material) -> u64 {
    material.pair().into_iter().map(|material| Layout::new(material).len as u64).sum()
}

pub fn all_bytes(pairs: &[Material]) -> u64 {
    pairs.iter().copied().map(table_bytes).sum()
}

/// A thread's blocks of one level, kept aside while other threads read the table.
struct Worker<'a> {
    workspace: Workspace,
    meter: Meter<'a>,
    /// Where each block goes in the table, and its length.
    blocks: Vec<(usize, usize)>,
    entries: Vec<u8>,
}

/// Every move of a man raises the level, which is the advance of all the men. So the blocks of
/// one level depend only on higher levels, and any thread can take any of them.
/// `report` is told the bytes that are done.
pub fn build(
    material: Material,
    oracle: &Oracle,
    report: &dyn Fn(u64),
    control: &Control,
) -> Result<Table, Limit> {
    let layouts: Vec<Layout> = material.pair().into_iter().map(Layout::new).collect();
    let (own_sets, other_sets) = (by_advance(material.own_men), by_advance(material.other_men));
    let mut table = Table::zeroed(table_bytes(material), control)?;
    let (levels, mut done) = (own_sets.len() + other_sets.len() - 1, 0);
    for level in (0..levels).rev() {
        report(done);
        let partners = |advance: usize| other_sets.get(level.checked_sub(advance)?);
        let sets = own_sets.iter().enumerate().filter_map(|(at, sets)| Some((sets, partners(at)?)));
        let mut units: Vec<Board> = Vec::new();
        for (own_sets, other_sets) in sets {
            for &own in own_sets {
                // With equal material a block's twin is in the same slice, and is done with it.
                let fits =
                    |&&other: &&u64| turn(other) & own == 0 && (layouts.len() == 2 || other <= own);
                let men = |&other| Board { own, other: turn(other), kings: 0 };
                units.extend(other_sets.iter().filter(fits).map(men));
            }
        }
        let pair = 2 * layouts[0].block as u64;
        let threads = control.thread_count().min(units.len()) as u64;
        let kept_aside = (2 * pair + 80) * units.len() as u64;
        let _held = control.reserve(threads * pair * Workspace::BYTES_PER_POSITION + kept_aside)?;
        let workers = solve_level(&units, &layouts, table.as_slice(), oracle, control)?;
        for Worker { blocks, entries, .. } in workers {
            done += entries.len() as u64;
            let mut entries = entries.as_slice();
            for (start, len) in blocks {
                let block = entries.split_off(..len).expect("each block has its entries");
                table.as_mut_slice()[start..start + len].copy_from_slice(block);
            }
        }
    }
    Ok(table)
}

fn solve_level<'a>(
    units: &[Board],
    layouts: &[Layout],
    table: &[u8],
    oracle: &Oracle,
    control: &'a Control,
) -> Result<Vec<Worker<'a>>, Limit> {
    let offsets = [0, layouts[0].len % table.len()];
    let known = Known { oracle, layouts, slices: &offsets.map(|offset| &table[offset..]) };
    let new_worker = || Worker {
        workspace: Workspace::new(),
        meter: control.meter(),
        blocks: Vec::new(),
        entries: Vec::new(),
    };
    let shares = units.chunks(20_000usize.div_ceil(layouts[0].block));
    let (workers, ended) = control.for_each_unit(shares, new_worker, |worker, share| {
        for &men in share {
            let twins = [men, men.passed()];
            let twins = &twins[..if layouts.len() == 1 && twins[1] == men { 1 } else { 2 }];
            block::solve(&mut worker.workspace, twins, &known, &mut worker.meter)?;
            for (side, &men) in twins.iter().enumerate() {
                let layout = &layouts[side % layouts.len()];
                worker.blocks.push((offsets[side] + layout.block_start(men), layout.block));
                worker.entries.extend(worker.workspace.entries(side));
            }
        }
        Ok(())
    });
    ended.map(|()| workers)
}
