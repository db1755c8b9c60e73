//! The board as a game against the program.

use std::time::Duration;

use unriddle_engines::game::{Outcome, Value};
use unriddle_request::game::{Hint, Match, MoveValue, Reply, refused, take_turn};
use unriddle_request::shared_options::{HINT, PLAYED, SECOND};
use unriddle_request::{Answer, Job};
use unriddle_runtime::Halt;

use super::answers::BoardInPlay;
use super::notation::read_moves;
use super::picture::diagram;
use super::position::{Cell, Player, Position};
use super::study::Study;

/// Thinking is measured in work, so that without a time limit the same game repeats.
const WORK_PER_SECOND: f64 = 60e6;
/// Only a slow or busy machine meets this before it has done a second's work.
const LONGEST_THOUGHT: Duration = Duration::from_secs(3);

struct Contest<'a> {
    position: Position,
    moves: Vec<Cell>,
    you: Player,
    values: Vec<(Cell, Option<Value>)>,
    job: &'a Job<'a>,
}

pub fn turn(start: &Position, job: &Job<'_>) -> Result<Answer, Halt> {
    let you = if job.options.flag(&SECOND) { start.to_move().other() } else { start.to_move() };
    let game = read_moves(job.options.text(&PLAYED).unwrap_or("")).and_then(|moves| {
        let end = moves.iter().try_fold(start.clone(), |position, &cell| position.play(cell));
        let position = end.map_err(|fault| fault.to_string())?;
        Ok(Contest { position, moves, you, values: Vec::new(), job })
    });
    game.map_or_else(|reason| Ok(refused(None, reason)), |game| take_turn(game, job.options))
}

impl Contest<'_> {
    fn think(&self) -> Study {
        let seconds = self.job.control.time_left().map_or(1.0, |left| left.as_secs_f64());
        let work = (seconds * WORK_PER_SECOND) as u64;
        Study::brief(&self.position, work, &self.job.control.restarted(LONGEST_THOUGHT))
    }
}

impl Match for Contest<'_> {
    type Move = Cell;
    type Position = BoardInPlay;

    fn played(&self) -> Vec<String> {
        self.moves.iter().map(Cell::to_string).collect()
    }

    fn ending(&self) -> Option<Outcome> {
        self.position.ending()
    }

    fn reply(&mut self) -> Result<Reply, Halt> {
        let (cell, is_proved) = self.think().choice();
        self.position = self.position.play(cell)?;
        Ok(Reply::new(cell, is_proved))
    }

    fn legal_moves(&self) -> Vec<Cell> {
        self.position.legal_moves()
    }

    fn hint(&mut self, _: &[Cell]) -> Result<Hint, Halt> {
        let study = self.think();
        self.values = study.move_values();
        let ((cell, proved), details) = (study.choice(), diagram(&self.position, &self.values));
        Ok(Hint {
            hint: cell.to_string(),
            proved,
            move_values: MoveValue::known(&self.values),
            details,
        })
    }

    fn position(self, _: &[Cell]) -> BoardInPlay {
        let Self { position, you, values, .. } = self;
        BoardInPlay {
            board: position.to_string(),
            to_move: position.to_move(),
            you,
            position,
            values,
        }
    }

    fn preface(&self) -> String {
        if !self.moves.is_empty() || self.job.options.flag(&HINT) {
            return String::new();
        }
        format!(
            "You are {}, playing {}. A move is row,column.",
            self.you,
            self.position.game_name()
        )
    }
}
