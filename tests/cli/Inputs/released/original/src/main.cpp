#include "sum.h"

int main() { return sumOnDevice() == 2016 ? 0 : 1; }
