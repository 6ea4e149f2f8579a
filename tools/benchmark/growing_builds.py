"""Builds with many files, variables or commands."""

from .growing import ADDITIVE, COPY, DIFF, Case, case

CUDA = {"k.cu": "cudaStream_t stream;\n"}
TOP = "cmake_minimum_required(VERSION 3.21)\nproject(x CUDA)\n"
SUBPROJECTS = {
    "CMakeLists.txt": TOP + "«add_subdirectory(d{n})\n»",
    "d{n}/CMakeLists.txt": """project(d{n} CUDA)
include(flags.cmake)
find_package(CUDAToolkit)
set(LIBS CUDA::cublas)
add_executable(a{n} a.cu)
target_link_libraries(a{n} ${LIBS})
""",
    "d{n}/flags.cmake": 'set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -O2 -lineinfo")\n',
    "d{n}/host.cpp": "int f();\n",
}
RULE = "a: k.cu\n\tnvcc $(FLAGS) -o $@ $< -lcublas\n"
MAKEFILES = {
    "Makefile": "export\n«DIRS += d{n}\nV{n} = {n}\n»",
    "common.mk": "NVCC = $(CUDA_HOME)/bin/nvcc\nFLAGS = -arch=sm_70 -rdc=true\n%.o: %.cu\n\t$(NVCC) $(FLAGS) -c $<\n",
    "d{n}/Makefile": "include $(TOP)/common.mk\ninclude $(HERE)/own.mk\na: a.o\n\t$(NVCC) -o $@ $^ $(DIRS_USED)\n",
    "d{n}/own.mk": "FLAGS += -lineinfo\n",
    "d{n}/host.cpp": "int f();\n",
}
SETUP = "import torch\nfrom torch.utils.cpp_extension import CUDAExtension\n"


def cmake(size: int, text: str, *commands: str) -> Case:
    return case(size, CUDA | {"CMakeLists.txt": TOP + text}, *commands)


def make(size: int, text: str, *commands: str) -> Case:
    return case(size, CUDA | {"Makefile": text}, *commands)


def setup(size: int, text: str) -> Case:
    return case(size, {"setup.py": SETUP + text})


CASES = {
    "cmake-subprojects": case(300, SUBPROJECTS),
    "cmake-subprojects-additive": case(300, SUBPROJECTS, ADDITIVE),
    "cmake-subprojects-again": case(300, SUBPROJECTS, COPY, "check ../out"),
    "cmake-nvidia-chain": case(
        300,
        {
            "CMakeLists.txt": TOP + 'if(HIP_PLATFORM STREQUAL "nvidia")\ninclude(m0.cmake)\nendif()\n',
            "m{n}.cmake": "include(m{n+1}.cmake)\nset(CMAKE_CUDA_FLAGS -G)\n",
        },
    ),
    "cmake-variable-chain": cmake(1000, "set(V0 -G)\n«set(V{n+1} ${V{n}})\n»set(CMAKE_CUDA_FLAGS ${V{size}})\n"),
    "cmake-targets": cmake(500, "«add_executable(a{n} k.cu)\ntarget_link_libraries(a{n} CUDA::cudart cublas)\n»"),
    "cmake-long-list": cmake(3000, "set(NAMES\n«name{n}\n»)\nadd_executable(a «k{n}.cu »)\n", f"{DIFF} --rename"),
    "cmake-long-flags": cmake(1000, "target_compile_options(a PRIVATE\n«-DA{n} -G --use_fast_math\n»)\n"),
    "cmake-long-string": cmake(
        1000, 'set(CMAKE_CUDA_FLAGS "«-DA={n},b -Xcompiler -O2 -gencode arch=compute_70,code=sm_70 »")\n'
    ),
    "cmake-long-link": cmake(1000, "target_link_libraries(a «CUDA::cudart own{n} -lcublas »)\n"),
    "cmake-expressions": cmake(1000, "target_compile_options(a PRIVATE «$<$<COMPILE_LANGUAGE:CUDA>:-lineinfo> »)\n"),
    "cmake-nested-expressions": cmake(1000, "add_compile_options(«$<$<COMPILE_LANGUAGE:CUDA>:»-G«>»)\n"),
    "cmake-nested-ifs": cmake(1000, "«if(A{n})\nset(CMAKE_CUDA_FLAGS -G)\n»«endif()\n»"),
    "cmake-long-condition": cmake(1000, "if(A« OR CMAKE_CUDA_COMPILER_VERSION VERSION_LESS {n}»)\nendif()\n"),
    "make-folders": case(300, MAKEFILES),
    "make-folders-additive": case(300, MAKEFILES, ADDITIVE),
    "make-folders-again": case(300, MAKEFILES, COPY, "check ../out"),
    "make-includes": case(300, CUDA | {"Makefile": "«include $(TOP)/m{n}.mk\n»" + RULE, "m{n}.mk": "FLAGS += -G\n"}),
    "make-include-chain": case(300, CUDA | {"Makefile": "include m0.inc\n" + RULE, "m{n}.inc": "include m{n+1}.inc\n"}),
    "make-outside-includes": make(1000, "«-include out{n}.mk\n»a: k.cu\n\t$(NVCC) $<\n"),
    "make-variable-chain": make(1000, "V0 = -G\n«V{n+1} = $(V{n})\n»FLAGS = $(V{size})\n" + RULE),
    "make-appends": make(1000, "«FLAGS := $(FLAGS) -DA{n} -lineinfo\n»" + RULE, f"{DIFF} --rename"),
    "make-computed-names": make(500, "«F{n}_debug = -G\nFLAGS += $(F{n}_$(MODE))\n»" + RULE),
    "make-rules": make(
        500,
        "HEADERS = «h{n}.h »\n«a{n}: k{n}.o $(HEADERS)\n"
        "\tnvcc -rdc=true -arch=sm_70 -Xcompiler -fopenmp $< -lown{n} -lgomp\n»",
    ),
    "make-flags-by-target": make(300, "«a{n}.o: FLAGS += -DA{n}\na{n}.o: k.cu\n\tnvcc $(FLAGS) -c $<\n»"),
    "make-long-command": make(1000, "a: k.cu\n\tnvcc «-G -DA{n} -lcudart a{n}.o »\n"),
    "make-long-recipe": make(1000, "a: k.cu\n\t«nvcc -G k.cu -lcuda; »true\n"),
    "make-nested-calls": make(1000, "FLAGS = «$(strip »-G«)»\n" + RULE),
    "make-nested-ifs": make(1000, "«ifdef A{n}\nFLAGS += -G\n»«endif\n»" + RULE),
    "make-host-rules": case(
        30,
        {
            "Makefile": "«a{n}.o: a{n}.cpp\n\tg++ -c a{n}.cpp\n\tcp a{n}.h /opt\n»" + RULE,
            "a{n}.cpp": "#include <cuda_runtime.h>\n",
        },
    ),
    "other-builds": case(300, {"Makefile": "«V{n} = {n}\n»" + RULE, "d{n}/BUILD": 'cuda_library(name = "k")\n'}),
    "setup-nested-lists": setup(10000, 'nvcc_flags = «[»"-G"«]»\n'),
    "setup-long-list": setup(1000, 'nvcc_flags = [«"-G", "-DA{n}", other{n}, »]\n'),
    "setup-long-sum": setup(1000, 'nvcc_flags = «["-G"] + other{n} + »[]\n'),
    "setup-appends": setup(1000, '«nvcc_flags.append("-G")\nx{n} = 1\n»'),
    "setup-variable-chain": setup(1000, 'v0 = ["-G"]\n«v{n+1} = v{n}\n»nvcc_flags = v{size}\n'),
    "setup-elif-chain": setup(1000, 'if a:\n  pass\n«elif a{n}:\n  nvcc_flags = ["-G"]\n»'),
    "setup-extensions": setup(
        500, 'all = [«CUDAExtension("e{n}", ["k.cu"], extra_compile_args={"nvcc": ["-G"]}),\n»]\n'
    ),
}
