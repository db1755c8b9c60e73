// The sweep. window.rs has the same steps for the processor, and says what they mean.

// As schedule.rs packs it.
struct Tile {
    u64 set;
    u32 first, columns, program;

    __device__ explicit Tile(uint2 packed)
        : set(packed.x), first(packed.y & 31), columns(packed.y >> 5 & 7), program(packed.y >> 8) {}

    __device__ u64 left() const { return set & ((1ull << first) - 1); }

    // Where the chunk with these plugs inside the tile starts.
    __device__ u64 plain(const Tables& tables, u64 inside) const {
        return __ldg(tables.offsets + ((set | inside << first) >> 1));
    }
    __device__ u64 opened(const Tables& tables, u64 inside) const {
        const u64 narrower = left() | inside << first | (set ^ left()) >> 1;
        return tables.opened + __ldg(tables.offsets + (narrower >> 1));
    }
};

// From Ampere on, a thread need not wait for its load, so a whole tile is in flight at once.
__device__ __forceinline__ void start_load(uint4* shared, const uint4* global) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16;"
                 :: "r"((u32)__cvta_generic_to_shared(shared)), "l"(__cvta_generic_to_global(global))
                 : "memory");
#else
    *shared = __ldg(global);
#endif
}

__device__ __forceinline__ void finish_loads() {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
    asm volatile("cp.async.wait_all;" ::: "memory");
#endif
}

// Deals a phase's pieces to the warps. Each fetches its next piece before it works on this one.
template <class Work>
__device__ __forceinline__ void for_each_piece(const Tables& tables, u32 phase, Work work) {
    const u32 end = __ldg(tables.phases + phase + 1), warps = blockDim.x / 32;
    u32 at = __ldg(tables.phases + phase) + threadIdx.x / 32;
    uint4 next = __ldg(tables.pieces + min(at, end - 1));
    while (at < end) {
        const uint4 piece = next;
        at += warps;
        next = __ldg(tables.pieces + min(at, end - 1));
        work(piece);
    }
}

__device__ __forceinline__ uint4 add(uint4 a, uint4 b, u32 modulus) {
    return make_uint4(add(a.x, b.x, modulus), add(a.y, b.y, modulus), add(a.z, b.z, modulus),
                      add(a.w, b.w, modulus));
}

// One plug in the cell's two columns, for a quad of words. `fresh` is true in a row's first cell.
__device__ __forceinline__ void pass_on(u32* behind, u32* here, u32* opened, bool fresh, u32 modulus) {
    const uint4 old_behind = *(uint4*)behind, old_here = *(uint4*)here;
    const uint4 old_opened = *(uint4*)(fresh ? here : opened);
    *(uint4*)here = add(old_here, old_behind, modulus);
    *(uint4*)behind = add(old_behind, old_opened, modulus);
    *(uint4*)opened = old_behind;
}

// No plug or two. A target would close a loop, so it is nobody's source, and threads never meet.
template <bool IN_TILE>
__device__ __forceinline__ void pair_up(const Tables& tables, u32 row, u32* none, u32* both,
                                        u32* opened, u32 first, u32 stride, u32 words, bool fresh,
                                        u32 modulus) {
    uint4 records[PER_THREAD];
#pragma unroll
    for (u32 turn = 0, at = first; turn < PER_THREAD; turn++, at += stride)
        if (at < words) records[turn] = __ldg(tables.records + row + at);
#pragma unroll
    for (u32 turn = 0, at = first; turn < PER_THREAD; turn++, at += stride) {
        if (at >= words) continue;
        const u32 target = IN_TILE ? records[turn].x & 0xffff : __ldg(tables.targets + row + at);
        const u32 old_none = none[at], old_both = both[target];
        const u32 old_opened = fresh ? old_none : opened[at];
        none[at] = add_sources(tables, records[turn], both, old_none, modulus);
        both[target] = add(old_both, old_opened, modulus);
        opened[at] = old_none;
    }
}

// A block for each tile and modulus.
//
// A piece to load or store is: its chunk, its place there, its place in the tile, its length.
// A piece to advance has four halves: none or behind, both or here, opened, its length. Then come
// its row with no plug left of the tile, and the rows for each such plug, which are 0 to pass on.
extern "C" __global__ void __launch_bounds__(1024)
advance_tiles(Tables tables, u32* arrays, const uint2* tiles, u32 lanes) {
    DYNAMIC_SHARED(u64, chunks);
    u32* const counts = (u32*)(chunks + MOST_CHUNKS);
    const Tile tile(__ldg(tiles + blockIdx.x / lanes));
    const u32 modulus = __ldg(tables.moduli + blockIdx.x % lanes), thread = threadIdx.x % 32;
    arrays += blockIdx.x % lanes * tables.lane_stride;

    const u32 plain_chunks = 1u << (tile.columns - 1);
    for (u32 chunk = threadIdx.x; chunk < plain_chunks + plain_chunks / 2; chunk += blockDim.x) {
        const u32 upper = chunk & (plain_chunks - 1);
        const u32 inside = upper << 1 | ((__popcll(tile.set) + __popc(upper) + 1) & 1);
        chunks[chunk] = chunk < plain_chunks ? tile.plain(tables, inside) : tile.opened(tables, inside);
    }
    __syncthreads();

    for_each_piece(tables, tile.program, [&](uint4 piece) {
        const uint4* const from = (uint4*)(arrays + chunks[piece.x] + piece.y) + thread;
        uint4* const to = (uint4*)(counts + piece.z) + thread;
#pragma unroll
        for (u32 at = 0; at < 32 * MOVED_PER_THREAD; at += 32)
            if (at + thread < piece.w / 4) start_load(to + at, from + at);
    });
    finish_loads();
    __syncthreads();

    const u32 plugs_left = __popcll(tile.left());
    for (u32 cell = 1; cell < tile.columns; cell++) {
        const bool fresh = tile.first + cell == 1;
        for_each_piece(tables, tile.program + cell, [&](uint4 piece) {
            u32 *const a = counts + (piece.x & 0xffff), *const b = counts + (piece.x >> 16);
            u32* const opened = counts + (piece.y & 0xffff);
            const u32 words = piece.y >> 16, row = piece.z + plugs_left * piece.w;
            if (piece.w != 0) {
                pair_up<true>(tables, row, a, b, opened, thread, 32, words, fresh, modulus);
                return;
            }
#pragma unroll 1
            for (u32 at = 4 * thread; at < words; at += 4 * 32)
                pass_on(a + at, b + at, opened + at, fresh, modulus);
        });
        __syncthreads();
    }

    for_each_piece(tables, tile.program + tile.columns, [&](uint4 piece) {
        uint4* const to = (uint4*)(arrays + chunks[piece.x] + piece.y) + thread;
        const uint4* const from = (uint4*)(counts + piece.z) + thread;
#pragma unroll
        for (u32 at = 0; at < 32 * MOVED_PER_THREAD; at += 32)
            if (at + thread < piece.w / 4) to[at] = from[at];
    });
}

// Single cells, where they lie. Their shorter chunks have `words` words, and take `segments` blocks
// for each modulus. `first_row` is for a cell with no plug on its left.
extern "C" __global__ void __launch_bounds__(256)
advance_cells(Tables tables, u32* arrays, const uint2* tiles, u32 lanes, u32 segments, u32 words,
              u32 first_row) {
    const u32 job = blockIdx.x / segments, modulus = __ldg(tables.moduli + job % lanes);
    const Tile tile(__ldg(tiles + job / lanes));
    arrays += job % lanes * tables.lane_stride;
    const u32 start = blockIdx.x % segments * blockDim.x * PER_THREAD;
    if (__popcll(tile.set) % 2 == 0) {
        const u32 at = start + 4 * threadIdx.x;
        if (at >= words) return;
        pass_on(arrays + tile.plain(tables, 1) + at, arrays + tile.plain(tables, 2) + at,
                arrays + tile.opened(tables, 1) + at, tile.first == 0, modulus);
    } else {
        pair_up<false>(tables, first_row + __popcll(tile.left()) * words,
                       arrays + tile.plain(tables, 0), arrays + tile.plain(tables, 3),
                       arrays + tile.opened(tables, 0), start + threadIdx.x, blockDim.x, words,
                       tile.first == 0, modulus);
    }
}

extern "C" __global__ void __launch_bounds__(256)
copy_array(const uint4* __restrict__ from, uint4* __restrict__ to, u64 items) {
    const u64 stride = (u64)gridDim.x * blockDim.x;
    for (u64 at = (u64)blockIdx.x * blockDim.x + threadIdx.x; at < items; at += stride)
        to[at] = from[at];
}
