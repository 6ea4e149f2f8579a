#include "fuzz.h"

void cu2hip::fuzz(const std::string &text) { fuzzPorter(portCMakeFiles, "CMakeLists.txt", text); }
