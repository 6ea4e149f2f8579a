"""Which of an SDK's headers make up each library, and which of their names are public."""

import re
from dataclasses import dataclass

from .headers import Symbol, Symbols, read_headers
from .sdks import Sdk


@dataclass(frozen=True)
class Library:
    """`files` matches the CUDA headers that declare the library's names, and `public` matches those names."""

    files: str
    public: str


# Helpers, include guards and calling conventions, which every header has.
_PRIVATE = re.compile(
    r".*\b(operator\b|deduction guide)|__internal|.*(_H|_H_|_H__|_HPP|_HPP__|_CUH|[A-Z]API|APIENTRY|_internal)$"
    r"|[A-Z]+_DEPRECATED(_|_ENUM|_ENUM_REPLACE_WITH|_REPLACE_WITH)?$|CUB_DETAIL_"
)
_DEVICE_INTERNALS = (
    r"std\b|(any|all|ballot|dadd|dmul|dsub|malloc|free|fdivide)$|CUDARTAPI|__[A-Z]|__cuda|.*_impl$|__\w+Atomic"
    r"|__nv_(?!fp128|aligned_|associate|bswap)|__(tile|device_builtin|specialization)"
    r"|__(no_return|thread|import|export|annotate|location)__|__cdecl"
)
_HALF = (
    r"__(h|u?(short|int|ll|char)|floats?2|double|low|bfloat|nv_|ld|st|NV_(E\d|NOSAT|SATFINITE))"
    r"|make_|h2?[a-z]|nv_|CUDART_|cudaRound"
)

# The first match wins.
LIBRARIES = {
    "graphics": Library(r"cuda(_(gl|egl|vdpau)_interop|GL|EGL|VDPAU)\.h", r"cu|CU"),
    "driver": Library(r"cuda(Profiler|(Profiler|GL|EGL|VDPAU)?Typedefs)?\.h", r"cu|CU|CIG_|cl_|NVCL_|PFN_cu"),
    "half": Library(r"cuda_(fp\d+|bf16)\.h(pp)?", _HALF),
    "complex": Library(r"cuComplex\.h", r"cu|make_"),
    "cooperative-groups": Library(r"cooperative_groups.*", r"cooperative_groups(?!::_|::thread_group_base)"),
    "wmma": Library(r"(crt/)?mma\.h(pp)?", r"nvcuda::wmma(?!::__[fg][re]|::helper)"),
    "nvrtc": Library(r"nvrtc\.h", r"_?nvrtc|NVRTC"),
    "cublaslt": Library(r"cublasLt\.h", r"cublas|CUBLAS"),
    "cublas": Library(r"cublas.*\.h", r"cublas|CUBLAS"),
    "cufft": Library(r"cufft(Xt)?\.h|cudalibxt\.h", r"cufft|CUFFT|NVFFT|cudaLibXt|cudaXt|libFormat|LIB_|MAX_CUDA"),
    "curand": Library(r"curand.*\.h", r"curand|CURAND|skipahead|mtgp32(dc_params|_(kernel_)?params)|MTGPDC"),
    "cusparse": Library(r"cusparse.*\.h", r"cusparse|CUSPARSE|\w+Info(_t)?$"),
    "cusolver": Library(r"cusolver.*\.h", r"cusolver|CUSOLVER|cudaLibMg|CUDALIBMG|cublas|CUBLAS|\w+Info(Host)?(_t)?$"),
    "cudnn": Library(r"cudnn.*\.h", r"cudnn|CUDNN"),
    "cutensor": Library(r"cutensor.*\.h", r"cutensor|CUTENSOR"),
    "nccl": Library(r"nccl\.h", r"nccl|NCCL"),
    "nvml": Library(r"nvml\.h", r"nvml|NVML"),
    "nvtx": Library(
        r"nvtx3/nv\w+\.h", r"nvtx|NVTX_(?!INLINE|DECLSPEC|VERSIONED|LINK|DYNAMIC|STATIC_CAST|NULLPTR|IMPL)"
    ),
    "cub": Library(r"cub/(?!agent/|detail/|.*/(dispatch|specializations)/).*", r"cub(::|$)|CUB_|Cub"),
    "thrust": Library(r"thrust/system/cuda/(?!detail/(?!par|execution_policy)).*", r"thrust::(system::)?cuda(::|$)"),
    "libcudacxx": Library(r"cuda/.*", r"cuda::[a-z]\w*$"),
    "device": Library(
        r"crt/(device_|math_|sm_|common_|host_defines).*|sm_\d.*|vector_.*|math_constants\.h|device_(atomic|launch).*"
        r"|(surface|texture)_\w*functions\.h|cuda_(pipeline|awbarrier)_primitives\.h",
        f"(?!{_DEVICE_INTERNALS})",
    ),
    "runtime": Library(
        r"cuda_(runtime|runtime_api|device_runtime_api|profiler_api|occupancy)\.h|channel_descriptor\.h"
        r"|(driver|library|device|surface|texture)_types\.h|driver_functions\.h",
        r"cuda|CU(?!DART_DEVICE)|make_cuda|libraryP|(MAJOR|MINOR)_VERSION|PATCH_LEVEL|OCC_|FUNC_SHMEM|PARTITIONED_GC|CACHE_PREFER|SHAREDMEM_",
    ),
}

# Headers that cannot be included together are read apart.
_CUDA_UNITS = (
    """cuda_runtime.h cuda.h cudaProfiler.h cuda_profiler_api.h cuda_occupancy.h math_constants.h cuComplex.h
    cuda_fp16.h cuda_bf16.h cuda_fp8.h cuda_fp6.h cuda_fp4.h crt/device_fp128_functions.h
    cuda_pipeline_primitives.h cuda_awbarrier_primitives.h cudaGL.h cudaEGL.h cudaVDPAU.h cuda_gl_interop.h
    cuda_egl_interop.h cuda_vdpau_interop.h cudaTypedefs.h cudaProfilerTypedefs.h cudaGLTypedefs.h
    cudaEGLTypedefs.h cudaVDPAUTypedefs.h nvrtc.h mma.h cublas_v2.h cublasLt.h cublasXt.h cufft.h cufftXt.h
    curand.h curand_kernel.h curand_mtgp32_host.h curand_mtgp32dc_p_11213.h cusparse.h cusolverDn.h cusolverSp.h
    cusolverRf.h cusolverMg.h cusolverSp_LOWLEVEL_PREVIEW.h cudnn.h cutensor.h cutensorMg.h nccl.h nvml.h
    nvtx3/nvToolsExt.h nvtx3/nvToolsExtCuda.h nvtx3/nvToolsExtCudaRt.h nvtx3/nvToolsExtSync.h
    nvtx3/nvToolsExtMem.h nvtx3/nvToolsExtMemCudaRt.h nvtx3/nvToolsExtPayload.h nvtx3/nvToolsExtCounters.h""",
    """cuda_runtime.h cublas.h cooperative_groups.h cooperative_groups/memcpy_async.h cooperative_groups/reduce.h
    cooperative_groups/scan.h cub/cub.cuh cub/block/block_run_length_decode.cuh cub/block/block_shuffle.cuh
    cub/grid/grid_barrier.cuh cub/thread/thread_search.cuh cub/util_allocator.cuh thrust/system/cuda/error.h
    thrust/system/cuda/execution_policy.h thrust/system/cuda/memory.h thrust/system/cuda/memory_resource.h
    thrust/system/cuda/vector.h cuda/annotated_ptr cuda/atomic cuda/barrier cuda/functional cuda/latch
    cuda/pipeline cuda/semaphore""",
)
HIP_HEADERS = """hip/hip_runtime.h hip/hip_complex.h hip/hip_fp16.h hip/hip_bf16.h hip/hip_fp8.h hip/hip_fp4.h
    hip/hip_fp6.h hip/hip_math_constants.h hip/hip_gl_interop.h hip/hip_cooperative_groups.h hip/hiprtc.h
    hipblas/hipblas.h hipblaslt/hipblaslt.h hipfft/hipfft.h hipfft/hipfftXt.h hiprand/hiprand.h hiprand/hiprand_kernel.h
    hiprand/hiprand_mtgp32_host.h hipsparse/hipsparse.h hipsolver/hipsolver.h hipcub/hipcub.hpp
    hiptensor/hiptensor.hpp miopen/miopen.h rccl/rccl.h roctracer/roctx.h rocblas/rocblas.h rocrand/rocrand.h
    rocsolver/rocsolver.h rocsparse/rocsparse.h rocrand/rocrand_kernel.h rocrand/rocrand_mtgp32_11213.h
    thrust/system/hip/error.h thrust/system/hip/memory.h thrust/system/hip/execution_policy.h
    thrust/system/hip/memory_resource.h thrust/system/hip/vector.h"""
HIP_DEFINES = ("HIPBLAS_V2", "ROCM_MATHLIBS_API_USE_HIP_COMPLEX", "HIP_ENABLE_WARP_SYNC_BUILTINS", "MIOPEN_BETA_API")


def read_sdk(sdk: Sdk) -> Symbols:
    """Every name of the libraries that this SDK has."""
    symbols: Symbols = {}
    for unit in _CUDA_UNITS if sdk.platform == "cuda" else (HIP_HEADERS,):
        headers = [header for header in unit.split() if sdk.has_header(header)]
        if sdk.platform == "cuda":
            # CUDA's VDPAU headers expect VDPAU's own to come first.
            headers.insert(0, "vdpau/vdpau.h")
        found = read_headers(sdk, headers, () if sdk.platform == "cuda" else HIP_DEFINES)
        symbols |= {name: symbol for name, symbol in found.items() if name not in symbols}
    return symbols


def library_of(symbol: Symbol) -> str | None:
    """The table in which a CUDA name belongs, or None if programs are not meant to use the name."""
    for name, library in LIBRARIES.items():
        if re.fullmatch(library.files, symbol.file):
            return name if re.match(library.public, symbol.name) and not _PRIVATE.match(symbol.name) else None
    return None
