/// @file
/// From all that was handed in to the files of one program.
#include <parlor/hand_in/recipe.hpp>

#include <parlor/classroom/breach.hpp>
#include <parlor/core/message.hpp>
#include <parlor/core/text.hpp>
#include <parlor/hand_in/archive.hpp>
#include <parlor/hand_in/platforms.hpp>
#include <parlor/hand_in/project.hpp>

#include <algorithm>
#include <map>
#include <variant>

namespace parlor::hand_in {
namespace {

namespace fs = std::filesystem;
using classroom::Status;
using Form = classroom::Brief::Form;

/// Leaves only the latest attempt at each program or zip, under the name that it had at first. A
/// number that another file quotes, as in `require("./part-2")`, is part of the name.
void keepLatest(Files& files) {
    const Project project(files);
    const auto isQuoted = [&](const File& file) {
        const std::string stem = fs::path(file.name).stem();
        return std::ranges::any_of(project.entrances(), [&](std::size_t index) {
            return project.source(index).uses.contains(stem);
        });
    };
    std::map<std::string, std::pair<int, File>> latest;
    for (File file : files) {
        const bool numbered = mayHoldProgram(file.kind) && files.size() > 1 && !isQuoted(file);
        const Attempt attempt = numbered ? attemptOf(file.name) : Attempt{file.name};
        file.name = attempt.name;
        const auto [place, isNew] = latest.try_emplace(file.name, attempt.number, file);
        if (auto& [number, kept] = place->second;
            std::tie(attempt.number, file.saved) > std::tie(number, kept.saved)) {
            place->second = {attempt.number, file};
        }
    }
    files.clear();
    for (const auto& [name, attempt] : latest) {
        files.push_back(attempt.second);
    }
}

/// Why some files cannot be marked, if they cannot.
std::optional<Status> flawIn(const Files& files) {
    std::uint64_t bytes = 0;
    int count = 0;
    for (const File& file : files) {
        if (file.flaw) {
            return file.flaw;
        }
        bytes += file.kind == Kind::Document ? 0 : file.size;
        count += file.kind == Kind::Folder ? 0 : 1;
    }
    const bool tooLarge =
        bytes > classroom::mostMegabytes * 1'000'000ULL || count > classroom::mostFiles;
    return tooLarge ? std::optional(Status::TooLarge) : std::nullopt;
}

/// Unpacks zips, and the zips in those, until something is wrong. Where names clash, the file that
/// was there first is kept, and the latest zip is opened first.
void openZips(Files& files, process::Scratch& scratch) {
    constexpr int mostZips = 8;
    for (int opened = 0; !flawIn(files); ++opened) {
        keepLatest(files);
        const auto zip = std::ranges::max_element(files, {}, [](const File& file) {
            return std::pair(file.kind == Kind::Zip, file.saved);
        });
        if (opened == mostZips || zip == files.end() || zip->kind != Kind::Zip) {
            return;
        }
        const File packed = std::move(*zip);
        files.erase(zip);
        for (File file : unpack(packed.at, Owners::One, scratch)) {
            file.name.insert(0, packed.name.substr(0, packed.name.rfind('/') + 1));
            if (std::ranges::count(files, file.name, &File::name) == 0) {
                files.push_back(std::move(file));
            }
        }
    }
}

/// Takes off the folders that all the files lie within, but for one that Python imports them from.
void unwrap(Files& files) {
    fs::path wrapping = fs::path(commonFolder(files)).parent_path();
    const Project project(files);
    for (std::size_t index = 0; index < files.size(); ++index) {
        const bool imported = files[index].kind == Kind::Python &&
                              project.source(index).uses.contains(wrapping.filename());
        wrapping = imported ? wrapping.parent_path() : wrapping;
    }
    for (File& file : files) {
        file.name.erase(0, wrapping.empty() ? 0 : wrapping.string().size() + 1);
    }
}

/// The folder from which a program's paths to its data lead: the main file's, or one above. With
/// no such path in sight, it is the nearest that has data somewhere beneath it.
std::string startingFolder(const Project& project, const Files& files, std::size_t main) {
    const std::vector<std::size_t> used = project.usedBy(main);
    for (const bool quotedOnly : {true, false}) {
        for (std::string folder = files[main].name; !folder.empty();) {
            folder.erase(folder.rfind('/', folder.size() - 2) + 1);
            const auto leadsTo = [&](const File& file) {
                const auto quotes = [&](std::size_t index) {
                    return project.source(index).quoted.contains(file.name.substr(folder.size()));
                };
                return file.kind == Kind::Data && file.name.starts_with(folder) &&
                       (!quotedOnly || std::ranges::any_of(used, quotes));
            };
            if (std::ranges::any_of(files, leadsTo)) {
                return folder + '.';
            }
        }
    }
    return ".";
}

/// The first few of some files' names, a line each.
std::string listOf(const Files& files) {
    std::string names;
    for (const File& file : files) {
        names += file.kind == Kind::Folder ? "" : file.name + '\n';
    }
    return classroom::firstWords(names);
}

/// The files to compile. C++ does not say which those are. For a program it is all that have no
/// `main`; for a class, only those that belong to its headers, since the rest may need a window.
std::vector<std::size_t> sourcesOf(const Project& project, const Files& files, std::size_t main,
                                   const classroom::Brief& brief) {
    std::vector<std::size_t> used = project.usedBy(main);
    if (files[main].kind != Kind::Cpp && files[main].kind != Kind::Header) {
        return used;
    }
    std::vector<std::size_t> sources{main};
    for (std::size_t index = 0; index < files.size(); ++index) {
        const Source& source = project.source(index);
        const bool included =
            project.source(main).quoted.contains(fs::path(files[index].name).filename());
        const bool belongs =
            !source.classes.contains(brief.className) &&
            (source.implements.contains(brief.className) || std::ranges::count(used, index) > 0);
        if (files[index].kind == Kind::Cpp && index != main && !included &&
            (brief.form == Form::Class ? belongs : !source.starts)) {
            sources.push_back(index);
        }
    }
    return sources;
}

/// The file that a brief asks for, or else why there is none.
std::variant<std::size_t, classroom::Reception> mainOf(const Project& project, const Files& files,
                                                       const classroom::Brief& brief) {
    const auto main = brief.form == Form::Class ? project.definitionOf(brief.className)
                                                : project.main(brief.game);
    // Only a bot can do without a driver, and there are drivers for three languages.
    if (main && (brief.form == Form::Bot || (files[*main].kind != Kind::JavaScript &&
                                             files[*main].kind != Kind::Executable))) {
        return *main;
    }
    if (brief.form == Form::Class && std::ranges::any_of(files, isSource, &File::kind)) {
        return classroom::Reception{Status::NoClass, brief.className};
    }
    return classroom::Reception{std::ranges::count(files, Kind::Notebook, &File::kind) > 0
                                    ? Status::Notebook
                                    : Status::NothingToRun};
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

Recipe recipeFor(const Submission& submission, const classroom::Brief& brief,
                 process::Scratch& scratch) {
    Files files = submission.files;
    openZips(files, scratch);
    if (const auto flaw = flawIn(files)) {
        return {{*flaw}};
    }
    const std::string handedIn = listOf(files);
    std::erase_if(files, [](const File& file) {
        return file.kind == Kind::Folder || file.kind == Kind::Document;
    });
    unwrap(files);
    const Project project(files);
    auto found = mainOf(project, files, brief);
    if (auto* lack = std::get_if<classroom::Reception>(&found)) {
        lack->detail = lack->detail.empty() ? handedIn : lack->detail;
        return {*lack};
    }
    const std::size_t main = std::get<std::size_t>(found);
    const File& file = files[main];
    Recipe recipe{{},
                  brief,
                  files,
                  sourcesOf(project, files, main, brief),
                  startingFolder(project, files, main)};
    const bool rivalled = std::ranges::any_of(project.entrances(), [&](std::size_t other) {
        return std::ranges::count(recipe.sources, other) == 0;
    });
    recipe.reception.chosen = rivalled && brief.form != Form::Class ? printable(file.name) : "";
    if (file.kind == Kind::Executable) {
        findInterpreter(file, recipe);
    } else if (const auto& tool = findTool(toolName(file.kind))) {
        recipe.tool = &*tool;
    } else {
        throw InvalidArgumentException(
            msg("{file} needs {program}, which is not installed.",
                {{"file", submission.path},
                 {"program", file.kind == Kind::Java ? "java (JDK)" : toolName(file.kind)}}));
    }
    return recipe;
}

} // namespace parlor::hand_in
