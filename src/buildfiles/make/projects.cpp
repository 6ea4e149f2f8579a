#include "buildfiles/make/projects.h"

#include "buildfiles/make/facts.h"

#include <llvm/ADT/STLExtras.h>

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

bool isWrittenForHip(const Makefile *file) {
  const auto hasMark = [](StringRef text) {
    return llvm::any_of(facts().hipMarks, [&](StringRef mark) { return text.contains(mark); });
  };
  return llvm::any_of(file->script.statements, [&](const Statement &statement) {
    return hasMark(statement.name) || llvm::any_of(statement.words, [&](const Word &w) { return hasMark(w.text); });
  });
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

Project readProject(const BuildContext &context, Makefile &first, std::deque<Makefile> &files) {
  const fs::path folder = first.file.path.parent_path();
  Project project{folder, {&first}, Variables(folder.string()), Sources(context, folder)};
  project.variables.learn(first.script);
  for (size_t next = 0; next < project.files.size(); ++next)
    for (const Statement &statement : project.files[next]->script.statements)
      if (statement.kind == Statement::Kind::Include)
        for (const std::string &name : project.variables.valuesOf(statement.words))
          for (Makefile *file : filesNamed(name, folder, files))
            if (!llvm::is_contained(project.files, file)) {
              project.files.push_back(file);
              project.variables.learn(file->script);
            }
  return project;
}

bool isEntryPoint(const Makefile &file) {
  return llvm::is_contained({"Makefile", "makefile", "GNUmakefile"}, file.file.path.filename().string());
}

} // namespace

bool includesHelper(const Makefile &file) {
  return llvm::any_of(file.script.statements, [](const Statement &statement) {
    return statement.kind == Statement::Kind::Include && !statement.words.empty() &&
           statement.words.back().text.ends_with(fmt::format("{}/{}", supportFolderName, helperName));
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
  std::erase_if(projects, [](const Project &project) {
    return llvm::any_of(project.files,
                        [](const Makefile *file) { return isWrittenForHip(file) && !includesHelper(*file); });
  });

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
