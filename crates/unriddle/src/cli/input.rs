//! Reading an instance or a batch from a file or stdin.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use flate2::read::MultiGzDecoder;
use unriddle_runtime::text::size;

use crate::Error;

/// So that a wrong or endless file is an error, and does not fill the memory.
const MOST_BYTES: u64 = 256 << 20;

const LONGEST_PATH: usize = 4096;

const GZIP_MARK: [u8; 2] = [0x1f, 0x8b];

pub const STDIN: &str = "-";

/// If `lossy`, bytes that are not UTF-8 are replaced, and not refused.
pub fn read(path: &Path, lossy: bool) -> Result<String, Error> {
    let text = if path == STDIN {
        read_text(io::stdin().lock(), 0, MOST_BYTES, lossy)
    } else {
        File::open(path)
            .and_then(|file| read_text(&file, file.metadata()?.len(), MOST_BYTES, lossy))
    };
    text.map_err(|cause| Error::Invalid(format!("cannot read {}: {cause}", name(path))))
}

/// Reads the file that a line of a batch names, if it names one.
pub fn named_file(word: &str, is_lossy: bool) -> Option<Result<String, Error>> {
    // To ask the system about each line would take a tenth of the time of a batch of sudokus.
    let is_digits = word.len() > 80
        && word.bytes().fold(true, |all, it| all & ((it == b'.') | it.is_ascii_digit()));
    (word != STDIN && !is_digits && is_path(word)).then(|| read(Path::new(word), is_lossy))
}

pub fn name(path: &Path) -> String {
    if path == STDIN { "stdin".into() } else { path.to_string_lossy().into() }
}

/// Whether a word that may be an instance or a path is a path. A folder does not count by merely
/// existing, since `..` and `../..` are also grid pictures.
pub fn is_path(word: &str) -> bool {
    word.len() < LONGEST_PATH
        && (std::fs::metadata(word).is_ok_and(|found| !found.is_dir()) || looks_like_path(word))
}

/// One word, with an extension or with a slash and a name. Sizes (`2x2..9x9`), edge lists
/// (`rome-pisa/pisa-bari`) and pictures (`S../.#./..T`) do not qualify.
fn looks_like_path(word: &str) -> bool {
    if is_line_of_cells(word)
        || word.contains(|c: char| c.is_whitespace() || ",;#>".contains(c))
        || is_picture(word)
        || is_board(word)
        || is_lettered(word)
    {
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

/// Such as a sudoku, which may end in `.AB`.
fn is_line_of_cells(word: &str) -> bool {
    !word.contains('/') && (word.len() > 80 || word.contains("..."))
}

/// Such as `aab./..b./..cc/....`, or rows in quotes: `level="ooo/bob"`.
fn is_board(word: &str) -> bool {
    let is_quote = |c| c == '"' || c == '\'';
    let quoted = word.strip_suffix(is_quote).and_then(|rest| rest.split_once(is_quote));
    let rows = Vec::from_iter(quoted.map_or(word, |(_, inner)| inner).split_terminator('/'));
    let fewest_rows = if quoted.is_some() { 2 } else { 4 };
    quoted.is_some_and(|(before, _)| before.ends_with('='))
        || rows.len() >= fewest_rows && rows.iter().all(|row| row.len() == rows[0].len())
}

/// A packing, a Numberlink or a sudoku in letters, such as `DBBC/DDBC/D.BC`, `Q.BBB` or `aab/abb`.
fn is_lettered(word: &str) -> bool {
    const EXTENSIONS: &str = "txt text csv tsv json jsonl xml dat in out gz zip md col clq dimacs \
                              cnf dot gml gr graph graphml edges mtx net tsp hcp g6 s6 map scen \
                              dlx sdk sdm ss pdn pgn sgf rle xls xlsx xmpuzzle svg png pdf";
    let rows = Vec::from_iter(word.split_terminator(['/', '|']));
    let is_even = rows.iter().all(|row| row.chars().count() == rows[0].chars().count());
    let is_drawn = word.chars().all(|c| c.is_alphanumeric() || "./|?".contains(c));
    let count = |test: fn(char) -> bool| word.chars().filter(|&c| test(c)).count();
    let (small, capitals) = (count(char::is_lowercase), count(char::is_uppercase));
    let extension = word.rsplit_once('.').map(|it| it.1.to_ascii_lowercase());
    let is_known = extension.is_some_and(|it| EXTENSIONS.split_whitespace().any(|own| own == it));
    // Pieces have several cells, and links two ends.
    let repeats = word.chars().filter(|c| c.is_lowercase()).all(|c| word.matches(c).count() > 1);
    let is_long = rows.len() > 1 && (capitals >= small || word.len() > 60);
    let is_sudoku = rows.len() == 1
        && word.len() >= 16
        && word.len().isqrt().pow(2) == word.len()
        && count(|c| c == '.') > 3;
    is_even && is_drawn && (is_long && small == 0 || !is_known && (repeats || is_long || is_sudoku))
}

/// Such as `S.XE` or `Q.../x.xx`: dots, walls and queens, with a start and an end at most.
fn is_picture(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    let marks = word.replace(['.', '/', 'x', 'o', 'q'], "");
    marks.len() <= 2 && marks.chars().all(|mark| "saegtfb".contains(mark)) && !word.ends_with("txt")
}

/// `expected` is the length where it is known, and else 0. The limit holds after gunzipping too.
pub fn read_text(
    source: impl Read,
    expected: u64,
    most_bytes: u64,
    lossy: bool,
) -> io::Result<String> {
    let too_long = || io::Error::other(format!("it is over the limit of {}", size(most_bytes)));
    if expected > most_bytes {
        return Err(too_long());
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(expected as usize)?;
    if source.take(most_bytes + 1).read_to_end(&mut bytes)? as u64 > most_bytes {
        return Err(too_long());
    }
    if bytes.starts_with(&GZIP_MARK) {
        let packed = std::mem::take(&mut bytes);
        let mut plain = MultiGzDecoder::new(&packed[..]).take(most_bytes + 1);
        if plain.read_to_end(&mut bytes)? as u64 > most_bytes {
            return Err(too_long());
        }
    }
    // Spare room would count against `ulimit -v`.
    bytes.shrink_to_fit();
    String::from_utf8(bytes).or_else(|error| {
        if lossy {
            return Ok(String::from_utf8_lossy(error.as_bytes()).into_owned());
        }
        let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = 1 + good.iter().filter(|&&byte| byte == b'\n').count();
        Err(io::Error::other(format!("line {line} is not UTF-8 text")))
    })
}
