#include <fmt/format.h>

#include "study/code/quakec/image.hpp"
#include "study/code/quakec/literals.hpp"
#include "study/code/quakec/tools.hpp"
#include "study/code/quakec/widths.hpp"

namespace mesquite::study::quakec {
namespace {

class FunctionLister {
 public:
  FunctionLister(const Image& image, const Widths& widths, FunctionNumber number)
      : image_(image), widths_(widths), number_(number), function_(image.function(number)) {}

  Listing run() const {
    Listing listing{.kind = "function", .name = escaped(image_.function_name_or_number(number_)), .note = heading()};
    const std::uint32_t start = function_.entry;
    for (std::uint32_t place = start; place < image_.end_of(number_); ++place) listing.lines.push_back(line_at(place));
    for (std::uint32_t place = start; place < image_.end_of(number_); ++place) {
      const Progs::Statement& statement = image_.progs().statements[place];
      const std::uint32_t target = place + statement.jump();
      if (is_jump(statement.opcode) && target - start < listing.lines.size())
        listing.lines[target - start].label = label_at(target);
    }
    return listing;
  }

 private:
  std::string heading() const {
    std::vector<std::string> parameters;
    for (Word word = function_.first_local; const Word words : function_.parameter_words) {
      parameters.push_back(variable_name(word, words == 3));
      word += words;
    }
    return fmt::format("({}), {} words of locals{}{}", fmt::join(parameters, ", "), function_.local_words,
                       function_.source.empty() ? "" : ", in ", escaped(function_.source));
  }

  std::string variable_name(Word word, bool is_vector) const {
    if (word < reserved_words) {
      const std::string name =
          word < first_argument_word ? "result" : fmt::format("argument{}", (word - first_argument_word) / 3);
      return (word + 2) % 3 == 0 ? name : name + component_suffix((word + 2) % 3);
    }
    // Where functions share their locals, a name may be another function's.
    if (const Progs::Definition* name = image_.name_at(word); name != nullptr && image_.owner_count(word) <= 1) {
      const bool is_part = name->type == ValueType::Vector && !(is_vector && name->word == word);
      return escaped(name->name) + (is_part ? component_suffix(word - name->word) : "");
    }
    const Word local = word - function_.first_local;
    return local < function_.local_words ? fmt::format("local{}", local) : fmt::format("word{}", word);
  }

  // An address is followed by a store through it, which tells a vector field from its first part.
  bool uses_vector_field(std::uint32_t place) const {
    constexpr std::uint32_t horizon = 100;
    const std::vector<Progs::Statement>& statements = image_.progs().statements;
    if (is_load(statements[place].opcode)) return statements[place].opcode == Opcode::LoadV;
    for (std::uint32_t later = place; later < std::min<std::size_t>(place + horizon, statements.size()); ++later) {
      if (is_store(statements[later].opcode) && statements[later].operands[1] == statements[place].operands[2])
        return statements[later].opcode == Opcode::StoreThroughV;
    }
    return true;
  }

  std::string operand_text(std::uint32_t place, Word word, ValueType type) const {
    const Opcode opcode = image_.progs().statements[place].opcode;
    if (opcode == Opcode::StoreV || is_return(opcode))
      type = widths_.moved_at(place) == 3 ? ValueType::Vector : ValueType::Other;
    if (!image_.is_constant(word)) return variable_name(word, type == ValueType::Vector);
    if (type >= ValueType::Pointer) type = image_.constant_type(word);
    return describe_value(image_, word, type, type == ValueType::Field && uses_vector_field(place));
  }

  Listing::Line line_at(std::uint32_t place) const {
    const Progs::Statement& statement = image_.progs().statements[place];
    const OpcodeFacts& facts = facts_of(statement.opcode);
    Listing::Line line{.address = place, .operation = facts.name};
    if (is_return(statement.opcode) && statement.operands[0] == 0) return line;
    for (std::size_t i = 0; i < facts.operands.size(); ++i) {
      if (facts.operands[i] != ValueType::Void)
        line.operands.push_back(operand_text(place, statement.operands[i], facts.operands[i]));
    }
    if (is_jump(statement.opcode)) line.operands.push_back(label_at(place + statement.jump()));
    const FunctionNumber callee = is_call(statement.opcode) ? image_.function_in(statement.operands[0]) : 0;
    if (callee != 0 && !image_.has_body(callee))
      line.note = fmt::format("builtin {}", -std::int64_t{image_.function(callee).entry});
    return line;
  }

  const Image& image_;
  const Widths& widths_;
  FunctionNumber number_;
  const Progs::Function& function_;
};

Listing list_builtin(const Image& image, FunctionNumber number) {
  Listing listing{.kind = "builtin", .name = escaped(image.function_name_or_number(number))};
  listing.note = fmt::format("number {}", -std::int64_t{image.function(number).entry});
  const Builtin* const builtin = image.builtin(number);
  if (builtin == nullptr)
    listing.note += ", an extension";
  else if (builtin->name != listing.name)
    listing.note += fmt::format(", Quake's {}", builtin->name);
  return listing;
}

}  // namespace

void list(const File& file, const ListingSink& sink) {
  const Image image(file);
  const Widths widths(image);
  for (FunctionNumber number = 1; number < image.function_count(); ++number)
    sink(image.has_body(number) ? FunctionLister(image, widths, number).run() : list_builtin(image, number));
}

}  // namespace mesquite::study::quakec
