#include "emulator/runtime/device/messages.h"

#include <charconv>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <mutex>

#include <cxxabi.h>
#include <unistd.h>

namespace cu2hip {
namespace {

constexpr int cannotEmulateStatus = 125;

/// Only the first thread to stop the program gets to say why.
void printLastWords(const std::string &message) {
  static std::mutex first;
  first.lock();
  fflush(stdout);
  fprintf(stderr, "cu2hip: error: %s\n", message.c_str());
}

} // namespace

std::string formatted(const char *pattern, ...) {
  char *text = nullptr;
  va_list arguments;
  va_start(arguments, pattern);
  const int size = vasprintf(&text, pattern, arguments);
  va_end(arguments);
  if (size < 0) return pattern;
  const std::unique_ptr<char, decltype(&free)> owner(text, free);
  return {text, static_cast<size_t>(size)};
}

std::string demangled(const char *name) {
  // A plain name such as "f" would be read as a type.
  if (strncmp(name, "_Z", 2) != 0) return name;
  const std::string symbol(name, strcspn(name, "."));
  const std::unique_ptr<char, decltype(&free)> text(__cxxabiv1::__cxa_demangle(symbol.c_str(), {}, {}, {}), free);
  return text ? text.get() : name;
}

std::string placeOf(const abi::Site *site) {
  return site->line ? formatted("%s:%u", site->file, site->line) : site->file;
}

void printNote(const std::string &message) { fprintf(stderr, "cu2hip: note: %s\n", message.c_str()); }

void stopForFault(const std::string &message) {
  printLastWords(message);
  abort();
}

void stopForLack(const std::string &what) {
  printLastWords("the emulator lacks " + what + ", so the program cannot go on; this says nothing about the port");
  _exit(cannotEmulateStatus);
}

uint64_t settingOr(const char *variable, uint64_t usual) {
  const char *text = getenv(variable);
  if (!text || !*text) return usual;
  uint32_t value = 0;
  const auto [end, error] = std::from_chars(text, text + strlen(text), value);
  if (error == std::errc() && !*end) return value;
  printLastWords(formatted("%s is '%s', which is not a number", variable, text));
  _exit(cannotEmulateStatus);
}

} // namespace cu2hip
