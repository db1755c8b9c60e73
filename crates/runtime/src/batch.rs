//! Many instances in one request, answered in order.

use std::collections::{BTreeMap, HashMap};
use std::ops::ControlFlow;
use std::sync::mpsc;

use crate::family::Call;
use crate::{Answer, Control, Error, Sink, Status};

struct Line<'a> {
    number: usize,
    text: &'a str,
}

struct Batch<'a> {
    call: &'a Call<'a>,
    lines: Vec<Line<'a>>,
    files: &'a HashMap<String, Result<String, String>>,
    /// The arguments beside the instance, if the request gives them for all lines.
    shared: &'a [&'a str],
}

pub(crate) fn run(
    call: &Call<'_>,
    text: &str,
    files: &HashMap<String, Result<String, String>>,
    shared: &[&str],
    control: &Control,
    sink: &mut Sink<'_>,
) -> Result<(), Error> {
    if shared.len() >= call.verb.arguments.len() {
        let instance = call.verb.arguments.get(call.verb.line_place(shared.len()));
        return Err(Error::Invalid(match instance {
            Some(instance) => format!("give either {} or a batch, not both", instance.bare_name()),
            None => format!("{} takes no input, so it takes no batch", call.verb.name),
        }));
    }
    // Some spreadsheets end lines with a carriage return alone.
    let lines = text.trim_start_matches('\u{feff}').lines();
    let lines = lines.flat_map(|line| line.trim_end_matches('\r').split('\r')).zip(1..);
    let lines =
        lines.filter(|(text, _)| !is_skipped(text)).map(|(text, number)| Line { number, text });
    let batch = Batch { call, lines: lines.collect(), files, shared };
    if batch.lines.is_empty() {
        control.notice("the batch holds no instances");
    }
    let side_by_side = batch.lines.len() > 1
        && control.thread_count() > 1
        && call.family.runs_side_by_side(call.verb.name, &call.options);
    if side_by_side {
        batch.run_side_by_side(control, sink);
    } else {
        let _ = (0..batch.lines.len()).try_for_each(|index| batch.answer(index, control, sink));
    }
    Ok(())
}

/// Blank lines, comments, and the rows of bare separators that spreadsheets save for empty rows.
fn is_skipped(line: &str) -> bool {
    let line = line.trim();
    line.starts_with("# ") || line == "#" || line.chars().all(|c| c == ',' || c == ';')
}

impl Batch<'_> {
    /// Breaks once the sink has had enough, or an answer has told of an interrupt.
    fn answer(&self, index: usize, control: &Control, sink: &mut Sink<'_>) -> ControlFlow<()> {
        let line = &self.lines[index];
        if control.interrupted() {
            sink(Answer::stopped(crate::Limit::Interrupt).with("line", line.number))?;
            return ControlFlow::Break(());
        }
        // Arguments that the request leaves out stand at the end of the line.
        let on_line = self.call.verb.arguments.len() - self.shared.len();
        let mut arguments: Vec<&str> = line.text.rsplitn(on_line, ['\t', '|']).collect();
        if self.call.verb.repeats() {
            let values = line.text.rsplit(['\t', '|']).filter(|value| !value.trim().is_empty());
            arguments = values.collect();
        }
        arguments.reverse();
        let file = arguments.first().and_then(|instance| self.files.get_key_value(instance.trim()));
        let placed = |answer| {
            file.iter().fold(placed(answer, line), |answer, (name, _)| answer.with("file", name))
        };
        match file {
            Some((_, Ok(text))) => arguments[0] = text,
            Some((_, Err(cause))) => return sink(placed(Error::Invalid(cause.clone()).into())),
            None => {}
        }
        let (before, after) = self.shared.split_at(self.call.verb.line_place(self.shared.len()));
        let arguments = [before, &arguments, after].concat();

        let mut flow = ControlFlow::Continue(());
        let to_come = (self.lines.len() - index - 1) as u64;
        self.call.answer(&arguments, to_come, control, &mut |answer| {
            let interrupted = answer.status() == Status::Stopped && control.interrupted();
            flow = sink(placed(answer));
            if interrupted {
                flow = ControlFlow::Break(());
            }
            flow
        });
        flow
    }

    fn run_side_by_side(&self, control: &Control, sink: &mut Sink<'_>) {
        let (control, abandon) = control.scoped();
        let (sender, receiver) = mpsc::channel();
        std::thread::scope(|scope| {
            // The work leaves this thread, which stays free to pass on answers as they come.
            scope.spawn(move || {
                let answer_line = |(): &mut (), index| {
                    let mut answers = Vec::new();
                    let flow = self.answer(index, &control, &mut |answer| {
                        answers.push(answer);
                        ControlFlow::Continue(())
                    });
                    sender.send((index, (answers, flow))).map_err(drop)
                };
                let _ = control.for_each_unit(0..self.lines.len(), || (), answer_line);
            });
            let (mut early, mut next) = (BTreeMap::new(), 0);
            let _ = receiver.into_iter().try_for_each(|(index, result)| {
                early.insert(index, result);
                while let Some((answers, flow)) = early.remove(&next) {
                    answers.into_iter().try_for_each(&mut *sink)?;
                    flow?;
                    next += 1;
                }
                ControlFlow::Continue(())
            });
            abandon.interrupt();
        });
    }
}

fn placed(answer: Answer, line: &Line<'_>) -> Answer {
    let answer = match answer.status() {
        Status::Invalid => {
            let message = format!("line {}: {answer}", line.number);
            answer.with("error", &message).with_text(message)
        }
        _ => answer,
    };
    answer.with("line", line.number)
}
