#include "chase/setup.hpp"

#include <algorithm>
#include <string>

#include "text/phrase.hpp"

namespace evade::chase {

Position position_of(const Setup& setup) {
  Position position =
      setup.n ? Position::start(*setup.n) : Position{.eastred = setup.cells.value_or(0) / 2};
  position.cells = setup.cells.value_or(position.cells);
  if (setup.n && !setup.eastred && position.eastred >= position.cells) {
    throw Error("cells: n = " + std::to_string(*setup.n) + " starts Eastred on cell " +
                std::to_string(position.eastred) + ", which is off a ring of " +
                counted(position.cells, "cell") + "; leave out n, or say where Eastred starts");
  }
  position.liola = setup.liola.value_or(position.liola);
  position.eastred = setup.eastred.value_or(position.eastred);
  position.traps = setup.traps.value_or(position.traps);
  position.rules.liola_steps = setup.liola_steps.value_or(position.rules.liola_steps);
  position.rules.eastred_steps = setup.eastred_steps.value_or(position.rules.eastred_steps);
  try {
    return checked(std::move(position));
  } catch (const Error& error) {
    std::string message = error.what();
    std::replace(message.begin(), message.end(), '_', '-');
    throw Error(message);
  }
}

}  // namespace evade::chase
