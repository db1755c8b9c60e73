//! Symmetries that move the fields of a state, and keep what is in them.

use crate::Field;

/// For each byte of a state and each of its values, the bits of the image.
pub struct Mirror(Vec<u64>);

impl Mirror {
    /// Every field is named, with the place that it goes to.
    pub fn new(moves: &[(Field, Field)], words: usize) -> Self {
        let mut images = vec![0; words * 8 * 256 * words];
        for (from, to) in moves {
            for offset in 0..from.width {
                let bit = 64 * from.word + (from.shift + offset) as usize;
                for value in (0..256).filter(|value| value >> (bit % 8) & 1 == 1) {
                    images[(bit / 8 * 256 + value) * words + to.word] |= 1 << (to.shift + offset);
                }
            }
        }
        Self(images)
    }

    #[inline]
    fn word_of_image(&self, state: &[u64], at: usize) -> u64 {
        let mut image = 0;
        for (word, images) in state.iter().zip(self.0.chunks_exact(8 * 256 * state.len())) {
            for (place, byte) in word.to_le_bytes().into_iter().enumerate() {
                image |= images[(256 * place + usize::from(byte)) * state.len() + at];
            }
        }
        image
    }

    /// Appends the least of a state and its images.
    #[inline]
    pub(super) fn push_key(mirrors: &[Self], state: &[u64], keys: &mut Vec<u64>) {
        if let [word] = *state {
            let images = mirrors.iter().map(|mirror| mirror.word_of_image(&[word], 0));
            return keys.push(images.fold(word, u64::min));
        }
        let first = keys.len();
        keys.extend_from_slice(state);
        for mirror in mirrors {
            keys.extend((0..state.len()).map(|at| mirror.word_of_image(state, at)));
            let (least, image) = keys[first..].split_at_mut(state.len());
            if image < least {
                least.copy_from_slice(image);
            }
            keys.truncate(first + state.len());
        }
    }
}
