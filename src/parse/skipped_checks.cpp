// Clang searches each full expression for things to warn of even with all warnings off, which takes a twentieth of a
// port's time. Where Clang is linked in, the linker sends that call here.

namespace cu2hip {

void skipWarningsOfExpression() asm("__wrap_" CU2HIP_EXPRESSION_CHECK);
void skipWarningsOfExpression() {}

} // namespace cu2hip
