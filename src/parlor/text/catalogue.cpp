/// @file
/// Reading gettext's compiled catalogue, since `gettext()` itself needs an installed locale.
#include <parlor/text/catalogue.hpp>

#include <parlor/core/message.hpp>
#include <parlor/core/text.hpp>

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

int keyOf(std::string_view english) {
    std::uint32_t hash = 0x811C9DC5;
    for (const char byte : english) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x01000193;
    }
    return static_cast<int>(hash >> 1U);
}

Catalogue readCompiled(std::string_view bytes) {
    if (!bytes.starts_with("\xDE\x12\x04\x95")) {
        throw InvalidArgumentException(msg("The translation was not compiled by msgfmt."));
    }
    const std::uint64_t english = numberAt(bytes, 12);
    const std::uint64_t translated = numberAt(bytes, 16);
    Catalogue catalogue;
    for (std::uint64_t index = 0; index < numberAt(bytes, 8); ++index) {
        catalogue.keys.push_back(keyOf(formsAt(bytes, english, index).front()));
        catalogue.forms.push_back(formsAt(bytes, translated, index));
    }
    return catalogue;
}

} // namespace parlor::text
