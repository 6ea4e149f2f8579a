// RUN: %check_port
// RUN: %check_port --launch-style=macro
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

struct Log {};
template <typename T> class Box;
template <typename T> Log &operator<<(Log &, const Box<T> &);
// CHECK: template <typename T> Log &operator<<(Log &, const Box<T> &);

#define PRINTABLE(Type) friend Log &operator<<<T>(Log &, const Type<T> &)
// CHECK: #define PRINTABLE(Type) friend Log &operator<< <T>(Log &, const Type<T> &)

template <typename T> class Box {
  friend Log &operator<<<>(Log &, const Box &);
  // CHECK: friend Log &operator<< <>(Log &, const Box &);
#ifdef _WIN32
  friend Log &operator <<<T>(Log &, const Box &);
  // CHECK: friend Log &operator << <T>(Log &, const Box &);
#endif
};

Log &show(Log &log) { return log << Box<Box<Box<int>>>(); }
// CHECK: return log << Box<Box<Box<int>>>(); }
