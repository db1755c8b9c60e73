//! The tests of this crate, as one binary.

mod check;
mod collections;
mod compile;
mod derived;
mod diagnostic;
mod examples;
mod expressions;
mod faults;
mod games;
mod language;
mod levels;
mod limits;
mod planning;
mod prover;
mod random_files;
mod requests;
mod search;
mod slack;
mod specialist;
mod statements;

use unriddle_rules::rules::language::Fault;
use unriddle_rules::rules::puzzle::Puzzle;
use unriddle_rules::rules::puzzle::plain::Move;

trait Legal {
    /// The legal moves, in the order of the file, with no regard for limits.
    fn moves(&self, state: &[u64]) -> Result<Vec<Move>, Fault>;
}

impl Legal for Puzzle {
    fn moves(&self, state: &[u64]) -> Result<Vec<Move>, Fault> {
        let mut legal = Vec::new();
        for attempt in self.attempts(state)? {
            if self.broken_rule(&attempt.state)?.is_none() {
                legal.push(attempt);
            }
        }
        Ok(legal)
    }
}
