//! The language as a user meets it, through the plain model.

use unriddle_rules::rules::language::Fault;
use unriddle_rules::rules::puzzle::Puzzle;
use unriddle_rules::rules::puzzle::plain::label;

use crate::Legal;

pub const REST: &str = "\nvar x: 0..1 = 0\nmove flip\n  x := 1 - x\ngoal x == 1\n";

/// The value of an expression as text, or the message of its fault.
pub fn value(expr: &str) -> Result<String, String> {
    let puzzle = Puzzle::new(&format!("let it = {expr}{REST}"), "", "");
    puzzle.map(|puzzle| puzzle.constants[0].to_string()).map_err(|fault| fault.message)
}

/// Each move from the start, as `label cost: state`.
pub fn moves(puzzle: &Puzzle) -> Result<Vec<String>, Fault> {
    puzzle.is_goal(&puzzle.start)?;
    puzzle.bound(&puzzle.start)?;
    let shown = puzzle.moves(&puzzle.start)?.into_iter().map(|step| {
        let label = label(&puzzle.file.moves[step.rule], &step.arguments);
        format!("{label} {}: {}", step.cost, puzzle.state_text(&step.state))
    });
    Ok(shown.collect())
}

pub fn first_moves(text: &str) -> Result<Vec<String>, Fault> {
    moves(&Puzzle::new(text, "", "")?)
}
