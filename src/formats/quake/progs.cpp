#include "formats/quake/progs.hpp"

#include <algorithm>
#include <numeric>

#include "base/error.hpp"
#include "formats/quake/checked_reader.hpp"

namespace mesquite::formats::quake {
namespace {

constexpr std::string_view progs_remedy = "Compile it again for the original Quake, or get a fresh copy.";
constexpr std::size_t progs_header_size = 60;
constexpr std::size_t longest_name = 256;

class ProgsReader {
 public:
  explicit ProgsReader(const File& file) : header_(file.bytes, file.name, progs_remedy), progs_{.file = file} {}

  Progs read() {
    if (const std::uint32_t version = header_.u32(); version != 6) {
      header_.fail(version == 7 ? "it uses the extended instructions of FTE or DarkPlaces"
                                : "it is not a QuakeC program of version 6");
    }
    progs_.header_checksum = header_.u32();
    CheckedReader statements = section("statements", 8);
    CheckedReader globals = section("global definitions", 8);
    CheckedReader fields = section("field definitions", 8);
    CheckedReader functions = section("functions", 36);
    CheckedReader strings = section("strings", 1);
    CheckedReader values = section("globals", 4);
    progs_.entity_words = header_.between(1, max_entity_words, "size of an entity");

    const std::string_view text = as_text(strings.take(strings.size()));
    progs_.strings = text.substr(0, text.rfind('\0') + 1);
    if (progs_.strings.empty()) strings.fail("there are none");
    progs_.globals = values.take(values.size());
    if (global_words() > max_global_words) values.fail(fmt::format("there are more than {}", max_global_words));

    while (!statements.at_end()) read_statement(statements);
    progs_.global_definitions = read_definitions(globals, global_words());
    progs_.field_definitions = read_definitions(fields, progs_.entity_words);
    while (!functions.at_end()) read_function(functions);
    return std::move(progs_);
  }

 private:
  std::size_t global_words() const { return progs_.globals.size() / 4; }

  CheckedReader section(std::string_view name, std::size_t entry_size) {
    const std::size_t start = header_.u32();
    const std::size_t size = header_.u32() * entry_size;
    if (start + size > header_.size()) header_.fail(fmt::format("it is truncated: its {} lie past its end", name));
    return {progs_.file.bytes.subspan(start, size), fmt::format("{}: {}", progs_.file.name, name), progs_remedy};
  }

  std::string_view name(CheckedReader& in) const {
    const std::size_t start = in.index(in.i32(), progs_.strings.size(), "the string at byte");
    const std::string_view text = progs_.strings.substr(start, longest_name);
    return text.substr(0, text.find('\0'));
  }

  void read_statement(CheckedReader& in) {
    const std::size_t number = progs_.statements.size();
    in.begin_entry(number);
    const Progs::Statement statement{static_cast<Opcode>(in.u16()), {in.u16(), in.u16(), in.u16()}};
    if (statement.opcode >= Opcode::Count)
      in.fail(fmt::format("instruction {} is not one of the original Quake's", static_cast<int>(statement.opcode)));
    in.index(static_cast<std::int64_t>(number) + statement.jump(), in.size() / 8, "statement");
    const bool is_branch = statement.opcode == Opcode::If || statement.opcode == Opcode::IfNot;
    const int global_count = statement.opcode == Opcode::Goto ? 0 : is_branch ? 1 : 3;
    for (int operand = 0; operand < global_count; ++operand)
      in.index(statement.operands[operand], global_words(), "global");
    progs_.statements.push_back(statement);
  }

  std::vector<Progs::Definition> read_definitions(CheckedReader& in, std::size_t word_count) const {
    constexpr std::uint16_t saved_bit = 1 << 15;
    std::vector<Progs::Definition> definitions;
    for (std::size_t number = 0; !in.at_end(); ++number) {
      in.begin_entry(number);
      const std::uint16_t kind = in.u16();
      const auto type = static_cast<ValueType>(std::min<int>(kind & ~saved_bit, static_cast<int>(ValueType::Other)));
      const Progs::Definition definition{type, (kind & saved_bit) != 0, in.u16(), name(in)};
      if (type == ValueType::Void) continue;  // Markers, which have no place.
      in.index(definition.word + (type == ValueType::Vector ? 2 : 0), word_count, "word");
      definitions.push_back(definition);
    }
    return definitions;
  }

  void read_function(CheckedReader& in) {
    in.begin_entry(progs_.functions.size());
    Progs::Function function{.entry = in.i32(), .first_local = in.u32(), .local_words = in.u32()};
    in.skip(4);
    function.name = name(in);
    function.source = name(in);
    // Compilers mark a builtin that takes any number by a negative count.
    const std::size_t count = std::clamp<std::int32_t>(in.i32(), 0, max_parameters);
    const ByteSpan sizes = in.take(max_parameters).first(count);
    if (function.entry > 0) {
      in.index(function.entry, progs_.statements.size(), "statement");
      if (std::ranges::any_of(sizes, [](std::uint8_t size) { return size > 3; })) in.fail("a parameter is too large");
      function.parameter_words.assign(sizes.begin(), sizes.end());
      const std::int64_t words = std::max(function.local_words, std::accumulate(sizes.begin(), sizes.end(), 0U));
      in.index(function.first_local + words, global_words() + 1, "global");
    }
    progs_.functions.push_back(std::move(function));
  }

  CheckedReader header_;
  Progs progs_;
};

}  // namespace

bool has_progs_signature(ByteSpan bytes) {
  if (bytes.size() < progs_header_size) return false;
  ByteReader in(bytes, {});
  const std::uint32_t version = in.u32();
  return (version == 6 || version == 7) && in.u32() <= 0xFFFF && in.u32() >= progs_header_size;
}

Progs read_progs(const File& file) { return ProgsReader(file).read(); }

}  // namespace mesquite::formats::quake
