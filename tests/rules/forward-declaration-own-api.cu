// RUN: rm -rf %t && mkdir %t && cp %s %t/loader.cpp
// RUN: %cu2hip port %t/loader.cpp | cmp - %s

// A loader that declares the API for itself keeps its handles, though they come before its constants.
extern "C" {
typedef struct CUctx_st *CUcontext;
typedef enum cudaError_enum { CUDA_SUCCESS = 0 } CUresult;
extern CUresult (*cuCtxDestroy)(CUcontext);
}

bool release(CUcontext context) { return cuCtxDestroy(context) == CUDA_SUCCESS; }

#ifdef _WIN32
void drop(CUcontext context) { cuCtxDestroy(context); }
#endif
