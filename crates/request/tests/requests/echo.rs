//! A family that does what its instance says.

use std::time::Duration;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::shared_options::{LIMIT, SVG, TABLES, TRACE};
use unriddle_request::{
    Answer, Argument, ChoiceSpec, Family, FamilySpec, Group, Job, OptionKind, OptionSpec, Options,
    Part, Request, Sink, VerbSpec, always, testing,
};
use unriddle_runtime::{Control, Fault, Halt};

const WORD: Argument = Argument::new("WORD", "");
const GOAL: OptionSpec = OptionSpec::new("goal", OptionKind::Text("GOAL"), "");
const METRIC: ChoiceSpec<Metric> = ChoiceSpec::new("metric", &[Metric::Stm, Metric::Mtm], "");

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Metric {
    Stm,
    Mtm,
}

#[derive(Serialize, JsonSchema)]
struct Heard {
    #[serde(skip)]
    arguments: String,
    goal: Option<String>,
    metric: Option<Metric>,
    limit: Option<u64>,
    tables: Option<u64>,
    trace: bool,
}

impl Part for Heard {
    fn words(&self) -> String {
        self.arguments.clone()
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum Verb {
    One,
    Two,
}

const fn verb(verb: &'static Verb, arguments: &'static [Argument]) -> VerbSpec {
    let options: &[&[OptionSpec]] = &[&[GOAL, METRIC.spec, LIMIT, SVG, TRACE]];
    VerbSpec {
        verb,
        answers: const { &[always::<Heard>()] },
        about: "",
        example: "unriddle echo one hello",
        arguments,
        options,
    }
}

static SPEC: FamilySpec = FamilySpec {
    name: "echo",
    group: Group::Counting,
    about: "",
    verbs: &[verb(&Verb::One, &[WORD]), verb(&Verb::Two, &[WORD, Argument::new("MORE", "")])],
};

pub struct Echo;

impl Family for Echo {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let naps = match job.arguments[0] {
            "bad" => return Err(Fault::malformed("that is bad").into()),
            "a/faulty" => return Err(Fault::malformed("odd").at_line(2).into()),
            word if word.starts_with("note") => {
                job.control.notice(word);
                0
            }
            "endless" => u64::MAX,
            word => word.parse().unwrap_or(0),
        };
        for _ in 0..naps {
            job.control.check()?;
            std::thread::sleep(Duration::from_millis(1));
        }
        let options = job.options;
        let _ = sink(Answer::solved(Heard {
            arguments: job.arguments.join("+"),
            goal: options.text(&GOAL).map(String::from),
            metric: options.choice(&METRIC),
            limit: options.number(&LIMIT),
            tables: options.number(&TABLES),
            trace: options.flag(&TRACE),
        }));
        Ok(())
    }

    fn runs_side_by_side(&self, _verb: &unriddle_request::VerbSpec, _options: &Options) -> bool {
        true
    }
}

pub fn answers(request: &Request, control: &Control) -> Vec<Answer> {
    testing::answers(&[&Echo], request, control)
}
