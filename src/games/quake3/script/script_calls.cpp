#include "games/quake3/script/script_calls.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "games/quake3/script/preprocessor.hpp"

namespace mesquite::games::quake3::script {
namespace {

// The buffer for a file's name comes without its size. Modules give it 128 bytes, and no path of theirs exceeds this.
constexpr int file_name_size = 64;

// As modules have it: `pc_token_t`.
struct SharedToken {
  std::int32_t kind;
  std::int32_t detail;
  std::int32_t integer;
  float real;
  std::array<char, max_token_size + 1> text;
};

SharedToken shared(const Token& token) {
  SharedToken result{.kind = static_cast<std::int32_t>(token.kind),
                     .detail = token.form,
                     .integer = static_cast<std::int32_t>(token.integer),
                     .real = token.real};
  const std::string text =
      token.kind == Token::Kind::Literal ? fmt::format("'{}'", token.text) : std::string(token.text);
  text.copy(result.text.data(), max_token_size);
  if (token.kind == Token::Kind::String) {
    result.detail = static_cast<std::int32_t>(text.size()) + 2;  // Its quotation marks count.
  } else if (token.kind == Token::Kind::Name || token.kind == Token::Kind::Literal) {
    result.detail = static_cast<std::int32_t>(text.size());
  }
  return result;
}

}  // namespace

struct ScriptCalls::OpenScript {
  OpenScript(const Sources& sources, std::string_view path) : tokens(sources, path), file(path) {}

  Preprocessor tokens;
  std::string file;  // Both of the last token.
  int line = 1;
  bool has_failed = false;
};

ScriptCalls::ScriptCalls(FindFile find_file, Print print)
    : sources_{.find_file = std::move(find_file)}, print_(std::move(print)), open_(max_open_scripts) {}

ScriptCalls::~ScriptCalls() = default;

vm::qvm::Word ScriptCalls::answer(ScriptCall which, const vm::qvm::Call& call) {
  if (which == ScriptCall::AddGlobalDefine) return add_global_define(call.text(0));
  if (which == ScriptCall::Load) return load(call.text(0));

  OpenScript* script = find(call.integer(0));
  if (script == nullptr) return 0;
  if (which == ScriptCall::ReadToken) return read_token(*script, call);
  if (which == ScriptCall::Free) {
    open_[call.integer(0) - 1].reset();
  } else {
    call.write_text(1, std::min<int>(file_name_size, static_cast<int>(script->file.size()) + 1), script->file);
    call.write<std::int32_t>(2, script->line);
  }
  return 1;
}

bool ScriptCalls::add_global_define(std::string_view definition) {
  if (sources_.defines.size() == max_global_defines || definition.size() > max_token_size) return false;
  try {
    TextStore store;
    const std::string& name = store.emplace_back("a global define");
    const Macro checked(Lexer(definition, name, store).rest_of_line());
  } catch (const DataError& error) {
    print_(fmt::format("^1{}\n", error.what()));
    return false;
  }
  sources_.defines.emplace_back(definition);
  return true;
}

// Menus try one name after another, so a file that is not there is not worth a message.
int ScriptCalls::load(std::string_view path) {
  const auto vacant = std::ranges::find_if(open_, [](const auto& script) { return !script; });
  if (vacant == open_.end()) return 0;
  try {
    *vacant = std::make_unique<OpenScript>(sources_, path);
    return static_cast<int>(vacant - open_.begin()) + 1;
  } catch (const MissingScript&) {
    return 0;
  } catch (const DataError& error) {
    print_(fmt::format("^1{}\n", error.what()));
    return 0;
  }
}

ScriptCalls::OpenScript* ScriptCalls::find(std::int32_t handle) const {
  return handle >= 1 && handle <= std::ssize(open_) ? open_[handle - 1].get() : nullptr;
}

bool ScriptCalls::read_token(OpenScript& script, const vm::qvm::Call& call) {
  Token token;
  try {
    if (!script.has_failed) token = script.tokens.next();
  } catch (const DataError& error) {
    script.has_failed = true;
    print_(fmt::format("^1{}\n", error.what()));
  }
  call.write(1, shared(token));
  if (token.kind == Token::Kind::End) return false;
  script.file = *token.place.file;
  script.line = token.place.line;
  return true;
}

}  // namespace mesquite::games::quake3::script
