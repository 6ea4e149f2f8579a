// The copy behind each cuda::memcpy_async on AMD, and the types that describe it.
#ifndef CU2HIP_SIZED_COPY_H
#define CU2HIP_SIZED_COPY_H

#include "platform.h"

#if !CU2HIP_FOR_AMD

#include <cuda/pipeline>

#else

#include <cstddef>
#include <cstdint>

namespace cuda {

template <size_t Alignment> struct aligned_size_t {
  static constexpr size_t align = Alignment;
  size_t value;
  CU2HIP_FUNCTION explicit constexpr aligned_size_t(size_t bytes) : value(bytes) {}
  CU2HIP_FUNCTION constexpr operator size_t() const { return value; }
};

enum async_contract_fulfillment { none, async };

} // namespace cuda

namespace cu2hip {
namespace detail {

// What a type proves about the alignment of an address, or of a size.
template <class T> CU2HIP_FUNCTION constexpr size_t alignment_of(const T *) { return alignof(T); }
CU2HIP_FUNCTION constexpr size_t alignment_of(const void *) { return 1; }
template <class Size> struct SizeAlignment {
  static constexpr size_t value = 1;
};
template <size_t Alignment> struct SizeAlignment<cuda::aligned_size_t<Alignment>> {
  static constexpr size_t value = Alignment < 16 ? Alignment : 16;
};

// The threads take the pieces in turn.
template <size_t Piece>
CU2HIP_FUNCTION void copy_pieces(void *to, const void *from, size_t bytes, size_t rank, size_t threads) {
  for (size_t at = rank * Piece; at < bytes; at += threads * Piece)
    __builtin_memcpy(__builtin_assume_aligned(static_cast<char *>(to) + at, Piece),
                     __builtin_assume_aligned(static_cast<const char *>(from) + at, Piece), Piece);
}

template <class To, class From, class Size>
CU2HIP_FUNCTION cuda::async_contract_fulfillment copy_now(To *to, const From *from, Size size, size_t rank = 0,
                                                          size_t threads = 1) {
  constexpr size_t promised = SizeAlignment<Size>::value;
  const size_t bytes = size;
  const auto isAligned = [&](size_t piece) {
    const auto holds = [&](const void *address, size_t proven) {
      return proven >= piece || reinterpret_cast<uintptr_t>(address) % piece == 0;
    };
    return bytes % piece == 0 && holds(to, detail::alignment_of(to)) && holds(from, detail::alignment_of(from));
  };
  if (promised >= 4)
    copy_pieces<promised>(to, from, bytes, rank, threads);
  else if (isAligned(16))
    copy_pieces<16>(to, from, bytes, rank, threads);
  else if (isAligned(4))
    copy_pieces<4>(to, from, bytes, rank, threads);
  else
    copy_pieces<1>(to, from, bytes, rank, threads);
  return cuda::none;
}

} // namespace detail
} // namespace cu2hip

#endif

#endif
