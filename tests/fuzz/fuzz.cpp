#include "fuzz.h"

#include "fix/apply.h"
#include "fix/merge.h"

namespace cu2hip {

void fuzzPorter(Porter &port, const char *fileName, const std::string &text) {
  static std::vector<std::string> warnings;
  static const std::unique_ptr<Tables> tables = llvm::cantFail(Tables::load({}, warnings));
  const fs::path root = "/cu2hip-fuzz";
  Tree tree{{root}, root, {{root, TreeEntry::Type::Folder}, {root / fileName}, {root / "a.cu"}}};
  llvm::sort(tree.entries);
  Settings settings;
  settings.rename = text.size() % 2 == 0;
  const Renames renames = settings.rename ? llvm::cantFail(planRenames(tree)) : Renames();
  const CodeBase base;
  BuildFile file{root / fileName, buildKindOf(fileName), {text, {}}, {}, {}};
  std::vector<AddedFile> added;
  port({tree, settings, *tables, base, {}, renames}, {&file}, added);

  settle(file.changes);
  unsigned done = 0;
  for (const Edit &edit : editsOf(file.changes)) {
    require(done <= edit.span.begin && edit.span.begin <= edit.span.end, "edits overlap");
    done = edit.span.end;
  }
  require(done <= text.size(), "an edit lies outside the file");
  for (const Finding &finding : file.changes.findings) require(finding.offset <= text.size(), "a finding lies outside");
  applyEdits(text, toByteEdits(file.content, editsOf(file.changes)));
}

} // namespace cu2hip

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const cu2hip::StringRef bytes(reinterpret_cast<const char *>(data), size);
  const std::optional<cu2hip::DecodedText> decoded = cu2hip::decode(bytes);
  if (!decoded) return -1;
  cu2hip::require(cu2hip::originalBytes(*decoded) == bytes, "the text does not encode back to its bytes");
  cu2hip::fuzz(decoded->text);
  return 0;
}
