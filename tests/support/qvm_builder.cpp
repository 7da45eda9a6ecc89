#include "support/qvm_builder.hpp"

#include <bit>
#include <cstring>

#include "base/byte_writer.hpp"

namespace mesquite::test {

using formats::quake3::Qvm;

QvmBuilder& QvmBuilder::op(Opcode opcode, std::uint32_t operand) {
  qvm_.code.push_back({opcode, operand});
  return *this;
}

QvmBuilder& QvmBuilder::op(Opcode opcode, Label operand) {
  uses_in_code_.emplace_back(qvm_.code.size(), operand);
  return op(opcode);
}

QvmBuilder& QvmBuilder::real(float value) { return constant(std::bit_cast<std::int32_t>(value)); }
QvmBuilder& QvmBuilder::text(std::string_view text) { return constant(add_text(text)); }

QvmBuilder& QvmBuilder::function(std::uint32_t local_bytes) {
  frame_size_ = first_local + local_bytes;
  return op(Opcode::Enter, frame_size_);
}

QvmBuilder& QvmBuilder::system_call(int number, std::initializer_list<std::int32_t> arguments) {
  for (int index = 0; const std::int32_t value : arguments) constant(value).argument(index++);
  return constant(-1 - number).op(Opcode::Call);
}

QvmBuilder::Label QvmBuilder::label() {
  places_.push_back(0);
  return static_cast<Label>(places_.size() - 1);
}

QvmBuilder& QvmBuilder::mark(Label label) {
  places_[static_cast<std::size_t>(label)] = qvm_.code.size();
  return *this;
}

std::int32_t QvmBuilder::add_data(ByteSpan bytes) {
  const auto address = static_cast<std::int32_t>(qvm_.data.size());
  qvm_.data.insert(qvm_.data.end(), bytes.begin(), bytes.end());
  qvm_.data.resize((qvm_.data.size() + 3) / 4 * 4);
  return address;
}

std::int32_t QvmBuilder::add_text(std::string_view text) { return add_data(bytes_of(std::string(text) + '\0')); }

std::int32_t QvmBuilder::add_table(const std::vector<Label>& labels) {
  const std::int32_t address = add_data(Bytes(4 * labels.size()));
  for (std::size_t i = 0; i < labels.size(); ++i) uses_in_data_.emplace_back(address + 4 * i, labels[i]);
  return address;
}

Qvm QvmBuilder::build(std::uint32_t zeroed_size) const {
  Qvm qvm = qvm_;
  qvm.zeroed_size = zeroed_size;
  for (const auto& [place, label] : uses_in_code_) qvm.code[place].operand = places_[static_cast<std::size_t>(label)];
  for (const auto& [address, label] : uses_in_data_) {
    qvm.jump_targets.push_back(places_[static_cast<std::size_t>(label)]);
    std::memcpy(&qvm.data[address], &qvm.jump_targets.back(), 4);
  }
  return qvm;
}

Bytes QvmBuilder::bytes() const { return qvm_file(build()); }

Bytes qvm_file(const Qvm& qvm, std::uint32_t magic) {
  ByteWriter code;
  for (const auto [opcode, operand] : qvm.code) {
    code.u8(static_cast<int>(opcode));
    if (shape_of(opcode).operand_bytes == 1) code.u8(operand);
    if (shape_of(opcode).operand_bytes == 4) code.u32(operand);
  }
  const bool has_targets = magic == formats::quake3::qvm_magic_with_jump_targets;
  const std::size_t header_size = has_targets ? 36 : 32;
  ByteWriter out;
  out.u32(magic).u32(qvm.code.size()).u32(header_size).u32(code.size()).u32(header_size + code.size());
  out.u32(qvm.data.size() / 4 * 4).u32(qvm.data.size() % 4).u32(qvm.zeroed_size);
  if (has_targets) out.u32(4 * qvm.jump_targets.size());
  out.append(code.bytes()).append(qvm.data);
  if (has_targets) {
    for (const std::uint32_t target : qvm.jump_targets) out.u32(target);
  }
  return out.release();
}

}  // namespace mesquite::test
