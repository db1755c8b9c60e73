//! Taking away what surrounds the cells: comments, titles, rules and quotes.

use super::code::{has_brackets, quoted_rows};
use super::number;
use crate::heading::key;
use crate::lines::{is_hint, lines};
use crate::literal;

/// The title, if there is one, and the lines that hold cells. It makes one copy of the text.
pub fn content(text: &str) -> (Option<String>, String) {
    let code = if has_brackets(text) { literal::find(text) } else { Ok(None) };
    let mut body = String::with_capacity(text.len());
    if let Some(rows) = code.as_ref().ok().and_then(|data| quoted_rows((*data)?)) {
        rows.for_each(|row| body.extend([&*row.word(), "/"]));
        return (None, body);
    }
    lines(text).for_each(|line| add_cleaned(line.text, &mut body));
    body.pop();
    let start = body.len() - body.trim_start().len();
    let title = body[start..].split_once('\n').filter(|(first, rest)| {
        matches!(code, Ok(None)) && !rest.trim().is_empty() && is_title(first)
    });
    let title = title.map(|(first, _)| first.to_owned());
    body.drain(..title.as_ref().map_or(0, |title| start + title.len() + 1));
    (title, body)
}

/// Adds the line in plain characters, unless it is a comment or a rule.
fn add_cleaned(line: &str, plain: &mut String) {
    let line = line.trim_start_matches('\u{feff}');
    if is_comment(line.trim_start()) || line.trim_start().starts_with("```") || is_hint(line) {
        return;
    }
    let line = line.split_once("# ").map_or(line, |(before, _)| before);
    let remark = line.split_once(" #").filter(|(_, words)| words.contains(char::is_lowercase));
    let line = remark.map_or(line, |(before, _)| before);
    let delimited = line.contains([',', ';', '|', '\t']);
    let line_start = plain.len();
    // Where the open quotation's text starts in `plain`.
    let mut quotation = None;
    for character in line.chars() {
        match character {
            '"' | '\'' | '“' | '”' | '‘' | '’' | '`' => match quotation.take() {
                None => {
                    plain.push(' ');
                    quotation = Some(plain.len());
                }
                // Between spaces alone, an empty cell would vanish with its quotes.
                Some(start) if !delimited && plain[start..].trim().is_empty() => {
                    plain.push_str("_ ")
                }
                Some(_) => plain.push(' '),
            },
            '│' | '┃' | '║' => plain.push('|'),
            '\u{2500}'..='\u{257f}' => plain.push('='),
            '–' | '—' | '−' => plain.push('-'),
            '\t' => plain.push('\t'),
            _ if character.is_whitespace() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    match is_rule(&plain[line_start..]) {
        true => plain.truncate(line_start),
        false => plain.push('\n'),
    }
}

/// A spreadsheet's error, such as `#REF!`, `#N/A` or `###`, is a bad cell. Dropping its row as a
/// comment could leave another valid board.
fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else { return false };
    let cell = rest.split([',', ';', '|', '\t', ' ']).next().unwrap_or_default();
    let named = cell.ends_with(['!', '?']) && !cell.contains(char::is_lowercase) || cell == "N/A";
    let overflow = !cell.is_empty() && rest.trim_start_matches('#').starts_with([',', ';', '\t']);
    !named && !overflow
}

/// A lone `-` or `--` is a blank, not a rule.
fn is_rule(line: &str) -> bool {
    line.chars().all(|character| "-=+:| \t".contains(character))
        && (["=", "---", "+-", ":-", "-:"].iter().any(|mark| line.contains(mark))
            || line.contains('|') && line.matches('-').count() > 1)
}

/// Whether the line starts with a word that cannot be cells, even mistyped ones.
fn is_title(line: &str) -> bool {
    if line.contains('/') {
        return false;
    }
    let line = line.trim_matches([' ', '\t', '|', '*']);
    if line.trim_start_matches(char::is_numeric).get(1..).is_some_and(|it| key(it) == "puzzle") {
        return true;
    }
    let word = line.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let strange = word.chars().filter(|c| !c.is_ascii_hexdigit() && !"xX".contains(*c)).count();
    let capitalised = word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase);
    let wordy = number(word).is_none() && (strange > 1 || strange == 1 && capitalised);
    wordy || line.ends_with(':') && line.contains(char::is_alphabetic)
}
