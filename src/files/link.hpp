#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text/result.hpp"

namespace linelab {

/// What a web page starts with. It is written as "scene=…&figure": after the # of a link, or inside an exported page.
struct Link {
    std::optional<std::string> scene;  ///< the text of its file
    std::string lesson;
    bool figure_only = false;
    std::optional<std::uint32_t> seed;  ///< with none, each pupil gets a version by chance

    bool operator==(const Link&) const = default;
};

/// Mail and chat programs cut longer addresses, and some do so sooner.
inline constexpr std::size_t longest_address = 8000;

/// Of letters, digits and -_=& alone, if the lesson's name is.
std::string link_text(const Link& link);

/// A scene or a lesson replaces any that came before it, and what is not known is passed over.
Result<Link> parse_link(std::string_view text);

/// A copy of the web page that starts with this link, and has this title.
Result<std::string> page_with(std::string page, const Link& link, std::string_view title);

}  // namespace linelab
