#include "store/campaign/search_index.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "base/text.h"
#include "campaign/frame/records.h"

namespace muster::store {
namespace {

// Runs of letters and digits, folded. Each begins with a mark of the record's kind, so that a search of one kind
// never steps over the others.
void add_terms(std::set<std::string>& terms, std::string_view kind, std::string_view text) {
  constexpr std::size_t longest_term = 100;
  const std::string mark = fmt::format("{:06x}", campaign::checksum(kind) & 0xffffffU);
  const std::string folded = fold(text) + " ";
  std::string word;
  for (std::string_view rest = folded; !rest.empty();) {
    utf8proc_int32_t point = 0;
    const auto length = std::max<utf8proc_ssize_t>(
        1, utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()), std::ssize(rest), &point));
    const utf8proc_category_t category = utf8proc_category(point);
    const bool in_word = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
    // Chinese and Japanese put no spaces between words, so each of their wide characters is a term.
    const bool stands_alone = in_word && utf8proc_charwidth(point) == 2;
    if ((!in_word || stands_alone) && !word.empty()) terms.insert(mark + std::exchange(word, {}));
    if (stands_alone) {
      terms.insert(mark + std::string(rest.substr(0, length)));
    } else if (in_word && word.size() < longest_term) {
      word += rest.substr(0, length);
    }
    rest.remove_prefix(length);
  }
}

std::vector<std::string> terms_of(std::string_view kind, const Json& value) {
  if (!value.contains("text") || !value["text"].is_string()) return {};
  std::set<std::string> terms;
  for (const char* key : {"name", "text", "reading"}) {
    if (value.contains(key) && value[key].is_string()) add_terms(terms, kind, value[key].get_ref<const std::string&>());
  }
  return {terms.begin(), terms.end()};
}

}  // namespace

void SearchIndex::add(std::int64_t event, std::string_view kind, const Json& value) {
  constexpr std::size_t most_waiting = 2000;
  const std::vector<std::string> terms = terms_of(kind, value);
  if (terms.empty()) return;
  waiting_rows_[event] = join(terms, " ");
  waiting_words_.insert(terms.begin(), terms.end());
  if (waiting_rows_.size() >= most_waiting) flush();
}

void SearchIndex::remove(std::int64_t event, std::string_view kind) {
  if (event == 0 || waiting_rows_.erase(event) > 0) return;
  Rows row = database_->query(R"(SELECT value FROM events WHERE number = ? AND instr(value, '"text":'))", event);
  if (!row.next()) return;
  const std::vector<std::string> terms = terms_of(kind, Json::parse(row.text(0), nullptr, false));
  if (terms.empty()) return;
  database_->run("INSERT INTO search (search, rowid, words) VALUES ('delete', ?, ?)", event, join(terms, " "));
}

void SearchIndex::flush() {
  if (waiting_words_.empty()) return;
  database_->run("INSERT INTO search (rowid, words) SELECT value ->> 0, value ->> 1 FROM json_each(?)",
                 Json(std::exchange(waiting_rows_, {})).dump());
  database_->run("INSERT OR IGNORE INTO words SELECT value FROM json_each(?)",
                 Json(std::exchange(waiting_words_, {})).dump());
}

std::string SearchIndex::expression(std::string_view kind, std::string_view query) {
  flush();
  // FTS5 reads every match of a prefix before it gives the first, but streams whole words. So a prefix is spelt out
  // as the words that begin with it, unless they are many.
  constexpr std::size_t most_spellings = 24;
  constexpr std::size_t most_terms = 100;
  std::set<std::string> terms;
  add_terms(terms, kind, query);
  if (terms.size() > most_terms) throw InputError(fmt::format("a search may have {} words at most", most_terms));
  std::vector<std::string> clauses;
  for (const std::string& term : terms) {
    std::vector<std::string> spellings;
    Rows rows = database_->query("SELECT word FROM words WHERE word >= ? AND word < ? LIMIT ?", term, term + "\xff",
                                 most_spellings + 1);
    while (rows.next()) spellings.push_back('"' + rows.text(0) + '"');
    if (spellings.empty()) return {};
    clauses.push_back(spellings.size() > most_spellings ? '"' + term + "\"*" : "(" + join(spellings, " OR ") + ")");
  }
  return join(clauses, " AND ");
}

}  // namespace muster::store
