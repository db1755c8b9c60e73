//! Where an operator takes the tokens of some facts, with a proof that it keeps their number.

use itertools::Itertools;
use smallvec::SmallVec;

use crate::{Operator, Source, Variables};

/// In a passage: the operator does not apply while a token is at this place.
pub const BLOCKED: u16 = u16::MAX;

type Facts = SmallVec<[usize; 4]>;

/// Why the number of tokens might change: facts of which one more might mend that.
pub struct Flaw {
    pub candidates: Facts,
    /// Whether a copy takes a token to one of them or from one, so that no choice is involved.
    pub is_copied: bool,
}

/// Some facts, which are called places, and numbered in the order given.
pub struct Places<'a> {
    variables: &'a Variables,
    pub facts: Vec<usize>,
    /// For each fact of the task.
    numbers: Vec<u16>,
    /// For each variable, its facts that are places.
    own: Vec<Facts>,
}

impl<'a> Places<'a> {
    pub fn new(variables: &'a Variables) -> Self {
        let (numbers, own) =
            (vec![BLOCKED; variables.fact_count()], vec![Facts::new(); variables.count()]);
        Self { variables, facts: Vec::new(), numbers, own }
    }

    pub fn reset(&mut self, facts: &[usize]) {
        while self.pop().is_some() {}
        facts.iter().for_each(|&fact| self.push(fact));
    }

    pub fn push(&mut self, fact: usize) {
        self.numbers[fact] = self.facts.len() as u16;
        self.own[self.variables.parts(fact).0].push(fact);
        self.facts.push(fact);
    }

    pub fn pop(&mut self) -> Option<usize> {
        let fact = self.facts.pop()?;
        self.numbers[fact] = BLOCKED;
        self.own[self.variables.parts(fact).0].pop();
        Some(fact)
    }

    pub fn has(&self, fact: usize) -> bool {
        self.numbers[fact] != BLOCKED
    }

    /// Whether the fact may join, and leave its variable a value outside.
    pub fn has_room_for(&self, fact: usize) -> bool {
        let variable = self.variables.parts(fact).0;
        !self.has(fact) && self.own[variable].len() + 1 < self.variables.size(variable)
    }

    /// Whether the operator tests or writes one of their variables.
    pub fn concern(&self, operator: &Operator) -> bool {
        self.touched(operator).next().is_some()
    }

    /// The places on the variables that an operator tests or writes.
    fn touched(&self, operator: &'a Operator) -> impl Iterator<Item = usize> {
        let tested = operator.guard.conditions().iter().map(|it| it.0);
        let variables = tested.merge(operator.writes.iter().map(|it| it.0)).dedup();
        variables.flat_map(|variable| &self.own[variable]).copied()
    }

    /// The places on the variables that it only copies.
    fn copied(&self, operator: &'a Operator) -> impl Iterator<Item = usize> {
        let is_idle =
            |&it: &usize| operator.source(it).is_none() && operator.guard.get(it).is_none();
        let read = operator.writes.iter().filter_map(|write| write.1.read()).filter(is_idle);
        read.flat_map(|variable| &self.own[variable]).copied()
    }

    /// The facts that an operator requires, and writes over.
    fn consumed(&self, operator: &'a Operator) -> impl Iterator<Item = usize> {
        let pinned = |target| Some(self.variables.fact(target, operator.guard.pinned(target)?));
        operator.writes.iter().filter_map(move |write| pinned(write.0))
    }

    fn produced(&self, operator: &'a Operator) -> impl Iterator<Item = usize> {
        let constants = operator.writes.iter().filter(|write| write.1.read().is_none());
        constants.map(|(target, source)| self.variables.fact(*target, source.given(0)))
    }

    /// The facts that are made by copying this one.
    fn copies(&self, operator: &'a Operator, fact: usize) -> impl Iterator<Item = usize> {
        let (variable, value) = self.variables.parts(fact);
        let copies = operator.writes.iter().filter(move |write| write.1.read() == Some(variable));
        copies.map(move |(target, source)| self.variables.fact(*target, source.given(value)))
    }

    /// Fails if a copy makes a place from a fact that is none.
    fn check_copies(&self, operator: &Operator) -> Result<(), Flaw> {
        for (target, source) in operator.writes.iter().filter(|it| !self.own[it.0].is_empty()) {
            let Source::Copy(from, map) = source else { continue };
            let [news, olds] = [target, from].map(|&it| &self.numbers[self.variables.facts(it)]);
            let is_made =
                |&old: &usize| news[usize::from(map[old])] != BLOCKED && olds[old] == BLOCKED;
            if let Some(old) =
                (0..map.len()).filter(is_made).find(|&it| operator.guard.allows((*from, it)))
            {
                let candidates = Facts::from_elem(self.variables.fact(*from, old), 1);
                return Err(Flaw { candidates, is_copied: true });
            }
        }
        Ok(())
    }

    /// Where a lone token goes from each place. This assumes that there is just one beforehand.
    pub fn of_one(&self, operator: &Operator, passage: &mut Vec<u16>) -> Result<(), Flaw> {
        let variables = self.variables;
        passage.clear();
        passage.resize(self.facts.len(), BLOCKED);
        let mut forced = operator.guard.conditions().iter().filter(|(variable, values)| {
            let is_place = |value| self.has(variables.fact(*variable, value));
            !self.own[*variable].is_empty() && values.iter().all(is_place)
        });
        let holder = forced.next().map(|condition| condition.0);
        if forced.next().is_some() {
            return Ok(());
        }
        self.check_copies(operator)?;
        let produced: Facts = self.produced(operator).filter(|&fact| self.has(fact)).collect();
        let are_others_idle = holder.is_none() && produced.is_empty();
        if are_others_idle {
            passage.iter_mut().zip(0..).for_each(|(after, place)| *after = place);
        }
        // A token on any other place stays there, and is blocked or else joined by a new one.
        let others = self.facts.iter().filter(|_| holder.is_none() && !are_others_idle).copied();
        for fact in self.touched(operator).chain(others).chain(self.copied(operator)) {
            let after = &mut passage[usize::from(self.numbers[fact])];
            *after = BLOCKED;
            let (variable, value) = variables.parts(fact);
            if holder.is_some_and(|it| it != variable) || !operator.guard.allows((variable, value))
            {
                continue;
            }
            let stays = operator.source(variable).is_none().then_some(fact);
            let copies = self.copies(operator, fact).filter(|&copy| self.has(copy));
            let mut places = produced.iter().copied().chain(stays).chain(copies);
            match (places.next(), places.next()) {
                (Some(place), None) => *after = self.numbers[place],
                (None, _) => return Err(self.lost(operator, fact)),
                _ => {
                    return Err(Flaw {
                        candidates: self.consumed(operator).collect(),
                        is_copied: false,
                    });
                }
            }
        }
        Ok(())
    }

    fn lost(&self, operator: &Operator, fact: usize) -> Flaw {
        let copies: Facts = self.copies(operator, fact).collect();
        let is_copied = !copies.is_empty();
        Flaw {
            candidates: if is_copied { copies } else { self.produced(operator).collect() },
            is_copied,
        }
    }

    /// The same for any number of tokens, which assumes nothing. Tokens that the operator takes up
    /// and puts down are matched in order.
    pub fn of_many(&self, operator: &Operator, passage: &mut Vec<u16>) -> Result<(), Flaw> {
        self.check_copies(operator)?;
        let mut produced = self.produced(operator).filter(|&fact| self.has(fact));
        passage.clear();
        passage.extend(0..self.facts.len() as u16);
        for fact in self.touched(operator).chain(self.copied(operator)) {
            let (variable, value) = self.variables.parts(fact);
            let after = &mut passage[usize::from(self.numbers[fact])];
            if !operator.guard.allows((variable, value)) {
                *after = BLOCKED;
                continue;
            }
            let stays = operator.source(variable).is_none().then_some(fact);
            let copies = self.copies(operator, fact).filter(|&copy| self.has(copy));
            let mut places = stays.into_iter().chain(copies);
            let is_pinned = operator.guard.pinned(variable).is_some();
            let place = places.next().or_else(|| is_pinned.then(|| produced.next())?);
            *after = self.numbers[place.ok_or_else(|| self.lost(operator, fact))?];
            if places.next().is_some() {
                return Err(Flaw { candidates: Facts::new(), is_copied: false });
            }
        }
        match produced.next() {
            Some(_) => {
                Err(Flaw { candidates: self.consumed(operator).collect(), is_copied: false })
            }
            None => Ok(()),
        }
    }
}

/// The operators that may make each fact true or false.
pub struct Changers {
    by_fact: Vec<Vec<u32>>,
    /// Those that may change many facts of a variable are listed once.
    by_variable: Vec<Vec<u32>>,
}

impl Changers {
    pub fn new(operators: &[Operator], variables: &Variables) -> Self {
        let [mut by_fact, mut by_variable] =
            [variables.fact_count(), variables.count()].map(|it| vec![Vec::new(); it]);
        for (operator, number) in operators.iter().zip(0..) {
            for &(target, ref source) in &operator.writes {
                match (operator.guard.pinned(target), source) {
                    (Some(old), &Source::Constant(new)) => {
                        [old, new]
                            .iter()
                            .for_each(|&it| by_fact[variables.fact(target, it)].push(number));
                    }
                    _ => by_variable[target].push(number),
                }
            }
        }
        Self { by_fact, by_variable }
    }

    pub fn of(&self, fact: usize, variables: &Variables) -> Vec<u32> {
        [&self.by_fact[fact][..], &self.by_variable[variables.parts(fact).0]].concat()
    }
}
