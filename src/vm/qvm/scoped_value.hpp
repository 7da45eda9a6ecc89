// Modules are entered from within their own system calls, and left by exceptions. This keeps each entry's state its
// own.
#pragma once

#include <utility>

namespace mesquite::vm::qvm {

// Sets a variable, and puts its old value back at the end of the scope.
template <class Value>
class ScopedValue {
 public:
  ScopedValue(Value& variable, Value value) : variable_(variable), outer_(std::exchange(variable, value)) {}
  ScopedValue(const ScopedValue&) = delete;
  ScopedValue& operator=(const ScopedValue&) = delete;
  ~ScopedValue() { variable_ = outer_; }

 private:
  Value& variable_;
  Value outer_;
};

}  // namespace mesquite::vm::qvm
