//! Renamings of the facts that leave the moves and the goal as they are. The start may change.

mod canon;
mod refine;
mod renaming;

use itertools::Itertools;

pub use self::canon::{Canon, Scratch, generated};
pub use self::renaming::Renaming;
use crate::Work;
use crate::invariants::Invariants;
use crate::moves::Compiled;

/// A general search for symmetries takes no more steps than this.
const MOST_SEARCH_STEPS: u64 = 1 << 25;
const MOST_GENERATORS: usize = 64;

#[derive(Default)]
pub struct Symmetries {
    /// Each is rows of variables, of which any two may trade their values.
    pub classes: Vec<Vec<Vec<usize>>>,
    /// They generate some further symmetries, which leave those rows in place.
    pub others: Vec<Renaming>,
}

impl Symmetries {
    pub fn find(compiled: &Compiled, invariants: &Invariants, work: &mut Work<'_>) -> Self {
        let (task, mut found) = (&compiled.task, Self::default());
        let variables = &task.variables;
        // Lone variables are tried where they are used equally often.
        let mut uses = vec![0; variables.count()];
        task.operators.iter().flat_map(|it| &it.writes).for_each(|write| uses[write.0] += 1);
        let lone = (0..variables.count()).map(|it| ((variables.size(it), uses[it]), vec![it]));
        let lone =
            lone.into_group_map().into_values().sorted_by_key(|rows| (rows.len(), rows[0][0]));
        let mut is_placed = vec![false; variables.count()];
        for rows in task.arrays.iter().cloned().chain(lone) {
            let mut classes = Vec::<Vec<Vec<usize>>>::new();
            for row in rows.into_iter().filter(|row| row.iter().all(|&it| !is_placed[it])) {
                let mut trades = |class: &Vec<Vec<usize>>| {
                    work.spend(variables.fact_count() / 4)?;
                    Renaming::trade(&class[0], &row, variables)?.check(compiled, invariants, work)
                };
                match classes.iter().position(|class| trades(class).is_some()) {
                    Some(class) => classes[class].push(row),
                    None if work.is_spent() => break,
                    None => classes.push(vec![row]),
                }
            }
            classes.retain(|class| class.len() > 1);
            classes.iter().flatten().flatten().for_each(|&it| is_placed[it] = true);
            found.classes.extend(classes);
        }
        work.limited(MOST_SEARCH_STEPS, |work| {
            refine::search(compiled, invariants, &is_placed, &mut found.others, work)
        });
        found
    }

    /// Generators of all of them, or of some if that would take many.
    pub fn generators(&self, compiled: &Compiled) -> Vec<Renaming> {
        let variables = &compiled.task.variables;
        let of_class = |rows: &Vec<Vec<usize>>| {
            let turned = rows[1..].iter().chain(&rows[..1]).flatten().copied().collect_vec();
            let trade = Renaming::trade(&rows[0], &rows[1], variables);
            trade.into_iter().chain([Renaming::moving(&rows.concat(), &turned, variables)])
        };
        self.others
            .iter()
            .cloned()
            .chain(self.classes.iter().flat_map(of_class))
            .take(MOST_GENERATORS)
            .collect()
    }
}
