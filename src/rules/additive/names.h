// Gives each of CUDA's names its meaning on AMD, in the way that does the program's own words no harm.
#pragma once

#include "rules/additive/header_plan.h"

#include <llvm/ADT/DenseSet.h>

namespace cu2hip {

class Names {
public:
  /// `changes` are those of a full port, by file.
  Names(const Model &model, HeaderPlan &plan, llvm::ArrayRef<Changes> changes);

  /// Whether a header can give this use its meaning.
  bool serves(const File &file, const Use &use) const;
  /// Whether the macro of the call around the fix makes the fix.
  bool adapts(const File &file, const Fix &fix) const;
  /// Whether the device's answers can be corrected where they are asked for, and so not where they are read.
  bool correctsAnswers() const { return canCorrectAnswers; }

  /// Takes in a use that stays as it is.
  void noteUse(const File &file, const Use &use);
  void noteEntry(const Entry &entry, const Demand &demand);
  /// Takes in a fix that `adapts` has accepted.
  void noteAdaptation(const File &file, const Fix &fix);
  /// `setting` is one of device_answers.h.
  void noteCorrection(StringRef setting, const Demand &demand) { corrections.try_emplace(setting, demand); }
  void noteSortOfBits(const Use &sorter) { sorters.insert(sorter.entry); }
  /// Adds all that was noted to the plan.
  void define();

private:
  struct Word {
    bool isOwn = false;         ///< The program has something of its own by this name.
    bool isOwnUnseen = false;   ///< And that in a unit which sees no generated header.
    bool isForHardware = false; ///< Code that was written for HIP uses it, in HIP's meaning.
    bool isAdapted = false;
  };
  struct Noted {
    const Entry *entry = nullptr;
    std::map<std::pair<FileId, bool>, Demand> demands; ///< In each file, the first use in a branch and outside one.
    std::map<size_t, Demand> calls;                    ///< By the number of arguments.
    bool isAdapted = false;
  };

  void readWords(const File &file);
  const Use *calleeAround(const File &file, const Fix &fix) const;
  bool servesMember(const Scan &scan, const Use &use) const;
  void defineWord(const Noted &name, const Demand &demand);
  void defineMember(const Entry &entry, const Demand &demand);
  void defineNamespace(const Entry &space, const Demand &demand);

  const Model &model;
  HeaderPlan &plan;
  llvm::StringMap<Word> words;
  std::map<StringRef, Noted> noted;
  std::map<StringRef, Demand> corrections;
  std::map<std::string, Demand> unlistedMembers; ///< Of a namespace, that no table has.
  llvm::DenseSet<const Entry *> sorters;
  bool canCorrectAnswers = false;
};

/// Whether AMD's build compiles this place, or would but for a constant of the project's.
bool matters(const File &file, unsigned offset);

} // namespace cu2hip
