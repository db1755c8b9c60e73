//! Pictures in which each letter or digit marks the two ends of a path.

use itertools::Itertools;
use unriddle_input::text::{counted, is_separator, quoted};
use unriddle_input::{Fault, lines};

/// Far beyond what a sweep can take, so that a large file is not read twice.
const LONGEST: usize = 1 << 20;
const MOST_TITLES: usize = 4;

pub struct Numberlink {
    /// Rows parted by `/`, as it was drawn, and with `.` for each letter.
    pub text: String,
    pub grid: String,
    /// The two cells of each letter, as `ROW,COL:ROW,COL`.
    pub pairs: Vec<String>,
}

/// With `.` for a blank. Between separators, other blanks would more likely be an edge's weight.
fn cells(row: &str, blank: Option<char>) -> Option<Vec<char>> {
    let is_spaced = row.split(is_separator).all(|cell| cell.chars().count() <= 1);
    let signs = row.chars().filter(|&it| !is_spaced || !is_separator(it));
    let cell = |sign| match sign {
        _ if Some(sign) == blank && !is_spaced => Some('.'),
        _ => (sign.is_alphanumeric() || ".#".contains(sign)).then_some(sign),
    };
    signs.map(cell).collect()
}

impl Numberlink {
    /// `None` unless the text is meant as such a picture, and could be no plain one.
    pub fn of(text: &str) -> Result<Option<Self>, Fault> {
        let rows = lines::rows(text.trim_start_matches('\u{feff}')).map(|line| line.text.trim());
        let rows = rows.filter(|row| !row.chars().all(is_separator) && !row.starts_with("//"));
        let rows = if text.len() <= LONGEST { rows.collect_vec() } else { Vec::new() };
        let Some(last) = rows.last() else { return Ok(None) };
        // An edge such as `A-B` starts with no blank.
        let has_letters = rows[1..].iter().any(|row| row.contains(char::is_uppercase));
        let is_blank = |&sign: &char| rows.iter().any(|row| row.starts_with(sign));
        let blank = ['-', '_', '0']
            .into_iter()
            .find(is_blank)
            .filter(|_| has_letters && !text.contains('.'));
        let width = |row: &str| cells(row, blank).map(|cells| cells.len());
        // Titles, and a line with the size.
        let is_title =
            |row: &&&str| width(row).is_none() || width(row) != width(last) && !row.contains('.');
        let rows = rows[rows.iter().take(MOST_TITLES).take_while(is_title).count()..]
            .iter()
            .map(|row| cells(row, blank));
        let Some(mut rows) = rows.collect::<Option<Vec<_>>>() else { return Ok(None) };

        let counts = rows.concat().into_iter().counts();
        let count = |sign| counts.get(&sign).copied().unwrap_or(0);
        let is_pair = |sign: &char| sign.is_alphanumeric() && count(*sign) == 2;
        let has_pair = counts.keys().any(|sign| is_pair(sign) && !"oOxX".contains(*sign));
        if rows.len() < 2 || count('.') == 0 || !has_pair {
            return Ok(None);
        }
        let mut doubt = None;
        for hole in ['x', 'X'] {
            if count(hole) != 2 {
                rows.iter_mut().flatten().filter(|it| **it == hole).for_each(|it| *it = '#');
            } else if count('#') == 0 && !['w', 'W'].iter().any(is_pair) {
                let fault = Fault::ambiguous(quoted(&hole.to_string()), "a pair", "two holes");
                doubt =
                    Some(fault.advising("write `#` for a hole, or another letter for the pair"));
            }
        }
        let placed = (1..).zip(&rows).flat_map(|(row, cells)| {
            (1..).zip(cells).map(move |(col, &it)| (it, format!("{row},{col}")))
        });
        let letters = placed.filter(|it| it.0.is_alphanumeric()).into_group_map();
        let letters = letters.into_iter().sorted().collect_vec();
        let ragged = rows.iter().position(|row| row.len() != rows[0].len()).map(|at| {
            format!(
                "row {} is {} wide, but row 1 is {} wide",
                at + 1,
                rows[at].len(),
                rows[0].len()
            )
        });
        let unpaired = letters.iter().find(|it| it.1.len() != 2).map(|(letter, cells)| {
            let (letter, times) = (quoted(&letter.to_string()), counted(cells.len(), "time"));
            format!(
                "{letter} stands {times}, first at {}; each letter marks the two ends of a path",
                cells[0]
            )
        });
        if let Some(cause) = ragged.or(unpaired) {
            // A list of names may have a dot here and there.
            let is_picture = rows[0].len() > 2 && 3 * count('.') >= counts.values().sum();
            return if is_picture { Err(Fault::malformed(cause)) } else { Ok(None) };
        }
        let text = rows.iter().map(String::from_iter).join("/");
        let pairs = letters.into_iter().map(|(_, cells)| cells.join(":")).collect();
        doubt.map_or(
            Ok(Some(Self { grid: text.replace(char::is_alphanumeric, "."), text, pairs })),
            Err,
        )
    }
}
