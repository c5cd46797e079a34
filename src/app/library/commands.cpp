#include "app/commands.h"

#include "app/battle/service.h"
#include "app/library/library.h"
#include "base/error.h"

namespace muster::app {
namespace library {

void with_library(const Context& context, Use use, const std::function<void(store::Library&)>& work) {
  with_battle_book(context, use == Use::write, [&](store::BattleBook& book) {
    store::Library library(book.database());
    work(library);
  });
}

void save_leaf(store::Library& library, store::Library::Shelf shelf, store::Leaf& leaf, const Json& arguments) {
  constexpr std::size_t largest_leaf = 2'000'000;
  if (arguments.value("revision", std::int64_t{0}) != leaf.revision) {
    throw StaleError("this was changed elsewhere since it was read", "Read it again.");
  }
  if (leaf.content.dump().size() > largest_leaf) throw InputError("that is over the limit of 2 MB");
  library.write(shelf, leaf);
}

}  // namespace library

std::vector<Command> library_commands() {
  std::vector<Command> commands = library::draft_commands();
  for (Command& command : library::tabletop_commands()) commands.push_back(std::move(command));
  commands.push_back(library::reference_command());
  for (Command& command : commands) command.fronts = Fronts::page;
  return commands;
}

}  // namespace muster::app
