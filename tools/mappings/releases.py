"""Which release of each library a packaged HIP SDK really holds."""

from functools import cache

from .sdks import Sdk, Version
from .tables import Entry

# The header whose presence shows that an SDK has the library. The other libraries come with HIP itself.
_HEADERS = {
    "cublaslt": "hipblaslt/hipblaslt.h",
    "cudnn": "miopen/miopen.h",
    "cutensor": "hiptensor/hiptensor.hpp",
    "wmma": "rocwmma/rocwmma.hpp",
}

# Frameworks are no part of an SDK.
_HEADERS |= {"torch": "torch/extension.h", "tensorflow": "tensorflow/core/framework/op.h"}

# Debian's libraries do not all come from the ROCm release of its HIP.
_PACKAGED: dict[Version, dict[str, Version]] = {
    (5, 7): {"cublas": (5, 5), "cufft": (6, 1), "cusolver": (5, 5), "nccl": (5, 4)},
    (6, 4): {"nccl": (5, 4)},
}


@cache
def release(sdk: Sdk, library: str) -> Version | None:
    if library in _HEADERS and not sdk.has_header(_HEADERS[library]):
        return None
    return _PACKAGED.get(sdk.version, {}).get(library, sdk.version)


def promised(entry: Entry, sdk: Sdk) -> bool:
    """Whether the entry says that this SDK has its HIP name."""
    held = release(sdk, entry.table.library)
    return bool(entry.supported and sdk.platform in entry.platforms and held and entry.since(sdk.platform) <= held)
