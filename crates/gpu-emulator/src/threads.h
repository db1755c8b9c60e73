// What CUDA gives a kernel, for the host's compiler. Grids and blocks have one dimension.
//
// The threads of a block are fibers. Each runs until it must wait, and a warp runs until all its
// lanes are at a barrier. The order is reversed from block to block. So code that lacks a
// __syncthreads or a __syncwarp reads stale data. Warp functions take all the lanes.
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>
#include <utility>

#define __global__
#define __device__
#define __forceinline__
#define __noinline__
#define __launch_bounds__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))
#define DYNAMIC_SHARED(Type, name) Type* const name = (Type*)emulator::dynamic_shared
#ifdef __SANITIZE_ADDRESS__
#define __shared__ static
#else
// A section of its own lets it be filled with rubbish before each block.
#define __shared__ static __attribute__((section("block_shared")))
#endif
extern char __start_block_shared[] __attribute__((weak, visibility("hidden")));
extern char __stop_block_shared[] __attribute__((weak, visibility("hidden")));

struct uint3 { unsigned x, y, z; };
struct alignas(8) uint2 { unsigned x, y; };
struct alignas(16) uint4 { unsigned x, y, z, w; };
struct alignas(16) ulonglong2 { unsigned long long x, y; };
static uint3 threadIdx, blockIdx, blockDim, gridDim;

namespace emulator {

typedef unsigned long long Word;
enum State { READY, AT_WARP, AT_BLOCK, ENDED };
const size_t STACK_BYTES = 64 << 10;

#if defined(__x86_64__) && !defined(__SANITIZE_ADDRESS__)
// swapcontext makes a system call, which would be most of a test's time.
struct Context { void** stack; };
__attribute__((naked, noipa)) static void swap(Context*, Context*) {
    asm("push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15;"
        "mov %rsp, (%rdi); mov (%rsi), %rsp;"
        "pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp; pop %rax; jmp *%rax");
}
static void prepare(Context* context, char* stack, void (*start)()) {
    context->stack = (void**)(stack + STACK_BYTES) - 8;
    context->stack[6] = (void*)start;
}
#else
typedef ucontext_t Context;
static void swap(Context* from, Context* to) { swapcontext(from, to); }
static void prepare(Context* context, char* stack, void (*start)()) {
    getcontext(context);
    context->uc_stack.ss_sp = stack, context->uc_stack.ss_size = STACK_BYTES;
    makecontext(context, start, 0);
    // Otherwise the sanitizer would clear its whole record of the stack at each switch.
    context->uc_stack.ss_sp = nullptr, context->uc_stack.ss_size = 0;
}
#endif

static struct Thread { Context context; char* stack; State state; Word offered; } threads[1024];
static Context scheduler;
static Word exchanged[32];
static void (*body)(void**);
static void** arguments;
static void* dynamic_shared;
static const char* fault;
static bool backward;

static void pause(State state) {
    threads[threadIdx.x].state = state;
    swap(&threads[threadIdx.x].context, &scheduler);
}

static void start() {
    for (;;) body(arguments), pause(ENDED);
}

// Gives what each lane of the warp offered.
static const Word* exchange(unsigned mask, Word offered) {
    if (mask != ~0u) fault = "a warp function was given only some lanes";
    threads[threadIdx.x].offered = offered;
    pause(AT_WARP);
    return exchanged;
}

// Gives whether the warp is at a barrier, and so has not ended.
static bool run_warp(unsigned first) {
    const unsigned lanes = blockDim.x - first < 32 ? blockDim.x - first : 32;
    for (;;) {
        unsigned in_state[4] = {};
        for (unsigned step = 0; step < lanes; step++) {
            threadIdx.x = first + (backward ? lanes - 1 - step : step);
            Thread& thread = threads[threadIdx.x];
            if (thread.state != ENDED) swap(&scheduler, &thread.context);
            in_state[thread.state]++;
        }
        if (!in_state[AT_WARP]) return in_state[AT_BLOCK];
        if (in_state[AT_WARP] != 32) fault = "some lanes missed a warp function";
        if (fault) return false;
        for (unsigned lane = 0; lane < 32; lane++) exchanged[lane] = threads[first + lane].offered;
    }
}

static void run_block(unsigned shared_bytes) {
    memset(dynamic_shared, 0xa5, shared_bytes);
    if (__start_block_shared)
        memset(__start_block_shared, 0xa5, __stop_block_shared - __start_block_shared);
    for (unsigned at = 0; at < blockDim.x; at++) threads[at].state = READY;
    backward = !backward;
    const unsigned warps = (blockDim.x + 31) / 32;
    for (bool waiting = true; waiting && !fault;) {
        waiting = false;
        for (unsigned step = 0; step < warps; step++)
            waiting |= run_warp(32 * (backward ? warps - 1 - step : step));
    }
}

static const char* launch(void (*kernel)(void**), unsigned blocks, unsigned block_threads,
                          unsigned shared_bytes, void** given) {
    static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&mutex);
    body = kernel, arguments = given, dynamic_shared = malloc(shared_bytes);
    gridDim = {blocks, 1, 1}, blockDim = {block_threads, 1, 1};
    for (unsigned at = 0; at < block_threads; at++) {
        if (threads[at].stack) continue;
        // Uneven sizes keep the tops of the stacks from sharing a set of the cache.
        threads[at].stack = (char*)malloc(STACK_BYTES + 320);
        prepare(&threads[at].context, threads[at].stack, start);
    }
    for (blockIdx.x = 0; blockIdx.x < blocks && !fault; blockIdx.x++) run_block(shared_bytes);
    const char* found = std::exchange(fault, nullptr);
    if (found)
        for (Thread& thread : threads) free(std::exchange(thread.stack, nullptr));
    free(dynamic_shared);
    pthread_mutex_unlock(&mutex);
    return found;
}

template <class... Types, size_t... At>
static void apply(void (*kernel)(Types...), void** given, std::index_sequence<At...>) {
    kernel(*(Types*)given[At]...);
}

template <class... Types>
static void apply(void (*kernel)(Types...), void** given) {
    size_t count = 0;
    while (given[count]) count++;
    if (count == sizeof...(Types)) apply(kernel, given, std::index_sequence_for<Types...>());
    else fault = "the number of arguments is wrong";
}

}

#define EMULATOR_ENTRY(name) \
    extern "C" __attribute__((visibility("default"))) const char* entry_##name( \
        unsigned blocks, unsigned threads, unsigned shared, void** arguments) { \
        auto kernel = [](void** given) { emulator::apply(name, given); }; \
        return emulator::launch(kernel, blocks, threads, shared, arguments); \
    }

static void __syncthreads() { emulator::pause(emulator::AT_BLOCK); }
static void __syncwarp(unsigned mask = ~0u) { emulator::exchange(mask, 0); }
static void __threadfence() {}

static unsigned __ballot_sync(unsigned mask, int vote) {
    const emulator::Word* votes = emulator::exchange(mask, vote != 0);
    unsigned ballot = 0;
    for (unsigned lane = 0; lane < 32; lane++) ballot |= votes[lane] << lane;
    return ballot;
}
static int __any_sync(unsigned mask, int vote) { return __ballot_sync(mask, vote) != 0; }
static int __all_sync(unsigned mask, int vote) { return __ballot_sync(mask, vote) == ~0u; }

// These are for integers.
template <class T> T __shfl_sync(unsigned mask, T value, unsigned lane) {
    return (T)emulator::exchange(mask, value)[lane % 32];
}
template <class T> T __shfl_xor_sync(unsigned mask, T value, unsigned flip) {
    return __shfl_sync(mask, value, threadIdx.x ^ flip);
}
template <class T> T __shfl_up_sync(unsigned mask, T value, unsigned by) {
    return __shfl_sync(mask, value, threadIdx.x % 32 >= by ? threadIdx.x - by : threadIdx.x);
}
template <class T> T __shfl_down_sync(unsigned mask, T value, unsigned by) {
    return __shfl_sync(mask, value, threadIdx.x % 32 + by < 32 ? threadIdx.x + by : threadIdx.x);
}

template <class T> T min(T a, T b) { return a < b ? a : b; }
template <class T> T max(T a, T b) { return a < b ? b : a; }
template <class T, class U> T atomicAdd(T* at, U value) { return std::exchange(*at, *at + value); }
template <class T, class U> T atomicOr(T* at, U value) { return std::exchange(*at, *at | value); }
template <class T, class U> T atomicMax(T* at, U value) { return std::exchange(*at, max<T>(*at, value)); }
template <class T> T __ldg(const T* at) { return *at; }

static int __popc(unsigned x) { return __builtin_popcount(x); }
static int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
static int __ffs(int x) { return __builtin_ffs(x); }
static int __ffsll(long long x) { return __builtin_ffsll(x); }
static int __clz(int x) { return x ? __builtin_clz(x) : 32; }
static int __clzll(long long x) { return x ? __builtin_clzll(x) : 64; }
static unsigned __umulhi(unsigned a, unsigned b) { return (unsigned long long)a * b >> 32; }
static unsigned long long __umul64hi(unsigned long long a, unsigned long long b) {
    return (unsigned __int128)a * b >> 64;
}
static unsigned __brev(unsigned x) {
    x = (x & 0x55555555) << 1 | (x >> 1 & 0x55555555);
    x = (x & 0x33333333) << 2 | (x >> 2 & 0x33333333);
    return __builtin_bswap32((x & 0x0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f));
}
static uint2 make_uint2(unsigned x, unsigned y) { return {x, y}; }
static uint4 make_uint4(unsigned x, unsigned y, unsigned z, unsigned w) { return {x, y, z, w}; }
