// Texture references on every GPU. CUDA 12 removed them, so for NVIDIA they need CUDA 11, as they did before the port.
#ifndef CU2HIP_TEXTURE_REFERENCES_H
#define CU2HIP_TEXTURE_REFERENCES_H

#include "reference_variable.h"
#include "textures.h"

#if !CU2HIP_FOR_AMD

#define cu2hipBindTexture(...) CU2HIP_RUNTIME_CALL(cudaBindTexture(__VA_ARGS__))
#define cu2hipBindTexture2D(...) CU2HIP_RUNTIME_CALL(cudaBindTexture2D(__VA_ARGS__))
#define cu2hipBindTextureToArray(...) CU2HIP_RUNTIME_CALL(cudaBindTextureToArray(__VA_ARGS__))
#define cu2hipBindTextureToMipmappedArray(...) CU2HIP_RUNTIME_CALL(cudaBindTextureToMipmappedArray(__VA_ARGS__))
#define cu2hipUnbindTexture(...) CU2HIP_RUNTIME_CALL(cudaUnbindTexture(__VA_ARGS__))
#define cu2hipGetTextureAlignmentOffset(...) CU2HIP_RUNTIME_CALL(cudaGetTextureAlignmentOffset(__VA_ARGS__))
#define cu2hipGetTextureReference(...) CU2HIP_RUNTIME_CALL(cudaGetTextureReference(__VA_ARGS__))

#elif defined(__cplusplus)

#include <hip/hip_runtime.h>

namespace cu2hip {
namespace detail {

// CUDA reads a reference's settings at each launch, so programs change them while it is bound. Here the fields that
// they change hide HIP's, and pass each new value on.
class TextureReference : public textureReference {
  template <class Value> class Setting {
  public:
    Setting(TextureReference *whole, Value *part) : owner(whole), field(part) {}
    Setting(const Setting &) = default;
    operator Value() const { return *field; }
    Setting &operator=(const Setting &other) { return *this = Value(other); }
    Setting &operator=(Value value) {
      if (*field != value) *field = value, owner->resample();
      return *this;
    }

  private:
    TextureReference *owner;
    Value *field;
  };

public:
  TextureReference(hipTextureReadMode read, int scaled, hipTextureFilterMode filter, hipTextureAddressMode edge,
                   hipChannelFormatDesc texel)
      : textureReference(), normalized(this, &fields().normalized), filterMode(this, &fields().filterMode),
        addressMode{
            {this, &fields().addressMode[0]}, {this, &fields().addressMode[1]}, {this, &fields().addressMode[2]}} {
    readMode = read, channelDesc = texel;
    fields().normalized = scaled, fields().filterMode = filter;
    for (hipTextureAddressMode &mode : fields().addressMode) mode = edge;
  }

  // With no `resource`, it unbinds. Kernels read from any address, so the offset is always 0.
  static hipError_t bind(const textureReference *reference, const hipResourceDesc *resource, size_t *offset = nullptr) {
    if (!reference) return cu2hipInvalidValue();
    const TextureReference &self = *static_cast<const TextureReference *>(reference);
    if (offset) *offset = 0;
    if (!resource && !self.was_bound()) return hipSuccess;
    __atomic_store_n(&self.has_been_bound, true, __ATOMIC_RELAXED);
    void *slot = nullptr;
    const hipTextureDesc settings = self.sampling();
    const hipError_t status = self.find(slot);
    if (status != hipSuccess) return status;
    return resource ? cu2hipBind(slot, resource, &settings) : cu2hipReplaceBound(slot, nullptr);
  }

  Setting<int> normalized;
  Setting<hipTextureFilterMode> filterMode;
  Setting<hipTextureAddressMode> addressMode[3];
  const void *locator = nullptr;

private:
  textureReference &fields() { return *this; }
  // Threads that serve different devices may bind one reference at once.
  bool was_bound() const { return __atomic_load_n(&has_been_bound, __ATOMIC_RELAXED); }
  hipError_t find(void *&slot) const {
    return find_slot(slot, this, locator, offsetof(textureReference, textureObject));
  }

  hipTextureDesc sampling() const {
    hipTextureDesc settings = {};
    for (int axis = 0; axis < 3; ++axis) settings.addressMode[axis] = addressMode[axis];
    settings.filterMode = filterMode, settings.readMode = readMode;
    settings.normalizedCoords = normalized, settings.sRGB = sRGB;
    settings.mipmapFilterMode = mipmapFilterMode, settings.mipmapLevelBias = mipmapLevelBias;
    settings.minMipmapLevelClamp = minMipmapLevelClamp, settings.maxMipmapLevelClamp = maxMipmapLevelClamp;
    return settings;
  }

  // A failure reaches hipGetLastError.
  void resample() const {
    void *slot = nullptr;
    const hipTextureDesc settings = sampling();
    if (was_bound() && find(slot) == hipSuccess) (void)cu2hipResample(slot, &settings);
  }

  mutable bool has_been_bound = false;
};

} // namespace detail
} // namespace cu2hip

// These two take the place of HIP's definition.
#define CU2HIP_TEXTURE_REFERENCE(read)                                                                                 \
  template <class T, int Type> struct __HIP_TEXTURE_ATTRIB texture<T, Type, read> : cu2hip::detail::TextureReference { \
    texture(int scaled = 0, hipTextureFilterMode filter = hipFilterModePoint,                                          \
            hipTextureAddressMode edge = hipAddressModeClamp, hipChannelFormatDesc texel = hipCreateChannelDesc<T>())  \
        : TextureReference(read, scaled, filter, edge, texel) {}                                                       \
  };
CU2HIP_TEXTURE_REFERENCE(hipReadModeElementType)
CU2HIP_TEXTURE_REFERENCE(hipReadModeNormalizedFloat)
#undef CU2HIP_TEXTURE_REFERENCE

inline hipError_t cu2hipBindTexture(size_t *offset, const textureReference *reference, const void *memory,
                                    const hipChannelFormatDesc *format, size_t bytes = UINT_MAX) {
  if (!format) return cu2hipInvalidValue();
  const hipResourceDesc resource = cu2hipLineResource(memory, *format, bytes);
  return cu2hip::detail::TextureReference::bind(reference, &resource, offset);
}

inline hipError_t cu2hipBindTexture(size_t *offset, const textureReference &reference, const void *memory,
                                    const hipChannelFormatDesc &format, size_t bytes = UINT_MAX) {
  return cu2hipBindTexture(offset, &reference, memory, &format, bytes);
}

inline hipError_t cu2hipBindTexture(size_t *offset, const textureReference &reference, const void *memory,
                                    size_t bytes = UINT_MAX) {
  return cu2hipBindTexture(offset, &reference, memory, &reference.channelDesc, bytes);
}

inline hipError_t cu2hipBindTexture2D(size_t *offset, const textureReference *reference, const void *memory,
                                      const hipChannelFormatDesc *format, size_t width, size_t height, size_t pitch) {
  if (!format) return cu2hipInvalidValue();
  const hipResourceDesc resource = cu2hipPlaneResource(memory, *format, width, height, pitch);
  return cu2hip::detail::TextureReference::bind(reference, &resource, offset);
}

inline hipError_t cu2hipBindTexture2D(size_t *offset, const textureReference &reference, const void *memory,
                                      const hipChannelFormatDesc &format, size_t width, size_t height, size_t pitch) {
  return cu2hipBindTexture2D(offset, &reference, memory, &format, width, height, pitch);
}

inline hipError_t cu2hipBindTexture2D(size_t *offset, const textureReference &reference, const void *memory,
                                      size_t width, size_t height, size_t pitch) {
  return cu2hipBindTexture2D(offset, &reference, memory, &reference.channelDesc, width, height, pitch);
}

// An array has its own format.
inline hipError_t cu2hipBindTextureToArray(const textureReference *reference, hipArray_const_t array,
                                           const hipChannelFormatDesc *) {
  const hipResourceDesc resource = cu2hipArrayResource(array);
  return cu2hip::detail::TextureReference::bind(reference, &resource);
}

inline hipError_t cu2hipBindTextureToArray(const textureReference &reference, hipArray_const_t array,
                                           const hipChannelFormatDesc &format = hipChannelFormatDesc()) {
  return cu2hipBindTextureToArray(&reference, array, &format);
}

inline hipError_t cu2hipBindTextureToMipmappedArray(const textureReference *reference, hipMipmappedArray_const_t array,
                                                    const hipChannelFormatDesc *) {
  const hipResourceDesc resource = cu2hipMipmapResource(array);
  return cu2hip::detail::TextureReference::bind(reference, &resource);
}

inline hipError_t cu2hipBindTextureToMipmappedArray(const textureReference &reference, hipMipmappedArray_const_t array,
                                                    const hipChannelFormatDesc &format = hipChannelFormatDesc()) {
  return cu2hipBindTextureToMipmappedArray(&reference, array, &format);
}

inline hipError_t cu2hipUnbindTexture(const textureReference *reference) {
  return cu2hip::detail::TextureReference::bind(reference, nullptr);
}

inline hipError_t cu2hipUnbindTexture(const textureReference &reference) { return cu2hipUnbindTexture(&reference); }

inline hipError_t cu2hipGetTextureAlignmentOffset(size_t *offset, const textureReference *reference) {
  return offset && reference ? (*offset = 0, hipSuccess) : cu2hipInvalidValue();
}

inline hipError_t cu2hipGetTextureAlignmentOffset(size_t *offset, const textureReference &reference) {
  return cu2hipGetTextureAlignmentOffset(offset, &reference);
}

inline hipError_t cu2hipGetTextureReference(const textureReference **reference, const void *symbol) {
  return reference && symbol ? (*reference = static_cast<const textureReference *>(symbol), hipSuccess)
                             : cu2hipInvalidValue();
}

#endif

#endif
