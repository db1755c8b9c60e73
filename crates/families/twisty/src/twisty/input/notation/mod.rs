//! The WCA's notation, on the definitions whose moves show which puzzle they are.

mod fixed_centres;
mod layers;
mod names;
mod square_one;

use unriddle_runtime::{Halt, Intake};

use self::fixed_centres::FixedCentres;
use self::layers::Layers;
use self::square_one::SquareOne;
use crate::twisty::puzzle::Puzzle;

/// What can be written besides the puzzle's moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    pub(super) square_one: Option<SquareOne>,
    pub(super) fixed_centres: Option<FixedCentres>,
}

impl Notation {
    /// The turns that are no moves, since they would move centres that the definition holds still.
    pub(super) fn regrips(&self) -> impl Iterator<Item = &str> {
        self.fixed_centres.iter().flat_map(|it| &it.regrips).map(|(name, _)| name.as_str())
    }
}

/// Adds the names that the definition lacks.
pub fn complete(puzzle: &mut Puzzle, intake: &mut Intake) -> Result<(), Halt> {
    if let Some(square_one) = SquareOne::of(puzzle) {
        puzzle.notation.square_one = Some(square_one);
        return puzzle.add_implied("/", puzzle.moves[square_one.slash].stickers.clone(), intake);
    }
    // A product of layers could pass through a state that bandages forbid.
    if !puzzle.illegal.is_empty() {
        return Ok(());
    }
    let Some(layers) = Layers::of(puzzle) else { return Ok(()) };
    let names = names::of(&layers);
    for (name, span) in names.iter().filter(|(name, _)| names::is_offered(name)) {
        intake.tick()?;
        if let Some(stickers) = layers.stickers(span) {
            puzzle.add_implied(name, stickers, intake)?;
        }
    }
    puzzle.notation.fixed_centres = FixedCentres::of(puzzle, &layers, &names, intake);
    Ok(())
}
