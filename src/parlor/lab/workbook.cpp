/// @file
/// The keys and the lines are a stored format, which `docs/lab.md` describes.
#include <parlor/lab/workbook.hpp>

#include <parlor/core/text.hpp>
#include <parlor/lab/results.hpp>

#include <nlohmann/json.hpp>

#include <charconv>

namespace parlor::lab {
namespace {

/// A version as one line of JSON, with its end.
std::string lineOf(const Version& version) {
    nlohmann::json json{{"number", version.number}, {"code", version.code}};
    if (version.points) {
        json.update(
            {{"points", *version.points}, {"score", version.score}, {"games", version.games}});
    }
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

} // namespace

std::optional<Version> readVersion(std::string_view line) {
    constexpr int highest = 1'000'000;
    const auto whole = [](const nlohmann::json& number) {
        return static_cast<int>(std::clamp<double>(number.get<double>(), -highest, highest));
    };
    try {
        const auto json = nlohmann::json::parse(line);
        Version version{whole(json.at("number")), json.at("code")};
        if (json.contains("points")) {
            version.points = json.at("points").get<double>();
            version.score = json.at("score");
            for (const nlohmann::json& group : json.at("games")) {
                std::transform(group.begin(), group.end(),
                               std::back_inserter(version.games.emplace_back()), whole);
            }
        }
        return version;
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

const Version* Workbook::best() const {
    const double better = countsGuesses(assignment_) ? -1 : 1;
    const Version* found = nullptr;
    for (const Version& version : versions_) {
        if (version.points && (found == nullptr || better * (version.score - found->score) >= 0)) {
            found = &version;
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
}

void Workbook::replace(const std::string& code) {
    setAside(code_);
    type(code);
}

void Workbook::record(Version version) {
    reread();
    const bool again = !versions_.empty() && versions_.back().code == version.code &&
                       versions_.back().points && versions_.back().score == version.score;
    if (!again) {
        append(std::move(version));
    }
}

void Workbook::takeHint() {
    reread();
    shelf_.put(key_ + "hints", std::to_string(++hints_));
}

bool Workbook::catchUp() {
    reread();
    const auto kept = shelf_.get(key_ + "code");
    if (!kept || kept == seen_ || !saved_) {
        return false;
    }
    seen_ = kept;
    return std::exchange(code_, *kept) != *kept;
}

void Workbook::reread() {
    const std::string count = shelf_.get(key_ + "hints").value_or("");
    std::from_chars(count.data(), count.data() + count.size(), hints_);
    const auto lines = shelf_.get(key_ + "versions");
    if (!lines || lines == seenLines_) {
        return;
    }
    seenLines_ = lines;
    versions_.clear();
    strangeLines_.clear();
    for (const std::string_view line : split(*lines, '\n')) {
        if (auto version = readVersion(line)) {
            versions_.push_back(std::move(*version));
        } else if (!line.empty()) {
            strangeLines_.append(line).append("\n");
        }
    }
}

void Workbook::setAside(const std::string& code) {
    reread();
    if (code != skeleton_ && std::ranges::count(versions_, code, &Version::code) == 0) {
        append({0, code});
    }
}

void Workbook::append(Version version) {
    version.number = versions_.empty() ? 1 : versions_.back().number + 1;
    versions_.push_back(std::move(version));
    if (versions_.size() > mostVersions) {
        versions_.erase(versions_.begin() + (best() == versions_.data() ? 1 : 0));
    }
    std::string lines = strangeLines_;
    for (const Version& each : versions_) {
        lines += lineOf(each);
    }
    if (shelf_.put(key_ + "versions", lines)) {
        seenLines_ = lines;
    }
}

} // namespace parlor::lab
