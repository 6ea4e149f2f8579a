version: 1
library: support-cache-hints
support: cache_hints.h
functions:
  __ldca: {}
  __ldcg: {}
  __ldcs: {}
  __ldlu: {}
  __ldcv: {}
  __stwb: {}
  __stcg: {}
  __stcs: {}
  __stwt: {}
