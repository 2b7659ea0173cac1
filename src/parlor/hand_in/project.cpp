/// @file
/// Students hand in more than their bot: helpers, tests, a harness that lets a person play, last
/// week's version, and their bot for the other game. The bot is taken to be a file that speaks the
/// protocol or defines a function for Parlor to call, or else any that starts. Among equals it is
/// the one for this game that is no spare and that no other uses, then the one called `main`, and
/// then the latest.
#include <parlor/hand_in/project.hpp>

#include <parlor/core/text.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace parlor::hand_in {
namespace {

/// No program that a person wrote is longer.
constexpr std::size_t mostSourceBytes = 1'000'000;

/// Whether a file is the student's own source code.
bool isOwnSource(const File& file) {
    return (isSource(file.kind) || file.kind == Kind::Header) &&
           file.name.find("node_modules/") == std::string::npos;
}

/// The language in which a file can be used.
Kind languageOf(const File& file) { return file.kind == Kind::Header ? Kind::Cpp : file.kind; }

/// Whether a file's name, without its ending, has one of some words at its start or its end.
bool isCalled(const File& file, std::string_view words) {
    const std::string stem = std::filesystem::path(file.name).stem();
    return std::ranges::any_of(split(words, ' '), [&](std::string_view word) {
        return stem.size() >= word.size() &&
               (equalIgnoringCase(stem.substr(0, word.size()), word) ||
                equalIgnoringCase(stem.substr(stem.size() - word.size()), word));
    });
}

/// Whether a file is named as a test or an earlier version is.
bool isSpare(const File& file) {
    return isCalled(file, "test tests tester _old old_ backup starter");
}

} // namespace

Project::Project(const Files& files) : files_(files), sources_(files.size()), uses_(files.size()) {
    std::multimap<std::string, std::size_t> named;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const File& file = files[index];
        if (isOwnSource(file)) {
            sources_[index] = readSource(
                file, startOf(file.at, std::min<std::size_t>(file.size, mostSourceBytes)));
        }
        sources_[index].starts = sources_[index].starts || file.kind == Kind::Executable;
        for (const std::string& name : sources_[index].names) {
            named.emplace(name, index);
        }
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
        for (const std::string& word : sources_[index].uses) {
            // A Java class that a file declares is that one, and not an older version's.
            const bool own =
                files[index].kind == Kind::Java && sources_[index].names.contains(word);
            for (auto [each, end] = named.equal_range(word); each != end && !own; ++each) {
                if (each->second != index &&
                    languageOf(files[each->second]) == languageOf(files[index])) {
                    uses_[index].push_back(each->second);
                }
            }
        }
    }
}

std::optional<std::size_t> Project::main(records::GameKind game) const {
    std::vector<bool> used(files_.size());
    std::vector<std::size_t> programs;
    for (std::size_t index = 0; index < files_.size(); ++index) {
        const File& file = files_[index];
        for (const std::size_t other : uses_[index]) {
            // A Java class that speaks the protocol is the bot, though a harness may use it.
            const bool complete =
                file.kind == Kind::Java && sources_[other].starts && sources_[other].knowsProtocol;
            used[other] = used[other] || (!isSpare(file) && !complete);
        }
        if (file.size > 0 && isProgram(file.kind) &&
            (isOwnSource(file) || file.kind == Kind::Executable)) {
            programs.push_back(index);
        }
    }
    const auto merit = [&](std::size_t index) {
        const File& file = files_[index];
        const int leaning = sources_[index].leaning;
        const bool forOtherGame = (game == records::GameKind::Fermi && leaning < 0) ||
                                  (game == records::GameKind::RoShamBo && leaning > 0);
        return std::tuple(promiseOf(index, game), file.kind != Kind::Executable, !isSpare(file),
                          !used[index], !forOtherGame, isCalled(file, "main final"), file.saved,
                          !isCalled(file, "fermi roshambo"), file.name);
    };
    return programs.empty() ? std::nullopt : std::optional(std::ranges::max(programs, {}, merit));
}

std::optional<std::size_t> Project::definitionOf(const std::string& name) const {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < files_.size(); ++index) {
        if (sources_[index].classes.contains(name) && files_[index].kind != Kind::JavaScript) {
            found.push_back(index);
        }
    }
    const auto merit = [this](std::size_t index) {
        return std::pair(!isSpare(files_[index]), files_[index].saved);
    };
    return found.empty() ? std::nullopt : std::optional(std::ranges::max(found, {}, merit));
}

bool Project::isOneProgram() const {
    const auto count = [this](const auto& wanted) {
        return static_cast<std::size_t>(std::ranges::count_if(files_, wanted));
    };
    const auto first = main(records::GameKind::RoShamBo);
    if (!first || count([](const File& file) {
                      return file.kind == Kind::Zip || file.kind == Kind::Notebook;
                  }) > 0) {
        return false;
    }
    if (files_[*first].name.find('/') != std::string::npos) {
        return files_[*first].name.starts_with("src/");
    }
    const std::set<std::size_t> joined = joinedTo(*first);
    const auto apart = [&](const File& file) {
        return isProgram(file.kind) && file.size > 0 &&
               !joined.contains(static_cast<std::size_t>(&file - files_.data()));
    };
    const auto quoted = [&](const File& file) {
        return file.kind == Kind::Data && sources_[*first].quoted.contains(file.name);
    };
    // One student's bot that imports another's is still a class.
    const bool shaped = entrances().size() == 1 ||
                        count([](const File& file) {
                            return isProgram(file.kind) && isCalled(file, "main test tests tester");
                        }) > 0;
    return shaped && count(apart) == 0 && joined.size() + count(quoted) > 1;
}

std::set<std::size_t> Project::joinedTo(std::size_t index) const {
    std::set<std::size_t> joined{index};
    for (std::size_t before = 0; before < joined.size();) {
        before = joined.size();
        for (std::size_t user = 0; user < files_.size(); ++user) {
            if (joined.contains(user) || std::ranges::any_of(uses_[user], [&](std::size_t used) {
                    return joined.contains(used);
                })) {
                joined.insert(user);
                joined.insert(uses_[user].begin(), uses_[user].end());
            }
        }
    }
    return joined;
}

std::vector<std::size_t> Project::entrances() const {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < files_.size(); ++index) {
        if (sources_[index].starts || sources_[index].isFunction) {
            found.push_back(index);
        }
    }
    return found;
}

std::vector<std::size_t> Project::usedBy(std::size_t index) const {
    std::vector<std::size_t> found{index};
    std::set<std::size_t> seen{index};
    for (std::size_t next = 0; next < found.size(); ++next) {
        std::ranges::copy_if(uses_[found[next]], std::back_inserter(found),
                             [&seen](std::size_t other) { return seen.insert(other).second; });
    }
    return found;
}

int Project::promiseOf(std::size_t index, records::GameKind game) const {
    const std::vector<std::size_t> used = usedBy(index);
    const auto any = [&](bool Source::* fact) {
        return std::ranges::any_of(used, [&](std::size_t each) { return sources_[each].*fact; });
    };
    // A compiled program starts at its own `main`, but a script can leave the reading to a helper.
    if (files_[index].kind != Kind::Python && files_[index].kind != Kind::JavaScript) {
        return sources_[index].starts ? 2 : 0;
    }
    const bool starts = any(&Source::starts);
    const bool isBot = sources_[index].isFunction || (starts && any(&Source::knowsProtocol));
    return isBot && game != records::GameKind::Casino ? 2 : starts ? 1 : 0;
}

} // namespace parlor::hand_in
