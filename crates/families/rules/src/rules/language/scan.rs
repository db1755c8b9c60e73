//! The token at the start of some text.

use unriddle_runtime::text::quoted;

const LONGEST_NAME: usize = 200;
/// Longer marks come before their beginnings.
const MARKS: [&str; 30] = [
    ":=", "==", "!=", "<=", ">=", "..", "//", "**", "&&", "||", "(", ")", "[", "]", "{", "}", ",",
    ";", ":", "=", "<", ">", "+", "-", "*", "%", "|", "&", "^", "/",
];
const LONE_BACKSLASH: &str = "a backslash must be doubled, or come before a quote";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name, a keyword or a mark.
    Word,
    Int(i64),
    Text(String),
    /// The rows between triple quotes.
    Picture(Vec<String>),
    /// Comes before each line that is not empty and not inside brackets.
    Line {
        /// Beyond that of the first line.
        indent: usize,
    },
    End,
}

pub fn is_name_part(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Without the lines of the quotes, if they hold nothing else, and without the rows' common margin.
fn picture(text: &str) -> Result<Kind, String> {
    let mut rows = Vec::from_iter(unriddle_input::lines::lines(text).map(|line| line.text));
    let is_blank = |row: &&str| row.trim().is_empty();
    if rows.first().is_some_and(is_blank) {
        rows.remove(0);
    }
    while rows.pop_if(|row| is_blank(row)).is_some() {}
    let first = rows.iter().find(|row| !is_blank(row)).copied().unwrap_or_default();
    let is_margin =
        |end: &usize| rows.iter().all(|row| is_blank(row) || row.starts_with(&first[..*end]));
    let margin = (0..=first.len() - first.trim_start().len())
        .filter(|&end| first.is_char_boundary(end))
        .rfind(is_margin);
    let rows = Vec::from_iter(
        rows.iter().map(|row| row.get(margin.unwrap_or(0)..).unwrap_or("").to_string()),
    );
    match rows.iter().any(|row| row.contains('\t')) {
        true => Err("a tab in a picture may be any number of cells: write spaces".into()),
        false => Ok(Kind::Picture(rows)),
    }
}

/// The token at the start of `rest`, and its length. An error has the length that it concerns.
pub fn scan(rest: &str, first: char) -> (Result<Kind, String>, usize) {
    if is_name_part(first) {
        let len = rest.find(|c| !is_name_part(c)).unwrap_or(rest.len());
        if rest[..len].chars().count() > LONGEST_NAME {
            return (Err(format!("this has more than {LONGEST_NAME} characters")), len);
        }
        let fault = |_| format!("{} is not a whole number that fits 64 bits", quoted(&rest[..len]));
        let number = || rest[..len].replace('_', "").parse().map(Kind::Int).map_err(fault);
        return (if first.is_ascii_digit() { number() } else { Ok(Kind::Word) }, len);
    }
    if let Some(quotes) = ["\"\"\"", "'''"].into_iter().find(|it| rest.starts_with(it)) {
        return match rest[3..].find(quotes) {
            Some(len) => (picture(&rest[3..][..len]), len + 6),
            None => (Err("these quotes are never closed".into()), 3),
        };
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
        let cause =
            "this quote is not closed on its line; a picture of several lines needs `\"\"\"`";
        return (Err(cause.into()), first.len_utf8());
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
