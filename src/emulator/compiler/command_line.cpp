#include "emulator/compiler/command_line.h"

#include "project/tree.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Option/Arg.h>
#include <llvm/Option/ArgList.h>
#include <llvm/Option/OptTable.h>
#include <llvm/Support/CommandLine.h>

#if __has_include(<clang/Options/Options.h>)
#include <clang/Options/Options.h>
using clang::getDriverOptTable;
#else
#include <clang/Driver/Options.h>
using clang::driver::getDriverOptTable;
#endif

namespace cu2hip {
namespace {

using Goal = CommandLine::Goal;

bool isOneOf(StringRef name, std::initializer_list<StringRef> names) { return llvm::is_contained(names, name); }

/// hipcc's own flags, in Clang's spelling.
std::string forClang(StringRef word) {
  if (word == "--genco") return "--offload-device-only";
  if (word == "-use_fast_math") return "-DHIP_FAST_MATH";
  return word.consume_front("--amdgpu-target=") ? "--offload-arch=" + word.str() : word.str();
}

/// The emulator's runtime library takes the place of HIP's.
bool isHipRuntime(StringRef word) {
  return word == "-lamdhip64" || StringRef(fs::path(word.str()).filename().native()).starts_with("libamdhip64.");
}

/// They concern AMD's linker and its bundles, or would leave the host's code as bitcode.
bool isDropped(StringRef name) {
  return isOneOf(name, {"--hip-link", "--offload-link", "--offload-compress", "--offload-new-driver", "-no-hip-rt",
                        "--no-offload-arch=", "-cuid=", "-mcode-object-version=", "-foffload-lto=", "-flto=",
                        "--gpu-bundle-output", "--no-gpu-bundle-output", "-Xoffload-linker",
                        "--rocm-path=", "--hip-path=", "-frtlib-add-rpath"});
}

class Reader {
public:
  explicit Reader(Dialect dialect) : dialect(dialect) {}

  void add(const llvm::opt::Arg &argument, const Words &written) {
    const llvm::opt::Option option = argument.getOption().getUnaliasedOption();
    const StringRef name = option.getKind() == llvm::opt::Option::InputClass ? "" : option.getPrefixedName();
    const StringRef value = argument.getNumValues() > 0 ? argument.getValue() : "";
    if (name.empty() || isOneOf(name, {"-l", "-Wl,", "-Xlinker"})) {
      if (!isHipRuntime(llvm::join(written, "")))
        line.inputs.push_back({written, name.empty() ? languageOf(value) : ""});
    } else if (name == "-x") {
      language = value == "none" ? "" : value;
    } else if (name == "-o") {
      line.output = value;
    } else if (name == "--offload-arch=") {
      for (const StringRef list : argument.getValues())
        for (const StringRef gpu : llvm::split(list, ',')) line.gpus.push_back(gpu.str());
    } else if (name == "-fgpu-rdc" || name == "-fno-gpu-rdc") {
      line.isRelocatable = name == "-fgpu-rdc";
    } else if (isOneOf(name, {"-MD", "-MMD", "-MF", "-MT", "-MQ", "-MP"})) {
      llvm::append_range(line.dependencyFlags, written);
      line.namesDependencyFile |= name == "-MF";
      line.namesDependencyTarget |= name == "-MT" || name == "-MQ";
    } else if (!isDropped(name)) {
      addFlag(name, written);
    }
  }

  CommandLine finish() {
    if (dialect == Dialect::Hipcc && !hasLevel) line.flags.insert(line.flags.begin(), "-O3");
    if (line.inputs.empty()) line.goal = Goal::Other;
    return std::move(line);
  }

private:
  void addFlag(StringRef name, const Words &written) {
    const Goal goal = name == "-c"                      ? Goal::Objects
                      : name == "--offload-device-only" ? Goal::Module
                      : name == "--emit-static-lib"     ? Goal::Archive
                                                        : Goal::Link;
    const bool makesNoCode = isOneOf(name, {"-E", "-M", "-MM", "-S", "-fsyntax-only", "-emit-llvm", "-###", "--help",
                                            "--version", "--offload-host-only"});
    line.goal = std::max(line.goal, makesNoCode ? Goal::Other : goal);
    hasLevel |= name.starts_with("-O");
    line.hasWideWaves |= name == "-mwavefrontsize64";
    llvm::append_range(goal == Goal::Link ? line.flags : line.goalFlags, written);
  }

  std::string languageOf(StringRef file) const {
    const fs::path path = file.str();
    const bool isBuilt = isOneOf(path.extension().native(), {".o", ".a", ".so"});
    if (!language.empty() && !(isBuilt && dialect == Dialect::Hipcc)) return language;
    switch (sourceKindOf(path)) {
    case SourceKind::C:
      return "c";
    case SourceKind::Cpp:
      return dialect == Dialect::Hipcc ? "hip" : "c++";
    case SourceKind::Cuda:
    case SourceKind::Hip:
      return "hip";
    default:
      return path.extension() == ".s" || path.extension() == ".S" ? "assembler-with-cpp" : "";
    }
  }

  Dialect dialect;
  CommandLine line;
  std::string language;
  bool hasLevel = false;
};

} // namespace

llvm::Expected<CommandLine> readCommandLine(const Words &words, Dialect dialect) {
  llvm::BumpPtrAllocator memory;
  llvm::SmallVector<const char *> all;
  for (const std::string &word : words) all.push_back(word.c_str());
  if (llvm::Error error = llvm::cl::ExpansionContext(memory, llvm::cl::TokenizeGNUCommandLine).expandResponseFiles(all))
    return error;
  llvm::StringSaver strings(memory);
  for (const char *&word : all) word = strings.save(forClang(word)).data();

  unsigned missingAt = 0, missingCount = 0;
  const llvm::opt::InputArgList parsed =
      getDriverOptTable().ParseArgs(all, missingAt, missingCount, llvm::opt::Visibility(llvm::opt::DefaultVis));
  if (missingCount > 0) return failure("option '{}' needs a value", all[missingAt]);
  const std::vector<const llvm::opt::Arg *> arguments(parsed.begin(), parsed.end());
  Reader reader(dialect);
  for (size_t index = 0; index < arguments.size(); ++index) {
    const size_t end = index + 1 < arguments.size() ? arguments[index + 1]->getIndex() : all.size();
    reader.add(*arguments[index], Words(all.begin() + arguments[index]->getIndex(), all.begin() + end));
  }
  return reader.finish();
}

} // namespace cu2hip
