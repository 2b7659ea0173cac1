/// @file
/// Matching a code to a language by its script, and then by its region.
#include <parlor/text/language_code.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>
#include <parlor/text/language.hpp>

#include <algorithm>

namespace parlor::text {
namespace {

/// A code without its encoding or modifier, in its parts: `zh`, `Hant` and `TW`.
class Tags {
public:
    /// Reads a code in the form of POSIX or of a browser.
    explicit Tags(std::string_view code) {
        std::string plain(code.substr(0, code.find_first_of(".@")));
        std::ranges::replace(plain, '-', '_');
        const auto parts = split(plain, '_');
        language = parts.front();
        details.assign(parts.begin() + 1, parts.end());
    }

    /// Whether it names a script or a region, in any letter case.
    [[nodiscard]] bool has(std::string_view tag) const {
        return std::ranges::any_of(details,
                                   [tag](std::string_view each) { return isWord(each, tag); });
    }

    /// Whether its language is the one that has two scripts.
    [[nodiscard]] bool chinese() const { return isWord(language, "zh"); }

    /// Whether it is Chinese in the traditional script, by name or by the custom of its region.
    [[nodiscard]] bool traditional() const {
        return chinese() &&
               (has("Hant") || (!has("Hans") && (has("TW") || has("HK") || has("MO"))));
    }

    std::string language;
    std::vector<std::string> details;
};

} // namespace

std::vector<std::string> codesFor(std::string_view wanted,
                                  const std::vector<std::string>& offered) {
    const Tags asked(wanted);
    std::vector<std::string> suited;
    for (const std::string& code : offered) {
        const Tags tags(code);
        if (!isWord(asked.language, tags.language) || asked.traditional() != tags.traditional()) {
            continue;
        }
        if (tags.details.empty() ? asked.details.empty() : asked.has(tags.details[0])) {
            suited.insert(suited.begin(), code);
        } else if (tags.details.empty() || asked.details.empty() || asked.chinese()) {
            suited.push_back(code);
        }
    }
    return suited;
}

std::vector<std::string> codesForAny(const std::vector<std::string>& wanted,
                                     const std::vector<std::string>& offered) {
    std::vector<std::string> suited;
    bool traditional = false;
    for (const std::string& each : wanted) {
        const Tags asked(each);
        const bool inherits = traditional && asked.chinese() && asked.details.empty();
        traditional = traditional || asked.traditional();
        for (const std::string& code : codesFor(inherits ? "zh_Hant" : each, offered)) {
            if (std::ranges::count(suited, code) == 0) {
                suited.push_back(code);
            }
        }
    }
    return suited;
}

void requireOffered(std::string_view wanted, const std::vector<std::string>& offered) {
    if (codesFor(wanted, offered).empty()) {
        throw InvalidArgumentException(
            msg("The languages are: {codes}.", {{"codes", joined(offered, ", ")}}));
    }
}

} // namespace parlor::text
