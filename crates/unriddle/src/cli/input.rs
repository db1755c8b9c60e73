//! Reading an instance or a batch from a file or stdin.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use unriddle_runtime::text::size;

use crate::Error;

/// So that a wrong or endless file is an error, and does not fill the memory.
const MOST_BYTES: u64 = 256 << 20;

pub const STDIN: &str = "-";

pub fn read(path: &Path) -> Result<String, Error> {
    read_as(path, false)
}

/// If `lossy`, bytes that are not UTF-8 are replaced, and not refused.
pub fn read_as(path: &Path, lossy: bool) -> Result<String, Error> {
    let text = if path == STDIN {
        read_text(io::stdin().lock(), MOST_BYTES, lossy)
    } else {
        File::open(path).and_then(|file| read_text(file, MOST_BYTES, lossy))
    };
    text.map_err(|cause| Error::Invalid(format!("cannot read {}: {cause}", name(path))))
}

/// Reads the files that the lines of a batch name, where each line holds this many arguments.
pub fn named_files(
    batch: &str,
    on_line: usize,
    lossy: bool,
) -> HashMap<String, Result<String, String>> {
    let (mut files, mut bytes) = (HashMap::new(), 0);
    let lines = batch.trim_start_matches('\u{feff}').lines();
    let instances = lines.filter_map(|line| line.rsplitn(on_line, ['\t', '|']).last());
    for word in instances.map(str::trim).filter(|&word| word != STDIN && is_path(word)) {
        files.entry(word.to_string()).or_insert_with(|| {
            if bytes > MOST_BYTES {
                return Err(format!("the files of this batch are over {}", size(MOST_BYTES)));
            }
            let text = read_as(Path::new(word), lossy).map_err(|error| error.to_string())?;
            bytes += text.len() as u64;
            Ok(text)
        });
    }
    files
}

pub fn name(path: &Path) -> String {
    if path == STDIN { "stdin".into() } else { path.to_string_lossy().into() }
}

/// Whether a word that may be an instance or a path is a path. A folder does not count by merely
/// existing, since `..` and `../..` are also grid pictures.
pub fn is_path(word: &str) -> bool {
    std::fs::metadata(word).is_ok_and(|found| !found.is_dir()) || looks_like_path(word)
}

/// One word, with an extension or with a slash and a name. Sizes (`2x2..9x9`), edge lists
/// (`rome-pisa/pisa-bari`) and pictures (`S../.#./..T`) do not qualify.
fn looks_like_path(word: &str) -> bool {
    if word.contains(|c: char| c.is_whitespace() || ",;#>".contains(c)) || is_picture(word) {
        return false;
    }
    let has_extension = word.rsplit_once('.').is_some_and(|(stem, extension)| {
        stem.ends_with(char::is_alphanumeric)
            && extension.len() >= 2
            && extension.starts_with(|c: char| c.is_ascii_alphabetic())
            && extension.chars().all(|c| c.is_ascii_alphanumeric())
    });
    let is_name = |letters: &str| letters.len() >= 3 && letters.contains(|c| c != 'x');
    let has_name = word.split(|c: char| !c.is_lowercase()).any(is_name);
    let is_edges = word.split_terminator('/').all(|edge| edge.contains('-'));
    has_extension || word.contains('/') && has_name && !is_edges
}

/// Such as `S.XE` or `Q.../x.xx`: dots, walls and queens, with a start and an end at most.
fn is_picture(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    let marks = word.replace(['.', '/', 'x', 'o', 'q'], "");
    marks.len() <= 2 && marks.chars().all(|mark| "saegtfb".contains(mark)) && !word.ends_with("txt")
}

fn read_text(source: impl Read, most_bytes: u64, lossy: bool) -> io::Result<String> {
    let mut bytes = Vec::new();
    if source.take(most_bytes + 1).read_to_end(&mut bytes)? as u64 > most_bytes {
        return Err(io::Error::other(format!("it is over the limit of {}", size(most_bytes))));
    }
    String::from_utf8(bytes).or_else(|error| {
        if lossy {
            return Ok(String::from_utf8_lossy(error.as_bytes()).into_owned());
        }
        let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = 1 + good.iter().filter(|&&byte| byte == b'\n').count();
        Err(io::Error::other(format!("line {line} is not UTF-8 text")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_are_told_from_instances() {
        for word in [
            "roads.csv",
            "a.g6",
            "1.COL",
            "x.txt",
            "test.tex",
            "data/roads",
            "../graph",
            "/no/such",
        ] {
            assert!(is_path(word), "{word}");
        }
        for word in [
            "8x8",
            "2x2..9x9",
            "3x1..9",
            "../..",
            "S../.../..T",
            "S.T",
            "S.XE",
            "s../x.xe",
            "8x6/xxx/4xx",
            "s./.t",
            "a b 1.5",
            "D?{",
            "rome-pisa/pisa-bari",
        ] {
            assert!(!is_path(word), "{word}");
        }
    }

    #[test]
    fn input_is_bounded_text() {
        let fault = |source: &mut dyn Read| read_text(source, 4, false).unwrap_err().to_string();
        assert_eq!(read_text(&b"1234"[..], 4, false).unwrap(), "1234");
        assert_eq!(read_text(&b"#\xe9"[..], 4, true).unwrap(), "#\u{fffd}");
        assert_eq!(fault(&mut io::repeat(b'1')), "it is over the limit of 4 B");
        assert_eq!(fault(&mut &b"1\n\xff"[..]), "line 2 is not UTF-8 text");
    }
}
