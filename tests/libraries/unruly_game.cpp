// The example game, with faults that the command `sv` or a variable brings on.
#define GetGameAPI well_behaved_api
#include "../../examples/quake2_game/game.cpp"  // NOLINT(bugprone-suspicious-include)
#undef GetGameAPI

#include <ctime>

namespace gallery {

void fail_if(const char* variable) {
  if (engine.variable(variable, "0", 0)->number != 0) engine.fail("Told to fail by %s", variable);
}

void misbehave() {
  const std::string_view fault = engine.word(1);
  api::Entity stranger;
  const Vec3 point;
  if (fault == "error") engine.fail("Gave up at %d", 42);
  if (fault == "stranger") engine.link(&stranger);
  if (fault == "misaligned") engine.link(reinterpret_cast<api::Entity*>(&game.things[1].shared.player));
  if (fault == "null") engine.sweep(nullptr, nullptr, nullptr, &point, nullptr, 1);
  if (fault == "string") engine.set_config_string(config::count, "x");
  if (fault == "portal") engine.set_portal(-1, 1);
  if (fault == "model") engine.set_model(&game.things[1].shared, "*200");
  if (fault == "free") engine.free(&stranger);
  if (fault == "greed") engine.allocate(-1, 0);
  if (fault == "audience") engine.send(&point, static_cast<api::Audience>(9));
  while (fault == "endless") engine.write_long(0);  // NOLINT(bugprone-infinite-loop): the engine ends it.

  if (fault == "dice") engine.print("%d %ld\n", std::rand(), static_cast<long>(std::time(nullptr)));
  if (fault == "order") engine.add_commands(engine.word(2));
  if (fault == "senses") {
    const Vec3 there{std::strtof(engine.word(2), nullptr), 0, 32};
    const Vec3 here{0, 0, 32};
    engine.print("%d %d\n", engine.may_see(&here, &there), engine.may_hear(&here, &there));
  }
}

}  // namespace gallery

extern "C" [[gnu::visibility("default")]] gallery::api::Exports* GetGameAPI(const gallery::api::Imports* imports) {
  using namespace gallery;
  api::Exports* const exports = well_behaved_api(imports);
  exports->version = static_cast<int>(engine.variable("api_version", "3", 0)->number);
  exports->obey_operator = misbehave;
  exports->write_level = [](const char* path) {
    fail_if("fail_to_write");
    transfer(path, game.things, true);
  };
  exports->read_level = [](const char* path) {
    fail_if("fail_to_read");
    read_level(path);
  };
  return exports;
}
