// Edits that add arithmetic to a value: an offset, a factor, a remainder, a limit, a cast.
#include <fmt/format.h>

#include "repair/rules/editor.hpp"
#include "text/snippets.hpp"

namespace evade::repair {
namespace {

constexpr std::size_t most_moduli = 3;

// Whether another expression of its type could stand there, and not just as well round its parent.
bool is_a_value(const Node& node, const Tree& tree) {
  const Node& parent = *node.parent;
  return (is_number(node.type) || is_real(node.type)) && is_read(node, tree) && !is_tested(node) &&
         node.kind != Kind::number && node.kind != Kind::assign && parent.kind != Kind::group &&
         parent.kind != Kind::prefix && !reads(node);
}

void add_offset(Editor& editor, const Node& node) {
  const Node& parent = *node.parent;
  const Node& inner = without_parentheses(node);
  const bool has_offset = inner.is(Kind::binary, "+ -") && inner.right().kind == Kind::number;
  const bool against_number = is_comparison(parent) && parent.right().kind == Kind::number;
  if (has_offset || parent.is(Kind::binary, "+ -") || against_number) return;

  // `i < n - 1` is plainer than `i + 1 < n`.
  const bool is_less_plain = (is_comparison(parent) && !is_a_limit(node)) || inner.word == "%";
  for (const long amount : {1, -1}) {
    if (amount > 0 && counts_reads(node)) continue;
    const Code code = editor.join(editor.code(inner), amount > 0 ? "+" : "-", {"1"});
    const int hint = when(is_less_plain, hints.less_plain) +
                     when(editor.clues.gap == amount && is_result(node), hints.fits_gap) +
                     when(is_real(node.type), hints.unusual);
    // Positions that are printed side by side count from the same number.
    const std::string kind = is_output(parent) ? "" : editor.tree.code(node);
    editor.add_each(rules.off_by_one, kind + std::to_string(amount), {{editor.fitted(inner, code)}},
                    hint);
  }
}

void add_operand(Editor& editor, const Node& node) {
  const Tree& tree = editor.tree;
  const Code value = editor.code(node);
  if (is_result(node) || is_comparison(*node.parent) || node.parent->is(Kind::binary, "+ -")) {
    const int hint = when(!is_result(node) && !is_a_limit(node), hints.unusual);
    editor.replace(rules.missing_factor, node, editor.join({"2"}, "*", value), hint);
    editor.replace(rules.missing_factor, node,
                   editor.join(value, tree.in(Language::python) ? "//" : "/", {"2"}), hint);
  }
  const bool is_beside_a_product =
      node.parent->is(Kind::binary, "+ -") && tree.mentions(*node.parent, "* pow");
  if (node.kind == Kind::name && (is_comparison(*node.parent) || is_beside_a_product))
    editor.replace(rules.missing_factor, node, editor.join(value, "*", value));
  if (!is_result(node) && !is_comparison(*node.parent)) return;
  for (const Variable* variable : editor.visible(node)) {
    if (!is_scalar(variable->type) || is_real(variable->type) != is_real(node.type) ||
        is_one_of(variable->type, "bool char") || is_flag(*variable, tree) ||
        tree.mentions(node, variable->name) || counts_reads(node))
      continue;
    const bool is_printed = is_output(*node.parent);
    if (!is_printed && !is_input_variable(*variable)) continue;
    const Code name{std::string(variable->name)};
    const int hint = when(!is_result(node), hints.unusual);
    editor.replace(rules.missing_term, node, editor.join(value, "+", name), hint);
    editor.replace(rules.missing_term, node, editor.join(value, "-", name), hint);
    if (is_printed && is_input_variable(*variable))
      editor.replace(rules.missing_term, node, editor.join(name, "-", value), hint);
  }
}

// What the source takes remainders by.
std::vector<const Node*> moduli_in(const Editor& editor) {
  std::vector<const Node*> moduli;
  std::set<std::string> seen;
  for (const Node* node : editor.nodes) {
    const bool divides = node->is(Kind::binary, "%") || node->is(Kind::assign, "%=");
    if (divides && is_number(node->right().type) && moduli.size() < most_moduli &&
        seen.insert(editor.tree.code(node->right())).second)
      moduli.push_back(&node->right());
  }
  return moduli;
}

// The size of the short table whose entry it picks, or the number of cases that it is tested for.
std::set<long> circle_sizes(const Node& node, const Tree& tree) {
  constexpr long longest_circle = 64;
  const Variable* holder =
      node.parent->kind == Kind::declarator ? node.parent->variable : node.variable;
  std::set<long> sizes;
  std::set<long> cases;
  for (const Node* use : holder == nullptr ? std::vector{&node} : holder->uses) {
    const Node& parent = *use->parent;
    if (parent.is(Kind::binary, "==")) cases.insert(tree.evaluate(parent.right()).value_or(0));
    const Variable* table = parent.kind == Kind::index ? parent.left().variable : nullptr;
    // The side of a grid is no circle.
    if (table == nullptr || table == holder || (use == &node && parent.role == Role::head))
      continue;
    const Node* size = table->origin->child(Role::size);
    const Node* entries = table->origin->child(Role::value);
    if (size != nullptr)
      sizes.insert(tree.evaluate(*size).value_or(0));
    else if (entries != nullptr && entries->kind == Kind::list)
      sizes.insert(std::ssize(entries->children));
  }
  if (cases.size() > 1) sizes.insert({std::ssize(cases), std::ssize(cases) + 1});
  std::erase_if(sizes, [](long size) { return size < 2 || size > longest_circle; });
  return sizes;
}

void add_remainder(Editor& editor, const Node& node, const std::vector<const Node*>& moduli) {
  const Tree& tree = editor.tree;
  const Node& parent = *node.parent;
  const Node& inner = without_parentheses(node);
  if (inner.word == "%") {
    if (tree.in(Language::python) ||
        (!tree.mentions(inner.left(), "-") && !editor.clues.is_negative))
      return;
    const Code modulus = editor.code(inner.right());
    return editor.replace(rules.negative_remainder, inner,
                          editor.join(editor.join(editor.code(inner), "+", modulus), "%", modulus),
                          when(editor.clues.is_negative, hints.fits_failure));
  }
  if (is_arithmetic(parent) || is_a_limit(node) ||
      (parent.parent->kind == Kind::loop && is_comparison(parent)))
    return;
  std::vector<Code> divisors;
  for (const Node* modulus : moduli) {
    if (editor.can_copy(*modulus, node)) divisors.push_back(editor.code(*modulus));
  }
  for (const long size : circle_sizes(node, tree)) divisors.push_back({std::to_string(size)});
  for (const Code& divisor : divisors) {
    editor.replace(rules.missing_remainder, node, editor.join(editor.code(node), "%", divisor),
                   when(!is_result(node), hints.unusual));
    // `sum += x` has no value to take the remainder of.
    if (parent.is(Kind::assign, "+= *=") && parent.parent->kind == Kind::simple)
      editor.add(rules.missing_remainder,
                 editor.insertion(*parent.parent, Form::after,
                                  editor.statement(tree.code(parent.left()) + editor.sign("%=") +
                                                   divisor.text)));
  }
}

// Where things are counted from 1, a remainder of 0 stands for the last of them.
void count_from_one(Editor& editor, const Node& remainder) {
  const Node& store = *remainder.parent;
  if (!store.is(Kind::assign, "=") || store.parent->kind != Kind::simple) return;
  const std::string name = editor.tree.code(store.left());
  editor.add(rules.zero_remainder,
             editor.insertion(*store.parent, Form::after,
                              editor.only_if(name + editor.sign("==") + '0') +
                                  editor.statement(name + editor.sign("=") +
                                                   editor.tree.code(remainder.right()))));
}

Code choice(const Editor& editor, const std::string& test, const std::string& then,
            const Node& otherwise) {
  const Code value = editor.code(otherwise);
  const std::string rest = value.precedence < binds::choice ? '(' + value.text + ')' : value.text;
  return {editor.tree.in(Language::python) ? fmt::format("{} if {} else {}", then, test, rest)
                                           : fmt::format("{} ? {} : {}", test, then, rest),
          binds::choice};
}

// `max(0, x - y)` and `abs(x - y)`.
void keep_from_below(Editor& editor, const Node& node) {
  const Tree& tree = editor.tree;
  const Node& inner = without_parentheses(node);
  const Node& parent = *node.parent;
  const bool is_printed = is_output(parent) && editor.clues.is_negative;
  if ((!inner.is(Kind::binary, "-") && !is_printed) || tree.mentions(node, "++ --")) return;
  const int hint = when(editor.clues.is_negative, hints.fits_failure);
  const std::string value = tree.code(inner);
  const std::string below_zero = value + editor.sign("<") + '0';
  const std::string size = tree.in(Language::c) && node.type != "int" ? "" : editor.library("abs");
  if (inner.word != "-" || inner.right().kind != Kind::number) {
    if (!size.empty())
      editor.replace(rules.missing_absolute, node, {size + '(' + value + ')'}, hint);
    else if (inner.word == "-")
      editor.replace(
          rules.missing_absolute, node,
          choice(
              editor, editor.join(editor.code(inner.left()), "<", editor.code(inner.right())).text,
              editor.join(editor.code(inner.right()), "-", editor.code(inner.left())).text, inner),
          hint);
  }
  const std::string larger =
      node.type == "int" && !tree.mentions(node, "size length") ? editor.library("max") : "";
  const Node& statement = *parent.parent;
  if (!larger.empty()) {
    editor.replace(rules.missing_clamp, node, {larger + "(0, " + value + ')'}, hint);
  } else if ((parent.kind == Kind::declarator || parent.is(Kind::assign, "=")) &&
             statement.role == Role::part && !statement.is_expression()) {
    const std::string name =
        parent.kind == Kind::assign ? tree.code(parent.left()) : std::string(parent.word);
    editor.add(rules.missing_clamp,
               editor.insertion(statement, Form::after,
                                editor.only_if(name + editor.sign("<") + '0') +
                                    editor.statement(name + editor.sign("=") + '0')),
               hint);
  } else if (is_result(node) || parent.kind == Kind::call) {
    editor.replace(rules.missing_clamp, node, choice(editor, below_zero, "0", inner), hint);
  }
}

// `min(x + 1, w - 1)`, where a range ends.
void keep_from_above(Editor& editor, const Node& node) {
  const std::string smaller = editor.library("min");
  const Node& parent = *node.parent;
  const bool ends_a_range =
      parent.is(Kind::call, "range") || (is_a_limit(node) && parent.parent->is(Kind::loop, "for"));
  if (!node.is(Kind::binary, "+") || node.type != "int" || smaller.empty() || !ends_a_range) return;
  for (const Variable* end : editor.visible(node)) {
    if (end->type != "int") continue;
    const Code name{std::string(end->name)};
    const Code limit = parent.word == "<=" ? editor.join(name, "-", {"1"}) : name;
    editor.replace(rules.missing_clamp, node,
                   {fmt::format("{}({}, {})", smaller, editor.tree.code(node), limit.text)});
  }
}

void mend_division(Editor& editor, const Node& node) {
  const Tree& tree = editor.tree;
  const Code top = editor.code(node.left());
  const Code bottom = editor.code(node.right());
  const bool is_constant = node.right().kind == Kind::number;
  const long divisor = tree.evaluate(node.right()).value_or(0);
  const Code padded = is_constant ? editor.join(top, "+", {std::to_string(divisor - 1)})
                                  : editor.join(editor.join(top, "+", bottom), "-", {"1"});
  editor.replace(rules.rounding, node, editor.join(padded, node.word, bottom));
  if (tree.in(Language::python)) return;
  // The fraction must have somewhere to go.
  const Node* user = node.parent;
  while (is_number(user->type) && (user->kind == Kind::group || is_arithmetic(*user)))
    user = user->parent;
  if (!is_real(user->type) && !is_comparison(*user) &&
      !(is_output(*user) && editor.clues.decimals > 0) &&
      !(user->kind == Kind::jump && is_real(routine_of(node).type)))
    return;
  editor.add_retyped(rules.division_kind,
                     is_constant ? editor.whole(node.right(), std::to_string(divisor) + ".0")
                                 : editor.ahead_of(node.left(), "(double)"),
                     when(is_comparison(*user), hints.unusual));
}

void widen_product(Editor& editor, const Node& node) {
  const bool overflows = editor.clues.is_huge || editor.clues.has(Stop::Kind::integer_overflow);
  if (editor.tree.in(Language::python) || node.type != "int" ||
      node.left().is(Kind::binary, node.word) || (node.word == "+" && !overflows) || is_index(node))
    return;
  const bool java = editor.tree.in(Language::java);
  const Node& first = node.left();
  const int hint = when(overflows, hints.fits_failure) + when(node.word == "+", hints.unusual);
  editor.add_retyped(rules.narrow_product,
                     first.kind == Kind::number
                         ? editor.behind(first, java ? "L" : "LL")
                         : editor.ahead_of(first, java ? "(long)" : "(long long)"),
                     hint);
}

// `n == 1 ? 0 : answer`. Other values of n would only write a test's answer into the source.
void add_special_case(Editor& editor, const Node& node) {
  const Clues& clues = editor.clues;
  const bool is_answer = is_output(*node.parent) || node.parent->kind == Kind::jump;
  if (!is_answer || shape_of(clues.missed) != std::string{hole} || has(clues.missed, ".")) return;
  for (const Variable* variable : editor.visible(node)) {
    if (!is_number(variable->type) ||
        (!is_input_variable(*variable) && !editor.tree.mentions(node, variable->name)))
      continue;
    for (const char* least : {"1", "0"}) {
      const std::string test = std::string(variable->name) + editor.sign("==") + least;
      editor.replace(rules.special_case, node, choice(editor, test, clues.missed, node),
                     when(clues.all_fail, hints.all_fail));
    }
  }
}

}  // namespace

void edit_arithmetic(Editor& editor) {
  const std::vector<const Node*> moduli = moduli_in(editor);
  for (const Node* node : editor.nodes) {
    if (node->is(Kind::binary, "/ //") && is_number(node->type)) mend_division(editor, *node);
    if (node->is(Kind::binary, "%") && is_number(node->type)) count_from_one(editor, *node);
    if (node->is(Kind::binary, "* + <<") && is_number(node->type)) widen_product(editor, *node);
    if (!node->is_expression() || !is_a_value(*node, editor.tree)) continue;
    add_offset(editor, *node);
    add_operand(editor, *node);
    keep_from_below(editor, *node);
    if (!is_number(node->type)) continue;
    keep_from_above(editor, *node);
    add_remainder(editor, *node, moduli);
    add_special_case(editor, *node);
    if (node->kind == Kind::name &&
        (is_result(*node) || node->parent->kind == Kind::index || is_a_limit(*node))) {
      for (const char* number : {"0", "1"})
        editor.replace(rules.variable_for_fixed, *node, {number});
    }
  }
}

}  // namespace evade::repair
