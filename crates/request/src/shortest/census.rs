//! The answer to `census`: how many states lie at each distance.

use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use unriddle_runtime::text::{counted, grouped, lines};
use unriddle_runtime::{Census, Limit, Report, Verdict};

use super::Terms;
use crate::{Answer, Part, Whole};

/// Where the distances are from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    FromGoal,
    /// From the goal, as far as was asked, so that there is no count of all.
    NearGoal,
    FromStart,
}

/// The number of states at distance 0, 1, 2, ….
#[derive(Debug, JsonSchema)]
#[schemars(inline)]
pub struct Depths(#[schemars(with = "Vec<Whole>")] pub Vec<u64>);

impl Serialize for Depths {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Whole::of))
    }
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Layers {
    depths: Depths,
    /// How many states there are in all.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<Whole>,
    /// A state at the last of the distances.
    #[serde(skip_serializing_if = "Option::is_none")]
    farthest: Option<String>,
    #[serde(skip)]
    style: (Terms, &'static str),
    #[serde(skip)]
    limit: Option<Limit>,
}

impl Part for Layers {
    fn words(&self) -> String {
        let (Depths(depths), (terms, noun)) = (&self.depths, self.style);
        let all = counted(grouped(depths.iter().sum::<u64>()), noun);
        let last = terms.size(depths.len() as u64 - 1);
        let heading = match self.limit {
            None if self.count.is_some() => format!("{all} within {last}, and no others."),
            None => format!("{all} within {last}."),
            Some(limit) => {
                let beyond = if limit == Limit::Length { ", and more beyond" } else { "" };
                format!("Stopped by {limit}, with {all} within {last}{beyond}.")
            }
        };
        let farthest = self.farthest.iter().map(|state| format!("One of the farthest: {state}"));
        let rows = depths.iter().enumerate().map(|(depth, states)| format!("{depth:>5}  {states}"));
        lines([heading].into_iter().chain(farthest).chain([format!("moves  {noun}s")]).chain(rows))
    }
}

impl Terms {
    /// `noun` is what the family calls a state. A stop shows the distances that are complete.
    pub fn census(
        self,
        report: Report<Census<String>>,
        noun: &'static str,
        layout: Layout,
    ) -> Answer {
        let layers = |Census { depths, farthest, .. }: Census<String>, limit: Option<Limit>| {
            let is_whole = limit.is_none() && layout != Layout::NearGoal;
            Layers {
                count: is_whole.then(|| Whole::of(depths.iter().sum::<u64>())),
                depths: Depths(depths),
                farthest: (is_whole || layout != Layout::FromStart).then_some(farthest),
                style: (self, noun),
                limit,
            }
        };
        let answer = match report.verdict {
            Verdict::Stopped { limit, best: Some(census), .. } if !census.depths.is_empty() => {
                Answer::ended(Some(limit), layers(census, Some(limit)))
            }
            Verdict::Stopped { limit, .. } if layout != Layout::FromStart => Answer::stopped(limit),
            verdict => self.answer(verdict, |census| Answer::solved(layers(census, None))),
        };
        answer.with_stats(report.stats)
    }
}
