//! Writing the pictures that `--svg` asks for.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::{Answer, Error, Status};

pub struct Pictures {
    path: PathBuf,
    count: u64,
    /// Bad input explains itself, and needs no notice about a picture as well.
    only_invalid: bool,
}

impl Pictures {
    pub fn new(path: PathBuf) -> Self {
        Self { path, count: 0, only_invalid: true }
    }

    /// Writes the answer's picture, if it has one: to `a.svg`, then `a-2.svg`, and so on.
    pub fn write(&mut self, answer: &Answer) -> Result<(), Error> {
        self.only_invalid &= answer.status() == Status::Invalid;
        let Some(svg) = answer.svg() else { return Ok(()) };
        self.count += 1;
        let mut path = self.path.clone();
        if self.count > 1 {
            let mut name = self.path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{}", self.count));
            path.set_file_name(name);
            path.add_extension(self.path.extension().unwrap_or_default());
        }
        if holds_something_else(&path) {
            let path = path.display();
            return Err(Error::Invalid(format!(
                "--svg: {path} is not a picture; it is left as it is"
            )));
        }
        write_whole(&path, svg)
            .map_err(|cause| Error::Failed(format!("cannot write {}: {cause}", path.display())))
    }

    pub fn notice(self) -> Option<String> {
        (self.count == 0 && !self.only_invalid).then(|| {
            format!("there was nothing to draw, so {} is not written", self.path.display())
        })
    }
}

/// Half a picture is not left behind.
fn write_whole(path: &Path, svg: &str) -> io::Result<()> {
    let written = File::create(path)?.write_all(svg.as_bytes());
    if written.is_err() && path.symlink_metadata().is_ok_and(|found| found.is_file()) {
        let _ = std::fs::remove_file(path);
    }
    written
}

/// A slip of the hand must not replace an input or a checkpoint.
fn holds_something_else(path: &Path) -> bool {
    let mut start = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start)).is_ok()
        && !start.is_empty()
        && !start.windows(4).any(|word| word == b"<svg")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_pictures_are_numbered() {
        let folder = tempfile::tempdir().unwrap();
        for names in [["a.b.svg", "a.b-2.svg", "a.b-3.svg"], ["c", "c-2", "c-3"]] {
            let mut pictures = Pictures::new(folder.path().join(names[0]));
            for name in names {
                pictures.write(&Answer::solved("")).unwrap();
                pictures.write(&Answer::solved("").with_svg(name.into())).unwrap();
                assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap(), name);
            }
            assert_eq!(pictures.notice(), None);
        }
    }

    #[test]
    fn a_missing_picture_is_explained() {
        let folder = tempfile::tempdir().unwrap();
        let mut pictures = Pictures::new(folder.path().into());
        let drawn = pictures.write(&Answer::solved("").with_svg("<svg/>".into()));
        assert!(matches!(drawn, Err(Error::Failed(_))));

        let mut pictures = Pictures::new("a.svg".into());
        pictures.write(&Answer::impossible("parity")).unwrap();
        assert!(pictures.notice().unwrap().contains("nothing to draw"));
    }
}
