// What is on the screen, from back to front.
#include "games/quake3/shell/shell.hpp"

namespace mesquite::games::quake3 {

void Shell::describe(scene::Frame& frame) {
  media_.begin_frame();
  attempt([this] { draw(); });
  draw_console();
  media_.describe(frame);
  frame.sound.music_paused = surroundings_.is_held && can_wait();
}

void Shell::draw() {
  if (const std::optional<Cinema::Handle> film = media_.cinema().film()) {
    media_.cinema().run(*film);
    if (const std::optional<VideoPicture> picture = media_.cinema().picture(*film)) media_.draw_video(*picture);
    return;
  }
  if (!menus_) return;
  if (session() != nullptr && !menus_->covers_screen()) draw_game();
  if (Menus* const menus = catching_menus()) menus->draw();
}

void Shell::draw_game() {
  session()->draw();
  if (!menus_ || phase() == Phase::Active || phase() == Phase::Disconnected) return;
  // That also tells the module the time.
  menus_->draw();
  menus_->draw_connect_screen(phase() >= Phase::Loading);
}

void Shell::draw_console() {
  if (!text_) return;
  if (console_.is_showing()) return console_.draw(*text_, media_.viewport);
  if (phase() != Phase::Active || (keyboard_.catchers() & (Keyboard::Menus | Keyboard::ClientGame)) != 0) return;
  console_.draw_recent(*text_, media_.viewport, keyboard_.is_caught_by(Keyboard::Chat));
  if (session()->is_recording()) {
    const float scale = text_scale(media_.viewport);
    const Lettering notice = coloured("^1RECORDING");
    const float width = static_cast<float>(notice.size()) * letter_width * scale;
    text_->write((static_cast<float>(media_.viewport.width) - width) / 2, 4 * letter_height * scale, notice, scale);
  }
}

}  // namespace mesquite::games::quake3
