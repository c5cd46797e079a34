#pragma once

#include <cstdint>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/json.h"

// Settings that a player wrote, as TOML or as JSON, and a reader that says where each fault in them stands.
namespace muster::formats {

inline constexpr std::size_t largest_toml = 5'000'000;

struct Document {
  Json root = Json::object();           // keys are as key_form() gives them
  std::map<std::string, Place> places;  // by path, such as "/unit/0/count"

  // The part under one top-level key; empty if there is none.
  Document part(const std::string& key) const;
  // Lays `other` over this one, table by table. Any other value is replaced whole.
  void merge(const Document& other);
};

Document read_toml(std::string_view text, const std::string& source);
Document document_of(const Json& value);
std::string write_toml(const Json& table);

// "Horse-Archers" and "horse_archers" are the word "horse archers"; "armour" is "armor".
std::string word_form(std::string_view text);
// The same, with underscores.
std::string key_form(std::string_view text);

// One value of a document, or its absence. Every accessor throws InputError if the value does not fit.
class Node {
 public:
  explicit Node(const Document& document) : document_(&document), value_(&document.root) {}

  explicit operator bool() const { return value_ != nullptr; }
  const Json& json() const { return *value_; }
  const std::string& key() const { return key_; }

  Node operator[](const std::string& key) const;
  Node required(const std::string& key) const;
  // A list's items. Any other value stands for a list of one, and an absent one for none.
  std::vector<Node> items() const;
  // A table's values, by key.
  std::vector<Node> entries() const;
  // Refuses any key not among these, naming the nearest.
  void allow_only(const std::vector<std::string>& keys) const;

  int integer(int least, int most) const;
  int integer(int least, int most, int otherwise) const { return *this ? integer(least, most) : otherwise; }
  double number(double least, double most) const;
  bool flag(bool otherwise = false) const;
  std::string text(std::string_view otherwise = "") const;
  // One line of text, not empty and not overlong.
  std::string name() const;
  // The index of the word among `known`.
  int one_of(const std::vector<std::string>& known, std::string_view what = "") const;

  Place place() const;
  InputError error(const std::string& cause, const std::string& mend = "") const;

 private:
  Node(const Node& parent, const Json* value, const std::string& step, std::string key);
  InputError misfit(std::string_view wanted) const;

  const Document* document_;
  const Json* value_;
  std::string path_;
  std::string key_;
};

}  // namespace muster::formats
