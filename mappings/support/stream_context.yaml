version: 1
library: support-stream-context
title: The context of a stream
support: stream_context.h
functions:
  cuStreamGetCtx: cu2hipStreamGetCtx
