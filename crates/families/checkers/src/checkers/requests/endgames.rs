//! `endgames`: what each slice of the databases holds. Also `tables build checkers`.

use unriddle_request::{Answer, Job, Sink};
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Error, Halt};

use super::spec::CHECK;
use crate::checkers::kernel::{MOST_PIECES, Material, Summary};
use crate::checkers::{Checkers, Position};

pub fn build(checkers: &Checkers, job: &Job<'_>) -> Result<Vec<String>, Halt> {
    let text = job.arguments[0].trim();
    if text.is_empty() {
        return Err(Error::Invalid("SIZE is missing: the most pieces, such as 4".into()).into());
    }
    let pieces = text.parse().map_err(|_| {
        Error::Invalid(format!("{} is not a number of pieces, such as 4", quoted(text)))
    })?;
    Ok(checkers.endgames.prepare(checked(pieces)?, job.control)?)
}

pub fn answer_each(checkers: &Checkers, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let checks = job.options.flag(&CHECK);
    for (index, material) in slices(job.arguments[0])?.into_iter().enumerate() {
        let summary = checkers.endgames.summary(material, job.control)?;
        let mut answer = row(material, &summary, index == 0, checks);
        if checks && let Err(placement) = checkers.endgames.check(material, job.control)? {
            let fen = Position::of(placement);
            answer =
                Answer::impossible(&format!("the entry for {fen} does not fit its successors"));
        }
        if sink(with_material(answer, material)).is_break() {
            break;
        }
    }
    Ok(())
}

fn checked(pieces: u32) -> Result<u32, Error> {
    match (2..=MOST_PIECES).contains(&pieces) {
        true => Ok(pieces),
        false => Err(Error::Invalid(format!("a database has from 2 to {MOST_PIECES} pieces"))),
    }
}

fn slices(text: &str) -> Result<Vec<Material>, Error> {
    let words = text.split(|c: char| c == ',' || c == ';' || c.is_whitespace());
    let numbers =
        words.filter(|word| !word.is_empty()).map(|word| word.parse::<u16>().map(u32::from));
    match numbers.collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[pieces]) => Ok(Material::all(checked(pieces)?)),
        Ok([0, 0, _, _] | [_, _, 0, 0]) => Err(Error::Invalid("each side needs a piece".into())),
        Ok(counts @ &[own_kings, own_men, other_kings, other_men]) => {
            checked(counts.iter().sum())?;
            Ok(vec![Material { own_kings, own_men, other_kings, other_men }])
        }
        _ => Err(Error::Invalid(format!(
            "{} is not a number of pieces such as 4, or a slice such as 2,0,1,1",
            quoted(text.trim())
        ))),
    }
}

fn name(material: Material) -> String {
    let Material { own_kings, own_men, other_kings, other_men } = material;
    format!("{own_kings},{own_men},{other_kings},{other_men}")
}

fn with_material(answer: Answer, material: Material) -> Answer {
    answer
        .with("input", name(material))
        .with("own_kings", material.own_kings)
        .with("own_men", material.own_men)
        .with("opp_kings", material.other_kings)
        .with("opp_men", material.other_men)
}

fn row(material: Material, summary: &Summary, is_first: bool, checked: bool) -> Answer {
    let line = |slice: &str, counts: [String; 4], longest: [String; 2], example: &str| {
        let (counts, [win, loss]) = (counts.map(|count| format!("{count:>12}")).concat(), longest);
        format!("{slice:7}{counts}{win:>13}{loss:>6}  {example}").trim_end().to_owned()
    };
    let heading = line(
        "slice",
        ["positions", "wins", "draws", "losses"].map(String::from),
        ["longest win", "loss"].map(String::from),
        "a longest win",
    );
    let example = summary.example.map(|placement| Position::of(placement).to_string());
    let values = line(
        &name(material),
        [summary.positions, summary.wins, summary.draws, summary.losses].map(grouped),
        [summary.longest_win, summary.longest_loss].map(|it| it.map_or("-".into(), grouped)),
        example.as_deref().unwrap_or_default(),
    );
    let values = if checked { values + "  checked" } else { values };
    Answer::old_solved(if is_first { format!("{heading}\n{values}") } else { values })
        .with("positions", summary.positions)
        .with("wins", summary.wins)
        .with("draws", summary.draws)
        .with("losses", summary.losses)
        .with("longest_win", summary.longest_win)
        .with("longest_win_count", summary.longest_win_count)
        .with("longest_loss", summary.longest_loss)
        .with("longest_win_fen", example)
        .with("checked", checked)
}
