//! `endgames`: what each slice of the databases holds. Also `tables build checkers`.

use unriddle_request::{Answer, Job, Sink};
use unriddle_runtime::text::{grouped, is_separator, quoted};
use unriddle_runtime::{Fault, Halt};

use super::answers::Slice;
use super::spec::CHECK;
use crate::checkers::{Checkers, Position};
use crate::kernel::{MOST_PIECES, Material, Summary, survey};

const HEADING: [&str; 8] =
    ["slice", "positions", "wins", "draws", "losses", "longest win", "loss", "a longest win"];

pub fn build(checkers: &Checkers, job: &Job<'_>) -> Result<Vec<String>, Halt> {
    let text = job.arguments[0].trim();
    let pieces = text.parse().map_err(|_| match text {
        "" => Fault::malformed("SIZE is missing: the most pieces, such as 4"),
        _ => format!("{} is not a number of pieces, such as 4", quoted(text)).into(),
    })?;
    Ok(checkers.endgames.prepare(checked(pieces)?, job.control)?)
}

pub fn answer_each(checkers: &Checkers, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let checks = job.options.flag(&CHECK);
    for (index, material) in slices(job.arguments[0])?.into_iter().enumerate() {
        let oracle = checkers.endgames.ahead_of(material, job.control)?;
        let summary = survey::summary(material, &oracle, job.control)?;
        let fault =
            if checks { survey::first_fault(material, &oracle, job.control)? } else { None };
        let input = material.counts().map(|count| count.to_string()).join(",");
        let longest_win_fen = summary.example.map(|board| Position::of(board).to_string());
        let slice = Slice { input, material, longest_win_fen, checked: checks && fault.is_none() };
        let misfit = |fen| format!("the entry for {fen} does not fit its successors");
        let answer = match (fault, row(&slice, &summary, index == 0)) {
            (Some(board), _) => Answer::impossible(misfit(Position::of(board))),
            (None, row) => Answer::solved(summary).as_row(row),
        };
        if sink(answer.and(slice)).is_break() {
            break;
        }
    }
    Ok(())
}

fn checked(pieces: u32) -> Result<u32, Fault> {
    let fault = || Fault::malformed(format!("a database has from 2 to {MOST_PIECES} pieces"));
    (2..=MOST_PIECES).contains(&pieces).then_some(pieces).ok_or_else(fault)
}

fn slices(text: &str) -> Result<Vec<Material>, Fault> {
    let words = text.split(is_separator);
    let numbers =
        words.filter(|word| !word.is_empty()).map(|word| word.parse::<u16>().map(u32::from));
    match numbers.collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[pieces]) => Ok(Material::all(checked(pieces)?)),
        Ok([0, 0, _, _] | [_, _, 0, 0]) => Err(Fault::malformed("each side needs a piece")),
        Ok(counts @ &[own_kings, own_men, other_kings, other_men]) => {
            checked(counts.iter().sum())?;
            Ok(vec![Material { own_kings, own_men, other_kings, other_men }])
        }
        _ => Err(Fault::malformed(format!(
            "{} is not a number of pieces such as 4, or a slice such as 2,0,1,1",
            quoted(text.trim())
        ))),
    }
}

fn row(slice: &Slice, summary: &Summary, is_first: bool) -> String {
    let line = |[slice, positions, wins, draws, losses, win, loss, example]: [&str; 8]| {
        let counts = format!("{positions:>12}{wins:>12}{draws:>12}{losses:>12}");
        format!("{slice:7}{counts}{win:>13}{loss:>6}  {example}").trim_end().to_owned()
    };
    let [positions, wins, draws, losses] =
        [summary.positions, summary.wins, summary.draws, summary.losses].map(grouped);
    let [win, loss] =
        [summary.longest_win, summary.longest_loss].map(|it| it.map_or("-".into(), grouped));
    let example = slice.longest_win_fen.as_deref().unwrap_or_default();
    let row = line([&slice.input, &positions, &wins, &draws, &losses, &win, &loss, example]);
    let heading = if is_first { line(HEADING) + "\n" } else { String::new() };
    heading + &row + if slice.checked { "  checked" } else { "" }
}
