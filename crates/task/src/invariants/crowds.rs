//! Finding groups of several like tokens, such as the boxes of Sokoban.

use super::passage::Flaw;
use super::tokens::Grower;
use super::{Group, Invariants};
use crate::{Task, Work};

pub fn find(task: &Task, start: &[usize], found: &mut Invariants, work: &mut Work<'_>) {
    let (variables, mut grower) = (&task.variables, Grower::new(task, true));
    let mut is_tried = vec![false; variables.fact_count()];
    for (variable, &value) in start.iter().enumerate() {
        let seed = variables.fact(variable, value);
        if is_tried[seed] || !found.groups_of(seed).is_empty() {
            continue;
        }
        // Like tokens are written alike, unless a copy says otherwise.
        let is_alike = |fact: usize| {
            let (other, other_value) = variables.parts(fact);
            other_value == value && variables.size(other) == variables.size(variable)
        };
        let choose = |grower: &mut Grower<'_>, flaw: Flaw, _: &mut Work<'_>| {
            let is_fit = |&fact: &usize| {
                grower.places.has_room_for(fact) && (flaw.is_copied || is_alike(fact))
            };
            flaw.candidates.iter().copied().find(is_fit)
        };
        let grown = work.limited(grower.steps_per_seed, |work| grower.grow(seed, choose, work));
        grower.places.facts.iter().for_each(|&fact| is_tried[fact] = true);
        if let Some(facts) = grown {
            let mut group = Group { facts, count: 0, is_exact: true };
            group.count = group.count_in(start, variables);
            // Of the full cells and the empty ones, the fewer say all.
            if variables.size(variable) > 2 || 2 * group.count <= group.facts.len() {
                found.add(group);
            }
        }
    }
}
