/// @file
/// Lines are first compared by their *gist*: their letters and numbers alone. An expected line that
/// has no twin is paired with the likest line that is left, so that a student sees their own
/// attempt at it. Likeness is the share of pairs of neighbouring letters that two lines have in
/// common (Dice's coefficient).
#include <parlor/classroom/assignments/transcript.hpp>

#include <parlor/core/text.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>

namespace parlor::classroom {
namespace {

/// Whether a byte is an ASCII digit.
bool isFigure(char each) { return each >= '0' && each <= '9'; }

/// A line's letters and digits, with the signs and points that belong to its numbers.
std::string gistOf(std::string_view line) {
    std::string gist;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char each = line[at];
        const bool beforeFigure = at + 1 < line.size() && isFigure(line[at + 1]);
        const bool letter = (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z');
        gist.append(letter || isFigure(each) || each == '$' ||
                            (beforeFigure && (each == '-' || each == '.'))
                        ? 1
                        : 0,
                    each);
    }
    return gist;
}

/// How two lines differ that do not have the same gist.
Difference::Kind kindOfDifference(std::string_view expected, std::string_view got) {
    const auto valueOf = [](const std::string& number) {
        return std::round(100 * std::strtod(number.c_str() + (number[0] == '$' ? 1 : 0), nullptr));
    };
    const std::vector<std::string> wanted = numbersIn(expected);
    const std::vector<std::string> came = numbersIn(got);
    if (likenessOf(expected, got) <= 0.8 ||
        !std::ranges::equal(wanted, came, {}, valueOf, valueOf)) {
        return Difference::Kind::Meaning;
    }
    return wanted == came ? Difference::Kind::Wording : Difference::Kind::Figures;
}

/// The first difference in spacing between lines that have the same gist, if there is any.
std::vector<Difference> spacingOf(std::vector<std::string> expected, std::string_view text,
                                  bool countBlanks) {
    std::vector<std::string> got;
    for (const std::string_view line : split(text, '\n')) {
        // Spaces at the end of a line can be seen only after a prompt.
        const bool prompt = line.data() + line.size() == text.data() + text.size();
        got.emplace_back(prompt ? line : line.substr(0, line.find_last_not_of(' ') + 1));
    }
    if (!countBlanks) {
        std::erase(expected, "");
        std::erase(got, "");
    }
    const auto [wanted, came] = std::ranges::mismatch(expected, got);
    if (wanted == expected.end() && came == got.end()) {
        return {};
    }
    const auto shown = [](auto line, const std::vector<std::string>& lines) {
        return line == lines.end() ? "(nothing more)"
               : line->empty()     ? "(a new line)"
                                   : '"' + *line + '"';
    };
    return {{Difference::Kind::Spacing, 0, shown(wanted, expected), shown(came, got)}};
}

} // namespace

std::vector<Difference> differencesOf(const std::vector<std::string>& expected,
                                      std::string_view text, bool countBlanks) {
    std::string whole;
    for (const std::string& line : expected) {
        whole += line + '\n';
    }
    if (gistOf(whole) == gistOf(text)) {
        return spacingOf(expected, text, countBlanks);
    }
    std::vector<std::string> left = spokenLines(text);
    std::vector<std::size_t> lacking;
    for (std::size_t line = 0; line < expected.size(); ++line) {
        if (const auto twin = std::ranges::find(left, gistOf(expected[line]), gistOf);
            twin != left.end()) {
            left.erase(twin);
        } else if (!gistOf(expected[line]).empty()) {
            lacking.push_back(line);
        }
    }
    std::vector<Difference> differences;
    for (const std::size_t line : lacking) {
        const auto likest = std::ranges::max_element(
            left, {}, [&](const std::string& each) { return likenessOf(expected[line], each); });
        if (likest == left.end()) {
            differences.push_back(
                {Difference::Kind::Meaning, line, expected[line], "(that line is missing)"});
            continue;
        }
        differences.push_back(
            {kindOfDifference(expected[line], *likest), line, expected[line], *likest});
        left.erase(likest);
    }
    if (!left.empty()) {
        differences.push_back(
            {Difference::Kind::Meaning, expected.size(), "(no such line)", left[0]});
    }
    if (differences.empty()) {
        const std::vector<std::string> inOrder = spokenLines(whole);
        const std::vector<std::string> got = spokenLines(text);
        const auto [wanted, came] = std::ranges::mismatch(inOrder, got, {}, gistOf, gistOf);
        differences.push_back({Difference::Kind::Wording, 0, wanted == inOrder.end() ? "" : *wanted,
                               came == got.end() ? "" : *came});
    }
    return differences;
}

double likenessOf(std::string_view one, std::string_view other) {
    const auto pairsOf = [](std::string_view line) {
        const std::string gist = gistOf(line);
        std::set<std::pair<int, int>> pairs;
        for (std::size_t at = 1; at < gist.size(); ++at) {
            // This bit is all that tells a small letter from a capital.
            pairs.emplace(gist[at - 1] | 0x20, gist[at] | 0x20);
        }
        return pairs;
    };
    const auto first = pairsOf(one);
    const auto second = pairsOf(other);
    const auto shared =
        std::ranges::count_if(first, [&](const auto& pair) { return second.contains(pair); });
    return 2.0 * static_cast<double>(shared) /
           static_cast<double>(std::max<std::size_t>(first.size() + second.size(), 1));
}

std::vector<std::string> spokenLines(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n')) {
        if (!gistOf(line).empty()) {
            lines.emplace_back(line);
        }
    }
    return lines;
}

std::vector<std::string> numbersIn(std::string_view line) {
    std::vector<std::string> numbers;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const bool beforeFigure = at + 1 < line.size() && isFigure(line[at + 1]);
        const bool joining =
            beforeFigure && std::string_view("$-.,").find(line[at]) != std::string_view::npos;
        if (isFigure(line[at]) || joining) {
            const bool continues =
                at > 0 && !numbers.empty() &&
                std::string_view("0123456789$-.,").find(line[at - 1]) != std::string_view::npos;
            (continues ? numbers.back() : numbers.emplace_back())
                .append(line[at] == ',' ? 0 : 1, line[at]);
        }
    }
    return numbers;
}

} // namespace parlor::classroom
