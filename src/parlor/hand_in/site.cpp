/// @file
/// Writing the files, and running a compiler on them.
#include <parlor/hand_in/site.hpp>

#include <parlor/classroom/breach.hpp>
#include <parlor/process/process.hpp>

#include <fstream>

namespace parlor::hand_in {
namespace {

namespace fs = std::filesystem;

/// The text of each driver, by the name of its file.
const std::map<std::string, std::string_view>& driverFiles() {
    static const std::map<std::string, std::string_view> files{
#include <drivers.inc>
    };
    return files;
}

} // namespace

Site::Site(const Recipe& given, const std::filesystem::path& folder, bool confined)
    : recipe(given) {
    const std::string tools =
        recipe.tool == nullptr ? "" : fs::path(recipe.tool->program).parent_path().string() + ':';
    // The last two give Python's sets one order, and keep its numerical libraries to one
    // thread.
    result = {recipe.reception,
              {.command = {},
               .variables = {"PATH=" + tools + "/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8",
                             "PYTHONHASHSEED=0", "OMP_NUM_THREADS=1"},
               .folder = folder,
               .startIn = recipe.startIn,
               .confined = confined,
               .readable = recipe.tool == nullptr ? Words() : recipe.tool->readable}};
    for (const File& file : recipe.files) {
        write(folder / file.name, startOf(file.at, file.size));
    }
}

std::string Site::pathOf(const File& file) const {
    return "." /
           fs::path(file.name).lexically_relative(fs::path(recipe.startIn).lexically_normal());
}

void Site::write(const std::filesystem::path& file, std::string_view contents) const {
    const fs::path path = fs::path(result.launch.folder) / recipe.startIn / file;
    fs::create_directories(path.parent_path());
    if (!(std::ofstream(path, std::ios::binary) << contents << std::flush)) {
        throw std::system_error(errno, std::generic_category());
    }
    fs::permissions(path, fs::perms::owner_all);
}

std::string Site::addDriver(const std::string& name) const {
    write(".parlor/" + name, driverFiles().at(name));
    return ".parlor/" + name;
}

Words Site::tool(Words arguments) const {
    arguments.insert(arguments.begin(), recipe.tool->program);
    return arguments;
}

std::optional<std::string> Site::compile(const Words& arguments) {
    process::Launch launch = result.launch;
    launch.command = tool(arguments);
    launch.inPlace = true;
    launch.variables.emplace_back("CCACHE_DISABLE=1");
    const process::Outcome outcome = runToEnd(launch, std::chrono::seconds(60));
    if (outcome.succeeded()) {
        return outcome.text;
    }
    const bool stopped = !outcome.ending || outcome.ending->cause >= process::Ending::Cause::Memory;
    result.reception.status =
        stopped ? classroom::Status::TooBigToCompile : classroom::Status::DoesNotCompile;
    result.reception.detail = classroom::firstWords(outcome.text);
    return {};
}

} // namespace parlor::hand_in
