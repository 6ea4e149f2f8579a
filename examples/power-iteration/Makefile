# Builds the same library and program as CMakeLists.txt. `make USE_CUBLAS=0` multiplies with our own kernel.

CUDA_PATH ?= /usr/local/cuda
NVCC      := $(CUDA_PATH)/bin/nvcc
SMS       ?= 70 80
BUILD     ?= build

USE_CUBLAS ?= 1

GENCODE   := $(foreach sm,$(SMS),-gencode arch=compute_$(sm),code=sm_$(sm))
CPPFLAGS  += -Ilib/include -I$(CUDA_PATH)/include
CXXFLAGS  += -std=c++17 -O2
NVCCFLAGS += -std=c++17 -O2 --expt-relaxed-constexpr -lineinfo -Xcompiler -Wall

KERNELS := lib/src/arithmetic.cu lib/src/normalize.cu
SOURCES := lib/src/solver.cpp
ifeq ($(USE_CUBLAS),1)
  SOURCES += lib/src/multiply_blas.cpp
  LDLIBS  += -lcublas
else
  KERNELS += lib/src/multiply_kernel.cu
endif
LDLIBS += -L$(CUDA_PATH)/lib64 -lcudart -lcudadevrt

KERNEL_OBJECTS := $(KERNELS:%.cu=$(BUILD)/%.o)

$(BUILD)/power-iteration: $(BUILD)/app/main.o $(BUILD)/libpower.a
	$(CXX) $(LDFLAGS) $^ -o $@ $(LDLIBS)

$(BUILD)/libpower.a: $(KERNEL_OBJECTS) $(BUILD)/device-link.o $(SOURCES:%.cpp=$(BUILD)/%.o)
	$(RM) $@
	$(AR) rcs $@ $^

# The kernels call device functions that arithmetic.cu defines.
$(BUILD)/device-link.o: $(KERNEL_OBJECTS)
	$(NVCC) $(GENCODE) -dlink $^ -o $@

$(BUILD)/%.o: %.cu
	@mkdir -p $(@D)
	$(NVCC) $(CPPFLAGS) $(NVCCFLAGS) $(GENCODE) -dc $< -o $@

$(BUILD)/%.o: %.cpp
	@mkdir -p $(@D)
	$(CXX) $(CPPFLAGS) $(CXXFLAGS) -c $< -o $@

.PHONY: clean
clean:
	$(RM) -r $(BUILD)
