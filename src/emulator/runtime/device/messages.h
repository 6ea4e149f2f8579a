// What the runtime library says to the user, on standard error.
#pragma once

#include "emulator/runtime/abi.h"

#include <string>

namespace cu2hip {

__attribute__((format(printf, 1, 2))) std::string formatted(const char *pattern, ...);
std::string demangled(const char *name);
/// As in "main.cu:12".
std::string placeOf(const abi::Site *site);

void printNote(const std::string &message);

/// Ends the program for a fault of its own, by SIGABRT as AMD's runtime does.
[[noreturn]] void stopForFault(const std::string &message);
/// Ends the program because it needs `what`, which the emulator lacks.
[[noreturn]] void stopForLack(const std::string &what);

/// The value of an environment variable that holds a count.
uint64_t settingOr(const char *variable, uint64_t usual);

} // namespace cu2hip
