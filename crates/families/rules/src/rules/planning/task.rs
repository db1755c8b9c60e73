//! A planning task as its file gives it, and its plain model.

use itertools::Itertools;
use unriddle_engines::search::Direction;
use unriddle_runtime::{Control, Halt};
use unriddle_task::search::{Space, Successors, Worker};
use unriddle_task::{Cube, Layout, Matcher, State, Variables};

/// A variable and a value.
pub type Fact = (usize, usize);

pub struct Effect {
    pub conditions: Vec<Fact>,
    pub fact: Fact,
}

pub struct Action {
    /// As a plan has it, in brackets.
    pub name: String,
    pub conditions: Vec<Fact>,
    /// Of two that set one variable, the later counts.
    pub effects: Vec<Effect>,
    pub cost: u64,
}

pub struct Planning {
    pub variables: Variables,
    pub start: Vec<usize>,
    pub goal: Vec<Fact>,
    pub actions: Vec<Action>,
    /// If not, every action costs 1.
    pub has_costs: bool,
}

/// The first of these facts that does not hold.
pub fn unmet(facts: &[Fact], values: &[usize]) -> Option<Fact> {
    facts.iter().copied().find(|&(variable, value)| values[variable] != value)
}

impl Action {
    pub fn apply(&self, values: &[usize]) -> Result<Vec<usize>, Fact> {
        let mut next = unmet(&self.conditions, values).map_or_else(|| Ok(values.to_vec()), Err)?;
        let effects = self.effects.iter().filter(|it| unmet(&it.conditions, values).is_none());
        effects.for_each(|&Effect { fact: (variable, value), .. }| next[variable] = value);
        Ok(next)
    }
}

impl Planning {
    pub fn name(&self, (variable, value): Fact) -> &str {
        &self.variables.get(variable).values[value]
    }

    /// `None` if the facts contradict each other.
    pub fn cube(&self, facts: &[Fact]) -> Option<Cube> {
        let mut cube = Cube::default();
        facts.iter().try_for_each(|&fact| cube.pin(fact, &self.variables)).map(|()| cube)
    }

    /// The atoms that hold.
    pub fn state_text(&self, values: &[usize]) -> String {
        let names = values.iter().copied().enumerate().map(|fact| self.name(fact));
        names.filter(|name| !name.starts_with("not ") && !name.starts_with('<')).join(", ")
    }

    /// The cheapest action from one state to the other.
    pub fn between(&self, from: &[usize], to: &[usize]) -> Option<&Action> {
        self.actions
            .iter()
            .filter(|it| it.apply(from).is_ok_and(|next| next == to))
            .min_by_key(|it| it.cost)
    }
}

/// The task as a space to search with nothing derived.
pub struct Blind<'a> {
    task: &'a Planning,
    pub layout: Layout,
    start: State,
    actions: Vec<&'a Action>,
    matcher: Matcher,
}

impl<'a> Blind<'a> {
    pub fn new(task: &'a Planning) -> Self {
        let layout = Layout::new(&task.variables);
        let guarded = task.actions.iter().filter_map(|it| Some((it, task.cube(&it.conditions)?)));
        let (actions, guards): (Vec<_>, Vec<_>) = guarded.unzip();
        let matcher = Matcher::new(&guards.iter().collect_vec(), &task.variables, &layout);
        Self { task, start: layout.pack(&task.start), layout, actions, matcher }
    }

    fn hold(&self, facts: &[Fact], state: &[u64]) -> bool {
        facts
            .iter()
            .all(|&(variable, value)| self.layout.fields[variable].read(state) == value as u64)
    }
}

impl Space for Blind<'_> {
    fn start(&self) -> &[u64] {
        &self.start
    }

    fn worker<'a>(&'a self, _: &'a Control) -> Box<dyn Worker + 'a> {
        Box::new(self)
    }

    fn has_free_moves(&self) -> bool {
        true
    }
}

impl Worker for &Blind<'_> {
    fn step(&mut self, states: &[u64], _: Direction, out: &mut Successors) -> Result<u64, Halt> {
        let mut effort = 0;
        out.clear();
        for (state, parent) in states.chunks(self.start.len()).zip(0..) {
            self.matcher.each::<0>(state, |number| {
                let (Action { effects, cost, .. }, end) = (self.actions[number], out.states.len());
                out.states.extend(state);
                for Effect { fact, .. } in
                    effects.iter().filter(|it| self.hold(&it.conditions, state))
                {
                    self.layout.fields[fact.0].write(&mut out.states[end..], fact.1 as u64);
                }
                out.parents.push(parent);
                out.costs.push(*cost);
                effort += 4 + (effects.len() / 8 + state.len()) as u64;
            });
        }
        Ok(effort)
    }

    fn goals(&mut self, states: &[u64]) -> Result<Vec<usize>, Halt> {
        Ok(states.chunks(self.start.len()).positions(|it| self.hold(&self.task.goal, it)).collect())
    }
}
