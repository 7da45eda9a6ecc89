#include "formats/doom/dehacked_heading.hpp"

#include <algorithm>
#include <charconv>
#include <span>

#include "base/text.hpp"

namespace mesquite::formats::doom {
namespace {

using Kind = PatchBlock::Kind;

struct NamedKind {
  std::string_view name;
  Kind kind;
};

constexpr NamedKind numbered_kinds[] = {
    {"Thing", Kind::Thing}, {"Frame", Kind::Frame},   {"Pointer", Kind::Pointer}, {"Sound", Kind::Sound},
    {"Ammo", Kind::Ammo},   {"Weapon", Kind::Weapon}, {"Sprite", Kind::Sprite},   {"Cheat", Kind::Cheat},
    {"Misc", Kind::Misc},   {"Text", Kind::Text},
};
constexpr NamedKind bracketed_kinds[] = {
    {"STRINGS", Kind::Strings}, {"PARS", Kind::Pars},     {"CODEPTR", Kind::CodePointers},
    {"SPRITES", Kind::Sprites}, {"SOUNDS", Kind::Sounds}, {"MUSIC", Kind::Music},
};

Kind kind_named(std::string_view name, std::span<const NamedKind> kinds) {
  const auto found =
      std::ranges::find_if(kinds, [&](const NamedKind& named) { return equal_ignoring_case(named.name, name); });
  return found != kinds.end() ? found->kind : Kind::Unknown;
}

std::optional<int> take_number(std::string_view& words) {
  int number = 0;
  const char* const last = words.data() + words.size();
  const auto [end, error] = std::from_chars(words.data(), last, number);
  if (error != std::errc()) return std::nullopt;
  words = trim({end, last});
  return number;
}

std::optional<PatchHeading> read_include(std::string_view words) {
  std::string_view after_option = words;
  const bool without_text = equal_ignoring_case(take_word(after_option), "NOTEXT");
  std::string_view name = without_text ? after_option : words;
  if (name.size() > 2 && name.front() == '"' && name.back() == '"') name = name.substr(1, name.size() - 2);
  if (name.empty() || name.front() == '=') return std::nullopt;
  return PatchHeading{.kind = without_text ? Kind::IncludeWithoutText : Kind::Include, .file_name = name};
}

}  // namespace

std::optional<PatchHeading> read_patch_heading(std::string_view line) {
  if (const std::size_t close = line.find(']'); line.starts_with('[') && close != std::string_view::npos)
    return PatchHeading{.kind = kind_named(trim(line.substr(1, close - 1)), bracketed_kinds)};

  const std::string_view word = take_word(line);
  if (equal_ignoring_case(word, "INCLUDE")) return read_include(line);
  PatchHeading heading{.kind = kind_named(word, numbered_kinds)};
  if (heading.kind == Kind::Unknown) return std::nullopt;
  if (line.empty() && (heading.kind == Kind::Cheat || heading.kind == Kind::Misc)) return heading;

  // "Ammo type = 1" and "Frame 12 = Chase" are fields.
  heading.number = take_number(line);
  if (!heading.number || line.starts_with('=')) return std::nullopt;
  if (heading.kind == Kind::Pointer) line.remove_prefix(std::min(line.find_first_of("-0123456789"), line.size()));
  heading.second_number = take_number(line);
  return heading;
}

bool is_patch_comment(std::string_view line) { return line.starts_with('#') || line.starts_with("//"); }

bool is_patch_title(std::string_view line) {
  constexpr std::string_view title[] = {"Patch", "File", "for", "DeHackEd"};
  return std::ranges::all_of(title, [&](std::string_view word) { return equal_ignoring_case(take_word(line), word); });
}

std::string_view take_word(std::string_view& words) {
  const std::string_view word = words.substr(0, words.find_first_of(" \t"));
  words = trim(words.substr(word.size()));
  return word;
}

}  // namespace mesquite::formats::doom
