//! A first line that counts the vertices and the edges, as in programming contests.

use unriddle_input::Fault;
use unriddle_input::text::{counted, is_digits};
use unriddle_runtime::Halt;

use super::heading::Heading;
use super::{Entry, Table};
use crate::input::{Builder, check_limits, malformed};

#[derive(Debug)]
pub struct SizeLine {
    line: usize,
    vertices: u64,
    /// The first vertex's number, if they are numbered.
    first: Option<u64>,
}

fn numbers(row: &Entry<'_>) -> Option<Vec<u64>> {
    let numbers = row.filled().take(3).map(|cell| cell.parse().ok().filter(|_| is_digits(cell)));
    numbers.collect::<Option<_>>().filter(|_| row.link.is_none() && row.attributes.is_none())
}

impl SizeLine {
    /// The heading that ends with a size at this row: `N M`, `N` above `M`, or `N` alone.
    pub fn find(
        table: &Table<'_, '_>,
        at: usize,
        builder: &mut Builder<'_>,
    ) -> Result<Option<Heading>, Halt> {
        let (row, next) = (&table.head[at], table.head.get(at + 1));
        let (Some(own), Some(next), Some(_)) = (numbers(row), next, table.layout) else {
            return Ok(None);
        };
        let (vertices, edges, rows) = match (&own[..], numbers(next).as_deref()) {
            (&[vertices], Some(&[edges])) => (vertices, Some(edges), at + 2),
            (&[vertices], _) => (vertices, None, at + 1),
            (&[vertices, edges], _) => (vertices, Some(edges), at + 1),
            _ => return Ok(None),
        };
        let (mut found, mut least, mut most) = (0u64, u64::MAX, 0);
        let (mut has_words, mut is_reversed) = (false, false);
        let fits = table.all(rows, builder.intake, |edge| {
            found += 1;
            let ends = [0, 1].map(|end| edge.cell(end).parse::<u64>().ok());
            has_words |= ends.contains(&None);
            for end in ends.into_iter().flatten() {
                (least, most) = (least.min(end), most.max(end));
            }
            is_reversed |= ends == [edges, Some(vertices)];
            most <= vertices && edges.is_none_or(|edges| found <= edges.saturating_mul(2))
        })?;
        let is_numbered = !has_words && (least > 0 || most < vertices);
        let is_said = builder.reading.header == Some(true);
        let size = Self { line: row.line, vertices, first: is_numbered.then_some(least.min(1)) };
        let heading = Some(Heading { rows, header: None, size: Some(size) });
        let Some(edges) = edges else {
            // Then it makes no difference whether it counts the vertices or is the last of them.
            let is_last =
                least == 1 && (most == vertices || most + 1 == vertices && found != vertices);
            return Ok(heading.filter(|_| fits && is_numbered && is_last));
        };
        let counts_rows = found == edges || found == edges.saturating_mul(2) && is_reversed;
        let may_be_swapped = found == vertices && edges < vertices && edges.abs_diff(most) <= 1;
        let may_miscount =
            edges >= vertices && found > 1 && found.abs_diff(edges) == 1 && most + 1 >= vertices;
        if !fits
            || !is_numbered && !has_words
            || !(counts_rows || may_be_swapped || may_miscount || is_said)
        {
            return Ok(None);
        }
        // With fewer edges than vertices, both numbers are vertices too.
        let is_roomy = edges <= vertices.saturating_mul(vertices.saturating_sub(1));
        let is_unlike = own.len() == 1
            || next.filled().count() != 2
            || has_words && most == 0
            || next.link.is_some();
        let is_plain = is_unlike
            || is_reversed && found > 2
            || is_numbered && edges >= vertices && is_roomy && most + 1 >= vertices;
        if counts_rows && (is_plain || is_said) {
            return Ok(heading);
        }
        let doubt = Fault::ambiguous(row.shown(), "the numbers of vertices and edges", "an edge");
        if is_said {
            Ok(None)
        } else {
            Err(doubt.at_line(row.line).settled_by("header", &["yes", "no"]))?
        }
    }

    /// Adds the vertices that the size counts and no edge names.
    pub fn add_lone_vertices(&self, builder: &mut Builder<'_>) -> Result<(), Halt> {
        check_limits(self.vertices, 0)?;
        for number in self.first.into_iter().flat_map(|first| first..first + self.vertices) {
            builder.vertex(self.line, &number.to_string())?;
        }
        let found = counted(builder.names.len(), "name");
        match builder.names.len() as u64 == self.vertices {
            true => Ok(()),
            false => Err(malformed(
                self.line,
                format!("this counts {} vertices, but there are {found}", self.vertices),
            ))?,
        }
    }
}
