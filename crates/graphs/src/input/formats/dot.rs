//! Graphviz's DOT language. It is parsed here as a stream, where libraries build a tree that no
//! memory limit could count.

use std::borrow::Cow;
use std::ops::Range;
use std::rc::Rc;

use foldhash::HashSet;
use unriddle_input::Fault;
use unriddle_input::text::quoted;
use unriddle_runtime::Halt;

use super::dot_tokens::{Token, Tokens};
use super::second_graph;
use crate::input::refusals::{MOST_DEPTH, malformed, too_deep};
use crate::input::repeats::Listing;
use crate::input::{Builder, Repeats, Way};

/// The attributes of an edge that hold numbers only for drawing it.
const DRAWN: &str = "arrowsize color constraint fontsize labelangle labeldistance labelfontsize \
                     lp minlen penwidth pos samehead sametail weight";

pub fn resembles(text: &str) -> bool {
    let mut tokens = Tokens::new(text);
    let mut tokens = std::iter::from_fn(|| tokens.next().ok()).take(4).peekable();
    tokens.next_if_eq(&Token::Mark("strict"));
    let has_kind = matches!(tokens.next(), Some(Token::Mark("graph" | "digraph")));
    tokens.next_if(|token| matches!(token, Token::Name(_)));
    has_kind && tokens.next() == Some(Token::Mark("{"))
}

/// What an edge's attributes say.
#[derive(Clone, Default)]
struct Style<'t> {
    weight: Option<Rc<Cow<'t, str>>>,
    /// Whether `dir` draws it otherwise than from its tail to its head.
    is_redirected: bool,
}

struct Parser<'t, 'b, 'a> {
    tokens: Tokens<'t>,
    token: Token<'t>,
    builder: &'b mut Builder<'a>,
    is_directed: bool,
    /// The vertices that the open statements and subgraphs name.
    mentions: Vec<u32>,
    subgraphs: HashSet<Cow<'t, str>>,
}

pub fn read(text: &str, builder: &mut Builder<'_>) -> Result<(), Halt> {
    let mut tokens = Tokens::new(text);
    let (token, mentions, subgraphs) = (tokens.next()?, Vec::new(), HashSet::default());
    let mut parser = Parser { tokens, token, builder, is_directed: false, mentions, subgraphs };
    if parser.takes("strict")? {
        parser.builder.listing = Listing::Declared(Repeats::Merge);
    }
    parser.is_directed = parser.takes("digraph")?;
    if !parser.is_directed {
        parser.expect("graph")?;
    }
    parser.optional_name()?;
    parser.block(Style::default(), 0)?;
    parser.takes(";")?;
    if parser.token == Token::End { Ok(()) } else { Err(second_graph(parser.tokens.line))? }
}

impl<'t> Parser<'t, '_, '_> {
    fn advance(&mut self) -> Result<Token<'t>, Halt> {
        self.builder.intake.tick()?;
        Ok(std::mem::replace(&mut self.token, self.tokens.next()?))
    }

    fn takes(&mut self, mark: &'static str) -> Result<bool, Halt> {
        Ok(self.token == Token::Mark(mark) && self.advance().map(|_| true)?)
    }

    fn unexpected(&self, wanted: &str) -> Halt {
        let found = match &self.token {
            Token::Name(name) => quoted(name),
            Token::Mark(mark) => quoted(mark),
            Token::End => "the end".into(),
        };
        malformed(self.tokens.line, format!("DOT has {wanted} here, not {found}")).into()
    }

    fn expect(&mut self, mark: &'static str) -> Result<(), Halt> {
        if self.takes(mark)? { Ok(()) } else { Err(self.unexpected(&quoted(mark))) }
    }

    fn optional_name(&mut self) -> Result<Option<Cow<'t, str>>, Halt> {
        let mut whole: Option<Cow<'t, str>> = None;
        while let Token::Name(part) = &mut self.token {
            match &mut whole {
                Some(whole) => *whole.to_mut() += part,
                None => whole = Some(std::mem::take(part)),
            }
            self.advance()?;
            if !self.takes("+")? {
                break;
            }
        }
        Ok(whole)
    }

    fn name(&mut self) -> Result<Cow<'t, str>, Halt> {
        self.optional_name()?.ok_or_else(|| self.unexpected("a name"))
    }

    fn block(&mut self, mut style: Style<'t>, depth: usize) -> Result<(), Halt> {
        if depth == MOST_DEPTH {
            return Err(too_deep(self.tokens.line).into());
        }
        self.expect("{")?;
        while !self.takes("}")? {
            if self.takes("edge")? {
                self.attributes(Some(&mut style))?;
            } else if self.takes("node")? || self.takes("graph")? {
                self.attributes(None)?;
            } else if !self.takes(";")? {
                self.statement(&style, depth)?;
            }
            if depth == 0 {
                self.mentions.clear();
            }
        }
        Ok(())
    }

    fn attributes(&mut self, mut style: Option<&mut Style<'t>>) -> Result<(), Halt> {
        while self.takes("[")? {
            while !self.takes("]")? {
                let (line, name) = (self.tokens.line, self.name()?);
                let value = if self.takes("=")? { self.name()? } else { "true".into() };
                let _ = self.takes(",")? || self.takes(";")?;
                let Some(style) = &mut style else { continue };
                let number = if DRAWN.split(' ').any(|it| it == name) { "" } else { &value };
                if name == "dir" {
                    style.is_redirected = value != "forward";
                } else if self.builder.weights.picks(line, &name, number) {
                    style.weight = Some(value.into());
                }
            }
        }
        Ok(())
    }

    /// The mentions in a subgraph or a list of vertices, and whether they are all of its vertices.
    fn operand(&mut self, style: &Style<'t>, depth: usize) -> Result<(Range<usize>, bool), Halt> {
        let (start, mut is_whole) = (self.mentions.len(), true);
        if self.takes("subgraph")? || self.token == Token::Mark("{") {
            if let Some(name) = self.optional_name()? {
                self.builder.intake.keep(name.len() + 3 * size_of::<String>())?;
                is_whole = self.subgraphs.insert(name);
            }
            self.block(style.clone(), depth + 1)?;
            return Ok((start..self.mentions.len(), is_whole));
        }
        loop {
            let (line, name) = (self.tokens.line, self.name()?);
            if self.takes("=")? {
                return self.name().map(|_| (start..start, false));
            }
            let vertex = self.builder.vertex(line, &name)?;
            self.builder.intake.push(&mut self.mentions, vertex)?;
            while self.takes(":")? {
                self.name()?;
            }
            if !self.takes(",")? {
                return Ok((start..self.mentions.len(), true));
            }
        }
    }

    fn statement(&mut self, style: &Style<'t>, depth: usize) -> Result<(), Halt> {
        let (line, link) = (self.tokens.line, if self.is_directed { "->" } else { "--" });
        let mut operands = vec![self.operand(style, depth)?];
        while self.takes(link)? {
            self.builder.intake.keep(2 * size_of::<(Range<usize>, bool)>())?;
            operands.push(self.operand(style, depth)?);
        }
        if matches!(self.token, Token::Mark("->" | "--")) {
            return Err(self.unexpected(&quoted(link)));
        }
        let mut style = (operands.len() > 1).then(|| style.clone());
        self.attributes(style.as_mut())?;
        let Some(Style { weight, is_redirected }) = style else { return Ok(()) };
        if operands.iter().any(|(_, is_whole)| !is_whole) {
            Err(malformed(line, "an edge cannot end at a setting, or at a reopened subgraph"))?;
        }
        if is_redirected && self.is_directed && !self.builder.reading.directed {
            let doubt = Fault::ambiguous("an edge with `dir`", "as it is drawn", "as `->` says");
            let doubt = doubt.at_line(line).advising("write it as it is meant");
            Err(doubt.settled_by("directed", &[]))?;
        }
        let (weight, mut tails) = (weight.as_deref().map(|it| &**it), Vec::new());
        self.builder.intake.release(2 * size_of_val(&operands[1..]));
        for (span, _) in operands {
            let mut heads = self.mentions[span].to_vec();
            heads.sort_unstable();
            heads.dedup();
            for &tail in &tails {
                for &head in &heads {
                    self.builder.add(line, [tail, head], Way::of(self.is_directed), weight)?;
                }
            }
            tails = heads;
        }
        Ok(())
    }
}
