# yaml-language-server: $schema=schema.json
version: 1
library: curand
title: cuRAND
prefixes: {curand: hiprand, curand_: hiprand_, CURAND_: HIPRAND_}
returns: curandStatus_t
needs: [runtime]
roc_prefix: rocrand_

headers:
  curand.h: {hip: hiprand/hiprand.h, roc: rocrand/rocrand.h, defines: [CURANDAPI, CURAND_H_, __CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  curand_mtgp32_host.h: {hip: hiprand/hiprand_mtgp32_host.h, defines: [CURANDAPI, CURAND_H_, __CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  curand_mtgp32dc_p_11213.h: {hip: rocrand/rocrand_mtgp32_11213.h, platforms: [amd], nvidia: curand_mtgp32dc_p_11213.h}
  curand_kernel.h: {hip: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h, defines: [CURANDAPI, CURAND_H_, CURAND_KERNEL_H_, __CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  curand_discrete.h: {hip: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_discrete2.h: {hip: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h, defines: [CURANDAPI, CURAND_H_, __CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  curand_globals.h: {hip: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_lognormal.h: {hip: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h, defines: [CURANDAPI, CURAND_H_, __CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  curand_mrg32k3a.h: {hip: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_mtgp32.h: {hip: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_mtgp32_kernel.h: {hip: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h, defines: [CURANDAPI, CURAND_H_, __CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  curand_normal.h: {hip: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h, defines: [CURANDAPI, CURAND_H_, __CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  curand_normal_static.h: {hip: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_philox4x32_x.h: {hip: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_poisson.h: {hip: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h, defines: [CURANDAPI, CURAND_H_, __CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  curand_precalc.h: {hip: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_uniform.h: {hip: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h, defines: [CURANDAPI, CURAND_H_, __CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}

guards:
  CURAND_H_: HIPRAND_H_
  CURANDAPI: HIPRAND_H_
  CURAND_KERNEL_H_: HIPRAND_KERNEL_H_

namespaces:
  CURAND_STD: {unsupported: &hiprand-hiprand "hipRAND lacks it; use hiprand_init, skipahead and the distributions that hipRAND has"}

functions:
  curand: {hip: hiprand, roc: rocrand}
  curand4: {hip: hiprand4, type: uint4}
  curand__discrete: {unsupported: *hiprand-hiprand, type: "unsigned int"}
  curand__discrete4: {unsupported: *hiprand-hiprand, type: uint4}
  curand_binary_search_double: {unsupported: &hiprand-chooses "hipRAND chooses the method itself; use hiprandGeneratePoisson or hiprandCreatePoissonDistribution", type: "unsigned int"}
  curand_box_muller: {unsupported: *hiprand-hiprand, type: float2}
  curand_box_muller2_double: {unsupported: *hiprand-hiprand, type: double2}
  curand_box_muller4: {unsupported: *hiprand-hiprand, type: float4}
  curand_box_muller4_double: {unsupported: *hiprand-hiprand, type: double4}
  curand_box_muller_double: {unsupported: *hiprand-hiprand, type: double2}
  curand_box_muller_mrg: {unsupported: *hiprand-hiprand, type: float2}
  curand_box_muller_mrg_double: {unsupported: *hiprand-hiprand, type: double2}
  curand_discrete: {hip: hiprand_discrete, type: "unsigned int", roc: rocrand_discrete, note: &other-draws "the distribution is the same on AMD, but not the numbers for a seed"}
  curand_discrete4: {hip: hiprand_discrete4, type: uint4, roc: rocrand_discrete4, note: *other-draws}
  curand_init: {hip: hiprand_init, type: void, roc: rocrand_init}
  curand_log_normal: {hip: hiprand_log_normal, type: float, roc: rocrand_log_normal}
  curand_log_normal2: {hip: hiprand_log_normal2, type: float2, roc: rocrand_log_normal2}
  curand_log_normal2_double: {hip: hiprand_log_normal2_double, type: double2, roc: rocrand_log_normal_double2}
  curand_log_normal4: {hip: hiprand_log_normal4, type: float4, roc: rocrand_log_normal4}
  curand_log_normal4_double: {hip: hiprand_log_normal4_double, type: double4, roc: rocrand_log_normal_double4}
  curand_log_normal_double: {hip: hiprand_log_normal_double, type: double, roc: rocrand_log_normal_double}
  curand_M2_double: {unsupported: *hiprand-chooses, type: "unsigned int"}
  curand_M2_double4: {unsupported: *hiprand-chooses, type: uint4}
  curand_MRG32k3a: {unsupported: *hiprand-hiprand, type: double}
  curand_MRGmatMul3x3: {unsupported: *hiprand-hiprand, type: void}
  curand_MRGmatPow3x3: {unsupported: *hiprand-hiprand, type: void}
  curand_MRGmatVecMul3x3: {unsupported: *hiprand-hiprand, type: void}
  curand_MRGmod: {unsupported: *hiprand-hiprand, type: double}
  curand_MRGmodMul: {unsupported: *hiprand-hiprand, type: double}
  curand_mtgp32_single: {unsupported: *hiprand-hiprand, type: float}
  curand_mtgp32_single_specific: {unsupported: *hiprand-hiprand, type: float}
  curand_mtgp32_specific: {unsupported: *hiprand-hiprand, type: "unsigned int"}
  curand_normal: {hip: hiprand_normal, type: float, roc: rocrand_normal}
  curand_normal2: {hip: hiprand_normal2, type: float2, roc: rocrand_normal2}
  curand_normal2_double: {hip: hiprand_normal2_double, type: double2, roc: rocrand_normal_double2}
  curand_normal4: {hip: hiprand_normal4, type: float4, roc: rocrand_normal4}
  curand_normal4_double: {hip: hiprand_normal4_double, type: double4, roc: rocrand_normal_double4}
  curand_normal_double: {hip: hiprand_normal_double, type: double, roc: rocrand_normal_double}
  curand_Philox4x32_10: {unsupported: *hiprand-hiprand, type: uint4}
  curand_poisson: {hip: hiprand_poisson, type: "unsigned int", roc: rocrand_poisson, note: *other-draws}
  curand_poisson4: {hip: hiprand_poisson4, type: uint4, roc: rocrand_poisson4, note: *other-draws}
  curand_poisson_from_normal: {unsupported: *hiprand-chooses, type: "unsigned int"}
  curand_poisson_from_normal4: {unsupported: *hiprand-chooses, type: uint4}
  curand_poisson_gammainc: {unsupported: *hiprand-chooses, type: "unsigned int"}
  curand_poisson_gammainc4: {unsupported: *hiprand-chooses, type: uint4}
  curand_poisson_knuth: {unsupported: *hiprand-chooses, type: "unsigned int"}
  curand_poisson_knuth4: {unsupported: *hiprand-chooses, type: uint4}
  curand_uniform: {hip: hiprand_uniform, type: float, roc: rocrand_uniform}
  curand_uniform2_double: {hip: hiprand_uniform2_double, type: double2, roc: rocrand_uniform_double2}
  curand_uniform4: {hip: hiprand_uniform4, type: float4, roc: rocrand_uniform4}
  curand_uniform4_double: {hip: hiprand_uniform4_double, type: double4, roc: rocrand_uniform_double4}
  curand_uniform_double: {hip: hiprand_uniform_double, type: double, roc: rocrand_uniform_double}
  curandCreateGenerator: {hip: hiprandCreateGenerator, roc: rocrand_create_generator}
  curandCreateGeneratorHost: hiprandCreateGeneratorHost
  curandCreatePoissonDistribution: {hip: hiprandCreatePoissonDistribution, roc: rocrand_create_poisson_distribution}
  curandDestroyDistribution: {hip: hiprandDestroyDistribution, roc: rocrand_destroy_discrete_distribution}
  curandDestroyGenerator: {hip: hiprandDestroyGenerator, roc: rocrand_destroy_generator}
  curandGenerate: {hip: hiprandGenerate, roc: rocrand_generate}
  curandGenerateBinomial: {unsupported: *hiprand-hiprand}
  curandGenerateBinomialMethod: {unsupported: *hiprand-chooses}
  curandGenerateLogNormal: {hip: hiprandGenerateLogNormal, roc: rocrand_generate_log_normal}
  curandGenerateLogNormalDouble: {hip: hiprandGenerateLogNormalDouble, roc: rocrand_generate_log_normal_double}
  curandGenerateLongLong: {hip: hiprandGenerateLongLong, roc: rocrand_generate_long_long}
  curandGenerateNormal: {hip: hiprandGenerateNormal, roc: rocrand_generate_normal}
  curandGenerateNormalDouble: {hip: hiprandGenerateNormalDouble, roc: rocrand_generate_normal_double}
  curandGeneratePoisson: {hip: hiprandGeneratePoisson, roc: rocrand_generate_poisson}
  curandGeneratePoissonMethod: {unsupported: *hiprand-chooses}
  curandGenerateSeeds: {hip: hiprandGenerateSeeds, roc: rocrand_initialize_generator}
  curandGenerateUniform: {hip: hiprandGenerateUniform, roc: rocrand_generate_uniform}
  curandGenerateUniformDouble: {hip: hiprandGenerateUniformDouble, roc: rocrand_generate_uniform_double}
  curandGetDirectionVectors32: {hip: hiprandGetDirectionVectors32, since: "6.0", proof: amd}
  curandGetDirectionVectors64: {hip: hiprandGetDirectionVectors64, since: "6.0", proof: amd}
  curandGetProperty: {unsupported: "use hiprandGetVersion"}
  curandGetScrambleConstants32: {hip: hiprandGetScrambleConstants32, since: "6.0", casts: {0: "const unsigned int **"}, proof: amd}
  curandGetScrambleConstants64: {hip: hiprandGetScrambleConstants64, since: "6.0", casts: {0: "const unsigned long long **"}, proof: amd}
  curandGetVersion: {hip: hiprandGetVersion, roc: rocrand_get_version}
  curandMakeMTGP32Constants: {hip: hiprandMakeMTGP32Constants, roc: rocrand_make_constant}
  curandMakeMTGP32ConstantsImpl: {unsupported: *hiprand-hiprand}
  curandMakeMTGP32KernelState: hiprandMakeMTGP32KernelState
  curandSetGeneratorOffset: {hip: hiprandSetGeneratorOffset, roc: rocrand_set_offset}
  curandSetGeneratorOrdering: {hip: hiprandSetGeneratorOrdering, since: "6.2", roc: rocrand_set_ordering, proof: amd}
  curandSetPseudoRandomGeneratorSeed: {hip: hiprandSetPseudoRandomGeneratorSeed, roc: rocrand_set_seed}
  curandSetQuasiRandomGeneratorDimensions: {hip: hiprandSetQuasiRandomGeneratorDimensions, roc: rocrand_set_quasi_random_generator_dimensions}
  curandSetStream: {hip: hiprandSetStream, roc: rocrand_set_stream}
  skipahead: {}
  skipahead_sequence: {type: void}
  skipahead_subsequence: {type: void}

types:
  curandDirectionVectors32_t: {hip: hiprandDirectionVectors32_t, type: "unsigned int[32]"}
  curandDirectionVectors64_t: {hip: hiprandDirectionVectors64_t, type: "unsigned long long[64]"}
  curandDirectionVectorSet: {hip: hiprandDirectionVectorSet_t, form: enum, tagless: true, since: "6.0", proof: amd}
  curandDirectionVectorSet_t: {hip: hiprandDirectionVectorSet_t, type: curandDirectionVectorSet, since: "6.0", proof: amd}
  curandDiscreteDistribution_st: {hip: hiprandDiscreteDistribution_st, form: struct, tagless: true, roc: rocrand_discrete_distribution_st}
  curandDiscreteDistribution_t: {hip: hiprandDiscreteDistribution_t, type: "curandDiscreteDistribution_st *", roc: rocrand_discrete_distribution}
  curandDistribution_st: {unsupported: *hiprand-chooses, type: double}
  curandDistribution_t: {unsupported: *hiprand-chooses, type: "curandDistribution_st *"}
  curandDistributionM2Shift_st: {unsupported: *hiprand-chooses, form: struct}
  curandDistributionM2Shift_t: {unsupported: *hiprand-chooses, type: "curandDistributionM2Shift_st *"}
  curandDistributionShift_st: {unsupported: *hiprand-chooses, form: struct}
  curandDistributionShift_t: {unsupported: *hiprand-chooses, type: "curandDistributionShift_st *"}
  curandGenerator_st: {hip: hiprandGenerator_st, form: struct, tagless: true, roc: rocrand_generator_base_type}
  curandGenerator_t: {hip: hiprandGenerator_t, type: "curandGenerator_st *", roc: rocrand_generator}
  curandHistogramM2_st: {unsupported: *hiprand-chooses, form: struct}
  curandHistogramM2_t: {unsupported: *hiprand-chooses, type: "curandHistogramM2_st *"}
  curandHistogramM2K_st: {unsupported: *hiprand-chooses, type: "unsigned int"}
  curandHistogramM2K_t: {unsupported: *hiprand-chooses, type: "curandHistogramM2K_st *"}
  curandHistogramM2V_st: {unsupported: *hiprand-chooses, type: curandDistribution_st}
  curandHistogramM2V_t: {unsupported: *hiprand-chooses, type: "curandHistogramM2V_st *"}
  curandMethod: {unsupported: *hiprand-chooses, form: enum}
  curandMethod_t: {unsupported: *hiprand-chooses, type: curandMethod}
  curandOrdering: {hip: hiprandOrdering, form: enum, since: "6.2", roc: rocrand_ordering, proof: amd}
  curandOrdering_t: {hip: hiprandOrdering_t, type: curandOrdering, since: "6.2", roc: rocrand_ordering, proof: amd}
  curandRngType: {hip: hiprandRngType_t, form: enum, tagless: true, roc: rocrand_rng_type}
  curandRngType_t: {hip: hiprandRngType_t, type: curandRngType, roc: rocrand_rng_type}
  curandState: {hip: hiprandState, type: curandStateXORWOW}
  curandState_t: {hip: hiprandState_t, type: curandStateXORWOW}
  curandStateMRG32k3a: {hip: hiprandStateMRG32k3a, form: struct, roc: "rocrand_device::mrg32k3a_engine"}
  curandStateMRG32k3a_t: {hip: hiprandStateMRG32k3a_t, type: curandStateMRG32k3a, roc: rocrand_state_mrg32k3a}
  curandStateMtgp32: {hip: hiprandStateMtgp32, form: struct, roc: "rocrand_device::mtgp32_engine"}
  curandStateMtgp32_t: {hip: hiprandStateMtgp32_t, type: curandStateMtgp32, roc: rocrand_state_mtgp32}
  curandStatePhilox4_32_10: {hip: hiprandStatePhilox4_32_10, form: struct, roc: "rocrand_device::philox4x32_10_engine"}
  curandStatePhilox4_32_10_t: {hip: hiprandStatePhilox4_32_10_t, type: curandStatePhilox4_32_10, roc: rocrand_state_philox4x32_10}
  curandStateScrambledSobol32: {hip: hiprandStateScrambledSobol32, form: struct}
  curandStateScrambledSobol32_t: {hip: hiprandStateScrambledSobol32_t, type: curandStateScrambledSobol32, roc: rocrand_state_scrambled_sobol32}
  curandStateScrambledSobol64: {hip: hiprandStateScrambledSobol64, form: struct}
  curandStateScrambledSobol64_t: {hip: hiprandStateScrambledSobol64_t, type: curandStateScrambledSobol64, roc: rocrand_state_scrambled_sobol64}
  curandStateSobol32: {hip: hiprandStateSobol32, form: struct}
  curandStateSobol32_t: {hip: hiprandStateSobol32_t, type: curandStateSobol32, roc: rocrand_state_sobol32}
  curandStateSobol64: {hip: hiprandStateSobol64, form: struct}
  curandStateSobol64_t: {hip: hiprandStateSobol64_t, type: curandStateSobol64, roc: rocrand_state_sobol64}
  curandStateTest: {unsupported: *hiprand-hiprand, form: struct}
  curandStateTest_t: {unsupported: *hiprand-hiprand, type: curandStateTest}
  curandStateXORWOW: {hip: hiprandStateXORWOW, form: struct, roc: "rocrand_device::xorwow_engine"}
  curandStateXORWOW_t: {hip: hiprandStateXORWOW_t, type: curandStateXORWOW, roc: rocrand_state_xorwow}
  curandStatus: {hip: hiprandStatus, form: enum, roc: rocrand_status}
  curandStatus_t: {hip: hiprandStatus_t, type: curandStatus, roc: rocrand_status}
  mtgp32_kernel_params: {hip: mtgp32_kernel_params_t, form: struct, tagless: true}
  mtgp32_kernel_params_t: {type: mtgp32_kernel_params}
  mtgp32_params_fast: {hip: mtgp32_params_fast_t, form: struct, tagless: true}
  mtgp32_params_fast_t: {type: mtgp32_params_fast}

constants:
  CURAND_2PI: {unsupported: *hiprand-hiprand, value: 6.2831854820251465}
  CURAND_2PI_DOUBLE: {unsupported: *hiprand-hiprand, value: 6.283185307179586}
  CURAND_2POW32: {unsupported: &define-constant "define the constant in your own code", value: 4294967296.0}
  CURAND_2POW32_DOUBLE: {unsupported: *define-constant, value: 4294967296.0}
  CURAND_2POW32_INV: {unsupported: *define-constant, value: 2.3283064365386963e-10}
  CURAND_2POW32_INV_2PI: {unsupported: *define-constant, value: 1.462918119976564e-09}
  CURAND_2POW32_INV_DOUBLE: {unsupported: *define-constant, value: 2.3283064365386963e-10}
  CURAND_2POW53_INV_2PI_DOUBLE: {unsupported: *define-constant, value: 6.975736996017264e-16}
  CURAND_2POW53_INV_DOUBLE: {unsupported: *define-constant, value: 1.1102230246251565e-16}
  CURAND_NUM_MTGP32_PARAMS: {unsupported: *hiprand-hiprand, value: 200}
  CURAND_PI_DOUBLE: {unsupported: *define-constant, value: 3.141592653589793}
  CURAND_SQRT2: {unsupported: *define-constant, value: -1.4142135381698608}
  CURAND_SQRT2_DOUBLE: {unsupported: *define-constant, value: -1.4142135623730951}
  CURAND_VERSION: {unsupported: &library-version "AMD's library has version numbers of its own; test for the feature, or for HIP_VERSION", value: 10307}
  CURAND_VER_BUILD: {unsupported: *library-version, value: 77}
  CURAND_VER_MAJOR: {unsupported: *library-version, value: 10}
  CURAND_VER_MINOR: {unsupported: *library-version, value: 3}
  CURAND_VER_PATCH: {unsupported: *library-version, value: 7}
  MTGPDC_CEIL_2P: {unsupported: *define-constant, value: 512}
  MTGPDC_FLOOR_2P: {unsupported: *define-constant, value: 256}
  MTGPDC_MEXP: {unsupported: *define-constant, value: 11213}
  MTGPDC_N: {unsupported: *define-constant, value: 351}
  CURAND_DIRECTION_VECTORS_32_JOEKUO6: {hip: HIPRAND_DIRECTION_VECTORS_32_JOEKUO6, type: curandDirectionVectorSet, value: 101, since: "6.0", proof: amd}
  CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: {hip: HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6, type: curandDirectionVectorSet, value: 102, since: "6.0", proof: amd}
  CURAND_DIRECTION_VECTORS_64_JOEKUO6: {hip: HIPRAND_DIRECTION_VECTORS_64_JOEKUO6, type: curandDirectionVectorSet, value: 103, since: "6.0", proof: amd}
  CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: {hip: HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6, type: curandDirectionVectorSet, value: 104, since: "6.0", proof: amd}
  CURAND_CHOOSE_BEST: {unsupported: *hiprand-chooses, type: curandMethod, value: 0}
  CURAND_ITR: {unsupported: *hiprand-chooses, type: curandMethod, value: 1}
  CURAND_KNUTH: {unsupported: *hiprand-chooses, type: curandMethod, value: 2}
  CURAND_HITR: {unsupported: *hiprand-chooses, type: curandMethod, value: 3}
  CURAND_M1: {unsupported: *hiprand-chooses, type: curandMethod, value: 4}
  CURAND_M2: {unsupported: *hiprand-chooses, type: curandMethod, value: 5}
  CURAND_BINARY_SEARCH: {unsupported: *hiprand-chooses, type: curandMethod, value: 6}
  CURAND_DISCRETE_GAUSS: {unsupported: *hiprand-chooses, type: curandMethod, value: 7}
  CURAND_REJECTION: {unsupported: *hiprand-chooses, type: curandMethod, value: 8}
  CURAND_DEVICE_API: {unsupported: *hiprand-chooses, type: curandMethod, value: 9}
  CURAND_FAST_REJECTION: {unsupported: *hiprand-chooses, type: curandMethod, value: 10}
  CURAND_3RD: {unsupported: *hiprand-chooses, type: curandMethod, value: 11}
  CURAND_DEFINITION: {unsupported: *hiprand-chooses, type: curandMethod, value: 12}
  CURAND_POISSON: {unsupported: *hiprand-chooses, type: curandMethod, value: 13}
  CURAND_ORDERING_PSEUDO_BEST: {hip: HIPRAND_ORDERING_PSEUDO_BEST, type: curandOrdering, value: 100, since: "6.2", roc: ROCRAND_ORDERING_PSEUDO_BEST, proof: amd}
  CURAND_ORDERING_PSEUDO_DEFAULT: {hip: HIPRAND_ORDERING_PSEUDO_DEFAULT, type: curandOrdering, value: 101, since: "6.2", roc: ROCRAND_ORDERING_PSEUDO_DEFAULT, proof: amd}
  CURAND_ORDERING_PSEUDO_SEEDED: {hip: HIPRAND_ORDERING_PSEUDO_SEEDED, type: curandOrdering, value: 102, since: "6.2", roc: ROCRAND_ORDERING_PSEUDO_SEEDED, proof: amd}
  CURAND_ORDERING_PSEUDO_LEGACY: {hip: HIPRAND_ORDERING_PSEUDO_LEGACY, type: curandOrdering, value: 103, since: "6.2", roc: ROCRAND_ORDERING_PSEUDO_LEGACY, proof: amd}
  CURAND_ORDERING_PSEUDO_DYNAMIC: {hip: HIPRAND_ORDERING_PSEUDO_DYNAMIC, type: curandOrdering, value: 104, since: "6.2", roc: ROCRAND_ORDERING_PSEUDO_DYNAMIC, proof: amd}
  CURAND_ORDERING_QUASI_DEFAULT: {hip: HIPRAND_ORDERING_QUASI_DEFAULT, type: curandOrdering, value: 201, since: "6.2", roc: ROCRAND_ORDERING_QUASI_DEFAULT, proof: amd}
  CURAND_RNG_TEST: {hip: HIPRAND_RNG_TEST, type: curandRngType, value: 0}
  CURAND_RNG_PSEUDO_DEFAULT: {hip: HIPRAND_RNG_PSEUDO_DEFAULT, type: curandRngType, value: 100, hip_value: 400, roc: ROCRAND_RNG_PSEUDO_DEFAULT}
  CURAND_RNG_PSEUDO_XORWOW: {hip: HIPRAND_RNG_PSEUDO_XORWOW, type: curandRngType, value: 101, hip_value: 401, roc: ROCRAND_RNG_PSEUDO_XORWOW}
  CURAND_RNG_PSEUDO_MRG32K3A: {hip: HIPRAND_RNG_PSEUDO_MRG32K3A, type: curandRngType, value: 121, hip_value: 402, roc: ROCRAND_RNG_PSEUDO_MRG32K3A}
  CURAND_RNG_PSEUDO_MTGP32: {hip: HIPRAND_RNG_PSEUDO_MTGP32, type: curandRngType, value: 141, hip_value: 403, roc: ROCRAND_RNG_PSEUDO_MTGP32}
  CURAND_RNG_PSEUDO_MT19937: {hip: HIPRAND_RNG_PSEUDO_MT19937, type: curandRngType, value: 142, hip_value: 404, roc: ROCRAND_RNG_PSEUDO_MT19937}
  CURAND_RNG_PSEUDO_PHILOX4_32_10: {hip: HIPRAND_RNG_PSEUDO_PHILOX4_32_10, type: curandRngType, value: 161, hip_value: 405, roc: ROCRAND_RNG_PSEUDO_PHILOX4_32_10}
  CURAND_RNG_QUASI_DEFAULT: {hip: HIPRAND_RNG_QUASI_DEFAULT, type: curandRngType, value: 200, hip_value: 500, roc: ROCRAND_RNG_QUASI_DEFAULT}
  CURAND_RNG_QUASI_SOBOL32: {hip: HIPRAND_RNG_QUASI_SOBOL32, type: curandRngType, value: 201, hip_value: 501, roc: ROCRAND_RNG_QUASI_SOBOL32}
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL32: {hip: HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32, type: curandRngType, value: 202, hip_value: 502, roc: ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL32}
  CURAND_RNG_QUASI_SOBOL64: {hip: HIPRAND_RNG_QUASI_SOBOL64, type: curandRngType, value: 203, hip_value: 503, roc: ROCRAND_RNG_QUASI_SOBOL64}
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL64: {hip: HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64, type: curandRngType, value: 204, hip_value: 504, roc: ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL64}
  CURAND_STATUS_SUCCESS: {hip: HIPRAND_STATUS_SUCCESS, type: curandStatus, value: 0, roc: ROCRAND_STATUS_SUCCESS}
  CURAND_STATUS_VERSION_MISMATCH: {hip: HIPRAND_STATUS_VERSION_MISMATCH, type: curandStatus, value: 100, roc: ROCRAND_STATUS_VERSION_MISMATCH}
  CURAND_STATUS_NOT_INITIALIZED: {hip: HIPRAND_STATUS_NOT_INITIALIZED, type: curandStatus, value: 101, roc: ROCRAND_STATUS_NOT_CREATED}
  CURAND_STATUS_ALLOCATION_FAILED: {hip: HIPRAND_STATUS_ALLOCATION_FAILED, type: curandStatus, value: 102, roc: ROCRAND_STATUS_ALLOCATION_FAILED}
  CURAND_STATUS_TYPE_ERROR: {hip: HIPRAND_STATUS_TYPE_ERROR, type: curandStatus, value: 103, roc: ROCRAND_STATUS_TYPE_ERROR}
  CURAND_STATUS_OUT_OF_RANGE: {hip: HIPRAND_STATUS_OUT_OF_RANGE, type: curandStatus, value: 104, roc: ROCRAND_STATUS_OUT_OF_RANGE}
  CURAND_STATUS_LENGTH_NOT_MULTIPLE: {hip: HIPRAND_STATUS_LENGTH_NOT_MULTIPLE, type: curandStatus, value: 105, roc: ROCRAND_STATUS_LENGTH_NOT_MULTIPLE}
  CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: {hip: HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED, type: curandStatus, value: 106, roc: ROCRAND_STATUS_DOUBLE_PRECISION_REQUIRED}
  CURAND_STATUS_LAUNCH_FAILURE: {hip: HIPRAND_STATUS_LAUNCH_FAILURE, type: curandStatus, value: 201, roc: ROCRAND_STATUS_LAUNCH_FAILURE}
  CURAND_STATUS_PREEXISTING_FAILURE: {hip: HIPRAND_STATUS_PREEXISTING_FAILURE, type: curandStatus, value: 202}
  CURAND_STATUS_INITIALIZATION_FAILED: {hip: HIPRAND_STATUS_INITIALIZATION_FAILED, type: curandStatus, value: 203}
  CURAND_STATUS_ARCH_MISMATCH: {hip: HIPRAND_STATUS_ARCH_MISMATCH, type: curandStatus, value: 204}
  CURAND_STATUS_INTERNAL_ERROR: {hip: HIPRAND_STATUS_INTERNAL_ERROR, type: curandStatus, value: 999, roc: ROCRAND_STATUS_INTERNAL_ERROR}

variables:
  mtgp32dc_params_fast_11213: {type: "mtgp32_params_fast_t[200]"}
  MTGPDC_PARAM_TABLE: {unsupported: *define-constant, type: "mtgp32_params_fast_t[200]"}

fields:
  curandDiscreteDistribution_st.self_host_ptr: {unsupported: &struct-field "HIP's struct has no such field; leave it out, or set the fields that HIP has for the purpose", type: curandDiscreteDistribution_t}
  curandDiscreteDistribution_st.M2: {unsupported: *struct-field, type: curandDistributionM2Shift_t}
  curandDiscreteDistribution_st.host_M2: {unsupported: *struct-field, type: curandDistributionM2Shift_t}
  curandDiscreteDistribution_st.stddev: {unsupported: *struct-field, type: double}
  curandDiscreteDistribution_st.mean: {unsupported: *struct-field, type: double}
  curandDiscreteDistribution_st.method: {unsupported: *struct-field, type: curandMethod_t}
  curandDiscreteDistribution_st.host_gen: {unsupported: *struct-field, type: "unsigned int"}
  curandDistributionM2Shift_st.histogram: {type: curandHistogramM2_t}
  curandDistributionM2Shift_st.host_histogram: {type: curandHistogramM2_t}
  curandDistributionM2Shift_st.shift: {type: "unsigned int"}
  curandDistributionM2Shift_st.length: {type: "unsigned int"}
  curandDistributionM2Shift_st.host_gen: {type: "unsigned int"}
  curandDistributionShift_st.probability: {type: curandDistribution_t}
  curandDistributionShift_st.host_probability: {type: curandDistribution_t}
  curandDistributionShift_st.shift: {type: "unsigned int"}
  curandDistributionShift_st.length: {type: "unsigned int"}
  curandDistributionShift_st.host_gen: {type: "unsigned int"}
  curandHistogramM2_st.V: {type: curandHistogramM2V_t}
  curandHistogramM2_st.host_V: {type: curandHistogramM2V_t}
  curandHistogramM2_st.K: {type: curandHistogramM2K_t}
  curandHistogramM2_st.host_K: {type: curandHistogramM2K_t}
  curandHistogramM2_st.host_gen: {type: "unsigned int"}
  curandStateMRG32k3a.s1: {unsupported: *struct-field, type: "unsigned int[3]"}
  curandStateMRG32k3a.s2: {unsupported: *struct-field, type: "unsigned int[3]"}
  curandStateMRG32k3a.boxmuller_flag: {unsupported: *struct-field, type: int}
  curandStateMRG32k3a.boxmuller_flag_double: {unsupported: *struct-field, type: int}
  curandStateMRG32k3a.boxmuller_extra: {unsupported: *struct-field, type: float}
  curandStateMRG32k3a.boxmuller_extra_double: {unsupported: *struct-field, type: double}
  curandStateMtgp32.s: {unsupported: *struct-field, type: "unsigned int[1024]"}
  curandStateMtgp32.offset: {unsupported: *struct-field, type: int}
  curandStateMtgp32.pIdx: {unsupported: *struct-field, type: int}
  curandStateMtgp32.k: {unsupported: *struct-field, type: "mtgp32_kernel_params_t *"}
  curandStatePhilox4_32_10.ctr: {unsupported: *struct-field, type: uint4}
  curandStatePhilox4_32_10.output: {unsupported: *struct-field, type: uint4}
  curandStatePhilox4_32_10.key: {unsupported: *struct-field, type: uint2}
  curandStatePhilox4_32_10.STATE: {unsupported: *struct-field, type: "unsigned int"}
  curandStatePhilox4_32_10.boxmuller_flag: {unsupported: *struct-field, type: int}
  curandStatePhilox4_32_10.boxmuller_flag_double: {unsupported: *struct-field, type: int}
  curandStatePhilox4_32_10.boxmuller_extra: {unsupported: *struct-field, type: float}
  curandStatePhilox4_32_10.boxmuller_extra_double: {unsupported: *struct-field, type: double}
  curandStateScrambledSobol32.i: {unsupported: *struct-field, type: "unsigned int"}
  curandStateScrambledSobol32.x: {unsupported: *struct-field, type: "unsigned int"}
  curandStateScrambledSobol32.c: {unsupported: *struct-field, type: "unsigned int"}
  curandStateScrambledSobol32.direction_vectors: {unsupported: *struct-field, type: "unsigned int[32]"}
  curandStateScrambledSobol64.i: {unsupported: *struct-field, type: "unsigned long long"}
  curandStateScrambledSobol64.x: {unsupported: *struct-field, type: "unsigned long long"}
  curandStateScrambledSobol64.c: {unsupported: *struct-field, type: "unsigned long long"}
  curandStateScrambledSobol64.direction_vectors: {unsupported: *struct-field, type: "unsigned long long[64]"}
  curandStateSobol32.i: {unsupported: *struct-field, type: "unsigned int"}
  curandStateSobol32.x: {unsupported: *struct-field, type: "unsigned int"}
  curandStateSobol32.c: {unsupported: *struct-field, type: "unsigned int"}
  curandStateSobol32.direction_vectors: {unsupported: *struct-field, type: "unsigned int[32]"}
  curandStateSobol64.i: {unsupported: *struct-field, type: "unsigned long long"}
  curandStateSobol64.x: {unsupported: *struct-field, type: "unsigned long long"}
  curandStateSobol64.c: {unsupported: *struct-field, type: "unsigned long long"}
  curandStateSobol64.direction_vectors: {unsupported: *struct-field, type: "unsigned long long[64]"}
  curandStateTest.v: {type: "unsigned int"}
  curandStateXORWOW.d: {unsupported: *struct-field, type: "unsigned int"}
  curandStateXORWOW.v: {unsupported: *struct-field, type: "unsigned int[5]"}
  curandStateXORWOW.boxmuller_flag: {unsupported: *struct-field, type: int}
  curandStateXORWOW.boxmuller_flag_double: {unsupported: *struct-field, type: int}
  curandStateXORWOW.boxmuller_extra: {unsupported: *struct-field, type: float}
  curandStateXORWOW.boxmuller_extra_double: {unsupported: *struct-field, type: double}
  mtgp32_kernel_params.pos_tbl: {type: "unsigned int[200]"}
  mtgp32_kernel_params.param_tbl: {type: "unsigned int[200][16]"}
  mtgp32_kernel_params.temper_tbl: {type: "unsigned int[200][16]"}
  mtgp32_kernel_params.single_temper_tbl: {type: "unsigned int[200][16]"}
  mtgp32_kernel_params.sh1_tbl: {type: "unsigned int[200]"}
  mtgp32_kernel_params.sh2_tbl: {type: "unsigned int[200]"}
  mtgp32_kernel_params.mask: {type: "unsigned int[1]"}
  mtgp32_params_fast.mexp: {type: int}
  mtgp32_params_fast.pos: {type: int}
  mtgp32_params_fast.sh1: {type: int}
  mtgp32_params_fast.sh2: {type: int}
  mtgp32_params_fast.tbl: {type: "unsigned int[16]"}
  mtgp32_params_fast.tmp_tbl: {type: "unsigned int[16]"}
  mtgp32_params_fast.flt_tmp_tbl: {type: "unsigned int[16]"}
  mtgp32_params_fast.mask: {type: "unsigned int"}
  mtgp32_params_fast.poly_sha1: {type: "unsigned char[21]"}
