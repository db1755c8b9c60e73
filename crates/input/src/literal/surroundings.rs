//! Finding the data in a paste, and checking that nothing else in it matters.

use super::tokens::{Kind, Tokens};
use super::{Literal, MOST_DEPTH, is_wrapper};
use crate::Fault;
use crate::heading::{self, is_title};
use crate::lines::{Line, is_filler, lines};
use crate::text::quoted;

/// The data in the text, or `None` if the text is not data from code.
pub fn find(text: &str) -> Result<Option<Literal<'_>>, Fault> {
    let (mut lines, mut stray, mut rows) = (lines(text), None, 0);
    loop {
        let rest = lines.rest();
        let Some(line) = lines.next() else { return Ok(None) };
        if is_filler(line.text) || is_preamble(line.text) {
            continue;
        }
        let (is_assigned, start) = value_start(line.text);
        let value = rest[start..].trim_end_matches(|c: char| c.is_whitespace() || c == '`');
        let first = value.trim_start();
        if opens(first) {
            let found = checked(value, line.number, is_assigned)?;
            let Some(Line { number, text }) = found.and(stray) else { return Ok(found) };
            let cause = format!("{} stands before the data", quoted(text.trim()));
            return Err(Fault::malformed(cause).at_line(number).advising("remove it"));
        }
        rows += 1;
        if is_assigned {
            stray = stray.or(Some(line));
        } else if !is_title(line.text) || line.text.contains(['[', '{']) {
            return Ok(None);
        }
        if rows > heading::MOST_ROWS {
            return Ok(None);
        }
    }
}

fn is_preamble(line: &str) -> bool {
    let typed = line.trim().strip_prefix(">>> ");
    let line = typed.unwrap_or(line.trim_start());
    // `>>> weights` only asks for what is printed below it.
    typed.is_some_and(|name| name.chars().all(|c| c.is_alphabetic() || c == '_'))
        || line.starts_with(['#', '%']) && !line.contains(['[', '(', '{'])
        || ["# ", "//", "import "].iter().any(|start| line.starts_with(start))
        || line.starts_with("from ") && line.contains(" import ")
}

/// Whether the line assigns to a name, and where its value starts after that and any prompt.
fn value_start(line: &str) -> (bool, usize) {
    let mut rest = line.trim_start();
    for prompt in [">>> ", "gap> ", "sage: "] {
        rest = rest.strip_prefix(prompt).unwrap_or(rest);
    }
    if rest.starts_with("In [") || rest.starts_with("Out[") {
        rest = rest.split_once("]:").map_or(rest, |it| it.1);
    }
    let head = &rest[..rest.floor_char_boundary(200)];
    let assignment =
        ["=", "<-"].iter().filter_map(|mark| Some((head.find(mark)?, mark.len()))).min();
    let name = assignment.filter(|&(at, _)| {
        let name = rest[..at].trim();
        // `a <- b` and `a => b` are edges, and `array(…, dtype=int)` assigns nothing.
        name.starts_with(|c: char| c.is_alphabetic() || c == '_' || c == '$')
            && name.matches(['(', '[']).count() == name.matches([')', ']']).count()
            && !rest[at + 1..].starts_with(['>', '='])
            && (rest[at..].starts_with('=') || opens(rest[at + 2..].trim_start()))
    });
    (name.is_some(), line.len() - rest.len() + name.map_or(0, |(at, mark)| at + mark))
}

/// Whether the text starts with a bracket, or with a known wrapper and its bracket.
fn opens(text: &str) -> bool {
    let name = text.bytes().take(60).position(|byte| b"[({".contains(&byte));
    name.is_some_and(|end| end == 0 || is_wrapper(&text[..end]))
}

/// Checks the brackets and quotes of one or more values, and what stands between them.
fn checked(text: &str, line: usize, is_assigned: bool) -> Result<Option<Literal<'_>>, Fault> {
    let (mut open, mut values, mut end, mut broken) = (Vec::new(), 0, 0, None);
    let may_be_text = !is_assigned && !text.trim_start().starts_with(char::is_alphabetic);
    for token in Tokens::new(text, line) {
        let word = &text[token.start..token.end];
        let fault = |cause: String| Fault::malformed(cause).at_line(token.line);
        match token.kind {
            Kind::Open if open.len() == MOST_DEPTH => {
                let cause = format!("brackets nest {MOST_DEPTH} deep at most");
                return Err(Fault::too_large(cause).at_line(token.line));
            }
            Kind::Open => open.push((word, token.line)),
            Kind::Close => {
                let partner = open.pop().map(|(bracket, _)| [bracket, word].concat());
                if !matches!(partner.as_deref(), Some("[]" | "()" | "{}")) {
                    return Err(fault(format!("the bracket `{word}` has no partner")));
                }
                if open.is_empty() {
                    (values, end) = (values + 1, token.end);
                }
            }
            Kind::Comma | Kind::Semicolon => {}
            _ if open.is_empty() && opens(&text[token.start..]) => {}
            // Such as `(1, 1) -> (1, 2)`, or `[1] 3 8` as R prints it.
            _ if open.is_empty() && may_be_text => return Ok(None),
            _ if open.is_empty() => {
                let rest = text[token.start..].lines().next().unwrap_or_default();
                let stray = fault(format!("{} follows the data", quoted(rest)));
                return Err(stray.advising("remove it"));
            }
            Kind::Unclosed => broken = broken.or(Some(fault("a quote is not closed".into()))),
            Kind::Word if word == "..." || word == "…" => {
                let abridged = fault(format!("`{word}` stands for data that was left out"));
                broken = broken.or(Some(abridged.advising("paste all of it")));
            }
            _ => {}
        }
    }
    if let Some((bracket, line)) = open.pop() {
        let unmatched = Fault::malformed(format!("the bracket `{bracket}` has no partner"));
        broken = broken.or(Some(unmatched.at_line(line)));
    }
    broken.map_or(Ok(()), Err)?;
    Ok(Some(match values {
        1 => Literal::new(&text[..end], line),
        _ => Literal::sequence(&text[..end], line),
    }))
}
