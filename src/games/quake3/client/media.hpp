// What cgame and ui share to be seen and heard: the renderer's front end, the sound system and the cinema.
#pragma once

#include <memory>
#include <optional>

#include "games/quake3/client/cinema/cinema.hpp"
#include "games/quake3/client/sound/sound_system.hpp"
#include "games/quake3/common/environment.hpp"
#include "games/quake3/modules/call_table.hpp"
#include "scene/frame.hpp"
#include "scene/shaded/composer.hpp"
#include "scene/viewport.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3 {

class Media {
 public:
  // The environment must outlive it.
  explicit Media(Environment& environment);

  // Those that the environment had at first.
  const std::shared_ptr<const Assets>& own_assets() const { return own_assets_; }
  // Forgets all art and sounds, and gives the environment these assets, or else its own again. No module of the
  // client's may be running, and no frame that was described may be drawn again.
  void restart(std::shared_ptr<const Assets> assets = nullptr);

  // At the size of `viewport`, and the environment's time.
  void begin_frame();
  // Adds what has been drawn since, and what is heard.
  void describe(scene::Frame& frame);

  // Of a module's calls, those that draw, make sounds, play videos or ask about the display. Nothing for any other.
  // Throws GameFault and DataError.
  std::optional<vm::qvm::Word> answer(ModuleKind kind, const vm::qvm::Call& call);
  void draw_video(const VideoPicture& picture);

  // It is another after a restart.
  scene::shaded::Composer& composer() { return *composer_; }
  SoundSystem& sounds() { return sounds_; }
  Cinema& cinema() { return cinema_; }

  // A module asks once, so it has to be started again when these change.
  scene::Viewport viewport{640, 480};
  bool is_fullscreen = false;

 private:
  void describe_display(const vm::qvm::Call& call) const;

  Environment& environment_;
  std::shared_ptr<const Assets> own_assets_;
  std::shared_ptr<const Assets> assets_;  // The composer reads them.
  std::unique_ptr<scene::shaded::Composer> composer_;
  SoundSystem sounds_;
  Cinema cinema_;
};

}  // namespace mesquite::games::quake3
