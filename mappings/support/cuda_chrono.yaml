version: 1
library: support-cuda-chrono
title: "libcu++'s durations and clocks"
support: cuda_chrono.h
headers:
  cuda/std/chrono: {}
namespaces:
  cuda::std::chrono: {note: "On AMD the GPU's clock counts from another start than the host's."}
