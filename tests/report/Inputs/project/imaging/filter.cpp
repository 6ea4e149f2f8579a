#include <nppi.h>

void filter(Npp16f *image, NppiSize size) {
  nppiSet_16f_C1R(0, image, 4, size);
}
