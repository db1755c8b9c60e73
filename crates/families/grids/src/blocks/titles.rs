//! Telling the words above or below a board from a row of its pieces.

use unriddle_input::Fault;
use unriddle_input::grid::picture::{is_gap, signs, width};
use unriddle_input::lines::Line;
use unriddle_input::text::quoted;

/// These start a title in any case of letters.
const WORDS: &str = "easy medium hard beginner intermediate advanced expert master grand level \
                     card puzzle board challenge stage game start goal rush klotski moves";

/// Takes titles and comments off both ends. If one could also be a row, it gives that doubt.
pub fn remove(lines: &mut Vec<Line<'_>>) -> Option<Fault> {
    let middle = lines.get(lines.len() / 2)?.text;
    let is_title =
        |pair: &[Line<'_>], end: usize| is_title(pair[end].text, pair[1 - end].text, middle);
    let above = lines.windows(2).take_while(|pair| is_title(pair, 0)).count();
    let below = lines[above..].windows(2).rev().take_while(|pair| is_title(pair, 1)).count();
    let mut titles = lines.split_off(lines.len() - below);
    titles.extend(lines.drain(..above));
    let could_be_a_row = |line: &&Line<'_>| {
        width(line.text) == width(lines[0].text)
            && line.text.trim().chars().all(char::is_alphanumeric)
    };
    titles.iter().find(could_be_a_row).map(|line| {
        Fault::ambiguous(quoted(line.text.trim()), "a title", "a row of pieces")
            .at_row(line.number)
            .advising("remove it, or write the board on one line with / between rows")
    })
}

/// `beside` is the next line inwards, and `middle` one that is taken for a row.
fn is_title(line: &str, beside: &str, middle: &str) -> bool {
    let line = line.trim_matches(is_gap);
    let words = line.strip_prefix("# ").or(line.strip_prefix("//")).unwrap_or(line).trim();
    let word = words.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    let word = word.unwrap_or_default();
    // In a row, most letters are parts of longer pieces.
    let doubled = word.chars().zip(word.chars().skip(1)).filter(|(a, b)| a == b).count();
    let continued = signs(line).zip(signs(beside)).filter(|(a, b)| a == b && a.is_alphabetic());
    let is_loose = 4 * doubled + 2 * continued.count() <= word.len();
    if words.len() < line.len() {
        return word.len() > 2
            && !line.ends_with('#')
            && (is_loose || width(line) != width(middle));
    }
    let is_small = |sign: char| sign.is_lowercase() && !"ox".contains(sign);
    let is_prose = word.starts_with(char::is_uppercase)
        && word.chars().filter(|&sign| is_small(sign)).count() > 1
        && is_loose;
    let is_known = WORDS.split_whitespace().any(|known| known.eq_ignore_ascii_case(word));
    let has_cells = line.contains("..")
        || line.starts_with(['.', '#', '|'])
        || line.contains('.') && width(line) == width(middle);
    !has_cells && (is_known || is_prose || line.ends_with(':'))
}
