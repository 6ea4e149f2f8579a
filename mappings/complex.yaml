# yaml-language-server: $schema=schema.json
version: 1
library: complex
title: "Complex numbers"

headers:
  cuComplex.h: {hip: hip/hip_complex.h, defines: [CU_COMPLEX_H_, __VECTOR_TYPES_H__]}

guards:
  CU_COMPLEX_H_: HIP_INCLUDE_HIP_HIP_COMPLEX_H

functions:
  cuCabs: {hip: hipCabs, type: double}
  cuCabsf: {hip: hipCabsf, type: float}
  cuCadd: {hip: hipCadd, type: cuDoubleComplex}
  cuCaddf: {hip: hipCaddf, type: cuFloatComplex}
  cuCdiv: {hip: hipCdiv, type: cuDoubleComplex}
  cuCdivf: {hip: hipCdivf, type: cuFloatComplex}
  cuCfma: {hip: hipCfma, type: cuDoubleComplex}
  cuCfmaf: {hip: hipCfmaf, type: cuComplex}
  cuCimag: {hip: hipCimag, type: double}
  cuCimagf: {hip: hipCimagf, type: float}
  cuCmul: {hip: hipCmul, type: cuDoubleComplex}
  cuCmulf: {hip: hipCmulf, type: cuFloatComplex}
  cuComplexDoubleToFloat: {hip: hipComplexDoubleToFloat, type: cuFloatComplex}
  cuComplexFloatToDouble: {hip: hipComplexFloatToDouble, type: cuDoubleComplex}
  cuConj: {hip: hipConj, type: cuDoubleComplex}
  cuConjf: {hip: hipConjf, type: cuFloatComplex}
  cuCreal: {hip: hipCreal, type: double}
  cuCrealf: {hip: hipCrealf, type: float}
  cuCsub: {hip: hipCsub, type: cuDoubleComplex}
  cuCsubf: {hip: hipCsubf, type: cuFloatComplex}
  make_cuComplex: {hip: make_hipComplex, type: cuComplex}
  make_cuDoubleComplex: {hip: make_hipDoubleComplex, type: cuDoubleComplex}
  make_cuFloatComplex: {hip: make_hipFloatComplex, type: cuFloatComplex}

types:
  cuComplex: {hip: hipComplex, type: cuFloatComplex, note: &built-work "AMD's built-in * and / on it work element by element"}
  cuDoubleComplex: {hip: hipDoubleComplex, type: double2, note: *built-work}
  cuFloatComplex: {hip: hipFloatComplex, type: float2, note: *built-work}
