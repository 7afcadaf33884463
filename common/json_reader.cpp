#include "common/json_reader.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include <nlohmann/json.hpp>

namespace livingboard {
namespace {

/// Carries a field's name from `reject` to `visit_json`, and no further.
class BadField : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The parser and the destructor take any depth, but copying or dumping would overflow the stack.
bool nests_deeper(const nlohmann::json& json, int max_depth) {
  const auto is_too_deep = [&](const auto& inner) { return nests_deeper(inner, max_depth - 1); };
  return json.is_structured() &&
         (max_depth == 0 || std::any_of(json.begin(), json.end(), is_too_deep));
}

/// The same for a text that is not JSON, as far as the parser gets. It keeps nothing.
bool opens_deeper(std::string_view text, int max_depth) {
  int deepest = 0;
  const auto note = [&](int depth, auto /*event*/, const auto& /*value*/) {
    deepest = std::max(deepest, depth);
    return false;
  };
  std::ignore = nlohmann::json::parse(text, note, /*allow_exceptions=*/false);
  return deepest >= max_depth;
}

}  // namespace

JsonValue JsonValue::operator[](std::string_view name) const {
  const auto field = find(name);
  if (!field) {
    throw BadField{std::string{name}};
  }
  return *field;
}

std::optional<JsonValue> JsonValue::find(std::string_view name) const {
  require(json_->is_object());
  const auto field = json_->find(name);
  if (field == json_->end() || field->is_null()) {
    return std::nullopt;
  }
  return JsonValue{*field, name};
}

bool JsonValue::has(std::string_view name) const {
  return json_->contains(name);
}

std::vector<JsonValue> JsonValue::items() const {
  require(json_->is_array());
  std::vector<JsonValue> items;
  items.reserve(json_->size());
  for (const auto& item : *json_) {
    items.emplace_back(item, name_);
  }
  return items;
}

std::vector<std::pair<std::string_view, JsonValue>> JsonValue::members() const {
  require(json_->is_object());
  std::vector<std::pair<std::string_view, JsonValue>> members;
  for (const auto& [key, member] : json_->get_ref<const nlohmann::json::object_t&>()) {
    members.emplace_back(key, JsonValue{member, name_});
  }
  return members;
}

std::string JsonValue::dump() const {
  return json_->dump();
}

bool JsonValue::is_flag() const {
  return json_->is_boolean();
}

bool JsonValue::is_number() const {
  return json_->is_number();
}

bool JsonValue::is_null() const {
  return json_->is_null();
}

std::int64_t JsonValue::integer(std::int64_t min, std::int64_t max) const {
  require(json_->is_number_integer());
  require(!json_->is_number_unsigned() || std::in_range<std::int64_t>(json_->get<std::uint64_t>()));
  const auto number = json_->get<std::int64_t>();
  require(number >= min && number <= max);
  return number;
}

void JsonValue::reject() const {
  throw BadField{std::string{name_}};
}

bool JsonValue::flag() const {
  require(is_flag());
  return json_->get<bool>();
}

const std::string& JsonValue::text() const {
  require(json_->is_string());
  return json_->get_ref<const std::string&>();
}

Status visit_json(std::string_view text, const std::function<void(JsonValue)>& visit,
                  int max_depth) {
  // The parser would take a NUL for the end of the text, and overlook what follows.
  const bool has_nul = text.find('\0') != std::string_view::npos;
  const auto json = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (json.is_discarded() ? opens_deeper(text, max_depth) : nests_deeper(json, max_depth)) {
    return Error{ErrorCode::too_large, "nesting"};
  }
  if (has_nul || json.is_discarded()) {
    return Error{ErrorCode::bad_message, "json"};
  }
  try {
    visit(JsonValue{json, "json"});
  } catch (const BadField& field) {
    return Error{ErrorCode::bad_message, field.what()};
  }
  return Done{};
}

}  // namespace livingboard
