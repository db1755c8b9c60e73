use num_bigint::BigUint;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::parts::{Count, Input};
use unriddle_request::shared_options::MOD;
use unriddle_request::{
    Answer, Argument, FamilySpec, Group, Job, Part, Sink, Stateless, VerbSpec, always, finish,
};
use unriddle_runtime::{Fault, Halt};

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Verb {
    Count,
}

const GUESTS: Argument = Argument::new("N", "The number of guests");

static SPEC: FamilySpec = FamilySpec {
    name: "hats",
    group: Group::Counting,
    about: "Give every guest a wrong hat",
    verbs: &[VerbSpec {
        verb: &Verb::Count,
        about: "Count the ways",
        example: "unriddle hats count 4",
        arguments: &[GUESTS],
        options: &[&[MOD]],
        answers: &[always::<Count>(), always::<Parity>(), always::<Input>()],
    }],
};

#[derive(Serialize, JsonSchema)]
struct Parity {
    /// Whether the whole count is odd.
    odd: bool,
}

impl Part for Parity {
    fn words(&self) -> String {
        format!("That is an {} number.", if self.odd { "odd" } else { "even" })
    }
}

pub const HATS: Stateless = Stateless::new(&SPEC, answer);

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let refusal = |_| Fault::malformed("give 0 to 65535").in_argument(GUESTS.name);
    let guests: u16 = job.arguments[0].trim().parse().map_err(refusal)?;
    let mut ways = BigUint::from(1u8);
    for guest in 1..=guests {
        job.control.check()?;
        ways = if guest % 2 == 0 { ways * guest + 1u8 } else { ways * guest - 1u8 };
    }
    let answer = match job.verb() {
        Verb::Count => Answer::solved(Count::new(&ways, "way", job.modulus)),
    };
    finish(sink, answer.and(Parity { odd: ways.bit(0) }).and(Input::of(guests)))
}
