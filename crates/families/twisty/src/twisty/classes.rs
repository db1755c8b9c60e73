//! The model of a census by symmetry: one state stands for all its images.

use std::cmp::Ordering;

use unriddle_engines::search::Problem;
use unriddle_math::permutation::Permutation;

use super::Puzzle;
use super::generators::Step;
use super::symmetry::Symmetry;

/// Where the least of the images takes each slot's first sticker, and then how many images there are.
pub type Class = Box<[u16]>;

/// The pieces must be distinct.
pub struct Classes<'a> {
    pub puzzle: &'a Puzzle,
    pub steps: &'a [Step],
    pub symmetries: &'a [Symmetry],
}

impl Classes<'_> {
    pub fn element(&self, class: &Class) -> Permutation {
        let mut images = self.puzzle.unmoved();
        for (slot, &image) in class[..class.len() - 1].iter().enumerate() {
            let to = self.puzzle.stickers[usize::from(image)];
            self.puzzle.carry(&mut images, (slot, 0), (to.slot.into(), to.twist.into()));
        }
        Permutation::from_images(images).expect("a class holds an element")
    }

    fn of(&self, element: &Permutation) -> Class {
        let slots = &self.puzzle.slots;
        let (mut least, mut ties) = (vec![u16::MAX; slots.len() + 1], 0);
        for Symmetry { stickers, inverse, .. } in self.symmetries {
            let sources = slots.iter().map(|slot| inverse.image(slot.first_sticker.into()));
            let image = sources.map(|source| stickers.image(element.image(source)) as u16);
            match image.clone().cmp(least[..slots.len()].iter().copied()) {
                Ordering::Less => {
                    least.iter_mut().zip(image).for_each(|(own, image)| *own = image);
                    ties = 1;
                }
                order => ties += usize::from(order.is_eq()),
            }
        }
        least[slots.len()] = (self.symmetries.len() / ties) as u16;
        least.into()
    }
}

impl Problem for Classes<'_> {
    type State = Class;

    fn start(&self) -> Class {
        self.of(&self.puzzle.identity())
    }

    fn successors(&self, class: &Class, mut visit: impl FnMut(Class, u64)) {
        let element = self.element(class);
        self.steps.iter().for_each(|step| visit(self.of(&element.then(&step.stickers)), 1));
    }

    fn is_goal(&self, _: &Class) -> bool {
        false
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn heap_bytes(&self, class: &Class) -> usize {
        super::model::allocated(size_of_val(&**class))
    }
}
