#include "vm/private_library.hpp"

#include <algorithm>
#include <cstring>

#include <dlfcn.h>
#include <elf.h>
#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/error.hpp"

namespace mesquite::vm {
namespace {

template <class Record>
Record record_at(ByteReader& in, std::size_t position) {
  Record record;
  in.seek(position);
  std::memcpy(&record, in.take(sizeof record).data(), sizeof record);
  return record;
}

// The loader maps a library without looking at its size, so one that is cut short would end the program.
void check_segments(ByteReader& in, const Elf64_Ehdr& header) {
  for (std::size_t number = 0; number < header.e_phnum; ++number) {
    const auto segment = record_at<Elf64_Phdr>(in, header.e_phoff + number * sizeof(Elf64_Phdr));
    in.seek(segment.p_offset);
    in.skip(segment.p_filesz);
  }
}

// Each substituted symbol is changed from one that the library needs to one that it has, at a fixed address.
Bytes prepared(const File& library, std::string_view remedy, std::span<const Substitute> substitutes) {
  Bytes copy(library.bytes.begin(), library.bytes.end());
  // The loader says what is wrong with anything else.
  if (copy.size() <= EI_CLASS || !as_text(copy).starts_with(ELFMAG) || copy[EI_CLASS] != ELFCLASS64) return copy;
  ByteReader in(library.bytes, library.name, remedy);
  const auto header = record_at<Elf64_Ehdr>(in, 0);
  check_segments(in, header);
  const auto section = [&](std::size_t number) {
    return record_at<Elf64_Shdr>(in, header.e_shoff + number * sizeof(Elf64_Shdr));
  };
  std::size_t number = 0;
  while (number < header.e_shnum && section(number).sh_type != SHT_DYNSYM) ++number;
  if (number == header.e_shnum) return copy;

  const Elf64_Shdr symbols = section(number);
  const Elf64_Shdr names = section(symbols.sh_link);
  for (std::size_t offset = 0; offset < symbols.sh_size; offset += sizeof(Elf64_Sym)) {
    auto symbol = record_at<Elf64_Sym>(in, symbols.sh_offset + offset);
    if (symbol.st_shndx != SHN_UNDEF) continue;
    in.seek(names.sh_offset + symbol.st_name);
    const auto substitute = std::ranges::find(substitutes, in.padded_text(in.remaining()), &Substitute::name);
    if (substitute == substitutes.end()) continue;
    symbol.st_other = STV_HIDDEN;
    symbol.st_shndx = SHN_ABS;
    symbol.st_value = substitute->address;
    std::memcpy(&copy[symbols.sh_offset + offset], &symbol, sizeof symbol);
  }
  return copy;
}

}  // namespace

PrivateLibrary::PrivateLibrary(const File& library, std::string_view remedy, std::span<const Substitute> substitutes)
    : copy_(library.name, prepared(library, remedy, substitutes)),
      handle_(dlopen(copy_.path().c_str(), RTLD_NOW | RTLD_LOCAL)) {
  if (handle_ != nullptr) return;
  std::string_view cause = dlerror();
  if (const std::string prefix = copy_.path() + ": "; cause.starts_with(prefix)) cause.remove_prefix(prefix.size());
  throw DataError(library.name, fmt::format("it cannot be loaded ({})", cause), remedy);
}

PrivateLibrary::~PrivateLibrary() {
  dlclose(handle_);
  // One that refuses to be unloaded keeps its path, or the next library with that path would be it again.
  if (dlopen(copy_.path().c_str(), RTLD_NOW | RTLD_NOLOAD) != nullptr) copy_.abandon();
}

void* PrivateLibrary::address_of(const char* name) const { return dlsym(handle_, name); }

}  // namespace mesquite::vm
