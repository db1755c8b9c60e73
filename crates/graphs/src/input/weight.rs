//! Exact decimal weights, in units that all edges share.

use std::borrow::Cow;

use unriddle_input::Fault;
use unriddle_input::decimal::{Decimal, Mark, Marks};
use unriddle_input::heading::{is_placeholder, key};
use unriddle_input::text::quoted;

use super::Reading;
use super::refusals::malformed;
use crate::graph::Edge;

const MOST_DECIMALS: i64 = 18;
const MOST_BYTES: usize = 1000;

pub struct Weights<'a> {
    reading: &'a Reading,
    marks: Marks,
    decimals: u32,
    is_any_given: bool,
    /// The first line whose edge has no weight.
    missing: Option<usize>,
    /// Whether the column or attribute that the user named was found.
    pub is_named: bool,
    /// About something else that may be the weights. It counts if there are no others.
    pub doubt: Option<Fault>,
    /// The same where they are chances. It counts in any case.
    rival: Option<Fault>,
}

/// Whether a column or an attribute of this name plainly holds no weights.
pub fn is_label(name: &str) -> bool {
    ["", "id", "key", "edgeid", "index", "year", "date", "timestamp"].contains(&&*key(name))
}

/// Whether a column or an attribute of this name holds the chance of working, or else of failing.
pub fn names_chance(name: &str) -> Option<bool> {
    let key = key(name);
    let has = |stems: &[&str]| stems.iter().any(|stem| key.contains(stem));
    let fails =
        key == "q" || has(&["fail", "unreliab", "unavail", "outage", "down", "loss", "risk"]);
    (fails || key == "p" || has(&["prob", "reliab", "avail", "chance"])).then_some(!fails)
}

pub fn chance_doubt(name: &str, line: usize) -> Fault {
    let other = if names_chance(name) == Some(false) { "that it fails" } else { "other data" };
    Fault::doubt(line, name, "the chance that an edge works", other)
        .settled_by("weight", &[quoted(name).trim_matches('`')])
}

pub fn is_number(text: &str) -> bool {
    text.len() <= MOST_BYTES
        && (Decimal::parse(text).is_ok()
            || [Mark::Point, Mark::Comma].iter().any(|mark| mark.plain(text).is_some()))
}

pub fn doubt(name: &str, line: usize) -> Fault {
    Fault::doubt(line, name, "the weight", "other data")
        .settled_by("weight", &[quoted(name).trim_matches('`'), "none"])
}

impl<'a> Weights<'a> {
    pub fn new(reading: &'a Reading) -> Self {
        let is_comma = reading.decimal_comma == Some(true);
        let marks = Marks::new(Some(if is_comma { Mark::Comma } else { Mark::Point }));
        let (is_any_given, is_named) = (false, false);
        Self {
            reading,
            marks,
            decimals: 0,
            is_any_given,
            missing: None,
            is_named,
            doubt: None,
            rival: None,
        }
    }

    /// For a table, which may have been saved with either decimal mark.
    pub fn doubt_marks(&mut self, has_semicolons: bool) {
        if self.reading.decimal_comma.is_none() {
            self.marks = Marks::new(None);
            self.marks.has_semicolons = has_semicolons;
        }
    }

    /// Whether this attribute of an edge is its weight.
    pub fn picks(&mut self, line: usize, name: &str, value: &str) -> bool {
        let wanted = self.reading.weight_name();
        let picks = wanted.map_or(name.eq_ignore_ascii_case("weight"), |wanted| name == wanted);
        if !picks && self.doubt.is_none() && is_number(value) && !is_label(name) {
            self.doubt = Some(doubt(name, line));
        }
        if self.reading.wants_chances && wanted.is_none() && names_chance(name).is_some() {
            self.rival.get_or_insert_with(|| chance_doubt(name, line));
        }
        self.is_named |= picks;
        picks
    }

    /// The weight in the shared units. If these must get finer, so do the earlier edges' weights.
    pub fn units(
        &mut self,
        line: usize,
        text: Option<&str>,
        earlier: &mut [Edge],
        lines: &[u32],
    ) -> Result<i64, Fault> {
        if self.reading.drops_weights() {
            return Ok(1);
        }
        let is_given = |text: &&str| is_number(text) || !text.is_empty() && !is_placeholder(text);
        let text = text.map(str::trim).filter(is_given);
        self.is_any_given |= text.is_some();
        let (text, plain) = match (text, self.reading.default_weight.as_deref()) {
            (Some(text), _) if text.len() > MOST_BYTES => (text, Cow::from("")),
            (Some(text), _) => (text, self.marks.plain(text.into(), |it| it.at_line(line))?),
            (None, Some(default)) => (default, default.into()),
            (None, None) => {
                self.missing.get_or_insert(line);
                return Ok(10i64.pow(self.decimals));
            }
        };
        let fault = |cause: &str| {
            malformed(line, format!("the weight {} {cause}", quoted(text)))
                .settled_by("weight", &["none"])
        };
        let mut number = Decimal::parse(&plain).map_err(fault)?;
        if self.reading.wants_chances && number.places() > MOST_DECIMALS {
            // Programs print 17 digits of a small chance, and the answer needs only 13.
            let is_safe = (-5..0).contains(&number.whole_digits());
            let rounded =
                plain.parse::<f64>().ok().filter(|_| is_safe).map(|it| format!("{it:.18}"));
            let refusal =
                || malformed(line, format!("the chance {} has over 18 decimals", quoted(text)));
            number = Decimal::parse(&rounded.ok_or_else(refusal)?).map_err(fault)?;
        }
        let places = number.places().clamp(0, MOST_DECIMALS) as u32;
        let scaled = |places| number.scaled(places).and_then(|units| i64::try_from(units).ok());
        scaled(places).ok_or_else(|| fault("has over 18 digits"))?;
        let too_long = |line: usize, decimals: u32| {
            let cause = format!("with the {decimals} decimals of another, this weight");
            let fault = malformed(line, format!("{cause} has over 18 digits"));
            fault.advising("round the weights").settled_by("weight", &["none"])
        };
        if places > self.decimals {
            let scale = 10i64.pow(places - std::mem::replace(&mut self.decimals, places));
            for (edge, &line) in earlier.iter_mut().zip(lines) {
                let finer = edge.weight.checked_mul(scale);
                edge.weight = finer.ok_or_else(|| too_long(line as usize, places))?;
            }
        }
        scaled(self.decimals).ok_or_else(|| too_long(line, self.decimals))
    }

    /// The decimals of the unit.
    pub fn finish(self) -> Result<u32, Fault> {
        if let Some(name) = self.reading.weight_name().filter(|_| !self.is_named) {
            let cause = format!("no edge has a column or an attribute {}", quoted(name));
            return Err(Fault::malformed(cause).in_option("weight"));
        }
        self.rival.map_or(Ok(()), Err)?;
        match (self.missing, self.doubt) {
            _ if !self.reading.needs_weights || self.reading.drops_weights() => {}
            (Some(line), _) if self.is_any_given || self.is_named => {
                let fault = malformed(line, "this edge has no weight").advising("add one");
                return Err(fault.settled_by("default_weight", &[]));
            }
            (_, Some(doubt)) if !self.is_any_given && !self.is_named => return Err(doubt),
            _ => self.marks.finish()?,
        }
        Ok(self.decimals)
    }
}
