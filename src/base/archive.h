// A binary form for plain data that one build of cu2hip writes and the same build reads: the built-in tables and
// the workers' results. A struct takes part by listing its members in `fields(archive)`.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/LEB128.h>
#include <llvm/Support/raw_ostream.h>

#include <string>
#include <type_traits>
#include <vector>

namespace cu2hip {

template <typename T>
concept ArchivedAsNumber = std::is_integral_v<T> || std::is_enum_v<T>;

class ArchiveWriter {
public:
  explicit ArchiveWriter(std::string &bytes) : out(bytes) {}
  template <typename... Values> void operator()(Values &...values) { (write(values), ...); }

private:
  template <ArchivedAsNumber T> void write(T value) { llvm::encodeULEB128(static_cast<uint64_t>(value), out); }
  void write(llvm::StringRef text) {
    write(text.size());
    out << text;
  }
  template <typename T> void write(std::vector<T> &items) {
    write(items.size());
    for (T &item : items) write(item);
  }
  template <typename T> auto write(T &value) -> decltype(value.fields(*this)) { value.fields(*this); }

  llvm::raw_string_ostream out;
};

/// A StringRef that it reads points into the archive's bytes.
class ArchiveReader {
public:
  explicit ArchiveReader(llvm::StringRef bytes) : rest(bytes) {}
  template <typename... Values> void operator()(Values &...values) { (read(values), ...); }
  bool isAtEnd() const { return rest.empty(); }

private:
  template <ArchivedAsNumber T> void read(T &value) {
    unsigned length = 0;
    value = static_cast<T>(llvm::decodeULEB128(rest.bytes_begin(), &length, rest.bytes_end()));
    rest = rest.substr(length);
  }
  void read(llvm::StringRef &text) {
    size_t size = 0;
    read(size);
    text = rest.take_front(size);
    rest = rest.substr(size);
  }
  void read(std::string &text) {
    llvm::StringRef view;
    read(view);
    text = view.str();
  }
  template <typename T> void read(std::vector<T> &items) {
    size_t size = 0;
    read(size);
    items.resize(size);
    for (T &item : items) read(item);
  }
  template <typename T> auto read(T &value) -> decltype(value.fields(*this)) { value.fields(*this); }

  llvm::StringRef rest;
};

template <typename T> std::string archive(T &value) {
  std::string bytes;
  ArchiveWriter writer(bytes);
  writer(value);
  return bytes;
}

template <typename T> T unarchive(llvm::StringRef bytes) {
  T value{};
  ArchiveReader reader(bytes);
  reader(value);
  return value;
}

} // namespace cu2hip
