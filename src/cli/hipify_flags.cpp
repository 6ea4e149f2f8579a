#include "cli/hipify_flags.h"

#include "base/spelling.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

constexpr uint8_t forClang = 1, forPerl = 2, forBoth = 3;
/// cu2hip's own additions, which hipify-perl's abbreviations must not collide with.
constexpr uint8_t added = 4;

struct HipifyFlag {
  StringRef name, valueName;
  uint8_t tools;
  StringRef help;
  StringRef becomes; ///< cu2hip's name for it, where that differs.

  bool serves(HipifyTool tool) const { return tools & static_cast<uint8_t>(tool); }
};

constexpr StringRef noEffect = "Accepted, and has no effect";
constexpr StringRef refused = "Not served: it concerns AMD's own scripts and documents";

constexpr HipifyFlag flags[] = {
    {"o", "FILE", forBoth, "Write the result to FILE"},
    {"o-dir", "DIR", forClang, "Write each result into DIR"},
    {"inplace", "", forClang, "Change each file itself, and keep the original in the user's cache folder"},
    {"inplace", "", forPerl, "Change each file itself, and keep the original as FILE.prehip"},
    {"prehip", "", forClang | added, "With --inplace, keep the original as FILE.prehip"},
    {"no-backup", "", forClang, "Keep no original"},
    {"local-headers", "", forClang, "Also write HEADER.hip for each header that a file includes with quotes"},
    {"local-headers-recursive", "", forClang, "The same, and for the headers of those"},
    {"temp-dir", "DIR", forClang, "With --save-temps, the folder that gets a copy of each input"},
    {"save-temps", "", forClang, "See --temp-dir"},
    {"no-output", "", forBoth, "Write no result"},
    {"print-stats", "", forBoth, "Print statistics to standard error"},
    {"print-stats-csv", "", forClang, "Write statistics to NAME.csv here, or to sum_stat.csv for several files"},
    {"o-stats", "FILE", forClang, "Write statistics to FILE, as CSV"},
    {"examine", "", forBoth, "Both --no-output and --print-stats"},
    {"roc", "", forBoth, "Call rocBLAS and the other roc libraries where they are equivalent"},
    {"miopen", "", forBoth, "Port cuDNN to MIOpen, as is always done"},
    {"hipdnn", "", forClang, "The same, with a warning: ROCm no longer has that hipDNN"},
    {"hip-kernel-execution-syntax", "", forBoth, "Write launches as hipLaunchKernelGGL"},
    {"cuda-kernel-execution-syntax", "", forBoth, "Keep <<< >>> (default)"},
    {"I", "DIR", forClang, "Search DIR for headers", "include"},
    {"D", "NAME[=VALUE]", forClang, "Define a macro"},
    {"U", "NAME", forClang, "Undefine a macro"},
    {"p", "PATH", forClang, "A compile_commands.json, or its folder", "database"},
    {"extra-arg", "FLAG", forClang, "Add a compiler flag after the others"},
    {"extra-arg-before", "FLAG", forClang, "Add a compiler flag before the others"},
    {"default-preprocessor", "", forClang, "Leave the code that the preprocessor skips as it is"},
    {"skip-excluded-preprocessor-conditional-blocks", "", forClang, "The same", "default-preprocessor"},
    {"amap", "", forClang, "Port all code, even with --default-preprocessor"},
    {"exclude-path", "PATH", forClang, "Skip the files at or under PATH"},
    {"include-path", "PATH", forClang, "Port the files at or under PATH, in spite of --exclude-path"},
    {"exclude-dirs", "DIR,...", forPerl, "Skip the files that lie directly in these folders"},
    {"exclude-files", "FILE,...", forPerl, "Skip these files"},
    {"whitelist", "NAME,...", forPerl, "Give no warning for these names"},
    {"quiet-warnings", "", forPerl, "Give no warning about the code"},
    {"v", "", forClang, "Print notes too, and warnings about the run"},
    {"help", "", forBoth, "Show this help"},
    {"h", "", forBoth | added, "The same", "help"},
    {"help-hidden", "", forClang, "The same", "help"},
    {"help-list", "", forClang, "The same", "help"},
    {"help-list-hidden", "", forClang, "The same", "help"},
    {"version", "", forBoth, "Show the version"},
    {"versions", "", forClang, "Show the HIP releases that the result can be for"},
    {"hip-version", "X.Y", forBoth | added, "The oldest HIP that the result must build with"},
    {"mappings", "FILE", forBoth | added, "Add or override table entries"},
    {"disable", "RULE,...", forBoth | added, "Turn rules off"},
    {"amd-macro", "NAME,...", forBoth | added, "Macros that the project defines only when it builds for AMD"},
    {"jobs", "N", forBoth | added, "Parse N files at a time"},
    {"experimental", "", forBoth, noEffect},
    {"cuda-path", "DIR", forClang, noEffect},
    {"hip-path", "DIR", forClang, noEffect},
    {"cuda-gpu-arch", "ARCH", forClang, noEffect},
    {"clang-resource-directory", "DIR", forClang, noEffect},
    {"use-hip-data-types", "", forClang, noEffect},
    {"no-undocumented-features", "", forClang, noEffect},
    {"no-warnings-on-undocumented-features", "", forClang, noEffect},
    {"show-progress", "", forClang, noEffect},
    {"perl", "", forClang, refused},
    {"python", "", forClang, refused},
    {"md", "", forClang, refused},
    {"csv", "", forClang, refused},
    {"doc-format", "FORMAT", forClang, refused},
    {"doc-roc", "MODE", forClang, refused},
    {"o-hipify-perl-dir", "DIR", forClang, refused},
    {"o-python-map-dir", "DIR", forClang, refused},
};

/// hipify-perl takes a flag in any case, and any start of one that is not ambiguous.
llvm::Expected<const HipifyFlag *> findFlag(HipifyTool tool, StringRef name) {
  // A compiler's -I must not pass for -inplace.
  const std::string sought = tool == HipifyTool::Perl && name.size() > 1 ? name.lower() : name.str();
  std::vector<const HipifyFlag *> longer;
  std::vector<StringRef> names;
  for (const HipifyFlag &flag : flags) {
    if (!flag.serves(tool)) continue;
    if (flag.name == sought) return &flag;
    if (tool == HipifyTool::Perl && !(flag.tools & added) && flag.name.starts_with(sought)) longer.push_back(&flag);
    names.push_back(flag.name);
  }
  if (longer.size() == 1) return longer.front();
  if (!longer.empty())
    return failure("option '{}' may be any of {}", name,
                   llvm::join(llvm::map_range(longer, std::mem_fn(&HipifyFlag::name)), ", "));
  return failure("unknown option '{}'{}", name, didYouMean(name, names));
}

llvm::Expected<Flag> readFlag(HipifyTool tool, StringRef word) {
  const StringRef bare = word.drop_front(word.starts_with("--") ? 2 : 1);
  const bool isJoined = tool == HipifyTool::Clang && bare.size() > 1 && StringRef("IDU").contains(bare.front());
  const StringRef name = isJoined ? bare.take_front() : bare.split('=').first;
  llvm::Expected<const HipifyFlag *> found = findFlag(tool, name);
  if (!found) return found.takeError();
  const HipifyFlag &flag = **found;
  if (flag.help == refused)
    return failure("'{}' generates AMD's own scripts or documents, which only AMD's hipify-clang can do; "
                   "'cu2hip explain NAME' tells what a name becomes",
                   word);

  Flag read{flag.becomes.empty() ? flag.name : flag.becomes, name, flag.valueName, {}};
  if (flag.help == noEffect) read.name = {};
  if (const StringRef rest = bare.substr(name.size()); !rest.empty())
    read.joinedValue = rest.drop_front(rest.starts_with("=") ? 1 : 0);
  return read;
}

llvm::Expected<std::vector<std::string>> withResponseFiles(HipifyTool tool, llvm::ArrayRef<StringRef> words) {
  std::vector<std::string> expanded;
  for (const StringRef word : words) {
    if (tool == HipifyTool::Clang && word.starts_with("@") && isFile(word.drop_front().str())) {
      llvm::Expected<std::string> text = readText(word.drop_front().str());
      if (!text) return text.takeError();
      llvm::append_range(expanded, splitCommandLine(*text));
    } else {
      expanded.push_back(word.str());
    }
  }
  return expanded;
}

/// Spells out the flags that stand for others.
void expand(Arguments &arguments) {
  std::vector<std::string> before, after;
  for (const auto &[name, value] : arguments.options) {
    if (name == "extra-arg-before") before.push_back(value);
    if (name == "D" || name == "U") after.push_back(fmt::format("-{}{}", name, value));
    if (name == "extra-arg") after.push_back(value);
  }
  arguments.compilerFlags.insert(arguments.compilerFlags.begin(), before.begin(), before.end());
  llvm::append_range(arguments.compilerFlags, after);
  if (arguments.has("examine"))
    for (const StringRef name : {"no-output", "print-stats"}) arguments.options.emplace_back(name, "true");
  if (arguments.has("cuda-kernel-execution-syntax")) arguments.options.emplace_back("launch-style", "chevrons");
  if (arguments.has("hip-kernel-execution-syntax")) arguments.options.emplace_back("launch-style", "macro");
}

} // namespace

llvm::Expected<Arguments> parseHipifyFlags(HipifyTool tool, llvm::ArrayRef<StringRef> words,
                                           std::vector<std::string> &warnings) {
  llvm::Expected<std::vector<std::string>> expanded = withResponseFiles(tool, words);
  if (!expanded) return expanded.takeError();
  const Grammar grammar{[&](StringRef word) { return readFlag(tool, word); }, /*isLenient=*/true,
                        tool == HipifyTool::Perl ? &warnings : nullptr};
  llvm::Expected<Arguments> arguments =
      parseArguments(std::vector<StringRef>(expanded->begin(), expanded->end()), grammar);
  if (!arguments) return arguments;
  if (tool == HipifyTool::Perl) llvm::append_range(arguments->operands, std::exchange(arguments->compilerFlags, {}));
  expand(*arguments);
  return arguments;
}

std::string describeHipifyFlags(HipifyTool tool) {
  std::string text;
  for (const HipifyFlag &flag : flags)
    if (flag.serves(tool))
      text +=
          fmt::format("  {:<34} {}\n",
                      fmt::format("{}{} {}", flag.name.size() > 1 ? "--" : "-", flag.name, flag.valueName), flag.help);
  return text;
}

std::vector<std::string> itemsOf(const Arguments &arguments, StringRef name) {
  std::vector<std::string> items;
  for (const auto &[option, value] : arguments.options)
    if (option == name)
      for (const StringRef item : llvm::split(value, ','))
        if (!item.empty()) items.push_back(item.str());
  return items;
}

} // namespace cu2hip
