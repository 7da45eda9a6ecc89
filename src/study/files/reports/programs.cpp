// The outlines of byte code. `code disasm` has the rest.
#include <algorithm>
#include <map>

#include "formats/quake/progs.hpp"
#include "formats/quake3/qvm.hpp"
#include "study/files/reports/describers.hpp"
#include "vm/acs/program.hpp"

namespace mesquite::study {
namespace {

void describe_scripts(const File& file, Description& report) {
  const vm::acs::Program program = vm::acs::load_program(file.bytes, file.name, report.warn());
  report.add("instructions", program.instructions.size());
  Description::Table& scripts = report.add_table("scripts", {"number", "open", "parameters"});
  for (const vm::acs::Script& script : program.scripts) scripts.add({script.number, script.is_open, script.parameters});
  Description::Table& strings = report.add_table("strings", {"number", "text"});
  for (const std::string& text : program.strings) strings.add({strings.rows.size(), text});
}

void describe_progs(const File& file, Description& report) {
  const formats::quake::Progs progs = formats::quake::read_progs(file);
  std::map<std::string_view, std::size_t> sources;
  std::size_t builtins = 0;
  for (const formats::quake::Progs::Function& function : progs.functions) {
    if (function.entry > 0) ++sources[function.source];
    if (function.entry < 0) ++builtins;
  }
  report.add("header_checksum", progs.header_checksum);
  report.add("statements", progs.statements.size());
  report.add("functions", progs.functions.size());
  report.add("builtins", builtins);
  report.add("globals", progs.global_definitions.size());
  report.add("fields", progs.field_definitions.size());
  report.add("entity_words", progs.entity_words);
  report.add("string_bytes", progs.strings.size());
  Description::Table& table = report.add_table("sources", {"name", "functions"});
  for (const auto& [name, count] : sources) table.add({name, count});
}

void describe_qvm(const File& file, Description& report) {
  using formats::quake3::Qvm;
  const Qvm qvm = formats::quake3::read_qvm(file);
  report.add("instructions", qvm.code.size());
  report.add("functions", std::ranges::count(qvm.code, formats::quake3::Opcode::Enter, &Qvm::Instruction::opcode));
  report.add("data_bytes", qvm.data.size());
  report.add("zeroed_bytes", qvm.zeroed_size);
  report.add("jump_targets", qvm.jump_targets.size());
}

}  // namespace

void describe_program(const Entry& entry, Description& report) {
  if (entry.format() == Format::Acs && entry.size() != 0) describe_scripts(entry.read(), report);
  if (entry.format() == Format::Progs) describe_progs(entry.read(), report);
  if (entry.format() == Format::Qvm) describe_qvm(entry.read(), report);
}

}  // namespace mesquite::study
