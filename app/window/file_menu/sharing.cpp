#include "window/file_menu/sharing.hpp"

#include "text/message.hpp"

namespace linelab {

Result<Link> Sharing::link_to_scene(bool figure_only) const {
    return checked_document_text(figure_only ? as_figure(workspace_->scene_in_front()) : workspace_->whole_document())
        .map([&](const std::string& text) { return Link{text, "", figure_only}; });
}

void Sharing::export_page(bool figure_only) {
    constexpr const char* not_saved = "The page was not saved";
    const Result<std::string> page = link_to_scene(figure_only).and_then([&](const Link& link) {
        return platform_->blank_page().and_then(
            [&](const std::string& blank) { return page_with(blank, link, workspace_->title()); });
    });
    if (!page) return dialogs_->report(not_saved, page.error());
    const auto write = [this, text = *page](const std::filesystem::path& path) {
        const Result<> saved = save_file(path, text);
        if (!saved) {
            dialogs_->report(not_saved, saved.error());
            return false;
        }
        platform_->hand_over(path);
        dialogs_->notify(
            fmt::format("Saved {file}. It opens in a browser, with no network.", "file"_a = quoted_name(path)));
        return true;
    };
    picker_->choose_to_write("Export as a web page", ".html", write);
}

void Sharing::copy_link() {
    constexpr const char* not_copied = "No link was copied";
    const Result<Link> link = link_to_scene(false);
    if (!link) return dialogs_->report(not_copied, link.error());
    const std::string address = platform_->address().value_or("") + "#" + link_text(*link);
    if (address.size() > longest_address) {
        return dialogs_->report(
            not_copied, {fmt::format("This scene is too large for a link: it takes {size} characters, and "
                                     "more than {most} are often cut off on the way. Export it as a web page instead.",
                                     "size"_a = address.size(), "most"_a = longest_address)});
    }
    platform_->set_clipboard(address);
    dialogs_->notify(
        address.starts_with("http")
            ? "A link to this scene is on the clipboard."
            : "The link is on the clipboard, but it works only on this computer. For others, export a web page.");
}

Result<> Sharing::open(const Link& link, Appearance& appearance) {
    workspace_->seed = link.seed.value_or(workspace_->seed);
    if (!link.scene) {
        const auto tab = link.lesson.empty() ? workspace_->current() : workspace_->find(link.lesson);
        if (!tab) return failure(tab.error());
        workspace_->select(*tab);
        appearance.figure_only = link.figure_only;
        return {};
    }
    const Result<Document> document = parse_document(*link.scene, "link");
    if (!document) return failure(document.error());
    files_->before_dropping(workspace_->place_for(*document), [this, opened = *document, link, &appearance] {
        files_->show_remarks(workspace_->open(opened));
        // The link still holds it, so only what is changed from here on is unsaved.
        workspace_->mark_saved({}, "");
        if (link.figure_only && workspace_->is_posing()) workspace_->end_visit();
        appearance.figure_only = link.figure_only;
    });
    return {};
}

void Sharing::follow(std::string_view link, Appearance& appearance) {
    const Result<> opened = parse_link(link).and_then([&](const Link& read) { return open(read, appearance); });
    if (!opened) dialogs_->report("The link was not opened", opened.error());
}

}  // namespace linelab
