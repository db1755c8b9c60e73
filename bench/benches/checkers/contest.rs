//! A match at equal time against another program, which is a process that reads and writes lines.
//!
//! It is sent `new` before each game, and `MILLISECONDS BLACK WHITE KINGS SIDE` for each move. The
//! three sets are decimal numbers in which bit i is square i + 1, and SIDE is `B` or `W`. It answers
//! `BLACK WHITE KINGS` after its move. Each move of either side is checked.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use unriddle_bench::Result;
use unriddle_checkers::kernel::board::{pad, unpad};
use unriddle_checkers::kernel::{Board, Endgames, Material, Memory, advise};
use unriddle_engines::game::Outcome;
use unriddle_runtime::{Control, TableCache};

pub struct Terms {
    pub games: usize,
    pub time: Duration,
    /// Of our databases.
    pub pieces: u32,
}

struct Contest {
    endgames: Endgames,
    memory: Memory,
    tables: u64,
    time: Duration,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    /// The time and the number of moves that had a choice: the peer's, then ours.
    clocks: [(Duration, u32); 2],
}

/// Plays each of some three-move openings with both colours, and describes the result.
pub fn play(peer: &Path, terms: &Terms) -> Result<String> {
    let mut child = Command::new(peer).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let endgames = Endgames::new(Arc::new(TableCache::new(None)));
    let loaded = endgames.load(&Material::pairs(terms.pieces), &Control::new());
    let tables = loaded.map_err(|limit| limit.to_string())?.bytes;
    let (output, (clocks, memory)) = (BufReader::new(output), Default::default());
    let mut contest = Contest { endgames, memory, tables, time: terms.time, input, output, clocks };

    let mut openings = vec![Board::START];
    for _ in 0..3 {
        openings = openings.into_iter().flat_map(Board::distinct_successors).collect();
    }
    openings.sort_by_key(|board| board.key());
    openings.dedup();
    openings.shuffle(&mut ChaCha8Rng::seed_from_u64(1));
    let mut tally = [0; 3];
    let games = openings.into_iter().cycle().flat_map(|board| [(board, true), (board, false)]);
    for (opening, is_black) in games.take(terms.games) {
        tally[contest.game(opening, is_black)? as usize] += 1;
    }
    let [peer_time, own_time] = contest.clocks.map(|(time, moves)| time / moves.max(1));
    drop(contest);
    child.wait()?;
    let [losses, draws, wins] = tally;
    let share = f64::from(2 * wins + draws) * 50.0 / terms.games as f64;
    Ok(format!(
        "{wins} wins, {draws} draws, {losses} losses: {share:.1}% of the points; \
         {own_time:.1?} a move against {peer_time:.1?}"
    ))
}

impl Contest {
    /// Our outcome, from an opening with White to move.
    fn game(&mut self, opening: Board, is_black: bool) -> Result<Outcome> {
        writeln!(self.input, "new")?;
        self.memory = Memory::default();
        let (mut history, mut quiet, mut now) = (vec![opening], 0, opening);
        loop {
            let black_to_move = history.len().is_multiple_of(2);
            let (moves, is_ours) = (now.distinct_successors(), black_to_move == is_black);
            if moves.is_empty() {
                return Ok(if is_ours { Outcome::Loss } else { Outcome::Win });
            }
            let same_mover = history.iter().rev().step_by(2);
            if quiet >= 80 || same_mover.filter(|&&earlier| earlier == now).count() >= 3 {
                return Ok(Outcome::Draw);
            }
            let began = Instant::now();
            let next = if is_ours {
                let control = Control::new().threads(1).time_limit(self.time).started();
                let advice = advise(
                    (&self.endgames, &self.memory),
                    &history,
                    quiet,
                    Some(self.tables),
                    &control,
                );
                advice.map_err(|limit| limit.to_string())?.line[0]
            } else {
                self.ask(now, black_to_move)?
            };
            if moves.len() > 1 {
                let (time, count) = &mut self.clocks[usize::from(is_ours)];
                (*time, *count) = (*time + began.elapsed(), *count + 1);
            }
            if !moves.contains(&next) {
                return Err(format!("an illegal move from {now:?} to {next:?}").into());
            }
            quiet = if now.makes_progress(next) { 0 } else { quiet + 1 };
            history.push(next);
            now = next;
        }
    }

    fn ask(&mut self, board: Board, black_to_move: bool) -> Result<Board> {
        let Board { own, other, kings } = if black_to_move { board } else { board.passed() };
        let [black, white, kings] = [own, other, kings].map(unpad);
        let (side, mut line) = (if black_to_move { 'B' } else { 'W' }, String::new());
        let request = format!("{} {black} {white} {kings} {side}\n", self.time.as_millis());
        self.input.write_all(request.as_bytes())?;
        self.output.read_line(&mut line)?;
        let sets: Vec<u32> = line.split_whitespace().filter_map(|word| word.parse().ok()).collect();
        let [black, white, kings] = sets[..] else {
            return Err(format!("the peer said {line:?}").into());
        };
        let next = Board { own: pad(black), other: pad(white), kings: pad(kings) };
        Ok(if black_to_move { next.passed() } else { next })
    }
}
