//! The parts of the answers of `nim`.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_draw::plot::{self, Axis, Series, Style};
use unriddle_request::{Part, Whole};
use unriddle_runtime::Control;
use unriddle_runtime::text::{counted, grouped, lines};

use crate::amounts::{Amount, paragraph};

/// Heaps up to this size are also shown as rows of sticks.
const MOST_STICKS: u64 = 60;

/// The options that set the rules.
#[derive(Clone, Serialize, JsonSchema, Part)]
pub struct NimRules {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub take: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub octal: Option<String>,
    pub misere: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct LosingHeaps {
    pub upto: u32,
    pub count: Whole,
    pub losing: Vec<u32>,
    /// The value of each heap from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grundy: Option<Vec<u32>>,
    /// The values are costly, and were not asked for.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub grundy_omitted: bool,
    #[serde(skip)]
    pub bfile: bool,
    #[serde(skip)]
    pub rules: NimRules,
}

impl Part for LosingHeaps {
    fn words(&self) -> String {
        if let (Some(values), true) = (&self.grundy, self.bfile) {
            let rows = values.iter().enumerate();
            return rows
                .format_with("\n", |(heap, it), f| f(&format_args!("{heap} {it}")))
                .to_string();
        }
        let count = counted(grouped(&self.count), "losing heap");
        let losing =
            paragraph(&format!("{count} up to {}:", grouped(self.upto)), self.losing.iter());
        let grundy =
            self.grundy.iter().map(|all| paragraph("Grundy values, from heap 0:", all.iter()));
        lines([losing, grundy.collect()])
    }

    /// The Grundy values, or without them, how many heaps lose up to each size.
    fn picture(&self, control: &Control) -> Option<Result<String, String>> {
        let grundy = self.grundy.as_deref().unwrap_or_default();
        let Ok(_held) = control.reserve(16 * (grundy.len() + self.losing.len()) as u64) else {
            return Some(Err("the memory limit stopped the drawing".into()));
        };
        let dots = |name: &str, points| Series { name: name.into(), style: Style::Dots, points };
        let losing = self.losing.iter().map(|&heap| f64::from(heap));
        let (measure, series) = if grundy.is_empty() {
            let counts = losing.zip(1u32..).map(|(heap, count)| (heap, count.into()));
            ("losing heaps up to this size", vec![dots("", counts.collect())])
        } else {
            let winning = grundy.iter().enumerate().filter(|(_, value)| **value > 0);
            let winning = winning.map(|(heap, &value)| (heap as f64, value.into())).collect();
            let losing = losing.map(|heap| (heap, 0.0)).collect();
            ("Grundy value", vec![dots("wins", winning), dots("loses", losing)])
        };
        let game = match (&self.rules.take, &self.rules.octal) {
            (Some(takes), _) => format!("Taking {takes}"),
            (_, Some(code)) => format!("The octal game {code}"),
            _ => "Nim".into(),
        };
        let title = if self.rules.misere { game + ", misère" } else { game };
        Some(Ok(plot::draw(&title, &Axis::linear("heap"), &Axis::linear(measure), &series)))
    }
}

#[derive(Serialize, JsonSchema, Part)]
#[words(
    "Proved: the {} have period {} from heap {} on.",
    if *misere { "outcomes of single heaps" } else { "Grundy values" },
    grouped(period),
    grouped(preperiod)
)]
pub struct Periodic {
    pub period: Amount,
    /// The least heap from which on the values repeat.
    pub preperiod: u64,
    #[serde(skip)]
    pub misere: bool,
}

#[derive(Serialize, JsonSchema, Part)]
#[words(
    "The heaps up to {} prove no period.{}",
    grouped(upto),
    if *is_endless { " With these takes, no table could prove one." } else { "" }
)]
pub struct NoPeriod {
    /// The heaps up to this one prove no period.
    pub upto: u64,
    #[serde(skip)]
    pub is_endless: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct HeapsLeft {
    pub heaps: Vec<Amount>,
    /// Whether there are more legal moves than are listed.
    pub truncated: bool,
}

impl Part for HeapsLeft {
    fn words(&self) -> String {
        lines(self.heaps.iter().zip(1..).map(|(size, number)| match size {
            &Amount::Small(sticks @ 1..=MOST_STICKS) => {
                format!("heap {number}: {size:>2}  {}", "|".repeat(sticks as usize))
            }
            _ => format!("heap {number}: {size:>2}"),
        }))
    }
}
