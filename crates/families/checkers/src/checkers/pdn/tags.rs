//! What the tags of a game say, and where those of the next begin.

use unriddle_input::Fault;
use unriddle_input::text::{grouped, quoted};

use super::scan::{self, Scanner, Token};
use crate::checkers::fen;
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

/// The tags so far, as they are written.
#[derive(Default)]
pub struct Tags<'a>(Vec<(&'a str, String)>);

impl<'a> Tags<'a> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn value(&self, name: &str) -> Option<&str> {
        let mut given = self.0.iter().filter(|(own, _)| own.eq_ignore_ascii_case(name));
        given.next_back().map(|(_, value)| value.as_str())
    }

    pub fn say_english(&self) -> bool {
        self.value("GameType").is_some_and(|value| !value.trim().is_empty())
    }

    /// Whether the tag `name`, which `ahead` is about to read, begins another game though this one
    /// has no moves. It must begin the tags anew, repeat two or more, and change one.
    pub fn end_before(&self, name: &str, ahead: Scanner<'_>) -> bool {
        let Some((first, _)) = self.0.first().filter(|it| it.0.eq_ignore_ascii_case(name)) else {
            return false;
        };
        let (mut repeated, mut changed) = (0, false);
        for (place, token) in ahead.take(MOST_TAGS).filter(|it| *it != Token::Remark).enumerate() {
            let Token::Tag(name, value) = token else { break };
            if place > 0 && name.eq_ignore_ascii_case(first) {
                break;
            }
            repeated += usize::from(self.value(name).is_some());
            changed |= self.value(name).is_some_and(|known| known != value);
        }
        // A list of positions needs no other tags.
        changed && (repeated > 1 || first.eq_ignore_ascii_case("FEN"))
    }

    /// Tags that say where and what is played are obeyed, and not kept in the game.
    pub fn add(&mut self, game: &mut Game, name: &'a str, value: String) -> Result<(), Fault> {
        let earlier = self.value(name).map(String::from);
        if earlier.as_ref() == Some(&value) {
            return Ok(());
        }
        if self.0.len() == MOST_TAGS {
            let cause = format!("a game may have {} tags at most", grouped(MOST_TAGS));
            return Err(Fault::too_large(cause));
        }
        self.0.push((name, value.clone()));
        let twice = |earlier: &str| {
            let fault =
                Fault::ambiguous(format!("the game's {name}"), quoted(earlier), quoted(&value));
            Err(fault.advising("remove one tag, or put a `*` between two games"))
        };
        match name.to_ascii_lowercase().as_str() {
            "setup" => {}
            "fen" | "gametype" if value.trim().is_empty() => {}
            "fen" => {
                let start: Position = fen::read(&value)?;
                match earlier.filter(|it| !it.trim().is_empty()) {
                    Some(earlier) if start != game.start() => return twice(&earlier),
                    _ => game.set_up(start),
                }
            }
            "gametype" => check_type(&value)?,
            "result" => match (scan::result(value.trim()), game.tag("Result")) {
                (None | Some((_, "*")), _) => {}
                (Some((_, usual)), None) => game.tags.push(("Result".into(), usual.into())),
                (Some((_, usual)), Some(earlier)) if usual != earlier => return twice(earlier),
                _ => {}
            },
            _ => game.tags.push((name.into(), value)),
        }
        Ok(())
    }
}

/// The number of the game may be followed by who starts, and the board's width and height.
fn check_type(value: &str) -> Result<(), Fault> {
    let mut fields = value.split(',').map(str::trim);
    let number = fields.next().unwrap_or_default();
    let is_other_board =
        fields.skip(1).take(2).any(|side| side.parse().is_ok_and(|it: u32| it != 8));
    let (shown, name) = match OTHER_GAMES.iter().find(|(own, _)| *own == number) {
        Some((_, name)) => (number, *name),
        None if number != ENGLISH => (number, "another game"),
        None if is_other_board => (value, "for another board than 8x8"),
        None => return Ok(()),
    };
    let only = format!("only English draughts, {ENGLISH}, is read");
    Err(Fault::malformed(format!("GameType {} is {name}; {only}", quoted(shown))))
}
