#include "games/quake1/assets.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/tolerance.hpp"
#include "formats/quake/art.hpp"
#include "formats/quake/models.hpp"
#include "scene/wall_texture.hpp"

namespace mesquite::games::quake1 {
namespace {

namespace quake = formats::quake;

// So that the renderer may read it by the vector.
formats::Picture padded(formats::Picture picture) {
  picture.pixels.resize(picture.pixels.size() + scene::texel_padding);
  return picture;
}

scene::Colouring make_colouring(const File& palette, const File& tables) {
  scene::Colouring colouring{quake::read_palette(palette), quake::read_light_tables(tables)};
  const formats::ColourMap& darkest = colouring.light_tables.back();
  int& first = colouring.first_glowing;
  while (first > 1 && darkest[first - 1] == first - 1) --first;
  return colouring;
}

}  // namespace

std::vector<std::string> playable_maps(const vfs::FileTree& files) {
  std::vector<std::string> names;
  for (const std::string& path : files.paths("maps/", ".bsp")) {
    if (std::string name = map_name(path); !name.starts_with("b_") && name.find('/') == std::string::npos)
      names.push_back(std::move(name));
  }
  return names;
}

Assets::Assets(vfs::FileTree files, std::string name, Diagnostics warn)
    : GameFiles(std::move(files), std::move(name), std::move(warn)),
      colouring_(
          std::make_shared<scene::Colouring>(make_colouring(require("gfx/palette.lmp"), require("gfx/colormap.lmp")))),
      status_art_(quake::read_wad2(require("gfx.wad"))) {
  const auto sheet = status_art_.find("conchars");
  if (sheet == status_art_.end())
    throw DataError(require("gfx.wad").name, "it has no CONCHARS, the font", "Get a fresh copy.");
  std::ranges::transform(quake::read_font(sheet->second), font_.begin(), padded);
}

std::shared_ptr<const vm::quakec::Program> Assets::program() const {
  return program_.get(
      [this] { return std::make_shared<vm::quakec::Program>(quake::read_progs(require("progs.dat"))); });
}

Model Assets::model(std::string_view path, const Model& world) const {
  if (path.starts_with('*')) {
    const double part = leading_number(path.substr(1));
    if (!world.bsp) throw DataError(printable(path), "it is not a map", "Name another.");
    if (part < 1 || part >= static_cast<double>(world.bsp->map.parts.size())) {
      throw DataError(world.bsp->map.file.name, fmt::format("it has no part {}", printable(path)),
                      "Use the version of the map that this was made with.");
    }
    return {.bsp = world.bsp, .part = static_cast<std::uint32_t>(part)};
  }
  const std::string key = to_lower(path);
  const std::scoped_lock lock(mutex_);
  if (const auto known = models_.find(key); known != models_.end()) return known->second;
  if (const auto known = maps_.find(key); known != maps_.end()) {
    if (Model model{.bsp = known->second.lock(), .label = labels_.of(key)}) return model;
  }
  Model model = read_model(key);
  model.label = labels_.of(key);
  if (model.bsp) {
    maps_[key] = model.bsp;
  } else {
    models_[key] = model;
  }
  return model;
}

// Mods give models of one kind the names of another.
Model Assets::read_model(const std::string& path) const {
  const File file = require(path);
  if (quake::has_mesh_signature(file.bytes)) return {.mesh = std::make_shared<formats::Mesh>(quake::read_mesh(file))};
  if (quake::has_sprite_signature(file.bytes))
    return {.sprite = std::make_shared<formats::Sprite>(quake::read_sprite(file))};
  if (!path.ends_with(".bsp") && !quake::has_bsp_signature(file.bytes))
    throw DataError(file.name, "it is not a model, a sprite or a map of the original Quake", "Get a fresh copy.");
  const std::optional<File> lit = files().find(path.substr(0, path.rfind('.')) + ".lit");
  return {.bsp = std::make_shared<quake::Bsp>(quake::read_bsp(file, lit, warn()))};
}

std::shared_ptr<const formats::Sound> Assets::sound(std::string_view name) const {
  return sound_at("sound/" + to_lower(name));
}

const formats::Picture* Assets::picture(std::string_view name) const {
  const std::scoped_lock lock(mutex_);
  if (const auto known = pictures_.find(name); known != pictures_.end()) return known->second.get();
  auto& picture = pictures_[std::string(name)];
  const auto lump = status_art_.find(name);
  if (lump == status_art_.end() && !files().contains(name)) return nullptr;
  picture = or_warning(warn(), [&] {
    return std::make_unique<formats::Picture>(
        padded(quake::read_picture(lump != status_art_.end() ? lump->second : require(name))));
  });
  return picture.get();
}

std::shared_ptr<const scene::MusicCue> Assets::music(int track) const {
  return find_music({fmt::format("music/track{:02}", track), fmt::format("music/track{:03}", track),
                     fmt::format("sound/cdtracks/track{:03}", track)});
}

}  // namespace mesquite::games::quake1
