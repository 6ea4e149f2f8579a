// The surface functions' AMD code, run on the host against a model of AMD's image library.
// REQUIRES: sdk-amd
// RUN: %amd --offload-arch=gfx942 --cuda-host-only -std=c++17 -O1 -I %flat_support -c %s -o %t.o
// RUN: %cxx %t.o -o %t && %t
// RUN: not --crash %t read
// RUN: not --crash %t write
#include "Inputs/expect.h"
#include "Inputs/on_host.h"

#include "surface.h"

#include <algorithm>
#include <vector>

using namespace cu2hip::detail;

// An image of 4-byte texels. Like the hardware, it converts between channels in memory and 32-bit registers.
struct Model {
  int width, height, depth, type;
  std::vector<unsigned> texels = std::vector<unsigned>(width * height * depth);

  hipSurfaceObject_t object() { return reinterpret_cast<hipSurfaceObject_t>(this); }
  unsigned &at(int x, int y = 0, int z = 0) { return texels.at((z * height + y) * width + x); }
  int bits() const { return type == signed_8 || type == unsigned_8 ? 8 : type == 15 ? 32 : 16; }
  long lowest() const { return type == signed_8 || type == signed_16 ? -(1L << (bits() - 1)) : 0; }

  Texel load(int x, int y = 0, int z = 0) {
    Texel texel = {};
    for (int i = 0; i < 32 / bits(); ++i) {
      const long raw = at(x, y, z) >> (i * bits()) & ((1L << bits()) - 1);
      const long value = (raw - lowest()) % (1L << bits()) + lowest();
      texel[i] = type == float_16 ? float(fromBits<_Float16>(raw)) : fromBits<float>(value);
    }
    return texel;
  }

  void store(Texel texel, int x, int y = 0, int z = 0) {
    at(x, y, z) = 0;
    for (int i = 0; i < 32 / bits(); ++i) {
      const long value = lowest() ? long(int(bitsOf(float(texel[i])))) : long(bitsOf(float(texel[i])));
      const long raw =
          type == float_16 ? bitsOf(_Float16(texel[i])) : std::clamp(value, lowest(), lowest() + (1L << bits()) - 1);
      at(x, y, z) |= (raw & ((1L << bits()) - 1)) << (i * bits());
    }
  }
};

#define MODEL(image) (*reinterpret_cast<Model *>(reinterpret_cast<uintptr_t>(image)))
#define QUERY(name, suffix, field)                                                                                     \
  int cu2hip::detail::image_##name##_##suffix(Image image) { return MODEL(image).field; }
#define SHAPE(suffix, Point, ...)                                                                                      \
  __device__ QUERY(width, suffix, width);                                                                              \
  __device__ QUERY(type, suffix, type);                                                                                \
  __device__ Texel cu2hip::detail::image_load_##suffix(Image image, Point at) {                                        \
    return MODEL(image).load(__VA_ARGS__);                                                                             \
  }                                                                                                                    \
  __device__ void cu2hip::detail::image_store_##suffix(Image image, Point at, Texel texel) {                           \
    MODEL(image).store(texel, __VA_ARGS__);                                                                            \
  }
SHAPE(1D, int, at)
SHAPE(2D, Point2, at.x, at.y)
SHAPE(3D, Point4, at.x, at.y, at.z)
SHAPE(1Da, Point2, at.x, at.y)
SHAPE(2Da, Point4, at.x, at.y, at.z)
__device__ QUERY(height, 2D, height);
__device__ QUERY(height, 2Da, height);
__device__ QUERY(height, 3D, height);
__device__ QUERY(depth, 3D, depth);
__device__ QUERY(layers, 1Da, height);
__device__ QUERY(layers, 2Da, depth);

// Every coordinate in and around the image, in both modes that return.
#define CHECK_MODES(name, height, depth, ...)                                                                          \
  for (const hipSurfaceBoundaryMode mode : {hipBoundaryModeZero, hipBoundaryModeClamp})                                \
    for (int x = -2; x < 7; ++x)                                                                                       \
      for (int y = height > 1 ? -2 : 0; y < (height > 1 ? height + 2 : 1); ++y)                                        \
        for (int z = depth > 1 ? -2 : 0; z < (depth > 1 ? depth + 2 : 1); ++z) {                                       \
          Model model{5, height, depth, 15};                                                                           \
          for (unsigned &texel : model.texels) texel = randomBits();                                                   \
          Model wanted = model;                                                                                        \
          const bool inside = x >= 0 && x < 5 && y >= 0 && y < height && z >= 0 && z < depth;                          \
          unsigned dropped = 0, read = 1;                                                                              \
          unsigned &target =                                                                                           \
              inside || mode == hipBoundaryModeClamp                                                                   \
                  ? wanted.at(std::clamp(x, 0, 4), std::clamp(y, 0, height - 1), std::clamp(z, 0, depth - 1))          \
                  : dropped;                                                                                           \
          EXPECT(cu2hip::name##read<unsigned>(model.object(), __VA_ARGS__, mode), target, x, y, z);                    \
          cu2hip::name##read(&read, model.object(), __VA_ARGS__, mode);                                                \
          EXPECT(read, target, x, y, z);                                                                               \
          target = 77;                                                                                                 \
          cu2hip::name##write(77u, model.object(), __VA_ARGS__, mode);                                                 \
          EXPECT(model.texels == wanted.texels, true, x, y, z);                                                        \
        }

// A surface holds raw bytes: any type of the texel's size goes in and out unchanged.
template <class T> void checkRawBytes(int type) {
  Model model{2, 1, 1, type};
  for (int i = 0; i < 1000; ++i) {
    // Without NaNs, which a half channel may change.
    const unsigned bytes = randomBits() & ~0x04000400u;
    cu2hip::surf1Dwrite(fromBits<T>(bytes), model.object(), 4);
    EXPECT(model.at(1), bytes, type);
    EXPECT(unsigned(bitsOf(cu2hip::surf1Dread<T>(model.object(), 4))), bytes, type);
  }
}

int main(int count, char **arguments) {
  Model model{5, 3, 1, 15};
  if (count > 1 && arguments[1][0] == 'r') return cu2hip::surf2Dread<int>(model.object(), 20, 0);
  if (count > 1) return cu2hip::surf2Dwrite(1, model.object(), 0, 3), 0;

  CHECK_MODES(surf1D, 1, 1, 4 * x);
  CHECK_MODES(surf2D, 3, 1, 4 * x, y);
  CHECK_MODES(surf3D, 3, 2, 4 * x, y, z);
  CHECK_MODES(surf1DLayered, 3, 1, 4 * x, y);
  CHECK_MODES(surf2DLayered, 3, 2, 4 * x, y, z);
  for (const int type : {8, 9, 11, 12, 14, 15})
    checkRawBytes<float>(type), checkRawBytes<uchar4>(type), checkRawBytes<short2>(type);
  return finish();
}
