//! The verb `search`.

use crate::lab::verb::Verb;
use unriddle_input::decimal::Decimal;
use unriddle_request::OptionKind::{Flag, OldChoice, Text};
use unriddle_request::shared_options::{COMPARE, SEED, SVG, TRACE};
use unriddle_request::values::{self, COLUMN, DECIMAL, HEADER, TOTALS};
use unriddle_request::{Answer, Job, OptionSpec, Shape, Sink, VerbSpec, refuse_pairs};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Error, Halt};

use super::SearchMethod::{self, Golden, Iterative, Recursive};
use super::answers::name;
use super::{extremum, shapes, sorted};
use crate::lab::lists::{DATA, Data, List, SIZE, Seeded, VALUES, check_drawn};

const TARGET: OptionSpec = OptionSpec::new(
    "target",
    Text("X"),
    "Find this number in a sorted list [default: give the cost of all such searches]",
);
const PEAK: OptionSpec =
    OptionSpec::new("peak", Flag, "Find the top of a list that rises and then falls");
const RUNS: OptionSpec =
    OptionSpec::new("runs", Flag, "Find the longest increasing and constant runs");
const MINIMUM: OptionSpec = OptionSpec::new(
    "minimum",
    Text("POLYNOMIAL"),
    "Find a local minimum of a polynomial in x, by golden-section search",
);
const MAXIMUM: OptionSpec =
    OptionSpec::new("maximum", Text("POLYNOMIAL"), "Find a local maximum likewise");
const BETWEEN: OptionSpec =
    OptionSpec::new("between", Text("A..B"), "Where to look for a minimum or a maximum")
        .shaped(Shape::Joined(".."));
const ALGORITHM: OptionSpec = OptionSpec::new(
    "algorithm",
    OldChoice(&["auto", "iterative", "recursive", "golden"]),
    "Halve in a loop or by recursion, or cut in the golden ratio [default: auto, which halves]",
);

pub const VERB: VerbSpec = VerbSpec {
    verb: &Verb::Search,
    about: "Binary and golden-section search, the peak of a list, and its longest runs",
    example: "unriddle lab search 2 3 5 7 11 13 17 --target 11 --trace",
    arguments: &[VALUES],
    options: &[
        TARGET,
        PEAK,
        RUNS,
        MINIMUM,
        MAXIMUM,
        BETWEEN,
        ALGORITHM,
        COMPARE,
        TRACE,
        SVG,
        COLUMN,
        HEADER.spec,
        DECIMAL.spec,
        TOTALS.spec,
        SIZE,
        DATA,
        SEED,
    ],
    answers: &[],
};

pub fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let options = job.options;
    check_options(job)?;
    for kind in [MINIMUM, MAXIMUM] {
        if let Some(text) = options.text(&kind) {
            let _ = sink(extremum::answer(kind.name, text, options.text(&BETWEEN), options)?);
            return Ok(());
        }
    }
    let methods = match options.flag(&COMPARE) {
        true => vec![Iterative, Recursive, Golden],
        false => vec![options.old_choice(&ALGORITHM).unwrap_or_default()],
    };
    let mut each = |answer: &dyn Fn(SearchMethod) -> Answer| {
        let _ = methods.iter().try_for_each(|&method| sink(answer(method)));
        Ok(())
    };
    let target = values::number(&TARGET, options);
    let target = target.as_deref().map(|text| match Decimal::parse_or_infinite(text) {
        Ok(number) => Ok((text, number)),
        Err(cause) => Err(Error::Invalid(format!("--target: {} {cause}", quoted(text)))),
    });
    let target = target.transpose()?;
    let (peak, runs) = (options.flag(&PEAK), options.flag(&RUNS));
    let wants_cost = target.is_none() && !peak && !runs;
    let is_drawn = options.flag(&SVG) || wants_cost && options.flag(&TRACE);
    if let Some(seeded) = Seeded::of(job, Data::Sorted, None)?
        .filter(|it| it.data == Data::Sorted && wants_cost && !is_drawn)
    {
        return each(&|method| {
            sorted::cost_answer(seeded.size, None, method, options)
                .with("input", seeded.to_string())
        });
    }

    let usual = [(peak, Data::OrganPipe), (runs, Data::Few)].into_iter().find(|it| it.0);
    let list = List::of(job, usual.map_or(Data::Sorted, |it| it.1))?;
    if is_drawn {
        check_drawn(list.items.len())?;
    }
    if runs {
        return each(&|_| shapes::runs_answer(&list, options));
    }
    if peak {
        let _memory = job.control.reserve(size_of_val(&list.items[..]) as u64)?;
        let slopes = shapes::slopes(&list)?;
        return each(&|method| shapes::peak_answer(&list, &slopes, method, options));
    }
    sorted::check(&list)?;
    each(&|method| match &target {
        Some(target) => sorted::target_answer(&list, target, method, options),
        None => sorted::cost_answer(list.items.len(), Some(&list), method, options)
            .with("input", list.input()),
    })
}

fn check_options(job: &Job<'_>) -> Result<(), Error> {
    let options = job.options;
    let is_given = |it: &&OptionSpec| {
        options.flag(it) || options.text(it).is_some() || options.number(it).is_some()
    };
    let given = |among: &[OptionSpec]| {
        Vec::from_iter(among.iter().filter(is_given).map(|it| format!("--{}", it.name)))
    };
    let exclude = |first: &[String], second: &[String]| match (first, second) {
        ([first, ..], [second, ..]) => refuse_pairs(&[((first, true), (second, true))]),
        _ => Ok(()),
    };
    let (questions, extremum) =
        (given(&[TARGET, PEAK, RUNS, MINIMUM, MAXIMUM]), given(&[MINIMUM, MAXIMUM]));
    exclude(&questions, questions.get(1..).unwrap_or_default())?;
    exclude(&given(&[COMPARE]), &given(&[ALGORITHM]))?;
    exclude(&given(&[RUNS]), &given(&[ALGORITHM, COMPARE, TRACE]))?;
    exclude(
        &extremum,
        &given(&[COMPARE, COLUMN, HEADER.spec, DECIMAL.spec, TOTALS.spec, SIZE, DATA, SEED]),
    )?;
    if job.arguments.iter().any(|text| !text.is_empty()) {
        exclude(&extremum, &["a list of values".into()])?;
    }
    if let Some(method @ (Iterative | Recursive)) = options.old_choice(&ALGORITHM) {
        exclude(&extremum, &[format!("--algorithm {}", name(method))])?;
    }
    if extremum.is_empty() && options.text(&BETWEEN).is_some() {
        return Err(Error::Invalid("--between needs --minimum or --maximum".into()));
    }
    Ok(())
}
