/// @file
/// Students hand in more than their bot: helpers, tests, a harness that lets a person play, and
/// last week's version. The bot is taken to be the file that speaks the protocol, or else one that
/// defines a function for Parlor to call, or else any that starts. Among equals it is the one that
/// is no test and that no other uses, then the one called `main`, and then the latest.
#include <parlor/hand_in/project.hpp>

#include <parlor/core/text.hpp>

#include <algorithm>
#include <map>

namespace parlor::hand_in {
namespace {

/// No program that a person wrote is longer.
constexpr std::size_t mostSourceBytes = 1'000'000;

/// Whether a file is the student's own source code.
bool isOwnSource(const File& file) {
    return (file.kind <= Kind::JavaScript || file.kind == Kind::Header) &&
           file.name.find("node_modules/") == std::string::npos;
}

/// The language in which a file can be used.
Kind languageOf(const File& file) { return file.kind == Kind::Header ? Kind::Cpp : file.kind; }

/// Whether a file is named as tests are.
bool isTest(const File& file) {
    const std::string stem = std::filesystem::path(file.name).stem();
    return stem.starts_with("test") || stem.starts_with("Test") || stem.ends_with("_test") ||
           stem.ends_with("Test") || stem.ends_with("Tests") || stem.ends_with("Tester");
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

std::optional<std::size_t> Project::main() const {
    std::vector<bool> used(files_.size());
    std::vector<std::size_t> programs;
    for (std::size_t index = 0; index < files_.size(); ++index) {
        const File& file = files_[index];
        for (const std::size_t other : uses_[index]) {
            used[other] = used[other] || !isTest(file);
        }
        if (file.isProgram() && (isOwnSource(file) || file.kind == Kind::Executable)) {
            programs.push_back(index);
        }
    }
    const auto merit = [&](std::size_t index) {
        const File& file = files_[index];
        return std::tuple(
            promiseOf(index), file.kind != Kind::Executable, !isTest(file), !used[index],
            equalIgnoringCase(std::filesystem::path(file.name).stem().string(), "main"), file.age,
            file.name);
    };
    return programs.empty() ? std::nullopt : std::optional(std::ranges::max(programs, {}, merit));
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

int Project::promiseOf(std::size_t index) const {
    const std::vector<std::size_t> used = usedBy(index);
    const auto any = [&](bool Source::* fact) {
        return std::ranges::any_of(used, [&](std::size_t each) { return sources_[each].*fact; });
    };
    // A script can leave the reading to a helper, but a compiled program starts at its own `main`.
    const bool script =
        files_[index].kind == Kind::Python || files_[index].kind == Kind::JavaScript;
    const bool starts = script ? any(&Source::starts) : sources_[index].starts;
    if (starts && any(&Source::knowsProtocol)) {
        return 3;
    }
    return sources_[index].isFunction ? 2 : starts ? 1 : 0;
}

} // namespace parlor::hand_in
