#include "driver/record.h"

#include "base/encoding.h"
#include "mapping/embedded.h"
#include "project/build_kind.h"
#include "project/git.h"
#include "project/tree.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Base64.h>
#include <llvm/Support/CRC.h>

namespace cu2hip {
namespace {

constexpr StringRef title = "cu2hip-record ", linesLabel = "lines:";
constexpr unsigned formatVersion = 1;
constexpr std::array<StringRef, 3> kindNames = {"file", "executable", "symlink"};

using Rows = std::vector<std::pair<std::string, Recorded>>;

std::string escaped(StringRef path) {
  std::string text;
  for (const char c : path)
    text += llvm::isPrint(c) && !StringRef(" %#").contains(c) ? std::string(1, c)
                                                              : fmt::format("%{:02X}", static_cast<uint8_t>(c));
  return text;
}

/// Nothing for a path that could lead out of the folder.
std::optional<std::string> readPath(StringRef word) {
  std::string path;
  for (size_t at = 0; at < word.size(); ++at) {
    uint8_t byte = word[at];
    if (byte == '%' && word.substr(std::exchange(at, at + 2) + 1, 2).getAsInteger(16, byte)) return std::nullopt;
    path += static_cast<char>(byte);
  }
  const auto isOdd = [](StringRef part) { return part.empty() || part == "." || part == ".." || part.contains('\0'); };
  return llvm::any_of(llvm::split(path, '/'), isOdd) ? std::nullopt : std::optional(path);
}

/// PATH KIND PROJECT OBJECT [lines:FINGERPRINTS]
bool readRow(StringRef line, Rows &rows) {
  constexpr size_t objectNameSize = 40;
  llvm::SmallVector<StringRef> words;
  line.split(words, ' ');
  if (words.size() != 4 && words.size() != 5) return false;
  const std::optional<std::string> path = readPath(words[0]);
  const auto kind = llvm::find(kindNames, words[1]) - kindNames.begin();
  Recorded file{.kind = static_cast<Recorded::Kind>(kind), .objectName = words[3].str()};
  if (!path || kind == std::ssize(kindNames) || words[2].getAsInteger(10, file.project) ||
      words[3].size() != objectNameSize || !llvm::all_of(words[3], llvm::isHexDigit))
    return false;
  if (words.size() == 5) {
    if (!words[4].consume_front(linesLabel) || words[4].size() % fingerprintSize != 0) return false;
    file.fingerprints = words[4].str();
  }
  rows.emplace_back(*path, std::move(file));
  return true;
}

llvm::Expected<Rows> readRows(const std::string &name, StringRef text) {
  const auto damaged = [&](size_t line) {
    return failure("{}:{}: this record of an earlier port is damaged, so nothing is written; restore it, or delete it "
                   "and the port will back up each file that differs",
                   name, line);
  };
  const std::vector<StringRef> lines = linesOf(text);
  StringRef first = text.split('\n').first.rtrim();
  unsigned version = 0;
  if (!first.consume_front(title) || first.getAsInteger(10, version) || version == 0) return damaged(1);
  if (version > formatVersion)
    return failure("{}: this record of an earlier port has version {}, which needs a newer cu2hip; nothing is written",
                   name, version);
  Rows rows;
  bool hasEnded = false;
  for (size_t at = 1; at < lines.size(); ++at) {
    const StringRef line = lines[at].rtrim();
    if (line.empty() || line.starts_with("#")) continue;
    if (hasEnded || (line != "end" && !readRow(line, rows))) return damaged(at + 1);
    hasEnded = line == "end";
  }
  if (!hasEnded) return damaged(lines.size());
  return rows;
}

} // namespace

std::string fingerprintOf(StringRef line) {
  const bool isEnded = line.consume_back("\r\n") || line.consume_back("\n");
  const uint32_t sum = llvm::crc32(isEnded, llvm::arrayRefFromStringRef(line));
  return llvm::encodeBase64(
      std::array{static_cast<uint8_t>(sum), static_cast<uint8_t>(sum >> 8), static_cast<uint8_t>(sum >> 16)});
}

std::vector<StringRef> linesOf(StringRef text) {
  std::vector<StringRef> lines;
  for (; !text.empty(); text = text.drop_front(lines.back().size()))
    lines.push_back(text.take_front(std::min(text.find('\n'), text.size()) + 1));
  return lines;
}

Recorded describeFile(const fs::path &name, StringRef bytes) {
  constexpr size_t largestCode = 4 << 20, largestOtherText = 128 << 10;
  const bool isCode = sourceKindOf(name) != SourceKind::None || buildKindOf(name) != BuildKind::None;
  Recorded file{.objectName = objectNameOf(bytes)};
  if (bytes.size() > (isCode ? largestCode : largestOtherText)) return file;
  if (const std::optional<DecodedText> content = decode(bytes)) {
    std::string &fingerprints = file.fingerprints.emplace();
    for (const StringRef line : linesOf(content->text)) fingerprints += fingerprintOf(line);
  }
  return file;
}

llvm::Expected<Record> readRecord(const fs::path &path) {
  std::error_code ignored;
  if (!fs::exists(path, ignored)) return Record();
  llvm::Expected<std::string> bytes = readBytes(path);
  if (!bytes) return bytes.takeError();
  llvm::Expected<Rows> rows = readRows(shownPath(path), decode(*bytes).value_or(DecodedText()).text);
  if (!rows) return rows.takeError();
  return Record(rows->begin(), rows->end());
}

std::string recordText(const Record &record) {
  std::string text = fmt::format(
      "{}{}\n# What cu2hip generated here, so that the next port can keep your edits. Commit it as it is.\n", title,
      formatVersion);
  for (const auto &[path, file] : record)
    text += fmt::format("{} {} {} {}{}\n", escaped(path), kindNames[static_cast<size_t>(file.kind)], file.project,
                        file.objectName, file.fingerprints ? " " + linesLabel.str() + *file.fingerprints : "");
  return text + "end\n";
}

llvm::ArrayRef<Recorded> releasedForms(const std::string &name) {
  static const auto forms = [] {
    const std::string path = "src/driver/assets/release-0.1.0.record";
    std::map<std::string, std::vector<Recorded>> byName;
    for (auto &[file, form] : llvm::cantFail(readRows(path, embeddedFile(path)))) byName[file].push_back(form);
    return byName;
  }();
  const auto found = forms.find(name);
  if (found == forms.end()) return {};
  return found->second;
}

} // namespace cu2hip
