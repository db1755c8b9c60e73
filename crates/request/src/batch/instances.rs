//! Which lines of a batch hold an instance.

use unriddle_input::lines::{Line, is_comment, lines};

/// All but blank lines, comments, and the bare separators that spreadsheets save for empty rows.
pub fn instances(text: &str) -> impl Iterator<Item = Line<'_>> + Send {
    lines(text).filter(|line| {
        let text = line.text.trim();
        !(text.chars().all(|c| c == ',' || c == ';') || is_comment(text) && !is_picture(text))
    })
}

/// A picture may start with a wall and a space: `# . #/S . E`. One that is commented out has a
/// first row that is too long.
fn is_picture(line: &str) -> bool {
    let picture = line.split(['\t', '|']).next().unwrap_or_default().trim();
    let has_word = || picture.split(|c: char| !c.is_alphanumeric()).any(|word| word.len() > 2);
    let has_cells = picture.trim_start_matches('#').contains(['#', '.']);
    if !has_cells || has_word() || picture.chars().all(|c| "#-=*~_/ ".contains(c)) {
        return false;
    }
    let is_spaced = picture.split([' ', '/']).all(|cell| cell.chars().count() <= 1);
    let width = |row: &str| match is_spaced {
        true => row.split_whitespace().count(),
        false => row.chars().count(),
    };
    match picture.split_once('/') {
        Some((first, _)) => {
            let first = width(first);
            picture.split_terminator('/').all(|row| width(row) == first)
        }
        None => (is_spaced || picture.ends_with('#')) && !picture.contains(char::is_numeric),
    }
}

#[cfg(test)]
mod tests {
    use super::instances;

    #[test]
    fn a_picture_is_no_comment() {
        for line in ["# . #", "# S ./# # E", "# S . E #|R R", "# S#/#E #", "## S.E ##"] {
            assert_eq!(instances(line).count(), 1, "{line}");
        }
        let comments = ["#", "# # #", "## Easy ##", "# a/b", "# 1.", "# 4x4 #", "# 2 #", "# --- #"];
        for line in comments.into_iter().chain(["# S../.#./..E", "# S . ./. # E", "# S.E", " ,,"]) {
            assert_eq!(instances(line).count(), 0, "{line}");
        }
    }
}
