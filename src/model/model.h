// What all units together have shown about the code base. File rules read it.
#pragma once

#include "model/stand_ins.h"
#include "model/use.h"
#include "parse/facts.h"
#include "source/conditions.h"
#include "source/vocabulary.h"

#include "base/memo.h"
#include "model/call.h"
#include <map>
#include <set>

namespace cu2hip {

/// A `NameFact`, in less memory.
struct ParsedName {
  unsigned offset = 0;
  Owner owner = Owner::Cuda;
  SharedText field;
  auto operator<=>(const ParsedName &) const = default;
};

/// The names that some units declare. Their files share each unit's set.
struct DeclaredNames {
  std::vector<const std::set<Declaration> *> sets;

  bool contains(const Declaration &declaration) const {
    return llvm::any_of(sets, [&](const std::set<Declaration> *set) { return set->contains(declaration); });
  }
};

struct FileModel {
  std::vector<ParsedName> names; ///< Sorted. Once the uses are known, only those of members are kept.
  std::vector<ParsedCall> calls; ///< Sorted.
  std::vector<const Unit *> units;
  // These three cover every unit that includes the file.
  DeclaredNames declarations;
  std::set<const Library *> includedLibraries;
  std::set<std::string> usedNamespaces; ///< Only `std`, and those of the tables.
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
  /// What `files` point to.
  std::set<std::vector<ArgumentType>> argumentLists;
  std::set<std::set<Declaration>> declarationSets;
  /// For whatever a rule would otherwise work out again for each file or use.
  Memo memo;

  /// Takes in one unit's facts, all but its changes.
  void learn(const Unit &unit, const UnitFacts &facts);
  /// Works out the uses, and marks the HIP code in the code base. Call it once, after the last `learn`.
  void conclude(CodeBase &marked);

  /// The library of the plain entry, where an overlay hides one.
  const Library *homeOf(const Entry &entry) const;
  std::string hipNameOf(const Entry &entry) const;

  /// Whether a file of the unit passes the test. Each file and each unit is asked once in a run, so the lambda may
  /// depend only on the file and the keys.
  template <typename Test, typename... Keys> bool anyFileOf(const Unit &unit, Test test, const Keys &...keys) const {
    auto &answers = memo.of([] { return llvm::DenseMap<const void *, bool>(); }, keys...);
    const auto once = [&](const void *subject, auto ask) {
      if (const auto known = answers.find(subject); known != answers.end()) return known->second;
      const bool answer = ask();
      return answers[subject] = answer;
    };
    const auto passes = [&](FileId id) { return once(&base.files[id], [&] { return test(base.files[id]); }); };
    return once(&unit, [&] { return llvm::any_of(unit.closure, passes); });
  }

  /// The same, for any unit that includes the file.
  template <typename Test, typename... Keys> bool anyFileWith(const File &file, Test test, const Keys &...keys) const {
    return llvm::any_of(files[file.id].units, [&](const Unit *unit) { return anyFileOf(*unit, test, keys...); });
  }
};

} // namespace cu2hip
