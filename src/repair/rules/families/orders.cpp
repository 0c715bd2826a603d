// Edits of the order of indexes, arguments and the entries of tables.
#include "repair/rules/editor.hpp"

namespace evade::repair {
namespace {

constexpr std::size_t most_slots = 8;

void swap_texts(Editor& editor, const Node& one, const Node& other, int hint) {
  const Tree& tree = editor.tree;
  const bool alike = one.type == other.type || (is_number(one.type) && is_number(other.type)) ||
                     tree.in(Language::python);
  if (!alike ||
      (one.type.empty() && (tree.in(Language::java) || tree.in(Language::cpp)) &&
       one.kind != Kind::list) ||
      is_read(one, tree) != is_read(other, tree) || tree.code(one) == tree.code(other))
    return;
  std::vector<const Node*> these{&one};
  std::vector<const Node*> those{&other};
  // Braces are no value, so two rows of a table change places entry by entry.
  if (one.kind == Kind::list && !tree.in(Language::python)) {
    these = slots_of(one);
    those = slots_of(other);
  }
  Proposal proposal;
  for (std::size_t i = 0; i < these.size() && these.size() == those.size(); ++i) {
    proposal.patches.push_back(editor.whole(*these[i], tree.code(*those[i])));
    proposal.patches.push_back(editor.whole(*those[i], tree.code(*these[i])));
  }
  editor.add(rules.swapped_order, proposal, hint);
}

// Either side of `a, b = a - 1, b + 1`, where each value plainly belongs to its name.
bool updates_each_name(const Node& list, const Tree& tree) {
  const Node& owner = *list.parent;
  if (list.kind != Kind::list || !owner.is(Kind::assign, "=")) return false;
  return std::ranges::equal(slots_of(owner.left()), slots_of(owner.right()),
                            [&](const Node* name, const Node* value) {
                              return value->kind != Kind::name && tree.mentions(*value, name->word);
                            });
}

void swap_parts(Editor& editor, const Node& node) {
  const Tree& tree = editor.tree;
  if (updates_each_name(node, tree)) return;
  std::vector<const Node*> slots = slots_of(node);
  for (const Node* child : node.children) {
    if ((node.kind == Kind::choice && child->role != Role::condition) ||
        (child->role == Role::parameter && tree.in(Language::python)))
      slots.push_back(child);
  }
  if (node.is(Kind::binary, ">>") && node.left().is(Kind::binary, ">>"))
    slots = {&node.left().right(), &node.right()};
  if (node.is(Kind::call, "printf scanf") && !slots.empty()) slots.erase(slots.begin());
  if ((node.role == Role::head && node.parent->kind == Kind::index) ||
      (slots.size() > 1 && is_filler(*slots[1])) || slots.size() > most_slots)
    return;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    for (std::size_t j = i + 1; j < slots.size(); ++j)
      swap_texts(editor, *slots[i], *slots[j],
                 when(j > i + 1 && node.kind != Kind::list && !is_output(node), hints.unusual));
  }
  // One variable may be read, and a table that goes round may start, at the wrong place.
  if ((node.kind != Kind::list && node.word != "scanf") || slots.size() < 3 ||
      slots[0]->kind == Kind::list)
    return;
  for (std::size_t from = 0; from + 2 < slots.size() && (from == 0 || node.kind != Kind::list);
       ++from) {
    const std::size_t count = slots.size() - from;
    for (const std::size_t shift : {std::size_t{1}, count - 1}) {
      Proposal proposal;
      for (std::size_t i = 0; i < count && slots[from + i]->type == slots[from]->type; ++i)
        proposal.patches.push_back(
            editor.whole(*slots[from + i], tree.code(*slots[from + (i + shift) % count])));
      if (proposal.patches.size() == count)
        editor.add(rules.swapped_order, proposal, hints.unusual);
    }
  }
}

// `cols = in.nextInt(); rows = in.nextInt();` the wrong way round.
void swap_reads(Editor& editor, const Node& statement) {
  const Node* next = statement.neighbour(1);
  const auto stores_input = [](const Node* node) {
    return node != nullptr && node->kind == Kind::simple && node->left().is(Kind::assign, "=") &&
           reads(*node);
  };
  if (statement.parent->kind == Kind::block && stores_input(&statement) && stores_input(next))
    swap_texts(editor, statement.left().left(), next->left().left(), 0);
}

// A loop over `(x - 1, x + 1)` lacks one of the three neighbours.
void add_neighbour(Editor& editor, const Node& list) {
  const std::vector<const Node*> steps = slots_of(list);
  if (steps.size() != 2 || list.role != Role::range) return;
  const Node& middle = steps[0]->is(Kind::binary, "+ -") ? steps[0]->left() : *steps[0];
  if (!is_number(middle.type)) return;
  const auto at = [&](const char* word) {
    if (middle.kind == Kind::number) return std::string(*word == '-' ? "-1" : "1");
    return editor.join(editor.code(middle), word, {"1"}).text;
  };
  const std::string between = middle.kind == Kind::number ? "0" : editor.tree.code(middle);
  for (Patch patch :
       {editor.ahead_of(*steps[0], at("-") + ", "), editor.ahead_of(*steps[1], between + ", "),
        editor.behind(*steps[1], ", " + at("+"))}) {
    patch.node = &list;
    editor.add(rules.missing_alternative, {{patch}});
  }
}

}  // namespace

void edit_orders(Editor& editor) {
  for (const Node* node : editor.nodes) {
    swap_parts(editor, *node);
    swap_reads(editor, *node);
    if (node->kind == Kind::list) add_neighbour(editor, *node);
  }
}

}  // namespace evade::repair
