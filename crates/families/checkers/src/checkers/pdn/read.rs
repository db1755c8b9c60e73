//! Parting a text into games, and replaying each.

use unriddle_input::Fault;
use unriddle_input::text::quoted;
use unriddle_runtime::{Intake, Limit};

use super::replay::{Flaw, Replay};
use super::scan::{Scanner, Token};
use super::tags::Tags;
use crate::checkers::game::Game;
use crate::checkers::position::{Position, SQUARES};

/// The first moves on a board of 10x10 that name no square past 32.
const OPENINGS_ON_10X10: [[u8; 2]; 4] = [[31, 26], [31, 27], [32, 27], [32, 28]];
const LARGER: &str = "a move on a larger board";
const ONLY_ENGLISH: &str = "only English draughts is read, on the squares 1 to 32 with Black first";

pub struct Record {
    /// As far as it could be played.
    pub game: Game,
    /// The first, with its line.
    pub flaw: Option<(usize, Flaw)>,
}

/// The games of a text. One without a FEN tag begins at `start`.
pub fn records(
    text: &str,
    start: Position,
    mut intake: Intake,
) -> impl Iterator<Item = Result<Record, Limit>> {
    let mut scanner = Scanner::new(text);
    std::iter::from_fn(move || next_record(&mut scanner, start, &mut intake).transpose())
}

/// A game ends with its result, or where the tags of the next begin.
fn next_record(
    scanner: &mut Scanner<'_>,
    start: Position,
    intake: &mut Intake,
) -> Result<Option<Record>, Limit> {
    let mut record = Record { game: Game::new(start), flaw: None };
    let (mut replay, mut tags, mut has_moves) = (Replay::default(), Tags::default(), false);
    // How many moves have been written, and the first square of the last.
    let (mut earlier, mut has_setup) = ((0, 0), false);
    loop {
        intake.tick()?;
        let is_empty = tags.is_empty() && !has_moves && !has_setup && record.flaw.is_none();
        if is_empty && scanner.skip_title() {
            continue;
        }
        let before = scanner.clone();
        let taken = match scanner.next() {
            None => return Ok((!is_empty).then_some(record)),
            Some(Token::Tag(name, _)) if has_moves || tags.end_before(name, before.clone()) => {
                *scanner = before;
                return Ok(Some(record));
            }
            Some(Token::Tag(name, value)) => {
                tags.add(&mut record.game, name, value).map_err(Flaw::Unreadable)
            }
            // Some programs write a star after the result.
            Some(Token::Result(_)) if is_empty => Ok(()),
            Some(Token::Result(result)) => {
                if result != "*" && record.game.tag("Result").is_none() {
                    record.game.tags.push(("Result".into(), result.into()));
                }
                return Ok(Some(record));
            }
            Some(token) => {
                has_moves |= matches!(token, Token::Move(..) | Token::Number(_));
                has_setup |= matches!(token, Token::Setup(_));
                let mut foreign = None;
                if let Token::Move(text, squares) = &token {
                    foreign = other_game(squares, earlier, &record.game).map(|what| (*text, what));
                    earlier = (earlier.0 + 1, squares[0]);
                }
                match (&record.flaw, foreign) {
                    (Some((_, Flaw::Unreadable(_))), _) => continue,
                    (_, Some((text, what))) if !tags.say_english() => {
                        record.flaw = None;
                        let cause = format!("{} is {what}; {ONLY_ENGLISH}", quoted(text));
                        Err(Flaw::Unreadable(Fault::malformed(cause)))
                    }
                    (Some(_), _) => continue,
                    (None, _) => replay.take(&mut record.game, token),
                }
            }
        };
        record.flaw = record.flaw.or(taken.err().map(|flaw| (scanner.line, flaw)));
    }
}

/// Why the move, with the `earlier` ones, belongs to another game. Then none of them was illegal.
fn other_game(squares: &[u8], (earlier, from): (usize, u8), game: &Game) -> Option<&'static str> {
    let is_opening = game.moves().is_empty() && game.start() == Position::default();
    let is_wide = squares.iter().any(|square| square > SQUARES.end());
    match earlier {
        0 if is_opening && OPENINGS_ON_10X10.iter().any(|it| it == squares) => Some(LARGER),
        _ if is_wide => Some(LARGER),
        1 if is_opening && (21..=24).contains(&from) && (9..=12).contains(&squares[0]) => {
            Some("a reply in a game that White begins")
        }
        _ => None,
    }
}
