// Joining quadrants into half boards. quadrant.rs explains the words, and halves.rs is the model.
//
// A block takes one half of one case: even blocks the eastern, and odd blocks the western. The
// halves are made twice, first to measure them and then to write them. That sorts the eastern
// words by their busiest diagonals, with no second copy of them.

struct Layout {
    u32 side;
    u32 idle_bits, shared_bits;  // A match skips the former, and looks at the latter.
    u32 key_bits;                // Eastern words are sorted by this many, at least 5.
};

struct Half {
    const u64 *north, *south;  // Their shelves.
    const u32* column_sets;    // The choices for the northern quadrant.
    u64 blocked;
    u32 set_count, middle_reach;
    u64 weights;  // A nibble for each number of long diagonals taken.
};

// A western word that is written has its weight above this bit.
#define WEIGHT_SHIFT 60

__device__ __forceinline__ u64 mirror_south(u64 word) {
    const u64 EVEN = 0x5555555555555555;
    return (word & EVEN) << 1 | (word >> 1 & EVEN);
}

__device__ __forceinline__ u64 mirror_east(u64 word) {
    const u64 LOW = 0x3333333333333330;
    return (word & LOW) << 2 | (word >> 2 & LOW) | mirror_south(word & 12);
}

// The place of a key in the Gray code, with the lowest bit the slowest. A run of words then loses
// only one common bit where it crosses into the next bucket.
__device__ __forceinline__ u32 bucket_of(u64 word, u32 key_bits) {
    u32 place = __brev((u32)word) >> (32 - key_bits);
    place ^= place >> 1;
    place ^= place >> 2;
    place ^= place >> 4;
    return place ^ place >> 8;
}

struct List {
    const u64* words;
    u32 length;
    bool southern;
};

__device__ __forceinline__ List list_of(const u64* shelf, u32 columns, bool southern) {
    const u64 start = __ldg(shelf + columns), end = __ldg(shelf + columns + 1);
    return List{shelf + start, (u32)(end - start), southern};
}

// Gives whether the list has a word there that misses the blocked diagonals.
__device__ __forceinline__ bool fetch(const List& list, u32 at, u64 blocked, u64& word) {
    word = at < list.length ? __ldg(list.words + at) : 0;
    if (list.southern) word = mirror_south(word);
    return at < list.length && !(word & blocked);
}

// Counts each word of the half in its cursor, and gives how many this thread made. A western half
// has one cursor, which measuring leaves alone.
template <bool WRITES>
__device__ __forceinline__ u64 join(Layout layout, Half half, u32* cursors, u64* staged, u64* out) {
    const u32 lane = threadIdx.x % 32, all_columns = (1u << layout.side) - 1;
    const u64 shared = (1ull << layout.shared_bits) - 1;
    const bool western = blockIdx.x % 2;
    const u32 choices = half.set_count * max(half.middle_reach, 1u);
    staged += threadIdx.x - lane;
    u64 made = 0;
    for (u32 choice = threadIdx.x / 32; choice < choices; choice += JOIN_THREADS / 32) {
        const u32 distance = half.middle_reach ? 1 + choice / half.set_count : 0;
        const u32 gap = 1u << distance >> 1;
        const u32 set = __ldg(half.column_sets + choice % half.set_count);
        const u32 columns = set + (set & (0 - gap));
        const u64 queen = distance ? 3ull << 4 * distance : 0, blocked = half.blocked | queen;
        const List north = list_of(half.north, columns, false);
        const List south = list_of(half.south, all_columns ^ gap ^ columns, true);
        // Each lane holds a word of the longer list, and tries it against 32 of the shorter.
        const List shorter = north.length < south.length ? north : south;
        const List longer = north.length < south.length ? south : north;
        for (u32 first = 0; first < shorter.length; first += 32) {
            u64 word;
            const bool kept = fetch(shorter, first + lane, blocked, word);
            const u32 keepers = __ballot_sync(ALL_LANES, kept), count = __popc(keepers);
            if (!keepers) continue;
            __syncwarp();
            if (kept) staged[__popc(keepers & ((1u << lane) - 1))] = word | queen;
            __syncwarp();
            for (u32 at = lane; at < longer.length; at += 32) {
                u32 partners = 0;
                if (fetch(longer, at, blocked, word)) {
#pragma unroll 4
                    for (u32 i = 0; i < count; i++) partners |= (u32) !(staged[i] & word) << i;
                }
                made += __popc(partners);
                if (!western) {
                    for (; partners; partners &= partners - 1) {
                        const u64 both = staged[__ffs(partners) - 1] | word;
                        const u64 east = mirror_east(both) >> layout.idle_bits & shared;
                        const u32 place = atomicAdd(cursors + bucket_of(east, layout.key_bits), 1u);
                        if (WRITES) out[place] = east;
                    }
                } else if (WRITES && partners) {
                    u32 place = atomicAdd(cursors, (u32)__popc(partners));
                    for (; partners; partners &= partners - 1) {
                        const u64 both = staged[__ffs(partners) - 1] | word;
                        const u64 weight = half.weights >> 4 * __popc((u32)both & 12);
                        out[place++] = (both >> layout.idle_bits & shared) | weight << WEIGHT_SHIFT;
                    }
                }
            }
        }
    }
    return made;
}

__device__ __forceinline__ u64 warp_sum(u64 value) {
    for (u32 flip = 1; flip < 32; flip *= 2) value += __shfl_xor_sync(ALL_LANES, value, flip);
    return value;
}

// Gives each half's length, and where each bucket of an eastern half starts.
extern "C" __global__ void __launch_bounds__(JOIN_THREADS)
measure_halves(Layout layout, const Half* halves, u64* lengths, u32* starts) {
    __shared__ u32 sizes[1 << MOST_KEY_BITS];
    __shared__ u64 staged[JOIN_THREADS], length;
    const u32 lane = threadIdx.x % 32, buckets = blockIdx.x % 2 ? 0 : 1u << layout.key_bits;
    for (u32 at = threadIdx.x; at < buckets; at += JOIN_THREADS) sizes[at] = 0;
    if (threadIdx.x == 0) length = 0;
    __syncthreads();
    const u64 made = warp_sum(join<false>(layout, halves[blockIdx.x], sizes, staged, nullptr));
    if (lane == 0) atomicAdd(&length, made);
    __syncthreads();
    if (threadIdx.x >= 32) return;
    if (lane == 0) lengths[blockIdx.x] = length;
    for (u32 at = lane, before = 0; at < buckets; at += 32) {
        u32 end = sizes[at];
        for (u32 by = 1; by < 32; by *= 2) {
            const u32 earlier = __shfl_up_sync(ALL_LANES, end, by);
            if (lane >= by) end += earlier;
        }
        starts[blockIdx.x / 2 * buckets + at] = before + end - sizes[at];
        before += __shfl_sync(ALL_LANES, end, 31);
    }
}

extern "C" __global__ void __launch_bounds__(JOIN_THREADS)
write_halves(Layout layout, const Half* halves, u64* const* places, const u32* starts) {
    __shared__ u32 cursors[1 << MOST_KEY_BITS];
    __shared__ u64 staged[JOIN_THREADS];
    const u32 buckets = blockIdx.x % 2 ? 0 : 1u << layout.key_bits;
    for (u32 at = threadIdx.x; at < buckets; at += JOIN_THREADS)
        cursors[at] = starts[blockIdx.x / 2 * buckets + at];
    if (threadIdx.x == 0 && !buckets) cursors[0] = 0;
    __syncthreads();
    join<true>(layout, halves[blockIdx.x], cursors, staged, places[blockIdx.x]);
}
