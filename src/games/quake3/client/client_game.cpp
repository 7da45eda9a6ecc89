#include "games/quake3/client/client_game.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <optional>
#include <span>
#include <utility>

#include "base/error.hpp"

namespace mesquite::games::quake3 {
namespace {

enum Entry : std::uint8_t { Start, Stop, Obey, Draw, PlayerInSights, LastAttacker, Key, Mouse, Catching };

// NOLINTNEXTLINE(performance-enum-size): any number may be cast to it.
enum class OwnCall : int {
  AddCommand = 15,
  SendCommand,
  ShowLoading,
  ConfigStrings = 50,
  LatestSnapshot,
  Snapshot,
  ServerCommand,
  LatestMove,
  Move,
  SetWeapon,
  IsKeyDown = 60,
  KeyCatchers,
  SetKeyCatchers,
  KeyBoundTo,
  FirstOfScripts,
  LastOfScripts = 68,
  RemoveCommand = 72,
};

constexpr int own_key_catcher = 8;

// gameState_t.
struct PackedConfigStrings {
  std::array<std::int32_t, max_config_strings> offsets{};
  std::array<char, max_config_text_size> text{};
  std::int32_t size = 1;
};
static_assert(sizeof(PackedConfigStrings) == 20100);

// What comes before the entities of a snapshot_t. After them are an unused word, and the number of the last command.
struct SnapshotHead {
  std::int32_t flags = 0;
  std::int32_t ping = 0;
  std::int32_t server_time = 0;
  AreaMask hidden_areas{};
  PlayerState player;
  std::int32_t entity_count = 0;
};
constexpr std::size_t shown_snapshot_size = sizeof(SnapshotHead) + max_snapshot_entities * sizeof(EntityState) + 8;
static_assert(shown_snapshot_size == 53772);

}  // namespace

ClientGame::ClientGame(Environment& environment, Media& media, ClientShell& shell, const ClientState& state,
                       MoveLog& moves, Send send)
    : ModuleHost(environment, ModuleKind::ClientGame),
      media_(media),
      shell_(shell),
      state_(state),
      moves_(moves),
      send_(std::move(send)),
      scripts_([&environment](std::string_view path) { return environment.find_file(path); },
               [&environment](std::string_view text) { environment.print(text); }),
      config_strings_(state.config_strings()),
      last_command_before_start_(state.commands().latest()) {}

void ClientGame::start(std::int32_t last_command_seen) {
  const std::int32_t unseen =
      std::clamp(lead_of(last_command_before_start_, last_command_seen), 0, max_reliable_commands / 2);
  last_command_seen_ = lead_of(last_command_before_start_, unseen);
  const ReceivedSnapshot* const snapshot = state_.latest_snapshot();
  enter(Start, {snapshot != nullptr ? lead_of(snapshot->message, 1) : state_.last_message(), last_command_seen_,
                state_.client()});
  shell_.clear_notices();
}

void ClientGame::stop() {
  if ((shell_.key_catchers() & own_key_catcher) != 0) shell_.set_key_catchers(shell_.key_catchers() & ~own_key_catcher);
  enter(Stop);
}

void ClientGame::draw(std::int32_t server_time) { enter(Draw, {server_time, 0, send_ ? 0 : 1}); }

bool ClientGame::obey(const Words& command) {
  show_words(command);
  return enter(Obey) != 0;
}

void ClientGame::press_key(int key, bool is_down) { enter(Key, {key, is_down ? 1 : 0}); }
void ClientGame::move_mouse(int right, int down) { enter(Mouse, {right, down}); }
void ClientGame::end_catching() { enter(Catching, {0}); }
int ClientGame::player_in_sights() { return static_cast<int>(enter(PlayerInSights)); }
int ClientGame::last_attacker() { return static_cast<int>(enter(LastAttacker)); }

Word ClientGame::answer_own(const Call& call) {
  if (const std::optional<Word> answer = collision_.answer(call, *environment().assets)) return *answer;
  switch (const auto which = static_cast<OwnCall>(call.number)) {
    case OwnCall::AddCommand:
      if (command_names_.size() < max_module_commands)
        command_names_.emplace(call.text(0).substr(0, max_cvar_name_size));
      return 0;
    case OwnCall::RemoveCommand: command_names_.erase(std::string(call.text(0))); return 0;
    case OwnCall::SendCommand:
      if (send_) send_(call.text(0));
      return 0;
    case OwnCall::ShowLoading: shell_.show_loading(); return 0;
    case OwnCall::ConfigStrings: show_config_strings(call); return 0;
    case OwnCall::LatestSnapshot: show_latest_numbers(call); return 0;
    case OwnCall::Snapshot: return static_cast<Word>(show_snapshot(call));
    case OwnCall::ServerCommand: return static_cast<Word>(show_command(call.integer(0)));
    case OwnCall::LatestMove: return moves_.latest();
    case OwnCall::Move: return static_cast<Word>(show_move(call));
    case OwnCall::SetWeapon:
      weapon_ = static_cast<std::uint8_t>(call.integer(0));
      sensitivity_ = std::isfinite(call.real(1)) ? call.real(1) : 1;
      return 0;
    case OwnCall::IsKeyDown: return static_cast<Word>(shell_.is_key_down(call.integer(0)));
    case OwnCall::KeyCatchers: return shell_.key_catchers();
    case OwnCall::SetKeyCatchers: shell_.set_key_catchers(call.integer(0)); return 0;
    case OwnCall::KeyBoundTo: return shell_.key_bound_to(call.text(0));
    default:
      if (which >= OwnCall::FirstOfScripts && which <= OwnCall::LastOfScripts)
        return scripts_.answer(static_cast<script::ScriptCall>(call.number - static_cast<int>(OwnCall::FirstOfScripts)),
                               call);
  }
  if (const std::optional<Word> answer = media_.answer(ModuleKind::ClientGame, call)) return *answer;
  refuse(call);
}

void ClientGame::show_config_strings(const Call& call) const {
  PackedConfigStrings packed;
  for (int index = 0; index < max_config_strings; ++index) {
    const std::string& text = config_strings_[index];
    if (text.empty()) continue;
    packed.offsets[index] = packed.size;
    std::ranges::copy(text, packed.text.begin() + packed.size);
    packed.size += static_cast<std::int32_t>(text.size()) + 1;
  }
  call.write(0, packed);
}

void ClientGame::show_latest_numbers(const Call& call) const {
  const ReceivedSnapshot* const snapshot = state_.latest_snapshot();
  call.write(0, snapshot != nullptr ? snapshot->message : 0);
  call.write(1, snapshot != nullptr ? snapshot->server_time : 0);
}

bool ClientGame::show_snapshot(const Call& call) const {
  const ReceivedSnapshot* const snapshot = state_.snapshot_in(call.integer(0));
  if (snapshot == nullptr) return false;
  const auto entities = std::span(snapshot->entities).first(std::min(snapshot->entities.size(), max_snapshot_entities));
  const std::span<std::uint8_t> shown = call.bytes(1, shown_snapshot_size);
  call.write(1, SnapshotHead{snapshot->flags, snapshot->ping, snapshot->server_time, snapshot->hidden_areas,
                             snapshot->player, static_cast<std::int32_t>(entities.size())});
  if (!entities.empty()) std::memcpy(&shown[sizeof(SnapshotHead)], entities.data(), entities.size_bytes());
  call.write(1, snapshot->last_command, shown_snapshot_size / 4 - 1);
  return true;
}

bool ClientGame::show_command(std::int32_t number) {
  const std::int32_t age = lead_of(state_.commands().latest(), number);
  if (age < 0) return false;
  last_command_seen_ = number;
  if (age >= max_reliable_commands) {
    // Too many have come since the module last ran. What it prints is lost, but not what it knows.
    config_strings_ = state_.config_strings();
    return false;
  }

  Words command(state_.commands()[number]);
  const bool is_stale = number <= last_command_before_start_;
  if (changes_config_string(command)) {
    std::optional<Words> change = is_stale ? std::nullopt : config_strings_.apply(command);
    if (!change) return false;
    command = std::move(*change);
  } else if (command[0] == "map_restart") {
    if (is_stale) return false;
    shell_.clear_notices();
    moves_.blank();
  } else if (command.size() == 0 || command[0] == "disconnect" || command[0] == "clientLevelShot") {
    return false;
  }
  show_words(std::move(command));
  return true;
}

bool ClientGame::show_move(const Call& call) const {
  const std::int32_t age = lead_of(moves_.latest(), call.integer(0));
  if (age < 0 || age >= MoveLog::capacity) return false;
  call.write(1, moves_[call.integer(0)]);
  return true;
}

}  // namespace mesquite::games::quake3
