// Edits of the numbers that are written out in a source.
#include <cstdlib>

#include "repair/rules/editor.hpp"
#include "text/snippets.hpp"

namespace evade::repair {
namespace {

constexpr long largest_int = 2'000'000'000;

bool is_offset(const Node& number) {
  return number.parent->is(Kind::binary, "+ -") && &number.parent->right() == &number;
}

bool is_exit_status(const Node& number) {
  return number.parent->is(Kind::call, "exit") ||
         (number.parent->kind == Kind::jump && routine_of(number).word == "main");
}

// Whether it is the first value of a variable that keeps the largest or the smallest so far.
bool starts_a_record(const Node& number) {
  const Node& owner = *number.parent;
  const Variable* record = owner.is(Kind::assign, "=") ? owner.left().variable : owner.variable;
  if (record == nullptr || owner.role == Role::step || record->scope->kind == Kind::loop)
    return false;
  return is_ever(*record, [&](const Node& use) {
    const Node* branch = use.enclosing(Kind::branch);
    const Node* test = branch == nullptr ? nullptr : branch->child(Role::condition);
    const auto weighs_it = [&](const Node& part) {
      return part.variable == record &&
             (part.parent->is(Kind::binary, "< <= > >=") || part.parent->is(Kind::call, "min max"));
    };
    return is_written(use) && use.parent->word == "=" && use.parent != &owner &&
           (any_within(*use.parent, weighs_it) ||
            (test != nullptr && any_within(*test, weighs_it)));
  });
}

class Numbers {
 public:
  explicit Numbers(Editor& editor) : editor_(editor), tree_(editor.tree), clues_(editor.clues) {
    for (const Node* node : editor.nodes) {
      const bool is_plain = node->kind == Kind::number && node->role != Role::size;
      const long value = is_plain ? tree_.evaluate(*node).value_or(0) : 0;
      if (value > 2 && elsewhere_.size() < most_elsewhere) elsewhere_.insert(value);
    }
  }

  void change(const Node& node) {
    const std::optional<long> known = tree_.evaluate(node);
    if (!known || node.role == Role::size) return;
    const long value = *known;
    if (is_exit_status(node)) {
      if (value != 0 && (clues_.has(Stop::Kind::exit_status) || clues_.all_fail))
        editor_.add_each(rules.exit_status, "", {{editor_.whole(node, "0")}});
      return;
    }
    if (is_real(node.type) && value == 0 && std::strtod(tree_.code(node).c_str(), nullptr) > 0) {
      for (const char* tolerance : {"1e-9", "1e-6", "1e-12"}) {
        if (std::strtod(tree_.code(node).c_str(), nullptr) < 0.01)
          editor_.replace(rules.wrong_magnitude, node, {tolerance});
      }
      return;
    }
    if (has(tree_.code(node), ".") && !tree_.code(node).ends_with(".0")) return;
    put(rules.near_number, node, value + 1);
    put(rules.near_number, node, value - 1);
    for (const long other : {value + 2, value - 2, -value, 0L, 1L})
      put(rules.wrong_number, node, other);
    for (const long other : elsewhere_) put(rules.wrong_number, node, other, hints.unusual);
    if (clues_.gap && is_result(is_offset(node) ? *node.parent : node))
      put(rules.wrong_number, node, value + (node.parent->word == "-" ? -1 : 1) * *clues_.gap);
    if (is_result(node) && shape_of(clues_.missed) == std::string{hole})
      put(rules.wrong_number, node, number_at(clues_.missed).value_or(0), hints.plainer);
    if (value >= 9) rescale(node, value);
    if (starts_a_record(node)) {
      for (const long other : {-largest_int, largest_int}) put(rules.weak_start, node, other);
      const std::string huge =
          tree_.in(Language::java) ? "1000000000000000000L" : "1000000000000000000";
      // A switch on the number itself would keep its type.
      for (const std::string& text : {'-' + huge, huge}) {
        if (node.parent->type == "long" && node.parent->kind == Kind::assign)
          editor_.add_retyped(rules.weak_start, editor_.whole(node, text));
        if (node.parent->type == "long" && node.parent->kind == Kind::declarator)
          editor_.add_unswitched(rules.weak_start, {editor_.whole(node, text)});
      }
    }
    if (is_offset(node)) turn_offset(node, value);
    if (is_number(node.type)) use_a_variable(node, value);
  }

 private:
  static constexpr std::size_t most_elsewhere = 6;

  void put(const Rule& rule, const Node& node, long other, int hint = 0) {
    const Node& parent = *node.parent;
    const long value = tree_.evaluate(node).value_or(0);
    const bool is_factor = is_arithmetic(parent) && !is_one_of(parent.word, "+ -");
    // `x + 0` and `x * 1` are written by dropping the number.
    if (other == value || (is_offset(node) && other <= 0) || (is_factor && other <= 1) ||
        std::abs(other) > largest_int)
      return;
    if (other < 0 && (parent.kind == Kind::prefix ||
                      (parent.kind == Kind::index && !tree_.in(Language::python))))
      return;
    std::string text = std::to_string(other);
    if (node.type == "long") text += tree_.in(Language::java) ? "L" : "LL";
    if (has(tree_.code(node), ".")) text += ".0";
    const Proposal proposal{
        {editor_.fitted(node, {text, other < 0 ? binds::prefix : binds::atom})}};
    hint += when(clues_.gap && std::abs(*clues_.gap) == std::abs(other - value), hints.fits_gap);
    // Such a number may also size an array, or bound a counter that does.
    if (is_fixed(node, tree_)) {
      if (&rule == &rules.wrong_magnitude && other > value)
        editor_.add_unswitched(rule, proposal.patches, hint + hints.unusual);
    } else if (&rule == &rules.wrong_number) {
      editor_.add(rule, proposal, hint);
    } else {
      editor_.add_each(rule, std::to_string(value).append(">").append(text), proposal, hint);
    }
  }

  void rescale(const Node& node, long value) {
    const long last_digit = value % 10 == 9 ? 9 : 0;
    put(rules.wrong_magnitude, node, value * 10 + last_digit);
    if (value >= 100) put(rules.wrong_magnitude, node, value / 10);
    // 1000000007 with a zero too few, or too many.
    if (value % 100 != 0 && value % 100 < 10 && value > 1000) {
      put(rules.wrong_magnitude, node, value / 10 * 100 + value % 10);
      put(rules.wrong_magnitude, node, value / 100 * 10 + value % 10);
    }
    if (value < clues_.largest && clues_.largest < largest_int) {
      put(rules.wrong_magnitude, node, clues_.largest);
      put(rules.wrong_magnitude, node, clues_.largest + 1, hints.next_choice);
    }
    put(rules.wrong_magnitude, node, value * 2, hints.unusual);
    if (value < largest_int / 1000) put(rules.wrong_magnitude, node, value * 100, hints.unusual);
  }

  // Round a circle of m, a step back is m - 1 steps on.
  void turn_offset(const Node& node, long value) {
    const Node& sum = *node.parent;
    const Node& owner = *sum.parent->parent;
    if (sum.parent->kind != Kind::group || !owner.is(Kind::binary, "%") || sum.word != "+") return;
    if (const std::optional<long> circle = tree_.evaluate(owner.right()))
      put(rules.wrong_sign, node, *circle - value);
  }

  void use_a_variable(const Node& node, long value) {
    const Node& parent = *node.parent;
    if (parent.kind == Kind::list || parent.kind == Kind::macro || !is_read(node, tree_) ||
        (routine_of(node).parent == nullptr && !tree_.in(Language::python)))
      return;
    const bool is_small = std::abs(value) <= 2;
    for (const Variable* variable : editor_.visible(node)) {
      const bool is_its_target = parent.kind == Kind::assign && parent.left().variable == variable;
      if (!is_number(variable->type) || is_flag(*variable, tree_) || is_its_target) continue;
      const Code name{std::string(variable->name)};
      editor_.replace(rules.fixed_for_variable, node, name, when(is_small, hints.unusual));
      if (!is_small && is_input_variable(*variable))
        editor_.replace(rules.fixed_for_variable, node, editor_.join(name, "-", {"1"}),
                        hints.less_plain);
    }
  }

  Editor& editor_;
  const Tree& tree_;
  const Clues& clues_;
  std::set<long> elsewhere_;
};

// `for (i = 0; i < n; i++)` for `for (i = 1; i <= n; i++)`, and the other way round.
void shift_range(Editor& editor, const Node& loop) {
  const Node* start = start_of(loop);
  const Node* test = loop.child(Role::condition);
  if (start != nullptr && test != nullptr && start->kind == Kind::number &&
      test->is(Kind::binary, "< <=")) {
    const long old = editor.tree.evaluate(*start).value_or(0);
    const bool is_strict = test->word == "<";
    const Code end = editor.code(test->right());
    if (is_strict || old > 0) {
      editor.add_each(rules.shifted_range, std::string(test->word),
                      {{editor.whole(*start, std::to_string(old + (is_strict ? 1 : -1))),
                        editor.token(*test, test->key, is_strict ? "<=" : "<")}});
    }
    const Code last = is_strict ? editor.join(end, "-", {"1"}) : end;
    if (is_strict && old == 1)
      editor.add(rules.shifted_range,
                 {{editor.whole(*start, "0"), editor.whole(test->right(), last.text)}},
                 hints.unusual);
    const Node* step = test->neighbour(1);
    if (step != nullptr && step->role == Role::step && step->word == "++" && !reads(loop)) {
      editor.add(rules.loop_direction,
                 {{editor.whole(*start, last.text), editor.token(*test, test->key, ">="),
                   editor.whole(test->right(), std::to_string(old)),
                   editor.token(*step, step->key, "--")}});
    }
  }
  const Node* range = loop.child(Role::range);
  if (range == nullptr || !range->is(Kind::call, "range") || range->children.size() > 3) return;
  const Node& end = range->right();
  if (range->children.size() == 2) {
    editor.replace(rules.shifted_range, end,
                   {"1, " + editor.join(editor.code(end), "+", {"1"}).text});
    editor.replace(rules.near_number, end, {"1, " + editor.tree.code(end)});
  } else if (range->children.size() == 3 && range->children[1]->word == "1") {
    editor.replace(rules.near_number, *range, {"range(" + editor.tree.code(end) + ')'},
                   hints.plainer);
    if (end.is(Kind::binary, "+") && end.right().word == "1")
      editor.replace(rules.shifted_range, *range, {"range(" + editor.tree.code(end.left()) + ')'});
  }
}

}  // namespace

void edit_numbers(Editor& editor) {
  Numbers numbers(editor);
  for (const Node* node : editor.nodes) {
    if (node->kind == Kind::number) numbers.change(*node);
    if (node->kind == Kind::loop || node->kind == Kind::list) shift_range(editor, *node);
  }
}

}  // namespace evade::repair
