//! Counting states without listing placements, where the moves can exchange identical pieces in
//! nearly every way, as they can on most large puzzles.
//!
//! Let K hold every way to exchange and twist pieces that leaves the puzzle looking solved. The
//! group G of the moves reaches |G| / |G ∩ K| states, and |K| / |G ∩ K| is the number of cosets of G
//! that meet K. Adding to G elements of K that normalise it changes no state and leaves fewer cosets:
//! on a big cube there would be two for each orbit of centres, multiplied together.

use num_bigint::BigUint;
use unriddle_math::group::Group;
use unriddle_math::permutation::Permutation;
use unriddle_runtime::{Control, Limit};

use super::Puzzle;
use super::marks::Orbit;

/// Each new coset is compared with all the others.
const MOST_COSETS: usize = 64;

/// The number of states, unless too many cosets meet K.
pub fn states(
    puzzle: &Puzzle,
    orbits: &[Orbit],
    group: &Group,
    control: &Control,
) -> Result<Option<BigUint>, Limit> {
    let (generators, size) = unseen_changes(puzzle, orbits);
    let widened = widened(puzzle, group, &generators, control)?;
    let group = widened.as_ref().unwrap_or(group);
    let (mut inverses, mut at) = (vec![puzzle.identity()], 0);
    while let Some(coset) = inverses.get(at).map(Permutation::inverse) {
        for next in generators.iter().map(|generator| coset.then(generator)) {
            control.check()?;
            if !inverses.iter().any(|known| group.contains(&next.then(known))) {
                inverses.push(next.inverse());
            }
            if inverses.len() > MOST_COSETS {
                return Ok(None);
            }
        }
        at += 1;
    }
    Ok(Some(group.order() * inverses.len() / size))
}

/// The group with those of the changes that normalise it, unless it has them all already.
fn widened(
    puzzle: &Puzzle,
    group: &Group,
    changes: &[Permutation],
    control: &Control,
) -> Result<Option<Group>, Limit> {
    let (moves, mut added) = (group.generators(), Vec::new());
    for change in changes {
        control.check()?;
        let undo = change.inverse();
        // The odd exchanges within one orbit come together, and mostly share a coset.
        if group.contains(change) || added.last().is_some_and(|it| group.contains(&undo.then(it))) {
            continue;
        }
        let stays = |turn: &Permutation| {
            let conjugate = undo.then(turn).then(change);
            conjugate == *turn || (control.check().is_ok() && group.contains(&conjugate))
        };
        if moves.iter().all(stays) {
            added.push(change.clone());
        }
    }
    let widen = || Group::new(puzzle.stickers.len(), &[moves, &added].concat(), control);
    (!added.is_empty()).then(widen).transpose()
}

/// Generators of K, and its size.
fn unseen_changes(puzzle: &Puzzle, orbits: &[Orbit]) -> (Vec<Permutation>, BigUint) {
    let (mut generators, mut size) = (Vec::new(), BigUint::from(1u32));
    for focus in orbits.iter().flat_map(|orbit| &orbit.kinds) {
        let holds_kind = |slot: &usize| Some(puzzle.solved[*slot].kind) == focus.kind;
        let slots: Vec<usize> = focus.slots.iter().copied().filter(holds_kind).collect();
        let (twists, shown) = (u32::from(puzzle.set_of(slots[0]).twists), u32::from(focus.twists));
        let turned = |slot: usize, added: u32| (slot, u32::from(puzzle.solved[slot].twist) + added);
        for (ring, added) in
            [(&slots[..], 0), (&slots[..slots.len().min(2)], 0), (&slots[..1], shown)]
        {
            let mut images = puzzle.unmoved();
            for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                puzzle.carry(&mut images, turned(from, 0), turned(to, added));
            }
            generators.extend(Permutation::from_images(images).filter(|it| !it.is_identity()));
        }
        size *= (1..=slots.len() as u32).map(|copy| copy * (twists / shown)).product::<BigUint>();
    }
    (generators, size)
}
