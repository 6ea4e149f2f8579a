#include "stand_in_convolution.h"
#include "stand_in_layers.h"
#include "stand_in_tensors.h"
