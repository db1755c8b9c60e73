//! Sending a job's messages to its client, one on each line.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use tokio::runtime::Handle;
use tokio::sync::mpsc::Sender;

use crate::messages::{Reply, event_message};
use crate::{Answer, Error, Event};

pub const JSON_LINES: &str = "application/x-ndjson";
const CHUNK_BYTES: usize = 64 << 10;
/// A client that reads nothing for this long would otherwise keep its job's place for ever.
const LONGEST_STALL: Duration = Duration::from_secs(10);

/// It has the form of a job's answer, so that a client reads both in one way.
pub fn refusal(status: StatusCode, error: Error) -> Response {
    let line = serde_json::to_string(&Reply::of(&Answer::from(error))).unwrap_or_default();
    (status, [(CONTENT_TYPE, JSON_LINES)], line + "\n").into_response()
}

/// Any of a job's threads may send. It waits for a slow client, so that nothing piles up.
pub struct Lines(Mutex<BufWriter<Chunks>>);

impl Lines {
    /// Call it on the server's thread.
    pub fn new(sender: Sender<Vec<u8>>) -> Self {
        let chunks = Chunks { sender: Some(sender), server: Handle::current() };
        Self(Mutex::new(BufWriter::with_capacity(CHUNK_BYTES, chunks)))
    }

    /// Breaks once the client takes no more.
    pub fn send(&self, message: &impl Serialize) -> ControlFlow<()> {
        let mut out = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let written = serde_json::to_writer(&mut *out, message).map_err(io::Error::from);
        match written.and_then(|()| out.write_all(b"\n")).and_then(|()| out.flush()) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    }

    pub fn event(&self, event: Event<'_>) {
        let _ = event_message(event).map(|message| self.send(&message));
    }
}

struct Chunks {
    /// None after a failure, since nothing may follow a line that was cut short.
    sender: Option<Sender<Vec<u8>>>,
    server: Handle,
}

impl Write for Chunks {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let chunk = &bytes[..bytes.len().min(CHUNK_BYTES)];
        self.sender = self.sender.take().filter(|sender| {
            self.server.block_on(sender.send_timeout(chunk.to_vec(), LONGEST_STALL)).is_ok()
        });
        self.sender.as_ref().map(|_| chunk.len()).ok_or(io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
