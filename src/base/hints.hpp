#pragma once

#include <cstddef>
#include <thread>

namespace evade {

// Advice to the operating system that makes large inputs faster, and never changes a result. The
// calls for it are not portable, so the library does nothing unless the program sets these first.
struct Hints {
  void (*widen_pipe)(int descriptor) = [](int) {};
  void (*use_huge_pages)(void* memory, std::size_t bytes) = [](void*, std::size_t) {};
  void (*move_to_another_core)(std::thread& thread) = [](std::thread&) {};
};

inline Hints hints;

}  // namespace evade
