#include "widgets/palette.hpp"

#include <algorithm>
#include <array>

#include <imgui.h>

namespace linelab {
namespace {

struct Shades {
    std::uint32_t light;
    std::uint32_t dark;
};

// The hues follow Okabe and Ito's set for colour-blind viewers, darkened or lightened until they read as text.
constexpr Shades blue{0x0070b2, 0x5cb8f0};
constexpr Shades green{0x007f5c, 0x3fd0a0};
constexpr Shades vermilion{0xc44d00, 0xff9455};
constexpr Shades purple{0x9c4590, 0xe59ad6};
constexpr Shades ochre{0x8a6a00, 0xe8d25a};
constexpr Shades indigo{0x4b45b8, 0xa9a5ff};
constexpr Shades plain{0x1b2433, 0xe9edf4};

constexpr std::array shades_by_ink{
    plain,                       // text
    Shades{0x566378, 0xa0acbf},  // muted
    Shades{0xffffff, 0x12161e},  // canvas
    Shades{0xf4f6fa, 0x1a202b},  // panel
    Shades{0xffffff, 0x232b39},  // card
    Shades{0xdde2eb, 0x343f52},  // border
    Shades{0xd2d9e4, 0x3d495e},  // track
    Shades{0xecf0f5, 0x1f2633},  // grid
    Shades{0xb4bdcb, 0x4d5a70},  // axis
    Shades{0x8a9bb8, 0x6f83a6},  // ground
    blue,                        // accent
    Shades{0xffffff, 0x0d1520},  // on_accent
    blue,                        // line
    purple,                      // second
    indigo,                      // distance
    green,                       // positive
    vermilion,                   // negative
    Shades{0xf6c763, 0xc99a36},  // body
    purple,                      // weight
    green,                       // normal
    vermilion,                   // friction
    ochre,                       // push
    plain,                       // net
    blue,                        // velocity
    indigo,                      // spin
    Shades{0xc2255c, 0xff85ad},  // impulse
};
static_assert(shades_by_ink.size() == static_cast<std::size_t>(Ink::impulse) + 1);

}  // namespace

std::uint32_t packed(Colour colour, Theme theme) {
    const Shades shades = shades_by_ink.at(static_cast<std::size_t>(colour.ink));
    const std::uint32_t rgb = theme == Theme::light ? shades.light : shades.dark;
    return IM_COL32(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff, std::clamp(colour.opacity, 0.0, 1.0) * 255);
}

}  // namespace linelab
