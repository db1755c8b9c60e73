//! Which columns of a table hold an edge's ends, its weight and its direction.

use unriddle_input::Fault;
use unriddle_input::heading::{counts_up, key};
use unriddle_input::text::{is_digits, quoted};

use super::rows::Entry;
use super::source::Table;
use crate::input::weight::{self, is_label, is_number};
use crate::input::{Builder, Way};

const ENDS: [&str; 2] = [
    "from source src start origin tail u node1 vertex1 v1 nodea fromnode fromnodeid fromid \
     sourceid sourcenode startnode startid",
    "to target dst dest end destination head v node2 vertex2 v2 nodeb tonode tonodeid toid \
     targetid targetnode sink endnode endid",
];
const WEIGHTS: [&str; 7] = ["weight", "cost", "length", "dist", "time", "price", "km"];
pub const INDICES: &str = "id index idx no nr n num number row edge edgeid unnamed0";

pub fn is_among(words: &str, name: &str) -> bool {
    unriddle_input::text::is_among(words, &key(name))
}

/// 0 if a column of this name holds where edges start, and 1 if it holds where they end.
pub fn end_named(name: &str) -> Option<usize> {
    ENDS.iter().position(|words| is_among(words, name))
}

/// Plain names come first, so that `start` and `end` beside `source` and `target` are no ends.
pub fn named_ends(header: &Entry<'_>) -> Option<[usize; 2]> {
    let keys: Vec<String> = header.cells.iter().take(100).map(|cell| key(cell)).collect();
    let column =
        |words: &str| words.split(' ').find_map(|word| keys.iter().position(|key| key == word));
    Some([column(ENDS[0])?, column(ENDS[1])?])
}

fn weight_rank(name: &str) -> Option<usize> {
    let key = key(name);
    WEIGHTS.iter().position(|word| key.contains(word)).filter(|_| !key.starts_with("times"))
}

pub struct Columns {
    pub ends: [usize; 2],
    pub weight: Option<usize>,
    /// With whether it holds yes or no, and not the word `directed` itself.
    direction: Option<(usize, bool)>,
    /// Those that may hold anything, in rising order.
    known: Vec<usize>,
}

/// The first rows of a table, under its header.
struct Sample<'s, 'a> {
    header: Option<&'s Entry<'a>>,
    rows: Vec<&'s Entry<'a>>,
    /// 1 if the header has no cell above the rows' numbers.
    shift: usize,
}

impl Sample<'_, '_> {
    fn name(&self, column: usize) -> &str {
        self.header.zip(column.checked_sub(self.shift)).map_or("", |(header, at)| header.cell(at))
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn is_numeric(&self, column: usize) -> bool {
        self.cells(column).next().is_some() && self.cells(column).all(is_number)
    }

    /// Whether the column counts the rows, from 0 or from 1.
    fn counts_rows(&self, column: usize) -> bool {
        let numbers =
            self.rows.iter().map(|row| Some(row.cell(column).trim_end_matches(['.', ')'])));
        self.rows.len() > 1 && counts_up(numbers)
    }

    /// Whether three columns of numbers are likelier a row's number and two ends than two ends and
    /// a weight.
    fn seems_indexed(&self, [first, second, third]: [usize; 3]) -> bool {
        let share = |a, b| self.cells(a).any(|cell| self.cells(b).any(|other| cell == other));
        let has_loop = self.rows.iter().any(|row| row.cell(first) == row.cell(second));
        self.cells(third).all(is_digits)
            && (has_loop || !share(first, second) && share(second, third))
    }

    fn find(&self, name: &str, used: &[usize], option: &'static str) -> Result<usize, Fault> {
        let name = name.trim();
        let named =
            used.iter().find(|&&it| self.name(it).eq_ignore_ascii_case(name) && !is_digits(name));
        let numbered = || name.parse::<usize>().ok()?.checked_sub(1).filter(|it| used.contains(it));
        let unknown = || Fault::malformed(format!("there is no column {}", quoted(name)));
        named.copied().or_else(numbered).ok_or_else(|| unknown().in_option(option))
    }

    fn ends(&self, used: &[usize], is_text: bool) -> Result<[usize; 2], Fault> {
        let &[first, second, third, ..] = used else { return Ok([used[0], used[1]]) };
        let (plain, indexed) = ([first, second], [second, third]);
        let line = self.header.or(self.rows.first().copied()).map(|row| row.line);
        let doubt = || {
            let values = [plain, indexed].map(|[from, to]| format!("{},{}", from + 1, to + 1));
            let column = format!("column {}", first + 1);
            let doubt =
                Fault::ambiguous(column, "one end of each edge", "a number or id of each row");
            doubt.at_line(line).settled_by("columns", &[&values[0], &values[1]])
        };
        let counts_rows = is_text && self.counts_rows(first) && self.rows[0].link.is_none();
        let has_words = self.cells(second).chain(self.cells(third)).all(|cell| !is_number(cell));
        let Some(header) = self.header else {
            if counts_rows && has_words && self.cells(third).count() == self.rows.len() {
                return Ok(indexed);
            }
            let is_in_doubt =
                counts_rows && self.is_numeric(third) && self.seems_indexed([first, second, third]);
            return if is_in_doubt { Err(doubt()) } else { Ok(plain) };
        };
        if let Some(ends) = named_ends(header) {
            let is_short = self.shift == 0 && header.cells.len() == 2 && counts_rows;
            return if is_short { Err(doubt()) } else { Ok(ends.map(|it| it + self.shift)) };
        }
        let is_suffix = |c: char| c.is_numeric() || "abxy".contains(c);
        let stem = |column| key(self.name(column)).trim_end_matches(is_suffix).to_owned();
        let are_pair = |[a, b]: [usize; 2]| !self.name(b).is_empty() && stem(a) == stem(b);
        let is_index = is_among(INDICES, self.name(first));
        let ends_in_weight = used.len() == 3
            && self.is_numeric(third)
            && (!self.is_numeric(first) || self.is_numeric(second))
            && plain.iter().all(|&end| weight_rank(self.name(end)).is_none());
        match () {
            _ if key(self.name(first)).is_empty() || is_index && are_pair(indexed) => Ok(indexed),
            _ if weight_rank(self.name(third)).is_some() || are_pair(plain) => Ok(plain),
            _ if is_index && counts_rows && has_words => Ok(indexed),
            _ if is_index || counts_rows => Err(doubt()),
            _ if ends_in_weight => Ok(plain),
            _ => Err(header
                .fault("does not say which columns are the ends")
                .settled_by("columns", &[])),
        }
    }

    /// A column such as `length` may well hold numbers below 1, so only a fitting name will do.
    fn chance(&self, others: &[usize], line: usize) -> Result<Option<usize>, Fault> {
        let chance = |column: &usize| weight::names_chance(self.name(*column));
        let mut rivals = Vec::from_iter(others.iter().filter(|it| chance(it) == Some(true)));
        if rivals.is_empty() {
            rivals.extend(
                others.iter().filter(|&&it| self.is_numeric(it) && !is_label(self.name(it))),
            );
        }
        match rivals[..] {
            [] => Ok(None),
            [only] if chance(only).unwrap_or(key(self.name(*only)) == "weight") => Ok(Some(*only)),
            [first, ..] => Err(weight::chance_doubt(self.name(*first), line)),
        }
    }

    /// Among the columns that are no ends.
    fn weight(&self, others: &[usize], builder: &mut Builder<'_>) -> Result<Option<usize>, Fault> {
        let Some(header) = self.header else { return Ok(others.first().copied()) };
        if builder.reading.wants_chances {
            return self.chance(others, header.line);
        }
        let mut named: Vec<_> =
            others.iter().filter_map(|&it| Some((weight_rank(self.name(it))?, it))).collect();
        named.retain(|&(rank, it)| {
            rank == 0
                || self.cells(it).count() == 0
                || self.cells(it).any(|it| it.contains(char::is_numeric) && !it.contains(':'))
        });
        named.sort_by_key(|&(rank, it)| (key(self.name(it)) != "weight", rank));
        let is_free =
            |&column: &usize| self.name(column).is_empty() || !is_label(self.name(column));
        let numeric = others.iter().copied().filter(|&it| self.is_numeric(it)).find(is_free);
        match (&named[..], numeric) {
            (&[(_, first), (_, second), ..], _)
                if builder.reading.needs_weights && key(self.name(first)) != "weight" =>
            {
                let names = [first, second].map(|it| quoted(self.name(it)));
                let values = names.each_ref().map(|name| name.trim_matches('`'));
                Err(Fault::ambiguous("the weight", &names[0], &names[1])
                    .at_line(header.line)
                    .settled_by("weight", &values))
            }
            (&[(_, column), ..], _) => {
                builder.weights.is_named = self.cells(column).count() > 0 || others.len() == 1;
                Ok(Some(column))
            }
            (_, Some(column)) if others.len() == 1 => Ok(Some(column)),
            (_, column) => {
                builder.weights.doubt = column.map(|it| weight::doubt(self.name(it), header.line));
                Ok(None)
            }
        }
    }
}

impl Columns {
    pub fn find(
        header: Option<&Entry<'_>>,
        rows: &[Entry<'_>],
        table: &Table<'_, '_>,
        builder: &mut Builder<'_>,
    ) -> Result<Self, Fault> {
        let reading = builder.reading;
        let rows = Vec::from_iter(rows.iter().filter(|row| row.filled().count() > 1));
        let mut sample = Sample { header, rows, shift: 0 };
        let width = sample.rows.iter().chain(&header).map(|row| row.cells.len()).max().unwrap_or(0);
        // As pandas prints a table, and R writes one.
        let is_short = header.is_some_and(|it| it.cells.len() + 1 == width)
            && (width > 3 || !sample.is_numeric(2) || table.is_indented);
        sample.shift = usize::from(is_short && sample.counts_rows(0));
        // A spreadsheet may have empty columns.
        let is_used =
            |&it: &usize| !sample.name(it).is_empty() || sample.cells(it).next().is_some();
        let mut used: Vec<usize> = (0..width).filter(is_used).collect();
        if used.len() < 2 {
            used = vec![0, 1];
        }
        let ends = match &reading.columns {
            None => sample.ends(&used, table.layout.is_some())?,
            Some(text) => {
                let fault =
                    || Fault::malformed("give two columns, such as 2,3").in_option("columns");
                let (from, to) = text.split_once(',').ok_or_else(fault)?;
                [sample.find(from, &used, "columns")?, sample.find(to, &used, "columns")?]
            }
        };
        let is_way = |cell: &str| is_among("directed undirected oneway twoway", cell);
        let says_way = |&column: &usize| {
            let is_flag = is_among("directed isdirected oneway isoneway", sample.name(column));
            (is_flag || sample.cells(column).any(is_way)).then_some((column, is_flag))
        };
        let mut others: Vec<usize> = used.iter().copied().filter(|it| !ends.contains(it)).collect();
        let direction = others.iter().find_map(says_way);
        let is_index = |it: usize| {
            it < ends[0].min(ends[1])
                && (header.is_none()
                    || key(sample.name(it)).is_empty()
                    || is_among(INDICES, sample.name(it))
                    || sample.counts_rows(it) && weight_rank(sample.name(it)).is_none())
        };
        others.retain(|&it| !is_index(it) && direction.is_none_or(|way| way.0 != it));
        if header.is_none() && others.is_empty() {
            others.push(width.max(2));
        }
        let has_dicts = sample.rows.iter().any(|row| row.attributes.is_some());
        let weight = match reading.weight_name() {
            Some(_) if has_dicts => None,
            Some(name) => {
                builder.weights.is_named = true;
                Some(sample.find(name, &used, "weight")?)
            }
            None if reading.drops_weights() && header.is_some() => None,
            None if reading.columns.is_some()
                && header.is_none()
                && (others.len() > 1 || !sample.is_numeric(others[0])) =>
            {
                let numeric = others.iter().find(|&&it| sample.is_numeric(it));
                builder.weights.doubt =
                    numeric.map(|it| weight::doubt(&(it + 1).to_string(), sample.rows[0].line));
                None
            }
            None => sample.weight(&others, builder)?,
        };
        let is_known = |&it: &usize| {
            reading.columns.is_some()
                || !sample.name(it).is_empty()
                || is_index(it)
                || ends.contains(&it)
                || direction.is_some_and(|way| way.0 == it)
        };
        let mut known: Vec<usize> = used.iter().copied().filter(is_known).chain(weight).collect();
        known.sort_unstable();
        Ok(Self { ends, weight, direction, known })
    }

    /// Whether every cell of the row is in a column that is accounted for.
    pub fn covers(&self, row: &Entry<'_>) -> bool {
        (0..row.cells.len())
            .all(|it| row.cell(it).is_empty() || self.known.binary_search(&it).is_ok())
    }

    pub fn way(&self, row: &Entry<'_>) -> Option<Way> {
        let (column, is_flag) = self.direction?;
        match &*key(row.cell(column)) {
            "directed" | "oneway" => Some(Way::Directed),
            "undirected" | "mutual" | "twoway" | "both" => Some(Way::Undirected),
            "true" | "t" | "yes" | "y" | "1" if is_flag => Some(Way::Directed),
            "false" | "f" | "no" | "n" | "0" if is_flag => Some(Way::Undirected),
            _ => None,
        }
    }
}
