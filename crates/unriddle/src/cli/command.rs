//! The grammar and help of the command line, generated from what the families declare.

use std::fmt::Write;

use clap::builder::{
    PathBufValueParser, PossibleValuesParser, StyledStr, Styles, TypedValueParser,
};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use clap_complete::Shell;
use unriddle_request::{FamilySpec, Group, OptionKind, OptionSpec, VerbSpec, shared_options};
use unriddle_runtime::text::parse_size;

use super::dashes::{unmarked, unmarked_path};
use crate::duration::duration;

const NAME: &str = "unriddle";
pub const SERVE: &str = "serve";
pub const MERGE: &str = "merge";
pub const SCHEMA: &str = "schema";
pub const COMPLETIONS: &str = "completions";
/// The commands that are no family, each with what it does and an example.
const TOOLS: [[&str; 3]; 4] = [
    [SERVE, "Open a local page to play and see the puzzles", "unriddle serve"],
    [MERGE, "Combine the parts of a long count", "unriddle merge part-1.json part-2.json"],
    [SCHEMA, "Print the JSON Schema of every verb's answers", "unriddle schema > answers.json"],
    [
        COMPLETIONS,
        "Print a script that completes commands in a shell",
        "source <(unriddle completions bash)",
    ],
];
pub const PART_FILE: &str = "PART_FILE";
/// The words after the last argument, which continue it.
pub const MORE: &str = "more";
const EXIT_CODES: &str = "  0  solved      answered
  1  impossible  proved to have no solution, or verify found a fault
  2  invalid     bad input or usage
  3  stopped     a limit or Ctrl-C ended it
  4  failed      the environment failed, such as a disk";

pub fn program(families: &[&'static FamilySpec]) -> Command {
    program_for(families, &|_| true)
}

/// Only the families that are named get their verbs, since making all takes longer than a small job.
pub fn program_for(families: &[&'static FamilySpec], is_named: &dyn Fn(&str) -> bool) -> Command {
    let family = |spec: &&FamilySpec| match is_named(spec.name) {
        true => family(spec),
        false => Command::new(spec.name).about(spec.about),
    };
    let program = Command::new(NAME)
        .bin_name(NAME)
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .max_term_width(100)
        .args_override_self(true)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand_value_name("FAMILY")
        .override_usage("unriddle FAMILY VERB [INPUT] [OPTIONS]")
        .subcommands(families.iter().map(family))
        .subcommands(TOOLS.map(tool));
    let overview = overview(program.get_styles(), families);
    shared(program).help_template(overview)
}

/// Each level has its own, since of a global option clap keeps only the last level's values.
fn shared(command: Command) -> Command {
    command.args(global_options().map(|arg| arg.help_heading("Shared options")))
}

fn tool([name, about, example]: [&'static str; 3]) -> Command {
    let command = Command::new(name).about(about).after_help(format!("Example:\n  {example}"));
    let files = Arg::new(PART_FILE).help("The --json output of a --part run; - is stdin");
    let shell = Arg::new("SHELL").required(true).value_parser(value_parser!(Shell));
    let command = match name {
        SERVE => super::serve::with_options(command),
        MERGE => command.arg(path(files).value_name(PART_FILE).action(ArgAction::Append)),
        COMPLETIONS => command.arg(shell.ignore_case(true)),
        _ => command,
    };
    command.defer(shared)
}

pub fn completions(families: &[&'static FamilySpec], matches: &ArgMatches) -> Vec<u8> {
    let mut script = Vec::new();
    if let Some(&shell) = matches.get_one::<Shell>("SHELL") {
        clap_complete::generate(shell, &mut program(families), NAME, &mut script);
    }
    script
}

fn examples(verbs: &[VerbSpec]) -> String {
    verbs.iter().fold("Examples:\n".into(), |text, verb| text + "  " + verb.example + "\n")
}

fn family(spec: &FamilySpec) -> Command {
    Command::new(spec.name)
        .about(spec.about)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand_value_name("VERB")
        .subcommand_help_heading("Verbs")
        .override_usage(format!("{NAME} {} VERB [INPUT] [OPTIONS]", spec.name))
        .subcommands(spec.verbs.iter().map(|it| verb(spec.name, it)))
        .after_help(examples(spec.verbs))
        .defer(shared)
}

/// No argument is required here, since a file may stand for the first: the solver counts them.
fn verb(family: &str, spec: &VerbSpec) -> Command {
    let names = spec.arguments.iter().map(|argument| format!(" {}", argument.usage()));
    let usage = format!("{NAME} {family} {}{} [OPTIONS]", spec.name(), String::from_iter(names));
    let more = Arg::new(MORE).hide(true).value_parser(text).action(ArgAction::Append);
    let arguments = spec.arguments.iter().map(|argument| {
        Arg::new(argument.name).value_name(argument.name).help(argument.help).value_parser(text)
    });
    Command::new(spec.name())
        .about(spec.about)
        .override_usage(usage)
        .args(arguments)
        .args(spec.arguments.first().map(|_| more))
        .args(spec.options().map(option))
        .after_help(format!("Example:\n  {}", spec.example))
        .defer(shared)
}

fn option(spec: &OptionSpec) -> Arg {
    let arg = Arg::new(spec.name).long(spec.flag_name()).help(spec.help).action(ArgAction::Append);
    match spec.kind {
        OptionKind::Flag => arg.action(ArgAction::SetTrue),
        OptionKind::Choice(choices) => arg
            .value_name("NAME")
            .value_parser(PossibleValuesParser::new(choices.names()))
            .ignore_case(true),
        OptionKind::Number => arg.value_name("N").value_parser(text),
        OptionKind::Size => arg.value_name("SIZE").value_parser(text),
        OptionKind::Text(name) | OptionKind::List(name) | OptionKind::Several(name) => {
            arg.value_name(name).value_parser(text)
        }
        OptionKind::File | OptionKind::Picture | OptionKind::Checkpoint => path(arg),
    }
}

fn global_options() -> [Arg; 8] {
    let long = |name: &'static str, help: &'static str| {
        Arg::new(name).long(name.replace('_', "-")).help(help).action(ArgAction::Append)
    };
    [
        long("json", "Print one JSON object per answer, one per line").action(ArgAction::SetTrue),
        path(long("file", "Read the instance from a file of at most 256 MiB; - is stdin")),
        path(long("batch", "Read one instance per line, and answer in order; - is stdin")),
        long("threads", "Use this many threads at most [default: all cores]")
            .value_name("N")
            .value_parser(threads),
        long("quiet", "Show no progress bar").action(ArgAction::SetTrue),
        long("time_limit", "Stop after this long, such as 30s; each line of a batch has its own")
            .value_name("TIME")
            .value_parser(duration),
        long("memory_limit", "Stop rather than take more, such as 2G [default: 3/4 of the memory]")
            .value_name("SIZE")
            .value_parser(|word: &str| parse_size(&unmarked(word))),
        option(&shared_options::TABLES),
    ]
}

fn path(arg: Arg) -> Arg {
    let parser = PathBufValueParser::new().map(unmarked_path);
    arg.value_name("PATH").value_hint(ValueHint::FilePath).value_parser(parser)
}

fn text(word: &str) -> Result<String, std::convert::Infallible> {
    Ok(unmarked(word))
}

pub fn threads(word: &str) -> Result<usize, &'static str> {
    word.parse().ok().filter(|&threads| threads >= 1).ok_or("give a whole number, 1 or more")
}

/// The template of the program's own help, since clap lists subcommands under one heading.
fn overview(styles: &Styles, families: &[&FamilySpec]) -> StyledStr {
    let (header, literal) = (styles.get_header(), styles.get_literal());
    let mut text = String::from("{about}\n\n{usage-heading} {usage}\n");
    for (group, heading) in Group::HEADINGS {
        let _ = writeln!(text, "\n{header}{heading}:{header:#}");
        let members = families.iter().filter(|family| family.group == group);
        let members = members.map(|family| [family.name, family.about, family.verbs[0].example]);
        let tools = TOOLS.into_iter().filter(|_| group == Group::Tools);
        for [name, about, example] in members.chain(tools) {
            let _ = writeln!(text, "  {literal}{name:<12}{literal:#} {about}\n{:17}{example}", "");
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
