//! Matrix Market's coordinate format, as an adjacency matrix.

use unriddle_input::Fault;
use unriddle_input::lines::rows;
use unriddle_runtime::Halt;

use crate::input::refusals::{check_limits, malformed};
use crate::input::repeats::Listing;
use crate::input::{Builder, Names, Way};

pub fn resembles(text: &str) -> bool {
    // Some collections write the banner with one `%`.
    let text = text.trim_start();
    text.starts_with('%') && text.trim_start_matches('%').starts_with("MatrixMarket")
}

pub fn read(text: &str, builder: &mut Builder<'_>) -> Result<(), Halt> {
    let mut lines = rows(text).filter(|line| !line.text.trim().is_empty());
    let banner = lines.next().map_or("", |line| line.text);
    let says = |word: &str| banner.split_whitespace().any(|it| it.eq_ignore_ascii_case(word));
    if !says("coordinate") || says("complex") || !says("symmetric") && !says("general") {
        let kinds = "a `coordinate` matrix of real numbers, `general` or `symmetric`";
        Err(malformed(1, format!("only {kinds}, is read as a graph")))?;
    }
    let way = if says("symmetric") { Way::Undirected } else { Way::Unsaid };
    builder.listing = if says("symmetric") { Listing::Edges } else { Listing::Matrix };
    let (mut announced, mut found) = (None, 0);
    for line in lines.filter(|line| !line.text.trim_start().starts_with('%')) {
        builder.intake.tick()?;
        let words: Vec<&str> = line.text.split_whitespace().take(4).collect();
        let not = |what| Fault::expected(line.number, line.text, what);
        match (builder.numbered, &words[..]) {
            (None, [rows, cols, entries]) if rows == cols => {
                let size = rows.parse::<u64>().ok().zip(entries.parse::<u64>().ok());
                let (vertices, entries) = size.ok_or_else(|| not("a size"))?;
                check_limits(vertices, 0)?;
                (builder.numbered, announced) = (Some(vertices as u32), Some(entries));
            }
            (None, _) => Err(not("the size of a square matrix"))?,
            (Some(count), [row, col, value @ ..]) if value.len() < 2 => {
                let vertex = |word| {
                    Names::Numbers(count).find(word).map_err(|it| malformed(line.number, it))
                };
                let (ends, weight) = ([vertex(row)?, vertex(col)?], value.first().copied());
                found += 1;
                if weight.is_none_or(|weight| weight.parse() != Ok(0.0)) {
                    builder.add(line.number, ends, way, weight)?;
                }
            }
            _ => Err(not("a row, a column and perhaps a value"))?,
        }
    }
    let miscounted = || Fault::malformed(format!("no size line announces the {found} entries"));
    if announced == Some(found) { Ok(()) } else { Err(miscounted())? }
}
