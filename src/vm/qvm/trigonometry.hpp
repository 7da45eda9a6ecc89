// Byte code's sin, cos and atan2, from plain arithmetic, so that a match goes the same way on every machine.
#pragma once

namespace mesquite::vm::qvm {

// In radians.
float sine(float angle);
float cosine(float angle);
float arctangent(float y, float x);

}  // namespace mesquite::vm::qvm
