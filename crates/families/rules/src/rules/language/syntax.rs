//! A rule file as a tree.

use unriddle_runtime::Outcome;

use super::Span;
use super::builtins::Builtin;
use super::operators::{Comparison, Operator};
use super::value::Value;

#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub form: Form,
    /// The operands, arguments or items, in the order of the text.
    pub parts: Vec<Expr>,
    pub span: Span,
    /// The levels of the tree from here down, which the parser limits.
    pub depth: usize,
}

#[derive(Clone, Debug)]
pub enum Form {
    Literal(Value),
    /// A name, and a call of one. Resolving turns them into the next five forms.
    Name(String),
    NamedCall(Name),
    /// A place on the stack of the present move or call.
    Local(usize),
    Constant(usize),
    Variable(usize),
    Call(usize),
    Builtin(Builtin),
    Not,
    Binary(Operator),
    /// The truth that it stops at: false for `and`, and true for `or`.
    Logic(bool),
    /// One between each two parts.
    Compare(Vec<Comparison>),
    /// The parts are the condition, and the values if it holds and if not.
    If,
    Collection(Shape),
    /// The one part is the item.
    Comprehension(Shape, Vec<Clause>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    List,
    Set,
}

/// A step that narrows or multiplies the ways to go on, in a comprehension or a move. With several
/// names, a value is a list that is spread over them.
#[derive(Clone, Debug)]
pub enum Clause {
    For(Vec<Name>, Expr),
    If(Expr),
    Let(Vec<Name>, Expr),
}

#[derive(Clone, Debug)]
pub enum Type {
    OneOf,
    SetOf,
    /// With its `max`.
    ListOf(Option<Expr>),
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: Name,
    pub indices: Option<Expr>,
    pub kind: Type,
    pub values: Expr,
    pub initial: Expr,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: Name,
    pub parameters: Vec<Name>,
    pub body: Expr,
}

#[derive(Clone, Debug)]
pub struct Assignment {
    pub name: Name,
    /// Set by resolving.
    pub variable: usize,
    pub index: Option<Expr>,
    pub value: Expr,
    pub span: Span,
    /// The clauses above it, whose names it sees.
    pub clauses_above: usize,
}

#[derive(Clone, Debug)]
pub struct MoveRule {
    pub name: Name,
    pub parameters: usize,
    /// A `For` for each parameter, and then the guards and local names.
    pub clauses: Vec<Clause>,
    /// With the number of clauses above it.
    pub cost: Option<(Expr, usize)>,
    pub assignments: Vec<Assignment>,
}

#[derive(Clone, Debug)]
pub enum Aim {
    Goal(Expr),
    /// The outcome for a player who has no move, if the file says.
    Game {
        stuck: Option<Outcome>,
    },
}

/// A picture of the state.
#[derive(Clone, Debug)]
pub struct Show {
    /// A `For` over any rows, one over the columns, and then the local names.
    pub clauses: Vec<Clause>,
    pub has_rows: bool,
    pub cell: Expr,
}

#[derive(Clone, Debug, Default)]
pub struct File {
    pub constants: Vec<(Name, Expr)>,
    pub functions: Vec<Function>,
    pub variables: Vec<Variable>,
    pub moves: Vec<MoveRule>,
    pub always: Vec<Expr>,
    pub aim: Option<Aim>,
    pub bound: Option<Expr>,
    /// The game is over, with this outcome for the player to move, at the first of these that holds.
    pub endings: Vec<(Outcome, Expr)>,
    pub starts: Vec<MoveRule>,
    pub show: Option<Show>,
}

impl Clause {
    pub fn expr(&self) -> &Expr {
        let (Self::For(_, expr) | Self::If(expr) | Self::Let(_, expr)) = self;
        expr
    }

    pub fn names(&self) -> &[Name] {
        match self {
            Self::For(names, _) | Self::Let(names, _) => names,
            Self::If(_) => &[],
        }
    }
}

impl Expr {
    /// The expressions of any clauses, and then the parts.
    pub fn children(&self) -> impl Iterator<Item = &Self> {
        let clauses = if let Form::Comprehension(_, all) = &self.form { &all[..] } else { &[] };
        clauses.iter().map(Clause::expr).chain(&self.parts)
    }
}
