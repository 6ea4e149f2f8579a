# yaml-language-server: $schema=schema.json
version: 1
library: cub
title: CUB
prefixes: {CUB_: HIPCUB_}
needs: [half]

headers:
  cub/cub.cuh: hipcub/hipcub.hpp
  "cub/*": {hip: hipcub/hipcub.hpp, note: "hipCUB's smaller headers differ from CUB's, and only this one declares the same names on both platforms"}
  "cub/agent/*": {unsupported: &these-are "these are CUB's internals; use hipCUB's public algorithms, or rocPRIM"}
  "cub/detail/*": {unsupported: *these-are}
  "cub/device/dispatch/*": {unsupported: *these-are}

namespaces:
  cub: hipcub

functions:
  cub::AliasTemporaries: {hip: "hipcub::AliasTemporaries", since: "6.4"}
  cub::BAR: hipcub::BAR
  cub::BFE: hipcub::BFE
  cub::BFI: hipcub::BFI
  cub::CTA_SYNC: hipcub::CTA_SYNC
  cub::CTA_SYNC_AND: {unsupported: &hipcub-hipcub "hipCUB lacks it on AMD; use hipCUB's other algorithms, or rocPRIM"}
  cub::CTA_SYNC_OR: {unsupported: *hipcub-hipcub}
  cub::CurrentDevice: {unsupported: *hipcub-hipcub}
  cub::Debug: hipcub::Debug
  cub::DeviceCount: {unsupported: *hipcub-hipcub}
  cub::DeviceCountCachedValue: {unsupported: *hipcub-hipcub}
  cub::DeviceCountUncached: {unsupported: *hipcub-hipcub}
  cub::DivideAndRoundUp: hipcub::DivideAndRoundUp
  cub::EmptyKernel: {unsupported: *hipcub-hipcub}
  cub::FFMA_RZ: {unsupported: *hipcub-hipcub}
  cub::FillAndResetDrainKernel: hipcub::FillAndResetDrainKernel
  cub::FMUL_RZ: {unsupported: *hipcub-hipcub}
  cub::GetPerDeviceAttributeCache: {unsupported: *hipcub-hipcub}
  cub::IADD3: hipcub::IADD3
  cub::InternalLoadDirectBlockedVectorized: {unsupported: *hipcub-hipcub}
  cub::LaneId: hipcub::LaneId
  cub::LaneMaskGe: hipcub::LaneMaskGe
  cub::LaneMaskGt: hipcub::LaneMaskGt
  cub::LaneMaskLe: hipcub::LaneMaskLe
  cub::LaneMaskLt: hipcub::LaneMaskLt
  cub::LoadDirectBlocked: hipcub::LoadDirectBlocked
  cub::LoadDirectBlockedVectorized: hipcub::LoadDirectBlockedVectorized
  cub::LoadDirectStriped: hipcub::LoadDirectStriped
  cub::LoadDirectWarpStriped: hipcub::LoadDirectWarpStriped
  cub::LowerBound: hipcub::LowerBound
  cub::MakeBinaryFlip: hipcub::MakeBinaryFlip
  cub::MatchAny: {unsupported: *hipcub-hipcub}
  cub::max: {hip: "hipcub::max", since: "6.4"}
  cub::MaxSmOccupancy: {unsupported: *hipcub-hipcub}
  cub::MergePath: hipcub::MergePath
  cub::MergePathSearch: hipcub::MergePathSearch
  cub::MidPoint: hipcub::MidPoint
  cub::min: {hip: "hipcub::min", since: "6.4"}
  cub::Nominal4BItemsToItems: {unsupported: *hipcub-hipcub}
  cub::Nominal4BItemsToItemsCombined: {unsupported: *hipcub-hipcub}
  cub::Nominal8BItemsToItems: {unsupported: *hipcub-hipcub}
  cub::PRMT: hipcub::PRMT
  cub::PtxVersion: {unsupported: *hipcub-hipcub}
  cub::PtxVersionUncached: {unsupported: *hipcub-hipcub}
  cub::RowMajorTid: hipcub::RowMajorTid
  cub::SerialMerge: hipcub::SerialMerge
  cub::SHFL_DOWN_SYNC: {unsupported: *hipcub-hipcub}
  cub::SHFL_IDX_SYNC: {unsupported: *hipcub-hipcub}
  cub::SHFL_UP_SYNC: {unsupported: *hipcub-hipcub}
  cub::SHL_ADD: hipcub::SHL_ADD
  cub::SHR_ADD: hipcub::SHR_ADD
  cub::ShuffleDown: hipcub::ShuffleDown
  cub::ShuffleIndex: hipcub::ShuffleIndex
  cub::ShuffleUp: hipcub::ShuffleUp
  cub::SmVersion: {unsupported: *hipcub-hipcub}
  cub::SmVersionUncached: {unsupported: *hipcub-hipcub}
  cub::StableOddEvenSort: hipcub::StableOddEvenSort
  cub::StoreDirectBlocked: hipcub::StoreDirectBlocked
  cub::StoreDirectBlockedVectorized: hipcub::StoreDirectBlockedVectorized
  cub::StoreDirectStriped: hipcub::StoreDirectStriped
  cub::StoreDirectWarpStriped: hipcub::StoreDirectWarpStriped
  cub::Swap: hipcub::Swap
  cub::SyncStream: {unsupported: *hipcub-hipcub}
  cub::ThreadExit: {unsupported: *hipcub-hipcub}
  cub::ThreadLoad: hipcub::ThreadLoad
  cub::ThreadLoadVolatilePointer: {hip: "hipcub::ThreadLoadVolatilePointer", since: "7.0"}
  cub::ThreadReduce: {hip: "hipcub::ThreadReduce", since: "7.1", proof: amd}
  cub::ThreadStore: hipcub::ThreadStore
  cub::ThreadStoreVolatilePtr: {hip: "hipcub::ThreadStoreVolatilePtr", since: "7.0"}
  cub::ThreadTrap: {unsupported: *hipcub-hipcub}
  cub::UnrolledCopy: {hip: "hipcub::UnrolledCopy", since: "7.0", proof: amd}
  cub::UnrolledThreadLoad: {hip: "hipcub::UnrolledThreadLoad", since: "7.0", proof: amd}
  cub::UpperBound: hipcub::UpperBound
  cub::WARP_ALL: hipcub::WARP_ALL
  cub::WARP_ANY: hipcub::WARP_ANY
  cub::WARP_BALLOT: hipcub::WARP_BALLOT
  cub::WARP_SYNC: hipcub::WARP_SYNC
  cub::WarpId: hipcub::WarpId
  cub::WarpMask: hipcub::WarpMask

types:
  cub::AlignBytes: hipcub::AlignBytes
  cub::ArgIndexInputIterator: hipcub::ArgIndexInputIterator
  cub::ArgMax: hipcub::ArgMax
  cub::ArgMin: hipcub::ArgMin
  cub::ArrayWrapper: {unsupported: *hipcub-hipcub}
  cub::BaseDigitExtractor: hipcub::BaseDigitExtractor
  cub::BaseTraits: hipcub::BaseTraits
  cub::BFEDigitExtractor: hipcub::BFEDigitExtractor
  cub::BinaryFlip: hipcub::BinaryFlip
  cub::BinaryOpHasIdxParam: {unsupported: *hipcub-hipcub}
  cub::BlockAdjacentDifference: hipcub::BlockAdjacentDifference
  cub::BlockDiscontinuity: hipcub::BlockDiscontinuity
  cub::BlockExchange: hipcub::BlockExchange
  cub::BlockHistogram: hipcub::BlockHistogram
  cub::BlockHistogramAlgorithm: hipcub::BlockHistogramAlgorithm
  cub::BlockLoad: hipcub::BlockLoad
  cub::BlockLoadAlgorithm: hipcub::BlockLoadAlgorithm
  cub::BlockLoadType: {unsupported: *hipcub-hipcub}
  cub::BlockMergeSort: hipcub::BlockMergeSort
  cub::BlockMergeSortStrategy: hipcub::BlockMergeSortStrategy
  cub::BlockRadixRank: hipcub::BlockRadixRank
  cub::BlockRadixRankEmptyCallback: {unsupported: *hipcub-hipcub}
  cub::BlockRadixRankMatch: {hip: "hipcub::BlockRadixRankMatch", warning: "it takes its keys as striped across a whole wave, so on 64 lanes equal digits rank in another order; use BlockRadixRank on blocked keys"}
  cub::BlockRadixRankMatchEarlyCounts: {unsupported: *hipcub-hipcub}
  cub::BlockRadixSort: hipcub::BlockRadixSort
  cub::BlockRakingLayout: {hip: "hipcub::BlockRakingLayout", warning: "it has up to 64 raking threads on some AMD GPUs, which is two warps of 32; lay the grid out for 32 yourself"}
  cub::BlockReduce: hipcub::BlockReduce
  cub::BlockReduceAlgorithm: hipcub::BlockReduceAlgorithm
  cub::BlockRunLengthDecode: hipcub::BlockRunLengthDecode
  cub::BlockScan: hipcub::BlockScan
  cub::BlockScanAlgorithm: hipcub::BlockScanAlgorithm
  cub::BlockShuffle: hipcub::BlockShuffle
  cub::BlockStore: hipcub::BlockStore
  cub::BlockStoreAlgorithm: hipcub::BlockStoreAlgorithm
  cub::BlockStoreType: {unsupported: *hipcub-hipcub}
  cub::CacheLoadModifier: hipcub::CacheLoadModifier
  cub::CacheModifiedInputIterator: hipcub::CacheModifiedInputIterator
  cub::CacheModifiedOutputIterator: hipcub::CacheModifiedOutputIterator
  cub::CacheStoreModifier: hipcub::CacheStoreModifier
  cub::CachingDeviceAllocator: hipcub::CachingDeviceAllocator
  cub::CastOp: hipcub::CastOp
  cub::Category: hipcub::Category
  cub::ChainedPolicy: {unsupported: *hipcub-hipcub}
  cub::ConstantInputIterator: hipcub::ConstantInputIterator
  cub::CountingInputIterator: hipcub::CountingInputIterator
  cub::CubVector: {hip: "hipcub::CubVector", since: "6.4"}
  cub::DeviceAdjacentDifference: hipcub::DeviceAdjacentDifference
  cub::DeviceCopy: {hip: "hipcub::DeviceCopy", since: "6.4", platforms: [amd]}
  cub::DeviceFor: {hip: "hipcub::DeviceFor", since: "7.2", proof: amd}
  cub::DeviceHistogram: hipcub::DeviceHistogram
  cub::DeviceMemcpy: {hip: "hipcub::DeviceMemcpy", since: "6.4", proof: amd}
  cub::DeviceMerge: {hip: "hipcub::DeviceMerge", since: "7.2", proof: amd}
  cub::DeviceMergeSort: hipcub::DeviceMergeSort
  cub::DevicePartition: hipcub::DevicePartition
  cub::DeviceRadixSort: hipcub::DeviceRadixSort
  cub::DeviceReduce: hipcub::DeviceReduce
  cub::DeviceRunLengthEncode: hipcub::DeviceRunLengthEncode
  cub::DeviceScan: hipcub::DeviceScan
  cub::DeviceSegmentedRadixSort: hipcub::DeviceSegmentedRadixSort
  cub::DeviceSegmentedReduce: hipcub::DeviceSegmentedReduce
  cub::DeviceSegmentedSort: hipcub::DeviceSegmentedSort
  cub::DeviceSelect: hipcub::DeviceSelect
  cub::DeviceSpmv: hipcub::DeviceSpmv
  cub::DeviceTransform: {hip: "hipcub::DeviceTransform", since: "7.1", proof: amd}
  cub::Difference: hipcub::Difference
  cub::DiscardOutputIterator: hipcub::DiscardOutputIterator
  cub::Division: hipcub::Division
  cub::DoubleBuffer: hipcub::DoubleBuffer
  cub::EnableIf: {unsupported: *hipcub-hipcub}
  cub::Equality: hipcub::Equality
  cub::Equals: {unsupported: *hipcub-hipcub}
  cub::FpLimits: hipcub::FpLimits
  cub::FutureValue: hipcub::FutureValue
  cub::GridBarrier: hipcub::GridBarrier
  cub::GridBarrierLifetime: hipcub::GridBarrierLifetime
  cub::GridEvenShare: hipcub::GridEvenShare
  cub::GridMappingStrategy: hipcub::GridMappingStrategy
  cub::GridQueue: hipcub::GridQueue
  cub::If: hipcub::If
  cub::Inequality: hipcub::Inequality
  cub::InequalityWrapper: hipcub::InequalityWrapper
  cub::Int2Type: hipcub::Int2Type
  cub::IsPointer: hipcub::IsPointer
  cub::IsVolatile: hipcub::IsVolatile
  cub::IterateThreadLoad: {unsupported: *hipcub-hipcub}
  cub::IterateThreadStore: {hip: "hipcub::IterateThreadStore", since: "7.0"}
  cub::KernelConfig: {unsupported: *hipcub-hipcub}
  cub::KeyValuePair: hipcub::KeyValuePair
  cub::Log2: hipcub::Log2
  cub::Max: hipcub::Max
  cub::MemBoundScaling: {unsupported: *hipcub-hipcub}
  cub::Min: hipcub::Min
  cub::NullType: hipcub::NullType
  cub::NumericTraits: hipcub::NumericTraits
  cub::PerDeviceAttributeCache: {unsupported: *hipcub-hipcub}
  cub::PowerOfTwo: hipcub::PowerOfTwo
  cub::PtxVersionCacheTag: {unsupported: *hipcub-hipcub}
  cub::RadixRankAlgorithm: {unsupported: *hipcub-hipcub}
  cub::RadixSortTwiddle: hipcub::RadixSortTwiddle
  cub::ReduceByKeyOp: hipcub::ReduceByKeyOp
  cub::ReduceBySegmentOp: hipcub::ReduceBySegmentOp
  cub::RegBoundScaling: {unsupported: *hipcub-hipcub}
  cub::RemoveQualifiers: hipcub::RemoveQualifiers
  cub::ShiftDigitExtractor: hipcub::ShiftDigitExtractor
  cub::SmVersionCacheTag: {unsupported: *hipcub-hipcub}
  cub::Sum: hipcub::Sum
  cub::SwitchDevice: {unsupported: *hipcub-hipcub}
  cub::SwizzleScanOp: hipcub::SwizzleScanOp
  cub::TexObjInputIterator: hipcub::TexObjInputIterator
  cub::TexRefInputIterator: {unsupported: "hipCUB 7.1 removed it; use hipcub::TexObjInputIterator, which takes no identifier"}
  cub::Traits: hipcub::Traits
  cub::TransformInputIterator: hipcub::TransformInputIterator
  cub::Uninitialized: hipcub::Uninitialized
  cub::UnitWord: hipcub::UnitWord
  cub::ValueCache: {unsupported: *hipcub-hipcub}
  cub::WarpExchange: hipcub::WarpExchange
  cub::WarpExchangeAlgorithm: {hip: "hipcub::WarpExchangeAlgorithm", since: "6.4"}
  cub::WarpLoad: hipcub::WarpLoad
  cub::WarpLoadAlgorithm: hipcub::WarpLoadAlgorithm
  cub::WarpMatchAlgorithm: {unsupported: *hipcub-hipcub}
  cub::WarpMergeSort: hipcub::WarpMergeSort
  cub::WarpReduce: {hip: "hipcub::WarpReduce", note: &width-defaults "the width defaults to the whole wave, which may be 64 lanes"}
  cub::WarpScan: {hip: "hipcub::WarpScan", note: *width-defaults}
  cub::WarpStore: hipcub::WarpStore
  cub::WarpStoreAlgorithm: hipcub::WarpStoreAlgorithm

constants:
  CUB_DEVICE_COMPILER: {unsupported: &hipcub-macro "hipCUB lacks this macro; define it in your own code"}
  CUB_DEVICE_COMPILER_CLANG: {unsupported: *hipcub-macro}
  CUB_DEVICE_COMPILER_GCC: {unsupported: *hipcub-macro}
  CUB_DEVICE_COMPILER_MSVC: {unsupported: *hipcub-macro}
  CUB_DEVICE_COMPILER_NVCC: {unsupported: *hipcub-macro}
  CUB_DEVICE_COMPILER_UNKNOWN: {unsupported: *hipcub-macro}
  CUB_HOST_COMPILER: {unsupported: *hipcub-macro}
  CUB_HOST_COMPILER_CLANG: {unsupported: *hipcub-macro}
  CUB_HOST_COMPILER_GCC: {unsupported: *hipcub-macro}
  CUB_HOST_COMPILER_MSVC: {unsupported: *hipcub-macro}
  CUB_HOST_COMPILER_UNKNOWN: {unsupported: *hipcub-macro}
  CUB_MAJOR_VERSION: {unsupported: &library-version "AMD's library has version numbers of its own; test for the feature, or for HIP_VERSION"}
  CUB_MAX_DEVICES: {unsupported: *hipcub-macro}
  CUB_PATCH_NUMBER: {unsupported: *hipcub-macro}
  CUB_PTX_LOG_SMEM_BANKS: {unsupported: *hipcub-macro}
  CUB_PTX_LOG_WARP_THREADS: {unsupported: *hipcub-macro}
  CUB_PTX_PREFER_CONFLICT_OVER_PADDING: {unsupported: *hipcub-macro}
  CUB_PTX_SUBSCRIPTION_FACTOR: {unsupported: *hipcub-macro}
  CUB_PTX_WARP_THREADS: HIPCUB_DEVICE_WARP_THREADS
  CUB_VERSION: HIPCUB_VERSION
  __CUB_LP64__: {unsupported: *hipcub-macro}
  cub::BLOCK_HISTO_ATOMIC: hipcub::BLOCK_HISTO_ATOMIC
  cub::BLOCK_HISTO_SORT: hipcub::BLOCK_HISTO_SORT
  cub::BLOCK_LOAD_DIRECT: hipcub::BLOCK_LOAD_DIRECT
  cub::BLOCK_LOAD_STRIPED: hipcub::BLOCK_LOAD_STRIPED
  cub::BLOCK_LOAD_TRANSPOSE: hipcub::BLOCK_LOAD_TRANSPOSE
  cub::BLOCK_LOAD_VECTORIZE: hipcub::BLOCK_LOAD_VECTORIZE
  cub::BLOCK_LOAD_WARP_TRANSPOSE: hipcub::BLOCK_LOAD_WARP_TRANSPOSE
  cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED: hipcub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
  cub::BLOCK_REDUCE_RAKING: hipcub::BLOCK_REDUCE_RAKING
  cub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY: hipcub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY
  cub::BLOCK_REDUCE_WARP_REDUCTIONS: hipcub::BLOCK_REDUCE_WARP_REDUCTIONS
  cub::BLOCK_SCAN_RAKING: hipcub::BLOCK_SCAN_RAKING
  cub::BLOCK_SCAN_RAKING_MEMOIZE: hipcub::BLOCK_SCAN_RAKING_MEMOIZE
  cub::BLOCK_SCAN_WARP_SCANS: hipcub::BLOCK_SCAN_WARP_SCANS
  cub::BLOCK_STORE_DIRECT: hipcub::BLOCK_STORE_DIRECT
  cub::BLOCK_STORE_STRIPED: hipcub::BLOCK_STORE_STRIPED
  cub::BLOCK_STORE_TRANSPOSE: hipcub::BLOCK_STORE_TRANSPOSE
  cub::BLOCK_STORE_VECTORIZE: hipcub::BLOCK_STORE_VECTORIZE
  cub::BLOCK_STORE_WARP_TRANSPOSE: hipcub::BLOCK_STORE_WARP_TRANSPOSE
  cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED: hipcub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
  cub::FLOATING_POINT: hipcub::FLOATING_POINT
  cub::GRID_MAPPING_DYNAMIC: hipcub::GRID_MAPPING_DYNAMIC
  cub::GRID_MAPPING_RAKE: hipcub::GRID_MAPPING_RAKE
  cub::GRID_MAPPING_STRIP_MINE: hipcub::GRID_MAPPING_STRIP_MINE
  cub::LOAD_CA: hipcub::LOAD_CA
  cub::LOAD_CG: hipcub::LOAD_CG
  cub::LOAD_CS: hipcub::LOAD_CS
  cub::LOAD_CV: hipcub::LOAD_CV
  cub::LOAD_DEFAULT: hipcub::LOAD_DEFAULT
  cub::LOAD_LDG: hipcub::LOAD_LDG
  cub::LOAD_VOLATILE: hipcub::LOAD_VOLATILE
  cub::MAX_VEC_ELEMENTS: {hip: "hipcub::MAX_VEC_ELEMENTS", since: "6.4"}
  cub::NOT_A_NUMBER: hipcub::NOT_A_NUMBER
  cub::RADIX_RANK_BASIC: {unsupported: *hipcub-hipcub}
  cub::RADIX_RANK_MATCH: {unsupported: *hipcub-hipcub}
  cub::RADIX_RANK_MATCH_EARLY_COUNTS_ANY: {unsupported: *hipcub-hipcub}
  cub::RADIX_RANK_MATCH_EARLY_COUNTS_ATOMIC_OR: {unsupported: *hipcub-hipcub}
  cub::RADIX_RANK_MEMOIZE: {unsupported: *hipcub-hipcub}
  cub::SIGNED_INTEGER: hipcub::SIGNED_INTEGER
  cub::STORE_CG: hipcub::STORE_CG
  cub::STORE_CS: hipcub::STORE_CS
  cub::STORE_DEFAULT: hipcub::STORE_DEFAULT
  cub::STORE_VOLATILE: hipcub::STORE_VOLATILE
  cub::STORE_WB: hipcub::STORE_WB
  cub::STORE_WT: hipcub::STORE_WT
  cub::UNSIGNED_INTEGER: hipcub::UNSIGNED_INTEGER
  cub::WARP_EXCHANGE_SHUFFLE: {hip: "hipcub::WARP_EXCHANGE_SHUFFLE", since: "6.4"}
  cub::WARP_EXCHANGE_SMEM: {hip: "hipcub::WARP_EXCHANGE_SMEM", since: "6.4"}
  cub::WARP_LOAD_DIRECT: hipcub::WARP_LOAD_DIRECT
  cub::WARP_LOAD_STRIPED: hipcub::WARP_LOAD_STRIPED
  cub::WARP_LOAD_TRANSPOSE: hipcub::WARP_LOAD_TRANSPOSE
  cub::WARP_LOAD_VECTORIZE: hipcub::WARP_LOAD_VECTORIZE
  cub::WARP_MATCH_ANY: {unsupported: *hipcub-hipcub}
  cub::WARP_MATCH_ATOMIC_OR: {unsupported: *hipcub-hipcub}
  cub::WARP_STORE_DIRECT: hipcub::WARP_STORE_DIRECT
  cub::WARP_STORE_STRIPED: hipcub::WARP_STORE_STRIPED
  cub::WARP_STORE_TRANSPOSE: hipcub::WARP_STORE_TRANSPOSE
  cub::WARP_STORE_VECTORIZE: hipcub::WARP_STORE_VECTORIZE

macros:
  __CUB_ALIGN_BYTES: {hip: __HIPCUB_ALIGN_BYTES, platforms: [amd]}
  _CUB_ASM_PTR_: {unsupported: *hipcub-macro}
  _CUB_ASM_PTR_SIZE_: {unsupported: *hipcub-macro}
  _CubLog: {hip: _HipcubLog, platforms: [amd]}
  CUB_ALIGN: {unsupported: *hipcub-macro}
  CUB_CAT: {unsupported: *hipcub-macro}
  CUB_CAT_: {unsupported: *hipcub-macro}
  CUB_CLANG_VERSION: {unsupported: *library-version}
  CUB_COMP_DEPR_IMPL: {unsupported: *hipcub-macro, proof: none}
  CUB_COMP_DEPR_IMPL0: {unsupported: *hipcub-macro, proof: none}
  CUB_COMP_DEPR_IMPL1: {unsupported: *hipcub-macro, proof: none}
  CUB_COMPILER_DEPRECATION: {unsupported: *hipcub-macro, proof: none}
  CUB_COMPILER_DEPRECATION_SOFT: {unsupported: *hipcub-macro, proof: none}
  CUB_CPLUSPLUS: {unsupported: *hipcub-macro, proof: none}
  CUB_CPP_DIALECT: {unsupported: *hipcub-macro}
  CUB_DEFINE_DETECT_NESTED_TYPE: {unsupported: *hipcub-macro}
  CUB_DEFINE_KERNEL_GETTER: {unsupported: *hipcub-macro}
  CUB_DEFINE_SUB_POLICY_GETTER: {unsupported: *hipcub-macro}
  CUB_DEFINE_VECTOR_TYPE: {unsupported: *hipcub-macro, proof: none}
  CUB_DEPRECATED: {hip: HIPCUB_DEPRECATED, since: "6.4", proof: amd}
  CUB_DEPRECATED_BECAUSE: {hip: HIPCUB_DEPRECATED_BECAUSE, since: "6.4", proof: amd}
  CUB_IGNORE_DEPRECATED_API: {unsupported: *hipcub-macro, proof: none}
  CUB_IGNORE_DEPRECATED_COMPILER: {unsupported: *hipcub-macro, proof: none}
  CUB_IGNORE_DEPRECATED_CPP_11: {unsupported: *hipcub-macro, proof: none}
  CUB_IGNORE_DEPRECATED_CPP_DIALECT: {unsupported: *hipcub-macro, proof: none}
  CUB_IGNORE_DEPRECATED_DIALECT: {unsupported: *hipcub-macro, proof: none}
  CUB_INCLUDE_DEVICE_CODE: {unsupported: *hipcub-macro, proof: none}
  CUB_INCLUDE_HOST_CODE: {unsupported: *hipcub-macro, proof: none}
  CUB_IS_DEVICE_CODE: {unsupported: *hipcub-macro, proof: none}
  CUB_IS_HOST_CODE: {unsupported: *hipcub-macro, proof: none}
  CUB_LOG_SMEM_BANKS: {unsupported: *hipcub-macro}
  CUB_LOG_WARP_THREADS: {unsupported: *hipcub-macro}
  CUB_MAX: {hip: HIPCUB_MAX, since: "6.4", platforms: [amd]}
  CUB_MIN: {hip: HIPCUB_MIN, since: "6.4", platforms: [amd]}
  CUB_MINOR_VERSION: {unsupported: *library-version}
  CUB_MSVC_VERSION: {unsupported: *library-version, proof: none}
  CUB_MSVC_VERSION_FULL: {unsupported: *hipcub-macro, proof: none}
  CUB_NAMESPACE_BEGIN: BEGIN_HIPCUB_NAMESPACE
  CUB_NAMESPACE_END: END_HIPCUB_NAMESPACE
  CUB_NS_POSTFIX: {unsupported: *hipcub-macro}
  CUB_NS_PREFIX: {unsupported: *hipcub-macro}
  CUB_NS_QUALIFIER: {unsupported: *hipcub-macro}
  CUB_PREFER_CONFLICT_OVER_PADDING: {unsupported: *hipcub-macro}
  CUB_PREVENT_MACRO_SUBSTITUTION: {unsupported: *hipcub-macro}
  CUB_PTX_ARCH: HIPCUB_ARCH
  CUB_PTX_SMEM_BANKS: {unsupported: *hipcub-macro}
  CUB_QUOTIENT_CEILING: {hip: HIPCUB_QUOTIENT_CEILING, since: "6.4", platforms: [amd]}
  CUB_QUOTIENT_FLOOR: {hip: HIPCUB_QUOTIENT_FLOOR, since: "6.4", platforms: [amd]}
  CUB_ROUND_DOWN_NEAREST: {hip: HIPCUB_ROUND_DOWN_NEAREST, since: "6.4", platforms: [amd]}
  CUB_ROUND_UP_NEAREST: {hip: HIPCUB_ROUND_UP_NEAREST, since: "6.4", platforms: [amd]}
  CUB_RUNTIME_ENABLED: {unsupported: *hipcub-macro, proof: none}
  CUB_RUNTIME_FUNCTION: HIPCUB_RUNTIME_FUNCTION
  CUB_SMEM_BANKS: {unsupported: *hipcub-macro}
  CUB_STATIC_ASSERT: {unsupported: *hipcub-macro}
  CUB_STDERR: {unsupported: *hipcub-macro, proof: none}
  CUB_SUBMINOR_VERSION: {unsupported: *library-version}
  CUB_SUBSCRIPTION_FACTOR: {unsupported: *hipcub-macro}
  CUB_USE_COOPERATIVE_GROUPS: {unsupported: *hipcub-macro}
  CUB_WARP_THREADS: {unsupported: "use HIPCUB_DEVICE_WARP_THREADS, which takes no argument"}
  CubDebug: HipcubDebug
  CubDebugExit: {unsupported: *hipcub-macro}
