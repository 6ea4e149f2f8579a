// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>
#include <inttypes.h>
#include <string>

#define UNIT " ms"
#define SHOW(count) printf("%"PRIu64 UNIT, count)
// CHECK: #define SHOW(count) printf("%" PRIu64 UNIT, count)

const char *label = "time in"UNIT"\n";
// CHECK: label = "time in" UNIT"\n";

using namespace std::string_literals;
size_t operator""_size(const char *, size_t size) { return size; }
// CHECK: size_t operator""_size(
const size_t sizes[] = {"real"_size, "real"s.size(), sizeof("wide"L"text")};
// CHECK: {"real"_size, "real"s.size(), sizeof("wide" L"text")};
