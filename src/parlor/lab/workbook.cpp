/// @file
/// The keys and the lines are a stored format, which `docs/lab.md` describes.
#include <parlor/lab/workbook.hpp>

#include <parlor/core/text.hpp>
#include <parlor/lab/results.hpp>

#include <nlohmann/json.hpp>

#include <charconv>

namespace parlor::lab {
namespace {

/// A try as one line of JSON, with its end.
std::string lineOf(const Try& attempt) {
    nlohmann::json json{{"number", attempt.number}, {"code", attempt.code}};
    if (attempt.points) {
        json.update(
            {{"points", *attempt.points}, {"score", attempt.score}, {"games", attempt.games}});
    }
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

} // namespace

std::optional<Try> readTry(std::string_view line) {
    constexpr int highest = 1'000'000;
    const auto whole = [](const nlohmann::json& number) {
        return static_cast<int>(std::clamp<double>(number.get<double>(), -highest, highest));
    };
    try {
        const auto json = nlohmann::json::parse(line);
        Try attempt{whole(json.at("number")), json.at("code")};
        if (json.contains("points")) {
            attempt.points = json.at("points").get<double>();
            attempt.score = json.at("score");
            for (const nlohmann::json& group : json.at("games")) {
                std::transform(group.begin(), group.end(),
                               std::back_inserter(attempt.games.emplace_back()), whole);
            }
        }
        return attempt;
    } catch (const nlohmann::json::exception&) {
        return {};
    }
}

Workbook::Workbook(Shelf& shelf, const classroom::Assignment& assignment, std::string skeleton)
    : shelf_(shelf), assignment_(assignment),
      key_("parlor.lab." + std::string(assignment.name) + '.'), skeleton_(std::move(skeleton)),
      code_(skeleton_) {
    catchUp();
}

const Try* Workbook::best() const {
    const double better = countsGuesses(assignment_) ? -1 : 1;
    const Try* found = nullptr;
    for (const Try& attempt : tries_) {
        if (attempt.points && (found == nullptr || better * (attempt.score - found->score) >= 0)) {
            found = &attempt;
        }
    }
    return found;
}

void Workbook::type(const std::string& code) {
    if (const auto kept = shelf_.get(key_ + "code"); kept && kept != seen_) {
        setAside(*kept);
    }
    code_ = code;
    saved_ = shelf_.put(key_ + "code", code_);
    if (saved_) {
        seen_ = code_;
    }
    if (!triesSaved_) {
        reread();
        saveTries();
    }
}

void Workbook::replace(const std::string& code) {
    setAside(code_);
    type(code);
}

void Workbook::record(Try attempt) {
    reread();
    const bool again = !tries_.empty() && tries_.back().code == attempt.code &&
                       tries_.back().points && tries_.back().score == attempt.score;
    if (!again) {
        append(std::move(attempt));
    }
}

void Workbook::takeHint() {
    reread();
    shelf_.put(key_ + "hints", std::to_string(++hints_));
}

bool Workbook::catchUp() {
    reread();
    const auto kept = shelf_.get(key_ + "code");
    if (!kept && seen_) {
        // The browser's storage has been cleared.
        type(std::string(code_));
        saveTries();
    }
    if (!kept || kept == seen_ || !saved_) {
        return false;
    }
    seen_ = kept;
    return std::exchange(code_, *kept) != *kept;
}

void Workbook::reread() {
    const std::string count = shelf_.get(key_ + "hints").value_or("");
    std::from_chars(count.data(), count.data() + count.size(), hints_);
    const auto lines = shelf_.get(key_ + "tries");
    if (!lines || lines == seenLines_) {
        return;
    }
    seenLines_ = lines;
    tries_.clear();
    strangeLines_.clear();
    for (const std::string_view line : split(*lines, '\n')) {
        if (auto attempt = readTry(line)) {
            tries_.push_back(std::move(*attempt));
        } else if (!line.empty()) {
            strangeLines_.append(line).append("\n");
        }
    }
}

void Workbook::setAside(const std::string& code) {
    reread();
    if (code != skeleton_ && std::ranges::count(tries_, code, &Try::code) == 0) {
        append({0, code});
    }
}

void Workbook::append(Try attempt) {
    attempt.number = tries_.empty() ? 1 : tries_.back().number + 1;
    tries_.push_back(std::move(attempt));
    if (tries_.size() > mostTries) {
        tries_.erase(tries_.begin() + (best() == tries_.data() ? 1 : 0));
    }
    saveTries();
}

void Workbook::saveTries() {
    std::string lines = strangeLines_;
    for (const Try& each : tries_) {
        lines += lineOf(each);
    }
    triesSaved_ = shelf_.put(key_ + "tries", lines);
    if (triesSaved_) {
        seenLines_ = lines;
    }
}

} // namespace parlor::lab
