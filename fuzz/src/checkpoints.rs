//! Resuming from a changed checkpoint.
//!
//! An input's first byte picks a count, and whether to mend the checksums. The rest is the file.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;
use unriddle::{Answer, Request, Solver, Status};

use crate::Target;
use crate::checks::{ask, text_field, tight_control};

/// The magic and the version, which the header's length follows.
const START: usize = 24;
const LONGEST_BLOB: u64 = 1 << 20;
const AMPLE_TIME: Duration = Duration::from_secs(600);

pub struct Checkpoints {
    solver: Solver,
    folder: TempDir,
    /// Each with its right count.
    counts: Vec<(Request, &'static str)>,
}

impl Checkpoints {
    pub fn new() -> Self {
        let count = |family, instance| Request::new(family, "count").argument(instance);
        let sweep = count("paths", "5x5").option("algorithm", "frontier");
        let counts = vec![
            (count("paths", "10x10").option("algorithm", "grid"), "41044208702632496804"),
            (sweep.clone(), "8512"),
            (sweep.option("mod", "1000"), "512"),
            (count("knight", "3x10").option("closed", true), "16"),
            (count("queens", "7").option("distinct", true), "6"),
            (count("cover", "a b c/c/a b/a/b c"), "2"),
        ];
        Self { solver: Solver::with_cache(None), folder: TempDir::new().unwrap(), counts }
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("checkpoint")
    }

    fn resume(&self, request: &Request, time: Duration) -> Answer {
        let control = tight_control(time).checkpoint(self.path());
        ask(&self.solver, request, &control, "a checkpoint").remove(0)
    }

    /// The different files that a count leaves when it is given ever more time.
    fn stages(&self, request: &Request) -> Vec<Vec<u8>> {
        let (mut files, mut time) = (Vec::new(), Duration::from_micros(50));
        loop {
            let _ = fs::remove_file(self.path());
            let answer = self.resume(request, time);
            files.extend(fs::read(self.path()).ok().filter(|file| !files.contains(file)));
            if answer.status() != Status::Stopped || time > AMPLE_TIME {
                assert_eq!(answer.status(), Status::Solved, "{request:?}: {answer}");
                return files;
            }
            time = time * 5 / 4;
        }
    }
}

/// The file with the lengths and checksums that its header calls for.
fn mended(file: &[u8]) -> Option<Vec<u8>> {
    let rest = file.get(START + 8..)?;
    let mut reader = serde_json::Deserializer::from_slice(rest).into_iter::<Value>();
    let header = reader.next()?.ok()?;
    let (json, mut rest) = rest.split_at(reader.byte_offset());
    let mut mended = [&file[..START], &(json.len() as u64).to_le_bytes(), json].concat();
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(&mended);
    mended.extend(checksum.clone().finalize().to_le_bytes());
    for length in header["snapshot"]["blobs"].as_array().into_iter().flatten().take(16) {
        let length = length.as_u64().filter(|&length| length <= LONGEST_BLOB)? as usize;
        let mut blob = rest.get(4..).unwrap_or_default().to_vec();
        blob.resize(length, 0);
        rest = rest.get(4 + length..).unwrap_or_default();
        checksum.update(&blob);
        mended.extend(blob.into_iter().chain(checksum.clone().finalize().to_le_bytes()));
    }
    Some(mended)
}

impl Target for Checkpoints {
    fn seeds(&self) -> Vec<Vec<u8>> {
        let mut seeds = Vec::new();
        for ((request, _), index) in self.counts.iter().zip(0u8..) {
            for file in self.stages(request) {
                assert_eq!(mended(&file).as_ref(), Some(&file), "the layout has changed");
                seeds.extend([0, 1].map(|mend| [&[2 * index + mend], &file[..]].concat()));
            }
        }
        seeds
    }

    fn run(&self, bytes: &[u8]) {
        let Some((&choice, file)) = bytes.split_first() else { return };
        let (request, count) = &self.counts[usize::from(choice / 2) % self.counts.len()];
        let mended = mended(file);
        let file = mended.as_deref().filter(|_| choice % 2 == 1).unwrap_or(file);
        fs::write(self.path(), file).unwrap();
        let answer = self.resume(request, Duration::from_millis(100));
        match answer.status() {
            Status::Invalid => assert!(fs::read(self.path()).unwrap() == file, "it is overwritten"),
            Status::Stopped => {}
            // With sound checksums, a file may claim any count.
            _ if mended.as_deref() == Some(file) => {}
            _ => assert_eq!(text_field(&answer, "count").as_deref(), Some(*count), "{answer}"),
        }
    }
}
