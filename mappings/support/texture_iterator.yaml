version: 1
library: optional-texture-iterator
title: CUB's iterators over textures
support: texture_iterator.h
types:
  cub::TexObjInputIterator: cu2hip::TexObjInputIterator
  cub::TexRefInputIterator: cu2hip::TexRefInputIterator
