//! Data pasted from code: the lists, tuples, sets and dicts of Python, JSON and their kin, and
//! NumPy's two printed forms, perhaps inside an assignment or a wrapper such as `EdgeView(…)`.
//!
//! A [`Literal`] is a view of the text, and builds no tree.

mod surroundings;
mod tokens;

use std::borrow::Cow;

pub use self::surroundings::find;
use self::tokens::{Kind, Token, Tokens};
use crate::Fault;
use crate::table::{MOST_COLUMNS, Row, check_width};
use crate::text::is_among;

const MOST_DEPTH: usize = 16;

/// Calls that leave their data as it is. `sorted`, `range` and `sqrt` do not.
fn is_wrapper(name: &str) -> bool {
    const NAMES: &str = "array asarray matrix Matrix tensor Series vec! c of asList list tuple set \
                         frozenset dict OrderedDict defaultdict deque dict_values dict_items \
                         dict_keys Decimal str_";
    let is_path = name.chars().all(|c| c.is_alphanumeric() || "._!".contains(c));
    let name = name.rsplit('.').next().unwrap_or(name);
    let is_scalar = ["int", "uint", "float"].contains(&name.trim_end_matches(char::is_numeric))
        && name.ends_with(char::is_numeric);
    is_path && (is_scalar || name.ends_with("View") || is_among(NAMES, name))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A number, a name or an expression.
    Bare,
    /// Text in quotes.
    Quoted,
    /// A list, a tuple or a set.
    List,
    Dict,
}

/// What ends an item of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Parting {
    Gaps,
    /// Commas and line ends.
    Commas,
    /// Semicolons, between the rows of a matrix.
    Semicolons,
}

#[derive(Clone, Copy, Debug)]
pub struct Literal<'a> {
    pub shape: Shape,
    /// Where it starts.
    pub line: usize,
    /// As it is written, without any wrapper.
    pub text: &'a str,
    /// What is inside its brackets or quotes.
    body: &'a str,
    parting: Parting,
}

impl<'a> Literal<'a> {
    /// `text` is one item, whose brackets match.
    fn new(text: &'a str, line: usize) -> Self {
        let mut outer = Tokens::new(text, line).filter(|token| token.depth == 0);
        let tokens = [(); 4].map(|()| outer.next());
        let bare = Self { shape: Shape::Bare, line, text, body: text, parting: Parting::Gaps };
        let span = |token: Token| &text[token.start..token.end];
        let inside = |open: Token, close: Token| Self {
            text: &text[open.start..close.end],
            ..Self::sequence(&text[open.end..close.start], open.line)
        };
        match tokens {
            [Some(only), None, ..] if only.kind == Kind::Quoted => {
                Self { shape: Shape::Quoted, body: &text[only.start + 1..only.end - 1], ..bare }
            }
            [Some(open), Some(close), None, _] if open.kind == Kind::Open => inside(open, close),
            [Some(name), Some(open), Some(close), None]
                if open.kind == Kind::Open && is_wrapper(span(name)) =>
            {
                let arguments = inside(open, close);
                if span(open) == "(" { arguments.wrapped(span(name)) } else { arguments }
            }
            _ => bare,
        }
    }

    /// Items with no brackets around them.
    fn sequence(body: &'a str, line: usize) -> Self {
        let (mut shape, mut parting) = (Shape::List, Parting::Gaps);
        for token in Tokens::new(body, line).filter(|token| token.depth == 0) {
            match token.kind {
                Kind::Comma => parting = parting.max(Parting::Commas),
                Kind::Semicolon => parting = Parting::Semicolons,
                Kind::Colon => shape = Shape::Dict,
                _ => {}
            }
        }
        let parting = if shape == Shape::Dict { Parting::Commas } else { parting };
        Self { shape, line, text: body, body, parting }
    }

    /// The data among a wrapper's arguments, beside such as `dtype=int` or `<class 'list'>`.
    fn wrapped(self, name: &str) -> Self {
        if matches!(name.rsplit('.').next(), Some("c" | "of" | "asList")) {
            return self;
        }
        let is_setting = |item: &Self| {
            let factories = ["list", "set", "dict", "int", "float"];
            item.shape == Shape::Bare
                && (item.text.starts_with('<')
                    || factories.contains(&item.text)
                    || ["dtype", "shape"].iter().any(|setting| item.text.starts_with(setting)))
        };
        let arguments = Self { shape: Shape::List, parting: Parting::Commas, ..self };
        let mut data = arguments.items().filter(|item| !is_setting(item));
        match (data.next(), data.next()) {
            (Some(only), None) => only,
            (None, _) => self,
            _ => Self { shape: Shape::Bare, body: self.text, ..self },
        }
    }

    /// Refuses it for not being `what` it should be.
    pub fn expected(&self, what: &str) -> Fault {
        Fault::expected(self.line, self.text, what)
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self.shape, Shape::Bare | Shape::Quoted)
    }

    /// A scalar without its quotes and escapes. A list or a dict, such as the name `(0, 1)`, comes
    /// as it is written.
    pub fn word(&self) -> Cow<'a, str> {
        match self.shape {
            Shape::Quoted if self.body.contains('\\') => unescaped(self.body).into(),
            Shape::Quoted => self.body.into(),
            _ => self.text.into(),
        }
    }

    /// The items of a list. Between two commas stands an empty one. A scalar has none.
    pub fn items(&self) -> impl Iterator<Item = Self> + Clone + use<'a> {
        let as_rows = self.parting == Parting::Semicolons;
        self.spans().map(move |(text, line)| match (Self::new(text, line), as_rows) {
            (item, true) if item.shape == Shape::Bare => Self::sequence(text, line),
            (item, _) => item,
        })
    }

    /// The keys and values of a dict.
    pub fn entries(&self) -> impl Iterator<Item = Result<(Self, Self), Fault>> + Clone + use<'a> {
        self.spans().map(|(text, line)| {
            let mut tokens = Tokens::new(text, line);
            let colon = tokens.find(|token| token.depth == 0 && token.kind == Kind::Colon);
            let fault = || Fault::expected(line, text, "`key: value`");
            let (colon, value) = colon.zip(tokens.next()).ok_or_else(fault)?;
            let key = Self::new(text[..colon.start].trim_end(), line);
            Ok((key, Self::new(&text[value.start..], value.line)))
        })
    }

    /// A list's items, or a dict's values, as the cells of a row.
    pub fn row(&self) -> Result<Row<'a>, Fault> {
        let cells: Vec<Cow<'a, str>> = match self.shape {
            Shape::List => self.items().take(MOST_COLUMNS + 1).map(|item| item.word()).collect(),
            Shape::Dict => {
                let values = self.entries().take(MOST_COLUMNS + 1);
                values.map(|entry| Ok(entry?.1.word())).collect::<Result<_, Fault>>()?
            }
            _ => vec![self.word()],
        };
        check_width(cells.len(), self.line)?;
        Ok(Row::trimmed(self.line, cells))
    }

    /// The text and the line of each item.
    fn spans(&self) -> impl Iterator<Item = (&'a str, usize)> + Clone + use<'a> {
        let (body, parting) = (if self.is_scalar() { "" } else { self.body }, self.parting);
        let separator = if parting == Parting::Semicolons { Kind::Semicolon } else { Kind::Comma };
        let mut tokens = Tokens::new(body, self.line).filter(|token| token.depth == 0).peekable();
        std::iter::from_fn(move || {
            let first = tokens.next()?;
            if first.kind == separator {
                return Some(("", first.line));
            }
            let mut last = first;
            while let Some(next) = tokens.next_if(|next| continues(last, *next, parting)) {
                last = next;
            }
            tokens.next_if(|next| next.kind == separator);
            Some((&body[first.start..last.end], first.line))
        })
    }
}

/// Whether `next` belongs to the same item as `last`. Both stand outside the item's brackets.
fn continues(last: Token, next: Token, parting: Parting) -> bool {
    match (last.kind, next.kind, parting) {
        (_, Kind::Close, _) | (Kind::Colon, ..) | (_, Kind::Colon, _) => true,
        (_, Kind::Semicolon, _) => false,
        (_, _, Parting::Semicolons) => next.line == last.line || last.kind == Kind::Comma,
        (_, Kind::Comma, _) | (Kind::Close, Kind::Open, _) => false,
        (_, _, Parting::Commas) => next.line == last.line,
        (_, _, Parting::Gaps) => next.start == last.end,
    }
}

/// Reads the escapes that Python and JSON share.
fn unescaped(text: &str) -> String {
    let (mut units, mut characters) = (Vec::new(), text.chars());
    while let Some(character) = characters.next() {
        let escape = if character == '\\' { characters.next() } else { None };
        let digits = match escape {
            Some('u') => characters.as_str().get(..4),
            Some('x') => characters.as_str().get(..2),
            _ => None,
        };
        let code = digits.and_then(|digits| Some((u16::from_str_radix(digits, 16).ok()?, digits)));
        match (code, escape) {
            (Some((unit, digits)), _) => {
                units.push(unit);
                characters.nth(digits.len() - 1);
            }
            (_, Some('n')) => units.push(b'\n'.into()),
            (_, Some('t')) => units.push(b'\t'.into()),
            (_, Some('r')) => units.push(b'\r'.into()),
            _ => units.extend(&*escape.unwrap_or(character).encode_utf16(&mut [0; 2])),
        }
    }
    String::from_utf16_lossy(&units)
}
