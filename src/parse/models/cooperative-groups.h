// Cooperative groups, as far as they give values their types.
#pragma once

namespace cooperative_groups {

struct thread_group {
  unsigned long long size() const;
  unsigned long long num_threads() const;
  unsigned long long thread_rank() const;
  void sync() const;
};

struct grid_group : thread_group {
  unsigned long long block_rank() const;
  unsigned long long num_blocks() const;
  dim3 group_dim() const;
  dim3 dim_blocks() const;
  dim3 block_index() const;
  bool is_valid() const;
};

/// The groups within one block count in 32 bits.
struct small_group_model : thread_group {
  unsigned size() const;
  unsigned num_threads() const;
  unsigned thread_rank() const;
};

struct thread_block : small_group_model {
  dim3 group_index() const;
  dim3 thread_index() const;
  dim3 group_dim() const;
  dim3 dim_threads() const;
};

struct coalesced_group : small_group_model {
  unsigned meta_group_rank() const;
  unsigned meta_group_size() const;
  template <class T> T shfl(T, int) const;
  template <class T> T shfl_up(T, int) const;
  template <class T> T shfl_down(T, int) const;
  template <class T> unsigned match_any(T) const;
  template <class T> unsigned match_all(T, int &) const;
  int any(int) const;
  int all(int) const;
  unsigned ballot(int) const;
};

template <unsigned Size, class Parent = void> struct thread_block_tile : coalesced_group {
  static constexpr unsigned size() { return Size; }
  static constexpr unsigned num_threads() { return Size; }
  template <class T> T shfl_xor(T, int) const;
};

thread_block this_thread_block(...);
grid_group this_grid();
coalesced_group coalesced_threads();
thread_block_tile<1> this_thread();
template <unsigned Size, class Parent> thread_block_tile<Size> tiled_partition(const Parent &);
thread_group tiled_partition(const thread_group &, unsigned);
template <class Label> coalesced_group labeled_partition(const thread_group &, Label);
coalesced_group binary_partition(const thread_group &, bool);
void sync(const thread_group &);

template <class T> struct plus {};
template <class T> struct less {};
template <class T> struct greater {};
template <class T> struct bit_and {};
template <class T> struct bit_or {};
template <class T> struct bit_xor {};
template <class T, class Operation> T reduce(const thread_group &, T, Operation);
template <class T, class... Operation> T inclusive_scan(const thread_group &, T, Operation...);
template <class T, class... Operation> T exclusive_scan(const thread_group &, T, Operation...);

} // namespace cooperative_groups
