"""Runs a test's setup.py against a mock of PyTorch for one platform, and prints what it passes to CUDAExtension."""

import runpy
import sys
from unittest import mock

script, platform = sys.argv[1:]
torch = mock.MagicMock()
torch.version.hip = "6.4" if platform == "amd" else None
torch.utils.cpp_extension.CUDAExtension = lambda *arguments, **keywords: print(*arguments, keywords)
sys.modules |= {
    "setuptools": mock.MagicMock(),
    "torch": torch,
    "torch.utils": torch.utils,
    "torch.utils.cpp_extension": torch.utils.cpp_extension,
}
runpy.run_path(script)
