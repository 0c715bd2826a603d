#include "repair/rules/places.hpp"

#include <algorithm>

#include "source/streams.hpp"

namespace evade::repair {
namespace {

bool takes_value(const Node& call, const Node& argument, const Tree& tree) {
  if (!tree.tokens.is_native()) return true;
  const Node* function = tree.callee(call);
  if (function == nullptr) {
    return !is_one_of(call.word,
                      "sizeof swap tie ref getline get time srand setbuf setvbuf strtok strtol "
                      "sync_with_stdio decltype typeof __typeof __typeof__ assert");
  }
  if (function->kind == Kind::macro) {
    const Node* value = function->child(Role::value);
    return value != nullptr && !tree.mentions(*value, "= += -= |= ++ -- & >> sizeof swap");
  }
  const auto place = std::find(call.children.begin(), call.children.end(), &argument);
  const auto index = static_cast<std::size_t>(place - call.children.begin() - 1);
  if (index >= function->children.size()) return false;
  const Node& parameter = *function->children[index];
  return !tree.mentions(parameter, "* [") &&
         (!tree.mentions(parameter, "&") || tree.mentions(parameter, "const"));
}

// Whether `?:` can choose between it and an edited copy.
bool is_plain_value(const Node& node, const Tree& tree) {
  if (node.kind == Kind::list || node.kind == Kind::lambda || !is_read(node, tree)) return false;
  if (node.kind == Kind::text)
    return node.role != Role::value || outermost(node.parent->type) != "[]" || node.type == "char";
  if (is_scalar(node.type)) return true;
  return is_tested(node) || (node.role == Role::value && node.parent->kind != Kind::loop);
}

}  // namespace

bool is_read(const Node& node, const Tree& tree) {
  const Node& parent = *node.parent;
  if (is_written(node) || node.role == Role::head || node.role == Role::step) return false;
  switch (parent.kind) {
    case Kind::group: return is_read(parent, tree);
    case Kind::prefix: return !is_one_of(parent.word, "& sizeof");
    case Kind::binary:
      if (parent.word == ",") return is_read(parent, tree) && &node == &parent.right();
      if (!is_one_of(parent.word, "<< >>") || is_number(parent.type)) return true;
      return parent.word == "<<" && &node == &parent.right();
    case Kind::call: return takes_value(parent, node, tree);
    case Kind::declarator: return !tree.is_marked(parent, "&");
    case Kind::macro: return node.kind != Kind::call && node.kind != Kind::assign;
    case Kind::lambda: return node.kind != Kind::call;
    case Kind::simple:
    case Kind::function:
    case Kind::declaration: return false;
    default: return true;
  }
}

bool is_tested(const Node& node) {
  const Node& parent = *node.parent;
  if (parent.kind == Kind::group) return is_tested(parent);
  return node.role == Role::condition || is_logical(parent) || is_negation(parent);
}

bool is_condition(const Node& node) {
  const bool is_kept =
      node.role == Role::value || (node.parent->kind == Kind::assign && !is_written(node));
  return node.role == Role::condition ||
         (is_kept && (is_logical(node) || is_comparison(node) || is_negation(node)));
}

bool is_fixed(const Node& node, const Tree& tree) {
  if (tree.in(Language::python)) return false;
  const Node* part = &node;
  for (; part->parent != nullptr && part->is_expression(); part = part->parent) {
    if (part->role == Role::size && part->parent->kind != Kind::creation) return true;
  }
  if (part->kind == Kind::declarator && tree.is_marked(*part, "enum")) return true;
  // In C its first value must be a constant, and without `static` it would be another program.
  if (part->kind == Kind::declarator && tree.in(Language::c) &&
      routine_of(*part).parent != nullptr && tree.is_marked(*part, "static") &&
      !tree.is_marked(*part, "const"))
    return true;
  if (part->kind == Kind::macro && part->variable == nullptr) return false;
  const Variable* constant = part->variable;
  if (constant == nullptr || !constant->constant || !is_number(constant->type)) return false;
  const Node* value = part->child(Role::value);
  if (constant->scope->parent != nullptr && (value == nullptr || !tree.evaluate(*value)))
    return false;
  // It is fixed unless every mention of it is plainly in code that runs.
  std::size_t mentions = 0;
  for (std::size_t token = part->first; token < constant->scope->end; ++token)
    mentions += tree.tokens[token].text == constant->name ? 1U : 0U;
  return mentions > constant->uses.size() + 1 ||
         std::any_of(constant->uses.begin(), constant->uses.end(), [](const Node* use) {
           while (use->parent->is_expression()) use = use->parent;
           const Variable* defined = use->parent->variable;
           return use->role == Role::size || (defined != nullptr && defined->constant) ||
                  routine_of(*use).parent == nullptr;
         });
}

int precedence_needed(const Node& node, const Tree& tree) {
  const Node& parent = *node.parent;
  if (node.role == Role::head) return binds::atom;
  switch (parent.kind) {
    case Kind::binary:
      return tree.precedence(parent) + (&node == &parent.left() || is_logical(parent) ? 0 : 1);
    case Kind::prefix:
    case Kind::cast: return tree.precedence(parent);
    case Kind::choice: return binds::choice + (&node == &parent.right() ? 0 : 1);
    case Kind::macro: return node.kind == Kind::number ? binds::atom : binds::assign;
    default: return binds::assign;
  }
}

std::optional<Toggle> toggle_around(const Node& node, const Tree& tree) {
  if (is_fixed(node, tree)) return std::nullopt;
  const Node* part = &node;
  for (; part->is_expression(); part = part->parent) {
    if (is_plain_value(*part, tree)) return Toggle{part, Form::value, ""};
    if (part->role == Role::step) return Toggle{part, Form::effect, ""};
    if (part->parent->kind == Kind::macro) return Toggle{part, Form::value, ""};
  }
  // A loop in a macro may have no body yet.
  const bool complete = part->child(Role::body) != nullptr;
  if (part->kind == Kind::simple || part->kind == Kind::jump ||
      (complete && (part->kind == Kind::branch || part->kind == Kind::loop)))
    return Toggle{part, Form::statement, ""};
  return std::nullopt;
}

bool upsets_java(const Toggle& toggle, const Tree& tree) {
  const Node& node = *toggle.node;
  if (!tree.in(Language::java) || toggle.form == Form::before) return false;
  const Node& loop = node.role == Role::condition ? *node.parent : node;
  const Node* condition = loop.child(Role::condition);
  if (loop.kind == Kind::loop && loop.child(Role::range) == nullptr &&
      (condition == nullptr || condition->word == "true"))
    return true;
  const auto gives_first_value = [](const Node& part) {
    const Variable* target = part.is(Kind::assign, "=") ? part.left().variable : nullptr;
    return target != nullptr && target->origin->child(Role::value) == nullptr &&
           (target->constant || target->scope->kind == Kind::block ||
            target->scope->kind == Kind::loop);
  };
  return toggle.form != Form::after && (node.is_expression() || node.kind == Kind::simple) &&
         any_within(node, gives_first_value);
}

bool is_scalar(const Type& type) {
  return is_number(type) || is_real(type) || type == "bool" || type == "char";
}

bool is_index(const Node& node) {
  const Node& parent = *node.parent;
  if (parent.is(Kind::binary, "+ -") || parent.kind == Kind::group) return is_index(parent);
  return parent.kind == Kind::index && node.role != Role::head;
}

bool is_a_limit(const Node& node) {
  return is_comparison(*node.parent) && &node.parent->right() == &node;
}

std::size_t tokens_between(const Node& one, const Node& other) {
  return std::max(one.first, other.first) - std::min(one.first, other.first);
}

bool is_a_step(const Node& node, const Tree& tree) {
  return !node.is_expression() && node.kind != Kind::declarator && node.kind != Kind::function &&
         node.kind != Kind::record && node.role != Role::parameter && node.role != Role::head &&
         (routine_of(node).parent != nullptr || tree.in(Language::python));
}

bool is_result(const Node& node) {
  const Node& parent = *node.parent;
  if (parent.kind == Kind::assign) return &node == &parent.right();
  if (parent.kind == Kind::choice) return node.role != Role::condition && is_result(parent);
  return (node.role == Role::value && parent.kind != Kind::loop) ||
         (is_output(parent) && &node != &parent.left());
}

bool counts_reads(const Node& node) {
  const Node& parent = *node.parent;
  if (!node.children.empty() || &node != &parent.right()) return false;
  if (parent.is(Kind::call, "range")) return parent.children.size() == 2 && reads(*parent.parent);
  if (!parent.is(Kind::binary, "<") || parent.parent->kind != Kind::loop) return false;
  const Node* start = start_of(*parent.parent);
  return start != nullptr && start->word == "0" && reads(*parent.parent);
}

bool is_filler(const Node& node) {
  const Node& parent = *node.parent;
  const bool fills =
      parent.is(Kind::call, "memset assign resize vector") ||
      (parent.kind == Kind::declarator && is_one_of(outermost(parent.type), "vector deque string"));
  const Node* size = node.neighbour(-1);
  return fills && size != nullptr && size->role == Role::part;
}

bool is_flag(const Variable& variable, const Tree& tree) {
  const auto is_bit = [](const Node& value) { return value.is(Kind::number, "0 1"); };
  const Node* first = variable.origin->child(Role::value);
  if (variable.origin->parent->role != Role::part || variable.origin->role != Role::part ||
      (first != nullptr && !is_bit(*first)) || !is_ever(variable, is_written))
    return false;
  return !is_ever(variable, [&](const Node& use) {
    return !is_read(use, tree) && !(use.parent->word == "=" && is_bit(use.parent->right()));
  });
}

bool is_input_variable(const Variable& variable) {
  const Node* first = variable.origin->child(Role::value);
  return (first != nullptr && reads(*first)) || is_ever(variable, [](const Node& use) {
           const Node& parent = use.parent->word == "&" ? *use.parent->parent : *use.parent;
           return is_input(parent) || (is_written(use) && reads(statement_of(use)) &&
                                       statement_of(use).kind == Kind::simple);
         });
}

bool is_recursive(const Node& routine, const Tree& tree) {
  return routine.parent != nullptr &&
         any_within(routine, [&](const Node& part) { return tree.callee(part) == &routine; });
}

const Node* start_of(const Node& loop) {
  if (!loop.is(Kind::loop, "for") || loop.children.empty()) return nullptr;
  const Node& first = loop.left();
  if (first.kind == Kind::declaration) return first.left().child(Role::value);
  return first.is(Kind::assign, "=") ? &first.right() : nullptr;
}

std::string compact(std::string_view code) {
  std::string text(code);
  std::erase(text, ' ');
  return text;
}

std::vector<const Node*> atoms_of(const Node& condition) {
  const Node& node = without_parentheses(condition);
  if (!is_logical(node)) return {&node};
  std::vector<const Node*> atoms = atoms_of(node.left());
  const std::vector<const Node*> more = atoms_of(node.right());
  atoms.insert(atoms.end(), more.begin(), more.end());
  return atoms;
}

const Node* lone_jump(const Node& branch) {
  const Node* body = branch.kind == Kind::branch ? branch.child(Role::body) : nullptr;
  if (body != nullptr && body->kind == Kind::block && body->children.size() == 1)
    body = &body->left();
  return body != nullptr && body->kind == Kind::jump ? body : nullptr;
}

bool gives_up(const Node& jump, const Tree& tree) {
  return jump.children.empty() || is_one_of(tree.code(jump.left()), "false False 0");
}

std::vector<const Node*> slots_of(const Node& node) {
  if (node.kind != Kind::index && node.kind != Kind::call && node.kind != Kind::list &&
      node.kind != Kind::creation && node.kind != Kind::declarator)
    return {};
  std::vector<const Node*> slots;
  if (node.kind == Kind::index && node.left().kind == Kind::index) slots = slots_of(node.left());
  if (node.is(Kind::call, "charAt") && node.left().kind == Kind::member)
    slots = slots_of(node.left().left());
  for (const Node* child : node.children) {
    if (child->is_expression() && (child->role == Role::part || child->role == Role::size))
      slots.push_back(child);
  }
  return slots;
}

}  // namespace evade::repair
