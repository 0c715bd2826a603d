#include "umbrella/read/kernel.hpp"

// glibc has already asked the CPU. Asking again is a tenth of a small run in a virtual machine.
#if defined(__x86_64__) && __has_include(<sys/platform/x86.h>)
#define _Bool bool  // NOLINT(bugprone-reserved-identifier): that header is written in C
#include <sys/platform/x86.h>
#endif

namespace evade::umbrella {

std::vector<Kernel> usable_kernels() {
  std::vector<Kernel> kernels{Kernel::portable};
#ifdef CPU_FEATURE_ACTIVE
  if (CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI2)) kernels.push_back(Kernel::avx2);
#elif defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
    kernels.push_back(Kernel::avx2);
#endif
  return kernels;
}

}  // namespace evade::umbrella
