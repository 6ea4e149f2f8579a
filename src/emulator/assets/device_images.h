// Part of device_services.h: the device library's functions for images with one level of detail.
#pragma clang system_header

typedef const __attribute__((address_space(4))) unsigned *Image;
typedef float Texel __attribute__((ext_vector_type(4)));
typedef float Float2 __attribute__((ext_vector_type(2)));
typedef int Int2 __attribute__((ext_vector_type(2)));
typedef int Int4 __attribute__((ext_vector_type(4)));

CU2HIP_SERVICE void cu2hip_op_image_load(Image, int x, int y, int z, Texel *result);
CU2HIP_SERVICE void cu2hip_op_image_store(Image, int x, int y, int z, const Texel *texel);
CU2HIP_SERVICE void cu2hip_op_image_sample(Image, int dimensions, float x, float y, float z, Texel *result);
CU2HIP_SERVICE void cu2hip_op_image_gather(Image, int channel, float x, float y, Texel *result);
CU2HIP_SERVICE int cu2hip_op_image_size(Image, int axis);
CU2HIP_SERVICE int cu2hip_op_image_type(Image);
CU2HIP_SERVICE int cu2hip_op_image_order(Image);

#define CU2HIP_REPLACE_READING(name, operation, parameters, ...)                                                       \
  CU2HIP_REPLACE(Texel, image_##name, Image image, CU2HIP_LIST parameters) {                                           \
    Texel result;                                                                                                      \
    cu2hip_op_image_##operation(image, __VA_ARGS__, &result);                                                          \
    return result;                                                                                                     \
  }
#define CU2HIP_LIST(...) __VA_ARGS__

#define CU2HIP_REPLACE_SIZE(name, axis)                                                                                \
  CU2HIP_REPLACE(int, image_##name, Image image) { return cu2hip_op_image_size(image, axis); }

// The arguments at the end give x, y and z from the point `at`.
#define CU2HIP_REPLACE_SHAPE(shape, dimensions, Index, Place, ...)                                                     \
  CU2HIP_REPLACE_READING(load_##shape, load, (Index at), __VA_ARGS__)                                                  \
  CU2HIP_REPLACE_READING(sample_##shape, sample, (Image, Place at), dimensions, __VA_ARGS__)                           \
  CU2HIP_REPLACE(void, image_store_##shape, Image image, Index at, Texel texel) {                                      \
    cu2hip_op_image_store(image, __VA_ARGS__, &texel);                                                                 \
  }                                                                                                                    \
  CU2HIP_REPLACE(int, image_channel_data_type_##shape, Image image) { return cu2hip_op_image_type(image); }            \
  CU2HIP_REPLACE(int, image_channel_order_##shape, Image image) { return cu2hip_op_image_order(image); }               \
  CU2HIP_REPLACE_SIZE(width_##shape, 0)

CU2HIP_REPLACE_SHAPE(1D, 1, int, float, at, 0, 0)
CU2HIP_REPLACE_SHAPE(1Da, 1, Int2, Float2, at.x, 0, at.y)
CU2HIP_REPLACE_SHAPE(2D, 2, Int2, Float2, at.x, at.y, 0)
CU2HIP_REPLACE_SHAPE(2Da, 2, Int4, Texel, at.x, at.y, at.z)
CU2HIP_REPLACE_SHAPE(3D, 3, Int4, Texel, at.x, at.y, at.z)
CU2HIP_REPLACE_READING(load_1Db, load, (int at), at, 0, 0)
CU2HIP_REPLACE_READING(gather4r_2D, gather, (Image, Float2 at), 0, at.x, at.y)
CU2HIP_REPLACE_READING(gather4g_2D, gather, (Image, Float2 at), 1, at.x, at.y)
CU2HIP_REPLACE_READING(gather4b_2D, gather, (Image, Float2 at), 2, at.x, at.y)
CU2HIP_REPLACE_READING(gather4a_2D, gather, (Image, Float2 at), 3, at.x, at.y)
CU2HIP_REPLACE_SIZE(height_2D, 1)
CU2HIP_REPLACE_SIZE(height_2Da, 1)
CU2HIP_REPLACE_SIZE(height_3D, 1)
CU2HIP_REPLACE_SIZE(depth_3D, 2)
CU2HIP_REPLACE_SIZE(array_size_1Da, 2)
CU2HIP_REPLACE_SIZE(array_size_2Da, 2)

#undef CU2HIP_REPLACE_SHAPE
#undef CU2HIP_REPLACE_SIZE
#undef CU2HIP_LIST
#undef CU2HIP_REPLACE_READING
