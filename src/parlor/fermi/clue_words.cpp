#include <parlor/fermi/clue_words.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>
#include <parlor/fermi/fermi_game.hpp>

namespace parlor {

ClueWords::ClueWords(const Word& fermi, const Word& pico, const Word& nano)
    : words_{fermi.text.empty() ? "Fermi" : fermi.text, pico.text.empty() ? "Pico" : pico.text,
             nano.text.empty() ? "Nano" : nano.text} {
    for (std::size_t index = 0; index < words_.size(); ++index) {
        const std::string& next = words_.at((index + 1) % words_.size());
        if (equalIgnoringCase(words_.at(index), next)) {
            throw InvalidArgumentException(
                msg("The three words must differ, but {first} and {second} are the same.",
                    {{"first", inQuotes(words_.at(index))}, {"second", inQuotes(next)}}));
        }
    }
}

ClueWords readClueWords(std::string_view text) {
    const auto parts = split(text, ',');
    if (parts.size() != 3) {
        throw InvalidArgumentException(
            msg("Give three words separated by commas, such as Hit,Near,Miss."));
    }
    const auto read = [](std::string_view part) {
        if (plainForm(part).find(' ') != std::string::npos) {
            throw InvalidArgumentException(
                msg("{text} is more than one word.", {{"text", inQuotes(part)}}));
        }
        return trim(part).empty() ? std::string() : readName(part);
    };
    return FermiGame::validateParameters(read(parts[0]), read(parts[1]), read(parts[2]));
}

} // namespace parlor
