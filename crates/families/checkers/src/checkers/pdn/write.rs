//! A game as clean PDN.

use unriddle_engines::game::Outcome;
use unriddle_runtime::text::wrapped;

use crate::checkers::game::Game;
use crate::checkers::position::{Position, Side};

pub const WIDTH: usize = 79;

impl Game {
    /// The result by its tag or else by the rules, as PDN spells it.
    pub(in crate::checkers) fn result(&self) -> &str {
        let by_rules = || Some(result(self.position().to_move, self.ending()?.outcome()));
        self.tag("Result").or_else(by_rules).unwrap_or("*")
    }
}

impl std::fmt::Display for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let result = self.result();
        for (name, value) in self.tags.iter().filter(|(name, _)| name != "Result") {
            let value = value.replace('\\', "\\\\").replace('"', "\\\"");
            writeln!(f, "[{name} \"{}\"]", value.replace(char::is_control, " "))?;
        }
        writeln!(f, "[Result \"{result}\"]\n[GameType \"21\"]")?;
        if self.start() != Position::default() {
            writeln!(f, "[SetUp \"1\"]\n[FEN \"{}\"]", self.start())?;
        }
        let (mut words, mut from, mut number, mut side) =
            (Vec::new(), 0, 1, self.start().to_move());
        for (ply, position) in self.setups() {
            words.extend(numbered(number, side, &self.moves()[from..ply]));
            words.push(format!("/FEN \"{position}\"/"));
            // A pair that the setup cuts short keeps its number only for White's move.
            let plies = ply - from + usize::from(side == Side::White);
            number += (plies + usize::from(position.to_move() == Side::Black)) / 2;
            (from, side) = (ply, position.to_move());
        }
        words.extend(numbered(number, side, &self.moves()[from..]));
        words.push(result.into());
        writeln!(f, "\n{}", wrapped(words, WIDTH))
    }
}

/// Each move, with a number before Black's.
pub fn numbered(number: usize, first: Side, moves: &[impl ToString]) -> Vec<String> {
    let skipped = usize::from(first == Side::White);
    let word = |(step, ply): (String, usize)| match ply % 2 {
        0 => format!("{}. {step}", ply / 2 + number),
        _ if ply == skipped => format!("{number}... {step}"),
        _ => step,
    };
    moves.iter().map(ToString::to_string).zip(skipped..).map(word).collect()
}

/// The result in which `side` has this outcome.
pub fn result(side: Side, outcome: Outcome) -> &'static str {
    match (side, outcome) {
        (_, Outcome::Draw) => "1/2-1/2",
        (Side::Black, Outcome::Win) | (Side::White, Outcome::Loss) => "1-0",
        _ => "0-1",
    }
}
