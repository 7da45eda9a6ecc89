// A game of Wolfenstein 3D or Spear of Destiny, with any mod's files in place of its own.
#pragma once

#include <memory>

#include "game/content.hpp"
#include "games/wolf/data/assets.hpp"

namespace mesquite::games::wolf {

inline constexpr int spear_epilogue_pages = 9;

class Content final : public game::Content {
 public:
  Content(const Sources& sources, Diagnostics warn);

  const game::Identity& identity() const override { return identity_; }

  std::unique_ptr<game::Game> start(const game::Setup& setup) const override;
  std::unique_ptr<game::FrontEnd> open_front_end() const override;

  File builtin_demo(std::string_view name) const override;
  // It is played once here, to find its length: frames after a death or a lift are left out.
  game::Demo read_demo(const File& file) const override;
  Bytes write_demo(const game::Demo& demo) const override;
  std::vector<std::string> label_names() const override;

  const Assets& assets() const { return assets_; }
  const Edition& edition() const { return assets_.edition(); }
  std::shared_ptr<const Content> shared() const { return std::static_pointer_cast<const Content>(shared_from_this()); }

  int builtin_demo_count() const;
  int epilogue_pages(int episode) const;

  // The first if `name` is empty. Both throw DataError.
  int floor_named(std::string_view name) const;
  int skill_of(const game::Setup& setup) const;

 private:
  Diagnostics warn_;
  Assets assets_;
  game::Identity identity_;
};

}  // namespace mesquite::games::wolf
