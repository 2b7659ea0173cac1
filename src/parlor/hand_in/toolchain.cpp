/// @file
/// The `python3` on a teacher's path may be a script that picks among several installed in their
/// home, and a confined program could not read it. So each interpreter is first asked where it
/// really is. Only its libraries are then opened to students, since the folder above may be the
/// home itself.
#include <parlor/hand_in/toolchain.hpp>

#include <parlor/core/text.hpp>
#include <parlor/process/process.hpp>

#include <unistd.h>

#include <algorithm>
#include <map>

namespace parlor::hand_in {
namespace {

namespace fs = std::filesystem;

/// The program of a name on the `PATH`; empty if there is none.
fs::path onPath(const std::string& name) {
    const char* folders = std::getenv("PATH");
    for (const fs::path folder : split(folders == nullptr ? "/bin:/usr/bin" : folders, ':')) {
        std::error_code absent;
        if (fs::is_regular_file(folder / name, absent) &&
            access((folder / name).c_str(), X_OK) == 0) {
            return fs::absolute(folder / name);
        }
    }
    return {};
}

/// What follows a label on a line of a program's output; empty if it says no such thing.
std::string answerTo(const std::string& label, const process::Outcome& outcome) {
    for (const std::string_view line : split(outcome.text, '\n')) {
        if (trim(line).starts_with(label)) {
            return std::string(trim(line).substr(label.size()));
        }
    }
    return {};
}

/// Runs one of the user's own programs.
process::Outcome ask(const std::vector<std::string>& command) {
    return process::runToEnd({command}, std::chrono::seconds(60));
}

/// A program that is installed in the usual way, in a `bin` beside its `lib`.
Tool installedAt(const fs::path& program) {
    std::error_code absent;
    const fs::path real = fs::canonical(program, absent);
    const fs::path prefix = real.parent_path().parent_path();
    return {program, {real, prefix / "lib", prefix / "lib64"}};
}

/// Python, which in a virtual environment has libraries in two places.
Tool locatePython(const fs::path& found) {
    const auto said =
        ask({found, "-I", "-c",
             "import sys; print('at=' + sys.executable); print('prefix=' + sys.prefix)"});
    Tool tool = installedAt(answerTo("at=", said));
    const fs::path prefix = answerTo("prefix=", said);
    tool.readable.insert(tool.readable.end(), {prefix / "lib", prefix / "pyvenv.cfg"});
    return tool;
}

/// Java, whose settings Debian links into `/etc`, and which conda installs inside its own `lib`.
Tool locateJava(const fs::path& found) {
    const fs::path home =
        answerTo("java.home = ", ask({found, "-XshowSettings:properties", "-version"}));
    // A Java that can only run programs would fail every student.
    const bool compiles = ask({found, "--describe-module", "jdk.compiler"}).succeeded();
    Tool tool{home.empty() || !compiles ? "" : home / "bin/java",
              {home / "bin", home / "lib", home / "conf", home / "release"}};
    for (const char* setting : {"conf/logging.properties", "lib/jvm.cfg"}) {
        std::error_code absent;
        tool.readable.push_back(fs::canonical(home / setting, absent).parent_path());
    }
    if (home.parent_path().filename() == "lib") {
        tool.readable.push_back(home.parent_path());
    }
    return tool;
}

/// A compiler, which runs other programs and reads headers.
Tool locateCompiler(const fs::path& found) {
    Tool tool = installedAt(found);
    const fs::path prefix = fs::canonical(found).parent_path().parent_path();
    const std::string machine(trim(ask({found, "-dumpmachine"}).text));
    tool.readable.insert(tool.readable.end(),
                         {prefix / "bin", prefix / "libexec", prefix / "include"});
    if (!machine.empty()) {
        tool.readable.push_back(prefix / machine);
    }
    return tool;
}

/// Looks for a tool.
std::optional<Tool> locate(const std::string& name) {
    const fs::path found = onPath(name);
    if (found.empty()) {
        return {};
    }
    // A student's `#!` line can name any program, so only a known language's files are opened.
    const std::string language = name.substr(0, name.find_first_of("0123456789"));
    Tool tool{found, {}};
    if (language == "python") {
        tool = locatePython(found);
    } else if (name == "java") {
        tool = locateJava(found);
    } else if (name == "c++") {
        tool = locateCompiler(found);
    } else if (name == "node") {
        tool = installedAt(answerTo("at=", ask({found, "-p", "'at=' + process.execPath"})));
    } else if (std::ranges::count(split("bash lua perl php ruby", ' '), language) > 0) {
        tool = installedAt(found);
    }
    return tool.program.empty() ? std::nullopt : std::optional(tool);
}

} // namespace

std::string toolName(Kind language) {
    return std::array{"python3", "java", "c++", "node"}.at(
        static_cast<std::size_t>(language == Kind::Header ? Kind::Cpp : language));
}

const std::optional<Tool>& findTool(const std::string& name) {
    static std::map<std::string, std::optional<Tool>> known;
    return known.contains(name) ? known[name] : known[name] = locate(name);
}

} // namespace parlor::hand_in
