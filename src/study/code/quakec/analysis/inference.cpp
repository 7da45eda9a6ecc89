#include "study/code/quakec/analysis/inference.hpp"

#include <algorithm>
#include <map>

#include "study/code/quakec/partition.hpp"

namespace mesquite::study::quakec {
namespace {

class Inferrer {
 public:
  Inferrer(Program& program, const Widths& widths) : program_(program), image_(program.image), widths_(widths) {}

  void run() {
    add_slots();
    for_each_step([this](const Step& step) { weigh(step); });
    Partition families(slots_.size());
    for (const auto& [a, b] : flows_) families.join(a, b);
    for (const auto& [a, b] : relatives_) families.join(a, b);
    for_each_step([&](const Step& step) { weigh_call_of_variable(step, families); });
    spread();
    record(families);
  }

 private:
  enum class Certainty : std::uint8_t { None, Guessed, Hinted, Used, Made, Declared };

  struct Slot {
    Type type;
    Certainty certainty = Certainty::None;
    bool is_needed = false;  // Of a result: something gives or takes it.
  };
  using SlotNumber = std::optional<std::uint32_t>;

  void for_each_step(const auto& visit) {
    for (number_ = 0; number_ < program_.functions.size(); ++number_) {
      for (const Step& step : program_.functions[number_].steps) visit(step);
    }
  }

  std::uint32_t add_slot(Type type = {}, Certainty certainty = Certainty::Declared) {
    slots_.push_back({type, type ? certainty : Certainty::None});
    return slots_.size() - 1;
  }

  void add_slot_for(const Variable& variable) {
    const Type type = variable.width == 3 ? vector_type : Type::from(variable.declared);
    add_slot(type, type.dots > 0 ? Certainty::Guessed : Certainty::Declared);
  }

  // Fields, then globals, then each function's result and locals.
  void add_slots() {
    for (std::uint32_t offset = 0; offset < image_.progs().entity_words; ++offset) add_slot(image_.field_type(offset));
    first_global_ = slots_.size();
    for (const Variable& variable : program_.globals) add_slot_for(variable);
    for (FunctionNumber number = 0; number < program_.functions.size(); ++number) {
      const Builtin* const builtin = image_.builtin(number);
      const Type known = builtin != nullptr ? builtin->signature().result : Type{};
      results_.push_back(add_slot(widths_.of_result(number) == 3 ? vector_type : known));
      slots_.back().is_needed = static_cast<bool>(known);
      for (const Variable& variable : program_.functions[number].variables) add_slot_for(variable);
    }
  }

  std::uint32_t local_slot(FunctionNumber number, std::uint32_t variable) const {
    return results_[number] + 1 + variable;
  }

  // A vector's parts are floats, whatever is done with them.
  SlotNumber slot_of(const Operand& operand) const {
    if (operand.component) return std::nullopt;
    if (operand.is(Storage::Local)) return local_slot(number_, operand.number);
    return operand.is(Storage::Global) ? SlotNumber(first_global_ + operand.number) : std::nullopt;
  }

  // Widths have decided what is a vector.
  void suggest(SlotNumber slot, Type type, Certainty certainty) {
    if (!slot || !type || type.is_vector() || certainty <= slots_[*slot].certainty) return;
    slots_[*slot].type = type;
    slots_[*slot].certainty = certainty;
  }

  void flow(const Operand& from, SlotNumber to) {
    if (!to) return;
    if (const SlotNumber source = slot_of(from)) return void(flows_.emplace_back(*source, *to));
    if (from.component) return suggest(to, float_type, Certainty::Hinted);
    const Type type = natural_type(image_, from);
    if (type.dots > 0) relatives_.emplace_back(image_.bits(from.number), *to);
    // One zero serves for all types.
    if (image_.bits(from.number) == 0) return suggest(to, type, Certainty::Guessed);
    const bool is_guess = type.dots > 0 || (type != float_type && image_.type_at(from.number) == ValueType::Void);
    suggest(to, type, is_guess ? Certainty::Hinted : Certainty::Made);
  }

  void weigh_field(const Step& step, const Operand& value, Certainty certainty) {
    suggest(slot_of(step.inputs[0]), entity_type, Certainty::Used);
    const Operand& field = step.inputs[1];
    SlotNumber holder = slot_of(field);
    if (field.is(Storage::Constant) && image_.can_hold(field.number, ValueType::Field)) {
      holder = image_.bits(field.number);
      suggest(slot_of(value), content_of_field(image_, *holder, step), certainty);
    } else {
      suggest(holder, type_moved_by(step).field(), Certainty::Used);
      suggest(slot_of(value), type_moved_by(step), certainty);
    }
    if (holder && slot_of(value)) relatives_.emplace_back(*holder, *slot_of(value));
  }

  void take_result(const Step& call, std::uint32_t result) {
    if (!call.result) return;
    slots_[result].is_needed = true;
    if (const SlotNumber slot = slot_of(call.result)) flows_.emplace_back(result, *slot);
  }

  void weigh_call(const Step& step) {
    const FunctionNumber callee = program_.function_in(step.inputs[0]);
    if (callee == 0) return suggest(slot_of(step.inputs[0]), function_type, Certainty::Used);
    take_result(step, results_[callee]);
    const std::vector<std::uint32_t>& parameters = program_.functions[callee].parameters;
    const Signature known = image_.builtin(callee) != nullptr ? image_.builtin(callee)->signature() : Signature{};
    for (std::size_t i = 0; i + 1 < step.inputs.size(); ++i) {
      if (i < parameters.size()) flow(step.inputs[i + 1], local_slot(callee, parameters[i]));
      if (i < known.parameters.size()) suggest(slot_of(step.inputs[i + 1]), known.parameters[i], Certainty::Hinted);
    }
  }

  void weigh(const Step& step) {
    const auto [a, b, c] = facts_of(step.opcode).operands;
    switch (step.action) {
      case Action::Copy:
        if (a != ValueType::Field) suggest(slot_of(step.inputs[0]), Type::from(a), Certainty::Used);
        if (a != ValueType::Field) suggest(slot_of(step.result), Type::from(a), Certainty::Made);
        return flow(step.inputs[0], slot_of(step.result));
      case Action::Operator:
      case Action::State:
        for (std::size_t i = 0; i < step.inputs.size(); ++i)
          suggest(slot_of(step.inputs[i]), Type::from(i == 0 ? a : b), Certainty::Used);
        return suggest(slot_of(step.result), Type::from(c), Certainty::Made);
      case Action::Load: return weigh_field(step, step.result, Certainty::Made);
      case Action::Store: return weigh_field(step, step.inputs[2], Certainty::Used);
      case Action::Call: return weigh_call(step);
      case Action::Return:
        if (step.inputs.empty()) return;
        slots_[results_[number_]].is_needed = true;
        return flow(step.inputs[0], results_[number_]);
      default: return;
    }
  }

  void weigh_call_of_variable(const Step& step, Partition& families) {
    const SlotNumber callee = step.action == Action::Call ? slot_of(step.inputs[0]) : std::nullopt;
    if (!callee) return;
    const auto [family, is_new] = family_results_.try_emplace(families.find(*callee));
    if (is_new) family->second = add_slot();
    if (step.result.width == 3) slots_[family->second] = {vector_type, Certainty::Declared};
    take_result(step, family->second);
  }

  // The surest types go first, to every slot that has less to go by than its own use.
  void spread() {
    std::vector<std::vector<std::uint32_t>> neighbours(slots_.size());
    for (const auto& [a, b] : flows_) {
      neighbours[a].push_back(b);
      neighbours[b].push_back(a);
    }
    using enum Certainty;
    for (const Certainty certainty : {Declared, Made, Used, Hinted, Guessed}) {
      std::vector<std::uint32_t> queue;
      for (std::uint32_t slot = 0; slot < slots_.size(); ++slot) {
        if (slots_[slot].certainty == certainty && !slots_[slot].type.is_vector()) queue.push_back(slot);
      }
      for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const std::uint32_t next : neighbours[queue[i]]) {
          if (slots_[next].certainty >= std::min(certainty, Used)) continue;
          suggest(next, slots_[queue[i]].type, certainty);
          queue.push_back(next);
        }
      }
    }
  }

  Type type_in(std::uint32_t slot) const { return slots_[slot].type ? slots_[slot].type : float_type; }
  Type result_in(std::uint32_t slot) const { return slots_[slot].is_needed ? type_in(slot) : Type{}; }

  void record(Partition& families) {
    program_.signatures.emplace_back();
    std::map<std::uint32_t, std::uint32_t> signatures;
    for (const auto& [family, result] : family_results_) {
      signatures[family] = program_.signatures.size();
      program_.signatures.push_back({.result = result_in(result)});
    }
    const auto signature_of = [&](std::uint32_t slot) {
      const auto found = signatures.find(families.find(slot));
      return found != signatures.end() ? found->second : 0;
    };
    const auto record_all = [&](std::vector<Variable>& variables, std::uint32_t slot) {
      for (Variable& variable : variables) {
        variable.type = type_in(slot);
        variable.signature = signature_of(slot++);
      }
    };
    for (std::uint32_t offset = 0; offset < first_global_; ++offset)
      program_.field_signatures.push_back(signature_of(offset));
    record_all(program_.globals, first_global_);
    for (FunctionNumber number = 0; number < program_.functions.size(); ++number) {
      Function& function = program_.functions[number];
      record_all(function.variables, local_slot(number, 0));
      function.signature.result = result_in(results_[number]);
      for (const std::uint32_t parameter : function.parameters)
        function.signature.parameters.push_back(function.variables[parameter].type);
    }
  }

  Program& program_;
  const Image& image_;
  const Widths& widths_;
  FunctionNumber number_ = 0;
  std::vector<Slot> slots_;
  std::uint32_t first_global_ = 0;
  std::vector<std::uint32_t> results_;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> flows_;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> relatives_;  // They share a signature, but not a type.
  std::map<std::uint32_t, std::uint32_t> family_results_;
};

}  // namespace

void infer_types(Program& program, const Widths& widths) { Inferrer(program, widths).run(); }

Type type_moved_by(const Step& step) {
  return Type::from(facts_of(step.opcode).operands[step.action == Action::Load ? 2 : 0]);
}

Type content_of_field(const Image& image, std::uint32_t offset, const Step& step) {
  return type_moved_by(step).is_vector() ? vector_type : image.field_type(offset);
}

Type natural_type(const Image& image, const Operand& constant) {
  if (constant.width == 3) return vector_type;
  const ValueType type = image.constant_type(constant.number);
  if (type != ValueType::Field) return {type};
  const std::uint32_t offset = image.bits(constant.number);
  return image.starts_vector_field(offset) ? vector_type.field() : image.field_type(offset).field();
}

}  // namespace mesquite::study::quakec
