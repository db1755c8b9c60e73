//! The solver as WebAssembly. `js/solver/instance.js` is its other half.
//!
//! Each file in `modules` makes a module of a few families, so that a visitor waits only for those
//! in use. Only bytes cross to JavaScript, in a few calls, so no generator of bindings is needed.

#![cfg(target_family = "wasm")]

mod host;
mod tables;

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use serde::Serialize;
use unriddle::messages::{Reply, event_message, order};
use unriddle::{Control, Error, Request};
use unriddle_request::{Family, run_request};
use unriddle_runtime::TableCache;
use unriddle_runtime::text::parse_size;

type Families = Vec<Box<dyn Family>>;

/// Exports `run` for these families.
#[macro_export]
macro_rules! module {
    (|$cache:pat_param| [$($family:expr),* $(,)?]) => {
        #[allow(unsafe_code)]
        #[unsafe(no_mangle)]
        pub extern "C" fn run(request_bytes: usize, limit_bytes: usize) {
            $crate::run(|$cache| vec![$(Box::new($family)),*], request_bytes, limit_bytes);
        }
    };
}

/// Answers the host's request. Its JSON comes first in the host's input, and then its memory limit.
pub fn run(make: fn(Arc<TableCache>) -> Families, request_bytes: usize, limit_bytes: usize) {
    static FAMILIES: OnceLock<Families> = OnceLock::new();
    let families = FAMILIES.get_or_init(|| {
        std::panic::set_hook(Box::new(|panic| host::report_panic(&panic.to_string())));
        make(Arc::new(TableCache::in_store(&tables::HostTables)))
    });
    let families = Vec::from_iter(families.iter().map(Box::as_ref));
    let input = host::input(request_bytes + limit_bytes);
    let (body, memory_limit) = input.split_at(request_bytes);
    let job = job(body, &String::from_utf8_lossy(memory_limit));
    drop(input);
    match job {
        Ok((request, control)) => run_request(&families, &request, &control, &mut |answer| {
            send(&Reply::of(&answer));
            ControlFlow::Continue(())
        }),
        Err(cause) => send(&Reply::of(&Error::Invalid(cause).into())),
    }
}

fn job(body: &[u8], memory_limit: &str) -> Result<(Request, Control), String> {
    let (request, time_limit) = order(body)?;
    let memory = parse_size(memory_limit).map_err(|cause| format!("memory_limit: {cause}"))?;
    let control = Control::new().memory_limit(memory).polling(host::asks_to_stop);
    let control = control.observe(|event| event_message(event).iter().for_each(send));
    Ok((request, time_limit.into_iter().fold(control, Control::time_limit)))
}

fn send(message: &impl Serialize) {
    host::send(&serde_json::to_vec(message).expect("a message is JSON"));
}
