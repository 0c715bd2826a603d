// Edits that add a test, to a condition or before a statement.
#include "check/repair/edits/places.hpp"
#include "check/repair/edits/test_finder.hpp"

namespace evade::check::repair {
namespace {

using Form = Trial::Form;

void join_test(Editor& editor, const Node& condition, bool with_and, bool first,
               const std::string& test, int cost) {
  const Tree& tree = editor.tree;
  const int precedence = with_and ? binds::both : binds::either;
  const std::string sign = editor.sign(with_and ? "&&" : "||");
  const bool enclosed = tree.precedence(condition) < precedence;
  const std::size_t begin = tree.begin_of(condition);
  const std::size_t end = tree.end_of(condition);
  std::vector<Patch> patches;
  if (first || enclosed)
    patches.push_back(
        {&condition, begin, begin, (first ? test + sign : "") + (enclosed ? "(" : "")});
  if (!first || enclosed)
    patches.push_back({&condition, end, end, (enclosed ? ")" : "") + (first ? "" : sign + test)});
  const Form form = with_and ? (first ? Form::and_before : Form::and_after)
                             : (first ? Form::or_before : Form::or_after);
  editor.add(patches, {{&condition, form, test}}, cost + (enclosed ? 5 : 0));
}

void extend(Editor& editor, TestFinder& finder, const Node& condition) {
  const Tree& tree = editor.tree;
  const Node& owner = *condition.parent;
  if (tree.mentions(condition, "cin scanf getline hasNext readLine -- ++") ||
      tree.precedence(condition) < binds::either)
    return;
  const Node* jump = lone_jump(owner);
  const bool leaves = jump != nullptr && gives_up(*jump, tree);
  // After `if (...) continue;` comes what it protects.
  std::vector<const Node*> parts = tree.within(condition);
  const Node* guarded = leaves ? owner.neighbour(1)
                        : owner.kind == Kind::branch || owner.word == "while"
                            ? owner.child(Role::body)
                            : nullptr;
  if (guarded != nullptr) {
    const std::vector<const Node*> more = tree.within(*guarded);
    parts.insert(parts.end(), more.begin(), more.end());
  }
  const std::string present = compact(tree.code(condition));
  const bool tests_bounds = tree.mentions(condition, "< <= > >=");
  const bool is_or = condition.is(Kind::binary, "|| or");
  const bool with_and = !leaves;
  for (const Test& test : finder.tests_for(condition, parts)) {
    const std::string& text = with_and ? test.good : test.bad;
    if (present.find(compact(text)) != std::string::npos) continue;
    const int cost = test.cost + (owner.word == "for"                ? 14
                                  : tests_bounds && test.comes_first ? -6
                                                                     : 0);
    join_test(editor, condition, with_and, test.comes_first, text, cost);
    // A function may as well tell whether a square is bad as whether it is good.
    if (condition.role != Role::condition)
      join_test(editor, condition, false, test.comes_first, test.bad, cost + (is_or ? 0 : 8));
    // One side of `a[x] || a[x - 1]` may need a test of its own.
    for (const Node* atom : atoms_of(condition)) {
      if (is_or && !leaves && test.comes_first && test.cost <= 24 &&
          atom->parent->is(Kind::binary, "|| or") && tree.mentions(*atom, "- +"))
        editor.replace(*atom, '(' + test.good + editor.sign("&&") + tree.code(*atom) + ')', cost);
    }
  }
}

// `return true` for `return grid[r][c] == 'G'`.
void qualify(Editor& editor, TestFinder& finder, const Node& yes) {
  const Node& statement = yes.parent->kind == Kind::assign ? *yes.parent->parent : *yes.parent;
  const Node* branch = statement.enclosing(Kind::branch);
  if (branch == nullptr || (statement.kind != Kind::jump && yes.type != "bool")) return;
  for (const Test& test : finder.tests_for(yes, {})) {
    if (test.good.ends_with("'G'") || test.good.ends_with("\"G\""))
      editor.replace(yes, test.good, test.cost - 2);
  }
}

// A statement that has no test of its own gets one.
void guard(Editor& editor, TestFinder& finder, const Node& node) {
  const Tree& tree = editor.tree;
  const Node& block = *node.parent;
  const bool python = tree.in(Language::python);
  if (block.kind != Kind::block && block.kind != Kind::loop) return;
  const Node& owner = block.kind == Kind::loop  ? block
                      : block.parent == nullptr ? block
                                                : *block.parent;
  const Node* previous = node.neighbour(-1);
  const bool after_a_guard = previous != nullptr && lone_jump(*previous) != nullptr &&
                             gives_up(*lone_jump(*previous), tree) &&
                             lone_jump(*previous)->word != "break";
  const bool acts = node.kind == Kind::simple &&
                    !tree.mentions(node, "cin scanf cout printf puts print println input memset") &&
                    (node.left().kind == Kind::call || tree.mentions(node, "[")) &&
                    owner.kind != Kind::branch;
  const bool starts_work =
      !python && !after_a_guard && lone_jump(node) == nullptr && block.kind == Kind::block &&
      (node.kind == Kind::loop || node.kind == Kind::branch || acts ||
       (node.kind == Kind::jump && previous != nullptr && tree.mentions(node, "("))) &&
      (previous == nullptr || previous->kind != Kind::loop);
  std::string leave;
  if (owner.kind == Kind::loop && (previous != nullptr || node.kind == Kind::loop))
    leave = "continue;";
  if ((owner.kind == Kind::function || owner.kind == Kind::lambda) && owner.word != "main") {
    if (owner.type == "void") leave = "return;";
    if (is_number(owner.type)) leave = "return 0;";
    if (owner.type == "bool" || (owner.type.empty() && tree.mentions(owner, "false")))
      leave = "return " + editor.truth(false) + ';';
  }
  const bool adds_jump = starts_work && !leave.empty() && !(acts && node.neighbour(1) == nullptr);
  if (after_a_guard || (!adds_jump && (!acts || owner.kind != Kind::loop))) return;
  const std::size_t begin = tree.begin_of(node);
  for (const Test& test : finder.tests_for(node, tree.within(node))) {
    if (adds_jump) {
      editor.insert(node, Form::before, "if (" + test.bad + ") " + leave, test.cost + 3);
    } else {
      editor.add(
          {{&node, begin, begin, python ? "if " + test.good + ": " : "if (" + test.good + ") "}},
          test.cost + 4);
    }
  }
}

}  // namespace

void add_tests(Editor& editor) {
  TestFinder finder(editor);
  for (const Node* node : editor.nodes()) {
    if (is_condition(*node))
      extend(editor, finder, *node);
    else if (node->children.empty() && is_one_of(editor.tree.code(*node), "true True 1") &&
             is_read(*node, editor.tree))
      qualify(editor, finder, *node);
    else if (!node->is_expression() && node->enclosing(Kind::macro) == nullptr)
      guard(editor, finder, *node);
  }
}

}  // namespace evade::check::repair
