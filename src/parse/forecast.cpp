#include "parse/forecast.h"

#include "base/spelling.h"
#include "mapping/hip_compiler.h"
#include "parse/expected_macros.h"
#include "parse/invocation.h"
#include "source/syntax.h"

#include <fmt/ranges.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/xxhash.h>

#include <deque>

namespace cu2hip {
namespace {

constexpr unsigned mostVisits = 4, deepestInclude = 200;

/// The lowest bit of a hash says that a ported file has gone into it.
constexpr uint64_t fromPortedFile = 1;

uint64_t hashOf(StringRef text) { return llvm::xxh3_64bits(text) & ~fromPortedFile; }

uint64_t mix(uint64_t earlier, uint64_t more) {
  constexpr uint64_t oddMultiplier = 0x9E3779B97F4A7C15;
  const uint64_t product = (llvm::rotl(earlier, 23) ^ more) * oddMultiplier + 2;
  return ((product ^ product >> 32) & ~fromPortedFile) | ((earlier | more) & fromPortedFile);
}

/// For things whose order says nothing.
uint64_t sum(uint64_t one, uint64_t other) { return ((one & ~fromPortedFile) + other) | (one & fromPortedFile); }

/// What the rules ask of a unit as a whole before they judge any code.
uint64_t characterOf(const CodeBase &base, const Unit &unit) {
  bool hasHipFile = false, includesHip = false, includesCuda = false, includesSupport = false;
  bool isCompiledAsHip = unit.isCuda;
  for (const FileId id : unit.closure) {
    hasHipFile |= sourceKindOf(base.files[id].path) == SourceKind::Hip;
    for (const IncludeTarget &target : base.files[id].targets) {
      includesHip |= target.isHipHeader;
      includesCuda |= target.toolkitHeader != nullptr;
      includesSupport |= !target.support.empty();
      isCompiledAsHip =
          isCompiledAsHip || ((target.toolkitHeader || target.isHipHeader) && needsHipCompiler(target.path));
    }
  }
  const auto kind = static_cast<int>(sourceKindOf(base.files[unit.file].path));
  return hashOf(
      fmt::format("{}", std::tuple(kind, unit.isCuda, unit.isHeader, unit.isLayered, unit.flags.rejectsUnusedResults,
                                   unit.flags.standard, hasHipFile, includesHip,
                                   includesCuda && (includesHip || hasHipFile), includesSupport, isCompiledAsHip)));
}

} // namespace

class Forecaster::Walk {
public:
  Walk(Forecaster &owner, const Unit &unit, llvm::ArrayRef<std::string> flags)
      : owner(owner), meanings(owner.meanings), unit(unit), macros(owner.tables, owner.index, unit, flags),
        standardHeaders(standardHeadersOf(owner.base, unit)), everywhere(characterOf(owner.base, unit)) {
    if (unit.isCuda) readToolkitHeader(owner.tables.runtimeHeader(), {});
    for (const StringRef flag : flags)
      if (const Word *word = owner.vocabulary.find(flag.drop_front(2).take_while(isWordCharacter)))
        define(word->id, hashOf(flag));
  }

  Forecast run(const Outline &main) {
    add(unit.file, main);
    for (const fs::path &forced : unit.flags.forcedIncludes)
      for (const FileId id : unit.closure)
        if (owner.base.files[id].path == forced) enter(owner.base.files[id], {});
    enter(owner.base.files[unit.file], {});
    Forecast forecast;
    for (const auto &[id, file] : files) {
      const auto isFromPortedFile = [](uint64_t hash) { return (hash & fromPortedFile) != 0; };
      file->bearsOnPort = owner.base.files[id].isPorted || llvm::any_of(file->declarations, isFromPortedFile);
      forecast[id] = std::move(*file);
    }
    return forecast;
  }

private:
  /// A place among conditionals.
  struct Context {
    Truth isTaken = Truth::Yes;
    uint64_t hash = 0;
    bool isInDeclaration = false;
    unsigned depth = 0; ///< Of includes.
  };
  struct Chain {
    Truth isReached = Truth::Yes; ///< No earlier branch of it is taken, and the code around it is.
    Context branch;
  };
  /// A walk through one file.
  struct Visit {
    const File &file;
    FileForecast &forecast;
    uint64_t place = 0;
    std::vector<Chain> open;
    size_t declaration = 0, macro = 0, branch = 0, include = 0; ///< The next of each.
    uint64_t innerConditions = 0;                               ///< Those in the next declaration.
  };
  struct Body {
    const Part *macro = nullptr;
    unsigned previous = 0;
  };

  FileForecast &add(FileId id, const Outline &outline) {
    return *(files[id] =
                 &forecasts.emplace_back(FileForecast{&outline, std::vector<uint64_t>(outline.declarations.size())}));
  }

  void enter(const File &file, const Context &context) {
    FileForecast *known = files.lookup(file.id);
    FileForecast &forecast = known ? *known : add(file.id, owner.outliner.outlineOfHeader(file));
    if (forecast.isSurelyRead && isReadOnce(file.scan)) return;
    const bool isTooMuch = ++forecast.visits > mostVisits || context.depth > deepestInclude;
    forecast.isOpaque |= context.isInDeclaration || isTooMuch;
    if (isTooMuch) return;
    Visit visit{file, forecast, hashOf(file.path.native()) | (file.isPorted ? fromPortedFile : 0), {{{}, context}}};
    // So the file's own includes find it read.
    forecast.isSurelyRead = true;
    for (int index = 0; index < std::ssize(file.scan.directives); ++index) readUpTo(visit, index);
    readDeclarationsBefore(visit, file.scan.tokens.size());
    forecast.isSurelyRead = context.isTaken == Truth::Yes;
  }

  void readUpTo(Visit &visit, int directive) {
    const Scan &scan = visit.file.scan;
    const Outline &outline = *visit.forecast.outline;
    const Directive &line = scan.directives[directive];
    readDeclarationsBefore(visit, line.tokens.begin);
    const bool isInDeclaration = visit.declaration < outline.declarations.size() &&
                                 outline.declarations[visit.declaration].tokens.contains(line.tokens.begin);
    if (visit.branch < scan.branches.size() && scan.branches[visit.branch].directive == directive) {
      openBranch(visit, scan.branches[visit.branch++]);
    } else if (line.name == "endif" && visit.open.size() > 1) {
      if (isInDeclaration) visit.innerConditions = mix(visit.innerConditions, visit.open.back().branch.hash);
      visit.open.pop_back();
    } else if (visit.macro < outline.macros.size() && outline.macros[visit.macro].tokens == line.tokens) {
      readMacro(visit, line);
    } else if (visit.include < visit.file.targets.size() && scan.includes[visit.include].directive == directive) {
      readInclude(visit, isInDeclaration);
    }
  }

  void openBranch(Visit &visit, const Branch &branch) {
    const Scan &scan = visit.file.scan;
    const Directive &line = scan.directives[branch.directive];
    if (line.opensConditional()) visit.open.push_back({visit.open.back().branch.isTaken, visit.open.back().branch});
    Chain &chain = visit.open.back();
    ExpectedMacros::Answer answer{Truth::Yes};
    if (chain.isReached != Truth::No && !branch.isIncludeGuard) answer = macros.test(visit.file, line);
    chain.branch.isTaken = std::min(chain.isReached, answer.holds);
    chain.isReached = std::min(chain.isReached, negated(answer.holds));
    if (visit.forecast.visits == 1) visit.forecast.branches.push_back(chain.branch.isTaken);

    uint64_t condition = static_cast<uint64_t>(chain.branch.isTaken) << 1;
    if (answer.holds == Truth::Unknown) {
      Part words;
      for (TokenId id = line.operands().begin; id < line.tokens.end; ++id)
        if (const Word *word = scan.isWord(id) ? owner.vocabulary.find(scan.spelling(id)) : nullptr)
          words.words.push_back(word->id);
      condition = mix(toolkit, meaningOf(words));
    }
    chain.branch.hash = mix(chain.branch.hash, answer.mayDependOnSystem ? mix(condition, system) : condition);
    visit.forecast.conditions = mix(mix(visit.forecast.conditions, visit.place), chain.branch.hash);
  }

  void readMacro(Visit &visit, const Directive &line) {
    const Context &context = visit.open.back().branch;
    const Part &macro = visit.forecast.outline->macros[visit.macro++];
    const uint64_t hash = mix(mix(visit.place, uint64_t{macro.tokens.begin} << 1), context.hash);
    macros.note(visit.file, line, context.isTaken);
    Meaning &meaning = define(macro.names.front(), hash);
    if (!macro.words.empty()) bodies.push_back({&macro, std::exchange(meaning.lastBody, bodies.size())});
  }

  void readInclude(Visit &visit, bool isInDeclaration) {
    const IncludeTarget &target = visit.file.targets[visit.include++];
    Context context = visit.open.back().branch;
    visit.forecast.includes = mix(visit.forecast.includes, context.hash);
    if (context.isTaken == Truth::No) return;
    if (context.isTaken == Truth::Yes) context.hash = 0;
    if (target.file) {
      ++context.depth;
      context.isInDeclaration |= isInDeclaration;
      enter(owner.base.files[*target.file], context);
      if (const FileForecast &included = *files.lookup(*target.file); isInDeclaration)
        for (const uint64_t hash : included.declarations) visit.innerConditions = mix(visit.innerConditions, hash);
    } else if (target.toolkitHeader) {
      readToolkitHeader(*target.toolkitHeader, context);
    } else if (!isPrecompiledIn(standardHeaders, target.path) &&
               isNew(target.isHipHeader ? "hip" : target.path, context)) {
      uint64_t &all = target.isHipHeader ? everywhere : system;
      all = sum(all, mix(hashOf(target.isHipHeader ? "hip" : target.path), context.hash));
    }
  }

  void readToolkitHeader(const Entry &overriding, const Context &context) {
    const Entry *plain = owner.tables.findPlain(overriding.name);
    const Entry &header = plain ? *plain : overriding;
    if (isNew("toolkit", context)) toolkit = mix(toolkit, context.hash);
    for (const StringRef guard : header.defines)
      if (const Word *word = owner.vocabulary.find(guard); word && isNew(guard, context))
        define(word->id, context.hash);
    readLibrary(header.library, context);
    for (const StringRef name : header.declares) readLibrary(owner.tables.findLibrary(name), context);
  }

  void readLibrary(const Library *library, const Context &context) {
    if (!library || llvm::is_contained(openLibraries, library) || !isNew(library->name, context)) return;
    for (const WordId word : owner.wordsByLibrary[library]) define(word, context.hash);
    openLibraries.push_back(library);
    for (const StringRef name : library->needs) readLibrary(owner.tables.findLibrary(name), context);
    openLibraries.pop_back();
  }

  /// Whether it may not have been read yet.
  bool isNew(StringRef name, const Context &context) {
    return context.isTaken == Truth::Yes ? surelyRead.insert(name).second : !surelyRead.contains(name);
  }

  void readDeclarationsBefore(Visit &visit, TokenId token) {
    const std::vector<Part> &parts = visit.forecast.outline->declarations;
    for (; visit.declaration < parts.size() && parts[visit.declaration].tokens.end <= token; ++visit.declaration) {
      const Part &part = parts[visit.declaration];
      const uint64_t conditions = mix(visit.open.back().branch.hash, std::exchange(visit.innerConditions, 0));
      const uint64_t hash =
          mix(mix(mix(visit.place, uint64_t{part.tokens.begin} << 1), mix(everywhere, conditions)), meaningOf(part));
      uint64_t &known = visit.forecast.declarations[visit.declaration];
      known = mix(known, hash);
      for (const WordId name : part.names) define(name, hash);
      // Code that needs any other using-directive has errors without it, and is then never covered.
      const Scan &scan = visit.file.scan;
      if (scan.is(part.tokens.begin + 1, "namespace") && scan.is(part.tokens.begin + 2, "std") && isNew("std", {}))
        everywhere = sum(everywhere, hashOf("std"));
    }
  }

  Meaning &define(WordId word, uint64_t hash) {
    Meaning &meaning = meanings.change(word);
    meaning.hash = mix(meaning.hash, hash);
    return meaning;
  }

  /// The words in a macro's body have the meanings that they have where it is used.
  uint64_t meaningOf(const Part &part) {
    uint64_t all = 0;
    bool holdsCuda = false;
    ++partNumber;
    for (llvm::SmallVector<const Part *> waiting{&part}; !waiting.empty();) {
      const Part &next = *waiting.pop_back_val();
      holdsCuda |= next.holdsCuda;
      for (const WordId word : next.words) {
        const Meaning &meaning = meanings[word];
        all = sum(all, meaning.hash);
        if (meaning.lastBody == 0 || meaning.lastUser == partNumber) continue;
        meanings.change(word).lastUser = partNumber;
        for (unsigned at = meaning.lastBody; at != 0; at = bodies[at].previous) waiting.push_back(bodies[at].macro);
      }
    }
    return holdsCuda ? mix(all, toolkit) : all;
  }

  Forecaster &owner;
  WordMap<Meaning> &meanings;
  const Unit &unit;
  ExpectedMacros macros;
  StringRef standardHeaders;
  /// Hashes of what any code depends on, of what CUDA's names do, and of the system's headers so far.
  uint64_t everywhere, toolkit = 0, system = 0;
  llvm::StringSet<> surelyRead; ///< Headers from outside, their guards and libraries, and `using namespace std`.
  std::vector<const Library *> openLibraries;
  std::vector<Body> bodies{1};
  unsigned partNumber = 0;
  std::deque<FileForecast> forecasts;
  llvm::MapVector<FileId, FileForecast *> files;
};

Forecaster::Forecaster(const CodeBase &base, const Tables &tables, const Vocabulary &vocabulary,
                       const MacroIndex &index, Outliner &outliner)
    : base(base), tables(tables), vocabulary(vocabulary), index(index), outliner(outliner), meanings(vocabulary) {
  for (const StringRef name : vocabulary.candidates.keys()) {
    const Entry *entry = tables.findPlain(name) ? tables.findPlain(name) : tables.find(name);
    if (entry && entry->kind != Kind::Guard) wordsByLibrary[entry->library].push_back(vocabulary.find(name)->id);
  }
}

Forecast Forecaster::foresee(const Unit &unit, const Outline &main, llvm::ArrayRef<std::string> flags) {
  meanings.clear();
  return Walk(*this, unit, flags).run(main);
}

} // namespace cu2hip
