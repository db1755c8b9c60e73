//! A family for tests, with an option of every kind.

use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use unriddle::Solver;
use unriddle_request::parts::Input;
use unriddle_request::shared_options::{CHECKPOINT, MAX_LENGTH, SVG, TABLES, TRACE};
use unriddle_request::{
    Answer, Argument, ChoiceSpec, Family, FamilySpec, Group, Job, OptionKind, OptionSpec, Sink,
    VerbSpec, always,
};
use unriddle_runtime::{Halt, Table, TableCache};

const BOARD: Argument = Argument::new("BOARD", "A board");
const GOAL: OptionSpec = OptionSpec::new("goal", OptionKind::Text("GOAL"), "A goal");
const METRIC: ChoiceSpec<Metric> =
    ChoiceSpec::new("metric", &[Metric::Stm, Metric::Mtm], "A metric");

#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum Metric {
    Stm,
    Mtm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Verify,
    Count,
}

static SPEC: FamilySpec = FamilySpec {
    name: "mock",
    group: Group::Counting,
    about: "Echoes",
    verbs: &[
        VerbSpec {
            verb: &Verb::Solve,
            about: "Echoes a board",
            example: "unriddle mock solve 1",
            arguments: &[BOARD],
            options: &[&[GOAL, METRIC.spec, MAX_LENGTH, SVG, TRACE]],
            answers: &[always::<Input>()],
        },
        VerbSpec {
            verb: &Verb::Verify,
            about: "Echoes a board too",
            example: "unriddle mock verify 1 2",
            arguments: &[BOARD, Argument::new("MOVES", "Its moves")],
            options: &[],
            answers: &[always::<Input>()],
        },
        VerbSpec {
            verb: &Verb::Count,
            about: "Echoes a size or a file",
            example: "unriddle mock count 3x3",
            arguments: &[Argument::new("SIZE|FILE", "A size or a file").or_file()],
            options: &[&[CHECKPOINT]],
            answers: &[always::<Input>()],
        },
    ],
};

struct Mock(Arc<TableCache>);

impl Family for Mock {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let _ = sink(Answer::solved(Input::of(job.arguments[0])));
        Ok(())
    }

    fn build_tables(&self, job: &Job<'_>) -> Result<Vec<String>, Halt> {
        let goal = job.options.text(&GOAL).unwrap_or("last");
        let bytes = job.options.number(&TABLES).unwrap_or(8);
        let name = format!("{}-{goal}-{bytes}", job.arguments.concat());
        self.0.load_or_build(&name, job.control, || Table::zeroed(bytes, job.control))?;
        Ok(vec![name])
    }
}

pub fn solver(folder: Option<PathBuf>) -> Solver {
    let cache = Arc::new(TableCache::new(folder));
    Solver::with_families(vec![Arc::new(Mock(Arc::clone(&cache)))], cache)
}
