//! Text to tokens, and a cursor over them.

use unriddle_runtime::text::{quoted, size};

use super::{Fault, Source, Span};

pub const MOST_BYTES: usize = 1 << 20;
const LONGEST_NAME: usize = 200;
/// Longer marks come before their beginnings.
const MARKS: [&str; 30] = [
    ":=", "==", "!=", "<=", ">=", "..", "//", "**", "&&", "||", "(", ")", "[", "]", "{", "}", ",",
    ";", ":", "=", "<", ">", "+", "-", "*", "%", "|", "&", "^", "/",
];
const LONE_BACKSLASH: &str = "a backslash must be doubled, or come before a quote";
const RESERVED: [&str; 7] = ["and", "or", "not", "in", "if", "else", "for"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name, a keyword or a mark.
    Word,
    Int(i64),
    Text(String),
    /// Comes before each line that is not empty and not inside brackets.
    Line {
        /// Beyond that of the first line.
        indent: usize,
    },
    End,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Span,
}

pub struct Cursor<'a> {
    tokens: Vec<Token<'a>>,
    next: usize,
    pub depth: usize,
}

fn is_name_part(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The token at the start of `rest`, and its length. An error has the length that it concerns.
fn scan(rest: &str, first: char) -> (Result<Kind, String>, usize) {
    if is_name_part(first) {
        let len = rest.find(|c| !is_name_part(c)).unwrap_or(rest.len());
        if rest[..len].chars().count() > LONGEST_NAME {
            return (Err(format!("this has more than {LONGEST_NAME} characters")), len);
        }
        let fault = |_| format!("{} is not a whole number that fits 64 bits", quoted(&rest[..len]));
        let number = || rest[..len].replace('_', "").parse().map(Kind::Int).map_err(fault);
        return (if first.is_ascii_digit() { number() } else { Ok(Kind::Word) }, len);
    }
    if let '"' | '\'' | '“' | '‘' = first {
        let last = match first {
            '“' => '”',
            '‘' => '’',
            plain => plain,
        };
        let (mut text, mut characters) = (String::new(), rest.char_indices().skip(1));
        while let Some((at, character)) = characters.next() {
            match character {
                _ if character == last => return (Ok(Kind::Text(text)), at + last.len_utf8()),
                '\n' | '\r' => break,
                '\\' => match characters.next() {
                    Some((_, kept @ ('\\' | '"' | '\''))) => text.push(kept),
                    _ => return (Err(LONE_BACKSLASH.into()), at + 1),
                },
                _ => text.push(character),
            }
        }
        return (Err("this quote is not closed on its line".into()), first.len_utf8());
    }
    let mark = MARKS.into_iter().find(|mark| rest.starts_with(mark));
    let word = mark.unwrap_or(&rest[..first.len_utf8()]);
    let cause = match word {
        "/" => {
            "there are no fractions: write `//` to divide and round down, or put a picture in quotes"
        }
        "**" => "there are no powers: write the product or the number",
        "&&" | "||" => "write `and` or `or`",
        "!" => "write `not`, or `!=` to compare",
        "." => "numbers are whole, and a range is written `a..b`",
        _ if mark.is_some() => return (Ok(Kind::Word), word.len()),
        _ => &format!("{} has no meaning here", quoted(word)),
    };
    (Err(cause.into()), word.len())
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, source: Source) -> Result<Self, Fault> {
        let span = |start, end| Span { source, start, end };
        if text.len() > MOST_BYTES {
            refuse!(span(0, 0), "the text is longer than {}", size(MOST_BYTES as u64));
        }
        let (mut tokens, mut open) = (Vec::<Token<'_>>::new(), Vec::new());
        // A whole file may be indented, as when it is pasted from a document.
        let (mut at, mut line_start, mut margin) = (0, Some(0), None);
        while let Some(first) = text[at..].chars().next() {
            if first.is_whitespace() || first == '\u{feff}' {
                at += first.len_utf8();
                if matches!(first, '\n' | '\r' | '\u{feff}') && open.is_empty() {
                    line_start = Some(at);
                }
                continue;
            }
            if first == '#' {
                at = text[at..].find(['\n', '\r']).map_or(text.len(), |len| at + len);
                continue;
            }
            if let Some(start) = line_start.take() {
                let width = text[start..at].chars().count();
                let kind =
                    Kind::Line { indent: width.saturating_sub(*margin.get_or_insert(width)) };
                let end = tokens.last().map_or(0, |token| token.span.end);
                tokens.push(Token { kind, text: "", span: span(end, end) });
            }
            let (kind, len) = scan(&text[at..], first);
            let (text, span) = (&text[at..at + len], span(at, at + len));
            match text {
                "(" | "[" | "{" => open.push(span),
                ")" | "]" | "}" => drop(open.pop()),
                _ => {}
            }
            tokens.push(Token { kind: kind.map_err(|message| span.fault(message))?, text, span });
            at += len;
        }
        if let Some(bracket) = open.pop() {
            refuse!(bracket, "this bracket is never closed");
        }
        let end = tokens.last().map_or(0, |token| token.span.end);
        tokens.push(Token { kind: Kind::End, text: "", span: span(end, end) });
        Ok(Self { tokens, next: 0, depth: 0 })
    }

    pub fn peek(&self) -> &Token<'a> {
        &self.tokens[self.next]
    }

    pub fn advance(&mut self) -> Token<'a> {
        let token = self.peek().clone();
        self.next += usize::from(token.kind != Kind::End);
        token
    }

    /// From the start of `first` to the end of the last token taken.
    pub fn since(&self, first: Span) -> Span {
        first.to(self.tokens[self.next.saturating_sub(1)].span)
    }

    /// Takes these words if they come next.
    pub fn take(&mut self, words: &str) -> bool {
        let mut ahead = self.tokens[self.next..].iter();
        let found =
            words.split(' ').all(|word| ahead.next().is_some_and(|token| token.text == word));
        self.next += if found { words.split(' ').count() } else { 0 };
        found
    }

    pub fn at_line_end(&self) -> bool {
        matches!(self.peek().kind, Kind::Line { .. } | Kind::End)
    }

    pub fn line_has(&self, word: &str) -> bool {
        let rest = self.tokens[self.next..].iter();
        rest.take_while(|token| !matches!(token.kind, Kind::Line { .. }))
            .any(|token| token.text == word)
    }

    pub fn expected(&self, wanted: &str) -> Fault {
        let found =
            if self.at_line_end() { "the end of the line" } else { &quoted(self.peek().text) };
        self.peek().span.fault(format!("expected {wanted}, but found {found}"))
    }

    pub fn expect(&mut self, words: &str) -> Result<(), Fault> {
        if self.take(words) { Ok(()) } else { Err(self.expected(&quoted(words))) }
    }

    pub fn at_name(&self) -> bool {
        let Token { kind, text, .. } = self.peek();
        *kind == Kind::Word && text.starts_with(is_name_part) && !RESERVED.contains(text)
    }
}
