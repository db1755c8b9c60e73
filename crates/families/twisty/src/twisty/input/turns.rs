//! Powers of a puzzle's moves, read and written.

use unriddle_input::Fault;
use unriddle_input::text::grouped;
use unriddle_math::permutation::Permutation;
use unriddle_runtime::{Halt, Intake, Limit};

use crate::algorithm::{Algorithm, power};
use crate::twisty::puzzle::{Puzzle, State};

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

pub struct Start {
    pub state: State,
    /// The turns that led here, where they are known.
    pub scramble: Option<Algorithm<usize>>,
}

pub fn scrambled(puzzle: &Puzzle, text: &str, intake: &mut Intake) -> Result<Start, Halt> {
    let turns = read(puzzle, text, intake)?;
    let state = puzzle.moved(&puzzle.solved, &product(puzzle, &turns, intake)?);
    Ok(Start { state, scramble: Some(turns) })
}

pub fn read(puzzle: &Puzzle, text: &str, intake: &mut Intake) -> Result<Algorithm<usize>, Halt> {
    let names: Vec<&str> = puzzle.moves.iter().map(|it| it.name.as_str()).collect();
    let algorithm = Algorithm::parse_named(text, &names, intake)?;
    refuse_long(puzzle, algorithm.products())?;
    Ok(algorithm)
}

/// Keeps multiplying out to a second or two.
pub fn refuse_long(puzzle: &Puzzle, products: u64) -> Result<(), Fault> {
    let most = MOST_STICKERS_MOVED / puzzle.stickers.len().max(1) as u64;
    if products > most {
        let cause = format!("a puzzle of this size takes {} written turns at most", grouped(most));
        return Err(Fault::too_large(cause));
    }
    Ok(())
}

/// Each turn as it is written, whatever the brackets around it do.
pub fn written(algorithm: &Algorithm<usize>) -> impl Iterator<Item = Turn> {
    algorithm.moves().map(|(&index, amount)| Turn { index, amount })
}

pub fn product(
    puzzle: &Puzzle,
    algorithm: &Algorithm<usize>,
    intake: &mut Intake,
) -> Result<Permutation, Limit> {
    let identity = puzzle.identity();
    let turn = |&index: &usize, amount| power(&identity, &puzzle.moves[index].stickers, amount);
    algorithm.evaluate(&identity, turn, puzzle.stickers.len(), intake)
}
