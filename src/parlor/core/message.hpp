/// @file
/// Sentences for the player, kept apart from their values until a language has been chosen.
///
/// xgettext finds each call of msg(), msgIn(), plural() and counted(), and of a text::Language
/// named `tr`.
#pragma once

#include <parlor/core/errors.hpp>
#include <parlor/core/money.hpp>

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// English that is written out in the source. Text that was put together does not compile.
struct Literal {
    /// Converts implicitly, so that a call reads as a sentence.
    consteval Literal(const char* english) : text(english) {}

    std::string_view text;
};

/// The value that fills one `{name}` of a sentence.
struct Argument {
    /// Takes text as it is: braces in a value are never filled in turn.
    Argument(Literal key, std::string_view value) : name(key.text), text(value) {}
    /// Writes an amount as currency.
    Argument(Literal key, Money value) : Argument(key, value.toString()) {}
    /// Writes a whole number in decimal.
    Argument(Literal key, std::integral auto value) : name(key.text), text(std::to_string(value)) {}

    std::string_view name;
    std::string text;
};

using Arguments = std::vector<Argument>;

/// A whole sentence or label, and its values.
struct Message {
    std::string_view id; ///< The English, which is also the key in a catalogue.
    Arguments arguments = {};
    std::string_view context = {}; ///< Tells apart two meanings of the same English.
    std::string_view many = {};    ///< The English plural, if the wording depends on `count`.
    std::int64_t count = 1;

    /// Puts the values into this message's wording in any language.
    [[nodiscard]] std::string fill(std::string_view wording) const;

    /// The finished sentence, untranslated.
    [[nodiscard]] std::string english() const { return fill(count == 1 ? id : many); }
};

/// Marks a sentence for translation.
inline Message msg(Literal id, const Arguments& arguments) { return {id.text, arguments}; }

/// The same for a sentence with no values.
inline Message msg(Literal id) { return {id.text}; }

/// Marks a word that a translator could not place without being told its use.
inline Message msgIn(Literal context, Literal id) { return {id.text, {}, context.text}; }

/// Marks a sentence whose form depends on a number, which also fills `{count}`.
Message plural(Literal one, Literal many, std::int64_t count, Arguments arguments = {});

/// As plural(), for a count that is never 1, and so has one form in English but not elsewhere.
inline Message counted(Literal id, std::int64_t count, Arguments arguments = {}) {
    return plural(id, id, count, std::move(arguments));
}

/// Passes a number in range, or throws a refusal that may use `{lowest}`, `{highest}` and
/// `{value}`.
int requireWithin(int value, int lowest, int highest, Message refusal);

/// Trouble that is not the player's doing, and that the player is told about.
class Failure : public std::runtime_error {
public:
    /// Keeps the message for translation, and gives `what()` its English.
    explicit Failure(const Message& message)
        : std::runtime_error(message.english()), message_(message) {}

    /// What to tell the player, in any language.
    [[nodiscard]] const Message& message() const { return message_; }

private:
    Message message_;
};

} // namespace parlor
