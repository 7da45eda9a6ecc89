// What running something may read and change, apart from locals. It decides what may be moved past what.
#pragma once

#include <bitset>
#include <cstddef>
#include <vector>

#include "study/code/quakec/analysis/program.hpp"

namespace mesquite::study::quakec {

struct Footprint {
  // A bit for all fields, one for the world outside the program, and the rest for globals, which may have to share.
  using Bits = std::bitset<256>;

  Bits reads;
  Bits writes;

  bool clashes_with(const Footprint& other) const {
    return (writes & (other.reads | other.writes)).any() || (reads & other.writes).any();
  }
  Footprint& operator|=(const Footprint& other) {
    reads |= other.reads;
    writes |= other.writes;
    return *this;
  }
};

class Effects {
 public:
  explicit Effects(const Program& program);

  Footprint of(const Expression& expression) const;
  Footprint of(const Statement& simple) const;

 private:
  Footprint::Bits written_by_builtin(FunctionNumber number) const;
  Footprint::Bits written_by_call(const Operand& callee) const;

  const Program& program_;
  std::vector<Footprint::Bits> written_;  // By each function, and all that it calls.
};

}  // namespace mesquite::study::quakec
