//! Telling what clap has to say: the help, the version or a usage error.

use std::ffi::OsString;
use std::io::{self, Write};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use unriddle_request::{FamilySpec, VerbSpec};
use unriddle_runtime::text::quoted;

use super::console::{self, refuse};
use super::dashes;
use crate::{Error, Status};

pub fn tell(
    error: &clap::Error,
    args: &[OsString],
    families: &[&FamilySpec],
    json: bool,
) -> Status {
    if !error.use_stderr() {
        return console::after_output(error.print());
    }
    if let Some(message) = unknown_word(error, args, families) {
        return refuse(Error::Invalid(message), json);
    }
    let text = error.render().to_string();
    let plain = dashes::unmarked(&text);
    if json {
        let message = match error.kind() {
            ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => "a command is missing".into(),
            _ => one_line(&plain),
        };
        return refuse(Error::Invalid(message), json);
    }
    let _ = if plain == text { error.print() } else { io::stderr().write_all(plain.as_bytes()) };
    Status::Invalid
}

/// clap knows nothing of families and verbs, so it cannot say what would do in place of a word.
fn unknown_word(
    error: &clap::Error,
    args: &[OsString],
    families: &[&FamilySpec],
) -> Option<String> {
    let context = |kind| match error.get(kind)? {
        ContextValue::String(text) => Some(text),
        // The likeliest comes last.
        ContextValue::Strings(texts) => texts.last(),
        _ => None,
    };
    let word = match error.kind() {
        ErrorKind::InvalidSubcommand => context(ContextKind::InvalidSubcommand),
        ErrorKind::UnknownArgument => context(ContextKind::InvalidArg),
        _ => None,
    }?;
    let mut before = args.iter().skip(1).take_while(|arg| **arg != **word);
    let family = before.find_map(|arg| families.iter().find(|family| arg == family.name));
    let verb =
        family.and_then(|it| before.find_map(|arg| it.verbs.iter().find(|it| arg == it.name())));
    let shown = quoted(&dashes::unmarked(word));
    let guess = context(ContextKind::SuggestedSubcommand).or(context(ContextKind::SuggestedArg));
    let guess = guess.map(|guess| format!("did you mean `{guess}`?"));

    Some(match (error.kind(), family, verb) {
        (ErrorKind::InvalidSubcommand, None, _) => {
            let mut verbs = families.iter().flat_map(|family| family.verbs);
            let advice = match verbs.find(|verb| verb.name() == word) {
                Some(verb) => format!("the family comes before the verb, as in: {}", verb.example),
                None => guess.unwrap_or("`unriddle --help` lists them".into()),
            };
            format!("there is no family {shown}; {advice}")
        }
        (ErrorKind::InvalidSubcommand, Some(family), None) => {
            let verbs = Vec::from_iter(family.verbs.iter().map(|verb| verb.name())).join(", ");
            let (name, example) = (family.name, family.verbs.first()?.example);
            format!("{name} has no verb {shown}; choose from {verbs}, as in: {example}")
        }
        (ErrorKind::UnknownArgument, Some(family), Some(verb)) => {
            let command = format!("{} {}", family.name, verb.name());
            if !word.starts_with('-') {
                let example = verb.example;
                return Some(format!("{command} takes no input such as {shown}; try: {example}"));
            }
            let takes = |other: &&VerbSpec| {
                other.options().any(|it| word.strip_prefix("--") == Some(&it.flag_name()))
            };
            let takers = family.verbs.iter().filter(takes);
            // Another family's option is no slip of the hand: `--bfile` does not mean `--file`.
            let is_known = families.iter().flat_map(|it| it.verbs).any(|it| takes(&it));
            let guess = guess.filter(|_| !is_known);
            let advice = match Vec::from_iter(takers.map(|other| other.name())).join(", ") {
                none if none.is_empty() => {
                    guess.unwrap_or(format!("`unriddle {command} --help` lists its options"))
                }
                takers => format!("in {}, it is for {takers}", family.name),
            };
            format!("{command} takes no option {shown}; {advice}")
        }
        _ => return None,
    })
}

/// The cause and the tips of a clap error, without the usage that follows them.
fn one_line(text: &str) -> String {
    let is_usage = |part: &str| part.starts_with("Usage:") || part.starts_with("For more");
    let parts = text.trim_start_matches("error: ").split("\n\n").take_while(|part| !is_usage(part));
    let parts = parts.map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "));
    parts.collect::<Vec<_>>().join("; ")
}
