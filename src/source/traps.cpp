#include "source/traps.hpp"

#include <algorithm>
#include <span>

#include "source/streams.hpp"
#include "text/lower_case.hpp"
#include "text/snippets.hpp"

namespace evade::syntax {
namespace {

// The value that a name stands for, if it is given one when declared and never another.
const Node& only_value_of(const Node& node) {
  const Variable* variable = node.kind == Kind::name ? node.variable : nullptr;
  const Node* value = variable == nullptr ? nullptr : variable->origin->child(Role::value);
  const auto may_change = [](const Node* use) {
    return is_written(*use) || use->parent->kind == Kind::call ||
           is_one_of(use->parent->word, "& >>");
  };
  if (value == nullptr || variable->origin->role == Role::parameter ||
      variable->origin->parent->role == Role::parameter ||
      std::any_of(variable->uses.begin(), variable->uses.end(), may_change))
    return without_parentheses(node);
  return without_parentheses(*value);
}

class TrapFinder {
 public:
  explicit TrapFinder(const Tree& tree) : tree_(tree), nodes_(tree.nodes_in_use()) {}

  std::vector<Sighting> find() {
    if (tree_.tokens.is_native()) find_windows_habits();
    if (tree_.in(Language::cpp)) find_mixed_streams();
    if (tree_.in(Language::java)) find_java_streams();
    find_line_ends();
    for (const Node* node : nodes_) {
      if (node->kind == Kind::binary) look_at_operator(*node);
      if (node->kind == Kind::call) look_at_call(*node);
      if (tree_.in(Language::cpp)) look_for_comparator(*node);
    }
    std::stable_sort(found_.begin(), found_.end(),
                     [](const Sighting& a, const Sighting& b) { return a.line < b.line; });
    return found_;
  }

 private:
  void note(const Trap& kind, const Node& node, const Node* cause = nullptr) {
    found_.push_back({&kind, tree_.tokens.line_of(node.first), &node, cause});
  }

  template <class Test>
  [[nodiscard]] const Node* first(Test test) const {
    const auto found =
        std::find_if(nodes_.begin(), nodes_.end(), [&](const Node* node) { return test(*node); });
    return found == nodes_.end() ? nullptr : *found;
  }

  [[nodiscard]] const Node* first_call(std::string_view names) const {
    return first([&](const Node& node) { return node.is(Kind::call, names); });
  }

  // By tokens, since such a source may be no C or C++ at all.
  void find_windows_habits() {
    const Tokens& tokens = tree_.tokens;
    // A source that tests for Windows keeps such habits to Windows.
    for (const Token& directive : tokens.directives()) {
      if (has_any(directive.text, {"WIN32", "_MSC_VER"})) return;
    }
    const auto note_if = [&](bool is_seen, const Trap& kind, const Token& token) {
      if (is_seen) found_.push_back({&kind, tokens.line_at(token.begin)});
    };
    for (const Token& directive : tokens.directives()) {
      const std::string header = in_lower_case(std::string(header_in(directive)));
      note_if(header == "conio.h", traps.conio, directive);
      note_if(is_one_of(header, "stdafx.h pch.h"), traps.project_header, directive);
      note_if(header == "windows.h", traps.windows_header, directive);
      note_if(header == "iostream.h", traps.old_iostream, directive);
    }
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const Token& token = tokens[at];
      note_if(is_one_of(token.text, "scanf_s gets_s printf_s") && tokens[at + 1].text == "(",
              traps.safe_scanf, token);
      note_if(token.text == "__int64", traps.windows_type, token);
      note_if(token.kind == Token::Kind::text && has(token.text, "%I64"), traps.windows_format,
              token);
      note_if(token.text == "void" && tokens[at + 1].text == "main", traps.void_main, token);
      note_if(token.text == "system" &&
                  in_lower_case(std::string(tokens[at + 2].text)).starts_with("\"pause"),
              traps.pause, token);
    }
  }

  void find_mixed_streams() {
    const Node* parting = first_call("sync_with_stdio");
    if (parting == nullptr || !is_one_of(parting->right().word, "false 0 NULL")) return;
    const auto uses = [&](bool (*is_transfer)(const Node&)) {
      return first(
          [&](const Node& node) { return node.kind == Kind::binary && is_transfer(node); });
    };
    if (const Node* call = first_call("printf puts putchar");
        call != nullptr && uses(is_output) != nullptr)
      note(traps.mixed_output, *call, parting);
    if (const Node* call = first_call("scanf getchar gets");
        call != nullptr && uses(is_input) != nullptr)
      note(traps.mixed_input, *call, parting);
  }

  // Whether it is a `new` with this among its own arguments.
  [[nodiscard]] bool wraps(const Node& node, std::string_view stream) const {
    return node.kind == Kind::creation && !node.children.empty() &&
           tree_.code(node.left()) == stream;
  }

  void find_java_streams() {
    const Node* earlier = nullptr;
    for (const Node* node : nodes_) {
      const Node& routine = routine_of(*node);
      const auto calls_it = [&](const Node& call) { return tree_.callee(call) == &routine; };
      const auto repeats_it = [&](const Node& call) {
        return calls_it(call) && is_in_a_loop(call);
      };
      // A pasted class for fast reading may never be used.
      if (wraps(*node, "System.in") &&
          (routine.word == "main" || first(calls_it) != nullptr ||
           (routine.parent == nullptr && node->enclosing(Kind::branch) == nullptr))) {
        if (earlier != nullptr || is_in_a_loop(*node) || first(repeats_it) != nullptr)
          note(traps.second_scanner, *node, earlier);
        if (node->enclosing(Kind::branch) == nullptr) earlier = node;
      }
      const Node& writer = statement_of(*node);
      if (wraps(*node, "System.out") && writer.variable != nullptr &&
          !writer.variable->uses.empty() && tree_.mentions(writer, "PrintWriter BufferedWriter") &&
          !tree_.mentions(writer, "true") &&
          std::ranges::none_of(writer.variable->uses,
                               [&](const Node* use) {
                                 return use->parent->kind != Kind::member &&
                                        tree_.mentions(*use->parent, "true");
                               }) &&
          !tree_.mentions(*tree_.nodes().front(), "flush close"))
        note(traps.never_flushed, writer);
    }
  }

  // Whether a read stops straight after a number or a word.
  [[nodiscard]] bool leaves_line_end(const Node& read) const {
    if (read.kind == Kind::binary) return !tree_.mentions(read, "ws");
    if (read.word != "scanf") return is_one_of(read.word, "next nextInt nextLong nextDouble");
    const std::vector<Conversion> parts = conversions_of(read, tree_);
    return !parts.empty() && parts.back().end + 1 == tree_.end_of(*parts.back().format) &&
           kind_of(parts.back(), tree_) != "c";
  }

  // What a read of a line or a character fills; null if it is no such read, or is thrown away.
  [[nodiscard]] const Node* filled_by_raw(const Node& read) const {
    if (read.is(Kind::call, "getline") && read.children.size() == 3) {
      if (read.left().kind == Kind::member) return read.children[1];
      return read.children[1]->word == "cin" ? &read.right() : nullptr;
    }
    if (read.is(Kind::call, "gets fgets") && read.children.size() > 1) return read.children[1];
    if (read.is(Kind::call, "nextLine"))
      return read.parent->kind == Kind::simple ? nullptr : read.parent;
    const std::vector<Conversion> parts = conversions_of(read, tree_);
    const bool starts_raw = !parts.empty() &&
                            parts[0].begin == tree_.begin_of(*parts[0].format) + 1 &&
                            (kind_of(parts[0], tree_) == "c" || kind_of(parts[0], tree_)[0] == '[');
    return starts_raw ? subject_of(parts[0]) : nullptr;
  }

  void find_line_ends() {
    const Node* previous = nullptr;
    for (const Node* node : nodes_) {
      if (node->is(Kind::call, "ignore get getc fgetc skip fflush") ||
          tree_.callee(*node) != nullptr)
        previous = nullptr;
      if (!is_input(*node) || (node->kind == Kind::binary && is_input(*node->parent))) continue;
      const Node* filled = filled_by_raw(*node);
      if (previous != nullptr && filled != nullptr && leaves_line_end(*previous) &&
          &routine_of(*previous) == &routine_of(*node) && !is_spare(*filled, *node))
        note(traps.line_end_unread, *node, previous);
      previous = node;
    }
  }

  // Whether a read only skips the line end: its variable is never used, or is read again at once.
  [[nodiscard]] static bool is_spare(const Node& filled, const Node& read) {
    if (filled.variable == nullptr) return false;
    const std::vector<const Node*>& uses = filled.variable->uses;
    const auto next = std::find_if(uses.begin(), uses.end(),
                                   [&](const Node* use) { return use->first >= read.end; });
    return next == uses.end() || is_input(*(*next)->parent) || (*next)->parent->word == "&" ||
           is_written(**next);
  }

  void look_at_operator(const Node& node) {
    const bool python = tree_.in(Language::python);
    const Node& left = node.left();
    const Node& right = node.right();
    if (!python && node.is(Kind::binary, "< <= > >=") && left.is(Kind::binary, "< <= > >=") &&
        !left.left().type.empty())
      note(traps.chained_comparison, node);
    // In `x ^ 2 + y ^ 2`, the sum binds first.
    if (node.word == "^" && tree_.tokens[right.first].text == "2" &&
        (is_arithmetic(right) ||
         (node.parent->kind == Kind::group && is_arithmetic(*node.parent->parent))))
      note(traps.caret, node);
    if (python && node.word == "*" && left.is(Kind::list, "[") && left.children.size() == 1 &&
        tree_.tokens[left.left().first].text == "[")
      note(traps.shared_rows, node);
    if (!node.is(Kind::binary, "== !=")) return;
    const Node& remainder = only_value_of(left);
    if (remainder.is(Kind::binary, "%") && is_number(right.type)) {
      const long divisor = tree_.evaluate(remainder.right()).value_or(0);
      if (divisor > 0 && tree_.evaluate(right) >= divisor)
        note(traps.impossible_remainder, node, &remainder);
    }
    const auto is_text = [&](const Node& side) {
      return tree_.in(Language::java)
                 ? side.type == "string"
                 : side.type == "[] char" || (side.kind == Kind::text && side.type == "string");
    };
    if (!python && is_text(left) && is_text(right)) note(traps.same_object, node);
    if (left.variable != nullptr && right.kind == Kind::text && right.type == "string" &&
        tree_.code(right).size() > 2 && is_always_a_raw_line(*left.variable))
      note(traps.carriage_return, node);
  }

  [[nodiscard]] bool is_always_a_raw_line(const Variable& line) const {
    const auto is_read_whole = [](const Node* use) {
      return use->parent->is(Kind::call, "getline") && use->parent->children.size() == 3 &&
             use->parent->children[1]->word == "cin";
    };
    const auto may_trim = [&](const Node* use) {
      return is_written(*use) || use->parent->is(Kind::member, "pop_back erase resize") ||
             use->parent->word == ">>" || tree_.callee(*use->parent) != nullptr;
    };
    return std::any_of(line.uses.begin(), line.uses.end(), is_read_whole) &&
           std::none_of(line.uses.begin(), line.uses.end(), may_trim);
  }

  void look_at_call(const Node& call) {
    const std::span<Node* const> arguments = std::span(call.children).subspan(1);
    const auto is_whole = [](const Node* node) { return is_number(node->type); };
    const bool is_library = tree_.callee(call) == nullptr;
    if (call.word == "pow" && is_library && !arguments.empty() &&
        (!tree_.in(Language::python) || call.left().kind == Kind::member) &&
        std::all_of(arguments.begin(), arguments.end(), is_whole) && ends_up_whole(call))
      note(traps.whole_power, call);
    if (!tree_.tokens.is_native()) return;
    if (call.word == "fflush" && call.right().word == "stdin") note(traps.flushed_input, call);
    if (is_one_of(call.word, "eof feof") && is_negation(*call.parent) &&
        call.parent->role == Role::condition && call.parent->parent->word == "while" &&
        !tree_.mentions(*call.parent->parent, "break return"))
      note(traps.end_tested_early, call);
    if (call.word == "memset" && arguments.size() == 3 && arguments[0]->type.ends_with("[] int")) {
      const long value = tree_.evaluate(*arguments[1]).value_or(0);
      // Larger values, such as 0x3f, are a well-known way to get a huge number.
      if (value > 0 && value < 10) note(traps.filled_bytes, call);
    }
    for (const Conversion& conversion : conversions_of(call, tree_)) {
      if (!fitting_kind(conversion, tree_).empty()) note(traps.wrong_format, call);
    }
    const auto takes_input = [&](const Node* argument) {
      const Node* function = tree_.callee(*argument);
      return is_input(*argument) || (function != nullptr && reads(*function));
    };
    if (tree_.tokens[call.key].text == "(" && !is_one_of(call.word, "min max") &&
        std::count_if(arguments.begin(), arguments.end(), takes_input) > 1)
      note(traps.argument_order, call);
  }

  // Whether a value goes into a `long`, which has more digits than a double.
  static bool ends_up_whole(const Node& node) {
    const Node& parent = *node.parent;
    if (parent.kind == Kind::group || is_arithmetic(parent)) return ends_up_whole(parent);
    return parent.is(Kind::call, "int") ||
           (parent.type == "long" && (parent.kind == Kind::assign || parent.kind == Kind::cast ||
                                      parent.kind == Kind::declarator));
  }

  void look_for_comparator(const Node& node) {
    if (!node.is(Kind::call, "sort stable_sort") || node.children.size() != 4) return;
    const Node& given = node.right();
    const Node* comparator = given.kind == Kind::lambda
                                 ? &given
                                 : tree_.callee({.kind = Kind::call, .word = given.word});
    const Node* body = comparator == nullptr ? nullptr : comparator->child(Role::body);
    if (body == nullptr || body->children.empty()) return;
    // Two equal items come to the last `return`, past any test for a difference.
    const Node* result = body->right().child(Role::value);
    const bool tests_equality =
        tree_.mentions({.first = body->first, .end = body->right().first}, "==");
    if (body->right().kind != Kind::jump || result == nullptr || tests_equality) return;
    const Node& test = without_parentheses(*result);
    // Only the same thing of both items is sure to be equal, unlike `a.end <= b.start`.
    if (test.is(Kind::binary, "<= >=") && test.left().kind == test.right().kind &&
        (test.left().kind != Kind::member || test.left().word == test.right().word))
      note(traps.loose_comparator, test);
  }

  const Tree& tree_;
  const std::vector<const Node*> nodes_;
  std::vector<Sighting> found_;
};

}  // namespace

std::vector<Sighting> sightings_in(const Tree& tree) { return TrapFinder(tree).find(); }

}  // namespace evade::syntax
