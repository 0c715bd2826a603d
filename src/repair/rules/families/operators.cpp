// Edits of operators, of the way they group, and of the parts that they join.
#include <array>

#include "repair/rules/editor.hpp"
#include "text/snippets.hpp"

namespace evade::repair {
namespace {

struct Exchange {
  std::string_view one;
  std::string_view other;
  const Rule* rule;
  bool is_unusual = false;
};

// Each works both ways.
constexpr auto exchanges = std::to_array<Exchange>({
    {"<", "<=", &rules.boundary},
    {">", ">=", &rules.boundary},
    {"<", ">", &rules.reversed_comparison},
    {"<=", ">=", &rules.reversed_comparison},
    {"<", ">=", &rules.reversed_comparison, true},
    {">", "<=", &rules.reversed_comparison, true},
    {"==", "!=", &rules.opposite_test},
    {"==", ">=", &rules.wrong_comparison},
    {"==", "<=", &rules.wrong_comparison},
    {"!=", "<", &rules.wrong_comparison},
    {"!=", ">", &rules.wrong_comparison},
    {"==", "<", &rules.wrong_comparison, true},
    {"==", ">", &rules.wrong_comparison, true},
    {"&&", "||", &rules.and_or},
    {"and", "or", &rules.and_or},
    {"+", "-", &rules.wrong_sign},
    {"+=", "-=", &rules.wrong_sign},
    {"++", "--", &rules.wrong_sign},
    {"<<", ">>", &rules.wrong_sign},
    {"=", "+=", &rules.overwritten},
    {"=", "-=", &rules.overwritten, true},
    {"*", "+", &rules.wrong_operator},
    {"*", "/", &rules.wrong_operator},
    {"/", "%", &rules.wrong_operator},
    {"//", "%", &rules.wrong_operator},
    {"&", "%", &rules.wrong_operator},
    {"&", "|", &rules.wrong_operator},
    {"^", "|", &rules.wrong_operator},
    {"&=", "|=", &rules.wrong_operator},
    {"&", "&&", &rules.wrong_operator},
    {"|", "||", &rules.wrong_operator},
});

// A new operator may bind differently, so the whole of its expression is exchanged.
const Node& whole_operation(const Node& node) {
  const Node* top = &node;
  while (top->parent->kind == Kind::binary && is_logical(*top->parent) == is_logical(node) &&
         !is_comparison(*top->parent) && !is_one_of(top->parent->word, "<< ,"))
    top = top->parent;
  return *top;
}

// `x > 0` is plainer than `x >= 1`, and `i < h` than `i <= h - 1`.
bool has_an_offset(const Node& comparison) {
  const Node& right = comparison.right();
  return right.is(Kind::binary, "+ -") && right.right().kind == Kind::number;
}

bool can_become(const Node& node, std::string_view word, const Tree& tree) {
  const Type& left = node.left().type;
  const Type& right = node.right().type;
  const bool python = tree.in(Language::python);
  if (word == (python ? "/" : "//")) return false;
  if (is_one_of(word, "&& ||") != is_one_of(node.word, "&& ||"))
    return tree.tokens.is_native() && is_number(left) && is_number(right);
  if (is_logical(node) || is_one_of(word, "&= |=") ||
      (is_one_of(word, "== !=") && is_one_of(node.word, "== !=")))
    return true;
  if (is_comparison(node)) {
    if (word == "<=" && counts_reads(node.right())) return false;
    return left != "string" && left != "bool" && (is_scalar(left) || is_scalar(right));
  }
  if (is_one_of(word, "% & | ^ << >>")) return is_number(node.type);
  if (is_one_of(word, "+ -") && node.left().is(Kind::binary, "+") && !python && !is_scalar(left) &&
      is_number(right))
    return tree.tokens.is_native() && left != "string";  // as in `*(text + i + 1)`
  // `i += 0` in a loop's header is no slip of anyone's.
  if (node.word == "=" && (node.role == Role::step || node.right().word == "0")) return false;
  return is_number(node.type) || is_real(node.type);
}

void exchange_operator(Editor& editor, const Node& node) {
  for (const auto& [one, other, rule, is_unusual] : exchanges) {
    const std::string word(node.word == one ? other : one);
    if ((node.word != one && node.word != other) || !can_become(node, word, editor.tree)) continue;
    const Node& owner =
        node.kind == Kind::binary && !is_comparison(node) ? whole_operation(node) : node;
    const Proposal proposal{{editor.token(owner, node.key, word)}};
    const bool is_less_plain = is_comparison(node) && has_an_offset(node);
    const bool mixes_a_chain = rule == &rules.and_or && (node.left().is(Kind::binary, node.word) ||
                                                         node.parent->is(Kind::binary, node.word));
    const int hint =
        when(is_unusual, hints.unusual) + when(is_less_plain || mixes_a_chain, hints.less_plain);
    // Whoever leaves out the equal case of `<` leaves out that of `>` too.
    if (rule == &rules.boundary) {
      const std::string kind = std::to_string(word.size()).append(statement_of(node).word);
      editor.add_each(*rule, is_less_plain ? kind + " offset" : kind, proposal, hint);
    } else if (rule == &rules.and_or || rule == &rules.reversed_comparison ||
               rule == &rules.opposite_test || rule == &rules.wrong_sign) {
      editor.add_each(*rule, std::string(node.word) + word, proposal, hint);
    } else {
      editor.add(*rule, proposal, hint);
    }
  }
}

// `a && b && c` is more often wrong all along than in one place.
void exchange_chain(Editor& editor, const Node& top) {
  if (!top.left().is(Kind::binary, top.word) || top.parent->is(Kind::binary, top.word)) return;
  Proposal proposal;
  for (const Node* link = &top; link->is(Kind::binary, top.word); link = &link->left()) {
    const char* word = is_one_of(top.word, "&& and") ? "||" : "&&";
    proposal.patches.push_back(
        editor.token(whole_operation(top), link->key, std::string(trimmed(editor.sign(word)))));
  }
  editor.add(rules.and_or, proposal, hints.plainer);
}

void mend_look_alike(Editor& editor, const Node& node) {
  const Tree& tree = editor.tree;
  const auto put = [&](const Rule& rule, const char* word) {
    editor.add_each(rule, word, {{editor.token(node, node.key, word)}});
  };
  if (node.is(Kind::assign, "=") && is_tested(node)) put(rules.assignment_in_test, "==");
  if (node.is(Kind::binary, "==") && node.parent->kind == Kind::simple)
    put(rules.assignment_in_test, "=");
  if (node.is(Kind::binary, ",") && is_comparison(without_parentheses(node.right())))
    editor.add_each(
        rules.comma_for_and, "",
        {{{&node, tree.end_of(node.left()), tree.begin_of(node.right()), editor.sign("&&")}}});
  if (node.is(Kind::binary, "/") && tree.in(Language::python)) put(rules.division_kind, "//");
  if (node.is(Kind::binary, "is") && node.right().first == node.key + 1 &&
      node.right().word != "None")
    put(rules.identity_test, "==");
  if (node.is(Kind::binary, "in")) put(rules.opposite_test, "not in");
  if (node.is(Kind::binary, "not")) {
    editor.add(rules.opposite_test,
               {{{&node, tree.tokens[node.key].begin, tree.tokens[node.key + 1].begin, ""}}});
  }
  const Node& value = node.right();
  if (node.is(Kind::assign, "=") && is_in_a_loop(node) && !value.children.empty() &&
      (node.type == "bool" || value.type == "bool" || value.is(Kind::binary, "<< >> &")))
    put(rules.overwritten, "|=");
}

// `a + b % 4` for `(a + b) % 4`, and `a && b || c` for `a && (b || c)`.
void add_parentheses(Editor& editor, const Node& node) {
  const Tree& tree = editor.tree;
  const auto enclose = [&](const Node& from, const Node& to, int hint) {
    const Node& owner = whole_operation(node);
    editor.add(rules.grouping,
               {{{&owner, tree.begin_of(from), tree.begin_of(from), "("},
                 {&owner, tree.end_of(to), tree.end_of(to), ")"}}},
               hint);
  };
  for (const Node* inner : node.children) {
    if (inner->kind != Kind::binary) continue;
    const bool bitwise = node.is(Kind::binary, "& | ^") && is_comparison(*inner);
    const bool mixes_and_or = is_logical(node) && is_logical(*inner) && inner->word != node.word;
    const bool is_sum = !is_comparison(node) && is_scalar(node.type) && is_arithmetic(*inner);
    if (!bitwise && !mixes_and_or && !is_sum) continue;
    const bool is_well_known = bitwise || mixes_and_or || inner->word == "%";
    if (inner == &node.right() && tree.precedence(*inner) > tree.precedence(node))
      enclose(node.left(), inner->left(), when(!is_well_known, hints.unusual));
    if (inner == &node.left() && (inner->word != node.word || is_one_of(node.word, "- /")))
      enclose(inner->right(), node.right(), when(!mixes_and_or, hints.unusual));
  }
}

void drop_test(Editor& editor, const Node& node) {
  const Tree& tree = editor.tree;
  const Node& left = node.left();
  const Node& right = node.right();
  const auto acts = [&](const Node& part) { return reads(part) || tree.mentions(part, "= ++ --"); };
  if (!acts(right))
    editor.add(rules.needless_test, {{{&node, tree.end_of(left), tree.end_of(node), ""}}});
  if (!is_logical(left) && !acts(left))
    editor.add(rules.needless_test, {{{&node, tree.begin_of(node), tree.begin_of(right), ""}}});
  // In `c == 'a' or 'b'`, the second letter is compared with nothing.
  const Node& test = *atoms_of(left).back();
  if ((right.kind == Kind::text || right.kind == Kind::number) && test.is(Kind::binary, "== !=")) {
    const std::size_t begin = tree.begin_of(right);
    editor.add_each(rules.bare_alternative, "",
                    {{{&node, begin, begin, tree.code(test.left()) + editor.sign(test.word)}}});
  }
}

void drop_part(Editor& editor, const Node& node) {
  const Tree& tree = editor.tree;
  const auto keep = [&](const Rule& rule, const Node& part) {
    if (is_real(part.type) == is_real(node.type)) editor.replace(rule, node, editor.code(part));
  };
  if (is_negation(node) && (is_tested(node) || node.left().type == "bool")) {
    keep(rules.opposite_test, node.left());
  } else if (node.kind == Kind::choice) {
    for (const Node* arm : node.children) {
      if (arm->role != Role::condition) keep(rules.needless_term, *arm);
    }
  } else if (node.is(Kind::prefix, "-")) {
    keep(rules.wrong_sign, node.left());
  } else if (is_arithmetic(node) && is_scalar(node.type)) {
    const bool is_offset = is_one_of(node.word, "+ -") && node.right().kind == Kind::number;
    if (is_offset)
      editor.add_each(rules.extra_offset, compact(tree.code(node)),
                      {{editor.fitted(node, editor.code(node.left()))}});
    else
      keep(rules.needless_term, node.left());
    if (node.right().kind != Kind::number) keep(rules.needless_term, node.right());
    if (is_one_of(node.word, "- /") && !is_offset)
      editor.replace(rules.swapped_order, node,
                     editor.join(editor.code(node.right()), node.word, editor.code(node.left())));
    // `a + j - i` for `a + i - j`.
    if (node.word == "-" && !is_offset && node.left().is(Kind::binary, "+"))
      editor.add(rules.swapped_order,
                 {{editor.fitted(node.left().right(), editor.code(node.right())),
                   editor.fitted(node.right(), editor.code(node.left().right()))}});
  } else if (node.kind == Kind::group && node.parent->kind == Kind::binary &&
             node.left().kind == Kind::binary && node.enclosing(Kind::macro) == nullptr &&
             is_logical(node.left()) == is_logical(*node.parent) &&
             tree.precedence(node.left()) < precedence_needed(node, tree)) {
    Patch bare = editor.whole(node, tree.code(node.left()));
    bare.node = &whole_operation(*node.parent);
    editor.add(rules.grouping, {{bare}}, hints.unusual);
  }
}

// `from[x - 1] || from[x + 1]` lacks `from[x]`, and `me << 1 | me >> 1` lacks `me`.
void add_alternative(Editor& editor, const Node& term) {
  const Node& parent = *term.parent;
  if (!parent.is(Kind::binary, "|| or |") || term.word == parent.word) return;
  const Node* top = &parent;
  while (top->parent->is(Kind::binary, parent.word)) top = top->parent;
  for (const Node* step : within(term)) {
    if (!step->is(Kind::binary, "+ - << >>") || step->right().word != "1" ||
        is_comparison(*step->parent) || (step->type.empty() && editor.tree.in(Language::c)))
      continue;
    const bool shifts = step->word.size() == 2;
    const char* back =
        is_one_of(step->word, "+ <<") ? (shifts ? ">>" : "-") : (shifts ? "<<" : "+");
    for (const Patch& patch : {editor.whole(*step, editor.tree.code(step->left())),
                               editor.token(*step, step->key, back)}) {
      const std::string text = editor.rewritten(term, {patch});
      if (patch.text != back || editor.tree.code(*top).find(text) == std::string::npos)
        editor.add(rules.missing_alternative,
                   {{editor.behind(*top, editor.sign(parent.word == "|" ? "|" : "||") + text)}});
    }
  }
}

// `c == 'a' || c == 'e'` lacks another letter.
void add_letter(Editor& editor, const Node& chain) {
  const Node& last = without_parentheses(chain.right());
  const bool is_or = chain.is(Kind::binary, "|| or");
  if (chain.parent->is(Kind::binary, chain.word) || !last.is(Kind::binary, is_or ? "==" : "!=") ||
      last.right().kind != Kind::text || last.right().word.size() != 3)
    return;
  for (const char letter : editor.clues.letters) {
    const std::string other = std::string(last.right().word).replace(1, 1, 1, letter);
    if (editor.tree.mentions(chain, other) || letter == '\\' || letter == other[0]) continue;
    editor.add(
        rules.missing_alternative,
        {{editor.behind(chain, editor.sign(is_or ? "||" : "&&") +
                                   editor.rewritten(last, {editor.whole(last.right(), other)}))}});
  }
}

void negate(Editor& editor, const Node& node) {
  const bool python = editor.tree.in(Language::python);
  const bool is_value = node.kind == Kind::call || node.kind == Kind::index ||
                        (node.kind == Kind::name && (python || is_scalar(node.type)));
  if (!is_tested(node) || is_negation(*node.parent) || reads(node)) return;
  if (is_value)
    editor.replace(rules.opposite_test, node, {(python ? "not " : "!") + editor.tree.code(node)});
  if (node.is(Kind::binary, "%"))
    editor.add(rules.opposite_test, {{editor.behind(node, editor.sign("==") + '0')}});
}

void move_step(Editor& editor, const Node& step) {
  if (!is_read(step, editor.tree)) return;
  const std::string name = editor.tree.code(step.left());
  const std::string word(step.word);
  editor.replace(rules.step_order, step,
                 {step.kind == Kind::prefix ? name + word : word + name, binds::prefix});
  // `search(turn++)` for `search(turn + 1)`.
  if (editor.tree.callee(*step.parent) != nullptr)
    editor.add_each(rules.step_for_sum, name + word,
                    {{editor.fitted(step, editor.join({name}, word.substr(1), {"1"}))}});
}

}  // namespace

void edit_operators(Editor& editor) {
  for (const Node* node : editor.nodes) {
    if (!node->is_expression()) continue;
    const bool is_step = node->kind == Kind::postfix || node->is(Kind::prefix, "++ --");
    if (node->kind == Kind::binary || node->kind == Kind::assign || is_step) {
      exchange_operator(editor, *node);
      mend_look_alike(editor, *node);
    }
    if (node->kind == Kind::binary) add_parentheses(editor, *node);
    if (is_step) move_step(editor, *node);
    if (is_logical(*node)) {
      exchange_chain(editor, *node);
      drop_test(editor, *node);
      add_letter(editor, *node);
    }
    drop_part(editor, *node);
    add_alternative(editor, *node);
    negate(editor, *node);
  }
}

}  // namespace evade::repair
