version: 1
library: support-mbarrier
title: "Barrier primitives"
support: mbarrier.h
headers:
  cuda_awbarrier_primitives.h: {}
functions:
  __mbarrier_arrive: {}
  __mbarrier_arrive_and_drop: {}
  __mbarrier_init: {}
  __mbarrier_inval: {}
  __mbarrier_maximum_count: {}
  __mbarrier_test_wait: {}
  __mbarrier_test_wait_parity: {}
  __mbarrier_token_pending_count: {}
  __mbarrier_try_wait: {}
  __mbarrier_try_wait_parity: {}
types:
  __mbarrier_t: {}
  __mbarrier_token_t: {}
