// The instruction sets that kernels are built for. It comes before Highway's own headers.
#pragma once

// Of AVX-512, only Ice Lake's and Zen 4's byte permutes are worth having. Highway 1.0.3 also allows AVX-VNNI there,
// which those two lack, and Clang uses it unasked. GCC cannot compile that target without optimising.
#if !defined(__clang__) && !defined(__NO_INLINE__)
#define HWY_WANT_AVX3_DL
#endif
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)

// Without both, a lambda is compiled for the baseline processor or is not inlined.
#define MESQUITE_VECTOR_LAMBDA HWY_ATTR __attribute__((always_inline))
