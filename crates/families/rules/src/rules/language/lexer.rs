//! Text to tokens, and a cursor over them.

use unriddle_runtime::text::{quoted, size};

use super::scan::{Kind, is_name_part, scan};
use super::{Fault, Source, Span, slips};

pub const MOST_BYTES: usize = 1 << 20;
const UNQUOTED: &str =
    "put a picture in quotes, and those in other quotes for a shell, as in 'level=\"###/#@#\"'";
const RESERVED: [&str; 7] = ["and", "or", "not", "in", "if", "else", "for"];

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

/// Whether the `#` that starts `rest` is a wall of a picture whose quotes were lost, as a shell loses them.
fn is_wall(before: &str, rest: &str) -> bool {
    let word = rest[1..].split(char::is_whitespace).next().unwrap_or_default();
    before.trim_end_matches(' ').ends_with('=')
        || before.ends_with(|it: char| !it.is_whitespace() && !"\"')]}".contains(it))
            && (word.is_empty() || word.contains(['#', '/']))
}

/// A better message for a fault at the start of `rest`, where there is one.
fn advice(last: Option<&Token<'_>>, rest: &str, source: Source) -> Option<String> {
    let name = rest.strip_prefix('.').and_then(|it| it.split(|c| !is_name_part(c)).next());
    match (name.filter(|name| name.starts_with(char::is_alphabetic)), last) {
        _ if source == Source::Settings
            && rest.starts_with(['/', '.', '@', '$', '!', '?', '~', '*']) =>
        {
            Some(format!("this is no value, and there are no fractions: {UNQUOTED}"))
        }
        (Some(name), Some(last)) if last.kind == Kind::Word => Some(slips::method(
            if last.text.starts_with(is_name_part) { last.text } else { "a" },
            name,
        )),
        _ => None,
    }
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
                if source != Source::File && is_wall(&text[..at], &text[at..]) {
                    refuse!(span(at, at + 1), "`#` starts a comment: {UNQUOTED}");
                }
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
            let kind =
                kind.map_err(|cause| advice(tokens.last(), &text[at..], source).unwrap_or(cause));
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
        let advice = slips::word(self.peek().text).map(|it| format!("; {it}")).unwrap_or_default();
        self.peek().span.fault(format!("expected {wanted}, but found {found}{advice}"))
    }

    pub fn expect(&mut self, words: &str) -> Result<(), Fault> {
        if self.take(words) { Ok(()) } else { Err(self.expected(&quoted(words))) }
    }

    pub fn at_name(&self) -> bool {
        let Token { kind, text, .. } = self.peek();
        *kind == Kind::Word && text.starts_with(is_name_part) && !RESERVED.contains(text)
    }
}
