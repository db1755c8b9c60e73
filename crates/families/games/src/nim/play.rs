//! The heaps as a game against the program.

use num_bigint::BigUint;
use unriddle_engines::game::Outcome;
use unriddle_runtime::{Control, Halt};

use super::answers::HeapsLeft;
use super::values::Need;
use super::{Move, Rules, winning};
use crate::amounts::Amount;
use crate::turns::Impartial;

pub struct Heaps<'a> {
    pub sizes: Vec<BigUint>,
    pub rules: &'a Rules,
}

impl Impartial for Heaps<'_> {
    type Move = Move;
    type Position = HeapsLeft;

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

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.rules.moves(&self.sizes)
    }

    fn winning_moves(&self, control: &Control) -> Result<Vec<Move>, Halt> {
        Ok(winning::solve(&self.sizes, self.rules, Need::Outcome, control)?.winning_moves)
    }

    fn position(&self, truncated: bool) -> HeapsLeft {
        HeapsLeft { heaps: self.sizes.iter().map(Amount::of).collect(), truncated }
    }

    fn without_moves(&self) -> Outcome {
        if self.rules.misere { Outcome::Win } else { Outcome::Loss }
    }
}
