// The part of `Editor` that knows which variables an edit may use.
#include <algorithm>
#include <cstdlib>

#include "repair/rules/editor.hpp"
#include "text/lower_case.hpp"

namespace evade::repair {

bool Editor::can_read(const Variable& variable, const Node& place) const {
  const Node& routine = routine_of(place);
  const auto is_used_in = [&](const Node& node) {
    return std::any_of(variable.uses.begin(), variable.uses.end(),
                       [&](const Node* use) { return node.holds(*use); });
  };
  // A macro's names need only be declared where it is used.
  if (routine.kind == Kind::macro)
    return is_used_in(routine) ||
           (variable.scope->parent == nullptr && variable.origin->kind != Kind::macro);
  if (tree.find(variable.name, place) != &variable || variable.origin->holds(place)) return false;
  if (tree.in(Language::python))
    return variable.scope != &routine || variable.origin->first < place.first ||
           variable.scope->is_expression();
  if (variable.scope->kind == Kind::record) {
    const Node* function = place.enclosing(Kind::function);
    if (function == nullptr) return variable.origin->first < place.first;
    if (tree.is_marked(*variable.origin, "static")) return true;
    return function->parent == variable.scope && !tree.is_marked(*function, "static");
  }
  if (variable.scope->parent == nullptr) return true;
  if (routine.kind == Kind::lambda && !routine.holds(*variable.origin) &&
      tree.tokens.code(tree.begin_of(routine), tree.begin_of(routine) + 3) != "[&]")
    return is_used_in(routine);
  const Node& declaration = *variable.origin->parent;
  if (variable.origin->child(Role::value) != nullptr || declaration.role != Role::part ||
      variable.origin->role != Role::part)
    return true;
  // To read a number before it has a value is undefined, and Java refuses to.
  if (!tree.in(Language::java)) {
    return !is_scalar(variable.type) || variable.origin->child(Role::part) != nullptr ||
           is_ever(variable, [&](const Node& use) {
             return use.first <= place.first && (!is_read(use, tree) || &use == &place);
           });
  }
  return std::any_of(variable.uses.begin(), variable.uses.end(), [&](const Node* use) {
    const Node* statement = use->parent->parent;
    return is_written(*use) && use->parent->end <= place.first &&
           (statement->kind == Kind::loop ? statement : statement->parent)->holds(place);
  });
}

std::vector<const Variable*> Editor::visible(const Node& place) const {
  std::vector<const Variable*> found;
  for (const Variable& variable : tree.variables()) {
    // An `argc` that nobody uses just happens to be 1.
    const bool is_spare = variable.uses.empty() && (variable.scope->parent == nullptr ||
                                                    variable.scope->is(Kind::function, "main"));
    if (!is_spare && can_read(variable, place)) found.push_back(&variable);
  }
  return found;
}

std::vector<const Variable*> Editor::visible_after(const Node& statement) const {
  std::vector<const Variable*> found =
      visible({.first = statement.end, .end = statement.end, .parent = statement.parent});
  std::erase_if(found, [&](const Variable* variable) { return statement.holds(*variable->scope); });
  return found;
}

bool Editor::can_copy(const Node& piece, const Node& place,
                      const std::vector<const Node*>& except) const {
  if (fences.names_a_path(piece)) return false;
  for (const Node* part : within(piece)) {
    const auto holds_it = [&](const Node* left_out) { return left_out->holds(*part); };
    if (std::any_of(except.begin(), except.end(), holds_it)) continue;
    if (part->kind == Kind::lambda) return false;
    if (const Node* function = tree.callee(*part); function != nullptr) {
      const Node* record = function->enclosing(Kind::record);
      const bool is_plain_call = part->left().kind == Kind::name;
      if (is_plain_call && record != nullptr && !record->holds(place)) return false;
      if (tree.tokens.is_native() && record == nullptr && function->first > place.first)
        return false;
    }
    if (part->kind != Kind::name || part->variable == nullptr) continue;
    const Variable* there = tree.find(part->word, place);
    if (there == nullptr || there->type != part->variable->type || !can_read(*there, place))
      return false;
  }
  return true;
}

std::vector<std::pair<std::string, std::string>> Editor::positions_near(const Node& place) const {
  constexpr std::size_t most_positions = 8;

  std::vector<std::pair<const Node*, const Node*>> near = positions_;
  std::erase_if(near,
                [&](const auto& pair) { return &routine_of(*pair.first) != &routine_of(place); });
  std::ranges::stable_sort(near, {},
                           [&](const auto& pair) { return tokens_between(*pair.first, place); });
  std::vector<std::pair<std::string, std::string>> found;
  for (const auto& [first, second] : near) {
    std::pair position(tree.code(*first), tree.code(*second));
    if (found.size() < most_positions && std::count(found.begin(), found.end(), position) == 0 &&
        can_copy(*first, place) && can_copy(*second, place))
      found.push_back(std::move(position));
  }
  return found;
}

bool Editor::are_akin(const Variable& one, const Variable& other) const {
  const std::string a = in_lower_case(std::string(one.name));
  const std::string b = in_lower_case(std::string(other.name));
  const bool declared_together =
      std::abs(tree.tokens.line_of(one.origin->key) - tree.tokens.line_of(other.origin->key)) <= 1;
  return declared_together || a.ends_with(b) || b.ends_with(a) || a.starts_with(b) ||
         b.starts_with(a);
}

}  // namespace evade::repair
