// Put before every kernel source, which includes no header.
typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;
typedef unsigned long long u64;

#define ALL_LANES 0xffffffffu

// Names the shared memory whose size the host chooses.
#ifndef DYNAMIC_SHARED
#define DYNAMIC_SHARED(Type, name) \
    extern __shared__ uint4 dynamic_shared[]; \
    Type* const name = (Type*)dynamic_shared
#endif
