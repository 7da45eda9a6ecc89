#include "study/code/listing.hpp"

#include <fmt/core.h>

namespace mesquite::study {

std::string escaped(std::string_view bytes) {
  std::string text;
  for (const char each : bytes) {
    if (each == '\n') {
      text += "\\n";
    } else if (each < ' ' || each > '~') {
      text += fmt::format("\\x{:02x}", static_cast<unsigned char>(each));
    } else {
      if (each == '"' || each == '\\') text += '\\';
      text += each;
    }
  }
  return text;
}

std::string quotation(std::string_view bytes) {
  constexpr std::size_t longest = 200;
  return fmt::format("\"{}\"{}", escaped(bytes.substr(0, longest)), bytes.size() > longest ? "..." : "");
}

std::string label_at(std::size_t address) { return fmt::format("L{}", address); }

}  // namespace mesquite::study
