include $(dir $(lastword $(MAKEFILE_LIST)))cu2hip/hip.mk

NVCC ?= $(HIPCC) $(HIP_FLAGS)
NVCCFLAGS = -O2 $(if $(HIP_AMD),,-arch=sm_80) -Iinclude $(if $(HIP_AMD),-Wall,-Xcompiler -Wall)

sum: sum.o main.o
	$(NVCC) $^ -o $@ $(HIP_LIBS)

sum.o: src/sum.cu
	$(NVCC) $(NVCCFLAGS) -c $< -o $@

main.o: src/main.cpp
	$(CXX) -Iinclude -c $< -o $@
