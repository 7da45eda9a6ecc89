#include "games/quake1/content.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/tolerance.hpp"
#include "game/naming.hpp"
#include "games/quake1/client/local_game.hpp"
#include "games/quake1/client/recorded_game.hpp"
#include "games/quake1/client/remote_game.hpp"
#include "games/quake1/collider.hpp"
#include "games/quake1/console/quake_console.hpp"
#include "games/quake1/hosting.hpp"
#include "games/quake1/probing.hpp"
#include "games/quake1/view/front_end.hpp"

namespace mesquite::games::quake1 {
namespace {

// Those that a new game may begin at. A map called "start" leads to the rest.
std::vector<std::string> first_maps(const vfs::FileTree& files, std::vector<std::string> maps) {
  if (maps.empty()) maps = playable_maps(files);
  return maps.empty() || std::ranges::count(maps, "start") != 0 ? std::vector<std::string>{"start"} : maps;
}

class QuakeContent final : public game::Content {
 public:
  QuakeContent(Sources sources, const Diagnostics& warn)
      : identity_(std::move(sources.identity)),
        first_maps_(first_maps(sources.files, std::move(sources.own_maps))),
        mod_files_(std::move(sources.mod_files)),
        assets_(std::make_shared<Assets>(std::move(sources.files), game::name_with_mods(identity_), warn)) {}

  const game::Identity& identity() const override { return identity_; }
  const Assets& assets() const { return *assets_; }
  const vfs::FileTree& mod_files() const { return mod_files_; }

  std::unique_ptr<game::Game> start(const game::Setup& setup) const override {
    if (setup.messages) return std::make_unique<RecordedGame>(assets_, setup);
    if (!setup.server.empty()) return std::make_unique<RemoteGame>(assets_, setup);
    return std::make_unique<LocalGame>(assets_, with_map(setup));
  }

  std::unique_ptr<game::FrontEnd> open_front_end() const override {
    return quake1::open_front_end(assets_, first_maps_);
  }

  File builtin_demo(std::string_view name) const override {
    return assets_->require_demo(
        name, {fmt::format("{}.dem", name), std::string(name), fmt::format("demos/{}.dem", name)}, ".dem");
  }

  game::Demo read_demo(const File& file) const override {
    return {.setup = {.purpose = game::Purpose::Replay, .messages = file},
            .commands = std::vector<game::Command>(Schedule(file, assets_->warn()).steps())};
  }

  // A demo holds what the server said, so commands must be played to make one.
  Bytes write_demo(const game::Demo& demo) const override {
    if (demo.setup.messages) return {demo.setup.messages->bytes.begin(), demo.setup.messages->bytes.end()};
    game::Setup setup = with_map(demo.setup);
    setup.purpose = game::Purpose::Record;
    LocalGame game(assets_, setup);
    for (std::size_t step = 0; step < demo.steps(); ++step) game.step(demo.commands_at(step));
    return *game.recording();
  }

  std::vector<std::string> label_names() const override { return assets_->labels().names(); }

  std::unique_ptr<game::Console> open_console(const std::filesystem::path& user_folder) const override {
    return quake1::open_console(assets_, user_folder);
  }

  std::unique_ptr<game::Probe> open_probe(const game::Setup& setup) const override {
    return quake1::open_probe(assets_, with_map(setup));
  }

  std::unique_ptr<game::Collider> open_collider(std::string_view map) const override {
    return quake1::open_collider(*assets_, map);
  }

  std::unique_ptr<game::DedicatedServer> serve(const game::Setup& setup, const game::Hosting& hosting) const override {
    return host(assets_, with_map(setup), hosting);
  }

  std::vector<std::string> original_saves() const override {
    std::vector<std::string> names = assets_->files().paths("", ".sav");
    for (std::string& name : names) name.resize(name.rfind('.'));
    return names;
  }

  std::optional<File> original_save(std::string_view name) const override {
    return assets_->files().find(fmt::format("{}.sav", name));
  }

  std::unique_ptr<game::Game> load_original_save(const File& file) const override {
    const formats::quake::TextSave save = formats::quake::read_text_save(file);
    if (!assets_->files().contains(map_path(save.map))) {
      throw DataError(file.name,
                      fmt::format("it needs the map {}, which {} does not have", printable(save.map), assets_->name()),
                      "Name its game with --game, and its mod with --mod.");
    }
    return std::make_unique<LocalGame>(assets_, save, file.name);
  }

 private:
  game::Setup with_map(game::Setup setup) const {
    if (setup.map.empty()) setup.map = first_maps_.front();
    return setup;
  }

  game::Identity identity_;
  std::vector<std::string> first_maps_;
  vfs::FileTree mod_files_;
  std::shared_ptr<const Assets> assets_;
};

}  // namespace

std::shared_ptr<const game::Content> load(Sources sources, const Diagnostics& warn) {
  return std::make_shared<QuakeContent>(std::move(sources), warn);
}

const Assets* assets_of(const game::Content& content) {
  const auto* own = dynamic_cast<const QuakeContent*>(&content);
  return own != nullptr ? &own->assets() : nullptr;
}

const vfs::FileTree* mod_files_of(const game::Content& content) {
  const auto* own = dynamic_cast<const QuakeContent*>(&content);
  return own != nullptr ? &own->mod_files() : nullptr;
}

std::string map_needed_by(const File& demo) {
  const std::optional<message::NewLevel> level = first_level_of(demo);
  return level ? fmt::format("{} {}", level->models.front(), count_parts(*level)) : "";
}

bool suits_demo(const vfs::FileTree& files, const File& demo) {
  const std::optional<message::NewLevel> level = first_level_of(demo);
  const std::optional<File> map =
      level ? or_warning(ignore_warning, [&] { return files.find(level->models.front()); }) : std::nullopt;
  return map && formats::quake::count_bsp_parts(map->bytes) == count_parts(*level);
}

}  // namespace mesquite::games::quake1
