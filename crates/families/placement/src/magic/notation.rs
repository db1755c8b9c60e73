//! Reading squares as people type and paste them.
//!
//! A square may be mostly blank, so an empty row or column can be part of it, or a margin.

use std::str::FromStr;

use serde::Deserialize;
use unriddle_input::grid::{
    self, filled_length, has_cells, is_square, leading_empties, split_cells, split_rows,
};
use unriddle_runtime::text::{counted, quoted};
use unriddle_runtime::{Error, Sizes, read_printed};

use super::square::{BLANK, Square, check_order};

type Row<'a> = Vec<&'a str>;

/// What a user may give: an order or a range of orders, or a square.
#[derive(Debug)]
pub enum Input {
    Orders(Sizes),
    Square(Square),
}

impl FromStr for Input {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // A round number such as 100000000 is meant as an order.
        let is_round = text.trim().ends_with("00000000") && !text.trim().starts_with('0');
        let is_packed = text.trim().len() == 9 && !text.contains(' ') && !is_round;
        if !Sizes::resembles(text) || is_packed {
            return text.parse().map(Self::Square);
        }
        let fault = |cause| Error::Invalid(format!("{} {cause}", quoted(text.trim())));
        let sizes: Sizes = text.parse().map_err(|_| fault("is not an order such as 4 or 1..5"))?;
        if !sizes.are_square() {
            return Err(fault("is not square"));
        }
        check_order(usize::try_from(*sizes.indices().end()).unwrap_or(usize::MAX))?;
        Ok(Self::Orders(sizes))
    }
}

impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Output {
            square: Vec<Vec<u32>>,
        }
        if let Some(Output { square }) = read_printed(text)? {
            return Square::from_rows(&square);
        }
        let (title, body) = grid::content(text);
        let body = grid::without_brackets(body, true)?;
        let is_row = |line: &&str| has_cells(line) || line.contains([',', ';', '|', '\t']);
        let mut lines: Vec<&str> = body.split(['\n', '/']).filter(is_row).collect();
        let has_heading = lines.len() > 1 && is_heading(lines[0]);
        let title = title.or_else(|| has_heading.then(|| lines.remove(0).into()));
        if let [line] = lines[..] {
            lines = split_rows(line);
        }
        let rows: Vec<Row> = lines.into_iter().map(split_cells).collect();
        let rows = match unpacked(&rows) {
            Some(rows) => rows,
            None => without_margins(rows)?,
        };
        let read_row = |(row, words): (usize, &Row)| {
            let read = |(col, word): (usize, &&str)| {
                value(word).ok_or_else(|| {
                    let (word, row, col) = (quoted(word), row + 1, col + 1);
                    let cause = "is neither a number of the square nor a blank (., _, ? or 0)";
                    Error::Invalid(format!("{word} at row {row}, column {col} {cause}"))
                })
            };
            words.iter().enumerate().map(read).collect::<Result<Vec<_>, _>>()
        };
        let rows = rows.iter().enumerate().map(read_row).collect::<Result<Vec<_>, _>>()?;
        Square::from_rows(&rows).map_err(|error| match title {
            Some(title) => {
                Error::Invalid(format!("{error} ({} is read as a title)", quoted(&title)))
            }
            None => error,
        })
    }
}

fn value(word: &str) -> Option<u32> {
    if matches!(word, "?" | "*" | "·") { Some(BLANK) } else { grid::number(word) }
}

/// Such as `4x4 square` or `A,B,C`. A row that is dropped by mistake leaves no square.
fn is_heading(line: &str) -> bool {
    let words = split_cells(line);
    let is_text = |word: &&&str| word.contains(char::is_alphabetic) && value(word).is_none();
    2 * words.iter().filter(is_text).count() >= filled_length(&words).max(1)
}

/// Order 3 with a character for each cell, as in `816/357/492`.
fn unpacked<'a>(rows: &[Row<'a>]) -> Option<Vec<Row<'a>>> {
    let words: Row =
        rows.iter().flatten().copied().filter(|word| !word.is_empty()).take(4).collect();
    if !matches!(words.len(), 1 | 3) || words.iter().any(|word| word.len() * words.len() != 9) {
        return None;
    }
    let characters = words.iter().flat_map(|word| (0..word.len()).map(|at| word.get(at..=at)));
    Some(characters.collect::<Option<Row>>()?.chunks(3).map(<[_]>::to_vec).collect())
}

/// Takes away the empty rows and columns of a spreadsheet, where they cannot be blanks.
fn without_margins(rows: Vec<Row<'_>>) -> Result<Vec<Row<'_>>, Error> {
    let filled: Vec<&Row> = rows.iter().filter(|row| filled_length(row) > 0).collect();
    let start = filled.iter().map(|row| leading_empties(row)).min().unwrap_or(0);
    let core: Vec<Row> = filled.iter().map(|row| row[start..filled_length(row)].to_vec()).collect();
    let is_solid = |row: &Row| row.len() == core.len() && !row.contains(&"");
    let fits = |word: &&str| value(word).is_none_or(|it| it as usize <= core.len().pow(2));
    let is_square_as_written = rows.iter().all(|row| row.len() == rows.len());
    match &core[..] {
        [] if rows.is_empty() => Err(Error::Invalid("the square is empty".into())),
        [_, _, _, ..]
            if core.iter().all(is_solid)
                && (!is_square_as_written || core.iter().flatten().all(fits)) =>
        {
            Ok(core)
        }
        _ if is_square_as_written => Ok(rows),
        [list] if rows.len() == 1 => {
            let ends_in_spare_comma = !list.contains(&"") && rows[0].len() == list.len() + 1;
            folded(if ends_in_spare_comma { list } else { &rows[0] })
        }
        _ => Ok(rows),
    }
}

fn folded<'a>(list: &[&'a str]) -> Result<Vec<Row<'a>>, Error> {
    if !is_square(list.len()) {
        let cells = counted(list.len(), "cell");
        return Err(Error::Invalid(format!("{cells} make no square; write each blank as `.`")));
    }
    Ok(list.chunks(list.len().isqrt()).map(<[_]>::to_vec).collect())
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn read(text: &str) -> String {
        match text.parse() {
            Ok(Input::Square(square)) => square.to_string(),
            Ok(Input::Orders(sizes)) => format!("{:?}", sizes.indices()),
            Err(fault) => format!("bad: {fault}"),
        }
    }

    #[test]
    fn every_form_gives_the_same_square() {
        for text in [
            "8 . 6/. . ./4 . .",
            "8 0 6 0 0 0 4 0 0",
            "\u{feff}Lo Shu\r\n\r\n8 _ 6\r\n? ? ?\r\n4 x X # last\r\n",
            "3x3 magic square\n8 - 6\n- - -\n4 - -",
            "A,B,C\n8,,6\n,,\n4,,\n",
            "8\t\t6\n\t\t\n4\t\t",
            "8;.;6;\n.;.;.;\n4;.;.;",
            ",,,,\n,8,0,6,\n,0,0,0,\n,4,0,0,\n,,,,",
            "| 8 |   | 6 |\n|---|---|---|\n|   |   |   |\n| 4 |   |   |",
            "[[8, null, 6], [null, null, null], [4, null, null]]",
            "array([[8., 0., 6.],\n [0., 0., 0.],\n [4., 0., 0.]])",
            "[8 0 6; 0 0 0; 4 0 0]",
            "8,,6,,,,4,,",
            "8.6/.../4..",
            "8.6...4..",
            "806000400",
        ] {
            assert_eq!(read(text), "8 . 6/. . ./4 . .", "{text}");
        }
    }

    #[test]
    fn empty_edges_are_blanks_where_they_can_be() {
        assert_eq!(read("1,,,\n,,,\n,,2,\n,,,"), "1 . . ./. . . ./. . 2 ./. . . .");
        assert_eq!(read(",,,,5,,,,"), ". . ./. 5 ./. . .");
        assert_eq!(read(",,\n,5,\n,,"), ". . ./. 5 ./. . .");
        assert_eq!(read("16,3,2,\n5,10,11,\n9,6,7,\n,,,"), "16 3 2 ./5 10 11 ./9 6 7 ./. . . .");
    }

    #[test]
    fn orders_are_told_from_squares() {
        let texts = ["4", " 4x4\n", "1..5", "1/"];
        assert_eq!(texts.map(read), ["4..=4", "4..=4", "1..=5", "1"]);
    }

    #[test]
    fn faults_are_named() {
        for (text, part) in [
            (" \n", "empty"),
            ("0", "not an order"),
            ("3x4", "not square"),
            ("100000000", "from 1 to 2,000"),
            ("2001", "from 1 to 2,000"),
            ("8 1 6/3 5/4 9 2", "row 2 has 2 cells"),
            ("8 1 6/3 q 7/4 9 2", "`q` at row 2, column 2"),
            ("8 1 6/3 -5 7/4 9 2", "`-5`"),
            ("8 1 6 3 5 7 4 9", "8 cells make no square"),
            ("eight 1 6\n3 5 7\n4 9 2", "read as a title"),
            ("8,,6,\n,5,,\n4,,,", "row 1 has 4 cells"),
        ] {
            assert!(read(text).starts_with("bad: ") && read(text).contains(part), "{}", read(text));
        }
    }

    #[test]
    fn no_text_panics() {
        let rng = &mut rand_chacha::ChaCha8Rng::seed_from_u64(5);
        let pieces: Vec<_> = "0~1~816~ ~,~;~|~/~\n~\t~[~]~\"~.~-~é~# ~x~Title".split('~').collect();
        for _ in 0..50_000 {
            let length = rng.random_range(0..14);
            read(&String::from_iter(
                (0..length).map(|_| pieces[rng.random_range(0..pieces.len())]),
            ));
        }
    }
}
