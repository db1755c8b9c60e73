//! A puzzle's symmetries, found from its moves alone: the renamings of the stickers that turn each
//! step into a step. A state and its image are then equally far from the solved one.

use std::collections::HashMap;

use itertools::Itertools;
use unriddle_math::permutation::Permutation;

use super::generators::Steps;

/// As many as a dodecahedron has. A puzzle with more has moves that hardly touch.
const MOST_SYMMETRIES: usize = 120;
const MOST_STICKERS_MOVED: usize = 1 << 23;
const UNKNOWN: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub struct Symmetry {
    pub stickers: Permutation,
    pub inverse: Permutation,
    /// The image of each step.
    pub steps: Vec<u16>,
}

impl Symmetry {
    pub fn image(&self, element: &Permutation) -> Permutation {
        self.inverse.then(element).then(&self.stickers)
    }
}

struct Finder<'a> {
    steps: &'a Steps,
    numbers: HashMap<&'a Permutation, u16>,
    /// One step of each generator, and the images that are being tried for the first few.
    sources: Vec<&'a Permutation>,
    images: Vec<&'a Permutation>,
    found: Vec<Symmetry>,
    work_left: usize,
}

/// They form a group, but for renamings that no state shows. There are none if that is too large,
/// or too slow to find.
pub fn all(steps: &Steps) -> Vec<Symmetry> {
    let firsts = steps.list.iter().unique_by(|step| step.generator);
    let mut finder = Finder {
        steps,
        numbers: steps.list.iter().map(|step| &step.stickers).zip(0..).collect(),
        sources: firsts.map(|step| &step.stickers).collect(),
        images: Vec::new(),
        found: Vec::new(),
        work_left: MOST_STICKERS_MOVED,
    };
    finder.extend().map_or_else(Vec::new, |()| finder.found)
}

fn cycle_lengths(element: &Permutation) -> Vec<usize> {
    element.cycles().iter().map(Vec::len).sorted().collect()
}

impl Finder<'_> {
    fn extend(&mut self) -> Option<()> {
        let Some(&source) = self.sources.get(self.images.len()) else {
            self.work_left = self.work_left.checked_sub(self.sources.first()?.degree().pow(2))?;
            self.found.extend(self.completed());
            return (self.found.len() <= MOST_SYMMETRIES).then_some(());
        };
        let own = cycle_lengths(source);
        let products = self.sources.iter().map(|it| cycle_lengths(&it.then(source)));
        let products = products.take(self.images.len()).collect_vec();
        for image in self.steps.list.iter().map(|step| &step.stickers) {
            self.work_left = self.work_left.checked_sub(4 * image.degree())?;
            let mut pairs = self.images.iter().zip(&products);
            if cycle_lengths(image) == own
                && pairs.all(|(other, wanted)| cycle_lengths(&other.then(image)) == *wanted)
            {
                self.images.push(image);
                self.extend()?;
                self.images.pop();
            }
        }
        Some(())
    }

    /// In each orbit, the image of one sticker decides the rest.
    fn completed(&self) -> Option<Symmetry> {
        let degree = self.sources[0].degree() as u32;
        let mut images = vec![UNKNOWN; degree as usize];
        for first in 0..degree {
            if images[first as usize] == UNKNOWN {
                let mut free = (0..degree).filter(|image| !images.contains(image));
                images = free.find_map(|image| self.spread(images.clone(), first, image))?;
            }
        }
        let stickers = Permutation::from_images(images)?;
        let symmetry = Symmetry { inverse: stickers.inverse(), stickers, steps: Vec::new() };
        let images = self.steps.list.iter().map(|step| symmetry.image(&step.stickers));
        let steps = images.map(|image| self.numbers.get(&image).copied()).collect::<Option<_>>()?;
        Some(Symmetry { steps, ..symmetry })
    }

    fn spread(&self, mut images: Vec<u32>, first: u32, image: u32) -> Option<Vec<u32>> {
        let mut waiting = vec![(first, image)];
        while let Some((sticker, image)) = waiting.pop() {
            match std::mem::replace(&mut images[sticker as usize], image) {
                UNKNOWN => {
                    let pairs = self.sources.iter().zip(&self.images);
                    waiting
                        .extend(pairs.map(|(own, other)| (own.image(sticker), other.image(image))));
                }
                known => (known == image).then_some(())?,
            }
        }
        images.iter().filter(|&&it| it != UNKNOWN).all_unique().then_some(images)
    }
}
