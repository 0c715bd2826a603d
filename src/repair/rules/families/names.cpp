// Edits that put one name, or one entry of a table, for another.
#include <algorithm>
#include <array>

#include "repair/rules/editor.hpp"

namespace evade::repair {
namespace {

constexpr std::size_t most_entries = 8;

// Library names that are taken for each other.
constexpr auto twins = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"true", "false"},
    {"True", "False"},
    {"first", "second"},
    {"fi", "se"},
    {"min", "max"},
    {"any", "all"},
    {"floor", "ceil"},
    {"front", "back"},
    {"any_of", "all_of"},
    {"anyMatch", "allMatch"},
    {"pop_front", "pop_back"},
    {"lower_bound", "upper_bound"},
});

void change_twin(Editor& editor, const Node& node) {
  if (node.variable != nullptr ||
      (is_one_of(node.word, "first second fi se") && !is_number(node.type)))
    return;
  if (is_one_of(node.word, "front back") &&
      (node.kind != Kind::member || !is_one_of(outermost(node.left().type), "vector deque queue")))
    return;
  for (const auto& [one, other] : twins) {
    const std::string twin(node.word == one ? other : one);
    const bool exists = !editor.tree.in(Language::c) || one != "min" ||
                        editor.tree.callee({.kind = Kind::call, .word = twin}) != nullptr;
    if ((node.word == one || node.word == other) && exists)
      editor.add(rules.wrong_twin, {{editor.token(node, node.key, twin)}});
  }
}

// Then it was most likely meant to be, somewhere.
bool is_never_read(const Variable& variable, const Tree& tree) {
  return variable.name != "_" &&
         !is_ever(variable, [&](const Node& use) { return is_read(whole_entry(use), tree); });
}

bool can_stand_for(const Variable& other, const Node& node, const Tree& tree) {
  if (&other == node.variable) return false;
  if (node.variable == nullptr) return tree.in(Language::python) && node.role != Role::head;
  const Type& type = node.variable->type;
  if (other.constant && !is_read(whole_entry(node), tree)) return false;
  // A flag that happens to be 0 is no index, and no count.
  if (is_number(type) && is_flag(other, tree) && !is_flag(*node.variable, tree) && !is_tested(node))
    return false;
  if (is_number(type) && is_read(node, tree)) return is_number(other.type);
  return other.type == type && (!type.empty() || tree.in(Language::python));
}

std::vector<const Variable*> others_for(const Editor& editor, const Node& node) {
  std::vector<const Variable*> others;
  if (node.kind == Kind::name) others = editor.visible(node);
  for (const Variable& field : editor.tree.variables()) {
    if (node.kind == Kind::member && node.variable != nullptr &&
        field.scope == node.variable->scope)
      others.push_back(&field);
  }
  std::erase_if(others,
                [&](const Variable* other) { return !can_stand_for(*other, node, editor.tree); });
  return others;
}

bool is_loop_limit(const Node& node) {
  return is_a_limit(node) && node.parent->parent->kind == Kind::loop;
}

int hints_for(const Editor& editor, const Node& node, const Variable& other) {
  const bool has_other_use =
      (is_index(node) && !is_ever(other, is_index) && !is_input_variable(other)) ||
      (is_loop_limit(node) && !is_ever(other, is_loop_limit) && !is_input_variable(other));
  const Node& call = *node.parent;
  const bool is_passed_alike =
      editor.tree.callee(call) != nullptr && is_ever(other, [&](const Node& use) {
        return use.parent->is(Kind::call, call.word) &&
               (use.neighbour(1) == nullptr) == (node.neighbour(1) == nullptr);
      });
  return when(node.variable == nullptr || is_passed_alike || editor.are_akin(*node.variable, other),
              hints.akin) +
         when(is_written(node), hints.written) + when(has_other_use, hints.other_use) +
         when(is_never_read(other, editor.tree), hints.never_read);
}

void change_name(Editor& editor, const Node& node) {
  for (const Variable* other : others_for(editor, node)) {
    // `x = x`, `x - x` and `x < x` only switch something off.
    const Node& parent = *node.parent;
    const auto is_other = [&](const Node* side) {
      return side->kind == Kind::name && side->variable == other;
    };
    if ((parent.is(Kind::assign, "=") || parent.is(Kind::binary, "- / %") ||
         is_comparison(parent)) &&
        std::ranges::any_of(parent.children, is_other))
      continue;
    const std::string name(other->name);
    editor.add_each(rules.wrong_name, std::string(node.word).append(">").append(name),
                    {{editor.token(node, node.key, name)}}, hints_for(editor, node, *other));
  }
}

// `a[i]` or `cur.r` for a name or another entry, and the other way round.
void change_entry(Editor& editor, const Node& node, std::vector<const Node*> entries) {
  const Tree& tree = editor.tree;
  const Node& routine = routine_of(node);
  const bool is_constructor =
      routine.kind == Kind::function && routine.word == routine.parent->word;
  if (!is_scalar(node.type) || !is_read(node, tree) || is_constructor) return;
  std::ranges::stable_sort(entries, {},
                           [&](const Node* one) { return tokens_between(*one, node); });
  std::set<std::string> seen{compact(tree.code(node))};
  for (const Node* entry : entries) {
    if (seen.size() > most_entries) break;
    const bool is_near = &routine_of(*entry) == &routine || entry->left().word == "self";
    if (!is_near || entry->type != node.type || seen.contains(compact(tree.code(*entry))) ||
        !editor.can_copy(*entry, node))
      continue;
    seen.insert(compact(tree.code(*entry)));
    const bool is_akin = node.children.empty() ? tree.mentions(*entry, node.word)
                                               : entry->left().word == node.left().word;
    editor.replace(rules.wrong_entry, node, editor.code(*entry),
                   when(is_akin, hints.akin) + when(node.kind == Kind::number, hints.unusual));
  }
  if (node.children.empty()) return;
  for (const Variable* variable : editor.visible(node)) {
    if (variable->type == node.type && !is_flag(*variable, tree))
      editor.replace(rules.wrong_entry, node, {std::string(variable->name)},
                     when(tree.mentions(node, variable->name), hints.akin));
  }
}

// `sum(row[100])` or `sum(*row)`, where the function takes the whole array.
void pass_whole(Editor& editor, const Node& call) {
  const Node* function = editor.tree.callee(call);
  const std::vector<const Node*> arguments = slots_of(call);
  if (function == nullptr || function->kind != Kind::function || !editor.tree.in(Language::c))
    return;
  Proposal proposal;
  for (std::size_t i = 0; i < arguments.size() && i < function->children.size(); ++i) {
    const Node& argument = *arguments[i];
    const bool is_entry = argument.kind == Kind::index || argument.is(Kind::prefix, "*");
    if (is_entry && is_scalar(argument.type) && function->children[i]->role == Role::parameter &&
        editor.tree.mentions(*function->children[i], "* ["))
      proposal.patches.push_back({&call, editor.tree.begin_of(argument),
                                  editor.tree.end_of(argument),
                                  editor.tree.code(table_of(argument.left()))});
  }
  editor.add_each(rules.entry_for_array, "", proposal);
}

// Every `x` of a line made `y`, and every `y` made `x`.
void swap_throughout(Editor& editor, const std::vector<const Node*>& names) {
  std::set<const Variable*> variables;
  for (const Node* name : names) variables.insert(name->variable);
  for (const Variable* one : variables) {
    for (const Variable* other : variables) {
      if (one->name >= other->name || one->type != other->type || !editor.are_akin(*one, *other))
        continue;
      Proposal proposal;
      bool fits = true;
      for (const Node* name : names) {
        if (name->variable != one && name->variable != other) continue;
        const Variable* partner = name->variable == one ? other : one;
        const std::vector<const Variable*> others = others_for(editor, *name);
        fits &= std::count(others.begin(), others.end(), partner) != 0 && !is_filler(*name);
        proposal.patches.push_back(editor.token(*name, name->key, std::string(partner->name)));
      }
      if (fits) editor.add(rules.swapped_order, proposal, hints.unusual);
    }
  }
}

}  // namespace

void edit_names(Editor& editor) {
  constexpr std::size_t most_names_a_line = 30;
  std::vector<const Node*> entries;
  for (const Node* node : editor.nodes) {
    if ((node->kind == Kind::member || node->kind == Kind::index) && is_scalar(node->type) &&
        !editor.tree.mentions(*node, "++ -- ="))
      entries.push_back(node);
  }
  std::map<int, std::vector<const Node*>> by_line;
  for (const Node* node : editor.nodes) {
    const bool is_name = node->kind == Kind::name || node->kind == Kind::member;
    if (is_name) change_twin(editor, *node);
    if (is_name) change_name(editor, *node);
    if (node->kind == Kind::call) pass_whole(editor, *node);
    if (is_name || node->kind == Kind::index ||
        (node->kind == Kind::number && is_result(*node) && is_in_a_loop(*node)))
      change_entry(editor, *node, entries);
    if (is_name && node->variable != nullptr)
      by_line[editor.tree.tokens.line_of(node->key)].push_back(node);
  }
  for (const auto& [line, names] : by_line) {
    if (names.size() <= most_names_a_line) swap_throughout(editor, names);
  }
}

}  // namespace evade::repair
