// The join of the half boards, for one modulus. trees.rs describes its tables.

// `Job` in card.rs has the same fields.
struct Job {
    const u32* top;
    const u32* bottom;
    const u32* sets;
    u64* sum;
    // Room for both areas of each block, or null to keep them in shared memory.
    u32* scratch;
    u32 even_area, odd_area;
    u32 set_count, width, modulus;
    u32 first_level, levels, first_leaf, leaves;
    // Whether a set stands for its mirror image too.
    u32 mirrored;
};

// Lays one more piece, for all the nodes of a level.
__device__ __forceinline__ void lay(const Tables& tables, uint4 level, const u32* from, u32* to,
                                    u32 modulus) {
    const u32 words = level.z, nodes_ahead = blockDim.x / words, words_ahead = blockDim.x % words;
    u32 node = threadIdx.x / words, word = threadIdx.x % words;
    for (u32 at = threadIdx.x; node < level.y; at += blockDim.x) {
        const uint2 parent_and_row = __ldg(tables.nodes + level.x + node);
        const uint4 record = __ldg(tables.records + parent_and_row.y + word);
        to[at] = add_sources(tables, record, from + parent_and_row.x, 0, modulus);
        node += nodes_ahead, word += words_ahead;
        if (word >= words) node++, word -= words;
    }
}

extern "C" __global__ void __launch_bounds__(1024) join_halves(Tables tables, Job job) {
    DYNAMIC_SHARED(u32, shared);
    u32* const even =
        job.scratch ? job.scratch + (u64)blockIdx.x * (job.even_area + job.odd_area) : shared;
    // The halves of each product are summed apart. A launch gives a thread far fewer than 2^31.
    u64 low = 0, high = 0;
    for (u32 at = blockIdx.x; at < job.set_count; at += gridDim.x) {
        const u32 set = __ldg(job.sets + at), turned = __brev(set) >> (32 - job.width);
        const u32* counts = job.top + __ldg(tables.offsets + (set >> 1));
        for (u32 depth = 0; depth < job.levels; depth++) {
            u32* const next = even + depth % 2 * job.even_area;
            lay(tables, __ldg(tables.levels + job.first_level + depth), counts, next, job.modulus);
            counts = next;
            __syncthreads();
        }
        const u32* const bottom = job.bottom + __ldg(tables.offsets + (turned >> 1));
        const u32 doubled = job.mirrored && set != turned;
        for (u32 leaf = threadIdx.x; leaf < job.leaves; leaf += blockDim.x) {
            const u32 word = __ldg(tables.leaves + job.first_leaf + leaf);
            const u64 product = (u64)(counts[leaf] << doubled) * __ldg(bottom + word);
            low += (u32)product, high += product >> 32;
        }
        __syncthreads();
    }
    u32 sum = (((high % job.modulus) << 32) + low % job.modulus) % job.modulus;
    for (u32 flip = 1; flip < 32; flip *= 2)
        sum = add(sum, __shfl_xor_sync(ALL_LANES, sum, flip), job.modulus);
    if (threadIdx.x % 32 == 0) atomicAdd(job.sum, (u64)sum);
}
