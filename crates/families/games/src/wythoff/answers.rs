//! The parts of the answers of `wythoff`.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::{Part, Whole};
use unriddle_runtime::Control;
use unriddle_runtime::text::{counted, grouped};

use super::picture;
use crate::amounts::{Amount, paragraph};

/// The largest piles that a terminal shows as a board.
const TEXT_BOARD: u64 = 24;

/// The options that set the rules.
#[derive(Serialize, JsonSchema, Part)]
pub struct WythoffRules {
    pub differ: u64,
    pub even: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct LosingPairs {
    pub upto: u32,
    pub count: Whole,
    /// The smaller pile first.
    pub losing: Vec<(u32, u32)>,
    /// A row of values for each first pile.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grundy: Option<Vec<Vec<u32>>>,
}

impl Part for LosingPairs {
    fn words(&self) -> String {
        let count = counted(grouped(&self.count), "losing pair");
        let pairs = self.losing.iter().map(|(small, large)| format!("{small},{large}"));
        paragraph(&format!("{count} with piles up to {}:", grouped(self.upto)), pairs)
    }

    fn picture(&self, _: &Control) -> Option<Result<String, String>> {
        Some(Ok(picture::table(&self.losing)))
    }
}

#[derive(Serialize, JsonSchema)]
pub struct PilesLeft {
    pub piles: [Amount; 2],
    /// Whether there are more legal moves than are listed.
    pub truncated: bool,
}

impl Part for PilesLeft {
    /// The first pile counts to the right and the second upwards, with `*` in the corner.
    fn words(&self) -> String {
        let heading = format!("Piles: {},{}", self.piles[0], self.piles[1]);
        let [Amount::Small(x @ ..=TEXT_BOARD), Amount::Small(y @ ..=TEXT_BOARD)] = self.piles
        else {
            return heading;
        };
        let cell = |column, row| match (column, row) {
            square if square == (x, y) => "  Q",
            (0, 0) => "  *",
            _ => "  .",
        };
        let rows = (0..=y).rev().map(|row| {
            format!("\n{row:>2}{}", (0..=x).map(|column| cell(column, row)).collect::<String>())
        });
        let columns: String = (0..=x).map(|column| format!("{column:>3}")).collect();
        format!("{heading}{}\n  {columns}", rows.collect::<String>())
    }
}
