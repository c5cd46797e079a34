#include "formats/document.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"

namespace muster::formats {
namespace {

Json with_key_forms(const Json& value, int depth) {
  constexpr int deepest = 32;
  if (depth > deepest) throw InputError("the settings are nested too deeply");
  if (!value.is_structured()) return value;
  Json result = value.is_array() ? Json::array() : Json::object();
  for (const auto& item : value.items()) {
    if (value.is_array()) {
      result.push_back(with_key_forms(item.value(), depth + 1));
    } else if (!item.value().is_null()) {
      result[key_form(item.key())] = with_key_forms(item.value(), depth + 1);
    }
  }
  return result;
}

std::optional<double> number_in(const Json& value) {
  if (value.is_number() && !std::isnan(value.get<double>())) return value.get<double>();
  return value.is_string() ? parse_number(value.get_ref<const std::string&>()) : std::nullopt;
}

}  // namespace

std::string word_form(std::string_view text) {
  std::string word = fold(trim(text));
  std::ranges::replace(word, '_', ' ');
  std::ranges::replace(word, '-', ' ');
  if (const auto british = word.find("armour"); british != std::string::npos) word.erase(british + 4, 1);
  return word;
}

std::string key_form(std::string_view text) {
  std::string key = word_form(text);
  std::ranges::replace(key, ' ', '_');
  return key;
}

Document document_of(const Json& value) { return {with_key_forms(value, 0), {}}; }

Document Document::part(const std::string& key) const {
  Document inner;
  if (!root.contains(key)) return inner;
  Node(*this)[key].entries();
  inner.root = root[key];
  const std::string prefix = "/" + key;
  for (const auto& [path, place] : places) {
    if (path.starts_with(prefix + "/")) inner.places[path.substr(prefix.size())] = place;
  }
  return inner;
}

void Document::merge(const Document& other) {
  root.merge_patch(other.root);
  for (const auto& [path, place] : other.places) places[path] = place;
}

Node::Node(const Node& parent, const Json* value, const std::string& step, std::string key)
    : document_(parent.document_), value_(value), path_(parent.path_ + "/" + step), key_(std::move(key)) {}

Node Node::operator[](const std::string& key) const {
  if (value_ == nullptr) return {*this, nullptr, key, key};
  if (!value_->is_object()) throw misfit("a table of settings");
  const auto found = value_->find(key);
  return {*this, found == value_->end() ? nullptr : &*found, key, key};
}

Node Node::required(const std::string& key) const {
  Node child = (*this)[key];
  if (!child) throw error(fmt::format("{} is missing", key), fmt::format("Add a line: {} = ...", key));
  return child;
}

std::vector<Node> Node::items() const {
  if (value_ == nullptr) return {};
  if (!value_->is_array()) return {*this};
  std::vector<Node> nodes;
  for (const Json& item : *value_) nodes.push_back({*this, &item, std::to_string(nodes.size()), key_});
  return nodes;
}

std::vector<Node> Node::entries() const {
  if (value_ == nullptr) return {};
  if (!value_->is_object()) throw misfit("a table of settings");
  std::vector<Node> nodes;
  for (const auto& [key, item] : value_->items()) nodes.push_back({*this, &item, key, key});
  return nodes;
}

void Node::allow_only(const std::vector<std::string>& keys) const {
  for (const Node& entry : entries()) {
    if (std::ranges::find(keys, entry.key_) == keys.end())
      throw unknown_word("key", entry.key_, keys).at(entry.place());
  }
}

int Node::integer(int least, int most) const {
  const auto value = value_ == nullptr ? std::nullopt : number_in(*value_);
  if (!value || *value < least || *value > most || std::floor(*value) != *value) {
    throw misfit(fmt::format("a whole number from {} to {}", with_commas(least), with_commas(most)));
  }
  return static_cast<int>(*value);
}

double Node::number(double least, double most) const {
  const auto value = value_ == nullptr ? std::nullopt : number_in(*value_);
  if (!value || *value < least || *value > most) throw misfit(fmt::format("a number from {} to {}", least, most));
  return *value;
}

bool Node::flag(bool otherwise) const {
  if (value_ == nullptr) return otherwise;
  if (value_->is_boolean()) return value_->get<bool>();
  const std::string word = value_->is_string() ? word_form(text()) : value_->dump();
  if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
  if (word == "false" || word == "no" || word == "off" || word == "0") return false;
  throw misfit("true or false");
}

std::string Node::text(std::string_view otherwise) const {
  if (value_ == nullptr) return std::string(otherwise);
  if (value_->is_number_integer()) return value_->dump();
  if (!value_->is_string()) throw misfit("text in quotes");
  return value_->get<std::string>();
}

std::string Node::name() const {
  constexpr int longest = 200;
  std::string line(trim(text()));
  if (line.empty() || line.find('\n') != std::string::npos || display_width(line) > longest || line.size() > 2000) {
    throw error(fmt::format("{} must be one line of 1 to {} letters", key_, longest), "Give it a short name.");
  }
  return line;
}

int Node::one_of(const std::vector<std::string>& known, std::string_view what) const {
  const std::string word = word_form(text());
  const auto found = std::ranges::find(known, word);
  if (found == known.end()) throw unknown_word(what.empty() ? key_ : what, text(), known).at(place());
  return static_cast<int>(found - known.begin());
}

Place Node::place() const {
  for (std::string path = path_;; path.erase(path.rfind('/'))) {
    if (const auto known = document_->places.find(path); known != document_->places.end()) return known->second;
    if (path.empty()) break;
  }
  // Without lines to point at, "/unit/1/count" is in "unit 2".
  const auto steps = split(path_, '/');
  const auto index = steps.size() > 2 ? parse_integer(steps[2]) : std::nullopt;
  return index ? Place{fmt::format("{} {}", steps[1], *index + 1)} : Place{};
}

InputError Node::error(const std::string& cause, const std::string& mend) const {
  return InputError(cause, mend, place());
}

InputError Node::misfit(std::string_view wanted) const {
  constexpr std::size_t longest_shown = 60;
  const std::string given = value_ == nullptr ? "nothing" : value_->dump();
  return error(
      fmt::format("{} cannot be {}", key_.empty() ? "it" : key_, given.size() > longest_shown ? "that" : given),
      fmt::format("Make it {}.", wanted));
}

}  // namespace muster::formats
