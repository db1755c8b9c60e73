//! Adjacency matrices, with or without labels.

use unriddle_input::heading::{MOST_ROWS, is_title};
use unriddle_input::text::quoted;
use unriddle_input::{Fault, whole};
use unriddle_runtime::Halt;

use super::frame::{Cell, Frame, Survey, classify};
use super::rows::Entry;
use super::source::Table;
use crate::input::look_alikes::Spelling;
use crate::input::refusals::{check_limits, malformed};
use crate::input::repeats::Listing;
use crate::input::weight::is_number;
use crate::input::{Builder, Format, Way};

/// Whether rows that fill a frame are meant as a matrix.
fn is_meant(table: &Table<'_, '_>, frame: Frame, survey: &Survey) -> Result<bool, Fault> {
    let rows = &table.head[frame.start..];
    let cell = |row: usize, column| frame.cell(&rows[row], column);
    let is_worded = |row: &Entry<'_>| classify(row.cell(0)) == Cell::Other;
    let doubt = |other: &str, format: &str| {
        let doubt = Fault::ambiguous("this square of numbers", "an adjacency matrix", other);
        Err(doubt.at_line(rows[0].line).settled_by("format", &["matrix", format]))
    };
    let header = frame.has_header.then(|| &table.head[frame.start - 1]);
    let has_corner = header.is_some_and(|it| it.cells.len() > frame.side && it.cell(0).is_empty());
    let is_symmetric = || [(0, 1), (0, 2), (1, 2)].iter().all(|&(a, b)| cell(a, b) == cell(b, a));
    let counts = |first: usize| {
        header.is_none_or(|it| {
            frame.labels(it).zip(first..).all(|(label, at)| label == at.to_string())
        })
    };
    let has_labels = header.is_none_or(|it| frame.labels(it).all(|it| classify(it) == Cell::Other))
        || counts(0)
        || counts(1)
        || has_corner;
    let is_labelled = frame.has_header && frame.has_stubs && has_labels;
    match frame.side {
        1 => Ok(false),
        _ if is_labelled
            && (is_worded(&rows[0]) || has_corner && !counts(0) || survey.loops == 0) =>
        {
            Ok(true)
        }
        _ if !has_labels => Ok(false),
        2 if frame.has_header || survey.loops > 0 && !survey.is_binary => Ok(false),
        // Both readings give the same graph.
        2 if [cell(0, 1), cell(1, 0)] == ["1"; 2]
            && survey.loops < 2
            && !frame.has_stubs
            && !frame.is_packed =>
        {
            Ok(false)
        }
        2 => doubt("two edges", "edges"),
        _ if survey.is_binary && survey.corners == 2 && !is_labelled => {
            let doubt = Fault::ambiguous("this square of 0 and 1", "a grid", "a matrix with loops");
            Err(doubt.advising("draw a grid with `.` and `#`").settled_by("format", &["matrix"]))
        }
        _ if survey.is_binary => Ok(true),
        3 if survey.loops == 0 && !is_symmetric() && !frame.has_stubs => {
            doubt("three weighted edges", "edges")
        }
        _ if survey.loops == 0 => Ok(true),
        // Such as a Laplacian.
        3 if is_symmetric() && [cell(0, 1), cell(0, 2)].iter().any(|it| it.starts_with('-')) => {
            doubt("three weighted edges", "edges")
        }
        3 => Ok(false),
        _ if survey.has_zero
            && !frame.has_header
            && !rows.iter().zip(0..).all(|(row, at): (_, u32)| row.cell(0) == at.to_string()) =>
        {
            doubt("an adjacency list", "adjacency")
        }
        _ => Ok(false),
    }
}

/// Reads the table if it is a matrix.
pub fn read(table: &Table<'_, '_>, builder: &mut Builder<'_>) -> Result<bool, Halt> {
    let reading = builder.reading;
    let is_asked = reading.format == Some(Format::Matrix);
    if !is_asked && (reading.format.is_some() || reading.columns.is_some()) {
        return Ok(false);
    }
    for (start, first) in table.head.iter().enumerate().take(MOST_ROWS) {
        // A line above the matrix may give its side.
        let above = start.checked_sub(1).map(|it| &table.head[it]);
        let side = above.and_then(|it| whole::small::<usize>(it.cell(0)));
        for frame in Frame::all(start, first) {
            if reading.header.is_none_or(|it| it == frame.has_header)
                && side.is_none_or(|side| side == frame.side)
                && frame.start < table.head.len()
                && let Some(survey) = frame.survey(table, builder)?
                && (is_asked || is_meant(table, frame, &survey)?)
            {
                return fill(table, frame, &survey, builder).map(|()| true);
            }
        }
        let is_size =
            first.cells.len() <= 2 && first.filled().all(|it| it == first.cell(0) && is_number(it));
        let is_title = first.filled().next().is_some_and(is_title)
            && first
                .filled()
                .skip(1)
                .all(|it| !is_number(it) || whole::small::<u32>(it) > Some(1900));
        if side.is_some() || !is_size && !is_title || first.link.is_some() {
            break;
        }
    }
    let cause = "this is no square matrix of numbers, with the same labels, if any, on both sides";
    if is_asked { Err(Fault::malformed(cause))? } else { Ok(false) }
}

fn fill(
    table: &Table<'_, '_>,
    frame: Frame,
    survey: &Survey,
    builder: &mut Builder<'_>,
) -> Result<(), Halt> {
    check_limits(frame.side as u64, 0)?;
    (builder.listing, builder.spelling) = (Listing::Matrix, Spelling::Exact);
    let mut label = |line: usize, name: &str| match builder.names.len()
        > builder.vertex(line, name)? as usize
    {
        true => Err(Halt::from(malformed(line, format!("the label {} comes twice", quoted(name))))),
        false => Ok(()),
    };
    if frame.has_header {
        let header = &table.head[frame.start - 1];
        frame.labels(header).try_for_each(|name| label(header.line, name))?;
    } else if frame.has_stubs {
        for row in (table.entries)().skip(frame.start) {
            row.map(|row| label(row.line, row.cell(0)))??;
        }
    } else {
        builder.numbered = Some(frame.side as u32);
    }
    let has_no_gap = !(survey.has_zero || survey.has_blank || survey.has_infinity);
    for (row, from) in (table.entries)().skip(frame.start).zip(0..) {
        let row = row?;
        for to in 0..frame.side as u32 {
            builder.intake.tick()?;
            let text = frame.cell(&row, to as usize);
            let is_stand_in = text == "-1" || text.len() > 2 && text.bytes().all(|it| it == b'9');
            let doubt = || {
                let doubt = Fault::ambiguous(quoted(text), "a weight", "a missing edge");
                doubt
                    .at_line(row.line)
                    .at_column(to as usize + 1)
                    .advising("write a list of edges, or 0 for every missing edge")
            };
            match classify(text) {
                Cell::Zero if from != to && survey.has_infinity => Err(doubt())?,
                Cell::Number if is_stand_in && has_no_gap && builder.reading.format.is_none() => {
                    Err(doubt().settled_by("format", &["matrix"]))?;
                }
                Cell::One => builder.add(row.line, [from, to], Way::Unsaid, Some("1"))?,
                Cell::Number => builder.add(row.line, [from, to], Way::Unsaid, Some(text))?,
                _ => {}
            }
        }
    }
    Ok(())
}
