//! The specification: what all shapes share, around the step of each.

use unriddle_engines::frontier::{Spec, Step};

use super::layout::{Layout, Level, SIZE_BYTES, Task};
use super::{RouteEnds, Shape, components, parts, routes};
use crate::paths::sweep::{Marks, Reach};

/// Evaluates `$body` with `$spec` bound to the specification with the narrowest states that fit.
macro_rules! with_spec {
    ($layout:expr, |$spec:ident| $body:expr) => {
        match $layout.bytes() {
            0..=8 => with_spec!(1, $layout, $spec, $body),
            9..=16 => with_spec!(2, $layout, $spec, $body),
            17..=32 => with_spec!(4, $layout, $spec, $body),
            33..=64 => with_spec!(8, $layout, $spec, $body),
            _ => with_spec!(32, $layout, $spec, $body),
        }
    };
    ($words:literal, $layout:expr, $spec:ident, $body:expr) => {{
        let $spec = &$crate::graph::sets::spec::Sets::<$words>($layout);
        $body
    }};
}
pub(super) use with_spec;

/// What becomes of a state, which has been changed in place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Fails,
    GoesOn,
    /// Whatever comes later.
    Succeeds,
}

pub struct Sets<'a, const W: usize>(pub &'a Layout<'a>);

/// A bit for each slot says whether its vertex is matched.
#[inline(always)]
fn match_ends(level: &Level, state: &mut [u8], take: bool, is_perfect: bool) -> Fate {
    for end in &level.ends {
        let (byte, bit) = (&mut state[end.slot / 8], 1 << (end.slot % 8));
        let was_matched = *byte & bit != 0;
        if take && was_matched || is_perfect && end.left == 0 && !take && !was_matched {
            return Fate::Fails;
        }
        *byte = if end.left == 0 { *byte & !bit } else { *byte | if take { bit } else { 0 } };
    }
    Fate::GoesOn
}

impl<const W: usize> Sets<'_, W> {
    /// After the last level.
    fn end(&self, state: &[u8], size: u32) -> Step<W> {
        let is_whole = match &self.0.rule.shape {
            Shape::Partition { parts, .. } => parts::opened(self.0, state) == *parts,
            Shape::Routes { ends, .. } => routes::is_whole(self.0, ends, state),
            Shape::Joining(_) => false,
            _ => true,
        };
        let is_large = !self.0.counts_size || u64::from(size) >= self.0.rule.min_size;
        if is_whole && is_large { Step::Accept } else { Step::Reject }
    }
}

impl<const W: usize> Spec<W> for Sets<'_, W> {
    fn levels(&self) -> usize {
        self.0.levels.len()
    }

    fn root(&self) -> Step<W> {
        let (Layout { rule, isolated, slots, .. }, mut key) = (self.0, [0; W]);
        let state: &mut [u8] = bytemuck::cast_slice_mut(&mut key);
        let is_cut_off = |marked: &[bool]| isolated.iter().any(|&it| marked[it as usize]);
        let fails = match &rule.shape {
            Shape::Matching { is_perfect } => *is_perfect && !isolated.is_empty(),
            Shape::Subgraph { is_connected, .. } => {
                *is_connected && isolated.len() > usize::from(*slots == 0)
            }
            Shape::Joining(marked) if marked.iter().filter(|&&it| it).count() < 2 => {
                return Step::Accept;
            }
            Shape::Joining(marked) => is_cut_off(marked),
            Shape::Partition { .. } => !parts::begin(self.0, state),
            Shape::Routes { ends: RouteEnds::Pairs(pairs), visits } => {
                isolated.iter().any(|&vertex| {
                    !pairs.contains(&[vertex; 2])
                        && (visits[vertex as usize] || pairs.as_flattened().contains(&vertex))
                })
            }
            // A loop may still visit one.
            Shape::Routes { visits, .. } => {
                routes::set_hopeless(self.0, state, is_cut_off(visits));
                false
            }
        };
        match self.levels() {
            _ if fails || self.0.is_contradictory => Step::Reject,
            0 => self.end(state, 0),
            _ => Step::Next(key),
        }
    }

    #[inline(always)]
    fn step(&self, number: usize, mut key: [u64; W], take: bool) -> Step<W> {
        let (layout, level) = (self.0, &self.0.levels[number]);
        if level.fixed == Some(!take) {
            return Step::Reject;
        }
        let state: &mut [u8] = bytemuck::cast_slice_mut(&mut key);
        let mut size = 0;
        if let Some(bytes) = state.last_chunk_mut::<SIZE_BYTES>().filter(|_| layout.counts_size) {
            size = u32::from_le_bytes(std::mem::take(bytes));
            size +=
                u32::from(take && self.lengthens(number) && u64::from(size) < layout.rule.min_size);
        }
        let fate = match (level.task, &layout.rule.shape) {
            (Task::Loop(false), _) if take => Fate::Fails,
            (Task::Loop(_), Shape::Partition { .. }) if !take => Fate::Fails,
            (Task::Loop(_), Shape::Routes { .. }) if take => Fate::Succeeds,
            (Task::Loop(_), _) => Fate::GoesOn,
            (_, Shape::Matching { is_perfect }) => match_ends(level, state, take, *is_perfect),
            (_, Shape::Subgraph { .. } | Shape::Joining(_)) => {
                components::step(layout, number, state, take)
            }
            (_, Shape::Partition { .. }) => parts::step(layout, level, state, take),
            (_, Shape::Routes { ends, visits }) => {
                routes::step(layout, level, (ends, visits), state, take)
            }
        };
        match fate {
            Fate::Fails => Step::Reject,
            Fate::Succeeds => Step::Accept,
            Fate::GoesOn if number + 1 == self.levels() => self.end(state, size),
            Fate::GoesOn => {
                if let Some(bytes) = state.last_chunk_mut().filter(|_| layout.counts_size) {
                    *bytes = size.to_le_bytes();
                }
                Step::Next(key)
            }
        }
    }

    #[inline(always)]
    fn lengthens(&self, level: usize) -> bool {
        self.0.levels[level].edge.is_some()
    }

    fn still_needed(&self, level: usize, key: &[u64; W]) -> u32 {
        let end = |slot| routes::open_end(self.0, bytemuck::cast_slice(key), slot);
        self.0.reach.as_ref().map_or(0, |reach| reach.still_needed(level, end))
    }

    fn foresees_length(&self) -> bool {
        self.0.reach.is_some()
    }

    fn fixes_parity(&self) -> bool {
        self.0.reach.as_ref().is_some_and(Reach::fixes_parity)
    }

    fn changes(&self, level: usize) -> [usize; 2] {
        let Level { task, ends, .. } = &self.0.levels[level];
        let ends = || ends.iter().filter(|_| matches!(task, Task::Edge));
        [ends().filter(|end| end.enters).count(), ends().filter(|end| end.left == 0).count()]
    }
}

impl<const W: usize> Marks<W> for Sets<'_, W> {
    fn place(&self, edge: u32, end: usize) -> Option<(usize, usize)> {
        let level = self.0.levels.iter().position(|level| level.edge == Some(edge))?;
        Some((level, self.0.levels[level].ends[end].slot))
    }

    fn reader(
        &self,
        level: usize,
        horizon: usize,
    ) -> impl Fn(&[u64; W], usize, Option<usize>) -> Option<bool> {
        let (layout, staying) = (self.0, components::staying(self.0, level, horizon));
        move |key, slot, before| {
            let state: &[u8] = bytemuck::cast_slice(key);
            match layout.rule.shape {
                Shape::Matching { .. } => Some(state[slot / 8] >> (slot % 8) & 1 == 1),
                Shape::Subgraph { .. } | Shape::Joining(_) => {
                    components::is_attached(key, slot, &staying)
                }
                Shape::Partition { .. } => Some(parts::are_together(layout, state, slot, before?)),
                Shape::Routes { .. } => Some(state[slot] > routes::UNTOUCHED),
            }
        }
    }
}
