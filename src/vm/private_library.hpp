// A shared library with globals of its own, however often it is loaded. It runs with the user's rights.
#pragma once

#include <span>
#include <string_view>

#include "base/files.hpp"
#include "vm/memory_file.hpp"

namespace mesquite::vm {

// A function of ours that the library calls in place of the C library's, such as `rand`, whose state all would share.
struct Substitute {
  template <class Function>
  Substitute(std::string_view function_name, Function* function)
      : name(function_name), address(reinterpret_cast<std::uintptr_t>(function)) {}

  std::string_view name;
  std::uintptr_t address;
};

class PrivateLibrary {
 public:
  // Throws DataError, with that remedy if it cannot be loaded.
  PrivateLibrary(const File& library, std::string_view remedy, std::span<const Substitute> substitutes = {});
  PrivateLibrary(const PrivateLibrary&) = delete;
  PrivateLibrary& operator=(const PrivateLibrary&) = delete;
  ~PrivateLibrary();

  // Null if it has none.
  template <class Function>
  Function* find(const char* name) const {
    return reinterpret_cast<Function*>(address_of(name));
  }

 private:
  void* address_of(const char* name) const;

  MemoryFile copy_;  // The loader knows a library by its path and its file, so this is new to it.
  void* handle_;
};

}  // namespace mesquite::vm
