#include "parse/leading_includes.h"

#include "source/syntax.h"

#include <llvm/ADT/SetVector.h>

namespace cu2hip {
namespace {

/// Each costs a level of the 200 that includes may nest.
constexpr size_t mostIncludes = 40;

bool isPragmaOnce(const Scan &scan, const Directive &line) {
  return line.name == "pragma" && scan.is(line.operands().begin, "once");
}

/// Empty if the file has none.
StringRef guardMacroOf(const Scan &scan) {
  if (scan.branches.empty() || !scan.branches.front().isIncludeGuard) return {};
  return scan.spelling(scan.directives[scan.branches.front().directive + 1].operands().begin);
}

bool endsBetweenDeclarations(const Scan &scan) {
  TokenId last = scan.tokens.size() - 1;
  while (scan.directiveOf(last)) last = scan.directiveOf(last)->tokens.begin - 1;
  return scan[last].braceDepth == 0 &&
         llvm::is_contained({tok::eof, tok::semi, tok::r_brace, tok::r_paren, tok::raw_identifier}, scan[last].kind);
}

class Planner {
public:
  Planner(const CodeBase &base, const Tables &tables, const Unit &unit,
          llvm::function_ref<bool(StringRef)> isPrecompiled)
      : base(base), tables(tables), unit(unit), isPrecompiled(isPrecompiled) {
    llvm::SetVector<FileId> files(unit.closure.begin(), unit.closure.end());
    for (size_t next = 0; next < files.size(); ++next)
      for (const IncludeTarget &target : base.files[files[next]].targets)
        if (target.file) {
          files.insert(*target.file);
          ++includerCounts[*target.file];
        }
  }

  void addBeginningOf(const File &file) {
    const Scan &scan = file.scan;
    const int guard = guardMacroOf(scan).empty() ? none : scan.branches.front().directive;
    open.push_back(&file);
    TokenId next = 0;
    size_t include = 0;
    for (int index = 0; scan.directiveOf(next); next = scan.directives[index++].tokens.end) {
      const Directive &line = scan.directives[index];
      if (isPragmaOnce(scan, line) || (guard != none && (index == guard || index == guard + 1))) continue;
      if (line.name != "include" || include == file.targets.size() || scan.includes[include].directive != index ||
          includes.size() + open.size() > mostIncludes || !add(file, include))
        break;
      ++include;
    }
    open.pop_back();
  }

  std::vector<LeadingInclude> includes;

private:
  /// Returns whether the next line may be read ahead too.
  bool add(const File &includer, size_t index) {
    const IncludeTarget &target = includer.targets[index];
    if (target.file) return add(base.files[*target.file]);
    if (!target.support.empty()) return true;
    const bool isAngled = includer.scan.includes[index].isAngled;
    if (!isAngled && isFile(includer.path.parent_path() / target.path)) return false;
    if (isPrecompiled(target.path) || (unit.isCuda && target.path == tables.runtimeHeader().name)) return true;
    const LeadingInclude outside{isAngled || target.toolkitHeader ? "<" + target.path + ">" : '"' + target.path + '"',
                                 {}};
    if (!llvm::is_contained(includes, outside)) includes.push_back(outside);
    return true;
  }

  bool add(const File &header) {
    if (!isReadOnce(header.scan) && includerCounts.lookup(header.id) != 1) return false;
    const LeadingInclude whole{'"' + header.path.native() + '"', header.id};
    if (llvm::is_contained(includes, whole)) return true;
    const llvm::SetVector<FileId> added = newlyReachedFrom(header);
    if (!canBeIncluded(header) || !endsBetweenDeclarations(header.scan) ||
        llvm::any_of(added, [&](FileId id) { return dependsOnOpenFile(base.files[id]); }))
      return false;
    if (!added.empty()) addBeginningOf(header);
    includes.push_back(whole);
    reached.insert(added.begin(), added.end());
    return true;
  }

  llvm::SetVector<FileId> newlyReachedFrom(const File &header) const {
    llvm::SetVector<FileId> files;
    if (!reached.contains(header.id)) files.insert(header.id);
    for (size_t next = 0; next < files.size(); ++next)
      for (const IncludeTarget &target : base.files[files[next]].targets)
        if (target.file && !reached.contains(*target.file)) files.insert(*target.file);
    return files;
  }

  /// Read ahead, the file would not find that its includers have begun.
  bool dependsOnOpenFile(const File &file) const {
    return llvm::any_of(open, [&](const File *includer) {
      const StringRef guard = guardMacroOf(includer->scan);
      return includer == &file || (!guard.empty() && llvm::any_of(file.scan.directives, [&](const Directive &line) {
               return line.hasCondition() && findWord(file.scan, line.tokens, guard);
             }));
    });
  }

  const CodeBase &base;
  const Tables &tables;
  const Unit &unit;
  llvm::function_ref<bool(StringRef)> isPrecompiled;
  llvm::DenseMap<FileId, unsigned> includerCounts;
  std::vector<const File *> open;
  llvm::DenseSet<FileId> reached; ///< All that the includes so far may have entered.
};

} // namespace

bool isReadOnce(const Scan &scan) {
  return !guardMacroOf(scan).empty() || llvm::any_of(scan.directives, [&](const Directive &line) {
    return isPragmaOnce(scan, line) && !scan.branchAt(line.lines.begin);
  });
}

bool canBeIncluded(const File &file) {
  return StringRef(file.path.native()).find_first_of("\"\\\n\r") == StringRef::npos;
}

std::vector<LeadingInclude> leadingIncludesOf(const CodeBase &base, const Tables &tables, const Unit &unit,
                                              llvm::function_ref<bool(StringRef)> isPrecompiled) {
  Planner planner(base, tables, unit, isPrecompiled);
  planner.addBeginningOf(base.files[unit.file]);
  return std::move(planner.includes);
}

} // namespace cu2hip
