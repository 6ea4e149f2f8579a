// A unit that is heavy with templates, for timing a build.
#include <thrust/device_vector.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>

int main() {
  thrust::device_vector<int> keys(1000);
  thrust::sequence(keys.begin(), keys.end(), 0, -1);
  thrust::sort(keys.begin(), keys.end());
  return keys[0] == -999 ? 0 : 1;
}
