// Edits that remove a statement, move it, or add a step up or down.
#include "repair/rules/editor.hpp"

namespace evade::repair {
namespace {

// Without it, a local variable that is read next would have no value.
bool gives_a_first_value(const Node& name, const Tree& tree) {
  if (name.kind != Kind::name || name.variable == nullptr || !tree.tokens.is_native()) return false;
  const Node& origin = *name.variable->origin;
  const std::vector<const Node*>& uses = name.variable->uses;
  return origin.kind == Kind::declarator && origin.children.empty() && is_scalar(name.type) &&
         origin.parent->role != Role::parameter && origin.enclosing(Kind::function) != nullptr &&
         uses.size() > 1 && uses[0] == &name && !is_read(name, tree) && is_read(*uses[1], tree);
}

void remove(Editor& editor, const Node& node) {
  const bool can_go = node.kind == Kind::simple ||
                      (node.kind == Kind::branch && node.child(Role::otherwise) == nullptr);
  // What only prints is left to the rule on output that is no answer.
  if (!can_go || (prints(node) && node.kind == Kind::simple)) return;
  if (!any_within(node, [&](const Node& part) { return gives_a_first_value(part, editor.tree); }))
    editor.add(rules.needless_statement, editor.removal(node),
               when(node.kind == Kind::branch, hints.unusual));
  // The test goes, and what it guards stays.
  const Node* body = node.child(Role::body);
  if (body != nullptr && body->kind == Kind::simple && node.parent->kind == Kind::block &&
      !reads(node.left()))
    editor.add(rules.needless_test,
               {{{&node, editor.tree.begin_of(node), editor.tree.begin_of(*body), ""}}},
               hints.unusual);
}

// Whether the order of the two can matter.
bool are_entangled(const Node& one, const Node& other, const Tree& tree) {
  const auto changes_for = [&](const Node& writer, const Node& reader) {
    return any_within(writer, [&](const Node& part) {
      return tree.callee(part) != nullptr ||
             (part.kind == Kind::name && part.variable != nullptr &&
              !is_read(whole_entry(part), tree) && tree.mentions(reader, part.word));
    });
  };
  return changes_for(one, other) || changes_for(other, one) || (prints(one) && prints(other)) ||
         tree.mentions(other, "break continue return");
}

void move(Editor& editor, const Node& node) {
  const Tree& tree = editor.tree;
  const Node& block = *node.parent;
  if (block.kind != Kind::block ||
      tree.tokens.line_of(node.first) != tree.tokens.line_of(node.end - 1) ||
      (node.kind != Kind::simple && node.kind != Kind::branch && node.kind != Kind::jump))
    return;
  const auto put = [&](const Node& beside, Form side, int hint = 0) {
    if (editor.can_copy(node, beside))
      editor.add(rules.misplaced_statement,
                 editor.removal(node) + editor.insertion(beside, side, tree.code(node)), hint);
  };
  const auto body_of = [](const Node* header) -> const Node* {
    if (header == nullptr || (header->kind != Kind::loop && header->kind != Kind::branch))
      return nullptr;
    const Node* body = header->child(Role::body);
    return body != nullptr && body->kind == Kind::block && !body->children.empty() ? body : nullptr;
  };
  const Node* previous = node.neighbour(-1);
  const Node* next = node.neighbour(1);
  // Out of its block, and into a neighbour's.
  const Node* owner = block.parent;
  if (body_of(owner) != nullptr && owner->parent->kind == Kind::block &&
      block.children.size() > 1 && (node.kind != Kind::jump || node.word == "return")) {
    if (next == nullptr) put(*owner, Form::after);
    if (previous == nullptr) put(*owner, Form::before, hints.unusual);
  }
  if (node.kind == Kind::jump) return;
  if (const Node* body = body_of(previous)) put(body->right(), Form::after);
  if (const Node* body = body_of(next)) put(body->left(), Form::before);
  // Past a neighbour.
  if (next != nullptr && next->kind != Kind::label && are_entangled(node, *next, tree))
    put(*next, Form::after);
  if (previous != nullptr && previous->kind != Kind::simple && previous->kind != Kind::label &&
      previous->kind != Kind::declaration && are_entangled(node, *previous, tree))
    put(*previous, Form::before);
}

bool is_counter(const Variable& variable) {
  return is_ever(variable, [](const Node& use) {
    return is_written(use) && is_one_of(use.parent->word, "++ -- += -=") &&
           use.parent->role != Role::step;
  });
}

// After a number is read, since it may count from 1; and at the end of a block.
void add_step(Editor& editor, const Node& node) {
  const Tree& tree = editor.tree;
  const Node* owner = node.parent->parent;
  const bool is_a_read = node.kind != Kind::loop && node.kind != Kind::branch && reads(node);
  const bool ends_a_body = node.parent->kind == Kind::block && node.neighbour(1) == nullptr &&
                           owner != nullptr &&
                           (owner->kind == Kind::loop || owner->kind == Kind::branch);
  if (!is_a_read && !ends_a_body) return;
  for (const Variable* variable : editor.visible_after(node)) {
    if (!is_number(variable->type) || variable->constant || is_flag(*variable, tree)) continue;
    const bool is_near = tree.mentions(is_a_read ? node : *owner, variable->name);
    if (is_a_read ? !is_near : !is_near && !is_counter(*variable)) continue;
    for (const char* word : {"+", "-"}) {
      const std::string step = tree.in(Language::python)
                                   ? editor.sign(word + std::string("=")) + '1'
                                   : std::string(2, *word);
      editor.add(
          rules.missing_step,
          editor.insertion(node, Form::after, editor.statement(std::string(variable->name) + step)),
          when((*word == '+') == is_a_read, hints.less_plain) + when(!is_a_read, hints.unusual));
    }
  }
}

// At the end of a branch: a flag that is never set there, or a count that is never cleared.
void add_assignment(Editor& editor, const Node& node) {
  const Tree& tree = editor.tree;
  const bool in_block = node.parent->kind == Kind::block;
  const Node* owner = in_block ? node.parent->parent : node.parent;
  if (owner == nullptr || owner->kind != Kind::branch || node.kind == Kind::block ||
      (in_block && node.neighbour(1) != nullptr))
    return;
  for (const Variable* variable : editor.visible(node)) {
    const bool is_a_flag =
        variable->type == "bool" || (is_number(variable->type) && is_flag(*variable, tree));
    if (variable->constant ||
        (!is_a_flag && !(is_number(variable->type) && is_counter(*variable) && is_in_a_loop(node))))
      continue;
    for (const bool value : {false, true}) {
      const std::string text = variable->type == "bool" ? editor.truth(value) : value ? "1" : "0";
      editor.add(rules.missing_assignment,
                 editor.insertion(
                     node, node.kind == Kind::jump ? Form::before : Form::after,
                     editor.statement(std::string(variable->name) + editor.sign("=").append(text))),
                 when(value && !is_a_flag, hints.unusual));
    }
  }
}

}  // namespace

void edit_statements(Editor& editor) {
  for (const Node* node : editor.nodes) {
    if (!is_a_step(*node, editor.tree)) continue;
    remove(editor, *node);
    move(editor, *node);
    add_step(editor, *node);
    add_assignment(editor, *node);
  }
}

}  // namespace evade::repair
