/// @file
/// The frame of a page, and the games' own art.
#include <parlor/classroom/pages/page.hpp>

#include <parlor/classroom/game.hpp>
#include <parlor/classroom/protocol.hpp>
#include <parlor/text/roshambo.hpp>

#include <map>

namespace parlor::classroom {
namespace {

/// The name and the text of `pages.css`.
constexpr std::array<std::string_view, 2> styleSheet[]{
#include <style.inc>
};

/// The games' own art, by the name of its file.
const std::map<std::string, std::string_view>& artByName() {
    static const std::map<std::string, std::string_view> art{
#include <art.inc>
    };
    return art;
}

} // namespace

std::string Pictures::draw(const std::string& name, const std::string& style,
                           const std::string& description) {
    if (!artByName().contains(name + ".svg")) {
        return {};
    }
    drawn_.insert(name);
    return text::element(fmt::format("svg class='{}' {}", style,
                                     description.empty() ? "aria-hidden=true" : "role=img"),
                         paragraph("title", description) + "<use href='#" + name + "'/>");
}

std::string Pictures::draw(const text::Language& tr, char move, const std::string& style) {
    const Move meant = *readLetter(std::string{move});
    return draw(text::moveName({}, meant), style, text::moveName(tr, meant));
}

std::string Pictures::definitions() const {
    std::string symbols;
    for (const std::string& name : drawn_) {
        const std::string_view art = artByName().at(name + ".svg");
        const std::size_t box = art.find("viewBox");
        symbols += fmt::format("<symbol id={} {}</symbol>", name,
                               art.substr(box, art.rfind("</svg>") - box));
    }
    return text::element("svg display=none", symbols);
}

std::string pageOf(const text::Language& tr, const std::string& title, std::string sections,
                   const Pictures& pictures) {
    // In place, since a large class's sections run to megabytes.
    sections.insert(0, text::pageStart(tr) + "<meta name=viewport content='width=device-width'>" +
                           text::words("title", title) +
                           text::element("style", std::string(styleSheet[0][1])) +
                           pictures.definitions() + "\n<main>");
    sections += "</main>\n";
    return sections;
}

std::string paragraph(const std::string& tag, const std::string& text) {
    return text.empty() ? "" : text::words(tag, text);
}

std::string troubleOf(const Account& account) {
    return text::element("div class=trouble", text::element("p", text::words("b", account.what)) +
                                                  paragraph("p class=note", account.where) +
                                                  paragraph("pre", account.errors) +
                                                  paragraph("p", account.advice));
}

std::pair<std::string, std::string> looksOf(std::string_view pair) {
    const int gain = gainOf(*readLetter(pair.substr(0, 1)), *readLetter(pair.substr(1, 1)));
    return gain > 0   ? std::pair("won", "+1")
           : gain < 0 ? std::pair("lost", "−1")
                      : std::pair("tied", "0");
}

std::string stripOf(const text::Language& tr, std::string_view pairs, int firstThrow,
                    Pictures& pictures) {
    std::string columns;
    for (int number = firstThrow; !pairs.empty(); pairs.remove_prefix(2), ++number) {
        const auto [style, sign] = looksOf(pairs);
        columns += text::element("div class=" + style,
                                 std::to_string(number) + pictures.draw(tr, pairs[0]) +
                                     pictures.draw(tr, pairs[1]) + text::words("b", sign));
    }
    return text::element("div class=strip", columns);
}

} // namespace parlor::classroom
