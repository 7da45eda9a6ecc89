#include "apps/cli/syntax/manual.hpp"

#include <fmt/format.h>

namespace mesquite::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    switch (letter) {
      case '-': escaped += "\\-"; break;
      case '\\': escaped += "\\e"; break;
      case '\'': escaped += "\\(aq"; break;
      case '`': escaped += "\\(ga"; break;
      case '\n': escaped += "\n\\&"; break;
      default: escaped += letter;
    }
  }
  return escaped;
}

std::string section_of(const CLI::App& command, const std::string& name) {
  std::string text;
  for (const CLI::App* child : children(command)) text += section_of(*child, name + ' ' + child->get_name());
  if (!text.empty()) return text;

  text = fmt::format(".SS \"{}\"\n{}.\n", name, roff(command.get_description()));
  for (const CLI::Option* option : listed_options(command)) {
    if (option == command.get_help_ptr()) continue;
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", roff(option->get_name(option->get_lnames().empty(), true)),
                        roff(option->get_type_name()), roff(option->get_description()));
  }
  return text + fmt::format(".PP\n.EX\n{}\n.EE\n", roff(command.get_footer()));
}

}  // namespace

std::string manual_of(const CLI::App& grammar) {
  return section_of(grammar, grammar.get_name()) +
         fmt::format(".SH EXAMPLES\n.EX\n{}\n.EE", roff(grammar.get_footer()));
}

}  // namespace mesquite::cli
