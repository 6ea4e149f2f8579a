texture<unsigned char, 2, cudaReadModeNormalizedFloat> picture;
texture<int2> pairs;
surface<void, 2> canvas;

extern "C" __global__ void paint(float *out) {
  out[0] = tex2D(picture, 1, 0.5f);
  out[1] = tex1Dfetch(pairs, 1).y;
  surf2Dwrite<unsigned char>(9, canvas, 1, 0);
}
