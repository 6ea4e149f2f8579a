// Arrays, and texture and surface objects, on every GPU: in the texture unit where it can, and else in software.
#ifndef CU2HIP_TEXTURES_H
#define CU2HIP_TEXTURES_H

#include "array_copies.h"
#include "arrays.h"
#include "texture_fetch.h"
#include "texture_handles.h"

#endif
