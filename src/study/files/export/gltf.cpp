#include "study/files/export/gltf.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <nlohmann/json.hpp>

#include "base/byte_writer.hpp"
#include "base/text.hpp"
#include "study/files/recognise.hpp"

using Json = nlohmann::json;

namespace mesquite::study {
namespace {

constexpr int vertex_buffer = 34962;
constexpr int index_buffer = 34963;
constexpr int unsigned_int = 5125;
constexpr int single_float = 5126;
constexpr const char* variants = "KHR_materials_variants";

// glTF's models face along z, with y up. Taking the axes in turn keeps them right-handed.
Vec3 turned(Vec3 point) { return {point.y, point.z, point.x}; }

Vec3 unit_normal(Vec3 normal) {
  const float size = length(normal);
  return size > 1e-6F && std::isfinite(size) ? normal * (1 / size) : Vec3{0, 0, 1};
}

float finite(float value) { return std::isfinite(value) ? value : 0; }

void append(std::vector<float>& numbers, Vec3 point) { numbers.insert(numbers.end(), {point.x, point.y, point.z}); }

// As x, y, z and w. It is worked out from the largest of the four, which keeps it exact near half turns.
std::array<float, 4> rotation_of(const std::array<Vec3, 3>& axes) {
  const Vec3 x = turned(unit_normal(axes[1]));
  const Vec3 y = turned(unit_normal(axes[2]));
  const Vec3 z = turned(unit_normal(axes[0]));
  const std::array<std::array<float, 4>, 4> multiples{{{1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y},
                                                       {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
                                                       {z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
                                                       {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}}};
  std::size_t largest = 0;
  for (std::size_t i = 1; i < multiples.size(); ++i)
    largest = multiples[i][i] > multiples[largest][largest] ? i : largest;
  std::array<float, 4> turn = multiples[largest];
  const float size = std::hypot(std::hypot(turn[0], turn[1]), std::hypot(turn[2], turn[3]));
  for (float& part : turn) part /= size;
  return turn;
}

class GltfWriter {
 public:
  explicit GltfWriter(const Model& model) : model_(model) {
    document_["asset"] = {{"version", "2.0"}, {"generator", "Mesquite"}};
    for (const Model::Material& material : model.materials) add_material(material);
    if (has_variants()) document_["extensionsUsed"].push_back(variants);
    for (const Model::Part& part : model.parts) add_part(part);
    for (const Model::Tag& tag : model.tags) add_tag(tag);
    for (const Clip& clip : model.clips) add_clip(clip);
    document_["scene"] = 0;
    document_["scenes"].push_back(Json::object());
    for (std::size_t node = 0; node < model.parts.size() + model.tags.size(); ++node)
      document_["scenes"][0]["nodes"].push_back(node);
  }

  Bytes finish() {
    pad_buffer();
    if (buffer_.size() != 0) add("buffers", {{"byteLength", buffer_.size()}});
    std::string text = document_.dump();
    text.append(-text.size() % 4, ' ');
    ByteWriter file;
    file.append(bytes_of("glTF")).u32(2).u32(20 + text.size() + (buffer_.size() != 0 ? 8 + buffer_.size() : 0));
    file.u32(text.size()).append(bytes_of("JSON")).append(bytes_of(text));
    if (buffer_.size() != 0) file.u32(buffer_.size()).append(bytes_of("BIN")).u8(0).append(buffer_.bytes());
    return file.release();
  }

 private:
  bool has_variants() const { return model_.has_skins && model_.materials.size() > 1; }
  bool moves() const { return model_.pose_names.size() > 1; }

  std::size_t add(const char* list, Json item) {
    document_[list].push_back(std::move(item));
    return document_[list].size() - 1;
  }

  void pad_buffer() {
    while (buffer_.size() % 4 != 0) buffer_.u8(0);
  }

  // Of what has been written since `start`.
  std::size_t add_view(std::size_t start, int target = 0) {
    Json view{{"buffer", 0}, {"byteOffset", start}, {"byteLength", buffer_.size() - start}};
    if (target != 0) view["target"] = target;
    pad_buffer();
    return add("bufferViews", std::move(view));
  }

  std::size_t add_numbers(const std::vector<float>& numbers, std::size_t width, int target = 0) {
    const std::size_t start = buffer_.size();
    std::vector<float> least(width, INFINITY);
    std::vector<float> most(width, -INFINITY);
    for (std::size_t first = 0; first < numbers.size(); first += width) {
      for (std::size_t i = 0; i < width; ++i) {
        const float number = finite(numbers[first + i]);
        least[i] = std::min(least[i], number);
        most[i] = std::max(most[i], number);
        buffer_.f32(number);
      }
    }
    return add("accessors", {{"bufferView", add_view(start, target)},
                             {"componentType", single_float},
                             {"count", numbers.size() / width},
                             {"type", width == 1 ? "SCALAR" : "VEC" + std::to_string(width)},
                             {"min", least},
                             {"max", most}});
  }

  std::size_t add_picture(const Bytes& picture) {
    const auto [known, is_new] = textures_.try_emplace(&picture);
    if (!is_new) return known->second;
    const std::size_t start = buffer_.size();
    buffer_.append(picture);
    const std::size_t image =
        add("images", {{"bufferView", add_view(start)}, {"mimeType", is_png(picture) ? "image/png" : "image/jpeg"}});
    return known->second = add("textures", {{"source", image}});
  }

  void add_material(const Model::Material& material) {
    constexpr std::array alpha_modes{"OPAQUE", "MASK", "BLEND"};
    Json colour{{"metallicFactor", 0}, {"baseColorFactor", {1, 1, 1, material.opacity}}};
    if (material.picture) colour["baseColorTexture"]["index"] = add_picture(*material.picture);
    add("materials", {{"name", printable(material.name)},
                      {"pbrMetallicRoughness", std::move(colour)},
                      {"alphaMode", alpha_modes[static_cast<std::size_t>(material.alpha)]},
                      {"doubleSided", material.is_two_sided}});
    if (has_variants()) document_["extensions"][variants]["variants"].push_back({{"name", printable(material.name)}});
  }

  // A morph target is its difference from the first pose.
  Json add_pose(const Model::Pose& pose, const Model::Pose* first) {
    std::vector<float> positions;
    std::vector<float> normals;
    for (std::size_t i = 0; i < pose.positions.size(); ++i) {
      append(positions, turned(pose.positions[i] - (first != nullptr ? first->positions[i] : Vec3{})));
      append(normals,
             turned(unit_normal(pose.normals[i]) - (first != nullptr ? unit_normal(first->normals[i]) : Vec3{})));
    }
    return {{"POSITION", add_numbers(positions, 3, vertex_buffer)}, {"NORMAL", add_numbers(normals, 3, vertex_buffer)}};
  }

  Json add_surface(const Model::Surface& surface) {
    Json primitive{{"attributes", add_pose(surface.poses.front(), nullptr)}, {"material", surface.material}};
    std::vector<float> places;
    for (const auto& [s, t] : surface.places_on_picture) places.insert(places.end(), {s, t});
    primitive["attributes"]["TEXCOORD_0"] = add_numbers(places, 2, vertex_buffer);

    const std::size_t start = buffer_.size();
    for (std::size_t i = 0; i + 2 < surface.indices.size(); i += 3)
      buffer_.u32(surface.indices[i]).u32(surface.indices[i + 2]).u32(surface.indices[i + 1]);
    primitive["indices"] = add("accessors", {{"bufferView", add_view(start, index_buffer)},
                                             {"componentType", unsigned_int},
                                             {"count", surface.indices.size() / 3 * 3},
                                             {"type", "SCALAR"}});
    if (moves()) {
      for (const Model::Pose& pose : surface.poses)
        primitive["targets"].push_back(add_pose(pose, surface.poses.data()));
    }
    for (std::size_t skin = 0; has_variants() && skin < model_.materials.size(); ++skin)
      primitive["extensions"][variants]["mappings"].push_back({{"material", skin}, {"variants", Json::array({skin})}});
    return primitive;
  }

  void add_part(const Model::Part& part) {
    Json mesh{{"name", printable(part.name)}};
    Json node = mesh;
    for (const Model::Surface& surface : part.surfaces) {
      if (surface.indices.size() >= 3) mesh["primitives"].push_back(add_surface(surface));
    }
    for (std::size_t pose = 0; moves() && pose < model_.pose_names.size(); ++pose)
      mesh["extras"]["targetNames"].push_back(printable(model_.pose_names[pose]));
    const bool has_mesh = mesh.contains("primitives");
    if (has_mesh) node["mesh"] = add("meshes", std::move(mesh));
    const std::size_t number = add("nodes", std::move(node));
    if (has_mesh) shaped_nodes_.push_back(number);
  }

  void add_tag(const Model::Tag& tag) {
    const Vec3 origin = turned(tag.poses.front().origin);
    add("nodes", {{"name", printable(tag.name)},
                  {"translation", {finite(origin.x), finite(origin.y), finite(origin.z)}},
                  {"rotation", rotation_of(tag.poses.front().axes)}});
  }

  void add_clip(const Clip& clip) {
    if (!moves() || (shaped_nodes_.empty() && model_.tags.empty())) return;
    const std::size_t pose_count = model_.pose_names.size();
    std::vector<float> times;
    std::vector<float> weights(clip.count * pose_count);
    for (std::size_t key = 0; key < clip.count; ++key) {
      times.push_back(static_cast<float>(key) / model_.poses_per_second);
      weights[key * pose_count + clip.first + key] = 1;
    }
    Json animation{{"name", printable(clip.name)}};
    const auto drive = [&, input = add_numbers(times, 1)](std::size_t node, const char* path, std::size_t output) {
      animation["channels"].push_back(
          {{"sampler", animation["samplers"].size()}, {"target", {{"node", node}, {"path", path}}}});
      animation["samplers"].push_back({{"input", input}, {"output", output}});
    };
    if (!shaped_nodes_.empty()) {
      const std::size_t output = add_numbers(weights, 1);
      for (const std::size_t node : shaped_nodes_) drive(node, "weights", output);
    }
    for (std::size_t node = model_.parts.size(); const Model::Tag& tag : model_.tags) {
      std::vector<float> origins;
      std::vector<float> turns;
      for (const auto& [origin, axes] : std::span(tag.poses).subspan(clip.first, clip.count)) {
        append(origins, turned(origin));
        std::ranges::copy(rotation_of(axes), std::back_inserter(turns));
      }
      drive(node, "translation", add_numbers(origins, 3));
      drive(node++, "rotation", add_numbers(turns, 4));
    }
    add("animations", std::move(animation));
  }

  const Model& model_;
  Json document_;
  ByteWriter buffer_;
  std::map<const Bytes*, std::size_t> textures_;
  std::vector<std::size_t> shaped_nodes_;
};

}  // namespace

Bytes encode_gltf(const Model& model) { return GltfWriter(model).finish(); }

}  // namespace mesquite::study
