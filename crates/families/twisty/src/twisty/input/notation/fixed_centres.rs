//! Scrambles that move the centres, on definitions that hold them still.
//!
//! Turning the middle layer is turning all others the other way and holding the puzzle anew, which
//! renames the later turns.

use unriddle_input::text::quoted;
use unriddle_runtime::{Halt, Intake};

use super::layers::Layers;
use super::names::{self, Span};
use crate::algorithm::Algorithm;
use crate::twisty::input::{refuse, turns};
use crate::twisty::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FixedCentres {
    pub regrips: Vec<(String, Span)>,
    /// What each of the puzzle's moves turns, where that is known.
    spans: Vec<Option<Span>>,
    /// For each face, the moves of the single layers before the middle.
    singles: Vec<Vec<usize>>,
    /// For a rotation about each face, where each face goes.
    rotations: Vec<Vec<usize>>,
    order: i64,
}

impl FixedCentres {
    pub fn of(
        puzzle: &Puzzle,
        layers: &Layers,
        names: &[(String, Span)],
        intake: &mut Intake,
    ) -> Option<Self> {
        if layers.size().is_multiple_of(2) {
            return None;
        }
        let (mut regrips, mut spans) = (Vec::new(), vec![None; puzzle.moves.len()]);
        for (name, span) in names {
            match (puzzle.find_move(name), layers.stickers(span)) {
                (Some(index), Some(stickers)) if puzzle.moves[index].stickers == stickers => {
                    spans[index] = Some(span.clone());
                }
                (None, None)
                    if names::is_offered(name) && !turns::is_readable(puzzle, name, intake) =>
                {
                    regrips.push((name.clone(), span.clone()));
                }
                _ => {}
            }
        }
        let single = |face, layer| {
            let span = Some(Span { face, layers: layer..layer + 1, amount: 1 });
            spans.iter().position(|it| *it == span)
        };
        let half = |face| (0..layers.size() / 2).map(|layer| single(face, layer)).collect();
        let singles = (0..layers.rotations.len()).map(half).collect::<Option<_>>()?;
        let (rotations, order) = (layers.rotations.clone(), layers.solid.order as i64);
        (!regrips.is_empty()).then_some(Self { regrips, spans, singles, rotations, order })
    }

    /// The same scramble in the puzzle's moves, with each face named after its centre.
    pub fn renamed(
        &self,
        puzzle: &Puzzle,
        scramble: &Algorithm<usize>,
        intake: &mut Intake,
    ) -> Result<Algorithm<usize>, Halt> {
        let middle = self.singles[0].len();
        // The centre that is now on each side.
        let (mut centres, mut moves) = ((0..self.singles.len()).collect::<Vec<_>>(), Vec::new());
        for turn in turns::written(&scramble.written_out(intake)?) {
            let span = match turn.index.checked_sub(self.spans.len()) {
                Some(regrip) => Some(&self.regrips[regrip].1),
                None => self.spans[turn.index].as_ref(),
            };
            let Some(span) = span else {
                if !centres.is_sorted() {
                    let name = quoted(&puzzle.moves[turn.index].name);
                    return refuse(format!(
                        "{name} has no known meaning once the centres have moved"
                    ));
                }
                intake.push(&mut moves, (turn.index, turn.amount))?;
                continue;
            };
            let (face, amount) = (centres[span.face], turn.amount % self.order * span.amount);
            let regrips = span.layers.contains(&middle);
            let amount_left = if regrips { -amount } else { amount };
            for layer in (0..=2 * middle).filter(|it| span.layers.contains(it) != regrips) {
                let single = match self.singles[face].get(layer) {
                    Some(&near) => (near, amount_left),
                    None => (self.singles[face ^ 1][2 * middle - layer], -amount_left),
                };
                intake.push(&mut moves, single)?;
            }
            for _ in 0..(i64::from(regrips) * amount).rem_euclid(self.order) {
                centres = self.rotations[span.face ^ 1].iter().map(|&from| centres[from]).collect();
            }
        }
        Ok(Algorithm::of_moves(moves))
    }
}
