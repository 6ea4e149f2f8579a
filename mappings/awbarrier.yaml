# yaml-language-server: $schema=schema.json
version: 1
library: awbarrier
title: "Arrive/wait barriers"

namespaces:
  nvcuda::experimental: {unsupported: &asynchronous-copy "AMD has no asynchronous copy or barrier objects; copy with ordinary loads and stores, then call __syncthreads"}

types:
  __mbarrier_t: {unsupported: *asynchronous-copy, type: "unsigned long"}
  __mbarrier_token_t: {unsupported: *asynchronous-copy, type: "unsigned long"}
