// What all units together have shown about the code base. File rules read it.
#pragma once

#include "model/stand_ins.h"
#include "model/use.h"
#include "parse/facts.h"
#include "source/conditions.h"
#include "source/vocabulary.h"

#include <map>
#include <set>

namespace cu2hip {

struct FileModel {
  std::vector<NameFact> names; ///< Sorted.
  std::vector<CallFact> calls; ///< Sorted.
  std::vector<const Unit *> units;
  // These three cover every unit that includes the file.
  std::set<Declaration> declarations;
  std::set<const Library *> includedLibraries;
  std::set<std::string> usedNamespaces;
  bool lacksHeaders = false;
  std::vector<Use> uses;
  /// In a layered file, the warp functions that do not compile as the layer leaves them.
  std::vector<Use> warpGaps;
};

/// By file and offset, the spellings that a macro's expansions want for a piece that `##` joins.
using PasteWishes = std::map<std::pair<FileId, unsigned>, std::set<std::string>>;

struct Model {
  const CodeBase &base;
  const Tree &tree;
  const Tables &tables;
  const Settings &settings;
  const Vocabulary &vocabulary;
  const MacroIndex &macros;
  const Conditions &conditions;

  std::vector<FileModel> files;
  std::set<Paste> pastes;
  PasteWishes pasteWishes;
  StandIns standIns;
  std::map<std::string, std::set<const Unit *>> divergingGuards;
  std::set<const Unit *> unitsThatLackHeaders;
  llvm::StringMap<std::string> namespaceAliases;
  llvm::StringSet<> openedNamespaces;
  /// Under `--roc`, the libraries that take their roc names.
  std::set<const Library *> rocLibraries;

  /// Takes in one unit's facts, all but its changes.
  void learn(const Unit &unit, const UnitFacts &facts);
  /// Works out the uses, and marks the HIP code in the code base. Call it once, after the last `learn`.
  void conclude(CodeBase &marked);

  /// The library of the plain entry, where an overlay hides one.
  const Library *homeOf(const Entry &entry) const;
  std::string hipNameOf(const Entry &entry) const;
};

} // namespace cu2hip
