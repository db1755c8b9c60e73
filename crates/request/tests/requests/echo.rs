//! A family that does what its instance says.

use std::time::Duration;

use unriddle_request::shared_options::{LIMIT, SVG, TABLES, TRACE};
use unriddle_request::{
    Answer, Argument, Family, FamilySpec, Group, Job, OptionKind, OptionSpec, Options, Request,
    Sink, VerbSpec, testing,
};
use unriddle_runtime::{Control, Error, Fault, Halt};

const WORD: Argument = Argument::new("WORD", "");
const GOAL: OptionSpec = OptionSpec::new("goal", OptionKind::Text("GOAL"), "");
const METRIC: OptionSpec = OptionSpec::new("metric", OptionKind::OldChoice(&["stm", "mtm"]), "");

#[derive(Clone, Copy, Debug, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum Verb {
    One,
    Two,
}

const fn verb(verb: &'static Verb, arguments: &'static [Argument]) -> VerbSpec {
    let options = &[GOAL, METRIC, LIMIT, SVG, TRACE];
    VerbSpec {
        verb,
        answers: &[],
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
            "bad" => return Err(Error::Invalid("that is bad".into()).into()),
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
        let _ = sink(
            Answer::old_solved(job.arguments.join("+"))
                .with("goal", options.text(&GOAL))
                .with("metric", options.old_choice::<String>(&METRIC))
                .with("limit", options.number(&LIMIT))
                .with("tables", options.number(&TABLES))
                .with("trace", options.flag(&TRACE)),
        );
        Ok(())
    }

    fn runs_side_by_side(&self, _verb: &unriddle_request::VerbSpec, _options: &Options) -> bool {
        true
    }
}

pub fn answers(request: &Request, control: &Control) -> Vec<Answer> {
    testing::answers(&[&Echo], request, control)
}
