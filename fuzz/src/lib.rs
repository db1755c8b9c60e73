//! Fuzz targets: each takes any bytes, and panics at a fault. See `docs/contributing/fuzzing.md`.

mod checkpoints;
mod checks;
mod forms;
mod parts;
mod tables;
#[cfg(test)]
mod tests;

/// Text that readers are apt to mishandle, for a fuzzer to splice in.
pub const WORDS: &str = "0 -1 255 256 65535 65536 2147483648 4294967295 4294967296 \
    9223372036854775807 -9223372036854775808 18446744073709551615 18446744073709551616 \
    1e308 1e-400 1e99999 10^30 9^99999 nan inf .. // \" é İ ² ٣ × − √ → 😀 <b> &x \
    \u{feff} \u{a0} \u{2028} \u{1b} \r\n ¦";

/// The bytes that [`stretched`] adds.
const STRETCH: usize = 256 << 10;

pub trait Target {
    /// Inputs to start from.
    fn seeds(&self) -> Vec<Vec<u8>>;

    /// Panics at a fault.
    fn run(&self, bytes: &[u8]);
}

pub fn names() -> Vec<String> {
    let mut names = forms::names();
    names.extend(["checkpoints", "parts", "tables"].map(String::from));
    names.sort();
    names
}

/// The target of one of the [`names`].
pub fn target(name: &str) -> Box<dyn Target> {
    match name {
        "checkpoints" => Box::new(checkpoints::Checkpoints::new()),
        "parts" => Box::new(parts::Parts::new()),
        "tables" => Box::new(tables::Tables::new()),
        _ => Box::new(forms::Forms::read(name)),
    }
}

/// The input with one stretch of it repeated many times, which shows deep recursion and quadratic
/// time. The input's hash picks the stretch.
pub fn stretched(bytes: &[u8]) -> Vec<u8> {
    if bytes.len() < 2 {
        return bytes.into();
    }
    let hash = crc32fast::hash(bytes) as usize;
    let start = 1 + (hash >> 8) % (bytes.len() - 1);
    let rest = &bytes[start..];
    let line = rest.iter().position(|&byte| byte == b'\n').map_or(rest.len(), |end| end + 1);
    let length = [1, 2, 2, 3, 4, 1 + (hash >> 3) % 32, line, line][hash % 8].min(rest.len());
    [&bytes[..start], &rest[..length].repeat(STRETCH / length), rest].concat()
}
