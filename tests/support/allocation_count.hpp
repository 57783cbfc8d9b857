#pragma once

#include <atomic>
#include <cstdlib>
#include <new>

// Replaces the global allocator with one that counts. Include it in one file of a test program.

inline std::atomic<std::size_t> allocations_so_far{0};

inline std::size_t allocation_count() { return allocations_so_far; }

void* operator new(std::size_t size) {
    ++allocations_so_far;
    return std::malloc(size + 1);
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return operator new(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
