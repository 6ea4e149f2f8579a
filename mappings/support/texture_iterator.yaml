version: 1
library: support-texture-iterator
title: CUB's iterator over a texture reference
support: texture_iterator.h
types:
  cub::TexRefInputIterator: cu2hip::TexRefInputIterator
