/// @file
/// Building C++.
#include <parlor/hand_in/site.hpp>

#include <algorithm>
#include <set>
#include <span>
#include <tuple>

namespace parlor::hand_in {
namespace {

/// Flags to search every folder that has a header, as a project's own settings would.
std::set<std::string> headerFlags(const Site& site) {
    std::set<std::string> flags;
    for (const File& file : site.recipe.files) {
        flags.insert("-iquote" + std::filesystem::path(
                                     site.pathOf(file.kind == Kind::Header ? file : site.main()))
                                     .parent_path()
                                     .string());
    }
    return flags;
}

} // namespace

void buildCpp(Site& site) {
    using Form = classroom::Brief::Form;
    const classroom::Brief& brief = site.recipe.brief;
    // Only a bot has work to do, and optimising takes as long as the rest of a check.
    Words arguments{"-std=c++20",     brief.form == Form::Bot ? "-O2" : "-O0", "-w", "-pipe", "-o",
                    ".parlor/program"};
    std::ranges::copy(headerFlags(site), std::back_inserter(arguments));
    if (brief.form != Form::Bot) {
        std::ignore = site.addDriver("capture.hpp");
        // This turns a wrong index, which might pass by luck, into an error that says so.
        arguments.insert(arguments.end(),
                         {"-D_GLIBCXX_ASSERTIONS",
                          site.addDriver(brief.form == Form::Class ? "class_driver.cpp"
                                                                   : "dialogue_driver.cpp")});
    }
    if (brief.form == Form::Class) {
        // The driver includes the class's own file, and any harness in that is set aside.
        arguments.insert(arguments.end(),
                         {"-Dmain=studentsMain",
                          "-DSTUDENTS_CLASS=" + site.mainSource().classes.at(brief.className),
                          "-iquote.",
                          "-DSTUDENTS_FILE=\"" + site.pathOf(site.main()).substr(2) + '"'});
    }
    for (const std::size_t source :
         std::span(site.recipe.sources).subspan(brief.form == Form::Class ? 1 : 0)) {
        const File& file = site.recipe.files[source];
        arguments.insert(arguments.end(),
                         {file.name.ends_with(".c") ? "-xc" : "-xc++", site.pathOf(file)});
    }
    site.write(".parlor/program", "");
    site.result.launch.command = {".parlor/program"};
    classroom::Reception& reception = site.result.reception;
    reception.dialect = classroom::Dialect::Cpp;
    if (site.compile(arguments)) {
        std::filesystem::permissions(std::filesystem::path(site.result.launch.folder) /
                                         site.recipe.startIn / ".parlor/program",
                                     std::filesystem::perms::owner_all);
    } else if (reception.detail.find("`main'") != std::string::npos && !site.mainSource().starts) {
        reception = {classroom::Status::NoEntrance, {}, reception.dialect};
    } else if (reception.detail.starts_with("In file included from .parlor/")) {
        reception.detail.erase(0, reception.detail.find('\n') + 1);
    }
}

} // namespace parlor::hand_in
