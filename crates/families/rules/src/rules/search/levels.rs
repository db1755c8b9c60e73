//! Starts made to order, from the file's `starts` or else from the reachable states.

use std::ops::ControlFlow;

use foldhash::HashMap;
use unriddle_engines::levels::{Climber, Deck, Dice, Judge, Level, Source, Wish};
use unriddle_engines::states::{Ledger, Rows};
use unriddle_request::shortest::levels::{NOT_UNIFORM, tell_of_repeats};
use unriddle_runtime::{Control, Fault, Halt, Limit, Reservation, Verdict};
use unriddle_task::search::Successors;

use super::graph::{Graph, NO_WAY};
use super::{Searchable, Settings};
use crate::rules::puzzle::layout::State;
use crate::rules::puzzle::starts::{Deal, Starts};

/// `random` lists no more starts than this, and no graph grows past it without so many starts.
pub const MOST_LISTED: usize = 1 << 22;
const STATES_PER_START: usize = 16;
const MOVES_PER_STATE: usize = 12;
/// After so many draws in a row that have no solution, climbs also begin along that of the ordinary start.
const MOST_VAIN_DRAWS: usize = 16;
const LONGEST_WALK: usize = 1 << 10;
const LONGEST_SHORT_WALK: usize = 4;

pub enum Listed {
    Graph(Box<Graph>),
    /// They lead to too many states.
    Starts(Rows<u64>, Reservation),
}

/// How it went, short of a limit.
pub enum Making {
    Done,
    /// With the length of the hardest start, if that is known.
    NoneSuits(Option<u64>),
}

/// Is shown each level, and whether it was drawn uniformly.
type Each<'a> = dyn FnMut(Level<State>, bool) -> Result<ControlFlow<()>, Halt> + 'a;

impl Searchable<'_> {
    pub(super) fn listed(&self, starts: &Starts<'_>, control: &Control) -> Result<Listed, Halt> {
        let list = || {
            let (mut states, mut ledger) = (Rows::default(), Ledger::new(control));
            starts
                .each(&mut |state| {
                    if states.add(&state, &mut ledger)?.id() % 4096 == 0 {
                        control.progress("listing the starts", states.count() as u64, None);
                    }
                    Ok(())
                })
                .map_err(|stop| self.rules.halt(stop))?;
            if states.count() == 0 {
                return Err(Fault::malformed(
                    "no choice in `starts` passes its tests and the `always` rules",
                )
                .into());
            }
            Ok::<_, Halt>((states, ledger))
        };
        let (states, ledger) = list()?;
        let most = MOST_LISTED.max(states.count().saturating_mul(STATES_PER_START));
        match Graph::from(self, states, (most, most.saturating_mul(MOVES_PER_STATE)), ledger) {
            Err(Halt::Limit(Limit::Length | Limit::Memory)) => {
                let (states, mut ledger) = list()?;
                Ok(Listed::Starts(states, ledger.hand_over()?))
            }
            graph => Ok(Listed::Graph(graph?.into())),
        }
    }

    /// Shows levels until `each` breaks. Up to `most_listed` starts are listed.
    pub fn make_levels(
        &mut self,
        (wish, dice): (&Wish, &mut Dice),
        most_listed: usize,
        control: &Control,
        each: &mut Each<'_>,
    ) -> Result<Making, Halt> {
        self.rules.refuse_game()?;
        let rules = self.rules;
        let starts = Starts::of(&rules.puzzle, control);
        let listed = match &starts {
            Some(starts)
                if starts.estimate().map_err(|stop| rules.halt(stop))? > most_listed as f64 =>
            {
                Err(Limit::Length.into())
            }
            Some(starts) => self.listed(starts, control),
            None => {
                let (mut states, mut ledger) = (Rows::default(), Ledger::new(control));
                states.add(&self.start, &mut ledger)?;
                Graph::from(self, states, (most_listed, most_listed * MOVES_PER_STATE), ledger)
                    .map(|graph| Listed::Graph(graph.into()))
            }
        };
        let (has_starts, quiet) = (starts.is_some(), &control.without_progress());
        let mut maker = Maker {
            task: self,
            starts,
            control: quiet,
            deals: HashMap::default(),
            vain_draws: 0,
            seeds: None,
        };
        let (states, distances, count) = match &listed {
            Ok(Listed::Graph(graph)) => (
                &graph.states,
                Some(graph.distances(control)?),
                if has_starts { graph.starts } else { graph.states.count() },
            ),
            Ok(Listed::Starts(states, _)) => (states, None, states.count()),
            Err(Halt::Limit(Limit::Length | Limit::Memory)) => {
                control.notice(NOT_UNIFORM);
                let mut climber = Climber::default();
                while each(climber.find(wish, &mut maker, dice, control)?, false)?.is_continue() {
                    maker.deals.clear();
                }
                return Ok(Making::Done);
            }
            Err(halt) => return Err(halt.clone()),
        };
        let _memory = control.reserve(48 * count as u64)?;
        let mut dealer = Dealer { maker, states, distances };
        let mut deck = Deck::new((0..count).collect());
        while let Some((id, length)) = deck.deal(wish, &mut dealer, dice)? {
            control.check()?;
            tell_of_repeats(deck.has_run_out(), control);
            if each((states.get(id).to_vec(), length), true)?.is_break() {
                return Ok(Making::Done);
            }
        }
        let lengths = dealer.distances.into_iter().flat_map(|all| all.into_iter().take(count));
        Ok(Making::NoneSuits(lengths.filter(|&it| it != NO_WAY).max()))
    }
}

struct Maker<'a, 't> {
    task: &'a mut Searchable<'t>,
    starts: Option<Starts<'a>>,
    control: &'a Control,
    /// The choices behind the starts of the present climbs.
    deals: HashMap<State, Deal>,
    vain_draws: usize,
    seeds: Option<Vec<State>>,
}

/// Judges listed starts, by their numbers.
struct Dealer<'a, 't> {
    maker: Maker<'a, 't>,
    states: &'a Rows<u64>,
    distances: Option<Vec<u64>>,
}

impl Judge<usize> for Dealer<'_, '_> {
    fn length(&mut self, &id: &usize, most: Option<u64>) -> Result<Option<u64>, Halt> {
        match &self.distances {
            Some(distances) => Ok(Some(distances[id]).filter(|&it| it != NO_WAY)),
            None => self.maker.length(&self.states.get(id).to_vec(), most),
        }
    }

    fn is_unique(&mut self, &id: &usize) -> Result<bool, Halt> {
        self.maker.is_unique(&self.states.get(id).to_vec())
    }
}

impl Judge<State> for Maker<'_, '_> {
    fn length(&mut self, start: &State, max_length: Option<u64>) -> Result<Option<u64>, Halt> {
        self.task.move_to(start);
        match self
            .task
            .solve(&Settings { max_length, ..Settings::default() }, 0, self.control)?
            .report
            .verdict
        {
            Verdict::Stopped { limit, .. } if limit != Limit::Length => Err(limit.into()),
            verdict => {
                let cost = verdict.solved().map(|solution| solution.cost);
                self.vain_draws = if cost.is_some() { 0 } else { self.vain_draws + 1 };
                Ok(cost)
            }
        }
    }

    fn is_unique(&mut self, start: &State) -> Result<bool, Halt> {
        self.task.move_to(start);
        self.task.is_unique(self.control)
    }
}

impl Maker<'_, '_> {
    fn walked(&self, mut state: State, longest: usize, dice: &mut Dice) -> Result<State, Halt> {
        let (mut machine, mut meter, mut nexts) =
            (self.task.program.machine(), self.control.meter(), Successors::default());
        for _ in 0..=dice.below(longest) {
            machine
                .step(&state, &mut nexts, &mut meter)
                .map_err(|stop| self.task.rules.halt(stop))?;
            let Some(next) = dice.pick(nexts.states.chunks(state.len()).collect()) else { break };
            state = next.to_vec();
        }
        Ok(state)
    }

    /// A state that moves have led to, if it is a start.
    fn admitted(&mut self, state: State) -> Result<Option<State>, Halt> {
        let Some(starts) = &self.starts else { return Ok(Some(state)) };
        let deal = starts.deal_of(&state).map_err(|stop| self.task.rules.halt(stop))?;
        Ok(self.dealt(deal))
    }

    fn dealt(&mut self, deal: Option<Deal>) -> Option<State> {
        let state = deal.as_ref()?.state.clone();
        self.deals.extend(deal.map(|deal| (state.clone(), deal)));
        Some(state)
    }
}

impl Source<State> for Maker<'_, '_> {
    fn draw(&mut self, dice: &mut Dice) -> Result<Option<State>, Halt> {
        self.control.check()?;
        let rules = self.task.rules;
        if self.vain_draws >= MOST_VAIN_DRAWS && self.seeds.is_none() {
            // One thread always finds the same solution.
            self.task.move_to(&rules.puzzle.start);
            self.seeds = Some(
                self.task.solve(&Settings::default(), 0, &self.control.clone().threads(1))?.path,
            );
        }
        if let Some(seeds) =
            self.seeds.as_ref().filter(|seeds| !seeds.is_empty() && dice.below(2) == 0)
        {
            return self.admitted(seeds[dice.below(seeds.len())].clone());
        }
        match &self.starts {
            Some(starts) => {
                let deal = starts.draw(dice).map_err(|stop| rules.halt(stop))?;
                Ok(self.dealt(deal))
            }
            None => {
                let longest = LONGEST_WALK >> dice.below(LONGEST_WALK.ilog2() as usize);
                self.walked(rules.puzzle.start.clone(), longest, dice).map(Some)
            }
        }
    }

    fn near(&mut self, start: &State, dice: &mut Dice) -> Result<Option<State>, Halt> {
        self.control.check()?;
        match self.starts.as_ref().zip(self.deals.get(start)).filter(|_| dice.below(3) > 0) {
            Some((starts, deal)) => {
                let deal = starts.near(deal, dice).map_err(|stop| self.task.rules.halt(stop))?;
                Ok(self.dealt(deal))
            }
            None => self.admitted(self.walked(start.clone(), LONGEST_SHORT_WALK, dice)?),
        }
    }
}
