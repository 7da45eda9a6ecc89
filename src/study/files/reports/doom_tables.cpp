// The binary tables in the WADs of the Doom family.
#include <algorithm>

#include <fmt/core.h>
#include <iconv.h>

#include "formats/doom/genmidi.hpp"
#include "formats/strife/dialogue.hpp"
#include "study/files/doom_lumps.hpp"
#include "study/files/recognise.hpp"
#include "study/files/reports/describers.hpp"

namespace mesquite::study {
namespace {

void describe_patch_names(const Entry& entry, Description& report) {
  Description::Table& table = report.add_table("patches", {"number", "name"});
  for (const Name8 name : formats::doom::read_patch_names(*HeldLump(entry))) table.add({table.rows.size(), name});
}

void describe_recipes(const Entry& entry, Description& report) {
  const std::vector<Entry> textures = entry.entries();
  report.add("textures", textures.size());
  for (const Entry& texture : textures) report.text += as_text(texture.read().bytes);
}

void describe_recipe(const Entry& entry, Description& report) {
  const formats::doom::TextureRecipe& recipe = recipe_of(entry);
  report.add("width", recipe.width);
  report.add("height", recipe.height);
  report.add("patches", recipe.placements.size());
  report.text = as_text(entry.read().bytes);
}

std::string registers_of(const formats::FmOperator& part) {
  return fmt::format("{:02x} {:02x} {:02x} {:02x} {:02x}", part.character, part.key_scaling | part.attenuation,
                     part.attack_decay, part.sustain_release, part.waveform);
}

void describe_instruments(const File& file, Description& report) {
  const formats::doom::FmBank bank = formats::doom::read_genmidi(file.bytes, file.name);
  Description::Table& table = report.add_table(
      "voices", {"kind", "number", "layer", "transposition", "fixed_note", "connection", "modulator", "carrier"});
  const auto add = [&](const char* kind, int number, const formats::doom::FmInstrument& instrument) {
    for (int layer = 0; layer < (instrument.has_second_layer ? 2 : 1); ++layer) {
      const auto& [patch, transposition] = instrument.layers[layer];
      table.add({kind, number, layer, transposition, instrument.fixed_note.value_or(-1), patch.connection,
                 registers_of(patch.modulator), registers_of(patch.carrier)});
    }
  };
  for (int program = 0; const auto& instrument : bank.melodic) add("program", program++, instrument);
  for (int key = formats::doom::FmBank::first_drum_key; const auto& drum : bank.drums) add("drum", key++, drum);
}

// Its colours are left out.
void describe_text_screen(const File& file, Description& report) {
  constexpr std::size_t row_size = 160;
  std::string letters;
  const ByteSpan cells = file.bytes.subspan(file.bytes.size() == saved_text_screen_size ? 7 : 0);
  for (std::size_t i = 0; i < std::min(cells.size(), text_screen_size); i += 2) {
    letters += static_cast<char>(cells[i] < ' ' ? ' ' : cells[i]);
    if ((i + 2) % row_size == 0) letters.erase(letters.find_last_not_of(' ') + 1) += '\n';
  }
  const iconv_t converter = iconv_open("UTF-8", "CP437");
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw DataError(file.name, "this system cannot convert DOS's code page 437", "Install the C library's converters.");
  report.text.resize(3 * letters.size());
  char* from = letters.data();
  char* to = report.text.data();
  std::size_t unread = letters.size();
  std::size_t room = report.text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  report.text.resize(report.text.size() - room);
}

void describe_dialogue(const Entry& entry, Description& report) {
  using formats::strife::Dialect;
  const std::size_t teaser_speech_size =
      write_dialogue(std::vector<formats::strife::Speech>(1), Dialect::Teaser).size();
  const bool is_teasers = entry.size() % teaser_speech_size == 0;
  const std::vector speeches =
      read_dialogue(*HeldLump(entry), is_teasers ? Dialect::Teaser : Dialect::Full, report.warn());
  report.add("edition", is_teasers ? "teaser" : "full");
  Description::Table& said =
      report.add_table("speeches", {"speech", "speaker", "name", "voice", "drops", "detour", "text"});
  for (const auto& speech : speeches)
    said.add({said.rows.size(), speech.speaker, speech.name, speech.voice, speech.drops, speech.detour, speech.text});
  Description::Table& replies =
      report.add_table("replies", {"speech", "gives", "needs", "next", "log", "text", "accepted", "refused"});
  for (std::size_t number = 0; number < speeches.size(); ++number) {
    for (const formats::strife::Reply& reply : speeches[number].replies) {
      std::string needs;
      for (const auto [item, amount] : reply.needs) {
        if (item > 0) needs += fmt::format("{}{} of {}", needs.empty() ? "" : ", ", amount, item);
      }
      replies.add({number, reply.gives, needs, reply.next, reply.log, reply.text, reply.accepted, reply.refused});
    }
  }
}

}  // namespace

void describe_doom_lump(const Entry& entry, Description& report) {
  switch (entry.format()) {
    case Format::PatchNames: return describe_patch_names(entry, report);
    case Format::Textures: return describe_recipes(entry, report);
    case Format::Texture: return describe_recipe(entry, report);
    case Format::Genmidi: return describe_instruments(entry.read(), report);
    case Format::TextScreen: return describe_text_screen(entry.read(), report);
    case Format::Dialogue: return describe_dialogue(entry, report);
    default: return;
  }
}

}  // namespace mesquite::study
