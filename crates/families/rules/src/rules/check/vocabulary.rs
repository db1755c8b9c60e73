//! The names that a file spells itself.

use std::collections::HashSet;
use std::sync::Arc;

use crate::rules::language::syntax::{Expr, File, Form};
use crate::rules::language::value::Value;

/// The names in a file's own constants, and their characters. A setting may take one out of play
/// while the rules still speak of it, so none of them counts as misspelt.
pub struct Vocabulary(pub(super) HashSet<Arc<str>>);

impl Vocabulary {
    pub fn of(file: &File) -> Self {
        let (mut names, mut characters) = (HashSet::new(), HashSet::new());
        let mut rest: Vec<&Expr> = file.constants.iter().map(|(_, expr)| expr).collect();
        while let Some(expr) = rest.pop() {
            if let Form::Literal(Value::Text(name)) = &expr.form {
                characters.extend(name.chars());
                names.insert(name.clone());
            }
            rest.extend(expr.form.children());
        }
        names.extend(characters.iter().map(|character| character.to_string().into()));
        Self(names)
    }
}
