//! A first line that counts the vertices and the edges, as in programming contests.

use unriddle_input::text::{counted, is_digits};
use unriddle_runtime::Halt;

use super::rows::Entry;
use super::source::Table;
use crate::input::Builder;
use crate::input::refusals::{check_limits, malformed};

#[derive(Debug)]
pub struct SizeLine {
    line: usize,
    vertices: u64,
    /// The first vertex's number, if they are numbered.
    first: Option<u64>,
}

#[derive(Debug, Default)]
pub struct Heading {
    /// How many rows come before the first edge.
    pub rows: usize,
    /// Which of them names the columns.
    pub header: Option<usize>,
    /// Unless the line only counts the edges.
    pub size: Option<SizeLine>,
}

fn numbers(row: &Entry<'_>) -> Option<Vec<u64>> {
    let numbers = row.filled().take(5).map(|cell| cell.parse().ok().filter(|_| is_digits(cell)));
    numbers.collect::<Option<_>>().filter(|_| row.link.is_none() && row.attributes.is_none())
}

/// What the rows below a size line are like.
#[derive(Default)]
struct Below {
    rows: u64,
    /// Of the ends that are numbers.
    least: u64,
    most: u64,
    has_words: bool,
    /// Whether some row is the size line reversed.
    is_reversed: bool,
}

impl Below {
    /// Stops at an end above the number of vertices.
    fn survey(
        table: &Table<'_, '_>,
        start: usize,
        [vertices, edges]: [u64; 2],
        builder: &mut Builder<'_>,
    ) -> Result<Self, Halt> {
        let mut below = Self { least: u64::MAX, ..Self::default() };
        table.all(start, builder.intake, |edge| {
            let ends = [0, 1].map(|end| edge.cell(end).parse::<u64>().ok());
            below.rows += 1;
            below.has_words |= ends.contains(&None);
            below.is_reversed |= ends == [Some(edges), Some(vertices)];
            for end in ends.into_iter().flatten() {
                (below.least, below.most) = (below.least.min(end), below.most.max(end));
            }
            below.most <= vertices
        })?;
        Ok(below)
    }

    /// The first vertex's number, if the ends are among so many vertices from 0 or from 1.
    fn first(&self, vertices: u64) -> Option<u64> {
        let first = self.least.min(1);
        (!self.has_words && self.most.saturating_sub(first) < vertices).then_some(first)
    }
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
            (&[vertices], Some(&[edges])) => (vertices, edges, at + 2),
            // A contest's number of cases.
            (&[1], Some(&[_, _])) if let Some(size) = Self::find(table, at + 1, builder)? => {
                return Ok(Some(size));
            }
            (&[count], _) => return Self::alone(table, at, count, builder),
            // As in Matrix Market.
            (&[vertices, columns, edges], _) if vertices == columns && edges > vertices => {
                (vertices, edges, at + 1)
            }
            (&[vertices, edges, ref rest @ ..], _) if rest.len() < 3 => (vertices, edges, at + 1),
            _ => return Ok(None),
        };
        let below = Below::survey(table, rows, [vertices, edges], builder)?;
        let Below { rows: found, most, has_words, is_reversed, .. } = below;
        let (first, is_said) = (below.first(vertices), builder.reading.header == Some(true));
        let is_full = edges >= vertices && most.saturating_add(1) >= vertices;
        let counts_rows = found == edges || found == edges.saturating_mul(2) && is_reversed;
        if most > vertices {
            return Ok(None);
        }
        // Queries, or a closing `0 0`, may follow the edges.
        let may_miscount = edges > vertices && found > edges && most > 1
            || first.is_some() && found.abs_diff(edges) == 1;
        if !counts_rows && own.len() < 3 && is_full && found > 1 && may_miscount {
            let reading = format!("the numbers of vertices and edges, though {found} rows follow,");
            let doubt = row.doubt(&reading, "an edge").advising("leave a row for each edge");
            Err(doubt.settled_by("header", &["no"]))?;
        }
        let is_unlike = own.len() == 1
            || next.filled().count() != own.len()
            || has_words && most == 0
            || next.link.is_some();
        let may_be_swapped =
            own.len() < 3 && found == vertices && edges < vertices && edges.abs_diff(most) <= 1;
        let may_count = counts_rows && (own.len() < 3 || is_unlike || is_full || is_said);
        if first.is_none() && !has_words || !may_count && (is_said || !may_be_swapped) {
            return Ok(None);
        }
        // With fewer edges than vertices, both numbers are vertices too.
        let is_roomy = edges <= vertices.saturating_mul(vertices.saturating_sub(1));
        let is_plain =
            is_unlike || is_reversed && found > 2 || first.is_some() && is_full && is_roomy;
        if counts_rows && (is_said || is_plain && own.len() < 3) {
            let size = Some(Self { line: row.line, vertices, first });
            return Ok(Some(Heading { rows, header: None, size }));
        }
        let reading = match own.len() {
            ..3 => "the numbers of vertices and edges",
            _ => "the numbers of vertices and edges, with more that plays no part,",
        };
        Err(row.doubt(reading, "an edge").settled_by("header", &["yes", "no"]))?
    }

    /// A number alone counts the vertices or the edges, or is a vertex.
    fn alone(
        table: &Table<'_, '_>,
        at: usize,
        count: u64,
        builder: &mut Builder<'_>,
    ) -> Result<Option<Heading>, Halt> {
        let (row, is_said) = (&table.head[at], builder.reading.header == Some(true));
        let below = Below::survey(table, at + 1, [u64::MAX; 2], builder)?;
        let (first, counts_rows) = (below.first(count), below.rows == count);
        let is_worded = below.has_words && below.most == 0;
        // Then it makes no difference whether it counts the vertices or is the last of them.
        let is_last = first == Some(1) && count - below.most <= u64::from(!counts_rows);
        let heading = |size| Ok(Some(Heading { rows: at + 1, header: None, size }));
        let size = Some(Self { line: row.line, vertices: count, first });
        let doubt = row.doubt("a count", "a vertex of its own");
        match () {
            _ if is_last => heading(size),
            _ if counts_rows && (is_said || is_worded || below.most >= count) => heading(None),
            _ if is_worded || is_said && first.is_some() => heading(size),
            _ if counts_rows || first.is_some() => Err(doubt.settled_by("header", &["yes", "no"]))?,
            _ => Err(doubt
                .advising("remove it, and give one graph only")
                .settled_by("header", &["no"]))?,
        }
    }

    /// Adds the vertices that the size counts and no edge names.
    pub fn add_lone_vertices(&self, builder: &mut Builder<'_>) -> Result<(), Halt> {
        check_limits(self.vertices, 0)?;
        for number in self.first.into_iter().flat_map(|first| first..first + self.vertices) {
            builder.vertex(self.line, &number.to_string())?;
        }
        let found = counted(builder.names.len(), "name");
        let cause = format!("this counts {} vertices, but there are {found}", self.vertices);
        let is_right = builder.names.len() as u64 == self.vertices;
        if is_right { Ok(()) } else { Err(malformed(self.line, cause))? }
    }
}
