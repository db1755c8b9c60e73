//! `unriddle serve`: the local page, and the requests that it sends.

pub mod connections;
pub mod guard;
pub mod jobs;
mod lines;
pub mod routes;

use std::io::{self, IsTerminal};
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use clap::{Arg, ArgAction, Command, value_parser};
use schemars::JsonSchema;
use serde::Serialize;
use tokio::net::TcpListener;
use tokio::sync::Notify;
use unriddle_request::Part;
use unriddle_runtime::text::parse_size;
use unriddle_runtime::{Fault, Halt};

use self::jobs::{Jobs, Limits, MOST_JOBS};
use super::console::Console;
use super::given::Given;
use super::signals;
use crate::{Answer, Control, Error, Status};

/// Fixed, so that a saved link works the next day.
const DEFAULT_PORT: &str = "8642";
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(120);

#[derive(Serialize, JsonSchema, Part)]
#[words("The page is at {url}\nPress Ctrl-C to end.")]
struct Ready {
    url: String,
}

pub fn with_options(command: Command) -> Command {
    let port = Arg::new("port")
        .long("port")
        .value_name("N")
        .help("The port on this computer; 0 takes any free one")
        .value_parser(value_parser!(u16))
        .action(ArgAction::Append)
        .default_value(DEFAULT_PORT);
    let no_open = Arg::new("no-open")
        .long("no-open")
        .help("Print the address, and do not open a browser")
        .action(ArgAction::SetTrue);
    let examples = command.get_after_help().unwrap_or_default().to_string();
    command.args([port, no_open]).after_help(format!(
        "The limits apply to each of the page's jobs. By default a job has two minutes, and a \
         fifth of the usual memory limit.\n\n{examples}"
    ))
}

/// Serves until Ctrl-C.
pub fn run(given: Given<'_>, json: bool) -> Result<Status, Halt> {
    let console = Console::new(json, false);
    let router = routes::router(Jobs::new(limits(given)?));
    let port = given.one("port")?.unwrap_or_default();
    let opens = !json && !given.flag("no-open") && io::stdout().is_terminal();
    let cannot_listen = |cause: io::Error| {
        Error::Failed(format!("cannot listen on port {port}: {cause}; choose another with --port"))
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|cause| Error::Failed(format!("cannot serve: {cause}")))?;
    runtime.block_on(async {
        let listener =
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(cannot_listen)?;
        let url = format!("http://{}/", listener.local_addr().map_err(cannot_listen)?);
        tokio::spawn(connections::serve(listener, router, connections::LONGEST_IDLE));

        let ended = Arc::new(Notify::new());
        let end = Arc::clone(&ended);
        signals::listen(move || end.notify_one());
        let _ = console.answer(&Answer::solved(Ready { url: url.clone() }));
        let _ = console.flush();
        if opens && let Err(cause) = open::that_detached(&url) {
            console.notice(&format!("cannot open a browser ({cause}); open the address yourself"));
        }
        ended.notified().await;
        Ok(console.finish())
    })
}

fn limits(given: Given<'_>) -> Result<Limits, Halt> {
    if given.has("file") || given.has("batch") {
        return Err(Error::Invalid("serve takes no input, so no --file or --batch".into()).into());
    }
    let tables = given.one::<String>("tables")?.map(|size| parse_size(&size)).transpose();
    let usual = Control::new();
    Ok(Limits {
        time: given.one("time_limit")?.unwrap_or(DEFAULT_TIME_LIMIT),
        memory: given.one("memory_limit")?.unwrap_or(usual.memory_available() / MOST_JOBS as u64),
        threads: given.one("threads")?.unwrap_or(usual.thread_count()),
        tables: tables.map_err(|cause| Fault::malformed(cause).in_option("tables"))?,
    })
}
