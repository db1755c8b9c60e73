//! Many instances in one request, answered in order.

mod instances;
mod side_by_side;

use std::ops::ControlFlow;

use unriddle_input::heading::MOST_ROWS;
use unriddle_input::lines::Line;

use self::instances::instances;
use crate::call::Call;
use crate::parts::{self, Refusal};
use crate::{Answer, Argument, Sink, Status};
use unriddle_runtime::{Control, Fault, Intake, Limit};

const SEPARATORS: [char; 2] = ['\t', '|'];

struct Batch<'a> {
    call: &'a Call<'a>,
    text: &'a str,
    /// Of the instances.
    count: usize,
    /// The lines above them that only the family knows for titles or the like.
    headings: usize,
    /// The arguments beside the instance, if the request gives them for all lines.
    shared: &'a [&'a str],
}

pub(crate) fn run(
    call: &Call<'_>,
    text: &str,
    shared: &[&str],
    control: &Control,
    sink: &mut Sink<'_>,
) -> Result<(), Fault> {
    if shared.len() >= call.verb.arguments.len() {
        let instance = call.verb.arguments.get(call.verb.line_place(shared.len()));
        return Err(Fault::malformed(match instance {
            Some(instance) => format!("give either {} or a batch, not both", instance.name),
            None => format!("{} takes no input, so it takes no batch", call.verb.name()),
        }));
    }
    let regrouped = call.family.one_per_line(text);
    let batch = Batch::new(call, regrouped.as_deref().unwrap_or(text), shared, control);
    if batch.count == 0 {
        control.notice("the batch holds no instances");
    }
    let side_by_side = batch.count > 1
        && control.thread_count() > 1
        && call.family.runs_side_by_side(call.verb, &call.options);
    if !side_by_side || batch.run_side_by_side(control, sink).is_err() {
        let _ =
            batch.lines().try_for_each(|(index, line)| batch.answer(index, line, control, sink));
    }
    Ok(())
}

impl<'a> Batch<'a> {
    fn new(call: &'a Call<'a>, text: &'a str, shared: &'a [&'a str], control: &Control) -> Self {
        let mut batch = Self { call, text, count: usize::MAX, headings: 0, shared };
        batch.count = batch.lines().count();
        if let Some(is_remark) = batch.instance().is_remark {
            let is_heading = |(index, line): &(usize, Line<'_>)| {
                is_remark(line.text, Some(batch.count - index - 1))
                    && !matches!(control.file(line.text.trim(), true), Some(Ok(_)))
            };
            let headings = batch.lines().take(MOST_ROWS).take_while(is_heading).count();
            (batch.headings, batch.count) = (headings, batch.count - headings);
        }
        batch
    }

    fn place(&self) -> usize {
        self.call.verb.line_place(self.shared.len())
    }

    fn instance(&self) -> &'static Argument {
        &self.call.verb.arguments[self.place()]
    }

    fn lines(&self) -> impl Iterator<Item = (usize, Line<'a>)> + Send {
        let is_remark = self.instance().is_remark;
        let is_data = move |line: &Line<'_>| !is_remark.is_some_and(|test| test(line.text, None));
        (0..self.count).zip(instances(self.text).filter(is_data).skip(self.headings))
    }

    /// Breaks once the sink has had enough, or an answer has told of an interrupt.
    fn answer(
        &self,
        index: usize,
        line: Line<'_>,
        control: &Control,
        sink: &mut Sink<'_>,
    ) -> ControlFlow<()> {
        if let Some(&limit) = control.interruption() {
            sink(placed(Answer::stopped(limit), line, None))?;
            return ControlFlow::Break(());
        }
        let control = &control.started();
        let instance = self.instance();
        let earlier = earlier_answer(line.text, instance.field);
        let (mut arguments, _intake) = match self.split(line.text, control) {
            _ if let Some(field) = &earlier => (vec![field.as_str()], None),
            Ok(split) => split,
            Err(limit) => return sink(placed(Answer::stopped(limit), line, None)),
        };
        let word = arguments.first().map(|word| word.trim()).filter(|_| instance.may_be_file);
        let file = word.and_then(|word| Some((word, control.file(word, instance.is_lossy)?)));
        let placed = |answer| placed(answer, line, file.as_ref().map(|&(name, _)| name));
        match &file {
            Some((_, Ok(text))) => arguments[0] = text,
            Some((_, Err(error))) => return sink(placed(error.clone().into())),
            None => {}
        }
        let (before, after) = self.shared.split_at(self.place());
        let arguments = [before, &arguments, after].concat();

        let mut flow = ControlFlow::Continue(());
        let to_come = Some((self.count - index - 1) as u64);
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

    /// The arguments on a line, and their share of the memory if there may be very many.
    fn split<'t>(
        &self,
        line: &'t str,
        control: &Control,
    ) -> Result<(Vec<&'t str>, Option<Intake>), Limit> {
        if !self.call.verb.repeats() {
            // Arguments that the request leaves out stand at the end of the line.
            let on_line = self.call.verb.arguments.len() - self.shared.len();
            let mut arguments: Vec<&str> = line.rsplitn(on_line, SEPARATORS).collect();
            arguments.reverse();
            return Ok((arguments, None));
        }
        let (mut values, mut intake) = (Vec::new(), Intake::new(control));
        for value in line.split(SEPARATORS).filter(|value| !value.trim().is_empty()) {
            // The list is copied twice on its way to the family.
            intake.keep(2 * size_of::<&str>())?;
            intake.push(&mut values, value)?;
        }
        Ok((values, Some(intake)))
    }
}

/// A field of a line that `--json` printed.
fn earlier_answer(line: &str, field: &str) -> Option<String> {
    let line = Some(line.trim()).filter(|it| it.starts_with("{\"status\""))?;
    Some(serde_json::from_str::<serde_json::Value>(line).ok()?.get(field)?.as_str()?.into())
}

fn placed(answer: Answer, line: Line<'_>, file: Option<&str>) -> Answer {
    let answer = match answer.part::<Refusal>().and_then(|refusal| refusal.fault.clone()) {
        Some(mut fault) => {
            let error = format!("line {}: {fault}", line.number);
            // A fault in a file or an option keeps its own line.
            if file.is_none() && fault.place.option.is_none() {
                // What a reader calls a line is here a part between slashes.
                let part = fault.place.line.filter(|_| line.text.contains('/'));
                fault = fault.place.row.or(part).into_iter().fold(fault, Fault::at_row);
                fault = fault.at_line(line.number);
            }
            answer.without::<Refusal>().and(Refusal { error, fault: Some(fault) })
        }
        None => answer,
    };
    answer.and(parts::Line { line: line.number, file: file.map(String::from) })
}
