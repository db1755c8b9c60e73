//! Taking away what surrounds the cells: comments, titles, rules, quotes and brackets.

use super::{is_square, number, split_cells};
use crate::Fault;
use crate::text::quoted;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
const WRAPPERS: [&str; 6] = ["np.array", "numpy.array", "array", "matrix", "tensor", "vec!"];

/// The title, if there is one, and the lines that hold cells.
pub fn content(text: &str) -> (Option<String>, String) {
    let text = text.replace("\r\n", "\n");
    let mut lines: Vec<String> = text.split(['\n', '\r']).filter_map(clean).collect();
    let mut filled = (0..lines.len()).filter(|&line| !lines[line].trim().is_empty());
    let title = match (filled.next(), filled.next()) {
        (Some(first), Some(_)) if is_title(&lines[first]) => Some(lines.remove(first)),
        _ => None,
    };
    (title, lines.join("\n"))
}

/// The line in plain characters, unless it is a comment or a rule.
fn clean(line: &str) -> Option<String> {
    let line = line.trim_start_matches('\u{feff}');
    if is_comment(line.trim_start()) || line.trim_start().starts_with("```") {
        return None;
    }
    let line = line.split_once("# ").map_or(line, |(before, _)| before);
    let delimited = line.contains([',', ';', '|', '\t']);
    let mut plain = String::with_capacity(line.len());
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
                Some(start) if !delimited && plain[start..].trim().is_empty() => plain += "_ ",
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
    (!is_rule(&plain)).then_some(plain)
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
    if line.contains(OPENERS) && split_wrapper(line).is_some() || line.contains('/') {
        return false;
    }
    let line = line.trim_matches([' ', '\t', '|', '*']);
    let word = line.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let strange = word.chars().filter(|c| !c.is_ascii_hexdigit() && !"xX".contains(*c)).count();
    let capitalised = word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase);
    let wordy = number(word).is_none() && (strange > 1 || strange == 1 && capitalised);
    wordy || line.ends_with(':') && line.contains(char::is_alphabetic)
}

/// What follows a constructor's name such as `array`.
fn split_wrapper(text: &str) -> Option<&str> {
    let rest = WRAPPERS.iter().find_map(|name| text.trim_start().strip_prefix(name))?;
    rest.starts_with(OPENERS).then_some(rest)
}

/// Rewrites nested brackets as rows that end in `/`, and unwraps a single pair.
pub fn without_brackets(text: String, sized: bool) -> Result<String, Fault> {
    if !text.contains(OPENERS) && !text.contains(CLOSERS) {
        return Ok(text);
    }
    let mut text = text.trim();
    if let Some(rest) = split_wrapper(text) {
        let arguments = rest.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let named = |name| arguments.and_then(|arguments| arguments.find(name));
        let end = ["dtype=", "shape="].into_iter().filter_map(named).min();
        text = arguments.map_or(rest, |arguments| &arguments[..end.unwrap_or(arguments.len())]);
    }
    let Groups { groups, depth } = innermost(text)?;
    Ok(match groups[..] {
        [] => text.into(),
        [(_, list)] if depth == 1 => unwrap_lines(list, sized)?,
        // In `[1][2]` above `[3][ ]`, the brackets draw cells, not rows.
        _ if depth == 1 && groups.iter().all(|(_, group)| split_cells(group).len() <= 1) => {
            let cell = |&(before, group): &(&str, &str)| {
                let gap = if before.contains(['\n', '/']) { '\n' } else { ' ' };
                format!("{gap}{}", if group.trim().is_empty() { "_" } else { group })
            };
            groups.iter().map(cell).collect()
        }
        _ => groups.iter().map(|(_, row)| row.replace('\n', " ") + "/").collect(),
    })
}

/// NumPy breaks a long flat list at about 75 characters, and those breaks are not rows.
fn unwrap_lines(list: &str, sized: bool) -> Result<String, Fault> {
    const WRAPPED_WIDTHS: std::ops::RangeInclusive<usize> = 60..=80;
    let wrapped =
        list.split_once('\n').is_some_and(|(line, _)| WRAPPED_WIDTHS.contains(&line.len()));
    if !wrapped || list.contains(['/', ';']) {
        return Ok(list.into());
    }
    let filled = |line| split_cells(line).into_iter().filter(|cell| !cell.is_empty()).count();
    let counts: Vec<_> = list.trim().lines().map(filled).collect();
    let (rows, cols) = (counts.len(), counts.first().copied().unwrap_or(0));
    if !sized && rows > 1 && rows != cols && counts.iter().all(|&count| count == cols) {
        if !is_square(rows * cols) {
            return Ok(list.into());
        }
        let fault = Fault::ambiguous("this", format!("a {rows}x{cols} board"), "a wrapped list");
        return Err(fault.settled_by("size", &[]));
    }
    Ok(list.replace('\n', " "))
}

struct Groups<'a> {
    /// The text before each innermost group, and the text inside it.
    groups: Vec<(&'a str, &'a str)>,
    depth: usize,
}

fn innermost(text: &str) -> Result<Groups<'_>, Fault> {
    let unmatched = |bracket| Fault::malformed(format!("the bracket `{bracket}` has no partner"));
    let between_rows = |gap: &str| {
        let stray = gap.trim_matches(|c: char| c.is_whitespace() || ",;/".contains(c));
        match stray {
            "" | "vec!" => Ok(()),
            _ => Err(Fault::malformed(format!("{} is outside the rows' brackets", quoted(stray)))),
        }
    };
    let (mut groups, mut depth, mut open) = (Vec::new(), 0, Vec::new());
    let (mut start, mut before) = (0, None);
    for (place, bracket) in text.char_indices() {
        if OPENERS.contains(&bracket) {
            between_rows(&text[start..place])?;
            before = Some(&text[start..place]);
            open.push(bracket);
            depth = depth.max(open.len());
        } else if let Some(kind) = CLOSERS.iter().position(|&closer| closer == bracket) {
            open.pop().filter(|&last| last == OPENERS[kind]).ok_or_else(|| unmatched(bracket))?;
            match before.take() {
                Some(before) => groups.push((before, &text[start..place])),
                None => between_rows(&text[start..place])?,
            }
        } else {
            continue;
        }
        start = place + 1;
    }
    match open.pop() {
        Some(bracket) => Err(unmatched(bracket)),
        None if groups.is_empty() => Ok(Groups { groups, depth }),
        None => between_rows(&text[start..]).map(|()| Groups { groups, depth }),
    }
}
