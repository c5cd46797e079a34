#include "formats/csv.h"

#include <csv.h>

#include <algorithm>
#include <map>
#include <optional>

#include "base/cutting.h"
#include "base/text.h"

namespace muster::formats {
namespace {

// Apostrophes are looked through, so that text which starts with its own gets one more and reads back whole.
bool opens_formula(std::string_view cell) {
  const auto first = cell.find_first_not_of('\'');
  return first != std::string_view::npos && std::string_view("=+-@\t\r").find(cell[first]) != std::string_view::npos;
}

// libcsv, for the length of one row.
class RowParser {
 public:
  RowParser(char separator, unsigned char options, char quote = '"') {
    csv_init(&parser_, options | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser_, separator);
    csv_set_quote(&parser_, quote);
    csv_set_blk_size(&parser_, 1000);
  }
  ~RowParser() { csv_free(&parser_); }
  RowParser(const RowParser&) = delete;
  RowParser& operator=(const RowParser&) = delete;

  // Takes one row off the text, or leaves it all if the row is malformed.
  bool take_row(std::string_view& text) {
    std::string_view rest = text;
    for (; terminator_ == 0 && !rest.empty(); ++lines) {
      const std::string_view line = take_line(rest);
      if (csv_parse(&parser_, line.data(), line.size(), on_cell, on_end, this) != line.size()) return false;
    }
    if (terminator_ == 0 && csv_fini(&parser_, on_cell, on_end, this) != 0) return false;
    text = rest;
    return true;
  }

  // Whether a line end closed the row, rather than the end of the text.
  bool ended() const { return terminator_ > 0; }

  std::vector<std::string> cells;
  int lines = 0;

 private:
  static void on_cell(void* bytes, std::size_t size, void* self) {
    std::string_view cell(static_cast<const char*>(bytes), size);
    if (cell.starts_with('\'') && opens_formula(cell)) cell.remove_prefix(1);
    static_cast<RowParser*>(self)->add(cell);
  }
  static void on_end(int terminator, void* self) { static_cast<RowParser*>(self)->terminator_ = terminator; }

  // A spreadsheet may write thousands of empty cells after the last. One cell too many is enough to be refused.
  void add(std::string_view cell) {
    constexpr std::size_t most_kept_empty = 100;
    if (++cells_read_ > most_kept_empty && cell.empty()) return;
    cells.resize(std::min(cells_read_, most_cells_in_a_row + 1));
    cells.back() = cell;
  }

  csv_parser parser_{};
  std::size_t cells_read_ = 0;
  int terminator_ = 0;
};

// A typed line may hold quotation marks that quote no cell: 6" nails, or "Halt!" he cries.
std::optional<std::vector<std::string>> cells_with_stray_quotes(std::string_view line, char separator) {
  const std::string ended = std::string(line) + '\n';
  std::string_view rest = ended;
  if (RowParser lenient(separator, 0); lenient.take_row(rest) && lenient.ended()) return std::move(lenient.cells);
  if (std::ranges::count(line, '"') % 2 != 0) return std::nullopt;
  RowParser unquoted(separator, 0, '\0');
  unquoted.take_row(line);
  return std::move(unquoted.cells);
}

// Stops when `take` returns false, or at an unclosed quotation, whose line it returns.
template <class Take>
int read_rows(std::string_view text, char separator, Take take) {
  for (int line = 1; !text.empty();) {
    CsvRow row{.line = line};
    if (RowParser strict(separator, CSV_STRICT); strict.take_row(text)) {
      row.cells = std::move(strict.cells);
      line += strict.lines;
    } else if (auto cells = cells_with_stray_quotes(take_line(text), separator)) {
      row.cells = std::move(*cells);
      ++line;
    } else {
      return line;
    }
    const auto blank = [](const std::string& cell) { return trim(cell).empty(); };
    if (!std::ranges::all_of(row.cells, blank) && !take(std::move(row))) break;
  }
  return 0;
}

// Excel's way of naming the separator, on the first line.
std::optional<char> declared_separator(std::string_view text) {
  std::string_view line = take_line(text);
  line = line.substr(0, line.find_first_of("\r\n"));
  return line.size() == 5 && line.starts_with("sep=") ? std::optional(line[4]) : std::nullopt;
}

}  // namespace

void check_cell_counts(std::size_t in_row, std::size_t in_all, int line) {
  if (in_row > most_cells_in_a_row)
    throw InputError("this row is over the limit of " + counted(most_cells_in_a_row, "cell"), {}, {.line = line});
  if (in_all > most_cells) throw InputError("it is over the limit of " + counted(most_cells, "cell"), "Split it.");
}

char find_separator(std::string_view text) {
  if (const auto declared = declared_separator(text)) return *declared;
  constexpr std::size_t rows_sampled = 200;
  const std::string_view sample = text.substr(0, 100'000);
  char best = ',';
  std::pair<int, int> best_score;
  for (const char separator : {'\t', '|', ';', ','}) {
    std::map<std::size_t, int> rows_by_width;
    std::size_t rows = 0;
    int agreeing = 0;
    read_rows(sample, separator, [&](const CsvRow& row) {
      if (row.cells.size() > 1) agreeing = std::max(agreeing, ++rows_by_width[row.cells.size()]);
      return ++rows < rows_sampled;
    });
    // A comma or semicolon with a space after it is more likely prose, which settles a tie.
    const bool in_prose =
        (separator == ',' || separator == ';') && sample.find(std::string{separator, ' '}) != std::string_view::npos;
    const std::pair<int, int> score(agreeing, in_prose ? 0 : 1);
    if (agreeing > 0 && score > best_score) std::tie(best, best_score) = std::pair(separator, score);
  }
  return best;
}

std::vector<CsvRow> read_csv(std::string_view text) { return read_csv(text, find_separator(text)); }

std::vector<CsvRow> read_csv(std::string_view text, char separator) {
  std::vector<CsvRow> rows;
  std::size_t cells = 0;
  const int unclosed = read_rows(text, separator, [&](CsvRow row) {
    check_cell_counts(row.cells.size(), cells += row.cells.size(), row.line);
    rows.push_back(std::move(row));
    return true;
  });
  if (unclosed != 0) {
    throw UnclosedQuotation("a quotation mark opens a cell and is never closed", "Close it, or remove it.",
                            {.line = unclosed});
  }
  if (declared_separator(text) && !rows.empty()) rows.erase(rows.begin());
  return rows;
}

std::string write_csv(const std::vector<std::vector<std::string>>& rows, std::size_t number_columns) {
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    for (const std::string& given : row) {
      const bool negative_number = &given - row.data() < static_cast<std::ptrdiff_t>(number_columns) &&
                                   given.starts_with('-') && parse_number(given);
      const std::string cell = opens_formula(given) && !negative_number ? "'" + given : given;
      if (&given != row.data()) text += ',';
      if (cell.find_first_of(",;|\t\"\r\n") == std::string::npos && trim(cell) == cell) {
        text += cell;
        continue;
      }
      std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
      csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
      text += quoted;
    }
    text += "\r\n";
  }
  return text;
}

}  // namespace muster::formats
