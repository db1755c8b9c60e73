//! One count for each size of a range, as a table or a b-file.

use std::fmt::Display;
use std::ops::ControlFlow;

use crate::parts::Count;
use crate::{Answer, Sink, Status};
use unriddle_runtime::text::modulo;
use unriddle_runtime::{Control, Halt, Size, Sizes};

/// Words the answers of a range as its rows.
#[derive(Clone, Copy, Debug)]
pub struct RangeTable<'a> {
    pub sizes: &'a Sizes,
    pub bfile: bool,
}

impl RangeTable<'_> {
    /// Sends what `count` makes of each size, until one is not solved.
    pub fn answer_each(
        self,
        control: &Control,
        sink: &mut Sink<'_>,
        mut count: impl FnMut(Size) -> Result<Answer, Halt>,
    ) -> Result<(), Halt> {
        for index in self.sizes.indices() {
            // One size meets the limits itself, and so may save its work.
            if self.sizes.is_range() {
                control.check()?;
            }
            let answer = count(self.sizes.at(index))?;
            if self.send(index, answer, sink).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Sends one row, and breaks if no more should follow.
    pub fn send(self, index: u64, answer: Answer, sink: &mut Sink<'_>) -> ControlFlow<()> {
        let Self { sizes, bfile } = self;
        let ((first, last), is_range) = (sizes.indices().into_inner(), sizes.is_range());
        let column =
            Column { name: "size", width: sizes.at(last).to_string().len(), is_range, bfile };
        let is_solved = answer.status() == Status::Solved;
        sink(column.row(index, sizes.at(index), index == first, answer))?;
        if is_solved { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

/// The first column of a table of counts.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub name: &'static str,
    /// Of its longest label.
    pub width: usize,
    pub is_range: bool,
    pub bfile: bool,
}

impl Column {
    /// The answer as a row, if there is a range or a b-file, which has `index` for `label`. The
    /// words of the parts beside the [`Count`] are set under it.
    pub fn row(
        self,
        index: impl Display,
        label: impl Display,
        is_first: bool,
        answer: Answer,
    ) -> Answer {
        if !self.bfile && !self.is_range {
            return answer;
        }
        let (width, count) = (self.width.max(self.name.len()), answer.part::<Count>());
        let residue = modulo(count.and_then(|count| count.modulus.as_ref()));
        let heading = is_first.then(|| format!("{:>width$}  count{residue}\n", self.name));
        let start = || format!("{}{:>width$}", heading.unwrap_or_default(), label.to_string());
        let row = match count {
            Some(Count { count, .. }) if self.bfile => format!("{index} {count}"),
            Some(Count { count, .. }) => {
                let details = answer.clone().without::<Count>().to_string();
                let details = details.lines().map(|line| format!("\n{:width$}  {line}", ""));
                format!("{}  {count}{}", start(), String::from_iter(details))
            }
            None if answer.status() == Status::Solved => answer.to_string(),
            None if self.bfile => format!("# {index}: {answer}"),
            None => format!("{}  {answer}", start()),
        };
        answer.as_row(row)
    }
}
