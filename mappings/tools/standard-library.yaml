# What nvcc and Clang do differently with the C and C++ libraries.
version: 1

# implicit-include: headers that CUDA 12.6 brings with it, and HIP 7.2 does not.
#   with: the toolkit's headers that bring it, by the start of their paths. 'nvcc' stands for every CUDA source.
#   also: other headers that declare the same names.
implicit_headers:
  string.h:
    with: &half [nvcc, cuda_fp, cuda_bf16, cublas, cusparse, cusolver, curand_kernel, cooperative_groups, cuda/]
    also: [cstring, memory.h]
    names: [memchr, memcmp, memcpy, memmove, memset, strcat, strchr, strcmp, strcoll, strcpy, strcspn, strdup, strerror,
            strlen, strncat, strncmp, strncpy, strndup, strnlen, strpbrk, strrchr, strsep, strspn, strstr, strtok,
            strtok_r, strcasestr, stpcpy, mempcpy, memmem, memccpy, strerror_r, strsignal, strxfrm,
            bzero, bcopy, bcmp, strcasecmp, strncasecmp, ffs, ffsl, ffsll]
  cstring:
    with: *half
    names: [std::memchr, std::memcmp, std::memcpy, std::memmove, std::memset, std::strcat, std::strchr, std::strcmp,
            std::strcpy, std::strcspn, std::strerror, std::strlen, std::strncat, std::strncmp, std::strncpy,
            std::strpbrk, std::strrchr, std::strspn, std::strstr, std::strtok]
  stdio.h:
    with: [cusparse, cusolver]
    also: [cstdio, iostream, string]
    only_in: c
    names: [printf, fprintf, sprintf, snprintf, fopen, fclose, fflush, fread, fwrite, fgets, fscanf, puts, perror]
  float.h:
    with: &templates [thrust/, cub/, cooperative_groups, cuda/]
    also: [cfloat]
    names: [FLT_MAX, FLT_MIN, FLT_EPSILON, DBL_MAX, DBL_MIN, DBL_EPSILON]
  unistd.h:
    with: *templates
    names: [sleep, usleep, getopt, getpid, getcwd, gethostname, sysconf, isatty, unlink]
  memory:
    with: [cub/]
    names: [std::unique_ptr, std::shared_ptr, std::make_unique, std::make_shared]
  chrono:
    with: [cooperative_groups, cuda/]
    also: [thread, mutex]
    names: [std::chrono]
  # Thrust's headers include these more often than rocThrust's do.
  thrust/extrema.h: {with: &thrust [thrust/], names: [thrust::max_element, thrust::min_element, thrust::minmax_element]}
  thrust/reduce.h: {with: *thrust, names: [thrust::reduce, thrust::reduce_by_key]}
  thrust/transform_reduce.h: {with: *thrust, names: [thrust::transform_reduce]}
  thrust/sequence.h: {with: *thrust, names: [thrust::sequence]}
  thrust/tabulate.h: {with: *thrust, names: [thrust::tabulate]}
  thrust/iterator/counting_iterator.h: {with: *thrust, names: [thrust::counting_iterator, thrust::make_counting_iterator]}
  # Older releases of Thrust did so with these too.
  thrust/adjacent_difference.h: {with: *thrust, names: [thrust::adjacent_difference]}
  thrust/binary_search.h:
    with: *thrust
    names: [thrust::lower_bound, thrust::upper_bound, thrust::binary_search, thrust::equal_range]
  thrust/count.h: {with: *thrust, names: [thrust::count, thrust::count_if]}
  thrust/gather.h: {with: *thrust, names: [thrust::gather, thrust::gather_if]}
  thrust/inner_product.h: {with: *thrust, names: [thrust::inner_product]}
  thrust/logical.h: {with: *thrust, names: [thrust::all_of, thrust::any_of, thrust::none_of]}
  thrust/partition.h:
    with: *thrust
    names: [thrust::partition, thrust::stable_partition, thrust::partition_copy, thrust::stable_partition_copy]
  thrust/remove.h: {with: *thrust, names: [thrust::remove, thrust::remove_if, thrust::remove_copy, thrust::remove_copy_if]}
  thrust/set_operations.h:
    with: *thrust
    names: [thrust::set_union, thrust::set_intersection, thrust::set_difference, thrust::set_symmetric_difference]
  thrust/sort.h:
    with: *thrust
    names: [thrust::sort, thrust::sort_by_key, thrust::stable_sort, thrust::stable_sort_by_key, thrust::is_sorted]
  thrust/transform_scan.h: {with: *thrust, names: [thrust::transform_inclusive_scan, thrust::transform_exclusive_scan]}
  thrust/unique.h:
    with: *thrust
    names: [thrust::unique, thrust::unique_copy, thrust::unique_by_key, thrust::unique_by_key_copy]
  thrust/iterator/constant_iterator.h: {with: *thrust, names: [thrust::constant_iterator, thrust::make_constant_iterator]}
  thrust/iterator/discard_iterator.h: {with: *thrust, names: [thrust::discard_iterator, thrust::make_discard_iterator]}
  thrust/execution_policy.h: {with: *thrust, also: [thrust/sort.h], names: [thrust::device, thrust::host]}

# implicit-include: macros that HIP's headers leave defined, under names that a program may use for something else.
leaked_macros: [MASK1, MASK2, HW_ID, XCC_ID, MAYBE_UNDEF, ADDRESS_SPACE_CONSTANT, GENERIC_GRID_LAUNCH, XORWOW_M,
                XORWOW_N, XORWOW_SIZE, LFSR113_M, LFSR113_N, LFSR113_SIZE, SKEIN_KS_PARITY32, SKEIN_KS_PARITY64]

# implicit-include: headers of HIP's whose code has names that programs define as macros, and what brings them in.
macro_prone_headers:
  hip/hip_complex.h: {with: [cuComplex, cublas, cufft, cusolver, cusparse], names: [real, imag]}

# implicit-include: the macros that CUDA's headers define for a host compiler, and HIP's do not.
host_compiler_macros: [__align__, __managed__]

# std-function: HIP declares these for device code in the global namespace alone.
device_functions: [printf, memcpy, memset, malloc, free, clock]

# host-call: the functions that programs call by mistake from code for both sides.
host_functions: [rand, srand, random, drand48, exit, fprintf, sprintf, snprintf, fflush, puts, putchar, perror, time,
                 strlen, strcmp, strcpy, memcmp, memmove, calloc, realloc, qsort, atoi, atof]

# std-clash: what AMD's compiler and HIP's runtime header declare in std, and nvcc does not, as far as programs use the
# same names. Objects count as types, since neither can be overloaded.
added_types: [allocator, array, byte, collate, complex, ctype, divides, exception, function, greater, hash, identity,
              ignore, iterator, less, locale, messages, minus, modulus, multiplies, negate, plus, string, tuple, vector]
added_functions: [advance, apply, arg, begin, bind, clamp, conj, copy, count, data, dec, distance, empty, end, ends,
                  equal, fill, find, fixed, flush, generate, hex, imag, includes, internal, invoke, left, merge,
                  mismatch, next, norm, oct, partition, polar, prev, proj, real, ref, remove, replace, reverse, right,
                  rotate, sample, scientific, search, shuffle, size, sort, tie, transform, unique, ws]
