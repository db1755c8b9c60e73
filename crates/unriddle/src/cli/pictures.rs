//! Writing the pictures that `--svg` asks for. A slip of the hand must not cost a file.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Write};
use std::path::{Path, PathBuf};

use unriddle_request::picture_mark;
use unriddle_request::shared_options::SVG;
use unriddle_runtime::{Fault, Halt};

use crate::Error;

const MOST_LINKS: usize = 40;

/// The files of one run: `a.svg`, then `a-2.svg`, and so on.
pub struct Pictures {
    path: PathBuf,
    count: u64,
}

enum Place {
    /// A device or a pipe, which cannot be replaced.
    Stream,
    /// With links resolved, so that the file is replaced and not a link to it.
    File { path: PathBuf, old: Option<fs::Permissions> },
}

impl Pictures {
    /// Fails now, before any long search, if the first picture could not be written.
    pub fn new(path: PathBuf) -> Result<Self, Halt> {
        if let Place::File { path: file, .. } = place(&path, None)? {
            draft(&file).map_err(|cause| unwritable(&path, &cause))?;
        }
        Ok(Self { path, count: 0 })
    }

    /// Writes the next picture.
    pub fn add(&mut self, svg: &str) -> Result<(), Halt> {
        self.count += 1;
        if self.count == 1 || is_device(&self.path) {
            return self.redraw(svg);
        }
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{}", self.count));
        let mut path = self.path.with_file_name(name);
        path.add_extension(self.path.extension().unwrap_or_default());
        write(&path, svg, path.file_name().map(|name| name.as_encoded_bytes()))
    }

    /// Writes the first picture anew.
    pub fn redraw(&self, svg: &str) -> Result<(), Halt> {
        write(&self.path, svg, None)
    }

    /// The note for a run that ends now, if it has drawn nothing.
    pub fn note(&self) -> Option<String> {
        let path = self.path.display();
        (self.count == 0).then(|| format!("there was nothing to draw, so {path} is not written"))
    }
}

fn write(path: &Path, svg: &str, numbered_as: Option<&[u8]>) -> Result<(), Halt> {
    let written = match place(path, numbered_as)? {
        // If stdout is a file, a second handle would write over the answers.
        Place::Stream if path == "/dev/stdout" => io::stdout().write_all(svg.as_bytes()),
        Place::Stream => {
            File::options().append(true).open(path).and_then(|mut it| it.write_all(svg.as_bytes()))
        }
        Place::File { path, old } => draft(&path).and_then(|mut draft| {
            picture_mark::write(draft.as_file_mut(), svg, numbered_as)?;
            if let Some(permissions) = old {
                let _ = draft.as_file().set_permissions(permissions);
                draft.as_file().sync_all()?;
            }
            Ok(draft.persist(path).map(drop)?)
        }),
    };
    written.map_err(|cause| unwritable(path, &cause))
}

/// The path that the user gave may hold any picture of ours, or an empty file. A numbered one may
/// hold only what an earlier run numbered so.
fn place(path: &Path, numbered_as: Option<&[u8]>) -> Result<Place, Halt> {
    let is_named = numbered_as.is_none();
    let look = || {
        let links = std::iter::successors(Some(path.to_owned()), |link| {
            Some(link.parent()?.join(link.read_link().ok()?))
        });
        let links = Vec::from_iter(links.take(if is_named { MOST_LINKS } else { 1 }));
        let file = links[links.len() - 1].clone();
        let found = match if is_named { path.metadata() } else { path.symlink_metadata() } {
            Err(cause) if cause.kind() == ErrorKind::NotFound => {
                return Ok(Some(Place::File { path: file, old: None }));
            }
            found => found?,
        };
        if found.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        if !found.is_file() || links.iter().any(|link| is_device(link)) {
            return Ok(is_named.then_some(Place::Stream));
        }
        let is_ours = is_named && found.len() == 0
            || picture_mark::is_intact(BufReader::new(File::open(&file)?), numbered_as)?;
        if is_ours {
            // A rename would pass over a file that is made read-only.
            File::options().write(true).open(&file)?;
        }
        Ok(is_ours.then_some(Place::File { path: file, old: Some(found.permissions()) }))
    };
    look().map_err(|cause| unwritable(path, &cause))?.ok_or_else(|| {
        let what = if is_named { "as unriddle drew it" } else { "that unriddle drew and numbered" };
        let cause = format!("{} is not a picture {what}, so it is left as it is", path.display());
        Fault::malformed(cause)
            .in_option(SVG.name)
            .advising("remove it, or give another path")
            .into()
    })
}

/// Such as `/dev/null`, or `/dev/fd/3`, which may lead to a file that a shell holds open.
fn is_device(path: &Path) -> bool {
    let folders = ["/dev", "/dev/fd", "/proc/self/fd"].map(Path::new);
    path.parent().is_some_and(|folder| folders.contains(&folder))
}

/// A file beside the picture, which is removed unless it takes the picture's name.
fn draft(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    tempfile::Builder::new().suffix(".unriddle-draft").make_in(folder, |it| File::create_new(it))
}

fn unwritable(path: &Path, cause: &io::Error) -> Halt {
    Error::Failed(format!("cannot write {}: {cause}", path.display())).into()
}
