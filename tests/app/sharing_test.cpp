// Links, and pages with a scene inside.
#include "app/files_fixture.hpp"
#include "document/limits.hpp"

namespace linelab {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* blank = R"(<title>linelab</title><meta name="linelab-start" content="old"><p>)";

TEST(Link, IsZlibInBase64AndComesBackWhole) {
    // From Python: base64.urlsafe_b64encode(zlib.compress(b"gravity = 1.62", 9))
    EXPECT_EQ(parse_link("scene=eNpLL0osyyypVLBVMNQzMwIAJegESw").value().scene, "gravity = 1.62");
    for (const char* scene : {"", "a", "ab", "abc", "title = 'µ & <b>'"}) {
        const Link link{scene, "", true};
        EXPECT_EQ(parse_link(link_text(link)).value(), link);
    }
    EXPECT_EQ(parse_link(link_text({"a"}) + "&chapter-2&lesson=line").value(), (Link{std::nullopt, "line"}));
}

TEST(Link, IsRefusedIfCutAnywhereOrTooLarge) {
    const std::string whole = link_text({dropped_disc});
    for (std::size_t size = std::string_view("scene=").size(); size < whole.size(); ++size)
        EXPECT_THAT(parse_link(whole.substr(0, size)).error().message, HasSubstr("cut short")) << size;
    EXPECT_THAT(parse_link(link_text({std::string(2 * limits::file_bytes, ' ')})).error().message, HasSubstr("larger"));
}

TEST(Link, ATitleStaysTextInThePage) {
    EXPECT_EQ(page_with(blank, {.lesson = "line", .figure_only = true}, "</title><b a=\"&\">").value(),
              "<title>&lt;/title&gt;&lt;b a=&quot;&amp;&quot;&gt;</title>"
              R"(<meta name="linelab-start" content="figure&amp;lesson=line"><p>)");
    EXPECT_FALSE(page_with("<title>other</title>", {}, ""));
}

TEST_F(Files, ALinkOpensItsSceneButAsksBeforeDroppingWork) {
    window->input.link = link_text({dropped_disc});
    window->frame();
    EXPECT_EQ(scene().title, "Drop");
    EXPECT_FALSE(window->output.holds_work);
    window->enter("Gravity g", "4");
    EXPECT_TRUE(window->output.holds_work);

    window->input.link = link_text({dropped_disc});
    window->wait(0.05);
    window->click("Cancel");
    EXPECT_EQ(scene().gravity, 4);
    window->input.link = "scene=eNo";
    window->wait(0.05);
    EXPECT_THAT(text(), HasSubstr("cut short"));
}

TEST_F(Files, AFigureHasItsHandlesAndTimelineAndNoWayOut) {
    window->input.link = "figure&lesson=playground";
    window->wait(0.05);
    EXPECT_EQ(window->canvas_box().width(), 1600);
    EXPECT_TRUE(window->has("Play") && window->has("P₂"));
    EXPECT_FALSE(window->has("File") || window->has("Gravity g"));
    window->key({SDLK_3});
    window->key({SDLK_PAGEDOWN});
    EXPECT_EQ(window->tab().lesson.id, "playground");
    EXPECT_FALSE(window->tab().set_up());
}

TEST_F(Files, AnExportedPageHoldsTheScene) {
    drop_text(dropped_disc);
    choose("Export as a web page…");
    EXPECT_THAT(text(), HasSubstr("The page was not saved"));
    window->click("OK");

    window->platform.page = blank;
    choose("Export as a web page…");
    give_name("drop");
    const std::string page = folder.read("drop.html");
    EXPECT_THAT(page, testing::AllOf(HasSubstr("<title>Drop<"), Not(HasSubstr("\"old\""))));
    const Link link = parse_link(page.substr(page.find("scene="))).value();
    EXPECT_EQ(parse_document(link.scene.value(), "page").value().scene, scene());
}

}  // namespace
}  // namespace linelab
