// Some 600 PTX statements are ported, run on the host, and compared with a model of PTX written in Python. The port
// also compiles for each target, where NVIDIA's assembler confirms that the statements are valid.
// REQUIRES: sdk-amd, sdk-amd57, sdk-nvidia
// RUN: rm -rf %t && mkdir -p %t/in && %python %S/Inputs/ptx_values.py > %t/in/values.cu
// RUN: %cu2hip port %t/in -o %t/out
// RUN: %amd --offload-arch=gfx942 --cuda-host-only -DON_HOST -include %root/tests/compat/Inputs/on_host.h \
// RUN:   -O0 -Xarch_host -fsanitize=undefined -Xarch_host -fsanitize-trap=undefined -Wall -Wextra -Werror -c %t/out/values.cu -o %t/host.o
// RUN: %cxx %t/host.o -o %t/host && %python %S/Inputs/ptx_values.py %t/host
// RUN: for arch in gfx942 gfx1100; do \
// RUN:   %amd --offload-arch=$arch --cuda-device-only -std=c++11 -O1 -c %t/out/values.cu -o %t/amd.o || exit 1; \
// RUN: done
// RUN: %amd57 --offload-arch=gfx90a --cuda-device-only -O1 -c %t/out/values.cu -o %t/amd.o
// RUN: %nvidia -cubin %t/out/values.cu -o %t/nvidia.o
