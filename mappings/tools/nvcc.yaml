# What nvcc's flags, CUDA's link libraries and NVIDIA's programs become on AMD.
#
# A flag stands under its long name. With no `amd`, `values`, `architecture` or `unsupported`, AMD does without it.
#   short         its name after one dash, where that is not the long name
#   takes         `value`; `list`, divided by commas; or `options`, divided by commas and spaces
#   joins         the value may follow the short name directly, as in -Ifolder
#   amd           Clang's words, once for each item of the value, which stands for {}
#   values        Clang's words for particular values
#   portable      nvcc takes Clang's words too
#   caveat        how the translation differs
#   results       a program that loses it computes something else
#   distinctive   no other common program has a flag of this name
version: 1
flags:
  # What to make
  compile: {short: c, amd: -c, portable: true}
  preprocess: {short: E, amd: -E, portable: true}
  device-c: {short: dc, amd: [-fgpu-rdc, -c], distinctive: true}
  device-w: {short: dw, amd: -c}
  device-link: {short: dlink, amd: [-fgpu-rdc, --hip-link, --emit-static-lib], distinctive: true}
  no-device-link: {short: nodlink, distinctive: true}
  relocatable-device-code: {short: rdc, takes: value, values: {"true": -fgpu-rdc, "false": []}, distinctive: true}
  link: {}
  lib: {amd: --emit-static-lib}
  shared: {amd: -shared, portable: true}
  host-relocatable-link: {short: r, amd: -r, portable: true}
  cubin: {amd: [--cuda-device-only, -c], distinctive: true}
  fatbin: {amd: [--cuda-device-only, -c], distinctive: true}
  ptx: {amd: [--cuda-device-only, -c], distinctive: true, caveat: "on AMD the output is a binary code object, which hipModuleLoad takes; code that reads or embeds it as text must change"}
  cuda: {unsupported: "Clang does not turn device code into C++; compile the source to an object file"}
  optix-ir: {distinctive: true, unsupported: "OptiX runs only on NVIDIA; HIP RT is AMD's ray-tracing library"}
  ltoir: {distinctive: true, unsupported: "compile to LLVM bitcode with -fgpu-rdc --cuda-device-only -c -emit-llvm"}
  run: {unsupported: "build the program, and run it in a command of its own"}
  run-args: {takes: list, unsupported: "build the program, and run it in a command of its own"}
  clean-targets: {short: clean, unsupported: "remove the files with rm"}
  fdevice-syntax-only: {amd: [--cuda-device-only, -fsyntax-only], distinctive: true}
  generate-dependencies: {short: M, amd: -M, portable: true}
  generate-nonsystem-dependencies: {short: MM, amd: -MM, portable: true}
  generate-dependencies-with-compile: {short: MD, amd: -MD, portable: true}
  generate-nonsystem-dependencies-with-compile: {short: MMD, amd: -MMD, portable: true}
  generate-dependency-targets: {short: MP, amd: -MP, portable: true}
  dependency-output: {short: MF, takes: value, amd: [-MF, "{}"], portable: true}
  dependency-target-name: {short: MT, takes: value, amd: [-MT, "{}"], portable: true}

  # Files, folders and macros
  output-file: {short: o, takes: value, amd: [-o, "{}"], portable: true}
  output-directory: {short: odir, takes: value, distinctive: true, unsupported: "name the output with -o, or a dependency file's target with -MT"}
  pre-include: {short: include, takes: list, amd: [-include, "{}"], portable: true}
  library: {short: l, takes: list, joins: true, amd: "-l{}", portable: true}
  define-macro: {short: D, takes: list, joins: true, amd: "-D{}", portable: true}
  undefine-macro: {short: U, takes: list, joins: true, amd: "-U{}", portable: true}
  include-path: {short: I, takes: list, joins: true, amd: "-I{}", portable: true}
  system-include: {short: isystem, takes: list, amd: [-isystem, "{}"], portable: true}
  library-path: {short: L, takes: list, joins: true, amd: "-L{}", portable: true}
  options-file: {short: optf, takes: list, amd: "@{}", distinctive: true, caveat: "the flags inside this file are not translated; check that Clang takes them"}

  # The language
  x: {takes: value, amd: [-x, "{}"], values: {cu: [-x, hip]}}
  std: {takes: value, amd: "-std={}", portable: true}
  expt-relaxed-constexpr: {distinctive: true}
  relaxed-constexpr: {distinctive: true}
  extended-lambda: {distinctive: true}
  expt-extended-lambda: {distinctive: true}
  no-host-device-initializer-list: {short: nohdinitlist, distinctive: true}
  no-host-device-move-forward: {short: nohdmoveforward, distinctive: true}
  no-exceptions: {short: noeh, amd: -fno-exceptions}
  ftemplate-backtrace-limit: {takes: value, amd: "-ftemplate-backtrace-limit={}", portable: true}
  ftemplate-depth: {takes: value, amd: "-ftemplate-depth={}", portable: true}
  default-stream: {takes: value, values: {per-thread: -fgpu-default-stream=per-thread, legacy: [], "null": []}, amd: "-fgpu-default-stream={}", results: true, distinctive: true}
  restrict: {}
  static-global-template-stub: {takes: value, distinctive: true}
  device-entity-has-hidden-visibility: {takes: value, distinctive: true}
  no-align-double: {}
  machine: {short: m, takes: value, amd: "-m{}", portable: true}
  m64: {amd: -m64, portable: true}

  # GPUs
  gpu-architecture: {short: arch, takes: value, architecture: true}
  gpu-code: {short: code, takes: list, architecture: true}
  generate-code: {short: gencode, takes: list, architecture: true, distinctive: true}

  # Arithmetic. Clang's -ffast-math is not used: it also changes host code, and assumes that no value is infinite or NaN.
  use_fast_math: {amd: [-fgpu-flush-denormals-to-zero, -fno-hip-fp32-correctly-rounded-divide-sqrt, -fcuda-approx-transcendentals], distinctive: true}
  ftz: {takes: value, values: {"true": -fgpu-flush-denormals-to-zero, "false": -fno-gpu-flush-denormals-to-zero}, results: true}
  prec-div: {takes: value, values: {"true": -fhip-fp32-correctly-rounded-divide-sqrt, "false": []}}
  prec-sqrt: {takes: value, values: {"true": -fhip-fp32-correctly-rounded-divide-sqrt, "false": []}}
  fmad: {takes: value, values: {"true": [], "false": -ffp-contract=off}, results: true, distinctive: true}

  # Optimisation and debugging
  optimize: {short: O, takes: value, amd: "-O{}", portable: true}
  debug: {short: g, amd: -g, portable: true}
  device-debug: {short: G, amd: -g}
  generate-line-info: {short: lineinfo, amd: -gline-tables-only, distinctive: true}
  profile: {short: pg, amd: -pg, portable: true}
  maxrregcount: {takes: value, distinctive: true}
  dopt: {takes: value}
  Ofast-compile: {short: Ofc, takes: value}
  optimization-info: {short: opt-info, takes: list}
  dlink-time-opt: {short: dlto, distinctive: true}
  lto: {}
  gen-opt-lto: {distinctive: true}
  extra-device-vectorization: {distinctive: true}
  extensible-whole-program: {short: ewp}
  jump-table-density: {short: jtd, takes: value}
  device-stack-protector: {takes: value, distinctive: true}
  keep-device-functions: {distinctive: true}
  source-in-ptx: {short: src-in-ptx, distinctive: true}
  relocatable-ptx: {short: reloc-ptx, distinctive: true}
  entries: {short: e, takes: list}
  no-compress: {}
  compress-mode: {takes: value}
  resource-usage: {short: res-usage, amd: -Rpass-analysis=kernel-resource-usage}
  compile-as-tools-patch: {short: astoolspatch, distinctive: true, unsupported: "patches for Compute Sanitizer run only on NVIDIA"}

  # Other programs
  compiler-options: {short: Xcompiler, takes: options, amd: "{}", values: {-Ofast: [-O3, -Xarch_host, -ffast-math]}, distinctive: true}
  linker-options: {short: Xlinker, takes: options, amd: [-Xlinker, "{}"], portable: true}
  archive-options: {short: Xarchive, takes: options}
  ptxas-options: {short: Xptxas, takes: options, distinctive: true}
  nvlink-options: {short: Xnvlink, takes: options, distinctive: true}
  fatbin-options: {short: Xfatbin, takes: options, distinctive: true}
  cudafe-options: {short: Xcudafe, takes: options, distinctive: true}
  cicc-options: {short: Xcicc, takes: options, distinctive: true}
  opencc-options: {short: Xopencc, takes: options, distinctive: true}
  compiler-bindir: {short: ccbin, takes: value, distinctive: true}
  allow-unsupported-compiler: {distinctive: true}
  archiver-binary: {short: arbin, takes: value}
  forward-unknown-to-host-compiler: {distinctive: true}
  forward-unknown-to-host-linker: {distinctive: true}
  forward-unknown-opts: {distinctive: true}
  cudart: {takes: value, distinctive: true}
  cudadevrt: {takes: value, distinctive: true}
  libdevice-directory: {short: ldir, takes: value}
  target-directory: {short: target-dir, takes: value}
  qpp-config: {takes: value, distinctive: true}
  use-local-env: {}
  dont-use-profile: {short: noprof}
  input-drive-prefix: {short: idp, takes: value}
  dependency-drive-prefix: {short: ddp, takes: value}
  drive-prefix: {short: dp, takes: value}
  host-linker-script: {short: hls, takes: value}
  augment-host-linker-script: {short: aug-hls}

  # The driver
  threads: {short: t, takes: value}
  split-compile: {takes: value, distinctive: true}
  split-compile-extended: {takes: value, distinctive: true}
  objdir-as-tempdir: {short: objtemp}
  keep: {amd: -save-temps, portable: true}
  save-temps: {amd: -save-temps, portable: true}
  keep-dir: {takes: value}
  time: {takes: value}
  fdevice-time-trace: {takes: value, distinctive: true}
  verbose: {short: v, amd: -v, portable: true}
  dryrun: {amd: "-###"}
  version: {short: V, amd: --version, portable: true}
  help: {short: h, amd: --help, portable: true}
  list-gpu-code: {short: code-ls, distinctive: true, unsupported: "this lists NVIDIA's GPUs; amdgpu-arch prints the AMD GPUs of a machine"}
  list-gpu-arch: {short: arch-ls, distinctive: true, unsupported: "this lists NVIDIA's GPUs; amdgpu-arch prints the AMD GPUs of a machine"}

  # Warnings. Clang has others than nvcc, so nvcc's -Werror is not carried over.
  disable-warnings: {short: w, amd: -w, portable: true}
  Werror: {takes: list}
  Wreorder: {amd: -Wreorder, portable: true}
  Wno-deprecated-declarations: {amd: -Wno-deprecated-declarations, portable: true}
  Wno-deprecated-gpu-targets: {distinctive: true}
  Wdefault-stream-launch: {distinctive: true}
  Wmissing-launch-bounds: {distinctive: true}
  Wext-lambda-captures-this: {distinctive: true}
  display-error-number: {short: err-no}
  no-display-error-number: {short: no-err-no}
  diag-error: {takes: list}
  diag-suppress: {takes: list}
  diag-warn: {takes: list}
  brief-diagnostics: {short: brief-diag, takes: value}

# The host compiler's flags that change what code computes. nvcc keeps them from device code, and Clang does so only
# after -Xarch_host. A `*` at the end stands for any text.
host-only: [
  -ffast-math, -fno-fast-math, -funsafe-math-optimizations, -ffinite-math-only, -fassociative-math, -freciprocal-math,
  -fno-signed-zeros, -fno-honor-nans, -fno-honor-infinities, -fapprox-func, -frounding-math, -ftrapping-math,
  -ffp-contract=*, -ffp-model=*, -ffp-eval-method=*, -ffp-exception-behavior=*, -fdenormal-fp-math=*, -mrecip*,
  -mfpmath=*, -fcx-limited-range, -fcx-fortran-rules, -fcomplex-arithmetic=*,
  -funsigned-char, -fno-signed-char, -fshort-enums, -fshort-wchar, -fpack-struct*, -ftrapv, -finstrument-functions
  ]

# The host compiler's flags that Clang does not get. It has other warnings than GCC, cannot share link-time optimisation
# with it, takes the standard that nvcc was given, and refuses the rest.
left-out: [
  -std=c89, -std=c99, -std=c11, -std=c17, -std=gnu89, -std=gnu99, -std=gnu11, -std=gnu17,
  -std=c++0x, -std=c++11, -std=c++14, -std=gnu++0x, -std=gnu++11, -std=gnu++14,
  -Werror, -Werror=*, -pedantic-errors, -flto, -flto=*, -flto-*, -fuse-linker-plugin, -ffat-lto-objects,
  -fno-gnu-unique, -fconcepts, -fconcepts-*, -fext-numeric-literals, -fabi-version=*, -fopt-info*, -fdump-*,
  -ftree-loop-*, -ftree-parallelize-loops=*, -ftree-vectorizer-verbose=*, -fno-tree-loop-*, -fno-tree-pre, -fipa-*,
  -fno-ipa-*, -fgraphite*, -floop-*, -fvect-cost-model*, -fsimd-cost-model=*, -fvar-tracking*, -fno-var-tracking*,
  -fno-aggressive-loop-optimizations, -fno-lifetime-dse, -flifetime-dse*, -fpredictive-commoning, -fsched-*,
  -mavx256-split-*, -mno-avx256-split-*, -maccumulate-outgoing-args, -fmodules-ts, -fmodule-mapper=*, -fdeps-*
  ]

# Clang stops at these, where nvcc and GCC at most warn. The last keeps the host's pass from checking the calls in device
# code, whose functions may be declared otherwise under __CUDA_ARCH__.
leniency: [
  -Wno-error=c++11-narrowing, -Wno-error=register, -Wno-error=dynamic-exception-spec,
  -Wno-error=reserved-user-defined-literal, -fgpu-defer-diag
  ]

# Added to those for a project with a finding of unused-template.
unused-template-leniency: [-fdelayed-template-parsing, -Wno-unknown-warning-option, -Wno-delayed-template-parsing-in-cxx20]

# For a host compiler under -Werror: HIP marks every status as one to check, and deprecates more than CUDA does.
host-leniency: [-Wno-error=unused-result, -Wno-error=unused-value, -Wno-error=deprecated-declarations]

# The headers whose AMD counterparts need C++17, and those that only HIP's compiler can read.
cxx17-headers: [thrust/*, cub/*, hipcub/*, rocprim/*, cuda/*, mma.h]
hip-compiler-headers: [thrust/*, cub/*, hipcub/*, rocprim/*]

# Flags and programs with a finding in the default style, which the toolkit of an additive port serves.
served-by-toolkit: [
  output-directory, options-file, run, run-args, list-gpu-code, list-gpu-arch, nvidia-smi, __nvcc_device_query
  ]

# Libraries that are installed apart from CUDA's toolkit, so that builds look for them and may go on without.
separate-libraries: [cudnn, cutensor, nccl, cusparseLt, cudss, nvcomp, nvshmem, nvshmem_host, nvshmem_device, nvcuvid, nvidia-encode, nvscibuf, nvscisync, cudla]

# What a build is told on AMD when it asks nvcc or nvidia-smi: the levels of support/core/levels.h.
answers:
  --version: &version 'nvcc: as HIP answers for it\n\n\nCuda compilation tools, release 12.0, V12.0.0\nBuild cuda_12.0.r12.0/compiler.0_0'
  -V: *version
  --list-gpu-arch: compute_80
  -arch-ls: compute_80
  --list-gpu-code: sm_80
  -code-ls: sm_80
  --query-gpu=compute_cap: "8.0"
  __nvcc_device_query: "80"

# NVIDIA keeps each library. With no key, AMD needs nothing in its place.
#   hip   the library that both platforms link
#   amd   the library that AMD links
#   roc   what AMD links as well after `--roc`
libraries:
  cudart: {amd: amdhip64}
  cuda: {amd: amdhip64}
  cudadevrt: {}
  culibos: {}
  nvrtc: {amd: hiprtc}
  nvrtc-builtins: {}
  nvidia-ml: {}
  cublas: {hip: hipblas, roc: rocblas}
  cublas_device: {unsupported: "hipBLAS cannot be called from device code; call it from the host"}
  cublasLt: {amd: hipblaslt}
  cufft: {hip: hipfft}
  cufftw: {amd: hipfftw}
  curand: {hip: hiprand, roc: rocrand}
  cusparse: {hip: hipsparse, roc: rocsparse}
  cusolver: {hip: hipsolver, roc: [rocsolver, rocblas]}
  cusolverMg: {unsupported: "hipSOLVER works on one GPU at a time"}
  cudnn: {amd: MIOpen}
  cutensor: {amd: hiptensor}
  nccl: {amd: rccl}
  nvToolsExt: {amd: roctx64}
  cusparseLt: {unsupported: "port the calls to hipSPARSELt, and link hipsparselt"}
  cudss: {unsupported: "use hipSOLVER's sparse solvers, or rocALUTION"}
  cufile: {unsupported: "read the file on the host, and copy it to the device"}
  cupti: {unsupported: "use ROCprofiler-SDK"}
  cudla: {unsupported: "the DLA is NVIDIA's hardware; keep this target to NVIDIA"}
  nvblas: {unsupported: "call hipBLAS, or link a BLAS for the host"}
  nvcomp: {unsupported: "port the calls to hipCOMP"}
  nvcuvid: {unsupported: "use rocDecode"}
  nvidia-encode: {unsupported: "use AMF or VA-API"}
  nvgraph: {unsupported: "use hipGRAPH, or hipSPARSE's routines"}
  nvinfer: {unsupported: "use MIGraphX"}
  nvinfer_plugin: {unsupported: "use MIGraphX"}
  nvonnxparser: {unsupported: "use MIGraphX"}
  nvjpeg: {unsupported: "use rocJPEG"}
  nvJitLink: {unsupported: "use the hiprtcLink functions, and link hiprtc"}
  nvfatbin: {unsupported: "bundle code objects with clang-offload-bundler"}
  nvptxcompiler: {unsupported: "AMD GPUs do not run PTX; compile source with hipRTC"}
  nvvm: {unsupported: "use LLVM's AMDGPU back end, or comgr"}
  nvshmem: {unsupported: "use rocSHMEM"}
  nvshmem_host: {unsupported: "use rocSHMEM"}
  nvshmem_device: {unsupported: "use rocSHMEM"}
  nvscibuf: {unsupported: "NvSci exists only on NVIDIA's embedded systems; keep this target to NVIDIA"}
  nvscisync: {unsupported: "NvSci exists only on NVIDIA's embedded systems; keep this target to NVIDIA"}
  nppc: &npp {unsupported: "use RPP, AMD's library of image and signal primitives"}
  nppi: *npp
  nppial: *npp
  nppicc: *npp
  nppicom: *npp
  nppidei: *npp
  nppif: *npp
  nppig: *npp
  nppim: *npp
  nppist: *npp
  nppisu: *npp
  nppitc: *npp
  npps: *npp

tools:
  nvidia-smi: "amd-smi reports on AMD's GPUs, and amdgpu-arch prints their architectures"
  __nvcc_device_query: "amdgpu-arch prints the architectures of AMD's GPUs"
  cuobjdump: "llvm-objdump --offloading extracts AMD's code objects"
  nvdisasm: "llvm-objdump -d disassembles AMD's code objects"
  ptxas: "AMD GPUs do not run PTX; compile the source with hipcc --genco"
  nvlink: "hipcc -fgpu-rdc --hip-link links device code"
  fatbinary: "clang-offload-bundler bundles AMD's code objects"
  bin2c: "this program comes with the CUDA toolkit; xxd -i does the same"
  nvprune: "build only for the GPUs that you need"
  nvprof: "rocprofv3 profiles on AMD"
  nsys: "rocprof-sys profiles on AMD"
  ncu: "rocprof-compute profiles kernels on AMD"
  cuda-gdb: "rocgdb debugs on AMD"
  cuda-memcheck: "on AMD, build with -fsanitize=address for a GPU with xnack+"
  compute-sanitizer: "on AMD, build with -fsanitize=address for a GPU with xnack+"
