//! The parts of the answers for two players, and of `play`.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_engines::game::{Outcome, Value};
use unriddle_request::Part;
use unriddle_request::game::{Valued, fares, in_plies, no_hint, plies};
use unriddle_runtime::Limit;
use unriddle_runtime::text::{counted, grouped, lines};

use crate::rules::search::game::GameSolution;

/// A column of moves is no wider than this.
const WIDEST_NAME: usize = 60;

/// Each move beside its remark, after what `lead` makes of its number.
pub fn columns(moves: &[String], remarks: &[String], lead: impl Fn(usize) -> String) -> String {
    let width = moves.iter().map(|name| name.chars().count()).max().unwrap_or(0).min(WIDEST_NAME);
    let rows = moves.iter().zip(remarks).zip(1..);
    lines(rows.map(|((name, remark), number)| format!("{} {name:width$}  {remark}", lead(number))))
}

/// A line for each move, with what it changed.
pub fn numbered_moves(moves: &[String], changes: &[String]) -> String {
    let digits = moves.len().to_string().len();
    columns(moves, changes, |number| format!("{number:>digits$}."))
}

fn heading(value: Value) -> String {
    match (value.outcome, value.plies) {
        (Outcome::Draw, _) => {
            "A draw: neither player can force a win, and play goes on for ever.".into()
        }
        (Outcome::Win, Some(0)) => "The player to move has no move, and so has won.".into(),
        (Outcome::Loss, Some(0)) => "The player to move has no move, and so has lost.".into(),
        (outcome, _) => format!("The player to move {}{}.", fares(outcome), in_plies(value)),
    }
}

#[derive(Serialize, JsonSchema)]
pub struct BestPlay {
    #[serde(flatten)]
    valued: Valued,
    proved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    grundy: Option<u32>,
    /// A game in which no move gives the outcome away.
    moves: Vec<String>,
    length: usize,
    /// Whether `moves` is proved to be best play, in length too.
    optimal: bool,
    /// What each move changed.
    changes: Vec<String>,
    /// The state before the first move and after each one.
    states: Vec<String>,
}

impl BestPlay {
    pub fn new(
        GameSolution { value, moves, states, changes, move_values, grundy }: GameSolution,
    ) -> Self {
        let (valued, length) = (Valued::new(value, &move_values), moves.len());
        let optimal = value.plies.is_some() || value.outcome == Outcome::Draw;
        Self { valued, proved: true, grundy, moves, length, optimal, changes, states }
    }
}

impl Part for BestPlay {
    fn words(&self) -> String {
        let grundy = self.grundy.map(|it| format!("Grundy value: {it}")).unwrap_or_default();
        let caption = match self.valued.value.outcome {
            _ if self.moves.is_empty() => "",
            Outcome::Draw => "Best play, until a state repeats:",
            _ if self.optimal => "Best play:",
            _ => "One way that it may go, perhaps not the quickest:",
        };
        let play = numbered_moves(&self.moves, &self.changes);
        lines([heading(self.valued.value), self.valued.choices(), grundy, caption.into(), play])
    }
}

/// What the search of a game had proved when it was stopped.
#[derive(Serialize, JsonSchema)]
pub struct Unfinished {
    optimal: bool,
    /// Whether the outcome is proved.
    proved: bool,
    #[serde(flatten)]
    value: Option<Value>,
    /// A first move that holds to the outcome.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<String>>,
    /// Neither player can force a win in fewer plies.
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u64>,
}

impl Unfinished {
    pub fn new(best: Option<GameSolution>, lower_bound: Option<u64>) -> Self {
        let (value, moves) = best.map(|best| (best.value, best.moves)).unzip();
        Self { optimal: false, proved: value.is_some(), value, moves, lower_bound }
    }
}

impl Part for Unfinished {
    fn words(&self) -> String {
        let bound =
            |depth| format!("Neither player can force a win in fewer than {}.", plies(depth));
        let first = self
            .moves
            .iter()
            .flatten()
            .map(|name| format!(" A move that holds to that is {name}."));
        self.value.map(heading).or(self.lower_bound.map(bound)).into_iter().chain(first).collect()
    }
}

#[derive(Serialize, JsonSchema)]
pub struct LegalGame {
    pub length: usize,
    /// Where the moves have led.
    pub state: String,
    /// For the player who moves first, once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
}

impl Part for LegalGame {
    fn words(&self) -> String {
        let end = match self.outcome {
            Some(Outcome::Win) => "the first player has won",
            Some(_) => "the second player has won",
            None => "the game is not over",
        };
        format!("Valid: after {}, {end}.", counted(grouped(self.length), "move"))
    }
}

#[derive(Serialize, JsonSchema)]
pub struct StateInPlay {
    pub length: usize,
    /// Where the moves have led.
    pub state: String,
    #[serde(skip)]
    pub legal: Vec<String>,
}

impl Part for StateInPlay {
    fn words(&self) -> String {
        let choices =
            lines(self.legal.iter().zip(1..).map(|(name, number)| format!("{number:>4}  {name}")));
        format!(
            "State: {}\n{}",
            self.state,
            if choices.is_empty() { "No move is left." } else { &choices }
        )
    }
}

/// A turn in a puzzle for one player.
#[derive(Serialize, JsonSchema)]
pub struct Attempted {
    #[serde(flatten)]
    pub position: StateInPlay,
    pub cost: u64,
    pub metric: &'static str,
    pub legal_moves: Vec<String>,
    /// The first move of a cheapest way to a goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// The last move, with what it changed.
    #[serde(skip)]
    pub last: String,
    #[serde(skip)]
    pub progress: Progress,
}

/// A size is such as `7 moves`.
pub enum Progress {
    Open,
    Solved { size: String },
    Hinted { size: String },
    Hopeless,
    Unhinted(Limit),
}

impl Part for Attempted {
    fn words(&self) -> String {
        let (last, hint) = (self.last.clone(), self.hint.as_deref().unwrap_or_default());
        match &self.progress {
            Progress::Open => lines([last, self.position.words()]),
            Progress::Solved { size } => {
                lines([last, format!("State: {}\nSolved in {size}.", self.position.state)])
            }
            Progress::Hinted { size } => format!("Hint: {hint}. From here it takes {size}."),
            Progress::Hopeless => "Hint: no goal can be reached from here.".into(),
            Progress::Unhinted(limit) => no_hint(*limit),
        }
    }
}
