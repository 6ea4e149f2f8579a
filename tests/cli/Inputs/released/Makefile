include $(dir $(lastword $(MAKEFILE_LIST)))cu2hip/hip.mk

NVCC = $(HIPCC) $(HIP_FLAGS)

sum.o: sum.cu
	$(NVCC) -O2 -c $< -o $@
