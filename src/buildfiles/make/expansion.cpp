#include "buildfiles/make/expansion.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip::make {

bool hasSuffix(StringRef name, llvm::ArrayRef<StringRef> suffixes) {
  return !name.starts_with("-") && llvm::is_contained(suffixes, llvm::sys::path::extension(name));
}

Expansion::Expansion(const Command &command, Variables &variables)
    : values(command.valuesOf(command.words, variables)), flags(classifyNvccFlags(values)) {
  for (const NvccFlag &flag : flags)
    if (flag.name.empty() && !values[flag.first].starts_with("-")) inputs.push_back(values[flag.first]);
  const bool makesObject = llvm::any_of(command.targets, [](StringRef target) {
    return hasSuffix(target, {".o", ".obj", ".d", ".ptx", ".cubin", ".fatbin", ".s"});
  });
  links = !makesObject && llvm::none_of(flags, [](const NvccFlag &flag) {
    return llvm::is_contained({"compile", "preprocess", "lib", "ptx", "cubin", "fatbin", "version"}, flag.name) ||
           flag.name.ends_with("dependencies");
  });
  // Flags that compile and link often share a variable, to which -dc is added after the link's copy is taken.
  links &= !has("device-c") || llvm::none_of(inputs, isSource);
}

bool Expansion::has(StringRef flagName) const {
  return llvm::any_of(flags, [&](const NvccFlag &flag) { return flag.name == flagName; });
}

bool Expansion::holds(StringRef value) const { return llvm::is_contained(values, value); }

} // namespace cu2hip::make
