#include "buildfiles/make/replacements.h"

#include "buildfiles/make/facts.h"
#include "project/nvcc_list.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::make {
namespace {

bool includes(const MakefileContext &context, StringRef startOfHeader) {
  return llvm::any_of(context.projects,
                      [&](const Project *project) { return project->sources->includes(startOfHeader); });
}

/// Quoted for the shell. A word with a variable is left to mean what the makefile makes it mean.
std::string written(StringRef word) {
  if (word.contains('$') || word.find_first_of(" \t\"'\\()<>;&|*#") == StringRef::npos) return word.str();
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : c == '#' ? "\\#" : std::string(1, c);
  return quoted + "'";
}

void addLibrary(const MakefileContext &context, const CudaLibrary &library, bool isStatic, StringRef prefix,
                Replacement &result) {
  const auto add = [&](std::vector<std::string> &to, const std::vector<std::string> &names) {
    for (const std::string &name : names) to.push_back(prefix.str() + name);
  };
  const bool isRuntime = library.amd == findCudaLibrary("cudart")->amd && !prefix.empty();
  if (isRuntime) {
    (isStatic ? result.amd : result.both).emplace_back("$(HIP_LIBS)");
    result.usesHelper = result.namesHipLibraries = true;
    result.keepsOriginal |= isStatic || library.name != "cudart";
  } else if (library.nvidia.size() > 1) {
    add(result.both, library.amd);
  } else {
    const bool isUnused =
        llvm::is_contained(facts().indirectLibraries, library.name) && !includes(context, library.name);
    if (!isUnused) add(result.amd, library.amd);
    result.keepsOriginal = true;
  }
  if (context.build.settings.roc) add(result.amd, library.roc);
}

bool mayExpandToFlags(StringRef word) {
  const bool isOfShell = word.contains("$$") && !word.starts_with("$$(");
  return word.contains('$') && !isOfShell && !llvm::is_contained({"-D", "-I", "-L"}, word.take_front(2));
}

/// The standard that AMD gets in place of an older one, if HIP's headers need that.
std::optional<std::string> raisedStandard(const MakefileContext &context, StringRef standard) {
  const StringRef year = standard.substr(standard.rfind('+') + 1);
  if (llvm::any_of(context.projects, [](const Project *project) { return project->sources->needCxx17(); })) {
    if (standard.contains('$')) return fmt::format("-std=$(call hip_cxx17,{})", standard);
    if (llvm::is_contained({"98", "03", "0x", "11", "14", "1y"}, year)) return "-std=c++17";
  }
  return year == "98" || year == "03" ? std::optional("-std=c++11") : std::nullopt;
}

} // namespace

std::optional<Replacement> replaceLibrary(const MakefileContext &context, llvm::ArrayRef<Word> words,
                                          const NvccFlag &flag) {
  const Word &first = words.front();
  const bool isName = flag.name.empty() && context.roles.has(first, Role::LibraryName);
  const bool isFile = flag.name.empty() && first.text.contains("/lib") && !first.text.starts_with("-") &&
                      context.variables().inToolkit(first);
  if (flag.name != "library" && !isName && !isFile) return std::nullopt;
  Replacement result;
  bool isCuda = false;
  for (const std::string &name : flag.name.empty() ? Values{first.unquoted()} : splitNvccList(flag.value)) {
    const CudaLibrary *library = findCudaLibrary(StringRef(name).ltrim(':'));
    isCuda |= library != nullptr;
    if (!library) {
      result.both.push_back("-l" + name);
      continue;
    }
    const bool isStatic = StringRef(name).contains("_static");
    addLibrary(context, *library, isStatic, isName ? "" : "-l", result);
    if (!library->advice.empty())
      context.file.report(first.span.begin, Severity::Warning,
                          fmt::format("AMD has no library '{}', so only NVIDIA links it", library->name),
                          library->advice);
  }
  return isCuda ? std::optional(result) : std::nullopt;
}

std::optional<Replacement> replaceFolder(const MakefileContext &context, llvm::ArrayRef<Word> words,
                                         const NvccFlag &flag) {
  const bool isJoinedSystem = flag.name.empty() && words.front().text.starts_with("-isystem");
  const bool isInclude = flag.name == "include-path" || flag.name == "system-include" || isJoinedSystem;
  if ((!isInclude && flag.name != "library-path") || flag.lacksValue) return std::nullopt;
  const std::string text = words.back().unquoted();
  const StringRef prefix = isJoinedSystem ? "-isystem" : StringRef(text).drop_back(flag.value.size());
  const std::optional<std::string> rest = context.variables().inToolkit(words.back(), prefix);
  if (!rest || splitNvccList(flag.value).size() > 1) return std::nullopt;
  const StringRef folder =
      StringRef(*rest).starts_with("/targets/") ? StringRef(*rest).substr(rest->find('/', 9)) : *rest;
  if (isInclude && folder == "/include")
    return Replacement{.both = {"$(HIP_CPPFLAGS)"}, .usesHelper = true, .namesHipIncludes = true};
  if (!isInclude && (folder == "/lib" || folder == "/lib64"))
    return Replacement{.both = {"$(HIP_LDFLAGS)"}, .usesHelper = true, .namesHipLibraries = true};
  if (isInclude && folder.contains("/common/inc"))
    context.file.report(words.front().span.begin, Severity::Warning,
                        "the helper headers of NVIDIA's samples lie in the toolkit, and are not ported",
                        "if a source includes them, copy them into the project and port again");
  return Replacement{{}, {}, true};
}

std::optional<Replacement> replaceFlag(const MakefileContext &context, llvm::ArrayRef<Word> words,
                                       const NvccFlag &flag) {
  const Word &first = words.front();
  if (flag.name == "std")
    if (const std::optional<std::string> standard = raisedStandard(context, flag.value))
      return Replacement{{}, {*standard}, true};
  // nvcc divides a quoted variable into words, and Clang does not.
  if (flag.name == "linker-options" && flag.count == 2 && words.back().soleReference() &&
      !words.back().text.starts_with("$"))
    return Replacement{{}, {fmt::format("$(addprefix -Xlinker ,{})", flag.value)}, true};
  if (flag.kind == FlagKind::Common) return std::nullopt;
  if (flag.kind == FlagKind::Untranslatable) {
    context.file.report(first.span.begin, Severity::Error, fmt::format("AMD's compiler has no '{}'", first.text),
                        flag.advice);
    return std::nullopt;
  }
  if (!flag.advice.empty())
    context.file.report(first.span.begin, Severity::Warning,
                        fmt::format("'{}' means something else on AMD", first.text), flag.advice);
  // As in -rpath,\$$ORIGIN, where the dollar sign is kept from the shell.
  const StringRef value = words.back().text;
  const bool hasLiteralDollar = value.contains("\\$$") || (value.contains("$$") && value.contains('\''));
  Replacement result;
  result.keepsOriginal = !flag.isPortable || hasLiteralDollar;
  for (std::string word : flag.amd) {
    for (size_t at = 0; hasLiteralDollar && (at = word.find("$$", at)) != std::string::npos; at += 3)
      if (at == 0 || word[at - 1] != '\\') word.insert(at, "\\");
    // Make's command line can put any flag into a variable.
    const bool needsHelper = flag.name == "compiler-options" && mayExpandToFlags(word);
    result.usesHelper |= needsHelper;
    (result.keepsOriginal ? result.amd : result.both)
        .push_back(needsHelper ? fmt::format("{}$(call hip_host_flags,{})", word.starts_with("$$") ? "$" : "", word)
                               : written(word));
  }
  return result;
}

} // namespace cu2hip::make
