#include "blocks.cuh"
#include "coalesced.cuh"
#include "tiles.cuh"
