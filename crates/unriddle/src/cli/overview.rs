//! The program's own help: the families in groups, each with an example.

use std::fmt::Write;

use clap::Command;
use clap::builder::StyledStr;

const GROUPS: [(&str, &[&str]); 5] = [
    ("Shortest solutions", &["slide", "cube", "twisty", "blocks", "maze", "rules"]),
    ("Counting and placing", &["paths", "knight", "queens", "cover", "magic", "words"]),
    ("Games", &["nim", "wythoff", "mnk", "checkers"]),
    ("Numbers and algorithms", &["partition", "perm", "lab"]),
    ("Tools", &["serve", "tables", "merge", "completions"]),
];

const EXIT_CODES: &str = "  0  solved      answered
  1  impossible  proved to have no solution, or verify found a fault
  2  invalid     bad input or usage
  3  stopped     a limit or Ctrl-C ended it
  4  failed      the environment failed, such as a disk";

/// For [`Command::help_template`], since clap lists subcommands under one heading.
pub fn template(program: &Command) -> StyledStr {
    let (header, literal) = (program.get_styles().get_header(), program.get_styles().get_literal());
    let mut text = String::from("{about}\n\n{usage-heading} {usage}\n");
    for (heading, names) in GROUPS {
        let _ = writeln!(text, "\n{header}{heading}:{header:#}");
        for command in names.iter().filter_map(|name| program.find_subcommand(name)) {
            let (name, about) = (command.get_name(), command.get_about().unwrap_or_default());
            let _ = writeln!(text, "  {literal}{name:<12}{literal:#} {about}");
            let _ = writeln!(text, "{:17}{}", "", first_example(command));
        }
    }
    let _ = write!(
        text,
        "\n{header}Shared options:{header:#}\n{{options}}\n\n\
         {header}Exit codes{header:#} (a batch gives its highest):\n{EXIT_CODES}\n\n\
         `unriddle FAMILY --help` lists its verbs, and `unriddle FAMILY VERB --help` their options."
    );
    text.into()
}

/// A command's help ends with its examples, which are indented.
fn first_example(command: &Command) -> String {
    let help = command.get_after_help().unwrap_or_default().to_string();
    help.lines().find_map(|line| line.strip_prefix("  ")).unwrap_or_default().into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solver;
    use crate::cli::command::program;

    #[test]
    fn every_command_is_in_one_group_with_an_example() {
        let program = program(&Solver::with_cache(None).specs());
        let mut grouped = GROUPS.map(|(_, names)| names).concat();
        let mut commands = Vec::from_iter(program.get_subcommands().map(Command::get_name));
        grouped.sort_unstable();
        commands.sort_unstable();
        assert_eq!(grouped, commands);
        for command in program.get_subcommands() {
            let start = format!("unriddle {}", command.get_name());
            assert!(first_example(command).contains(&start), "{start}");
        }
    }
}
