version: 1
library: support-thrust
title: Thrust's device back end
support: thrust.h
namespaces:
  thrust::system::cuda: thrust::system::hip
  thrust::cuda: thrust::hip
  thrust::system::cuda::errc: thrust::system::hip::errc
  thrust::cuda::errc: thrust::hip::errc
  thrust::cuda_cub: thrust::hip_rocprim
functions:
  thrust::system::cuda_category: thrust::system::hip_category
types:
  thrust::cuda::allocator: thrust::hip::allocator
  thrust::cuda::execution_policy: thrust::hip::execution_policy
  thrust::cuda::free: thrust::hip::free
  thrust::cuda::malloc: thrust::hip::malloc
  thrust::cuda::memory_resource: thrust::hip::memory_resource
  thrust::cuda::par: thrust::hip::par
  thrust::cuda::par_nosync: thrust::hip::par_nosync
  thrust::cuda::pointer: thrust::hip::pointer
  thrust::cuda::reference: thrust::hip::reference
  thrust::cuda::tag: thrust::hip::tag
  thrust::cuda::universal_allocator: thrust::hip::universal_allocator
  thrust::cuda::universal_host_pinned_memory_resource: thrust::hip::universal_host_pinned_memory_resource
  thrust::cuda::universal_memory_resource: thrust::hip::universal_memory_resource
  thrust::cuda::universal_pointer: thrust::hip::universal_pointer
  thrust::cuda::universal_vector: thrust::hip::universal_vector
  thrust::cuda::vector: thrust::hip::vector
  thrust::cuda_category: thrust::hip_category
  thrust::system::cuda::allocator: thrust::system::hip::allocator
  thrust::system::cuda::errc::errc_t: thrust::system::hip::errc::errc_t
  thrust::system::cuda::execution_policy: thrust::system::hip::execution_policy
  thrust::system::cuda::free: thrust::system::hip::free
  thrust::system::cuda::malloc: thrust::system::hip::malloc
  thrust::system::cuda::memory_resource: thrust::system::hip::memory_resource
  thrust::system::cuda::par: thrust::system::hip::par
  thrust::system::cuda::par_nosync: thrust::system::hip::par_nosync
  thrust::system::cuda::pointer: thrust::system::hip::pointer
  thrust::system::cuda::reference: thrust::system::hip::reference
  thrust::system::cuda::tag: thrust::system::hip::tag
  thrust::system::cuda::universal_allocator: thrust::system::hip::universal_allocator
  thrust::system::cuda::universal_host_pinned_memory_resource: thrust::system::hip::universal_host_pinned_memory_resource
  thrust::system::cuda::universal_memory_resource: thrust::system::hip::universal_memory_resource
  thrust::system::cuda::universal_pointer: thrust::system::hip::universal_pointer
  thrust::system::cuda::universal_vector: thrust::system::hip::universal_vector
  thrust::system::cuda::vector: thrust::system::hip::vector
constants:
  THRUST_DEVICE_SYSTEM_CUDA: THRUST_DEVICE_SYSTEM_HIP
