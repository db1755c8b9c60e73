//! The program: a thin skin over [`Solver::run`]. What is `pub` here is for the tests, and for the
//! Python package, which reads files and limits and writes pictures as the program does.

pub mod command;
pub mod console;
pub mod dashes;
mod given;
pub mod input;
pub mod invocation;
mod pictures;
mod play;
pub mod serve;
mod signals;
mod usage;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::Arc;

use unriddle_request::schema;
use unriddle_runtime::text::quoted;

use self::console::Console;
use self::given::Given;
use self::invocation::Invocation;
pub use self::pictures::Pictures;
use crate::{Solver, Status};

/// Runs the program and returns its exit code. The first argument is the program's name.
pub fn main(args: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    let args: Vec<OsString> = args.into_iter().map(|arg| dashes::protect(arg.into())).collect();
    // Looked for by hand, because it also decides how a failure to parse is told.
    let json = args.iter().take_while(|arg| *arg != "--").any(|arg| arg == "--json");
    signals::survive_size_limit();
    let solver = Solver::new();
    let specs = solver.specs();
    let program = command::program_for(&specs, &|name| args.iter().any(|arg| arg == name));
    let matches = match program.try_get_matches_from(&args) {
        Ok(matches) => matches,
        Err(error) => return usage::tell(&error, &args, &specs, json).exit_code(),
    };
    let status = match matches.subcommand() {
        Some((command::COMPLETIONS, matches)) => print(&command::completions(&specs, matches)),
        Some((command::SCHEMA, _)) => print(format!("{:#}\n", schema(&specs)).as_bytes()),
        Some((command::SERVE, _)) => {
            serve::run(Given(&matches), json).unwrap_or_else(|halt| console::refuse(halt, json))
        }
        _ => match Invocation::read(&specs, &matches) {
            Ok(invocation) if play::is_asked_for(&matches) => play::run(&solver, invocation, json),
            Ok(invocation) => run(&solver, invocation, json),
            Err(error) => console::refuse(error, json),
        },
    };
    status.exit_code()
}

fn print(text: &[u8]) -> Status {
    let mut stdout = io::stdout();
    console::after_output(stdout.write_all(text).and_then(|()| stdout.flush()))
}

fn run(solver: &Solver, invocation: Invocation, json: bool) -> Status {
    let Invocation { request, control, quiet, mut pictures, unread_file } = invocation;
    // Only now: while stdin is being read, Ctrl-C should simply end the process.
    signals::install(control.interrupter());
    let console = Arc::new(Console::new(json, !quiet && io::stderr().is_terminal()));
    let observer = Arc::clone(&console);
    let control = control.observe(move |event| observer.event(event));
    let file_note =
        unread_file.map(|it| format!("to read the file {}, put --file before it", quoted(&it)));
    // Bad input explains itself, and needs no note about a picture as well.
    let (mut only_invalid, mut held) = (true, None);
    console.flushing(&control.interrupter(), || {
        solver.run(&request, &control, |answer| {
            held.take().map_or(ControlFlow::Continue(()), |held| console.answer(&held))?;
            let is_invalid = answer.status() == Status::Invalid;
            only_invalid &= is_invalid;
            let drawn = pictures.as_mut().zip(answer.svg()).map(|(files, svg)| files.add(svg));
            match file_note.as_ref().filter(|_| is_invalid) {
                Some(note) => console.noted(Some(answer), note)?,
                // If it turns out to be the last, it takes the note that nothing was drawn.
                None if json && pictures.as_ref().and_then(Pictures::note).is_some() => {
                    held = Some(answer);
                }
                None => console.answer(&answer)?,
            }
            // The next picture would fail likewise.
            if let Some(Err(error)) = drawn {
                console.answer(&error.into())?;
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
    });
    let _ = match pictures.and_then(|it| it.note()).filter(|_| !only_invalid) {
        Some(note) => console.noted(held, &note),
        None => held.map_or(ControlFlow::Continue(()), |held| console.answer(&held)),
    };
    console.finish()
}
