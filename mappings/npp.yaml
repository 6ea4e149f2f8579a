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

types:
  Npp8u: {type: unsigned char}
  Npp8s: {type: signed char}
  Npp16u: {type: unsigned short}
  Npp16s: {type: short}
  Npp32u: {type: unsigned}
  Npp32s: {type: int}
  Npp64u: {type: unsigned long long}
  Npp64s: {type: long long}
  Npp32f: {type: float}
  Npp64f: {type: double}

variables:
  NPP_MIN_8U: {type: int}
  NPP_MAX_8U: {type: int}
  NPP_MIN_8S: {type: int}
  NPP_MAX_8S: {type: int}
  NPP_MIN_16U: {type: int}
  NPP_MAX_16U: {type: int}
  NPP_MIN_16S: {type: int}
  NPP_MAX_16S: {type: int}
  NPP_MIN_32U: {type: unsigned}
  NPP_MAX_32U: {type: unsigned}
  NPP_MIN_32S: {type: int}
  NPP_MAX_32S: {type: int}
  NPP_MIN_64U: {type: unsigned long long}
  NPP_MAX_64U: {type: unsigned long long}
  NPP_MIN_64S: {type: long long}
  NPP_MAX_64S: {type: long long}
  NPP_MINABS_32F: {type: float}
  NPP_MAXABS_32F: {type: float}
  NPP_MINABS_64F: {type: double}
  NPP_MAXABS_64F: {type: double}
