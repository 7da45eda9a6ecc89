#include "games/quake2/content.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/naming.hpp"
#include "games/quake2/client/local_game.hpp"
#include "games/quake2/client/recorded_game.hpp"
#include "games/quake2/client/remote_game.hpp"
#include "games/quake2/collision/collision_map.hpp"
#include "games/quake2/console/quake2_console.hpp"
#include "games/quake2/hosting.hpp"
#include "games/quake2/probing.hpp"
#include "games/quake2/view/front_end.hpp"

namespace mesquite::games::quake2 {
namespace {

std::shared_ptr<const Assets> mount(const game::Identity& identity, std::vector<GameFolder> folders,
                                    const Diagnostics& warn) {
  vfs::FileTree files;
  for (const GameFolder& folder : folders) files.add_tree(folder.files);
  return std::make_shared<Assets>(std::move(files), game::name_with_mods(identity), warn, std::move(folders));
}

// A game says where it begins by the alias `newgame` in its default.cfg. Empty if that names none of its own maps.
std::string declared_beginning(const vfs::FileTree& files) {
  const File script = files.find("default.cfg").value_or(File{});
  for (std::string_view rest = as_text(script.bytes); !rest.empty();) {
    const brush::CommandLine alias(brush::take_command(rest));
    if (alias.name() != "alias" || alias[1] != "newgame") continue;
    for (std::string_view commands = alias[2]; !commands.empty();) {
      const brush::CommandLine line(brush::take_command(commands));
      const std::string& chain = line[1];
      if (line.name().ends_with("map") && files.contains(map_path(chain.substr(chain.find_last_of("+*") + 1))))
        return chain;
    }
  }
  return {};
}

// A mod that has maps is played for those.
std::vector<std::string> first_maps(const Assets& assets) {
  for (std::size_t place = assets.folders().size(); place-- > 0;) {
    const vfs::FileTree& files = assets.folders()[place].files;
    if (std::string beginning = declared_beginning(files); !beginning.empty()) return {std::move(beginning)};
    if (std::vector<std::string> maps = playable_maps(files); !maps.empty()) return maps;
  }
  return {""};
}

class Quake2Content final : public game::Content {
 public:
  Quake2Content(Sources sources, const Diagnostics& warn)
      : identity_(std::move(sources.identity)), assets_(mount(identity_, std::move(sources.folders), warn)) {}

  const game::Identity& identity() const override { return identity_; }
  const Assets& assets() const { return *assets_; }

  std::unique_ptr<game::Game> start(const game::Setup& setup) const override {
    if (setup.messages) return std::make_unique<RecordedGame>(assets_, *setup.messages);
    if (!setup.server.empty()) return std::make_unique<RemoteGame>(assets_, setup);
    game::Setup own = setup;
    if (own.map.empty()) own.map = first_maps(*assets_).front();
    return std::make_unique<LocalGame>(assets_, own);
  }

  std::unique_ptr<game::FrontEnd> open_front_end() const override {
    return quake2::open_front_end(assets_, first_maps(*assets_));
  }

  std::vector<std::string> label_names() const override { return assets_->art().labels().names(); }

  File builtin_demo(std::string_view name) const override {
    return assets_->require_demo(
        name, {fmt::format("demos/{}.dm2", name), fmt::format("demos/{}", name), fmt::format("{}.dm2", name)}, ".dm2");
  }

  game::Demo read_demo(const File& file) const override {
    return {.setup = {.purpose = game::Purpose::Replay, .messages = file},
            .commands = std::vector<game::Command>(Schedule(file, assets_->warn()).step_ends.size())};
  }

  // A demo holds what the server said, so commands must be played to make one.
  Bytes write_demo(const game::Demo& demo) const override {
    if (demo.setup.messages) return {demo.setup.messages->bytes.begin(), demo.setup.messages->bytes.end()};
    game::Setup setup = demo.setup;
    setup.purpose = game::Purpose::Record;
    const std::unique_ptr<game::Game> game = start(setup);
    for (std::size_t step = 0; step < demo.steps(); ++step) game->step(demo.commands_at(step));
    return *game->recording();
  }

  std::unique_ptr<game::Console> open_console(const std::filesystem::path& user_folder) const override {
    return quake2::open_console(assets_, user_folder);
  }

  std::unique_ptr<game::Probe> open_probe(const game::Setup& setup) const override {
    return quake2::open_probe(assets_, setup);
  }

  std::unique_ptr<game::Collider> open_collider(std::string_view map) const override {
    return collider_of(assets_->collision(map_path(map_name(map))));
  }

  std::unique_ptr<game::DedicatedServer> serve(const game::Setup& setup, const game::Hosting& hosting) const override {
    return quake2::serve(assets_, setup, hosting);
  }

  bool server_has_console() const override { return true; }

 private:
  game::Identity identity_;
  std::shared_ptr<const Assets> assets_;
};

}  // namespace

std::shared_ptr<const game::Content> load(Sources sources, const Diagnostics& warn) {
  return std::make_shared<Quake2Content>(std::move(sources), warn);
}

const Assets* assets_of(const game::Content& content) {
  const auto* own = dynamic_cast<const Quake2Content*>(&content);
  return own != nullptr ? &own->assets() : nullptr;
}

}  // namespace mesquite::games::quake2
