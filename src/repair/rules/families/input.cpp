// Edits of how a source reads: addresses, blanks, the end of the input, and files left in.
#include <fmt/format.h>

#include "repair/rules/editor.hpp"

namespace evade::repair {
namespace {

void mend_read(Editor& editor, const Conversion& conversion) {
  const Node* argument = conversion.argument;
  const Tree& tree = editor.tree;
  if (argument != nullptr && is_scalar(argument->type) && argument->kind != Kind::binary) {
    Patch address = editor.ahead_of(*argument, "&");
    address.node = argument->parent;
    editor.add_each(rules.missing_address, "", {{address}});
  }
  if (is_one_of(kind_of(conversion, tree).substr(0, 1), "c [") &&
      tree.tokens.text[conversion.begin - 1] != ' ')
    editor.add_each(rules.blank_read, "",
                    {{{conversion.format, conversion.begin, conversion.begin, " "}}});
}

// `c = getchar()` takes blanks, as `%c` does.
void skip_blanks(Editor& editor, const Node& call) {
  const Node& owner = *call.parent;
  const bool declares = owner.kind == Kind::declarator;
  if (owner.type != "char" ||
      (!declares && (!owner.is(Kind::assign, "=") || owner.parent->kind != Kind::simple)))
    return;
  if (!declares)
    return editor.replace(rules.blank_read, *owner.parent,
                          {"scanf(\" %c\", &" + editor.tree.code(owner.left()) + ");"});
  editor.add(rules.blank_read, editor.insertion(*owner.parent, Form::before, "scanf(\" \");"));
}

// Something of the input, such as a closing word or a count, is never read.
void add_reads(Editor& editor) {
  constexpr std::size_t most_reads = 12;
  const Tree& tree = editor.tree;
  std::map<std::string, const Node*> skips;
  for (const Node* node : editor.nodes) {
    if (!is_input(*node) || skips.size() == most_reads) continue;
    if (node->word == "scanf")
      skips.emplace(R"(scanf("%*s"))", &node->left());
    else if (node->kind == Kind::call
                 ? !is_one_of(node->word, "gets fgets")
                 : node->left().kind == Kind::name && !is_scalar(node->right().type))
      skips.emplace(tree.code(*node), node);
  }
  for (const Node* node : editor.nodes) {
    if (node->is_expression() || node->parent->kind != Kind::block ||
        node->kind == Kind::function || node->kind == Kind::record || !reads(*node))
      continue;
    for (const auto& [text, read] : skips) {
      if (!editor.can_copy(*read, *node)) continue;
      editor.add(rules.missing_read, editor.insertion(*node, Form::after, editor.statement(text)));
      editor.add(rules.missing_read, editor.insertion(*node, Form::before, editor.statement(text)),
                 hints.unusual);
    }
  }
}

// A number that is used, but never given a value, was most likely meant to be read.
void read_unset(Editor& editor, const Variable& variable) {
  const Tree& tree = editor.tree;
  const Node& origin = *variable.origin;
  if (!tree.in(Language::c) || variable.type != "int" || tree.is_marked(origin, "short unsigned") ||
      variable.uses.empty() || !origin.children.empty() || origin.parent->role != Role::part ||
      is_ever(variable, [&](const Node& use) { return !is_read(use, tree); }))
    return;
  const std::string read = fmt::format(R"(scanf("%d", &{});)", variable.name);
  for (const Node* user = &statement_of(*variable.uses.front()); user != nullptr;
       user = user->enclosing(Kind::loop))
    editor.add(rules.missing_read, editor.insertion(*user, Form::before, read), hints.fits_failure);
}

// `while (scanf(...))` and `while (scanf(...) != 0)`.
void stop_at_the_end(Editor& editor, const Node& call) {
  const Node& parent = *call.parent;
  if (!statement_of(call).is(Kind::loop, "while for")) return;
  if (is_tested(call) && !is_negation(parent))
    editor.add(rules.endless_read, {{editor.behind(call, editor.sign("!=") + "EOF")}});
  if (parent.is(Kind::binary, "!=") && parent.right().word == "0")
    editor.replace(rules.endless_read, parent.right(), {"EOF"});
}

void leave_out_file(Editor& editor, const Node& node) {
  const Tree& tree = editor.tree;
  if (node.is(Kind::call, "fopen") && node.children.size() == 3 &&
      (node.parent->is(Kind::assign, "=") || node.parent->kind == Kind::declarator)) {
    const char* stream = node.right().word.starts_with("\"r") ? "stdin" : "stdout";
    editor.add_each(rules.leftover_file, "", {{editor.whole(node, stream)}});
  }
  if (node.parent->kind != Kind::block) return;
  if (node.kind == Kind::simple && tree.mentions(node, "stdin stdout setIn setOut"))
    editor.add_each(rules.leftover_file, "", editor.removal(node));
  if (node.kind == Kind::declaration && tree.mentions(node, "freopen"))
    editor.add_unswitched(rules.leftover_file, editor.removal(node).patches);
}

}  // namespace

void edit_input(Editor& editor) {
  for (const Node* node : editor.nodes) {
    if (node->is(Kind::call, "scanf")) {
      for (const Conversion& conversion : conversions_of(*node, editor.tree))
        mend_read(editor, conversion);
      stop_at_the_end(editor, *node);
    }
    if (node->is(Kind::call, "getchar")) skip_blanks(editor, *node);
    if (node->kind == Kind::declarator) read_unset(editor, *node->variable);
    if (editor.fences.names_a_path(*node)) leave_out_file(editor, *node);
  }
  add_reads(editor);
}

}  // namespace evade::repair
