#include "evade/umbrella/beams.hpp"

#include "evade/error.hpp"

namespace evade::umbrella {

Beams::Beams() : letters_("URDL") {}

Beams::Beams(std::string_view letters) : letters_(letters) {
  for (char& letter : letters_) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  if (letters_.empty() || letters_.find_first_not_of("URDL-") != std::string::npos) {
    throw Error("found \"" + std::string(letters) +
                "\"; expected letters from URDL, with - for a turn without fire");
  }
}

Direction Beams::in_turn(Index turn) const {
  return static_cast<Direction>(letters_[(turn - 1) % letters_.size()]);
}

}  // namespace evade::umbrella
