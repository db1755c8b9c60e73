//! Numbering small arrangements and subsets without gaps. Every count here must fit 64 bits.

pub const fn factorial(n: usize) -> u64 {
    arrangements(n, n)
}

/// The ways to put `k` different items in `n` places.
pub const fn arrangements(n: usize, k: usize) -> u64 {
    let (mut product, mut placed) = (1, 0);
    while placed < k {
        product *= (n - placed) as u64;
        placed += 1;
    }
    product
}

pub fn binomial(n: usize, k: usize) -> u64 {
    if k > n {
        return 0;
    }
    (0..k.min(n - k)).fold(1, |ways, i| ways * (n - i) as u128 / (i + 1) as u128) as u64
}

/// Pascal's triangle as a table: `[k][n]` is the number of ways to take k of n, which must fit.
pub const fn pascal<const K: usize, const N: usize>() -> [[u32; N]; K] {
    let (mut table, mut cell) = ([[0; N]; K], 0);
    while cell < K * N {
        let (k, n) = (cell / N, cell % N);
        table[k][n] = match (k, n) {
            (0, _) => 1,
            (_, 0) => 0,
            _ => table[k][n - 1] + table[k - 1][n - 1],
        };
        cell += 1;
    }
    table
}

/// The place of distinct `items` from `0..n` among all such sequences in dictionary order.
/// `n` is at most 64.
#[inline(always)]
pub fn rank(items: &[u8], n: usize) -> u64 {
    let (mut rank, mut used) = (0, 0u64);
    for (place, &item) in items.iter().enumerate() {
        let smaller_used = (used & ((1 << item) - 1)).count_ones();
        rank = rank * (n - place) as u64 + u64::from(u32::from(item) - smaller_used);
        used |= 1 << item;
    }
    rank
}

/// Fills `items` with the sequence that has this [`rank`].
#[inline(always)]
pub fn unrank(mut rank: u64, n: usize, items: &mut [u8]) {
    for place in (0..items.len()).rev() {
        let choices = (n - place) as u64;
        let digit = (rank % choices) as u8;
        rank /= choices;
        items[place] = digit;
        for later in &mut items[place + 1..] {
            *later += u8::from(*later >= digit);
        }
    }
}

/// The members of a set of bits, lowest first.
#[inline(always)]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The subsets of `0..n` with `k` members, as bit sets in rising order, where `1 <= k <= n <= 64`.
/// In this order, a subset with members c1 < c2 < … has the place C(c1, 1) + C(c2, 2) + ….
pub fn subsets(n: usize, k: usize) -> impl Iterator<Item = u64> {
    let next = |&set: &u64| {
        let carried = set.checked_add(set & set.wrapping_neg())?;
        Some(carried | ((carried ^ set) >> 2 >> set.trailing_zeros()))
    };
    std::iter::successors(Some(u64::MAX >> (64 - k)), next).take(binomial(n, k) as usize)
}
