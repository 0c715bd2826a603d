// What the two games' sessions share.
#pragma once

#include <string>
#include <vector>

#include "render/scene.hpp"

namespace evade::play {

enum class Status { playing, won, lost };

// "Hint: left: 1 route wins; down: loses by turn 3."
inline std::string list_hints(const std::vector<render::Choice>& choices,
                              std::string (*name_of_move)(int)) {
  std::string text;
  for (const render::Choice& choice : choices)
    text += (text.empty() ? "Hint: " : "; ") + name_of_move(choice.move) + ": " + choice.hint;
  return text + '.';
}

}  // namespace evade::play
