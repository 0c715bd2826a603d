// The cures of those traps of a language that have a plain one.
#include "repair/rules/editor.hpp"

namespace evade::repair {
namespace {

void flush_at_the_end(Editor& editor, const Node& writer) {
  for (const Node* node : editor.nodes) {
    const Node* body = node->is(Kind::function, "main") ? node->child(Role::body) : nullptr;
    const Node* own = routine_of(writer).child(Role::body);
    if (own != nullptr) body = own;
    if (body == nullptr || body->children.empty()) continue;
    const Form side = body->right().kind == Kind::jump ? Form::before : Form::after;
    return editor.add(
        rules.never_flushed,
        editor.insertion(body->right(), side, std::string(writer.word) + ".flush();"));
  }
}

std::string skipping_blanks(const Editor& editor, const Node& read) {
  if (read.kind == Kind::binary)
    return editor.tree.mentions(read, "std") ? "std::cin >> std::ws;" : "cin >> ws;";
  return read.word == "scanf" ? R"(scanf(" ");)"
                              : editor.tree.code(read.left().left()) + ".nextLine();";
}

void skip_line_end(Editor& editor, const Node& earlier_read) {
  if (earlier_read.word != "scanf" && earlier_read.kind == Kind::call &&
      earlier_read.left().kind != Kind::member)
    return;
  const Node& owner = statement_of(earlier_read);
  const Node& statement = owner.kind == Kind::declarator ? *owner.parent : owner;
  const std::string skip = skipping_blanks(editor, earlier_read);
  const Node* body = statement.child(Role::body);
  if (body == nullptr)
    editor.add(rules.line_end_unread, editor.insertion(statement, Form::after, skip));
  else if (body->kind == Kind::block && !body->children.empty())
    editor.add(rules.line_end_unread, editor.insertion(body->left(), Form::before, skip));
}

void read_first_apart(Editor& editor, const Node& call) {
  const Node& statement = statement_of(call);
  const Node& argument = *call.children[1];
  const Type type = argument.word == "getchar" ? "int" : argument.type;
  if (call.children.size() != 3 || statement.kind != Kind::simple || !is_scalar(type) ||
      editor.tree.find("first", call) != nullptr)
    return;
  const std::string declaration = (type == "long" ? "long long" : type) + " first" +
                                  editor.sign("=") + editor.tree.code(argument) + ';';
  const Patch use = editor.whole(argument, "first");
  Proposal proposal = editor.insertion(statement, Form::before, declaration) + Proposal{{use}};
  proposal.toggles = {
      {&statement, Form::statement, declaration + editor.rewritten(statement, {use})}};
  editor.add(rules.argument_order, proposal);
}

void fit_formats(Editor& editor, const Node& call) {
  std::vector<Patch> patches;
  for (const Conversion& conversion : conversions_of(call, editor.tree)) {
    std::string kind(fitting_kind(conversion, editor.tree));
    if (kind == "f" && call.word == "printf" && conversion.kind == conversion.begin + 1)
      kind.insert(0, '.' + std::to_string(editor.clues.decimals));
    if (!kind.empty())
      patches.push_back({conversion.format, conversion.kind, conversion.end, kind});
  }
  editor.add_each(rules.wrong_format, "", {patches});
}

void compare_letters(Editor& editor, const Node& node) {
  const std::string left = editor.tree.code(node.left());
  const std::string right = editor.tree.code(node.right());
  std::string text = "strcmp(" + left + ", " + right + ')' + editor.sign(node.word) + '0';
  if (editor.tree.in(Language::java)) {
    text = (node.word == "==" ? "" : "!") + left + ".equals(" + right + ')';
    if (node.left().kind == Kind::binary) return;
  }
  editor.add_each(rules.same_object, "", {{editor.whole(node, text)}});
}

void cure(Editor& editor, const Sighting& sighting) {
  const Tree& tree = editor.tree;
  const Trap* kind = sighting.kind;
  const Node& node = *sighting.node;
  if (kind == &traps.mixed_input || kind == &traps.mixed_output) {
    if (sighting.cause->parent->kind == Kind::simple)
      editor.add(rules.mixed_streams, editor.removal(*sighting.cause->parent));
  } else if (kind == &traps.never_flushed) {
    flush_at_the_end(editor, node);
  } else if (kind == &traps.line_end_unread) {
    skip_line_end(editor, *sighting.cause);
  } else if (kind == &traps.flushed_input) {
    editor.add_each(rules.flushed_input, "", {{editor.whole(node, R"(scanf(" "))")}});
  } else if (kind == &traps.wrong_format) {
    fit_formats(editor, node);
  } else if (kind == &traps.argument_order) {
    read_first_apart(editor, node);
  } else if (kind == &traps.loose_comparator) {
    editor.add(rules.loose_comparator, {{editor.token(node, node.key, {node.word[0]})}});
  } else if (kind == &traps.chained_comparison) {
    const std::size_t end = tree.end_of(node.left());
    editor.add_each(rules.chained_comparison, "",
                    {{{&node, end, end, editor.sign("&&") + tree.code(node.left().right())}}});
  } else if (kind == &traps.impossible_remainder) {
    const long remainder = tree.evaluate(node.right()).value_or(0) %
                           tree.evaluate(sighting.cause->right()).value_or(1);
    editor.replace(rules.impossible_remainder, node.right(), {std::to_string(remainder)});
  } else if (kind == &traps.same_object) {
    compare_letters(editor, node);
  } else if (kind == &traps.shared_rows) {
    editor.replace(rules.shared_rows, node,
                   {'[' + tree.code(node.left().left()) + " for _ in range(" +
                    tree.code(node.right()) + ")]"});
  }
}

}  // namespace

void cure_traps(Editor& editor) {
  const std::vector<Sighting> sightings = sightings_in(editor.tree);
  for (const Sighting& sighting : sightings) {
    if (sighting.node != nullptr) cure(editor, sighting);
  }
}

}  // namespace evade::repair
