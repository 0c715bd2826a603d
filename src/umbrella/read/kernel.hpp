// The one place that knows about vector instructions. A kernel turns text into bits:
//
//   text      O O S O S \n O ...       find(text, 'S'), in either case
//   bit       0 1 2 3 4 5  6 ...
//   result    0 0 1 0 1 0  0 ...       so column c of a row is bit c
#pragma once

#include <bit>
#include <cstddef>
#include <cstring>
#include <vector>

#include "umbrella/bit_grid.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace evade::umbrella {

constexpr char lower_case_bit = 0x20;

// Eight bytes at a time, in an ordinary word.
struct PortableKernel {
  template <std::size_t Width>
  static Word find(const char* text, char letter) {
    constexpr Word ones = 0x0101010101010101;
    constexpr Word low_seven = 0x7F * ones;
    constexpr Word gather_top_bits = 0x0002040810204081;
    Word found = 0;
    for (std::size_t i = 0; i < Width; i += 8) {
      Word bytes = 0;
      std::memcpy(&bytes, text + i, 8);
      if constexpr (std::endian::native == std::endian::big) bytes = __builtin_bswap64(bytes);
      const Word difference =
          (bytes | lower_case_bit * ones) ^ static_cast<Word>(letter | lower_case_bit) * ones;
      const Word zero_bytes = ~(((difference & low_seven) + low_seven) | difference | low_seven);
      found |= (zero_bytes * gather_top_bits >> 56) << i;
    }
    return found;
  }
};

enum class Kernel { portable, avx2 };

#ifdef __x86_64__
struct Avx2Kernel {
  template <std::size_t Width>
  [[gnu::target("avx2")]] static Word find(const char* text, char letter) {
    if constexpr (Width == 16) {
      const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(text));
      const __m128i wanted = _mm_set1_epi8(static_cast<char>(letter | lower_case_bit));
      return static_cast<unsigned>(_mm_movemask_epi8(
          _mm_cmpeq_epi8(_mm_or_si128(bytes, _mm_set1_epi8(lower_case_bit)), wanted)));
    }
    const __m256i fold = _mm256_set1_epi8(lower_case_bit);
    const __m256i wanted = _mm256_set1_epi8(static_cast<char>(letter | lower_case_bit));
    Word found = 0;
    for (std::size_t i = 0; i < Width; i += 32) {
      const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text + i));
      const __m256i equal = _mm256_cmpeq_epi8(_mm256_or_si256(bytes, fold), wanted);
      found |= Word{static_cast<unsigned>(_mm256_movemask_epi8(equal))} << i;
    }
    return found;
  }
};

// Inlining everything compiles all of `work`, the shared rules included, for these instructions.
template <class Work>
[[gnu::target("avx2,bmi,bmi2,lzcnt"), gnu::flatten]] auto with_avx2(Work& work) {
  return work(Avx2Kernel{});
}
#endif

// The kernels that this CPU can run, the fastest last.
std::vector<Kernel> usable_kernels();

inline Kernel best_kernel() {
  static const Kernel best = usable_kernels().back();
  return best;
}

template <class Work>
auto with_kernel([[maybe_unused]] Kernel kernel, Work work) {
#ifdef __x86_64__
  if (kernel == Kernel::avx2) return with_avx2(work);
#endif
  return work(PortableKernel{});
}

}  // namespace evade::umbrella
