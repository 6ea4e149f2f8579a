// A test program in CUDA. It is ported with its tests, and then runs on the emulator or on a GPU.
#ifndef CU2HIP_TESTS_HARNESS_H
#define CU2HIP_TESTS_HARNESS_H

#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

struct Test {
  const char *name;
  void (*run)();
};
static std::vector<Test> allTests;

#define TEST(name)                                                                                                     \
  static void name();                                                                                                  \
  static const bool name##Registered = (allTests.push_back(Test{#name, name}), true);                                  \
  static void name()

// `index` says which thread or element is wrong.
#define EXPECT(index, actual, expected) expectEqual(__FILE__, __LINE__, #actual, index, actual, expected)

template <class Actual, class Expected>
void expectEqual(const char *file, int line, const char *text, long index, Actual actual, Expected expected) {
  if (actual == static_cast<Actual>(expected)) return;
  std::printf("%s:%d: at %ld, %s is %.17g, not %.17g\n", file, line, index, text, static_cast<double>(actual),
              static_cast<double>(static_cast<Actual>(expected)));
  std::exit(EXIT_FAILURE);
}

// Zeroed memory that host and device share. It lasts as long as the test's process.
template <class T> T *allocate(size_t count) {
  void *memory = nullptr;
  EXPECT(0, cudaMallocManaged(&memory, count * sizeof(T), cudaMemAttachGlobal), cudaSuccess);
  EXPECT(0, cudaMemset(memory, 0, count * sizeof(T)), cudaSuccess);
  EXPECT(0, cudaDeviceSynchronize(), cudaSuccess);
  return static_cast<T *>(memory);
}

template <class... Parameters, class... Arguments>
void launch(void (*kernel)(Parameters...), dim3 grid, dim3 block, Arguments... arguments) {
  kernel<<<grid, block>>>(arguments...);
  EXPECT(0, cudaGetLastError(), cudaSuccess);
  EXPECT(0, cudaDeviceSynchronize(), cudaSuccess);
}

// The same numbers for a seed, on every machine.
class Random {
public:
  explicit Random(unsigned seed) : state(seed) {}

  unsigned bits() {
    state = state * 6364136223846793005ull + 1442695040888963407ull;
    return static_cast<unsigned>(state >> 32);
  }
  unsigned below(unsigned limit) {
    return static_cast<unsigned>(static_cast<unsigned long long>(bits()) * limit >> 32);
  }
  int *array(size_t count, unsigned limit) {
    int *const numbers = allocate<int>(count);
    for (size_t i = 0; i < count; ++i) numbers[i] = static_cast<int>(below(limit));
    return numbers;
  }

private:
  unsigned long long state;
};

// Each test has its own process, so that a trap or a hang ends only that test.
int main() {
  int failures = 0;
  for (const Test &test : allTests) {
    std::fflush(stdout);
    if (fork() == 0) {
      test.run();
      return EXIT_SUCCESS;
    }
    int status = -1;
    wait(&status);
    failures += status != 0;
    std::printf("%s %s\n", status == 0 ? "passed" : "FAILED", test.name);
  }
  return failures == 0 && !allTests.empty() ? EXIT_SUCCESS : EXIT_FAILURE;
}

#endif
