// Backtracking row by row, within the squares that the queens of the border leave.

struct Border {
    u32 allowed[31];  // It is 0 below the board.
    u32 images;
};

struct Numbers {
    u64 first, end, per_border;
};

struct Queue {
    u32 listed, taken;
};

// In a uint4, x has the columns that are taken, and y and z the squares of the next row that are
// attacked from each side. The number of columns is that row.
__device__ __forceinline__ uint4 with_queen(uint4 state, u32 queen) {
    return make_uint4(state.x | queen, (state.y | queen) << 1, (state.z | queen) >> 1, state.w);
}

__device__ __forceinline__ u32 free_squares(uint4 state, const Border* border) {
    return __ldg(border->allowed + __popc(state.x)) & ~(state.x | state.y | state.z);
}

// A number names a border and, in base n, the queens of the first rows that have a choice. Lists
// those that are free of clashes, with the border in w.
extern "C" __global__ void __launch_bounds__(THREADS)
open_starts(u32 n, u32 rows, Numbers numbers, const Border* borders, uint4* starts, Queue* queue) {
    const u64 number = numbers.first + blockIdx.x * THREADS + threadIdx.x;
    if (number >= numbers.end) return;
    uint4 state = make_uint4(0, 0, 0, (u32)(number / numbers.per_border));
    const Border* border = borders + state.w;
    u64 digits = number - state.w * numbers.per_border;
    for (u32 row = 0; row < rows; row++) {
        u32 queen = border->allowed[row];
        if (queen & (queen - 1)) queen = 1u << digits % n, digits /= n;
        if (!(queen & free_squares(state, border))) return;
        state = with_queen(state, queen);
    }
    if (!digits && free_squares(state, border)) starts[atomicAdd(&queue->listed, 1u)] = state;
}

// One flat loop keeps a warp's lanes together, however their trees differ. Here w has the squares
// that are still to be tried, and only a state that has some is stacked.
extern "C" __global__ void __launch_bounds__(THREADS)
search_starts(u32 n, const Border* borders, const uint4* starts, Queue* queue, u64* counts) {
    // Neighbouring threads have neighbouring entries, so their depths cause no bank conflict.
    __shared__ uint4 stack[SEARCHED_ROWS - 1][THREADS];
    const u32 listed = queue->listed, all_columns = (1u << n) - 1;
    const Border* border = borders;
    uint4 state = make_uint4(0, 0, 0, 0);
    for (u32 depth = 0, found = 0;;) {
        if (!state.w && depth) state = stack[--depth][threadIdx.x];
        if (!state.w) {
            if (found) atomicAdd(counts + (border - borders), (u64)found * border->images);
            const u32 start = atomicAdd(&queue->taken, 1u);
            if (start >= listed) return;
            state = starts[start], border = borders + state.w, found = 0;
            state.w = free_squares(state, border);
        }
        const u32 queen = state.w & (0 - state.w);
        state.w ^= queen;
        uint4 next = with_queen(state, queen);
        next.w = free_squares(next, border);
        found += next.x == all_columns;
        if (next.w && state.w) stack[depth++][threadIdx.x] = state;
        if (next.w) state = next;
    }
}
