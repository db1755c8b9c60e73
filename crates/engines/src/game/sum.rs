//! Several games played side by side.

use unriddle_runtime::{Error, Halt, Report, Stats, Verdict, verdict};

use super::{Analysis, Game};

/// Plays these games side by side. A turn is a move in any one that is not over, and a player who
/// has none loses. To mix kinds of game, make them the variants of one type.
///
/// ```
/// # use unriddle_engines as unriddle;
/// use unriddle::Control;
/// use unriddle::game::{Analysis, game, sum};
///
/// let nim = sum([3u32, 4, 5].map(|heap| game(heap, |&left| 0..left)));
/// let found = Analysis::new(&nim, &Control::new()).by_parts()?.solved().unwrap();
/// assert_eq!((found.grundy, found.winning_moves), (2, vec![(0, 1)]));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub fn sum<G: Game>(parts: impl IntoIterator<Item = G>) -> Sum<G> {
    Sum(parts.into_iter().collect())
}

/// The [`Game`] that [`sum`] makes. Its position is that of each part.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sum<G>(Vec<G>);

/// Who wins a sum, from [`Analysis::by_parts`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SumSolution<P> {
    /// The exclusive or of the parts' values. The player to move wins unless it is 0.
    pub grundy: u32,
    /// The Grundy value of each part.
    pub parts: Vec<u32>,
    /// Every move that wins: the number of a part, from 0, and its position after the move.
    pub winning_moves: Vec<(usize, P)>,
}

fn moves_in<G: Game>(
    part: &G,
    position: &G::Position,
    mut visit: impl FnMut(G::Position),
) -> Result<(), Halt> {
    match part.ending(position) {
        Some(_) => Ok(()),
        None => part.successors_of_all(std::slice::from_ref(position), |_, next| visit(next)),
    }
}

impl<G: Game> Game for Sum<G> {
    type Position = Vec<G::Position>;

    fn start(&self) -> Self::Position {
        self.0.iter().map(G::start).collect()
    }

    fn successors(&self, position: &Self::Position, mut visit: impl FnMut(Self::Position)) {
        // Only the engine can take an error, and it asks through the other method.
        let _ = self.successors_of_all(std::slice::from_ref(position), |_, next| visit(next));
    }

    fn heap_bytes(&self, position: &Self::Position) -> usize {
        let owned = self.0.iter().zip(position).map(|(part, position)| part.heap_bytes(position));
        size_of_val(&position[..]) + owned.sum::<usize>()
    }

    fn successors_of_all(
        &self,
        positions: &[Self::Position],
        mut visit: impl FnMut(usize, Self::Position),
    ) -> Result<(), Halt> {
        for (place, whole) in positions.iter().enumerate() {
            for (number, (part, position)) in self.0.iter().zip(whole).enumerate() {
                moves_in(part, position, |moved| {
                    let mut next = whole.clone();
                    next[number] = moved;
                    visit(place, next);
                })?;
            }
        }
        Ok(())
    }
}

impl<G: Game> Analysis<'_, Sum<G>> {
    /// Solves a sum from the Grundy values of its parts, without listing their combinations.
    ///
    /// # Errors
    ///
    /// As for [`grundy`](Self::grundy), if any part has no Grundy values.
    pub fn by_parts(&self) -> Result<Report<SumSolution<G::Position>>, Error> {
        let (control, mut stats) = (self.control.started(), Stats::default());
        let (mut parts, mut moves) = (Vec::new(), Vec::new());
        let valued = self.game.0.iter().enumerate().try_for_each(|(number, part)| {
            let report = Analysis::new(part, &control).grundy()?;
            stats.add(&report.stats);
            if let Verdict::Stopped { limit, .. } = report.verdict {
                return Err(limit.into());
            }
            report.verdict.solved().map_or(Ok(()), |table| {
                parts.push(table.values[0]);
                moves_in(part, &part.start(), |next| moves.push((number, table.value(&next), next)))
            })
        });
        let solution = valued.map(|()| {
            let grundy = parts.iter().fold(0, |all, value| all ^ value);
            moves.retain(|&(number, value, _)| value == Some(parts[number] ^ grundy));
            let winning_moves = moves.into_iter().map(|(number, _, next)| (number, next)).collect();
            SumSolution { grundy, parts, winning_moves }
        });
        Ok(Report::new(verdict(solution)?, stats))
    }
}
