// What every barrier object is on AMD: one 64-bit word that counts arrivals, and that waiting threads poll.
#ifndef CU2HIP_ARRIVALS_H
#define CU2HIP_ARRIVALS_H

#include "turns.h"

#if CU2HIP_FOR_AMD

#include "scoped_cell.h"

#include <thread>

namespace cu2hip {
namespace detail {

CU2HIP_FUNCTION void yield_while_waiting() {
#ifdef __HIP_DEVICE_COMPILE__
  __builtin_amdgcn_s_sleep(1);
#else
  std::this_thread::yield();
#endif
}

struct NoCompletion {
  CU2HIP_FUNCTION void operator()() const {}
};

// From the lowest bit, the word holds the arrivals that the phase still lacks, the bytes that it lacks, the arrivals of
// a whole phase, and the phase's number. Only a block's barrier counts bytes. A token is the word before an arrival.
template <cell::thread_scope Scope> class Arrivals {
  static constexpr unsigned count_bits = Scope == cell::thread_scope_block ? 20 : 31;
  static constexpr unsigned byte_bits = Scope == cell::thread_scope_block ? 21 : 0;
  static constexpr unsigned expected_shift = count_bits + byte_bits, phase_shift = expected_shift + count_bits;
  static constexpr uint64_t one = 1;
  // Bytes can arrive before they are expected, so zero is the middle of their range.
  static constexpr uint64_t nothing_pending = one << byte_bits >> 1 << count_bits;

public:
  static constexpr uint32_t largest_count = (one << count_bits) - 1;

  static CU2HIP_FUNCTION constexpr uint64_t first_phase(uint64_t count) {
    return count << expected_shift | nothing_pending | count;
  }
  static CU2HIP_FUNCTION constexpr uint32_t pending_before(uint64_t token) { return token & largest_count; }
  static CU2HIP_FUNCTION constexpr bool parity_of(uint64_t token) { return token >> phase_shift & 1; }

  CU2HIP_FUNCTION explicit Arrivals(const void *address) : word(static_cast<uint64_t *>(const_cast<void *>(address))) {}

  CU2HIP_FUNCTION void start(uint64_t count) const { word.store(first_phase(count), std::memory_order_relaxed); }

  template <class Completion = NoCompletion>
  CU2HIP_FUNCTION uint64_t arrive(uint64_t count = 1, Completion &&completion = Completion()) const {
    return take(count, completion);
  }
  template <class Completion = NoCompletion>
  CU2HIP_FUNCTION uint64_t arrive_and_drop(uint64_t count = 1, Completion &&completion = Completion()) const {
    return take(count << expected_shift | count, completion);
  }

  CU2HIP_FUNCTION void expect_bytes(uint64_t bytes) const { deliver_bytes(0 - bytes); }
  CU2HIP_FUNCTION void deliver_bytes(uint64_t bytes) const {
    if (bytes != 0) take(bytes << count_bits, NoCompletion());
  }

  // Whether the last phase of this parity has ended. Before the first phase, an odd one has.
  CU2HIP_FUNCTION bool has_ended(bool parity) const {
    rejoin_lanes();
    if (parity_of(word.load(std::memory_order_relaxed)) == parity) return false;
    cell::fence(std::memory_order_acquire, Scope);
    return true;
  }
  // For a loop of the caller's own, which should leave other waves their time.
  CU2HIP_FUNCTION bool poll(bool parity) const {
    if (has_ended(parity)) return true;
    yield_while_waiting();
    return false;
  }
  CU2HIP_FUNCTION void wait(bool parity) const {
    while (!poll(parity)) {
    }
  }

private:
  // Whoever takes the last of a phase starts the next.
  template <class Completion> CU2HIP_FUNCTION uint64_t take(uint64_t amount, Completion &&completion) const {
    const uint64_t before = word.fetch_sub(amount), after = before - amount;
    if (after % (one << expected_shift) == nothing_pending) {
      completion();
      word.fetch_add(one << phase_shift | (after >> expected_shift & largest_count));
    }
    rejoin_lanes();
    return before;
  }

  cell::Operations<cell::Borrowed<uint64_t>, uint64_t, Scope> word;
};

typedef Arrivals<cell::thread_scope_block> BlockArrivals;

} // namespace detail
} // namespace cu2hip

#endif

#endif
