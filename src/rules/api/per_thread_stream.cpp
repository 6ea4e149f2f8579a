#include "rules/api/per_thread_stream.h"

#include "rules/rule.h"

#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

bool isBuildFile(const TreeEntry &entry) {
  const std::string name = StringRef(entry.path.filename().native()).lower();
  // The port's own helpers name the flag only to translate it.
  if (entry.path.parent_path().filename() == supportFolderName.str() && name != "compile_commands.json") return false;
  return entry.type == TreeEntry::Type::File && !entry.isSource &&
         (StringRef(name).contains("make") || name == "compile_commands.json" || name == "meson.build" ||
          llvm::is_contained({".mk", ".mak", ".inc", ".py", ".sh", ".toml"}, entry.path.extension().native()));
}

bool asksForStreams(StringRef text) {
  return text.contains("_API_PER_THREAD_DEFAULT_STREAM") ||
         (text.contains("per-thread") && llvm::Regex("default-stream[^[:alnum:]]+per-thread").match(text));
}

void defineHipSwitch(FileContext &context) {
  const Scan &scan = context.scan;
  for (const Directive &line : scan.directives) {
    const StringRef macro = line.name == "define" ? scan.spelling(line.operands().begin) : "";
    if (!context.tables.hasTopic(macro, "stream-per-thread")) continue;
    const StringRef hip = context.tables.findRuleFacts(macro)->hip;
    const auto namesHips = [&] { return findWord(scan, {0, static_cast<TokenId>(scan.tokens.size())}, hip); };
    if (!context.model.memo.of(namesHips, context.file.id, hip))
      context.fix().addLines(line.lines.end, fmt::format("#ifndef {0}\n#define {0} 1\n#endif", hip), LineRank::Setting);
  }
}

} // namespace

bool hasStreamPerThread(const FileContext &context) {
  const auto isAskedByFlags = [](const Unit *unit) { return llvm::any_of(unit->flags.macros, asksForStreams); };
  const auto isAskedByBuild = [](const TreeEntry &entry) {
    return isBuildFile(entry) && asksForStreams(llvm::expectedToOptional(readBytes(entry.path)).value_or(""));
  };
  return llvm::any_of(context.known.units, isAskedByFlags) ||
         context.anyFileOfUnits([](const File &file) { return asksForStreams(file.scan.text); }) ||
         context.model.memo.of([&] { return llvm::any_of(context.model.tree.entries, isAskedByBuild); });
}

const Rule rules::perThreadStream{.name = "per-thread-stream",
                                  .family = Family::Api,
                                  .readFile = defineHipSwitch,
                                  .message = "HIP gives each thread a default stream under another macro",
                                  .isHazard = true};

} // namespace cu2hip
