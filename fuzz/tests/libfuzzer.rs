//! The entry for libFuzzer, which `scripts/fuzz` builds and runs in the target's own folder.

#![no_main]

use std::alloc::System;
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::LazyLock;
use std::{env, fs};

use unriddle_fuzz::{Target, WORDS};

/// Many times a job's memory limit. To pass it is a crash.
#[global_allocator]
static ALLOCATOR: cap::Cap<System> = cap::Cap::new(System, 256 << 20);

static IS_LONG: LazyLock<bool> = LazyLock::new(|| env::var_os("FUZZ_LONG").is_some());

thread_local! {
    static TARGET: Box<dyn Target> = {
        let (name, names) = (env::var("FUZZ_TARGET").unwrap_or_default(), unriddle_fuzz::names());
        assert!(names.contains(&name), "the targets are {}", names.join(", "));
        unriddle_fuzz::target(&name)
    };
    static LAST_PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

fn start() {
    if !fs::exists("words").unwrap() {
        for (number, seed) in TARGET.with(|target| target.seeds()).iter().enumerate() {
            fs::write(format!("corpus/seed-{number}"), seed).unwrap();
        }
        let escaped = |word: &str| word.bytes().map(|byte| format!("\\x{byte:02x}")).collect();
        let lines = WORDS.split(' ').map(escaped).map(|word: String| format!("\"{word}\"\n"));
        fs::write("words", lines.collect::<String>()).unwrap();
    }
    TARGET.with(|_| panic::set_hook(Box::new(|panic| LAST_PANIC.set(panic.to_string()))));
}

/// A panic ends nothing: the shortest input for each kind is kept, beside its message.
fn run(bytes: &[u8]) {
    let long = IS_LONG.then(|| unriddle_fuzz::stretched(bytes));
    let run = || TARGET.with(|target| target.run(long.as_deref().unwrap_or(bytes)));
    if panic::catch_unwind(AssertUnwindSafe(run)).is_ok() {
        return;
    }
    let message = LAST_PANIC.take();
    let (place, words) = message.split_once('\n').unwrap_or_default();
    let words =
        words.trim_start_matches("assertion `left").chars().filter(char::is_ascii_lowercase);
    let kind: String = place.chars().chain(words.take(24)).collect();
    let path = format!("faults/panic-{:08x}", crc32fast::hash(kind.as_bytes()));
    if !fs::metadata(&path).is_ok_and(|known| known.len() <= bytes.len() as u64) {
        fs::write(&path, bytes).unwrap();
        fs::write(path + ".txt", format!("{message:.2000}\n")).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(init: start(), |bytes: &[u8]| run(bytes));
