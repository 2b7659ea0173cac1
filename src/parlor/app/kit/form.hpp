/// @file
/// Forms as data: fields, and a reader for each.
#pragma once

#include <parlor/app/kit/view.hpp>
#include <parlor/core/text.hpp>
#include <parlor/text/language.hpp>

#include <algorithm>
#include <functional>

namespace parlor::app {

/// Holds what has been typed and chosen, so that a front end only has to draw its fields.
class Form {
public:
    /// Adds a line of text. Reading it gives `target` what `reader` makes of it, or shows a
    /// refusal; a reader may rely on the fields before its own having been read.
    template <typename Target, typename Read>
    Form& addText(Field field, Target& target, Read reader) {
        return add(std::move(field), [&target, reader = std::move(reader)](const Field& filled) {
            target = reader(filled.text);
        });
    }

    /// Adds a choice with one of `values` for each option, of which `target` holds the first to be
    /// chosen and gets the last.
    template <typename Target, typename Values>
    Form& addChoice(std::string id, std::string caption, std::vector<Option> options,
                    Target& target, const Values& values, int columns = 4) {
        const auto chosen =
            static_cast<std::size_t>(std::ranges::find(values, target) - values.begin());
        return add({std::move(id), std::move(caption), {}, {}, std::move(options), chosen, columns},
                   [&target, values](const Field& filled) { target = values.at(filled.chosen); });
    }

    /// Adds a choice that is not read, and matters only to #changed.
    Form& addChoice(Field field) {
        return add(std::move(field), [](const Field&) {});
    }

    /// Puts the field just added on the same row as the one before it.
    Form& beside() {
        fields_.back().beside = true;
        return *this;
    }

    /// Has a phone offer digits for the field just added.
    Form& forDigits() {
        fields_.back().keyboard = Keyboard::Numeric;
        return *this;
    }

    /// The same with a decimal point, for an amount of money.
    Form& forAmount() {
        fields_.back().keyboard = Keyboard::Decimal;
        return *this;
    }

    /// Changes a field's text, which takes its error away.
    void write(std::string_view id, const std::string& text);

    /// Runs every reader, gives each field its refusal, and returns the first that has one.
    const Field* read(const text::Language& tr);

    /// The field with an id; any other id is the program's mistake, and throws.
    Field& operator[](std::string_view id);

    /// All of them, in order.
    [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }

    /// If set, judges the fields together once each has passed. Its refusal goes to the first
    /// field, unless it sets the index of another.
    std::function<void(std::size_t& blamed)> check;

    /// If set, called with the id of a field that the player has changed.
    std::function<void(Form&, std::string_view)> changed;

private:
    /// Adds a field of either kind.
    Form& add(Field field, std::function<void(const Field&)> reader);

    std::vector<Field> fields_;
    std::vector<std::function<void(const Field&)>> readers_;
};

/// Makes a reader give nothing for a field that is left empty.
template <typename Read> auto ifFilled(Read read) {
    return [read = std::move(read)](std::string_view text) {
        return trim(text).empty() ? std::nullopt : std::optional(read(text));
    };
}

/// Makes a reader give nothing in place of a refusal.
template <typename Read> auto ifValid(Read read) {
    return [read](std::string_view text) -> std::optional<decltype(read(text))> {
        try {
            return read(text);
        } catch (const InvalidArgumentException&) {
            return std::nullopt;
        }
    };
}

/// The text of a field that holds a number or nothing.
inline std::string textOf(std::optional<int> number) {
    return number ? std::to_string(*number) : "";
}

} // namespace parlor::app
