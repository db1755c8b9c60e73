//! How many states lie at each distance from the solved one.

use unriddle_engines::search::Search;
use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Census, Control, Halt, Limit, Report, Stats, Verdict};

use super::classes::Classes;
use super::input::state;
use super::model::Model;
use super::puzzle::State;
use super::search::layers::{Distances, Layers};
use super::search::view::{Room, View};
use super::session::Session;
use super::symmetry;

/// A matrix with this many entries for each state that is met is still quicker than a hash table.
const MOST_ENTRIES_PER_STATE: f64 = 512.0;

impl Session {
    pub fn census(
        &self,
        max_length: Option<u64>,
        control: &Control,
    ) -> Result<Report<Census<String>>, Halt> {
        let (puzzle, steps) = (&*self.puzzle, &self.steps(control)?.list);
        let model = Model { puzzle, steps, start: &puzzle.solved };
        let census = |depths, farthest: State| Census::new(depths, state::write(puzzle, &farthest));
        let Some(view) = self.whole_view(max_length, control)? else {
            let is_plain = puzzle.is_distinct() && puzzle.illegal.is_empty();
            let symmetries =
                if is_plain { symmetry::all(self.steps(control)?) } else { Vec::new() };
            if symmetries.len() > 1 {
                let (classes, mut depths) =
                    (Classes { puzzle, steps, symmetries: &symmetries }, vec![1]);
                let search = Search::new(&classes, control).max_length(max_length).parallel();
                let outcome = search.take_census(&mut |layer| {
                    depths.push(layer.iter().map(|class| u64::from(class[class.len() - 1])).sum());
                    Ok(())
                })?;
                let verdict = outcome.verdict.map(|found| {
                    depths.truncate(found.depths.len());
                    census(depths, puzzle.moved(&puzzle.solved, &classes.element(&found.farthest)))
                });
                return Ok(Report::new(verdict, outcome.stats));
            }
            let outcome =
                Search::new(&model, control).max_length(max_length).parallel().census()?;
            let verdict = outcome.verdict.map(|found| census(found.depths, found.farthest));
            return Ok(Report::new(verdict, outcome.stats));
        };

        let (began, before) = (Instant::now(), control.memory_available());
        let mut layers = Layers::new(&view, control)?;
        let memory_bytes = before.saturating_sub(control.memory_available());
        let (mut farthest, mut depths) = ([0, 0], vec![1]);
        let limit = loop {
            match layers.advance(control) {
                Ok(false) => break None,
                Err(limit) => break Some(limit),
                Ok(true) if max_length.is_some_and(|most| depths.len() as u64 > most) => {
                    break Some(Limit::Length);
                }
                Ok(true) => farthest = layers.farthest,
            }
            depths.extend(layers.filling.sizes.last());
        };
        let nodes = depths.iter().sum::<u64>() * steps.len() as u64;
        let mut stats = Stats::of(nodes, began.elapsed().as_secs_f64());
        (stats.memory_bytes, stats.table_bytes) = (memory_bytes, view.move_bytes());
        let way = Distances::new(&view, &layers.labels).way_home(farthest).unwrap_or_default();
        let back =
            |state: State, &step: &usize| puzzle.moved(&state, &steps[step].stickers.inverse());
        let lower_bound = depths.len() as u64 - u64::from(limit != Some(Limit::Length));
        let found = census(depths, way.iter().rev().fold(puzzle.solved.clone(), back));
        let verdict = match limit {
            None => Verdict::Solved(found),
            Some(limit) => Verdict::Stopped { limit, lower_bound, best: Some(found) },
        };
        Ok(Report::new(verdict, stats))
    }

    /// A view that sees every piece, if there is one that fits and repays its making.
    fn whole_view(&self, max_length: Option<u64>, control: &Control) -> Result<Option<View>, Halt> {
        let steps = &self.steps(control)?.list;
        let within = (steps.len() as f64).powf(max_length.unwrap_or(u64::MAX) as f64 + 1.0);
        let bytes = control.memory_available() / 2;
        let order = u64::try_from(self.group(control)?.order()).unwrap_or(u64::MAX);
        let states = (order as f64).min(super::reach::most_states(&self.puzzle, &self.orbits));
        let entries = MOST_ENTRIES_PER_STATE * states.min(within);
        // Both numbers only bound the states from above, so there is room for doubt.
        if steps.is_empty()
            || !self.puzzle.illegal.is_empty()
            || states > entries
            || states > 64.0 * bytes as f64
        {
            return Ok(None);
        }
        let room = Room {
            bytes: bytes.min((entries / 4.0) as u64 + (states.min(1e6) * 1000.0) as u64),
            columns: 8 * states.sqrt() as u64,
        };
        match self.planner(control)?.whole_view(room, control) {
            Err(Limit::Memory) => Ok(None),
            view => Ok(view?),
        }
    }
}
