#include "app/commands.h"

#include "app/dice/rolls.h"
#include "base/text.h"

namespace muster::app {
namespace {

Reply roll_dice(const Context& context, const Json& arguments) {
  const dice::Expression expression = dice::parse(join(arguments["expression"], " "));
  dice::Cup cup = cup_for(dice::Generator(context.seed), arguments);
  Json rolled = roll_json(expression, roll(expression, cup));
  if (cup.generator().draws() > 0) rolled["seed"] = context.seed;
  warn_of_unused_faces(cup, rolled);
  return {.data = std::move(rolled)};
}

}  // namespace

std::vector<Command> dice_commands() {
  return {{.name = "roll",
           .summary = "Roll dice: 2d6+1, d%, 4d6kh3, 3d6!, 10d6>=5",
           .parameters = {{"expression", Takes::texts, "The dice to roll, like 2d6+1", Given::position},
                          dice_parameter,
                          seed_parameter},
           .run = roll_dice,
           .show = show_roll}};
}

}  // namespace muster::app
