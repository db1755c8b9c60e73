//! Parting a text into games, and replaying each.

use unriddle_runtime::text::quoted;

use super::replay::{Fault, Replay};
use super::scan::{self, Scanner, Token};
use crate::checkers::game::Game;
use crate::checkers::position::Position;

const ENGLISH: &str = "21";
const OTHER_GAMES: [(&str, &str); 14] = [
    ("0", "chess"),
    ("20", "international draughts"),
    ("22", "Italian draughts"),
    ("23", "pool checkers"),
    ("24", "Spanish draughts"),
    ("25", "Russian draughts"),
    ("26", "Brazilian draughts"),
    ("27", "Canadian draughts"),
    ("28", "Portuguese draughts"),
    ("29", "Czech draughts"),
    ("30", "Turkish draughts"),
    ("31", "Thai draughts"),
    ("40", "Frisian draughts"),
    ("41", "Spantsiretti draughts"),
];
const MOST_TAGS: usize = 1000;

pub struct Record {
    /// As far as it could be played.
    pub game: Game,
    /// The first, with its line.
    pub fault: Option<(usize, Fault)>,
}

/// The games of a text. One without a FEN tag begins at `start`.
pub fn records(text: &str, start: Position) -> impl Iterator<Item = Record> {
    let mut scanner = Scanner::new(text);
    std::iter::from_fn(move || next_record(&mut scanner, start))
}

/// A game ends with its result, or where the tags of the next begin.
fn next_record(scanner: &mut Scanner<'_>, start: Position) -> Option<Record> {
    let mut record = Record { game: Game::new(start), fault: None };
    let (mut replay, mut has_tags, mut has_moves) = (Replay::default(), false, false);
    let mut first_tag = None;
    loop {
        let is_empty = !has_tags && !has_moves && record.fault.is_none();
        if is_empty {
            scanner.skip_titles();
        }
        let before = scanner.clone();
        let taken = match scanner.next() {
            None => return (!is_empty).then_some(record),
            Some(Token::Tag(name, _)) if has_moves || first_tag == Some(name) => {
                *scanner = before;
                return Some(record);
            }
            Some(Token::Tag(name, value)) => {
                (has_tags, first_tag) = (true, first_tag.or(Some(name)));
                add_tag(&mut record.game, name, value).map_err(Fault::Unreadable)
            }
            // Some programs write a star after the result.
            Some(Token::Result(_)) if is_empty => Ok(()),
            Some(Token::Result(result)) => {
                if result != "*" && record.game.tag("Result").is_none() {
                    record.game.tags.push(("Result".into(), result.into()));
                }
                return Some(record);
            }
            Some(token) => {
                has_moves |= matches!(token, Token::Move(..) | Token::Number(_));
                if record.fault.is_some() {
                    continue;
                }
                replay.take(&mut record.game, token)
            }
        };
        record.fault = record.fault.or(taken.err().map(|fault| (scanner.line, fault)));
    }
}

/// Tags that say where and what is played are obeyed, and not kept.
fn add_tag(game: &mut Game, name: &str, value: String) -> Result<(), String> {
    match name.to_ascii_lowercase().as_str() {
        "setup" => {}
        "fen" | "gametype" if value.trim().is_empty() => {}
        "fen" => {
            let start = value.parse::<Position>().map_err(|error| error.to_string())?;
            let tags = std::mem::take(&mut game.tags);
            *game = Game::new(start);
            game.tags = tags;
        }
        "gametype" => check_type(&value)?,
        _ if game.tags.len() >= MOST_TAGS => {
            return Err(format!("a game may have {MOST_TAGS} tags at most"));
        }
        "result" => match scan::result(value.trim()) {
            Some((_, "*")) => {}
            Some((_, usual)) => game.tags.push(("Result".into(), usual.into())),
            None => {}
        },
        _ => game.tags.push((name.into(), value)),
    }
    Ok(())
}

fn check_type(value: &str) -> Result<(), String> {
    let number = value.split(',').next().unwrap_or_default().trim();
    if number == ENGLISH {
        return Ok(());
    }
    let known = OTHER_GAMES.iter().find(|(own, _)| *own == number);
    let (number, name) = (quoted(number), known.map_or("another game", |(_, name)| name));
    Err(format!("GameType {number} is {name}; only English draughts, {ENGLISH}, is read"))
}
