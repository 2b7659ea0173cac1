/// @file
/// Reading gettext's compiled catalogue, since `gettext()` itself needs an installed locale.
#include <parlor/text/language.hpp>

#include <parlor/core/text.hpp>

#include <algorithm>

namespace parlor::text {
namespace {

/// Part of a catalogue, which is refused if it ends too soon.
std::string_view slice(std::string_view catalogue, std::uint64_t offset, std::uint64_t size) {
    if (offset + size > catalogue.size()) {
        throw InvalidArgumentException(msg("The translation is cut short."));
    }
    return catalogue.substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(size));
}

/// The four-byte number at an offset, lowest byte first.
std::uint64_t numberAt(std::string_view catalogue, std::uint64_t offset) {
    std::uint64_t number = 0;
    unsigned shift = 0;
    for (const char byte : slice(catalogue, offset, 4)) {
        number |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
        shift += 8;
    }
    return number;
}

/// The forms of one entry of a table, which holds a length and an offset for each.
std::vector<std::string> formsAt(std::string_view catalogue, std::uint64_t table,
                                 std::uint64_t index) {
    const std::uint64_t entry = table + 8 * index;
    const auto text = slice(catalogue, numberAt(catalogue, entry + 4), numberAt(catalogue, entry));
    if (decodeUtf8(text).find(invalidByte) != std::u32string::npos) {
        throw InvalidArgumentException(msg("The translation is not in UTF-8."));
    }
    const auto forms = split(text, '\0');
    return {forms.begin(), forms.end()};
}

} // namespace

Language::Language(std::string_view catalogue) {
    if (!catalogue.starts_with("\xDE\x12\x04\x95")) {
        throw InvalidArgumentException(msg("The translation was not compiled by msgfmt."));
    }
    const std::uint64_t english = numberAt(catalogue, 12);
    const std::uint64_t translated = numberAt(catalogue, 16);
    for (std::uint64_t index = 0; index < numberAt(catalogue, 8); ++index) {
        forms_[formsAt(catalogue, english, index).front()] = formsAt(catalogue, translated, index);
    }
    // The header is stored as the translation of the empty string.
    if (const auto header = forms_.extract("")) {
        constexpr std::string_view key = "plural=";
        const std::string_view fields = header.mapped().front();
        if (const auto at = fields.find(key); at != std::string_view::npos) {
            const std::string_view rest = fields.substr(at + key.size());
            rule_ = PluralRule(rest.substr(0, rest.find_first_of(";\n")));
        }
    }
}

std::string Language::operator()(const Message& message) const {
    const auto found =
        forms_.find(joined({std::string(message.context), std::string(message.id)}, "\x04"));
    if (found == forms_.end()) {
        return message.english();
    }
    const std::uint64_t form =
        message.many.empty() ? 0 : rule_.formFor(static_cast<std::uint64_t>(message.count));
    return form < found->second.size() ? message.fill(found->second[static_cast<std::size_t>(form)])
                                       : message.english();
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
        all.append(all.empty() || part.empty() ? "" : between).append(part);
    }
    return all;
}

} // namespace parlor::text
