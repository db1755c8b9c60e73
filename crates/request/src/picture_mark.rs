//! The mark by which a picture is known again: a checksum of the rest, in its first attribute.
//! A picture that someone has edited no longer matches, and so is theirs.

use std::io::{self, BufRead, Read};

const ROOT: &str = "<svg";
const DRAWN: &str = "<svg data-unriddle=\"";
/// Follows the mark in a file whose name the program chose, with a checksum of that name.
const NUMBERED: &str = " data-numbered=\"";
const MARK_BYTES: usize = DRAWN.len() + 9;

fn attribute(start: &str, checksum: u32) -> String {
    format!("{start}{checksum:08x}\"")
}

pub(crate) fn marked(mut svg: String) -> String {
    if let Some(rest) = svg.strip_prefix(ROOT).filter(|_| !svg.starts_with(DRAWN)) {
        let mark = attribute(DRAWN, crc32fast::hash(rest.as_bytes()));
        svg.reserve_exact(MARK_BYTES);
        svg.replace_range(..ROOT.len(), &mark);
    }
    svg
}

fn number_mark(file_name: &[u8]) -> String {
    attribute(NUMBERED, crc32fast::hash(file_name))
}

/// Writes a marked picture, as a numbered one if its file's name is given.
pub fn write(out: &mut impl io::Write, svg: &str, numbered_as: Option<&[u8]>) -> io::Result<()> {
    let (mark, rest) = svg.split_at_checked(MARK_BYTES).unwrap_or((svg, ""));
    let number = numbered_as.map(number_mark).unwrap_or_default();
    [mark, &number, rest].iter().try_for_each(|part| out.write_all(part.as_bytes()))
}

/// Whether this is a picture as it was drawn, and if a name is given, as it was numbered.
pub fn is_intact(mut file: impl BufRead, numbered_as: Option<&[u8]>) -> io::Result<bool> {
    let (mut start, number_bytes) = (Vec::new(), number_mark(&[]).len());
    file.by_ref().take((MARK_BYTES + number_bytes) as u64).read_to_end(&mut start)?;
    let Some((mark, next)) = start.split_at_checked(MARK_BYTES) else { return Ok(false) };
    if !mark.starts_with(DRAWN.as_bytes())
        || numbered_as.is_some_and(|name| next != number_mark(name).as_bytes())
    {
        return Ok(false);
    }
    let mut rest = if next.starts_with(NUMBERED.as_bytes()) { &[] } else { next }.chain(file);
    let mut hasher = crc32fast::Hasher::new();
    loop {
        let block = rest.fill_buf()?;
        if block.is_empty() {
            return Ok(mark == attribute(DRAWN, hasher.finalize()).as_bytes());
        }
        // Git may have changed the ends of the lines.
        block.split(|&byte| byte == b'\r').for_each(|part| hasher.update(part));
        let length = block.len();
        rest.consume(length);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_unchanged_picture_is_known_again() {
        let plain = "<svg width=\"1\">\n<rect fill=\"white\"/>\n</svg>\n";
        let svg = marked(plain.into());
        assert_eq!(marked(svg.clone()), svg);
        let intact = |text: &str, name| is_intact(text.as_bytes(), name).unwrap();
        assert!(intact(&svg, None) && intact(&svg.replace('\n', "\r\n"), None));
        for other in [plain, "", &svg.replace("white", "red"), &format!("<p>{svg}"), &svg[..40]] {
            assert!(!intact(other, None), "{other}");
        }
        let mut numbered = Vec::new();
        write(&mut numbered, &svg, Some(b"a-2.svg")).unwrap();
        let numbered = String::from_utf8(numbered).unwrap();
        assert!(intact(&numbered, None) && intact(&numbered, Some(b"a-2.svg")));
        assert!(!intact(&numbered, Some(b"b-2.svg")) && !intact(&svg, Some(b"a-2.svg")));
    }
}
