//! A list that the shell has split, so that an option holds only its first item.

use clap::ArgMatches;
use unriddle_request::{OptionKind, Shape, VerbSpec};
use unriddle_runtime::Fault;
use unriddle_runtime::text::quoted;

use super::command::MORE;

/// Refuses `100 --take 1 3 8`, where 3 and 8 may be takes or heaps.
pub fn refuse(verb: &VerbSpec, matches: &ArgMatches) -> Result<(), Fault> {
    let placed = |name: &str| {
        let words = matches.get_many::<String>(name).into_iter().flatten();
        matches.indices_of(name).into_iter().flatten().zip(words)
    };
    let names = verb.arguments.iter().map(|argument| argument.name);
    let input = Vec::from_iter(names.chain(verb.arguments.first().map(|_| MORE)).flat_map(placed));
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
