#include "files/document_keys.hpp"

#include "files/read_parts.hpp"
#include "files/settings.hpp"
#include "files/write_parts.hpp"
#include "text/message.hpp"
#include "text/number.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

Node table_of(const Document& document) {
    Node top = scene_table(document.scene);
    add_unless_empty(top, "values", values_table(document.values));
    return top;
}

}  // namespace

Result<KeyedNumber> number_at(const Document& document, std::string_view key) {
    Node top = table_of(document);
    const Result<Target> target = find_target(top, key);
    if (!target) return failure(target.error());
    const Node& node = *target->node;
    const bool is_left_out = node.is_table() && node.children.empty();
    if (is_left_out && (target->key->name != node.key || target->key->section == "values")) {
        return failure(target->section == "values"
                           ? fmt::format("the lesson has no value {name}", "name"_a = excerpt(node.key))
                           : unknown_key_message(target->section, node.key));
    }
    const bool is_number = node.kind == Node::Kind::number || (is_left_out && parse_number(target->key->example));
    if (!is_number) return failure("it is not one number");
    return KeyedNumber{node.number, target->key->limit};
}

bool same_key(const Document& document, std::string_view one, std::string_view other) {
    Node top = table_of(document);
    // The first search adds the key if it is absent, which may move the others.
    const bool are_there = find_target(top, one) && find_target(top, other);
    return lower_case(one) == lower_case(other) ||
           (are_there && find_target(top, one)->node == find_target(top, other)->node);
}

Result<> change_at(Document& document, const Setting& setting) {
    Faults faults("");
    Node top = table_of(document);
    apply_setting(top, setting, faults);
    Fields fields(top, "", "", scene_format, faults);
    Scene scene = read_scene(fields);
    LessonValues values = read_values(fields);
    if (faults.any()) return failure(faults.first_cause());
    for (const auto words : {&Scene::title, &Scene::notes, &Scene::answer}) scene.*words = document.scene.*words;
    document.scene = std::move(scene);
    document.values = std::move(values);
    return {};
}

}  // namespace linelab
