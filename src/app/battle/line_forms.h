#pragma once

#include <string>
#include <vector>

#include "app/battle/game.h"
#include "app/battle/line_reader.h"

// The shapes that the rest of a typed line can take. Each reads one into an action, or throws InputError.
namespace muster::app::line_forms {

struct Typed {
  const Game& game;
  std::string word;
  LineReader rest;

  std::vector<std::string> units() const;
  std::vector<std::string> leaders() const;
  std::string unit() { return rest.take_name(units(), "unit"); }
  std::string leader() { return rest.take_name(leaders(), "unit"); }
  std::string side();
  std::string zone();
  void skip_preposition();
  // Whether an order, rather than a ruling, is how this unit would act now.
  bool has_turn(const std::string& name) const;
};

Json bare(Typed& typed);
Json on_unit(Typed& typed);
Json order_for_unit(Typed& typed);
Json attack(Typed& typed);
Json move_line(Typed& typed);
Json fall_back(Typed& typed);
Json faces(Typed& typed);
Json count(Typed& typed);
Json modifier(Typed& typed);
Json set_line(Typed& typed);
Json rule_line(Typed& typed);
Json add_line(Typed& typed);
Json with_amount(Typed& typed);
Json hero_line(Typed& typed);
Json aside_line(Typed& typed);
Json on_a_roll(Typed& typed);
Json merge_line(Typed& typed);
Json goal_line(Typed& typed);

}  // namespace muster::app::line_forms
