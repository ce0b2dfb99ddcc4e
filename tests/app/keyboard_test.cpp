// Keys as SDL reports them on other layouts, and the text editor.
#include "platform/keyboard.hpp"

#include "app/driver.hpp"
#include "widgets/edited_line.hpp"

namespace linelab {
namespace {

std::optional<KeyPress> meaning(SDL_Scancode place, SDL_Keycode key, std::string_view typed, int modifiers = 0) {
    return key_press_of({place, key, static_cast<Uint16>(modifiers)}, typed);
}

TEST(Keyboard, TheRowOfDigitsChoosesLessonsWithoutShift) {
    EXPECT_EQ(meaning(SDL_SCANCODE_2, U'é', "é"), KeyPress{SDLK_2});  // French
    EXPECT_EQ(meaning(SDL_SCANCODE_6, SDLK_6, "-"), KeyPress{SDLK_6});
    EXPECT_EQ(meaning(SDL_SCANCODE_1, SDLK_PLUS, "+"), KeyPress{SDLK_1});  // Czech
    EXPECT_EQ(meaning(SDL_SCANCODE_0, U'é', "é"), KeyPress{SDLK_0});
    EXPECT_EQ(meaning(SDL_SCANCODE_0, U'é', "0", KMOD_LSHIFT), KeyPress{SDLK_0});
}

TEST(Keyboard, ShortcutsGoByTheLetterOnTheKey) {
    EXPECT_EQ(meaning(SDL_SCANCODE_Q, SDLK_a, "", KMOD_LCTRL), (KeyPress{SDLK_a, true}));  // French
    EXPECT_EQ(meaning(SDL_SCANCODE_6, SDLK_6, "", KMOD_LCTRL), (KeyPress{SDLK_MINUS, true}));
    EXPECT_EQ(meaning(SDL_SCANCODE_Y, SDLK_z, "", KMOD_LCTRL), (KeyPress{SDLK_z, true}));  // German
    EXPECT_EQ(meaning(SDL_SCANCODE_SLASH, SDLK_MINUS, "", KMOD_LCTRL), (KeyPress{SDLK_MINUS, true}));
    EXPECT_EQ(meaning(SDL_SCANCODE_EQUALS, SDLK_EQUALS, "+", KMOD_LCTRL | KMOD_LSHIFT), (KeyPress{SDLK_PLUS, true}));
}

TEST(Keyboard, SignsCountWhereverTheyAreTyped) {
    EXPECT_EQ(meaning(SDL_SCANCODE_9, SDLK_9, "]", KMOD_RALT | KMOD_LCTRL), KeyPress{SDLK_RIGHTBRACKET});  // German
    EXPECT_EQ(meaning(SDL_SCANCODE_M, SDLK_COMMA, ","), KeyPress{SDLK_COMMA});                             // French
    EXPECT_EQ(meaning(SDL_SCANCODE_M, SDLK_COMMA, "?", KMOD_LSHIFT), KeyPress{SDLK_QUESTION});
    EXPECT_EQ(meaning(SDL_SCANCODE_SEMICOLON, SDLK_m, "m"), KeyPress{SDLK_m});
}

TEST(Keyboard, RussianLettersStandForTheKeysInTheirPlaces) {
    EXPECT_EQ(meaning(SDL_SCANCODE_RIGHTBRACKET, U'ъ', "ъ"), KeyPress{SDLK_RIGHTBRACKET});
    EXPECT_EQ(meaning(SDL_SCANCODE_PERIOD, U'ю', "ю"), KeyPress{SDLK_PERIOD});
    EXPECT_EQ(meaning(SDL_SCANCODE_S, U'ы', "", KMOD_LCTRL), (KeyPress{SDLK_s, true}));
    EXPECT_EQ(meaning(SDL_SCANCODE_LSHIFT, SDLK_LSHIFT, ""), std::nullopt);
}

TEST(EditedLine, MovesSelectsCutsPastesAndUndoesByWholeCharacters) {
    Platform platform;
    EditedLine line("one 🚀 two");
    const auto press = [&](std::initializer_list<KeyPress> keys) {
        for (const KeyPress& key : keys) EXPECT_TRUE(line.take_key(key, platform));
    };
    press({{SDLK_END}, {SDLK_LEFT, true, true}, {SDLK_x, true}, {SDLK_BACKSPACE}, {SDLK_BACKSPACE}});
    EXPECT_EQ(line.characters(), U"one ");
    EXPECT_EQ(platform.clipboard(), "two");
    press({{SDLK_z, true}});
    EXPECT_EQ(line.characters(), U"one 🚀");
    platform.set_clipboard("a\r\nb\r\n");
    press({{SDLK_a, true}, {SDLK_v, true}});
    EXPECT_EQ(line.characters(), U"a b");
    press({{SDLK_BACKSPACE, true}});
    EXPECT_EQ(line.characters(), U"a ");
    EXPECT_FALSE(line.take_key({SDLK_s, true}, platform));
}

TEST(TextField, ASentenceIsOneStepOfUndoAndEscTakesItBack) {
    Driver driver("sandbox");
    driver.click("Title");
    for (const char* part : {"a ", "ramp"}) driver.type(part);
    driver.click_at(driver.find("Text").point(0.01, 0.5));
    driver.type("Not ");
    driver.key({SDLK_RETURN});
    EXPECT_EQ(driver.document().scene.title, "Not a ramp");
    driver.click("Title");
    driver.type("oops");
    driver.key({SDLK_ESCAPE});
    EXPECT_EQ(driver.document().scene.title, "Not a ramp");
    driver.key({SDLK_z, true});
    EXPECT_EQ(driver.document().scene.title, "");
}

}  // namespace
}  // namespace linelab
