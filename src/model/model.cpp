#include "model/model.h"

#include "base/sort_unique.h"
#include "model/hip_code.h"
#include "model/layer_gaps.h"
#include "model/paste_plan.h"
#include "model/uses.h"
#include "source/syntax.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr size_t unitsBetweenSorts = 8;

/// Reads `namespace a {`, `namespace a = b;` and `using namespace a;`. Returns the namespaces of the last kind.
std::set<std::string> readNamespaces(const Scan &scan, Model &model) {
  std::set<std::string> used;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    if (!scan.is(id, "namespace")) continue;
    if (scan.is(id - 1, "using")) {
      if (std::string name = qualifiedNameAt(scan, id + 1); name == "std" || model.tables.find(name))
        used.insert(std::move(name));
    } else if (scan.is(id + 2, tok::equal)) {
      const std::string target = qualifiedNameAt(scan, id + 3);
      if (model.tables.find(target)) model.namespaceAliases.try_emplace(scan.spelling(id + 1), target);
    } else {
      for (TokenId part = id + 1; scan.isWord(part); part += 2) {
        model.openedNamespaces.insert(scan.spelling(part));
        if (!scan.is(part + 1, tok::coloncolon)) break;
      }
    }
  }
  return used;
}

/// A library takes its roc names only if every use can, and no library that shares its types keeps the hip ones.
std::set<const Library *> chooseRocLibraries(const Model &model) {
  std::set<const Library *> keepHip;
  std::set<const Library *> used;
  for (const FileModel &file : model.files)
    for (const Use &use : file.uses) {
      if (!use.entry || use.library->rocPrefix.empty()) continue;
      used.insert(use.library);
      if (use.entry->roc.empty() && !use.isUnsupported()) keepHip.insert(use.library);
    }
  for (size_t round = 0; round < used.size(); ++round)
    for (const Library *library : used)
      for (const StringRef name : library->needs)
        if (const Library *needed = model.tables.findLibrary(name);
            used.contains(needed) && (keepHip.contains(library) || keepHip.contains(needed)))
          keepHip.insert({library, needed});
  std::erase_if(used, [&](const Library *library) { return keepHip.contains(library); });
  return used;
}

void keepMembers(const Scan &scan, std::vector<ParsedName> &names) {
  std::erase_if(names, [&](const ParsedName &name) {
    return !isAnyOf(scan, scan.tokenAt(name.offset) - 1, {tok::period, tok::arrow});
  });
  names.shrink_to_fit();
}

void removeRepeats(FileModel &file) {
  sortUnique(file.names);
  sortUnique(file.calls);
  file.names.shrink_to_fit();
  file.calls.shrink_to_fit();
}

} // namespace

void Model::learn(const Unit &unit, const UnitFacts &facts) {
  files.resize(base.files.size());
  for (const FileFacts &file : facts.files) {
    FileModel &known = files[file.file];
    for (const NameFact &name : file.names) known.names.push_back({name.offset, name.owner, name.field});
    for (const CallFact &call : file.calls)
      known.calls.push_back({call.offset, &*argumentLists.insert(call.argumentTypes).first});
    // A header that thousands of units include would otherwise hold its facts thousands of times.
    if (known.units.size() % unitsBetweenSorts == 0) removeRepeats(known);
  }
  if (facts.hasMissingHeader && !unit.isHeader) unitsThatLackHeaders.insert(&unit);
  pastes.insert(facts.pastes.begin(), facts.pastes.end());
  for (const std::string &guard : facts.divergingGuards) divergingGuards[guard].insert(&unit);

  std::set<Declaration> declarations(facts.declarations.begin(), facts.declarations.end());
  std::set<const Library *> libraries;
  for (const FileId id : unit.closure) {
    for (const StringRef macro : vocabulary.definedMacros[id]) declarations.insert({macro.str(), false});
    for (const IncludeTarget &target : base.files[id].targets)
      if (target.toolkitHeader) libraries.insert(homeOf(*target.toolkitHeader));
  }
  const std::set<Declaration> &declared = *declarationSets.insert(std::move(declarations)).first;
  for (const FileId id : unit.closure) {
    files[id].units.push_back(&unit);
    if (!declared.empty()) files[id].declarations.sets.push_back(&declared);
    files[id].includedLibraries.insert(libraries.begin(), libraries.end());
    files[id].lacksHeaders |= facts.hasMissingHeader || unit.isHeader;
  }
}

void Model::conclude(CodeBase &marked) {
  files.resize(base.files.size());
  for (FileModel &file : files) {
    removeRepeats(file);
    sortUnique(file.declarations.sets);
  }
  std::vector<std::set<std::string>> usedNamespaces;
  usedNamespaces.reserve(base.files.size());
  for (const File &file : base.files) usedNamespaces.push_back(readNamespaces(file.scan, *this));
  for (const Unit &unit : base.units) {
    std::set<std::string> all;
    for (const FileId id : unit.closure) all.insert(usedNamespaces[id].begin(), usedNamespaces[id].end());
    for (const FileId id : unit.closure) files[id].usedNamespaces.insert(all.begin(), all.end());
  }
  markHipCode(marked, *this);
  standIns = findStandIns(base, tables);
  const auto findAll = [&](bool isLastTime) {
    for (const File &file : base.files)
      if (vocabulary.mayHoldCuda[file.id]) {
        files[file.id].uses = findUses(file, *this);
        if (file.isLayered) keepGaps(file, *this, files[file.id]);
        if (isLastTime) keepMembers(file.scan, files[file.id].names);
        files[file.id].uses.shrink_to_fit();
      }
  };
  if (settings.roc) {
    findAll(/*isLastTime=*/false);
    rocLibraries = chooseRocLibraries(*this);
  }
  findAll(/*isLastTime=*/true);
  pasteWishes = gatherPasteWishes(*this);
}

const Library *Model::homeOf(const Entry &entry) const {
  const Entry *plain = tables.findPlain(entry.name);
  return (plain ? *plain : entry).library;
}

std::string Model::hipNameOf(const Entry &entry) const {
  return (rocLibraries.contains(entry.library) && !entry.roc.empty() ? entry.roc : entry.hipName()).str();
}

} // namespace cu2hip
