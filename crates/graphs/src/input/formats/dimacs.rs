//! DIMACS, with the `l` (length) and `t` (ends) lines of the graph counting contests, and PACE's
//! edges without an `e`.

use unriddle_input::lines::{Line, rows};
use unriddle_input::text::{counted, is_digits, is_separator, quoted};
use unriddle_input::{Fault, whole};
use unriddle_runtime::Halt;

use crate::input::refusals::{check_limits, malformed};
use crate::input::{Builder, Names, Network, Way};

/// Some published files count each edge from both ends. A small one may as well be cut short.
const LEAST_DOUBLED: u64 = 10;

const LINES: &str = "`p edge N M`, `e U V`, `n V VALUE`, `l LENGTH`, `t FROM TO` or a comment";

fn words(line: &str) -> Vec<&str> {
    line.split(is_separator).filter(|word| !word.is_empty()).take(6).collect()
}

/// No edge has four cells like these.
fn is_problem(line: &str) -> bool {
    matches!(words(line)[..], ["p" | "P", kind, n, _] if !is_digits(kind) && is_digits(n))
}

pub fn resembles(text: &str) -> bool {
    let lines = rows(text).map(|line| line.text.trim_start());
    let mut lines =
        lines.filter(|line| !line.is_empty() && !line.starts_with(['c', 'C', '#', '%']));
    lines.by_ref().take(1000).any(|line| line.starts_with(['p', 'P']) && is_problem(line))
}

pub fn read(text: &str, mut builder: Builder<'_>) -> Result<Network, Halt> {
    // The `p` line's number and the edges that it announces, and whether those are `a` lines.
    let (mut announced, mut are_arcs) = ((0, 0), None);
    let (mut edges, mut ends, mut max_length) = (0, [None; 2], None);
    for Line { number: line, text } in rows(text) {
        builder.intake.tick()?;
        let words = words(text);
        let Some((&kind, rest)) = words.split_first() else { continue };
        let fault = |cause: String| malformed(line, cause);
        let number =
            |word| whole::small(word).ok_or_else(|| Fault::expected(line, word, "a whole number"));
        let numbered = builder.numbered;
        let vertex = |word: &str| {
            let first = || fault("the line `p edge N M` must come first".into());
            Names::Numbers(numbered.ok_or_else(first)?).find(word).map_err(fault)
        };
        let (letter, rest) = match kind.as_bytes() {
            _ if is_digits(kind) && words.len() == 2 => (b'e', &words[..]),
            [letter] | [letter @ (b'#' | b'%'), ..] => (letter.to_ascii_lowercase(), rest),
            _ => (b' ', rest),
        };
        let is_repeated = match (letter, rest) {
            (b'c' | b'#' | b'%', _) => continue,
            (b'p', [_, vertices, edges]) => {
                let vertices = number(vertices)?;
                check_limits(vertices, 0)?;
                announced = (line, number(edges)?);
                builder.numbered.replace(vertices as u32).is_some()
            }
            (b'e' | b'a', [from, to, weight @ ..]) if weight.len() < 2 => {
                if *are_arcs.get_or_insert(letter == b'a') != (letter == b'a') {
                    Err(fault("edges (`e`) and arcs (`a`) cannot be mixed".into()))?;
                }
                edges += 1;
                let way = if letter == b'a' { Way::Directed } else { Way::Unsaid };
                builder.add(line, [vertex(from)?, vertex(to)?], way, weight.first().copied())?;
                continue;
            }
            (b'l', [length]) => max_length.replace(number(length)?).is_some(),
            (b't', [from, to]) => {
                std::mem::replace(&mut ends, [vertex(from)?, vertex(to)?].map(Some)) != [None; 2]
            }
            (b'n', [name, end @ ("s" | "t")]) => {
                ends[usize::from(*end == "t")].replace(vertex(name)?).is_some()
            }
            (b'n', [name, _]) => vertex(name).map(|_| false)?,
            // Where the vertices lie, and what made the graph.
            (b'v' | b'd' | b'x', _) if numbered.is_some() => continue,
            // A title.
            (b' ', _) if numbered.is_none() => continue,
            _ => Err(Fault::expected(line, text.trim(), LINES))?,
        };
        if is_repeated {
            Err(fault(format!("a second {} line", quoted(kind))))?;
        }
    }
    let ((line, count), [from, to]) = (announced, ends);
    builder.numbered.ok_or_else(|| Fault::malformed("the line `p edge N M` is missing"))?;
    if from.is_some() != to.is_some() {
        Err(Fault::malformed("the `n` lines name only one of the ends `s` and `t`"))?;
    }
    let (network, intake) = builder.settle()?;
    let kept = network.graph.edges.len() as u64;
    let is_doubled = edges >= LEAST_DOUBLED && count == 2 * edges;
    if count != edges && count != kept && !is_doubled {
        let cause = format!("this announces {}, but there are {edges}", counted(count, "edge"));
        Err(malformed(line, cause).advising("if none is missing, correct the number"))?;
    }
    Network { from, to, max_length, ..network }.spelled(intake)
}
