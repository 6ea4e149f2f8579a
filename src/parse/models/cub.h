// CUB's collectives, as far as they give values their types.
#pragma once

namespace cub {

template <class Key, class Value> struct KeyValuePair {
  Key key;
  Value value;
  KeyValuePair(const Key & = Key(), const Value & = Value());
};

struct Sum {
  template <class T> T operator()(const T &, const T &) const;
};
struct Min : Sum {};
struct Max : Sum {};
struct ArgMin : Sum {};
struct ArgMax : Sum {};

enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS };
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };

template <class T> struct collective_model {
  struct TempStorage {};
  template <class... Arguments> T Sum(Arguments &&...);
  template <class... Arguments> T Reduce(Arguments &&...);
  template <class... Arguments> T HeadSegmentedSum(Arguments &&...);
  template <class... Arguments> T TailSegmentedSum(Arguments &&...);
  template <class... Arguments> T Broadcast(Arguments &&...);
  template <class... Arguments> void InclusiveSum(Arguments &&...);
  template <class... Arguments> void ExclusiveSum(Arguments &&...);
  template <class... Arguments> void InclusiveScan(Arguments &&...);
  template <class... Arguments> void ExclusiveScan(Arguments &&...);
};
#define CU2HIP_COLLECTIVE(Name)                                                                                        \
  template <class T, int...> struct Name : collective_model<T> {                                                       \
    Name();                                                                                                            \
    Name(typename collective_model<T>::TempStorage &);                                                                 \
  };
CU2HIP_COLLECTIVE(BlockReduce)
CU2HIP_COLLECTIVE(BlockScan)
CU2HIP_COLLECTIVE(WarpReduce)
CU2HIP_COLLECTIVE(WarpScan)
#undef CU2HIP_COLLECTIVE

template <int Lanes, class T> T ShuffleUp(T, int, int, unsigned);
template <int Lanes, class T> T ShuffleDown(T, int, int, unsigned);
template <int Lanes, class T> T ShuffleIndex(T, int, unsigned);
unsigned LaneId();
unsigned WarpId();

} // namespace cub
