//! Running the program, as a user would.

use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;
use unriddle::Solver;
use unriddle_request::VerbSpec;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_unriddle");

/// A working folder with a cache of its own.
pub struct User {
    /// The family that every command starts with, if any.
    family: &'static str,
    folder: TempDir,
}

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl User {
    pub fn new() -> Self {
        Self::of("")
    }

    pub fn of(family: &'static str) -> Self {
        Self { family, folder: tempfile::tempdir().unwrap() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split at its spaces, and each of `inputs` is one word.
    pub fn command(&self, line: &str, inputs: &[&str]) -> Command {
        self.through(Command::new(PROGRAM), line, inputs)
    }

    /// The same, for a command that starts the program with the arguments that follow.
    pub fn through(&self, mut command: Command, line: &str, inputs: &[&str]) -> Command {
        command.args(self.family.split_whitespace()).args(line.split_whitespace()).args(inputs);
        command.current_dir(&self.folder).env("UNRIDDLE_CACHE", "cache");
        command
    }

    pub fn run(&self, line: &str, inputs: &[&str]) -> Run {
        Run::of(&mut self.command(line, inputs))
    }

    pub fn typing(&self, line: &str, stdin: &str) -> Run {
        let mut input = tempfile::tempfile().unwrap();
        input.write_all(stdin.as_bytes()).and_then(|()| input.rewind()).unwrap();
        Run::of(self.command(line, &[]).stdin(input))
    }

    pub fn all(&self, line: &str, inputs: &[&str]) -> Vec<Value> {
        Run::of(self.command(line, inputs).arg("--json")).answers()
    }

    #[track_caller]
    pub fn one(&self, line: &str, inputs: &[&str]) -> Value {
        let [answer] = self.all(line, inputs).try_into().unwrap();
        answer
    }

    /// Checks these fields of the one answer, and returns all of it.
    #[track_caller]
    pub fn expect(&self, line: &str, inputs: &[&str], fields: Value) -> Value {
        let answer = self.one(line, inputs);
        expect(&answer, fields);
        answer
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// Also checks that the exit code is the highest of the answers'.
    pub fn answers(&self) -> Vec<Value> {
        let answers: Vec<Value> = self.stdout.lines().map(|line| line.parse().unwrap()).collect();
        let statuses = ["solved", "impossible", "invalid", "stopped", "failed"];
        let code = |answer: &Value| statuses.iter().position(|&it| answer["status"] == it).unwrap();
        let highest = answers.iter().map(code).max().unwrap_or(0);
        assert_eq!(self.code, highest as i32, "{}", self.stderr);
        answers
    }
}

impl From<Output> for Run {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let [stdout, stderr] = [stdout, stderr].map(|it| String::from_utf8(it).unwrap());
        Self { code: status.code().unwrap_or_else(|| panic!("{status}: {stderr}")), stdout, stderr }
    }
}

#[track_caller]
pub fn expect(answer: &Value, fields: Value) {
    for (name, value) in fields.as_object().unwrap() {
        assert_eq!(&answer[name], value, "{name} in {answer}");
    }
}

/// That field of each answer.
pub fn field(answers: &[Value], name: &str) -> Value {
    answers.iter().map(|answer| answer[name].clone()).collect()
}

/// A verb as its family declares it.
pub struct Verb {
    pub family: &'static str,
    pub spec: &'static VerbSpec,
}

impl Verb {
    pub fn all() -> Vec<Self> {
        let families = Solver::with_cache(None).specs().into_iter();
        let verbs = families.flat_map(|it| it.verbs.iter().map(|spec| (it.name, spec)));
        verbs.map(|(family, spec)| Self { family, spec }).collect()
    }

    /// The verbs that take the option, of which there are some.
    pub fn taking(option: &str) -> Vec<Self> {
        let verbs = Vec::from_iter(Self::all().into_iter().filter(|verb| verb.takes(option)));
        assert!(!verbs.is_empty(), "{option}");
        verbs
    }

    pub fn takes(&self, option: &str) -> bool {
        self.spec.options().any(|it| it.name == option)
    }

    /// The example of the verb's help, and then `more`, whose options replace its own.
    pub fn example(&self, user: &User, more: &str) -> Command {
        let mut words = shlex::split(self.spec.example).unwrap();
        assert_eq!(words[..3], ["unriddle", self.family, self.spec.name()]);
        for flag in more.split_whitespace().filter(|word| word.starts_with("--")) {
            if let Some(at) = words.iter().position(|word| word == flag) {
                let has_value = words.get(at + 1).is_some_and(|next| !next.starts_with("--"));
                words.drain(at..=at + usize::from(has_value));
            }
        }
        let mut command = user.command("", &[]);
        command.args(&words[1..]).args(more.split_whitespace());
        command
    }

    pub fn answers(&self, user: &User, more: &str) -> Vec<Value> {
        Run::of(self.example(user, more).arg("--json")).answers()
    }
}

impl std::fmt::Display for Verb {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.family, self.spec.name())
    }
}
