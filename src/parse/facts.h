// What parsing one unit shows about the project's files, as plain data that can leave a worker process.
#pragma once

#include "fix/fix.h"
#include "parse/coverage.h"

namespace cu2hip {

enum class Owner : uint8_t { Cuda, User };

/// Whose name the word at `offset` is.
struct NameFact {
  unsigned offset = 0;
  Owner owner = Owner::Cuda;
  std::string field; ///< For a field of a CUDA struct, its key in the tables.

  auto operator<=>(const NameFact &) const = default;
  void fields(auto &archive) { archive(offset, owner, field); }
};

/// The type of an argument as it is written, before any conversion.
struct ArgumentType {
  enum class Kind : uint8_t { Unknown, Integer, Floating, Pointer, Record, Other };

  Kind kind = Kind::Unknown;
  unsigned bits = 0;       ///< Of a number.
  bool isVariable = false; ///< An lvalue, as opposed to a computed value.
  bool pointsToVoid = false, pointsToConst = false, isVolatile = false;
  /// Of a record, its name. Of any other type, its canonical spelling, to compare with a table's.
  std::string name;

  bool isKnown() const { return kind != Kind::Unknown; }
  auto operator<=>(const ArgumentType &) const = default;
  void fields(auto &archive) { archive(kind, bits, isVariable, pointsToVoid, pointsToConst, isVolatile, name); }
};

/// A call of the CUDA function that is named at `offset`.
struct CallFact {
  unsigned offset = 0;
  std::vector<ArgumentType> argumentTypes;

  auto operator<=>(const CallFact &) const = default;
  void fields(auto &archive) { archive(offset, argumentTypes); }
};

/// A name that the program declares for itself.
struct Declaration {
  std::string name;
  bool isData = false; ///< A variable, parameter or field, which a call is unlikely to name.

  auto operator<=>(const Declaration &) const = default;
  void fields(auto &archive) { archive(name, isData); }
};

struct PastedPiece {
  std::string text;
  bool isInProject = false;
  FileId file = 0;
  unsigned offset = 0;

  auto operator<=>(const PastedPiece &) const = default;
  void fields(auto &archive) { archive(text, isInProject, file, offset); }
};

/// One expansion of `a ## b`.
struct Paste {
  std::vector<PastedPiece> pieces;
  bool isUsersName = false;

  std::string name() const {
    std::string joined;
    for (const PastedPiece &piece : pieces) joined += piece.text;
    return joined;
  }
  auto operator<=>(const Paste &) const = default;
  void fields(auto &archive) { archive(pieces, isUsersName); }
};

struct FileFacts {
  FileId file = 0;
  std::vector<NameFact> names;
  std::vector<CallFact> calls;
  Changes changes;

  void fields(auto &archive) { archive(file, names, calls, changes); }
};

struct UnitFacts {
  std::vector<FileFacts> files; ///< One for each project file that the parser entered.
  std::vector<Declaration> declarations;
  std::vector<Paste> pastes;
  /// Guards that were tested and undefined at a place where their HIP counterpart would be defined.
  std::vector<std::string> divergingGuards;
  bool hasMissingHeader = false;
  /// Shared code that this unit has analysed for all, and that which it counts on others for.
  std::vector<PartKey> covered, leftToOthers;

  FileFacts &of(FileId file) {
    for (FileFacts &known : files)
      if (known.file == file) return known;
    return files.emplace_back(FileFacts{file, {}, {}, {}});
  }
  void fields(auto &archive) {
    archive(files, declarations, pastes, divergingGuards, hasMissingHeader, covered, leftToOthers);
  }
};

} // namespace cu2hip
