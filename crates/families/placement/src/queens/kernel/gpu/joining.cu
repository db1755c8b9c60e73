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

// Keys are laid out in the order of the Gray code, with the lowest bit the slowest. A run of words
// then loses only one common bit where it crosses into the next bucket.
__device__ __forceinline__ u32 key_at(u32 place, u32 key_bits) {
    return __brev(place ^ place >> 1) >> (32 - key_bits);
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

// One way to share a half's columns between its quadrants, with the middle row's queen if any.
struct Choice {
    List shorter, longer;
    u32 distance;
};

__device__ __forceinline__ Choice choice_at(Layout layout, Half half, u32 index) {
    const u32 distance = half.middle_reach ? 1 + index / half.set_count : 0;
    const u32 gap = 1u << distance >> 1, all_columns = (1u << layout.side) - 1;
    const u32 set = __ldg(half.column_sets + index % half.set_count);
    const u32 columns = set + (set & (0 - gap));
    const List north = list_of(half.north, columns, false);
    const List south = list_of(half.south, all_columns ^ gap ^ columns, true);
    return north.length < south.length ? Choice{north, south, distance} : Choice{south, north, distance};
}

__device__ __forceinline__ Choice choice_of_lane(const Choice& own, u32 lane) {
    const u32 marks = __shfl_sync(ALL_LANES, own.distance << 1 | own.shorter.southern, lane);
    const auto list = [&](const List& list, bool southern) {
        return List{(const u64*)__shfl_sync(ALL_LANES, (u64)list.words, lane),
                    __shfl_sync(ALL_LANES, list.length, lane), southern};
    };
    return Choice{list(own.shorter, marks & 1), list(own.longer, !(marks & 1)), marks >> 1};
}

// All ones past the list's end.
__device__ __forceinline__ u64 load(const List& list, u32 at) {
    return at < list.length ? __ldg(list.words + at) : ~0ull;
}

// Turns a word that was loaded to its place on the board, and gives whether it may be used there.
__device__ __forceinline__ bool place_word(const List& list, u64 blocked, u64& word) {
    if (list.southern) word = mirror_south(word);
    // No word has the lowest bit.
    const bool is_free = !(word & (blocked | 1));
    if (blockIdx.x % 2 == 0) word = mirror_east(word);
    return is_free;
}

// Counts each word of a choice in its cursor, and gives how many this thread made. A western half
// has one cursor, which measuring leaves alone.
template <bool WRITES>
__device__ __forceinline__ u64 join_lists(Layout layout, Half half, Choice choice, u32* cursors,
                                          u64* staged, u64* out) {
    const u32 lane = threadIdx.x % 32, last_key = (1u << layout.key_bits) - 1;
    const u64 shared = (1ull << layout.shared_bits) - 1;
    const bool western = blockIdx.x % 2;
    // Only a western half has one.
    const u64 queen = choice.distance ? 3ull << 4 * choice.distance : 0;
    const u64 blocked = half.blocked | queen;
    u64 made = 0;
    // Each lane holds a word of the longer list, and tries it against 32 of the shorter.
    for (u32 first = 0; first < choice.shorter.length; first += 32) {
        u64 word = load(choice.shorter, first + lane), next = load(choice.longer, lane);
        const bool kept = place_word(choice.shorter, blocked, word);
        const u32 keepers = __ballot_sync(ALL_LANES, kept), count = __popc(keepers);
        if (!keepers) continue;
        __syncwarp();
        if (kept) staged[__popc(keepers & ((1u << lane) - 1))] = word | queen;
        __syncwarp();
        for (u32 at = lane; at < choice.longer.length; at += 32) {
            word = next, next = load(choice.longer, at + 32);
            u32 partners = 0;
            if (place_word(choice.longer, blocked, word)) {
#pragma unroll 4
                for (u32 i = 0; i < count; i++) partners |= (u32) !(staged[i] & word) << i;
            }
            made += __popc(partners);
            if (!western) {
                for (; partners; partners &= partners - 1) {
                    const u64 east = (staged[__ffs(partners) - 1] | word) >> layout.idle_bits & shared;
                    const u32 place = atomicAdd(cursors + (east & last_key), 1u);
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
    return made;
}

// The lanes look up a choice each, so that the warp waits once for 32 of them.
template <bool WRITES>
__device__ __forceinline__ u64 join(Layout layout, Half half, u32* cursors, u64* staged, u64* out) {
    const u32 lane = threadIdx.x % 32, choices = half.set_count * max(half.middle_reach, 1u);
    u64 made = 0;
    for (u32 first = threadIdx.x / 32; first < choices; first += JOIN_THREADS) {
        const u32 index = first + lane * (JOIN_THREADS / 32);
        const Choice own = choice_at(layout, half, min(index, choices - 1));
        u32 lanes = __ballot_sync(ALL_LANES, index < choices && own.shorter.length);
        for (; lanes; lanes &= lanes - 1) {
            made += join_lists<WRITES>(layout, half, choice_of_lane(own, __ffs(lanes) - 1), cursors,
                                       staged + threadIdx.x - lane, out);
        }
    }
    return made;
}

__device__ __forceinline__ u64 warp_sum(u64 value) {
    for (u32 flip = 1; flip < 32; flip *= 2) value += __shfl_xor_sync(ALL_LANES, value, flip);
    return value;
}

// Gives each half's length, and where each bucket of an eastern half starts.
extern "C" __global__ void __launch_bounds__(JOIN_THREADS, 4)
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
        const u32 key = key_at(at, layout.key_bits);
        u32 end = sizes[key];
        for (u32 by = 1; by < 32; by *= 2) {
            const u32 earlier = __shfl_up_sync(ALL_LANES, end, by);
            if (lane >= by) end += earlier;
        }
        starts[blockIdx.x / 2 * buckets + key] = before + end - sizes[key];
        before += __shfl_sync(ALL_LANES, end, 31);
    }
}

extern "C" __global__ void __launch_bounds__(JOIN_THREADS, 4)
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
