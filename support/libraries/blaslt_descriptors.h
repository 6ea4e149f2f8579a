// For blaslt.h on AMD: the descriptors that live in the program's own memory, and the attributes that hipBLASLt lacks.
#ifndef CU2HIP_BLASLT_DESCRIPTORS_H
#define CU2HIP_BLASLT_DESCRIPTORS_H

#include <hipblaslt/hipblaslt.h>
#include <stdint.h>
#include <string.h>

#define hipblasLtGetCudaVersion() ((size_t)CU2HIP_CUBLAS_VERSION)

// hipBLASLt's headers are C++. Compute types came with HIP 6.0.
#if defined(__cplusplus) && hipblasVersionMajor >= 2
extern "C++" {
namespace cu2hip {
namespace blaslt {

// hipBLASLt can only allocate a descriptor. One in the program's memory holds this mark, and then an allocated one.
constexpr uint64_t mark = 0x9e3779b97f4a7c15;

template <class Opaque> Opaque *allocated(Opaque *descriptor) {
  uint64_t first = 0;
  if (descriptor) memcpy(&first, descriptor, sizeof first);
  return first == mark ? reinterpret_cast<Opaque *>(descriptor->data[1]) : descriptor;
}

inline void destroy(hipblasLtMatmulDesc_t descriptor) { hipblasLtMatmulDescDestroy(descriptor); }
inline void destroy(hipblasLtMatrixLayout_t descriptor) { hipblasLtMatrixLayoutDestroy(descriptor); }
inline void destroy(hipblasLtMatmulPreference_t descriptor) { hipblasLtMatmulPreferenceDestroy(descriptor); }
inline void destroy(hipblasLtMatrixTransformDesc_t descriptor) { hipblasLtMatrixTransformDescDestroy(descriptor); }

template <class Opaque> void release(Opaque *holder) {
  if (holder->data[0] == mark) destroy(allocated(holder));
  holder->data[0] = 0;
}

template <class Opaque> struct Holder : Opaque {
  Holder() : Opaque() {}
  Holder(Holder &&other) : Opaque(other) { other.data[0] = 0; }
  Holder &operator=(Holder &&other) {
    if (this == &other) return *this;
    release<Opaque>(this);
    Opaque::operator=(other);
    other.data[0] = 0;
    return *this;
  }
  ~Holder() { release<Opaque>(this); }
};

template <class Opaque, class Create> hipblasStatus_t initialize(Opaque *holder, Create create) {
  Opaque *created = nullptr;
  const hipblasStatus_t status = holder ? create(&created) : HIPBLAS_STATUS_INVALID_VALUE;
  if (status != HIPBLAS_STATUS_SUCCESS) return status;
  release(holder);
  holder->data[0] = mark, holder->data[1] = reinterpret_cast<uintptr_t>(created);
  return status;
}

// hipBLASLt takes the scale type at creation, and does not tell it again. So each thread recalls its latest.
struct Creation {
  hipblasLtMatmulDesc_t descriptor;
  hipDataType scale;
};

inline Creation *creation_of(hipblasLtMatmulDesc_t descriptor, bool adds) {
  static thread_local Creation latest[64];
  static thread_local unsigned count;
  for (Creation &known : latest)
    if (descriptor && known.descriptor == descriptor) return &known;
  return adds ? &latest[count++ % 64] : nullptr;
}

inline hipblasStatus_t create_product(hipblasLtMatmulDesc_t *product, hipblasComputeType_t compute, hipDataType scale) {
  const hipblasStatus_t status = hipblasLtMatmulDescCreate(product, compute, scale);
  if (status == HIPBLAS_STATUS_SUCCESS) *creation_of(*product, true) = {*product, scale};
  return status;
}

inline hipblasStatus_t init_product(hipblasLtMatmulDesc_t holder, hipblasComputeType_t compute, hipDataType scale) {
  return initialize(holder, [&](hipblasLtMatmulDesc_t *made) { return create_product(made, compute, scale); });
}
inline hipblasStatus_t init_layout(hipblasLtMatrixLayout_t holder, hipDataType type, uint64_t rows, uint64_t columns,
                                   int64_t leading) {
  return initialize(holder, [&](hipblasLtMatrixLayout_t *made) {
    return hipblasLtMatrixLayoutCreate(made, type, rows, columns, leading);
  });
}
inline hipblasStatus_t init_preference(hipblasLtMatmulPreference_t holder) {
  return initialize(holder, hipblasLtMatmulPreferenceCreate);
}
inline hipblasStatus_t init_transform(hipblasLtMatrixTransformDesc_t holder, hipDataType scale) {
  return initialize(
      holder, [&](hipblasLtMatrixTransformDesc_t *made) { return hipblasLtMatrixTransformDescCreate(made, scale); });
}

// Numbers that hipBLASLt does not use. All but the first only steer the choice of a kernel.
enum { scale_type = 60, sm_count_target, fast_accumulation };
constexpr int search_hint = 3;

inline hipblasStatus_t set_product(hipblasLtMatmulDesc_t product, int attribute, const void *value, size_t size) {
  product = allocated(product);
  if (attribute < scale_type || attribute > fast_accumulation)
    return hipblasLtMatmulDescSetAttribute(product, (hipblasLtMatmulDescAttributes_t)attribute, value, size);
  if (!product || !value) return HIPBLAS_STATUS_INVALID_VALUE;
  if (attribute != scale_type) return HIPBLAS_STATUS_SUCCESS;
  if (size != sizeof(hipDataType)) return HIPBLAS_STATUS_INVALID_VALUE;
  const Creation *known = creation_of(product, false);
  return known && memcmp(&known->scale, value, size) == 0 ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_SUPPORTED;
}

inline hipblasStatus_t get_product(hipblasLtMatmulDesc_t product, int attribute, void *value, size_t size,
                                   size_t *written) {
  product = allocated(product);
  if (attribute < scale_type || attribute > fast_accumulation)
    return hipblasLtMatmulDescGetAttribute(product, (hipblasLtMatmulDescAttributes_t)attribute, value, size, written);
  const Creation *known = creation_of(product, false);
  if (attribute == scale_type && !known) return HIPBLAS_STATUS_NOT_SUPPORTED;
  const int32_t answer = attribute == scale_type ? known->scale : 0;
  const size_t needed = attribute == fast_accumulation ? 1 : sizeof answer;
  if (written) *written = needed;
  if (size == 0 && written) return HIPBLAS_STATUS_SUCCESS;
  if (!value || size < needed) return HIPBLAS_STATUS_INVALID_VALUE;
  memcpy(value, &answer, needed);
  return HIPBLAS_STATUS_SUCCESS;
}

inline hipblasStatus_t set_preference(hipblasLtMatmulPreference_t preference, int attribute, const void *value,
                                      size_t size) {
  if (attribute == search_hint) return preference && value ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE;
  return hipblasLtMatmulPreferenceSetAttribute(allocated(preference), (hipblasLtMatmulPreferenceAttributes_t)attribute,
                                               value, size);
}

// Calls a function of hipBLASLt with the allocated descriptors. Each argument converts as it does in a direct call.
template <class Value> Value passed(Value value) { return value; }
inline hipblasLtMatmulDesc_t passed(hipblasLtMatmulDesc_t value) { return allocated(value); }
inline hipblasLtMatrixLayout_t passed(hipblasLtMatrixLayout_t value) { return allocated(value); }
inline hipblasLtMatmulPreference_t passed(hipblasLtMatmulPreference_t value) { return allocated(value); }
inline hipblasLtMatrixTransformDesc_t passed(hipblasLtMatrixTransformDesc_t value) { return allocated(value); }

template <class... Parameters> struct Caller {
  hipblasStatus_t (*function)(Parameters...);
  hipblasStatus_t operator()(Parameters... arguments) const { return function(blaslt::passed(arguments)...); }
};
template <class... Parameters> Caller<Parameters...> caller(hipblasStatus_t (*function)(Parameters...)) {
  return {function};
}

} // namespace blaslt
} // namespace cu2hip

typedef cu2hip::blaslt::Holder<hipblasLtMatmulDescOpaque_t> cu2hipLtMatmulDescOpaque_t;
typedef cu2hip::blaslt::Holder<hipblasLtMatrixLayoutOpaque_t> cu2hipLtMatrixLayoutOpaque_t;
typedef cu2hip::blaslt::Holder<hipblasLtMatmulPreferenceOpaque_t> cu2hipLtMatmulPreferenceOpaque_t;
typedef cu2hip::blaslt::Holder<hipblasLtMatrixTransformDescOpaque_t> cu2hipLtMatrixTransformDescOpaque_t;
}

#define hipblasLtMatmulDescOpaque_t cu2hipLtMatmulDescOpaque_t
#define hipblasLtMatrixLayoutOpaque_t cu2hipLtMatrixLayoutOpaque_t
#define hipblasLtMatmulPreferenceOpaque_t cu2hipLtMatmulPreferenceOpaque_t
#define hipblasLtMatrixTransformDescOpaque_t cu2hipLtMatrixTransformDescOpaque_t

#define HIPBLASLT_MATMUL_DESC_SCALE_TYPE ((hipblasLtMatmulDescAttributes_t)cu2hip::blaslt::scale_type)
#define HIPBLASLT_MATMUL_DESC_SM_COUNT_TARGET ((hipblasLtMatmulDescAttributes_t)cu2hip::blaslt::sm_count_target)
#define HIPBLASLT_MATMUL_DESC_FAST_ACCUM ((hipblasLtMatmulDescAttributes_t)cu2hip::blaslt::fast_accumulation)
#define HIPBLASLT_MATMUL_PREF_MAX_WAVES_COUNT ((hipblasLtMatmulPreferenceAttributes_t)cu2hip::blaslt::search_hint)
#define HIPBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES HIPBLASLT_MATMUL_PREF_MAX_WAVES_COUNT
#define HIPBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES HIPBLASLT_MATMUL_PREF_MAX_WAVES_COUNT
#define HIPBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES HIPBLASLT_MATMUL_PREF_MAX_WAVES_COUNT
#define HIPBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES HIPBLASLT_MATMUL_PREF_MAX_WAVES_COUNT

#define hipblasLtMatmulDescCreate cu2hip::blaslt::create_product
#define hipblasLtMatmulDescInit cu2hip::blaslt::init_product
#define hipblasLtMatrixLayoutInit cu2hip::blaslt::init_layout
#define hipblasLtMatmulPreferenceInit cu2hip::blaslt::init_preference
#define hipblasLtMatrixTransformDescInit cu2hip::blaslt::init_transform
#define hipblasLtMatmulDescSetAttribute cu2hip::blaslt::set_product
#define hipblasLtMatmulDescGetAttribute cu2hip::blaslt::get_product
#define hipblasLtMatmulPreferenceSetAttribute cu2hip::blaslt::set_preference
#define hipblasLtMatmul(...) cu2hip::blaslt::caller(hipblasLtMatmul)(__VA_ARGS__)
#define hipblasLtMatmulAlgoGetHeuristic(...) cu2hip::blaslt::caller(hipblasLtMatmulAlgoGetHeuristic)(__VA_ARGS__)
#define hipblasLtMatmulPreferenceGetAttribute(...)                                                                     \
  cu2hip::blaslt::caller(hipblasLtMatmulPreferenceGetAttribute)(__VA_ARGS__)
#define hipblasLtMatrixLayoutSetAttribute(...) cu2hip::blaslt::caller(hipblasLtMatrixLayoutSetAttribute)(__VA_ARGS__)
#define hipblasLtMatrixLayoutGetAttribute(...) cu2hip::blaslt::caller(hipblasLtMatrixLayoutGetAttribute)(__VA_ARGS__)
#define hipblasLtMatrixTransform(...) cu2hip::blaslt::caller(hipblasLtMatrixTransform)(__VA_ARGS__)
#define hipblasLtMatrixTransformDescSetAttribute(...)                                                                  \
  cu2hip::blaslt::caller(hipblasLtMatrixTransformDescSetAttribute)(__VA_ARGS__)
#define hipblasLtMatrixTransformDescGetAttribute(...)                                                                  \
  cu2hip::blaslt::caller(hipblasLtMatrixTransformDescGetAttribute)(__VA_ARGS__)
#endif

#endif
