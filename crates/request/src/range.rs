//! One count for each size of a range, as a table or a b-file.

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
    /// Sends what `count` makes of each size, until one is not solved. One size, unless it is
    /// for a b-file, keeps its own words.
    pub fn answer_each(
        self,
        control: &Control,
        sink: &mut Sink<'_>,
        mut count: impl FnMut(Size) -> Result<Answer, Halt>,
    ) -> Result<(), Halt> {
        for index in self.sizes.indices() {
            control.check()?;
            let answer = count(self.sizes.at(index))?;
            if self.send(index, answer, sink).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Sends one row, and breaks if no more should follow. The words of the parts beside
    /// the [`Count`] are set under it.
    pub fn send(self, index: u64, answer: Answer, sink: &mut Sink<'_>) -> ControlFlow<()> {
        if !self.bfile && !self.sizes.is_range() {
            return sink(answer);
        }
        let (first, last) = self.sizes.indices().into_inner();
        let width = self.sizes.at(last).to_string().len().max("size".len());
        let (size, is_solved) = (self.sizes.at(index), answer.status() == Status::Solved);
        let count = answer.part::<Count>();
        let residue = modulo(count.and_then(|count| count.modulus.as_ref()));
        let heading = match index == first {
            true => format!("{:>width$}  count{residue}\n", "size"),
            false => String::new(),
        };
        let size = size.to_string();
        let row = match count {
            Some(Count { count, .. }) if self.bfile => format!("{index} {count}"),
            Some(Count { count, .. }) => {
                let details = answer.clone().without::<Count>().to_string();
                let details = details.lines().map(|line| format!("\n{:width$}  {line}", ""));
                format!("{heading}{size:>width$}  {count}{}", String::from_iter(details))
            }
            None if is_solved => answer.to_string(),
            None if self.bfile => format!("# {index}: {answer}"),
            None => format!("{heading}{size:>width$}  {answer}"),
        };
        sink(answer.as_row(row))?;
        if is_solved { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
