// Functions of shared libraries that are loaded at their first call, and not as the program starts. SDL and FluidSynth
// bring some sixty libraries with them, which take longer to load than most commands take to run.
#pragma once

#include <atomic>

namespace mesquite {

// The library stays loaded. Throws DataError.
void* find_late_symbol(const char* library, const char* name);

template <class Signature>
class LateFunction;

template <class Result, class... Parameters>
class LateFunction<Result(Parameters...)> {
 public:
  constexpr LateFunction(const char* library, const char* name) noexcept : library_(library), name_(name) {}

  Result operator()(Parameters... arguments) const {
    if (address_.load() == nullptr) address_ = find_late_symbol(library_, name_);
    return reinterpret_cast<Result (*)(Parameters...)>(address_.load())(arguments...);
  }

 private:
  const char* library_;
  const char* name_;
  mutable std::atomic<void*> address_ = nullptr;
};

}  // namespace mesquite

// Within a namespace, it hides the C function of that name, so calls read as they always do. The linker drops a library
// once all its functions that are used are hidden so.
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is a name being declared.
#define MESQUITE_LATE_FUNCTION(library, name) \
  inline constinit const ::mesquite::LateFunction<decltype(::name)> name { library, #name }
// NOLINTEND(bugprone-macro-parentheses)
