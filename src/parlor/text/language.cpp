/// @file
/// Looking a message up, and choosing its plural form.
#include <parlor/text/language.hpp>

#include <parlor/core/text.hpp>
#include <parlor/text/direction.hpp>

#include <algorithm>
#include <optional>

namespace parlor::text {
namespace {

/// What follows a key in a catalogue's header, unless that is nothing.
std::optional<std::string_view> fieldOf(std::string_view header, std::string_view key) {
    const std::size_t at = header.find(key);
    const std::string_view rest =
        at == std::string_view::npos ? "" : header.substr(at + key.size());
    const std::string_view value = trim(rest.substr(0, rest.find_first_of(";\n")));
    return value.empty() ? std::nullopt : std::optional(value);
}

} // namespace

Language::Language(Catalogue catalogue) {
    for (std::size_t index = 0; index < catalogue.keys.size(); ++index) {
        forms_[catalogue.keys[index]] = std::move(catalogue.forms.at(index));
    }
    // The header is stored as the translation of the empty string.
    if (const auto header = forms_.extract(keyOf(""))) {
        const std::string fields = '\n' + header.mapped().at(0);
        if (const auto rule = fieldOf(fields, "plural=")) {
            rule_ = PluralRule(*rule);
        }
        code_ = fieldOf(fields, "\nLanguage:").value_or("en");
    }
    // TRANSLATORS: rtl if your language is written from right to left, and else ltr.
    rightToLeft_ = (*this)(msgIn("direction of writing", "ltr")) == "rtl";
}

std::string Language::operator()(const Message& message) const {
    const auto found =
        forms_.find(keyOf(joined({std::string(message.context), std::string(message.id)}, "\x04")));
    const std::uint64_t form =
        message.many.empty() ? 0 : rule_.formFor(static_cast<std::uint64_t>(message.count));
    if (found == forms_.end() || form >= found->second.size()) {
        return message.english();
    }
    const std::string& wording = found->second[static_cast<std::size_t>(form)];
    return rightToLeft_ ? fillRightToLeft(message, wording) : message.fill(wording);
}

std::string Language::listed(const std::vector<std::string>& items) const {
    return joined(items, (*this)(msgIn("between items of a list", ", ")));
}

std::string Language::name() const {
    // TRANSLATORS: Not the word for English, but your own language's name.
    return (*this)(msgIn("this language", "English"));
}

std::string Language::operator()(const std::vector<Message>& sentences) const {
    std::vector<std::string> worded(sentences.size());
    std::ranges::transform(sentences, worded.begin(), std::cref(*this));
    return joined(worded);
}

std::string Language::operator()(Literal id, const Arguments& arguments) const {
    return (*this)(msg(id, arguments));
}

std::string Language::operator()(Literal id) const { return (*this)(msg(id)); }

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
    std::string all;
    for (const std::string& part : parts) {
        // The stops of Chinese hold their own space.
        const bool spaced =
            between == " " && (all.ends_with("。") || all.ends_with("！") || all.ends_with("？"));
        all.append(all.empty() || part.empty() || spaced ? "" : between).append(part);
    }
    return all;
}

std::string withoutAccessKey(std::string name) {
    // Chinese gives a Latin letter in brackets after the name.
    if (const std::size_t bracket = name.find("(&"); bracket != std::string::npos) {
        name.erase(bracket, std::string_view("(&A)").size());
    }
    std::erase(name, '&');
    return name;
}

} // namespace parlor::text
