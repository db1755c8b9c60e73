//! The tokens of pasted data.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Open,
    Close,
    Comma,
    Semicolon,
    Colon,
    /// With its quotes.
    Quoted,
    /// A quote that its line does not close.
    Unclosed,
    Word,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    /// Its bytes in the text.
    pub start: usize,
    pub end: usize,
    pub line: usize,
    /// How many brackets are open around it. A bracket does not count itself.
    pub depth: usize,
}

/// Skips white space, comments, and the `...` that continues a line at Python's prompt.
#[derive(Clone, Debug)]
pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    depth: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, line: usize) -> Self {
        Self { text, at: 0, line, depth: 0 }
    }

    fn skip_gap(&mut self) {
        let bytes = self.text.as_bytes();
        loop {
            let rest = &bytes[self.at..];
            self.at += match rest {
                [b'\r', b'\n', ..] | [b' ' | b'\t' | b'\x0c', ..] => 1,
                [b'\n' | b'\r', after @ ..] => {
                    self.line += 1;
                    if after.starts_with(b"... ") { 5 } else { 1 }
                }
                [b'#', b' ' | b'A'..=b'Z' | b'a'..=b'z', ..] | [b'/', b'/', ..]
                    if !is_error(rest) =>
                {
                    rest.iter().position(|byte| b"\n\r".contains(byte)).unwrap_or(rest.len())
                }
                _ => return,
            };
        }
    }
}

/// A spreadsheet's `#REF!` or `#N/A` is no comment.
fn is_error(rest: &[u8]) -> bool {
    let word = rest.iter().skip(1).take_while(|byte| byte.is_ascii_uppercase()).count();
    word > 0 && rest.get(word + 1).is_some_and(|byte| b"!?/".contains(byte))
}

fn is_sign(byte: u8) -> bool {
    matches!(byte, b'[' | b'(' | b'{' | b']' | b')' | b'}' | b',' | b';' | b':')
}

fn quoted_length(rest: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        at += match *rest.get(at)? {
            b'\n' | b'\r' => return None,
            b'\\' => 2,
            byte if byte == rest[0] => return Some(at + 1),
            _ => 1,
        };
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        self.skip_gap();
        let (start, rest) = (self.at, &self.text.as_bytes()[self.at..]);
        let (kind, length) = match rest.first()? {
            b'[' | b'(' | b'{' => (Kind::Open, 1),
            b']' | b')' | b'}' => (Kind::Close, 1),
            b',' => (Kind::Comma, 1),
            b';' => (Kind::Semicolon, 1),
            b':' => (Kind::Colon, 1),
            b'"' | b'\'' => {
                quoted_length(rest).map_or((Kind::Unclosed, 1), |it| (Kind::Quoted, it))
            }
            _ => {
                let ends_word = |byte: &u8| byte.is_ascii_whitespace() || is_sign(*byte);
                (Kind::Word, rest.iter().position(ends_word).unwrap_or(rest.len()))
            }
        };
        self.at += length;
        self.depth = self.depth.saturating_sub(usize::from(kind == Kind::Close));
        let token = Token { kind, start, end: self.at, line: self.line, depth: self.depth };
        self.depth += usize::from(kind == Kind::Open);
        Some(token)
    }
}
