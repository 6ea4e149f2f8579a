# yaml-language-server: $schema=schema.json
version: 1
library: npp
title: NPP
prefixes: {npp: "", nppi: "", npps: "", Npp: "", Nppi: "", Npps: "", NPP_: "", NPPI_: ""}
alternative: "use RPP, the ROCm Performance Primitives, for images, and rocThrust or kernels of your own for signals"
proof: none

headers:
  npp.h: {defines: [NV_NPPIDEFS_H]}
  nppcore.h: {defines: [NV_NPPIDEFS_H]}
  nppdefs.h: {defines: [NV_NPPIDEFS_H]}
  nppversion.h: {defines: [NV_NPPIDEFS_H]}
  nppi.h: {defines: [NV_NPPIDEFS_H]}
  npps.h: {defines: [NV_NPPIDEFS_H]}
  nppi_arithmetic_and_logical_operations.h: {defines: [NV_NPPIDEFS_H]}
  nppi_color_conversion.h: {defines: [NV_NPPIDEFS_H]}
  nppi_compression_functions.h: {defines: [NV_NPPIDEFS_H]}
  nppi_computer_vision.h: {defines: [NV_NPPIDEFS_H]}
  nppi_data_exchange_and_initialization.h: {defines: [NV_NPPIDEFS_H]}
  nppi_filtering_functions.h: {defines: [NV_NPPIDEFS_H]}
  nppi_geometry_transforms.h: {defines: [NV_NPPIDEFS_H]}
  nppi_linear_transforms.h: {defines: [NV_NPPIDEFS_H]}
  nppi_morphological_operations.h: {defines: [NV_NPPIDEFS_H]}
  nppi_statistics_functions.h: {defines: [NV_NPPIDEFS_H]}
  nppi_support_functions.h: {defines: [NV_NPPIDEFS_H]}
  nppi_threshold_and_compare_operations.h: {defines: [NV_NPPIDEFS_H]}
  npps_arithmetic_and_logical_operations.h: {defines: [NV_NPPIDEFS_H]}
  npps_conversion_functions.h: {defines: [NV_NPPIDEFS_H]}
  npps_filtering_functions.h: {defines: [NV_NPPIDEFS_H]}
  npps_initialization.h: {defines: [NV_NPPIDEFS_H]}
  npps_statistics_functions.h: {defines: [NV_NPPIDEFS_H]}
  npps_support_functions.h: {defines: [NV_NPPIDEFS_H]}

guards:
  NV_NPPIDEFS_H: {}
