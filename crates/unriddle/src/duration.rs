//! A time as people write it.

use std::time::Duration;

pub fn duration(word: &str) -> Result<Duration, &'static str> {
    let word = word.trim();
    let duration = match word.strip_suffix('s').unwrap_or(word).parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(word).ok(),
    };
    duration.ok_or("give a time such as 0.5, 30s, 5m or 2h")
}
