// Counting the pairs of an eastern and a western word that share no bit. It follows joining.cu.
//
// A block turns a tile of 1,024 eastern words into tables, as matching.rs does with 256. A row is
// then 128 bytes, one word in each bank of shared memory. Eight lanes read a whole row for one
// western word, so whichever rows a warp wants, no two lanes of a request meet in a bank.

struct Tile {
    const u64 *east, *west;
    u32 eastern, western;  // How many words of each. At most 1,024 are eastern.
    u64* count;
};

#define MATCH_WARPS (MATCH_THREADS / 32)
// One more than a row, so that a warp can write down a column without a conflict.
#define PITCH 33

// The BITS are cut into chunks of at least 3, the wider ones first.
struct Chunk {
    u32 first_bit, width, first_row;
};

__device__ __forceinline__ Chunk chunk_of(u32 chunk) {
    const u32 narrow = BITS / CHUNKS, wide_before = min(chunk, (u32)BITS % CHUNKS);
    const u32 width = narrow + ((int)chunk < BITS % CHUNKS);
    return Chunk{chunk * narrow + wide_before, width, (chunk + wide_before) << narrow};
}

// Bit j of lane i becomes bit i of lane j.
__device__ __forceinline__ u32 transpose(u32 row, u32 lane) {
#pragma unroll
    for (u32 gap = 16; gap; gap /= 2) {
        const u32 low = 0xffffffffu / ((1u << gap) + 1);
        const u32 other = __shfl_xor_sync(ALL_LANES, row, gap);
        row = lane & gap ? (row & ~low) | (other >> gap & low)
                         : (row & low) | (other << gap & ~low);
    }
    return row;
}

// For each bit, the set of the tile's words that lack it. Then the set of all its words.
__device__ __forceinline__ void find_lacking(Tile tile, u32* lacking) {
    const u32 lane = threadIdx.x % 32;
    for (u32 at = threadIdx.x; at < 1024; at += MATCH_THREADS) {
        const u64 gaps = at < tile.eastern ? ~__ldg(tile.east + at) : 0;
        const u32 low = transpose((u32)gaps, lane), high = transpose((u32)(gaps >> 32), lane);
        if (lane <= BITS) lacking[lane * PITCH + at / 32] = low;
        if (lane + 32 <= BITS) lacking[(lane + 32) * PITCH + at / 32] = high;
    }
}

// For each value of each chunk, the set of the words that miss it. A warp makes 8 rows at a time.
__device__ __forceinline__ void tabulate(const u32* lacking, u32* rows) {
    const u32 lane = threadIdx.x % 32;
#pragma unroll 1
    for (u32 index = 0; index < CHUNKS; index++) {
        const Chunk chunk = chunk_of(index);
        const u32* sets = lacking + chunk.first_bit * PITCH + lane;
        for (u32 value = threadIdx.x / 32 * 8; !(value >> chunk.width); value += 8 * MATCH_WARPS) {
            u32 set = lacking[BITS * PITCH + lane];
            for (u32 rest = value; rest; rest &= rest - 1) set &= sets[(__ffs(rest) - 1) * PITCH];
            const u32 one = sets[0], two = sets[PITCH], four = sets[2 * PITCH];
#pragma unroll
            for (u32 low = 0; low < 8; low++) {
                rows[(chunk.first_row + value + low) * 32 + lane] =
                    set & (low & 1 ? one : ~0u) & (low & 2 ? two : ~0u) & (low & 4 ? four : ~0u);
            }
        }
    }
}

// The weighted number of a western word's partners, among this lane's 128 eastern words.
__device__ __forceinline__ u32 partners_of(u64 word, const uint4* rows) {
    uint4 set = make_uint4(~0u, ~0u, ~0u, ~0u);
#pragma unroll
    for (u32 index = 0; index < CHUNKS; index++) {
        const Chunk chunk = chunk_of(index);
        const u32 value = (u32)(word >> chunk.first_bit) & ((1u << chunk.width) - 1);
        const uint4 row = (rows + chunk.first_row * 8 + threadIdx.x % 8)[value * 8];
        set = make_uint4(set.x & row.x, set.y & row.y, set.z & row.z, set.w & row.w);
    }
    const u32 partners = __popc(set.x) + __popc(set.y) + __popc(set.z) + __popc(set.w);
    return partners * (u32)(word >> WEIGHT_SHIFT);
}

extern "C" __global__ void __launch_bounds__(MATCH_THREADS, 2)
match_tiles(const Tile* tiles) {
    // `chunking` in joining.rs adds up these three.
    DYNAMIC_SHARED(uint4, rows);
    u64* const queues = (u64*)(rows + chunk_of(CHUNKS).first_row * 8);
    u32* const lacking = (u32*)(queues + 64 * MATCH_WARPS);
    const Tile tile = tiles[blockIdx.x];
    const u32 lane = threadIdx.x % 32;
    find_lacking(tile, lacking);
    __syncthreads();
    tabulate(lacking, (u32*)rows);
    // A western word with a bit that the whole tile has is skipped. Only sorted bits are likely to.
    u32 lacked = 0;
    if (lane < MOST_KEY_BITS) {
        for (u32 at = 0; at < 32; at++) lacked |= lacking[lane * PITCH + at];
    }
    const u32 common = __ballot_sync(ALL_LANES, lane < MOST_KEY_BITS && !lacked);
    __syncthreads();

    // Each warp gathers the words that are left in a ring, and matches them 32 at a time.
    u64* const queue = queues + threadIdx.x / 32 * 64;
    u32 head = 0, tail = 0;
    u64 total = 0, next = threadIdx.x < tile.western ? __ldg(tile.west + threadIdx.x) : 0;
    for (u32 first = threadIdx.x - lane; first < tile.western; first += MATCH_THREADS) {
        const u64 word = next;
        const u32 ahead = first + lane + MATCH_THREADS;
        next = ahead < tile.western ? __ldg(tile.west + ahead) : 0;
        const bool kept = word >> WEIGHT_SHIFT && !((u32)word & common);
        const u32 keepers = __ballot_sync(ALL_LANES, kept);
        if (kept) queue[(tail + __popc(keepers & ((1u << lane) - 1))) % 64] = word;
        tail += __popc(keepers);
        if (tail - head < 32) continue;
        __syncwarp();
        u32 sum = 0;
        // The rows of two words at once would spill registers.
#pragma unroll 1
        for (u32 at = 0; at < 32; at += 4)
            sum += partners_of(queue[head % 64 + lane / 8 + at], rows);
        total += sum, head += 32;
        __syncwarp();
    }
    __syncwarp();
#pragma unroll 1
    for (u32 at = head + lane / 8; at < tail; at += 4) total += partners_of(queue[at % 64], rows);
    total = warp_sum(total);
    if (lane == 0 && total) atomicAdd(tile.count, total);
}
