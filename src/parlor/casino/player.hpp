/// @file
/// A person at the casino table.
#pragma once

#include <parlor/casino/player_interface.hpp>
#include <parlor/core/errors.hpp>
#include <parlor/core/money.hpp>

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>

namespace parlor {

/// Holds a player's name, money and present wager. The types differ in the virtual functions.
class Player : public PlayerInterface {
public:
    /// Makes a player with no name and no money.
    Player() = default;

    /// @param name Up to 64 characters of UTF-8.
    /// @param money What is on the table; not negative.
    Player(std::string_view name, Money money);

    /// @return The name, as typed.
    [[nodiscard]] const std::string& name() const { return name_; }
    /// @return What is on the table.
    [[nodiscard]] Money money() const { return money_; }
    /// @return The latest wager; zero before the first.
    [[nodiscard]] Money wager() const { return wager_.value_or(Money()); }
    /// @return The number wagered on.
    [[nodiscard]] int guess() const { return guess_; }
    /// @return #BASIC or #PREMIUM; empty for a plain Player.
    [[nodiscard]] const std::string& type() const { return type_; }

    /// @param name Up to 64 characters of UTF-8, without control characters.
    void setName(std::string_view name);
    /// @param money What is on the table; a negative amount is refused.
    void setMoney(Money money);
    /// @param wager The stake; a negative one is refused. The table holds it to the limit.
    void setWager(Money wager);
    /// @param guess The number wagered on. The table holds it to the wheel.
    void setGuess(int guess) { guess_ = guess; }
    /// @param type #BASIC or #PREMIUM. It is a label, and changes no limit.
    void setType(std::string_view type);

    /// @return The most that this player may wager now.
    [[nodiscard]] virtual Money wagerLimit() const { return money_; }

    /// Puts credit on the table, if the player is broke and has any.
    /// @return The amount put there.
    virtual Money drawCredit() { return {}; }

    /// @return All the credit drawn so far.
    [[nodiscard]] virtual Money creditDrawn() const { return {}; }

    void printPlayer(std::string_view type) const override;

    /// @param out Where printPlayer() writes, in place of standard output. It must outlive its use.
    void setOutput(std::ostream& out) { out_ = &out; }

    /// For Parlor's own programs, which translate.
    /// @param language Words the line that printPlayer() writes, in place of English.
    void setLanguage(std::function<std::string(const Message&)> language) {
        language_ = std::move(language);
    }

private:
    std::string name_;
    Money money_;
    std::optional<Money> wager_;
    int guess_ = 0;
    std::string type_;
    std::ostream* out_ = nullptr;
    std::function<std::string(const Message&)> language_;
};

/// @param text `PREMIUM` or `BASIC`, in upper case only.
/// @return The matching constant of PlayerInterface.
std::string_view readPlayerType(std::string_view text);

} // namespace parlor
