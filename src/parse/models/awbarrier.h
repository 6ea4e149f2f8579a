// The forerunners of libcu++'s barrier and pipeline, as far as they give values their types.
#pragma once

namespace nvcuda {
namespace experimental {

struct awbarrier {
  struct arrival_token {
    unsigned pending_count() const;
  };
  arrival_token arrive();
  arrival_token arrive_and_drop();
  void arrive_and_wait();
  void wait(arrival_token);
  bool timed_wait(arrival_token, unsigned);
  bool timed_wait_parity(bool, unsigned);
  bool try_wait(arrival_token, unsigned);
  bool try_wait_parity(bool, unsigned);
  unsigned long word;
};
void init(awbarrier *, unsigned);
void inval(awbarrier *);

struct pipeline {
  unsigned long commit();
  void commit_and_wait();
  void wait(unsigned long);
  template <unsigned Prior> void wait_prior();
  template <class Barrier> void arrive_on(Barrier &);
};
template <unsigned long Count, class T> T (*segment(T *))[Count];
template <class To, class From> void memcpy_async(To &&, const From &, pipeline &);

} // namespace experimental
} // namespace nvcuda
