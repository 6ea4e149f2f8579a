#include "buildfiles/make/projects.h"

#include "base/sorted_paths.h"
#include "buildfiles/make/facts.h"
#include "buildfiles/make/programs.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <llvm/Support/Path.h>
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
  return project.sources->haveOwnHipLayer() && llvm::any_of(project.files, isWrittenForHip);
}

bool staysAsItIs(const Project &project) {
  const auto clash = llvm::find_if(facts().helperVariables,
                                   [&](StringRef name) { return !project.variables.definitionsOf(name).empty(); });
  const bool clashes = clash != facts().helperVariables.end() && !includesHelper(*project.files.front());
  if (!clashes && llvm::none_of(project.files, isWrittenForHip)) return false;
  if (!project.sources->becomeHip()) return true;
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

class ProjectReader {
public:
  /// `files` are sorted by path.
  ProjectReader(const BuildContext &context, std::deque<Makefile> &files) : context(context) {
    std::vector<fs::path> all;
    for (Makefile &file : files) filesByPath[all.emplace_back(file.file.path).native()] = &file;
    paths = PathsByEnd(std::move(all));
  }

  Project read(Makefile &first) {
    const fs::path folder = first.file.path.parent_path();
    Project project{folder, {&first}, Variables(folder.string()), &Sources::in(context, folder), {}};
    project.variables.learn(first.script);
    std::set<const Makefile *> included{&first};
    for (size_t next = 0; next < project.files.size(); ++next)
      for (const Statement &statement : project.files[next]->script.statements)
        if (statement.kind == Statement::Kind::Include)
          readIncludes(project, *project.files[next], statement, included);
    return project;
  }

private:
  static const fs::path &pathOf(const Makefile *file) { return file->file.path; }

  void readIncludes(Project &project, Makefile &includer, const Statement &statement,
                    std::set<const Makefile *> &included) {
    bool leadsOutside = false;
    for (const StringRef name : project.variables.valuesOf(statement.words)) {
      const llvm::ArrayRef<Makefile *> named = filesNamed(name, project.folder);
      leadsOutside |= named.empty() && !name.ends_with(".d") && !name.contains(helperName);
      for (Makefile *file : named)
        if (included.insert(file).second) {
          project.files.push_back(file);
          project.variables.learn(file->script);
        }
    }
    if (leadsOutside) project.outsideIncludes.emplace_back(&includer, &statement);
  }

  /// Where a path cannot be known, the files that end in its known part and share most of their path with `folder`.
  llvm::ArrayRef<Makefile *> filesNamed(StringRef name, const fs::path &folder) {
    const fs::path exact = (folder / name.str()).lexically_normal();
    if (const auto file = filesByPath.find(exact.native()); file != filesByPath.end()) return file->second;
    StringRef tail = name.substr(name.find_last_of("$)?*") + 1);
    const bool isPattern = name.contains('*') || (tail != name && tail.starts_with(".m"));
    while (tail.consume_front("/") || tail.consume_front("../") || tail.consume_front("./")) continue;
    if (tail.empty() || (tail == name && isFile(exact))) return {};

    const auto [fitting, isNew] = filesByEnd.try_emplace((isPattern ? "" : "/") + tail.str());
    if (isNew) {
      for (const fs::path &path : paths.endingIn(fitting->first()))
        fitting->second.push_back(filesByPath.at(path.native()));
      std::ranges::sort(fitting->second, {}, pathOf);
    }
    return itemsNearest(llvm::ArrayRef(fitting->second), folder, pathOf);
  }

  const BuildContext &context;
  llvm::StringMap<Makefile *> filesByPath;
  PathsByEnd paths;
  llvm::StringMap<std::vector<Makefile *>> filesByEnd; ///< Sorted by path.
};

/// A makefile gets the variables that one in a folder above it exports, and then make's own.
void inheritVariables(std::deque<Project> &projects) {
  static const Syntax builtInScript = tokenise(builtIns);
  static const Variables defaults = [] {
    Variables variables("");
    variables.learn(builtInScript);
    return variables;
  }();
  llvm::StringMap<std::vector<size_t>> exportersByFolder;
  for (const auto &[index, project] : llvm::enumerate(projects))
    if (llvm::any_of(project.files, [](const Makefile *file) { return file->script.exports; }))
      exportersByFolder[project.folder.native()].push_back(index);
  for (Project &project : projects) {
    std::vector<size_t> outer;
    for (StringRef folder = project.folder.native(); !(folder = llvm::sys::path::parent_path(folder)).empty();)
      llvm::append_range(outer, exportersByFolder.lookup(folder));
    llvm::sort(outer);
    for (const size_t index : outer) project.variables.inherit(projects[index].variables);
    project.variables.inherit(defaults);
  }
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
  ProjectReader reader(context, files);
  for (const bool entryPoints : {true, false})
    for (Makefile &file : files)
      if (entryPoints ? isEntryPoint(file) : !read.contains(&file)) {
        projects.push_back(reader.read(file));
        read.insert(projects.back().files.begin(), projects.back().files.end());
      }
  std::erase_if(projects, context.settings.additive ? servesAmd : staysAsItIs);

  inheritVariables(projects);
  return projects;
}

} // namespace cu2hip::make
