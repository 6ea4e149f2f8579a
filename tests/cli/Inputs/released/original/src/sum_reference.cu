void wait() { cudaDeviceSynchronize(); }
