/// @file
/// Setting each try against the one before.
#include <parlor/lab/tries.hpp>

#include <parlor/classroom/assignments/gain.hpp>
#include <parlor/core/text.hpp>
#include <parlor/lab/results.hpp>

namespace parlor::lab {
namespace {

/// The latest try before a place that has a score; null if there is none, or it has made room for
/// others.
const Try* checkedBefore(const std::vector<Try>& tries, std::size_t place) {
    for (; place > 0; --place) {
        const Try& before = tries[place - 1];
        if (place < tries.size() && before.number + 1 != tries[place].number) {
            break;
        }
        if (before.points) {
            return &before;
        }
    }
    return nullptr;
}

/// What one try gained over another; nothing if they did not play the same games, as when an
/// assignment has been changed between them.
std::optional<classroom::Estimate> gainBetween(const classroom::Assignment& assignment,
                                               const Try* earlier, const Try* later) {
    if (earlier == nullptr || later == nullptr) {
        return {};
    }
    if (earlier->games.empty() && later->games.empty()) {
        const double better = countsGuesses(assignment) ? -1 : 1;
        return classroom::Estimate{better * (later->score - earlier->score) + 0.0, 0};
    }
    const auto size = [](const std::vector<int>& group) { return group.size(); };
    if (!earlier->games.empty() && !later->games.empty() &&
        !std::ranges::equal(earlier->games, later->games, {}, size, size)) {
        return {};
    }
    return classroom::gainOver({earlier->score, earlier->games}, {later->score, later->games},
                               countsGuesses(assignment));
}

/// Such as `12.3 better than try 4`.
std::string comparison(const classroom::Assignment& assignment, const classroom::Estimate& gain,
                       const Try& earlier) {
    return gain.mean == 0
               ? fmt::format("The same as try {}", earlier.number)
               : fmt::format("{} {} than try {}", scoreText(assignment, std::abs(gain.mean)),
                             gain.mean > 0 ? "better" : "worse", earlier.number);
}

/// The colour of a gain.
app::Tint tintOf(const classroom::Estimate& gain) {
    return !isReal(gain) ? app::Tint::Neutral : gain.mean > 0 ? app::Tint::Good : app::Tint::Bad;
}

} // namespace

std::vector<TryView> triesOf(const classroom::Assignment& assignment, const Workbook& workbook) {
    const std::vector<Try>& tries = workbook.tries();
    std::vector<TryView> views;
    for (std::size_t place = tries.size(); place-- > 0;) {
        const Try& attempt = tries[place];
        TryView& view = views.emplace_back();
        view.number = attempt.number;
        view.name = fmt::format("Try {}", attempt.number);
        view.restore = attempt.code == workbook.code() ? "" : "Go back to it";
        view.description = fmt::format("Go back to it: try {}", attempt.number);
        if (!attempt.points) {
            const auto lines = split(trim(attempt.code), '\n').size();
            view.note = fmt::format("{} {} of code, set aside with no score", lines,
                                    lines == 1 ? "line" : "lines");
            continue;
        }
        view.score = scoreText(assignment, attempt.score);
        view.note =
            text::joined({std::string(gradeOf(assignment, attempt.score)),
                          &attempt == workbook.best() && tries.size() > 1 ? "Your best" : ""},
                         " · ");
        const Try* before = checkedBefore(tries, place);
        if (const auto gain = gainBetween(assignment, before, &attempt)) {
            view.tint = tintOf(*gain);
            view.change = comparison(assignment, *gain, *before) +
                          (isReal(*gain) || gain->mean == 0 ? "" : ", maybe by luck");
        }
    }
    return views;
}

std::optional<app::Line> lastChangeOf(const classroom::Assignment& assignment,
                                      const Workbook& workbook) {
    const std::vector<Try>& tries = workbook.tries();
    const Try* last = checkedBefore(tries, tries.size());
    const Try* before = last == nullptr
                            ? nullptr
                            : checkedBefore(tries, static_cast<std::size_t>(last - tries.data()));
    const auto gain = gainBetween(assignment, before, last);
    if (!gain) {
        return {};
    }
    const std::string_view verdict =
        gain->mean == 0 ? "The change made no difference." : verdictOn(*gain);
    const app::Tint tint = tintOf(*gain);
    return app::Line{fmt::format("{}. {}", comparison(assignment, *gain, *before), verdict),
                     tint == app::Tint::Good  ? app::Look::Praise
                     : tint == app::Tint::Bad ? app::Look::Error
                                              : app::Look::Body};
}

} // namespace parlor::lab
