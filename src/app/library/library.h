#pragma once

#include <functional>
#include <vector>

#include "app/command.h"
#include "store/library/library.h"

// Commands that only the page needs: drafts, the dressing of a battle's table, and tables for play on paper.
namespace muster::app::library {

enum class Use { read, write };

// Runs `work` in one transaction on the library of the campaign or, without one, of the home folder.
void with_library(const Context& context, Use use, const std::function<void(store::Library&)>& work);

// Throws StaleError unless the leaf is as the page last saw it, and InputError if it has grown past its limit.
void save_leaf(store::Library& library, store::Library::Shelf shelf, store::Leaf& leaf, const Json& arguments);

inline constexpr Parameter revision_parameter{"revision", Takes::integer, "The revision that was last read"};
inline constexpr Parameter battle_parameter{"battle", Takes::integer, "A saved battle's number", Given::position};

std::vector<Command> draft_commands();
std::vector<Command> tabletop_commands();
Command reference_command();

}  // namespace muster::app::library
