//! From the text of a rule file to a checked puzzle.

use std::collections::HashSet;

use unriddle_runtime::text::quoted;

use super::check::{Vocabulary, check};
use super::language::definitions::constant_order;
use super::language::evaluate::{Evaluator, located};
use super::language::resolve::{Names, distinct};
use super::language::statements::{parse_file, parse_settings};
use super::language::syntax::{Expr, Name, Type};
use super::language::value::Value;
use super::language::{Fault, Source, Span, refuse};
use super::puzzle::Puzzle;
use super::puzzle::layout::{self, Kind, Layout};

impl Puzzle {
    /// `settings` replaces constants or first values of variables, and `start` the latter. Both may be empty.
    pub fn new(text: &str, settings: &str, start: &str) -> Result<Self, Fault> {
        let mut file = parse_file(text)?;
        let mut names = Names::of(&file)?;
        names.resolve_file(&mut file)?;
        let (vocabulary, mut started) = (Vocabulary::of(&file), Vec::new());
        for (text, source) in [(settings, Source::Settings), (start, Source::Start)] {
            let (mut settings, mut seen) = (parse_settings(text, source)?, HashSet::new());
            // A setting may be repeated word for word.
            settings.retain(|(name, expr)| seen.insert(&text[name.span.start..expr.span.end]));
            distinct(settings.iter().map(|(name, _)| name))?;
            for (name, mut expr) in settings {
                names.resolve(&mut expr)?;
                if source == Source::Settings && names.variable(&name).is_err() {
                    file.constants[names.constant(&name)?].1 = expr;
                    continue;
                }
                file.variables[names.variable(&name)?].initial = expr;
                started.push(name);
            }
        }
        distinct(&started)?;
        let end =
            Span { source: Source::File, start: text.trim_end().len(), end: text.trim_end().len() };
        let parts = [
            ("`var`", file.variables.is_empty()),
            ("`move`", file.moves.is_empty()),
            ("`goal` or `game`", file.aim.is_none()),
        ];
        if let Some((part, _)) = parts.iter().find(|(_, missing)| *missing) {
            refuse!(end, "the file has no {part}");
        }

        let (mut constants, mut steps) = (vec![Value::Int(0); file.constants.len()], 0);
        let mut evaluate = |constants: &[Value], expr: &Expr| {
            let mut evaluator = Evaluator::new(&file.functions, constants, &[]);
            evaluator.steps = steps;
            let value = evaluator.value(expr);
            steps = evaluator.steps;
            value
        };
        for number in constant_order(&file)? {
            constants[number] = evaluate(&constants, &file.constants[number].1)?;
        }
        let (mut layout, mut start) = (Layout::default(), vec![0; layout::MOST_WORDS]);
        for variable in &file.variables {
            let mut set = |expr: &Expr| located(evaluate(&constants, expr)?.to_set(), expr.span);
            let indices = variable.indices.as_ref().map(&mut set).transpose()?;
            let domain = set(&variable.values)?;
            let kind = match &variable.kind {
                Type::OneOf if domain.size() == 0 => {
                    refuse!(variable.values.span, "this type has no values");
                }
                Type::OneOf => Kind::One,
                Type::SetOf => Kind::Set,
                Type::ListOf(None) => {
                    Kind::List { most: domain.size().try_into().unwrap_or(usize::MAX) }
                }
                Type::ListOf(Some(most)) => {
                    let number = located(evaluate(&constants, most)?.int(), most.span)?;
                    let most = usize::try_from(number)
                        .map_err(|_| most.span.fault("`max` cannot be negative"))?;
                    Kind::List { most: if domain.size() == 0 { 0 } else { most } }
                }
            };
            let Name { text, span } = &variable.name;
            let slot = located(layout.add(text, indices, kind, domain), *span)?;
            let initial = evaluate(&constants, &variable.initial)?;
            located(slot.write_all(&initial, &mut start), variable.initial.span)?;
        }
        start.truncate(layout.words());

        for it in file.moves.iter().chain(&file.starts).flat_map(|rule| &rule.assignments) {
            if it.index.is_some() && layout.slots[it.variable].indices.is_none() {
                let advice = "assign it whole, or declare it as in `var x[1..3]: …`";
                refuse!(it.span, "{} has no indices: {advice}", quoted(&it.name.text));
            }
        }
        let puzzle = Self { file, constants, layout, start };
        check(&puzzle, &vocabulary)?;
        puzzle.board(&puzzle.start)?;
        match puzzle.broken_rule(&puzzle.start)? {
            Some(span) => {
                refuse!(span, "the start breaks this rule: {}", puzzle.state_text(&puzzle.start))
            }
            None => Ok(puzzle),
        }
    }
}
