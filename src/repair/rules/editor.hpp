#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "repair/rules/fences.hpp"
#include "repair/rules/places.hpp"
#include "repair/rules/table.hpp"
#include "source/streams.hpp"

namespace evade::repair {

// New text for some bytes of a node.
struct Patch {
  const Node* node = nullptr;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
};

// An edit in the making. Without toggles, they are worked out from the patches. Without patches it
// is nothing, and so is any sum that it is part of.
struct Proposal {
  std::vector<Patch> patches;
  std::vector<Toggle> toggles{};
};

Proposal operator+(Proposal one, const Proposal& other);

// An expression, and how tightly it holds together.
struct Code {
  std::string text;
  int precedence = binds::atom;
};

// Collects the edits that the rules propose. It drops those that cross a fence, adjusts their costs
// to the place and the clues, and works out how each can be switched on at run time.
class Editor {
 public:
  Editor(const Tree& source, const Clues& known);

  const Tree& tree;
  const Clues& clues;
  const Fences fences;
  const std::vector<const Node*> nodes;  // in code that is used

  // editor.cpp. Each `hint` is a sum from the table of hints.
  void add(const Rule& rule, Proposal proposal, int hint = 0);
  void replace(const Rule& rule, const Node& node, const Code& code, int hint = 0);

  // Also adds it together with the others of this rule and `kind`, for a slip that was repeated.
  void add_each(const Rule& rule, const std::string& kind, const Proposal& proposal, int hint = 0);

  // For an expression whose type changes.
  void add_retyped(const Rule& rule, const Patch& patch, int hint = 0);

  // For an edit that only a build of its own can try.
  void add_unswitched(const Rule& rule, std::vector<Patch> patches, int hint = 0);

  // Whether a stop names it, or is on a line that does.
  [[nodiscard]] bool is_suspect(const Variable& variable) const {
    return suspects_.contains(&variable);
  }

  std::vector<Edit> take_edits();

  // layout.cpp: code in the source's own language and manner.
  [[nodiscard]] Patch whole(const Node& node, std::string text) const;
  [[nodiscard]] Patch token(const Node& node, std::size_t index, std::string text) const;
  [[nodiscard]] Patch ahead_of(const Node& node, std::string text) const;
  [[nodiscard]] Patch behind(const Node& node, std::string text) const;

  // With parentheses, if the place needs them.
  [[nodiscard]] Patch fitted(const Node& node, const Code& code) const;

  // A statement on a line of its own. In its text, '\n' starts a line and '\t' indents it.
  [[nodiscard]] Proposal insertion(const Node& beside, Form side,
                                   const std::string& statement) const;
  [[nodiscard]] Proposal removal(const Node& statement) const;

  // Braces round a body that has none, and the statements after it up to `last`.
  [[nodiscard]] std::vector<Patch> braces(const Node& body, const Node& last) const;

  // The text of a node, on one line, with these patches, which are in the order of the text.
  [[nodiscard]] std::string rewritten(const Node& node, const std::vector<Patch>& patches) const;

  [[nodiscard]] Code code(const Node& node) const;
  [[nodiscard]] Code join(const Code& left, std::string_view word, const Code& right) const;

  // An operator, spaced as this source spaces them. Give `&&` and `||` as in C.
  [[nodiscard]] std::string sign(std::string_view word) const;
  [[nodiscard]] std::string truth(bool value) const;
  [[nodiscard]] std::string statement(const std::string& text) const;
  [[nodiscard]] std::string only_if(const std::string& test) const;

  // How the function round `place` says yes or no; empty if it returns neither.
  [[nodiscard]] std::string returning(const Node& place, bool value) const;

  // "Math.max", "std::max" or "max"; empty if this source has no such function.
  [[nodiscard]] std::string library(const std::string& function) const;

  // visibility.cpp: the variables that can be read at a node.
  [[nodiscard]] std::vector<const Variable*> visible(const Node& place) const;
  [[nodiscard]] std::vector<const Variable*> visible_after(const Node& statement) const;

  // Whether all the names in `piece` would mean the same there, leaving out some of its parts.
  [[nodiscard]] bool can_copy(const Node& piece, const Node& place,
                              const std::vector<const Node*>& except = {}) const;

  // Pairs such as `r + 1` and `nc` that stand side by side in this function, and could stand here.
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> positions_near(
      const Node& place) const;

  // Whether two variables are easily taken for each other, as `x` and `nx` or `w` and `h` are.
  [[nodiscard]] bool are_akin(const Variable& one, const Variable& other) const;

 private:
  struct Repeats {
    Proposal proposal;
    int count = 0;
    int hint = 0;
  };

  void study_stops();
  void keep(const Rule& rule, Proposal proposal, int hint);
  [[nodiscard]] std::vector<Toggle> toggles_for(const std::vector<Patch>& patches) const;
  [[nodiscard]] std::vector<NewLine> lines_with(const std::vector<Patch>& patches) const;
  std::shared_ptr<const std::vector<Edit>> switch_offs(const Rule& rule, const Proposal& proposal);

  [[nodiscard]] int hints_of_phrase(const std::vector<Patch>& patches) const;
  [[nodiscard]] std::string indent_of(const Node& statement) const;
  [[nodiscard]] Patch line_after(const Node& statement, const std::string& lines) const;
  [[nodiscard]] bool can_read(const Variable& variable, const Node& place) const;

  std::unordered_map<std::string, int> phrases_;  // how often each stands in the source
  std::vector<std::pair<const Node*, const Node*>> positions_;
  std::set<const Node*> nested_macros_;
  std::set<const Variable*> suspects_;
  std::map<int, int> hints_by_line_;
  std::map<const Node*, std::shared_ptr<const std::vector<Edit>>> switch_offs_;
  std::map<std::pair<const Rule*, std::string>, Repeats> repeats_;
  bool spaced_ = true;
  std::string indent_step_;
  std::vector<Edit> edits_;
};

// Each proposes the edits of one file in families/.
void cure_traps(Editor& editor);
void edit_operators(Editor& editor);
void edit_numbers(Editor& editor);
void edit_arithmetic(Editor& editor);
void edit_names(Editor& editor);
void edit_orders(Editor& editor);
void edit_texts(Editor& editor);
void edit_input(Editor& editor);
void edit_output(Editor& editor);
void edit_flow(Editor& editor);
void edit_statements(Editor& editor);
void add_conditions(Editor& editor);
void add_resets(Editor& editor);
void edit_declarations(Editor& editor);
void edit_python(Editor& editor);

}  // namespace evade::repair
