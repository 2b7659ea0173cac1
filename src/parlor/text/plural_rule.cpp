/// @file
/// A rule is short, so it is evaluated as it is read, by precedence climbing.
#include <parlor/text/plural_rule.hpp>

#include <parlor/core/message.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>

namespace parlor::text {
namespace {

using Number = std::uint64_t;

/// Gives one of the standard operations the one type that the table of operators needs.
template <typename Operation> Number apply(Number left, Number right) {
    return static_cast<Number>(Operation()(left, right));
}

/// A binary operator. One of a higher rank binds more tightly.
struct Operator {
    std::string_view sign;
    int rank;
    Number (*work)(Number, Number);
};

// A sign comes before any that begins it.
constexpr std::array<Operator, 13> operators{{
    {"||", 1, apply<std::logical_or<>>},
    {"&&", 2, apply<std::logical_and<>>},
    {"==", 3, apply<std::equal_to<>>},
    {"!=", 3, apply<std::not_equal_to<>>},
    {"<=", 4, apply<std::less_equal<>>},
    {">=", 4, apply<std::greater_equal<>>},
    {"<", 4, apply<std::less<>>},
    {">", 4, apply<std::greater<>>},
    {"+", 5, apply<std::plus<>>},
    {"-", 5, apply<std::minus<>>},
    {"*", 6, apply<std::multiplies<>>},
    {"/", 6, [](Number left, Number right) { return right == 0 ? 0 : left / right; }},
    {"%", 6, [](Number left, Number right) { return right == 0 ? 0 : left % right; }},
}};

/// Refuses the rule unless something holds of it.
void require(bool holds) {
    if (!holds) {
        throw InvalidArgumentException(msg("The translation's Plural-Forms rule cannot be read."));
    }
}

/// Works through an expression without spaces, for one value of `n`.
struct Reader {
    std::string_view rest;
    Number n;

    /// Passes over a sign if it comes next.
    bool take(std::string_view sign) {
        const bool found = rest.starts_with(sign);
        rest.remove_prefix(found ? sign.size() : 0);
        return found;
    }

    /// Reads a whole expression. Both arms of a choice are read, so any `n` finds every fault.
    Number choice() {
        const Number condition = binary(1);
        if (!take("?")) {
            return condition;
        }
        const Number first = choice();
        require(take(":"));
        const Number second = choice();
        return condition != 0 ? first : second;
    }

    /// Reads operands for as long as they are joined by operators of at least a rank.
    Number binary(int rank) {
        Number value = operand();
        while (true) {
            const auto next = std::ranges::find_if(operators, [&](const Operator& each) {
                return each.rank >= rank && take(each.sign);
            });
            if (next == operators.end()) {
                return value;
            }
            value = next->work(value, binary(next->rank + 1));
        }
    }

    /// Reads `n`, a number, a negation or an expression in brackets.
    Number operand() {
        Number value = n;
        if (take("!")) {
            value = operand() == 0 ? 1 : 0;
        } else if (take("(")) {
            value = choice();
            require(take(")"));
        } else if (!take("n")) {
            const auto [end, error] =
                std::from_chars(rest.data(), rest.data() + rest.size(), value);
            require(error == std::errc());
            rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
        }
        return value;
    }
};

} // namespace

PluralRule::PluralRule(std::string_view expression) : expression_(expression) {
    // The limit also bounds the depth of the reader's recursion.
    require(expression.size() <= 1000);
    std::erase(expression_, ' ');
    Reader reader{expression_, 0};
    reader.choice();
    require(reader.rest.empty());
}

std::uint64_t PluralRule::formFor(std::uint64_t count) const {
    return Reader{expression_, count}.choice();
}

} // namespace parlor::text
