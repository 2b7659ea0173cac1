/// @file
/// A player's checks and the line that describes one.
#include <parlor/casino/player.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <cstdio>
#include <iostream>

namespace parlor {
namespace {

/// An ASCII word with only its first letter a capital.
std::string capitalised(std::string_view word) {
    std::string result;
    for (const char letter : word) {
        const char lower =
            letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        const bool raise = result.empty() && lower >= 'a' && lower <= 'z';
        result += raise ? static_cast<char>(lower - 'a' + 'A') : lower;
    }
    return result;
}

} // namespace

Player::Player(std::string_view name, Money money) {
    setName(name);
    setMoney(money);
}

void Player::setName(std::string_view name) { name_ = readName(name); }

void Player::setMoney(Money money) {
    if (money < Money()) {
        throw InvalidArgumentException(
            msg("A player cannot have {money} on the table.", {{"money", money}}));
    }
    money_ = money;
}

void Player::setWager(Money wager) {
    if (wager < Money()) {
        throw InvalidArgumentException(msg("A wager cannot be negative."));
    }
    wager_ = wager;
}

void Player::setType(std::string_view type) { type_ = readPlayerType(type); }

void Player::printPlayer(std::string_view type) const {
    const auto tr = [this](const Message& message) {
        return language_ ? language_(message) : message.english();
    };
    std::string kind = capitalised(type);
    if (isWord(type, BASIC) || isWord(type, PREMIUM)) {
        kind = tr(isWord(type, BASIC) ? msg("Basic") : msg("Premium"));
    }
    const Arguments named{{"name", name_},
                          {"balance", money_.toDecimal()},
                          {"type", kind},
                          {"wager", wager()},
                          {"number", guess_}};
    const std::string line =
        tr(wager_ ? msg("{name} has a balance of {balance} and is a {type} type of player, "
                        "wagering {wager} on {number}",
                        named)
                  : msg("{name} has a balance of {balance} and is a {type} type of player", named));
#ifdef PARLOR_IN_PAGE
    std::puts(line.c_str());
#else
    (out_ != nullptr ? *out_ : std::cout) << line << '\n';
#endif
}

std::string_view readPlayerType(std::string_view text) {
    for (const std::string_view type : {PlayerInterface::PREMIUM, PlayerInterface::BASIC}) {
        if (plainForm(text) == type) {
            return type;
        }
    }
    throw InvalidArgumentException(
        msg("A player's type is PREMIUM or BASIC, in upper case, not {text}.",
            {{"text", inQuotes(text)}}));
}

} // namespace parlor
