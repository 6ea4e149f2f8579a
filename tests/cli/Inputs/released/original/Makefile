NVCC ?= nvcc
NVCCFLAGS = -O2 -arch=sm_80 -Iinclude -Xcompiler -Wall

sum: sum.o main.o
	$(NVCC) $^ -o $@ -lcudart

sum.o: src/sum.cu
	$(NVCC) $(NVCCFLAGS) -c $< -o $@

main.o: src/main.cpp
	$(CXX) -Iinclude -c $< -o $@
