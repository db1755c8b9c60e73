//! Pictures in which each letter or digit marks the two ends of a path.

use itertools::Itertools;
use unriddle_input::lines;
use unriddle_input::text::is_separator;

/// Far beyond what a sweep can take, so that a large file is not read twice.
const LONGEST: usize = 1 << 20;

pub struct Numberlink {
    /// Rows parted by `/`, as it was drawn, and with `.` for each letter.
    pub text: String,
    pub grid: String,
    /// The two cells of each letter, as `ROW,COL:ROW,COL`.
    pub pairs: Vec<String>,
}

impl Numberlink {
    /// `None` unless the text is such a picture, and could be no plain one.
    pub fn of(text: &str) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let rows = lines::rows(text.trim_start_matches('\u{feff}')).map(|line| line.text.trim());
        let mut rows =
            rows.filter(|row| !row.chars().all(is_separator) && !row.starts_with("//")).peekable();
        rows.next_if(|row| {
            !row.contains('.')
                && row.split_whitespace().any(|word| word.len() > 2)
                && row.contains(char::is_lowercase)
        });
        let cells = |row: &str| {
            let is_spaced = row.split(is_separator).all(|cell| cell.chars().count() <= 1);
            let cells = row.chars().filter(|&it| !is_spaced || !is_separator(it));
            cells
                .map(|it| (it.is_alphanumeric() || ".#".contains(it)).then_some(it))
                .collect::<Option<Vec<char>>>()
        };
        let rows: Vec<Vec<char>> = rows.map(cells).collect::<Option<_>>()?;
        let placed = (1..).zip(&rows).flat_map(|(row, cells)| {
            (1..).zip(cells).map(move |(col, &it)| (it, format!("{row},{col}")))
        });
        let letters = placed.filter(|it| it.0.is_alphanumeric()).into_group_map();
        let is_picture =
            rows.len() > 1 && rows.iter().map(Vec::len).all_equal() && rows.concat().contains(&'.');
        let is_paired = letters.values().all(|cells| cells.len() == 2)
            && letters.keys().any(|it| !"oOxX".contains(*it));
        let text = rows.iter().map(String::from_iter).join("/");
        let pairs = letters.into_iter().sorted().map(|(_, cells)| cells.join(":")).collect();
        (is_picture && is_paired).then(|| Self {
            grid: text.replace(char::is_alphanumeric, "."),
            text,
            pairs,
        })
    }
}
