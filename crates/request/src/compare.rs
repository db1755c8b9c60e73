//! `--compare`: every method on one instance, as the rows of a table.

use std::time::Duration;

use unriddle_runtime::text::{grouped, size};
use unriddle_runtime::{Control, Error, Halt, Stats};

use crate::parts::{Count, Effort, Input, Stopped};
use crate::shortest::{Guide, Solution, Stop};
use crate::{Answer, Sink, Status};

/// How long each method may take, unless the user sets a time limit.
const TIME_PER_METHOD: Duration = Duration::from_secs(3);

/// Runs each method with a time limit of its own. `row` gives an answer that is shown as a
/// row, or none if the method does not apply.
pub fn run<M>(
    heading: String,
    methods: impl IntoIterator<Item = M>,
    control: &Control,
    sink: &mut Sink<'_>,
    mut row: impl FnMut(M, &Control) -> Result<Option<Answer>, Halt>,
) -> Result<(), Halt> {
    let mut heading = heading + "\n";
    for method in methods {
        let control = &control.restarted(TIME_PER_METHOD);
        let Some(answer) = row(method, control)? else { continue };
        let text = format!("{}{answer}", std::mem::take(&mut heading));
        if sink(answer.as_row(text)).is_break() || control.interrupted() {
            break;
        }
    }
    Ok(())
}

/// [`run`], in the usual columns, for methods with labels. It fails if two count one input
/// differently.
pub fn table<M>(
    result: &str,
    methods: impl IntoIterator<Item = (impl ToString, M)>,
    control: &Control,
    sink: &mut Sink<'_>,
    mut solve: impl FnMut(M, &Control) -> Result<Option<Answer>, Halt>,
) -> Result<(), Halt> {
    let mut latest: Option<(String, Answer)> = None;
    run(heading(result), methods, control, sink, |(label, method), control| {
        let Some(answer) = solve(method, control)? else { return Ok(None) };
        let (label, result) = (label.to_string(), outcome(&answer));
        let input = |answer: &Answer| answer.part::<Input>().map(|it| it.input.clone());
        if answer.part::<Count>().is_some()
            && let Some((first, earlier)) = latest.replace((label.clone(), answer.clone()))
            && let known = outcome(&earlier)
            && known != result
            && input(&earlier) == input(&answer)
        {
            let cause = format!("the counts differ: {first} gave {known}, {label} gave {result}");
            return Err(Error::Failed(cause).into());
        }
        Ok(Some(as_row(&label, answer)))
    })
}

/// The answer as a row in the usual columns.
pub fn as_row(method: &str, answer: Answer) -> Answer {
    let stats = answer.part::<Effort>().map(|it| it.stats.clone()).unwrap_or_default();
    let guide = answer.part::<Guide>().map(|it| format!(", with {}", it.heuristic));
    let result = outcome(&answer) + &guide.unwrap_or_default();
    answer.as_row(row(method, &stats, &result))
}

fn outcome(answer: &Answer) -> String {
    let (solution, stop) = (answer.part::<Solution>(), answer.part::<Stop>());
    let bound = stop.map(|it| it.lower_bound).or(solution.and_then(|it| it.lower_bound));
    match (answer.part::<Count>(), answer.part::<Stopped>(), bound) {
        (Some(Count { count, .. }), ..) => count.to_string(),
        (_, Some(Stopped { limit }), Some(least @ 1..)) => {
            format!("stopped by {limit}, at least {least}")
        }
        (_, Some(Stopped { limit }), _) => format!("stopped by {limit}"),
        _ if answer.status() != Status::Solved => "impossible".into(),
        _ => solution.map_or("solved", |it| &it.summary).into(),
    }
}

/// The heading of the usual columns, of which `result` names the last.
pub fn heading(result: &str) -> String {
    line(["method", "nodes", "seconds", "memory", result])
}

pub fn row(method: &str, stats: &Stats, result: &str) -> String {
    let (nodes, seconds) = (grouped(stats.nodes), format!("{:.4}", stats.seconds));
    let memory = size(stats.memory_bytes.saturating_add(stats.table_bytes));
    line([method, &nodes, &seconds, &memory, result])
}

fn line([method, nodes, seconds, memory, result]: [&str; 5]) -> String {
    format!("{method:<16}{nodes:>15}{seconds:>10}{memory:>12}  {result}")
}
