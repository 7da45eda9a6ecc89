#include "games/quake3/bots/record.hpp"

#include <algorithm>

namespace mesquite::games::quake3::bots {
namespace {

void read_value(script::Reader& reader, std::int32_t& value) { value = reader.integer(); }

void read_value(script::Reader& reader, float& value) { value = reader.number(); }

void read_value(script::Reader& reader, ShortText& text) {
  text = {};
  reader.string().copy(text.data(), text.size() - 1);
}

void read_value(script::Reader& reader, Vec3& vector) {
  reader.expect("{");
  for (int axis = 0; axis < 3 && !reader.peek().is("}"); ++axis) {
    vector[axis] = reader.number();
    if (!reader.accept(",")) break;
  }
  reader.expect("}");
}

}  // namespace

void read_record(script::Reader& reader, std::initializer_list<Field> fields) {
  reader.expect("{");
  while (!reader.accept("}")) {
    const Field* field = std::ranges::find_if(fields, [&](const Field& each) { return reader.peek().is(each.name); });
    if (field == fields.end()) reader.fail_for_want_of("a field's name or '}'");
    reader.take();
    std::visit([&](auto* place) { read_value(reader, *place); }, field->place);
  }
}

}  // namespace mesquite::games::quake3::bots
