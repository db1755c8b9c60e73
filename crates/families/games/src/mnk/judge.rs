//! Outcomes, distances and lines of play, from the kernel's one question.
//!
//! Nobody knows beforehand which question is the easy one, so all open ones take turns, with twice
//! the work in each round. The kernel's table keeps what earlier rounds proved.

use std::cmp::Reverse;

use unriddle_engines::game::Outcome::{self, Draw, Loss, Win};
use unriddle_engines::game::Value;
use unriddle_runtime::{Control, Limit};

use super::kernel::{self, Prover, Reach};
use super::position::{Player, Position};

const FIRST_ROUND: u64 = 1 << 13;
const MOST_QUIET_MOVES: u16 = 12;

/// A limit, or none if only the allowance of work is spent.
pub type Judged<T> = Result<T, Option<Limit>>;

/// The work for a question in each round.
pub fn rounds() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(FIRST_ROUND), |work| Some(work.saturating_mul(2)))
}

/// What is proved of a position, for the player to move.
pub struct Case {
    pub position: Position,
    pub least: Outcome,
    pub most: Outcome,
    pub plies: Option<u64>,
    /// How many quiet moves the next narrow search allows to X and to O.
    quiet_moves: [u16; 2],
}

impl Case {
    pub fn new(position: Position) -> Self {
        let ending = position.ending();
        // If the second player could win, the first could steal the strategy.
        let worst = if position.is_blank() { Draw } else { Loss };
        let (least, most) = (ending.unwrap_or(worst), ending.unwrap_or(Win));
        Self { position, least, most, plies: ending.map(|_| 0), quiet_moves: [0; 2] }
    }

    pub fn value(&self) -> Option<Value> {
        (self.least == self.most).then(|| Value::new(self.least, self.plies))
    }
}

pub struct Judge<'a> {
    pub prover: Box<dyn Prover + 'a>,
    most_work: u64,
}

impl<'a> Judge<'a> {
    pub fn new(board: &Position, control: &'a Control) -> Result<Self, Limit> {
        Ok(Self { prover: kernel::prover(board, control)?, most_work: u64::MAX })
    }

    /// Runs a task, and gives it up after so much work.
    pub fn within<T>(
        &mut self,
        work: u64,
        task: impl FnOnce(&mut Self) -> Judged<T>,
    ) -> Result<Option<T>, Limit> {
        self.most_work = self.prover.work().saturating_add(work);
        task(self).map(Some).or_else(|limit| limit.map_or(Ok(None), Err))
    }

    fn ask(&mut self, at: &Position, who: Player, reach: Reach, work: u64) -> Judged<Option<bool>> {
        let left = self.most_work.saturating_sub(self.prover.work());
        match self.prover.wins(at, who, reach, work.min(left))? {
            None if left <= work => Err(None),
            answer => Ok(answer),
        }
    }

    fn wins_within(&mut self, position: &Position, player: Player, moves: u64) -> Judged<bool> {
        self.ask(position, player, Reach::within(moves as u16), u64::MAX)?.ok_or(None)
    }

    /// The full search, and then narrow ones, which find wins where it would lose its way.
    fn wins(&mut self, case: &mut Case, player: Player, work: u64) -> Judged<Option<bool>> {
        let is_large = case.position.empty_cells().count() > 64;
        let (full, narrow) = if is_large { (work / 8, work) } else { (work, work / 8) };
        if let Some(answer) = self.ask(&case.position, player, Reach::FULL, full)? {
            return Ok(Some(answer));
        }
        let quiet_moves = &mut case.quiet_moves[player as usize];
        while *quiet_moves <= MOST_QUIET_MOVES {
            match self.ask(&case.position, player, Reach::narrow(*quiet_moves), narrow)? {
                Some(false) => *quiet_moves += 1,
                answer => return Ok(answer),
            }
        }
        Ok(None)
    }

    /// Gives a turn to each question that is still open.
    pub fn refine(&mut self, case: &mut Case, work: u64) -> Judged<()> {
        let mover = case.position.to_move();
        if case.most == Win && case.least != Win {
            match self.wins(case, mover, work)? {
                Some(true) => case.least = Win,
                Some(false) => case.most = Draw,
                None => {}
            }
        }
        if case.least == Loss && case.most != Loss {
            match self.wins(case, mover.other(), work)? {
                Some(true) => case.most = Loss,
                Some(false) => case.least = Draw,
                None => {}
            }
        }
        Ok(())
    }

    pub fn settle(&mut self, case: &mut Case) -> Judged<()> {
        let mut rounds = rounds();
        while let Some(work) = rounds.next().filter(|_| case.value().is_none()) {
            self.refine(case, work)?;
        }
        Ok(())
    }

    /// Finds the distance to the end of each win and loss, the nearest first.
    pub fn measure(&mut self, cases: &mut [Case]) -> Judged<()> {
        let is_open =
            |case: &Case| case.plies.is_none() && (case.least == Win || case.most == Loss);
        let mut moves = 0;
        while cases.iter().any(is_open) {
            moves += 1;
            for case in cases.iter_mut().filter(|case| is_open(case)) {
                let (mover, wins) = (case.position.to_move(), case.least == Win);
                let winner = if wins { mover } else { mover.other() };
                if self.wins_within(&case.position, winner, moves)? {
                    case.plies = Some(2 * moves - u64::from(wins));
                }
            }
        }
        Ok(())
    }

    /// A game to the end in which every move keeps the value.
    pub fn line(&mut self, start: &Position, mut value: Value) -> Judged<Vec<usize>> {
        let (mut position, mut line) = (start.clone(), Vec::new());
        while let Some(cell) = self.keeping_move(&position, value)? {
            line.push(cell);
            position = position.after(cell);
            let plies = value.plies.map(|plies| plies.saturating_sub(1));
            value = Value::new(value.outcome.opposite(), plies);
        }
        Ok(line)
    }

    fn keeping_move(&mut self, position: &Position, value: Value) -> Judged<Option<usize>> {
        let (moves, mover) = (ranked_moves(position), position.to_move());
        if let Some(plies) = value.plies {
            let wins = value.outcome == Win;
            let winner = if wins { mover } else { mover.other() };
            for cell in moves {
                if self.wins_within(&position.after(cell), winner, (plies.max(1) - 1) / 2)? == wins
                {
                    return Ok(Some(cell));
                }
            }
            return Ok(None);
        }
        let (target, mut cases) = (value.outcome.opposite(), Vec::new());
        for work in rounds() {
            for (index, &cell) in moves.iter().enumerate().take((work / 64).isqrt() as usize) {
                if index == cases.len() {
                    let case = Case::new(position.after(cell));
                    cases.push(Case { least: case.least.max(target), ..case });
                }
                // The likelier the move, the larger its share.
                self.refine(&mut cases[index], work / (index as u64 + 1).pow(2))?;
                if cases[index].most == target {
                    return Ok(Some(cell));
                }
            }
            if cases.len() == moves.len() && cases.iter().all(|case| case.least > target) {
                break;
            }
        }
        Ok(None)
    }
}

/// The legal moves, the likeliest first: a win, a block, and then by the live lines through them.
pub fn ranked_moves(position: &Position) -> Vec<usize> {
    /// By the marks that a line needs, for the mover's lines and for the other player's.
    const WEIGHTS: [[u64; 7]; 2] =
        [[0, 1 << 50, 2000, 400, 60, 8, 2], [0, 1 << 35, 1500, 250, 40, 6, 1]];
    let (mover, mut scores) = (position.to_move(), vec![0; position.cells.len()]);
    for line in position.lines() {
        let count = |mark| line.clone().filter(|&cell| position.cells[cell] == mark).count();
        let need = count(None).min(6);
        for (blocker, weights) in [mover.other(), mover].into_iter().zip(WEIGHTS) {
            if count(Some(blocker)) == 0 {
                line.clone().for_each(|cell| scores[cell] += weights[need]);
            }
        }
    }
    let mut moves = position.moves();
    moves.sort_by_key(|&cell| (Reverse(scores[cell]), position.off_centre(cell)));
    moves
}
