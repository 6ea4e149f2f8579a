#include "source/vocabulary.h"

#include "source/declarations.h"
#include "source/syntax.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

/// The last parts of qualified names and of fields, where the port does something about them.
llvm::StringSet<> memberNames(const Tables &tables) {
  llvm::StringSet<> members;
  for (const Library &library : tables.libraries())
    for (const Entry &entry : library.entries) {
      const size_t separator = entry.name.find_last_of(":.");
      if (entry.kind == Kind::Header || separator == StringRef::npos) continue;
      if (entry.kind != Kind::Field || library.holdsRuleFacts() || !entry.hip.empty() || !entry.unsupported.empty() ||
          !entry.warning.empty() || std::max(entry.since, entry.nvidiaSince) > HipVersion{} ||
          entry.platforms != Platforms::Both)
        members.insert(entry.name.substr(separator + 1));
    }
  return members;
}

bool isCudaWord(const Tables &tables, StringRef word) {
  // The C library's input and output matter only with an argument of CUDA's.
  if (tables.hasTopic(word, "transfers-bytes")) return false;
  const Entry *entry = tables.find(word);
  return tables.findRuleFacts(word) || tables.matchPrefix(word) ||
         (entry && (entry->kind != Kind::Function || entry->isRenamed() || !entry->library->support.empty()));
}

/// The libraries have functions, types and constants, but no variable that a program could assign to or look into.
bool isUsedAsVariable(const Scan &scan, TokenId word) {
  return !scan.is(word - 1, tok::period) && !scan.is(word - 1, tok::arrow) &&
         llvm::is_contained({tok::period, tok::arrow, tok::equal, tok::plusequal, tok::plusplus}, scan[word + 1].kind);
}

/// Whether the file gives a CUDA name its HIP name by a macro, as programs that already serve AMD do.
bool isShim(const Scan &scan, const Tables &tables) {
  return llvm::any_of(scan.directives, [&](const Directive &line) {
    const Entry *entry = line.name == "define" ? tables.find(scan.spelling(line.operands().begin)) : nullptr;
    return entry && entry->isRenamed() && findWord(scan, line.operands(), entry->hip);
  });
}

/// A name that a shim defines stands for CUDA's, whichever other platform's header defines it too.
void forgetShimmedNames(const CodeBase &base, const Tables &tables, Vocabulary &vocabulary) {
  llvm::StringSet<> shimmed;
  for (const File &file : base.files)
    if (isShim(file.scan, tables))
      for (const StringRef name : vocabulary.definedMacros[file.id])
        if (tables.find(name)) shimmed.insert(name);
  for (std::vector<StringRef> &names : vocabulary.definedMacros)
    std::erase_if(names, [&](StringRef name) { return shimmed.contains(name); });
}

} // namespace

Vocabulary gatherVocabulary(const CodeBase &base, const Tables &tables) {
  const llvm::StringSet<> members = memberNames(tables);
  Vocabulary vocabulary;
  for (const File &file : base.files) {
    const Scan &scan = file.scan;
    bool mayHoldCuda = !scan.launches.empty() || llvm::any_of(file.targets, std::mem_fn(&IncludeTarget::toolkitHeader));
    std::vector<StringRef> &defined = vocabulary.definedMacros.emplace_back();
    for (TokenId id = 0; id < scan.tokens.size(); ++id) {
      if (!scan.isWord(id)) continue;
      const StringRef word = scan.spelling(id);
      if (Word &known = vocabulary.words[word]; ++known.count == 1) {
        known.id = vocabulary.words.size() - 1;
        if (tables.find(word) || tables.findRuleFacts(word) || members.contains(word) || tables.matchPrefix(word)) {
          vocabulary.candidates.insert(word);
          known.isCudas = isCudaWord(tables, word);
        }
      }
      if (!vocabulary.candidates.contains(word)) continue;
      mayHoldCuda = true;
      const Directive *directive = scan.directiveOf(id);
      if (!tables.find(word) && tables.matchPrefix(word) && (looksDeclared(scan, id) || isUsedAsVariable(scan, id)))
        defined.push_back(word);
      if (directive && directive->name == "define" && id == directive->operands().begin) defined.push_back(word);
    }
    vocabulary.mayHoldCuda.push_back(mayHoldCuda);
  }
  forgetShimmedNames(base, tables, vocabulary);
  return vocabulary;
}

} // namespace cu2hip
