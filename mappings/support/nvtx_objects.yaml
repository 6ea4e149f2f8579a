version: 1
library: support-nvtx-objects
title: "NVTX for C++"
support: nvtx_objects.h
headers:
  nvtx3/nvtx3.hpp: {}
functions:
  nvtx3::mark: {}
  nvtx3::mark_in: {}
types:
  nvtx3::argb: {}
  nvtx3::category: {}
  nvtx3::color: {}
  nvtx3::domain: {}
  nvtx3::event_attributes: {}
  nvtx3::message: {}
  nvtx3::payload: {}
  nvtx3::registered_string: {}
  nvtx3::registered_string_in: {}
  nvtx3::rgb: {}
  nvtx3::scoped_range: {}
  nvtx3::scoped_range_in: {}
  nvtx3::unique_range: {}
  nvtx3::unique_range_in: {}
macros:
  NVTX3_FUNC_RANGE: {}
  NVTX3_FUNC_RANGE_IN: {}
