//! Merging the states that have the same future.

use std::mem::{replace, take};

use unriddle_runtime::{Limit, Meter};

use super::automaton::Arrow;

/// The quotient by the coarsest partition in which the states of a class have the same arrows into
/// each class: with the same letters, or else just as many. Its states are numbered breadth first.
pub fn coarsest(
    rows: &[Vec<Arrow>],
    by_letter: bool,
    meter: &mut Meter,
) -> Result<Vec<Vec<Arrow>>, Limit> {
    let class = classes(rows, by_letter, meter)?;
    let (mut numbers, mut chosen) = (vec![None; rows.len()], vec![0]);
    numbers[class[0] as usize] = Some(0);
    let mut quotient = Vec::new();
    while let Some(&state) = chosen.get(quotient.len()) {
        let renumbered = |arrow: &Arrow| {
            let to = *numbers[class[arrow.to as usize] as usize].get_or_insert_with(|| {
                chosen.push(arrow.to as usize);
                chosen.len() as u32 - 1
            });
            Arrow { to, ..*arrow }
        };
        quotient.push(rows[state].iter().map(renumbered).collect());
    }
    Ok(quotient)
}

/// A state is looked at again only when one that it leads to has changed class. As in Hopcroft's
/// method, the largest part of a class keeps its number, so none changes more than log n times.
fn classes(rows: &[Vec<Arrow>], by_letter: bool, meter: &mut Meter) -> Result<Vec<u32>, Limit> {
    let mut sources = vec![Vec::new(); rows.len()];
    for (row, state) in rows.iter().zip(0u32..) {
        row.iter().for_each(|arrow| sources[arrow.to as usize].push(state));
    }
    let mut doubted: Vec<u32> = (0..rows.len() as u32).collect();
    let mut partition = Partition {
        class: vec![0; rows.len()],
        place: doubted.clone(),
        members: vec![doubted.clone()],
    };
    let mut is_doubted = vec![false; rows.len()];
    while !doubted.is_empty() {
        let mut signed = Vec::with_capacity(doubted.len());
        for state in doubted.drain(..) {
            let row = &rows[state as usize];
            meter.tick(1 + row.len() as u64)?;
            is_doubted[state as usize] = false;
            let seen = |arrow: &Arrow| {
                (arrow.letter * u32::from(by_letter), partition.class[arrow.to as usize])
            };
            let mut signature: Vec<_> = row.iter().map(seen).collect();
            signature.sort_unstable();
            signed.push((partition.class[state as usize], signature, state));
        }
        signed.sort_unstable();
        let first_new = partition.members.len();
        for of_class in signed.chunk_by(|a, b| a.0 == b.0) {
            let parts = of_class.chunk_by(|a, b| a.1 == b.1);
            partition.split(
                of_class[0].0,
                parts.map(|part| part.iter().map(|it| it.2).collect()).collect(),
            );
        }
        for &moved in partition.members[first_new..].iter().flatten() {
            let sources = sources[moved as usize].iter();
            doubted
                .extend(sources.filter(|&&state| !replace(&mut is_doubted[state as usize], true)));
        }
    }
    Ok(partition.class)
}

struct Partition {
    class: Vec<u32>,
    /// Where each state is among the members of its class.
    place: Vec<u32>,
    members: Vec<Vec<u32>>,
}

impl Partition {
    /// The members that are in none of the parts make one more.
    fn split(&mut self, class: u32, mut parts: Vec<Vec<u32>>) {
        let mut rest = take(&mut self.members[class as usize]);
        for &state in parts.iter().flatten() {
            let place = self.place[state as usize];
            rest.swap_remove(place as usize);
            if let Some(&other) = rest.get(place as usize) {
                self.place[other as usize] = place;
            }
        }
        if let Some(largest) = parts.iter_mut().max_by_key(|part| part.len())
            && largest.len() > rest.len()
        {
            std::mem::swap(largest, &mut rest);
            self.label(&rest, class);
        }
        self.members[class as usize] = rest;
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            self.label(&part, self.members.len() as u32);
            self.members.push(part);
        }
    }

    fn label(&mut self, members: &[u32], class: u32) {
        for (&state, place) in members.iter().zip(0..) {
            (self.class[state as usize], self.place[state as usize]) = (class, place);
        }
    }
}
