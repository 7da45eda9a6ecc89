#include "toy_game.hpp"

#include "base/error.hpp"
#include "game/front_end.hpp"
#include "game/view.hpp"

namespace mesquite::test::toy {
namespace {

constexpr formats::Palette palette{};

game::Command command_for(char letter, bool fires = false) {
  return {{static_cast<std::uint8_t>(letter), static_cast<std::uint8_t>(fires)}};
}

class View final : public game::View {
 public:
  void observe() override {}
  void resynchronise() override {}
  void steer(game::Controls& /*controls*/) override {}
  void describe(const game::FrameTime& /*time*/, const scene::Viewport& /*viewport*/,
                const game::ViewOptions& /*options*/, scene::Frame& frame) override {
    frame.palette = &palette;
  }
  void save(ArchiveWriter& /*archive*/) const override {}
  void restore(ArchiveReader& /*archive*/) override {}
};

struct Game final : game::Game {
  std::string map;
  int skill = 0;
  int place = 0;
  int shots = 0;

  game::Seconds step_length() const override { return toy::step_length; }
  int seats() const override { return 1; }
  game::Command encode(game::Seat /*seat*/, const game::Controls& controls) const override {
    return command_for("B.F"[static_cast<int>(controls.forward) + 1], controls.held.has(game::Button::Fire));
  }
  game::StepResult step(std::span<const game::Command> commands) override {
    place += static_cast<int>(commands[0].bytes[0] == 'F') - static_cast<int>(commands[0].bytes[0] == 'B');
    shots += commands[0].bytes[1];
    return place > cliff ? game::StepResult{} : game::StepResult{game::StepResult::Status::Faulted, "Off the cliff."};
  }
  void inspect(game::Inspector& /*inspector*/) const override {}
  game::Progress progress(game::Seat /*seat*/) const override { return {.health = skill, .levels = {{.map = map}}}; }
  void save(ArchiveWriter& archive) const override {
    Game copy = *this;
    archive(copy.map, copy.skill, copy.place, copy.shots);
  }
  void restore(ArchiveReader& archive) override { archive(map, skill, place, shots); }
  std::unique_ptr<game::Game> clone() const override { return std::make_unique<Game>(*this); }
  void copy_from(const game::Game& other) override { *this = dynamic_cast<const Game&>(other); }
  void take_over() override {}
  void resume_from(const game::Game& other) override { copy_from(other); }
  std::unique_ptr<game::View> open_view(game::Seat /*seat*/) const override { return std::make_unique<View>(); }
};

class FrontEnd final : public game::FrontEnd {
 public:
  std::vector<game::Episode> episodes() const override {
    return {{"First", "ONE"}, {"Second", "TWO"}, {"Third", "", "Buy the rest."}};
  }
  std::vector<game::Skill> skills() const override {
    return {{"Easy", 1}, {"Fair", 2, true}, {"Cruel", 3, false, "Are you sure?"}};
  }
  std::vector<game::Attraction> attractions() const override {
    return {{.page = "title", .duration = game::Seconds(1)}, {.demo = "damaged"}, {.demo = "FFFFFFFF"}};
  }
  std::vector<std::string> help_pages() const override { return {}; }
  std::string quit_question(unsigned /*variety*/) const override { return "Quit?"; }
  game::Wipe wipe() const override { return game::Wipe::Melt; }
  std::shared_ptr<const formats::Sound> sound(game::MenuSound /*sound*/) const override { return nullptr; }
  std::vector<game::MenuItemPlace> place_menu(const game::MenuPage& /*menu*/,
                                              const scene::Viewport& /*viewport*/) const override {
    return {};
  }
  void describe_page(std::string_view /*page*/, const scene::Viewport& /*viewport*/,
                     scene::Frame& frame) const override {
    frame.palette = &palette;
  }
  void describe_menu(const game::MenuPage& /*menu*/, game::Seconds /*clock*/, const scene::Viewport& /*viewport*/,
                     scene::Frame& /*frame*/) const override {}
  void describe_notice(std::string_view /*text*/, const scene::Viewport& /*viewport*/,
                       scene::Frame& /*frame*/) const override {}
  void describe_pause(scene::Frame& /*frame*/) const override {}
};

class Content final : public game::Content {
 public:
  const game::Identity& identity() const override { return identity_; }
  std::unique_ptr<game::Game> start(const game::Setup& setup) const override {
    auto game = std::make_unique<Game>();
    game->map = setup.map.empty() ? "ONE" : setup.map;
    game->skill = setup.skill.value_or(0);
    return game;
  }
  std::unique_ptr<game::FrontEnd> open_front_end() const override { return std::make_unique<FrontEnd>(); }
  File builtin_demo(std::string_view name) const override {
    return File::holding("builtin", {name.begin(), name.end()});
  }
  game::Demo read_demo(const File& file) const override {
    if (as_text(file.bytes).find_first_not_of("FB.") != std::string_view::npos) {
      throw DataError(file.name, "it is damaged", "Get another.");
    }
    game::Demo demo;
    for (const char letter : as_text(file.bytes)) demo.commands.push_back(command_for(letter));
    return demo;
  }
  Bytes write_demo(const game::Demo& demo) const override {
    Bytes letters;
    for (const game::Command& command : demo.commands) letters.push_back(command.bytes[0]);
    return letters;
  }

 private:
  game::Identity identity_{.id = "toy", .name = "Toy", .files = {File::holding("toy.dat", {1})}};
};

}  // namespace

std::shared_ptr<const game::Content> content() { return std::make_shared<Content>(); }

int place(const game::Game& game) { return dynamic_cast<const Game&>(game).place; }
int shots(const game::Game& game) { return dynamic_cast<const Game&>(game).shots; }

}  // namespace mesquite::test::toy
