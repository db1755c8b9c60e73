//! Every method on one count, to show what each idea saves. Or both devices, to check the GPU.

use unriddle_request::{Answer, Sink, compare};
use unriddle_runtime::{Control, Error, Halt, Intake, Tally};

use super::counting::{Algorithm, Counting, Outcome};
use super::settings::Settings;
use super::wording::describe;
use crate::paths::count::Method;
use crate::paths::input::{Input, Sizes};

const METHODS: [(&str, Algorithm); 7] = [
    ("backtrack-plain", Algorithm::General(Method::Backtrack { prune: false, table: false })),
    ("backtrack", Algorithm::General(Method::Backtrack { prune: true, table: false })),
    ("backtrack-table", Algorithm::General(Method::Backtrack { prune: true, table: true })),
    ("search", Algorithm::General(Method::Search)),
    ("middle", Algorithm::General(Method::Middle)),
    ("frontier", Algorithm::General(Method::Frontier)),
    ("grid", Algorithm::Grid),
];

pub fn answer(
    input: &Input,
    text: &str,
    settings: &Settings,
    counting: &Counting,
    control: &Control,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    settings.question(&*input.network(&mut Intake::new(control))?)?;
    compare::run(compare::heading("count"), METHODS, control, sink, |(name, algorithm), control| {
        let outcome =
            match (Counting { algorithm, ..counting.clone() }).run(input, settings, control) {
                // The question is sound, so it is this method that does not apply.
                Err(Halt::Error(Error::Invalid(_))) => return Ok(None),
                outcome => Outcome { algorithm: name, ..outcome? },
            };
        Ok(row(name, &outcome, text, counting, control))
    })
}

/// Counts each grid on the GPU and then on the processor. Counts that differ fail it.
pub fn devices(
    input: &Input,
    settings: &Settings,
    counting: &Counting,
    control: &Control,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let indices = if let Input::Sizes(sizes) = input { sizes.indices() } else { 0..=0 };
    let rows = indices.flat_map(|index| [(index, "gpu"), (index, "cpu")]);
    let mut gpu_count = None;
    compare::run(compare::heading("count"), rows, control, sink, |(index, device), control| {
        let (input, text, label) = match input {
            Input::Sizes(sizes) => {
                let size = sizes.at(index);
                (&Input::Sizes(Sizes::One(size)), size.to_string(), format!("{size} {device}"))
            }
            Input::Network(network) => (input, network.text.clone(), device.into()),
        };
        let counting = &Counting { on_gpu: device == "gpu", ..counting.clone() };
        let outcome = counting.run(input, settings, control)?;
        match (&outcome.tally, gpu_count.take()) {
            (Ok(Tally::Count(count)), _) if counting.on_gpu => gpu_count = Some(count.clone()),
            (Ok(Tally::Count(count)), Some(other)) if *count != other => {
                let cause =
                    format!("the counts differ: the GPU gave {other}, {label} gave {count}");
                return Err(Error::Failed(cause).into());
            }
            _ => {}
        }
        Ok(row(&label, &outcome, &text, counting, control))
    })
}

fn row(
    label: &str,
    outcome: &Outcome,
    text: &str,
    counting: &Counting,
    control: &Control,
) -> Option<Answer> {
    let result = match &outcome.tally {
        Ok(Tally::Count(count)) => count.to_string(),
        Ok(Tally::Partial(_)) => return None,
        Err(limit) => format!("stopped by {limit}"),
    };
    let row = compare::row(label, &outcome.stats, &result);
    Some(describe(outcome, text, counting, control).with_text(row))
}
