#include "games/quake3/content.hpp"

#include "game/front_end.hpp"
#include "game/game.hpp"
#include "games/quake3/assets.hpp"
#include "games/quake3/client/recorded_game.hpp"
#include "games/quake3/collision/collider.hpp"
#include "games/quake3/hosting.hpp"
#include "games/quake3/probing.hpp"
#include "games/quake3/shell/open_shell.hpp"

namespace mesquite::games::quake3 {
namespace {

class Quake3Content final : public game::Content {
 public:
  Quake3Content(game::Identity identity, std::shared_ptr<const Assets> assets)
      : identity_(std::move(identity)), assets_(std::move(assets)) {}

  const game::Identity& identity() const override { return identity_; }
  const Assets& assets() const { return *assets_; }

  std::unique_ptr<game::Game> start(const game::Setup& setup) const override {
    if (!setup.messages) refuse_steps();
    return start_demo(assets_, setup);
  }
  std::unique_ptr<game::FrontEnd> open_front_end() const override { refuse_steps(); }

  File builtin_demo(std::string_view name) const override { return quake3::builtin_demo(*assets_, name); }
  game::Demo read_demo(const File& file) const override { return quake3::read_demo(*assets_, file); }
  Bytes write_demo(const game::Demo& demo) const override {
    if (!demo.setup.messages) refuse_steps();
    return {demo.setup.messages->bytes.begin(), demo.setup.messages->bytes.end()};
  }

  std::unique_ptr<game::Shell> open_shell(const std::filesystem::path& user_folder,
                                          const game::Setup& setup) const override {
    return quake3::open_shell(assets_, user_folder, setup);
  }

  std::unique_ptr<game::Collider> open_collider(std::string_view map) const override {
    return collider_of(assets_->map(map));
  }

  std::unique_ptr<game::Probe> open_probe(const game::Setup& setup) const override {
    return quake3::open_probe(assets_, setup);
  }

  std::unique_ptr<game::DedicatedServer> serve(const game::Setup& setup, const game::Hosting& hosting) const override {
    return quake3::serve(assets_, setup, hosting);
  }

 private:
  [[noreturn]] void refuse_steps() const {
    throw DataError(identity_.name, "it runs its own menus and matches", "Use `play`, `serve` or `map run`.");
  }

  game::Identity identity_;
  std::shared_ptr<const Assets> assets_;
};

}  // namespace

std::shared_ptr<const game::Content> load(game::Identity identity, SearchPath path, const Diagnostics& warn) {
  return std::make_shared<Quake3Content>(std::move(identity), std::make_shared<const Assets>(std::move(path), warn));
}

const Assets* assets_of(const game::Content& content) {
  const auto* own = dynamic_cast<const Quake3Content*>(&content);
  return own != nullptr ? &own->assets() : nullptr;
}

}  // namespace mesquite::games::quake3
