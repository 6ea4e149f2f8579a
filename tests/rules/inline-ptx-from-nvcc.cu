// nvcc's own PTX for __vadd4 and its family, ported and run on the host, gives what simd.h gives. Each checks the other.
// REQUIRES: sdk-amd, sdk-nvidia
// DEFINE: %{generate} = %python %S/Inputs/simd_from_nvcc.py %root/mappings/support/simd.yaml
// RUN: rm -rf %t && mkdir -p %t/in && %{generate} > %t/nvidia.cu
// RUN: %nvidia -rdc=true -ptx %t/nvidia.cu -o %t/nvidia.ptx
// RUN: %{generate} %t/nvidia.ptx > %t/in/main.cu && %cu2hip port %t/in -o %t/out
// RUN: %amd --offload-arch=gfx942 --cuda-host-only -include %root/tests/compat/Inputs/expect.h \
// RUN:   -include %root/tests/compat/Inputs/on_host.h -O1 -c %t/out/main.cu -o %t/main.o
// RUN: %cxx %t/main.o -o %t/main && %t/main
