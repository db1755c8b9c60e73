//! The targets for text: requests with gaps, from the files in `seeds`.
//!
//! An input's first byte picks a form. The rest is the text for its gaps, parted by `¦`.

use std::fs;
use std::path::Path;
use std::time::Duration;

use serde_json::Value;
use unriddle::{Answer, Request, Solver, Status};

use crate::Target;
use crate::checks::{ask, text_field, tight_control};

const SEEDS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/seeds");
const TIME: Duration = Duration::from_millis(3);
const SEPARATOR: char = '¦';
const GAP: &str = "_";
/// A gap whose text comes back in canonical form, as the answer's `input`.
const ECHOED_GAP: &str = "@";

pub fn names() -> Vec<String> {
    let name = |entry: fs::DirEntry| entry.file_name().to_string_lossy().replace(".txt", "");
    fs::read_dir(SEEDS).unwrap().flatten().map(name).collect()
}

pub struct Forms {
    solver: Solver,
    pub forms: Vec<Form>,
}

pub struct Form {
    /// Such as `slide verify @ _ goal=first`.
    pub line: String,
    pub seeds: Vec<String>,
}

impl Forms {
    pub fn read(name: &str) -> Self {
        let file = fs::read_to_string(format!("{SEEDS}/{name}.txt")).expect("no such target");
        let mut forms = Vec::new();
        for group in file.split("\n\n\n") {
            let mut paragraphs = group.trim_end().split("\n\n");
            let lines = paragraphs.next().unwrap_or_default().lines();
            let seeds: Vec<String> = paragraphs.map(seed).collect();
            forms.extend(lines.map(|line| Form { line: line.into(), seeds: seeds.clone() }));
        }
        Self { solver: Solver::with_cache(None), forms }
    }

    /// A gap without a text gets an empty one. `echo` replaces the text of the echoed gap.
    pub fn ask(&self, form: &Form, text: &str, echo: Option<&str>) -> Vec<Answer> {
        let (mut words, mut texts) = (form.line.split(' '), text.split(SEPARATOR));
        let mut request = Request::new(words.next().unwrap(), words.next().unwrap());
        let mut filled = |word| match word {
            GAP => texts.next().unwrap_or_default(),
            ECHOED_GAP => echo.or(texts.next()).unwrap_or_default(),
            _ => word,
        };
        for word in words {
            request = match word.split_once('=') {
                None => request.argument(filled(word)),
                Some(("batch", lines)) => request.batch(filled(lines)),
                Some((name, "true")) => request.option(name, true),
                Some((name, value)) => request.option(name, Value::from(filled(value))),
            };
        }
        let answers = ask(&self.solver, &request, &tight_control(TIME), &form.line);
        for answer in &answers {
            assert_ne!(answer.status(), Status::Failed, "{} failed: {answer}", form.line);
        }
        answers
    }

    fn check_echo(&self, form: &Form, text: &str, first: &Answer) {
        let (Some(input), line) = (text_field(first, "input"), &form.line) else { return };
        let again = self.ask(form, text, Some(&input));
        let Some(again) = again.first() else { panic!("{line} is silent on its input {input:?}") };
        assert_ne!(again.status(), Status::Invalid, "{line} refuses its input {input:?}: {again}");
        if [first, again].iter().all(|answer| answer.status() != Status::Stopped) {
            for name in ["input", "count", "order"] {
                assert_eq!(first.field(name), again.field(name), "{line} misreads {input:?}");
            }
            assert_eq!(first.status(), again.status(), "{line} misreads {input:?}");
        }
    }
}

/// A text such as `<docs/using/maze.in/yard.map` stands for that file of the repository.
fn seed(paragraph: &str) -> String {
    let text = |text: &str| match text.strip_prefix('<').filter(|path| !path.contains('>')) {
        Some(path) => fs::read_to_string(Path::new(SEEDS).join("../..").join(path)).expect(path),
        None => text.into(),
    };
    paragraph.split(SEPARATOR).map(text).collect::<Vec<_>>().join(&SEPARATOR.to_string())
}

impl Target for Forms {
    fn seeds(&self) -> Vec<Vec<u8>> {
        let inputs = self.forms.iter().zip(0u8..).flat_map(|(form, index)| {
            form.seeds.iter().map(move |seed| [&[index], seed.as_bytes()].concat())
        });
        inputs.collect()
    }

    fn run(&self, bytes: &[u8]) {
        let Some((&index, text)) = bytes.split_first() else { return };
        let form = &self.forms[usize::from(index) % self.forms.len()];
        let text = String::from_utf8_lossy(text);
        if let [answer] = &self.ask(form, &text, None)[..]
            && answer.status() != Status::Invalid
            && form.line.contains(ECHOED_GAP)
        {
            self.check_echo(form, &text, answer);
        }
    }
}
