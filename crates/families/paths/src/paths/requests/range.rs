//! One count for each size of a range, as a table or a b-file.

use unriddle_runtime::platform::Instant;

use unriddle_request::{RangeTable, Sink};
use unriddle_runtime::{Control, Halt, Tally};

use super::counting::{Counting, Outcome, clamped};
use super::settings::{Settings, Subject};
use super::wording::describe;
use crate::paths::input::{Input, Sizes};
use crate::paths::strip;

pub fn answer(
    sizes: &Sizes,
    settings: &Settings,
    counting: &Counting,
    bfile: bool,
    control: &Control,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let (first, last) = sizes.indices().into_inner();
    let table = RangeTable { sizes, bfile };
    if let Some(height) = strip_height(sizes, settings, counting, control) {
        let mut send = |index: u64, outcome: &Outcome| {
            let answer = describe(outcome, &sizes.at(index).to_string(), counting, control);
            table.send(index, answer, sink)
        };
        let outcome = |index| {
            let size = sizes.at(index);
            let corners = [(0, 0), (size.rows - 1, size.cols - 1)];
            Outcome::new(Subject::between_corners(corners), "recurrence")
        };
        let (mut next, mut since) = (first, Instant::now());
        let ended = strip::recurrence(clamped(height), control).and_then(|strip| {
            strip.terms(first, last, counting.modulus.as_ref(), control, &mut |index, count| {
                let mut outcome = Outcome { tally: Ok(Tally::Count(count)), ..outcome(index) };
                outcome.stats.seconds = since.elapsed().as_secs_f64();
                (next, since) = (index.saturating_add(1), Instant::now());
                send(index, &outcome)
            })
        });
        let Err(Halt::Limit(limit)) = ended else { return ended };
        let _ = send(next, &Outcome { tally: Err(limit), ..outcome(next) });
        return Ok(());
    }
    table.answer_each(control, sink, |size| {
        let outcome = counting.run(&Input::Sizes(Sizes::One(size)), settings, control)?;
        Ok(describe(&outcome, &size.to_string(), counting, control))
    })
}

/// The fixed side, if one recurrence should serve the whole range.
fn strip_height(
    sizes: &Sizes,
    settings: &Settings,
    counting: &Counting,
    control: &Control,
) -> Option<u64> {
    let Sizes::Range { rows, cols, indices } = sizes else { return None };
    let height = rows.or(*cols).filter(|&height| height <= strip::MOST_ROWS.into())?;
    let all_columns =
        (indices.end() - indices.start() + 1).saturating_mul(indices.end().div_ceil(2));
    let plain = *settings == Settings::default() && !counting.by_length;
    // Many short sweeps are cheaper than one of their total length, whose count is longer.
    let sweeps =
        Counting { modulus: counting.modulus.clone().or(Some(2u8.into())), ..counting.clone() };
    let repays = counting.uses_recurrence(height, *indices.end(), control)
        || sweeps.uses_recurrence(height, all_columns, control);
    (plain && repays).then_some(height)
}
