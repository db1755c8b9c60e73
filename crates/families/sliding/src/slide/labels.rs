//! Identical tiles. Every tile keeps a number of its own, and those that show one label may end in
//! each other's places.

use itertools::Itertools;
use unriddle_input::Fault;

use super::board::{Board, Shape, name};
use super::cells::Cells;

/// What tile 1, 2, … shows. With none, each shows its number.
#[derive(Clone, Copy, Debug, Default)]
pub struct Labels<'a>(pub &'a [u32]);

impl Labels<'_> {
    pub fn of(self, tile: u32) -> u32 {
        (tile as usize).checked_sub(1).and_then(|place| self.0.get(place).copied()).unwrap_or(tile)
    }

    /// The board as it looks, which is only for display and comparison.
    pub fn on(self, board: &Board) -> Board {
        Board { shape: board.shape, tiles: board.tiles.iter().map(|&tile| self.of(tile)).collect() }
    }

    /// How many tiles look like an earlier one.
    pub fn repeats(self) -> usize {
        self.0.len() - self.0.iter().copied().sorted_unstable().dedup().count()
    }

    /// How many boards look different, the blank's place included.
    pub fn looks(self) -> f64 {
        let copies = self.0.iter().sorted().dedup_with_count().flat_map(|(same, _)| 1..=same);
        copies.zip(2u32..).map(|(copy, cell)| f64::from(cell) / copy as f64).product()
    }

    /// Whether several numberings of the goal can be reached. In a line the tiles keep their order,
    /// and parity rules out one of the two numberings of a lone pair.
    pub fn leave_a_choice(self, shape: Shape) -> bool {
        !shape.is_line() && self.repeats() > 1
    }
}

/// The cells in the order of what they hold, and otherwise in reading order.
pub fn sorted_cells(tiles: &[u32]) -> Vec<u32> {
    (0..tiles.len() as u32).sorted_by_key(|&cell| tiles[cell as usize]).collect()
}

/// Gives the tiles of `look` the numbers that the same labels have on `model`, in reading order.
pub fn numbered_like(look: &Board, model: &Board, model_look: &[u32]) -> Board {
    let mut tiles = vec![0; look.tiles.len()];
    for (cell, source) in sorted_cells(&look.tiles).into_iter().zip(sorted_cells(model_look)) {
        tiles[cell as usize] = model.tiles[source as usize];
    }
    Board { shape: look.shape, tiles }
}

/// Refuses a board and a goal whose tiles differ.
pub fn check_same(board: &Board, goal: &Board) -> Result<(), Fault> {
    let sorted = |board: &Board| board.tiles.iter().copied().sorted_unstable().collect_vec();
    let (ours, its) = (sorted(board), sorted(goal));
    let Some((&one, &other)) = ours.iter().zip(&its).find(|(ours, its)| ours != its) else {
        return Ok(());
    };
    let label = one.min(other);
    let [ours, its] = [ours, its].map(|tiles| tiles.iter().filter(|&&tile| tile == label).count());
    Err(format!("the board has {ours} of {}, but the goal has {its}", name(label)).into())
}

/// The homes of identical tiles. A search's state names them all by the first.
pub struct Kinds {
    /// For each home, the first with the same label.
    pub first: Vec<u32>,
    /// The cells by rows, and then by columns.
    scans: [Scan; 2],
}

struct Scan {
    /// Each cell in turn, with its row or column.
    cells: Vec<(u32, u32)>,
    /// The row or column of each home, kind by kind and rising within each.
    lines: Vec<u32>,
    /// By a kind's first home, where it starts in `lines`.
    starts: Vec<u32>,
}

impl Kinds {
    /// `look` is the goal with its labels.
    pub fn new(look: &Board) -> Self {
        let (shape, sorted) = (look.shape, sorted_cells(&look.tiles));
        let kinds = || sorted.chunk_by(|&a, &b| look.tiles[a as usize] == look.tiles[b as usize]);
        let mut first = vec![0; shape.cells()];
        kinds().for_each(|homes| homes.iter().for_each(|&home| first[home as usize] = homes[0]));
        let scans = [true, false].map(|by_rows| {
            let line = |cell: u32| {
                if by_rows { cell / shape.cols as u32 } else { cell % shape.cols as u32 }
            };
            let cells = (0..shape.cells() as u32).map(|cell| (cell, line(cell)));
            let cells = cells.sorted_by_key(|cell| cell.1).collect();
            let (mut lines, mut starts) = (Vec::new(), vec![0; shape.cells()]);
            for homes in kinds() {
                starts[homes[0] as usize] = lines.len() as u32;
                lines.extend(homes.iter().copied().map(line).sorted_unstable());
            }
            Scan { cells, lines, starts }
        });
        Self { first, scans }
    }

    /// The least steps along columns, and along rows, over all ways to give tiles their homes. On a
    /// line, matching them in order is best, so each direction takes its own best matching.
    pub fn steps(&self, state: &impl Cells, blank_home: usize) -> [u64; 2] {
        let (mut small, mut large) = ([0; 64], Vec::new());
        let next: &mut [u32] = small.get_mut(..self.first.len()).unwrap_or_else(|| {
            large.resize(self.first.len(), 0);
            &mut large
        });
        self.scans.each_ref().map(|scan| {
            next.copy_from_slice(&scan.starts);
            let mut steps = 0;
            for &(cell, line) in &scan.cells {
                let kind = state.home(cell as usize);
                if kind != blank_home {
                    steps += u64::from(line.abs_diff(scan.lines[next[kind] as usize]));
                    next[kind] += 1;
                }
            }
            steps
        })
    }
}
