//! Finding groups of which exactly one fact holds.
//!
//! A group grows from one fact. While some operator could lose its token or make a second, a fact that
//! mends that is added. It is proved once no operator that can change one of its facts has a flaw.

use itertools::Itertools;

use super::passage::{Changers, Flaw, Places};
use super::{Group, Invariants};
use crate::{MOST_VALUES, Task, Work};

/// One seed may take so many steps, and so many more for each unit of the task's size.
const STEPS_PER_SEED: (u64, u64) = (1 << 22, 8);
/// A candidate is judged by so many of its operators.
const MOST_TRIED: usize = 64;

pub struct Grower<'a> {
    pub task: &'a Task,
    pub places: Places<'a>,
    changers: Changers,
    passage: Vec<u16>,
    /// Whether the group may have several tokens.
    is_crowd: bool,
    pub steps_per_seed: u64,
}

pub fn find(task: &Task, start: &[usize], found: &mut Invariants, work: &mut Work<'_>) {
    let (variables, mut grower) = (&task.variables, Grower::new(task, false));
    let binary = (0..variables.count()).filter(|&it| variables.size(it) == 2);
    let seeds = binary.flat_map(|it| variables.facts(it));
    let starts = (0..variables.count()).map(|it| variables.fact(it, start[it]));
    let seeds = seeds.chain(starts.filter(|&fact| variables.size(variables.parts(fact).0) > 2));
    let mut is_hopeless = vec![false; variables.fact_count()];
    for seed in seeds {
        let variable = variables.parts(seed).0;
        let mut alike =
            if variables.size(variable) == 2 { variables.facts(variable) } else { seed..seed + 1 };
        if is_hopeless[seed] || alike.any(|fact| !found.groups_of(fact).is_empty()) {
            continue;
        }
        let is_true = |&fact: &usize| variables.is_true(fact, start);
        let choose = |grower: &mut Grower<'_>, flaw: Flaw, work: &mut Work<'_>| {
            let has_token = grower.places.facts.iter().any(is_true);
            let is_fit = |fact: &usize| {
                let leaves_seed = flaw.is_copied || variables.parts(*fact).0 != variable;
                leaves_seed && grower.places.has_room_for(*fact) && !(has_token && is_true(fact))
            };
            let fit = flaw.candidates.iter().copied().filter(is_fit).collect_vec();
            match fit[..] {
                [only] => Some(only),
                _ => fit.into_iter().min_by_key(|&fact| grower.flaws_with(fact, work)),
            }
        };
        let grown = work.limited(grower.steps_per_seed, |work| grower.grow(seed, choose, work));
        match grown.filter(|facts| facts.iter().filter(|fact| is_true(fact)).count() == 1) {
            Some(facts) => found.add(Group { facts, count: 1, is_exact: true }),
            // Its facts with the same value would mostly fail in the same way.
            None if grower.places.facts.len() > 8 => {
                let is_alike = |fact: &&usize| variables.parts(**fact).1 == variables.parts(seed).1;
                grower
                    .places
                    .facts
                    .iter()
                    .filter(is_alike)
                    .for_each(|&fact| is_hopeless[fact] = true);
            }
            None => {}
        }
    }
}

impl<'a> Grower<'a> {
    pub fn new(task: &'a Task, is_crowd: bool) -> Self {
        let (places, changers) =
            (Places::new(&task.variables), Changers::new(&task.operators, &task.variables));
        let steps_per_seed = STEPS_PER_SEED.0 + STEPS_PER_SEED.1 * task.size();
        Self { steps_per_seed, task, places, changers, passage: Vec::new(), is_crowd }
    }

    fn check(&mut self, operator: u32, work: &mut Work<'_>) -> Option<Result<(), Flaw>> {
        let operator = &self.task.operators[operator as usize];
        work.spend(operator.size() + self.places.facts.len() / 8)?;
        let check = if self.is_crowd { Places::of_many } else { Places::of_one };
        Some(check(&self.places, operator, &mut self.passage))
    }

    /// About how many of a fact's own operators would have a flaw, if it joined.
    fn flaws_with(&mut self, fact: usize, work: &mut Work<'_>) -> usize {
        self.places.push(fact);
        let all = self.changers.of(fact, &self.task.variables);
        let step = all.len().div_ceil(MOST_TRIED).max(1);
        let is_flawed = |&operator: &u32| self.check(operator, work).is_none_or(|it| it.is_err());
        let flaws = all.into_iter().step_by(step).filter(is_flawed).count();
        self.places.pop();
        flaws * step
    }

    /// The facts of a proved group over several variables, in rising order.
    pub fn grow(
        &mut self,
        seed: usize,
        choose: impl Fn(&mut Self, Flaw, &mut Work<'_>) -> Option<usize>,
        work: &mut Work<'_>,
    ) -> Option<Vec<usize>> {
        self.places.reset(&[seed]);
        let mut proved = 0;
        while proved < self.places.facts.len() {
            proved = self.places.facts.len();
            let (mut done, mut is_checked) = (0, foldhash::HashSet::default());
            while let Some(&fact) = self.places.facts.get(done) {
                let changers = self.changers.of(fact, &self.task.variables);
                work.spend(changers.len())?;
                for operator in changers {
                    if !is_checked.insert(operator) {
                        continue;
                    }
                    while let Err(flaw) = self.check(operator, work)? {
                        let chosen = choose(self, flaw, work)?;
                        self.places.push(chosen);
                        (self.places.facts.len() <= MOST_VALUES).then_some(())?;
                    }
                }
                done += 1;
            }
        }
        let variables = self.places.facts.iter().map(|&fact| self.task.variables.parts(fact).0);
        (!variables.into_iter().all_equal())
            .then(|| self.places.facts.iter().copied().sorted().collect())
    }
}
