//! Powers of a puzzle's moves, read and written.

use unriddle_input::Fault;
use unriddle_input::text::{grouped, quoted};
use unriddle_math::permutation::Permutation;
use unriddle_runtime::{Halt, Intake, Limit};

use super::refuse;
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
    let mut turns = parsed(puzzle, text, intake)?;
    if let Some(centres) = &puzzle.notation.fixed_centres
        && regrip_in(puzzle, &turns).is_some()
    {
        turns = centres.renamed(puzzle, &turns, intake)?;
    }
    refuse_long(puzzle, turns.products())?;
    let state = played(puzzle, &puzzle.solved, &turns, intake)?.map_err(Fault::malformed)?;
    Ok(Start { state, scramble: Some(turns) })
}

pub fn read(puzzle: &Puzzle, text: &str, intake: &mut Intake) -> Result<Algorithm<usize>, Halt> {
    let algorithm = parsed(puzzle, text, intake)?;
    if let Some(name) = regrip_in(puzzle, &algorithm) {
        return refuse(format!(
            "{} moves the centres, which this definition holds still, so only a scramble may use it",
            quoted(name)
        ));
    }
    refuse_long(puzzle, algorithm.products())?;
    Ok(algorithm)
}

pub(super) fn is_readable(puzzle: &Puzzle, text: &str, intake: &mut Intake) -> bool {
    parsed(puzzle, text, intake).is_ok()
}

/// The regrips are numbered after the puzzle's moves.
fn parsed(puzzle: &Puzzle, text: &str, intake: &mut Intake) -> Result<Algorithm<usize>, Halt> {
    let names = puzzle.moves.iter().map(|it| it.name.as_str()).chain(puzzle.notation.regrips());
    let layers = puzzle.notation.square_one.map(|it| it.layers);
    Algorithm::parse_with_pairs(text, &names.collect::<Vec<_>>(), layers, intake)
}

fn regrip_in<'a>(puzzle: &'a Puzzle, algorithm: &Algorithm<usize>) -> Option<&'a str> {
    let regrip = written(algorithm).find_map(|turn| turn.index.checked_sub(puzzle.moves.len()))?;
    puzzle.notation.regrips().nth(regrip)
}

/// The words of a solution. Joined by spaces, they read back to the same state.
pub fn spelled(puzzle: &Puzzle, turns: &[Turn]) -> Vec<String> {
    match puzzle.notation.square_one {
        Some(square_one) => square_one.spelled(puzzle, turns),
        None => turns.iter().map(|turn| turn.name(puzzle)).collect(),
    }
}

/// The state after the moves, or which of them is blocked.
pub fn played(
    puzzle: &Puzzle,
    start: &State,
    algorithm: &Algorithm<usize>,
    intake: &mut Intake,
) -> Result<Result<State, String>, Halt> {
    if puzzle.illegal.is_empty() {
        return Ok(Ok(puzzle.moved(start, &product(puzzle, algorithm, intake)?)));
    }
    let algorithm = algorithm.written_out(intake)?;
    refuse_long(puzzle, algorithm.products())?;
    let (identity, mut state) = (puzzle.identity(), start.clone());
    for (number, turn) in (1..).zip(written(&algorithm)) {
        intake.tick()?;
        let stickers = power(&identity, &puzzle.moves[turn.index].stickers, turn.amount);
        state = puzzle.moved(&state, &stickers);
        if let Some(piece) = puzzle.illegal_piece(&state) {
            let name = quoted(&spelled(puzzle, &[turn]).concat());
            return Ok(Err(format!("move {number}, {name}, is blocked: it would leave {piece}")));
        }
    }
    Ok(Ok(state))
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
