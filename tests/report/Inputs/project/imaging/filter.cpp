#include <npp.h>

void filter(Npp8u *image, NppiSize size) {
  nppiSet_8u_C1R(0, image, 4, size);
}
