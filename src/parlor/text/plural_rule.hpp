/// @file
/// Which plural form a language uses for a number.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace parlor::text {

/// The C expression in `n` that a catalogue's `Plural-Forms` header gives.
class PluralRule {
public:
    /// Refuses an expression that is malformed or over 1,000 characters; the default is English.
    explicit PluralRule(std::string_view expression = "n != 1");

    /// The index of the form that goes with a count.
    [[nodiscard]] std::uint64_t formFor(std::uint64_t count) const;

private:
    std::string expression_;
};

} // namespace parlor::text
