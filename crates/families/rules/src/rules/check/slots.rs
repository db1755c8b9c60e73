//! The sorts of the variables.

use super::sort::{Case, Sort};
use crate::rules::language::value::Set;
use crate::rules::puzzle::layout::{Kind, Slot};

/// Of the value at one index.
pub fn content(slot: &Slot) -> Sort {
    let item = Sort::among(&slot.domain, true);
    match slot.kind {
        Kind::One => item,
        Kind::Set => Case::Set(item).into(),
        Kind::List { .. } => Sort::list(item),
    }
}

pub fn whole(slot: &Slot) -> Sort {
    let Some(indices) = &slot.indices else { return content(slot) };
    let keys = (!matches!(indices, Set::Span(1, _))).then(|| Sort::among(indices, true));
    Sort::tuple(vec![content(slot); slot.places.len()], keys)
}
