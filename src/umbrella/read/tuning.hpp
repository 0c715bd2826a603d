#pragma once

namespace evade::umbrella {

// Which vector instructions to use; see kernel.hpp.
enum class Kernel { portable, avx2 };

inline Kernel best_kernel() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return Kernel::avx2;
#endif
  return Kernel::portable;
}

// How the fast path runs. None of it changes an answer or an error.
struct Tuning {
  unsigned threads = 0;
  Kernel kernel = best_kernel();
};

}  // namespace evade::umbrella
