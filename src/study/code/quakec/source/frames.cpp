#include "study/code/quakec/source/frames.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include <fmt/core.h>

namespace mesquite::study::quakec {
namespace {

constexpr std::size_t longest_macro = 60;
constexpr int highest_frame = 65535;

bool is_directive(std::string_view name) {
  constexpr auto directives =
      std::to_array<std::string_view>({"base", "cd", "flags", "flush", "modelname", "origin", "scale", "skin"});
  return name.starts_with("frame") || std::ranges::find(directives, name) != directives.end();
}

}  // namespace

const Expression* frame_state(const Program& program, FunctionNumber number) {
  const std::vector<Statement>& body = program.functions[number].body;
  if (body.empty() || body[0].kind != Statement::Kind::Simple || body[0].expression.action != Action::State)
    return nullptr;
  const Expression& state = body[0].expression;
  const FunctionNumber next = program.function_in(state.inputs[1].value);
  if (next == 0 || !state.inputs[0].is_leaf(Storage::Constant)) return nullptr;
  const Signature& signature = program.functions[next].signature;
  const bool is_plain = !signature.result && signature.parameters.empty() && !signature.is_open;
  return is_plain && std::isfinite(program.image.real(state.inputs[0].value.number)) ? &state : nullptr;
}

FrameMacros::FrameMacros(const Program& program, const Names& names, std::span<const FunctionNumber> functions,
                         std::size_t& room) {
  // A model's functions start alike.
  std::map<std::string_view, std::map<int, std::string>> models;
  std::vector<std::string_view> order;
  std::set<std::string> taken;
  for (const FunctionNumber number : functions) {
    const Expression* const state = frame_state(program, number);
    const float frame = state != nullptr ? program.image.real(state->inputs[0].value.number) : -1;
    const std::string_view name = names.functions[number];
    if (frame < 0 || frame > highest_frame || frame != std::floor(frame) || name.size() > longest_macro) continue;
    const std::string_view prefix = name.substr(0, name.find('_') + 1);
    if (!models.contains(prefix)) order.push_back(prefix);
    std::map<int, std::string>& model = models[prefix];
    if (!model.contains(static_cast<int>(frame))) {
      const bool is_short_free = prefix == order[0] && is_identifier(name.substr(prefix.size()));
      const std::string macro(is_short_free ? name.substr(prefix.size()) : name);
      if (room == 0 || is_directive(macro) || !taken.insert(macro).second) continue;
      --room;
      model.emplace(frame, macro);
    }
    macros_[number] = model[static_cast<int>(frame)];
  }
  for (const std::string_view prefix : order) declare(models[prefix]);
}

void FrameMacros::declare(const std::map<int, std::string>& model) {
  const auto sequence_of = [](std::string_view macro) {
    return macro.substr(0, macro.find_last_not_of("0123456789") + 1);
  };
  constexpr int most_in_line = 10;
  std::string_view sequence;
  int count = 0;
  for (const auto& [frame, macro] : model) {
    if (count > 0 && (frame != next_frame_ || sequence_of(macro) != sequence || count == most_in_line)) {
      declarations_ += '\n';
      count = 0;
    }
    if (frame != next_frame_) declarations_ += fmt::format("$framevalue {}\n", frame);
    declarations_ += fmt::format("{} {}", count++ == 0 ? "$frame" : "", macro);
    sequence = sequence_of(macro);
    next_frame_ = frame + 1;
  }
  if (count > 0) declarations_ += "\n\n";
}

std::optional<std::string> FrameMacros::of(FunctionNumber number) const {
  const auto found = macros_.find(number);
  return found != macros_.end() ? std::optional("$" + found->second) : std::nullopt;
}

}  // namespace mesquite::study::quakec
