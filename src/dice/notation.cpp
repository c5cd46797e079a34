#include <fmt/format.h>

#include <algorithm>
#include <tao/pegtl/ascii.hpp>
#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/parse.hpp>
#include <tao/pegtl/rules.hpp>
#include <tao/pegtl/utf8.hpp>
#include <utility>

#include "base/text.h"
#include "dice/checks.h"
#include "dice/expression.h"

namespace muster::dice {
namespace {

namespace peg = tao::pegtl;

// The grammar only cuts the text into tokens, in postfix order. What they mean is Builder's business.
enum class Token {
  number,
  count,
  sides,
  pool,
  min,
  max,
  explode,
  reroll,
  reroll_once,
  keep_highest,
  keep_lowest,
  drop_highest,
  drop_lowest,
  success,
  comparison,
  argument,
  modifier,
  zero,
  add,
  subtract,
  multiply,
  divide
};

struct Piece {
  Token token;
  std::string_view text;
};

struct Pieces {
  std::vector<Piece> found;
  const char* furthest = nullptr;
};

// Matches Rules and the blanks after them. If they fail, the tokens noted within them are taken back.
template <Token token, class... Rules>
struct Note {
  using rule_t = Note;
  using subs_t = peg::type_list<Rules...>;

  template <peg::apply_mode apply, peg::rewind_mode, template <class...> class Action,
            template <class...> class Control, class Input>
  static bool match(Input& input, Pieces& pieces) {
    const char* start = input.current();
    const std::size_t before = pieces.found.size();
    using Blanks = peg::star<peg::sor<peg::space, peg::utf8::one<0xA0>>>;
    if (!peg::match<peg::seq<Rules..., Blanks>, apply, peg::rewind_mode::required, Action, Control>(input, pieces)) {
      pieces.found.resize(before);
      return false;
    }
    pieces.found.push_back({token, {start, input.current()}});
    pieces.furthest = std::max(pieces.furthest, input.current());
    return true;
  }
};

// clang-format off
namespace grammar {
using namespace peg;
struct Gap : star<sor<space, utf8::one<0xA0>>> {};
struct Digits : plus<digit> {};
struct Minus : utf8::one<'-', 0x2212, 0x2013> {};
struct Signed : Note<Token::argument, opt<one<'-'>>, Digits> {};
struct Amount : opt<Note<Token::argument, Digits>> {};
struct Comparison : Note<Token::comparison, sor<seq<one<'<', '>', '='>, opt<one<'='>>>, utf8::one<0x2264, 0x2265>>> {};
struct Modifier : sor<
    Note<Token::modifier, Note<Token::min, istring<'m', 'i', 'n'>>, Signed>,
    Note<Token::modifier, Note<Token::max, istring<'m', 'a', 'x'>>, Signed>,
    Note<Token::modifier, Note<Token::explode, one<'!'>>>,
    Note<Token::modifier, sor<Note<Token::reroll_once, istring<'r', 'o'>>, Note<Token::reroll, istring<'r'>>>,
         opt<Comparison>, Signed>,
    Note<Token::modifier, sor<Note<Token::keep_lowest, istring<'k', 'l'>>,
                              Note<Token::keep_highest, istring<'k'>, opt<istring<'h'>>>,
                              Note<Token::drop_highest, istring<'d', 'h'>>,
                              Note<Token::drop_lowest, istring<'d', 'l'>>>, Amount>,
    Note<Token::modifier, Note<Token::success, success>, Comparison, Signed>> {};
struct Dice : Note<Token::pool, opt<Note<Token::count, Digits>>, istring<'d'>, Gap,
                   Note<Token::sides, sor<Digits, one<'%', 'f', 'F'>>>, star<Modifier>> {};
struct Sum;
struct Atom : sor<Dice, Note<Token::number, Digits>, seq<one<'('>, Gap, Sum, one<')'>, Gap>> {};
struct Factor : sor<Note<Token::subtract, Note<Token::zero, Minus>, Atom>, seq<opt<one<'+'>, Gap>, Atom>> {};
struct Product : seq<Factor, star<sor<Note<Token::multiply, utf8::one<'*', 'x', 'X', 0xD7>, Gap, Factor>,
                                      Note<Token::divide, utf8::one<'/', 0xF7>, Gap, Factor>>>> {};
struct Sum : seq<Product, star<sor<Note<Token::add, one<'+'>, Gap, Product>,
                                   Note<Token::subtract, Minus, Gap, Product>>>> {};
struct Whole : seq<Gap, Sum, eof> {};
}  // namespace grammar
// clang-format on

bool cut(std::string_view text, Pieces& pieces) {
  pieces.furthest = text.data();
  peg::memory_input<peg::tracking_mode::lazy> input(text.data(), text.size(), "");
  return peg::parse<grammar::Whole>(input, pieces);
}

std::int64_t number_in(std::string_view text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("-0123456789"));
  const auto number = parse_integer(digits);
  if (!number || *number > largest_total || *number < -largest_total) {
    throw InputError(fmt::format("{} is too large", digits), "Keep numbers within " + with_commas(largest_total) + ".");
  }
  return *number;
}

Die die_named(std::string_view sides) {
  if (sides.starts_with('%')) return {.faces = 100};
  if (sides.starts_with('f') || sides.starts_with('F')) return {Die::Kind::fudge, 3};
  const std::int64_t faces = number_in(sides);
  if (faces < 1 || faces > most_sides) {
    throw InputError(fmt::format("a die cannot have {} sides", with_commas(faces)),
                     fmt::format("Give it from 1 to {}.", with_commas(most_sides)));
  }
  return faces == 66 ? Die{Die::Kind::d66, 36} : Die{.faces = static_cast<int>(faces)};
}

Span span_of(std::string_view comparison, std::int64_t number) {
  constexpr std::int64_t beyond = largest_total + 1;
  if (comparison.starts_with(">=") || comparison.starts_with("≥")) return {number, beyond};
  if (comparison.starts_with("<=") || comparison.starts_with("≤")) return {-beyond, number};
  if (comparison.starts_with('>')) return {number + 1, beyond};
  if (comparison.starts_with('<')) return {-beyond, number - 1};
  return {number, number};
}

class Builder {
 public:
  explicit Builder(Expression& expression) : expression_(expression) {}

  void take(const Piece& piece) {
    switch (piece.token) {
      case Token::number: return step(Operation::number, number_in(piece.text));
      case Token::zero: return step(Operation::number);
      case Token::add: return step(Operation::add);
      case Token::subtract: return step(Operation::subtract);
      case Token::multiply: return step(Operation::multiply);
      case Token::divide: return step(Operation::divide);
      case Token::count: pool_.count = number_in(piece.text); return;
      case Token::sides: pool_.die = die_named(piece.text); return;
      case Token::comparison: modifier_.comparison = piece.text; return;
      case Token::argument: modifier_.argument = number_in(piece.text); return;
      case Token::modifier: return modify(trim(piece.text));
      case Token::pool:
        pool_.text = trim(piece.text);
        step(Operation::pool, std::ssize(expression_.pools));
        expression_.pools.push_back(std::exchange(pool_, {}));
        return;
      default: modifier_ = {.token = piece.token};
    }
  }

 private:
  struct Modifier {
    Token token = Token::modifier;
    std::string_view comparison;
    std::int64_t argument = 1;
  };

  void step(Operation operation, std::int64_t operand = 0) { expression_.steps.push_back({operation, operand}); }

  void modify(std::string_view text) {
    const auto once = [&](bool already, std::string_view kind) {
      if (already) throw InputError(fmt::format("\"{}\" is a second {} on the same dice", text, kind), "Give one.");
    };
    const auto set = [&](std::optional<std::int64_t>& field, std::string_view kind) {
      once(field.has_value(), kind);
      field = modifier_.argument;
    };
    switch (modifier_.token) {
      case Token::min: return set(pool_.min, "min");
      case Token::max: return set(pool_.max, "max");
      case Token::drop_highest: return set(pool_.drop_highest, "dh");
      case Token::drop_lowest: return set(pool_.drop_lowest, "dl");
      case Token::keep_highest: once(pool_.keep_lowest.has_value(), "keep"); return set(pool_.keep_highest, "keep");
      case Token::keep_lowest: once(pool_.keep_highest.has_value(), "keep"); return set(pool_.keep_lowest, "keep");
      case Token::explode: return once(std::exchange(pool_.explodes, true), "explosion");
      case Token::success:
        once(pool_.success.has_value(), "count of successes");
        pool_.success = span_of(modifier_.comparison, modifier_.argument);
        return;
      default:
        const bool only_once = modifier_.token == Token::reroll_once;
        once(!pool_.rerolls.empty() && pool_.rerolls_once != only_once, "kind of reroll");
        pool_.rerolls_once = only_once;
        pool_.rerolls.push_back(span_of(modifier_.comparison, modifier_.argument));
    }
  }

  Expression& expression_;
  Pool pool_;
  Modifier modifier_;
};

// The grammar recurses on brackets, so they are counted before it runs.
std::optional<InputError> misshapen(std::string_view text) {
  if (text.empty()) return InputError("there are no dice to roll", "Write dice like 2d6+1.");
  if (text.size() > longest_expression) {
    return InputError("an expression may hold at most " + counted(longest_expression, "character"), "Shorten it.");
  }
  int depth = 0;
  for (const char letter : text) {
    depth += letter == '(' ? 1 : (letter == ')' ? -1 : 0);
    if (depth < 0) return InputError("a bracket is closed that was never opened", "Add a (, or remove the ).");
    if (depth > deepest_brackets) {
      return InputError(fmt::format("brackets may go at most {} deep", deepest_brackets), "Remove some.");
    }
  }
  if (depth > 0) return InputError("a bracket is never closed", "Add the closing ).");
  return std::nullopt;
}

InputError unreadable(std::string_view text, std::size_t read) {
  const std::string_view rest = text.substr(read);
  if (rest.empty()) {
    return InputError(fmt::format("\"{}\" ends too soon", text), "Finish it with a number, as in 2d6+1 or 4d6r1.");
  }
  const bool compares = rest.find_first_of("<>=") == 0;
  return InputError(
      read == 0 ? fmt::format("\"{}\" is not dice", text) : fmt::format("cannot read \"{}\" in \"{}\"", rest, text),
      compares ? "A comparison counts single dice, so it goes right after them: 10d6>=5."
               : "Write dice like 2d6+1, d%, 4d6kh3, 3d6!, 4d6r1, d20min10 or 10d6>=5.");
}

}  // namespace

Expression parse(std::string_view text) {
  text = trim(text);
  if (const auto error = misshapen(text)) throw InputError(*error);
  Pieces pieces;
  if (!cut(text, pieces)) throw unreadable(text, pieces.furthest - text.data());
  Expression expression{.text = std::string(text)};
  Builder builder(expression);
  for (const Piece& piece : pieces.found) builder.take(piece);
  check(expression);
  return expression;
}

bool is_notation(std::string_view text) {
  Pieces pieces;
  return !misshapen(text) && cut(text, pieces);
}

}  // namespace muster::dice
