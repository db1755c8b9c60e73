//! Checking what a search found on the plain model, and putting it into words.

use foldhash::HashMap;
use itertools::Itertools;
use unriddle_runtime::{Control, Error, Halt, Meter};

use super::Rules;
use super::language::value::{Set, Value};
use super::puzzle::Puzzle;
use super::puzzle::layout::State;

/// The solutions of a list share most of their moves, so this many are remembered.
const MOST_REMEMBERED: usize = 1 << 14;
/// An answer holds each move's words a few times over: as text, and as fields.
const COPIES: usize = 4;
const BYTES_PER_MOVE: usize = 400;
/// Of a set, before a move and after it together.
const MOST_ITEMS_SHOWN: u128 = 8;

/// A way to a goal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Each move, such as `pour(1,2)`.
    pub moves: Vec<String>,
    /// The state before the first move and after each one, as text that reads back as a start.
    pub states: Vec<String>,
    /// The total cost, which is the number of moves unless the file gives costs.
    pub cost: u64,
    /// Whether it is proved that no solution costs less.
    pub optimal: bool,
    /// What each move changed.
    pub(crate) changes: Vec<String>,
}

impl Solution {
    pub(crate) fn starting(puzzle: &Puzzle, start: &[u64]) -> Self {
        Self { states: vec![puzzle.state_text(start)], ..Self::default() }
    }

    /// The state after the last move.
    pub(crate) fn end(&self) -> &str {
        &self.states[self.moves.len()]
    }

    /// Returns the memory that the move will take in an answer.
    pub(crate) fn push(&mut self, puzzle: &Puzzle, name: String, from: &[u64], to: &[u64]) -> u64 {
        let (state, change) = (puzzle.state_text(to), changes(puzzle, from, to));
        let bytes = BYTES_PER_MOVE + COPIES * (name.len() + state.len() + change.len());
        self.moves.push(name);
        self.states.push(state);
        self.changes.push(change);
        bytes as u64
    }
}

/// Such as `jug[1]: 5 -> 2, jug[2]: 0 -> 3`.
pub fn changes(puzzle: &Puzzle, from: &[u64], to: &[u64]) -> String {
    let mut parts = Vec::new();
    for slot in &puzzle.layout.slots {
        for (place, fields) in slot.places.iter().enumerate() {
            if fields.iter().any(|field| field.read(from) != field.read(to))
                && let (Ok(old), Ok(new)) = (slot.read(place, from), slot.read(place, to))
            {
                parts.push(format!("{}: {}", slot.label(place), change(&old, &new)));
            }
        }
    }
    parts.join(", ")
}

/// Of a large set, only what differs.
fn change(old: &Value, new: &Value) -> String {
    match (old, new) {
        (Value::Set(a), Value::Set(b)) if a.size() + b.size() > MOST_ITEMS_SHOWN => {
            let only = |word: &str, own: &Set, other: &Set| {
                let items = own.iter().filter(|item| other.place(item).is_none()).join(",");
                (!items.is_empty()).then(|| format!("{word} {{{items}}}"))
            };
            only("loses", a, b).into_iter().chain(only("gains", b, a)).join(" and ")
        }
        _ => format!("{old} -> {new}"),
    }
}

pub fn along(
    rules: &Rules,
    states: &[State],
    cost: u64,
    optimal: bool,
    control: &Control,
) -> Result<Solution, Halt> {
    let names = Namer::new(rules, control).moves(states, cost)?;
    Ok(Solution { cost, optimal, ..worded(rules, states, names, control)? })
}

/// The moves of these names, with the states that they go through, and no cost.
pub fn worded(
    rules: &Rules,
    states: &[State],
    names: Vec<String>,
    control: &Control,
) -> Result<Solution, Halt> {
    let mut solution = Solution::starting(&rules.puzzle, &states[0]);
    let (mut memory, mut meter) = (control.reserve(0)?, control.meter());
    for (name, pair) in names.into_iter().zip(states.windows(2)) {
        memory.grow(solution.push(&rules.puzzle, name, &pair[0], &pair[1]))?;
        meter.tick(1)?;
    }
    Ok(solution)
}

/// Names the moves between states.
pub struct Namer<'a> {
    rules: &'a Rules,
    control: &'a Control,
    meter: Meter<'a>,
    known: HashMap<State, (String, u64)>,
}

impl<'a> Namer<'a> {
    pub fn new(rules: &'a Rules, control: &'a Control) -> Self {
        let mut meter = control.meter();
        meter.set_stage("checking the moves");
        Self { rules, control, meter, known: HashMap::default() }
    }

    /// Fails unless legal moves of this total cost lead through the states, and end at a goal.
    pub fn moves(&mut self, states: &[State], cost: u64) -> Result<Vec<String>, Halt> {
        let (names, total) = self.between(states)?;
        let is_goal = self.rules.is_goal(&states[states.len() - 1])?;
        if is_goal && total == cost.into() { Ok(names) } else { Err(mismatch().into()) }
    }

    /// Fails unless legal moves lead through the states. Also gives their least total cost.
    pub fn between(&mut self, states: &[State]) -> Result<(Vec<String>, u128), Halt> {
        let (mut names, mut total) = (Vec::new(), 0);
        for pair in states.windows(2) {
            self.meter.tick(1)?;
            let (name, cost) = self.cheapest(pair)?;
            names.push(name);
            total += u128::from(cost);
        }
        Ok((names, total))
    }

    fn cheapest(&mut self, pair: &[State]) -> Result<(String, u64), Halt> {
        let key = pair.concat();
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        self.control.check()?;
        let (puzzle, error) = (&self.rules.puzzle, |fault| self.rules.error(fault));
        if puzzle.broken_rule(&pair[1]).map_err(error)?.is_some() {
            return Err(mismatch().into());
        }
        let moves = puzzle.attempts(&pair[0]).map_err(error)?;
        let best = moves.iter().filter(|step| step.state == pair[1]).min_by_key(|step| step.cost);
        let named = best.map(|step| (self.rules.label(step), step.cost)).ok_or_else(mismatch)?;
        if self.known.len() == MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(key, named.clone());
        Ok(named)
    }
}

pub fn mismatch() -> Error {
    Error::Failed("the solution does not replay on the rules, which is a fault in unriddle".into())
}
