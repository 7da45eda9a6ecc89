#include "games/quake3/client/media.hpp"

#include <array>
#include <cstdint>
#include <utility>

#include "games/quake3/client/cinema/cinema_calls.hpp"
#include "games/quake3/client/drawing_calls.hpp"
#include "games/quake3/client/sound/sound_calls.hpp"

namespace mesquite::games::quake3 {
namespace {

// glconfig_t. Modules heed little but the size, and the menus show the names.
struct Display {
  std::array<char, 1024> renderer{"Mesquite"};
  std::array<char, 1024> vendor{"Mesquite"};
  std::array<char, 1024> version{"OpenGL 3.3"};
  std::array<char, 8192> extensions{};
  std::int32_t max_texture_size = 2048;
  std::int32_t texture_units = 8;
  std::int32_t colour_bits = 32;
  std::int32_t depth_bits = 24;
  std::int32_t stencil_bits = 0;
  std::int32_t driver_kind = 0;
  std::int32_t hardware_kind = 0;
  std::int32_t has_gamma = 1;
  std::int32_t texture_compression = 0;
  std::int32_t can_add_textures = 1;
  std::int32_t width = 0;
  std::int32_t height = 0;
  float aspect = 0;
  std::int32_t refresh_rate = 0;
  std::int32_t is_fullscreen = 0;
  std::int32_t is_stereo = 0;
  std::int32_t has_render_thread = 0;
};
static_assert(sizeof(Display) == 11332);

constexpr int display_call_of(ModuleKind kind) { return kind == ModuleKind::ClientGame ? 49 : 43; }

}  // namespace

Media::Media(Environment& environment)
    : environment_(environment), own_assets_(environment.assets), sounds_(environment), cinema_(environment) {
  restart();
}

void Media::restart(std::shared_ptr<const Assets> assets) {
  cinema_.stop_all();
  composer_.reset();
  environment_.assets = assets_ = assets ? std::move(assets) : own_assets_;
  sounds_.restart();
  composer_ = std::make_unique<scene::shaded::Composer>(assets_->files(), shader_scripts(*assets_),
                                                        drawing_settings(environment_.cvars), assets_->warn());
  begin_frame();
}

void Media::begin_frame() {
  composer_->adjust(drawing_settings(environment_.cvars));
  composer_->begin_frame(viewport, environment_.milliseconds);
}

void Media::describe(scene::Frame& frame) {
  frame.passes.emplace_back(composer_->pass());
  sounds_.describe(frame.sound);
  cinema_.add_sound(frame.sound);
}

std::optional<vm::qvm::Word> Media::answer(ModuleKind kind, const vm::qvm::Call& call) {
  if (const DrawingCall drawing = drawing_call_of(kind, call.number); drawing != DrawingCall::None)
    return answer_drawing(drawing, call, *composer_, *assets_);
  if (const std::optional<vm::qvm::Word> answer = answer_sound_call(sounds_, kind, call)) return answer;
  if (call.number == display_call_of(kind)) {
    describe_display(call);
    return 0;
  }
  return answer_cinema_call(cinema_, kind, call, [this](const VideoPicture& picture) { draw_video(picture); });
}

void Media::draw_video(const VideoPicture& picture) {
  const float across = static_cast<float>(viewport.width) / 640;
  const float down = static_cast<float>(viewport.height) / 480;
  const Extents& place = picture.extents;
  composer_->draw_pixels({static_cast<float>(place.x) * across, static_cast<float>(place.y) * down,
                          static_cast<float>(place.width) * across, static_cast<float>(place.height) * down},
                         picture.width, picture.height, picture.pixels);
}

void Media::describe_display(const vm::qvm::Call& call) const {
  call.write(0, Display{.width = viewport.width,
                        .height = viewport.height,
                        .aspect = static_cast<float>(viewport.width) / static_cast<float>(viewport.height),
                        .is_fullscreen = is_fullscreen ? 1 : 0});
}

}  // namespace mesquite::games::quake3
