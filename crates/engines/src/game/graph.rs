//! The part of a game that a search has seen. The moves of a position are asked for only once.

use std::ops::Range;

use unriddle_runtime::{Halt, Limit};

use super::explorer::{Account, Explorer, Id};
use super::{Game, Outcome};

/// A game whose positions are numbers, so that the searches are compiled once for all games.
pub(super) trait Numbered {
    /// Appends the successors, and gives the outcome if there are none.
    fn expand(
        &mut self,
        id: Id,
        targets: &mut Vec<Id>,
        account: &mut Account<'_>,
    ) -> Result<Option<Outcome>, Halt>;

    /// For each position so far, as [`Game::ending`] has it.
    fn endings(&self) -> &[Option<Outcome>];

    fn evaluate(&self, id: Id) -> i32;
}

impl<G: Game> Numbered for Explorer<'_, G> {
    fn expand(
        &mut self,
        id: Id,
        targets: &mut Vec<Id>,
        account: &mut Account<'_>,
    ) -> Result<Option<Outcome>, Halt> {
        let before = targets.len();
        self.expand_all(id as usize..id as usize + 1, targets, account)?;
        Ok((targets.len() == before).then(|| self.last_outcome(id)))
    }

    fn endings(&self) -> &[Option<Outcome>] {
        &self.endings
    }

    fn evaluate(&self, id: Id) -> i32 {
        self.game.evaluate(self.position(id))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Node {
    /// Its moves have not been asked for.
    Frontier,
    Ended(Outcome),
    /// It has a move at least, and they lie here in the graph's `targets`.
    Expanded {
        start: u32,
        end: u32,
    },
}

impl Node {
    #[inline]
    pub fn span(self) -> Range<usize> {
        match self {
            Self::Expanded { start, end } => start as usize..end as usize,
            _ => 0..0,
        }
    }
}

pub(super) struct Graph<'a, 'c> {
    pub game: &'a mut dyn Numbered,
    pub account: &'a mut Account<'c>,
    pub nodes: Vec<Node>,
    pub targets: Vec<Id>,
}

impl<'a, 'c> Graph<'a, 'c> {
    pub fn new(game: &'a mut dyn Numbered, account: &'a mut Account<'c>) -> Result<Self, Limit> {
        let mut graph = Self { game, account, nodes: Vec::new(), targets: Vec::new() };
        graph.add_new_positions()?;
        Ok(graph)
    }

    /// Positions and moves together, which is what one pass over the graph costs.
    pub fn size(&self) -> usize {
        self.nodes.len() + self.targets.len()
    }

    #[inline]
    pub fn moves(&self, id: Id) -> &[Id] {
        &self.targets[self.nodes[id as usize].span()]
    }

    /// Takes a position off the frontier, if it is there.
    pub fn expand(&mut self, id: Id) -> Result<Node, Halt> {
        if let Node::Frontier = self.nodes[id as usize] {
            let start = self.targets.len() as u32;
            let ending = self.game.expand(id, &mut self.targets, self.account)?;
            let end = u32::try_from(self.targets.len()).map_err(|_| Limit::Memory)?;
            self.nodes[id as usize] = ending.map_or(Node::Expanded { start, end }, Node::Ended);
            self.add_new_positions()?;
        }
        Ok(self.nodes[id as usize])
    }

    /// Lengthens a search's own table to an entry for each position.
    pub fn cover<T>(&mut self, table: &mut Vec<T>, entry: impl Fn(Node) -> T) -> Result<(), Limit> {
        let new = &self.nodes[table.len()..];
        new.iter().try_for_each(|&node| self.account.ledger.push(table, entry(node)))
    }

    fn add_new_positions(&mut self) -> Result<(), Limit> {
        self.game.endings()[self.nodes.len()..].iter().try_for_each(|ending| {
            self.account.ledger.push(&mut self.nodes, ending.map_or(Node::Frontier, Node::Ended))
        })
    }
}
