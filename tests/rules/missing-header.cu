// RUN: %check_port
// RUN: mkdir -p %t.include && echo 'struct Image { void *pixels; };' > %t.include/imaging.h
// RUN: %check_port --prefix FOUND -I %t.include
#include <cuda_runtime.h>
#include <imaging.h>
// FINDING: :[[@LINE-1]]:{{.*}} warning: cannot find 'imaging.h' [missing-header]
// CHECK: #include <imaging.h>

#ifdef _WIN32
#include <windows.h>
#endif

void release(Image &image) { cudaFree(image.pixels); }
// CHECK: void release(Image &image) { hipFree(image.pixels); }
// FOUND: void release(Image &image) { hipFree(image.pixels); }
