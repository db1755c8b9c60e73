//! Taking what surrounds a board off its rows: titles, and drawn lines, which may show the exit.

use unriddle_input::Fault;
use unriddle_input::grid::picture::{is_gap, signs, width};
use unriddle_input::lines::Line;
use unriddle_input::text::quoted;

use super::board::{EMPTY_SIGNS, Exit, WALL};

const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// These start a title in any case of letters.
const TITLE_WORDS: &str = "easy medium hard beginner intermediate advanced expert master grand level \
                     card puzzle board challenge stage game start goal rush klotski moves";

/// A row's place among the lines, and its text.
pub type Row = (usize, String);

/// A frame of walls stays, with any gap at its exit closed, since a goal may count it as cells.
pub fn unframe(rows: &mut Vec<Row>) -> Result<Option<Exit>, Fault> {
    let mut exits =
        Vec::from_iter(rows.iter().any(|row| is_open_rule(&row.1)).then_some(Exit::UpOrDown));
    rows.retain(|row| !is_rule(&row.1));
    let frame = Frame::of(rows);
    for (place, (number, row)) in rows.iter_mut().enumerate() {
        if frame.has_open_cells(row.trim()) {
            *row = row.trim().replace(' ', ".");
        }
        let text = row.trim_end();
        let is_open = |is_closed: bool| (frame.lacks_a_side(text) && !is_closed).then_some(text);
        let right = before_mark(text).or(is_open(text.ends_with(|sign| frame.is_side(sign))));
        let left =
            after_mark(text).or(is_open(text.trim().starts_with(|sign| frame.is_side(sign))));
        exits.extend(right.map(|_| Exit::Right(place)));
        exits.extend(left.map(|_| Exit::Left(place)));
        let is_short = |text| frame.wall_width > Some(width(text));
        let gap = if frame.is_packed { "" } else { " " };
        *row = match (left, right) {
            (Some(text), _) if is_short(text) => format!("#{gap}{text}"),
            (_, Some(text)) if is_short(text) => format!("{text}{gap}#"),
            _ => frame.cells(left.or(right).unwrap_or(text), right.is_some()).ok_or_else(|| {
                let fault = Fault::ambiguous("a gap", "an empty cell", "only spacing");
                fault.at_row(*number).advising("write . for each empty cell")
            })?,
        };
    }
    match exits[..] {
        [] | [_] => Ok(exits.pop()),
        _ => Err(Fault::malformed("the frame has more than one exit").advising("mark only one")),
    }
}

/// What the rows show as a whole.
struct Frame {
    /// The width of the first row, if it and the last are all walls.
    wall_width: Option<usize>,
    /// Whether all rows but one at most are closed at each side.
    has_sides: bool,
    /// The most characters between two bars.
    bar_width: usize,
    /// Whether no sign stands for an empty cell, so that spaces may.
    has_blanks: bool,
    /// Whether letters stand side by side, so that spaces do not merely part cells.
    is_packed: bool,
    /// The same, for the letters of pieces alone.
    has_long_piece: bool,
}

impl Frame {
    fn of(rows: &[Row]) -> Self {
        let rows = Vec::from_iter(rows.iter().map(|row| row.1.trim()));
        let is_solid = |row: &str| row.chars().all(|sign| sign == WALL || is_gap(sign));
        let doubles = |is_sign: fn(char) -> bool| {
            let mut pairs = rows.iter().flat_map(|row| row.chars().zip(row.chars().skip(1)));
            pairs.any(|(sign, next)| sign == next && is_sign(sign))
        };
        let between_bars =
            |row: &&str| row.strip_prefix(BARS)?.strip_suffix(BARS).map(|it| it.chars().count());
        let mut frame = Self {
            wall_width: match rows[..] {
                [first, _, .., last] if is_solid(first) && is_solid(last) => Some(width(first)),
                _ => None,
            },
            has_sides: false,
            bar_width: rows.iter().filter_map(between_bars).max().unwrap_or(0),
            has_blanks: !rows.iter().any(|row| row.contains(EMPTY_SIGNS)),
            is_packed: doubles(|sign| !is_gap(sign)),
            has_long_piece: doubles(char::is_alphabetic),
        };
        let is_side = |sign| frame.is_side(sign);
        let closed = [
            rows.iter().filter(|row| row.starts_with(is_side)).count(),
            rows.iter().filter(|row| row.ends_with(is_side)).count(),
        ];
        frame.has_sides = closed.iter().all(|&count| count > 0 && count + 1 >= rows.len());
        frame
    }

    fn is_side(&self, sign: char) -> bool {
        BARS.contains(&sign) || self.wall_width.is_some() && sign == WALL
    }

    fn lacks_a_side(&self, row: &str) -> bool {
        self.has_sides && self.wall_width.is_none_or(|full| width(row) < full)
    }

    /// Whether the spaces of a row between walls are cells, as in `#AA B#` or `##  ##`.
    fn has_open_cells(&self, row: &str) -> bool {
        self.wall_width == Some(row.chars().count())
            && row.starts_with(WALL)
            && row.ends_with(WALL)
            && (self.has_blanks && self.has_long_piece || row.chars().all(|it| "# ".contains(it)))
    }

    /// The row without its bars, unless its spaces leave a doubt.
    fn cells(&self, row: &str, is_exit: bool) -> Option<String> {
        if !row.contains(BARS) {
            return Some(row.into());
        }
        let inside = row.trim_start().strip_prefix(BARS).unwrap_or(row);
        let inside = inside.trim_end().strip_suffix(BARS).unwrap_or(inside);
        if inside.contains(BARS) {
            let cells = inside.split(BARS).map(|cell| if width(cell) == 0 { "." } else { cell });
            return Some(Vec::from_iter(cells).join(","));
        }
        // The row of the exit may have lost its last spaces.
        let least = if is_exit { self.bar_width } else { 0 };
        match (self.has_blanks, self.is_packed) {
            (true, true) => Some(format!("{inside:least$}").replace(' ', ".")),
            (true, false) if inside.contains(' ') => None,
            _ => Some(inside.into()),
        }
    }
}

fn is_rule(line: &str) -> bool {
    let is_drawn = |c| matches!(c, '-' | '=' | '+' | '|' | '\u{2500}'..='\u{257f}');
    line.contains(|c| is_drawn(c) && !BARS.contains(&c))
        && line.chars().all(|c| is_drawn(c) || " :^v".contains(c))
}

/// A rule with one gap or arrow in it. Many gaps are only its style.
fn is_open_rule(line: &str) -> bool {
    let parts = line.split([' ', '^', 'v']).filter(|part| !part.is_empty());
    is_rule(line) && !line.contains('|') && parts.count() == 2
}

/// The row without a mark such as `>`, `=>` or `<- exit` at its end, if it has one.
fn before_mark(row: &str) -> Option<&str> {
    let named = ["exit", "Exit", "EXIT"].iter().find_map(|word| row.strip_suffix(word));
    let named = named.filter(|rest| !rest.ends_with(char::is_alphanumeric));
    let rest = named.unwrap_or(row).trim_end_matches(|c| is_gap(c) || "<>-=→←⇒".contains(c));
    (named.is_some() || row[rest.len()..].contains(['>', '<', '→', '←', '⇒'])).then_some(rest)
}

fn after_mark(row: &str) -> Option<&str> {
    Some(row.trim_start().strip_prefix(['<', '←'])?.trim_start_matches(['-', '=']))
}

/// Takes titles and comments off both ends. If one could also be a row, it gives that doubt.
pub fn remove_titles(lines: &mut Vec<Line<'_>>) -> Option<Fault> {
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
    let is_known = TITLE_WORDS.split_whitespace().any(|known| known.eq_ignore_ascii_case(word));
    let has_cells = line.contains("..")
        || line.starts_with(['.', '#', '|'])
        || line.contains('.') && width(line) == width(middle);
    !has_cells && (is_known || is_prose || line.ends_with(':'))
}
