//! Boards made to order, from every placement of the pieces.

use unriddle_engines::levels::{Climber, Deck, Dice, Judge, Level, Source, Wish};
use unriddle_engines::search::{Algorithm, Problem, Search};
use unriddle_engines::states::Ledger;
use unriddle_request::shortest::levels::{NOT_UNIFORM, tell_of_repeats};
use unriddle_runtime::{Control, Halt, Limit, Verdict};

use super::Board;
use super::model::Model;
use super::placements::{Placing, placements};
use crate::searching::Each;

/// Past these, the boards are not listed.
const MOST_STEPS: u64 = 1 << 24;
const MOST_BOARDS: usize = 1 << 22;
/// A climb goes through all the boards that moves can reach, if that takes no more nodes.
const NODES_OF_A_SMALL_CLUSTER: u64 = 1 << 17;
const LONGEST_WALK: usize = 16;

/// A board, and whether it was drawn uniformly.
pub type Made = (Level<Board>, bool);

struct Maker<'a, const N: usize> {
    model: &'a Model<'a, N>,
    wish: &'a Wish,
    control: &'a Control,
}

/// Sends levels until `each` breaks. Gives false if none suits.
pub fn make<const N: usize>(
    model: &Model<'_, N>,
    (wish, dice): (&Wish, &mut Dice),
    control: &Control,
    each: Each<'_, Made>,
) -> Result<bool, Halt> {
    let (mut maker, mut ledger) = (Maker { model, wish, control }, Ledger::new(control));
    let mut deck = match maker.listed(&mut ledger) {
        Err(Halt::Limit(Limit::Heuristic | Limit::Memory)) => None,
        listed => Some(Deck::new(listed?)),
    };
    if deck.is_none() {
        drop(ledger);
        control.notice(NOT_UNIFORM);
    }
    let mut climber = Climber::default();
    loop {
        control.check()?;
        let (state, length) = match &mut deck {
            Some(deck) => {
                let Some((level, _)) = deck.deal(wish, &mut maker, dice)? else { return Ok(false) };
                tell_of_repeats(deck.has_run_out(), control);
                level
            }
            None => climber.find(wish, &mut maker, dice, control)?,
        };
        if each(((model.puzzle.board_at(&state), length), deck.is_some())).is_break() {
            return Ok(true);
        }
    }
}

fn ended<T>(verdict: Verdict<T>) -> Result<Option<T>, Limit> {
    match verdict {
        Verdict::Stopped { limit, .. } if limit != Limit::Length => Err(limit),
        other => Ok(other.solved()),
    }
}

impl<const N: usize> Maker<'_, N> {
    /// Every placement that suits, by one search back from the goals.
    fn listed(&self, ledger: &mut Ledger<'_>) -> Result<Vec<Level<[u8; N]>>, Halt> {
        let Self { model, wish, control } = *self;
        let goals = placements(model.puzzle, Placing::Goals, MOST_STEPS, ledger)?;
        let (mut kept, mut length, mut seen) = (Vec::new(), 0, 0);
        let mut keep = |layer: &[[u8; N]]| {
            (length, seen) = (length + 1, seen + layer.len());
            (seen <= MOST_BOARDS).then_some(()).ok_or(Limit::Heuristic)?;
            let mut layer =
                layer.iter().filter(|_| wish.unsolvable || wish.suits(Some(length - 1)));
            layer.try_for_each(|&state| ledger.push(&mut kept, (state, Some(length - 1))))
        };
        keep(&goals)?;
        if !goals.is_empty() {
            let search = Search::new(model, control).max_length(wish.longest()).parallel();
            ended(search.census_from(goals, &mut keep)?.verdict)?;
        }
        // The order of a layer depends on the threads.
        kept.sort_unstable();
        if !wish.unsolvable {
            return Ok(kept);
        }
        let mut all = placements(model.puzzle, Placing::All, MOST_STEPS, ledger)?;
        all.retain(|state| kept.binary_search_by_key(state, |level| level.0).is_err());
        ledger.hold(all.len() * size_of::<Level<[u8; N]>>())?;
        Ok(all.into_iter().map(|state| (state, None)).collect())
    }

    fn walked(&self, mut state: [u8; N], dice: &mut Dice) -> [u8; N] {
        for _ in 0..=dice.below(LONGEST_WALK) {
            let mut nexts = Vec::new();
            self.model.successors(&state, |next, _| nexts.push(next));
            state = dice.pick(nexts).unwrap_or(state);
        }
        state
    }

    /// Lifts these pieces, and puts each down where it fits. Some are put where the goal has them.
    fn scattered(&self, mut state: [u8; N], lifted: &[usize], dice: &mut Dice) -> Option<[u8; N]> {
        let (puzzle, are_home) = (self.model.puzzle, lifted.len() > 1 && dice.below(2) == 0);
        let pieces = Vec::from_iter(puzzle.pieces().filter(|it| lifted.contains(&it.0)));
        let cover = |it: &(usize, &super::puzzle::Class)| it.1.covers[state[it.0] as usize];
        let mut taken = pieces.iter().fold(puzzle.occupied(&state), |all, it| all ^ cover(it));
        let mut pieces = Vec::from_iter(pieces.iter().map(|it| (cover(it).count_ones(), *it)));
        pieces.sort_by_key(|(size, (_, class))| (class.target.is_none(), !size));
        for (_, (piece, class)) in pieces {
            let fits =
                |&at: &u8| class.covers[at as usize] != 0 && class.covers[at as usize] & taken == 0;
            let home = class.target.filter(|at| are_home && fits(at));
            let anywhere = Vec::from_iter((0..class.covers.len()).map(|at| at as u8).filter(fits));
            state[piece] = home.or_else(|| dice.pick(anywhere))?;
            taken |= class.covers[state[piece] as usize];
        }
        puzzle.classes.iter().for_each(|class| state[class.pieces.clone()].sort_unstable());
        Some(state)
    }

    /// Of the boards that moves can reach, one as near as can be to a wanted length.
    fn best_within_reach(&self, state: [u8; N], dice: &mut Dice) -> Result<[u8; N], Halt> {
        let model = self.model.from(state);
        let search = Search::new(&model, self.control).max_nodes(NODES_OF_A_SMALL_CLUSTER);
        let found = search.hardest(true)?.solved().filter(|_| !self.wish.unsolvable);
        self.control.check()?;
        let Some(found) = found else { return Ok(self.walked(state, dice)) };
        let ways = Vec::from_iter(
            found.path.iter().rev().zip(0..).filter(|it| self.wish.suits(Some(it.1))),
        );
        Ok(dice.pick(ways).map_or(found.path[0], |it| *it.0))
    }
}

impl<const N: usize> Judge<[u8; N]> for Maker<'_, N> {
    fn length(&mut self, start: &[u8; N], most: Option<u64>) -> Result<Option<u64>, Halt> {
        let model = self.model.from(*start);
        let report = Search::new(&model, self.control).max_length(most).solve(Algorithm::Astar)?;
        Ok(ended(report.verdict)?.map(|path| path.cost))
    }

    fn is_unique(&mut self, start: &[u8; N]) -> Result<bool, Halt> {
        let model = self.model.from(*start);
        let corridor = ended(Search::new(&model, self.control).corridor(0)?.verdict)?;
        corridor.map_or(Ok(false), |it| it.is_unique(&mut |it| Ok(model.named(it)), self.control))
    }
}

impl<const N: usize> Judge<Level<[u8; N]>> for Maker<'_, N> {
    fn length(&mut self, level: &Level<[u8; N]>, _: Option<u64>) -> Result<Option<u64>, Halt> {
        Ok(level.1)
    }

    fn is_unique(&mut self, level: &Level<[u8; N]>) -> Result<bool, Halt> {
        self.is_unique(&level.0)
    }
}

impl<const N: usize> Source<[u8; N]> for Maker<'_, N> {
    fn draw(&mut self, dice: &mut Dice) -> Result<Option<[u8; N]>, Halt> {
        let (start, all) = (self.model.start, Vec::from_iter(0..self.model.puzzle.names.len()));
        self.best_within_reach(self.scattered(start, &all, dice).unwrap_or(start), dice).map(Some)
    }

    fn near(&mut self, start: &[u8; N], dice: &mut Dice) -> Result<Option<[u8; N]>, Halt> {
        let (state, piece) = (self.walked(*start, dice), dice.below(self.model.puzzle.names.len()));
        let moved = self.scattered(state, &[piece], dice);
        moved.map(|state| self.best_within_reach(state, dice)).transpose()
    }
}
