/// @file
/// Eight digits in base 19 hold the salt, and the game shifted by an amount that the salt decides.
/// Two more are their sum and their weighted sum; since 19 is prime, no two errors cancel in both.
#include <parlor/fermi/invitation.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>
#include <parlor/fermi/puzzle.hpp>

#include <algorithm>

namespace parlor::fermi {
namespace {

// No digits, which could be taken for the secret, and no vowels, which could spell words.
constexpr std::string_view alphabet = "BCDFGHJKMNPQRSTVWXZ";
constexpr std::int64_t base = 19;
constexpr std::size_t dataLetters = 8;
constexpr int secrets = 100'000;
constexpr int games = 4 * 4 * 9 * secrets; // Rule sets, lengths and numbers of symbols.

/// What a salt adds to the number of a game.
int shiftFor(int salt) { return Random(static_cast<std::uint64_t>(salt)).below(games); }

/// The letters of a number, with the two that check them.
std::string spell(std::int64_t number) {
    std::string code;
    std::size_t sum = 0;
    std::size_t weighted = 0;
    for (std::size_t place = 1; place <= dataLetters; ++place, number /= base) {
        const auto digit = static_cast<std::size_t>(number % base);
        code += alphabet[digit];
        sum += digit;
        weighted += place * digit;
    }
    return code + alphabet[sum % alphabet.size()] + alphabet[weighted % alphabet.size()];
}

/// The letters of a code as capitals, without whatever came around or between them.
std::string lettersIn(std::string_view text) {
    std::string code = plainForm(text);
    if (const auto flag = code.rfind("challenge"); flag != std::string::npos) {
        code.erase(0, code.find_first_not_of(" =", flag + std::string_view("challenge").size()));
        code = code.substr(0, code.find_first_of(" &"));
    }
    std::erase_if(code, [](char each) { return each == ' ' || each == '-' || each == '.'; });
    for (char& each : code) {
        each = each >= 'a' && each <= 'z' ? static_cast<char>(each - 'a' + 'A') : each;
    }
    return code;
}

} // namespace

std::string codeOf(const Invitation& invitation) {
    const FermiRules& rules = invitation.rules;
    const int size =
        (static_cast<int>(rules.set()) * 4 + rules.length() - 2) * 9 + rules.symbols() - 2;
    const int game = size * secrets + readInteger(toString(invitation.secret));
    return spell(std::int64_t{(game + shiftFor(invitation.salt)) % games} * Invitation::salts +
                 invitation.salt);
}

Invitation readInvitation(std::string_view text) {
    const std::string code = lettersIn(text);
    if (code.size() != dataLetters + 2 || code.find_first_not_of(alphabet) != std::string::npos) {
        throw UnreadableText(
            msg("A challenge code is ten letters, with no vowel, L or Y. This one is mistyped."));
    }
    std::int64_t number = 0;
    for (std::size_t place = dataLetters; place-- > 0;) {
        number = number * base + static_cast<std::int64_t>(alphabet.find(code[place]));
    }
    const auto mistyped = [] {
        return UnreadableText(msg("This challenge code is mistyped. Check each letter."));
    };
    try {
        const auto salt = static_cast<int>(number % Invitation::salts);
        const auto game =
            static_cast<int>((number / Invitation::salts + games - shiftFor(salt)) % games);
        const int size = game / secrets;
        const FermiRules rules(static_cast<RuleSet>(size / 36), size / 9 % 4 + 2, size % 9 + 2);
        const std::string padded = std::to_string(secrets + game % secrets);
        Invitation invitation{
            rules,
            readCode(padded.substr(padded.size() - static_cast<std::size_t>(rules.length()))),
            salt};
        rules.checkSecret(invitation.secret);
        if (codeOf(invitation) == code) {
            return invitation;
        }
    } catch (const InvalidArgumentException&) {
        throw mistyped();
    }
    throw mistyped();
}

std::optional<int> readInvitationLimit(std::string_view text) {
    constexpr std::string_view name = "max-guesses";
    std::string rest = plainForm(text);
    const auto flag = rest.rfind(name);
    if (flag == std::string::npos) {
        return std::nullopt;
    }
    rest.erase(0, rest.find_first_not_of(" =", flag + name.size()));
    return readMaxGuesses(rest.substr(0, rest.find_first_not_of("0123456789")));
}

} // namespace parlor::fermi
