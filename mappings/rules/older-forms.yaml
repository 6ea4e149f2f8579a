# yaml-language-server: $schema=../schema.json
# For api-overload: the calls that have an older form under the same name, by its count of arguments. `hip` is the
# support header that has that form.
version: 1
library: rule-older-forms
functions:
  cublasIsamax: {hip: legacy_blas.h, overloads: {3: cu2hipIsamax}}
  cublasIsamin: {hip: legacy_blas.h, overloads: {3: cu2hipIsamin}}
  cublasSscal: {hip: legacy_blas.h, overloads: {4: cu2hipSscal}}
  cublasScopy: {hip: legacy_blas.h, overloads: {5: cu2hipScopy}}
  cublasSswap: {hip: legacy_blas.h, overloads: {5: cu2hipSswap}}
  cublasSaxpy: {hip: legacy_blas.h, overloads: {6: cu2hipSaxpy}}
  cublasSgemv: {hip: legacy_blas.h, overloads: {11: cu2hipSgemv}}
  cublasStrsv: {hip: legacy_blas.h, overloads: {8: cu2hipStrsv}}
  cublasSgemm: {hip: legacy_blas.h, overloads: {13: cu2hipSgemm}}
  cublasSsymm: {hip: legacy_blas.h, overloads: {12: cu2hipSsymm}}
  cublasSsyrk: {hip: legacy_blas.h, overloads: {10: cu2hipSsyrk}}
  cublasStrsm: {hip: legacy_blas.h, overloads: {11: cu2hipStrsm}}
  cublasSasum: {hip: legacy_blas.h, overloads: {3: cu2hipSasum}}
  cublasSnrm2: {hip: legacy_blas.h, overloads: {3: cu2hipSnrm2}}
  cublasSdot: {hip: legacy_blas.h, overloads: {5: cu2hipSdot}}
  cublasSger: {hip: legacy_blas.h, overloads: {9: cu2hipSger}}
  cublasIdamax: {hip: legacy_blas.h, overloads: {3: cu2hipIdamax}}
  cublasIdamin: {hip: legacy_blas.h, overloads: {3: cu2hipIdamin}}
  cublasDscal: {hip: legacy_blas.h, overloads: {4: cu2hipDscal}}
  cublasDcopy: {hip: legacy_blas.h, overloads: {5: cu2hipDcopy}}
  cublasDswap: {hip: legacy_blas.h, overloads: {5: cu2hipDswap}}
  cublasDaxpy: {hip: legacy_blas.h, overloads: {6: cu2hipDaxpy}}
  cublasDgemv: {hip: legacy_blas.h, overloads: {11: cu2hipDgemv}}
  cublasDtrsv: {hip: legacy_blas.h, overloads: {8: cu2hipDtrsv}}
  cublasDgemm: {hip: legacy_blas.h, overloads: {13: cu2hipDgemm}}
  cublasDsymm: {hip: legacy_blas.h, overloads: {12: cu2hipDsymm}}
  cublasDsyrk: {hip: legacy_blas.h, overloads: {10: cu2hipDsyrk}}
  cublasDtrsm: {hip: legacy_blas.h, overloads: {11: cu2hipDtrsm}}
  cublasDasum: {hip: legacy_blas.h, overloads: {3: cu2hipDasum}}
  cublasDnrm2: {hip: legacy_blas.h, overloads: {3: cu2hipDnrm2}}
  cublasDdot: {hip: legacy_blas.h, overloads: {5: cu2hipDdot}}
  cublasDger: {hip: legacy_blas.h, overloads: {9: cu2hipDger}}
  cublasIcamax: {hip: legacy_blas.h, overloads: {3: cu2hipIcamax}}
  cublasIcamin: {hip: legacy_blas.h, overloads: {3: cu2hipIcamin}}
  cublasCscal: {hip: legacy_blas.h, overloads: {4: cu2hipCscal}}
  cublasCcopy: {hip: legacy_blas.h, overloads: {5: cu2hipCcopy}}
  cublasCswap: {hip: legacy_blas.h, overloads: {5: cu2hipCswap}}
  cublasCaxpy: {hip: legacy_blas.h, overloads: {6: cu2hipCaxpy}}
  cublasCgemv: {hip: legacy_blas.h, overloads: {11: cu2hipCgemv}}
  cublasCtrsv: {hip: legacy_blas.h, overloads: {8: cu2hipCtrsv}}
  cublasCgemm: {hip: legacy_blas.h, overloads: {13: cu2hipCgemm}}
  cublasCsymm: {hip: legacy_blas.h, overloads: {12: cu2hipCsymm}}
  cublasCsyrk: {hip: legacy_blas.h, overloads: {10: cu2hipCsyrk}}
  cublasCtrsm: {hip: legacy_blas.h, overloads: {11: cu2hipCtrsm}}
  cublasIzamax: {hip: legacy_blas.h, overloads: {3: cu2hipIzamax}}
  cublasIzamin: {hip: legacy_blas.h, overloads: {3: cu2hipIzamin}}
  cublasZscal: {hip: legacy_blas.h, overloads: {4: cu2hipZscal}}
  cublasZcopy: {hip: legacy_blas.h, overloads: {5: cu2hipZcopy}}
  cublasZswap: {hip: legacy_blas.h, overloads: {5: cu2hipZswap}}
  cublasZaxpy: {hip: legacy_blas.h, overloads: {6: cu2hipZaxpy}}
  cublasZgemv: {hip: legacy_blas.h, overloads: {11: cu2hipZgemv}}
  cublasZtrsv: {hip: legacy_blas.h, overloads: {8: cu2hipZtrsv}}
  cublasZgemm: {hip: legacy_blas.h, overloads: {13: cu2hipZgemm}}
  cublasZsymm: {hip: legacy_blas.h, overloads: {12: cu2hipZsymm}}
  cublasZsyrk: {hip: legacy_blas.h, overloads: {10: cu2hipZsyrk}}
  cublasZtrsm: {hip: legacy_blas.h, overloads: {11: cu2hipZtrsm}}
