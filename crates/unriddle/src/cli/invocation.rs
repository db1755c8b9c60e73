//! From a parsed command line to a request and its control.

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use unriddle_request::{FamilySpec, OptionKind, Shape, VerbSpec};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Fault, Halt};

use super::command::{MERGE, MORE, PART_FILE};
use super::given::Given;
use super::input::{self, STDIN};
use super::pictures::Pictures;
use crate::{Control, Error, Request};

pub struct Invocation {
    pub request: Request,
    pub control: Control,
    pub quiet: bool,
    pub pictures: Option<Pictures>,
    /// An instance that was taken as text, though a file has that name.
    pub unread_file: Option<String>,
}

impl Invocation {
    /// Also reads the files that the command line names.
    pub fn read(families: &[&'static FamilySpec], matches: &ArgMatches) -> Result<Self, Halt> {
        let given = Given(matches);
        let quiet = given.flag("quiet");
        if matches.subcommand_name() == Some(MERGE) {
            let (request, control) = (merge(given)?, control(given)?);
            return Ok(Self { request, control, quiet, pictures: None, unread_file: None });
        }
        let (family, verb, matches) = chosen(families, matches)
            .ok_or_else(|| Error::Invalid("a command is missing".into()))?;
        refuse_unquoted(verb, matches)?;
        let mut request = with_input(Request::new(family.name, verb.name()), verb, matches, given)?;
        let (mut picture, mut checkpoint) = (None, None);
        for option in verb.accepted() {
            let name = option.name;
            request = match option.kind {
                OptionKind::Flag => request.option(name, given.flag(name).then_some(true)),
                OptionKind::File => {
                    let text = given.one::<PathBuf>(name)?.map(|path| input::read(&path, false));
                    request.option(name, text.transpose()?)
                }
                OptionKind::Picture => {
                    picture = given.one::<PathBuf>(name)?;
                    request.option(name, picture.as_ref().map(|_| true))
                }
                OptionKind::Checkpoint => {
                    checkpoint = given.one::<PathBuf>(name)?;
                    request
                }
                _ if option.may_be_file => {
                    let text = |word: String| input::named_file(&word, false).unwrap_or(Ok(word));
                    let texts = given.all::<String>(name).into_iter().map(text);
                    request.option(name, texts.collect::<Result<Vec<_>, _>>()?)
                }
                _ => match &given.all::<String>(name)[..] {
                    [] => request.option(name, ()),
                    [only] => request.option(name, &**only),
                    all => request.option(name, all),
                },
            };
        }
        // Only now, since the memory limit leaves room for what has been read.
        let control = checkpoint.into_iter().fold(control(given)?, Control::checkpoint);
        let pictures = picture.map(Pictures::new).transpose()?;
        let instance = verb.arguments.first().filter(|argument| !argument.may_be_file);
        let word = instance.and_then(|argument| matches.get_one::<String>(argument.name));
        let unread_file = word.filter(|word| Path::new(word).is_file()).cloned();
        Ok(Self { request, control, quiet, pictures, unread_file })
    }
}

fn merge(given: Given<'_>) -> Result<Request, Error> {
    if given.has("batch") {
        return Err(Error::Invalid("merge takes its files as arguments, so no --batch".into()));
    }
    let paths = ["file", PART_FILE].into_iter().flat_map(|name| given.all::<PathBuf>(name));
    let files = paths.map(|path| Ok((input::name(&path), input::read(&path, false)?)));
    Ok(Request::merge(files.collect::<Result<Vec<_>, Error>>()?))
}

fn chosen<'a>(
    families: &[&'static FamilySpec],
    matches: &'a ArgMatches,
) -> Option<(&'static FamilySpec, &'static VerbSpec, &'a ArgMatches)> {
    let (name, matches) = matches.subcommand()?;
    let family = families.iter().find(|family| family.name == name)?;
    let (name, matches) = matches.subcommand()?;
    Some((family, family.verbs.iter().find(|verb| verb.name() == name)?, matches))
}

/// Of the arguments, and of the words that continue the last.
fn input_names(verb: &VerbSpec) -> impl Iterator<Item = &'static str> {
    verb.arguments.iter().map(|argument| argument.name).chain(verb.arguments.first().map(|_| MORE))
}

fn control(given: Given<'_>) -> Result<Control, Fault> {
    let control = Control::new().reading_files(input::named_file);
    let control = given.one("threads")?.into_iter().fold(control, Control::threads);
    let control = given.one("time_limit")?.into_iter().fold(control, Control::time_limit);
    Ok(given.one("memory_limit")?.into_iter().fold(control, Control::memory_limit))
}

fn with_input(
    mut request: Request,
    verb: &VerbSpec,
    matches: &ArgMatches,
    given: Given<'_>,
) -> Result<Request, Halt> {
    let invalid = |message: &str| Err(Error::Invalid(message.into()).into());
    let (file, batch) = (given.one::<PathBuf>("file")?, given.one::<PathBuf>("batch")?);
    let (file, batch) = (file.as_ref(), batch.as_ref());
    if file.is_some() && batch.is_some() {
        return invalid("give either --file or --batch, not both");
    }
    let path = file.or(batch);
    let Some(places) = verb.arguments.len().checked_sub(path.iter().len()) else {
        return invalid(&format!("{} takes no input, so no --file or --batch", verb.name()));
    };
    let words = input_names(verb).filter_map(|name| matches.get_many::<String>(name));
    let mut arguments: Vec<String> = words.flatten().cloned().collect();
    if places == 0 && !arguments.is_empty() {
        return invalid(&format!("give either {} or a file, not both", verb.arguments[0].name));
    }
    if arguments.len() > places && !verb.repeats() {
        let last = arguments.split_off(places - 1).join(" ");
        arguments.push(last);
    }

    let from_stdin = arguments.iter().filter(|argument| *argument == STDIN).count();
    if from_stdin + usize::from(path.is_some_and(|path| path == STDIN)) > 1 {
        return invalid("`-` stands for stdin, which can be read only once");
    }
    if let Some(path) = path {
        let text = input::read(path, verb.arguments[0].is_lossy)?;
        request = match batch {
            Some(_) => request.batch(text),
            None => request.argument(text),
        };
    }
    let path_place = path.map(|_| batch.map_or(0, |_| verb.line_place(arguments.len())));
    // Too few words leave out an optional argument that is not the last.
    let is_skipped = |at: usize| {
        arguments.len() < places && at + 1 < verb.arguments.len() && verb.arguments[at].is_optional
    };
    let specs = verb.arguments.iter().cycle().enumerate();
    let specs = specs.filter(|&(at, _)| Some(at) != path_place && !is_skipped(at));
    let specs = Vec::from_iter(specs.take(arguments.len()));
    for (argument, (_, spec)) in arguments.into_iter().zip(specs) {
        let is_file = argument == STDIN || spec.may_be_file && input::is_path(&argument);
        let text =
            if is_file { input::read(Path::new(&argument), spec.is_lossy)? } else { argument };
        request = request.argument(text);
    }
    Ok(request)
}

/// A list that the shell has split leaves an option only its first item. This refuses
/// `100 --take 1 3 8`, where 3 and 8 may be takes or heaps.
fn refuse_unquoted(verb: &VerbSpec, matches: &ArgMatches) -> Result<(), Fault> {
    let placed = |name: &str| {
        let words = matches.get_many::<String>(name).into_iter().flatten();
        matches.indices_of(name).into_iter().flatten().zip(words)
    };
    let input = Vec::from_iter(input_names(verb).flat_map(placed));
    let [(start, _), _, ..] = input[..] else { return Ok(()) };
    let lists = verb.options().filter(|option| match option.kind {
        OptionKind::List(_) => true,
        OptionKind::Text(_) => {
            verb.arguments.len() == 1 && matches!(option.shape, Shape::Board(_) | Shape::Facelets)
        }
        _ => false,
    });
    for option in lists {
        for (place, value) in placed(option.name) {
            let Ok(at) = input.binary_search_by_key(&(place + 1), |it| it.0) else { continue };
            let next = input[at].1;
            if may_go_on(value.trim_end_matches(','), next.trim_end_matches(','), start < place) {
                let fault =
                    Fault::ambiguous(quoted(next), "more of its value", "part of the input");
                return Err(fault
                    .in_option(option.name)
                    .advising("put its whole value in quotes, or the input before the option"));
            }
        }
    }
    Ok(())
}

/// Whether both are turns, or both numbers. Before all input, `1,3` or `1..3` is plainly complete.
fn may_go_on(value: &str, next: &str, follows_input: bool) -> bool {
    let is_turn = |word: &str| {
        word.len() <= 3 && word.starts_with(char::is_alphabetic) && !word.contains([',', '=', ' '])
    };
    let is_number = |word: &str| match follows_input {
        true => word.starts_with(|c: char| c.is_ascii_digit()) && !word.contains(' '),
        false => word.parse::<u64>().is_ok(),
    };
    is_turn(value) && is_turn(next) || is_number(value) && is_number(next)
}
