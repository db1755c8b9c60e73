//! Dividing the tree into units, each named by the options chosen at the forks above it.

use unriddle_runtime::{Control, Limit, Meter};

use super::matrix::Matrix;
use super::sparse::{Board, Outlook};
use crate::cover::model::NONE_OF_THESE;

const MOST_FORKS: usize = 64;
const MOST_UNITS: usize = 1 << 20;
const MOST_WORK: u64 = 200_000_000;

/// Splits level by level until there are `wanted` units. They come well mixed, so that any run of
/// them is a fair sample.
pub fn divide(matrix: &Matrix, wanted: usize, control: &Control) -> Result<Vec<Vec<u32>>, Limit> {
    let mut units = vec![Vec::new()];
    if wanted <= 1 {
        return Ok(units);
    }
    let (mut board, mut cursor) = (Board::new(matrix, control)?, Cursor::default());
    let (mut options, mut meter) = (Vec::new(), control.meter());
    for _ in 0..MOST_FORKS {
        let mut count = units.len();
        for unit in std::mem::take(&mut units) {
            // Such a choice only leads on to the rest of its item's.
            let is_stub = unit.last().is_some_and(|last| last & NONE_OF_THESE != 0);
            if count >= wanted && !is_stub || board.work > MOST_WORK {
                units.push(unit);
                continue;
            }
            match cursor.go(&unit, &mut board, &mut meter)? {
                Outlook::Dead => count -= 1,
                Outlook::Open { item, .. } => {
                    options.clear();
                    board.choices(item, &mut options);
                    if count + options.len() > MOST_UNITS {
                        units.push(unit);
                        continue;
                    }
                    count += options.len() - 1;
                    units.extend(options.iter().map(|&option| [&unit[..], &[option]].concat()));
                }
                Outlook::Solved => units.push(unit),
            }
        }
    }
    let mut numbered: Vec<_> = (0u32..).zip(units).collect();
    numbered.sort_unstable_by_key(|(place, _)| place.wrapping_mul(0x9e37_79b9));
    Ok(numbered.into_iter().map(|(_, unit)| unit).collect())
}

/// Moves a board from unit to unit, and keeps the moves that they share.
#[derive(Debug, Default)]
pub struct Cursor {
    /// The option chosen at each fork, and the board's depth before it.
    forks: Vec<(u32, usize)>,
}

impl Cursor {
    /// Goes to the unit, and on through any forced moves.
    pub fn go(
        &mut self,
        unit: &[u32],
        board: &mut Board<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Outlook, Limit> {
        let shared = self.forks.iter().zip(unit).take_while(|(fork, it)| fork.0 == **it).count();
        if let Some(&(_, depth)) = self.forks.get(shared) {
            board.undo_to(depth);
            self.forks.truncate(shared);
        }
        let (mut rest, mut forced) = (unit[shared..].iter(), Vec::new());
        loop {
            let before = board.work;
            match board.outlook() {
                Outlook::Open { item, forks: false } => {
                    board.choices(item, &mut forced);
                    forced.drain(..).for_each(|option| board.make(item, option));
                }
                outlook => {
                    let (Outlook::Open { item, .. }, Some(&option)) = (outlook, rest.next()) else {
                        return Ok(outlook);
                    };
                    self.forks.push((option, board.depth()));
                    board.make(item, option);
                }
            }
            meter.tick(board.work - before)?;
        }
    }
}
