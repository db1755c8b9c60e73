//! Numbers and names in words a person would use.

pub use unriddle_derive::Display;
pub use unriddle_input::text::{counted, grouped, is_separator, quoted, relayed};

/// `, modulo 7`, or nothing.
pub fn modulo(modulus: Option<impl std::fmt::Display>) -> String {
    modulus.map(|modulus| format!(", modulo {modulus}")).unwrap_or_default()
}

/// The items, parted by spaces.
pub fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    strings(items).join(" ")
}

pub fn strings(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// The words, in lines of `width` bytes at most where they fit.
pub fn wrapped(words: Vec<String>, width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.len() + 1 + word.len() <= width) {
            Some(line) => line.extend([" ", &word]),
            None => lines.push(word),
        }
    }
    lines.join("\n")
}

/// The texts that are not empty, one below another.
pub fn lines(texts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(texts.into_iter().filter(|text| !text.is_empty())).join("\n")
}

/// A size in the binary units that `--memory-limit` and `--tables` read.
pub fn size(bytes: u64) -> String {
    const UNITS: [&str; 7] = ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
    match (bytes.max(1).ilog2() / 10) as usize {
        0 => format!("{bytes} B"),
        unit => format!("{:.1} {}", bytes as f64 / (1u64 << (10 * unit)) as f64, UNITS[unit]),
    }
}

/// A forecast such as `about 5 minutes`.
pub fn rough_duration(seconds: f64) -> String {
    const YEAR: f64 = 365.25 * 86_400.0;
    const UNITS: [(&str, f64); 4] =
        [("year", YEAR), ("day", 86_400.0), ("hour", 3600.0), ("minute", 60.0)];
    if seconds > 1000.0 * YEAR {
        return "over 1000 years".into();
    }
    let (unit, length) =
        UNITS.into_iter().find(|(_, length)| seconds >= 2.0 * length).unwrap_or(("second", 1.0));
    format!("about {}", counted((seconds / length).round().max(1.0), unit))
}

/// Reads a size such as `700M` or `1.5GiB`. Every unit is a power of 1024.
pub fn parse_size(text: &str) -> Result<u64, String> {
    let parsed = parse_size::Config::new().with_binary().parse_size(text.trim());
    parsed.map_err(|_| format!("{} is not a size such as 500M or 2G", quoted(text)))
}
