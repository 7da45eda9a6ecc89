// An open file, pipe or socket, which is closed with its owner.
#pragma once

#include <utility>

#include "base/bytes.hpp"

namespace mesquite {

class Descriptor {
 public:
  // As from a call that failed, a negative number is none.
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  explicit operator bool() const { return number_ >= 0; }
  int number() const { return number_; }
  // Leaves it open.
  int release() { return std::exchange(number_, -1); }

  // If it is false, errno says why.
  bool write_all(ByteSpan bytes) const;

 private:
  int number_;
};

}  // namespace mesquite
