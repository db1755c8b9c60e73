//! The plain models, on the game engine.

use unriddle_engines::game::{Analysis, Game, Outcome, game};
use unriddle_runtime::{Control, Error, Verdict};

use super::position::Position;
use super::study::Study;

/// An array of cells, in which every line is looked at after every move.
pub struct Plain(pub Position);

impl Game for Plain {
    type Position = Position;

    fn start(&self) -> Position {
        self.0.clone()
    }

    fn successors(&self, position: &Position, visit: impl FnMut(Position)) {
        position.empty_cells().map(|cell| position.after(cell)).for_each(visit);
    }

    fn ending(&self, position: &Position) -> Option<Outcome> {
        position.ending()
    }

    fn heap_bytes(&self, position: &Position) -> usize {
        position.cells.len().next_multiple_of(16) + 16
    }
}

/// Three cells of this square are in a row exactly when they sum to 15.
const MAGIC_SQUARE: [u32; 9] = [8, 1, 6, 3, 5, 7, 4, 9, 2];

/// One player's numbers. Each field is a set, with bit `n` for the number `n`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    numbers: u32,
    /// The running sums of two of them, and of three.
    sums_of_two: u32,
    sums_of_three: u32,
}

impl Hand {
    fn with(self, number: u32) -> Self {
        Self {
            numbers: self.numbers | 1 << number,
            sums_of_two: self.sums_of_two | self.numbers << number,
            sums_of_three: self.sums_of_three | self.sums_of_two << number,
        }
    }
}

/// The mover's hand comes first.
pub fn hands(position: &Position) -> [Hand; 2] {
    [position.to_move(), position.to_move().other()].map(|player| {
        let own = (0..9).filter(|&cell| position.cells[cell] == Some(player));
        own.fold(Hand::default(), |hand, cell| hand.with(MAGIC_SQUARE[cell]))
    })
}

/// Tic-tac-toe as the game of taking numbers to make 15.
pub fn fifteen(start: &Position) -> impl Game<Position = [Hand; 2]> + use<> {
    let successors = |&[mover, other]: &[Hand; 2]| {
        let free = (1..=9).filter(move |number| (mover.numbers | other.numbers) >> number & 1 == 0);
        free.map(move |number| [other, mover.with(number)])
    };
    game(hands(start), successors)
        .with_ending(|[_, other]| (other.sums_of_three >> 15 & 1 == 1).then_some(Outcome::Loss))
        .when_stuck(Outcome::Draw)
}

/// Retrograde analysis of a model, whose positions `encode` makes.
pub fn study<G: Game>(
    game: &G,
    encode: fn(&Position) -> G::Position,
    start: &Position,
    control: &Control,
) -> Result<Study, Error> {
    let (report, mut study) = (Analysis::new(game, control).retrograde()?, Study::new(start));
    study.stats = report.stats;
    match report.verdict {
        Verdict::Solved(table) => {
            let value = |position: &Position| table.value(&encode(position));
            study.fill(value);
            let (mut position, mut line) = (start.clone(), Vec::new());
            while let Some(cell) =
                position.moves().into_iter().min_by_key(|&cell| value(&position.after(cell)))
            {
                line.push(cell);
                position = position.after(cell);
            }
            study.line = Some(line);
        }
        Verdict::Stopped { limit, .. } => study.limit = Some(limit),
        Verdict::Impossible { reason } => return Err(Error::Failed(reason)),
    }
    Ok(study)
}
