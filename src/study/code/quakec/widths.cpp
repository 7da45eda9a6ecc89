#include "study/code/quakec/widths.hpp"

#include <algorithm>

#include "study/code/quakec/partition.hpp"

namespace mesquite::study::quakec {
namespace {

// In statements. No compiler keeps a result or an argument waiting for longer.
constexpr std::uint32_t farthest_use = 200;

constexpr bool is_argument(Word word) { return word >= first_argument_word && word < reserved_words; }
constexpr std::uint32_t argument_holding(Word word) { return (word - first_argument_word) / 3; }

bool passes_one_word(const Progs::Statement& statement) {
  return is_copy(statement.opcode) && statement.opcode != Opcode::StoreV && is_argument(statement.operands[1]);
}

}  // namespace

Widths::Widths(const Image& image)
    : image_(image),
      copies_arguments_exactly_(std::ranges::any_of(image.progs().statements, passes_one_word)),
      results_(image.function_count(), 1),
      statements_(image.progs().statements.size()) {
  find_results();
  for (FunctionNumber number = 0; number < image.function_count(); ++number) {
    if (image.has_body(number)) settle_statements(number);
  }
}

std::uint32_t Widths::of_parameter(FunctionNumber number, std::size_t parameter) const {
  const Progs::Function& function = image_.function(number);
  Word word = function.first_local;
  for (std::size_t i = 0; i < parameter; ++i) word += function.parameter_words[i];
  // A vector field is passed with the fields for its parts.
  const bool is_field = image_.owner_count(word) == 1 && image_.name_at(word) != nullptr &&
                        image_.name_at(word)->type == ValueType::Field;
  return function.parameter_words[parameter] > 1 && !is_field ? 3 : 1;
}

std::uint32_t Widths::declared_argument(std::uint32_t call, std::uint32_t argument) const {
  const FunctionNumber callee = callee_at(call);
  if (callee == 0) return 0;
  if (argument < image_.function(callee).parameter_words.size()) return of_parameter(callee, argument);
  const Builtin* const builtin = image_.builtin(callee);
  if (builtin == nullptr || argument + 1 >= builtin->letters.size()) return 0;
  return builtin->letters[argument + 1] == 'v' ? 3 : 1;
}

Widths::Use Widths::use_as_argument(std::uint32_t copy, std::uint32_t end) const {
  const std::uint32_t argument = argument_holding(statement(copy).operands[1]);
  for (std::uint32_t place = copy; place < end; ++place) {
    if (!is_call(statement(place).opcode) || argument >= argument_count(statement(place).opcode)) continue;
    const std::uint32_t width = declared_argument(place, argument);
    if (width == 0) return copies_arguments_exactly_ ? Use::Vector : Use::Unknown;
    return width == 3 ? Use::Vector : Use::Scalar;
  }
  return Use::Unknown;
}

Widths::Use Widths::use_of_result(std::uint32_t call, std::uint32_t end) const {
  constexpr Place result{result_word, 3};
  end = std::min(end, call + farthest_use);
  Use use = Use::Unknown;
  for (std::uint32_t place = call + 1; place < end && use != Use::Vector; ++place) {
    const Progs::Statement& later = statement(place);
    if (is_return(later.opcode)) return later.operands[0] == result_word && use == Use::Unknown ? Use::Returned : use;
    for (const Place source : sources_of(later)) {
      if (source.width == 0 || !result.holds(source.word) || use == Use::Vector) continue;
      use = source.width == 3 || source.word != result_word ? Use::Vector : Use::Scalar;
      if (later.opcode == Opcode::StoreV && is_argument(later.operands[1])) use = use_as_argument(place, end);
    }
    if (is_call(later.opcode) || later.opcode == Opcode::Goto || target_of(later).holds(result_word)) break;
  }
  return use;
}

// Going by what last wrote it, or else by its declaration.
std::uint32_t Widths::of_value(FunctionNumber number, std::uint32_t place, Word word) const {
  const Progs::Function& function = image_.function(number);
  if (image_.owner_count(word) <= 1 && (image_.name_at(word) != nullptr || image_.is_constant(word))) {
    if (image_.starts_vector(word)) return 3;
    return image_.name_at(word) != nullptr || image_.type_at(word) != ValueType::Void ? 1 : 0;
  }
  const std::uint32_t first = std::max<std::int64_t>(function.entry, std::int64_t{place} - farthest_use);
  while (place-- > first) {
    if (word == result_word && is_call(statement(place).opcode))
      return callee_at(place) != 0 ? of_result(callee_at(place)) : 0;
    if (const Place target = target_of(statement(place)); target.holds(word))
      return target.word == word ? target.width : 1;
  }
  Word parameter = function.first_local;
  for (std::size_t i = 0; i < function.parameter_words.size(); parameter += function.parameter_words[i++]) {
    if (parameter == word) return of_parameter(number, i);
  }
  return 0;
}

bool Widths::seems_to_return_vectors(FunctionNumber number, bool guesses_constants) const {
  for (std::uint32_t place = image_.function(number).entry; place < image_.end_of(number); ++place) {
    const Word word = statement(place).operands[0];
    if (!is_return(statement(place).opcode) || word == 0) continue;
    const std::uint32_t width = of_value(number, place, word);
    const bool has_room = !image_.is_mentioned(word + 1) && !image_.is_mentioned(word + 2);
    const bool is_real = image_.constant_type(word) == ValueType::Float;
    if (width == 3 || (width == 0 && guesses_constants && has_room && is_real)) return true;
  }
  return false;
}

// Callers know best. Functions that pass on each other's results are of one kind.
void Widths::find_results() {
  Partition kinds(image_.function_count());
  std::vector<Use> uses(image_.function_count());
  bool wants_vector_from_variable = false;
  for (FunctionNumber number = 0; number < image_.function_count(); ++number) {
    if (const Builtin* builtin = image_.builtin(number)) results_[number] = builtin->letters[0] == 'v' ? 3 : 1;
    if (!image_.has_body(number)) continue;
    const std::uint32_t end = image_.end_of(number);
    for (std::uint32_t place = image_.function(number).entry; place < end; ++place) {
      if (!is_call(statement(place).opcode) || image_.builtin(callee_at(place)) != nullptr) continue;
      const FunctionNumber callee = callee_at(place);
      const Use use = use_of_result(place, end);
      if (callee == 0)
        wants_vector_from_variable |= use == Use::Vector;
      else if (use == Use::Returned)
        kinds.join(number, callee);
      else
        uses[callee] = std::max(uses[callee], use);
    }
  }
  std::vector<Use> use_of_kind(image_.function_count());
  for (FunctionNumber number = 0; number < uses.size(); ++number)
    use_of_kind[kinds.find(number)] = std::max(use_of_kind[kinds.find(number)], uses[number]);
  for (FunctionNumber number = 0; number < uses.size(); ++number) {
    Use& use = use_of_kind[kinds.find(number)];
    if (use == Use::Unknown && image_.has_body(number) && seems_to_return_vectors(number, wants_vector_from_variable))
      use = Use::Vector;
  }
  for (FunctionNumber number = 0; number < uses.size(); ++number) {
    if (use_of_kind[kinds.find(number)] == Use::Vector) results_[number] = 3;
  }
}

void Widths::settle_arguments(FunctionNumber number, std::uint32_t call,
                              std::array<std::vector<std::uint32_t>, 8>& writers) {
  for (std::uint32_t argument = 0; argument < argument_count(statement(call).opcode); ++argument) {
    std::uint32_t width = declared_argument(call, argument);
    if (width == 0 && !writers[argument].empty()) {
      const std::uint32_t writer = writers[argument].back();
      const Place target = target_of(statement(writer));
      width = target.word == argument_word(argument) ? target.width : 3;
      const bool is_doubtful = statement(writer).opcode == Opcode::StoreV && !copies_arguments_exactly_;
      if (is_doubtful && of_value(number, writer, statement(writer).operands[0]) == 1) width = 1;
    }
    if (width == 3) statements_[call].vector_arguments |= 1U << argument;
    for (const std::uint32_t writer : writers[argument]) {
      const bool is_last = writer == writers[argument].back();
      if (width != 3 && (is_last || of_value(number, writer, statement(writer).operands[0]) == 1))
        statements_[writer].moved = 1;
    }
    writers[argument].clear();
  }
}

void Widths::settle_statements(FunctionNumber number) {
  std::array<std::vector<std::uint32_t>, 8> writers;  // Of each argument, since it was last passed.
  const std::uint32_t end = image_.end_of(number);
  for (std::uint32_t place = image_.function(number).entry; place < end; ++place) {
    const Opcode opcode = statement(place).opcode;
    if (const Place target = target_of(statement(place)); is_argument(target.word))
      writers[argument_holding(target.word)].push_back(place);
    if (is_return(opcode)) statements_[place].moved = of_result(number);
    if (!is_call(opcode)) continue;
    settle_arguments(number, place, writers);
    if (callee_at(place) != 0) {
      statements_[place].moved = of_result(callee_at(place));
    } else {
      const Use use = use_of_result(place, end);
      statements_[place].moved = use == Use::Returned ? of_result(number) : use == Use::Scalar ? 1 : 3;
    }
  }
}

}  // namespace mesquite::study::quakec
