//! The pictures that a file's `show` gives.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_draw::frames;
use unriddle_request::parts::Drawing;
use unriddle_request::{Answer, Options, Part};
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Halt};

use super::answers::Changes;
use super::cells::Grid;
use super::options::CELLS;
use crate::rules::Rules;
use crate::rules::picture::drawing;
use crate::rules::puzzle::board::Board;
use crate::rules::puzzle::layout::State;

/// Of all the boards of one answer.
pub const MOST_CELLS: usize = 1 << 20;
const PAGE_WIDTH: usize = 100;
const GAP: usize = 3;

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "RulesBoards")]
pub struct Boards {
    /// The picture of each of the states, with a line for each row.
    boards: Vec<String>,
    /// The same, as rows of cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    grids: Option<Vec<Grid>>,
    #[serde(skip)]
    captions: Vec<String>,
}

/// Side by side, each below its caption.
impl Part for Boards {
    fn words(&self) -> String {
        let panels = self.captions.iter().zip(&self.boards);
        let panels = panels
            .map(|(caption, board)| {
                [caption.as_str()].into_iter().chain(board.lines()).collect_vec()
            })
            .collect_vec();
        let width =
            GAP + panels.iter().flatten().map(|line| line.chars().count()).max().unwrap_or(0);
        let strip = |panels: &[Vec<&str>]| {
            let line = |at: usize| {
                panels.iter().map(|it| format!("{:width$}", it.get(at).unwrap_or(&""))).join("")
            };
            (0..panels.iter().map(Vec::len).max().unwrap_or(0))
                .map(|at| line(at).trim_end().to_string())
                .join("\n")
        };
        panels.chunks(((PAGE_WIDTH + GAP) / width).max(1)).map(strip).join("\n\n")
    }
}

#[derive(Serialize, JsonSchema, Part)]
#[words(if lurd.is_empty() { String::new() } else { format!("LURD: {lurd}") })]
pub struct Lurd {
    /// The moves as Sokoban programs write them.
    pub lurd: String,
}

impl Rules {
    pub(super) fn board(&self, state: &[u64]) -> Result<Option<String>, Halt> {
        Ok(self.puzzle.board(state).map_err(|fault| self.error(fault))?.map(|it| it.to_string()))
    }

    /// `None` if there is no `show`, or too much to show.
    fn boards(&self, path: &[State], control: &Control) -> Result<Option<Vec<Board>>, Halt> {
        let (mut boards, mut cells) = (Vec::new(), 0);
        for state in path {
            let Some(board) = self.puzzle.board(state).map_err(|fault| self.error(fault))? else {
                return Ok(None);
            };
            cells += board.0.iter().map(|row| 1 + row.len()).sum::<usize>().max(16);
            if cells > MOST_CELLS {
                control.notice(&format!(
                    "the boards have over {} cells in all, and are left out",
                    grouped(MOST_CELLS)
                ));
                return Ok(None);
            }
            boards.push(board);
        }
        Ok(Some(boards).filter(|boards| !boards.is_empty()))
    }

    /// Adds the pictures of these moves. In the words, boards take the place of what each move changed.
    pub(super) fn illustrated(
        &self,
        answer: Answer,
        path: Vec<State>,
        moves: &[String],
        options: &Options,
        control: &Control,
    ) -> Result<Answer, Halt> {
        let lurd = self.puzzle.lurd(&path);
        let answer = match self.boards(&path, control)? {
            None => answer.and(drawing(self, path)),
            Some(boards) => {
                let captions =
                    moves.iter().zip(1..).map(|(name, number)| format!("{number}. {name}"));
                let captions = ["start".into()].into_iter().chain(captions).collect_vec();
                let shown = Boards {
                    boards: boards.iter().map(Board::to_string).collect(),
                    grids: options
                        .flag(&CELLS)
                        .then(|| boards.iter().map(|it| it.0.clone()).collect()),
                    captions: captions.clone(),
                };
                let changes =
                    answer.part::<Changes>().map(|it| Changes { moves: Vec::new(), ..it.clone() });
                let frames =
                    captions.into_iter().zip(boards.into_iter().map(|it| it.0)).collect_vec();
                let answer = answer.without::<Changes>().and_some(changes).and(shown);
                answer.and(Drawing::of(Ok(frames), |frames| frames::draw(frames)))
            }
        };
        Ok(answer.and_some(lurd.map(|lurd| Lurd { lurd })))
    }
}
