#include "fuzz.h"

void cu2hip::fuzz(const std::string &text) { fuzzPorter(portMakefiles, "Makefile", text); }
