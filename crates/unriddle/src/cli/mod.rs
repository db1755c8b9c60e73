//! The program: a thin skin over [`Solver::run`].

mod command;
mod console;
mod dashes;
mod input;
mod invocation;
mod overview;
mod pictures;
mod play;
mod progress;
mod serve;
mod signals;
mod usage;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::Arc;

use unriddle_runtime::text::quoted;

// The Python package reads files and times as the program does.
pub use self::command::duration;
use self::console::Console;
pub use self::input::{is_path, named_files, read_as as read_file};
use self::invocation::Invocation;
use self::pictures::Pictures;
use crate::{Error, Solver, Status};

/// Runs the program and returns its exit code. The first argument is the program's name.
pub fn main(args: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    let args: Vec<OsString> = args.into_iter().map(|arg| dashes::protect(arg.into())).collect();
    // Looked for by hand, because it also decides how a failure to parse is told.
    let json = args.iter().take_while(|arg| *arg != "--").any(|arg| arg == "--json");
    signals::survive_size_limit();
    let solver = Solver::new();
    let specs = solver.specs();
    let matches = match command::program(&specs).try_get_matches_from(&args) {
        Ok(matches) => matches,
        Err(error) => return usage::tell(&error, &args, &specs, json).exit_code(),
    };
    let status = match matches.subcommand() {
        Some((command::COMPLETIONS, matches)) => {
            let script = command::completions(&specs, matches);
            let mut stdout = io::stdout();
            console::after_output(stdout.write_all(&script).and_then(|()| stdout.flush()))
        }
        Some((serve::NAME, matches)) => {
            let console = Console::new(json, false);
            if let Err(error) = serve::run(matches, &console, json) {
                let _ = console.answer(&error.into());
            }
            console.finish()
        }
        _ => match Invocation::read(&specs, &matches) {
            Ok(invocation) if play::is_asked_for(&matches) => play::run(&solver, invocation, json),
            Ok(invocation) => run(&solver, invocation, json),
            Err(error) => refuse(error, json),
        },
    };
    status.exit_code()
}

fn run(solver: &Solver, invocation: Invocation, json: bool) -> Status {
    let Invocation { request, control, quiet, picture_path, unread_file } = invocation;
    // Only now: while stdin is being read, Ctrl-C should simply end the process.
    signals::install(control.interrupter());
    let console = Arc::new(Console::new(json, !quiet && io::stderr().is_terminal()));
    let observer = Arc::clone(&console);
    let control = control.observe(move |event| observer.event(event));
    let mut pictures = picture_path.map(Pictures::new);
    console.flushing(&control.interrupter(), || {
        solver.run(&request, &control, |answer| {
            let drawn = pictures.as_mut().map_or(Ok(()), |pictures| pictures.write(&answer));
            console.answer(&answer)?;
            if let Some(file) = unread_file.as_ref().filter(|_| answer.status() == Status::Invalid)
            {
                console.notice(&format!("to read the file {}, put --file before it", quoted(file)));
            }
            // The next picture would fail likewise.
            drawn.map_or_else(
                |error| {
                    console.answer(&error.into())?;
                    ControlFlow::Break(())
                },
                ControlFlow::Continue,
            )
        });
    });
    if let Some(notice) = pictures.and_then(Pictures::notice) {
        console.notice(&notice);
    }
    console.finish()
}

fn refuse(error: Error, json: bool) -> Status {
    let console = Console::new(json, false);
    let _ = console.answer(&error.into());
    console.finish()
}
