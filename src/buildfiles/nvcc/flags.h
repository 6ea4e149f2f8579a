// What nvcc's flags and CUDA's link libraries become under HIP. The facts are in mappings/tools/nvcc.yaml.
//
// On NVIDIA, HIP is compiled by nvcc, so every flag stays as it is. On AMD the compiler is Clang, by itself or behind
// hipcc, and each flag is replaced by its `amd` words.
#pragma once

#include "base/error.h"

#include <llvm/ADT/ArrayRef.h>

#include <string>
#include <vector>

namespace cu2hip {

enum class FlagKind : uint8_t {
  Common,         ///< Both compilers take it as written. So are inputs, and words that the table does not know.
  Architecture,   ///< It names NVIDIA GPUs. AMD needs `--offload-arch` with names of its own.
  NvidiaOnly,     ///< AMD does without it, and the program means the same.
  Translated,     ///< AMD spells it differently.
  Untranslatable, ///< It needs a person.
};

struct NvccFlag {
  size_t first = 0; ///< The index of its first word.
  size_t count = 1; ///< 2 where the value is a word of its own.
  FlagKind kind = FlagKind::Common;
  /// nvcc's long name with no dashes, however it was spelled: "device-c" for -dc. Empty for an input or unknown word.
  StringRef name;
  std::string value;
  /// What Clang takes in its place, unquoted. For Common these are the words themselves, and only Common and
  /// Translated have any. `-l` is not mapped here: see `findCudaLibrary`.
  std::vector<std::string> amd;
  /// For Untranslatable, the next step. For Translated, empty or a difference that is worth a warning.
  StringRef advice;
  bool isPortable = false;     ///< nvcc takes the `amd` words too, so one spelling serves both platforms.
  bool isDistinctive = false;  ///< No other common program has this flag, so it is nvcc's wherever it stands.
  bool changesResults = false; ///< Without it, the program computes something else.
  bool lacksValue = false;     ///< It takes a value, but was the last word. `amd` is then empty.

  /// Whether it turns on relocatable device code, for which AMD needs -fgpu-rdc in the link as well.
  bool makesRelocatableCode() const;
};

/// `words` are the arguments of nvcc, without its own name, and with the shell's quotes removed. Each word belongs to
/// exactly one flag of the result, in order. A value may hold a build system's variables, which are carried into `amd`
/// as text; where the translation depends on such a value, the flag is Untranslatable.
std::vector<NvccFlag> classifyNvccFlags(llvm::ArrayRef<std::string> words);

/// Keeps the flag that follows it from device code.
constexpr StringRef forHostAlone = "-Xarch_host";

/// Whether the host compiler's flag would change the results of device code, if Clang got it as it is.
bool mustStayOnHost(StringRef flag);

/// Names are as `-l` takes them.
struct CudaLibrary {
  std::string name;                ///< Without `_static`.
  std::vector<std::string> amd;    ///< Empty where AMD needs nothing, or has nothing.
  std::vector<std::string> nvidia; ///< HIP's library, where there is one, and then NVIDIA's own.
  std::vector<std::string> roc;    ///< What a port with `--roc` links on AMD as well.
  std::string advice;              ///< Not empty where AMD has no counterpart, so that a person is needed.
};

/// Takes `cublas`, `cublas_static`, or a file such as `/opt/cuda/lib64/libcublas.so.12`. Null if it is not CUDA's.
const CudaLibrary *findCudaLibrary(StringRef nameOrFile);

/// The next step for a program of NVIDIA's, such as `cuobjdump` or `nvidia-smi`. Empty for any other, and for nvcc.
StringRef adviceOnCudaTool(StringRef name);

} // namespace cu2hip
