//! The lines of a text, whatever ends them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

/// Lines end in LF, CRLF or, from some spreadsheets, CR alone.
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    rest: &'a str,
    number: usize,
    slashes: bool,
}

pub fn lines(text: &str) -> Lines<'_> {
    Lines { rest: text.trim_start_matches('\u{feff}'), number: 0, slashes: false }
}

/// As [`lines`], but a text of one line is split at each `/` outside double quotes.
pub fn rows(text: &str) -> Lines<'_> {
    match is_one_line(text) {
        true => Lines { slashes: true, ..lines(text.trim_matches(['\n', '\r'])) },
        false => lines(text),
    }
}

pub fn is_one_line(text: &str) -> bool {
    !text.trim().contains(['\n', '\r'])
}

impl<'a> Lines<'a> {
    /// The text from the next line on.
    pub fn rest(&self) -> &'a str {
        self.rest
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let mut in_quotes = false;
        let end = match self.slashes {
            true => self.rest.bytes().position(|byte| {
                in_quotes ^= byte == b'"';
                byte == b'/' && !in_quotes
            }),
            false => memchr::memchr2(b'\n', b'\r', self.rest.as_bytes()),
        };
        let (text, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
        self.number += 1;
        Some(Line { number: self.number, text })
    }
}

/// `# ` starts a comment. `#1` and `#REF!` are data, or a fault in it.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim();
    line == "#" || line.starts_with("# ") || line.starts_with("## ")
}

/// Whether the line only shapes a table: an empty row, a ruled line, a fence of Markdown, or a
/// spreadsheet's hint.
pub fn is_filler(line: &str) -> bool {
    let line = line.trim();
    let holds_only = |signs: &str| line.chars().all(|c| c.is_whitespace() || signs.contains(c));
    holds_only(",;|\"")
        || holds_only("-=+:|")
            && (line.contains("---") || line.contains("===") || line.contains(":-"))
        || line.starts_with("```")
        || is_hint(line)
}

/// A spreadsheet's `sep=;`.
pub(crate) fn is_hint(line: &str) -> bool {
    line.len() <= 5 && line.starts_with("sep=")
}
