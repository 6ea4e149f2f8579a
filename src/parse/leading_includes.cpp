#include "parse/leading_includes.h"

#include "parse/invocation.h"
#include "source/reached_files.h"
#include "source/syntax.h"

namespace cu2hip {
namespace {

/// Each costs a level of the 200 that includes may nest.
constexpr size_t mostIncludes = 40;
constexpr size_t mostPassedMacros = 100;

bool endsBetweenDeclarations(const Scan &scan) {
  TokenId last = scan.tokens.size() - 1;
  while (scan.directiveOf(last)) last = scan.directiveOf(last)->tokens.begin - 1;
  return scan[last].braceDepth == 0 &&
         llvm::is_contained({tok::eof, tok::semi, tok::r_brace, tok::r_paren, tok::raw_identifier}, scan[last].kind);
}

class Planner {
public:
  Planner(const CodeBase &base, const Tables &tables, const Vocabulary &vocabulary, const Unit &unit,
          const Forecast &forecast)
      : base(base), tables(tables), vocabulary(vocabulary), unit(unit), forecast(forecast),
        standardHeaders(standardHeadersOf(base, unit)),
        mayDisableAssert(llvm::any_of(unit.flags.macros, [](StringRef flag) { return flag.contains("NDEBUG"); })) {
    if (const Word *word = vocabulary.find("NDEBUG"))
      for (const FileForecast &file : llvm::make_second_range(forecast))
        mayDisableAssert |= llvm::binary_search(file.outline->words, word->id);
  }

  void addBeginningOf(const File &file) {
    const Scan &scan = file.scan;
    const size_t passedBefore = passed.size();
    open.push_back(file.id);
    size_t include = 0;
    TokenId next = 0;
    for (const auto &[index, line] : llvm::enumerate(scan.directives)) {
      const bool isInclude =
          include < file.targets.size() && scan.includes[include].directive == static_cast<int>(index);
      const Truth isTaken = truthAt(file, line.lines.begin);
      const bool followsCode = line.tokens.begin != next && truthAt(file, scan[next].span.begin) != Truth::No;
      if (followsCode || isTaken == Truth::Unknown) break;
      next = line.tokens.end;
      if (isInclude && isTaken == Truth::No)
        result.passedOver.emplace_back(file.id, scan.includes[include].pathSpan.begin);
      if (passed.size() > mostPassedMacros || result.steps.size() + open.size() > mostIncludes) break;
      if (isTaken == Truth::Yes && !(isInclude ? line.name == "include" && add(file, include) : passOver(scan, line)))
        break;
      include += isInclude;
    }
    open.pop_back();
    result.areAll = include == file.targets.size();
    passed.resize(passedBefore);
  }

  LeadingIncludes result;

private:
  /// A macro that an open file has tested or defined. Headers that are read ahead come before that line.
  struct PassedMacro {
    WordId word = 0;
    bool isDefined = false;
    bool isGuard = false;
    /// Set if the definition holds nothing to port, so that a step can repeat it.
    std::optional<std::pair<StringRef, StringRef>> nameAndBody;
  };

  Truth truthAt(const File &file, unsigned offset) const {
    const Branch *branch = file.scan.branchAt(offset);
    const std::vector<Truth> &truths = forecast.find(file.id)->second.branches;
    const size_t index = branch ? branch - file.scan.branches.data() : 0;
    return !branch ? Truth::Yes : index < truths.size() ? truths[index] : Truth::Unknown;
  }

  void noteTests(const Scan &scan, const Directive &line) {
    for (TokenId id = line.operands().begin; id < line.tokens.end; ++id)
      if (scan.isWord(id) && !scan.is(id, "defined")) passed.push_back({vocabulary.find(scan.spelling(id))->id});
  }

  // These return whether the next line may be read ahead too.

  bool passOver(const Scan &scan, const Directive &line) {
    const TokenId name = line.operands().begin;
    if (line.hasCondition()) noteTests(scan, line);
    if (line.name != "define")
      return line.hasCondition() || line.name == "else" || line.name == "endif" || isPragmaOnce(scan, line);
    if (!scan.isWord(name) || line.operands().empty() || vocabulary.candidates.contains(scan.spelling(name)))
      return false;
    PassedMacro &macro = passed.emplace_back(PassedMacro{vocabulary.find(scan.spelling(name))->id, true});
    macro.isGuard = !scan.branches.empty() && scan.branches.front().isIncludeGuard &&
                    &line == &scan.directives[scan.branches.front().directive + 1];
    const bool hasNumber = line.operands().size() == 2 && scan.is(name + 1, tok::numeric_constant);
    if (!macro.isGuard && (line.operands().size() == 1 || hasNumber))
      macro.nameAndBody.emplace(scan.spelling(name), hasNumber ? scan.spelling(name + 1) : "");
    return true;
  }

  bool add(const File &includer, size_t index) {
    const IncludeTarget &target = includer.targets[index];
    if (target.file) return add(base.files[*target.file]);
    if (!target.support.empty()) return true;
    const bool isAngled = includer.scan.includes[index].isAngled;
    if (!isAngled && isFile(includer.path.parent_path() / target.path)) return false;
    if (isPrecompiled(target) || (unit.isCuda && target.path == tables.runtimeHeader().name)) return true;
    const std::string operand = isAngled || target.toolkitHeader ? "<" + target.path + ">" : '"' + target.path + '"';
    if (outside.contains(operand)) return true;
    std::optional<std::string> lines = linesThatInclude(operand, {}, isOfSystem(target));
    if (!lines) return false;
    outside.insert(operand);
    result.steps.push_back({StartStep::Kind::Include, std::move(*lines)});
    return true;
  }

  bool add(const File &header) {
    const auto *const foreseen = forecast.find(header.id);
    if (foreseen == forecast.end() || (!isReadOnce(header.scan) && foreseen->second.visits != 1)) return false;
    if (included.contains(header.id)) return true;
    const std::vector<FileId> added =
        filesReachedFrom(base, header.id, [&](FileId id) { return forecast.contains(id) && !reached.contains(id); });
    if (!canBeIncluded(header.path) || !endsBetweenDeclarations(header.scan) ||
        llvm::any_of(added, [&](FileId id) { return llvm::is_contained(open, id); }))
      return false;
    const bool reachesSystem = llvm::any_of(added, [&](FileId id) {
      return llvm::any_of(base.files[id].targets, [&](const IncludeTarget &target) { return isOfSystem(target); });
    });
    std::optional<std::string> lines = linesThatInclude('"' + header.path.native() + '"', added, reachesSystem);
    if (!lines) return false;
    if (!added.empty()) addBeginningOf(header);
    included.insert(header.id);
    reached.insert(added.begin(), added.end());
    result.steps.push_back({StartStep::Kind::Include, std::move(*lines), header.id});
    return true;
  }

  /// Each #include of the assert headers reads NDEBUG anew.
  bool isPrecompiled(const IncludeTarget &target) const {
    return isPrecompiledIn(standardHeaders, target.path) &&
           !(mayDisableAssert && StringRef(target.path).contains("assert"));
  }

  bool isOfSystem(const IncludeTarget &target) const {
    return !target.file && !target.toolkitHeader && !target.isHipHeader && target.support.empty() &&
           !isPrecompiled(target);
  }

  /// With the passed definitions that these files may read. Nothing if their order would matter all the same.
  std::optional<std::string> linesThatInclude(StringRef operand, llvm::ArrayRef<FileId> files,
                                              bool reachesSystem) const {
    std::string before, after;
    for (const PassedMacro &macro : passed) {
      bool isRead = macro.isDefined && !macro.isGuard && reachesSystem;
      for (const FileId id : files) {
        const Outline &outline = *forecast.find(id)->second.outline;
        if (!llvm::binary_search(outline.words, macro.word)) continue;
        if (llvm::any_of(outline.macros, [&](const Part &own) { return own.names.front() == macro.word; }))
          return std::nullopt;
        isRead |= macro.isDefined;
      }
      if (!isRead) continue;
      if (!macro.nameAndBody) return std::nullopt;
      before += fmt::format("#define {} {}\n", macro.nameAndBody->first, macro.nameAndBody->second);
      after += fmt::format("#undef {}\n", macro.nameAndBody->first);
    }
    return fmt::format("{}#include {}\n{}", before, operand, after);
  }

  const CodeBase &base;
  const Tables &tables;
  const Vocabulary &vocabulary;
  const Unit &unit;
  const Forecast &forecast;
  StringRef standardHeaders;
  bool mayDisableAssert;
  std::vector<FileId> open;
  std::vector<PassedMacro> passed;
  llvm::StringSet<> outside;
  llvm::DenseSet<FileId> included;
  llvm::DenseSet<FileId> reached; ///< All that the includes so far may have entered.
};

} // namespace

bool canBeIncluded(const fs::path &path) {
  return StringRef(path.native()).find_first_of("\"\\\n\r") == StringRef::npos;
}

LeadingIncludes leadingIncludesOf(const CodeBase &base, const Tables &tables, const Vocabulary &vocabulary,
                                  const Unit &unit, const Forecast &forecast) {
  Planner planner(base, tables, vocabulary, unit, forecast);
  planner.addBeginningOf(base.files[unit.file]);
  return std::move(planner.result);
}

} // namespace cu2hip
