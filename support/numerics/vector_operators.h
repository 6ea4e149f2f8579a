// AMD's vector types have operators built in. These macros let a program's own operators win over them.
#ifndef CU2HIP_VECTOR_OPERATORS_H
#define CU2HIP_VECTOR_OPERATORS_H

#ifdef __HIP__

#include <type_traits>

// Of two overloads that fit equally well, Clang takes the one with this attribute.
#define CU2HIP_OWN_OPERATOR __attribute__((enable_if(true, "")))

#define CU2HIP_FOR_OTHER_NUMBERS(Scalar)                                                                               \
  template <class Number,                                                                                              \
            typename std::enable_if<std::is_convertible<Number, Scalar>::value && std::is_scalar<Number>::value &&     \
                                        !std::is_same<Number, Scalar>::value,                                          \
                                    int>::type = 0>                                                                    \
  __host__ __device__

// Each follows an operator on a vector and a scalar. AMD's own would fit a number of another type better, as in `v *
// 2`.
#define CU2HIP_ANY_NUMBER_RIGHT(Result, Vector, op, Scalar)                                                            \
  CU2HIP_FOR_OTHER_NUMBERS(Scalar) Result CU2HIP_OWN_OPERATOR operator op(Vector vector, Number number) {              \
    return vector op static_cast<Scalar>(number);                                                                      \
  }
#define CU2HIP_ANY_NUMBER_LEFT(Result, Scalar, op, Vector)                                                             \
  CU2HIP_FOR_OTHER_NUMBERS(Scalar) Result CU2HIP_OWN_OPERATOR operator op(Number number, Vector vector) {              \
    return static_cast<Scalar>(number) op vector;                                                                      \
  }

#else

#define CU2HIP_OWN_OPERATOR
#define CU2HIP_ANY_NUMBER_RIGHT(Result, Vector, op, Scalar)
#define CU2HIP_ANY_NUMBER_LEFT(Result, Scalar, op, Vector)

#endif

#endif
