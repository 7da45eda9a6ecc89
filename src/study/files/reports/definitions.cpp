// The texts that define things: DeHackEd's patches, Hexen's lumps, and Quake III's shaders and skins.
#include <array>

#include <fmt/format.h>

#include "base/decode_text.hpp"
#include "formats/doom/dehacked.hpp"
#include "formats/hexen/animations.hpp"
#include "formats/hexen/map_info.hpp"
#include "formats/hexen/sound_info.hpp"
#include "formats/quake/entity_text.hpp"
#include "formats/quake3/shader.hpp"
#include "formats/quake3/skin.hpp"
#include "study/files/reports/describers.hpp"

namespace mesquite::study {
namespace {

void describe_patch(const File& file, Description& report) {
  using Kind = formats::doom::PatchBlock::Kind;
  constexpr std::array kinds{"preamble", "thing",  "frame", "pointer", "sound",   "ammo",          "weapon",
                             "sprite",   "cheat",  "misc",  "text",    "strings", "pars",          "codeptr",
                             "sprites",  "sounds", "music", "unknown", "include", "include-notext"};
  static_assert(kinds.size() == static_cast<std::size_t>(Kind::IncludeWithoutText) + 1);
  formats::doom::PatchLog log(file.name, report.warn());
  const std::vector blocks = formats::doom::read_dehacked(file.bytes, log);
  Description::Table& table = report.add_table("changes", {"line", "block", "number", "field", "value"});
  for (const auto& [kind, line, number, text, fields] : blocks) {
    const char* const name = kinds[static_cast<std::size_t>(kind)];
    const std::size_t old_length = kind == Kind::Text ? std::min<std::size_t>(number, text.size()) : 0;
    if (!text.empty()) table.add({line, name, number, text.substr(0, old_length), text.substr(old_length)});
    for (const formats::doom::PatchField& field : fields)
      table.add({field.line, name, number, field.name, field.value});
  }
}

void describe_map_info(formats::hexen::Words& words, Description& report) {
  const auto maps = read_map_info(words);
  Description::Table& table =
      report.add_table("maps", {"map", "hub", "warp", "next", "sky", "lightning", "fade", "name"});
  for (const auto& [number, map] : maps)
    table.add(
        {number, map.hub, map.warp_number, map.next, map.skies[0].texture, map.lightning, map.fade_table, map.name});
}

void describe_sound_info(formats::hexen::Words& words, Description& report) {
  formats::hexen::SoundInfo info;
  read_sound_info(words, info);
  Description::Table& sounds = report.add_table("sounds", {"sound", "lump"});
  for (const auto& [name, lump] : info.lumps) sounds.add({name, lump});
  Description::Table& songs = report.add_table("songs", {"map", "lump"});
  for (const auto& [map, lump] : info.songs) songs.add({map, lump});
}

void describe_sequences(formats::hexen::Words& words, Description& report) {
  constexpr std::array kinds{"play", "await-silence", "repeat", "delay", "volume", "hold"};
  const std::vector sequences = read_sound_sequences(words);
  Description::Table& table = report.add_table("steps", {"sequence", "step", "sound", "amount", "limit"});
  for (const auto& [name, steps, stop_sound] : sequences) {
    for (const auto& [kind, sound, amount, limit] : steps)
      table.add({name, kinds.at(static_cast<std::size_t>(kind)), sound, amount, limit});
    if (!stop_sound.empty()) table.add({name, "stop", stop_sound, 0, 0});
  }
}

void describe_animations(formats::hexen::Words& words, Description& report) {
  const std::vector animations = read_animations(words);
  Description::Table& table = report.add_table("frames", {"picture", "kind", "offset", "tics", "random_tics"});
  for (const auto& [is_flat, picture, frames] : animations) {
    for (const auto& [offset, tics, choices] : frames)
      table.add({picture, is_flat ? "flat" : "texture", offset, tics, choices});
  }
}

// Later ports have lumps of the same names in languages of their own, which are shown as they stand.
void describe_words(const File& file, void (*describe_kind)(formats::hexen::Words&, Description&),
                    Description& report) {
  try {
    formats::hexen::Words words(file.bytes, file.name, report.warn());
    describe_kind(words, report);
  } catch (const DataError& error) {
    report.warnings.emplace_back(error.what());
    report.text = decode_text(file.bytes, file.name);
  }
}

void describe_shaders(const File& file, Description& report) {
  const std::vector definitions = formats::quake3::split_shader_script(file, report.warn());
  Description::Table& table = report.add_table("shaders", {"name", "stages", "sort", "pictures"});
  for (const auto& [name, body] : definitions) {
    const formats::quake3::Shader shader = formats::quake3::read_shader(body, ignore_warning);
    std::vector<std::string_view> pictures;
    for (const formats::quake3::Stage& stage : shader.stages)
      pictures.insert(pictures.end(), stage.files.begin(), stage.files.end());
    table.add({name, shader.stages.size(), shader.layer, fmt::to_string(fmt::join(pictures, " "))});
  }
}

void describe_skin(const File& file, Description& report) {
  Description::Table& table = report.add_table("surfaces", {"surface", "shader"});
  for (const auto& [surface, shader] : formats::quake3::read_skin(file)) table.add({surface, shader});
}

void describe_entities(const File& file, Description& report) {
  const std::vector entities = formats::quake::read_entities(as_text(file.bytes), file.name);
  report.add("entities", entities.size());
  Description::Table& table = report.add_table("properties", {"entity", "key", "value"});
  for (std::size_t number = 0; number < entities.size(); ++number) {
    for (const auto& [key, value] : entities[number]) table.add({number, key, value});
  }
}

}  // namespace

void describe_definitions(const Entry& entry, Description& report) {
  switch (entry.format()) {
    case Format::Dehacked: return describe_patch(entry.read(), report);
    case Format::MapInfo: return describe_words(entry.read(), describe_map_info, report);
    case Format::SoundInfo: return describe_words(entry.read(), describe_sound_info, report);
    case Format::SoundSequences: return describe_words(entry.read(), describe_sequences, report);
    case Format::Animations: return describe_words(entry.read(), describe_animations, report);
    case Format::Shaders: return describe_shaders(entry.read(), report);
    case Format::Skin: return describe_skin(entry.read(), report);
    case Format::Entities: return describe_entities(entry.read(), report);
    default: return;
  }
}

}  // namespace mesquite::study
