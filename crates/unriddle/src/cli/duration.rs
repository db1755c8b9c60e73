//! Times as people write them.

use std::time::Duration;

pub fn duration(word: &str) -> Result<Duration, &'static str> {
    let word = word.trim();
    let duration = match word.strip_suffix('s').unwrap_or(word).parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(word).ok(),
    };
    duration.ok_or("give a time such as 0.5, 30s, 5m or 2h")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_read_as_people_write_them() {
        let times = [("0.5", 500), ("1.5s", 1500), ("20ms", 20), ("2", 2000), ("1m 1s", 61_000)];
        for (word, milliseconds) in times {
            assert_eq!(duration(word), Ok(Duration::from_millis(milliseconds)));
        }
        for word in ["", "s", "-1", "nan", "inf", "1e99", "soon"] {
            assert!(duration(word).is_err(), "{word}");
        }
    }
}
