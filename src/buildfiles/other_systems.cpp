#include "base/yaml.h"
#include "buildfiles/common/porters.h"
#include "fix/lines.h"
#include "mapping/embedded.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

constexpr size_t maxFindings = 3;

using Texts = std::vector<std::string>;

struct System {
  std::string name, advice;
  Texts files, marks;
};

struct Table {
  Texts marks, hipMarks;
  std::vector<System> systems;
};

Table readTable() {
  constexpr StringRef path = "mappings/tools/build-systems.yaml";
  YamlReader yaml(path.str(), embeddedFile(path).str());
  const auto texts = [&](const YAML::Node &list) {
    Texts all;
    for (const YAML::Node &item : yaml.items(list)) all.push_back(yaml.text(item));
    return all;
  };
  yaml.checkFormatVersion();
  Table table{texts(yaml.root()["marks"]), texts(yaml.root()["hip-marks"]), {}};
  yaml.forEachPair(yaml.root()["systems"], [&](const YAML::Node &name, const YAML::Node &entry) {
    table.systems.push_back(
        {yaml.text(name), yaml.text(entry["advice"]), texts(entry["files"]), texts(entry["marks"])});
  });
  if (llvm::Error error = yaml.finish()) llvm::report_fatal_error(std::move(error));
  return table;
}

/// XML's comments, or else those that run to the end of a line.
std::vector<Span> commentsOf(const BuildFile &file) {
  const StringRef text = file.content.text;
  const bool isXml = text.ltrim().starts_with("<");
  const StringRef opener = isXml ? "<!--" : file.path.extension() == ".lua" ? "--" : "#";
  std::vector<Span> comments;
  char quote = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const bool startsLine = at == 0 || text[at - 1] == '\n';
    if (!quote && (text.substr(at).starts_with(opener) || (startsLine && text.substr(at).starts_with("dnl ")))) {
      const size_t end = std::min(isXml ? text.find("-->", at) : text.find_first_of("\r\n", at), text.size());
      comments.push_back(
          {static_cast<unsigned>(at), static_cast<unsigned>(std::min(end + (isXml ? 3 : 0), text.size()))});
      at = comments.back().end - 1;
    } else if (quote ? c == quote || c == '\n' : !isXml && (c == '"' || c == '\'')) {
      quote = quote ? 0 : c;
    }
  }
  return comments;
}

/// Where each mark first stands outside comments, and not as the end of a longer word.
std::vector<Span> findMarks(const BuildFile &file, StringRef lowerText, const Texts &marks) {
  std::vector<Span> found;
  for (const StringRef mark : marks) {
    const std::string lowerMark = mark.lower();
    for (size_t at = 0; (at = lowerText.find(lowerMark, at)) != StringRef::npos; ++at) {
      const StringRef before = lowerText.take_front(at);
      const bool isInWord = at > 0 && llvm::isAlpha(mark.front()) && llvm::isAlpha(before.back()) &&
                            !before.ends_with("-l") && !before.ends_with("lib");
      const auto comment = llvm::partition_point(file.comments, [&](Span span) { return span.end <= at; });
      if (isInWord || (comment != file.comments.end() && comment->contains(at))) continue;
      found.push_back({static_cast<unsigned>(at), static_cast<unsigned>(at + mark.size())});
      break;
    }
  }
  return found;
}

bool namesGpu(const fs::path &path) {
  const std::string text = llvm::expectedToOptional(readText(path)).value_or("");
  return llvm::any_of(std::array{"cuda", "nvcc", "hip"},
                      [&](StringRef mark) { return StringRef(text).contains_insensitive(mark); });
}

/// Whether the file's folder, or one above it, also has a build for the GPU that is ported.
bool hasPortedBuild(const BuildContext &context, const BuildFile &file) {
  const Tree &tree = context.tree;
  for (fs::path folder = file.path.parent_path(); isWithin(folder, tree.root); folder = folder.parent_path()) {
    for (const char *name : {"CMakeLists.txt", "GNUmakefile", "Makefile", "makefile"}) {
      const TreeEntry *entry = tree.find(folder / name);
      if (!entry || entry->isExcluded || entry->path == file.path || tree.find(entry->path.string() + ".in")) continue;
      if (context.memo.of([&] { return namesGpu(entry->path); }, entry)) return true;
    }
    if (folder == tree.root) break;
  }
  return false;
}

void report(const BuildContext &context, BuildFile &file, const Table &table) {
  const std::string name = StringRef(file.path.filename().native()).lower();
  // Automake writes Makefile.in from Makefile.am.
  if (name == "makefile.in" && context.tree.find(fs::path(file.path).replace_extension(".am"))) return;
  const System &system = *llvm::find_if(table.systems, [&](const System &candidate) {
    return llvm::any_of(candidate.files, [&](const std::string &end) { return name.ends_with(end); });
  });
  const StringRef text = file.content.text;
  const std::string lowerText = text.lower();
  file.comments = commentsOf(file);
  if (!findMarks(file, lowerText, table.hipMarks).empty()) return;
  std::vector<Span> marks = findMarks(file, lowerText, system.marks);
  llvm::append_range(marks, findMarks(file, lowerText, table.marks));
  if (marks.empty()) return;
  llvm::sort(marks);

  // Where there is another way to build, one reminder is enough.
  const bool isOnlyBuild = !hasPortedBuild(context, file);
  const LineIndex lines(text);
  std::vector<Finding> &findings = file.changes.findings;
  for (const Span mark : marks) {
    if (findings.size() == (isOnlyBuild ? maxFindings : 1)) break;
    if (findings.empty() || lines.lineOf(findings.back().offset) != lines.lineOf(mark.begin))
      findings.push_back({mark.begin, isOnlyBuild ? Severity::Error : Severity::Warning, "build-system",
                          fmt::format("this {} build uses CUDA, and is not ported", system.name), system.advice});
  }
}

} // namespace

void reportOtherBuildSystems(const BuildContext &context, llvm::ArrayRef<BuildFile *> files, std::vector<AddedFile> &) {
  static const Table table = readTable();
  for (BuildFile *file : files) report(context, *file, table);
}

} // namespace cu2hip
