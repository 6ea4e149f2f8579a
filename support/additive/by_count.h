// For an additive port: CU2HIP_BY_COUNT(F_, a, b) is F_2(a, b). HIP has other functions for some of CUDA's overloads.
#ifndef CU2HIP_BY_COUNT_H
#define CU2HIP_BY_COUNT_H

#define CU2HIP_BY_COUNT(prefix, ...) CU2HIP_NAME_WITH(prefix, CU2HIP_COUNT_OF(__VA_ARGS__))(__VA_ARGS__)

#define CU2HIP_NAME_WITH(prefix, count) CU2HIP_PASTE_COUNT(prefix, count)
#define CU2HIP_PASTE_COUNT(prefix, count) prefix##count
#define CU2HIP_COUNT_OF(...)                                                                                           \
  CU2HIP_PICK_COUNT(__VA_ARGS__, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12,   \
                    11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)
#define CU2HIP_PICK_COUNT(a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20,   \
                          a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, a31, a32, count, ...)                      \
  count

#endif
