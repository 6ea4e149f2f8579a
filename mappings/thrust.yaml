# yaml-language-server: $schema=schema.json
version: 1
library: thrust
title: Thrust

headers:
  "thrust/*": {}
  "thrust/system/cuda/*": {hip: "thrust/system/hip/*", platforms: [amd], nvidia: "thrust/system/cuda/*"}
  "thrust/system/cuda/experimental/*": {unsupported: "use thrust::mr::allocator with a pinned memory resource", proof: none}

namespaces:
  thrust::system::cuda: {hip: "thrust::system::hip", platforms: [amd]}
  thrust::cuda: {hip: "thrust::hip", platforms: [amd]}
  thrust::system::cuda::errc: {hip: "thrust::system::hip::errc", platforms: [amd]}
  thrust::cuda::errc: {hip: "thrust::hip::errc", platforms: [amd]}
  thrust: {}
  thrust::cuda_cub: {hip: "thrust::hip_rocprim", platforms: [amd]}

functions:
  thrust::system::cuda_category: {hip: "thrust::system::hip_category", platforms: [amd]}

types:
  thrust::cuda::allocator: {hip: "thrust::hip::allocator", platforms: [amd]}
  thrust::cuda::execution_policy: {hip: "thrust::hip::execution_policy", platforms: [amd]}
  thrust::cuda::free: {hip: "thrust::hip::free", platforms: [amd]}
  thrust::cuda::malloc: {hip: "thrust::hip::malloc", platforms: [amd]}
  thrust::cuda::memory_resource: {hip: "thrust::hip::memory_resource", platforms: [amd]}
  thrust::cuda::par: {hip: "thrust::hip::par", platforms: [amd]}
  thrust::cuda::par_nosync: {hip: "thrust::hip::par_nosync", platforms: [amd]}
  thrust::cuda::pointer: {hip: "thrust::hip::pointer", platforms: [amd]}
  thrust::cuda::reference: {hip: "thrust::hip::reference", platforms: [amd]}
  thrust::cuda::tag: {hip: "thrust::hip::tag", platforms: [amd]}
  thrust::cuda::universal_allocator: {hip: "thrust::hip::universal_allocator", platforms: [amd]}
  thrust::cuda::universal_host_pinned_allocator: {hip: "thrust::hip::universal_host_pinned_allocator", since: "7.2", platforms: [amd]}
  thrust::cuda::universal_host_pinned_memory_resource: {hip: "thrust::hip::universal_host_pinned_memory_resource", platforms: [amd]}
  thrust::cuda::universal_host_pinned_vector: {hip: "thrust::hip::universal_host_pinned_vector", since: "7.2", platforms: [amd]}
  thrust::cuda::universal_memory_resource: {hip: "thrust::hip::universal_memory_resource", platforms: [amd]}
  thrust::cuda::universal_pointer: {hip: "thrust::hip::universal_pointer", platforms: [amd]}
  thrust::cuda::universal_vector: {hip: "thrust::hip::universal_vector", platforms: [amd]}
  thrust::cuda::vector: {hip: "thrust::hip::vector", platforms: [amd]}
  thrust::cuda_category: {hip: "thrust::hip_category", platforms: [amd]}
  thrust::system::cuda::allocator: {hip: "thrust::system::hip::allocator", platforms: [amd]}
  thrust::system::cuda::errc::errc_t: {hip: "thrust::system::hip::errc::errc_t", platforms: [amd]}
  thrust::system::cuda::execution_policy: {hip: "thrust::system::hip::execution_policy", platforms: [amd]}
  thrust::system::cuda::free: {hip: "thrust::system::hip::free", platforms: [amd]}
  thrust::system::cuda::malloc: {hip: "thrust::system::hip::malloc", platforms: [amd]}
  thrust::system::cuda::memory_resource: {hip: "thrust::system::hip::memory_resource", platforms: [amd]}
  thrust::system::cuda::par: {hip: "thrust::system::hip::par", platforms: [amd]}
  thrust::system::cuda::par_nosync: {hip: "thrust::system::hip::par_nosync", platforms: [amd]}
  thrust::system::cuda::pointer: {hip: "thrust::system::hip::pointer", platforms: [amd]}
  thrust::system::cuda::reference: {hip: "thrust::system::hip::reference", platforms: [amd]}
  thrust::system::cuda::tag: {hip: "thrust::system::hip::tag", platforms: [amd]}
  thrust::system::cuda::universal_allocator: {hip: "thrust::system::hip::universal_allocator", platforms: [amd]}
  thrust::system::cuda::universal_host_pinned_allocator: {hip: "thrust::system::hip::universal_host_pinned_allocator", since: "7.2", platforms: [amd]}
  thrust::system::cuda::universal_host_pinned_memory_resource: {hip: "thrust::system::hip::universal_host_pinned_memory_resource", platforms: [amd]}
  thrust::system::cuda::universal_host_pinned_vector: {hip: "thrust::system::hip::universal_host_pinned_vector", since: "7.2", platforms: [amd]}
  thrust::system::cuda::universal_memory_resource: {hip: "thrust::system::hip::universal_memory_resource", platforms: [amd]}
  thrust::system::cuda::universal_pointer: {hip: "thrust::system::hip::universal_pointer", platforms: [amd]}
  thrust::system::cuda::universal_vector: {hip: "thrust::system::hip::universal_vector", platforms: [amd]}
  thrust::system::cuda::vector: {hip: "thrust::system::hip::vector", platforms: [amd]}

constants:
  THRUST_DEVICE_SYSTEM_CUDA: {hip: THRUST_DEVICE_SYSTEM_HIP, platforms: [amd]}
  thrust::system::cuda::errc::assert_triggered: {unsupported: &rocthrust-thrust "rocThrust lacks it; use thrust::device and Thrust's generic types"}
  thrust::system::cuda::errc::attempted_operation_not_permitted: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::attempted_operation_not_supported: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::cuda_runtime_unloading: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::device_already_in_use: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::devices_unavailable: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::duplicate_surface_name: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::duplicate_texture_name: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::duplicate_variable_name: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::ecc_uncorrectable: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::host_memory_already_registered: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::host_memory_not_registered: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::incompatible_driver_context: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::initialization_error: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::insufficient_driver: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::invalid_channel_descriptor: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::invalid_configuration: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::invalid_device: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::invalid_device_function: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::invalid_filter_setting: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::invalid_kernel_image: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::invalid_memcpy_direction: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::invalid_norm_setting: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::invalid_pitch_value: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::invalid_resource_handle: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::invalid_symbol: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::invalid_texture: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::invalid_texture_binding: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::invalid_value: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::launch_failure: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::launch_file_scoped_surface_used: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::launch_file_scoped_texture_used: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::launch_max_depth_exceeded: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::launch_out_of_resources: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::launch_timeout: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::map_buffer_object_failed: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::memory_allocation: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::missing_configuration: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::no_device: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::no_kernel_image_for_device: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::not_ready: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::operating_system_error: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::peer_access_already_enabled: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::peer_access_not_enabled: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::peer_access_unsupported: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::profiler_disabled: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::set_on_active_process_error: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::shared_object_init_failed: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::shared_object_symbol_not_found: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::startup_failure: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::success: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::sync_depth_exceeded: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::too_many_peers: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::unknown: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::unmap_buffer_object_failed: {unsupported: *rocthrust-thrust}
  thrust::system::cuda::errc::unsupported_limit: {unsupported: *rocthrust-thrust}
