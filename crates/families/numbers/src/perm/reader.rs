//! Lists of permutations, as people type them and as GAP, SymPy and Sage print them.

use std::mem::take;
use std::ops::Range;

use foldhash::HashMap;
use unriddle_input::heading::is_title;
use unriddle_input::lines::{is_filler, is_one_line, lines};
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Error, Fault, Halt, Intake};

use super::Permutation;
use super::notation::{Numbering, Written};

/// Over all the permutations of one question, each counted up to its largest point.
const MOST_POINTS_IN_ALL: usize = 25_000_000;
const MOST_DEPTH: usize = 16;
/// What a written point takes while its permutation is checked, and in the answer's `input`.
const BYTES_PER_WORD: usize = 32;

impl std::str::FromStr for Permutation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Intake::by_default(|intake| read_one(text, numbering(&[text]), intake))
    }
}

/// Whether the texts count their points from 0, as SymPy does.
pub fn numbering(texts: &[&str]) -> Numbering {
    let shows_zero = |line: &str| {
        if !line.bytes().any(|byte| b"0PC".contains(&byte)) {
            return false;
        }
        let mut calls = ["Permutation(", "Cycle("].iter().flat_map(|call| line.split(call).skip(1));
        // Sage, which counts from 1, gives a list or a text.
        calls.any(|rest| rest.starts_with(char::is_numeric) || rest.starts_with("[["))
            || line.split(|c: char| !is_in_word(c)).any(|word| word == "0")
    };
    let mut code = texts.iter().flat_map(|text| lines(text)).map(|line| code(line.text));
    Numbering { first: u32::from(!code.any(|line| shows_zero(line) && !is_heading(line))) }
}

pub fn read_one(
    text: &str,
    numbering: Numbering,
    intake: &mut Intake,
) -> Result<Permutation, Halt> {
    let several = Reader::new(numbering, false, intake).read(text)?;
    let [only] = several.try_into().map_err(|several: Vec<_>| {
        Fault::malformed(format!("this is {} permutations, and one is wanted", several.len()))
    })?;
    Ok(only)
}

/// Each text holds one permutation or more, on lines of their own or parted by commas.
pub fn read_list(
    texts: &[&str],
    numbering: Numbering,
    intake: &mut Intake,
) -> Result<Vec<Permutation>, Halt> {
    let (mut all, mut points) = (Vec::new(), 0);
    for (text, number) in texts.iter().zip(1..) {
        let mut reader = Reader { points, ..Reader::new(numbering, true, intake) };
        let place = |fault: Fault| if texts.len() > 1 { fault.at_value(number) } else { fault };
        all.extend(reader.read(text).map_err(|halt| halt.placed(place))?);
        points = reader.points;
    }
    Ok(all)
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn is_cycle(text: &str) -> bool {
    text.trim_start().starts_with('(')
}

/// The line without its prompt and its comment. A spreadsheet's `#N/A` is no comment.
fn code(line: &str) -> &str {
    let comment = line.split_once('#').filter(|it| !it.1.starts_with(char::is_alphanumeric));
    let code = comment.map_or(line, |(code, _)| code).trim_start();
    ["gap>", "sage:", ">>>", "> ", "... "]
        .iter()
        .find_map(|it| code.strip_prefix(it))
        .unwrap_or(code)
}

fn is_heading(line: &str) -> bool {
    let is_identity = ["e", "id"].contains(&line.trim_matches([' ', ',', ';', '"']));
    is_title(line) && !line.contains(['(', '[', '=']) && !is_identity
}

#[derive(Clone, Copy, PartialEq)]
enum Bracket {
    List,
    /// The generators of a group, from this place among the permutations.
    Group(usize),
    /// A call such as `Permutation(…)`, which holds one.
    Single,
}

struct Reader<'a, 'i> {
    numbering: Numbering,
    one_per_line: bool,
    intake: &'i mut Intake,
    done: Vec<Permutation>,
    points: usize,
    written: Written<'a>,
    in_cycle: bool,
    line_ended: bool,
    open: Vec<Bracket>,
    /// The name that is being assigned, from which permutation on, and whether only `;` ends it.
    naming: Option<(&'a str, usize, bool)>,
    names: HashMap<&'a str, Range<usize>>,
    /// The permutations that were given names outside any group.
    named: Vec<Range<usize>>,
    group: Option<Range<usize>>,
}

impl<'a, 'i> Reader<'a, 'i> {
    fn new(numbering: Numbering, one_per_line: bool, intake: &'i mut Intake) -> Self {
        Self {
            numbering,
            one_per_line,
            intake,
            done: Vec::new(),
            points: 0,
            written: Written::default(),
            in_cycle: false,
            line_ended: false,
            open: Vec::new(),
            naming: None,
            names: HashMap::default(),
            named: Vec::new(),
            group: None,
        }
    }

    fn read(&mut self, text: &'a str) -> Result<Vec<Permutation>, Halt> {
        let has_lines = !is_one_line(text);
        for line in lines(text).filter(|line| !is_filler(line.text)) {
            let is_untouched =
                self.done.is_empty() && self.written.is_empty() && self.open.is_empty();
            if has_lines && is_untouched && is_heading(code(line.text)) {
                continue;
            }
            let place = |fault: Fault| fault.at_line(has_lines.then_some(line.number));
            self.read_line(code(line.text)).map_err(|halt| halt.placed(place))?;
        }
        if self.in_cycle || !self.open.is_empty() {
            return Err(Fault::malformed("a bracket is not closed").into());
        }
        self.end_statement()?;
        let mut all = take(&mut self.done);
        // Beside a group, a name only defines what the group may use.
        if self.group.is_some() {
            let (mut named, mut places) = (self.named.iter().cloned().flatten().peekable(), 0..);
            all.retain(|_| places.next().and_then(|at| named.next_if_eq(&at)).is_none());
        }
        match all.is_empty() {
            true => Err(Fault::malformed("there is no permutation; the identity is ()").into()),
            false => Ok(all),
        }
    }

    fn read_line(&mut self, mut rest: &'a str) -> Result<(), Halt> {
        while let Some(next) = rest.chars().next() {
            let word = rest.split(|c| !is_in_word(c)).next().unwrap_or_default();
            let token;
            (token, rest) = rest.split_at(word.len().max(next.len_utf8()));
            let is_single = self.open.contains(&Bracket::Single);
            match (token, self.in_cycle) {
                _ if next.is_whitespace() || matches!(next, '\u{feff}' | '"' | '\'') => {}
                ("," | ";", true) => {}
                (")", true) => self.in_cycle = false,
                ("]", true) if is_single => self.in_cycle = false,
                _ if next.is_ascii_digit() && (self.in_cycle || !self.written.has_cycles()) => {
                    self.intake.keep(BYTES_PER_WORD)?;
                    self.intake.push(&mut self.written.words, token)?;
                }
                ("size", _) if is_single || self.in_cycle => rest = self.read_size(rest)?,
                (_, false) if next.is_alphabetic() => rest = self.read_name(token, rest)?,
                ("(", false) if self.written.takes_cycles() => self.start_cycle(true)?,
                ("[", false) if is_single && self.open.last() == Some(&Bracket::List) => {
                    self.start_cycle(true)?;
                }
                // Sage writes a generator as a list of cycles, inside the list of generators.
                ("[", false) if self.open.last() == Some(&Bracket::List) && is_cycle(rest) => {
                    self.enter(Bracket::Single)?;
                }
                ("*", false) if self.written.has_cycles() && self.goes_on_with_cycles(rest) => {}
                (";", false) if self.open.is_empty() && self.naming.is_some() => {
                    self.end_statement()?
                }
                ("," | ";", false) if is_single || !self.written.has_cycles() => {}
                ("," | ";", false) => self.finish()?,
                ("[" | "{" | "<" | "⟨", false) => self.enter(Bracket::List)?,
                ("]" | "}" | ">" | "⟩" | ")", false) if !self.open.is_empty() => self.leave()?,
                _ => return Err(stray(token).into()),
            }
        }
        self.line_ended = !self.in_cycle;
        match self.naming {
            _ if self.in_cycle || !self.open.is_empty() => Ok(()),
            Some((.., false)) => self.end_statement(),
            None if self.one_per_line => self.finish(),
            _ => Ok(()),
        }
    }

    /// A name, a call or a new line would start another permutation, and leave the product undone.
    fn goes_on_with_cycles(&self, rest: &str) -> bool {
        let word = rest.trim_start().split(|c| !is_in_word(c)).next().unwrap_or_default();
        let wraps = !self.one_per_line
            || !self.open.is_empty()
            || self.naming.is_some_and(|(.., to_semicolon)| to_semicolon);
        is_cycle(rest) || ["e", "id"].contains(&word) || rest.trim().is_empty() && wraps
    }

    /// Reads an assignment, a call, the identity or a name's use, and gives the rest of the line.
    fn read_name(&mut self, name: &'a str, rest: &'a str) -> Result<&'a str, Halt> {
        let after = rest.trim_start();
        let value = after.strip_prefix(":=").or(after.strip_prefix('='));
        if let Some(value) = value.filter(|_| self.open.is_empty()) {
            self.end_statement()?;
            self.naming = Some((name, self.done.len(), after.starts_with(':')));
            return Ok(value);
        }
        match (name, after.strip_prefix('('), self.names.get(name).cloned()) {
            ("Group" | "GroupWithGenerators" | "PermutationGroup", Some(inside), _) => {
                self.finish()?;
                self.enter(Bracket::Group(self.done.len())).map(|()| inside)
            }
            ("np" | "numpy" | "sympy" | "combinatorics", ..) if rest.starts_with('.') => {
                Ok(&rest[1..])
            }
            ("array", Some(inside), _) if inside.starts_with('[') => {
                self.enter(Bracket::List).map(|()| inside)
            }
            ("Permutation", Some(inside), _) if is_cycle(inside) && self.numbering.first == 0 => {
                let fault = Fault::ambiguous("a tuple in `Permutation`", "images", "a cycle");
                Err(fault.advising("write Permutation([1, 0, 2]) or Permutation(1, 0, 2)").into())
            }
            ("Permutation" | "Cycle" | "PermList", Some(inside), _) => {
                self.finish()?;
                self.written.is_spaced = true;
                match inside.trim_start().starts_with(['[', '"', '\'', '(']) {
                    true => self.enter(Bracket::Single).map(|()| inside),
                    false => self.start_cycle(true).map(|()| inside),
                }
            }
            (_, _, Some(known)) if self.open.iter().any(|it| matches!(it, Bracket::Group(_))) => {
                self.finish()?;
                known.into_iter().try_for_each(|at| self.add(self.done[at].clone())).map(|()| rest)
            }
            ("e" | "id", ..) if self.written.takes_cycles() => {
                self.start_cycle(false).map(|()| rest)
            }
            _ => Err(stray(name).into()),
        }
    }

    /// SymPy's `size=5`.
    fn read_size(&mut self, rest: &'a str) -> Result<&'a str, Fault> {
        let digits = rest.trim_start().strip_prefix('=').unwrap_or_default().trim_start();
        let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        self.written.size =
            digits[..digits.len() - after.len()].parse().map_err(|_| stray("size"))?;
        Ok(after)
    }

    fn start_cycle(&mut self, is_open: bool) -> Result<(), Halt> {
        self.written.is_wrapped |= self.line_ended && self.written.has_cycles();
        (self.in_cycle, self.line_ended) = (is_open, false);
        self.intake.keep(BYTES_PER_WORD)?;
        Ok(self.intake.push(&mut self.written.cycle_starts, self.written.words.len())?)
    }

    fn enter(&mut self, bracket: Bracket) -> Result<(), Halt> {
        if self.open.len() == MOST_DEPTH {
            return Err(Fault::too_large(format!("brackets nest {MOST_DEPTH} deep at most")).into());
        } else if bracket != Bracket::Single && !self.open.contains(&Bracket::Single) {
            self.finish()?;
        }
        self.open.push(bracket);
        Ok(())
    }

    fn leave(&mut self) -> Result<(), Halt> {
        let bracket = self.open.pop();
        if !self.open.contains(&Bracket::Single) {
            self.finish()?;
        }
        let Some(Bracket::Group(start)) = bracket else { return Ok(()) };
        self.naming = None;
        match self.group.clone() {
            None => self.group = Some(start..self.done.len()),
            // GAP repeats the group that was just made.
            Some(first) if self.done[first.clone()] == self.done[start..] => {
                self.done.truncate(start)
            }
            Some(_) => return Err(Fault::malformed("this is a second group; give one").into()),
        }
        Ok(())
    }

    fn end_statement(&mut self) -> Result<(), Halt> {
        self.finish()?;
        if let Some((name, start, _)) = self.naming.take() {
            self.intake.keep(4 * BYTES_PER_WORD)?;
            self.names.insert(name, start..self.done.len());
            self.named.push(start..self.done.len());
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Halt> {
        let permutation = self.written.take(self.numbering)?;
        permutation.map_or(Ok(()), |permutation| self.add(permutation))
    }

    fn add(&mut self, permutation: Permutation) -> Result<(), Halt> {
        self.points += permutation.0.degree();
        if self.points > MOST_POINTS_IN_ALL {
            let most = grouped(MOST_POINTS_IN_ALL);
            let cause = format!("the permutations have over {most} points in all");
            return Err(Fault::too_large(cause).into());
        }
        self.intake.keep_block(size_of::<u32>() * permutation.0.degree())?;
        Ok(self.intake.push(&mut self.done, permutation)?)
    }
}

fn stray(token: &str) -> Fault {
    Fault::malformed(format!("{} has no place here", quoted(token)))
        .advising("write 2 3 1 or (1 2 3)")
}
