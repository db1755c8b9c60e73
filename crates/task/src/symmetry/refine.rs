//! The search for symmetries, by colouring facts and singling them out.
//!
//! Facts get one colour while nothing in the task tells them apart. Singling out one fact splits the
//! colours further. Two ways to single out facts until all differ suggest a renaming, which is then
//! checked. Colours are hashes, so a collision can only lose a symmetry.

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use unriddle_math::group::Groups;

use super::Renaming;
use crate::invariants::Invariants;
use crate::moves::Compiled;
use crate::{Cube, Source, Task, Variables, Work};

/// After the first choice, so many facts are tried for each further one.
const MOST_TRIED: usize = 2;
/// A search needs at least about so many passes over the task.
const FEWEST_PASSES: usize = 64;

type Colours = Vec<u64>;

#[derive(Clone, Copy)]
enum Role {
    Member = 1,
    Allowed,
    Refused,
    Made,
    Copied,
}

/// Variables, operators, goal cubes and groups, each as a colour of its own and links to facts.
#[derive(Default)]
struct Things {
    /// With where its links end.
    things: Vec<(u64, usize)>,
    links: Vec<(Role, u32, u32)>,
}

fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x243f_6a88_85a3_08d3) * u128::from(b ^ 0x1319_8a2e_0370_7344);
    product as u64 ^ (product >> 64) as u64
}

impl Things {
    fn of(task: &Task, invariants: &Invariants) -> Self {
        let (mut all, variables) = (Self::default(), &task.variables);
        for variable in 0..variables.count() {
            all.link(Role::Member, variables.facts(variable));
            all.close(0, 0);
        }
        for group in &invariants.groups {
            all.link(Role::Member, group.facts.iter().copied());
            all.close(1, group.count as u64);
        }
        for cube in task.goal.iter().flatten() {
            all.link_cube(cube, variables);
            all.close(2, 0);
        }
        for operator in &task.operators {
            all.link_cube(&operator.guard, variables);
            for (target, source) in &operator.writes {
                let made = |old| variables.fact(*target, source.given(old));
                let Source::Copy(from, _) = source else {
                    all.link(Role::Made, [made(0)]);
                    continue;
                };
                let link =
                    |old| (Role::Copied, variables.fact(*from, old) as u32, made(old) as u32);
                all.links.extend(operator.guard.values(*from, variables).iter().map(link));
            }
            all.close(3, operator.cost);
        }
        all
    }

    fn link(&mut self, role: Role, facts: impl IntoIterator<Item = usize>) {
        self.links.extend(facts.into_iter().map(|fact| (role, fact as u32, fact as u32)));
    }

    fn link_cube(&mut self, cube: &Cube, variables: &Variables) {
        for (variable, allowed) in cube.conditions() {
            let refused = variables.all(*variable).without(allowed);
            let (role, values) = match refused.len() < allowed.len() {
                true => (Role::Refused, &refused),
                false => (Role::Allowed, allowed),
            };
            self.link(role, values.iter().map(|value| variables.fact(*variable, value)));
        }
    }

    fn close(&mut self, kind: u64, number: u64) {
        self.things.push((mix(kind, number), self.links.len()));
    }

    fn refined(&self, mut colours: Colours, work: &mut Work<'_>) -> Option<Colours> {
        let mut known = 0;
        loop {
            let count = HashSet::from_iter(&colours).len();
            if std::mem::replace(&mut known, count) >= count || count == colours.len() {
                return Some(colours);
            }
            work.spend(self.links.len() + 2 * colours.len())?;
            let (mut next, mut first) = (colours.iter().map(|&it| mix(it, 0)).collect_vec(), 0);
            let of_link = |&(role, a, b): &(Role, u32, u32)| {
                mix(
                    colours[a as usize].wrapping_add(role as u64),
                    colours[b as usize].rotate_left(7),
                )
            };
            for &(own, end) in &self.things {
                let links = &self.links[std::mem::replace(&mut first, end)..end];
                let colour = links.iter().map(of_link).fold(own, u64::wrapping_add);
                for link in links {
                    let (share, a, b) =
                        (mix(colour, of_link(link)), link.1 as usize, link.2 as usize);
                    next[a] = next[a].wrapping_add(share);
                    next[b] = next[b].wrapping_add(share.rotate_left(31));
                }
            }
            colours = next;
        }
    }

    fn singling_out(&self, colours: &Colours, fact: usize, work: &mut Work<'_>) -> Option<Colours> {
        let mut colours = colours.clone();
        colours[fact] = mix(colours[fact], 1);
        self.refined(colours, work)
    }
}

/// The first way down: the colours at each step, and the fact that is singled out there.
struct Descent<'a> {
    things: Things,
    colours: Vec<Colours>,
    chosen: Vec<usize>,
    compiled: &'a Compiled,
    invariants: &'a Invariants,
}

/// Adds generators to `found`. They leave the fixed variables in place.
pub fn search(
    compiled: &Compiled,
    invariants: &Invariants,
    is_fixed: &[bool],
    found: &mut Vec<Renaming>,
    work: &mut Work<'_>,
) -> Option<()> {
    let variables = &compiled.task.variables;
    work.can_afford(compiled.task.size() as usize * FEWEST_PASSES).then_some(())?;
    let things = Things::of(&compiled.task, invariants);
    let own =
        |fact| Some(variables.parts(fact).0).filter(|&it| is_fixed[it]).map_or(0, |it| it + 1);
    let first = (0..variables.fact_count()).map(|fact| mix(own(fact) as u64, 2)).collect();
    let (mut colours, mut chosen) = (vec![things.refined(first, work)?], Vec::new());
    loop {
        let last = &colours[chosen.len()];
        let sizes = last.iter().counts();
        let largest = (0..last.len()).rev().max_by_key(|&fact| sizes[&last[fact]])?;
        if sizes[&last[largest]] == 1 {
            break;
        }
        colours.push(things.singling_out(last, largest, work)?);
        chosen.push(largest);
    }
    let descent = Descent { things, colours, chosen, compiled, invariants };
    let mut orbits = Groups::new(variables.fact_count());
    for (level, &fact) in descent.chosen.iter().enumerate().rev() {
        let colours = &descent.colours[level];
        let mut failed = Vec::new();
        for other in (0..colours.len()).filter(|&it| colours[it] == colours[fact]) {
            let leader = orbits.leader(other as u32);
            if failed.iter().chain([&fact]).any(|&it| orbits.leader(it as u32) == leader) {
                continue;
            }
            let Some(renaming) = descent.follow(level, colours, other, work) else {
                work.spend(0)?;
                failed.push(other);
                continue;
            };
            renaming.0.iter().zip(0..).for_each(|(&image, it)| _ = orbits.join(it, image as u32));
            found.push(renaming);
        }
    }
    Some(())
}

impl Descent<'_> {
    /// A symmetry that takes the fact that was chosen at `level` to this one.
    fn follow(
        &self,
        level: usize,
        colours: &Colours,
        fact: usize,
        work: &mut Work<'_>,
    ) -> Option<Renaming> {
        let (own, model) =
            (self.things.singling_out(colours, fact, work)?, &self.colours[level + 1]);
        let sum = |colours: &Colours| colours.iter().copied().fold(0, u64::wrapping_add);
        (sum(&own) == sum(model)).then_some(())?;
        let Some(&next) = self.chosen.get(level + 1) else {
            let facts: HashMap<_, _> = own.iter().zip(0..).collect();
            let images = model.iter().map(|colour| facts.get(colour).copied());
            let renaming = Renaming(images.collect::<Option<_>>()?);
            return renaming.check(self.compiled, self.invariants, work).map(|()| renaming);
        };
        // Leaving a fact in place, where that works, gives generators that move few.
        let alike = [next].into_iter().chain(0..own.len()).filter(|&it| own[it] == model[next]);
        alike.unique().take(MOST_TRIED).find_map(|fact| self.follow(level + 1, &own, fact, work))
    }
}
