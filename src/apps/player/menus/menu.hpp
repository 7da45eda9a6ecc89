// How menus behave, whatever their pages hold and however a game draws them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "game/front_end.hpp"
#include "platform/events.hpp"

namespace mesquite::player {

// An item with what it does. Any of the functions may be empty.
struct Entry {
  game::MenuItem item;
  std::function<void()> choose;
  std::function<void(int direction)> adjust;
  std::function<void(float position)> slide;
  std::function<void()> clear;
  std::string footer;
};

struct Page {
  game::MenuRole role = game::MenuRole::Other;
  std::string title;
  std::vector<Entry> entries;
  std::size_t first_selected = 0;
};

// Called again after every change, so a page always shows the present values.
using PageSource = std::function<Page()>;

class Menu {
 public:
  static constexpr std::size_t max_text_length = 24;

  bool is_open() const { return !stack_.empty() || is_prompting(); }
  // Whether it is waiting for an answer, a name or a key, and so wants every key for itself.
  bool is_prompting() const { return !std::holds_alternative<std::monostate>(prompt_); }
  bool takes_text() const;

  // On top of the current page.
  void open(PageSource source);
  void close();

  void tell(std::string message);
  void ask(std::string question, std::function<void()> on_yes);
  // These two act on the selected item. The first key typed replaces a suggestion.
  void edit(std::string text, bool is_suggestion, std::function<void(const std::string&)> on_done);
  void await_input(std::function<void(const std::string& input)> on_input);
  // Whole-screen pages, such as help, one after another.
  void leaf_through(std::vector<std::string> pictures);

  void press(const platform::Press& press);
  void release(const std::string& input);
  void type(std::string_view text);
  // `places` are those of the page as it is shown.
  void point_at(float x, float y, const std::vector<game::MenuItemPlace>& places);
  // Repeats a controller's held direction, as a keyboard does by itself.
  void advance(game::Seconds elapsed);

  // If there is a picture, it is shown instead of the page.
  std::optional<std::string> picture() const;
  game::MenuPage page() const;
  std::vector<game::MenuSound> take_sounds() { return std::exchange(sounds_, {}); }

 private:
  struct Level {
    PageSource source;
    Page page;
    std::size_t selected = 0;
  };
  struct Question {
    std::string text;
    std::function<void()> on_yes;  // If empty, any key goes on.
  };
  struct Typing {
    std::string text;
    bool is_suggestion = false;
    std::function<void(const std::string&)> on_done;
  };
  struct Awaiting {
    std::function<void(const std::string&)> on_input;
  };
  struct Leafing {
    std::vector<std::string> pictures;
    std::size_t shown = 0;
  };
  struct Pointed {
    std::size_t index = 0;
    float slider_position = 0;
  };

  void press_on(std::monostate, const platform::Press& press);
  void press_on(Question& question, const platform::Press& press);
  void press_on(Typing& typing, const platform::Press& press);
  void press_on(Awaiting& awaiting, const platform::Press& press);
  void press_on(Leafing& leafing, const platform::Press& press);

  void select(std::size_t index);
  void select_by_initial(char initial);
  void choose();
  void adjust(int direction);
  void click();
  void refresh();
  void play(game::MenuSound sound) { sounds_.push_back(sound); }
  const Entry& selected() const { return stack_.back().page.entries[stack_.back().selected]; }

  std::vector<Level> stack_;
  std::variant<std::monostate, Question, Typing, Awaiting, Leafing> prompt_;
  std::optional<Pointed> pointed_;
  bool dragging_ = false;
  std::string repeating_;
  game::Seconds until_repeat_{};
  std::vector<game::MenuSound> sounds_;
};

}  // namespace mesquite::player
