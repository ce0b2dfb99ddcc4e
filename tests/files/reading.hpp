#pragma once

#include <gmock/gmock.h>

#include "files/scene_file.hpp"

namespace linelab {

inline std::string fixture_text(const std::string& name = "format-1.toml") {
    return read_file(path_from_utf8(LINELAB_SOURCE_DIR "/tests/files/" + name), 1 << 20).value();
}

inline Document parsed(std::string_view text) {
    const Result<Document> document = parse_document(text, "a.toml");
    if (!document) throw std::runtime_error(document.error().message);
    return *document;
}

/// Empty if it is no error.
template <typename T>
std::string message_of(const Result<T>& result) {
    return result ? "" : result.error().message;
}

/// The lines of the message; none if the text is a good scene.
inline std::vector<std::string> faults_in(std::string_view text) {
    std::vector<std::string> lines;
    std::istringstream message(message_of(parse_document(text, "a.toml")));
    for (std::string line; std::getline(message, line);) lines.push_back(line);
    return lines;
}

inline testing::Matcher<std::string> fault(int line, const std::string& words) {
    return testing::AllOf(testing::StartsWith("a.toml:" + std::to_string(line) + ": "), testing::HasSubstr(words));
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

}  // namespace linelab
