#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "campaign/company/party.h"
#include "campaign/frame/hooks.h"

// What is said in the company's camp, and of the company outside it.
namespace muster::campaign {

// From "hostile" to "helpful".
const std::vector<std::string>& reactions();

struct Reaction {
  std::string word;
  std::string dice;
};

Reaction roll_reaction(Campaign& campaign, int modifier);

// Word of the company, on its way to a place or faction.
struct Word {
  std::string among;
  std::string deed;  // how it set out, as whole sentences for the annals
  int modifier = 0;
};

// Rolls how it is received, with the company's standing there, and moves that standing.
void spread_word(Campaign& campaign, const Party& party, const Word& word);

// The hook by which something may happen in camp, on a day of rest.
void stir_camp(Campaign& campaign, Day& day);

}  // namespace muster::campaign
