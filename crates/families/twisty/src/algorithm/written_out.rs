//! Algorithms without brackets, for turns that depend on those before them.

use unriddle_input::Fault;
use unriddle_input::text::grouped;
use unriddle_runtime::{Halt, Intake};

use super::Algorithm;
use super::parser::{MOST_ITEMS, Step};

impl<M: Copy> Algorithm<M> {
    pub fn of_moves(moves: impl IntoIterator<Item = (M, i64)>) -> Self {
        Self(moves.into_iter().map(|(name, amount)| Step::Move(name, amount)).collect())
    }

    /// `(R U2)2` becomes `R U2 R U2`.
    pub fn written_out(&self, intake: &mut Intake) -> Result<Self, Halt> {
        let (mut moves, mut starts, mut room) = (Vec::new(), Vec::new(), MOST_ITEMS);
        let mut make_room = |count: usize, intake: &mut Intake| -> Result<(), Halt> {
            room = room.checked_sub(count).ok_or_else(too_long)?;
            Ok(intake.keep(2 * count * size_of::<Step<M>>())?)
        };
        for step in &self.0 {
            intake.tick()?;
            let mut start = || -> usize { starts.pop().expect("the parser pairs the brackets") };
            match *step {
                Step::Begin => starts.push(moves.len()),
                Step::Move(name, amount) => {
                    make_room(1, intake)?;
                    moves.push((name, amount));
                }
                Step::Repeat(times) => {
                    let group = start()..moves.len();
                    if times < 0 {
                        invert(&mut moves[group.clone()]);
                    }
                    let times = usize::try_from(times.unsigned_abs()).unwrap_or(usize::MAX);
                    let length = group.len().saturating_mul(times);
                    make_room(length.saturating_sub(group.len()), intake)?;
                    while moves.len() < group.start + length {
                        moves.extend_from_within(group.clone());
                    }
                    moves.truncate(group.start + length);
                }
                Step::Conjugate | Step::Commutator => {
                    let (second, end) = (start(), moves.len());
                    let first = *starts.last().expect("the first half is still open");
                    let halves = 1 + usize::from(matches!(step, Step::Commutator));
                    for half in [first..second, second..end].into_iter().take(halves) {
                        make_room(half.len(), intake)?;
                        let copy = moves.len();
                        moves.extend_from_within(half);
                        invert(&mut moves[copy..]);
                    }
                }
            }
        }
        Ok(Self::of_moves(moves))
    }
}

fn invert<M>(moves: &mut [(M, i64)]) {
    moves.reverse();
    moves.iter_mut().for_each(|(_, amount)| *amount = -*amount);
}

fn too_long() -> Fault {
    let most = grouped(MOST_ITEMS);
    Fault::too_large(format!("these turns are followed one by one, so {most} are the most"))
}
