//! Reading definitions, states and moves.

mod builder;
mod json;
mod kpuzzle;
pub mod scrambles;
pub mod state;
pub mod turns;
mod tws;

use std::str::FromStr;

use unriddle_input::text::quoted;
use unriddle_runtime::{Error, Halt, Intake};

pub(super) use self::builder::refuse;
use super::Puzzle;

const BUNDLED: [(&str, &str); 2] =
    [("2x2x2", include_str!("2x2x2.tws")), ("pyraminx", include_str!("pyraminx.tws"))];

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Intake::by_default(|intake| definition(text, intake))
    }
}

pub fn definition(text: &str, intake: &mut Intake) -> Result<Puzzle, Halt> {
    let text = text.trim_start_matches('\u{feff}');
    let word = text.trim();
    if let Some((_, text)) = BUNDLED.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
        return tws::definition(text, intake);
    }
    match word {
        "" => refuse("the definition is empty"),
        _ if word.starts_with('{') => kpuzzle::definition(text, intake),
        _ if word.contains(['\n', '\r']) => tws::definition(text, intake),
        _ => refuse(format!(
            "{} is no puzzle; give a .tws or KPuzzle JSON file, 2x2x2 or pyraminx",
            quoted(word)
        )),
    }
}
