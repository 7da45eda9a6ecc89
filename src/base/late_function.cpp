#include "base/late_function.hpp"

#include <string>

#include <dlfcn.h>

#include "base/error.hpp"

namespace mesquite {

void* find_late_symbol(const char* library, const char* name) {
  // One that is preloaded comes first, as it would if the library were linked. Overlays and the benchmark rely on that.
  if (void* const preloaded = dlsym(RTLD_DEFAULT, name)) return preloaded;
  void* const handle = dlopen(library, RTLD_LAZY | RTLD_LOCAL);
  void* const address = handle != nullptr ? dlsym(handle, name) : nullptr;
  if (address != nullptr) return address;
  const char* const cause = dlerror();
  throw DataError(library, std::string("it cannot be loaded: ") + (cause != nullptr ? cause : name),
                  "Install the package that provides it.");
}

}  // namespace mesquite
