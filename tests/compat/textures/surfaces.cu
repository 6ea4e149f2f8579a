// Surfaces of every shape against a plain array of bytes: each place in and around the image, in each boundary mode,
// with values that are narrower than a texel, as wide, and wider.
//
// REQUIRES: emulator
// RUN: rm -rf %t && %cu2hip port %S -o %t
// RUN: for gpu in gfx942 gfx1100; do \
// RUN:   %hipcc --offload-arch=$gpu -O1 %t/surfaces.cu -o %t/$gpu && %t/$gpu && \
// RUN:   not --crash %t/$gpu trap 2>&1 | FileCheck %s || exit 1; \
// RUN: done
// CHECK: error: {{.*}}trap
#include "Inputs/checks.h"

#include <algorithm>
#include <cstring>
#include <vector>

enum Shape { Line, Plane, Volume, Lines, Planes, Cube, Cubes };

struct Access {
  int x, y, z;
  cudaSurfaceBoundaryMode mode;
  bool writes;
  uint4 value;
};

// One thread, so that the accesses have an order.
template <class T> __global__ void access(cudaSurfaceObject_t surface, Shape shape, Access *at, int count) {
  for (; count-- > 0; ++at) {
    T &value = reinterpret_cast<T &>(at->value);
    const int x = at->x, y = at->y, z = at->z;
    const cudaSurfaceBoundaryMode mode = at->mode;
    if (shape == Line) at->writes ? surf1Dwrite(value, surface, x, mode) : surf1Dread(&value, surface, x, mode);
    if (shape == Plane)
      at->writes ? surf2Dwrite(value, surface, x, y, mode) : void(value = surf2Dread<T>(surface, x, y, mode));
    if (shape == Volume)
      at->writes ? surf3Dwrite(value, surface, x, y, z, mode) : surf3Dread(&value, surface, x, y, z, mode);
    if (shape == Lines)
      at->writes ? surf1DLayeredwrite(value, surface, x, z, mode) : surf1DLayeredread(&value, surface, x, z, mode);
    if (shape == Planes)
      at->writes ? surf2DLayeredwrite(value, surface, x, y, z, mode)
                 : surf2DLayeredread(&value, surface, x, y, z, mode);
    if (shape == Cube)
      at->writes ? surfCubemapwrite(value, surface, x, y, z, mode) : surfCubemapread(&value, surface, x, y, z, mode);
    if (shape == Cubes)
      at->writes ? surfCubemapLayeredwrite(value, surface, x, y, z, mode)
                 : surfCubemapLayeredread(&value, surface, x, y, z, mode);
  }
}

// No two neighbouring bytes make a NaN as a half, which the unit would not keep bit for bit.
void scramble(void *bytes, size_t count) {
  for (size_t index = 0; index < count; ++index) static_cast<unsigned char *>(bytes)[index] = std::rand() & 0xbf;
}

template <class T> void trySurface(Shape shape, cudaChannelFormatDesc format, bool traps) {
  const int texel = (format.x + format.y + format.z + format.w) / 8, size = sizeof(T), width = std::max(4, 32 / texel);
  const int height = shape >= Cube ? width : shape == Line || shape == Lines ? 0 : 3;
  const int depth = shape == Cubes ? 12 : shape == Cube ? 6 : shape >= Volume ? 2 : 0;
  const int pitch = width * texel, rows = std::max(height, 1), slices = std::max(depth, 1);
  const unsigned flags = (shape == Lines || shape == Planes || shape == Cubes ? cudaArrayLayered : 0) |
                         (shape >= Cube ? cudaArrayCubemap : 0) | cudaArraySurfaceLoadStore;
  cudaResourceDesc resource{}, told{};
  cudaArray_t &array = resource.res.array.array;
  OK(cudaMalloc3DArray(&array, &format, make_cudaExtent(width, height, depth), flags));
  std::vector<char> model(pitch * rows * slices), stored(model.size());
  scramble(model.data(), model.size());
  cudaMemcpy3DParms up{}, down{};
  up.dstArray = down.srcArray = array;
  up.srcPtr = make_cudaPitchedPtr(model.data(), pitch, width, rows);
  down.dstPtr = make_cudaPitchedPtr(stored.data(), pitch, width, rows);
  up.extent = down.extent = make_cudaExtent(width, rows, slices);
  up.kind = cudaMemcpyHostToDevice, down.kind = cudaMemcpyDeviceToHost;
  OK(cudaMemcpy3D(&up));
  cudaSurfaceObject_t surface = 0;
  OK(cudaCreateSurfaceObject(&surface, &resource));
  OK(cudaGetSurfaceObjectResourceDesc(&told, surface));
  EXPECT(told.res.array.array == array);

  static Access *const all = shared<Access>(1 << 16);
  std::vector<Access> wanted;
  for (int z = depth ? -1 : 0; z <= depth; ++z)
    for (int y = height ? -1 : 0; y <= height; ++y)
      for (int x = -size; x <= pitch; x += size) {
        const int column = std::clamp(x, 0, pitch - size), row = std::clamp(y, 0, rows - 1),
                  slice = std::clamp(z, 0, slices - 1);
        const bool isInside = x == column && y == row && z == slice;
        Access at{x, y, z, std::rand() % 2 ? cudaBoundaryModeZero : cudaBoundaryModeClamp};
        if ((isInside && std::rand() % 2) || traps) at.mode = cudaBoundaryModeTrap;
        // The unit cannot store part of a texel.
        at.writes = std::rand() % 2 && (size >= texel || isInSoftware(surface));
        scramble(&at.value, size);
        all[wanted.size()] = at;
        char *const place = &model[(slice * rows + row) * pitch + column];
        if (!at.writes) at.value = {};
        if (isInside || at.mode == cudaBoundaryModeClamp)
          at.writes ? memcpy(place, &at.value, size) : memcpy(&at.value, place, size);
        wanted.push_back(at);
      }
  access<T><<<1, 1>>>(surface, shape, all, int(wanted.size()));
  OK(cudaMemcpy3D(&down));
  EXPECT(stored == model);
  for (size_t index = 0; index < wanted.size(); ++index) EXPECT(!memcmp(&all[index].value, &wanted[index].value, size));
  OK(cudaDestroySurfaceObject(surface));
  OK(cudaFreeArray(array));
}

int main(int count, char **) {
  for (int shape = Line; shape <= Cubes; ++shape)
    for (const cudaChannelFormatDesc &format :
         {cudaCreateChannelDesc<unsigned char>(), cudaCreateChannelDesc<char4>(), cudaCreateChannelDesc<short2>(),
          cudaCreateChannelDesc<ushort4>(), cudaCreateChannelDescHalf2(), cudaCreateChannelDesc<float>(),
          cudaCreateChannelDesc<int4>()}) {
      trySurface<char>(Shape(shape), format, count > 1);
      trySurface<float>(Shape(shape), format, false);
      trySurface<uint4>(Shape(shape), format, false);
    }
}
