#include "support/random_qvm.hpp"

#include <array>
#include <random>
#include <vector>

#include "base/byte_writer.hpp"
#include "support/qvm_builder.hpp"

namespace mesquite::test {
namespace {

using formats::quake3::Opcode;
using Label = QvmBuilder::Label;

constexpr std::uint32_t memory_size = 8192;
constexpr int global_count = 16;

// Edges of integers and of floats: infinities, both kinds of NaN, a denormal, and 2^31 and its neighbours.
constexpr std::array<std::uint32_t, 24> edges{0,          1,          0xFFFFFFFF, 31,         32,         0x80,
                                              0xFF,       0x8000,     0x7FFFFFFF, 0x80000000, 0x3F800000, 0xBFC00000,
                                              0x7F800000, 0xFF800000, 0x7FC00001, 0xFFC12345, 0x7F800002, 0xFFA00000,
                                              0x00000400, 0x4F000000, 0x4EFFFFFF, 0xCF000000, 0xCF000001, 0x7F7FFFFF};

class Generator {
 public:
  explicit Generator(std::uint32_t seed) : random_(seed) {}

  formats::quake3::Qvm run() {
    ByteWriter globals;
    for (int i = 0; i < global_count; ++i) globals.u32(number());
    code_.add_data(globals.bytes());
    functions_ = labels(1 + below(4));
    for (function_ = 0; function_ < functions_.size(); ++function_) {
      code_.mark(functions_[function_]).function(4 * below(8));
      statements_ = labels(2 + below(24));
      for (statement_ = 0; statement_ + 1 < statements_.size(); ++statement_) {
        code_.mark(statements_[statement_]);
        statement();
      }
      code_.mark(statements_.back());
      expression(2);
      code_.leave();
    }
    formats::quake3::Qvm qvm = code_.build();
    qvm.zeroed_size = memory_size - qvm.data.size();
    return qvm;
  }

 private:
  std::uint32_t below(std::size_t limit) { return random_() % limit; }
  bool one_in(int count) { return below(count) == 0; }
  Opcode among(Opcode first, Opcode last) {
    return static_cast<Opcode>(static_cast<int>(first) + below(static_cast<int>(last) - static_cast<int>(first) + 1));
  }

  std::vector<Label> labels(std::size_t count) {
    std::vector<Label> made(count);
    for (Label& label : made) label = code_.label();
    return made;
  }

  // Mostly onwards, so that most programs end.
  Label pick(const std::vector<Label>& labels, std::size_t current) {
    const std::size_t first = current + 1 == labels.size() || one_in(12) ? 0 : current + 1;
    return labels[first + below(labels.size() - first)];
  }

  std::uint32_t number() {
    switch (below(4)) {
      case 0: return edges[below(edges.size())];
      case 1: return below(40) - 8;
      case 2: return 0x3C000000 + below(0x8000000);
      default: return random_();
    }
  }

  // Of a few places, so that they alias each other.
  void address(int depth) {
    const std::uint32_t offset = one_in(8) ? below(4 * global_count) : 4 * below(global_count);
    switch (below(10)) {
      case 0: return expression(depth);
      case 1: code_.op(Opcode::Local, one_in(2) ? below(200) : number()); return;
      case 2: code_.op(Opcode::Constant, memory_size * below(3) - below(8)); return;
      case 3:
        one_in(2) ? code_.local(0) : code_.constant(4);
        expression(depth);
        code_.constant(28).op(Opcode::And).op(Opcode::Add).constant(8).op(one_in(2) ? Opcode::Add : Opcode::Subtract);
        return;
      case 4:
      case 5:
      case 6: code_.op(Opcode::Constant, 4 + offset); return;
      default: code_.op(Opcode::Local, QvmBuilder::first_local + offset);
    }
  }

  void expression(int depth) {
    switch (depth <= 0 ? below(3) : below(16)) {
      case 0: one_in(20) ? code_.op(Opcode::Push) : code_.op(Opcode::Constant, number()); return;
      case 1: code_.op(Opcode::Constant, 4 + 4 * below(global_count)).op(Opcode::Load4); return;
      case 2: code_.local(static_cast<int>(below(12))).op(Opcode::Load4); return;
      case 3: return address(depth - 1);
      case 4:
      case 5:
      case 6:
        address(depth - 1);
        code_.op(one_in(2) ? Opcode::Load4 : among(Opcode::Load1, Opcode::Load2));
        if (one_in(3)) code_.op(among(Opcode::Extend8, Opcode::Extend16));
        return;
      case 7: return one_in(2) ? call(depth - 1) : nest(depth - 1);
      case 8:
        // A side effect while other operands wait.
        expression(depth - 1);
        return effect(depth - 1);
      default: return operation(depth - 1);
    }
  }

  void operation(int depth) {
    const Opcode opcode =
        one_in(3) ? among(Opcode::NegateReal, Opcode::ToInteger) : among(Opcode::Extend8, Opcode::ToInteger);
    for (int i = 0; i < shape_of(opcode).pops; ++i) expression(depth);
    if (opcode >= Opcode::Divide && opcode <= Opcode::RemainderUnsigned && !one_in(8)) code_.constant(1).op(Opcode::Or);
    code_.op(opcode);
  }

  // More values at once than the processor has registers.
  void nest(int depth) {
    const std::uint32_t count = 2 + below(8);
    for (std::uint32_t i = 0; i < count; ++i) operation(0);
    expression(depth);
    for (std::uint32_t i = 0; i < count; ++i)
      code_.op(one_in(2) ? among(Opcode::AddReal, Opcode::MultiplyReal) : among(Opcode::Add, Opcode::Subtract));
  }

  void call(int depth) {
    for (int i = 0; i < 2; ++i) {
      expression(depth);
      code_.argument(i);
    }
    code_.op(Opcode::Constant, below(100)).argument(2);
    if (one_in(100))
      expression(0);
    else if (function_ + 1 < functions_.size() ? one_in(2) : one_in(40))
      code_.op(Opcode::Constant, pick(functions_, function_));
    else
      code_.constant(-1 - static_cast<int>(one_in(3) ? below(4) : 100 + below(7)));
    if (one_in(4)) hide();
    code_.op(Opcode::Call);
  }

  // Keeps the value, but so that it is not known at load.
  void hide() { code_.local(0).op(Opcode::Load4).constant(0).op(Opcode::And).op(Opcode::Or); }

  void effect(int depth) {
    const std::uint32_t choice = below(10);
    if (choice == 0) {
      one_in(2) ? call(depth) : expression(depth);
      code_.op(Opcode::Pop).op(among(Opcode::Ignore, Opcode::Break));
      return;
    }
    address(depth);
    if (choice == 1) {
      address(depth);
      code_.op(Opcode::Copy, one_in(3) ? below(100) : 4 * below(17));
    } else {
      expression(depth);
      code_.op(choice < 4 ? among(Opcode::Store1, Opcode::Store2) : Opcode::Store4);
    }
  }

  void statement() {
    const std::uint32_t choice = below(20);
    if (choice < 5) {
      for (int i = 0; i < 2; ++i) expression(static_cast<int>(below(3)));
      code_.op(among(Opcode::Equal, Opcode::AtLeastReal), pick(statements_, statement_));
    } else if (choice == 5) {
      jump();
    } else if (one_in(500)) {
      code_.op(Opcode::Undefined);
    } else {
      effect(static_cast<int>(below(4)));
    }
  }

  void jump() {
    if (one_in(2)) {
      code_.jump(pick(statements_, statement_));
      return;
    }
    if (one_in(8)) {
      code_.op(Opcode::Constant, below(400));
      if (one_in(2)) hide();
    } else {
      code_.constant(code_.add_table({pick(statements_, statement_), pick(statements_, statement_)}));
      expression(1);
      code_.constant(4).op(Opcode::And).op(Opcode::Add).op(Opcode::Load4);
    }
    code_.op(Opcode::Jump);
  }

  std::mt19937 random_;
  QvmBuilder code_;
  std::vector<Label> functions_;
  std::size_t function_ = 0;
  std::vector<Label> statements_;
  std::size_t statement_ = 0;
};

}  // namespace

formats::quake3::Qvm random_qvm(std::uint32_t seed) { return Generator(seed).run(); }

}  // namespace mesquite::test
