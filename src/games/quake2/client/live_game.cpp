#include "games/quake2/client/live_game.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/tolerance.hpp"
#include "formats/quake2/cinematic.hpp"
#include "games/quake2/collision/collision_map.hpp"
#include "games/quake2/scenery.hpp"

namespace mesquite::games::quake2 {
namespace {

[[noreturn]] void refuse_copy(const std::string& where) {
  throw DataError(where, "a live game of Quake II cannot be copied or rewound", "Save it, and load that.");
}

// What cannot be shown is passed over, as the demo release's missing introduction is.
double seconds_of(const Interlude& interlude, const Assets& assets) {
  using formats::quake2::Cinematic;
  if (!assets.files().contains(interlude.path)) return 0;
  if (interlude.is_picture()) return std::numeric_limits<double>::infinity();
  return or_warning(assets.warn(), [&] {
    return static_cast<double>(Cinematic(assets.require(interlude.path)).frame_count()) / Cinematic::frames_per_second;
  });
}

}  // namespace

LiveGame::LiveGame(std::shared_ptr<const Assets> assets, std::string where, const game::Setup& setup, std::uint16_t tag)
    : ClientGame(std::move(assets), std::move(where)), connection_(tag) {
  if (setup.purpose == game::Purpose::Record) listener_.tape.emplace();
  for (std::string_view rest = setup.orders; !rest.empty();)
    take_user_info(brush::CommandLine(brush::take_command(rest)));
}

std::unique_ptr<game::Game> LiveGame::clone() const { refuse_copy(listener_.where()); }
void LiveGame::copy_from(const game::Game& /*other*/) { refuse_copy(listener_.where()); }

bool LiveGame::set_recording(bool is_on) {
  listener_.tape = is_on ? std::optional(Tape()) : std::nullopt;
  return true;
}

std::optional<Bytes> LiveGame::recording() const {
  return listener_.tape ? std::optional(listener_.tape->to_demo()) : std::nullopt;
}

bool LiveGame::take_user_info(const brush::CommandLine& line) {
  const std::size_t name = line.name() == "set" ? 1 : 0;
  const std::string key = to_lower(line[name]);
  const bool is_usual = std::ranges::count(player_variables(), key, &brush::DefaultValue::name) != 0;
  if (line.size() < name + 2 || !(is_usual || (name == 1 && line[3] == "u"))) return false;
  connection_.set_user_info(key, line[name + 1]);
  return true;
}

void LiveGame::receive(ByteSpan packet) {
  const KnownLevel& level = client().level;
  const std::pair before(client().levels_begun, level.frames);
  connection_.receive(packet, listener_);
  if (client().levels_begun != before.first) {
    level_play_ = {};
    if (level.interlude) level_play_.interlude_seconds = seconds_of(*level.interlude, *listener_.assets());
  }
  if (level.frames > 0 && std::pair(client().levels_begun, level.frames) != before)
    level_play_.has_jumped |= !level_play_.prediction.correct(level, connection_.channel().acknowledged_sequence());
}

void LiveGame::play(const Intent& intent) {
  constexpr std::uint32_t steps_between_reminders = 50;
  const bool presses = intent.buttons.has(CommandButton::Any);
  const bool has_just_pressed = !std::exchange(was_pressing_, presses) && presses;
  if (connection_.stage() == Connection::Stage::Playing) return move(intent);
  if (client().level.interlude) sit_through_interlude(has_just_pressed);
  connection_.send_owed(steps_ % steps_between_reminders == 0);
}

void LiveGame::sit_through_interlude(bool skips) {
  constexpr double least_seconds = 1;
  KnownLevel& level = listener_.state.level;
  level.clock += step_seconds;
  const bool is_over = level.clock >= level_play_.interlude_seconds || (skips && level.clock >= least_seconds);
  if (is_over && !std::exchange(level_play_.has_finished_interlude, true))
    connection_.order(fmt::format("nextserver {}", level.listing.serial));
}

void LiveGame::aim(const Intent& intent) {
  constexpr float steepest = 89;
  const float given_pitch = degrees_of(client().level.player.move.delta_angles[0]);
  Vec3& own = level_play_.aim;
  const float pitch = intent.levels_view ? 0 : std::remainder(own.x + given_pitch, 360.0F) + intent.pitch_degrees;
  own.x = std::clamp(pitch, -steepest, steepest) - given_pitch;
  own.y = std::remainder(own.y + intent.yaw_degrees, 360.0F);
}

void LiveGame::move(const Intent& intent) {
  KnownLevel& level = listener_.state.level;
  const MoveState& known = level.player.move;
  const Vec3& own = level_play_.aim;
  level.clock =
      std::clamp(level.clock + step_seconds, level.frame_time - frame_seconds + step_seconds, level.frame_time);
  level.previous_clock = std::clamp(level.previous_clock, level.clock - step_seconds, level.clock);
  aim(intent);

  const auto styles = std::span(level.config_strings).subspan(config::light_styles, max_precached);
  const Vec3 eye = level_play_.prediction.smoothed_origin() + level.player.view_offset;
  const UserCommand command{.milliseconds = step_milliseconds,
                            .buttons = intent.buttons,
                            .angles = {short_angle(own.x), short_angle(own.y), 0},
                            .forward = intent.forward,
                            .right = intent.right,
                            .up = intent.up,
                            .impulse = intent.impulse,
                            .light_level = light_level(level.collision->bsp().map, styles, level.clock, eye)};
  level_play_.prediction.add(level, connection_.channel().next_sequence(), command);
  connection_.send_move(command, listener_.decoder());

  const Vec3 last_origin = level.stance.origin;
  follow_frames();
  if (!known.flags.has(MoveFlag::NoPrediction)) {
    level.stance.origin = level_play_.prediction.smoothed_origin();
    level.previous_stance.origin = std::exchange(level_play_.has_jumped, false) ? level.stance.origin : last_origin;
  }
  level.is_steered = known.kind == MoveKind::Normal || known.kind == MoveKind::Spectator;
  if (level.is_steered) {
    level.stance.angles = own + degrees_of(known.delta_angles);
    level.previous_stance.angles = level.stance.angles;
  }
}

}  // namespace mesquite::games::quake2
