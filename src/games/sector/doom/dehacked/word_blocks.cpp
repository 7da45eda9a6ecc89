// The blocks of a patch that change words, names of lumps and par times. Nothing here can change a demo.
#include <algorithm>
#include <cstdint>
#include <optional>
#include <sstream>
#include <string>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/sector/doom/dehacked/blocks.hpp"
#include "games/sector/doom/tables/texts_table.hpp"

namespace mesquite::games::sector::doom {
namespace {

constexpr std::size_t sprite_name_length = 4;
constexpr std::size_t longest_sound_name = 6;  // Music's too: each lump has a prefix of two.
constexpr std::size_t longest_lump_name = 8;
constexpr std::size_t shortest_story = 92;  // From here on, no two texts have the same length.

bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\n'; }

std::uint32_t fingerprint_with(std::uint32_t so_far, char next) {
  const auto capital = static_cast<std::uint8_t>(to_upper(next));
  return is_blank(next) ? so_far : checksum({&capital, 1}, so_far);
}

Fingerprint fingerprint_of(std::string_view text) {
  Fingerprint print{.length = text.size()};
  for (const char c : text) print.checksum = fingerprint_with(print.checksum, c);
  return print;
}

// Where the original text ends, if `both` starts with it. That is at its length, unless an editor changed its blanks.
std::optional<std::size_t> end_of(Fingerprint original, std::string_view both) {
  std::uint32_t so_far = 0;
  std::size_t end = 0;
  while (end < both.size() && so_far != original.checksum) so_far = fingerprint_with(so_far, both[end++]);
  if (so_far != original.checksum) return std::nullopt;
  if (end > original.length) {  // Its lines were padded, and if it ended one, so was that.
    const std::size_t next = both.find_first_not_of(" \t", end);
    if (next != std::string_view::npos && both[next] == '\n') return next + 1;
  }
  while (end < std::min(original.length, both.size()) && is_blank(both[end])) ++end;
  return end;
}

// Without blanks that cannot be seen, nor the zeros that pad a shorter text.
std::string tidied(std::string_view text) {
  std::string tidy;
  for (const char c : text.substr(0, text.find('\0'))) {
    if (c == '\n') tidy.erase(tidy.find_last_not_of(" \t") + 1);
    tidy += c;
  }
  return tidy.erase(tidy.find_last_not_of(" \t\n") + 1);
}

bool is_lump_name(std::string_view text) {
  const auto is_printable = [](char c) { return c > ' ' && c <= '~'; };
  return !text.empty() && text.size() <= longest_lump_name && std::ranges::all_of(text, is_printable);
}

Name8& name_in(Name8& name) { return name; }
Name8& name_in(SoundInfo& sound) { return sound.name; }

// Renames every row that the original calls `from`, and tells whether there was one.
template <class Row>
bool rename(std::vector<Row>& rows, const std::vector<Row>& originals, std::string_view from, std::string_view to) {
  bool found = false;
  for (std::size_t i = 0; i < originals.size(); ++i) {
    Row original = originals[i];
    if (!equal_ignoring_case(name_in(original).text(), from)) continue;
    name_in(rows[i]) = to;
    found = true;
  }
  return found;
}

template <class Row>
void rename_each(const PatchBlock& block, std::vector<Row>& rows, const std::vector<Row>& originals,
                 std::size_t shortest, std::size_t longest, PatchLog& log) {
  for (const PatchField& field : block.fields) {
    if (!is_lump_name(field.value) || field.value.size() < shortest || field.value.size() > longest) {
      log.warn(field.line, fmt::format("ignoring {}, which does not fit as a name of {} letters",
                                       quoted_briefly(field.value), longest));
    } else if (!rename(rows, originals, field.name, field.value)) {
      log.warn_of_unknown(field);
    }
  }
}

void rename_lump(std::string_view from, std::string_view to, const Patching& patching) {
  Tables& tables = patching.tables;
  const Tables& original = patching.original;
  if (rename(tables.sprite_names, original.sprite_names, from, to.substr(0, sprite_name_length))) return;
  if (rename(tables.sounds, original.sounds, from, to.substr(0, longest_sound_name))) return;
  if (rename(tables.music_names, original.music_names, from, to.substr(0, longest_sound_name))) return;
  tables.texts.renames[to_upper(from)] = to_upper(to);
}

}  // namespace

void patch_text(const PatchBlock& block, const Patching& patching) {
  const std::string_view both = block.text;
  const auto length = static_cast<std::size_t>(block.number);
  for (const DefaultText& row : default_texts()) {
    const bool is_reworded = row.original.length != 0;
    if ((is_reworded ? row.original.length : row.text.size()) != length) continue;
    if (const auto end = end_of(is_reworded ? row.original : fingerprint_of(row.text), both)) {
      patching.tables.texts.replaced[std::string(row.key)] = tidied(both.substr(*end));
    } else if (length >= shortest_story) {
      patching.log.warn(block.line, fmt::format("ignoring a text that is as long as {} but misquotes it", row.key));
    }
  }

  // Any other text is one that we never show, such as DOS's start-up lines.
  if (length >= both.size()) return;
  const std::string_view from = both.substr(0, length);
  const std::string to = tidied(both.substr(length));
  if (from.find('%') != std::string_view::npos && std::ranges::none_of(from, is_blank)) {
    patching.log.warn(block.line, fmt::format("ignoring a new name for the series {}", quoted_briefly(from)));
  } else if (is_lump_name(from) && is_lump_name(to)) {
    rename_lump(from, to, patching);
  }
}

void patch_strings(const PatchBlock& block, const Patching& patching) {
  for (const PatchField& field : block.fields)
    patching.tables.texts.replaced[to_upper(field.name)] = tidied(field.value);
}

void patch_cheats(const PatchBlock& block, const Patching& patching) {
  struct NamedCheat {
    std::string_view name;
    std::string_view code;
  };
  // clang-format off
  static constexpr NamedCheat cheats[] = {
      {"Change music", "IDMUS"}, {"Chainsaw", "IDCHOPPERS"}, {"God mode", "IDDQD"}, {"Ammo & Keys", "IDKFA"},
      {"Ammo", "IDFA"}, {"No Clipping 1", "IDSPISPOPD"}, {"No Clipping 2", "IDCLIP"}, {"Invincibility", "IDBEHOLDV"},
      {"Berserk", "IDBEHOLDS"}, {"Invisibility", "IDBEHOLDI"}, {"Radiation Suit", "IDBEHOLDR"},
      {"Auto-map", "IDBEHOLDA"}, {"Lite-Amp Goggles", "IDBEHOLDL"}, {"BEHOLD menu", "IDBEHOLD"},
      {"Level Warp", "IDCLEV"}, {"Player Position", "IDMYPOS"}, {"Map cheat", "IDDT"},
  };
  // clang-format on
  for (const PatchField& field : block.fields) {
    const auto* const cheat = std::ranges::find_if(cheats, [&](const NamedCheat& each) { return field.is(each.name); });
    if (cheat == std::end(cheats)) {
      patching.log.warn_of_unknown(field);
      continue;
    }
    // DeHackEd ends a short code with byte 255, which editors turn into other characters outside ASCII.
    const auto end = std::ranges::find_if(field.value, [](char c) { return static_cast<unsigned char>(c) > '~'; });
    patching.tables.texts.replaced[fmt::format("CHEAT_{}", cheat->code)] =
        to_lower(std::string(field.value.begin(), end));
  }
}

void patch_pars(const PatchBlock& block, const Patching& patching) {
  auto& par_times = patching.tables.par_times;
  for (const PatchField& field : block.fields) {
    std::istringstream words(field.value);
    std::vector<int> numbers;
    for (int number = 0; words >> number;) numbers.push_back(number);
    if (numbers.size() == 2) numbers.insert(numbers.begin(), 0);
    if (!field.is("par") || numbers.size() != 3 || std::ranges::min(numbers) < 0) {
      patching.log.warn(field.line, R"(ignoring a line that is not "par MAP SECONDS" or "par EPISODE MAP SECONDS")");
    } else if (numbers[0] >= std::ssize(par_times) || numbers[1] >= std::ssize(par_times[0])) {
      patching.log.warn(field.line, "ignoring the par time of a map that the game does not have");
    } else {
      par_times[numbers[0]][numbers[1]] = numbers[2];
    }
  }
}

void patch_sound(const PatchBlock& block, const Patching& patching) {
  // Links, caches and addresses inside the executable.
  static constexpr std::string_view unused[] = {"Zero/One", "Zero 1",     "Zero 2",    "Zero 3",
                                                "Zero 4",   "Neg. One 1", "Neg. One 2"};
  if (static_cast<std::size_t>(block.number) >= patching.tables.sounds.size())
    return patching.log.warn(block.line, fmt::format("ignoring sound {}, which Doom does not have", block.number));
  for (const PatchField& field : block.fields) {
    if (field.is("Value")) {
      patching.tables.sounds[SoundId(block.number)].priority = patching.log.number(field);
    } else if (field.is("Offset")) {
      patching.log.warn(field.line, "ignoring an offset into DOOM.EXE, so a sound may be different");
    } else if (std::ranges::none_of(unused, [&](std::string_view name) { return field.is(name); })) {
      patching.log.warn_of_unknown(field);
    }
  }
}

void rename_sprites(const PatchBlock& block, const Patching& patching) {
  rename_each(block, patching.tables.sprite_names, patching.original.sprite_names, sprite_name_length,
              sprite_name_length, patching.log);
}

void rename_sounds(const PatchBlock& block, const Patching& patching) {
  rename_each(block, patching.tables.sounds, patching.original.sounds, 1, longest_sound_name, patching.log);
}

void rename_music(const PatchBlock& block, const Patching& patching) {
  rename_each(block, patching.tables.music_names, patching.original.music_names, 1, longest_sound_name, patching.log);
}

}  // namespace mesquite::games::sector::doom
