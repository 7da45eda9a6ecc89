#include "study/code/byte_code.hpp"

#include "base/byte_reader.hpp"
#include "base/error.hpp"
#include "formats/quake/progs.hpp"
#include "formats/quake3/qvm.hpp"
#include "study/code/acs/tools.hpp"
#include "study/code/quakec/tools.hpp"
#include "study/code/qvm/tools.hpp"

namespace mesquite::study {
namespace {

struct CodeTools {
  void (*list)(const File&, const ListingSink&);
  std::vector<Finding> (*check)(const File&);
  std::vector<Difference> (*compare)(const File&, const File&);
};

CodeTools tools_for(CodeKind kind) {
  if (kind == CodeKind::Acs) return {acs::list, acs::check, acs::compare};
  if (kind == CodeKind::QuakeC) return {quakec::list, quakec::check, quakec::compare};
  return {qvm::list, qvm::check, qvm::compare};
}

}  // namespace

std::optional<CodeKind> kind_of_code(ByteSpan bytes) {
  if (bytes.size() < 8) return std::nullopt;
  if (as_text(bytes).starts_with("ACS")) return CodeKind::Acs;
  if (formats::quake::has_progs_signature(bytes)) return CodeKind::QuakeC;
  const std::uint32_t magic = ByteReader(bytes, {}).u32();
  if (magic == formats::quake3::qvm_magic || magic == formats::quake3::qvm_magic_with_jump_targets)
    return CodeKind::Qvm;
  return std::nullopt;
}

void list_code(CodeKind kind, const File& file, const ListingSink& sink) { tools_for(kind).list(file, sink); }

std::vector<Finding> check_code(CodeKind kind, const File& file) {
  std::vector<Finding> findings;
  try {
    findings = tools_for(kind).check(file);
  } catch (const DataError& error) {
    std::string_view message = error.what();
    if (message.starts_with(file.name + ": ")) message.remove_prefix(file.name.size() + 2);
    findings.push_back({.kind = "bad-byte-code", .message = std::string(message)});
  }
  for (Finding& finding : findings) finding.file = file.name;
  return findings;
}

std::vector<Difference> compare_code(CodeKind kind, const File& before, const File& after) {
  return tools_for(kind).compare(before, after);
}

}  // namespace mesquite::study
