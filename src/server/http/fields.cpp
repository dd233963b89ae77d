#include "server/http/fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "parlor/error.hpp"
#include "server/limits.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace parlor::server {

Fields::Fields(std::shared_ptr<const Json> object, const std::string& what) : object_(std::move(object)) {
  if (!object_->is_object()) throw InputError(what + " must be a JSON object");
}

Fields Fields::parse(std::string_view body) try {
  int values = 0;
  const auto within_limits = [&values](int depth, Json::parse_event_t event, const Json& /*value*/) {
    using Event = Json::parse_event_t;
    values += event == Event::value || event == Event::object_start || event == Event::array_start ? 1 : 0;
    if (depth > kDeepestBody || values > kMostBodyValues) {
      throw InputError(fmt::format("a body may hold {} values, nested {} deep", kMostBodyValues, kDeepestBody));
    }
    return true;
  };
  return {std::make_shared<const Json>(Json::parse(body.empty() ? "{}" : body, within_limits)), "the body"};
} catch (const Json::parse_error& error) {
  throw InputError(fmt::format("the body must be JSON in UTF-8, but goes wrong at byte {}", error.byte));
} catch (const Json::out_of_range&) {
  throw InputError("a number in the body is too large");
}

std::vector<std::string> Fields::names() const {
  std::vector<std::string> present;
  for (const auto& field : object_->items()) {
    if (!field.value().is_null()) present.push_back(field.key());
  }
  return present;
}

void Fields::allow_only(const std::vector<std::string>& known) const {
  for (const std::string& name : names()) {
    if (std::ranges::find(known, name) != known.end()) continue;
    throw InputError(
        fmt::format("there is no field {} here: use {}", quote(name), known.empty() ? "none" : list_in_words(known)));
  }
}

bool Fields::has(const std::string& name) const { return object_->contains(name) && !object_->at(name).is_null(); }

std::optional<std::string> Fields::text(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  const Json& value = object_->at(name);
  if (value.is_structured()) throw InputError(quote(name) + " must be text, a number, true or false");
  if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
  // JSON would write 1e3 as 1000.0, which is no count.
  if (value.is_number_float()) return fmt::format("{}", value.get<double>());
  return value.is_string() ? value.get<std::string>() : to_text(value);
}

std::string Fields::required(const std::string& name) const {
  if (auto value = text(name)) return *std::move(value);
  throw InputError(fmt::format("the field {} is missing", quote(name)));
}

std::optional<std::uint64_t> Fields::count(const std::string& name, std::uint64_t least, std::uint64_t most) const {
  const auto value = text(name);
  return value ? std::optional(parse_count(*value, name, least, most)) : std::nullopt;
}

bool Fields::flag(const std::string& name) const {
  if (!has(name)) return false;
  if (!object_->at(name).is_boolean()) throw InputError(quote(name) + " must be true or false");
  return object_->at(name).get<bool>();
}

Fields Fields::object(const std::string& name) const {
  return has(name) ? Fields({object_, &object_->at(name)}, quote(name)) : parse("");
}

std::vector<Fields> Fields::objects(const std::string& name, std::size_t most) const {
  if (!has(name)) return {};
  const Json& list = object_->at(name);
  if (!list.is_array() || list.size() > most) {
    throw InputError(fmt::format("{} must be a list of at most {}", quote(name), most));
  }
  std::vector<Fields> items;
  for (const Json& item : list) items.push_back({{object_, &item}, "each of " + quote(name)});
  return items;
}

}  // namespace parlor::server
