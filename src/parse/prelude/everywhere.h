// Makes every later function callable from both host and device code, so that no call is lost from the AST because of
// where it stands.
#ifndef CU2HIP_EVERYWHERE_H
#define CU2HIP_EVERYWHERE_H

// Clang declares the allocation functions by itself, once for each side, so their header must come first. It
// also declares std::terminate, which must be on the same side in <exception>.
#include <exception>
#include <new>
__attribute__((device)) void *operator new(decltype(sizeof 0), void *) noexcept;
__attribute__((device)) void *operator new[](decltype(sizeof 0), void *) noexcept;

#pragma clang force_cuda_host_device begin
#endif
