//! Paths and cycles with side conditions. Each open end of a fragment knows the slot of its other end, or
//! the pair that it comes from. In a directed graph, a second row tells the edge that each end needs. The
//! last byte counts the ends that one free path has left behind, until it is `DONE`.

use super::RouteEnds;
use super::layout::{End, Layout, Level};
use super::spec::Fate;
use crate::paths::sweep::OpenEnd;

/// It has no vertex, or one that can take no more edges.
const CLOSED: u8 = 0;
pub const UNTOUCHED: u8 = 1;
/// Added to the slot of the other end, or else to the number of a pair.
const MATE: u8 = 2;
const ANCHOR: u8 = 128;
const LEAVES: u8 = 1;
const ARRIVES: u8 = 2;
const DONE: u8 = 3;
/// A vertex that must be visited has no edge to another.
const HOPELESS: u8 = 4;

fn progress(layout: &Layout<'_>) -> usize {
    (1 + usize::from(layout.directed)) * layout.slots
}

pub fn set_hopeless(layout: &Layout<'_>, state: &mut [u8], is_hopeless: bool) {
    state[progress(layout)] = if is_hopeless { HOPELESS } else { 0 };
}

pub fn is_whole(layout: &Layout<'_>, ends: &RouteEnds, state: &[u8]) -> bool {
    matches!(ends, RouteEnds::Pairs(_)) || state[progress(layout)] == DONE
}

#[inline(always)]
pub fn open_end(layout: &Layout<'_>, state: &[u8], slot: usize) -> Option<OpenEnd> {
    let code = state[slot];
    (code > UNTOUCHED).then(|| OpenEnd {
        mate: if code < ANCHOR { usize::from(code - MATE) } else { slot },
        needs_arrival: layout.directed && state[layout.slots + slot] == ARRIVES,
    })
}

struct Fragments<'a> {
    layout: &'a Layout<'a>,
    state: &'a mut [u8],
}

impl Fragments<'_> {
    #[inline(always)]
    fn set(&mut self, slot: usize, code: u8, needs: u8) {
        self.state[slot] = code;
        if self.layout.directed {
            self.state[self.layout.slots + slot] = needs;
        }
    }

    #[inline(always)]
    fn needs(&self, slot: usize) -> u8 {
        if self.layout.directed { self.state[self.layout.slots + slot] } else { 0 }
    }

    /// The one route is whole, so it must be all that there is.
    fn finish(&mut self) -> Fate {
        self.state[progress(self.layout)] = DONE;
        let is_alone = self.state[..self.layout.slots].iter().all(|&code| code <= UNTOUCHED);
        if is_alone { Fate::GoesOn } else { Fate::Fails }
    }

    #[inline(always)]
    fn take(&mut self, ends: &RouteEnds, from: usize, to: usize) -> Fate {
        let far = |slot: usize| {
            if self.state[slot] == UNTOUCHED { MATE + slot as u8 } else { self.state[slot] }
        };
        let (first, last) = (far(from), far(to));
        if first == CLOSED
            || last == CLOSED
            || self.needs(from) == ARRIVES
            || self.needs(to) == LEAVES
            || self.state[progress(self.layout)] == DONE
        {
            return Fate::Fails;
        }
        self.set(from, CLOSED, 0);
        self.set(to, CLOSED, 0);
        if first == MATE + to as u8 {
            return if *ends == RouteEnds::Cycle { self.finish() } else { Fate::Fails };
        } else if first >= ANCHOR && last >= ANCHOR {
            return match ends {
                _ if first != last => Fate::Fails,
                RouteEnds::Pairs(pairs) if pairs.len() > 1 => Fate::GoesOn,
                _ => self.finish(),
            };
        }
        for (own, other, needs) in [(first, last, ARRIVES), (last, first, LEAVES)] {
            if own < ANCHOR {
                self.set(usize::from(own - MATE), other, needs);
            }
        }
        Fate::GoesOn
    }

    /// Applies what the remaining edges of a vertex imply.
    #[inline(always)]
    fn look_ahead(&mut self, ends: &RouteEnds, end: &End, must_visit: bool) -> Fate {
        let (code, is_free) = (self.state[end.slot], *ends == RouteEnds::Any);
        if code == UNTOUCHED && end.left < 2 - u32::from(is_free) {
            self.state[end.slot] = CLOSED;
            return if must_visit { Fate::Fails } else { Fate::GoesOn };
        } else if code <= UNTOUCHED || end.left > 0 {
            return Fate::GoesOn;
        }
        let left_behind = &mut self.state[progress(self.layout)];
        *left_behind += 1;
        if !is_free || *left_behind > 2 {
            return Fate::Fails;
        }
        self.set(end.slot, CLOSED, 0);
        if code >= ANCHOR {
            return self.finish();
        }
        self.state[usize::from(code - MATE)] = ANCHOR;
        Fate::GoesOn
    }
}

#[inline(always)]
pub fn step(
    layout: &Layout<'_>,
    level: &Level,
    (ends, visits): (&RouteEnds, &[bool]),
    state: &mut [u8],
    take: bool,
) -> Fate {
    if state[progress(layout)] == HOPELESS {
        return Fate::Fails;
    }
    let mut fragments = Fragments { layout, state };
    for end in level.ends.iter().filter(|end| end.enters) {
        let pairs = if let RouteEnds::Pairs(pairs) = ends { &pairs[..] } else { &[] };
        match pairs.as_flattened().iter().position(|&it| it == end.vertex) {
            None => fragments.set(end.slot, UNTOUCHED, 0),
            Some(at) if pairs[at / 2] == [end.vertex; 2] => {}
            Some(at) => fragments.set(end.slot, ANCHOR + (at / 2) as u8, [LEAVES, ARRIVES][at % 2]),
        }
    }
    if take && fragments.take(ends, level.ends[0].slot, level.ends[1].slot) == Fate::Fails {
        return Fate::Fails;
    }
    let fails =
        |end: &End| fragments.look_ahead(ends, end, visits[end.vertex as usize]) == Fate::Fails;
    if level.ends.iter().any(fails) { Fate::Fails } else { Fate::GoesOn }
}
