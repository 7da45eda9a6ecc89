#include "round_trip.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <stdexcept>

#include <fmt/core.h>

#include "base/vec3.hpp"
#include "study/code/quakec/source/names.hpp"
#include "support/test_files.hpp"

namespace mesquite::study {
namespace {

namespace qc = vm::quakec;

// The sign of a zero or of a NaN is no difference.
std::string shown_real(float value) { return std::isnan(value) ? "nan" : fmt::format("{}", value + 0.0F); }

std::string shown_value(const qc::Machine& machine, const std::uint8_t* memory,
                        const qc::Progs::Definition& definition) {
  const auto real = [&](std::size_t part) { return shown_real(qc::load<float>(memory, definition.word + part)); };
  const auto bits = qc::load<std::uint32_t>(memory, definition.word);
  if (definition.type == qc::ValueType::Vector) return fmt::format("'{} {} {}'", real(0), real(1), real(2));
  if (bits == 0 || (definition.type == qc::ValueType::Float && real(0) == "0")) return "nothing";
  if (definition.type == qc::ValueType::String) return fmt::format("\"{}\"", machine.text(static_cast<qc::Text>(bits)));
  if (definition.type == qc::ValueType::Function) {
    const qc::Progs::Function& function = machine.program().progs().functions.at(bits);
    return function.entry < 0 ? std::to_string(function.entry) : std::string(function.name);
  }
  return definition.type == qc::ValueType::Float ? real(0) : std::to_string(bits);
}

class TrialBuiltins final : public qc::Builtins {
 public:
  explicit TrialBuiltins(Trial& trial) : machine_(trial.machine), printed_(trial.printed) {}

  bool call(int number) override {
    const auto vector = machine_.argument<Vec3>(0);
    switch (number) {
      case 7: machine_.give(static_cast<float>(++draws_ * 7 % 16) / 16); return true;
      case 14: machine_.give(machine_.add_entity()); return true;
      case 1001: printed_ += shown_real(vector.x); break;
      case 1002: printed_ += machine_.text(machine_.argument<qc::Text>(0)); break;
      case 1003:
        printed_ += fmt::format("'{} {} {}'", shown_real(vector.x), shown_real(vector.y), shown_real(vector.z));
        break;
      default: return false;
    }
    printed_ += ' ';
    return true;
  }

  void enter_state(float frame, qc::Function next) override {
    printed_ += fmt::format("[{}, {}] ", frame, machine_.program().progs().functions.at(std::size_t(next)).name);
  }

 private:
  qc::Machine& machine_;
  std::string& printed_;
  int draws_ = 0;
};

}  // namespace

File compile_files(const std::vector<SourceFile>& files, std::string_view flags) {
  const test::ScratchFolder folder;
  for (const SourceFile& file : files) folder.write(file.path, bytes_of(file.text));
  const std::string command = fmt::format("cd '{}' && fteqcc {} >log 2>&1 </dev/null", folder.path().string(), flags);
  // NOLINTNEXTLINE(bugprone-command-processor): the compiler is another program.
  if (std::system(command.c_str()) != 0 || !std::filesystem::exists(folder.path() / "progs.dat"))
    throw std::runtime_error(std::string(as_text(read_file(folder.path() / "log").bytes)));
  File progs = read_file(folder.path() / "progs.dat");
  progs.name = "progs.dat";
  return progs;
}

File compile_source(std::string_view source, std::string_view flags, const std::string& name) {
  const File system = read_file(std::filesystem::path(MESQUITE_SOURCE_DIR) / "tests/support/quakec/system.qc");
  return compile_files({{"progs.src", fmt::format("progs.dat\nsystem.qc\n{}\n", name)},
                        {"system.qc", std::string(as_text(system.bytes)).append(trial_builtins)},
                        {name, std::string(source)}},
                       flags);
}

File recompile(const File& progs, std::string_view flags) {
  return compile_files(decompile(progs, ignore_warning), flags);
}

std::string decompiled_text(const File& progs) {
  std::string text;
  for (const SourceFile& file : decompile(progs, ignore_warning)) text += file.text;
  return text;
}

std::string difference_between(const qc::Machine& original, const qc::Machine& copy) {
  if (original.entity_count() != copy.entity_count()) return "the number of entities";
  const qc::Progs& progs = original.program().progs();
  for (const qc::Progs::Definition& field : progs.field_definitions) {
    if (!quakec::is_identifier(field.name) || original.program().field(field.name) != &field) continue;
    const qc::Progs::Definition* const twin = copy.program().field(field.name);
    if (twin == nullptr) return fmt::format("there is no field {}", field.name);
    for (std::size_t number = 0; number < original.entity_count(); ++number) {
      const std::uint8_t* const a = original.fields_of(qc::entity_numbered(number));
      const std::uint8_t* const b = copy.fields_of(qc::entity_numbered(number));
      if (field.type == qc::ValueType::Float && qc::load<float>(a, field.word) == qc::load<float>(b, twin->word))
        continue;
      const std::string was = shown_value(original, a, field);
      const std::string is = shown_value(copy, b, *twin);
      if (was != is) return fmt::format("{} of entity {} is {}, not {}", field.name, number, is, was);
    }
  }
  for (const qc::Progs::Definition& global : progs.global_definitions) {
    if (!global.is_saved || global.type >= qc::ValueType::Pointer || !quakec::is_identifier(global.name)) continue;
    const qc::Progs::Definition* const twin = copy.program().global(global.name);
    const std::string was = shown_value(original, original.globals(), global);
    // A compiler may drop what nothing uses, and then it is as it began.
    const std::string is = twin != nullptr ? shown_value(copy, copy.globals(), *twin)
                                           : shown_value(original, progs.globals.data(), global);
    if (was != is) return fmt::format("{} is {}, not {}", global.name, is, was);
  }
  return {};
}

Trial::Trial(const File& progs) : machine(std::make_shared<qc::Program>(formats::quake::read_progs(progs))) {
  TrialBuiltins builtins(*this);
  machine.set_budget(100'000'000);
  machine.call(machine.program().function("trial").value(), builtins);
}

}  // namespace mesquite::study
