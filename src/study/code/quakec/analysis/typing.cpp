#include "study/code/quakec/analysis/typing.hpp"

#include <algorithm>
#include <utility>

#include "study/code/quakec/analysis/inference.hpp"

namespace mesquite::study::quakec {
namespace {

class Caster {
 public:
  explicit Caster(Program& program) : program_(program), image_(program.image) {}

  void run() {
    for (FunctionNumber number = 0; number < program_.functions.size(); ++number) {
      if (const Builtin* builtin = image_.builtin(number))
        program_.functions[number].signature.parameters = builtin->signature().parameters;
    }
    for (Function& function : program_.functions) {
      function_ = &function;
      for (Step& step : std::exchange(function.steps, {})) fit(std::move(step));
    }
  }

 private:
  const Variable& variable_of(const Operand& operand) const {
    return (operand.is(Storage::Global) ? program_.globals : function_->variables)[operand.number];
  }

  Type type_of(const Operand& operand) const {
    if (operand.is(Storage::Constant)) return natural_type(image_, operand);
    return operand.component ? float_type : variable_of(operand).type;
  }

  // Whether a literal of that type has the constant's meaning.
  bool can_spell(const Operand& constant, Type type) const {
    if (constant.width == 3 || type.is_vector()) return false;
    const Word word = constant.number;
    const std::uint32_t bits = image_.bits(word);
    const ValueType kind = type.dots > 0 ? ValueType::Field : type.base;
    const bool is_untyped = bits == 0 || (image_.type_at(word) == ValueType::Void && kind != ValueType::Float);
    if (!image_.can_hold(word, kind) || (image_.constant_type(word) != kind && !is_untyped)) return false;
    if (type.dots == 0) return true;
    return type.content().is_vector() ? image_.starts_vector_field(bits) : image_.field_type(bits) == type.content();
  }

  Operand new_local(Type type, std::uint32_t signature = 0) {
    const std::uint8_t width = type.is_vector() ? 3 : 1;
    function_->variables.push_back({.width = width, .reads = 1, .writes = 1, .type = type, .signature = signature});
    return {Storage::Local, static_cast<std::uint32_t>(function_->variables.size() - 1), width, {}, type};
  }

  void prefer(Operand& input, Type type) const {
    if (input.is(Storage::Constant) && can_spell(input, type)) input.type = type;
  }

  void require(Operand& input, Type type, std::uint32_t signature = 0) {
    if (!type) return;
    prefer(input, type);
    if (input.type == type) return;
    const Operand cast = new_local(type, signature);
    function_->steps.push_back({Action::Cast, Opcode::Done, cast, {std::exchange(input, cast)}, origin_});
  }

  // Returns what the field holds.
  Type fit_field(Step& step) {
    require(step.inputs[0], entity_type);
    Operand& field = step.inputs[1];
    Type content = type_moved_by(step);
    if (field.is(Storage::Constant))
      content = content_of_field(image_, image_.bits(field.number), step);
    else if (field.type.dots > 0 && field.type.content().is_vector() == content.is_vector())
      content = field.type.content();
    // Used so, it is a field whatever else it is declared as.
    if (field.is(Storage::Constant) && image_.can_hold(field.number, ValueType::Field))
      field.type = image_.field_type(image_.bits(field.number)).field();
    require(field, content.field());
    return content;
  }

  // A signature that calls alone reveal has the parameters that they agree on.
  static void learn(Signature& signature, const Step& call) {
    std::vector<Type> types;
    for (std::size_t i = 1; i < call.inputs.size(); ++i) types.push_back(call.inputs[i].type);
    // A field of functions would need their signature, too.
    if (const auto field = std::ranges::find(types, function_type.field()); field != types.end()) {
      types.erase(field, types.end());
      signature.is_open = true;
    }
    if (!std::exchange(signature.is_called, true)) signature.parameters = types;
    if (signature.parameters == types) return;
    signature.parameters.erase(std::ranges::mismatch(signature.parameters, types).in1, signature.parameters.end());
    signature.is_open = true;
  }

  Type fit_call(Step& call) {
    Operand& callee = call.inputs[0];
    const FunctionNumber number = program_.function_in(callee);
    if (number == 0) {
      const bool is_variable = !callee.is(Storage::Constant) && !callee.component;
      std::uint32_t index = is_variable ? variable_of(callee).signature : 0;
      if (index == 0) {
        index = program_.signatures.size();
        program_.signatures.push_back({.result = call.result ? call.result.type : Type{}});
        const Operand held = new_local(callee.type, index);
        function_->steps.push_back({Action::Copy, Opcode::StoreF, held, {std::exchange(callee, held)}, origin_});
      }
      require(callee, function_type, index);
      learn(program_.signatures[index], call);
      return program_.signatures[index].result;
    }
    callee.type = function_type;
    Signature& signature = program_.functions[number].signature;
    const Signature wanted = image_.builtin(number) != nullptr ? image_.builtin(number)->signature() : signature;
    for (std::size_t i = 0; i < std::min(wanted.parameters.size(), call.inputs.size() - 1); ++i) {
      if (image_.has_body(number))
        require(call.inputs[i + 1], wanted.parameters[i]);
      else
        prefer(call.inputs[i + 1], wanted.parameters[i]);
    }
    if (!image_.has_body(number)) learn(signature, call);
    return signature.result;
  }

  // Returns the type of its result.
  Type fit_inputs(Step& step) {
    const std::array<ValueType, 3>& operands = facts_of(step.opcode).operands;
    switch (step.action) {
      case Action::Copy: prefer(step.inputs[0], step.result.type); return step.inputs[0].type;
      case Action::Load: return fit_field(step);
      case Action::Store: require(step.inputs[2], fit_field(step)); return {};
      case Action::Call: return fit_call(step);
      case Action::Return:
        if (!step.inputs.empty()) require(step.inputs[0], function_->signature.result);
        return {};
      default:
        for (std::size_t i = 0; i < step.inputs.size(); ++i) require(step.inputs[i], Type::from(operands[i]));
        return Type::from(operands[2]);
    }
  }

  void fit(Step step) {
    origin_ = step.origin;
    for (Operand& input : step.inputs) input.type = type_of(input);
    if (step.result) step.result.type = type_of(step.result);
    const Type made = fit_inputs(step);
    const Operand result = step.result;
    const bool needs_cast = result && made != result.type;
    if (needs_cast && step.action == Action::Copy) {
      step.action = Action::Cast;
    } else if (needs_cast) {
      step.result = new_local(made);
      Step cast{Action::Cast, Opcode::Done, result, {step.result}, origin_};
      function_->steps.push_back(std::exchange(step, std::move(cast)));
    }
    function_->steps.push_back(std::move(step));
  }

  Program& program_;
  const Image& image_;
  Function* function_ = nullptr;
  std::uint32_t origin_ = 0;
};

}  // namespace

void assign_types(Program& program, const Widths& widths) {
  infer_types(program, widths);
  Caster(program).run();
}

}  // namespace mesquite::study::quakec
