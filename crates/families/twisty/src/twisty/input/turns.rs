//! Powers of a puzzle's moves, read and written.

use unriddle_math::permutation::Permutation;
use unriddle_runtime::text::grouped;

use crate::algorithm::Algorithm;
use crate::twisty::Puzzle;

const MOST_STICKERS_MOVED: u64 = 1 << 31;

/// One of the puzzle's moves, done some number of times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub index: usize,
    pub amount: i64,
}

impl Turn {
    pub fn stickers(self, puzzle: &Puzzle) -> Permutation {
        puzzle.moves[self.index].stickers.power(&self.amount.into())
    }

    /// With the amount that is nearest to 0: `R'`, and not `R3`.
    pub fn name(self, puzzle: &Puzzle) -> String {
        let own = &puzzle.moves[self.index];
        let amount = i64::try_from(own.stickers.order()).map_or(self.amount, |order| {
            let forwards = self.amount.rem_euclid(order);
            if forwards > order / 2 { forwards - order } else { forwards }
        });
        let times = amount.unsigned_abs();
        let digits = if times == 1 { String::new() } else { times.to_string() };
        let suffix = digits + if amount < 0 { "'" } else { "" };
        let plain = format!("{}{suffix}", own.name);
        // The square of `R` must not be read back as a move that the definition calls `R2`.
        let mut longer = puzzle.moves.iter().filter(|other| other.name.len() > own.name.len());
        if longer.any(|other| plain.starts_with(&other.name)) {
            return format!("({}){suffix}", own.name);
        }
        plain
    }
}

pub fn read(puzzle: &Puzzle, text: &str) -> Result<Algorithm<usize>, String> {
    let names: Vec<&str> = puzzle.moves.iter().map(|it| it.name.as_str()).collect();
    let algorithm = Algorithm::parse_named(text, &names)?;
    refuse_long(puzzle, algorithm.products())?;
    Ok(algorithm)
}

/// Multiplying out is part of reading, which no limit stops, so it is kept to a second or two.
pub fn refuse_long(puzzle: &Puzzle, products: u64) -> Result<(), String> {
    let most = MOST_STICKERS_MOVED / puzzle.stickers.len().max(1) as u64;
    if products > most {
        let most = grouped(most);
        return Err(format!("a puzzle of this size takes {most} written turns at most"));
    }
    Ok(())
}

/// Each turn as it is written, whatever the brackets around it do.
pub fn written(algorithm: &Algorithm<usize>) -> impl Iterator<Item = Turn> {
    algorithm.moves().map(|(&index, amount)| Turn { index, amount })
}

pub fn product(puzzle: &Puzzle, algorithm: &Algorithm<usize>) -> Permutation {
    let identity = puzzle.identity();
    algorithm.evaluate(&identity, |&index, amount| {
        crate::algorithm::power(&identity, &puzzle.moves[index].stickers, amount)
    })
}
