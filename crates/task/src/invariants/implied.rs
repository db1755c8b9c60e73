//! What a move takes for granted: that the cell which `gap` names holds 0, for example.
//!
//! Where an operator writes over a value that it does not test, the value is guessed from the
//! operators that lead there. Guesses that some operator might break, given all the others, are dropped
//! until none is. Those that are left hold by induction, and go into the guards.

use itertools::Itertools;

use crate::{Cube, Operator, Task, Work};

/// Each guess is tried against each operator.
const MOST_TRIALS: usize = 1 << 20;

/// Where the cube holds, so does the fact.
type Guess = (Cube, (usize, usize));

/// Gives cubes in which no state can be reached.
pub fn strengthen(task: &mut Task, start: &[usize], work: &mut Work<'_>) -> Option<Vec<Cube>> {
    let Task { variables, operators, .. } = task;
    let unread = |operator: &Operator| {
        let is_read = |it: usize| operator.writes.iter().any(|write| write.1.read() == Some(it));
        let targets = operator.writes.iter().map(|write| write.0);
        let mut pins = operator.guard.clone();
        pins.retain(|_, values| values.only().is_some());
        let lost = targets.filter(|&it| operator.guard.pinned(it).is_none() && !is_read(it));
        lost.map(|it| (pins.clone(), it)).collect_vec()
    };
    (operators.len() * operators.len() <= 16 * MOST_TRIALS).then_some(())?;
    let open = operators.iter().flat_map(unread).unique().collect_vec();
    (open.len() * operators.len() <= MOST_TRIALS).then_some(())?;
    let mut guesses = Vec::<Guess>::new();
    for (pins, variable) in open {
        work.spend(8 * operators.len())?;
        let leading =
            operators.iter().filter(|it| it.source(variable).is_some_and(|it| it.read().is_none()));
        let values = leading
            .filter(|it| it.before(&pins, variables).is_some())
            .filter_map(|it| it.source(variable));
        if let Ok(value) = values.map(|source| source.given(0)).all_equal_value()
            && (start[variable] == value || !pins.holds(start))
        {
            guesses.push((pins, (variable, value)));
        }
    }
    let given = |mut cube: Cube, guesses: &[Guess]| {
        for (pins, fact) in guesses {
            if cube.is_within(pins) {
                cube.pin(*fact, variables)?;
            }
        }
        Some(cube)
    };
    let broken = |(pins, fact): &Guess| {
        let mut cube = pins.clone();
        cube.exclude(*fact, variables).map(|()| cube)
    };
    loop {
        let mut kept = Vec::new();
        for guess in &guesses {
            let never = broken(guess)?;
            let breaks = |operator: &Operator| {
                let matters = never.conditions().iter().any(|it| operator.source(it.0).is_some());
                let before = matters.then(|| operator.before(&never, variables)).flatten();
                before.is_some_and(|it| {
                    work.spend(guesses.len()).is_none() || given(it, &guesses).is_some()
                })
            };
            kept.extend((!operators.iter().any(breaks)).then(|| guess.clone()));
            work.spend(8 * operators.len())?;
        }
        if std::mem::replace(&mut guesses, kept).len() == guesses.len() {
            break;
        }
    }
    let stronger = |it: &Operator| Some(it.on(given(it.guard.clone(), &guesses)?, variables));
    *operators = operators.iter().filter_map(stronger).collect();
    Some(guesses.iter().filter_map(broken).collect())
}
