// __host__ and __device__ for a header that a host compiler may read with no HIP installed.
#ifndef CU2HIP_EXECUTION_SPACE_H
#define CU2HIP_EXECUTION_SPACE_H

#if defined(__HIP__) || defined(__CUDACC__)
#define CU2HIP_HOST __attribute__((host))
#define CU2HIP_DEVICE __attribute__((device))
#else
#define CU2HIP_HOST
#define CU2HIP_DEVICE
#endif

#endif
