//! The heaps as a game against the program.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use unriddle_request::Answer;
use unriddle_runtime::{Control, Halt};

use super::values::Need;
use super::{Move, Rules, winning};
use crate::amounts;
use crate::turns::Match;

/// Heaps up to this size are also shown as rows of sticks.
const MOST_STICKS: usize = 60;

pub struct Heaps<'a> {
    pub sizes: Vec<BigUint>,
    pub rules: &'a Rules,
}

impl Match for Heaps<'_> {
    type Move = Move;

    fn read(&self, word: &str) -> Result<Move, String> {
        let chosen = Move::parse(word, self.sizes.len()).ok_or(match self.rules.splits() {
            true => "write 2:5 to take 5 from heap 2, or 2:5=3+4 to split the rest as well",
            false => "write 2:5 to take 5 from heap 2",
        })?;
        self.rules.check(&self.sizes, &chosen).map(|()| chosen)
    }

    fn make(&mut self, chosen: &Move) {
        chosen.make(&mut self.sizes);
    }

    fn legal_moves(&self, most: usize) -> Vec<Move> {
        self.rules.moves(&self.sizes).take(most).collect()
    }

    fn winning_moves(&self, control: &Control) -> Result<Vec<Move>, Halt> {
        Ok(winning::solve(&self.sizes, self.rules, Need::Outcome, control)?.winning_moves)
    }

    fn is_misere(&self) -> bool {
        self.rules.misere
    }

    fn text(&self) -> String {
        let rows = self.sizes.iter().zip(1..).map(|(size, number)| {
            let sticks = size.to_usize().filter(|&size| size <= MOST_STICKS).unwrap_or(0);
            format!("heap {number}: {size:>2}  {}", "|".repeat(sticks)).trim_end().to_string()
        });
        rows.collect::<Vec<_>>().join("\n")
    }

    fn with_position(&self, answer: Answer) -> Answer {
        answer.with("heaps", self.sizes.iter().map(amounts::json).collect::<Vec<_>>())
    }
}
