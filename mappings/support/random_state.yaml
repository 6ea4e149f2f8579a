version: 1
library: support-random-state
title: "The members of cuRAND's states"
support: random_state.h
fields:
  curandStateXORWOW.d: {}
  curandStateXORWOW.v: {}
  curandStatePhilox4_32_10.ctr: {}
  curandStatePhilox4_32_10.output: {}
  curandStatePhilox4_32_10.key: {}
  curandStatePhilox4_32_10.STATE: {}
  curandStateMRG32k3a.s1: {}
  curandStateMRG32k3a.s2: {}
