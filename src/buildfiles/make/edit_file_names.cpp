#include "base/spelling.h"
#include "buildfiles/make/edits.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::make {
namespace {

/// Whether the path that ends at `end` is written out in full, and is that of a file that keeps its name.
bool keepsItsName(const BuildContext &build, const Makefile &file, size_t end) {
  const StringRef before = StringRef(file.file.content.text).take_front(end);
  const size_t start = before.find_last_of(" \t\r\n\"'=:,(") + 1;
  const fs::path path = (file.file.path.parent_path() / before.substr(start).str()).lexically_normal();
  return isFile(path) && !build.renames.contains(path);
}

} // namespace

// An object such as `a.cu.o` changes with its source, since its name may be derived from the source's.
void editFileNames(const BuildContext &build, Makefile &file) {
  const StringRef text = file.file.content.text;
  const std::vector<Span> &comments = file.script.comments;
  for (size_t at = 0; (at = text.find(".cu", at)) != StringRef::npos; ++at) {
    const StringRef suffix = text.substr(at, 1 + text.substr(at + 1).take_while(isWordCharacter).size());
    const std::optional<std::string> renamed = withHipSuffix(suffix);
    const StringRef rest = text.substr(at + suffix.size());
    const StringRef further = rest.starts_with(".") ? rest.drop_front().take_while(isWordCharacter) : "";
    const auto comment = llvm::partition_point(comments, [&](Span span) { return span.end <= at; });
    if (!renamed || (comment != comments.end() && comment->contains(at)) || further == "in" ||
        sourceKindOf("a." + further.str()) != SourceKind::None || keepsItsName(build, file, at + suffix.size()))
      continue;
    file.respell({static_cast<unsigned>(at), static_cast<unsigned>(at + suffix.size())}, *renamed);
  }
  // As in `SUFFIX = cu` and `%.$(SUFFIX)`.
  for (const Statement &statement : file.script.statements)
    for (const Word &word : statement.words)
      if (const auto renamed = withHipSuffix("." + word.text.str());
          renamed && !word.text.contains('.') && statement.kind == Statement::Kind::Assignment &&
          text.contains(fmt::format(".$({})", statement.name)))
        file.respell(word.span, renamed->substr(1));
}

} // namespace cu2hip::make
