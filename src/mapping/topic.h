// The labels by which a rule finds the API names that concern it. mappings/rules says which names have each.
#pragma once

#include "base/error.h"

#include <algorithm>
#include <string_view>

namespace cu2hip {

constexpr std::string_view topicNames[] = {
    "amd-compiler", "amd-platform", "async-copy", "attribute-query", "bfloat16", "bfloat16-load", "blas-handle",
    "blaslt-handle", "block-index", "cache-setting", "classifies", "clock-rate", "coherent", "compiler",
    "compiles-source", "compute-capability", "compute-enum", "compute-type", "converts-status", "device-clock",
    "device-pointer", "displaces-number", "finds-symbol", "frees-memory", "gives-mask", "gpu-limit", "half",
    "half-atomic", "hardware-warp", "has-double", "has-float", "hip-version", "host-builtin", "host-math", "in-stdlib",
    "integer-handle", "keeps-error", "last-error", "library-file", "loads-code", "lock", "maps-host-memory", "masked",
    "memory-location", "min-max", "names-error", "needs-qualifier", "newer-signature", "nodiscard", "not-over-pcie",
    "nvidia-platform", "pinned-allocation", "polls", "pytorch-rewrites", "registers-host-memory", "seeds-generator",
    "shared-limit", "shared-size", "short-atomic", "signed-wide-atomic", "sine-and-cosine", "slow-float-atomic",
    "sorts-bits", "takes-compute-type", "takes-location", "texture", "thread-index", "transfers-bytes", "vector",
    "vector-atomic", "version-query", "waits-for-stream", "warp-operation", "warp-size", "whole-wave", "wide-mask",
    "wide-vector",
    // What needs a support header, or a second macro, beside it.
    "lacks-c-types", "stream-per-thread", "takes-supplied-constant",
    // How threads are numbered, and how they wait for each other.
    "block-barrier", "block-size", "compares", "group-operation", "lane-count", "lane-index", "same-in-warp", "stores",
    "thread-rank", "tile", "tile-rank", "warp-index", "whole-block", "whole-grid",
    // A type, and an operator that differs for it on AMD.
    "__half <=", "__half >=", "__half2 !=", "__half2 <=", "__half2 >=", "__nv_bfloat162 !=", "__nv_bfloat162 <",
    "__nv_bfloat162 <=", "__nv_bfloat162 >", "__nv_bfloat162 >="};

/// The values of an entry's `adapter`.
constexpr std::string_view adapterNames[] = {"api-name", "manual", "platform-macro"};

/// Made from a literal. One that is not among `topicNames` does not compile.
struct Topic {
  consteval Topic(const char *literal) : name(literal) {
    if (std::ranges::find(topicNames, name) == std::end(topicNames)) throw "there is no such topic";
  }

  std::string_view name;
};

} // namespace cu2hip
