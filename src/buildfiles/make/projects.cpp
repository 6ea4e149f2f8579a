#include "buildfiles/make/projects.h"

#include "buildfiles/make/facts.h"
#include "buildfiles/make/programs.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <set>

namespace cu2hip::make {
namespace {

/// Make's own variables, as far as they lead to a compiler.
constexpr StringRef builtIns = R"(
CC = cc
CXX = g++
COMPILE.c = $(CC) $(CFLAGS) $(CPPFLAGS) -c
COMPILE.cc = $(CXX) $(CXXFLAGS) $(CPPFLAGS) -c
COMPILE.cpp = $(COMPILE.cc)
LINK.o = $(CC) $(LDFLAGS)
LINK.c = $(CC) $(CFLAGS) $(CPPFLAGS) $(LDFLAGS)
LINK.cc = $(CXX) $(CXXFLAGS) $(CPPFLAGS) $(LDFLAGS)
LINK.cpp = $(LINK.cc)
)";

bool hasHipMark(StringRef text) {
  return llvm::any_of(facts().hipMarks, [&](StringRef mark) {
    const size_t at = text.find(mark);
    if (at == StringRef::npos) return false;
    const StringRef before = text.take_front(at);
    return before.empty() || !llvm::isAlpha(before.back()) || before.ends_with("-l") || mark.starts_with("/");
  });
}

/// The first word that passes the test. What is only printed does not count.
const Word *findWord(const Makefile &file, llvm::function_ref<bool(const Word &)> test) {
  const Word *found = nullptr;
  for (const Statement &statement : file.script.statements)
    forEachList(statement.words, [&](const Words &words, const Reference *) {
      bool isPrinted = false;
      for (const Word &word : words) {
        isPrinted = !word.isOperator() && (isPrinted || prints(word));
        const bool isCall = word.soleReference() && !word.soleReference()->function.empty();
        if (!found && !isPrinted && !isCall && test(word)) found = &word;
      }
    });
  return found;
}

bool isWrittenForHip(const Makefile *file) {
  const auto namesHip = [](const Statement &statement) { return hasHipMark(statement.name); };
  return !includesHelper(*file) && (llvm::any_of(file->script.statements, namesHip) ||
                                    findWord(*file, [](const Word &word) { return hasHipMark(word.text); }));
}

bool servesAmd(const Project &project) {
  return project.sources.haveOwnHipLayer() && llvm::any_of(project.files, isWrittenForHip);
}

bool staysAsItIs(const Project &project) {
  const auto clash = llvm::find_if(facts().helperVariables,
                                   [&](StringRef name) { return !project.variables.definitionsOf(name).empty(); });
  const bool clashes = clash != facts().helperVariables.end() && !includesHelper(*project.files.front());
  if (!clashes && llvm::none_of(project.files, isWrittenForHip)) return false;
  if (!project.sources.becomeHip()) return true;
  for (Makefile *file : project.files)
    if (const Word *nvcc = findWord(*file, spellsNvcc)) {
      if (clashes)
        file->report(nvcc->span.begin, Severity::Warning,
                     fmt::format("this still runs nvcc as for CUDA, since the makefile has a '{}' of its own", *clash),
                     "give nvcc HIP's headers; or rename that variable, which cu2hip/hip.mk sets too, and port again");
      return clashes;
    }
  return true;
}

/// Where a path cannot be known, the files that end in its known part and share most of their path with `folder`.
std::vector<Makefile *> filesNamed(StringRef name, const fs::path &folder, std::deque<Makefile> &files) {
  const fs::path exact = (folder / name.str()).lexically_normal();
  StringRef tail = name.substr(name.find_last_of("$)?*") + 1);
  const bool isPattern = name.contains('*') || (tail != name && tail.starts_with(".m"));
  while (tail.consume_front("/") || tail.consume_front("../") || tail.consume_front("./")) continue;
  std::vector<Makefile *> nearest;
  size_t longest = 0;
  for (Makefile &file : files) {
    const fs::path &path = file.file.path;
    if (path == exact) return {&file};
    if (tail.empty() || !path.native().ends_with((isPattern ? "" : "/") + tail.str())) continue;
    if (tail == name && isFile(exact)) continue;
    const size_t shared = commonAncestor(path.parent_path(), folder).native().size();
    if (shared > longest) nearest.clear();
    if (shared >= longest) nearest.push_back(&file);
    longest = std::max(longest, shared);
  }
  return nearest;
}

void readIncludes(Project &project, Makefile &includer, const Statement &statement, std::deque<Makefile> &files) {
  bool leadsOutside = false;
  for (const StringRef name : project.variables.valuesOf(statement.words)) {
    const std::vector<Makefile *> named = filesNamed(name, project.folder, files);
    leadsOutside |= named.empty() && !name.ends_with(".d") && !name.contains(helperName);
    for (Makefile *file : named)
      if (!llvm::is_contained(project.files, file)) {
        project.files.push_back(file);
        project.variables.learn(file->script);
      }
  }
  if (leadsOutside) project.outsideIncludes.emplace_back(&includer, &statement);
}

Project readProject(const BuildContext &context, Makefile &first, std::deque<Makefile> &files) {
  const fs::path folder = first.file.path.parent_path();
  Project project{folder, {&first}, Variables(folder.string()), Sources(context, folder), {}};
  project.variables.learn(first.script);
  for (size_t next = 0; next < project.files.size(); ++next)
    for (const Statement &statement : project.files[next]->script.statements)
      if (statement.kind == Statement::Kind::Include) readIncludes(project, *project.files[next], statement, files);
  return project;
}

bool isEntryPoint(const Makefile &file) {
  return llvm::is_contained({"Makefile", "makefile", "GNUmakefile"}, file.file.path.filename().string());
}

} // namespace

bool includesHelper(const Makefile &file) {
  return llvm::any_of(file.script.statements, [](const Statement &statement) {
    return statement.kind == Statement::Kind::Include && !statement.words.empty() &&
           statement.words.back().text.rtrim(')').ends_with(fmt::format("{}/{}", supportFolderName, helperName));
  });
}

std::deque<Project> findProjects(const BuildContext &context, std::deque<Makefile> &files) {
  std::deque<Project> projects;
  std::set<const Makefile *> read;
  for (const bool entryPoints : {true, false})
    for (Makefile &file : files)
      if (entryPoints ? isEntryPoint(file) : !read.contains(&file)) {
        projects.push_back(readProject(context, file, files));
        read.insert(projects.back().files.begin(), projects.back().files.end());
      }
  std::erase_if(projects, context.settings.additive ? servesAmd : staysAsItIs);

  static const Syntax builtInScript = tokenise(builtIns);
  Variables defaults("");
  defaults.learn(builtInScript);
  for (Project &project : projects)
    for (const Project &outer : projects)
      if (outer.folder != project.folder && isWithin(project.folder, outer.folder) &&
          llvm::any_of(outer.files, [](const Makefile *file) { return file->script.exports; }))
        project.variables.inherit(outer.variables);
  for (Project &project : projects) project.variables.inherit(defaults);
  return projects;
}

} // namespace cu2hip::make
