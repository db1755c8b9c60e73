//! Checking a claimed cover, with none of the solver's code.

use foldhash::HashMap;
use itertools::Itertools;
use serde::Deserialize;
use unriddle_input::lines::is_comment;
use unriddle_input::literal::{self, Literal};
use unriddle_request::read_printed;
use unriddle_runtime::text::{counted, quoted};
use unriddle_runtime::{Fault, Halt, Intake};

use super::Problem;
use super::problem::{Entry, Times};
use super::reading::{item_name, pasted_options, pasted_set};

/// What a claim's text may take as words, and an option in the index that finds them.
const BYTES_PER_CHARACTER: usize = 128;
const BYTES_PER_OPTION: usize = 160;

/// Names the first fault of these options as a cover.
pub fn check(problem: &Problem, options: &[usize]) -> Result<(), String> {
    let shown = |option| quoted(&problem.words(option).join(" "));
    let mut holders: Vec<Option<(usize, u32)>> = vec![None; problem.item_count()];
    let mut counts = vec![0; problem.item_count()];
    for &option in options {
        if option >= problem.option_count() {
            return Err(format!("there is no option {option}"));
        }
        if !problem.is_usable(option) {
            return Err(format!("{} has no primary item", shown(option)));
        }
        for &Entry { item, colour } in problem.entries(option) {
            counts[item as usize] += 1;
            if problem.times(item).is_repeated() {
                continue;
            }
            let Some((holder, held)) = holders[item as usize].replace((option, colour)) else {
                continue;
            };
            if colour == 0 || colour != held {
                let fault =
                    if colour.min(held) == 0 { "is covered twice" } else { "has two colours" };
                let name = quoted(problem.item_name(item));
                return Err(format!("{name} {fault}, in {} and {}", shown(holder), shown(option)));
            }
        }
    }
    if let Some(twice) = options.iter().sorted_unstable().tuple_windows().find(|(a, b)| a == b) {
        return Err(format!("{} is chosen twice", shown(*twice.0)));
    }
    problem.items(true).try_for_each(|item| {
        let (Times { least, most }, count) = (problem.times(item), counts[item as usize]);
        let (name, times) = (|| quoted(problem.item_name(item)), || counted(count, "time"));
        match count {
            0 if least > 0 => Err(format!("{} is not covered", name())),
            _ if count < least => {
                Err(format!("{} is covered {}, and the least is {least}", name(), times()))
            }
            _ if count > most => {
                Err(format!("{} is covered {}, and the most is {most}", name(), times()))
            }
            _ => Ok(()),
        }
    })
}

/// The items of each option in a text, which is an answer's JSON, or pasted from code, or has the
/// options on lines of their own or parted by `/`.
pub fn read_claim(
    problem: &Problem,
    text: &str,
    intake: &mut Intake,
) -> Result<Vec<Vec<String>>, Halt> {
    #[derive(Deserialize)]
    struct Output {
        options: Vec<Vec<String>>,
    }
    let index = BYTES_PER_OPTION * problem.option_count() + 8 * problem.entry_count();
    intake.keep(text.len().saturating_mul(BYTES_PER_CHARACTER).saturating_add(index))?;
    let is_answer = ["\"options\"", "\"status\""].iter().any(|field| text.contains(field));
    if is_answer && let Some(Output { options }) = read_printed(text)? {
        return Ok(options);
    }
    // Items may have names such as `(1,2)`.
    let first = text.split_whitespace().next().and_then(|word| {
        problem.find_entry(word).or_else(|| problem.find_entry(word.split('/').next()?))
    });
    if first.is_none()
        && let Some(data) = literal::find(text)?
    {
        let words = |option: Result<Literal<'_>, Fault>| {
            let option = option.and_then(pasted_set)?;
            let name = |item: Literal<'_>| match problem.find_entry(&item.word()) {
                Some(_) => item.word().into(),
                None => item_name(item).into(),
            };
            Ok(option.items().map(name).collect())
        };
        return pasted_options(data).map(words).collect();
    }
    Ok(split_claim(problem, text))
}

/// The numbers of these options, whose items may be in any order.
pub fn find_options(problem: &Problem, claim: &[Vec<String>]) -> Result<Vec<usize>, String> {
    let sorted = |entries: &[Entry]| entries.iter().copied().sorted_unstable().collect_vec();
    // Equal options may stand in one cover, so each is taken in turn, and the last again and again.
    let mut numbers = HashMap::<_, Vec<usize>>::default();
    for option in (0..problem.option_count()).rev() {
        numbers.entry(sorted(problem.entries(option))).or_default().push(option);
    }
    let find = |words: &Vec<String>| {
        let entries: Option<Vec<_>> = words.iter().map(|word| problem.find_entry(word)).collect();
        let equals = entries.and_then(|entries| numbers.get_mut(&sorted(&entries)));
        let number =
            equals.and_then(|all| if all.len() > 1 { all.pop() } else { all.first().copied() });
        number.ok_or_else(|| format!("{} is not one of the options", quoted(&words.join(" "))))
    };
    claim.iter().filter(|words| !words.is_empty()).map(find).collect()
}

fn split_claim(problem: &Problem, text: &str) -> Vec<Vec<String>> {
    // No option ends in a colon, but the heading that `solve` prints does.
    let is_remark = |line: &str| {
        line.starts_with('|')
            || line.ends_with(':')
            || is_comment(line) && problem.find_item("#").is_none()
    };
    let (mut options, mut words) = (Vec::new(), Vec::new());
    for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !is_remark(line)) {
        for word in line.split_whitespace() {
            let is_whole = problem.find_entry(word).is_some();
            for (place, piece) in word.split(|c| c == '/' && !is_whole).enumerate() {
                if place > 0 {
                    options.push(std::mem::take(&mut words));
                }
                words.extend((!piece.is_empty()).then(|| piece.to_owned()));
            }
        }
        options.push(std::mem::take(&mut words));
    }
    options
}
