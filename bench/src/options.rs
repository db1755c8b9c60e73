//! The command line that every benchmark shares.

use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

pub struct Options {
    pub runs: u32,
    pub matches: ArgMatches,
}

pub fn path_option(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name("PATH").value_parser(value_parser!(PathBuf)).help(help)
}

impl Options {
    /// Reads the command line, with the benchmark's own options in `command`.
    pub fn parse(command: Command, jobs: &[&'static str]) -> Self {
        let only = Arg::new("only").long("only").value_name("JOB").help("Run only these jobs");
        let only = only.value_parser(PossibleValuesParser::new(jobs)).value_delimiter(',');
        let runs = Arg::new("runs").long("runs").value_name("N").help("Report the best of N runs");
        let matches = command
            .arg(path_option("product", "The program").default_value("target/release/unriddle"))
            .arg(only.action(ArgAction::Append))
            .arg(runs.value_parser(value_parser!(u32).range(1..)).default_value("3"))
            // `cargo bench` adds this one.
            .arg(Arg::new("bench").long("bench").action(ArgAction::SetTrue).hide(true))
            .after_help("Relative paths start at the root of the repository.")
            .get_matches();
        Self { runs: matches.get_one("runs").copied().unwrap_or(1), matches }
    }

    pub fn wants(&self, job: &str) -> bool {
        self.matches.get_many::<String>("only").is_none_or(|mut only| only.any(|name| name == job))
    }

    pub fn product(&self) -> crate::Result<PathBuf> {
        let product = self.path("product").filter(|path| path.is_file());
        Ok(product.ok_or("no program: run `cargo build --release`, or give --product")?)
    }

    /// Cargo runs a benchmark in its own package, which is not where a user thinks of being.
    pub fn path(&self, name: &str) -> Option<PathBuf> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent()?;
        Some(root.join(self.matches.get_one::<PathBuf>(name)?))
    }
}
