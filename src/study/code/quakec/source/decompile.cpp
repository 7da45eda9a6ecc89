// Puts the source together. Each function and global is declared in the first file that needs it.
#include "study/code/decompile.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "study/code/quakec/literals.hpp"
#include "study/code/quakec/source/printer.hpp"
#include "study/code/quakec/source/source_files.hpp"

namespace mesquite::study {
namespace quakec {
namespace {

// fteqcc takes 8192, and some of those may be a user's.
constexpr std::size_t most_frame_macros = 6000;
// A string is written out wherever it is used, so a small file could make a vast source.
constexpr std::size_t largest_source = std::size_t{256} << 20;

void add_paragraph(std::string& text, std::string_view more) {
  if (more.empty()) return;
  if (!text.empty() && !text.ends_with("\n\n")) text += '\n';
  text += more;
}

class SourceWriter {
 public:
  SourceWriter(const Program& program, const Diagnostics& warn)
      : program_(program),
        image_(program.image),
        warn_(warn),
        vocabulary_(program),
        names_(vocabulary_.names),
        is_declared_(image_.function_count()),
        homes_(program.globals.size()) {}

  std::vector<SourceFile> run() {
    const std::string system = system_declarations();
    const std::string shared = shared_declarations();
    const std::vector<FilePlan> plans = plan_files(image_);
    std::vector<Parts> parts(plans.size());
    for (std::size_t i = 0; i < plans.size(); ++i) write_functions(plans[i], i, parts[i]);
    for (std::uint32_t i = 0; i < program_.globals.size(); ++i) {
      if (program_.globals[i].word >= image_.system_words())
        parts[homes_[i].value_or(0)].globals += global_declaration(i);
    }
    add_paragraph(parts.back().definitions, first_functions_);
    const std::string helpers = vocabulary_.helpers();

    std::vector<SourceFile> files{{"progs.src", "progs.dat\n\n"}};
    for (std::size_t i = 0; i < plans.size(); ++i) {
      std::string text;
      for (const std::string& paragraph : {vocabulary_.type_definitions(), system, shared, helpers}) {
        if (i == 0) add_paragraph(text, paragraph);
      }
      for (const std::string* paragraph :
           {&parts[i].frames, &parts[i].globals, &parts[i].prototypes, &parts[i].definitions})
        add_paragraph(text, *paragraph);
      files[0].text += plans[i].path + "\n";
      files.push_back({plans[i].path, std::move(text), plans[i].functions.size()});
    }
    return files;
  }

 private:
  struct Parts {
    std::string frames;
    std::string globals;
    std::string prototypes;
    std::string definitions;
  };

  std::string type_of_function(FunctionNumber number) {
    const Function& function = program_.functions[number];
    std::vector<std::string> parameters;
    parameters.reserve(function.parameters.size());
    for (const std::uint32_t parameter : function.parameters)
      parameters.push_back(vocabulary_.type(function.variables[parameter]));
    return vocabulary_.signature(function.signature, parameters);
  }

  std::string prototype(FunctionNumber number) {
    if (number == 0 || is_declared_[number]) return {};
    is_declared_[number] = true;
    return fmt::format("{} {};\n", type_of_function(number), names_.functions[number]);
  }

  std::string type_of_field(const NamedField& field) {
    return vocabulary_.type(field.content.field(), program_.field_signatures[field.offset]);
  }

  // Their names and order make the checksum that an engine asks for.
  std::string system_declarations() {
    std::map<Word, std::string> by_word;
    for (std::uint32_t i = 0; i < program_.globals.size(); ++i) {
      if (program_.globals[i].word < image_.system_words()) by_word[program_.globals[i].word] = global_declaration(i);
    }
    for (Word word = reserved_words; word < image_.system_words(); ++word) {
      if (image_.is_constant(word)) by_word[word] = prototype(image_.function_in(word));
    }
    std::string text = "// What the engine shares with the program. Nothing may be changed before end_sys_fields.\n";
    for (const auto& [word, declaration] : by_word) text += declaration;
    text += "void end_sys_globals;\n\n";
    for (const NamedField& field : names_.fields) {
      if (field.offset < image_.system_field_words()) text += fmt::format("{} {};\n", type_of_field(field), field.name);
    }
    if (image_.system_field_words() == 0)
      warn_(image_.progs().file.name +
            ": it is not for Quake or QuakeWorld, so end_sys_globals and end_sys_fields must be moved to where its "
            "engine has them.");
    return text + "void end_sys_fields;\n";
  }

  std::string shared_declarations() {
    std::string text;
    for (const NamedField& field : names_.fields) {
      if (field.offset >= image_.system_field_words())
        text += fmt::format("{} {};\n", type_of_field(field), field.name);
    }
    for (const NamedField& alias : names_.aliases) {
      text += fmt::format("{} {} = {};\n", type_of_field(alias), alias.name,
                          names_.field(alias.offset, alias.content.is_vector()));
      // fteqcc copies only the first of a vector's parts.
      for (std::uint32_t i = 1; i < 3 && alias.content.is_vector(); ++i)
        text +=
            fmt::format(".float {}{} = {};\n", alias.name, component_suffix(i), names_.field(alias.offset + i, false));
    }
    std::string constants;
    for (const auto& [name, type, literal] : names_.constants)
      constants += fmt::format("{} {} = {};\n", vocabulary_.type(type), name, literal);
    add_paragraph(text, constants);

    std::string declarations;
    for (FunctionNumber number = 1; number < image_.function_count(); ++number) {
      if (image_.has_body(number)) continue;
      is_declared_[number] = true;
      declarations += fmt::format("{} {} = #{};\n", type_of_function(number), names_.functions[number],
                                  -std::int64_t{image_.function(number).entry});
    }
    add_paragraph(text, declarations);
    return text;
  }

  std::string global_declaration(std::uint32_t index) {
    const Variable& global = program_.globals[index];
    const std::string declaration = fmt::format("{} {}", vocabulary_.type(global), names_.globals[index]);
    const Word word = global.word;
    const std::uint32_t bits = image_.bits(word);
    const ValueType kind = global.type.dots > 0 ? ValueType::Field : global.type.base;
    const bool is_zero = global.width == 3 ? vector_literal(image_, word) == "'0 0 0'" : bits == 0;
    if (kind == ValueType::Field && image_.can_hold(word, kind)) {
      const Type content = global.type.content();
      const bool fits = content.is_vector() ? image_.starts_vector_field(bits) : image_.field_type(bits) == content;
      if (fits && (content != function_type || global.signature == program_.field_signatures[bits]))
        return fmt::format("var {} = {};\n", declaration, names_.field(bits, content.is_vector()));
    } else if (!is_zero && !std::isnan(image_.real(word)) && (global.width == 3 || image_.can_hold(word, kind))) {
      if (kind != ValueType::Function)
        return fmt::format("var {} = {};\n", declaration, literal_at(image_, word, global.type));
      set_first_function(global, declaration);
      return declaration + ";\n";
    }
    if (!is_zero)
      warn_(fmt::format("{}: the first value of {} cannot be written in QuakeC.", image_.progs().file.name,
                        names_.globals[index]));
    const bool is_fixed_by_default = kind == ValueType::Function || kind == ValueType::Field;
    return fmt::format("{}{}{};\n", global.is_saved ? "" : "nosave ", is_fixed_by_default ? "var " : "", declaration);
  }

  // fteqcc takes a function as a first value only once it is defined, and one of another type only by way of an array.
  void set_first_function(const Variable& global, std::string_view declaration) {
    const FunctionNumber number = image_.bits(global.word);
    std::string value = names_.functions[number];
    if (const std::string type = vocabulary_.type(global); type != type_of_function(number)) {
      const std::string array = names_.scope.claim(value + "_retyped");
      first_functions_ += fmt::format("{0} {1}[2] = {{{2}, {2}}};\n", type, array, value);
      value = array;
    }
    first_functions_ += fmt::format("var {} = {};\n", declaration, value);
  }

  void write_functions(const FilePlan& plan, std::size_t file, Parts& parts) {
    const FrameMacros frames(program_, names_, plan.functions, room_for_frames_);
    parts.frames = frames.declarations();
    bool follows_one_line = false;
    for (const FunctionNumber number : plan.functions) {
      const Definition definition = define(program_, number, vocabulary_, frames);
      size_ += definition.text.size();
      if (size_ > largest_source)
        throw DataError(image_.progs().file.name,
                        fmt::format("its source would have more than {} bytes", largest_source), "Use `code disasm`.");
      is_declared_[number] = true;
      for (const FunctionNumber other : definition.functions) parts.prototypes += prototype(other);
      for (const std::uint32_t global : definition.globals)
        homes_[global] = homes_[global].value_or(file) == file ? file : 0;

      const bool is_one_line = std::ranges::count(definition.text, '\n') == 1;
      if (std::exchange(follows_one_line, is_one_line) && is_one_line)
        parts.definitions += definition.text;
      else
        add_paragraph(parts.definitions, definition.text);
    }
  }

  const Program& program_;
  const Image& image_;
  const Diagnostics& warn_;
  Vocabulary vocabulary_;
  Names& names_;
  std::vector<bool> is_declared_;
  std::vector<std::optional<std::size_t>> homes_;  // Of each global: the one file that uses it, or else the first.
  std::string first_functions_;
  std::size_t room_for_frames_ = most_frame_macros;
  std::size_t size_ = 0;
};

}  // namespace
}  // namespace quakec

std::vector<SourceFile> decompile(const File& progs, const Diagnostics& warn) {
  const quakec::Image image(progs);
  const quakec::Program program = quakec::lift(image, quakec::LocalNames::Keep);
  return quakec::SourceWriter(program, warn).run();
}

}  // namespace mesquite::study
