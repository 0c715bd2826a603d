#pragma once

#include <memory>
#include <string>
#include <vector>

#include "check/repair/syntax/tree.hpp"

namespace evade::check::repair {

// How a piece of an edit is switched on, at run time, in a program that holds many edits.
struct Trial {
  enum class Form {
    value,      // in place of an expression
    effect,     // in place of an expression whose value is not used
    statement,  // in place of a statement
    before,     // a statement, before this one
    after,
    and_before,  // a test, joined to this condition
    and_after,
    or_before,
    or_after
  };

  const Node* node;
  Form form;
  std::string text;
};

struct Edit {
  int line;
  std::string text;  // the whole new line
  int cost;          // lower for a likelier bug and a plainer line
  // Empty if only a build of its own can try it, as for a size or a type. Python needs none.
  std::vector<Trial> trials{};
  // Edits that switch off the test or statement that this one changes. If one of them passes too,
  // then this one may have done no more than that, and is no advice.
  std::shared_ptr<const std::vector<Edit>> switch_offs{};
};

// What is known of the bug, and of the problem.
struct Clues {
  std::vector<int> lines{};          // at which it stopped
  std::string message{};             // of that stop; it may name a variable
  bool carries_over = false;         // whether it fails only after an earlier case
  std::vector<std::string> words{};  // of the input and the answers
  std::string letters{};             // of the input's grids
  long largest = 0;                  // number in an input
  long most_cases = 0;
  // The least input and its answer, where both are numbers.
  std::string least{};
  std::string answer_to_least{};
};

// An edit that needs a build of its own gets one if it costs no more than these: before all other
// edits, after the likeliest of them, or at the end.
constexpr int cost_of_the_obvious = 0;
constexpr int cost_of_the_likely = 16;
constexpr int cost_of_the_possible = 32;

// The edits worth trying, the cheapest first. None if the source computes a path or a command.
std::vector<Edit> list_edits(const Tree& tree, const Clues& clues);

}  // namespace evade::check::repair
