// Edits of the flow from one statement to the next: jumps, `else`, and what a header governs.
#include "repair/rules/editor.hpp"

namespace evade::repair {
namespace {

// Whether a Java function would still end in a `return` without this one.
bool can_fall_through(const Node& jump, const Tree& tree) {
  return !tree.in(Language::java) || is_in_a_loop(jump) ||
         (jump.parent->kind == Kind::branch && jump.parent->child(Role::otherwise) == nullptr);
}

// How the function round it is left with no result; empty if it has one.
std::string leaving(const Node& place, const Tree& tree) {
  const Node& routine = routine_of(place);
  if (routine.word == "main" && routine.type != "void" && tree.tokens.is_native())
    return "return 0";
  if (routine.parent == nullptr) return tree.in(Language::python) ? "exit()" : "";
  return routine.type == "void" || (tree.in(Language::python) && routine.kind == Kind::function)
             ? "return"
             : "";
}

// An `if` in place of a statement must not take an `else` that follows.
void put_if(Editor& editor, const Rule& rule, const Node& statement, const Node& test,
            const std::string& action) {
  const Node& parent = *statement.parent;
  if (parent.kind != Kind::branch || parent.child(Role::otherwise) == nullptr ||
      statement.role == Role::otherwise)
    editor.replace(rule, statement,
                   {editor.only_if(editor.tree.code(test)) + editor.statement(action)});
}

void change_jump(Editor& editor, const Node& node) {
  const Tree& tree = editor.tree;
  const auto put = [&](const std::string& jump, int hint = 0) {
    if (!jump.empty()) editor.replace(rules.wrong_jump, node, {editor.statement(jump)}, hint);
  };
  const std::string yes = editor.returning(node, true);
  if (is_in_a_loop(node)) {
    put(node.word == "continue" ? "break" : "continue");
    if (node.word == "return") put("break", hints.next_choice);
  }
  if (node.word != "return") {
    put(leaving(node, tree), hints.next_choice);
    put(editor.returning(node, false), hints.unusual);
    put(yes, hints.unusual);
  }
  const Node* branch = node.enclosing(Kind::branch);
  const bool skips_visited =
      branch != nullptr && lone_jump(*branch) == &node && editor.fences.mentions_visits(*branch);
  const bool ends_its_function = node.parent->parent == &routine_of(node);
  if (!can_fall_through(node, tree) || skips_visited) return;
  if (!ends_its_function || node.neighbour(1) != nullptr)
    editor.add(rules.wrong_jump, editor.removal(node), hints.plainer);
  const Node* value = node.child(Role::value);
  if (value != nullptr && !value->children.empty() && !yes.empty() && !ends_its_function) {
    put_if(editor, rules.early_verdict, node, *value, yes);
    if (is_in_a_loop(node) && !tree.in(Language::python) &&
        node.parent->parent->kind == Kind::branch)
      put_if(editor, rules.early_verdict, node, *value, yes + "; else continue");
  }
}

void use_result(Editor& editor, const Node& node) {
  const Tree& tree = editor.tree;
  const Node& action = node.left();
  const Node* function = tree.callee(action);
  const std::string yes = editor.returning(node, true);
  if (function != nullptr && !yes.empty() &&
      (function->type.empty() || is_scalar(function->type))) {
    put_if(editor, rules.lost_result, node, action, yes);
    if (node.neighbour(1) == nullptr)
      editor.add(rules.lost_result, {{editor.ahead_of(node, "return ")}});
  }
  // `win = test` forgets an earlier win.
  if (action.is(Kind::assign, "=") && !action.right().children.empty() &&
      action.right().type == "bool" && (node.parent->kind == Kind::block || !is_in_a_loop(node)))
    put_if(editor, rules.overwritten, node, action.right(),
           tree.code(action.left()) + editor.sign("=") + editor.truth(true));
}

// The toggles that make one statement of two.
std::vector<Toggle> merging(const Node& first, const Node& second, const std::string& text) {
  return {{&first, Form::statement, text}, {&second, Form::statement, ""}};
}

void change_else(Editor& editor, const Node& branch) {
  const Tree& tree = editor.tree;
  const bool python = tree.in(Language::python);
  const Node* top = &branch;
  while (top->role == Role::otherwise) top = top->parent;
  if (branch.word == "elif")
    editor.add(rules.needless_else, {{editor.token(branch, branch.key, "if")}});
  if (top->parent->kind != Kind::block) return;
  if (const Node* otherwise = branch.child(Role::otherwise)) {
    if (!python)
      editor.add(rules.needless_else,
                 {{{top, tree.tokens[otherwise->first - 1].begin, tree.begin_of(*otherwise), ""}}},
                 when(otherwise->kind != Kind::branch, hints.unusual));
    return;
  }
  // All the `if`s that follow may be one chain.
  Proposal chain;
  std::string text = tree.code(*top);
  for (const Node *last = &branch, *next = top->neighbour(1);
       next != nullptr && lone_jump(*last) == nullptr; last = next, next = next->neighbour(1)) {
    const Node* body = last->child(Role::body);
    if (body == nullptr || body->kind == Kind::branch || last->kind != Kind::branch ||
        last->child(Role::otherwise) != nullptr ||
        (next->kind != Kind::branch &&
         (python || (next->kind != Kind::simple && next->kind != Kind::loop))))
      break;
    text += " else " + tree.code(*next);
    chain.patches.push_back(editor.ahead_of(*next, python ? "el" : "else "));
    chain.toggles.push_back({next, Form::statement, ""});
    editor.add(rules.missing_else,
               chain + Proposal{{editor.ahead_of(*top, "")}, {{top, Form::statement, text}}},
               when(chain.patches.size() > 1, hints.repeated) +
                   when(editor.clues.prints_extra && prints(*next), hints.fits_failure));
  }
}

void change_body(Editor& editor, const Node& node, const Node& body) {
  const Tree& tree = editor.tree;
  if (node.word == "while" && !tree.mentions(body, "break continue") && !reads(node))
    editor.add(rules.if_or_while, {{editor.token(node, node.key, "if")}}, hints.unusual);
  const Node* test = node.child(Role::condition);
  // `while (1)` round a program that should run once.
  const bool never_ends =
      editor.clues.has(Stop::Kind::out_of_time) || editor.clues.has(Stop::Kind::too_much_output);
  if (never_ends && node.word == "while" && test != nullptr &&
      is_one_of(tree.code(*test), "1 true")) {
    editor.add(rules.if_or_while, {{{&node, tree.begin_of(node), tree.begin_of(body), ""}}},
               hints.fits_failure);
  }
  const auto changes_the_test = [&](const Node& part) {
    return part.kind == Kind::name && is_written(whole_entry(part)) &&
           tree.mentions(*test, part.word);
  };
  if (node.word == "if" && test != nullptr && node.child(Role::otherwise) == nullptr &&
      !tree.mentions(body, "return break continue") && any_within(body, changes_the_test))
    editor.add(rules.if_or_while, {{editor.token(node, node.key, "while")}});
  const Node* next = node.parent->kind == Kind::block ? node.neighbour(1) : nullptr;
  if (tree.in(Language::python) || next == nullptr || next->kind == Kind::declaration ||
      next->kind == Kind::label || node.word == "do")
    return;
  // The last body of a chain, or of loops inside each other.
  const Node* last = &node.right();
  while ((last->kind == Kind::branch || last->is(Kind::loop, "for while")) &&
         !last->children.empty())
    last = &last->right();
  if (last->is_expression()) return;
  const std::string header(tree.tokens.code(tree.begin_of(node), tree.begin_of(*last)));
  if (last->is(Kind::other, ";")) {
    return editor.add(rules.stray_semicolon,
                      {{editor.whole(*last, "")}, merging(node, *next, header + tree.code(*next))});
  }
  if (last->kind == Kind::block || last->kind == Kind::jump ||
      (next->kind == Kind::jump && tree.in(Language::java)))
    return;
  const Tokens& tokens = tree.tokens;
  const bool looks_inside = tokens.line_of(next->first) == tokens.line_of(last->first) ||
                            tokens.indent(tokens.line_of(next->first)).size() >
                                tokens.indent(tokens.line_of(node.first)).size();
  editor.add(rules.missing_braces,
             {editor.braces(*last, *next),
              merging(node, *next, header + '{' + tree.code(*last) + tree.code(*next) + '}')},
             when(!looks_inside, hints.unusual));
}

void add_jump(Editor& editor, const Node& node) {
  const Tree& tree = editor.tree;
  const bool in_block = node.parent->kind == Kind::block;
  const Node* next = in_block ? node.neighbour(1) : nullptr;
  const Node* owner = in_block ? node.parent->parent : node.parent;
  if (owner == nullptr || node.kind == Kind::label || node.kind == Kind::block ||
      node.role == Role::head)
    return;
  const auto jumping = [&](const std::string& jump) {
    return jump.empty() ? Proposal{} : editor.insertion(node, Form::after, editor.statement(jump));
  };
  if (next != nullptr && next->kind == Kind::label)
    editor.add_each(rules.missing_break, "case", jumping("break"), hints.fits_failure);
  if (next != nullptr) return;
  if (owner == &routine_of(node) && in_block && !tree.in(Language::java)) {
    const int hint = when(editor.clues.has(Stop::Kind::missing_return), hints.fits_failure);
    editor.add(rules.lost_result, jumping(editor.returning(node, false)), hint);
    editor.add(rules.lost_result, jumping(editor.returning(node, true)), hint + hints.next_choice);
    for (const Variable* result : editor.visible_after(node)) {
      if (owner->word != "main" && is_scalar(owner->type) && result->type == owner->type &&
          owner->holds(*result->origin))
        editor.add(rules.lost_result, jumping("return " + std::string(result->name)), hint);
    }
    if (owner->word == "main" && editor.clues.has(Stop::Kind::exit_status))
      editor.add(rules.exit_status, jumping(leaving(node, tree)));
  }
  if (owner->kind != Kind::branch) return;
  const bool answers = node.kind == Kind::simple && prints(node);
  const int hint = when(answers && editor.clues.prints_extra, hints.fits_failure);
  if (answers)
    editor.add_each(rules.missing_exit, "", jumping(leaving(node, tree)), hint);
  else
    editor.add(rules.missing_exit, jumping(leaving(node, tree)), hints.unusual);
  if (!is_in_a_loop(node)) return;
  editor.add(rules.missing_break, jumping("break"), hint);
  editor.add(rules.missing_break, jumping("continue"), hint + hints.unusual);
}

}  // namespace

void edit_flow(Editor& editor) {
  for (const Node* node : editor.nodes) {
    if (!is_a_step(*node, editor.tree)) continue;
    if (node->kind == Kind::jump) change_jump(editor, *node);
    if (node->kind == Kind::simple) use_result(editor, *node);
    if (node->kind == Kind::branch) change_else(editor, *node);
    const Node* body = node->child(Role::body);
    if ((node->kind == Kind::branch || node->kind == Kind::loop) && body != nullptr)
      change_body(editor, *node, *body);
    add_jump(editor, *node);
  }
}

}  // namespace evade::repair
