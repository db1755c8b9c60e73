//! An edge's weight in data from code.

use std::borrow::Cow;

use unriddle_input::literal::{Literal, Shape};
use unriddle_runtime::Halt;

use super::columns;
use crate::input::Builder;

/// The weight in a number, or in a dict of attributes.
pub fn weight<'a>(
    data: &Literal<'a>,
    builder: &mut Builder<'_>,
) -> Result<Option<Cow<'a, str>>, Halt> {
    if data.shape != Shape::Dict {
        return Ok((data.text != "{}").then(|| data.word()));
    }
    let mut weight = None;
    for entry in data.entries() {
        builder.intake.tick()?;
        let (key, value) = entry?;
        let is_end = columns::end_named(&key.word()).is_some();
        if !is_end && builder.weights.picks(data.line, &key.word(), &value.word()) {
            weight = Some(value.word());
        }
    }
    Ok(weight)
}
