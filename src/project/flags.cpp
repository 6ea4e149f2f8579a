#include "project/flags.h"

#include "project/nvcc_list.h"
#include "project/options_files.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/StringSaver.h>

#include <optional>

namespace cu2hip {
namespace {

enum class Meaning : uint8_t {
  Include,
  Quote,
  System,
  Define,
  Undefine,
  Forced,
  Standard,
  Language,
  HostFlags,
  AsError,
  OptionsFile,
  Ignored
};

struct Flag {
  StringRef name;
  Meaning meaning;
  bool joins = false; ///< The value may follow with no separator, as in -Ifolder.
};

// A name stands before any shorter name that it starts with. The ignored flags are listed because their value may
// look like a flag.
constexpr Flag knownFlags[] = {{"--include-path", Meaning::Include},
                               {"--include-directory", Meaning::Include},
                               {"-I", Meaning::Include, true},
                               {"-iquote", Meaning::Quote, true},
                               {"--system-include", Meaning::System},
                               {"-isystem", Meaning::System, true},
                               {"-idirafter", Meaning::System, true},
                               {"--define-macro", Meaning::Define},
                               {"-D", Meaning::Define, true},
                               {"--undefine-macro", Meaning::Undefine},
                               {"-U", Meaning::Undefine, true},
                               {"--pre-include", Meaning::Forced},
                               {"--include", Meaning::Forced},
                               {"-include", Meaning::Forced},
                               {"--std", Meaning::Standard},
                               {"-std", Meaning::Standard},
                               {"--x", Meaning::Language},
                               {"-x", Meaning::Language, true},
                               {"-Xcompiler", Meaning::HostFlags},
                               {"--compiler-options", Meaning::HostFlags},
                               {"--Werror", Meaning::AsError},
                               {"-Werror", Meaning::AsError},
                               {"-optf", Meaning::OptionsFile},
                               {"--options-file", Meaning::OptionsFile},
                               {"@", Meaning::OptionsFile, true},
                               {"-Xptxas", Meaning::Ignored},
                               {"--ptxas-options", Meaning::Ignored},
                               {"-Xlinker", Meaning::Ignored},
                               {"--linker-options", Meaning::Ignored},
                               {"-Xnvlink", Meaning::Ignored},
                               {"-Xfatbin", Meaning::Ignored},
                               {"-Xcudafe", Meaning::Ignored},
                               {"-o", Meaning::Ignored}};

bool namesCompiler(llvm::ArrayRef<std::string> words, llvm::ArrayRef<StringRef> compilers) {
  const auto programs = words.take_until([](StringRef word) { return word.starts_with("-"); });
  return llvm::any_of(programs, [&](StringRef word) {
    return llvm::is_contained(compilers, llvm::sys::path::stem(word, llvm::sys::path::Style::windows).lower());
  });
}

class FlagParser {
public:
  FlagParser(llvm::ArrayRef<std::string> words, const fs::path &directory, std::vector<std::string> &warnings)
      : isNvcc(namesCompiler(words, {"nvcc"})), isMsvc(namesCompiler(words, {"cl", "clang-cl"})), directory(directory),
        optionsFiles(warnings) {}

  void parse(llvm::ArrayRef<std::string> words, bool areHostFlags = false) {
    std::vector<std::string> kept;
    for (const std::string &word : words)
      // nvcc's own -Werror takes a value, and that of the host's compiler does not.
      if (word == "-Wno-error" || (word == "-Werror" && (!isNvcc || areHostFlags)))
        flags.rejectsUnusedResults = word == "-Werror";
      else if (word != "-Xclang" && word != "-Xpreprocessor")
        kept.push_back(isMsvc ? withDash(word) : word);
    for (size_t at = 0; at < kept.size(); ++at)
      for (const Flag &flag : knownFlags) {
        StringRef value = kept[at];
        if (!value.consume_front(flag.name)) continue;
        if (value.empty() && at + 1 < kept.size())
          value = kept[++at];
        else if (!value.consume_front("=") && !flag.joins)
          continue;
        for (const std::string &item : isNvcc ? splitNvccList(value) : std::vector{value.str()})
          if (!item.empty()) apply(flag.meaning, item);
        break;
      }
  }

  CompileFlags flags;

private:
  static std::string withDash(StringRef word) {
    if (word.consume_front("/std:") || word.consume_front("-std:")) return "-std=" + word.str();
    const bool isFlag = word.starts_with("/I") || word.starts_with("/D") || word.starts_with("/U");
    return isFlag ? "-" + word.drop_front().str() : word.str();
  }

  fs::path pathOf(StringRef value) const {
    std::string path = value.trim('"').str();
    std::ranges::replace(path, '\\', '/');
    return resolved(directory / path);
  }

  void apply(Meaning meaning, const std::string &value) {
    switch (meaning) {
    case Meaning::Include:
      return flags.includeFolders.push_back(pathOf(value));
    case Meaning::Quote:
      return flags.quoteFolders.push_back(pathOf(value));
    case Meaning::System:
      return flags.systemFolders.push_back(pathOf(value));
    case Meaning::Define:
      return flags.macros.push_back("-D" + value);
    case Meaning::Undefine:
      return flags.macros.push_back("-U" + value);
    case Meaning::Forced:
      return flags.forcedIncludes.push_back(isFile(pathOf(value)) ? pathOf(value) : fs::path(value));
    case Meaning::Standard:
      flags.standard = value;
      return;
    case Meaning::Language:
      flags.forcesCuda = value == "cu" || value == "cuda";
      return;
    case Meaning::HostFlags:
      return parse(splitCommandLine(value), /*areHostFlags=*/true);
    case Meaning::AsError:
      flags.rejectsUnusedResults |=
          llvm::is_contained({"all-warnings", "unused-result", "unused-value"}, StringRef(value));
      return;
    case Meaning::OptionsFile:
      return optionsFiles.read(pathOf(value), [&](llvm::ArrayRef<std::string> words) { parse(words); });
    case Meaning::Ignored:
      return;
    }
  }

  bool isNvcc, isMsvc;
  const fs::path &directory;
  OptionsFiles optionsFiles;
};

} // namespace

std::vector<std::string> splitNvccList(StringRef value) {
  std::vector<std::string> items(1);
  int depth = 0;
  bool quoted = false;
  for (; !value.empty(); value = value.drop_front()) {
    const bool escaped = value.starts_with("\\,");
    if (escaped) value = value.drop_front();
    const char c = value.front();
    if (c == '"') quoted = !quoted;
    depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
    if (c == ',' && !escaped && !quoted && depth == 0)
      items.emplace_back();
    else
      items.back() += c;
  }
  return items;
}

void CompileFlags::append(const CompileFlags &later) {
  for (auto list : {&CompileFlags::quoteFolders, &CompileFlags::includeFolders, &CompileFlags::systemFolders,
                    &CompileFlags::forcedIncludes})
    llvm::append_range(this->*list, later.*list);
  llvm::append_range(macros, later.macros);
  if (!later.standard.empty()) standard = later.standard;
  forcesCuda |= later.forcesCuda;
  rejectsUnusedResults |= later.rejectsUnusedResults;
}

std::vector<std::string> splitCommandLine(StringRef line) {
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver strings(memory);
  llvm::SmallVector<const char *> words;
  const bool startsWithDrive = line.ltrim("\" ").substr(1).starts_with(":\\");
  const StringRef program = line.ltrim("\" ").split(' ').first.rtrim('"');
  const bool isForWindows =
      startsWithDrive || program.ends_with_insensitive(".exe") || program.equals_insensitive("cl");
  (isForWindows ? llvm::cl::TokenizeWindowsCommandLine : llvm::cl::TokenizeGNUCommandLine)(line, strings, words,
                                                                                           /*MarkEOLs=*/false);
  return {words.begin(), words.end()};
}

CompileFlags parseFlags(llvm::ArrayRef<std::string> words, const fs::path &directory,
                        std::vector<std::string> &warnings) {
  FlagParser parser(words, directory, warnings);
  parser.parse(words);
  return std::move(parser.flags);
}

} // namespace cu2hip
