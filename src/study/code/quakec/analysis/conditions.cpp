#include "study/code/quakec/analysis/conditions.hpp"

#include <algorithm>
#include <utility>

namespace mesquite::study::quakec {
namespace {

constexpr int longest_chain = 30;

void skip_empty_blocks(std::vector<Block>& blocks) {
  constexpr int most_hops = 16;
  for (Block& block : blocks) {
    for (BlockNumber& next : block.successors) {
      for (int hops = 0; hops < most_hops && blocks[next].statements.empty() && blocks[next].successors.size() == 1;
           ++hops)
        next = blocks[next].successors[0];
    }
  }
}

std::vector<std::uint32_t> count_entries(const std::vector<Block>& blocks) {
  std::vector<std::uint32_t> entries(blocks.size());
  entries[0] = 1;
  for (std::vector<BlockNumber> pending{0}; !pending.empty();) {
    const Block& block = blocks[pending.back()];
    pending.pop_back();
    for (const BlockNumber next : block.successors) {
      if (entries[next]++ == 0) pending.push_back(next);
    }
  }
  return entries;
}

bool may_be_chained(const Expression& condition, Chaining chaining) {
  // fteqcc would fold a constant wrongly.
  if (is_foldable(condition)) return false;
  return is_tested_alike(condition) || (chaining == Chaining::Numbers && condition.value.type == float_type);
}

class Chainer {
 public:
  Chainer(Flow& flow, Chaining chaining)
      : flow_(flow), chaining_(chaining), entries_(count_entries(flow.blocks)), lengths_(flow.blocks.size(), 1) {}

  // From the end, so that a chain in brackets is whole before the test to its left comes to it.
  bool run() {
    for (BlockNumber number = flow_.blocks.size(); number-- > 0;) {
      while (entries_[number] > 0 && (chain(number, 0) || chain(number, 1))) {
      }
    }
    return skips_calls_;
  }

 private:
  bool chain(BlockNumber number, std::size_t way) {
    Block& first = flow_.blocks[number];
    if (first.successors.size() != 2) return false;
    const BlockNumber next = first.successors[way];
    const BlockNumber shared = first.successors[1 - way];
    Block& second = flow_.blocks[next];
    if (next == number || entries_[next] != 1 || !second.statements.empty() || second.successors.size() != 2)
      return false;
    if (std::ranges::count(second.successors, shared) != 1 || lengths_[number] + lengths_[next] > longest_chain)
      return false;
    if (!may_be_chained(first.condition, chaining_) || !may_be_chained(second.condition, chaining_)) return false;
    if (has_call(second.condition) && flow_.forbids_short_circuit) return false;

    skips_calls_ |= has_call(second.condition);
    if (second.successors[1 - way] != shared) {
      second.condition = opposite_of(std::move(second.condition));
      std::swap(second.successors[0], second.successors[1]);
    }
    Expression both{Action::Chain, way == 0 ? Opcode::And : Opcode::Or, {.type = float_type}};
    both.inputs.push_back(std::move(first.condition));
    both.inputs.push_back(std::move(second.condition));
    first.condition = std::move(both);
    first.successors = std::exchange(second.successors, {});
    entries_[next] = 0;
    --entries_[shared];
    lengths_[number] += lengths_[next];
    return true;
  }

  Flow& flow_;
  Chaining chaining_;
  std::vector<std::uint32_t> entries_;
  std::vector<int> lengths_;
  bool skips_calls_ = false;
};

}  // namespace

bool is_tested_alike(const Expression& condition) {
  if (condition.action == Action::Zero || condition.action == Action::Chain) return true;
  if (condition.value.type == entity_type || condition.value.type == function_type) return true;
  return condition.is_operator(is_comparison) || condition.is_operator(is_not) || condition.is_operator(is_logic) ||
         condition.is_operator(is_bitwise);
}

Expression opposite_of(Expression condition) {
  if (condition.action == Action::Zero) return std::move(condition.inputs[0]);
  if (condition.action == Action::Chain) {
    condition.opcode = condition.opcode == Opcode::And ? Opcode::Or : Opcode::And;
    for (Expression& side : condition.inputs) side = opposite_of(std::move(side));
    return condition;
  }
  if (condition.is_operator(is_equality)) {
    constexpr int apart = int(Opcode::NeF) - int(Opcode::EqF);
    condition.opcode = static_cast<Opcode>(int(condition.opcode) + (condition.opcode < Opcode::NeF ? apart : -apart));
    return condition;
  }
  if (condition.is_operator(is_not) && is_tested_alike(condition.inputs[0])) return std::move(condition.inputs[0]);
  Expression opposite{Action::Zero, Opcode::Done, {.type = float_type}};
  if (is_tested_alike(condition) && !condition.is_operator(is_not)) {
    opposite.action = Action::Operator;
    opposite.opcode = Opcode::NotF;
  }
  opposite.inputs.push_back(std::move(condition));
  return opposite;
}

bool simplify_jumps(Flow& flow, Chaining chaining) {
  skip_empty_blocks(flow.blocks);
  return chaining != Chaining::None && Chainer(flow, chaining).run();
}

}  // namespace mesquite::study::quakec
