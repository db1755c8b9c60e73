//! What was derived, in words.

use std::sync::Arc;

use itertools::Itertools;
use unriddle_runtime::Control;
use unriddle_runtime::text::{counted, grouped};

use super::{Method, Solver};
use crate::invariants::Group;
use crate::invariants::parity::Obstacle;
use crate::symmetry::{Renaming, generated};
use crate::task::cut_short;
use crate::{Variables, Work};

const MOST_SENTENCES: usize = 5;
const MOST_COUNTED_SYMMETRIES: usize = 2000;
const MOST_FACTS_RENAMED: usize = 1 << 20;
const STEPS_FOR_OBSTACLES: u64 = 1 << 22;

/// Each list holds sentences, and is empty if nothing was found.
#[derive(Clone, Debug, Default)]
pub struct Account {
    pub task: String,
    pub invariants: Vec<String>,
    pub symmetries: Vec<String>,
    pub moves: Vec<String>,
    pub tables: Vec<String>,
    /// The one that had the last word.
    pub method: Option<Method>,
}

fn listed(names: impl Iterator<Item = impl std::fmt::Display>) -> String {
    cut_short(names.map(|name| format!("`{name}`")).collect())
}

fn names(set: &[usize], variables: &Variables) -> String {
    listed(set.iter().map(|&it| variables.name(it)))
}

fn always(group: &Group, variables: &Variables) -> String {
    let facts = listed(group.facts.iter().map(|&fact| variables.fact_name(fact)));
    let verb = if group.count == 1 { "holds" } else { "hold" };
    format!(
        "{} {} of {facts} {verb}",
        if group.is_exact { "exactly" } else { "at most" },
        group.count
    )
}

fn shortened(mut sentences: Vec<String>) -> Vec<String> {
    if let Some(more @ 2..) = sentences.len().checked_sub(MOST_SENTENCES) {
        sentences.truncate(MOST_SENTENCES);
        sentences.push(format!("And {more} more of the kind."));
    }
    sentences
}

impl Solver {
    /// Why the invariants leave no goal within reach, if they do not.
    pub(super) fn obstacle(&self, control: &Control) -> Option<String> {
        let (analysis, mut work) = (&self.analysis, Work::new(STEPS_FOR_OBSTACLES, control));
        let (task, start) = (&analysis.compiled.task, analysis.compiled.layout.unpack(&self.start));
        let (variables, mut reason) = (&task.variables, None);
        if task.goal.iter().any(Vec::is_empty) {
            return Some("no state that moves can lead to is a goal".into());
        }
        for cube in task.goal_cubes() {
            work.spend(variables.fact_count())?;
            let cube = match analysis.invariants.tightest(&cube, variables) {
                Ok(cube) => cube,
                Err(group) => {
                    reason.get_or_insert_with(|| {
                        format!(
                            "after any moves, {}, and that rules out the goal",
                            always(group, variables)
                        )
                    });
                    continue;
                }
            };
            let mut spans = analysis.spans(control).iter();
            reason = Some(
                match spans.find_map(|span| span.obstacle(&start, &cube, variables, &mut work))? {
                    Obstacle { signed: Some(set), .. } => format!(
                        "the values of {} are an odd permutation away from where moves can bring them, and no move changes that parity",
                        names(&set, variables)
                    ),
                    Obstacle { prime, .. } => format!(
                        "the values can be given weights whose sum no move changes modulo {prime}, and the start's sum is not the goal's"
                    ),
                },
            );
        }
        reason
    }

    /// After [`Self::solve`], it also has the tables and the method.
    pub fn account(&self, control: &Control) -> Account {
        let task = &self.analysis.compiled.task;
        let (variables, operators) = (
            counted(task.variables.count(), "variable"),
            counted(grouped(task.operators.len()), "operator"),
        );
        let spared = self.analysis.draft.task.variables.count() - task.variables.count();
        let recoded = (spared > 0).then(|| format!(" (the invariants spare {spared} more)"));
        let bits = counted(self.analysis.compiled.layout.bits(), "bit");
        Account {
            task: format!("{variables}{} in {bits}, and {operators}.", recoded.unwrap_or_default()),
            invariants: self.invariants(),
            symmetries: self.symmetries(control),
            moves: self.moves(control),
            tables: self.tables(),
            method: self.method,
        }
    }

    fn invariants(&self) -> Vec<String> {
        let (analysis, variables) = (&self.analysis, &self.analysis.compiled.task.variables);
        let distinct = &analysis.invariants.distinct;
        // The groups of those come first.
        let told = distinct.iter().map(|set| variables.size(set[0])).sum();
        let groups = analysis.invariants.groups[told..]
            .iter()
            .map(|it| format!("In every state, {}.", always(it, variables)));
        let distinct = distinct
            .iter()
            .map(|set| format!("The values of {} always differ.", names(set, variables)));
        let mut sentences = shortened(distinct.chain(groups).collect());
        sentences.extend((!analysis.invariants.never.is_empty()).then(|| {
            let count = counted(analysis.invariants.never.len(), "case");
            format!("In {count}, a move's guard fixes a value that it writes over.")
        }));
        let ranks = analysis.ranks.as_ref().filter(|ranks| !ranks.are_states());
        sentences.extend(
            ranks.map(|it| format!("The states can be numbered below {}.", grouped(it.count))),
        );
        sentences
    }

    fn symmetries(&self, control: &Control) -> Vec<String> {
        let (found, variables) =
            (self.analysis.symmetries(control), &self.analysis.compiled.task.variables);
        let class = |rows: &Vec<Vec<usize>>| {
            let rows =
                listed(rows.iter().map(|row| row.iter().map(|&it| variables.name(it)).join(" ")));
            format!("Any two of {rows} may trade values.")
        };
        let mut sentences = shortened(found.classes.iter().map(class).collect());
        let example = |renaming: &Renaming| {
            let fact = (0..renaming.0.len()).find(|&fact| renaming.0[fact] != fact)?;
            Some(format!(
                "`{}` for `{}`",
                variables.fact_name(renaming.0[fact]),
                variables.fact_name(fact)
            ))
        };
        let most =
            (MOST_FACTS_RENAMED / variables.fact_count().max(1)).min(MOST_COUNTED_SYMMETRIES);
        if let Some(example) = found.others.last().and_then(example) {
            let count = generated(&found.others, most).map(|all| grouped(all.len() + 1));
            let count = count.unwrap_or_else(|| format!("Over {}", grouped(most)));
            sentences.push(format!("{count} ways to rename places and values keep the moves and the goal. One puts {example}."));
        }
        sentences
    }

    fn moves(&self, control: &Control) -> Vec<String> {
        let (analysis, mut sentences) = (&self.analysis, Vec::new());
        if analysis.all_commute(control) {
            sentences.push("All moves commute: their order never matters.".to_string());
        }
        let effects = [
            "changes nothing",
            "does what one move does",
            "does what another pair does, as when moves commute",
        ];
        for (&count, effect) in
            analysis.pruning(control).counts.iter().zip(effects).filter(|it| *it.0 > 0)
        {
            sentences
                .push(format!("In {}, a pair of moves {effect}.", counted(grouped(count), "case")));
        }
        sentences.extend(analysis.backward(control).map(|backward| {
            let undone = if backward.is_reversible {
                "Every move can be undone"
            } else {
                "Moves can be followed backwards"
            };
            match analysis.goals(control) {
                Some(goals) => format!(
                    "{undone}, and a search can begin from {}.",
                    counted(grouped(goals.len()), "goal")
                ),
                None => format!("{undone}, but the goals are too many to begin from."),
            }
        }));
        sentences
    }

    fn tables(&self) -> Vec<String> {
        let kinds = self.guide.sums.iter().unique_by(|sum| Arc::as_ptr(&sum.about));
        let sentence = |about: &Arc<str>| {
            let readings =
                match self.guide.sums.iter().filter(|it| Arc::ptr_eq(&it.about, about)).count() {
                    1 => String::new(),
                    count => format!(" Symmetry gives {count} ways to read it."),
                };
            format!("{}{}.{readings}", about[..1].to_uppercase(), &about[1..])
        };
        shortened(kinds.map(|sum| sentence(&sum.about)).collect())
    }
}
