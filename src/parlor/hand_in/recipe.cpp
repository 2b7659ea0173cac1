#include <parlor/hand_in/recipe.hpp>

#include <parlor/core/message.hpp>
#include <parlor/core/text.hpp>
#include <parlor/hand_in/archive.hpp>
#include <parlor/hand_in/platforms.hpp>
#include <parlor/hand_in/project.hpp>

#include <algorithm>
#include <map>

namespace parlor::hand_in {
namespace {

namespace fs = std::filesystem;
using classroom::Status;

/// Leaves only the latest attempt at each file, under the name that it had at first.
void keepLatest(Files& files) {
    std::map<std::string, std::pair<int, File>> latest;
    for (File& file : files) {
        const Attempt attempt =
            file.kind <= Kind::Zip && files.size() > 1 ? attemptOf(file.name) : Attempt{file.name};
        file.name = attempt.name;
        const auto [place, isNew] = latest.try_emplace(file.name, attempt.number, file);
        if (auto& [number, kept] = place->second;
            std::tie(attempt.number, file.age) > std::tie(number, kept.age)) {
            place->second = {attempt.number, file};
        }
    }
    files.clear();
    for (const auto& [name, attempt] : latest) {
        files.push_back(attempt.second);
    }
}

/// Why some files cannot be marked, if they cannot.
Status flawIn(const Files& files) {
    std::uint64_t bytes = 0;
    int count = 0;
    for (const File& file : files) {
        if (file.flaw != Status::Marked) {
            return file.flaw;
        }
        bytes += file.kind == Kind::Document ? 0 : file.size;
        count += file.kind == Kind::Folder ? 0 : 1;
    }
    return bytes > classroom::mostMegabytes * 1'000'000ULL || count > classroom::mostFiles
               ? Status::TooLarge
               : Status::Marked;
}

/// Unpacks zips, and the zips in those, until a program is found or something is wrong.
void openZips(Files& files, process::Scratch& scratch) {
    constexpr int mostZips = 8;
    for (int opened = 0; flawIn(files) == Status::Marked; ++opened) {
        keepLatest(files);
        const auto zip = std::ranges::max_element(files, {}, [](const File& file) {
            return std::pair(file.kind == Kind::Zip, file.age);
        });
        if (opened == mostZips || zip == files.end() || zip->kind != Kind::Zip ||
            std::ranges::any_of(files, &File::isProgram)) {
            return;
        }
        const std::string folder = zip->name.substr(0, zip->name.rfind('/') + 1);
        const Files unpacked = unpack(zip->at, Owners::One, scratch);
        files.erase(zip);
        for (const File& file : unpacked) {
            files.emplace_back(file).name.insert(0, folder);
        }
    }
}

/// The folder of the main file if that holds data too, and otherwise the project's own.
std::string startingFolder(const Files& files, const File& main) {
    const fs::path folder = fs::path(main.name).parent_path();
    const auto holdsData = [&](const fs::path& where) {
        return std::ranges::any_of(files, [&](const File& file) {
            return file.kind == Kind::Data && fs::path(file.name).parent_path() == where;
        });
    };
    for (fs::path above = folder; !above.empty(); above = above.parent_path()) {
        if (holdsData(above)) {
            return above;
        }
    }
    return holdsData("") || folder.empty() ? "." : folder.string();
}

/// The files to compile. C++ does not say which those are, so it is all that have no `main`.
std::vector<std::size_t> sourcesOf(const Project& project, const Files& files, std::size_t main) {
    if (files[main].kind != Kind::Cpp) {
        return project.usedBy(main);
    }
    std::vector<std::size_t> sources{main};
    for (std::size_t index = 0; index < files.size(); ++index) {
        const bool included =
            project.source(main).quoted.contains(fs::path(files[index].name).filename());
        if (files[index].kind == Kind::Cpp && index != main && !project.source(index).starts &&
            !included) {
            sources.push_back(index);
        }
    }
    return sources;
}

/// Finds the interpreter that a script's `#!` line names, if it has one.
void findInterpreter(const File& script, Recipe& recipe) {
    const std::string start = startOf(script.at, 256);
    for (const std::string_view word :
         split(start.starts_with("#!") ? split(start, '\n')[0].substr(2) : "", ' ')) {
        if (word.empty() || word.ends_with("/env") || word.starts_with('-') ||
            word.find('=') != std::string::npos) {
            continue;
        }
        // Only by its name, or a script could have any file of the teacher's opened to it.
        const auto& tool = findTool(fs::path(word).filename());
        recipe.tool = tool ? &*tool : nullptr;
        if (!tool && !(word.starts_with("/bin/") && fs::exists(word))) {
            recipe.reception = {word.ends_with('\r') ? Status::WindowsLineEnds
                                                     : Status::NoInterpreter,
                                printable(trim(word))};
        }
        return;
    }
}

} // namespace

Recipe recipeFor(const Submission& submission, process::Scratch& scratch) {
    Files files = submission.files;
    openZips(files, scratch);
    if (const Status flaw = flawIn(files); flaw != Status::Marked) {
        return {{flaw}};
    }
    std::erase_if(files, [](const File& file) {
        return file.kind == Kind::Folder || file.kind == Kind::Document;
    });
    const std::size_t wrapping = commonFolder(files).size();
    for (File& file : files) {
        file.name.erase(0, wrapping);
    }
    const Project project(files);
    const auto main = project.main();
    if (!main) {
        return {{std::ranges::count(files, Kind::Notebook, &File::kind) > 0
                     ? Status::Notebook
                     : Status::NothingToRun}};
    }
    const File& file = files[*main];
    Recipe recipe{{}, files, sourcesOf(project, files, *main), startingFolder(files, file)};
    const bool rivalled = std::ranges::any_of(project.entrances(), [&](std::size_t other) {
        return std::ranges::count(recipe.sources, other) == 0;
    });
    recipe.reception.chosen = rivalled ? printable(file.name) : "";
    if (file.kind == Kind::Executable) {
        findInterpreter(file, recipe);
    } else if (const auto& tool = findTool(toolName(file.kind))) {
        recipe.tool = &*tool;
    } else {
        throw InvalidArgumentException(
            msg("{file} needs {program}, which is not installed.",
                {{"file", submission.path}, {"program", toolName(file.kind)}}));
    }
    return recipe;
}

} // namespace parlor::hand_in
