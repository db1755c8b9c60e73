//! A game in the terminal, as a loop of `play` requests.
//!
//! A family keeps nothing between turns. It is given the option `moves`, all that has been played,
//! and answers with the position and a [`Played`]: the moves as it understood them, with any reply
//! of its own. An illegal move is `impossible`. With the option `hint`, it advises instead.
//! If it answers with a [`Seed`], it is given that again, so that what it drew stays the same.

use std::io::{self, BufRead, IsTerminal, Write};
use std::sync::Arc;

use clap::ArgMatches;
use unriddle_request::Part;
use unriddle_request::game::{Played, refused};
use unriddle_request::parts::Seed;
use unriddle_request::shared_options::{HINT, PLAYED, SEED};

use super::console::{Console, refuse};
use super::given::Given;
use super::invocation::Invocation;
use super::pictures::Pictures;
use crate::{Answer, Control, Error, Request, Solver, Status};

const HELP: &str = "Type a move, or hint, undo or quit.";
/// A second would be made for the program.
const ONE_MOVE: &str = "give one move on each line";

/// By the verb `play`, or the flag `--play`.
/// A batch has no player, so its lines are answered like any others.
pub fn is_asked_for(matches: &ArgMatches) -> bool {
    let verb = matches.subcommand().and_then(|(_, family)| family.subcommand());
    verb.is_some_and(|(name, own)| {
        let has_flag = matches!(own.try_get_one("play"), Ok(Some(&true)));
        (name == "play" || has_flag) && !Given(matches).has("batch")
    })
}

struct Game<'a> {
    solver: &'a Solver,
    request: Request,
    control: Control,
    console: Arc<Console>,
    pictures: Option<Pictures>,
    /// Each position that the player has faced, the present one last.
    positions: Vec<Answer>,
}

/// Ctrl-C is left to end the process, since most of the time goes in waiting for a line.
pub fn run(solver: &Solver, invocation: Invocation, json: bool) -> Status {
    let console = Arc::new(Console::new(json, !invocation.quiet && io::stderr().is_terminal()));
    let observer = Arc::clone(&console);
    let control = invocation.control.observe(move |event| observer.event(event));
    let (request, pictures) = (invocation.request, invocation.pictures);
    let mut game = Game { solver, request, control, console, pictures, positions: Vec::new() };
    game.take_turn(game.request.clone());
    if game.positions.is_empty() {
        return game.console.finish();
    }
    let prompts = io::stdin().is_terminal();
    if prompts {
        game.console.notice(HELP);
    }
    let mut lines = io::stdin().lock().split(b'\n');
    loop {
        if game.console.flush().is_break() || game.present::<Played>().is_none_or(|it| it.finished)
        {
            break;
        }
        if prompts {
            let _ = io::stderr().write_all(b"> ");
        }
        let line = match lines.next() {
            None => break,
            Some(Ok(line)) => String::from_utf8_lossy(&line).into_owned(),
            Some(Err(cause)) => {
                return refuse(Error::Failed(format!("cannot read stdin: {cause}")), json);
            }
        };
        match line.trim_start_matches('\u{feff}').trim().to_lowercase().as_str() {
            "" => {}
            "quit" | "exit" => break,
            "help" | "?" => game.console.notice(HELP),
            "undo" => game.undo(),
            "hint" => game.hint(),
            _ if game.take_turn(game.after(&line)) == Status::Invalid => break,
            _ => {}
        }
    }
    // A refused move, or a hint that ran out of time, is part of playing.
    match game.console.finish() {
        Status::Impossible | Status::Stopped => Status::Solved,
        status => status,
    }
}

impl Game<'_> {
    fn present<P: Part>(&self) -> Option<&P> {
        self.positions.last()?.part()
    }

    /// The request for the moves so far, and then `more`.
    fn after(&self, more: &str) -> Request {
        let played = self.present::<Played>().map(|it| it.moves.join(" ")).unwrap_or_default();
        let moves = format!("{played} {}", more.trim_start_matches('\u{feff}'));
        let request = self.request.clone().option(PLAYED.name, moves).option(HINT.name, false);
        self.present().into_iter().fold(request, |all, &Seed { seed }| all.option(SEED.name, seed))
    }

    /// Each picture replaces the last, so that a viewer can follow the game.
    fn show(&self, answer: &Answer) {
        let drawn = self.pictures.as_ref().zip(answer.svg()).map(|(file, svg)| file.redraw(svg));
        let _ = self.console.answer(answer);
        if let Some(Err(error)) = drawn {
            let _ = self.console.answer(&error.into());
        }
    }

    fn hint(&self) {
        let request = self.after("").option(HINT.name, true);
        self.solver.answers(&request, &self.control).pop().inspect(|hint| self.show(hint));
    }

    fn take_turn(&mut self, request: Request) -> Status {
        let Some(mut answer) = self.solver.answers(&request, &self.control).pop() else {
            return Status::Failed;
        };
        if self.typed_moves(&answer) > 1 {
            answer = refused(None, ONE_MOVE);
        }
        self.show(&answer);
        let status = answer.status();
        self.positions.extend(Some(answer).filter(|_| status == Status::Solved));
        status
    }

    /// Only the family can tell where a move ends, so they are counted in its answer.
    fn typed_moves(&self, next: &Answer) -> usize {
        let turns = self.present::<Played>().zip(next.part::<Played>());
        turns.map_or(0, |(before, after)| {
            after.moves.len().saturating_sub(before.moves.len() + usize::from(after.has_reply))
        })
    }

    fn undo(&mut self) {
        if let [.., earlier, _] = &self.positions[..] {
            self.show(earlier);
            self.positions.pop();
        } else {
            self.console.notice("there is no move to undo");
        }
    }
}
