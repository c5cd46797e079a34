#include "campaign/frame/campaign.h"

#include <algorithm>

namespace muster::campaign {

Json Campaign::get(std::string_view kind, std::string_view id) const {
  const auto changed = changed_.find(Key(kind, id));
  return changed == changed_.end() ? saved_->read(kind, id) : changed->second;
}

std::vector<Record> Campaign::scan(std::string_view kind, const Range& range) const {
  const auto first = changed_.lower_bound(Key(kind, range.least()));
  const auto last = range.least() < range.end() ? changed_.lower_bound(Key(kind, range.end())) : first;
  if (first == last) return saved_->scan(kind, range);

  // Only the changes that can be among the results are walked, and each may hide a saved record.
  std::vector<Record> records;
  Range wider = range;
  const auto walk = [&](auto one, auto end) {
    for (; one != end && records.size() < range.limit; ++one, ++wider.limit) {
      if (!one->second.is_null()) records.push_back({one->first.second, one->second});
    }
  };
  range.descending ? walk(std::reverse_iterator(last), std::reverse_iterator(first)) : walk(first, last);
  for (Record& record : saved_->scan(kind, wider)) {
    if (!has_changed(kind, record.id)) records.push_back(std::move(record));
  }
  std::sort(records.begin(), records.end(),
            [&](const Record& a, const Record& b) { return range.descending ? a.id > b.id : a.id < b.id; });
  if (records.size() > range.limit) records.resize(range.limit);
  return records;
}

void Campaign::put(std::string_view kind, std::string_view id, Json value) {
  if (kind == house_rules_kind) rules_.erase(std::string(id));
  const auto [place, is_new] = changed_.try_emplace(Key(kind, id));
  if (attempts_open_ > 0) {
    overwritten_.emplace_back(place->first, std::nullopt);
    if (!is_new) overwritten_.back().second.emplace(std::move(place->second));
  }
  place->second = std::move(value);
}

std::int64_t Campaign::next_number(std::string_view counter) {
  const Json last = get("counter", counter);
  const std::int64_t number = last.is_null() ? 1 : last.get<std::int64_t>() + 1;
  put("counter", counter, number);
  return number;
}

const Json& Campaign::rules(std::string_view section) const {
  auto known = rules_.find(section);
  if (known == rules_.end()) {
    known = rules_.emplace(section, std::nullopt).first;
    if (const Json house = get(house_rules_kind, section); !house.is_null()) {
      known->second.emplace(default_rules_(section)).merge_patch(house);
    }
  }
  return known->second ? *known->second : default_rules_(section);
}

bool Campaign::tentatively(const std::function<bool()>& attempt) {
  const dice::Generator dice_before = dice_;
  const std::size_t mark = overwritten_.size();
  ++attempts_open_;
  const bool kept = attempt();
  --attempts_open_;
  for (; !kept && overwritten_.size() > mark; overwritten_.pop_back()) {
    auto& [key, value] = overwritten_.back();
    if (key.first == house_rules_kind) rules_.erase(key.second);
    if (value) {
      changed_[key] = std::move(*value);
    } else {
      changed_.erase(key);
    }
  }
  if (!kept) dice_ = dice_before;
  if (attempts_open_ == 0) overwritten_.clear();
  return kept;
}

bool Campaign::has_changed(std::string_view kind, std::string_view id) const {
  return changed_.contains(Key(kind, id));
}

std::vector<Change> Campaign::changes(std::string_view kind) const {
  std::vector<Change> all;
  for (auto one = changed_.lower_bound(Key(kind, "")); one != changed_.end(); ++one) {
    if (!kind.empty() && one->first.first != kind) break;
    all.push_back({one->first.first, one->first.second, one->second});
  }
  return all;
}

}  // namespace muster::campaign
