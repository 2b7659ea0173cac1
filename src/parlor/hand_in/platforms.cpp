/// @file
/// The layouts are those of Canvas's `lib/content_zipper.rb` and Moodle's
/// `mod/assign/classes/downloader.php`.
#include <parlor/hand_in/platforms.hpp>

#include <parlor/core/text.hpp>

#include <algorithm>

namespace parlor::hand_in {
namespace {

/// Whether text is a whole number, short enough to be read as one.
bool isNumeral(std::string_view text) {
    return !text.empty() && text.size() < 19 &&
           text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Whether Canvas could have given a number, which it never pads with zeros.
bool isCanvasNumber(std::string_view word) { return isNumeral(word) && word[0] != '0'; }

/// Whether Canvas could have made a word of a name, which it strips and puts in small letters.
bool isCanvasWord(std::string_view word) {
    return std::ranges::all_of(word, [](unsigned char each) {
        return each >= 0x80 || std::islower(each) != 0 || std::isdigit(each) != 0;
    });
}

} // namespace

std::optional<Label> readCanvasName(const std::string& name) {
    const std::vector<std::string_view> words = split(name, '_');
    const auto start = [&](std::size_t index) {
        return static_cast<std::size_t>(words[index].data() - name.data());
    };
    for (std::size_t id = 1; id + 1 < words.size(); ++id) {
        const bool anonymous =
            words[id - 1] == "anon" && (id == 1 || (id == 2 && words[0] == "LATE"));
        const bool uploaded = id + 2 < words.size() && isCanvasNumber(words[id + 1]);
        const bool typed = words[id + 1] == "text.html" || words[id + 1] == "link.html";
        const bool identified = anonymous || isCanvasNumber(words[id]);
        if (!identified || (!uploaded && !typed)) {
            continue;
        }
        Label label{{},
                    name.substr(start(uploaded ? id + 2 : id + 1)),
                    uploaded ? std::stoll(std::string(words[id + 1])) : 0};
        if (anonymous) {
            const std::string alias = printable("anon_" + std::string(words[id]));
            label.student = {alias, alias, id == 2};
            return label;
        }
        const bool late = id > 1 && words[id - 1] == "LATE";
        const std::size_t afterName = late ? id - 1 : id;
        label.student = {printable(name.substr(0, start(afterName) - 1)), std::string(words[id]),
                         late};
        // Nothing is left of a name that was all punctuation.
        label.student.name = label.student.name.empty() ? *label.student.id : label.student.name;
        return std::all_of(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(afterName),
                           isCanvasWord)
                   ? std::optional(label)
                   : std::nullopt;
    }
    return {};
}

std::optional<Label> readMoodleName(const std::string& name) {
    constexpr std::string_view mark = "_assignsubmission_";
    const std::size_t at = name.find(mark);
    if (at == std::string::npos) {
        return {};
    }
    // The mark is followed by the kind of submission, such as `file` or `onlinetext`.
    const std::size_t afterKind = name.find('_', at + mark.size());
    Label label{{printable(name.substr(0, at))},
                afterKind == std::string::npos ? "" : name.substr(afterKind + 1)};
    std::string& who = label.student.name;
    // Students who are in no group hand in together, with no number.
    if (const std::size_t id = who.rfind('_');
        id != std::string::npos && isNumeral(who.substr(id + 1))) {
        label.student.id = who.substr(id + 1);
        who.erase(id);
    }
    return label;
}

Attempt attemptOf(const std::string& name) {
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    const bool bracketed = dot > 0 && name[dot - 1] == ')';
    const std::size_t mark = name.rfind(bracketed ? '(' : '-', dot);
    if (mark == std::string::npos || mark == 0 || name[mark - 1] == '/') {
        return {name};
    }
    const std::string digits = name.substr(mark + 1, dot - mark - (bracketed ? 2 : 1));
    if (!isNumeral(digits) || digits.size() > 2) {
        return {name};
    }
    // Canvas may have numbered a file that the browser had numbered already.
    const Attempt inner =
        attemptOf(name.substr(0, name[mark - 1] == ' ' ? mark - 1 : mark) + name.substr(dot));
    return {inner.name, inner.number + std::stoi(digits)};
}

} // namespace parlor::hand_in
