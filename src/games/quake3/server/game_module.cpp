#include "games/quake3/server/game_module.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/quake3/common/info_string.hpp"
#include "games/quake3/server/clients.hpp"
#include "games/quake3/server/levels.hpp"
#include "games/quake3/server/server_state.hpp"

namespace mesquite::games::quake3 {
namespace {

// clang-format off
enum Entry : std::uint8_t {
  Start, ShutDown, Admit, Begin, NoteUserInfo, Dismiss, ClientCommand, Move, RunFrame, ConsoleCommand, RunBots,
};

enum GameCall : std::int16_t {
  LocateEntities = 15, DropClient, SendCommand, SetConfigString, GetConfigString, GetUserInfo, SetUserInfo,
  GetServerInfo, GiveModel, SweepBox, ContentsAt, MaySee, MaySeeThroughDoors, AdjustPortal, AreAreasJoined, Link, Unlink,
  EntitiesInBox, BoxTouches, AddBot, RemoveBot, GetMove, NextEntityWord,
  AddDebugPolygon = 39, RemoveDebugPolygon,
  SweepCapsule = 43, CapsuleTouches,
  FirstForBots = 200,
  BotSees = 209, BotHears, BotMoves,
};
// clang-format on

int config_string_index(const Call& call) {
  const int index = call.integer(0);
  if (index < 0 || index >= max_config_strings) throw GameFault(fmt::format("there is no config string {}", index));
  return index;
}

int brush_model_named(std::string_view name) {
  if (!name.starts_with('*')) throw GameFault(fmt::format("\"{}\" is not one of the map's models", printable(name)));
  return leading_integer(name.substr(1));
}

// Bots ask for it many times a frame, so the config string serves as a copy.
const std::string& server_info(ServerState& server) {
  announce_variables(server);
  return server.level->config_strings[server_info_string];
}

// Bots ask for one at a time, from 0 until there are no more.
Word entity_seen(ServerState& server, Client& client, int index) {
  if (std::exchange(client.sight_time, server.time) != server.time)
    look_around(server.world(), server.world().entities().player(client.number), client.sight);
  return index >= 0 && index < std::ssize(client.sight.entities) ? client.sight.entities[index] : -1;
}

Word next_command_heard(Client& client, const Call& call) {
  if (client.commands_acknowledged == client.commands.latest()) return 0;
  client.commands_acknowledged = advanced_by(client.commands_acknowledged, 1);
  const std::string& text = client.commands[client.commands_acknowledged];
  call.write_text(1, call.integer(2), text);
  return text.empty() ? 0 : 1;
}

}  // namespace

GameModule::GameModule(ServerState& server, World& world)
    : ModuleHost(server.environment, ModuleKind::Game),
      server_(server),
      world_(world),
      unread_entities_(world.map().map().entities),
      runs_bots_(server.cvars.declare("bot_enable", "1", Cvar::Latched).integer != 0) {}

GameModule::~GameModule() = default;

void GameModule::start(std::int32_t time, std::int32_t seed, bool is_restart) {
  enter(Start, {time, seed, is_restart});
}
void GameModule::shut_down(bool is_restart) { enter(ShutDown, {is_restart}); }
void GameModule::run_frame(std::int32_t time) { enter(RunFrame, {time}); }
void GameModule::begin(const Client& client) { enter(Begin, {client.number}); }
void GameModule::note_user_info(const Client& client) { enter(NoteUserInfo, {client.number}); }
void GameModule::dismiss(const Client& client) { enter(Dismiss, {client.number}); }

void GameModule::run_bots(std::int32_t time) {
  if (runs_bots_) enter(RunBots, {time});
}

bool GameModule::obey_console(const Words& words) {
  show_words(words);
  return static_cast<std::int32_t>(enter(ConsoleCommand)) != 0;
}

std::optional<std::string> GameModule::admit(const Client& client, bool is_new) {
  const Word refusal = enter(Admit, {client.number, is_new, client.is_bot});
  return refusal != 0 ? std::optional(std::string(memory().text(refusal).substr(0, max_info_size))) : std::nullopt;
}

void GameModule::obey_client(const Client& client, Words words) {
  words.disarm();
  show_words(std::move(words));
  enter(ClientCommand, {client.number});
}

void GameModule::move(Client& client, const UserCommand& command) {
  client.last_move = command;
  if (client.phase == Client::Phase::Playing) enter(Move, {client.number});
}

void GameModule::obey(int client, std::string_view command) {
  if (const Client& bot = client_numbered(client); bot.phase == Client::Phase::Playing)
    obey_client(bot, Words(command));
}

Word GameModule::answer_own(const Call& call) {
  if (call.number >= BotSees && call.number <= BotMoves) return answer_client_call(call);
  return call.number >= FirstForBots ? server_.bots->answer(call, *this) : answer_world_call(call);
}

Word GameModule::answer_world_call(const Call& call) {
  switch (call.number) {
    case SweepBox:
    case SweepCapsule: {
      const Sweep sweep{call.vector(1),
                        call.vector(4),
                        {call.vector_or_zero(2), call.vector_or_zero(3)},
                        call.integer(6),
                        call.number == SweepCapsule};
      call.write(0, world_.sweep(sweep, call.integer(5)));
      return 0;
    }
    case EntitiesInBox: {
      int count = 0;
      world_.for_each_touching({call.vector(0), call.vector(1)}, [&](int entity) {
        if (count < call.integer(3)) call.write<std::int32_t>(2, entity, count++);
        return true;
      });
      return count;
    }
    case BoxTouches:
    case CapsuleTouches:
      return world_.touches({call.vector(0), call.vector(1)}, call.number == CapsuleTouches, Entities::at(call, 2));
    case ContentsAt: return world_.contents_at(call.vector(0), call.integer(1));
    case MaySee:
    case MaySeeThroughDoors: return world_.may_see(call.vector(0), call.vector(1), call.number == MaySee);
    case AreAreasJoined: return world_.portals().are_joined(call.integer(0), call.integer(1));
    case NextEntityWord: return next_entity_word(call);
    case LocateEntities: world_.locate_entities(call); return 0;
    case Link: world_.link(Entities::at(call, 0)); return 0;
    case Unlink: world_.unlink(Entities::at(call, 0)); return 0;
    case GiveModel: world_.give_model(Entities::at(call, 0), brush_model_named(call.text(1))); return 0;
    case AdjustPortal: world_.adjust_portal(Entities::at(call, 0), call.integer(1) != 0); return 0;
    // They are drawn only by a developer's build of the original.
    case AddDebugPolygon:
    case RemoveDebugPolygon: return 0;
    default: return answer_client_call(call);
  }
}

Word GameModule::answer_client_call(const Call& call) {
  const int first = call.integer(0);
  const bool names_client = first >= 0 && first < std::ssize(server_.clients);
  switch (call.number) {
    case BotSees: return entity_seen(server_, client_numbered(first), call.integer(1));
    case BotHears: return next_command_heard(client_numbered(first), call);
    case AddBot: return add_bot(server_);
    case BotMoves: move(client_numbered(first), call.read<UserCommand>(1)); break;
    case GetMove: call.write(1, client_numbered(first).last_move); break;
    case RemoveBot: remove_bot(server_, client_numbered(first)); break;
    case GetUserInfo: call.write_text(1, call.integer(2), client_numbered(first).user_info); break;
    case SetUserInfo: set_user_info(client_numbered(first), call.text(1)); break;
    case GetServerInfo: call.write_text(0, call.integer(1), server_info(server_)); break;
    case SetConfigString: set_config_string(server_, config_string_index(call), call.text(1)); break;
    case GetConfigString:
      call.write_text(1, call.integer(2), server_.level->config_strings[config_string_index(call)]);
      break;
    case DropClient:
      if (names_client) drop(server_, server_.clients[first], std::string(call.text(1)));
      break;
    case SendCommand:
      if (first == -1) broadcast(server_, call.text(1));
      if (names_client) send_command(server_.clients[first], call.text(1));
      break;
    default: refuse(call);
  }
  return 0;
}

Word GameModule::next_entity_word(const Call& call) {
  const std::optional<std::string_view> word = take_word(unread_entities_);
  call.write_text(0, call.integer(1), word.value_or(""));
  return word.has_value();
}

Client& GameModule::client_numbered(int number) const {
  if (number < 0 || number >= std::ssize(server_.clients))
    throw GameFault(fmt::format("the game asked for client {}, of {}", number, server_.clients.size()));
  return server_.clients[number];
}

}  // namespace mesquite::games::quake3
