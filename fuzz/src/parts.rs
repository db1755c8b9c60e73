//! Merging changed parts.
//!
//! An input's first byte says whether to mend the hashes. The rest is a file of parts.

use std::time::Duration;

use serde_json::Value;
use sha2::{Digest, Sha256};
use unriddle::{Control, Request, Solver, Status};

use crate::Target;
use crate::checks::{ask, text_field, tight_control};

/// The family, the instance, a modulus, and the right count.
const COUNTS: [(&str, &str, Option<&str>, &str); 3] = [
    ("paths", "6x6", None, "1262816"),
    ("queens", "7", Some("11"), "7"),
    ("magic", "3", None, "8"),
];

pub struct Parts(Solver);

impl Parts {
    pub fn new() -> Self {
        Self(Solver::with_cache(None))
    }
}

fn mended(line: &str) -> Option<String> {
    let mut answer: Value = serde_json::from_str(line).ok()?;
    let hash = Sha256::digest(answer.pointer("/partial/ledger")?.to_string());
    *answer.pointer_mut("/partial/sha256")? = format!("{hash:x}").into();
    Some(answer.to_string())
}

impl Target for Parts {
    fn seeds(&self) -> Vec<Vec<u8>> {
        let mut seeds = Vec::new();
        for (family, instance, modulus, _) in COUNTS {
            for parts in [&["1/1"][..], &["2/2", "1/2"]] {
                let line = |part: &&str| {
                    let request = Request::new(family, "count").argument(instance);
                    let request = request.option("mod", modulus).option("part", *part);
                    let answer = self.0.answers(&request, &Control::new().threads(1)).remove(0);
                    let line = serde_json::json!({
                        "status": answer.status(),
                        "input": instance,
                        "partial": answer.field("partial"),
                    });
                    assert_eq!(mended(&line.to_string()), Some(line.to_string()), "{answer}");
                    format!("{line}\n")
                };
                let file: String = parts.iter().map(line).collect();
                seeds.extend([0, 1].map(|mend| [&[mend], file.as_bytes()].concat()));
            }
        }
        seeds
    }

    fn run(&self, bytes: &[u8]) {
        let Some((choice, file)) = bytes.split_first() else { return };
        let (mend, mut file) = (choice % 2 == 1, String::from_utf8_lossy(file).into_owned());
        if mend {
            file = file.lines().map(|line| mended(line).unwrap_or(line.into()) + "\n").collect();
        }
        let control = tight_control(Duration::from_millis(100));
        for answer in ask(&self.0, &Request::merge([("parts", file)]), &control, "merge") {
            assert_ne!(answer.status(), Status::Failed, "merge failed: {answer}");
            if let Some(count) = text_field(&answer, "count").filter(|_| !mend) {
                assert!(COUNTS.iter().any(|known| known.3 == count), "merge gives {count}");
            }
        }
    }
}
