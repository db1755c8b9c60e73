// The calls of NVIDIA's driver and of NVRTC that unriddle-gpu makes, on host memory.
#include <dlfcn.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SUCCESS, INVALID_VALUE, OUT_OF_MEMORY, STUB_LIBRARY = 34, NO_DEVICE = 100, INVALID_IMAGE = 200,
       INVALID_CONTEXT, INVALID_HANDLE = 400, NOT_FOUND = 500, LAUNCH_FAILED = 719 };

struct Machine {
    uint64_t devices, memory_bytes, multiprocessors, most_shared_bytes, architecture,
        driver_version, failing_call;
};
struct Usage { uint64_t calls, launches, devices_launched_on, allocated_bytes; };
struct Host { Machine machine; Usage usage; int first_device; };
struct Allocation { char* start; size_t bytes; Allocation* next; };
struct Device { Host* host; Allocation* allocations; size_t used; bool launched, failed; };
struct Module { Device* device; void* library; };
typedef const char* Entry(unsigned blocks, unsigned threads, unsigned shared, void** arguments);
struct Function { Device* device; Entry* entry; unsigned most_shared; };

static Device devices[1 << 16];
static int device_count;
static thread_local Host* installed;
static thread_local Device* current;

static pthread_mutex_t state_mutex = PTHREAD_MUTEX_INITIALIZER, build_mutex = state_mutex;
struct Lock {
    pthread_mutex_t* mutex;
    Lock(pthread_mutex_t* mutex = &state_mutex) : mutex(mutex) { pthread_mutex_lock(mutex); }
    ~Lock() { pthread_mutex_unlock(mutex); }
};

extern "C" Host* emulator_install(const Machine* machine) {
    Lock lock;
    installed = new Host{*machine, {}, device_count};
    for (uint64_t i = 0; i < machine->devices; i++) devices[device_count++].host = installed;
    return installed;
}

// A program that finds this library on its search path gets one device.
static Host* host() {
    static const Machine usual = {1, 1 << 30, 2, 227 << 10, 90, 13000, UINT64_MAX};
    return installed ? installed : emulator_install(&usual);
}

static int begin_call() {
    Lock lock;
    if (!current) return INVALID_CONTEXT;
    current->failed |= ++current->host->usage.calls == current->host->machine.failing_call;
    return current->failed ? LAUNCH_FAILED : SUCCESS;
}

static int begin_access(char* start, size_t bytes) {
    if (int fault = begin_call()) return fault;
    Lock lock;
    for (Allocation* it = current->allocations; it; it = it->next)
        if (it->start <= start && start + bytes <= it->start + it->bytes) return SUCCESS;
    return INVALID_VALUE;
}

// Writes the source, and an entry for each function that is declared `__global__`.
static void write_with_entries(const char* source, FILE* file) {
    fprintf(file, "%s\n", source);
    for (const char* at = source; (at = strstr(at, "__global__"));) {
        const char* bounds = strstr(at, "__launch_bounds__");
        const char* end = strchr(at, '(');
        if (bounds && bounds < end) {
            for (int depth = 1; depth;) end++, depth += (*end == '(') - (*end == ')');
            end = strchr(end, '(');
        }
        for (at = end; at[-1] != ' ' && at[-1] != '\n';) at--;
        fprintf(file, "EMULATOR_ENTRY(%.*s)\n", int(end - at), at);
    }
}

static void* build(const char* source) {
    Lock lock(&build_mutex);
    uint64_t hash = 0;
    for (const char* at = source; *at; at++) hash = (hash ^ hash >> 29 ^ *at) * 0x9e3779b97f4a7c15;
    char path[4096], command[16384];
    snprintf(path, sizeof path, "%s/%016lx.so", FOLDER, hash);
    if (access(path, R_OK)) {
        snprintf(command, sizeof command,
                 "%s -std=c++17 -O1 -fno-strict-aliasing -shared -fPIC -fvisibility=hidden "
                 "-x c++ - -o '%s'.$$ && mv '%s'.$$ '%s'", COMPILER, path, path, path);
        FILE* compiler = popen(command, "w");
        if (!compiler) return nullptr;
        write_with_entries(source, compiler);
        pclose(compiler);
    }
    return dlopen(path, RTLD_NOW);
}

extern "C" {

void emulator_usage(Host* host, Usage* usage) { Lock lock; *usage = host->usage; }

int cuInit(unsigned) { return host()->machine.devices ? SUCCESS : NO_DEVICE; }
int cuDriverGetVersion(int* version) { return (*version = host()->machine.driver_version) ? SUCCESS : STUB_LIBRARY; }
int cuGetErrorString(int, const char** text) { *text = "an emulated fault"; return SUCCESS; }
int cuDeviceGetCount(int* count) { *count = host()->machine.devices; return SUCCESS; }
int cuDeviceGet(int* device, int ordinal) { *device = host()->first_device + ordinal; return SUCCESS; }
int cuDeviceGetName(char* name, int room, int) { snprintf(name, room, "emulated"); return SUCCESS; }
int cuDevicePrimaryCtxRetain(Device** context, int at) { *context = &devices[at]; return SUCCESS; }
int cuCtxSetCurrent(Device* context) { current = context; return SUCCESS; }
int cuCtxSynchronize() { return begin_call(); }

int cuDeviceGetAttribute(int* value, int attribute, int device) {
    const Machine& machine = devices[device].host->machine;
    switch (attribute) {
        case 16: *value = machine.multiprocessors; return SUCCESS;
        case 75: *value = machine.architecture / 10; return SUCCESS;
        case 76: *value = machine.architecture % 10; return SUCCESS;
        case 97: *value = machine.most_shared_bytes; return SUCCESS;
        default: return INVALID_VALUE;
    }
}

int cuMemGetInfo_v2(size_t* free, size_t* total) {
    if (int fault = begin_call()) return fault;
    Lock lock;
    *total = current->host->machine.memory_bytes, *free = *total - current->used;
    return SUCCESS;
}

int cuMemAlloc_v2(void** start, size_t bytes) {
    if (int fault = begin_call()) return fault;
    Lock lock;
    if (!bytes) return INVALID_VALUE;
    if (bytes > current->host->machine.memory_bytes - current->used) return OUT_OF_MEMORY;
    if (posix_memalign(start, 256, bytes)) return OUT_OF_MEMORY;
    // Fresh memory is not zero. Filling all of a large array would only slow the tests.
    memset(*start, 0xa5, bytes < 4 << 20 ? bytes : 4 << 20);
    current->allocations = new Allocation{(char*)*start, bytes, current->allocations};
    current->used += bytes, current->host->usage.allocated_bytes += bytes;
    return SUCCESS;
}

int cuMemFree_v2(char* start) {
    Lock lock;
    Allocation** link = &current->allocations;
    while (*link && (*link)->start != start) link = &(*link)->next;
    Allocation* found = *link;
    if (!found) return INVALID_VALUE;
    current->used -= found->bytes, current->host->usage.allocated_bytes -= found->bytes;
    *link = found->next;
    free(start);
    delete found;
    return SUCCESS;
}

int cuMemcpyHtoD_v2(char* to, const void* from, size_t bytes) {
    int fault = begin_access(to, bytes);
    if (!fault) memcpy(to, from, bytes);
    return fault;
}

int cuMemcpyDtoH_v2(void* to, char* from, size_t bytes) {
    int fault = begin_access(from, bytes);
    if (!fault) memcpy(to, from, bytes);
    return fault;
}

int cuMemsetD8_v2(char* to, unsigned char value, size_t bytes) {
    int fault = begin_access(to, bytes);
    if (!fault) memset(to, value, bytes);
    return fault;
}

int cuModuleLoadData(Module** module, const char* source) {
    if (int fault = begin_call()) return fault;
    void* library = build(source);
    if (library) *module = new Module{current, library};
    return library ? SUCCESS : INVALID_IMAGE;
}

int cuModuleUnload(Module* module) { delete module; return SUCCESS; }

int cuModuleGetFunction(Function** function, Module* module, const char* name) {
    char symbol[256];
    snprintf(symbol, sizeof symbol, "entry_%s", name);
    Entry* entry = (Entry*)dlsym(module->library, symbol);
    if (entry) *function = new Function{module->device, entry, 48 << 10};
    return entry ? SUCCESS : NOT_FOUND;
}

int cuFuncSetAttribute(Function* function, int attribute, unsigned bytes) {
    if (attribute != 8 || bytes > current->host->machine.most_shared_bytes) return INVALID_VALUE;
    function->most_shared = bytes;
    return SUCCESS;
}

int cuOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Function*, int, size_t) {
    *blocks = 1;
    return SUCCESS;
}

int cuLaunchKernel(Function* function, unsigned blocks, unsigned, unsigned, unsigned threads,
                   unsigned, unsigned, unsigned shared, void*, void** arguments, void**) {
    if (int fault = begin_call()) return fault;
    if (function->device != current) return INVALID_HANDLE;
    if (blocks - 1 >= INT32_MAX || threads - 1 >= 1024 || shared > function->most_shared)
        return INVALID_VALUE;
    const char* fault = function->entry(blocks, threads, shared, arguments);
    if (fault) fprintf(stderr, "emulated kernel: %s\n", fault);
    Lock lock;
    current->host->usage.launches++;
    current->host->usage.devices_launched_on += !current->launched;
    // As on a device, a kernel's fault shows only in later calls.
    current->launched = true, current->failed |= fault != nullptr;
    return SUCCESS;
}

// A program, and the image made from it, are both just the source.
int nvrtcVersion(int* major, int* minor) { *major = 12, *minor = 0; return 0; }
int nvrtcGetNumSupportedArchs(int* count) { *count = 1; return 0; }
int nvrtcGetSupportedArchs(int* architectures) { *architectures = 75; return 0; }
int nvrtcCreateProgram(char** program, const char* source) { *program = strdup(source); return 0; }
int nvrtcCompileProgram() { return 0; }
int nvrtcGetPTXSize(char* program, size_t* size) { *size = strlen(program) + 1; return 0; }
int nvrtcGetPTX(char* program, char* image) { strcpy(image, program); return 0; }
int nvrtcGetCUBINSize(char* program, size_t* size) { return nvrtcGetPTXSize(program, size); }
int nvrtcGetCUBIN(char* program, char* image) { return nvrtcGetPTX(program, image); }
int nvrtcDestroyProgram(char** program) { free(*program); return 0; }

}
