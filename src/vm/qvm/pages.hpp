// Zeroed memory from the system, of which only the pages that are touched cost anything.
#pragma once

#include <cstddef>
#include <cstdint>

namespace mesquite::vm::qvm {

class Pages {
 public:
  // Throws std::bad_alloc.
  explicit Pages(std::size_t size);
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;
  ~Pages();

  std::uint8_t* data() const { return data_; }
  std::size_t size() const { return size_; }
  template <class Value>
  Value* as() const {
    return reinterpret_cast<Value*>(data_);
  }

  // They can then no longer be written. False if the system forbids it.
  bool make_executable() const;

 private:
  std::uint8_t* data_;
  std::size_t size_;
};

}  // namespace mesquite::vm::qvm
