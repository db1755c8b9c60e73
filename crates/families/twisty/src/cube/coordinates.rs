//! Numbers for parts of a cube, which the tables of both solvers use.

use std::array::from_fn;
use std::sync::LazyLock;

use super::cubies::Cubies;
use super::symmetry::Symmetry;

/// The symmetries that keep the axis of U and D, and so keep the distances of every table.
pub const SYMMETRIES: usize = 16;
pub const TWISTS: usize = 2187;

pub static TWIST_CLASSES: LazyLock<Classes> = LazyLock::new(|| {
    Classes::new(TWISTS, |number| images(&twisted(number), |image| twist(&image)))
});

/// The first seven corners' twists in base 3. The last follows from them.
pub fn twist(cube: &Cubies) -> u16 {
    cube.twists[..7].iter().rev().fold(0, |number, &twist| 3 * number + u16::from(twist))
}

pub fn twisted(number: usize) -> Cubies {
    let mut twists = from_fn(|place| (number / 3usize.pow(place as u32) % 3) as u8);
    twists[7] = 2 * twists.iter().sum::<u8>() % 3;
    Cubies { twists, ..Cubies::SOLVED }
}

/// Pieces in rising order: from `first` in the places of the set, and from 0 in the others.
pub fn dealt<const N: usize>(set: u64, first: u8) -> [u8; N] {
    let mut next = [0, first];
    from_fn(|place| {
        let piece = &mut next[(set >> place & 1) as usize];
        std::mem::replace(piece, *piece + 1)
    })
}

/// Something of the cube's image under each symmetry.
pub fn images<T>(cube: &Cubies, read: impl Fn(Cubies) -> T) -> [T; SYMMETRIES] {
    from_fn(|symmetry| read(Symmetry::all()[symmetry].cube(cube)))
}

/// The values of a coordinate that symmetries map to each other.
#[derive(Clone, Copy, Default)]
pub struct Class {
    pub number: u16,
    /// A bit for each symmetry that takes this value to the least of its class.
    pub symmetries: u16,
}

impl Class {
    #[inline(always)]
    pub fn first_symmetry(self) -> usize {
        self.symmetries.trailing_zeros() as usize % SYMMETRIES
    }
}

#[derive(Clone)]
pub struct Classes {
    pub of_value: Vec<Class>,
    /// The least value of each class.
    pub least: Vec<u16>,
}

impl Classes {
    pub fn new(values: usize, images: impl Fn(usize) -> [u16; SYMMETRIES]) -> Self {
        let inverses: [_; SYMMETRIES] = from_fn(|index| Symmetry::all()[index].inverse());
        let (mut of_value, mut least) = (vec![Class::default(); values], Vec::new());
        for value in 0..values {
            if of_value[value].symmetries == 0 {
                for (image, inverse) in images(value).into_iter().zip(inverses) {
                    let class = &mut of_value[usize::from(image)];
                    class.number = least.len() as u16;
                    class.symmetries |= 1 << inverse;
                }
                least.push(value as u16);
            }
        }
        Self { of_value, least }
    }
}
