//! Pattern tables for the multi-tile metric. One move may slide tiles of several groups, so the
//! groups' distances cannot be added: the bound is the greatest of them.

use multiversion::multiversion;
use unriddle_engines::tables::{Builder, Code, Tier};
use unriddle_math::ranking::{arrangements, members, rank, unrank};
use unriddle_runtime::{Control, Limit, Table, TableCache};

use super::patterns::{Frame, partition};

const VERSION: u32 = 2;
const MOST_TILES: usize = 8;
/// The entries of one table, when the user names no budget: about a second to build.
const USUAL_ENTRIES: u64 = 6_000_000;
const MOST_ENTRIES: u64 = 64_000_000;

pub struct MultiTileTables {
    plan: Plan,
    /// For each placing of the blank and a group's tiles, one more than its distance.
    distances: Vec<Table>,
    mirror: Option<Vec<u8>>,
}

/// Each group's homes, the blank's first.
#[derive(Clone, Debug)]
pub struct Plan {
    frame: Frame,
    groups: Vec<Vec<u8>>,
}

impl Plan {
    /// A plan for each size of group. A budget allows larger ones.
    pub fn all((frame, has_budget): (Frame, bool)) -> Vec<Self> {
        let cells = frame.shape.cells();
        let most = if has_budget { MOST_ENTRIES } else { USUAL_ENTRIES };
        let homes = |group| [frame.blank].into_iter().chain(members(group)).map(|it| it as u8);
        let plan = |size| {
            let groups = partition(frame, size, false).into_iter();
            Self { frame, groups: groups.map(|group| homes(group).collect()).collect() }
        };
        let sizes = 1..=MOST_TILES.min(cells - 1);
        sizes.take_while(|&size| arrangements(cells, size + 1) <= most).map(plan).collect()
    }

    fn entries(&self, homes: &[u8]) -> u64 {
        arrangements(self.frame.shape.cells(), homes.len())
    }

    fn name(&self, homes: &[u8]) -> String {
        let cells: Vec<_> = homes.iter().map(u8::to_string).collect();
        format!("slide-mtm-v{VERSION}-{}-cells{}", self.frame.shape, cells.join("_"))
    }
}

impl Tier for Plan {
    type Tables = MultiTileTables;

    fn seconds_per_node(&self) -> f64 {
        3e-7
    }

    fn bytes(&self) -> u64 {
        self.groups.iter().map(|homes| self.entries(homes)).sum()
    }

    fn memory(&self) -> (u64, u64) {
        (self.bytes(), self.bytes())
    }

    /// Searches in this metric are so slow that the largest plan on offer nearly always wins.
    fn gain(&self) -> f64 {
        self.bytes() as f64 / 1e8
    }

    fn files(&self) -> Vec<(String, f64)> {
        let file = |homes: &Vec<u8>| (self.name(homes), 1e-7 * self.entries(homes) as f64);
        self.groups.iter().map(file).collect()
    }

    fn load(&self, cache: &TableCache, control: &Control) -> Result<(Self::Tables, u64), Limit> {
        let load = |homes: &Vec<u8>| {
            cache.load_or_build(&self.name(homes), control, || build(self.frame, homes, control))
        };
        let distances = self.groups.iter().map(load).collect::<Result<_, _>>()?;
        let (plan, mirror) = (self.clone(), self.frame.mirror());
        Ok((MultiTileTables { plan, distances, mirror }, self.bytes()))
    }
}

fn build(frame: Frame, homes: &[u8], control: &Control) -> Result<Table, Limit> {
    let cells = frame.shape.cells();
    let beside = |cell| [0, 1, 2, 3].map(|way| Frame::step(frame.shape, cell, way));
    let steps: Vec<_> = (0..cells).map(beside).collect();
    let moves = |entry, out: &mut Vec<u64>| slide_all_ways(entry, homes.len(), &steps, out);
    let goal = [rank(homes, cells)];
    Builder::reversible(arrangements(cells, homes.len()), &goal, &moves).build(Code::Byte, control)
}

/// The placings of the blank and its group that are one move from this one.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn slide_all_ways(entry: u64, len: usize, steps: &[[Option<usize>; 4]], out: &mut Vec<u64>) {
    let mut placing = [0; MOST_TILES + 1];
    unrank(entry, steps.len(), &mut placing[..len]);
    for way in [0, 1, 2, 3] {
        let mut moved = placing;
        while let Some(next) = steps[usize::from(moved[0])][way] {
            moved = moved.map(|cell| if cell == next as u8 { moved[0] } else { cell });
            moved[0] = next as u8;
            out.push(rank(&moved[..len], steps.len()));
        }
    }
}

impl MultiTileTables {
    /// The bound for a solvable board of the frame.
    pub fn bound(&self, tiles: &[u8]) -> u64 {
        let mut cell_of = [[0; super::patterns::MOST_CELLS]; 2];
        for (cell, &tile) in tiles.iter().enumerate() {
            cell_of[0][usize::from(tile)] = cell as u8;
            if let Some(mirror) = &self.mirror {
                cell_of[1][usize::from(mirror[usize::from(tile)])] = mirror[cell];
            }
        }
        let mut greatest = 0;
        for cell_of in &cell_of[..1 + usize::from(self.mirror.is_some())] {
            for (homes, table) in self.plan.groups.iter().zip(&self.distances) {
                let mut placing = [0; MOST_TILES + 1];
                placing
                    .iter_mut()
                    .zip(homes)
                    .for_each(|(cell, &home)| *cell = cell_of[usize::from(home)]);
                let index = rank(&placing[..homes.len()], tiles.len()) as usize;
                greatest = greatest.max(table.as_slice::<u8>()[index].saturating_sub(1));
            }
        }
        greatest.into()
    }
}
