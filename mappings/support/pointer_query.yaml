version: 1
library: support-pointer-query
title: Queries of pointers
support: pointer_query.h
functions:
  cudaPointerGetAttributes: cu2hipPointerGetAttributes
