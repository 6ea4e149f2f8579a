// RUN: %check_port
#include <cuda_runtime.h>

template <typename T> T first(long value) {
  T values[] = {value};
  // FINDING: :[[@LINE-1]]:{{.*}} error: AMD's compiler does not narrow a value inside braces [narrowing]
  // CHECK: T values[] = {value};
  return values[0];
}
template int first<int>(long);
template long first<long>(long);
