//! The board as a game against the program.

use std::time::Duration;

use unriddle_engines::game::{Outcome, Value};
use unriddle_request::game::{Hint, Match, MoveValue, Reply, refused, take_turn};
use unriddle_request::parts::Drawing;
use unriddle_request::shared_options::{HINT, PLAYED, SECOND};
use unriddle_request::{Answer, Job};
use unriddle_runtime::Halt;
use unriddle_runtime::text::strings;

use super::answers::BoardInPlay;
use super::notation::read_moves;
use super::picture::{diagram, svg};
use super::position::{Cell, Player, Position};
use super::study::Study;

/// Thinking is measured in work, so that without a time limit the same game repeats.
const WORK_PER_SECOND: f64 = 60e6;
/// Only a slow or busy machine meets this before it has done a second's work.
const LONGEST_THOUGHT: Duration = Duration::from_secs(3);

struct Contest<'a> {
    position: &'a mut Position,
    you: Player,
    /// Those of a hint.
    values: &'a mut Vec<(Cell, Option<Value>)>,
    job: &'a Job<'a>,
}

pub fn turn(start: &Position, job: &Job<'_>) -> Result<Answer, Halt> {
    let followed = read_moves(job.options.text(&PLAYED).unwrap_or("")).and_then(|moves| {
        let end = moves.iter().try_fold(start.clone(), |position, &cell| position.play(cell));
        Ok((end.map_err(|fault| fault.to_string())?, strings(moves)))
    });
    let ((mut position, moves), mut values) = match followed {
        Ok(followed) => (followed, Vec::new()),
        Err(reason) => return Ok(refused(None, reason)),
    };
    let you = if job.options.flag(&SECOND) { start.to_move().other() } else { start.to_move() };
    let preface = match moves.is_empty() && !job.options.flag(&HINT) {
        true => format!("You are {you}, playing {}. A move is row,column.", start.game_name()),
        false => String::new(),
    };
    let game = Contest { position: &mut position, you, values: &mut values, job };
    let answer = take_turn(game, moves, preface, job.options)?;
    Ok(answer.and(Drawing::by(move |_| Ok(svg(&position, &values)))))
}

impl Contest<'_> {
    fn think(&self) -> Study {
        let seconds = self.job.control.time_left().map_or(1.0, |left| left.as_secs_f64());
        let work = (seconds * WORK_PER_SECOND) as u64;
        Study::brief(self.position, work, &self.job.control.restarted(LONGEST_THOUGHT))
    }
}

impl Match for Contest<'_> {
    type Move = Cell;
    type Position = BoardInPlay;

    fn ending(&self) -> Option<Outcome> {
        self.position.ending()
    }

    fn reply(&mut self) -> Result<Reply, Halt> {
        let (cell, is_proved) = self.think().choice();
        *self.position = self.position.play(cell)?;
        Ok(Reply::new(cell, is_proved))
    }

    fn legal_moves(&self) -> Vec<Cell> {
        self.position.legal_moves()
    }

    fn hint(&mut self, _: &[Cell]) -> Result<Hint, Halt> {
        let study = self.think();
        *self.values = study.move_values();
        let ((cell, proved), details) = (study.choice(), diagram(self.position, self.values));
        let move_values = MoveValue::known(self.values);
        Ok(Hint { hint: cell.to_string(), proved, move_values, details })
    }

    fn position(self, _: &[Cell]) -> BoardInPlay {
        let Self { position, you, values, .. } = self;
        // A hint has a diagram of its own.
        let diagram = if values.is_empty() { diagram(position, &[]) } else { String::new() };
        BoardInPlay { board: position.to_string(), to_move: position.to_move(), you, diagram }
    }
}
