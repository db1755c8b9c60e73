//! The half paths that meet at one vertex.

use rand::{Rng, RngExt};
use unriddle_math::bits::Bits;
use unriddle_runtime::{Limit, Meter, Reservation};

use super::pairs::{Item, merge};
use crate::paths::links::Links;

/// One side of the midpoint, as seen from the midpoint.
pub struct Side {
    pub links: Links,
    /// Where a half path must end. Without one, it may end anywhere.
    pub end: Option<u32>,
    /// The other side's end, which it must avoid.
    pub barrier: Option<u32>,
    /// The fewest edges from each vertex to an end.
    pub distances: Vec<u32>,
}

impl Side {
    fn admits(&self, vertex: u32, edges_left: usize) -> bool {
        self.distances[vertex as usize] as usize <= edges_left && Some(vertex) != self.barrier
    }

    /// Whether each vertex could lie on a half path of at most `most` edges, and how far out.
    pub fn reach(&self, middle: u32, most: usize) -> Vec<Option<u32>> {
        let outward = self.links.distances(middle, self.end);
        let usable = |(vertex, out): (u32, u32)| {
            let left = most.checked_sub(out as usize)?;
            self.admits(vertex, left).then_some(out)
        };
        (0..).zip(outward).map(usable).collect()
    }

    /// The half paths of `least..=most` edges, each as the union of its vertices' marks.
    pub fn list<const W: usize>(
        &self,
        middle: u32,
        (least, most): (usize, usize),
        marks: &[Bits<W>],
        meter: &mut Meter,
        memory: &mut Reservation,
    ) -> Result<Vec<Item<W>>, Limit> {
        let mut family = Vec::new();
        if least == 0 && self.end.is_none_or(|end| end == middle) {
            family.push((Bits::EMPTY, 1));
        }
        if most == 0 || self.end == Some(middle) {
            return Ok(family);
        }
        let mut visited = vec![false; marks.len()];
        visited[middle as usize] = true;
        let mut frames = vec![(middle, self.links.of(middle).iter(), Bits::EMPTY)];
        while let (length, Some((head, links, set))) = (frames.len(), frames.last_mut()) {
            let open = |to: u32| !visited[to as usize] && self.admits(to, most - length);
            let Some(vertex) = links.map(|link| link.to).find(|&to| open(to)) else {
                visited[*head as usize] = false;
                frames.pop();
                continue;
            };
            meter.tick(1)?;
            let set = *set | marks[vertex as usize];
            if length >= least && self.end.is_none_or(|end| end == vertex) {
                push(&mut family, set, memory)?;
            }
            if length < most && self.end != Some(vertex) {
                visited[vertex as usize] = true;
                frames.push((vertex, self.links.of(vertex).iter(), set));
            }
        }
        merge(&mut family);
        Ok(family)
    }

    /// Knuth's estimate, from one random descent, of the steps that `list` takes.
    pub fn probe(&self, middle: u32, most: usize, random: &mut impl Rng) -> f64 {
        let (mut path, mut choices) = (vec![middle], Vec::new());
        let (mut width, mut steps) = (1.0, 0.0);
        while path.len() <= most && self.end != path.last().copied() {
            choices.clear();
            choices.extend(self.links.of(path[path.len() - 1]).iter().map(|link| link.to));
            choices.retain(|to| self.admits(*to, most - path.len()) && !path.contains(to));
            if choices.is_empty() {
                break;
            }
            width *= choices.len() as f64;
            steps += width;
            path.push(choices[random.random_range(0..choices.len())]);
        }
        steps
    }
}

#[inline]
fn push<const W: usize>(
    family: &mut Vec<Item<W>>,
    set: Bits<W>,
    memory: &mut Reservation,
) -> Result<(), Limit> {
    if let Some(last) = family.last_mut().filter(|last| last.0 == set) {
        last.1 += 1;
        return Ok(());
    }
    if family.len() == family.capacity() {
        merge(family);
        if 3 * family.len() >= family.capacity() {
            let more = family.capacity().max(64);
            memory.grow((more * size_of::<Item<W>>()) as u64)?;
            family.reserve_exact(family.capacity() - family.len() + more);
        }
    }
    family.push((set, 1));
    Ok(())
}
