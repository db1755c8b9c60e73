//! The plain model: fill the blanks in reading order, with any number that breaks no line.

use unriddle_engines::backtrack::Model;
use unriddle_math::rectangle::Symmetry;

use super::puzzle::Crossing;
use super::square::{BLANK, Square, magic_sum};
use crate::least::Images;

/// The given numbers must show no plain fault.
#[derive(Clone, Debug)]
pub struct Plain(pub Square);

impl Plain {
    /// Whether each line through the cell, with this number in it, can still reach the magic sum.
    fn allows(&self, cell: usize, number: u32) -> bool {
        let Square { order, cells } = &self.0;
        Crossing::at(cell, *order).lines().iter().all(|line| {
            let on_line =
                |at: &usize| *at != cell && Crossing::at(*at, *order).lines().contains(line);
            let others = (0..cells.len()).filter(on_line).map(|at| i64::from(cells[at]));
            let blanks = others.clone().filter(|&other| other == i64::from(BLANK)).count() as i64;
            let lack = magic_sum(*order) - i64::from(number) - others.sum::<i64>();
            (blanks..=blanks * cells.len() as i64).contains(&lack)
        })
    }
}

impl Model for Plain {
    /// A cell, and its number.
    type Choice = (usize, u32);

    fn choices(&mut self, out: &mut Vec<Self::Choice>) {
        let cells = &self.0.cells;
        let Some(cell) = cells.iter().position(|&number| number == BLANK) else { return };
        let unused = (1..=cells.len() as u32).filter(|number| !cells.contains(number));
        out.extend(unused.filter(|&number| self.allows(cell, number)).map(|number| (cell, number)));
    }

    fn make(&mut self, &(cell, number): &Self::Choice) {
        self.0.cells[cell] = number;
    }

    fn undo(&mut self, &(cell, _): &Self::Choice) {
        self.0.cells[cell] = BLANK;
    }

    fn is_solved(&self) -> bool {
        !self.0.cells.contains(&BLANK)
    }
}

/// A model that fills a square.
pub trait Filling: Model<Choice: Send + Sync> + Clone + Send + Sync {
    fn square(&self) -> Square;
}

impl Filling for Plain {
    fn square(&self) -> Square {
        self.0.clone()
    }
}

impl<M: Filling> Images<M> for Vec<Symmetry> {
    fn has_least(&self, model: &M) -> bool {
        self.len() == 1 || {
            let square = model.square();
            square.least_image(self) == square
        }
    }
}
