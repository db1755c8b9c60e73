//! Planning tasks, in the output format of Fast Downward's translator.

mod draft;
mod reader;
mod task;

use foldhash::HashMap;
use itertools::Itertools;
use unriddle_engines::search::Algorithm;
use unriddle_input::lines::lines;
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Control, Fault, Halt, Limit, Report, Verdict};
use unriddle_task::search::{Budget, How, Searcher};
use unriddle_task::{Plan, Settings, Solver, Tangle, Workshop};

pub use self::reader::{is_task, read, refuse_pddl};
pub use self::task::Planning;
use self::task::{Action, Blind, unmet};
use super::replay::{Solution, mismatch};

/// What an answer takes for each byte of its states and changes.
const COPIES: u64 = 4;
/// For the tables that find the actions which apply.
const BYTES_PER_VARIABLE: u64 = 4096;
/// The states that the steps of a plan so far may lead to.
const MOST_READINGS: usize = 256;

impl Planning {
    pub fn solver(
        &self,
        workshop: &Workshop,
        settings: Settings,
        control: &Control,
    ) -> Result<Result<Solver, Tangle>, Limit> {
        let Some(draft) = draft::draft(self, control) else {
            return control.check().map(|()| Err("the conditional effects have too many cases"));
        };
        match workshop.solver(draft, &self.start, settings, control) {
            Err(Limit::Memory) => Ok(Err("the task is too large")),
            other => other,
        }
    }

    /// By Dijkstra's method, with nothing derived.
    pub fn solve_blindly(
        &self,
        max_length: Option<u64>,
        control: &Control,
    ) -> Result<Report<Plan>, Halt> {
        let _memory = control.reserve(BYTES_PER_VARIABLE * self.start.len() as u64)?;
        let (space, budget) = (&Blind::new(self), &Budget::endless());
        let (report, _) = Searcher { space, max_length, budget, control }
            .solve(How::By(Algorithm::Dijkstra), 0)?;
        Ok(report.map(|it| Plan {
            states: it.states.iter().map(|it| space.layout.unpack(it)).collect(),
            cost: it.cost,
        }))
    }

    /// Names the actions of a plan, and fails unless they reach the goal at its cost.
    pub fn replayed(&self, plan: &Plan, control: &Control) -> Result<Solution, Halt> {
        let action = |pair: &[Vec<usize>]| self.between(&pair[0], &pair[1]).ok_or_else(mismatch);
        let actions: Vec<_> = plan.states.windows(2).map(action).try_collect()?;
        match self.follow(&actions, control)? {
            Verdict::Solved(solution) if solution.cost == plan.cost => Ok(solution),
            _ => Err(mismatch().into()),
        }
    }

    /// Checks a planner's file: an action in brackets on each line, and comments after `;`.
    pub fn verify(&self, plan: &str, control: &Control) -> Result<Verdict<Solution>, Halt> {
        let key =
            |name: &str| name.trim_matches(['(', ')']).to_lowercase().split_whitespace().join(" ");
        let mut by_name = HashMap::<_, Vec<_>>::default();
        self.actions
            .iter()
            .for_each(|action| by_name.entry(key(&action.name)).or_default().push(action));
        // The `moves` of a JSON answer will do too.
        let listed = serde_json::from_str::<Vec<String>>(plan).map(|names| names.join("\n"));
        let mut steps = Vec::new();
        for line in lines(listed.as_deref().unwrap_or(plan)) {
            for part in line.text.split(';').take(1).flat_map(|text| text.split_inclusive(')')) {
                // Some planners number their steps, and give each a duration.
                let (lead, name) = part.split_once('(').unwrap_or(("", part));
                let is_mark = |text: &str| {
                    text.chars().all(|it| it.is_whitespace() || "0123456789.:[],".contains(it))
                };
                if !is_mark(lead) {
                    return Err(
                        Fault::expected(line.number, line.text, "an action in brackets").into()
                    );
                }
                match by_name.get(&key(name.trim())) {
                    Some(actions) => steps.push(&actions[..]),
                    None if is_mark(part) => {}
                    None => {
                        let reason = format!(
                            "move {}: the task has no action {}",
                            steps.len() + 1,
                            quoted(part.trim())
                        );
                        return Ok(Verdict::Impossible { reason });
                    }
                }
            }
        }
        self.follow(&self.likeliest(&steps, control)?, control)
    }

    /// Several actions may have one name, as when the translator splits a precondition into cases. This
    /// chooses one for each step, so as to come farthest, reach the goal, and cost least.
    fn likeliest<'a>(
        &self,
        steps: &[&[&'a Action]],
        control: &Control,
    ) -> Result<Vec<&'a Action>, Halt> {
        // For each step, the action to each state, and the place of the state before.
        let (mut links, mut ways) =
            (Vec::<Vec<(&Action, usize)>>::new(), vec![(self.start.clone(), 0)]);
        for actions in steps {
            control.check()?;
            let tried = ways.iter().zip(0..).cartesian_product(actions.iter());
            let tried = tried.filter_map(|(((state, cost), at), &it)| {
                Some(((it.apply(state).ok()?, cost + it.cost), (it, at)))
            });
            let next = tried
                .sorted_by_key(|it| it.0.1)
                .unique_by(|it| it.0.0.clone())
                .take(MOST_READINGS + 1);
            let (next, own): (Vec<_>, Vec<_>) = next.unzip();
            match next.len() {
                0 => break,
                1..=MOST_READINGS => links.push(own),
                _ => {
                    return Err(Fault::too_large(
                        "the plan has too many readings, since actions share names",
                    )
                    .into());
                }
            }
            ways = next;
        }
        let mut at = ways.iter().position(|it| unmet(&self.goal, &it.0).is_none()).unwrap_or(0);
        let mut chosen = Vec::from_iter(steps.get(links.len()).map(|failing| failing[0]));
        for own in links.iter().rev() {
            chosen.push(own[at].0);
            at = own[at].1;
        }
        chosen.reverse();
        Ok(chosen)
    }

    fn follow(&self, actions: &[&Action], control: &Control) -> Result<Verdict<Solution>, Halt> {
        let (mut values, mut memory) = (self.start.clone(), control.reserve(0)?);
        let mut solution =
            Solution { states: vec![self.state_text(&values)], ..Solution::default() };
        for (action, number) in actions.iter().zip(1usize..) {
            let next = match action.apply(&values) {
                Ok(next) => next,
                Err(fact) => {
                    let reason = format!(
                        "move {}, `{}`, needs `{}`",
                        grouped(number),
                        action.name,
                        self.name(fact)
                    );
                    return Ok(Verdict::Impossible { reason });
                }
            };
            let changed =
                next.iter().copied().enumerate().filter(|&(at, value)| values[at] != value);
            let (changes, state) =
                (changed.map(|fact| self.name(fact)).join(", "), self.state_text(&next));
            memory.grow(COPIES * (changes.len() + state.len() + action.name.len()) as u64)?;
            solution.moves.push(action.name.clone());
            solution.changes.push(changes);
            solution.states.push(state);
            (solution.cost, values) = (solution.cost + action.cost, next);
        }
        Ok(match unmet(&self.goal, &values) {
            Some(fact) => Verdict::Impossible {
                reason: format!(
                    "the goal needs `{}`, which does not hold at the end",
                    self.name(fact)
                ),
            },
            None => Verdict::Solved(solution),
        })
    }
}
