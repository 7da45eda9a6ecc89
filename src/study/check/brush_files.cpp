// Reads each of a Quake's files as the game would, and looks for the others that it names.
#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/quake/art.hpp"
#include "formats/quake/bsp.hpp"
#include "formats/quake/models.hpp"
#include "formats/quake2/models.hpp"
#include "formats/quake2/pictures.hpp"
#include "formats/quake3/image.hpp"
#include "formats/quake3/md3.hpp"
#include "formats/quake3/shader.hpp"
#include "formats/quake3/skin.hpp"
#include "formats/recording.hpp"
#include "study/check/brush_checks.hpp"
#include "study/code/byte_code.hpp"

namespace mesquite::study {
namespace {

using FileCheck = void(const BrushStock& stock, const File& file, Report& report);

template <auto read>
void by_reading(const BrushStock& /*stock*/, const File& file, Report& /*report*/) {
  read(file);
}

template <CodeKind kind>
void as_program(const BrushStock& /*stock*/, const File& file, Report& report) {
  for (Finding& finding : check_code(kind, file)) report.add(std::move(finding));
}

// Debian's OpenArena has stubs, which name native libraries.
void as_module(const BrushStock& stock, const File& file, Report& report) {
  if (!as_text(file.bytes).starts_with("NTVE")) as_program<CodeKind::Qvm>(stock, file, report);
}

// Mods give models of one kind the names of another.
void as_quake_model(const BrushStock& /*stock*/, const File& file, Report& report) {
  if (formats::quake::has_sprite_signature(file.bytes)) {
    formats::quake::read_sprite(file);
  } else if (formats::quake::has_bsp_signature(file.bytes)) {
    formats::quake::read_bsp(file, std::nullopt, report.listener(Severity::Warning, kinds::irregular));
  } else {
    formats::quake::read_mesh(file);
  }
}

void need_picture(const BrushStock& stock, std::string_view path, Report& report) {
  if (!stock.files->contains(path)) report.warn(kinds::missing_texture, "", fmt::format("there is no {}", path));
}

// A player's model is given its skin by the player.
void as_md2(const BrushStock& stock, const File& file, Report& report) {
  const formats::quake2::Md2 model = formats::quake2::read_md2(file);
  if (to_lower(file.name).find("players/") != std::string::npos) return;
  for (const std::string_view skin : model.skins) need_picture(stock, skin, report);
}

void as_sp2(const BrushStock& stock, const File& file, Report& report) {
  for (const formats::quake2::SpriteFrame& frame : formats::quake2::read_sp2(file))
    need_picture(stock, frame.picture, report);
}

// Games hold skins for surfaces and models that they no longer have. A bare word such as "null" is meant as none.
void as_skin(const BrushStock& stock, const File& file, Report& report) {
  for (const auto& [surface, shader] : formats::quake3::read_skin(file)) {
    if (stock.has_mods() && shader.find('/') != std::string::npos)
      stock.shaders.check(shader, surface, Severity::Warning, report);
  }
}

void as_shader_script(const BrushStock& /*stock*/, const File& file, Report& report) {
  formats::quake3::split_shader_script(file, report.listener(Severity::Warning, kinds::bad_shader));
}

// Only its header is read, since a song is long.
void as_recording(const BrushStock& /*stock*/, const File& file, Report& /*report*/) {
  formats::Recording(file.bytes, file.name).sample_rate();
}

struct FileRule {
  BrushFormat format;
  std::string_view ending;
  FileCheck* check;
};

constexpr auto file_rules = std::to_array<FileRule>({
    {BrushFormat::Quake, "progs.dat", as_program<CodeKind::QuakeC>},
    {BrushFormat::Quake, ".mdl", as_quake_model},
    {BrushFormat::Quake, ".spr", as_quake_model},
    {BrushFormat::Quake, ".bsp", as_quake_model},
    {BrushFormat::Quake, ".wav", by_reading<formats::quake::read_sound>},
    {BrushFormat::Quake, ".ogg", as_recording},
    {BrushFormat::Quake, ".lmp", by_reading<formats::quake::read_picture>},
    {BrushFormat::Quake2, ".md2", as_md2},
    {BrushFormat::Quake2, ".sp2", as_sp2},
    {BrushFormat::Quake2, ".wal", by_reading<formats::quake2::read_wal>},
    {BrushFormat::Quake2, ".pcx", by_reading<formats::quake2::read_pcx>},
    {BrushFormat::Quake2, ".tga", by_reading<formats::quake3::read_tga>},
    {BrushFormat::Quake2, ".wav", by_reading<formats::quake::read_sound>},
    {BrushFormat::Quake2, ".ogg", as_recording},
    {BrushFormat::Quake3, ".qvm", as_module},
    {BrushFormat::Quake3, ".md3", by_reading<formats::quake3::read_md3>},
    {BrushFormat::Quake3, ".skin", as_skin},
    {BrushFormat::Quake3, ".shader", as_shader_script},
    {BrushFormat::Quake3, ".tga", by_reading<formats::quake3::read_tga>},
    {BrushFormat::Quake3, ".jpg", by_reading<formats::quake3::read_jpeg>},
    {BrushFormat::Quake3, ".png", by_reading<formats::quake3::read_png>},
    {BrushFormat::Quake3, ".wav", as_recording},
    {BrushFormat::Quake3, ".ogg", as_recording},
});

FileCheck* check_for(BrushFormat format, std::string_view path) {
  // These have the endings of pictures and of the server's program, but are not.
  constexpr auto others = std::to_array<std::string_view>(
      {"gfx/palette.lmp", "gfx/colormap.lmp", "gfx/pop.lmp", "gfx/conchars.lmp", "csprogs.dat", "qwprogs.dat"});
  const auto rule = std::ranges::find_if(
      file_rules, [&](const FileRule& one) { return one.format == format && path.ends_with(one.ending); });
  return rule == file_rules.end() || std::ranges::count(others, path) > 0 ? nullptr : rule->check;
}

}  // namespace

bool is_checked_by_ending(const BrushStock& stock, std::string_view path) {
  return check_for(stock.format, path) != nullptr;
}

void check_brush_file(const BrushStock& stock, const std::string& path, Report& report) {
  const File file = *stock.files->find(path);
  report.set_file(file.name);
  check_for(stock.format, path)(stock, file, report);
}

}  // namespace mesquite::study
