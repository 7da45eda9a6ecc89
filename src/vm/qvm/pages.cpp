#include "vm/qvm/pages.hpp"

#include <new>

#include <sys/mman.h>

namespace mesquite::vm::qvm {

Pages::Pages(std::size_t size)
    : data_(static_cast<std::uint8_t*>(
          mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0))),
      size_(size) {
  if (data_ == MAP_FAILED) throw std::bad_alloc();
  // A huge page would make one touched byte cost two megabytes.
  madvise(data_, size_, MADV_NOHUGEPAGE);
}

Pages::~Pages() { munmap(data_, size_); }

bool Pages::make_executable() const { return mprotect(data_, size_, PROT_READ | PROT_EXEC) == 0; }

}  // namespace mesquite::vm::qvm
