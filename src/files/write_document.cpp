#include <algorithm>

#include <fmt/core.h>

#include "files/keys.hpp"
#include "files/scene_file.hpp"
#include "files/wall_end.hpp"
#include "geometry/angle.hpp"
#include "text/number.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

std::string toml_of(double number) {
    return number_text(number);
}

std::string toml_of(bool on) {
    return on ? "true" : "false";
}

std::string toml_of(Vec2 point) {
    return fmt::format("[{}, {}]", toml_of(point.x), toml_of(point.y));
}

/// On one line if that is short, else a point a line.
std::string toml_of(const std::vector<Vec2>& points) {
    std::string line;
    for (const Vec2 point : points) line += (line.empty() ? "" : ", ") + toml_of(point);
    if (line.size() <= 80) return fmt::format("[{}]", line);
    return fmt::format("[\n    {},\n]", replaced(line, "], ", "],\n    "));
}

/// Text of several lines keeps its lines.
std::string toml_of(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (c == '"' || c == '\\') escaped += '\\';
        escaped += is_control(c) && c != '\n' ? fmt::format("\\u{:04X}", static_cast<int>(c)) : std::string(1, c);
    }
    if (text.find('\n') == std::string_view::npos) return fmt::format("\"{}\"", escaped);
    return fmt::format("\"\"\"\n{}\"\"\"", escaped);
}

/// Builds the text, with each key's unit in a comment.
class Writer {
public:
    void open(std::string_view section, std::string_view comment = {}) {
        section_ = section;
        text_ += '\n';
        add_line(header_of(section), comment);
    }

    template <typename T>
    void put(std::string_view key, const T& value) {
        const std::string_view unit = find_key(section_, key)->limit.unit_name();
        const std::string name = std::ranges::all_of(key, is_key_character) ? std::string(key) : toml_of(key);
        add_line(fmt::format("{} = {}", name, toml_of(value)), unit);
    }

    template <typename T>
    void put_unless(const T& usual, std::string_view key, const T& value) {
        if (value != usual) put(key, value);
    }

    std::string take() { return std::move(text_); }

private:
    void add_line(std::string_view line, std::string_view comment) {
        text_ += comment.empty() ? fmt::format("{}\n", line) : fmt::format("{:<23}  # {}\n", line, comment);
    }

    std::string text_;
    std::string_view section_;
};

/// A wall that was given by a round angle and length is written that way again, in place of 17 digits.
void write_far_end(Writer& out, const Wall& wall) {
    const auto rounded = [](double value) { return std::round(value * 1e4) / 1e4; };
    const Vec2 span = wall.to - wall.from;
    const double angle = rounded(degrees(heading_of(span)));
    const double size = rounded(length(span));
    if (Vec2{rounded(wall.to.x), rounded(wall.to.y)} != wall.to && wall_end(wall.from, angle, size) == wall.to) {
        out.put("angle", angle);
        out.put("length", size);
    } else {
        out.put("to", wall.to);
    }
}

void write_wall(Writer& out, const Wall& wall) {
    out.put("from", wall.from);
    write_far_end(out, wall);
    out.put("friction", wall.surface.friction);
    out.put_unless(wall.surface.friction, "static_friction", wall.surface.static_friction);
    out.put("restitution", wall.surface.restitution);
}

void write_shape(Writer& out, const Shape& shape) {
    using namespace std::string_view_literals;
    if (const auto* box = std::get_if<Box>(&shape)) {
        out.put("shape", "box"sv);
        out.put("size", box->size);
    } else if (const auto* round = std::get_if<Round>(&shape)) {
        out.put("shape", shape_names[static_cast<std::size_t>(round->kind)]);
        out.put("radius", round->radius);
    } else {
        out.put("shape", "polygon"sv);
        out.put("points", std::get<Polygon>(shape).points);
    }
}

void write_body(Writer& out, const Body& body) {
    out.put_unless({}, "name", body.name);
    write_shape(out, body.shape);
    out.put("mass", body.mass);
    if (const auto* laid = std::get_if<OnWall>(&body.start)) {
        out.put("on_wall", static_cast<double>(laid->wall + 1));
        out.put("along", laid->along);
        out.put("speed", laid->speed);
    } else {
        const auto& start = std::get<FreeStart>(body.start);
        out.put("position", start.position);
        out.put("angle", start.angle_deg);
        out.put("velocity", start.velocity);
    }
    out.put_unless({}, "spin", body.spin);
    out.put_unless({}, "force", body.force);
    if (body.surface.friction) out.put("friction", *body.surface.friction);
    if (body.surface.static_friction) out.put("static_friction", *body.surface.static_friction);
    if (body.surface.restitution) out.put("restitution", *body.surface.restitution);
}

void write_values(Writer& out, const LessonValues& values) {
    out.open("values", "the lesson's own");
    for (const auto& [name, point] : values.points) out.put(name, point);
    for (const auto& [name, outline] : values.outlines) out.put(name, outline);
    for (const auto& [name, number] : values.numbers) out.put(name, number);
    for (const auto& [name, on] : values.switches) out.put(name, on);
}

}  // namespace

std::string document_text(const Document& document) {
    const Scene& scene = document.scene;
    Writer out;
    out.put("format", double{scene_format});
    out.put_unless({}, "lesson", document.lesson);
    out.put("title", scene.title);
    out.put_unless({}, "notes", scene.notes);
    out.put("gravity", scene.gravity);
    out.put("duration", scene.duration);
    for (std::size_t i = 0; i < scene.walls.size(); ++i) {
        out.open("wall", fmt::format("wall {}", i + 1));
        write_wall(out, scene.walls[i]);
    }
    for (const Body& body : scene.bodies) {
        out.open("body");
        write_body(out, body);
    }
    if (document.values != LessonValues{}) write_values(out, document.values);
    if (document.view) {
        out.open("view");
        out.put("centre", document.view->centre);
        out.put("width", document.view->width);
    }
    return out.take();
}

bool has_own_comments(std::string_view text) {
    const std::string rewritten = document_text(parse_document(text, ""));
    for (std::size_t start = text.find('#'); start != std::string_view::npos; start = text.find('#', start + 1)) {
        const std::size_t end = text.find_first_of("\r\n\"'", start);
        if (rewritten.find(trimmed(text.substr(start, end - start))) == std::string::npos) return true;
        start = std::min(end, text.size());
    }
    return false;
}

void save_document(const std::filesystem::path& path, const Document& document) {
    const std::string text = document_text(document);
    try {
        parse_document(text, utf8_of(path.filename()));
    } catch (const FileError& error) {
        throw FileError(
            fmt::format("{}: not saved, because it would not open again:\n{}", utf8_of(path), error.what()));
    }
    save_file(path, text);
}

}  // namespace linelab
