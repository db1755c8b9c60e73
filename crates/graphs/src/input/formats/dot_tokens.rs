//! The tokens of the DOT language.

use std::borrow::Cow;

use unriddle_input::Fault;
use unriddle_input::text::quoted;

use super::line_ends;
use crate::input::refusals::malformed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Name(Cow<'a, str>),
    /// A keyword, in small letters, or a sign.
    Mark(&'static str),
    End,
}

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];
const SIGNS: [&str; 11] = ["--", "->", "{", "}", "[", "]", ";", ",", ":", "=", "+"];

pub struct Tokens<'a> {
    rest: &'a str,
    /// Where the last token ends.
    pub line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        (self.rest, self.line) = (rest, self.line + line_ends(taken));
        taken
    }

    fn unclosed(&self, what: &str) -> Fault {
        malformed(self.line, format!("{what} is not closed"))
    }

    pub fn next(&mut self) -> Result<Token<'a>, Fault> {
        loop {
            self.take(self.rest.len() - self.rest.trim_start().len());
            let rest = self.rest;
            self.take(match rest.as_bytes() {
                [b'#', ..] | [b'/', b'/', ..] => rest.find(['\n', '\r']).unwrap_or(rest.len()),
                [b'/', b'*', ..] => {
                    rest[2..].find("*/").ok_or_else(|| self.unclosed("a comment"))? + 4
                }
                _ => break,
            });
        }
        if let Some(sign) = SIGNS.into_iter().find(|sign| self.rest.starts_with(sign)) {
            self.take(sign.len());
            return Ok(Token::Mark(sign));
        }
        let in_name = |c: char| c.is_alphanumeric() || "_.".contains(c) || c > '\u{a0}';
        let is_negative = matches!(self.rest.as_bytes(), [b'-', b'0'..=b'9' | b'.', ..]);
        match self.rest.chars().next() {
            None => Ok(Token::End),
            Some('"') => self.string().map(Token::Name),
            Some('<') => self.html().map(Token::Name),
            Some(c) if in_name(c) || is_negative => {
                let after = self.rest[c.len_utf8()..].trim_start_matches(in_name);
                let word = self.take(self.rest.len() - after.len());
                let keyword = KEYWORDS.into_iter().find(|it| it.eq_ignore_ascii_case(word));
                Ok(keyword.map_or(Token::Name(word.into()), Token::Mark))
            }
            Some(c) => {
                let cause = format!("{} cannot stand here", quoted(&c.to_string()));
                Err(malformed(self.line, cause).advising("put a name that holds it in quotes"))
            }
        }
    }

    /// A backslash escapes a quote or a line's end, and otherwise stays.
    fn string(&mut self) -> Result<Cow<'a, str>, Fault> {
        let mut is_escaped = false;
        let length = self.rest.bytes().skip(1).position(|byte| {
            let ends = byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            ends
        });
        let length = length.ok_or_else(|| self.unclosed("a quote"))?;
        let mut text = Cow::from(&self.take(length + 2)[1..=length]);
        for (escape, meaning) in [("\\\"", "\""), ("\\\r\n", ""), ("\\\n", "")] {
            if text.contains(escape) {
                text = text.replace(escape, meaning).into();
            }
        }
        Ok(text)
    }

    fn html(&mut self) -> Result<Cow<'a, str>, Fault> {
        let mut depth = 0usize;
        let last = self.rest.bytes().position(|byte| {
            depth = depth + usize::from(byte == b'<') - usize::from(byte == b'>');
            depth == 0
        });
        let last = last.ok_or_else(|| self.unclosed("a `<`"))?;
        Ok(self.take(last + 1)[1..last].into())
    }
}
