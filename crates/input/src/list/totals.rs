//! Rows that add up the others.

use crate::Fault;
use crate::decimal::{Mark, resembles};
use crate::table::Row;
use crate::text::is_among;

const TOTALS: &str = "total totals tot subtotal grandtotal sum sums overall altogether together \
                      combined all count minimum maximum average avg mean median summe \
                      zwischensumme gesamt gesamtsumme gesamtergebnis gesamtgewicht gesamtbetrag \
                      insgesamt somme suma soma totale totaal totalt summa razem celkem toplam \
                      yhteensä összesen итого всего 合計 合计 总计 総計 합계 σ ∑";
/// Words that make no other thing of a total, as `recall` does.
const QUALIFIERS: &str = "grand sub running net gross of the weight value amount général";

fn words(label: &str) -> impl Iterator<Item = &str> {
    label.split(|c: char| " :-_=*().".contains(c)).filter(|word| !word.is_empty())
}

fn is_total_label(label: &str) -> bool {
    words(label).any(|word| is_among(TOTALS, word))
        && words(label).all(|word| is_among(TOTALS, word) || is_among(QUALIFIERS, word))
}

/// Such as `Total: 20` or `= 20`, below a plain list.
pub fn is_total_line(line: &str) -> bool {
    let label = line.trim().trim_end_matches(|c: char| c.is_ascii_digit() || ".,".contains(c));
    label.len() < 100 && (label.trim() == "=" || is_total_label(&label.to_lowercase()))
}

/// Whether a last value that adds up those above it is suspect for that alone: only few or small
/// numbers add up by chance.
pub fn is_unlikely_sum(value: f64, values_above: usize) -> bool {
    values_above > 2 && value > 20.0
}

/// Watches one column for a row that may be a total.
pub struct Totals {
    skips: Option<bool>,
    /// Of the values since the start, and since the last total. Only a doubt rests on them.
    sums: [f64; 2],
    values: usize,
    labelled: usize,
}

impl Totals {
    pub fn new(skips: Option<bool>) -> Self {
        Self { skips, sums: [0.0; 2], values: 0, labelled: 0 }
    }

    pub fn is_value(&mut self, row: &Row<'_>, column: usize, is_last: bool) -> Result<bool, Fault> {
        let others = || (0..row.cells.len()).filter(|&at| at != column).map(|at| row.cell(at));
        let labels = others().filter(|cell| !cell.is_empty() && !resembles(cell)).take(3);
        let labels = Vec::from_iter(labels.map(str::to_lowercase));
        let says_total = labels.iter().any(|label| words(label).any(|word| is_among(TOTALS, word)));
        // A later label may be a remark, such as `average`.
        let is_named_so = labels.first().is_some_and(|label| {
            is_total_label(label) || is_last && says_total && label.contains("total")
        });
        // In a table of numbers alone, a row's number is its label.
        let is_labelled = !labels.is_empty() || column > 0 && !row.cell(0).is_empty();
        let lacks_label = !is_labelled && self.labelled == self.values;
        let value = approximate(row.cell(column));
        let adds_up = self.values > 1 && self.sums.iter().any(|&sum| is_close(sum, value));
        let ends_table = is_last && is_unlikely_sum(value, self.values);
        let is_total = is_named_so || adds_up && (says_total || lacks_label || ends_table);
        match self.skips {
            None if is_total => Err(doubt(row.shown(), row.line)),
            Some(true) if is_total => {
                self.sums[1] = 0.0;
                Ok(false)
            }
            _ => {
                self.sums = self.sums.map(|sum| sum + value);
                self.values += 1;
                self.labelled += usize::from(is_labelled);
                Ok(true)
            }
        }
    }
}

pub fn approximate(text: &str) -> f64 {
    let marked = || [Mark::Point, Mark::Comma].iter().find_map(|it| it.plain(text)?.parse().ok());
    text.parse().ok().or_else(marked).unwrap_or(f64::NAN)
}

pub fn is_close(sum: f64, value: f64) -> bool {
    (sum - value).abs() <= value.abs() * 1e-9
}

pub fn doubt(shown: String, line: usize) -> Fault {
    let fault = Fault::ambiguous(shown, "a total", "a value").at_line(line);
    fault.settled_by("totals", &["skip", "keep"])
}
