/// @file
/// `parlor class handout` and `parlor class autograder`.
#include <parlor/console/class/commands.hpp>

#include <parlor/arena/folder.hpp>
#include <parlor/classroom/assignments/handout.hpp>
#include <parlor/core/text.hpp>
#include <parlor/hand_in/archive.hpp>

namespace parlor::console {
namespace {

/// What the flags of either command ask for.
struct FilesRequest {
    const classroom::Assignment* assignment = nullptr;
    std::string path;
    std::optional<classroom::Dialect> dialect;
};

/// The flags of either command, with the name and the help of its path and the help of its
/// language.
app::Flags filesFlags(FilesRequest& request, std::string pathName, Message pathHelp,
                      Message languageHelp) {
    return {assignmentFlag(request.assignment),
            app::valueFlag(std::move(pathName), "", std::move(pathHelp), request.path,
                           [](std::string_view text) { return std::string(text); }),
            app::valueFlag("--language", "java|python|cpp", std::move(languageHelp),
                           request.dialect, classroom::readDialect)};
}

/// Writes a handout and a skeleton, unless that would lose someone's work.
void writeHandout(Console& console, const FilesRequest& request) {
    if (!request.dialect) {
        throw InvalidArgumentException(msg("{name} is required", {{"name", "--language"}}));
    }
    const auto [codeName, code] = skeletonOf(*request.assignment, *request.dialect);
    const auto [pageName, page] = handoutOf(*request.assignment, *request.dialect);
    const std::string skeleton = std::filesystem::path(request.path) / codeName;
    const std::string handout = std::filesystem::path(request.path) / pageName;
    if (std::error_code unknown; std::filesystem::exists(skeleton, unknown) &&
                                 hand_in::startOf(skeleton, code.size() + 1) != code) {
        throw InvalidArgumentException(
            msg("{file} has work in it, so it will not be written over. Name another folder.",
                {{"file", skeleton}}));
    }
    arena::requireFolder(request.path);
    writeFile(skeleton, code);
    writeFile(handout, page);
    console.say(msg("Wrote {handout} and {skeleton}. Give both to your students.",
                    {{"handout", printable(handout)}, {"skeleton", printable(skeleton)}}));
}

/// The bytes of the statically linked program, which is built beside this one and installed apart.
std::string staticProgram() {
    const std::filesystem::path folder = std::filesystem::canonical("/proc/self/exe").parent_path();
    for (const std::filesystem::path& file :
         {folder / "parlor-static", folder / "../libexec/parlor/parlor-static"}) {
        if (std::filesystem::exists(file)) {
            return hand_in::startOf(file, std::filesystem::file_size(file));
        }
    }
    throw Failure(msg("This Parlor was built without parlor-static, which an autograder carries. "
                      "Build it on Debian or Ubuntu, which have the static libraries."));
}

} // namespace

cli::Command handoutCommand(Console& console) {
    const auto request = std::make_shared<FilesRequest>();
    return {"handout", msg("Write a handout with its rubric, and a skeleton to start from"),
            filesFlags(*request, "FOLDER", msg("Where to write them"),
                       msg("The language that students write in")),
            [&console, request] { writeHandout(console, *request); }};
}

cli::Command autograderCommand(Console& console) {
    const auto request = std::make_shared<FilesRequest>();
    return {"autograder", msg("Write an autograder for Gradescope"),
            filesFlags(*request, "FILE", msg("The zip to write"),
                       msg("Install only this language, and not all three")),
            [&console, request] {
                std::vector<classroom::NamedText> programs =
                    autograderOf(*request->assignment, request->dialect);
                programs.emplace_back("parlor", staticProgram());
                writeFile(request->path, hand_in::zipOfPrograms(programs));
                console.say(msg("Wrote {file}. Upload it as the autograder of a programming "
                                "assignment that is out of {points} points.",
                                {{"file", printable(request->path)},
                                 {"points", static_cast<int>(classroom::fullMarks)}}));
            }};
}

} // namespace parlor::console
