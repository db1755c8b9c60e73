//! The starts that a file's `starts` statements allow. Their parameters' sets are never held whole.

use std::ops::ControlFlow::{self, Break, Continue};

use unriddle_engines::levels::Dice;
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Control, Meter};

use super::Puzzle;
use super::layout::State;
use super::plain::label;
use crate::rules::compile::Stop;
use crate::rules::language::Fault;
use crate::rules::language::choices::Choices;
use crate::rules::language::evaluate::{Evaluator, located};
use crate::rules::language::syntax::{Clause, Expr, Form, MoveRule};
use crate::rules::language::value::Value;

/// To tell whether a state is a start, so many choices are tried at most.
const MOST_GUESSES: usize = 256;
const MOST_REFUSED_DRAWS: usize = 1000;
const DRAWS_TO_ESTIMATE: usize = 16;

/// A start, and the choices that gave it.
#[derive(Clone, Debug)]
pub struct Deal {
    rule: usize,
    arguments: Vec<Value>,
    pub state: State,
}

type Values<'c> = Box<dyn Iterator<Item = Result<Value, String>> + 'c>;
/// Gives the values to try for the parameter at this place.
type Chooser<'a> = dyn for<'c> FnMut(usize, &'c Choices) -> Values<'c> + 'a;
/// Is shown the arguments and the state of a start.
type Visitor<'a> = dyn FnMut(&[Value], State) -> Result<ControlFlow<()>, Stop> + 'a;

pub struct Starts<'a> {
    puzzle: &'a Puzzle,
    /// Those of the ordinary start, which the statements read and change.
    variables: Vec<Value>,
    control: &'a Control,
}

struct Walk<'a, 'w> {
    puzzle: &'a Puzzle,
    rule: &'a MoveRule,
    evaluator: Evaluator<'a>,
    meter: Meter<'a>,
    choose: &'w mut Chooser<'w>,
    visit: &'w mut Visitor<'w>,
}

fn choices(evaluator: &mut Evaluator<'_>, whole: &Expr) -> Result<Choices, Fault> {
    let made = match &whole.form {
        Form::Builtin(builtin) if let Some(make) = builtin.choices() => {
            make(&evaluator.values(&whole.parts)?)
        }
        _ => evaluator.value(whole)?.to_set().map(Choices::Among),
    };
    located(made, whole.span)
}

impl Walk<'_, '_> {
    fn from(&mut self, place: usize) -> Result<ControlFlow<()>, Stop> {
        let Self { puzzle, rule, .. } = *self;
        self.evaluator.steps = 0;
        self.meter.tick(1)?;
        if let Some(Clause::For(_, whole)) = rule.clauses.get(place) {
            let choices = choices(&mut self.evaluator, whole)?;
            for value in (self.choose)(place, &choices) {
                self.evaluator.stack.truncate(place);
                self.evaluator.stack.push(located(value, whole.span)?);
                if self.from(place + 1)?.is_break() {
                    return Ok(Break(()));
                }
            }
            return Ok(Continue(()));
        }
        let mut made = None;
        let ended = self.evaluator.each(&rule.clauses[place..], &mut |evaluator| {
            made = Some(puzzle.effect(rule, evaluator, &puzzle.start)?.0);
            Ok(Continue(()))
        });
        let arguments = &self.evaluator.stack[..place];
        if let Err(Fault { span, message }) = ended {
            return Err(span
                .fault(format!("{message}, in {}", quoted(&label(rule, arguments))))
                .into());
        }
        match made {
            Some(state) if puzzle.broken_rule(&state)?.is_none() => (self.visit)(arguments, state),
            _ => Ok(Continue(())),
        }
    }
}

impl<'a> Starts<'a> {
    /// `None` if the file has no such statement.
    pub fn of(puzzle: &'a Puzzle, control: &'a Control) -> Option<Self> {
        let variables = puzzle.layout.unpack(&puzzle.start).ok()?;
        (!puzzle.file.starts.is_empty()).then_some(Self { puzzle, variables, control })
    }

    fn walk<'w>(
        &self,
        rule: usize,
        choose: &'w mut Chooser<'w>,
        visit: &'w mut Visitor<'w>,
    ) -> Result<(), Stop> {
        let (puzzle, meter) = (self.puzzle, self.control.meter());
        let (rule, evaluator) = (&puzzle.file.starts[rule], puzzle.evaluator(&self.variables));
        Walk { puzzle, rule, evaluator, meter, choose, visit }.from(0).map(drop)
    }

    fn first(
        &self,
        rule: usize,
        choose: &mut Chooser<'_>,
        suits: &dyn Fn(&State) -> bool,
    ) -> Result<Option<Deal>, Stop> {
        let mut deal = None;
        self.walk(rule, &mut |place, choices| choose(place, choices), &mut |arguments, state| {
            deal = suits(&state).then(|| Deal { rule, arguments: arguments.to_vec(), state });
            Ok(if deal.is_some() { Break(()) } else { Continue(()) })
        })?;
        Ok(deal)
    }

    /// Shows every start, perhaps more than once.
    pub fn each(&self, visit: &mut dyn FnMut(State) -> Result<(), Stop>) -> Result<(), Stop> {
        (0..self.puzzle.file.starts.len()).try_for_each(|rule| {
            self.walk(rule, &mut |_, choices| choices.iter(), &mut |_, state| {
                visit(state).map(Continue)
            })
        })
    }

    /// About how many choices there are, before any guard.
    pub fn estimate(&self) -> Result<f64, Stop> {
        let (dice, mut total) = (&mut Dice::new(0), 0.0);
        for rule in (0..self.puzzle.file.starts.len()).flat_map(|it| [it; DRAWS_TO_ESTIMATE]) {
            let mut count = 1.0;
            let _ = self.first(
                rule,
                &mut |_, choices| {
                    count *= choices.count();
                    Box::new(choices.draw(dice).map(Ok).into_iter())
                },
                &|_| true,
            )?;
            total += count / DRAWS_TO_ESTIMATE as f64;
        }
        Ok(total)
    }

    /// `None` if many choices in a row fail a guard.
    pub fn draw(&self, dice: &mut Dice) -> Result<Option<Deal>, Stop> {
        let draw = |_| {
            self.first(
                dice.below(self.puzzle.file.starts.len()),
                &mut |_, choices| Box::new(choices.draw(dice).map(Ok).into_iter()),
                &|_| true,
            )
        };
        (0..MOST_REFUSED_DRAWS).map(draw).find_map(Result::transpose).transpose()
    }

    /// The same choices, but for a small change to one.
    pub fn near(&self, deal: &Deal, dice: &mut Dice) -> Result<Option<Deal>, Stop> {
        let changed = dice.below(deal.arguments.len().max(1));
        self.first(
            deal.rule,
            &mut |place, choices| {
                let value = match Some(&deal.arguments[place]).filter(|old| choices.has(old)) {
                    Some(old) if place == changed => choices.near(old, dice),
                    old => old.cloned().or_else(|| choices.draw(dice)),
                };
                Box::new(value.map(Ok).into_iter())
            },
            &|_| true,
        )
    }

    /// The choices that give this state, if they are soon found. A parameter that is assigned as it is
    /// can be read back from its variable.
    pub fn deal_of(&self, state: &[u64]) -> Result<Option<Deal>, Stop> {
        let values = self.puzzle.layout.unpack(state).unwrap_or_default();
        for (number, rule) in self.puzzle.file.starts.iter().enumerate() {
            let mut guesses = MOST_GUESSES;
            let deal = self.first(
                number,
                &mut |place, choices| {
                    let mut assignments = rule.assignments.iter().filter(|it| it.index.is_none());
                    match assignments
                        .find(|it| matches!(it.value.form, Form::Local(local) if local == place))
                    {
                        Some(it) => Box::new(
                            values
                                .get(it.variable)
                                .filter(|it| choices.has(it))
                                .cloned()
                                .map(Ok)
                                .into_iter(),
                        ),
                        None => {
                            let count = guesses.min(choices.count() as usize);
                            guesses -= count;
                            Box::new(choices.iter().take(count))
                        }
                    }
                },
                &|made| made == state,
            )?;
            if deal.is_some() {
                return Ok(deal);
            }
        }
        Ok(None)
    }
}
