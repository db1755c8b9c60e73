//! The verb `search`.

use unriddle_input::decimal::Decimal;
use unriddle_request::OptionKind::{Flag, Text};
use unriddle_request::parts::Input;
use unriddle_request::shared_options::{COMPARE, SVG, TRACE};
use unriddle_request::values::READING;
use unriddle_request::{Answer, ChoiceSpec, Job, Named, OptionSpec, Shape, Sink, VerbSpec, finish};
use unriddle_request::{answers, values};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Fault, Halt, Intake};

use super::SearchMethod::{self, Golden, Iterative, Recursive};
use super::{answers, extremum, shapes, sorted};
use crate::lab::lists::{Data, List, SEEDING, Seeded, Steps, VALUES};
use crate::lab::{trace::Trace, verb::Verb};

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
const ALGORITHM: ChoiceSpec<Option<SearchMethod>> = ChoiceSpec::new(
    "algorithm",
    &[None, Some(Iterative), Some(Recursive), Some(Golden)],
    "Halve in a loop or by recursion, or cut in the golden ratio [default: auto, which halves]",
);

pub const VERB: VerbSpec = VerbSpec {
    verb: &Verb::Search,
    about: "Binary and golden-section search, the peak of a list, and its longest runs",
    example: "unriddle lab search 2 3 5 7 11 13 17 --target 11 --trace",
    arguments: &[VALUES],
    options: &[
        &[TARGET, PEAK, RUNS, MINIMUM, MAXIMUM, BETWEEN, ALGORITHM.spec, COMPARE, TRACE, SVG],
        SEEDING,
        READING,
    ],
    answers: answers![
        Input;
        sorted::Placed, sorted::Cost, shapes::Peak, shapes::Runs, extremum::Extremum, answers::Compared,
        Trace<Steps>, Trace<sorted::Tree>
    ],
};

pub fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (options, questions) = (job.options, [TARGET, PEAK, RUNS, MINIMUM, MAXIMUM]);
    (1..5).try_for_each(|next| options.refuse_with(&questions[next - 1], &questions[next..]))?;
    options.refuse_with(&COMPARE, &[ALGORITHM.spec])?;
    options.refuse_with(&RUNS, &[ALGORITHM.spec, COMPARE, TRACE])?;
    if let Some(kind) = [MINIMUM, MAXIMUM].iter().find(|kind| options.has(kind)) {
        return finish(sink, extremum(kind, job)?);
    }
    options.refuse(&[BETWEEN], "it is for a minimum or a maximum")?;
    let methods = match options.flag(&COMPARE) {
        true => vec![Iterative, Recursive, Golden],
        false => vec![options.choice(&ALGORITHM).flatten().unwrap_or_default()],
    };
    let mut each = |input: Input, answer: &dyn Fn(SearchMethod) -> Answer| {
        let _ = methods.iter().try_for_each(|&method| sink(answer(method).and(input.clone())));
        Ok(())
    };
    let target = values::number(&TARGET, options);
    let target = target.as_deref().map(|text| {
        let fault = |cause| Fault::from(format!("{} {cause}", quoted(text))).in_option(TARGET.name);
        Decimal::parse_or_infinite(text).map(|number| (text, number)).map_err(fault)
    });
    let (target, peak, runs) = (target.transpose()?, options.flag(&PEAK), options.flag(&RUNS));
    let wants_cost = target.is_none() && !peak && !runs;
    // The cost needs only the length, and this list may not even fit the memory.
    if let Some(seeded) = Seeded::of(job, Data::Sorted, None)?.filter(|it| it.data == Data::Sorted)
        && let Some(list) = List::too_long(seeded.size).filter(|_| wants_cost).map(Err)
    {
        List::check_trace(seeded.size, options)?;
        return each(seeded.input(), &|method| sorted::cost(seeded.size, &list, method, options));
    }

    let usual = [(peak, Data::OrganPipe), (runs, Data::Few)].into_iter().find(|it| it.0);
    let intake = &mut Intake::new(job.control);
    let list = &List::of(job, usual.map_or(Data::Sorted, |it| it.1), intake)?;
    if wants_cost {
        List::check_trace(list.items.len(), options)?;
    } else if runs {
        return each(list.input(), &|_| shapes::runs(list));
    } else if peak {
        intake.keep(size_of_val(&list.items[..]))?;
        let slopes = &shapes::slopes(list)?;
        return each(list.input(), &|method| shapes::top(list, slopes, method, options));
    }
    sorted::check(list)?;
    each(list.input(), &|method| match &target {
        Some(target) => sorted::place(list, target, method, options),
        None => sorted::cost(list.items.len(), &list.drawable(), method, options),
    })
}

fn extremum(kind: &OptionSpec, job: &Job<'_>) -> Result<Answer, Fault> {
    let options = job.options;
    options.refuse_with(kind, &[&[COMPARE], SEEDING, values::READING].concat())?;
    if job.arguments.iter().any(|text| !text.is_empty()) {
        options.refuse(&[*kind], "it cannot be combined with a list of values")?;
    } else if let Some(Some(method @ (Iterative | Recursive))) = options.choice(&ALGORITHM) {
        return Err(Fault::conflict(kind, ALGORITHM.spec.set_to(method.name())));
    }
    let ends = options.parsed(&BETWEEN, extremum::ends)?;
    let ends = ends.ok_or_else(|| Fault::needs(kind, &BETWEEN))?;
    let (text, is_least) = (options.text(kind).unwrap_or_default(), options.has(&MINIMUM));
    let answer = extremum::answer(text, is_least, ends, options.flag(&TRACE));
    answer.map_err(|cause| Fault::malformed(cause).in_option(kind.name))
}
