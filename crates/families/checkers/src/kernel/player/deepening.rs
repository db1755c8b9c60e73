//! Choosing a move by searching ever deeper.

use unriddle_runtime::{Control, Limit, Outcome, Value};

use super::super::board::Board;
use super::super::endgames::Oracle;
use super::network::{Network, Sums};
use super::search::{MOST_PLIES, Node, PROVED, Search, WIN, search};
use super::transpositions::Transpositions;

const LONGEST_LINE: usize = 20;

/// What is to be thought about.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// The game so far, with the present board last.
    pub boards: &'a [Board],
    pub quiet_plies: u32,
    pub oracle: &'a Oracle,
    /// The successors to choose from, one at least.
    pub candidates: &'a [Board],
    pub most_nodes: u64,
    /// A win or a loss in this many plies ends the search.
    pub enough_plies: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Thought {
    pub best: Board,
    pub score: i32,
    pub depth: u32,
    pub nodes: u64,
}

impl Thought {
    /// The plies within which the game is won or lost, if that is proved.
    pub fn proved_plies(self) -> Option<i32> {
        (self.score.abs() >= PROVED).then(|| WIN - self.score.abs())
    }

    pub fn value(self) -> Option<Value> {
        let outcome = if self.score > 0 { Outcome::Win } else { Outcome::Loss };
        self.proved_plies().map(|plies| Value::new(outcome, Some(plies as u64)))
    }
}

/// Remembers what it has searched from one move to the next.
pub struct Player<'a> {
    network: &'a Network,
    transpositions: Transpositions,
    history: Box<[[i16; 4096]; 2]>,
}

impl<'a> Player<'a> {
    pub fn new(network: &'a Network, bytes: u64, control: &Control) -> Result<Self, Limit> {
        let transpositions = Transpositions::new(bytes, control)?;
        Ok(Self { network, transpositions, history: Box::new([[0; 4096]; 2]) })
    }

    pub fn table_bytes(&self) -> u64 {
        self.transpositions.bytes()
    }

    /// A win may pass through a board that the next game, or this one by then, has already repeated.
    pub fn forget_proofs(&mut self) {
        self.transpositions.forget_from(PROVED);
    }

    /// Searches until the control stops it. Even at once, it has a legal move to give.
    pub fn think(&mut self, question: Question<'_>, control: &Control) -> Thought {
        let Question { boards, oracle, most_nodes, .. } = question;
        let root = Node { board: boards[boards.len() - 1], ply: 0, quiet: question.quiet_plies };
        let mut candidates = question.candidates.to_vec();
        let score = self.network.evaluate(root.board);
        let mut thought = Thought { best: candidates[0], score, depth: 0, nodes: 0 };
        self.transpositions.grow_older();
        let mut state = Search {
            network: self.network,
            sums: [Sums::new(self.network); 2],
            oracle,
            transpositions: &mut self.transpositions,
            history: &mut self.history,
            path: boards.to_vec(),
            moves: Vec::new(),
            ranks: Vec::new(),
            meter: control.meter(),
            most_nodes,
        };
        for depth in 1..MOST_PLIES {
            let ended = search_root(&mut state, root, &mut candidates, depth, thought.score);
            // A move that came to the front in an unfinished search beat the one before it.
            thought.best = candidates[0];
            let Ok(score) = ended else { break };
            (thought.score, thought.depth) = (score, depth as u32);
            if thought.proved_plies().is_some_and(|plies| plies <= question.enough_plies.max(depth))
            {
                break;
            }
        }
        Thought { nodes: state.meter.steps(), ..thought }
    }

    /// The play that the last search expects after `best`, which comes first.
    pub fn line(&self, best: Board, oracle: &Oracle) -> Vec<Board> {
        let (mut line, mut board, mut moves) = (vec![best], best, Vec::new());
        while line.len() < LONGEST_LINE {
            moves.clear();
            board.successors(&mut moves);
            let next = match oracle.best_moves(board) {
                Some(best) => best.first().copied(),
                None if moves.len() == 1 => Some(moves[0]),
                None => self.transpositions.get(board).and_then(|it| moves.get(it.best()).copied()),
            };
            let Some(next) = next.filter(|next| !line.contains(next)) else { break };
            line.push(next);
            board = next;
        }
        line
    }
}

/// Brings the best candidate to the front, and gives its score. The window starts round `guess`.
fn search_root(
    state: &mut Search<'_>,
    root: Node,
    candidates: &mut [Board],
    depth: i32,
    guess: i32,
) -> Result<i32, Limit> {
    let mut width = if depth < 5 || guess.abs() >= PROVED { 2 * WIN } else { 10 };
    let (mut low, mut high) = ((guess - width).max(-WIN), (guess + width).min(WIN));
    loop {
        let mut alpha = low;
        for turn in 0..candidates.len() {
            let next = root.after(candidates[turn]);
            if turn > 0 && -search(state, next, depth - 1, -alpha - 1, -alpha)? <= alpha {
                continue;
            }
            let score = -search(state, next, depth - 1, -high, -alpha)?;
            if score > alpha {
                alpha = score;
                candidates[..=turn].rotate_right(1);
            }
            if alpha >= high {
                break;
            }
        }
        width = if width > 500 { 2 * WIN } else { width * 3 };
        match alpha {
            _ if alpha >= high => high = (alpha + width).min(WIN),
            _ if alpha <= low => low = (low - width).max(-WIN),
            _ => return Ok(alpha),
        }
    }
}
