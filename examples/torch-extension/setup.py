from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(
    name="row_statistics",
    ext_modules=[
        CUDAExtension(
            "row_statistics",
            ["csrc/bindings.cpp", "csrc/row_statistics.cu"],
            extra_compile_args={
                "cxx": ["-O3"],
                "nvcc": ["-O3", "-gencode", "arch=compute_80,code=sm_80", "--expt-extended-lambda", "-lineinfo"],
            },
        )
    ],
    cmdclass={"build_ext": BuildExtension},
)
