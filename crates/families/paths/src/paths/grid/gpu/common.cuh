// What the sweep and the join share.

// Addresses on the device. `Addresses` in card.rs has the same fields.
struct Tables {
    const u64* offsets;
    const uint4* records;
    const u32* targets;
    const u32* sources;
    const u32* phases;
    const uint4* pieces;
    const uint4* levels;
    const uint2* nodes;
    const u32* leaves;
    const u32* moduli;
    // In counts: from one modulus's arrays to the next one's, and from its plain array to its opened.
    u64 lane_stride;
    u64 opened;
};

__device__ __forceinline__ u32 add(u32 a, u32 b, u32 modulus) {
    // Below the modulus, the difference wraps round to more than the sum.
    return min(a + b, a + b - modulus);
}

// `sum` plus the long words that join to the short word of this record.
__device__ __forceinline__ u32 add_sources(const Tables& tables, uint4 record, const u32* words,
                                           u32 sum, u32 modulus) {
    if (record.w >> 16 == SEE_LIST) {
        // The whole block waits for a long list, so its loads must overlap too.
        const u32 length = record.x >> 16, AT_ONCE = 10;
#pragma unroll 1
        for (u32 first = 0; first < length; first += AT_ONCE) {
            u32 sources[AT_ONCE];
#pragma unroll
            for (u32 at = 0; at < AT_ONCE; at++)
                sources[at] = __ldg(tables.sources + record.y + min(first + at, length - 1));
#pragma unroll
            for (u32 at = 0; at < AT_ONCE; at++)
                sum = add(sum, first + at < length ? words[sources[at]] : 0, modulus);
        }
        return sum;
    }
    const auto count = [&](u32 source) { return source == NO_SOURCE ? 0u : words[source]; };
    // Loads without branches between them overlap, and most words have three sources at most.
    const u32 a = count(record.x >> 16), b = count(record.y & 0xffff), c = count(record.y >> 16);
    sum = add(add(sum, a, modulus), add(b, c, modulus), modulus);
    if ((record.z & 0xffff) == NO_SOURCE) return sum;
    const u32 d = words[record.z & 0xffff], e = count(record.z >> 16);
    const u32 f = count(record.w & 0xffff), g = count(record.w >> 16);
    return add(sum, add(add(d, e, modulus), add(f, g, modulus), modulus), modulus);
}
