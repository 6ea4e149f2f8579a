version: 1
library: group-copy
title: Copies by cooperative groups
support: group_copy.h
headers:
  cooperative_groups/memcpy_async.h: {}
functions:
  cooperative_groups::memcpy_async: {note: "On AMD the copy is synchronous."}
  cooperative_groups::wait: {}
  cooperative_groups::wait_prior: {}
