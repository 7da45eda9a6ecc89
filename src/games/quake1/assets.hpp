// A game's files, decoded on first use. Immutable to its users, and safe on any thread.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/lazy.hpp"
#include "formats/mesh.hpp"
#include "formats/quake/bsp.hpp"
#include "formats/sound.hpp"
#include "games/console/game_files.hpp"
#include "scene/lightmap_world.hpp"
#include "scene/model_labels.hpp"
#include "scene/soundscape.hpp"
#include "vfs/file_tree.hpp"
#include "vm/quakec/program.hpp"

namespace mesquite::games::quake1 {

// At most one of its pointers is set.
struct Model {
  std::shared_ptr<const formats::quake::Bsp> bsp;
  std::uint32_t part = 0;
  std::shared_ptr<const formats::Mesh> mesh;
  std::shared_ptr<const formats::Sprite> sprite;
  scene::Label label = scene::labels::wall;

  explicit operator bool() const { return bsp || mesh || sprite; }
  std::shared_ptr<const formats::LitMap> map() const { return {bsp, &bsp->map}; }
};

using console::map_name;
using console::map_path;

// Without the boxes of ammunition and health, which are maps too.
std::vector<std::string> playable_maps(const vfs::FileTree& files);

class Assets : public console::GameFiles {
 public:
  // `name` is for messages. Throws DataError if the files are not a whole game's.
  Assets(vfs::FileTree files, std::string name, Diagnostics warn);

  bool is_registered() const { return files().contains("gfx/pop.lmp"); }
  // Their servers send a weapon's number, where others send its bit.
  bool is_mission_pack() const { return status_art_.contains("inv_laser") || status_art_.contains("r_lava"); }

  const std::shared_ptr<const scene::Colouring>& colouring() const { return colouring_; }
  const std::array<formats::Picture, 256>& font() const { return font_; }
  const scene::ModelLabels& labels() const { return labels_; }

  // These throw DataError.
  std::shared_ptr<const vm::quakec::Program> program() const;
  // "*3" is that part of `world`.
  Model model(std::string_view path, const Model& world = {}) const;

  // These are null, with at most one warning, if it is missing or damaged.
  std::shared_ptr<const formats::Sound> sound(std::string_view name) const;
  // A path such as "gfx/pause.lmp", or a name in gfx.wad.
  const formats::Picture* picture(std::string_view name) const;
  std::shared_ptr<const scene::MusicCue> music(int track) const;

 private:
  template <class Value>
  using Cache = std::map<std::string, Value, std::less<>>;

  Model read_model(const std::string& path) const;

  std::shared_ptr<const scene::Colouring> colouring_;
  Cache<File> status_art_;
  std::array<formats::Picture, 256> font_;
  scene::ModelLabels labels_{files().paths("", ".mdl"), files().paths("", ".spr"), files().paths("maps/b_", ".bsp")};

  Lazy<std::shared_ptr<const vm::quakec::Program>> program_;
  mutable std::mutex mutex_;
  mutable Cache<Model> models_;
  mutable Cache<std::weak_ptr<const formats::quake::Bsp>> maps_;  // Which are too large to keep.
  mutable Cache<std::unique_ptr<const formats::Picture>> pictures_;
};

}  // namespace mesquite::games::quake1
