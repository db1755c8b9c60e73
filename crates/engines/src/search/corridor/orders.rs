//! Solutions up to the order of moves that commute.
//!
//! Two moves in a row may be *swapped* if they can also be made the other way round, and then lead to
//! the same state at the same cost. A *class* is all the walks that swaps turn into each other.

use std::cmp::Reverse;
use std::ops::ControlFlow::{Break, Continue};

use num_bigint::BigUint;
use unriddle_math::group::Groups;
use unriddle_runtime::{Halt, Limit};

use super::Visitor;
use super::ways::Ways;
use crate::ledger::Ledger;
use crate::states::{Entry, Rows};

/// A state, the name of one of its moves, and the edge of that move.
type Named = (u32, u64, usize);

pub struct Orders<'a> {
    ways: &'a Ways,
    /// Sorted.
    named: Vec<Named>,
    /// The moves into each state.
    entering: Vec<Vec<Named>>,
    ledger: Ledger<'a>,
}

/// Some walks from the start to one state: their last edge, and their class before it.
#[derive(Clone, Copy)]
struct Class {
    from: u32,
    before: u32,
    /// The last state on them that no swap can avoid.
    origin: u32,
}

/// The classes of the cheapest walks to each state.
struct Classes {
    of: Vec<Vec<Class>>,
    /// For a state that no swap can avoid, the number of all its classes. They all go on alike, so
    /// later states see them as class 0.
    totals: Vec<Option<BigUint>>,
}

impl<'a> Orders<'a> {
    pub fn new(
        ways: &'a Ways,
        mut named: Vec<Named>,
        mut ledger: Ledger<'a>,
    ) -> Result<Self, Limit> {
        named.sort_unstable();
        let mut entering = ledger.filled(Vec::new(), ways.left.len())?;
        for &one in &named {
            ledger.push(&mut entering[ways.edges[one.2].to as usize], one)?;
        }
        Ok(Self { ways, named, entering, ledger })
    }

    pub fn count(mut self) -> Result<BigUint, Halt> {
        if self.ways.most > self.ways.left[0] {
            let mut count = 0u64;
            self.list(&mut |_, _| {
                count += 1;
                Ok(Continue(()))
            })?;
            return Ok(count.into());
        }
        let totals = self.classes(usize::MAX)?.map(|it| it.totals).unwrap_or_default();
        Ok(totals
            .into_iter()
            .zip(0..)
            .filter(|it| self.ways.is_goal(it.1))
            .flat_map(|it| it.0)
            .sum())
    }

    /// Classes that meet in a state seldom become one later, so a crowd of them is first looked at by
    /// whole solutions.
    pub fn has_one_class(mut self) -> Result<bool, Halt> {
        const CROWD: usize = 1 << 12;
        if self.ways.most == self.ways.left[0]
            && let Some(Classes { totals, .. }) = self.classes(CROWD)?
        {
            let ends = totals.into_iter().zip(0..).filter(|it| self.ways.is_goal(it.1));
            return Ok(ends.flat_map(|it| it.0).sum::<BigUint>() == 1u8.into());
        }
        let mut count = 0;
        self.list_by_swapping(&mut |_, _| {
            count += 1;
            Ok(if count > 1 { Break(()) } else { Continue(()) })
        })?;
        Ok(count == 1)
    }

    /// Shows one solution of each class.
    pub fn list(mut self, visit: &mut Visitor<'_, u32>) -> Result<(), Halt> {
        let has_slack = self.ways.most > self.ways.left[0];
        let classes = if has_slack { None } else { self.classes(usize::MAX)? };
        let Some(Classes { of, totals }) = classes else { return self.list_by_swapping(visit) };
        let choices = |id: u32, class: u32| match totals[id as usize] {
            Some(_) => &of[id as usize][..],
            None => std::slice::from_ref(&of[id as usize][class as usize]),
        };
        for goal in (0..of.len() as u32).filter(|&id| self.ways.is_goal(id)) {
            let mut stack = vec![(goal, choices(goal, 0).iter())];
            while let Some((id, classes)) = stack.last_mut() {
                if let Some(class) = classes.next() {
                    stack.push((class.from, choices(class.from, class.before).iter()));
                    continue;
                }
                if *id == 0 {
                    self.ledger.control.check()?;
                    let path = Vec::from_iter(stack.iter().rev().map(|it| it.0));
                    if visit(&path, self.ways.most)?.is_break() {
                        return Ok(());
                    }
                }
                stack.pop();
            }
        }
        Ok(())
    }

    fn edge(&self, from: u32, name: u64) -> Option<usize> {
        let found = self.named.binary_search_by_key(&(from, name), |it| (it.0, it.1));
        found.ok().map(|at| self.named[at].2)
    }

    /// The edges of two moves in a row once they are swapped, if they can be.
    fn swapped(&self, first: Named, second: Named) -> Option<[usize; 2]> {
        let (edges, early) = (&self.ways.edges, self.edge(first.0, second.1)?);
        let late = self.edge(edges[early].to, first.1)?;
        let cost = |a: usize, b: usize| edges[a].cost + edges[b].cost;
        let is_same =
            edges[late].to == edges[second.2].to && cost(early, late) == cost(first.2, second.2);
        (is_same && early != first.2).then_some([early, late])
    }

    /// Each two moves that end in this state, and their edges once they are swapped.
    fn swaps(&self, id: u32) -> impl Iterator<Item = (Named, Named, [usize; 2])> {
        self.entering[id as usize].iter().flat_map(move |&second| {
            let firsts = self.entering[second.0 as usize].iter();
            firsts.filter_map(move |&first| Some((first, second, self.swapped(first, second)?)))
        })
    }

    /// With no slack, every walk is a cheapest one. The classes at a state are those of the states
    /// before it, joined by the swaps of the last two moves. `None` if a state has more than `most`.
    fn classes(&mut self, most: usize) -> Result<Option<Classes>, Limit> {
        let (ways, control) = (self.ways, self.ledger.control);
        let (mut ledger, mut meter, states) =
            (Ledger::new(control), control.meter(), ways.left.len());
        let mut order = Vec::from_iter(0..states as u32);
        order.sort_by_key(|&id| Reverse(ways.left[id as usize]));
        let mut totals = ledger.filled(Some(BigUint::ZERO), states)?;
        for (_, second, _) in order.iter().flat_map(|&id| self.swaps(id)) {
            totals[second.0 as usize] = None;
            meter.tick(1)?;
        }
        totals[0] = Some(1u8.into());
        let mut of = ledger.filled(Vec::<Class>::new(), states)?;
        // For each edge, the class at its end of each class at its beginning.
        let mut onward = ledger.filled(Vec::<u32>::new(), ways.edges.len())?;
        let mut firsts = ledger.filled(0, ways.edges.len())?;
        for &id in &order[1..] {
            let seen = |id: u32| totals[id as usize].as_ref().map_or(of[id as usize].len(), |_| 1);
            let mut sources =
                Vec::from_iter(self.entering[id as usize].iter().map(|it| (it.0, it.2)));
            sources.sort_unstable();
            sources.dedup();
            let mut count = 0;
            for &(from, edge) in &sources {
                (firsts[edge], count) = (count as u32, count + seen(from));
            }
            u32::try_from(count).map_err(|_| Limit::Memory)?;
            let _memory = control.reserve(16 * count as u64)?;
            let mut groups = Groups::new(count);
            for (first, second, [early, late]) in self.swaps(id) {
                for (own, other) in onward[first.2].iter().zip(&onward[early]) {
                    groups.join(firsts[second.2] + own, firsts[late] + other);
                }
                meter.tick(onward[early].len() as u64)?;
            }
            let (mut classes, mut numbers) = (Vec::new(), vec![None; count]);
            for (from, edge) in sources {
                for before in 0..seen(from) as u32 {
                    let leader = groups.leader(firsts[edge] + before) as usize;
                    let number = *numbers[leader].get_or_insert(classes.len() as u32);
                    if number as usize == classes.len() {
                        let origin = match totals[from as usize] {
                            Some(_) => from,
                            None => of[from as usize][before as usize].origin,
                        };
                        ledger.push(&mut classes, Class { from, before, origin })?;
                    }
                    ledger.push(&mut onward[edge], number)?;
                    meter.tick(1)?;
                }
            }
            if classes.len() > most {
                return Ok(None);
            }
            if totals[id as usize].is_some() {
                let total: BigUint =
                    classes.iter().flat_map(|it| &totals[it.origin as usize]).sum();
                ledger.hold(total.bits() as usize / 4)?;
                totals[id as usize] = Some(total);
            }
            of[id as usize] = classes;
        }
        self.ledger.hold(ledger.hand_over().map(|it| it.bytes() as usize)?)?;
        Ok(Some(Classes { of, totals }))
    }

    /// Shows each solution unless swaps lead to it from an earlier one. It keeps them all.
    fn list_by_swapping(&mut self, visit: &mut Visitor<'_, u32>) -> Result<(), Halt> {
        let control = self.ledger.control;
        let (mut seen, mut ledger, mut meter) =
            (Rows::default(), Ledger::new(control), control.meter());
        let moves =
            |from: u32, to: u32| self.entering[to as usize].iter().filter(move |it| it.0 == from);
        let mut done = 0;
        self.ways.list(control, &mut |path, cost| {
            while done < seen.count() {
                let mut path = seen.get(done).to_vec();
                for at in 1..path.len() - 1 {
                    let [before, middle, after] = [at - 1, at, at + 1].map(|at| path[at]);
                    for &first in moves(before, middle) {
                        for [early, _] in
                            moves(middle, after).flat_map(|&it| self.swapped(first, it))
                        {
                            let other = self.ways.edges[early].to;
                            if !path.contains(&other) {
                                path[at] = other;
                                seen.add(&path, &mut ledger)?;
                                path[at] = middle;
                            }
                        }
                    }
                }
                meter.tick(path.len() as u64)?;
                done += 1;
            }
            match seen.add(path, &mut ledger)? {
                Entry::New(_) => visit(path, cost),
                Entry::Known(_) => Ok(Continue(())),
            }
        })
    }
}
