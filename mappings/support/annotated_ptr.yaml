version: 1
library: support-annotated-ptr
title: "libcu++'s cache policies"
support: annotated_ptr.h
headers:
  cuda/annotated_ptr: {}
  cuda/discard_memory: {}
functions:
  cuda::apply_access_property: {}
  cuda::associate_access_property: {}
  cuda::discard_memory: {}
types:
  cuda::access_property: {note: "AMD's caches have no policies, so it has no effect there."}
  cuda::annotated_ptr: {}
