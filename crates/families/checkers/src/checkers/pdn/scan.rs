//! The words of a PDN text. Comments, variations and annotations are passed over.

use unriddle_input::Fault;
use unriddle_input::text::{grouped, quoted};

const LINE_ENDS: [char; 2] = ['\n', '\r'];
const DASHES: [char; 5] = ['-', '–', '—', '−', '‑'];
const CROSSES: [char; 4] = ['x', 'X', '×', ':'];
/// Far beyond any capture. Without a bound, each part of a broken route would be read again.
const LONGEST_ROUTE: usize = 64;
const LONGEST_TAG: usize = 10_000;
/// Marks of a move's strength or a position's worth, and punctuation between moves.
const MARKS: &str = "!?+=#±∓,;|\u{feff}\u{1a}";
/// Each spelling, and the one that is written. A spelling comes before any that it begins with.
const RESULTS: [(&str, &str); 14] = [
    ("1-0", "1-0"),
    ("2-0", "1-0"),
    ("0-1", "0-1"),
    ("0-2", "0-1"),
    ("1/2-1/2", "1/2-1/2"),
    ("1/2", "1/2-1/2"),
    ("½-½", "1/2-1/2"),
    ("½", "1/2-1/2"),
    ("0.5-0.5", "1/2-1/2"),
    ("1-1", "1/2-1/2"),
    ("drawn", "1/2-1/2"),
    ("draw", "1/2-1/2"),
    ("0-0", "0-0"),
    ("*", "*"),
];

#[derive(Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Tag(&'a str, String),
    /// A position that is set, as in `/FEN "…"/`.
    Setup(String),
    /// A move's number.
    Number(usize),
    /// It stands for the first move of a pair.
    Ellipsis,
    /// The text, and its two or more numbers.
    Move(&'a str, Vec<u8>),
    Result(&'static str),
    /// A comment or a variation.
    Remark,
    /// What cannot be read, with the reason.
    Bad(Fault),
}

#[derive(Clone)]
pub struct Scanner<'a> {
    rest: &'a str,
    /// The line of the last token.
    pub line: usize,
    /// The line on which `rest` begins.
    lines: usize,
    /// The length of `rest` at the last move or FEN that showed its line to be no title.
    rest_at_move: usize,
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.skip_blanks();
        self.line = self.lines;
        let passed = match self.rest.chars().next()? {
            '{' => self.skip_comment(),
            '(' => self.skip_variation(),
            _ => return Some(self.token()),
        };
        Some(passed.map_or_else(|cause| Token::Bad(Fault::malformed(cause)), |()| Token::Remark))
    }
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, lines: 1, rest_at_move: text.len() }
    }

    /// Passes over a line of prose that holds no move or FEN, such as a title above a game.
    pub fn skip_title(&mut self) -> bool {
        self.skip_blanks();
        let is_prose = self.rest.starts_with(|c: char| !c.is_ascii_digit() && !"[{(/".contains(c));
        if !is_prose || is_fen(self.rest) || self.rest.len() > self.rest_at_move {
            return false;
        }
        let title = self.rest.split(['\n', '\r', '[', '{']).next().unwrap_or_default();
        let is_move = |word| {
            route(word).is_some_and(|(_, squares)| squares.iter().all(|it| (1..=32).contains(it)))
        };
        let mut left = self.rest.len();
        for word in title.split([' ', '\t', '.', '"']) {
            if is_move(word) || is_fen(word) || word.contains(char::REPLACEMENT_CHARACTER) {
                self.rest_at_move = left;
                return false;
            }
            left = left.saturating_sub(word.len() + 1);
        }
        self.take(title.len());
        true
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.lines += taken.matches(LINE_ENDS).count() - taken.matches("\r\n").count();
        self.rest = rest;
        taken
    }

    fn take_until(&mut self, ends: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(ends).unwrap_or(self.rest.len()))
    }

    fn skip_blanks(&mut self) {
        loop {
            self.take_until(|c| !c.is_whitespace() && !MARKS.contains(c));
            match self.rest.as_bytes() {
                [b'%', ..] => self.take_until(|c| LINE_ENDS.contains(&c)),
                [b'$', b'0'..=b'9', ..] => self.take(1 + digits(&self.rest[1..]).len()),
                _ => return,
            };
        }
    }

    /// One that is left open ends at the next game's tags, so that the game is not lost in it.
    fn skip_comment(&mut self) -> Result<(), &'static str> {
        let mut next_game = None;
        for (at, mark) in self.rest.match_indices(['{', '}', '\n', '\r']) {
            match mark {
                "}" => {
                    self.take(at + 1);
                    return Ok(());
                }
                "{" if next_game.is_some() => break,
                _ if next_game.is_none() && is_tag(&self.rest[at + 1..]) => {
                    next_game = Some(at + 1)
                }
                _ => {}
            }
        }
        self.take(next_game.unwrap_or(self.rest.len()));
        Err("the comment that begins with `{` is not closed")
    }

    fn skip_variation(&mut self) -> Result<(), &'static str> {
        let mut depth = 0usize;
        loop {
            let end = self.rest.bytes().enumerate().position(|(at, mark)| {
                depth = depth + usize::from(mark == b'(') - usize::from(mark == b')');
                depth == 0 || mark == b'{' || mark == b'[' && is_tag(&self.rest[at..])
            });
            self.take(end.unwrap_or(self.rest.len()) + usize::from(depth == 0));
            match self.rest.starts_with('{') {
                _ if depth == 0 => return Ok(()),
                true => self.skip_comment()?,
                false => break,
            }
        }
        Err("the variation that begins with `(` is not closed")
    }

    fn token(&mut self) -> Token<'a> {
        if self.rest.starts_with('[') || self.rest.starts_with("/FEN") {
            return self.tag();
        }
        if is_fen(self.rest) {
            return tag("FEN", self.take_until(|c| c.is_whitespace() || c == '|'));
        }
        if let Some((length, result)) = result(self.rest) {
            self.take(length);
            return Token::Result(result);
        }
        if let Some((length, squares)) = route(self.rest) {
            let text = self.take(length);
            // A star on a move says that it is forced, and does not end the game.
            self.take_until(|c| !"*!?".contains(c));
            return Token::Move(text, squares);
        }
        if self.rest.starts_with(['.', '…']) {
            self.take_until(|c| c != '.' && c != '…');
            return Token::Ellipsis;
        }
        let number = digits(self.rest);
        if let Ok(value) = number.parse::<u32>() {
            let after = self.rest[number.len()..].trim_start();
            if after.starts_with(['.', '…']) || route(after).is_some() {
                let dot = usize::from(after.starts_with('.'));
                self.take(self.rest.len() - after.len() + dot);
                return Token::Number(value as usize);
            }
        }
        let word = self.take_until(|c| c.is_whitespace() || "[{(".contains(c));
        let is_garbled = word.contains(char::REPLACEMENT_CHARACTER);
        let wanted = if is_garbled { "UTF-8 text" } else { "a move such as 11-15 or 2x9x18" };
        Token::Bad(Fault::malformed(format!("{} is not {wanted}", quoted(word))))
    }

    /// A value ends at the first quote before a bracket, since few programs escape the others.
    fn tag(&mut self) -> Token<'a> {
        let close = if self.take(1) == "[" { ']' } else { '/' };
        self.take_until(|c| c != ' ');
        let name = self
            .take_until(|c| !c.is_alphanumeric() && c != '_' && c != char::REPLACEMENT_CHARACTER);
        self.take_until(|c| c != ' ' && c != '\t');
        let is_quoted = self.rest.starts_with('"');
        let closes = |&(at, mark): &(usize, &str)| {
            !mark.starts_with(close) || !is_quoted || self.rest[..at].trim_end().ends_with('"')
        };
        let end = self.rest.match_indices([close, '\n', '\r']).find(closes).map(|(at, _)| at);
        let value = self.take(end.unwrap_or(self.rest.len())).trim();
        if name.is_empty() || !self.rest.starts_with(close) {
            let cause = "a tag must look like [Name \"value\"], on one line";
            return Token::Bad(Fault::malformed(cause));
        }
        self.take(1);
        let inner = value.strip_prefix(['"', '“']).and_then(|it| it.strip_suffix(['"', '”']));
        match tag(name, inner.unwrap_or(value)) {
            Token::Tag(_, fen) if close == '/' => Token::Setup(fen),
            token => token,
        }
    }
}

fn tag<'a>(name: &'a str, value: &str) -> Token<'a> {
    if name.len() + value.len() > LONGEST_TAG {
        let cause = format!("a tag may have {} bytes at most", grouped(LONGEST_TAG));
        return Token::Bad(Fault::too_large(cause));
    }
    Token::Tag(name, value.replace("\\\"", "\"").replace("\\\\", "\\"))
}

fn digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

fn is_tag(text: &str) -> bool {
    let after_name = |it: &str| it.trim_start_matches(char::is_alphabetic).starts_with(" \"");
    text.strip_prefix('[').is_some_and(after_name)
}

fn is_fen(text: &str) -> bool {
    matches!(text.as_bytes(), [b'B' | b'W' | b'b' | b'w', b':', ..])
}

/// The length of the result that `text` begins with, and its usual spelling.
pub fn result(text: &str) -> Option<(usize, &'static str)> {
    let after = |spelling: &str| {
        spelling.chars().try_fold(text, |rest, wanted| match wanted {
            '-' => Some(rest.trim_start_matches(' ').strip_prefix(DASHES)?.trim_start_matches(' ')),
            _ => rest.strip_prefix(|c: char| c.eq_ignore_ascii_case(&wanted)),
        })
    };
    RESULTS.into_iter().find_map(|(spelling, usual)| {
        let rest = after(spelling).filter(|rest| !rest.starts_with(char::is_alphanumeric))?;
        Some((text.len() - rest.len(), usual))
    })
}

/// The length of the move that `text` begins with, and its squares. Either separator may join them.
fn route(text: &str) -> Option<(usize, Vec<u8>)> {
    let square = |text: &str| Some(digits(text)).filter(|it| it.len() <= 2)?.parse().ok();
    let (mut squares, mut rest) = (vec![square(text)?], &text[digits(text).len()..]);
    let separates = |c| DASHES.contains(&c) || CROSSES.contains(&c);
    while let Some(after) = rest.trim_start_matches(' ').strip_prefix(separates) {
        let after = after.trim_start();
        squares.push(square(after).filter(|_| squares.len() < LONGEST_ROUTE)?);
        rest = &after[digits(after).len()..];
    }
    (squares.len() > 1).then_some((text.len() - rest.len(), squares))
}
