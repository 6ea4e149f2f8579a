version: 1
library: support-random
title: cuRAND's sequences
support: random.h
functions:
  curand_init: cu2hip::random_init
  curand_uniform: cu2hip::random_uniform
  curand_uniform4: cu2hip::random_uniform4
  curand_uniform_double: cu2hip::random_uniform_double
  curand_uniform2_double: cu2hip::random_uniform2_double
  curand_uniform4_double: cu2hip::random_uniform4_double
