//! How a state is packed into words.

use crate::Variables;

pub type State = Vec<u64>;

/// Some bits of one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    pub word: usize,
    pub shift: u32,
    /// Less than 64.
    pub width: u32,
}

impl Field {
    #[inline]
    pub fn mask(self) -> u64 {
        ((1 << self.width) - 1) << self.shift
    }

    #[inline]
    pub fn read(self, state: &[u64]) -> u64 {
        (state[self.word] & self.mask()) >> self.shift
    }

    #[inline]
    pub fn write(self, state: &mut [u64], code: u64) {
        state[self.word] = state[self.word] & !self.mask() | code << self.shift;
    }
}

/// A field whose code picks an entry of some table. It is small, since hot loops go through many.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    pub word: u16,
    pub shift: u8,
    pub mask: u16,
    /// Where the table begins.
    pub first: u32,
}

impl Probe {
    pub fn new(field: Field, first: usize) -> Self {
        let mask = (field.mask() >> field.shift) as u16;
        Self { word: field.word as u16, shift: field.shift as u8, mask, first: first as u32 }
    }

    /// `W` is the number of words, or 0 if that is not known in advance.
    #[inline(always)]
    pub fn code<const W: usize>(self, state: &[u64]) -> usize {
        let word = state[if W == 0 { usize::from(self.word) } else { usize::from(self.word) % W }];
        (word >> self.shift) as usize & usize::from(self.mask)
    }

    #[inline(always)]
    pub fn entry<const W: usize>(self, state: &[u64]) -> usize {
        self.first as usize + self.code::<W>(state)
    }
}

/// Variables that lie side by side, and are read as one field.
pub struct Chunk {
    pub field: Field,
    pub variables: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub fields: Vec<Field>,
    pub words: usize,
}

impl Layout {
    pub fn new(variables: &Variables) -> Self {
        let mut used = vec![0];
        let mut field = |variable| {
            let width = variables.size(variable).next_power_of_two().ilog2();
            let word = used.iter().position(|used| used + width <= 64).unwrap_or(used.len());
            used.resize(used.len().max(word + 1), 0);
            used[word] += width;
            Field { word, shift: used[word] - width, width }
        };
        Self { fields: (0..variables.count()).map(&mut field).collect(), words: used.len() }
    }

    pub fn bits(&self) -> u32 {
        self.fields.iter().map(|field| field.width).sum()
    }

    pub fn pack(&self, values: &[usize]) -> State {
        let mut state = vec![0; self.words];
        self.fields.iter().zip(values).for_each(|(it, &value)| it.write(&mut state, value as u64));
        state
    }

    pub fn unpack(&self, state: &[u64]) -> Vec<usize> {
        self.fields.iter().map(|field| field.read(state) as usize).collect()
    }

    /// Joins variables into chunks of `widest` bits at most, or of one variable.
    pub fn chunks(&self, variables: impl IntoIterator<Item = usize>, widest: u32) -> Vec<Chunk> {
        let mut sorted = Vec::from_iter(variables);
        sorted.sort_unstable_by_key(|&it| (self.fields[it].word, self.fields[it].shift));
        sorted.dedup();
        let mut chunks = Vec::<Chunk>::new();
        for variable in sorted {
            let field = self.fields[variable];
            let end = field.shift + field.width;
            match chunks.last_mut() {
                Some(last) if last.field.word == field.word && end - last.field.shift <= widest => {
                    last.field.width = end - last.field.shift;
                    last.variables.push(variable);
                }
                _ => chunks.push(Chunk { field, variables: vec![variable] }),
            }
        }
        chunks
    }

    /// For each code of a chunk, what `join` makes of the entries of its variables' values. `entries`
    /// gives those of one variable. A code that is no value has the entry `neutral`.
    pub fn table<T: Copy>(
        &self,
        chunk: &Chunk,
        neutral: T,
        mut entries: impl FnMut(usize) -> Vec<T>,
        join: impl Fn(T, T) -> T,
    ) -> Vec<T> {
        let mut table = vec![neutral; 1 << chunk.field.width];
        for &variable in &chunk.variables {
            let (field, entries) = (self.fields[variable], entries(variable));
            let (shift, mask) = (field.shift - chunk.field.shift, (1 << field.width) - 1);
            for (code, slot) in table.iter_mut().enumerate() {
                *slot = join(*slot, entries.get(code >> shift & mask).copied().unwrap_or(neutral));
            }
        }
        table
    }
}

/// Runs `$body` with `$known` as the constant that [`Probe::code`] takes.
macro_rules! with_known_words {
    ($words:expr, $known:ident => $body:expr) => {
        match $words {
            1 => {
                const $known: usize = 1;
                $body
            }
            2 => {
                const $known: usize = 2;
                $body
            }
            _ => {
                const $known: usize = 0;
                $body
            }
        }
    };
}
pub(crate) use with_known_words;
