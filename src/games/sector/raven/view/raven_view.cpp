#include "games/sector/raven/view/raven_view.hpp"

#include <fmt/core.h>

#include "games/sector/raven/view/raven_menus.hpp"

namespace mesquite::games::sector::raven::view {

using game::Hud;

int flash_palette(const Player& player) {
  constexpr int reds = 1;
  constexpr int golds = 9;
  if (player.damage_flash > 0) return reds + flash_step(player.damage_flash, 8);
  return player.pickup_flash > 0 ? golds + flash_step(player.pickup_flash, 4) : 0;
}

RavenView::RavenView(const SectorGame& game, const SectorContent& content, game::Seat seat, const Style& style)
    : LevelView(seat),
      game_(game),
      style_(style),
      gallery_(content.art()),
      acoustics_(content, style.earshot, style.pitch_varies),
      songs_(content.wads(), content.warn()) {}

void RavenView::observe() {
  follow_level();
  sounds_.observe(level(), viewer_id());
  take_messages();
  if (!is_playing()) return;
  observe_level();
  gaze_.observe(viewer().pitch);
  status_bar().observe(level(), viewer());
}

void RavenView::steer(game::Controls& controls) {
  follow_level();
  if (is_playing()) {
    for (const char letter : controls.typed) {
      if (const auto cheat = cheats_.type(letter)) obey(*cheat);
    }
    cheats_.mute_keys(controls);
    send_impulse(controls);
    tell(automap.steer(controls, level().body_of(viewer()).position));
    gaze_.steer(controls, can_turn(level(), viewer()));
    if (controls.quick_item != game::QuickItem::None)
      controls.used_item = style_.quick_items.at(static_cast<std::size_t>(controls.quick_item));
    status_bar().steer(controls, gear_of(level(), viewer()));
  }
  steering.steer(controls, game_.turn_step());
}

void RavenView::describe(const game::FrameTime& time, const scene::Viewport& viewport, const game::ViewOptions& options,
                         scene::Frame& frame) {
  constexpr std::uint32_t screens_per_level = 9;
  follow_level();
  const scene::CanvasPlacement placement(viewport);
  if (is_playing()) {
    describe_level(time, placement, options, frame);
  } else if (interlude_shows_level()) {
    describe_level({}, placement, options, frame);
  }
  Canvas canvas(frame, placement);
  if (!is_playing()) draw_interlude(canvas);
  if (game_.paused()) draw_pause(canvas, gallery_);

  frame.palette = &palette();
  frame.screen = levels_entered() * screens_per_level + (is_playing() ? 0 : 1 + interlude_number());
  sounds_.describe(frame.sound.voices);
  const auto [lump, loops] = song();
  frame.sound.music = songs_.song(lump, loops);
  frame.sound.music_paused = game_.paused();
}

void RavenView::send_cheat(std::uint16_t impulse) {
  if (!game_.allows_cheats()) return;
  queue_impulse(impulse);
  sounds_.start({.sound = style_.cheat_sound}, level(), level().body_of(viewer()));
}

void RavenView::prompt_cheat(std::string_view words) {
  if (game_.allows_cheats()) messages.show(words);
}

void RavenView::reveal_map() {
  if (automap.chart().open && !level().mode.networked) automap.reveal_more();
}

void RavenView::start_afresh() {
  sounds_.silence();
  gaze_ = Gaze(viewer().pitch);
  status_bar().catch_up(level(), viewer());
}

void RavenView::take_messages() {
  messages.age();
  for (const Event& event : level().events) {
    if (const auto* message = std::get_if<MessageEvent>(&event)) {
      if (message->player == viewer_id()) messages.show(text_of(message->text_key));
    } else if (const auto* words = std::get_if<TextEvent>(&event)) {
      if (!words->player || words->player == viewer_id()) messages.show(words->text, words->important);
    }
  }
}

void RavenView::tell(MapNews news) {
  switch (news) {
    case MapNews::None: return;
    case MapNews::FollowOn: return messages.show("Follow mode on");
    case MapNews::FollowOff: return messages.show("Follow mode off");
    case MapNews::GridOn: return messages.show("Grid on");
    case MapNews::GridOff: return messages.show("Grid off");
    case MapNews::Marked: return messages.show(fmt::format("Marked spot {}", automap.chart().last_mark()));
    case MapNews::MarksCleared: return messages.show("All marks cleared");
  }
}

void RavenView::describe_level(const game::FrameTime& time, const scene::CanvasPlacement& placement,
                               const game::ViewOptions& options, scene::Frame& frame) {
  const Moment moment = motion.at(time.fraction, level(), viewer());
  const Angle facing = steering.facing(level(), viewer(), moment, time.pending_yaw_degrees);
  const bool shows_map = automap.chart().open;
  const Hud hud = shows_map && options.hud == Hud::Minimal ? Hud::StatusBar : options.hud;
  scene::Area area = placement.visible;
  if (hud == Hud::StatusBar) area.bottom -= status_bar().height();

  if (!shows_map) {
    scene::SectorWorld world = describe_world(moment, facing, hud != Hud::StatusBar);
    world.area = area;
    world.lines_seen = automap.lines_seen();
    world.pitch = gaze_.shown(time, can_turn(level(), viewer()));
    world.has_fine_flats = true;
    frame.passes.emplace_back(world);
  }
  Canvas canvas(frame, placement);
  if (shows_map) {
    draw_parchment_map(canvas, area, gallery_, legend(), {automap, level(), viewer(), moment, facing});
    write_on_map(canvas, area);
  } else if (options.crosshair && viewer().health > 0) {
    canvas.crosshair(area, style_.crosshair_colour);
  }
  if (hud == Hud::StatusBar) status_bar().draw(canvas, level(), viewer(), shows_map);
  if (hud == Hud::Minimal) status_bar().draw_minimal(canvas, level(), viewer());
  if (hud != Hud::None) status_bar().draw_powers(canvas, level(), viewer());
  if (options.messages) {
    const Font& font = messages.is_important() ? gallery_.yellow() : gallery_.small();
    font.write(canvas, messages.text(), canvas_centre, area.top + 1,
               {.align = Align::Centre, .room = area.right - area.left});
  }
}

}  // namespace mesquite::games::sector::raven::view
