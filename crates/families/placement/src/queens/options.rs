//! The options that the verbs share.

use unriddle_request::shared_options::SVG;
use unriddle_request::{Answer, Job};
use unriddle_runtime::{Error, Halt, Intake};

use super::board::Board;
use super::notation;
use super::spec::{BLOCKED, GIVEN};

/// The board with the squares of `--given` and `--blocked`.
pub fn marked(mut board: Board, job: &Job<'_>) -> Result<Board, Halt> {
    let intake = &mut Intake::new(job.control);
    for (option, is_given) in [(GIVEN, true), (BLOCKED, false)] {
        let squares = job.options.text(&option).unwrap_or_default();
        notation::mark(&mut board, squares, is_given, intake)
            .map_err(|halt| halt.placed(|fault| fault.in_option(option.name)))?;
    }
    Ok(board)
}

/// An answer too large to draw is still an answer.
pub fn drawn(
    answer: Answer,
    job: &Job<'_>,
    draw: impl FnOnce() -> Result<String, Error>,
) -> Answer {
    match job.options.flag(&SVG).then(draw) {
        Some(Ok(svg)) => return answer.with_svg(svg),
        Some(Err(error)) => job.control.notice(&error.to_string()),
        None => {}
    }
    answer
}
