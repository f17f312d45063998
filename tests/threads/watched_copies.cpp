// The linker sends our own calls of memcpy, memmove and memset here, and not those of libraries.

#include <cstddef>

void noteRead(const void *start, std::size_t size) asm("__tsan_read_range");
void noteWrite(void *start, std::size_t size) asm("__tsan_write_range");
void *realMove(void *to, const void *from, std::size_t size) asm("__real_memmove");
void *realSet(void *to, int byte, std::size_t size) asm("__real_memset");

void *watchedMove(void *to, const void *from, std::size_t size) asm("__wrap_memmove");
void *watchedCopy(void *to, const void *from, std::size_t size) asm("__wrap_memcpy");
void *watchedSet(void *to, int byte, std::size_t size) asm("__wrap_memset");

// Clang calls them by other names.
[[gnu::alias("__wrap_memmove")]] void *clangMove(void *to, const void *from,
                                                 std::size_t size) asm("__wrap___tsan_memmove");
[[gnu::alias("__wrap_memcpy")]] void *clangCopy(void *to, const void *from,
                                                std::size_t size) asm("__wrap___tsan_memcpy");
[[gnu::alias("__wrap_memset")]] void *clangSet(void *to, int byte,
                                               std::size_t size) asm("__wrap___tsan_memset");

void *watchedMove(void *to, const void *from, std::size_t size) {
    noteRead(from, size);
    noteWrite(to, size);
    return realMove(to, from, size);
}

void *watchedCopy(void *to, const void *from, std::size_t size) {
    return watchedMove(to, from, size);
}

void *watchedSet(void *to, int byte, std::size_t size) {
    noteWrite(to, size);
    return realSet(to, byte, size);
}
