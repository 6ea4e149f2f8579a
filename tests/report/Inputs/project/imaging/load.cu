#include "gone.h"

void load(void *pixels) { cudaFree(pixels); }
