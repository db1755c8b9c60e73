//! Making a state to start from, by turns or by placing pieces.

use unriddle_input::Fault;
use unriddle_input::text::quoted;
use unriddle_runtime::{Halt, Intake};

use super::{refuse, turns};
use crate::algorithm::Algorithm;
use crate::twisty::puzzle::{Piece, Puzzle, Set, State};

pub struct Start {
    pub state: State,
    /// The turns that led here, where they are known.
    pub scramble: Option<Algorithm<usize>>,
}

pub fn scrambled(puzzle: &Puzzle, text: &str, intake: &mut Intake) -> Result<Start, Halt> {
    let turns = turns::read(puzzle, text, intake)?;
    let state = puzzle.moved(&puzzle.solved, &turns::product(puzzle, &turns, intake)?);
    Ok(Start { state, scramble: Some(turns) })
}

impl Set {
    /// Rearranges the set's pieces in `state`. `visible` is 0, or what the definition says.
    pub fn fill(
        &self,
        state: &mut [Piece],
        [labels, twists, visible]: [&[u32]; 3],
    ) -> Result<(), Fault> {
        self.check_rows([labels, twists, visible])?;
        let (name, pieces) = (quoted(&self.name), &mut state[self.slots.clone()]);
        let mut unused: Vec<u8> = pieces.iter().map(|piece| piece.kind).collect();
        for (at, &label) in labels.iter().enumerate() {
            let fits = |&kind: &u8| self.kinds[usize::from(kind)].label == label;
            let Some(found) = unused.iter().position(fits) else {
                let known = self.kinds.iter().any(|kind| kind.label == label);
                let other = if known { "further " } else { "" };
                return refuse(format!("the set {name} has no {other}piece {label}"));
            };
            let kind = unused.swap_remove(found);
            let own = self.kinds[usize::from(kind)].twists;
            if ![0, own.into()].contains(&visible[at]) {
                return refuse(format!(
                    "in {name}, the piece {label} ignores other twists than in the definition"
                ));
            }
            pieces[at] = Piece { kind, twist: self.checked_twist(twists[at])? % own };
        }
        Ok(())
    }
}
