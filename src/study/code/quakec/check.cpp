#include <set>

#include <fmt/core.h>

#include "games/quake1/server/shared_memory.hpp"
#include "study/code/quakec/image.hpp"
#include "study/code/quakec/reach.hpp"
#include "study/code/quakec/tools.hpp"

namespace mesquite::study::quakec {
namespace {

// The original takes an operand for a signed 16-bit number.
constexpr std::size_t original_global_words = 32768;
constexpr std::size_t original_local_words = 2048;

class ProgsChecker {
 public:
  explicit ProgsChecker(const File& file) : image_(file) {}

  std::vector<Finding> run() {
    const Progs& progs = image_.progs();
    if (progs.header_checksum != games::quake1::shared_memory_checksum) {
      warn("other-engine", fmt::format("its system fields have the checksum {}, and Quake's have {}: it may be for "
                                       "QuakeWorld, Hexen II, or another engine's client or menus",
                                       progs.header_checksum, games::quake1::shared_memory_checksum));
    }
    if (const std::size_t words = progs.globals.size() / 4; words > original_global_words)
      warn("limit",
           fmt::format("it has {} words of globals, and the original reaches {}", words, original_global_words));
    for (FunctionNumber number = 1; number < image_.function_count(); ++number) {
      if (image_.has_body(number)) check_function(number);
    }
    return std::move(findings_);
  }

 private:
  void warn(std::string_view kind, std::string message) {
    findings_.push_back({Finding::Severity::Warning, kind, {}, {}, entry_, std::move(message)});
  }
  void fail(std::string message) {
    findings_.push_back({Finding::Severity::Error, "bad-byte-code", {}, {}, entry_, std::move(message)});
  }

  void check_function(FunctionNumber number) {
    const Progs::Function& function = image_.function(number);
    entry_ = "function " + image_.function_name_or_number(number);
    if (function.local_words > original_local_words) {
      warn("limit", fmt::format("it has {} words of locals, and the original has room for {}", function.local_words,
                                original_local_words));
    }
    const Reach reach = reach_of(image_, number);
    if (reach.way_out) return fail(fmt::format("statement {} leads out of the function", *reach.way_out));
    for (std::uint32_t i = 0; i < reach.is_reached.size(); ++i) {
      if (reach.is_reached[i] && !check_statement(function.entry + i)) return;
    }
  }

  bool check_statement(std::uint32_t place) {
    const Progs::Statement& statement = image_.progs().statements[place];
    for (std::size_t i = 0; i < 2; ++i) {
      const ValueType type = facts_of(statement.opcode).operands[i];
      const Word word = statement.operands[i];
      const std::string_view what = type == ValueType::String  ? "string"
                                    : type == ValueType::Field ? "field"
                                                               : "function";
      const bool is_index = type == ValueType::String || type == ValueType::Field || type == ValueType::Function;
      // Newer compilers compare and copy integers as functions.
      const bool is_used =
          type != ValueType::Function || is_call(statement.opcode) || statement.opcode == Opcode::State;
      if (is_index && is_used && image_.is_constant(word) && !image_.can_hold(word, type)) {
        fail(fmt::format("statement {} names {} {}, which does not exist", place, what, image_.bits(word)));
        return false;
      }
    }
    if (is_call(statement.opcode)) check_callee(statement.operands[0]);
    return true;
  }

  // These are warnings, since a program may never get there: most ask the engine first what it has.
  void check_callee(Word word) {
    if (image_.is_written(word) || !reported_.insert(word).second) return;
    if (image_.bits(word) == 0) {
      const Progs::Definition* const name = image_.name_at(word);
      return warn("missing-function",
                  fmt::format("it calls {}, which has no body", name != nullptr ? name->name : "a function"));
    }
    const FunctionNumber callee = image_.function_in(word);
    if (callee == 0 || image_.has_body(callee) || image_.builtin(callee) != nullptr) return;
    warn("unknown-builtin",
         fmt::format("it calls {}, builtin {}, which is an extension of another engine",
                     image_.function_name_or_number(callee), -std::int64_t{image_.function(callee).entry}));
  }

  Image image_;
  std::string entry_;
  std::set<Word> reported_;
  std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> check(const File& file) { return ProgsChecker(file).run(); }

}  // namespace mesquite::study::quakec
