//! The JSON that a page sends and receives, whether its solver is a server or WebAssembly.

use std::time::Duration;

use serde::Serialize;
use serde_json::{Map, Value, json};
use unriddle_request::parts::Tip;

use crate::duration::duration;
use crate::{Answer, Event, Request};

/// The request, and its own time limit.
pub fn order(body: &[u8]) -> Result<(Request, Option<Duration>), String> {
    let unreadable = |cause| format!("the request cannot be read: {cause}");
    let mut fields: Map<String, Value> = serde_json::from_slice(body).map_err(unreadable)?;
    if fields.get("family").is_some_and(|family| family == "tables") {
        return Err("`tables` works on files, so it is only on the command line".into());
    }
    let time_limit = match fields.remove("time_limit").unwrap_or_default() {
        Value::Null => Ok(None),
        Value::String(text) => duration(&text).map(Some),
        number => duration(&number.to_string()).map(Some),
    };
    let time_limit = time_limit.map_err(|cause| format!("time_limit: {cause}"))?;
    Ok((serde_json::from_value(fields.into()).map_err(unreadable)?, time_limit))
}

#[derive(Serialize)]
pub struct Reply<'a> {
    answer: &'a Answer,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    svg: Option<&'a str>,
}

impl<'a> Reply<'a> {
    pub fn of(answer: &'a Answer) -> Self {
        // A tip's words name a flag, which no client has.
        Self { answer, text: answer.clone().without::<Tip>().to_string(), svg: answer.svg() }
    }
}

pub fn event_message(event: Event<'_>) -> Option<Value> {
    match event {
        Event::Notice(text) => Some(json!({ "notice": text })),
        Event::Progress { stage, done, total, .. } => {
            Some(json!({ "progress": { "stage": stage, "done": done, "total": total } }))
        }
        _ => None,
    }
}
