/// @file
/// The interpreter for each kind of file.
#include <parlor/arena/bot_file.hpp>

#include <parlor/core/message.hpp>
#include <parlor/core/text.hpp>

#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <map>

namespace parlor::arena {
namespace {

namespace fs = std::filesystem;

// Python would search the bot's own folder first, where one student's random.py would then break
// the whole class. This searches it last, and keeps itself out of any traceback.
constexpr auto runPython = R"(import sys
sys.path = [folder for folder in sys.path if folder]
import os
del sys.argv[0]
__file__ = sys.argv[0]
sys.path.append(os.path.dirname(os.path.abspath(__file__)))
sys.excepthook = lambda kind, error, trace: sys.__excepthook__(
    kind, error.with_traceback(trace.tb_next), trace.tb_next)
exec(compile(open(__file__, "rb").read(), __file__, "exec")))";

/// The command that runs each kind of source, by its file's ending.
const std::map<std::string, std::vector<std::string>>& interpreters() {
    // Java's flags halve the time that it takes to start, and keep it to one core.
    static const std::map<std::string, std::vector<std::string>> all{
        {".py", {"python3", "-B", "-c", runPython}},
        {".java", {"java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"}},
        {".js", {"node"}}};
    return all;
}

/// A file's ending, in small letters.
std::string endingOf(const fs::path& file) {
    std::string ending = file.extension();
    std::ranges::transform(ending, ending.begin(),
                           [](unsigned char each) { return std::tolower(each); });
    return ending;
}

/// Whether the system would agree to run a file.
bool isExecutable(const fs::path& file) {
    std::error_code ignored;
    return fs::is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0;
}

/// The start of a file's first line.
std::string firstLine(const fs::path& file) {
    std::array<char, 256> line{};
    std::ifstream(file).getline(line.data(), line.size());
    return line.data();
}

/// The program that an executable's `#!` line names; empty if there is none.
std::string scriptInterpreter(const fs::path& file) {
    const std::string line = firstLine(file);
    for (const std::string_view word :
         split(line.starts_with("#!") ? std::string_view(line).substr(2) : "", ' ')) {
        if (!word.empty() && !word.ends_with("/env") && !word.starts_with('-') &&
            word.find('=') == std::string::npos) {
            return std::string(word);
        }
    }
    return {};
}

/// Whether a program is at its path or, given a bare name, on the `PATH`.
bool isInstalled(const std::string& program) {
    const char* folders = std::getenv("PATH");
    return std::ranges::any_of(
        split(folders == nullptr ? "/bin:/usr/bin" : folders, ':'),
        [&](const fs::path& folder) { return isExecutable(folder / program); });
}

} // namespace

bool isBotFile(const std::filesystem::path& file) {
    std::error_code ignored;
    if (interpreters().contains(endingOf(file))) {
        return !fs::is_directory(file, ignored);
    }
    // On a memory stick or a shared drive, every file may be marked as executable.
    const std::string start = isExecutable(file) ? firstLine(file) : "";
    return start.starts_with("#!") || start.starts_with("\177ELF");
}

Entry readBotFile(const std::filesystem::path& file) {
    const auto kind = interpreters().find(endingOf(file));
    const bool source = kind != interpreters().end();
    Entry entry{.name = printable((source ? file.stem() : file.filename()).string()),
                .command = source ? kind->second : std::vector<std::string>(),
                .file = file};
    if (source && access(file.c_str(), R_OK) != 0) {
        throw InvalidArgumentException(
            msg("Cannot read {file}: {cause}.",
                {{"file", entry.file}, {"cause", std::strerror(errno)}}));
    }
    if (!source && !isExecutable(file)) {
        throw InvalidArgumentException(
            msg("A bot is a .py, .java or .js file, or an executable. Compile this one, or else "
                "make it executable with chmod +x."));
    }
    const std::string needed = source ? entry.command.front() : scriptInterpreter(file);
    if (!needed.empty() && !isInstalled(needed)) {
        const Arguments named{{"file", entry.file}, {"program", needed}};
        throw InvalidArgumentException(
            needed.ends_with('\r')
                ? msg("{file} cannot be run, because it has Windows line ends.", named)
                : msg("{file} needs {program}, which is not installed.", named));
    }
    // The dot keeps a name from being taken for a flag, or looked for on the PATH.
    entry.command.push_back("." / file);
    return entry;
}

} // namespace parlor::arena
